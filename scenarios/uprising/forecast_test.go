package uprising

import (
	"math"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Forecasts are held to real combats between random armies and enemies, on every terrain.
func TestForecastsMatchRealCombats(t *testing.T) {
	const matchups, fights = 200, 200
	sc := newScene(t, "heroes=random", "feat.seasoned.copies=2")
	luck := sim.LuckOf(2, 0).Stream(0)
	var winError, winBias, lossError, bleedError float64
	for i := range matchups {
		foe := sc.randomMatchup(int64(i), &luck)
		before, h := sc.position, sc.rules.homes[0]
		units := sc.unitsAt(h)
		want := sc.rules.forecast(sc.faction(0), sc.forceOn(h, sc.spaces[h].army, false), sc.perksAt(0, h), sc.rules.enemyOf(foe), sc.strength(foe, h))
		var won, lost, bled int
		for range fights {
			sc.position = before
			sc.Redeal(0, luck.Luck())
			sc.fightOn(h)
			won += kit.OneIf(sc.strength(foe, h) == 0)
			lost += units - sc.unitsAt(h)
			bled += kit.OneIf(sc.unitsAt(h) < units)
		}
		miss := float64(want.win) - 100*float64(won)/fights
		winError, winBias = winError+math.Abs(miss)/matchups, winBias+miss/matchups
		lossError += math.Abs(float64(want.losses)/100-float64(lost)/fights) / matchups
		bleedError += math.Abs(float64(want.bleed)-100*float64(bled)/fights) / matchups
	}
	t.Logf("mean error: win %.1f points (bias %+.1f), any loss %.1f points, losses %.2f Units", winError, winBias, bleedError, lossError)
	if winError > 6 || math.Abs(winBias) > 3 || bleedError > 6 || lossError > 0.3 {
		t.Error("the forecasts are too far from the combats")
	}
}

func (sc *scene) randomMatchup(game int64, luck *sim.Rand) fighter {
	sc.reset(game)
	h := sc.rules.homes[0]
	sc.spaces[h].terrain = terrain(luck.Below(terrainCount))
	mark(&sc.walls, h, luck.Below(4) == 0)
	mark(&sc.towers, h, luck.Below(4) == 0)
	for range luck.Below(3) {
		sc.drawFeat(0)
	}
	for size := 2 + luck.Below(4); sc.unitsAt(h) < size; {
		sc.deploy(0, kind(luck.Below(len(sc.faction(0).units))), h)
	}
	switch luck.Below(5) {
	case 0:
		sc.setGarrisons(h, 1+luck.Below(maxGarrisons))
		return garrisonFighter
	case 1:
		sc.setSkeletons(h, 1+luck.Below(2))
		return skeletonFighter
	}
	// The Siren flees and the Counter of Omens brings Skeletons, so neither fights a single combat.
	others := sc.unseen &^ (kit.Only(sc.card("siren")) | kit.Only(sc.card("counter_of_omens")))
	id := others.TakeRandom(luck)
	sc.bringIn(id, h, min(uint8(3+luck.Below(5)), sc.rules.foes[id].threat))
	return sc.rules.cardFighter(id)
}
