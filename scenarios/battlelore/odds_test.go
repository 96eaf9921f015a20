package battlelore

import (
	"math/big"
	"slices"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/odds"
)

func TestDamageOdds(t *testing.T) {
	for _, c := range []struct {
		attacker, situation string
		ways                []int64
	}{
		{"riverwatch_riders", "", []int64{16, 16, 4}},
		{"reanimates", "", []int64{64, 96, 48, 8}},
		{"obscenes", "", []int64{256, 512, 384, 128, 16}},
		{"obscenes", "odds.target_is=in_forest", []int64{16, 16, 4}},
		{"reanimates", "odds.attacker_is=weak", []int64{125, 75, 15, 1}},
		{"reanimates", "odds.target_is=in_building", []int64{160, 48, 8}},
		{"yeoman_archers", "", []int64{25, 10, 1}},
		{"yeoman_archers", "odds.target_is=poisoned", []int64{16, 16, 4}},
		{"skeleton_archers", "odds.attacker_is=on_plaguelands", []int64{16, 16, 4}},
		{"reanimates", "odds.attacker_is=on_plaguelands", []int64{27, 81, 81, 27}},
		{"reanimates", "odds.retreat=blocked", []int64{27, 81, 81, 27}},
		{"death_knights", "", []int64{46, 99, 63, 8}},
		{"death_knights", "odds.retreat=supported", []int64{64, 96, 48, 8}},
	} {
		set := []string{"odds.attacker=" + c.attacker, "odds.target=citadel_guards"}
		if c.situation != "" {
			set = append(set, c.situation)
		}
		figures := newTable(t, set...).Odds()
		got := figures[slices.IndexFunc(figures, func(f odds.Figure) bool { return f.ID == "damage."+c.attacker+".citadel_guards" })].Distribution
		var all int64
		for _, n := range c.ways {
			all += n
		}
		for damage, n := range c.ways {
			if len(got) != len(c.ways) || got[damage].Cmp(big.NewRat(n, all)) != 0 {
				t.Errorf("%v: got %v, want %v of %d", set, got, c.ways, all)
				break
			}
		}
	}
}

func TestRollOfThreeDice(t *testing.T) {
	set := newTable(t).Dice()
	die := set.Dice[0]
	got := odds.RollOf(die, die, die).Chance(func(shown odds.Symbols) bool { return shown[slices.Index(set.Symbols, "heroics")] > 0 })
	if got.Cmp(big.NewRat(91, 216)) != 0 {
		t.Errorf("a heroic on 3 dice has chance %v", got)
	}
}

// Every roll of three dice is played out, so this checks the order of damage, retreat and counter.
func TestCountersAfterEveryRoll(t *testing.T) {
	for supported, want := range map[bool]int{false: 117, true: 208} {
		b, by, target := duel(t, "reanimates", "reanimates")
		if supported {
			b.put(1, "reanimates", "e5")
		}
		start, counters := b.position, 0
		for n := range 216 {
			b.position = start
			b.fight(by, target, string([]byte{"SCPMLH"[n%6], "SCPMLH"[n/6%6], "SCPMLH"[n/36]}))
			counters += kit.OneIf(b.offers(moveCounter))
		}
		b.equal("rolls after which the target counters", counters, want)
	}
}

func TestAttackFacts(t *testing.T) {
	b, by, target := duel(t, "reanimates", "reanimates")
	b.banners = hexes("d5")
	b.order(by, 0)
	b.run(step{kind: attack})
	view, given := sim.NewView(b.state), sim.NewFacts(b.schema.Facts, true)
	view.Survey(given)
	view.Weigh(move{kind: moveAttack, a: uint8(by), b: uint8(target)}.encode(), given)
	// Exactly: a mean of 1, 8/216 to kill, 99/216 to kill or drive off, and 117/216 counters of mean 1.
	for fact, exact := range map[sim.Fact]int32{factDamage: 100, factKill: 4, factDislodge: 46, factCounterDamage: 54} {
		if got := given.Values()[fact]; got < exact-2 || got > exact+2 {
			t.Errorf("%s = %d, want about %d", facts[fact].ID, got, exact)
		}
	}
}

func TestPlaguelandsAreValuedOnlyWhereTheyChangeARoll(t *testing.T) {
	b, _, _ := duel(t, "reanimates", "rune_golems")
	b.banners = hexes("e5")
	b.put(1, "yeoman_archers", "b5")
	card := b.give(0, "spread_plague", 4)
	b.run(loreWindow(0, inOrderStep, 0))
	view, given := sim.NewView(b.state), sim.NewFacts(b.schema.Facts, true)
	view.Survey(given)
	for where, want := range map[string][3]int32{"c5": {1, 50, 0}, "d5": {2, 0, -66}, "b5": {}, "a1": {}, "e5": {}} {
		view.Weigh(move{kind: movePlayLore, a: card, b: uint8(at(where))}.encode(), given)
		if v := given.Values(); [3]int32{v[factPlague], v[factDamage], v[factCounterDamage]} != want {
			t.Errorf("on %s: plague %d, damage %d, counter damage %d; want %v", where, v[factPlague], v[factDamage], v[factCounterDamage], want)
		}
	}
}

func TestTentIsToldHowFarItLiesFromTheBanners(t *testing.T) {
	b := newTable(t)
	b.banners, b.sides[0].muster = hexes("c4"), muster{tent: true}
	b.run(step{kind: deployCard})
	view, given := sim.NewView(b.state), sim.NewFacts(b.schema.Facts, true)
	view.Survey(given)
	for where, want := range map[string]int{"b2": 2, "k2": 9} {
		view.Weigh(move{kind: moveDeploy, b: uint8(at(where))}.encode(), given)
		b.equal("steps from "+where, int(given.Values()[factTentSeclusion]), want)
	}
}
