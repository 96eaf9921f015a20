package stats

import (
	"cmp"
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// Difference is B minus A for one stat, played on the same luck.
type Difference struct {
	Value, Variance float64

	step  float64
	games int64
	rate  bool
}

// Paired returns the difference of two known measures with the same scale.
func Paired(a, b Measure, cross *Cross) Difference {
	shared := covariance(a.Tally, b.Tally, cross)
	sum := new(big.Rat).Add(a.selfCovariance(), b.selfCovariance())
	variance, _ := sum.Sub(sum, shared).Sub(sum, shared).Float64()
	d := Difference{Value: b.Value() - a.Value(), games: min(a.Games, b.Games), rate: a.Rate}
	d.Variance = variance * unbias(d.games) / float64(a.Scale*b.Scale)
	d.step = max(a.Step(), b.Step())
	return d
}

// Estimate returns the difference with an interval that misses with a chance of about alpha or less.
func (d Difference) Estimate(alpha float64) Estimate {
	half := reach(critical(alpha, d.games), d.Variance, d.step)
	e := Estimate{Value: d.Value, Low: d.Value - half, High: d.Value + half, SE: math.Sqrt(d.Variance)}
	if d.rate {
		return e.Within(-1, 1)
	}
	return e
}

// score returns the critical value at which the interval just reaches 0: how far the difference stands
// out of the noise.
func (d Difference) score() float64 {
	if d.Value == 0 {
		return 0
	}
	size := math.Abs(d.Value)
	return size / math.Sqrt(d.Variance+float64(size*d.step))
}

// P returns the two-sided p-value for no difference.
func (d Difference) P() float64 {
	if d.games < 1000 {
		return 2 * distuv.StudentsT{Sigma: 1, Nu: float64(max(1, d.games-1))}.CDF(-d.score())
	}
	return 2 * distuv.UnitNormal.CDF(-d.score())
}

// Holm returns p-values adjusted so that, of those below alpha, the chance that any is a false alarm is
// at most alpha, however the tests depend on each other.
func Holm(p []float64) []float64 {
	order := make([]int, len(p))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(p[a], p[b]) })
	adjusted, floor := make([]float64, len(p)), 0.0
	for rank, i := range order {
		floor = max(floor, min(1, p[i]*float64(len(p)-rank)))
		adjusted[i] = floor
	}
	return adjusted
}
