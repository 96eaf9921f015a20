package teammanager

import "testing"

// upgradeCases gives seat 1 the upgrade that each case is named after.
func upgradeCases(t *testing.T, positions map[string]func(*table)) {
	for id, position := range positions {
		t.Run(id, func(t *testing.T) {
			b := newTable(t)
			b.own(0, id)
			position(b)
		})
	}
}

// act commits a Lineman to Highlight 1 and uses an action.
func (b *table) act(phrase string, rolls ...face) playerID {
	b.t.Helper()
	p := b.commit(0, "human_lineman", left)
	b.willRoll(rolls...)
	b.do("uses " + phrase)
	return p
}

func TestActions(t *testing.T) {
	upgradeCases(t, map[string]func(*table){
		"cheat_coach": func(b *table) {
			b.own(0, "pass_coach")
			b.expect(b.players[b.act("Cheat Coach")].hiddenTokens == 1 && b.turnIsOver(), "one action ends the turn")
			b.commit(0, "human_lineman", left)
			b.expect(b.offers("Pass Coach") && !b.offers("Cheat Coach"), "each works once a week")
			b.refill(0)
			b.commit(0, "human_lineman", left)
			b.expect(b.offers("Cheat Coach"), "Maintenance refreshes it")
			b.expectRules(ruleUpgradeAction)
		},
		"wood_elves_two_passes": func(b *table) {
			b.withBall(b.put(1, "troll", right))
			p := b.act("")
			b.do("passes with", "passes with")
			b.expect(b.carries(p), "he stole the ball")
		},
		"humans_any_skill": func(b *table) {
			b.put(1, "troll", right)
			b.act("Humans: Any skill to tackle")
			b.expect(b.offers("tackles Troll"), "he may tackle")
		},
		"coordinator": func(b *table) { b.expect(b.carries(b.act("")), "he has the ball") },
		"wizard": func(b *table) {
			b.put(1, "orc_blitzer", farRight)
			target := b.put(1, "troll", right)
			p := b.act("Wizard on Troll", miss)
			b.expect(b.downed.Has(p) && b.stands(target), "a miss downs his own")
			b.managers[0].used = 0
			b.act("Wizard on Troll", hit)
			b.expect(b.downed.Has(target), "a hit downs the target")
			b.managers[0].used = 0
			b.stand(target)
			b.commit(0, "human_lineman", left)
			b.expect(!b.offers("Blitzer"), "he needs a player there")
			b.act("Wizard on Troll", fall)
			b.expect(b.managers[0].held == 0, "a fall discards the card")
		},
		"apothecary": func(b *table) {
			p := b.putDown(0, "ogre", farLeft)
			b.act("", fall)
			b.expect(b.injured(p), "a fall injures him")
		},
		"dwarfs_stand_up": func(b *table) {
			p := b.putDown(0, "ogre", farLeft)
			b.act("", hit)
			b.expect(b.stands(p), "he stands")
		},
		"dwarfs_downed_tackle": func(b *table) {
			b.putDown(0, "ogre", farLeft)
			b.put(1, "orc_blitzer", farRight)
			b.act("")
			b.do("tackles")
			b.expect(b.tackle.edge == higher, "he tackles at 4")
		},
		"orcs_substitute": func(b *table) {
			b.managers[0].deckTop.Push(b.card("borak"))
			p := b.act("")
			b.expect(b.injured(p) && b.players[p+1].place == left && b.players[p+1].hiddenTokens == 0, "Borak came on without skills")
		},
		"chaos_new_highlight": func(b *table) {
			b.highlights.Clear()
			b.highlights.Push(b.venueNamed("Core Highlight 16"))
			b.put(1, "troll", right)
			b.act("")
			b.do("turns")
			b.scoreboard()
			b.expectFans(2, 1+2)
		},
		"chaos_snatch_the_ball": func(b *table) {
			p := b.put(0, "ogre", farLeft)
			b.withBall(b.put(1, "troll", farRight))
			b.act("Chaos: Snatch the ball on Ogre", hit)
			b.expect(b.carries(p), "he has the ball")
		},
		"chaos_plant_a_token": func(b *table) {
			p := b.put(1, "troll", right)
			b.act("Chaos: Plant a token on Troll")
			b.expect(b.players[p].hiddenTokens == 1, "he has a token")
		},
		"skaven_peek": func(b *table) {
			b.withTokens(b.put(1, "troll", farRight), "Whistle")
			b.act("")
			b.expect(b.offers("swaps") && b.tokens.Top().seenBy == 1, "he saw it")
		},
		"skaven_move_a_player": func(b *table) {
			p := b.withBall(b.put(0, "ogre", farLeft))
			b.act("Skaven: Move a player to send Ogre #1 to Highlight 1")
			from := b.matchup(1)
			b.expect(b.players[p].place == left && from.players == 0 && from.carrier == nobody && from.forces[0] == 0 && b.zones[0]&bothZonesOf(1) == 0, "Highlight 2 is empty")
		},
	})
}

// attack has seat 1 tackle a Troll with a 3/2, and defend has a 3/2 tackle seat 1's carrier, a 2/1.
func (b *table) attack(rolls ...face) (tackler, target playerID) {
	target = b.withBall(b.put(1, "troll", right))
	tackler = b.commit(0, "dwarf_blocker", left)
	b.willRoll(rolls...)
	b.do("tackles")
	return tackler, target
}

func (b *table) defend(rolls ...face) playerID {
	target := b.withBall(b.put(0, "wood_elf_thrower", left))
	b.commit(1, "dwarf_blocker", right)
	b.willRoll(rolls...)
	b.do("tackles")
	return target
}

func TestResponses(t *testing.T) {
	upgradeCases(t, map[string]func(*table){
		"orcs_overpower": func(b *table) {
			b.score(0, 5, fromHeadStart)
			b.attack(miss, miss)
			b.do("uses")
			b.expect(b.tackle.edge == higher, "he is the stronger")
			b.expectFans(4)
			b.expectRules(ruleUpgradeResponse)
		},
		"skaven_gang_up": func(b *table) {
			b.put(0, "human_thrower", left)
			b.put(0, "human_thrower", left)
			b.attack()
			b.do("uses")
			b.expect(b.tackle.edge == higher, "he tackles at 5")
		},
		"skaven_stab": func(b *table) {
			_, target := b.attack(hit)
			b.do("uses")
			b.expect(b.injured(target) && b.turnIsOver(), "there is no tackle")
		},
		"chaos_weaken": func(b *table) {
			b.defend()
			b.do("uses")
			b.expect(b.tackle.edge == equal, "the tackler has 2")
		},
		"wood_elves_slippery_carrier": func(b *table) {
			b.stackTokens("Star Power 2")
			p := b.defend()
			b.do("uses")
			b.expect(b.tackle.edge == lower && b.players[p].hiddenTokens == 0 && b.supply.Len() == 3, "the token counted once")
		},
		"wood_elves_one_die": func(b *table) {
			p := b.defend(miss, hit)
			b.do("uses")
			b.expect(b.stands(p) && b.turnIsOver(), "one die was rolled")
		},
		"wood_elves_forced_reroll": func(b *table) {
			p := b.defend(miss, hit, miss)
			b.do("uses Wood Elves: Forced reroll on a die that shows target down")
			b.expect(b.stands(p) && b.turnIsOver(), "the hit is gone")
		},
		"undead_reroll": func(b *table) {
			_, target := b.attack(fall, hit, hit)
			b.do("uses")
			b.expect(b.downed.Has(target), "both dice hit")
		},
		"orcs_take_the_ball": func(b *table) {
			p, _ := b.attack(hit, hit)
			b.do("uses")
			b.expect(b.carries(p), "he has the ball")
		},
		"orcs_finish_off": func(b *table) {
			_, target := b.attack(hit, hit, hit)
			b.do("uses")
			b.expect(b.injured(target), "the Troll is injured")
		},
	})
}

func TestATackleSetOffByAStabIsRolledOnce(t *testing.T) {
	b := newTable(t, "enchanted_balls=true")
	b.useBall("Tackle")
	b.own(0, "skaven_stab")
	b.put(1, "orc_blitzer", right)
	b.withBall(b.put(1, "human_thrower", right))
	p := b.commit(0, "dwarf_blocker", left)
	b.willRoll(hit, miss, hit)
	b.do("tackles Human Thrower", "uses", "gives the ball", "tackles")
	b.expect(b.stands(p) && b.turnIsOver(), "the miss stands")
}

func TestPerks(t *testing.T) {
	upgradeCases(t, map[string]func(*table){
		"humans_freebooting_stars": func(b *table) {
			b.managers[0].newStars().Push(uint8(b.card("griff")))
			b.scoreboard()
			b.expect(b.offers("boxes"), "Griff replaces a player")
		},
		"humans_scouting": func(b *table) {
			b.matchups[0].venue = b.venueNamed("Core Highlight 25")
			b.put(0, "ogre", left)
			b.scoreboard()
			b.expect(b.offer.Len() == 2, "one icon draws two")
		},
		"dwarfs_guard_sprint": func(b *table) {
			b.put(0, "human_lineman", left)
			b.commit(1, "black_orc", right)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.expect(b.turn.Seat == 0 && b.offers("sprints"), "he may sprint")
		},
		"dwarfs_stubborn": func(b *table) {
			b.putDown(0, "ogre", left)
			b.put(1, "orc_thrower", right)
			b.scoreboard()
			b.expectFans(5, 1)
		},
		"chaos_reserves": func(b *table) {
			b.withTokens(b.put(0, "human_lineman", left), "Whistle")
			b.managers[0].deckTop.Push(b.card("zug"))
			b.put(1, "troll", right)
			b.scoreboard()
			b.expectFans(5, 1)
		},
	})
}
