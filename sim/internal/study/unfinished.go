package study

import (
	"math"

	"github.com/augur/augur/sim/stats"
)

// mostUnfinished is the share of cut-off games up to which figures still describe whole games.
const mostUnfinished = 0.01

// distort reports whether so many games were cut off that no figure can be taken at its word.
func (c cutOffs) distort() bool { return !c.negligible() && c.share() > mostUnfinished }

// sway returns how far a stat might move had the cut-off games been played out. A rate may then take any value in
// them, and a mean any that was seen; of a ratio nothing is known.
func (c cutOffs) sway(m stats.Measure) float64 {
	share := float64(c.cut) / float64(max(1, m.Games))
	switch {
	case c.negligible():
		return 0
	case m.Rate:
		return share
	case c.distort() || m.Histogram.Count() == 0:
		return math.Inf(1)
	}
	return share * float64(m.Histogram.Quantile(1)-m.Histogram.Quantile(0))
}

func stretched(e stats.Estimate, by float64) stats.Estimate {
	e.Low, e.High = e.Low-by, e.High+by
	return e
}

func exactly(value float64) stats.Estimate {
	return stats.Estimate{Value: value, Low: value, High: value}
}

// swamps reports whether cut-off games leave more open than luck does, so that more games would be little help.
func swamps(sway float64, e stats.Estimate) bool { return sway > (e.High-e.Low)/2 }
