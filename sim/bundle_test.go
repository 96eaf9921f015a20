package sim

import "testing"

func TestABundleWeighsAsItsFactsDo(t *testing.T) {
	var bundles Bundles
	bundles.New(Amount{0, 7})
	prize := bundles.New(Amount{0, 400}, Amount{1, 0}, Amount{2, -100})
	f := NewFacts(make([]FactInfo, 3), true)
	for _, weight := range []int32{3, 5} {
		f.SetWeight(0, weight)
		f.SetWeight(2, 2)
		clear(f.Values())
		f.score = 0
		f.Use(&bundles)
		f.AddShare(prize, WholeShare/4)
		if got, want := f.Values(), [3]int32{100, 0, -25}; [3]int32(got) != want || f.score != int64(100*weight-50) {
			t.Errorf("weight %d: values %v and score %d, want %v and %d", weight, got, f.score, want, 100*weight-50)
		}
	}
}

func TestWatchingKeepsTheScoreAndTheWatchedValues(t *testing.T) {
	var bundles Bundles
	prize := bundles.New(Amount{0, 400}, Amount{1, 200})
	f := NewFacts(make([]FactInfo, 2), true)
	f.SetWeight(0, 3)
	f.SetWeight(1, 5)
	f.Watch(1)
	f.Use(&bundles)
	f.AddShareWith(prize, 1, 100, WholeShare/2)
	if got := f.Values()[1]; got != 150 || f.score != 3*200+5*150 {
		t.Errorf("value %d and score %d", got, f.score)
	}
}
