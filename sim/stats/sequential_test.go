package stats

import (
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"
)

// sequentialVerdict runs a test on deals that give +1 and -1 with some chances, and otherwise 0.
func sequentialVerdict(source rand.Source, up, down, margin float64) Verdict {
	looks := Looks(24, 1_000_000)
	var tally Tally
	for _, deals := range looks {
		fresh := deals - tally.Games
		parted := int64(distuv.Binomial{N: float64(fresh), P: up + down, Src: source}.Rand())
		won := int64(distuv.Binomial{N: float64(parted), P: up / (up + down), Src: source}.Rand())
		tally.AddTimes(1, 1, won)
		tally.AddTimes(-1, 1, parted-won)
		tally.AddTimes(0, 1, fresh-parted)
		if verdict := Judge(Measure{Tally: &tally, Scale: 1}.Lead(Alpha/float64(len(looks))), margin); verdict != Undecided {
			return verdict
		}
	}
	return Undecided
}

func TestSequentialTestKeepsItsErrorRate(t *testing.T) {
	const trials = 1000
	source := rand.NewPCG(1, 2)
	for _, c := range []struct {
		name             string
		up, down, margin float64
		right            Verdict
	}{
		{"equal, and every deal parts them", 0.5, 0.5, 0.01, Equal},
		{"equal, and half the deals part them", 0.25, 0.25, 0.01, Equal},
		{"equal, and few deals part them", 0.005, 0.005, 0.01, Equal},
		{"equal, with no margin to end the test", 0.25, 0.25, 0, Undecided},
		{"just past the margin", 0.2555, 0.2445, 0.01, Better},
		{"just past the margin, through rare deals alone", 0.00001, 0.011, 0.01, Worse},
	} {
		wrong := 0
		for range trials {
			if sequentialVerdict(source, c.up, c.down, c.margin) != c.right {
				wrong++
			}
		}
		if t.Logf("%s: %d of %d wrong", c.name, wrong, trials); wrong > Alpha*trials {
			t.Errorf("%s: too many", c.name)
		}
	}
}

func TestASecondMeasureConfirmsSuspendsOrOverturns(t *testing.T) {
	for _, c := range []struct {
		first  Verdict
		second Estimate
		want   Verdict
	}{
		{Better, Estimate{Value: 0.03, Low: -0.02, High: 0.08}, Better},
		{Better, Estimate{Value: -0.005, Low: -0.008, High: -0.002}, Better},
		{Better, Estimate{Value: -0.03, Low: -0.08, High: 0.02}, Undecided},
		{Better, Estimate{Value: -0.07, Low: -0.1, High: -0.04}, Depends},
		{Equal, Estimate{Value: 0.07, Low: 0.04, High: 0.1}, Depends},
		{Undecided, Estimate{Value: 0.07, Low: 0.04, High: 0.1}, Undecided},
	} {
		if got := Confirm(c.first, c.second, 0.01); got != c.want {
			t.Errorf("%s against %+v is %s, want %s", c.first, c.second, got, c.want)
		}
	}
}
