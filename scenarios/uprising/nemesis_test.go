package uprising

import (
	"strings"
	"testing"

	"github.com/augur/augur/sim/simtest"
)

// The games are the same up to the last Chapter, so a few hundred are enough to rank the margins.
func TestEachArchNemesisMakesTheGameHarder(t *testing.T) {
	margin := func(force string) float64 {
		forced := simtest.Variant{Preset: "arch-nemesis", Set: []string{"nemesis.force=" + force}}
		return simtest.Play(t, Game, forced, 250, "heuristic")["players.margin"].Value
	}
	margins := map[string]float64{"nobody": margin("nobody")}
	for _, one := range []string{"drakoliche", "empress", "harvester", "kraken"} {
		if margins[one] = margin(one); margins[one] >= margins["nobody"] {
			t.Errorf("the margin is %.1f against the %s, and %.1f against nobody", margins[one], one, margins["nobody"])
		}
	}
	for _, two := range []string{"drakoliche,empress", "empress,harvester"} {
		one, other, _ := strings.Cut(two, ",")
		if both := margin(two); both >= min(margins[one], margins[other]) {
			t.Errorf("the margin is %.1f against %s, and %.1f and %.1f against each", both, two, margins[one], margins[other])
		}
	}
}
