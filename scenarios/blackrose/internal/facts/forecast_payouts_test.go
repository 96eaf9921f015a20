package facts

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func TestAwardsAgreeWithPayouts(t *testing.T) {
	random, d := sim.LuckOf(1, 1).Stream(0), &Describer{Content: &content.Content{Rose: play.Actors - 1}}
	for _, payout := range []kit.Payout{play.DefeatPayout, {First: 2, Second: 1, SoleBonus: 1, TieCut: 1},
		{First: 6, Second: 3, Others: 1, SoleBonus: 1, TieCut: 1}} {
		awards := awardsOf(&payout)
		for range 2000 {
			cubes := play.Cubes{Total: uint8(random.Below(17))}
			for range cubes.Total {
				cubes.Of[random.Below(play.Actors)]++
			}
			me := sim.Actor(random.Below(play.Actors))
			r := d.rank(&cubes, me, 0)
			mine, theirs := r.paid(&awards)
			if int(mine) != payout.Of(cubes.Of[:], int(me)) {
				t.Fatalf("%v pays colour %d of %v %d", payout, me, cubes.Of, mine)
			}
			if r.theirs > 0 && int(theirs) != payout.Of(cubes.Of[:], int(r.rival)) {
				t.Fatalf("%v pays the rival of colour %d in %v %d", payout, me, cubes.Of, theirs)
			}
		}
	}
}
