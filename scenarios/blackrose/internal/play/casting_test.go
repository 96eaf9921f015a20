package play

import (
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func TestUnstableAndEnhancedSpells(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(ann, 0, "viatorium_spagyricum", dark, "Seat 2")
	simtest.Equal(t, "damage without water", tb.damageOn(bob), 2)
	simtest.Equal(t, "instability", tb.Rooms[centre].Instability.Of[ann], 1)
	tb.play(ann, 1, "thriving_growth", dark)
	tb.play(ann, 2, "viatorium_spagyricum", dark, "Seat 3")
	simtest.Equal(t, "damage with water", tb.damageOn(cat), 4)
	tb.ExpectRules(content.RuleUnstable, content.RuleEnhance)
}

func TestTrapsAndProtections(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(bob, 0, "persecution", light)
	tb.play(bob, 1, "shifting_nightmare", light)
	tb.play(bob, 2, "earth_totem", light)
	tb.play(ann, 0, "shared_torture", light, "Seat 2", "springs nothing", "springs Persecution")
	simtest.Equal(t, "damage after ignoring 3", tb.damageOn(bob), 1)
	simtest.Equal(t, "reflected damage and Pain", tb.damageOn(ann), 6)
	tb.play(ann, 1, "submission", light, "Seat 2", "springs Earth Totem")
	simtest.Equal(t, "damage while immune", tb.damageOn(bob), 1)
	tb.pushFor(stepClearSlots, bob)
	tb.settle("takes Shifting Nightmare")
	simtest.Equal(t, "hand and Memories", [2]int{tb.Mages[bob].Hand.Len(), tb.Mages[bob].Memories.Len()}, [2]int{1, 3})
	tb.ExpectRules(content.RuleTrap)
}

func TestTrapSpringsFromTheCell(t *testing.T) {
	tb := newTable(t, "core")
	tb.play(bob, 0, "shifting_nightmare", light)
	tb.put(ModelID(bob), board.Cell(bob))
	tb.do(ann, "walk 1", "Throne", "springs Shifting Nightmare")
	simtest.Equal(t, "damage", tb.damageOn(ann), 3)
}

func TestGiftsOfDeath(t *testing.T) {
	tb := newTable(t, "core", "mages=cosma")
	tb.do(bob, "summon cadaver")
	tb.play(ann, 0, "gifts_of_death", light, "go for Seat 3")
	tb.expectPoints(1)
	simtest.Equal(t, "Cosma's cubes", tb.Models[cat].Damage.Of[ann], 2)
}

// Every side is resolved in a busy Lodge, and must finish with nothing lost.
func TestEverySpellSideResolves(t *testing.T) {
	tb := newTable(t, "core")
	tb.showEvents("first_toll", "tithe")
	tb.do(ann, "summon nigredo; summon totem; vastum; draw 3; gain 3; look 1 at quests; aim mage; damage 2; "+
		"jinx slowness; attach umbra")
	tb.do(bob, "summon cadaver; instability 2")
	start, sides, approximated := tb.Position, 0, 0
	for _, row := range tb.Scenario.Rows(content.SpellTable) {
		if row.ID == "personal_stand_in" {
			continue
		}
		for side := range uint8(2) {
			if tb.Position = start; tb.Spells[tb.row(content.SpellTable, row.ID)].Sides[side].Type == content.NoSide {
				continue
			}
			sides++
			tb.play(ann, 0, row.ID, side)
			if tb.Mages[ann].Slots[0].State == Armed {
				tb.spring(ann, 0, &Happening{Kind: content.OnDamaged, Subject: ModelID(ann), Other: ModelID(bob),
					Room: centre, Amount: 2})
				tb.settle()
			}
			simtest.Equal(t, row.ID+" cut the game off", tb.cut, false)
			simtest.Equal(t, row.ID+": cubes", tb.cubesOf(ann)+tb.cubesOf(tb.Rose), 55)
		}
	}
	for _, rule := range content.Sheet.Rules {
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
		"agony": {16, 2, 6, 0}, "alchemy": {14, 6, 2, 2}, "nightmare": {4, 12, 3, 2},
		"shamanic": {0, 22, 0, 2}, "technomancy": {3, 17, 4, 0}, "oracle": {2, 16, 3, 0},
		"heka": {5, 9, 3, 4}, "chaos": {6, 18, 0, 0}, "druidic": {4, 14, 2, 2},
	} {
		var got [5]int
		for _, card := range tb.Spells {
			if card.School == int8(tb.row(content.SchoolTable, school)) {
				got[card.Sides[0].Type]++
				got[card.Sides[1].Type]++
			}
		}
		simtest.Equal(t, school, [4]int(got[:4]), faces)
		simtest.Equal(t, school+": cards", tb.Schools[tb.row(content.SchoolTable, school)].Library.Len(), 36)
	}
}

func TestLoopingCardsAreCutOff(t *testing.T) {
	for _, effect := range []string{"use again", "repeat 30 (repeat 30 (repeat 30 (repeat 30 (target here))))"} {
		tb := newTable(t, "core", "room.black_rose_room.ruined="+effect)
		tb.Resolve(tb.MustAddEffect("use"), ann, ModelID(ann), FromAction)
		simtest.Equal(t, "over", tb.Turn().Over(), true)
		simtest.Equal(t, "cut off", tb.Outcome().CutOff, true)
	}
}
