package battlelore

import "testing"

// duel sets an attacker on c5 and its target on d5, with a spare unit each far away.
func duel(t *testing.T, attacker, target string, set ...string) (b *table, by, at unitID) {
	t.Helper()
	b = newTable(t, set...)
	b.put(0, "death_knights", "a1")
	b.put(1, "citadel_guards", "l9")
	return b, b.put(0, attacker, "c5"), b.put(1, target, "d5")
}

func TestDamageLoreAndCounter(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards")
	b.fight(by, target, "SPL")
	b.expect(target, "d5", 2)
	b.equal("lore", b.sides[0].lore, 1)
	b.load(1, "SCL")
	b.do(moveCounter)
	b.expect(by, "c5", 1)
	b.equal("the defender's lore", b.sides[1].lore, 1)
	b.check("a counter is not countered", b.done())
	b.fired(ruleCounter)
}

func TestWeakUnitsLoseStrikesButLegendsDoNot(t *testing.T) {
	for kind, left := range map[string]int{"death_knights": 2, "roc_warrior": 1} {
		b, by, target := duel(t, kind, "citadel_guards")
		b.units[by].health = 1
		b.fight(by, target, "SCP")
		b.expect(target, "d5", left)
		b.check("weak fired for "+kind, b.rec.Fired(ruleWeak) == (left == 2))
	}
}

func TestRetreatAndAdvance(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards")
	b.fight(by, target, "MMP")
	b.expect(target, "f5", 3)
	b.check("a unit that retreated cannot counter", !b.offers(moveCounter) && b.offers(moveStay))
	b.do(moveAdvance)
	b.expect(by, "d5", 3)
	b.fired(ruleRetreat, ruleAdvance)
}

func TestSupport(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards")
	b.put(1, "citadel_guards", "e5")
	b.fight(by, target, "MMP")
	b.expect(target, "d5", 3)
	b.check("a supported unit may counter", b.offers(moveCounter))
	b.fired(ruleSupport)
}

func TestBlockedRetreats(t *testing.T) {
	for name, c := range map[string]struct {
		arrange func(*table)
		set     string
		ends    string
		health  int
	}{
		"an enemy":              {func(b *table) { b.put(0, "reanimates", "e5") }, "true", "d5", 1},
		"water":                 {func(b *table) { b.lay(water, "f5") }, "true", "e5", 2},
		"a forest":              {func(b *table) { b.lay(forest, "e5") }, "true", "e5", 2},
		"a forest, by switch":   {func(b *table) { b.lay(forest, "e5") }, "false", "f5", 3},
		"no help in a building": {func(b *table) { b.lay(building, "d5"); b.lay(water, "e5") }, "true", "d5", 1},
	} {
		t.Run(name, func(t *testing.T) {
			b, by, target := duel(t, "death_knights", "citadel_guards", "terrain_stops_retreats="+c.set)
			c.arrange(b)
			b.fight(by, target, "MMP")
			b.expect(target, c.ends, c.health)
			b.check("retreat_blocked fires with damage", b.rec.Fired(ruleBlocked) == (c.health < 3))
		})
	}
	b := newTable(t)
	by, target := b.put(0, "death_knights", "k5"), b.put(1, "citadel_guards", "l5")
	b.fight(by, target, "MPP")
	b.expect(target, "l5", 2)
}

func TestShotThroughACornerLetsTheAttackerPickTheRetreat(t *testing.T) {
	b := newTable(t)
	by, target := b.put(0, "yeoman_archers", "c3"), b.put(1, "citadel_guards", "c5")
	b.fight(by, target, "MS")
	b.equal("directions", len(b.Turn().Moves), 2)
	b.do(moveRetreat, rowStride)
	b.expect(target, "c6", 3)
	b.check("no counter or advance at range", b.done())
}

func TestForestCapsDiceBeforeRage(t *testing.T) {
	b, by, target := duel(t, "blood_harvesters", "citadel_guards")
	b.units[by].health = 2
	b.equal("dice in the open", b.diceOf(by, target), 4)
	b.lay(forest, "d5")
	b.equal("dice into a forest", b.diceOf(by, target), 3)
	b.equal("dice out of a forest", b.diceOf(target, by), 2)
	b.fired(ruleForest, abilityRules[rage])
}

func TestBuilding(t *testing.T) {
	b, by, target := duel(t, "death_knights", "citadel_guards")
	b.lay(building, "d5")
	b.fight(by, target, "SCP")
	b.expect(target, "d5", 2)
	b.fired(ruleBuilding)
}

func TestSuperiorTacticsAndPursue(t *testing.T) {
	b, by, target := duel(t, "citadel_guards", "reanimates")
	b.fight(by, target, "HPP")
	b.commits(superiorTactics)
	b.expect(target, "e5", 3)
	b.do(movePursue, uint8(by), uint8(at("d5")))
	b.load(0, "MSP")
	b.do(moveAttack, uint8(by), uint8(target))
	b.expect(target, "f5", 2)
	b.check("a unit pursues once a turn", b.offers(moveAdvance) && !b.offers(movePursue))
	b.fired(abilityRules[superiorTactics], abilityRules[pursue])
}

func TestBloodthirstAndLongPursuit(t *testing.T) {
	b, by, target := duel(t, "flesh_ripper_brutes", "reanimates")
	b.units[by].health = 2
	b.fight(by, target, "HMM")
	b.commits(bloodthirst)
	b.expect(by, "c5", 3)
	b.check("the vacated hex comes first", b.offers(movePursue, uint8(by), uint8(at("e5"))) && !b.offers(movePursue, uint8(by), uint8(at("b5"))))
	b.fired(abilityRules[bloodthirst])

	b, by, target = duel(t, "flesh_ripper_brutes", "reanimates", "bloodthirst=extra_die")
	b.units[target].health = 2
	b.equal("dice against a damaged unit", b.diceOf(by, target), 4)
}

func TestVigilantAndFlanking(t *testing.T) {
	b, riders, target := duel(t, "riverwatch_riders", "reanimates")
	guards := b.put(0, "citadel_guards", "d6")
	b.equal("a friend's dice", b.diceOf(guards, target), 4)
	b.equal("its own dice", b.diceOf(riders, target), 2)
	b.equal("a friend's counter", b.dice(&b.units[guards], &b.units[target], true), 3)
	b.fight(riders, target, "PP")
	b.check("no counter", b.done())
	b.fired(abilityRules[vigilant], abilityRules[flanking])
}

func TestFerocityCountersBeforeRetreating(t *testing.T) {
	b, by, target := duel(t, "death_knights", "obscenes")
	b.fight(by, target, "MPP")
	b.load(1, "SPPP")
	b.do(moveCounter)
	b.expect(by, "c5", 2)
	b.expect(target, "e5", 3)
	b.fired(abilityRules[ferocity])
}

func TestFrenzy(t *testing.T) {
	b, by, target := duel(t, "blood_harvesters", "citadel_guards")
	b.fight(by, target, "HSP")
	b.commits(frenzy)
	b.expect(target, "d5", 1)
	b.expect(by, "c5", 2)
	b.fired(abilityRules[frenzy])
}

func TestDoubleShot(t *testing.T) {
	for _, moved := range []bool{false, true} {
		b := newTable(t)
		by, target := b.put(0, "yeoman_archers", "c5"), b.put(1, "reanimates", "f5")
		b.order(by, 0)
		if moved {
			b.goes(by, "d5")
		}
		b.load(0, "PSPS")
		b.run(step{kind: beginMoves})
		b.do(moveStay)
		b.do(moveAttack)
		b.check("a second shot only if it did not move", b.offers(moveAttack) != moved)
		if !moved {
			b.do(moveAttack)
			b.expect(target, "f5", 1)
			b.fired(abilityRules[doubleShot])
		}
	}
}

func TestMobility(t *testing.T) {
	b, by, target := duel(t, "roc_warrior", "reanimates")
	b.fight(by, target, "PPP")
	b.do(movePass)
	b.do(moveMove, uint8(by), uint8(at("f5")))
	b.expect(by, "f5", 4)
	b.fired(abilityRules[mobility])
}

func TestPoison(t *testing.T) {
	b, by, target := duel(t, "viper_legion", "citadel_guards")
	b.fight(by, target, "HL")
	b.check("lore is no damage yet", !b.offers(moveCommit, uint8(venom)))
	b.commits(vipersBite)
	b.commits(venom)
	b.expect(target, "d5", 2)
	b.equal("lore from a committed die", b.sides[0].lore, 0)
	b.fired(abilityRules[vipersBite], abilityRules[venom])
}

func TestStun(t *testing.T) {
	b, by, target := duel(t, "rune_golems", "reanimates")
	b.fight(by, target, "HMPP")
	b.commits(stunningBlow)
	b.expect(target, "d5", 2)
	b.check("a stunned unit cannot counter or move", b.done() && b.allowance(target) == 0)
	b.fired(abilityRules[stunningBlow])

	b.turn, b.active = turn{}, 1
	b.order(target, 0)
	b.sides[1].lore = 2
	b.run(step{kind: cureUnit, seat: 1})
	b.check("it can be cured", b.offers(moveCure, uint8(target), uint8(stunned)))
	b.do(movePass)
	b.run(step{kind: attack, seat: 1})
	b.check("it cannot attack", b.done())
	b.endTurn()
	b.check("it wakes after a turn under orders", b.units[target].markers == 0)
	b.cure(target, stunned)
	b.fired(ruleCure)
}

func TestTerrifyAndImmovable(t *testing.T) {
	b, by, target := duel(t, "chaos_lord", "rune_golems")
	b.fight(by, target, "MMPP")
	b.check("it may ignore one retreat, or none", b.offers(moveStand, 0) && !b.offers(moveStand, 2))
	b.do(moveStand, 1)
	b.expect(target, "g5", 3)
	b.fired(abilityRules[terrify], abilityRules[immovable])
}

func TestAbilitiesOnCounters(t *testing.T) {
	for setting, want := range map[string]bool{"true": true, "false": false} {
		b, by, target := duel(t, "death_knights", "blood_harvesters", "abilities_on_counters="+setting)
		b.fight(by, target, "PPP")
		b.load(1, "HPP")
		b.do(moveCounter)
		b.check("Frenzy on a counter follows the switch", b.offers(moveCommit) == want)
	}
}
