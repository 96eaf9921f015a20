package cards_test

import "testing"

func TestBoostEachGivesWhatBoostDoes(t *testing.T) {
	a := newArena(t, texts{unit: "boost strength 1 plus wounds", seat: "reduce strength 1 for wounded enemy units",
		rule: "boost strength wounds for units", played: "aim own unit; boost strength 4; boost strength 2 for other units"})
	a.wounds = [units]int{1, 0, 3, 0, 0, 2}
	a.play(1)
	sums := []int{9, 9, 9, 9, 9, 9}
	a.BoostEach(strength, unit, a.All(unit), sums)
	for i, want := range []int{5, 6, 4, 2, 2, 3} {
		if one := a.Boost(strength, aUnitAt(i)); sums[i] != want || one != want {
			t.Errorf("unit %d has %d together and %d alone, want %d", i, sums[i], one, want)
		}
	}
}
