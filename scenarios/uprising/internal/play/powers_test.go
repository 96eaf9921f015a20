package play

import (
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestAetherComesToDruidsWhoseConditionHolds(t *testing.T) {
	sc := newScene(t, "druids=2")
	sc.DruidCards[0], sc.DruidCards[1] = 1, 3 // Mountain Heart wants a Legion, Deep Dweller a Horde
	sc.stand("assassin", sc.at(0, 1), 4)
	for range 9 {
		sc.addAether()
	}
	simtest.Equal(t, "Aether", [2]uint8{sc.Aether[0], sc.Aether[1]}, [2]uint8{aetherPool, 0})
	sc.ExpectRules(content.RuleAether)
}

func TestAGodpowerFiresOnceARound(t *testing.T) {
	sc := newScene(t, slices.Concat(loaded("blue", "skull bolt bolt"), loaded("white", "skull"),
		loaded("purple", "skull skull skull skull"))...)
	h := sc.at(1, -1)
	sc.units(0, h, 2, "rangers")
	sc.units(0, h, 3, "swordsisters")
	sc.stand("assassin", h, 7)
	sc.fightOn(h)
	simtest.Equal(t, "Units left after 2 Skulls and the Assassin's 2", sc.UnitsAt(h), 1)
	simtest.Equal(t, "VP for the kill", sc.Scores[0], 3)
	sc.ExpectRules(content.RuleGodpower)
}

func TestDruidsAndAether(t *testing.T) {
	sc := newScene(t, slices.Concat([]string{"druids=1"}, loaded("purple", "skull bolt"), loaded("white", "skull"))...)
	h := sc.at(1, -1)
	sc.DruidCards[0], sc.Aether[0], sc.WithAether, sc.oncePerCombat = 0, 1, 1, 1 // Silence
	sc.units(0, h, 1, "rangers")
	sc.setGarrisons(h, 2)
	sc.run(func() { sc.contest(h) })
	sc.Play(sim.Move(Reroll), move(DruidByBolt, uint8(0)))
	simtest.Equal(t, "Aether", sc.Aether[0], 0)
	sc.finish()
	simtest.Equal(t, "VP, from the Clash alone since Silence stops both sides' Archery", sc.Scores[0], 1)
	simtest.Equal(t, "a Garrison is left", sc.Garrisoned.Has(h), true)
	sc.ExpectRules(content.RuleAetherReroll, content.RuleDruidPower)
}
