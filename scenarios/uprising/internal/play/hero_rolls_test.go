package play

import (
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/simtest"
)

// The chances are those of the fact sheet's arithmetic: PWWW draws two Omens 512 times in 1296, and PYYY 472.
func TestGuileIsRolledInTheColourMostLikelyToPass(t *testing.T) {
	const hanzo = 3
	sc := newScene(t)
	forOmens, forSkulls := sc.HeroPoolFor(hanzo, 0, sc.OmenGoals), sc.HeroPoolFor(hanzo, 0, content.ManySkulls)
	simtest.Equal(t, "the dice for the Omens", sc.Letters(forOmens.Dice), "PWWW")
	simtest.Equal(t, "their chance", forOmens.Percent, 40)
	simtest.Equal(t, "the dice for Skulls", sc.Letters(forSkulls.Dice), "PYYY")
}

func TestAnAetherRerollsAHeroRollOnce(t *testing.T) {
	start := map[content.Test]func(*table){
		content.ForOmens: func(tb *table) { tb.run(tb.omensPhase) },
		content.ForQuest: func(tb *table) { tb.run(func() { tb.tryQuest(TakeAction.By(0), tb.quest("ramparts")) }) },
	}
	for test, roll := range start {
		tb := newTable(t, simtest.Scenario(t, content.Sheet, "arch-nemesis"), "syndra", "")
		tb.setAether(0, 3)
		roll(tb)
		tb.expectHeroRoll(0, 0, 0)
		tb.load(red, content.Symbols{Skulls: 4})
		tb.use()
		tb.expectHeroRoll(4, 0, 0)
		tb.expectOffered(false)
		tb.expect("Aether", int(tb.Aether[0]), 2)
		tb.ExpectRules(content.RuleHeroReroll)
		simtest.Equal(t, "two Omens", tb.rec.Fired(content.RuleTwoOmens), test == content.ForOmens)
		simtest.Equal(t, "the Quest's VP", tb.Scores[0] > 0, test == content.ForQuest)
	}
}

func TestTheOmensRollStandsWithoutAetherOrModifiers(t *testing.T) {
	for modifiers, aether := range map[string]int{"true": 0, "false": 1} {
		tb := newTable(t, simtest.Scenario(t, content.Sheet, "arch-nemesis", "omen.modifiers="+modifiers), "syndra", "")
		tb.setAether(0, aether)
		tb.run(tb.omensPhase)
		tb.expect("Omens kept", tb.OmensKept.Len(), 1)
	}
}
