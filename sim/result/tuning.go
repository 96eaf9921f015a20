package result

// TuneKind is the kind of "tune" over parameters.
const TuneKind Kind = "tune"

// Tuning is the part of "tune". The result's Games are those behind the figures of Best.
type Tuning struct {
	Met     bool     `json:"met"`
	Targets []string `json:"targets"`
	Varied  []Axis   `json:"varied"`
	// Best meets the targets with the least change or, if nothing does, comes closest. Its figures are
	// from a seed that the search did not use. It is missing after an interruption, and where every setting had too
	// many games cut off.
	Best *Candidate `json:"best,omitempty"`
	// Before is the scenario as it stands.
	Before *Candidate `json:"before,omitempty"`
	// Alternatives are the next best, with the search's own figures, which flatter them a little.
	Alternatives []Candidate `json:"alternatives"`
	// Conflicts says in sentences why nothing met the targets.
	Conflicts []string `json:"conflicts,omitempty"`
	// Holds says whether Best meets every target across the bands that the assumptions allow. It is
	// missing where nothing is assumed or the targets are not met.
	Holds  *bool  `json:"holds,omitempty"`
	Effort Effort `json:"effort"`
	// Each holds the tuning for each number of players, if that was asked for. Best and Before then join them:
	// their values go by that number, their checks and cases name it, and they have no one seed.
	Each []CountTuning `json:"each,omitempty"`
}

// CountTuning is the tuning for one number of players.
type CountTuning struct {
	Players int `json:"players"`
	*Tuning
}

// Candidate is one setting of the varied parameters.
type Candidate struct {
	Set Ordered[any] `json:"set"`
	// Settings holds, for Best, every ID=VALUE that turns the scenario named into the tuned one.
	Settings []string `json:"settings,omitempty"`
	// Change sums each parameter's distance from the scenario's value, as a share of its range.
	Change Number  `json:"change"`
	Met    bool    `json:"met"`
	Seed   uint64  `json:"seed"`
	Games  int64   `json:"games"`
	Checks []Check `json:"checks"`
	// Stats are all of Best's stats. With --across they are those of the first case, and Cases holds each.
	Stats Ordered[*Stat] `json:"stats,omitempty"`
	Cases []Cell         `json:"cases,omitempty"`
}

// Check is one target on one stat.
type Check struct {
	Stat  string   `json:"stat"`
	Label string   `json:"label"`
	Kind  StatKind `json:"kind"`
	// Case holds the --across settings.
	Case string `json:"case,omitempty"`
	// Min and Max are the bounds, of which one may be unknown. They are equal for STAT=V.
	Min Number `json:"min"`
	Max Number `json:"max"`
	Interval
	// Off is how far the value lies above the target, or below it if negative.
	Off  *Number `json:"off,omitempty"`
	Met  bool    `json:"met"`
	Band *Band   `json:"band,omitempty"`
}

// Effort compares the search with a sweep of the whole grid at the same precision.
type Effort struct {
	// Cells counts the grid, Tried those that were played, and Forbidden those that the game refuses.
	Cells     int `json:"cells"`
	Tried     int `json:"tried"`
	Forbidden int `json:"forbidden"`
	// CutOff counts those that were set aside because a safety cap ended too many of their games.
	CutOff int `json:"cut_off,omitempty"`
	// Played counts the games of the search and its confirmation, and Grid those of the allowed cells.
	Played int64 `json:"played"`
	Grid   int64 `json:"grid"`
}

// Add counts another search in.
func (e *Effort) Add(other Effort) {
	e.Cells, e.Tried, e.Forbidden = e.Cells+other.Cells, e.Tried+other.Tried, e.Forbidden+other.Forbidden
	e.CutOff, e.Played, e.Grid = e.CutOff+other.CutOff, e.Played+other.Played, e.Grid+other.Grid
}
