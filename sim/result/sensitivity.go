package result

// SensitivityKind is the kind of "sensitivity".
const SensitivityKind Kind = "sensitivity"

// Sensitivity is the part of "sensitivity", and of "run" and "compare" with --assumptions. For a
// comparison it is about the differences.
type Sensitivity struct {
	// Assumptions lists what was varied, in Samples scenarios of SampleGames games each.
	Assumptions []string `json:"assumptions"`
	Samples     int      `json:"samples"`
	SampleGames int64    `json:"sample_games"`
	// Refused counts the further samples that the game forbids.
	Refused int           `json:"refused"`
	Bands   Ordered[Band] `json:"bands"`
	// Drivers ranks, for each shown stat, the assumptions that move it.
	Drivers Ordered[[]Driver] `json:"drivers"`
	// Priorities ranks the cards and parameters to look up first.
	Priorities []Priority `json:"priorities"`
	// Edges holds the shown stats whose value, as the scenario stands, is outside the middle 70% of their band.
	Edges Ordered[Edge] `json:"edges,omitempty"`
}

// Edge names the assumption whose shipped value does most to put a stat at one end of its band.
type Edge struct {
	// Place is where the stat lies, from 0 at the band's low end to 1 at its high end.
	Place Number `json:"place"`
	// Param is empty if no one assumption is surely to blame. Shift is what its Value adds, against the mean of its range.
	Param string `json:"param,omitempty"`
	Value string `json:"value,omitempty"`
	Shift Number `json:"shift,omitempty"`
}

// Band is the 5th to 95th percentile of a stat across the assumptions, with sampling noise taken out.
// Its ends are unknown where the games support no band.
type Band struct {
	Low  Number `json:"low"`
	High Number `json:"high"`
	// Noise says that the samples differ no more than luck explains, or by too few observations to measure.
	Noise bool `json:"noise"`
	// CutOff says that too many of the samples' games were ended by a safety cap.
	CutOff bool `json:"cut_off,omitempty"`
}

// Driver is one assumption's part in a stat's band.
type Driver struct {
	Param string `json:"param"`
	// Effect is the share of the stat's variance that the assumption explains by itself.
	Effect Number `json:"effect"`
	// Centre is the stat's mean over all the samples.
	Centre Number `json:"centre"`
	// Low and High are the stat's least and greatest mean over the assumption's values, which are
	// LowAt and HighAt.
	Low    Number `json:"low"`
	High   Number `json:"high"`
	LowAt  string `json:"low_at"`
	HighAt string `json:"high_at"`
	// Noise says that the effect is not significant, corrected for the number of assumptions.
	Noise bool `json:"noise"`
}

// Priority is a parameter or a table row, with its mean share of the variance of the shown stats.
type Priority struct {
	ID    string `json:"id"`
	Share Number `json:"share"`
}
