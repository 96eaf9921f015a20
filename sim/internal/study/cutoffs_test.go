package study

import (
	"math"
	"testing"

	"github.com/augur/augur/sim/stats"
)

func TestOnlyAFewCutOffGamesAreNegligible(t *testing.T) {
	for c, want := range map[cutOffs]bool{{0, 0}: true, {1, 1_000_000}: true, {10, 10_000}: true, {11, 10_000}: false,
		{1, 50}: false} {
		if c.negligible() != want {
			t.Errorf("%d of %d: negligible is %v", c.cut, c.games, !want)
		}
	}
}

func TestAWidenedRateCoversEveryEndingOfTheCutOffGames(t *testing.T) {
	rate := stats.Measure{Tally: &stats.Tally{Games: 1000}, Rate: true}
	e := stretched(stats.Estimate{Value: 0.12, Low: 0.1, High: 0.14}, cutOffs{200, 1000}.sway(rate)).Within(rate.Bounds())
	if e.Low != 0 || math.Abs(e.High-0.34) > 1e-9 || e.Value != 0.12 {
		t.Errorf("got %+v", e)
	}
}
