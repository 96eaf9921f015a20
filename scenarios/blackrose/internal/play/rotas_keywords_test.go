package play

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestProphecy(t *testing.T) {
	tb := newTable(t, "core", "avatar=none")
	tb.showEvents("plain_first_toll", "plain_tithe", "plain_bright_unrest")
	instant, foreseen := tb.row(content.EventTable, "plain_heavy_crown"), tb.row(content.EventTable, "plain_dark_unrest")
	tb.EventDecks[0] = Supply{}
	for _, row := range []uint8{instant, instant, foreseen, instant} {
		tb.EventDecks[0].Cards.Push(row)
	}
	tb.do(bob, "prophecy", "slot 2")
	simtest.Equal(t, "board", tb.EventBoard, [...]uint8{tb.row(content.EventTable, "plain_first_toll") + 1,
		foreseen + 1, tb.row(content.EventTable, "plain_tithe") + 1})
	simtest.Equal(t, "Instants back in the deck", tb.EventDecks[0].Cards.Len(), 3)
	simtest.Equal(t, "the Crown", tb.Crown, ann)
	tb.expectPoints(0, 0, 0, 0)
	tb.ExpectRules(content.RuleProphecy)
}

func TestRevelation(t *testing.T) {
	tb := newTable(t, "core", "avatar=none")
	tb.showEvents("plain_first_toll", "plain_tithe", "plain_bright_unrest")
	tb.play(ann, 0, "apollonian_brazier", light, "discards the Event", "discards the Event", "passes", "Throne")
	simtest.Equal(t, "instability for two Events", tb.Rooms[tb.Throne].Instability.Total, 2)
	simtest.Equal(t, "Events left", tb.CountInLodge(content.CountEvents), 1)
	tb.expectPoints(0, 0, 0, 0)
	tb.ExpectRules(content.RuleRevelation)
}

func TestJinx(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(ann, "aim mage; jinx weakness; jinx weakness; jinx hourglass_of_seth", "Seat 2")
	simtest.Equal(t, "damage from one Weakness", tb.damageOn(bob), 2)
	tb.fell(ModelID(bob), ann)
	simtest.Equal(t, "damage in the Cell", tb.damageOn(bob), 2)
	tb.do(bob, "gain 2; gain 1; gain 3; gain 2")
	simtest.Equal(t, "points after two cuts", tb.Points[bob], 6)
	simtest.Equal(t, "Jinxes left", tb.countOnModel(ModelID(bob), content.CountJinxes), 1)
	simtest.Equal(t, "pool", tb.Pools[bob], 25)
	tb.ExpectRules(content.RuleJinx)
}

func TestVastumAndChaos(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(ann, "chaos")
	simtest.Equal(t, "Chaos without Vastum", tb.Record.Fired(content.RuleChaos), false)
	tb.do(ann, "vastum; vastum")
	simtest.Equal(t, "tokens", tb.Vastum, centre.Room())
	grimoire := &tb.Mages[ann].Grimoire
	grimoire.Push(tb.row(content.SpellTable, "solstice"))
	grimoire.Push(tb.row(content.SpellTable, "submission"))
	tb.do(ann, "chaos; chaos")
	simtest.Equal(t, "profane damage, sacred instability",
		[2]int{tb.damageOn(bob), int(tb.Rooms[centre].Instability.Total)}, [2]int{2, 1})
	simtest.Equal(t, "bottom card", grimoire.At(0), tb.row(content.SpellTable, "solstice"))
	tb.do(ann, "each room (vastum)")
	simtest.Equal(t, "tokens in all", tb.Vastum.Len(), 12)
	tb.ExpectRules(content.RuleVastum, content.RuleChaos)
}

func TestTransformation(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(bob, 0, "frenzy", light, "Seat 1")
	simtest.Equal(t, "damage before", tb.damageOn(ann), 2)
	tb.play(bob, 1, "pact_of_the_claw", light, "option 2")
	tb.play(bob, 2, "frenzy", light, "Seat 1")
	simtest.Equal(t, "damage as Bjorn", tb.damageOn(ann), 6)
	tb.pushFor(stepClearSlots, bob)
	tb.settle()
	tb.refresh()
	tb.pushFormAction(bob)
	tb.settle("Charge to Black Rose Room", "takes the option", "Seat 3")
	simtest.Equal(t, "a free Charge, and tokens", [2]int{tb.damageOn(cat), int(tb.Mages[bob].Tokens)}, [2]int{3, 2})
	tb.fell(ModelID(bob), ann, "takes Pact of the Claw")
	simtest.Equal(t, "Strength after defeat", tb.Strength(ModelID(bob)), 2)
	simtest.Equal(t, "the Pact in hand", tb.Mages[bob].Hand.Top(), tb.row(content.SpellTable, "pact_of_the_claw"))
	tb.ExpectRules(content.RuleTransform, content.RulePropagation, content.RuleCommunion)

	tb.do(ann, "repeat 3 (summon ursa)")
	tb.do(cat, "transform bjorn")
	simtest.Equal(t, "form without a free model", tb.Mages[cat].Form, 0)
}

func TestFeralMagic(t *testing.T) {
	tb := newTable(t, "core")
	tb.pushFor(stepFeralMagic, bob)
	tb.settle("takes Pact")
	simtest.Equal(t, "hand", tb.Mages[bob].Hand.Len(), 2)
	simtest.Equal(t, "first card", tb.Mages[bob].Hand.At(0), tb.row(content.SpellTable, "pact_of_the_claw"))
	tb.ExpectRules(content.RuleFeralMagic)
}

func TestChainQuest(t *testing.T) {
	for players, summons := range map[string]string{"2": "2", "3": "3"} {
		tb := newTable(t, "core", "chain_quests=true", "players="+players, "mages=random", "schools=random")
		tb.command("summon cadaver")
		tb.do(ann, "repeat "+summons+" (summon totem)")
		simtest.Equal(t, "solved early", tb.startReward(), false)
		tb.do(bob, "summon cadaver")
		tb.startReward()
		tb.settle()
		tb.expectPoints(2, 2, 0)
		simtest.Equal(t, "pool", tb.Pools[ann], 25)
		tb.ExpectRules(content.RuleChainQuest)
	}
}
