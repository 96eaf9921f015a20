package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

// draw adds one game to a tally.
type draw func(r *rand.Rand, t *Tally)

func hit(r *rand.Rand, p float64) int32 {
	if r.Float64() < p {
		return 1
	}
	return 0
}

func observe(t *Tally, values ...int) {
	sum := 0
	for _, value := range values {
		sum += value
		t.Histogram.Add(value, 1)
	}
	t.Add(int32(sum), int32(len(values)))
}

func trials(p float64) draw { return func(r *rand.Rand, t *Tally) { t.Add(hit(r, p), 1) } }

// alike gives one to eight trials that all come out the same, the worst case for taking them as independent.
func alike(p float64) draw {
	return func(r *rand.Rand, t *Tally) {
		n := 1 + r.Int32N(8)
		t.Add(n*hit(r, p), n)
	}
}

const experiments = 1500

// With 1,500 experiments, true coverage of 95% falls below this about once in 2,000 tries.
const leastCoverage = 0.932

func TestIntervalsCoverTheTruth(t *testing.T) {
	for i, test := range []struct {
		name  string
		games int
		rate  bool
		scale int
		truth float64
		draw  draw
		// tight says that the case is regular enough for the interval not to be much too wide either.
		tight bool
	}{
		{"even rate", 400, true, 1, 0.5, trials(0.5), true},
		{"rate of ten games", 10, true, 1, 0.3, trials(0.3), false},
		{"rate with a fifth of a hit expected", 500, true, 1, 0.00035, trials(0.00035), false},
		{"rate with three hits expected", 500, true, 1, 0.006, trials(0.006), false},
		{"rate near 1", 500, true, 1, 0.998, trials(0.998), false},
		{"rate of alike trials", 400, true, 1, 0.3, alike(0.3), true},
		{"rare rate of alike trials", 400, true, 1, 0.005, alike(0.005), false},
		{"split wins", 400, true, 60, 1.0 / 3, func(r *rand.Rand, t *Tally) {
			t.Add([]int32{0, 0, 0, 30, 30, 60}[r.IntN(6)], 1)
		}, true},
		{"mean of a die", 400, false, 1, 3.5, func(r *rand.Rand, t *Tally) { observe(t, 1+r.IntN(6)) }, true},
		{"mean of five games", 5, false, 1, 3.5, func(r *rand.Rand, t *Tally) { observe(t, 1+r.IntN(6)) }, false},
		{"mean of a rare count", 300, false, 1, 0.004, func(r *rand.Rand, t *Tally) {
			observe(t, int(hit(r, 0.004)))
		}, false},
		{"mean with a long tail", 200, false, 1, 1, func(r *rand.Rand, t *Tally) {
			observe(t, 40*int(hit(r, 0.025)))
		}, false},
		{"mean per event, alike within a game", 400, false, 1, 4.5, func(r *rand.Rand, t *Tally) {
			shared := r.IntN(9)
			observe(t, []int{shared + r.IntN(2), shared + r.IntN(2), shared + r.IntN(2), shared + r.IntN(2)}[:r.IntN(5)]...)
		}, true},
		{"attempts per win", 300, false, 1, 5, func(r *rand.Rand, t *Tally) { t.Add(1, hit(r, 0.2)) }, false},
		{"attempts per rare win", 300, false, 1, 50, func(r *rand.Rand, t *Tally) { t.Add(1, hit(r, 0.02)) }, false},
	} {
		r, covered, known := rand.New(rand.NewPCG(1, uint64(i))), 0, 0
		for range experiments {
			m := Measure{&Tally{}, test.rate, test.scale}
			for range test.games {
				test.draw(r, m.Tally)
			}
			if !m.Known() {
				continue
			}
			known++
			if e := m.Estimate(Alpha); e.Low <= test.truth && test.truth <= e.High {
				covered++
			}
		}
		coverage := float64(covered) / float64(known)
		t.Logf("%s: %.3f", test.name, coverage)
		if coverage < leastCoverage || test.tight && coverage > 0.975 {
			t.Errorf("%s: the interval covers the truth in %.1f%% of experiments", test.name, 100*coverage)
		}
	}
}

func TestIntervalsMatchTheirFormulas(t *testing.T) {
	for _, test := range []struct {
		hits, games int64
		low, high   float64
	}{
		{0, 100, 0, 1 - math.Pow(0.025, 0.01)},
		{100, 100, math.Pow(0.025, 0.01), 1},
		{0, 1e9, 0, -math.Log(0.025) / 1e9},
		{50, 100, 0.40383153, 0.59616847}, // Wilson: 1/2 ± z/(2·√(100+z²))
	} {
		m := Measure{&Tally{}, true, 1}
		m.AddTimes(1, 1, test.hits)
		m.AddTimes(0, 1, test.games-test.hits)
		if e := m.Estimate(Alpha); math.Abs(e.Low-test.low) > 1e-6*test.low || math.Abs(e.High-test.high) > 1e-6*test.high {
			t.Errorf("%d of %d: %+v, want %g to %g", test.hits, test.games, e, test.low, test.high)
		}
	}
}

func TestPairedDifferencesCoverTheTruth(t *testing.T) {
	for i, test := range []struct {
		name  string
		a, b  float64
		share float64 // of games in which the two arms have the same luck
	}{
		{"no effect", 0.3, 0.3, 0.5},
		{"planted effect", 0.3, 0.4, 0.8},
		{"rare discord", 0.3, 0.303, 1},
		{"rare events", 0.002, 0.01, 0},
	} {
		r, covered, width := rand.New(rand.NewPCG(2, uint64(i))), 0, 0.0
		for range experiments {
			a, b, cross := Measure{&Tally{}, true, 1}, Measure{&Tally{}, true, 1}, &Cross{}
			for range 400 {
				luckA, luckB := r.Float64(), r.Float64()
				if r.Float64() < test.share {
					luckB = luckA
				}
				xa, xb := int32(math.Ceil(test.a-luckA)), int32(math.Ceil(test.b-luckB))
				a.Add(xa, 1)
				b.Add(xb, 1)
				cross.Add(xa, 1, xb, 1)
			}
			d := Paired(a, b, cross)
			e := d.Estimate(Alpha)
			if width += e.High - e.Low; e.Low <= test.b-test.a && test.b-test.a <= e.High {
				covered++
			}
			if (d.P() < Alpha) != (e.Low > 0 || e.High < 0) {
				t.Fatalf("%s: the p-value %g disagrees with the interval %+v", test.name, d.P(), e)
			}
		}
		unpaired := 2 * Z(Alpha) * math.Sqrt((test.a*(1-test.a)+test.b*(1-test.b))/400)
		if coverage := float64(covered) / experiments; coverage < leastCoverage ||
			test.share > 0 && width/experiments > 0.85*unpaired {
			t.Errorf("%s: coverage %.3f, width %.4f against %.4f unpaired", test.name, coverage, width/experiments, unpaired)
		}
	}
}

func TestHolm(t *testing.T) {
	got, want := Holm([]float64{0.01, 0.04, 0.03, 0.005}), []float64{0.03, 0.06, 0.06, 0.02}
	for i := range want {
		if math.Abs(got[i]-want[i]) > 1e-12 {
			t.Fatalf("got %v, want %v", got, want)
		}
	}
}

func TestSpreadTakesNoiseOut(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 0))
	spread := func(sd float64) Spread {
		values, variances := make([]float64, 4000), make([]float64, 4000)
		for i := range values {
			values[i], variances[i] = 10+sd*r.NormFloat64()+r.NormFloat64(), 1
		}
		return SpreadOf(values, variances)
	}
	if s := spread(1); math.Abs(s.Low-8.355) > 0.15 || math.Abs(s.High-11.645) > 0.15 || s.P > 1e-6 {
		t.Errorf("true values with a deviation of 1 give %+v, want 8.355 to 11.645", s)
	}
	if s := spread(0); s.High-s.Low > 1 || s.High-s.Low < 0.4 || s.P < 0.001 {
		t.Errorf("equal true values give %+v", s)
	}
}

// A few very noisy samples, as a ratio with a rare denominator gives, must not flatten the band.
func TestSpreadSurvivesUnevenNoise(t *testing.T) {
	var values, variances []float64
	for i := range 200 {
		attempts := 200 / float64(i+1)
		values, variances = append(values, attempts), append(variances, attempts*attempts*(attempts-1)/100)
	}
	if s := SpreadOf(values, variances); s.Low > 1.1 || s.High < 15 || s.P > 1e-6 {
		t.Errorf("got %+v, want about 1.05 to 19", s)
	}
}

func TestAdditiveModelFindsPlantedShares(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 0))
	factors := []Factor{{5, true}, {3, false}, {5, true}, {2, false}}
	var levels [][]int
	var response []float64
	for range 3000 {
		l := []int{r.IntN(5), r.IntN(3), r.IntN(5), r.IntN(2)}
		levels, response = append(levels, l),
			append(response, float64(l[0])+[]float64{0, 3, 0}[l[1]]+math.Pow(float64(l[2]-2), 2)/2+2*r.NormFloat64())
	}
	model, ok := NewAdditiveModel(factors, levels)
	if !ok {
		t.Fatal("no model")
	}
	for i, effect := range model.Effects(response) {
		if want := []float64{2, 2, 0.7, 0}[i]; math.Abs(effect.Variance-want) > 0.25 || (effect.P < 1e-4) != (want > 0) {
			t.Errorf("factor %d: %+v, want a variance of %g", i, effect, want)
		}
	}
}
