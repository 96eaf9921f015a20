package stats

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"
)

// Spread is how some true values vary, seen through noisy estimates of them.
type Spread struct {
	// Low and High are the 5th and 95th percentile.
	Low, High float64
	// Variance is the observed one less the mean sampling variance, or 0.
	Mean, Variance float64
	// P is the p-value for all the true values being equal.
	P float64
	// Noise and CutOff are for the caller to set. With Noise, Low and High are no band, but only an outer limit to
	// one. With CutOff, the estimates rest on unfinished games and say nothing.
	Noise, CutOff bool
}

// SpreadOf takes two or more independent estimates with their sampling variances.
//
// Noise pushes a percentile outwards, so each is drawn back until its squared distance from the median
// is less by what normal noise adds. The noise used is the lesser of the median variance and that near
// the percentile: where noise is uneven, a band is better too wide than too narrow.
func SpreadOf(values, variances []float64) Spread {
	mean, observed := plainMoments(values)
	meanNoise, _ := plainMoments(variances)
	if slices.Min(values) == slices.Max(values) {
		return Spread{Low: values[0], High: values[0], Mean: values[0], P: 1}
	}
	centre, noise := quantile(values, 0.5), quantile(variances, 0.5)
	end := func(q float64) float64 {
		from, to := quantile(values, q-0.04), quantile(values, q+0.04)
		var near []float64
		for i, value := range values {
			if value >= from && value <= to {
				near = append(near, variances[i])
			}
		}
		distance, z := quantile(values, q)-centre, Z(0.1)
		added := float64(z * z * min(noise, quantile(near, 0.5)))
		// So many samples cannot tell a smaller spread than this from none.
		least := float64(added * math.Sqrt(2/float64(len(values)-1)))
		return centre + math.Copysign(math.Sqrt(max(least, float64(distance*distance)-added)), q-0.5)
	}
	return Spread{Low: end(0.05), High: end(0.95), Mean: mean, Variance: max(0, observed-meanNoise),
		P: homogeneity(values, variances, noise, meanNoise)}
}

// homogeneity is Cochran's Q test. A variance estimated from few games may be far too small, so none is
// taken to be below the usual one.
func homogeneity(values, variances []float64, medianNoise, meanNoise float64) float64 {
	floor := medianNoise
	if floor == 0 {
		floor = meanNoise
	}
	if floor == 0 {
		return 0
	}
	var weights, sum, q float64
	for i, value := range values {
		weights += 1 / max(variances[i], floor)
		sum += value / max(variances[i], floor)
	}
	for i, value := range values {
		off := value - sum/weights
		q += off * off / max(variances[i], floor)
	}
	return distuv.ChiSquared{K: float64(len(values) - 1)}.Survival(min(q, 1e9))
}

func quantile(values []float64, q float64) float64 {
	return stat.Quantile(q, stat.Empirical, slices.Sorted(slices.Values(values)), nil)
}

// plainMoments sums in a fixed order, which gonum's vectorised routines do not promise across processors.
func plainMoments(values []float64) (mean, variance float64) {
	for _, value := range values {
		mean += value
	}
	mean /= float64(len(values))
	for _, value := range values {
		variance += float64((value - mean) * (value - mean))
	}
	return mean, variance / float64(len(values)-1)
}
