package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func TestRandomMustersKeepToPointsAndBox(t *testing.T) {
	b := newScene(t, "armies=mustered,mustered")
	seen := map[content.Muster]bool{}
	for luck := range sim.Luck(200) {
		b.seed(luck)
		b.muster(0)
		m := b.Sides[0].Muster
		seen[m] = true
		counts, left := map[content.KindID]int{}, 50-2*int(m.Graveyards+m.Plaguelands)+5*kit.OneIf(m.Tent)
		for i := range m.Units.Len() {
			kind := &b.Kinds[m.Units.At(i)]
			counts[m.Units.At(i)]++
			left -= kind.Cost
			b.Expect("the box has the unit", kind.Faction == 0 && counts[m.Units.At(i)] <= kind.Copies)
		}
		if left < 0 || left >= 8 || m.Graveyards > 2 || m.Plaguelands > 1 || m.Cards() > content.MaxUnits {
			t.Fatalf("%v leaves %d points", m, left)
		}
	}
	b.Expect("they vary", len(seen) > 20)
}
