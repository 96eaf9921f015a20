package battlelore

import "testing"

// fallenMinion has the Daqan kill ordered, blighted Reanimates whose side has Graveyards on a3 and b3.
func fallenMinion(t *testing.T, kind string, lore int, arrange func(*table)) (*table, unitID) {
	t.Helper()
	b, minion, guards := duel(t, kind, "citadel_guards")
	b.sides[0].graveyards, b.sides[0].lore = hexes("a3 b3"), lore
	b.terrain[clearGround] = b.all.without(b.sides[0].graveyards)
	b.units[minion].health, b.units[minion].markers = 1, blighted
	b.order(minion, 0)
	b.units[minion].attacks = 0
	arrange(b)
	b.fight(guards, minion, "SPP")
	return b, minion
}

func TestGraveyard(t *testing.T) {
	b, minion := fallenMinion(t, "reanimates", 1, func(*table) {})
	b.check("the return is optional, on either tile", b.offers(movePass) && b.legal.n == 3)
	b.do(moveGraveyard, uint8(minion), uint8(at("b3")))
	b.expect(minion, "b3", 3)
	b.equal("lore", b.sides[0].lore, 0)
	b.check("it is unmarked and unordered", b.units[minion].markers == 0 && !b.ordered.Has(minion))
	b.check("the tile is gone", b.sides[0].graveyards == hexes("a3") && b.terrain[clearGround].has(at("b3")))
	b.check("the attacker may advance", b.offers(moveAdvance))
	b.fired(ruleGraveyard)
}

func TestGraveyardNeedsAMinionLoreAndAnEmptyOwnTile(t *testing.T) {
	b, _ := fallenMinion(t, "wraiths", 1, func(*table) {})
	b.check("not for other units", !b.offers(moveGraveyard))
	b, _ = fallenMinion(t, "reanimates", 0, func(*table) {})
	b.check("not without lore", !b.offers(moveGraveyard))
	b, _ = fallenMinion(t, "reanimates", 1, func(b *table) {
		b.put(0, "wraiths", "a3")
		b.put(1, "rune_golems", "b3")
		b.sides[1].graveyards = hexes("k9")
	})
	b.check("not on an occupied tile, or the enemy's", !b.offers(moveGraveyard))
}

func TestGraveyardSavesTheLastUnit(t *testing.T) {
	b, minion := fallenMinion(t, "reanimates", 1, func(b *table) { b.lift(0) })
	b.do(moveGraveyard, uint8(minion))
	b.check("the game goes on", b.ending == undecided)
	b, _ = fallenMinion(t, "reanimates", 1, func(b *table) { b.lift(0) })
	b.do(movePass)
	b.check("or else it is lost", b.ending == byAnnihilation && b.winner == 1)
	b.fired(ruleAnnihilation)
}

func TestTilesAreDeployedOnClearHexes(t *testing.T) {
	b := newTable(t)
	own := &b.sides[0]
	own.scenario.half, own.muster = b.row(tableMaps, "ridge"), muster{graveyards: 1, tent: true}
	for card := range 2 {
		b.check("clear hexes only", b.deploymentHexes(0, card) == b.layoutOf(0).deployment.without(hexes("g3")))
	}
}

func TestPlaguelands(t *testing.T) {
	b, by, target := duel(t, "death_knights", "chaos_lord")
	b.sides[0].plaguelands = hexes("c5 d5")
	b.fight(by, target, "SLL")
	b.commits(plague)
	b.commits(plague)
	b.expect(target, "d5", 3)
	b.equal("lore", b.sides[0].lore, 0)
	b.load(1, "SSCL")
	b.do(moveCounter)
	b.expect(by, "c5", 2)
	b.check("the enemy gets no commit", b.done())
	b.fired(rulePlaguelandsDamage, rulePlaguelandsWeak)
}

func TestPlaguelandsGoOnClearHexesWhileTilesLast(t *testing.T) {
	b, _, _ := duel(t, "reanimates", "citadel_guards")
	b.lay(forest, "e5")
	card := b.give(0, "spread_plague", 8)
	b.give(0, "spread_plague", 8)
	b.run(loreWindow(0, inOrderStep, 0))
	b.check("not on a forest", !b.offers(movePlayLore, card, uint8(at("e5"))))
	b.do(movePlayLore, card, uint8(at("d5")))
	b.sides[0].playedLore = false
	b.run(loreWindow(0, inOrderStep, 0))
	b.check("the box has one tile", b.done() && b.sides[0].plaguelands == hexes("d5"))
}

func TestFactionBanner(t *testing.T) {
	for _, c := range []struct {
		holder seat
		shared bool
		vp     int
	}{{0, false, 1}, {0, true, 2}, {1, false, 0}, {1, true, 1}} {
		b := newTable(t)
		b.sides[0].banners = hexes("f6 a1")
		if c.shared {
			b.banners = hexes("f6")
		}
		b.put(c.holder, "reanimates", "f6")
		b.scoreVP(0)
		b.scoreVP(1)
		b.equal("the holder's VP", b.sides[c.holder].vp, c.vp)
		b.equal("the other's VP", b.sides[c.holder.other()].vp, 0)
		b.check("it fires for its owner", b.rec.Fired(ruleFactionBanner) == (c.holder == 0))
	}
}

func TestBlight(t *testing.T) {
	for kind, health := range map[string]int{"riverwatch_riders": 3, "chaos_lord": 6} {
		b, by, target := duel(t, "skeleton_archers", kind)
		b.fight(by, target, "HH")
		b.commits(blight)
		b.check("a second blight does nothing", !b.offers(moveCommit))
		b.load(1, "SCPP")
		b.do(moveCounter)
		b.expect(by, "c5", 2)
		b.check("it moves 1", b.canGo(target, "e5") && !b.canGo(target, "f5"))
		b.goes(target, "e5")
		b.check("the marker goes with it", b.units[target].markers == blighted)
		b.wound(target, health)
		b.check("and goes when it dies", b.units[target].markers == 0)
		b.fired(ruleBlight)
	}
}

func TestBlightMarkersRunOutOnlyBySwitch(t *testing.T) {
	for setting, want := range map[string]bool{"false": true, "true": false} {
		b, _, target := duel(t, "skeleton_archers", "citadel_guards", "blight.limited="+setting)
		for _, where := range []string{"a9", "b9", "c9"} {
			b.units[b.put(1, "citadel_guards", where)].markers = blighted
		}
		b.check("a fourth blight", b.mayAfflict(&b.units[target], blighted) == want)
	}
}

func TestBlightIsCuredForTwoLoreWhenOrdered(t *testing.T) {
	b := newTable(t)
	ordered, idle := b.put(0, "riverwatch_riders", "a1"), b.put(0, "riverwatch_riders", "b1")
	b.units[ordered].markers, b.units[idle].markers, b.sides[0].lore = blighted, blighted, 1
	b.order(ordered, 0)
	b.run(step{kind: cureUnit})
	b.check("1 lore is too little", b.done())
	b.sides[0].lore = 5
	b.run(step{kind: cureUnit})
	b.check("only an ordered unit", !b.offers(moveCure, uint8(idle)))
	b.do(moveCure, uint8(ordered))
	b.equal("lore", b.sides[0].lore, 3)
	b.equal("move", b.allowance(ordered), 4)
	b.fired(ruleBlightCured)
}

func TestEtherealMovesAndDice(t *testing.T) {
	b := newTable(t, "unit.viper_legion.type=caster")
	wraiths, guards, casters := b.put(0, "wraiths", "a1"), b.put(1, "citadel_guards", "b1"), b.put(1, "viper_legion", "d1")
	b.put(0, "reanimates", "a2")
	b.check("through friend and foe, not onto them", b.canGo(wraiths, "c1") && b.canGo(wraiths, "a3") && !b.canGo(wraiths, "b1") && !b.canGo(wraiths, "a2"))
	b.goes(wraiths, "c1")
	b.fired(ruleEthereal)
	b.equal("a non-caster's dice", b.diceOf(guards, wraiths), 2)
	b.equal("a caster's dice", b.diceOf(casters, wraiths), 2)
}

func TestEtherealRetreats(t *testing.T) {
	for _, c := range []struct {
		enemies, friends, ends string
		health                 int
	}{{"e5", "", "f5", 3}, {"", "e5", "f5", 3}, {"f5", "", "e5", 2}, {"e5 f5", "", "d5", 1}, {"f5", "e5", "d5", 3}} {
		b, by, wraiths := duel(t, "death_knights", "wraiths")
		for side, list := range []string{c.enemies, c.friends} {
			for left := hexes(list); left.any(); {
				b.put(seat(side), "reanimates", left.take().String())
			}
		}
		b.fight(by, wraiths, "MM")
		b.expect(wraiths, c.ends, c.health)
	}
}

func TestExecutioner(t *testing.T) {
	for supported, health := range map[bool]int{false: 1, true: 2} {
		b, by, target := duel(t, "death_knights", "citadel_guards")
		if supported {
			b.put(1, "citadel_guards", "e5")
		}
		b.fight(by, target, "CMH")
		b.commits(executioner)
		b.expect(target, "d5", health)
		b.check("the target stays, and may counter", b.offers(moveCounter))
		b.fired(ruleExecutioner)
	}
}

func TestFlying(t *testing.T) {
	b, roc, wyrm := duel(t, "roc_warrior", "barrow_wyrm")
	b.equal("a flyer against a flyer", b.diceOf(roc, wyrm), 3)
	b.fired(ruleFlying)
	b.equal("melee against a flyer", b.diceOf(b.put(0, "citadel_guards", "e5"), wyrm), 2)
	b.fired(ruleHardToReach)
	b.equal("a shot at a flyer", b.diceOf(b.put(0, "yeoman_archers", "d6"), wyrm), 2)
}

func TestPossess(t *testing.T) {
	b, by, target := duel(t, "wraiths", "citadel_guards")
	b.fight(by, target, "HMP")
	b.commits(possess)
	b.expect(by, "d5", 3)
	b.expect(target, "b5", 3)
	b.fired(rulePossess)

	b, by, target = duel(t, "wraiths", "citadel_guards")
	b.fight(by, target, "HHS")
	b.commits(possess)
	b.commits(possess)
	b.expect(by, "c5", 3)
	b.expect(target, "d5", 2)
	b.check("the target cannot counter", b.done())

	b, by, target = duel(t, "wraiths", "chaos_lord")
	b.lay(building, "c5")
	b.fight(by, target, "HPP")
	b.check("a massive unit cannot be swapped into a building", b.offers(moveCounter))
}

func TestRegenerate(t *testing.T) {
	b, by, target := duel(t, "reanimates", "citadel_guards")
	b.units[by].health = 1
	b.fight(by, target, "LLL")
	b.commits(regenerate)
	b.commits(regenerate)
	b.expect(by, "c5", 3)
	b.equal("lore from the die that was left", b.sides[0].lore, 1)
	b.fired(ruleRegenerate)
}

func TestDeadeyeMarksmen(t *testing.T) {
	for faces, hits := range map[string]int{"PHMS": 2, "HSCL": 1, "SCLL": 0} {
		b := newTable(t)
		b.put(0, "skeleton_archers", "c5")
		b.put(0, "reanimates", "h5")
		b.lay(forest, "d5 e5")
		hidden, near, far := b.put(1, "citadel_guards", "f5"), b.put(1, "citadel_guards", "b5"), b.put(1, "citadel_guards", "g5")
		b.give(0, "deadeye_marksmen", 5)
		b.load(0, faces)
		b.run(loreWindow(0, inAttackStep, 0))
		b.do(movePlayLore)
		if hits > 0 {
			b.do(moveVolley, uint8(hidden))
		}
		b.check("nothing is left to aim", b.done())
		b.expect(hidden, "f5", 3-min(hits, 1))
		b.expect(near, "b5", 3-hits/2)
		b.expect(far, "g5", 3)
		b.fired(ruleDeadeye, ruleLoreCard)
	}
}

func TestRaiseDead(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards", "unit.skeleton_archers.abilities=massive")
	minion, massiveMinion := b.put(0, "reanimates", "a3"), b.put(0, "skeleton_archers", "b3")
	b.lay(building, "d5")
	b.units[minion].health, b.units[minion].markers, b.units[target].health = 1, poisoned, 1
	b.order(minion, 0)
	card := b.give(0, "raise_dead", 3)
	b.fight(by, target, "SSP")
	b.check("only a minion that may stand there", !b.offers(movePlayLore, card, uint8(by)) && !b.offers(movePlayLore, card, uint8(massiveMinion)))
	b.do(movePlayLore, card, uint8(minion))
	b.expect(minion, "d5", 3)
	b.check("it is unmarked and unordered, and has left its hex", b.units[minion].markers == 0 && !b.ordered.Has(minion) && !b.occupied().has(at("a3")))
	b.check("nobody advances, and it does not attack", b.done())
	b.fired(ruleRaiseDead)
}

func TestSpiritPossession(t *testing.T) {
	b, _, golems := duel(t, "reanimates", "rune_golems")
	b.lay(water, "e5")
	card := b.give(0, "spirit_possession", 4)
	b.load(0, "SMCMS")
	b.run(loreWindow(0, inOrderStep, 0))
	b.do(movePlayLore, card, uint8(golems))
	b.expect(golems, "d5", 1)
	b.check("moving is optional, and never into water or a unit", b.offers(movePass) && b.legal.n == 5)
	b.do(movePush, uint8(golems), uint8(at("d6")))
	b.do(movePush, uint8(golems), uint8(at("c6")))
	b.expect(golems, "c6", 1)
	b.check("it is no retreat", b.done() && !b.rec.Fired(ruleRetreat))
	b.fired(ruleSpiritPossession)
}
