package sim

// StatID is a stat's index in [Schema.Stats].
type StatID uint16

// Counting says how a stat is recorded, and so what it estimates.
type Counting uint8

const (
	// Rate is the share of trials that hit: [Recorder.Count] or [Recorder.Fraction], any number of
	// times a game.
	Rate Counting = iota
	// Wins is a rate whose hits are shares of a win: [Recorder.Win].
	Wins
	// Flag is the share of all games in which [Recorder.Mark] was called.
	Flag
	// Mean is the mean of whole numbers, with a histogram: [Recorder.Observe], any number of times a game.
	Mean
	// Total is the mean over all games of a sum that starts at 0, with a histogram: [Recorder.Add].
	Total
	// Ratio is one sum over another, such as damage per point: [Recorder.Fraction].
	Ratio
)

// Scale returns the numerator that stands for 1.
func (c Counting) Scale() int {
	if c == Wins {
		return WholeWin
	}
	return 1
}

// IsRate reports whether the stat lies between 0 and 1.
func (c Counting) IsRate() bool { return c <= Flag }

// Stat declares one figure of a run.
type Stat struct {
	// ID is dotted snake_case, such as "win.team.orcs".
	ID string `json:"id"`
	// Label names the stat under its group's title, such as "Orcs".
	Label    string   `json:"label"`
	Counting Counting `json:"-"`
	// Group is the ID of the group; [Schema.Stat] sets it.
	Group string `json:"group"`
	// Unit is a plural noun such as "fans", where it differs from the group's. Rates have none.
	Unit string `json:"unit,omitempty"`
	// Headline puts the stat in the short table, and makes "run --precision" wait for it if it is a rate.
	Headline bool `json:"headline,omitempty"`
	// StandIn marks a stat that is about something invented.
	StandIn bool `json:"stand_in,omitempty"`
	// Finding is a sentence for the top of a report, with {value} where the figure goes. A mean gets
	// its unit unless the sentence has that word.
	Finding string `json:"finding,omitempty"`
	// Series is the stat's line in a timeline, or its row in a heat map.
	Series string `json:"series,omitempty"`
	// Step is the stat's place along a timeline.
	Step int `json:"step,omitempty"`
	// Column is the stat's column in a heat map.
	Column string `json:"column,omitempty"`
}

// Chart is a way to draw a group.
type Chart string

// The charts. A group without one is shown only as a table.
const (
	Intervals  Chart = "intervals"  // a dot and an interval for each stat
	Histograms Chart = "histograms" // one histogram for each Mean or Total
	Timeline   Chart = "timeline"   // a line with a band for each Series, along Step
	HeatMap    Chart = "heat_map"   // Series down, Column across
)

// Group is a family of stats that is shown together.
type Group struct {
	ID string `json:"id"`
	// Title says what is shown, such as "Win rate by team".
	Title string `json:"title"`
	// Note says how to read the group, where that is not plain.
	Note  string `json:"note,omitempty"`
	Unit  string `json:"unit,omitempty"`
	Chart Chart  `json:"chart,omitempty"`
	// Axis names a timeline's steps or a heat map's columns.
	Axis string `json:"axis,omitempty"`
	// Marks are lines drawn across the chart at a value, such as the moon cubes.
	Marks []Mark `json:"marks,omitempty"`
	// Balance names what the stats compare, such as "team", if a fair game would make them equal. They
	// must all be counted in the same way.
	Balance string `json:"balance,omitempty"`
	// Alike marks a group whose members differ only by luck and by their bots.
	Alike bool `json:"alike,omitempty"`
	// Fair is the value that each stat has in a fair game. If it is 0, the group's pooled value is used.
	Fair float64 `json:"fair,omitempty"`
	// Correlation marks win rates "when held", which do not show cause.
	Correlation bool `json:"correlation,omitempty"`
	// Usage marks rates of cards or rules coming into play. Reports list those that never did.
	Usage bool `json:"usage,omitempty"`
}

// Mark is a labelled value on a chart.
type Mark struct {
	Label string  `json:"label"`
	Value float64 `json:"value"`
}
