package play

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// tableOf is newTable for a scenario file that extends the core game.
func tableOf(t *testing.T, text string) *table {
	t.Helper()
	path := filepath.Join(t.TempDir(), "mine.yaml")
	if err := os.WriteFile(path, []byte("extends: black-rose/core\n"+text), 0o600); err != nil {
		t.Fatal(err)
	}
	scenario, err := spec.Catalogue{content.Sheet}.Open(path, spec.DiskFiles())
	if err == nil {
		scenario, err = scenario.With(spec.Setting{ID: "mages", Value: "saba,kormac,bella"})
	}
	if err != nil {
		t.Fatal(err)
	}
	return tableFor(t, scenario)
}

func withRule(t *testing.T, effect string) *table {
	t.Helper()
	return tableOf(t, "add:\n  house_rules:\n    - id: mine\n      effect: "+effect+"\n")
}

func (tb *table) expectDamage(on ...int) {
	tb.Helper()
	for a, n := range on {
		if got := tb.DamageOn(ModelID(a)); got != n {
			tb.Errorf("seat %d has %d damage, want %d", a+1, got, n)
		}
	}
}

func TestMoreDamageInABlueRoom(t *testing.T) {
	tb := newTable(t, "core")
	tb.put(ModelID(bob), tb.room("oracle_room"))
	for _, seat := range []string{"Seat 2", "Seat 3"} {
		tb.do(ann, "aim model within 2; damage 2; if target is blue (damage 2)", seat)
	}
	tb.expectDamage(0, 4, 2)
}

func TestComparingTwoMages(t *testing.T) {
	tb := newTable(t, "core")
	tb.wound(ModelID(ann), 0, 1)
	tb.wound(ModelID(bob), 2)
	for _, seat := range []string{"Seat 2", "Seat 3"} {
		tb.do(ann, "aim mage; if their damage > my damage (damage 4) else (damage 2)", seat)
	}
	tb.expectDamage(1, 6, 2)
}

func TestDamageByADie(t *testing.T) {
	tb, seen := newTable(t, "core"), map[int]bool{}
	for range 60 {
		tb.do(ann, "aim mage; roll d6; damage rolled", "Seat 2")
		seen[tb.damageOn(bob)] = true
		tb.returnCubes(&tb.Models[bob].Damage)
	}
	simtest.Equal(t, "faces, and any beyond them", [2]any{len(seen), seen[0] || seen[7]}, [2]any{6, false})
}

func TestStealingACard(t *testing.T) {
	tb := newTable(t, "core")
	tb.draw(bob, 1)
	card := tb.Mages[bob].Hand.Top()
	tb.do(ann, "aim mage; steal_card", "Seat 2")
	simtest.Equal(t, "hands", [2]int{tb.Mages[ann].Hand.Index(card), tb.Mages[bob].Hand.Len()}, [2]int{0, 0})
}

func TestDamageAtTheNextCleanUp(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(ann, "aim room; at next clean_up (each anyone near 0 (damage 3 by_rose))", "Throne")
	tb.put(ModelID(ann), tb.Throne)
	tb.put(ModelID(bob), tb.Throne)
	tb.expectDamage(0, 0, 0)
	for range 2 {
		tb.refresh()
		tb.at(content.OnCleanUp)
		tb.expectDamage(3, 3, 0)
	}
}

func TestSwappingPlaces(t *testing.T) {
	tb := newTable(t, "core")
	tb.put(ModelID(bob), tb.Throne)
	tb.do(ann, "aim mage; swap places", "Seat 2")
	simtest.Equal(t, "places", [2]board.Place{tb.PlaceOf(ann), tb.PlaceOf(bob)}, [2]board.Place{tb.Throne, centre})
}

func TestSufferingAsMuchAsIsDealt(t *testing.T) {
	tb := newTable(t, "core")
	tb.do(ann, "aim mage; up to 3 (suffer chosen; damage chosen)", "Seat 2", "picks 2")
	tb.expectDamage(2, 2)
}

func TestMoreDamageInTheThirdMoon(t *testing.T) {
	tb := newTable(t, "core")
	for moon, seat := range []string{"Seat 2", "Seat 3"} {
		tb.Moon = uint8(moon + 1)
		tb.do(ann, "aim mage; if moon = 3 (damage 5) else (damage 3)", seat)
	}
	tb.expectDamage(0, 3, 5)
}

func TestTheFirstFoeEachRound(t *testing.T) {
	tb := newTable(t, "core", "evocation.totem.ability=once per round (when foe enters within 1 (damage 1))")
	tb.do(ann, "summon totem")
	tb.do(bob, "walk 1", "Throne")
	tb.do(cat, "walk 1", "Throne")
	tb.expectDamage(0, 1, 0)
	tb.at(cards.RoundStart)
	tb.do(cat, "target centre; jump")
	tb.expectDamage(0, 1, 1)
}

func TestASealedRoom(t *testing.T) {
	tb := newTable(t, "core")
	beyond := (tb.InRow(centre, 2) & tb.Within(tb.Throne, 1) &^ tb.Within(centre, 1)).First()
	tb.do(ann, "aim room; seal", "Throne")
	tb.do(bob, "target room throne_room; jump; summon cadaver")
	simtest.Equal(t, "models there", tb.Occupants[tb.Throne], 0)
	simtest.Equal(t, "in reach", tb.Reach(centre, 2), board.AllRooms&^tb.Throne.Room()&^beyond.Room())
	tb.endRound()
	tb.do(bob, "walk 1", "Throne")
	simtest.Equal(t, "the room in the next round", tb.PlaceOf(bob), tb.Throne)
}

func TestHealingOneselfAfterABlow(t *testing.T) {
	tb := newTable(t, "core", "spell.frenzy.light=aim mage; damage 3; heal 2")
	tb.wound(ModelID(ann), 0, 3)
	tb.do(ann, "aim mage; damage 3; target self; heal 2", "Seat 2")
	tb.expectDamage(1, 3)
	simtest.Equal(t, "the reading without the target step", tb.Reading("spell.frenzy.light"),
		"Choose another mage. Deal 3 damage to that mage. Heal 2 damage on that mage.")
}

func TestARuleThatHurtsInBlueRooms(t *testing.T) {
	tb := withRule(t, "at clean_up (each mage blue (damage 1))")
	tb.put(ModelID(bob), tb.room("oracle_room"))
	tb.at(content.OnCleanUp)
	tb.expectDamage(0, 1, 0)
	tb.expectSpecials("mine")
}

func TestASpecialRuleThatFeedsHonorableMention(t *testing.T) {
	for count, step := range map[string]string{"avatar_cubes": "cube_on_avatar", "tally bricks": "add 1 to tally bricks"} {
		tb := tableOf(t, "set: {rules: masons, mention.first: 3, mention.count: "+count+"}\n"+
			"add:\n  special_rules:\n    - {id: masons, effect: when player rebuilds ("+step+")}\n")
		tb.fill(tb.room("arena"), 2, 4)
		tb.rebuildRooms()
		tb.settle()
		simtest.Equal(t, count, tb.awardMention(), [content.MaxMages]int{0, 3})
		tb.expectSpecials("masons")
	}
}

func TestHouseRulesScore(t *testing.T) {
	tb := withRule(t, "at round_end (if round >= 2 (each seat (gain 1))); when anyone gains (gain 1); "+
		"at game_end (each seat where crown (gain 30))")
	tb.put(ModelID(cat), board.Cell(cat))
	tb.at(cards.RoundEnd)
	tb.expectPoints(2, 2, 2, 0)
	tb.Points[bob] = 30
	tb.endRound()
	tb.settle()
	simtest.Equal(t, "the winner", tb.winners.First(), ann)
}

func TestBoostsThatVary(t *testing.T) {
	tb := withRule(t, "boost strength 1 per 2 damage for mages; reduce speed 1 for mage blue")
	tb.wound(ModelID(ann), 0, 5)
	tb.put(ModelID(bob), tb.room("oracle_room"))
	simtest.Equal(t, "Strengths", [2]int{tb.Strength(ModelID(ann)), tb.Strength(ModelID(bob))}, [2]int{4, 2})
	simtest.Equal(t, "Speeds", [2]int{tb.speed(ModelID(ann)), tb.speed(ModelID(bob))}, [2]int{2, 1})
	tb.expectSpecials("mine")

	tb = newTable(t, "core")
	tb.do(ann, "summon cadaver; target summoned; empower strength 2; until my next activates (boost armour 3)")
	simtest.Equal(t, "the Cadaver's Strength", tb.Strength(tb.evocation(ann)), 4)
	tb.refresh()
	tb.noteArmed(ann) // which takes note of what the added text waits for
	tb.announce(content.OnActivates, bob, 0, 0)
	simtest.Equal(t, "Strength and armour after Clean-up",
		[2]int{tb.Strength(tb.evocation(ann)), tb.Trait(ModelID(ann), content.TraitArmour)}, [2]int{2, 3})
	tb.announce(content.OnActivates, ann, 0, 0)
	simtest.Equal(t, "armour at her activation", tb.Trait(ModelID(ann), content.TraitArmour), 0)
}

func TestALimitCountsOnlyWhatIsDone(t *testing.T) {
	tb := newTable(t, "core")
	heal := tb.MustAddEffect("once per game (heal 1)")
	for _, wounds := range []int{0, 3, 0} {
		tb.wound(ModelID(ann), 0, wounds)
		tb.Resolve(heal, ann, ModelID(ann), FromRoom)
		tb.settle()
	}
	tb.expectDamage(2)
}

func TestALayoutOfOnesOwn(t *testing.T) {
	tb := tableOf(t, "set: {layout: ring}\nadd:\n  layouts:\n    - id: ring\n      map: "+
		"a * * * * * * b / . * . . . . arena / . * . . . . * / c centre * * * * * d / . * * *\n")
	simtest.Equal(t, "the Throne's distance", tb.Distance(centre, tb.Throne), 1)
	simtest.Equal(t, "steps round the gap to the Arena", tb.Distance(centre, tb.room("arena")), 6)
	simtest.Equal(t, "steps from the fourth Cell", tb.Distance(board.Cell(tb.Rose), centre), 6)
	names := map[string]bool{}
	for room := range board.AllRooms.All {
		names[tb.placeName(room)] = true
	}
	simtest.Equal(t, "different rooms", len(names), board.Rooms)
}

func TestANewServantIsNoStandIn(t *testing.T) {
	tb := tableOf(t, "set: {avatar.possessed.servant: hound}\nadd:\n  evocations:\n"+
		"    - {id: hound, class: servant, speed: 2, strength: 1, health: 3}\n")
	simtest.Equal(t, "the Servant", tb.modelName(Servant), "Hound")
	simtest.Equal(t, "Servants in the notice", strings.Contains(strings.Join(tb.stats.schema.StandIns, " "), "Servant"), false)
}
