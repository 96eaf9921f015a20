package result

import (
	"math"
	"math/big"
	"strconv"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/stats"
)

// Number is a figure, stored to nine significant digits so that processors agree on its bytes.
// An unknown one is NaN, stored as null.
type Number float64

// Unknown returns the value of a stat with no observations.
func Unknown() Number { return Number(math.NaN()) }

// Round returns a figure as it will be stored, so that a report is the same before and after storing.
func Round(value float64) Number {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 9, 64), 64)
	return Number(rounded + 0)
}

// Known reports whether the number has a value.
func (n Number) Known() bool { return !math.IsNaN(float64(n)) && !math.IsInf(float64(n), 0) }

// MarshalJSON implements json.Marshaler.
func (n Number) MarshalJSON() ([]byte, error) {
	if !n.Known() {
		return []byte("null"), nil
	}
	return strconv.AppendFloat(nil, float64(n), 'g', 9, 64), nil
}

// UnmarshalJSON implements json.Unmarshaler.
func (n *Number) UnmarshalJSON(data []byte) error {
	if string(data) == "null" {
		*n = Unknown()
		return nil
	}
	value, err := strconv.ParseFloat(string(data), 64)
	*n = Number(value)
	return err
}

// Interval is a value with its 95% interval.
type Interval struct {
	Value Number `json:"value"`
	Low   Number `json:"low"`
	High  Number `json:"high"`
}

// IntervalOf rounds an estimate for storing.
func IntervalOf(e stats.Estimate) Interval {
	return Interval{Round(e.Value), Round(e.Low), Round(e.High)}
}

// StatKind says how to read a stat.
type StatKind string

// The kinds of stat.
const (
	Rate  StatKind = "rate"  // a share from 0 to 1
	Mean  StatKind = "mean"  // a mean of whole numbers
	Ratio StatKind = "ratio" // one sum over another
)

// KindOf returns the kind of a stat that is counted in some way.
func KindOf(counting sim.Counting) StatKind {
	switch {
	case counting.IsRate():
		return Rate
	case counting == sim.Ratio:
		return Ratio
	}
	return Mean
}

// Stat is one figure with its declaration.
type Stat struct {
	Kind StatKind `json:"kind"`
	// N is the number of observations: games, or events for a stat that is counted several times a game.
	N int64 `json:"n"`
	Interval
	SD        *Number          `json:"sd,omitempty"`
	Histogram *stats.Histogram `json:"histogram,omitempty"`
	// Exact is the true value as a fraction in lowest terms, where it is known, and Distribution the
	// exact chance of each whole number.
	Exact        string          `json:"exact,omitempty"`
	Distribution Ordered[string] `json:"distribution,omitempty"`
	sim.Stat
	// Sums are the integers behind the figure, and Scale the numerator that stands for 1 if that is not 1.
	Sums  *stats.Tally `json:"sums,omitempty"`
	Scale int          `json:"scale,omitempty"`
	// WithPool holds the products of the stat's figures with its group's sums, until the run has been judged.
	WithPool *stats.Cross `json:"-"`
}

// Declared returns a stat without a value.
func Declared(declared sim.Stat) *Stat {
	return &Stat{Kind: KindOf(declared.Counting), Stat: declared, Interval: Interval{Unknown(), Unknown(), Unknown()}}
}

// Measured returns a stat with its value and interval.
func Measured(declared sim.Stat, tally *stats.Tally) *Stat {
	s := Declared(declared)
	s.N, s.Sums = tally.D, tally
	if scale := declared.Counting.Scale(); scale != 1 {
		s.Scale = scale
	}
	if s.Kind == Mean {
		s.Histogram = &tally.Histogram
	}
	if m := s.Measure(); m.Known() {
		s.Interval = IntervalOf(m.Estimate(stats.Alpha))
	}
	if s.Kind == Mean && s.Histogram.Count() > 0 {
		_, variance, _ := s.Histogram.Moments()
		s.SD = new(Round(math.Sqrt(variance * float64(s.N) / float64(max(1, s.N-1)))))
	}
	return s
}

// Measure returns the stat's sums, from which an interval at any level can be had.
func (s *Stat) Measure() stats.Measure {
	var tally stats.Tally
	if s.Sums != nil {
		tally = *s.Sums
	}
	if s.Histogram != nil {
		tally.Histogram = *s.Histogram
	}
	return stats.Measure{Tally: &tally, Rate: s.Kind == Rate, Scale: max(1, s.Scale)}
}

// SetExact notes the true value.
func (s *Stat) SetExact(figure odds.Figure) {
	s.Exact = figure.Value.RatString()
	for _, value := range figure.Distribution.Values() {
		s.Distribution.Add(strconv.Itoa(value), figure.Distribution[value].RatString())
	}
}

// Fraction returns the value of an exact fraction such as "32/81".
func Fraction(exact string) Number {
	fraction, ok := new(big.Rat).SetString(exact)
	if !ok {
		return Unknown()
	}
	value, _ := fraction.Float64()
	return Round(value)
}

// FullLabel names a stat where it stands apart from its group, such as "Win rate by team: Orcs".
func (r *Result) FullLabel(s *Stat) string {
	for _, group := range r.Groups {
		if group.ID == s.Group && group.Title != s.Label {
			return group.Title + ": " + s.Label
		}
	}
	return s.Label
}
