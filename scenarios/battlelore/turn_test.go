package battlelore

import "testing"

// commanded plays a card for seat 1, which has units on the left, in the centre and on the line between.
func commanded(t *testing.T, card string, kind moveKind, arrange func(*table)) *table {
	t.Helper()
	b := newTable(t)
	b.put(0, "reanimates", "a2")
	b.put(0, "skeleton_archers", "d2")
	b.put(0, "death_knights", "f2")
	b.put(1, "citadel_guards", "f3")
	b.sides[0].commands.add(b.row(tableCommands, card))
	b.sides[0].commands.add(b.row(tableCommands, "surround"))
	if arrange != nil {
		arrange(b)
	}
	b.run(step{kind: playCommand})
	b.do(kind, b.row(tableCommands, card))
	return b
}

func TestCommandCards(t *testing.T) {
	for card, want := range map[string]unitSet{"patrol_left": 0b011, "attack_centre": 0b110, "attack_right": 0, "echelon_left": 0b111,
		"onslaught": 0b001, "darken_the_skies": 0b010, "cavalry_charge": 0b100, "clash_of_steel": 0b100, "battle_march": 0b101} {
		b := commanded(t, card, moveCommand, func(b *table) { b.units[1].health = 1 })
		b.equal(card, int(b.ordered), int(want))
	}
	b := commanded(t, "onslaught", moveCommand, nil)
	b.equal("Onslaught's move", b.allowance(0), 3)
	b = commanded(t, "cavalry_charge", moveCommand, nil)
	b.equal("Cavalry Charge's dice", b.diceOf(2, maxUnits), 4)
	b = commanded(t, "clash_of_steel", moveCommand, nil)
	b.equal("Clash of Steel's move", b.allowance(2), 0)
	b = commanded(t, "darken_the_skies", moveCommand, nil)
	b.do(moveStay)
	b.equal("Darken the Skies' attacks", int(b.units[1].attacks), 2)
	b = commanded(t, "battlelore", moveCommand, nil)
	b.equal("BattleLore's lore", b.sides[0].lore, 2)
	b = commanded(t, "counterattack", moveCommand, func(b *table) { b.sides[1].lastCommand = b.row(tableCommands, "patrol_left") })
	b.equal("Counterattack", int(b.ordered), 0b011)
}

func TestAnyCardOrdersOneUnit(t *testing.T) {
	b := commanded(t, "attack_right", moveOrderOne, nil)
	b.do(moveOrder, 2)
	b.check("one order", b.offers(moveMove, 2) && b.ordered == 0b100)
	b.fired(ruleOrderOne)
}

func TestEmptyDecksAreReshuffled(t *testing.T) {
	b := newTable(t)
	b.commandPile, b.commandDiscards = b.commandDiscards, b.commandPile
	b.drawCommand(0)
	b.equal("command cards left", b.commandPile.Len(), 34)
	b.fired(ruleReshuffle)
	b.sides[0].loreDiscards.Push(3)
	b.drawLore(0, 2)
	b.equal("lore cards drawn", b.sides[0].loreHand.size, 1)
	b.fired(ruleLoreReshuffle)
}

func TestLoreStep(t *testing.T) {
	for choice, want := range map[income][3]int{twoTokens: {2, 0, 0}, tokenAndCard: {1, 1, 0}, twoCards: {0, 1, 1}} {
		b := newTable(t)
		own := &b.sides[0]
		own.lorePile = b.loreDecks[b.standardDeck(0)].cards
		b.run(step{kind: takeLore})
		if b.do(moveTakeLore, uint8(choice)); !b.done() {
			b.do(moveDiscardLore)
		}
		b.check("tokens, hand and discards", [3]int{own.lore, own.loreHand.size, own.loreDiscards.Len()} == want)
	}
	b := newTable(t)
	b.sides[0].lorePile = b.loreDecks[b.standardDeck(0)].cards
	b.drawLore(0, 4)
	b.run(step{kind: takeLore})
	b.do(moveTakeLore, uint8(tokenAndCard))
	b.do(moveDiscardLore)
	b.equal("the hand after its limit", b.sides[0].loreHand.size, 4)
}

func TestOneLoreCardATurn(t *testing.T) {
	b, by, target := duel(t, "death_knights", "chaos_lord")
	b.give(0, "second_chance", 0)
	b.give(0, "might", 9)
	b.give(1, "ward", 3)
	b.fight(by, target, "SSSSPP")
	b.do(movePlayLore)
	b.check("the roller has played its card, and the target may play one", b.Turn().Seat == 1)
	b.do(movePlayLore)
	b.expect(target, "d5", 4)
	b.equal("lore left", b.sides[0].lore+b.sides[1].lore, 5)
}

func TestLoreInCombat(t *testing.T) {
	play := func(holder seat, card, faces string) (*table, unitID, unitID) {
		b, by, target := duel(t, "death_knights", "reanimates")
		b.give(holder, card, 9)
		b.load(1, "MSP")
		b.fight(by, target, faces)
		b.do(movePlayLore)
		return b, by, target
	}
	b, _, target := play(0, "panic", "PPP")
	b.expect(target, "f5", 3)
	b, _, target = play(1, "hold_fast", "MMS")
	b.expect(target, "d5", 2)
	b, by, target := play(1, "strike_first", "SSS")
	b.expect(by, "b5", 2)
	b.expect(target, "d5", 3)
	b, _, target = play(0, "second_chance", "SPPCP")
	b.do(moveReroll, uint8(pierce))
	b.do(moveReroll, uint8(pierce))
	b.do(moveKeepDice)
	b.expect(target, "d5", 1)
}

func TestLoreInOwnSteps(t *testing.T) {
	play := func(card string, set ...string) (*table, unitID, unitID) {
		b, by, target := duel(t, "skeleton_archers", "citadel_guards", set...)
		b.units[by].health = 2
		b.order(by, 0)
		b.run(loreWindow(0, b.loreCards[b.give(0, card, 9)].when, 0))
		b.do(movePlayLore)
		return b, by, target
	}
	b, by, _ := play("haste")
	b.equal("move with Haste", b.allowance(by), 4)
	b, by, _ = play("mend")
	b.expect(by, "c5", 3)
	b, by, target := play("surge")
	b.equal("dice with Surge", b.diceOf(by, target), 3)
	b, by, target = play("true_arrows")
	b.fight(by, target, "SC")
	b.expect(target, "d5", 1)
	b, by, target = play("sacrifice")
	b.expect(by, "c5", 1)
	b.expect(target, "d5", 1)
	b, _, _ = play("press_on")
	b.check("Press On gives an attack", b.offers(moveAttack))
	b, _, target = play("wither")
	b.check("Wither blights", b.units[target].markers == blighted)
	b, by, target = play("drain_life")
	b.expect(by, "c5", 3)
	b.expect(target, "d5", 2)
	b, _, _ = play("haste", "lore_card.haste.effect=gain 3 lore; gain 1 lore")
	b.equal("lore", b.sides[0].lore, 11)

	b = commanded(t, "patrol_left", moveCommand, func(b *table) { b.give(0, "extra_order", 3) })
	b.do(movePlayLore)
	b.equal("orders with Extra Order", int(b.ordered), 0b111)
}

func TestBannersGoalsAndTheTent(t *testing.T) {
	b := newTable(t)
	b.banners, b.sides[1].tent = hexes("a1 b1 c1"), hexes("l9")
	b.lay(building, "l9")
	b.lay(hill, "b1")
	b.sides[0].scenario.goal = b.row(tableGoals, "staking_a_claim")
	for _, where := range []string{"a1", "b1", "l9"} {
		b.put(0, "reanimates", where)
	}
	b.scoreVP(0)
	b.equal("two banners and the Tent", b.sides[0].vp, 4)
	b.lay(forest, "l9")
	b.scoreVP(0)
	b.equal("then two banners and the goal", b.sides[0].vp, 7)
	b.fired(ruleBanner, ruleGoal, ruleCommandTent)

	b.sides[0].scenario.goal = b.row(tableGoals, "barrow_mounds")
	b.check("the hill needs Golems", !b.goalMet(0))
	b.lay(hill, "e1")
	b.put(0, "rune_golems", "e1")
	b.check("Golems on a hill", b.goalMet(0))

	b.sides[1].scenario = scenarioCard{b.row(tableMaps, "village"), b.row(tableGoals, "river_of_sleep")}
	b.layOut()
	b.check("no enemy in its buildings", b.goalMet(1))
	b.put(0, "wraiths", at("c4").turned().String())
	b.check("an enemy in one", !b.goalMet(1))
}

func TestVictoryIsCheckedAtTheStartOfARound(t *testing.T) {
	for _, c := range []struct {
		vp     [seats]int
		turn   seat
		round  int
		ending ending
	}{{[seats]int{15, 3}, 0, 9, undecided}, {[seats]int{16, 3}, 1, 9, undecided}, {[seats]int{16, 17}, 0, 9, byVP},
		{[seats]int{17, 17}, 0, 9, undecided}, {[seats]int{3, 2}, 0, 40, byCutOff}} {
		b := newTable(t)
		b.sides[0].vp, b.sides[1].vp, b.round = c.vp[0], c.vp[1], c.round
		b.beginTurn(c.turn)
		b.equal("ending", int(b.ending), int(c.ending))
		b.check("only the leader wins", (b.Outcome().Wins[1] > 0) == (c.ending == byVP) && b.Outcome().Wins[0] == 0)
		b.check("the rules fire", b.rec.Fired(ruleVictory) == (c.ending == byVP) && b.rec.Fired(ruleTiePlaysOn) == (c.vp[0] == c.vp[1]))
	}
}
