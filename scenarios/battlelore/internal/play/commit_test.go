package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestFrenzy(t *testing.T) {
	b, by, target := duel(t, "blood_harvesters", "citadel_guards")
	b.fight(by, target, "HSP")
	b.commits(content.Frenzy)
	b.stands(target, "d5", 1)
	b.stands(by, "c5", 2)
	b.ExpectRules(content.Frenzy.Rule())
}

func TestPoison(t *testing.T) {
	b, by, target := duel(t, "viper_legion", "citadel_guards")
	b.fight(by, target, "HL")
	b.Expect("lore is no damage yet", !b.Offers("to Poison"))
	b.commits(content.VipersBite)
	b.commits(content.Poison)
	b.stands(target, "d5", 2)
	simtest.Equal(t, "lore from a committed die", b.Sides[0].Lore, 0)
	b.ExpectRules(content.VipersBite.Rule(), content.Poison.Rule())
}

func TestStun(t *testing.T) {
	b, by, target := duel(t, "rune_golems", "reanimates")
	b.fight(by, target, "HMPP")
	b.commits(content.StunningBlow)
	b.stands(target, "d5", 2)
	b.Expect("a stunned unit cannot counter or move", b.done() && b.Allowance(target) == 0)
	b.ExpectRules(content.StunningBlow.Rule())

	b.ThisTurn, b.Active = ThisTurn{}, 1
	b.order(target, content.OrderOne)
	b.Sides[1].Lore = 2
	b.run(CureUnits.by(1))
	b.Expect("it can be cured", b.Offers("of stun"))
	b.makes(Pass, 0, 0)
	b.run(MakeAttacks.by(1))
	b.Expect("it cannot attack", b.done())
	b.endTurn()
	b.Expect("it wakes after a turn under orders", b.Units[target].Markers == 0)
	b.cure(target, content.Stunned)
	b.ExpectRules(content.RuleCure)
}

func TestAbilitiesOnCounters(t *testing.T) {
	for setting, want := range map[string]bool{"true": true, "false": false} {
		b, by, target := duel(t, "death_knights", "blood_harvesters", "abilities_on_counters="+setting)
		b.fight(by, target, "PPP")
		b.load(1, "HPP")
		b.Do("counters with")
		b.Expect("Frenzy on a counter follows the switch", b.Offers("commits") == want)
	}
}
