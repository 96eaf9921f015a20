package stats

import "math"

// Verdict is what a test says of one thing against another.
type Verdict string

// The verdicts.
const (
	Better    Verdict = "better"
	Worse     Verdict = "worse"
	Equal     Verdict = "equal"     // the whole interval lies within the margin
	Undecided Verdict = "undecided" // more games are needed
	Depends   Verdict = "depends"   // two ways of measuring it disagree
)

// Judge gives the verdict on a difference. One that is real but within the margin is Equal.
func Judge(difference Estimate, margin float64) Verdict {
	switch {
	case difference.Low >= -margin && difference.High <= margin:
		return Equal
	case difference.Low > 0:
		return Better
	case difference.High < 0:
		return Worse
	}
	return Undecided
}

// Confirm holds a verdict against a second measure of the same difference. One that leans elsewhere by more than
// the margin suspends the verdict, and overturns it once its interval leaves out 0.
func Confirm(verdict Verdict, second Estimate, margin float64) Verdict {
	switch leaning := Judge(Estimate{Low: second.Value, High: second.Value}, margin); {
	case verdict == Undecided || leaning == Equal || leaning == verdict:
		return verdict
	case second.Low > 0 || second.High < 0:
		return Depends
	}
	return Undecided
}

// Lead estimates a mean that lies between -1 and 1 in each sample, such as one win rate minus another.
// The interval allows for one-sided samples that have not turned up yet, so it stays honest when nearly
// all samples are alike. The measure must be known, with the same denominator in every sample.
func (m Measure) Lead(alpha float64) Estimate {
	value, variance := m.Value(), m.Variance()
	half := reach(critical(alpha, m.Games), variance, 1/float64(m.Games))
	return Estimate{Value: value, Low: max(-1, value-half), High: min(1, value+half), SE: math.Sqrt(variance)}
}

// Looks plans a sequential test: the sample sizes, from first to most, at which it looks at the data. Each is
// half as large again as the last. If every look's interval misses with a chance of alpha over the number
// of looks, all hold together with a chance of 1 - alpha, whenever and for whatever reason the test stops.
func Looks(first, most int64) []int64 {
	var looks []int64
	for n := max(2, first); n+n/4 < most; n += n / 2 {
		looks = append(looks, n)
	}
	return append(looks, most)
}
