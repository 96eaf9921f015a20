package stats

import (
	"math"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/distuv"
)

// Alpha is the chance that a reported interval misses: they are 95% intervals.
const Alpha = 0.05

// Estimate is a value with its confidence interval.
type Estimate struct {
	Value, Low, High float64
	// SE is the standard error of Value.
	SE float64
}

// Within cuts the interval back to the values that are possible.
func (e Estimate) Within(least, most float64) Estimate {
	e.Low, e.High = max(e.Low, least), min(e.High, most)
	return e
}

// Measure is a tally with what is needed to read it.
type Measure struct {
	*Tally
	// Rate says that the stat lies between 0 and 1, and Scale is the numerator that stands for 1.
	Rate  bool
	Scale int
}

// Known reports whether there is any observation. The other methods need one.
func (m Measure) Known() bool { return m.D != 0 }

// Value returns the ratio of the sums.
func (m Measure) Value() float64 { return float64(m.X) / float64(m.D) / float64(m.Scale) }

// Variance returns the sampling variance of Value, with the game as the sampling unit.
func (m Measure) Variance() float64 {
	v, _ := m.selfCovariance().Float64()
	return v * unbias(m.Games) / float64(m.Scale*m.Scale)
}

func unbias(games int64) float64 { return float64(games) / float64(max(1, games-1)) }

// Estimate returns the value with an interval that misses the truth with a chance of about alpha or less.
func (m Measure) Estimate(alpha float64) Estimate {
	variance := m.Variance()
	e := Estimate{Value: m.Value(), SE: math.Sqrt(variance)}
	if m.Rate {
		e.Low, e.High = rateInterval(e.Value, m.effectiveTrials(variance, alpha), alpha)
		return e
	}
	t := critical(alpha, m.Games)
	down, up := m.steps(variance)
	e.Low, e.High = e.Value-reach(t, variance, down), e.Value+reach(t, variance, up)
	return e.Within(m.Bounds())
}

// Bounds returns the least and the most that the stat can be. One that was never seen below 0 is taken for a count.
func (m Measure) Bounds() (least, most float64) {
	switch {
	case m.Rate:
		return 0, 1
	case m.X >= 0 && m.D > 0 && m.Histogram.Quantile(0) >= 0:
		return 0, math.Inf(1)
	}
	return math.Inf(-1), math.Inf(1)
}

// Step returns how far one more rare observation would move the value.
func (m Measure) Step() float64 {
	down, up := m.steps(m.Variance())
	return max(down, up)
}

// Z returns the two-sided critical value of the normal distribution.
func Z(alpha float64) float64 { return -distuv.UnitNormal.Quantile(alpha / 2) }

// critical returns Student's critical value for a number of games.
func critical(alpha float64, games int64) float64 {
	freedom := float64(max(1, games-1))
	if freedom < 1000 {
		return -distuv.StudentsT{Sigma: 1, Nu: freedom}.Quantile(alpha / 2)
	}
	// Fisher's expansion is within 1e-4 here, and a hundred times quicker.
	z := Z(alpha)
	return z + z*(float64(z*z)+1)/(4*freedom)
}

// fewHits is the count below which the normal approximation, and a variance taken from the data, are poor.
const fewHits = 30

// effectiveTrials returns the number of independent trials that would give a rate the variance that it
// has (Korn and Graubard's method).
func (m Measure) effectiveTrials(variance, alpha float64) float64 {
	p, trials := m.Value(), float64(m.D)
	if variance == 0 {
		// Nothing shows how alike the trials of one game are, so take them to be wholly alike.
		return trials * trials / m.DD.float()
	}
	n := p * (1 - p) / variance * unbias(m.Games)
	if m.D != m.Games {
		ratio := Z(alpha) / critical(alpha, m.Games)
		n *= ratio * ratio / unbias(m.Games)
	}
	if min(p, 1-p)*trials < fewHits || m.Games < fewHits {
		n = min(n, trials)
	}
	return n
}

// rateInterval is Wilson's interval, or Clopper and Pearson's where hits or misses are few.
func rateInterval(p, n, alpha float64) (low, high float64) {
	if p > 0.5 {
		low, high = rateInterval(1-p, n, alpha)
		return 1 - high, 1 - low
	}
	hits := float64(p * n)
	if hits >= fewHits {
		z := Z(alpha)
		zz := float64(z * z)
		centre, half := hits+zz/2, float64(z*math.Sqrt(float64(hits*(1-p))+zz/4))
		return (centre - half) / (n + zz), (centre + half) / (n + zz)
	}
	// The beta quantile loses accuracy for a huge n, where its Poisson limit is as good.
	quantile := func(a, q float64) float64 { return mathext.GammaIncRegInv(a, q) / n }
	if n < 1e5 {
		quantile = func(a, q float64) float64 { return mathext.InvRegIncBeta(a, n-a+1, q) }
	}
	if hits > 0 {
		low = quantile(hits, alpha/2)
	}
	return low, quantile(hits+1, 1-alpha/2)
}

// reach is the length of one side of an interval. It carries Wilson's correction over to means: step is
// how far one more rare observation would move the value. It keeps an interval honest when the data
// are skewed or all alike, and fades as 1/games.
func reach(critical, variance, step float64) float64 {
	shift := float64(critical * critical * step / 2)
	return shift + math.Sqrt(float64(critical*critical*variance)+float64(shift*shift))
}

// steps returns how far one more rare observation would move the value down and up.
func (m Measure) steps(variance float64) (down, up float64) {
	size := math.Abs(float64(m.D))
	if variance == 0 {
		return 1 / float64(m.Games), 1 / float64(m.Games)
	}
	if m.Rate || m.Histogram.Count() == 0 {
		// Variance over mean is the size of the lumps in which a count comes.
		rarer := math.Abs(m.Value())
		if m.Rate {
			rarer = min(rarer, 1-rarer)
		}
		step := max(1/size, variance/max(rarer, math.Sqrt(variance)))
		return step, step
	}
	_, second, third := m.Histogram.Moments()
	lump := max(1, variance*size/second) / size
	return lump * max(1, -third/second), lump * max(1, third/second)
}
