package result

// Balance is a verdict on whether figures lie within a tolerance of what a fair game would give.
type Balance string

// The verdicts on balance.
const (
	Balanced         Balance = "balanced"   // the whole interval lies within the tolerance
	Imbalanced       Balance = "imbalanced" // the whole interval lies outside it
	BalanceUndecided Balance = "undecided"  // the interval crosses its edge
)

// Finding is a plain sentence or two made from the numbers.
type Finding struct {
	// Topic is the id of the group or stat that the finding is about.
	Topic   string  `json:"topic"`
	Verdict Balance `json:"verdict,omitempty"`
	Text    string  `json:"text"`
	// Assumed says that the finding rests on assumed cards or values, and StandIn that it also names
	// something invented.
	Assumed bool `json:"assumed"`
	StandIn bool `json:"stand_in,omitempty"`

	// The rest is set with a Verdict. Fair and Tolerance are in the stats' own unit, and Comparisons is
	// the number of intervals that hold together with 95% confidence.
	Fair        Number `json:"fair,omitempty"`
	Tolerance   Number `json:"tolerance,omitempty"`
	Comparisons int    `json:"comparisons,omitempty"`
	// Pooled says that Fair is the value of all the stats together, as the game fixes none.
	Pooled bool `json:"pooled,omitempty"`
	// CutOff says that an undecided verdict waits on games that a safety cap ended, and not on more games.
	CutOff bool            `json:"cut_off,omitempty"`
	Stats  Ordered[Judged] `json:"stats,omitempty"`
}

// Judged is one stat's verdict, with the corrected interval that decided it.
type Judged struct {
	Verdict Balance `json:"verdict"`
	Interval
}
