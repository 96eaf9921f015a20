package play

import (
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestFightingAndBannerTimeAreCounted(t *testing.T) {
	b, guards, minion := duel(t, "citadel_guards", "reanimates")
	b.Banners, b.Sides[1].Graveyards, b.Sides[1].Lore = hexes("d5"), hexes("k9"), 1
	b.Units[minion].Health = 1
	b.scoreVP(1)
	b.fight(guards, minion, "SPP")
	b.Do("brings")
	b.Do("advances")
	for range 2 {
		b.scoreVP(0)
		b.scoreVP(1)
	}
	b.finish(byVP, 0)
	cells := b.rec.Row().Cells
	simtest.Equal(t, "attacks", int(cells[b.stats.attacks].Num), 1)
	simtest.Equal(t, "units eliminated", int(cells[b.stats.eliminated].Num), 1)
	simtest.Equal(t, "banners captured", int(cells[b.stats.captures].Num), 1)
	b.Expect("the minion held a banner in 1 turn of 3",
		cells[b.stats.bannerTime[b.Units[minion].Kind]] == sim.Cell{Num: 1, Den: 3})
}
