package play

import (
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

// fallenMinion has the Daqan kill ordered, blighted Reanimates whose side has Graveyards on a3 and b3.
func fallenMinion(t *testing.T, kind string, lore int, arrange func(*scene)) (*scene, UnitID) {
	t.Helper()
	b, minion, guards := duel(t, kind, "citadel_guards")
	b.Sides[0].Graveyards, b.Sides[0].Lore = hexes("a3 b3"), lore
	b.Terrain[board.Clear] = board.All.Without(b.Sides[0].Graveyards)
	b.Units[minion].Health, b.Units[minion].Markers = 1, content.Blighted
	b.order(minion, content.OrderOne)
	b.Units[minion].Attacks = 0
	arrange(b)
	b.fight(guards, minion, "SPP")
	return b, minion
}

func TestGraveyard(t *testing.T) {
	b, minion := fallenMinion(t, "reanimates", 1, func(*scene) {})
	b.Expect("the return is optional, on either tile", b.Legal(sim.Move(Pass)) && len(b.Offered()) == 3)
	b.Do("Graveyard at b3")
	b.stands(minion, "b3", 3)
	simtest.Equal(t, "lore", b.Sides[0].Lore, 0)
	b.Expect("it is unmarked and unordered", b.Units[minion].Markers == 0 && !b.Ordered.Has(minion))
	b.Expect("the tile is gone", b.Sides[0].Graveyards == hexes("a3") && b.Terrain[board.Clear].Has(at("b3")))
	b.Expect("the attacker may advance", b.Offers("advances"))
	b.ExpectRules(content.RuleGraveyard)
}

func TestGraveyardNeedsAMinionLoreAndAnEmptyOwnTile(t *testing.T) {
	b, _ := fallenMinion(t, "wraiths", 1, func(*scene) {})
	b.Expect("not for other units", !b.Offers("brings"))
	b, _ = fallenMinion(t, "reanimates", 0, func(*scene) {})
	b.Expect("not without lore", !b.Offers("brings"))
	b, _ = fallenMinion(t, "reanimates", 1, func(b *scene) {
		b.put(0, "wraiths", "a3")
		b.put(1, "rune_golems", "b3")
		b.Sides[1].Graveyards = hexes("k9")
	})
	b.Expect("not on an occupied tile, or the enemy's", !b.Offers("brings"))
}

func TestGraveyardSavesTheLastUnit(t *testing.T) {
	b, _ := fallenMinion(t, "reanimates", 1, func(b *scene) { b.lift(0) })
	b.Do("brings")
	b.Expect("the game goes on", b.ending == undecided)
	b, _ = fallenMinion(t, "reanimates", 1, func(b *scene) { b.lift(0) })
	b.makes(Pass, 0, 0)
	b.Expect("or else it is lost", b.ending == byAnnihilation && b.winner == 1)
	b.ExpectRules(content.RuleAnnihilation)
}

func TestTilesAreDeployedOnClearHexes(t *testing.T) {
	b := newScene(t)
	own := &b.Sides[0]
	own.Scenario.Map, own.Muster = b.halfMap("ridge"), content.Muster{Graveyards: 1, Plaguelands: 1, Tent: true}
	for card := range 3 {
		b.Expect("clear hexes only", b.deploymentHexes(0, card) == b.LayoutOf(0).Deployment.Without(hexes("g3")))
	}
}

func TestPlaguelands(t *testing.T) {
	b, by, target := duel(t, "death_knights", "chaos_lord")
	b.Sides[0].Plaguelands = hexes("c5 d5")
	b.fight(by, target, "SLL")
	b.commits(content.Plague)
	b.commits(content.Plague)
	b.stands(target, "d5", 3)
	simtest.Equal(t, "lore", b.Sides[0].Lore, 0)
	b.load(1, "SSCL")
	b.Do("counters with")
	b.stands(by, "c5", 2)
	b.Expect("the enemy gets no commit", b.done())
	b.ExpectRules(content.RulePlaguelandsDamage, content.RulePlaguelandsWeak)
}

func TestPlaguelandsGoOnClearHexesWhileTilesLast(t *testing.T) {
	b, _, _ := duel(t, "reanimates", "citadel_guards")
	b.lay(board.Forest, "e5")
	b.give(0, "spread_plague", 8)
	b.give(0, "spread_plague", 8)
	b.run(window(0, content.InOrderStep))
	b.Expect("not on a forest", !b.Offers("on e5"))
	b.Do("on d5")
	b.Sides[0].playedLore = false
	b.run(window(0, content.InOrderStep))
	b.Expect("the box has one tile", b.done() && b.Sides[0].Plaguelands == hexes("d5"))
}

func TestFactionBanner(t *testing.T) {
	for _, c := range []struct {
		holder board.Seat
		shared bool
		vp     int
	}{{0, false, 1}, {0, true, 2}, {1, false, 0}, {1, true, 1}} {
		b := newScene(t)
		b.Sides[0].Banners = hexes("f6 a1")
		if c.shared {
			b.Banners = hexes("f6")
		}
		b.put(c.holder, "reanimates", "f6")
		b.scoreVP(0)
		b.scoreVP(1)
		simtest.Equal(t, "the holder's VP", b.Sides[c.holder].VP, c.vp)
		simtest.Equal(t, "the other's VP", b.Sides[c.holder.Other()].VP, 0)
		b.Expect("it fires for its owner", b.Record.Fired(content.RuleFactionBanner) == (c.holder == 0))
	}
}

func TestBlight(t *testing.T) {
	for kind, health := range map[string]int{"riverwatch_riders": 3, "chaos_lord": 6} {
		b, by, target := duel(t, "skeleton_archers", kind)
		b.fight(by, target, "HH")
		b.commits(content.Blight)
		b.Expect("a second blight does nothing", !b.Offers("commits"))
		b.load(1, "SCPP")
		b.Do("counters with")
		b.stands(by, "c5", 2)
		b.Expect("it moves 1", b.canGo(target, "e5") && !b.canGo(target, "f5"))
		b.goes(target, "e5")
		b.Expect("the marker goes with it", b.Units[target].Markers == content.Blighted)
		b.wound(target, health, SeatThing(0))
		b.Expect("and goes when it dies", b.Units[target].Markers == 0)
		b.ExpectRules(content.RuleBlight)
	}
}

func TestBlightMarkersRunOutOnlyBySwitch(t *testing.T) {
	for setting, want := range map[string]bool{"false": true, "true": false} {
		b, _, target := duel(t, "skeleton_archers", "citadel_guards", "blight.limited="+setting)
		for _, where := range []string{"a9", "b9", "c9"} {
			b.Units[b.put(1, "citadel_guards", where)].Markers = content.Blighted
		}
		b.Expect("a fourth blight", b.canAfflict(&b.Units[target], content.Blighted) == want)
	}
}

func TestBlightIsCuredForTwoLoreWhenOrdered(t *testing.T) {
	b := newScene(t)
	ordered, idle := b.put(0, "riverwatch_riders", "a1"), b.put(0, "riverwatch_riders", "b1")
	b.Units[ordered].Markers, b.Units[idle].Markers, b.Sides[0].Lore = content.Blighted, content.Blighted, 1
	b.order(ordered, content.OrderOne)
	b.run(CureUnits.by(0))
	b.Expect("1 lore is too little", b.done())
	b.Sides[0].Lore = 5
	b.run(CureUnits.by(0))
	b.Expect("only an ordered unit", !b.Offers("(b1)"))
	b.Do("cures")
	simtest.Equal(t, "lore", b.Sides[0].Lore, 3)
	simtest.Equal(t, "move", b.Allowance(ordered), 4)
	b.ExpectRules(content.RuleBlightCured)
}

func TestEtherealMovesAndDice(t *testing.T) {
	b := newScene(t, "unit.viper_legion.type=caster")
	wraiths, guards, casters := b.put(0, "wraiths", "a1"), b.put(1, "citadel_guards", "b1"), b.put(1, "viper_legion", "d1")
	b.put(0, "reanimates", "a2")
	b.Expect("through friend and foe, not onto them", b.canGo(wraiths, "c1") && b.canGo(wraiths, "a3") &&
		!b.canGo(wraiths, "b1") && !b.canGo(wraiths, "a2"))
	b.goes(wraiths, "c1")
	b.ExpectRules(content.RuleEthereal)
	simtest.Equal(t, "a non-caster's dice", b.diceOf(guards, wraiths), 2)
	simtest.Equal(t, "a caster's dice", b.diceOf(casters, wraiths), 2)
}

func TestEtherealRetreats(t *testing.T) {
	for _, c := range []struct {
		enemies, friends, ends string
		health                 int
	}{{"e5", "", "f5", 3}, {"", "e5", "f5", 3}, {"f5", "", "e5", 2}, {"e5 f5", "", "d5", 1}, {"f5", "e5", "d5", 3}} {
		b, by, wraiths := duel(t, "death_knights", "wraiths")
		for side, list := range []string{c.enemies, c.friends} {
			for where := range strings.FieldsSeq(list) {
				b.put(board.Seat(side), "reanimates", where)
			}
		}
		b.fight(by, wraiths, "MM")
		b.stands(wraiths, c.ends, c.health)
	}
}

func TestExecutioner(t *testing.T) {
	for supported, health := range map[bool]int{false: 1, true: 2} {
		b, by, target := duel(t, "death_knights", "citadel_guards")
		if supported {
			b.put(1, "citadel_guards", "e5")
		}
		b.fight(by, target, "CMH")
		b.commits(content.Executioner)
		b.stands(target, "d5", health)
		b.Expect("the target stays, and may counter", b.Offers("counters with"))
		b.ExpectRules(content.RuleExecutioner)
	}
}

func TestFlying(t *testing.T) {
	b, roc, wyrm := duel(t, "roc_warrior", "barrow_wyrm")
	simtest.Equal(t, "a flyer against a flyer", b.diceOf(roc, wyrm), 3)
	b.ExpectRules(content.RuleFlying)
	simtest.Equal(t, "melee against a flyer", b.diceOf(b.put(0, "citadel_guards", "e5"), wyrm), 2)
	b.ExpectRules(content.RuleAgainstFlyer)
	simtest.Equal(t, "a shot at a flyer", b.diceOf(b.put(0, "yeoman_archers", "d6"), wyrm), 2)
}

func TestPossess(t *testing.T) {
	b, by, target := duel(t, "wraiths", "citadel_guards")
	b.fight(by, target, "HMP")
	b.commits(content.Possess)
	b.stands(by, "d5", 3)
	b.stands(target, "b5", 3)
	b.ExpectRules(content.RulePossess)

	b, by, target = duel(t, "wraiths", "citadel_guards")
	b.fight(by, target, "HHS")
	b.commits(content.Possess)
	b.commits(content.Possess)
	b.stands(by, "c5", 3)
	b.stands(target, "d5", 2)
	b.Expect("the target cannot counter", b.done())

	b, by, target = duel(t, "wraiths", "chaos_lord")
	b.lay(board.Building, "c5")
	b.fight(by, target, "HPP")
	b.Expect("a massive unit cannot be swapped into a building", b.Offers("counters with"))
}

func TestRegenerate(t *testing.T) {
	b, by, target := duel(t, "reanimates", "citadel_guards")
	b.Units[by].Health = 1
	b.fight(by, target, "LLL")
	b.commits(content.Regenerate)
	b.commits(content.Regenerate)
	b.stands(by, "c5", 3)
	simtest.Equal(t, "lore from the die that was left", b.Sides[0].Lore, 1)
	b.ExpectRules(content.RuleRegenerate)
}

func TestDeadeyeMarksmen(t *testing.T) {
	for faces, hits := range map[string]int{"PHMS": 2, "HSCL": 1, "SCLL": 0} {
		b := newScene(t)
		b.put(0, "skeleton_archers", "c5")
		b.put(0, "reanimates", "h5")
		b.lay(board.Forest, "d5 e5")
		hidden, near, far := b.put(1, "citadel_guards", "f5"), b.put(1, "citadel_guards", "b5"), b.put(1, "citadel_guards", "g5")
		b.give(0, "deadeye_marksmen", 5)
		b.load(0, faces)
		b.run(window(0, content.InAttackStep))
		b.playsLore()
		if hits > 0 {
			b.Do("aims a hit at Citadel Guards (f5)")
		}
		b.Expect("nothing is left to aim", b.done())
		b.stands(hidden, "f5", 3-min(hits, 1))
		b.stands(near, "b5", 3-hits/2)
		b.stands(far, "g5", 3)
		b.ExpectRules(content.RuleDeadeye, content.RuleLoreCard)
	}
}

func TestRaiseDead(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards", "unit.skeleton_archers.abilities=massive")
	minion := b.put(0, "reanimates", "a3")
	b.put(0, "skeleton_archers", "b3")
	b.lay(board.Building, "d5")
	b.Units[minion].Health, b.Units[minion].Markers, b.Units[target].Health = 1, content.Poisoned, 1
	b.order(minion, content.OrderOne)
	b.give(0, "raise_dead", 3)
	b.fight(by, target, "SSP")
	b.Expect("only a minion that may stand there", !b.Offers("Knights") && !b.Offers("Archers"))
	b.Do("on Reanimates")
	b.stands(minion, "d5", 3)
	b.Expect("it is unmarked and unordered, and has left its hex", b.Units[minion].Markers == 0 &&
		!b.Ordered.Has(minion) && !b.Occupied().Has(at("a3")))
	b.Expect("nobody advances, and it does not attack", b.done())
	b.ExpectRules(content.RuleRaiseDead)
}

func TestSpiritPossession(t *testing.T) {
	b, _, golems := duel(t, "reanimates", "rune_golems")
	b.lay(board.Water, "e5")
	b.give(0, "spirit_possession", 4)
	b.load(0, "SMCMS")
	b.run(window(0, content.InOrderStep))
	b.Do("on Rune Golems")
	b.stands(golems, "d5", 1)
	b.Expect("moving is optional, and never into water or a unit", b.Legal(sim.Move(Pass)) && len(b.Offered()) == 5)
	b.Do("to d6")
	b.Do("to c6")
	b.stands(golems, "c6", 1)
	b.Expect("it is no retreat", b.done() && !b.Record.Fired(content.RuleRetreat))
	b.ExpectRules(content.RuleSpiritPossession)
}
