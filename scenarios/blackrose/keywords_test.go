package blackrose

import (
	"strings"
	"testing"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

func TestProphecy(t *testing.T) {
	tb := newTable(t, "core", "avatar=none")
	tb.showEvents("plain_first_toll", "plain_tithe", "plain_bright_unrest")
	instant, foreseen := tb.row(eventTable, "plain_heavy_crown"), tb.row(eventTable, "plain_dark_unrest")
	tb.eventDecks[0] = supply{}
	for _, row := range []uint8{instant, instant, foreseen, instant} {
		tb.eventDecks[0].cards.Push(row)
	}
	tb.do(bob, "prophecy", "slot 2")
	want(tb, "board", tb.board, [...]uint8{tb.row(eventTable, "plain_first_toll") + 1, foreseen + 1, tb.row(eventTable, "plain_tithe") + 1})
	want(tb, "Instants back in the deck", tb.eventDecks[0].cards.Len(), 3)
	want(tb, "the Crown", tb.crown, ann)
	tb.wantPoints(0, 0, 0, 0)
	tb.wantFired("prophecy")
}

func TestRevelation(t *testing.T) {
	tb := newTable(t, "core", "avatar=none")
	tb.showEvents("plain_first_toll", "plain_tithe", "plain_bright_unrest")
	tb.play(ann, 0, "apollonian_brazier", light, "discards the Event", "discards the Event", "passes", "Throne")
	want(tb, "instability for two Events", tb.rooms[tb.throne].instability.total, 2)
	want(tb, "Events left", tb.countInLodge(qEvents), 1)
	tb.wantPoints(0, 0, 0, 0)
	tb.wantFired("revelation")
}

func TestJinx(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(ann, "aim mage; jinx weakness; jinx weakness; jinx hourglass_of_seth", "Seat 2")
	want(tb, "damage from one Weakness", tb.damageOn(bob), 2)
	tb.fell(modelID(bob), ann)
	want(tb, "damage in the Cell", tb.damageOn(bob), 2)
	tb.do(bob, "gain 2; gain 1; gain 3; gain 2")
	want(tb, "points after two cuts", tb.points[bob], 6)
	want(tb, "Jinxes left", tb.countOnModel(modelID(bob), qJinxes), 1)
	want(tb, "pool", tb.pools[bob], 25)
	tb.wantFired("jinx")
}

func TestCardsThatFeedEachOtherEndInDefeat(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(ann, 0, "ineluctable_pain", dark)
	tb.do(bob, "aim mage; jinx spinning_wheel_sting", "Seat 1")
	tb.do(ann, "gain 1")
	want(tb, "cut off, defeats", [2]uint8{uint8(kit.OneIf(tb.cut)), tb.mages[ann].defeats}, [2]uint8{0, 1})
}

func TestVastumAndChaos(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(ann, "chaos")
	want(tb, "Chaos without Vastum", tb.rec.Fired(ruleChaos), false)
	tb.do(ann, "vastum; vastum")
	want(tb, "tokens", tb.vastum, centre.only())
	grimoire := &tb.mages[ann].grimoire
	grimoire.Push(tb.row(spellTable, "solstice"))
	grimoire.Push(tb.row(spellTable, "submission"))
	tb.do(ann, "chaos; chaos")
	want(tb, "profane damage, sacred instability", [2]int{tb.damageOn(bob), int(tb.rooms[centre].instability.total)}, [2]int{2, 1})
	want(tb, "bottom card", grimoire.At(0), tb.row(spellTable, "solstice"))
	tb.do(ann, "each room (vastum)")
	want(tb, "tokens in all", tb.vastum.len(), 12)
	tb.wantFired("vastum", "chaos")
}

func TestTransformation(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(bob, 0, "frenzy", light, "Seat 1")
	want(tb, "damage before", tb.damageOn(ann), 2)
	tb.play(bob, 1, "pact_of_the_claw", light, "option 2")
	tb.play(bob, 2, "frenzy", light, "Seat 1")
	want(tb, "damage as Bjorn", tb.damageOn(ann), 6)
	tb.pushJob(jobTakeBack, bob)
	tb.settle()
	tb.refresh()
	tb.formAction(bob)
	tb.settle("Charge to Black Rose Room", "takes the option", "Seat 3")
	want(tb, "a free Charge, and tokens", [2]int{tb.damageOn(cat), int(tb.mages[bob].tokens)}, [2]int{3, 2})
	tb.fell(modelID(bob), ann, "takes Pact of the Claw")
	want(tb, "Strength after defeat", tb.strength(modelID(bob)), 2)
	want(tb, "the Pact in hand", tb.mages[bob].hand.Top(), tb.row(spellTable, "pact_of_the_claw"))
	tb.wantFired("transform", "spiritual_propagation", "communion_with_nature")

	tb.do(ann, "repeat 3 (summon ursa)")
	tb.do(cat, "transform bjorn")
	want(tb, "form without a free model", tb.mages[cat].form, 0)
}

func TestFeralMagic(t *testing.T) {
	tb := newTable(t, "core")
	tb.pushJob(jobFeralMagic, bob)
	tb.settle("takes Pact")
	want(tb, "hand", tb.mages[bob].hand.Len(), 2)
	want(tb, "first card", tb.mages[bob].hand.At(0), tb.row(spellTable, "pact_of_the_claw"))
	tb.wantFired("feral_magic")
}

func TestChainQuest(t *testing.T) {
	for players, summons := range map[string]string{"2": "2", "3": "3"} {
		tb := newTable(t, "core", "chain_quests=true", "players="+players, "mages=random", "schools=random")
		tb.command("summon cadaver")
		tb.do(ann, "repeat "+summons+" (summon totem)")
		want(tb, "solved early", tb.settleRewards(), false)
		tb.do(bob, "summon cadaver")
		tb.settleRewards()
		tb.settle()
		tb.wantPoints(2, 2, 0)
		want(tb, "pool", tb.pools[ann], 25)
		tb.wantFired("chain_quest")
	}
}

func TestGiftsOfDeath(t *testing.T) {
	tb := newTable(t, "core", "mages=cosma")
	tb.do(bob, "summon cadaver")
	tb.play(ann, 0, "gifts_of_death", light, "go for Seat 3")
	tb.wantPoints(1)
	want(tb, "Cosma's cubes", tb.models[cat].damage.of[ann], 2)
}

// Every side is resolved in a busy Lodge, and must finish with nothing lost.
func TestEverySpellSideResolves(t *testing.T) {
	tb := newTable(t, "core")
	tb.showEvents("first_toll", "tithe")
	tb.do(ann, "summon nigredo; summon totem; vastum; draw 3; gain 3; look 1 at quests; aim mage; damage 2; jinx slowness; attach umbra")
	tb.do(bob, "summon cadaver; instability 2")
	start, sides, approximated := tb.position, 0, 0
	for _, row := range tb.scenario.Rows(spellTable) {
		for side := range uint8(2) {
			if tb.position = start; tb.face(slot{card: tb.row(spellTable, row.ID), side: side}).kind == noSide {
				continue
			}
			sides++
			tb.play(ann, 0, row.ID, side)
			if tb.mages[ann].slots[0].state == armed {
				tb.spring(ann, 0, &happening{kind: onDamaged, subject: modelID(ann), other: modelID(bob), room: centre, amount: 2})
				tb.settle()
			}
			want(tb, row.ID+" cut the game off", tb.cut, false)
			want(tb, row.ID+": cubes", cubesOwnedBy(tb.state, ann)+cubesOwnedBy(tb.state, tb.rose), 55)
		}
	}
	for _, rule := range sheet.Rules {
		approximated += kit.OneIf(strings.HasPrefix(rule.ID, "spell_") && rule.Source == spec.Sourced)
	}
	if approximated*10 > sides {
		t.Errorf("%d of %d sides are approximated", approximated, sides)
	}
}

// The totals of each school's faces by type are those of the Codex Arcanum.
func TestSchoolsMatchTheCodex(t *testing.T) {
	tb := newTable(t, "core")
	for school, faces := range map[string][4]int{
		"agony": {16, 2, 6, 0}, "alchemy": {14, 6, 2, 2}, "nightmare": {4, 12, 3, 2}, "shamanic": {0, 22, 0, 2}, "technomancy": {3, 17, 4, 0},
		"oracle": {2, 16, 3, 0}, "heka": {5, 9, 3, 4}, "chaos": {6, 18, 0, 0}, "druidic": {4, 14, 2, 2},
	} {
		var got [5]int
		for _, card := range tb.rules.spells {
			if card.school == int8(tb.row(schoolTable, school)) {
				got[card.sides[0].kind]++
				got[card.sides[1].kind]++
			}
		}
		want(tb, school, [4]int(got[:4]), faces)
		want(tb, school+": cards", tb.rules.schools[tb.row(schoolTable, school)].library.Len(), 36)
	}
}

func TestEvocationCannotActivateFromWithinItsOwnActivation(t *testing.T) {
	tb := newTable(t, "damned-souls")
	sanctuary := tb.room("sanctuary_of_anubis")
	tb.rebuilt = sanctuary.only()
	tb.do(ann, "target room sanctuary_of_anubis; summon janara")
	tb.put(modelID(bob), sanctuary)
	tb.do(ann, "aim evocation; activate", "go for Seat 2", "leaves Janara in", "takes the option")
	want(tb, "damage from one attack", tb.damageOn(bob), 2)
}
