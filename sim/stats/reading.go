package stats

import "math"

// Reading is an estimate with its sampling variance, and perhaps a control: an estimate, from the same luck, of
// something that is the same for all readings.
type Reading struct {
	Value, Variance float64

	controlled                           bool
	control, controlVariance, covariance float64
}

// ReadBeside returns the reading of a known measure. Cross has the control as A.
func ReadBeside(control, m Measure, cross *Cross) Reading {
	r := Reading{Value: m.Value(), Variance: m.Variance(), controlled: control.Known()}
	if r.controlled {
		r.control, r.controlVariance = control.Value(), control.Variance()
		shared, _ := covariance(control.Tally, m.Tally, cross).Float64()
		r.covariance = shared * unbias(min(control.Games, m.Games)) / float64(control.Scale*m.Scale)
	}
	return r
}

// WithoutSharedLuck returns the readings' values and variances, less the luck that shows in their controls (the method
// of control variates). All of that luck is taken out where the two play alike, and none where they soon part.
func WithoutSharedLuck(readings []Reading) (values, variances []float64) {
	var sum, count, variance, shared float64
	for _, r := range readings {
		if r.controlled {
			sum, count, variance, shared = sum+r.control, count+1, variance+r.controlVariance, shared+r.covariance
		}
	}
	for _, r := range readings {
		if r.controlled && variance > 0 {
			slope := shared / variance
			// A reading that luck hardly moves, such as a sure win, has little luck to lose.
			if r.Variance < r.controlVariance {
				slope *= math.Sqrt(r.Variance / r.controlVariance)
			}
			r.Value -= float64(slope * (r.control - sum/count))
			r.Variance = max(0, r.Variance-float64(2*slope*r.covariance)+float64(slope*slope*r.controlVariance))
		}
		values, variances = append(values, r.Value), append(variances, r.Variance)
	}
	return values, variances
}
