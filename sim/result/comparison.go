package result

// CompareKind is the kind of "compare".
const CompareKind Kind = "compare"

// Comparison is the part of "compare".
type Comparison struct {
	// Runs are A and B, and Labels say what tells them apart.
	Runs   []*Result `json:"runs"`
	Labels [2]string `json:"labels"`
	// Differences are B minus A for the stats that both have, the most important first.
	Differences Ordered[Difference] `json:"differences"`
	Price       *Price              `json:"price,omitempty"`
	// Unaltered says that every game went the same way on both sides.
	Unaltered bool `json:"unaltered,omitempty"`
}

// Difference is B minus A on the same luck, with its own 95% interval.
type Difference struct {
	Interval
	// CorrectedLow and CorrectedHigh hold for all the differences at once (Bonferroni).
	CorrectedLow  Number `json:"corrected_low"`
	CorrectedHigh Number `json:"corrected_high"`
	// P is corrected for the number of stats (Holm), and Noise says that it is over 0.05.
	P     Number `json:"p"`
	Noise bool   `json:"noise"`
	// CutOff says that games which a safety cap ended could account for the difference, or hide one.
	CutOff bool `json:"cut_off,omitempty"`
	// Incidental marks a difference that follows from what is in play: how often a card or rule came up,
	// something that one side lacks, or a count that is fixed on both.
	Incidental bool `json:"incidental,omitempty"`
	// Size is the difference in standard deviations of one game, by which stats of any unit are ranked.
	Size Number `json:"size"`
}

// Price is the change in a parameter of A that moves a stat as much as going from A to B does.
// What lies beyond the parameter's range is unknown.
type Price struct {
	Param string `json:"param"`
	Stat  string `json:"stat"`
	Interval
}
