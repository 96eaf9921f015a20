package teammanager

import "testing"

func TestSkills(t *testing.T) {
	cases(t, map[string]func(*table){
		"cheating is compulsory and unseen": func(b *table) {
			p := b.commit(1, "orc_blitzer", left)
			b.expect(b.turnIsOver() && b.players[p].hiddenTokens == 1 && b.tokens.Top().seenBy == 0, "he has a token that nobody saw")
			b.expectRules(ruleCheat)
		},
		"an empty pool gives no token": func(b *table) {
			b.supply.Clear()
			b.expect(b.players[b.commit(1, "orc_blitzer", left)].hiddenTokens == 0, "he has none")
		},
		"two passes steal the ball": func(b *table) {
			b.withBall(b.put(1, "orc_lineman", right))
			p := b.commit(0, "wood_elf_thrower", left)
			b.do("passes with")
			b.expect(b.atMidfield(), "the first frees it")
			b.do("passes with")
			b.expect(b.carries(p), "the second takes it")
			b.expectRules(rulePass)
		},
		"a sprint draws, then discards": func(b *table) {
			m := &b.managers[0]
			b.hold(0, "griff")
			b.commit(0, "human_catcher", left)
			b.do("sprints", "discards Griff")
			b.expect(m.hand.len() == 1 && m.deck.Len() == 11 && m.discards.Top() == b.card("griff"), "the drawn card replaced Griff")
			b.expectRules(ruleSprint)
		},
		"the stronger tackler picks, and a hit downs": func(b *table) {
			target := b.withTokens(b.withBall(b.put(1, "orc_lineman", right)), "Fans 1")
			b.commit(0, "dwarf_blocker", left)
			b.willRoll(fall, hit)
			b.do("tackles")
			b.expect(b.turn.Seat == 0, "the tackler picks")
			b.do("picks target down")
			pl := b.players[target]
			b.expect(b.downed.Has(target) && pl.power == 0 && pl.abilities == 0 && pl.hiddenTokens == 1 && b.atMidfield(), "he keeps only his token")
			b.expectRules(ruleTackle, ruleDowned)
		},
		"the stronger target picks, and a fall costs the other skills": func(b *table) {
			b.put(0, "ogre", left)
			p := b.commit(1, "orc_blitzer", right)
			b.willRoll(hit, fall)
			b.do("tackles")
			b.expect(b.turn.Seat == 0, "the target picks")
			b.do("picks tackler down")
			b.expect(b.downed.Has(p) && b.players[p].hiddenTokens == 0 && b.turnIsOver(), "he never cheats")
		},
		"equals roll one die, whatever the ball and tokens": func(b *table) {
			target := b.withTokens(b.withBall(b.put(1, "orc_blitzer", right)), "Star Power 3")
			b.commit(0, "dwarf_blocker", left)
			b.willRoll(hit, miss)
			b.do("tackles")
			b.expect(b.downed.Has(target) && b.turnIsOver(), "the first die stands")
		},
		"a second hit injures, and frees the zone": func(b *table) {
			target := b.withTokens(b.putDown(1, "orc_blitzer", right), "Fans 2")
			b.commit(0, "dwarf_blocker", left)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.expect(b.injured(target) && b.tokens.Top().holder == nobody && b.openPlaces(2)&(1<<right) != 0, "he and his token are gone")
			b.expectRules(ruleInjured)
		},
		"a manager keeps to one zone, and shares none": func(b *table) {
			b.put(0, "ogre", left)
			b.expect(b.openPlaces(0)&bothZonesOf(0) == 1<<left && b.openPlaces(1)&bothZonesOf(0) == 1<<right, "each has one zone")
			b.put(1, "troll", right)
			b.expect(b.openPlaces(2)&bothZonesOf(0) == 0 && b.openPlaces(2)&(1<<atTournament) != 0, "a third has just the Tournament")
		},
		"passing is final, and keeps what is not discarded": func(b *table) {
			m := &b.managers[1]
			b.hold(1, "troll", "orc_lineman")
			b.commit(0, "human_lineman", left)
			b.do("passes for the week", "discards Orc Lineman", "declines", "commits Skeleton")
			b.expect(b.week == 2 && m.hand.len() == 6 && m.deck.Len() == 10-5 && b.first == 1, "he draws five next week, and goes first")
			b.expectRules(rulePassWithCards)
		},
		"an empty deck is rebuilt": func(b *table) {
			m := &b.managers[0]
			m.discards, m.deck = m.deck, cardPile{}
			b.refill(0)
			b.expect(m.hand.len() == 6 && m.deck.Len() == 6 && m.discards.Len() == 0, "the discards were drawn from")
			b.expectRules(ruleDeckRebuilt)
		},
	})
}

func TestAbilities(t *testing.T) {
	cases(t, map[string]func(*table){
		"guard is merely downed, and the hit still counts": func(b *table) {
			target, guard := b.putDown(1, "troll", right), b.put(1, "orc_lineman", right)
			p := b.commit(0, "human_blitzer", left)
			b.willRoll(hit, hit)
			b.do("tackles Troll", "guards with", "passes with")
			b.expect(b.onPitch.Has(target) && b.downed.Has(guard) && b.carries(p), "the Lineman fell and the Blitzer passed")
			b.expectRules(ruleGuard)
		},
		"juggernaut": func(b *table) {
			target := b.put(1, "orc_blitzer", right)
			b.put(1, "orc_lineman", right)
			b.commit(0, "zug", left)
			b.willRoll(hit, hit)
			b.do("tackles Orc Blitzer")
			b.expect(b.downed.Has(target), "nobody could guard")
			b.expectRules(ruleJuggernaut)
		},
		"dodge rerolls all dice once": func(b *table) {
			target := b.put(1, "ghoul", right)
			b.commit(0, "dwarf_blocker", left)
			b.willRoll(hit, hit, miss, miss)
			b.do("tackles", "dodges")
			b.expect(b.stands(target) && b.turnIsOver(), "the second roll stands")
			b.expectRules(ruleDodge)
		},
		"dauntless": func(b *table) {
			target := b.put(1, "troll", right)
			b.commit(0, "troll_slayer", left)
			b.willRoll(hit, fall)
			b.do("tackles")
			b.expect(b.downed.Has(target), "one die was rolled")
			b.expectRules(ruleDauntless)
		},
		"frenzy": func(b *table) {
			b.put(0, "human_blitzer", left)
			p := b.commit(1, "black_orc", right)
			b.willRoll(miss, hit)
			b.do("tackles")
			b.expect(b.turn.Seat == 1 && b.offers("picks") && b.players[p].power == 3, "he is stronger only for the tackle")
			b.expectRules(ruleFrenzy)
		},
		"piling on": func(b *table) {
			b.put(0, "human_blitzer", left)
			other := b.put(0, "human_catcher", left)
			b.commit(1, "troll", right)
			b.willRoll(hit, hit, hit, miss)
			b.do("tackles Human Blitzer")
			b.expect(!b.offers("Human Blitzer"), "the second target is another")
			b.do("tackles Human Catcher", "picks target down")
			b.expect(b.downed.Has(other) && b.turnIsOver(), "one hit does not pile on")
			b.expectRules(rulePilingOn)
		},
		"dirty player, and an upgrade for injuries": func(b *table) {
			b.putDown(0, "ogre", left)
			b.own(1, "orcs_injuries")
			b.commit(1, "chaos_warrior", right)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.expectFans(0, 3)
			b.expectRules(ruleDirtyPlayer)
		},
		"fend": func(b *table) {
			b.put(1, "treeman", right)
			mate := b.putDown(1, "wardancer", right)
			b.commit(0, "zug", left)
			b.willRoll(hit, hit)
			b.do("tackles Treeman")
			b.expect(!b.offers("Treeman"), "he cannot stand himself")
			b.do("stands")
			b.expect(b.stands(mate) && b.players[mate].abilities != 0, "the team-mate is up")
			b.expectRules(ruleFend)
		},
		"strip ball": func(b *table) {
			carrier := b.withBall(b.put(1, "troll", right))
			b.commit(0, "dwarf_blitzer", left)
			b.do("strips")
			b.expect(b.atMidfield() && b.stands(carrier) && b.turnIsOver(), "the tackle was spent on the ball")
			b.expectRules(ruleStripBall)
		},
		"sure hands, until he is injured": func(b *table) {
			carrier := b.withBall(b.put(1, "orc_thrower", right))
			b.commit(0, "mummy", left)
			b.willRoll(hit, hit, hit, hit)
			b.do("tackles")
			b.expect(b.downed.Has(carrier) && b.carries(carrier), "he keeps it")
			b.do("tackles")
			b.expect(b.atMidfield(), "an injury drops it")
			b.expectRules(ruleSureHands)
		},
		"stand firm": func(b *table) {
			b.withBall(b.put(1, "dwarf_runner", right))
			b.put(1, "dwarf_blitzer", right)
			b.commit(0, "zug", left)
			b.expect(!b.offers("Runner"), "the carrier is no target")
			b.do("tackles")
			b.expectRules(ruleStandFirm)
		},
		"nerves of steel": func(b *table) {
			p := b.commit(0, "griff", left)
			b.do("passes with")
			b.expect(b.players[p].power == 5, "he gains 1")
			b.releaseBall(b.matchupOf(p))
			b.expect(b.players[p].power == 4, "only with the ball")
			b.expectRules(ruleNerves)
		},
		"dump-off on gaining, to a downed player": func(b *table) {
			mate := b.putDown(0, "ogre", left)
			b.commit(0, "human_thrower", left)
			b.do("passes with", "gives the ball")
			b.expect(b.carries(mate), "the Ogre has it")
			b.expectRules(ruleDumpOff)
		},
		"dump-off on dropping": func(b *table) {
			mate := b.put(0, "ogre", left)
			b.withBall(b.put(0, "human_thrower", left))
			b.commit(1, "black_orc", right)
			b.willRoll(hit, hit)
			b.do("tackles Human Thrower", "gives the ball")
			b.expect(b.carries(mate), "the Ogre has it")
		},
		"a thrown carrier leaves the ball and uses no skill": func(b *table) {
			mate := b.withBall(b.put(1, "orc_blitzer", right))
			p := b.commit(1, "snotlobba", right)
			b.do("throws Orc Blitzer #1 to the Tournament")
			b.expect(b.players[mate].place == atTournament && b.players[mate].hiddenTokens == 0 && b.carries(p), "the thrower has the ball")
			b.expectRules(ruleThrow)
		},
		"the Minotaur tackles back at standing power": func(b *table) {
			b.put(1, "minotaur", right)
			p := b.commit(0, "dwarf_blocker", left)
			b.willRoll(hit, hit, miss, hit)
			b.do("tackles", "tackles Dwarf Blocker")
			b.expect(b.turn.Seat == 1, "he is the stronger")
			b.do("picks target down")
			b.expect(b.downed.Has(p), "the Blocker falls too")
		},
		"the Rat Ogre peeks after a hit": func(b *table) {
			b.put(0, "human_blitzer", left)
			b.stackTokens("Whistle")
			p := b.commit(1, "rat_ogre", right)
			b.stackTokens("Fans 2")
			b.willRoll(hit, hit)
			b.do("tackles", "peeks")
			b.expect(b.tokens.At(0).seenBy == 2, "only his manager saw it")
			b.do("swaps")
			b.expect(b.tokens.At(0).holder == nobody && b.tokens.At(1).holder == p && b.tokens.At(1).seenBy == 0, "the new token is unseen")
			b.expectRules(rulePeek)
		},
		"the Assassin preys on 3 or more": func(b *table) {
			b.put(1, "troll", right)
			b.commit(0, "assassin", left, 1)
			b.willRoll(miss, hit)
			b.do("tackles")
			b.expect(b.turn.Seat == 0 && b.offers("picks"), "he picks the die")
		},
	})
}

func TestStars(t *testing.T) {
	cases(t, map[string]func(*table){
		"Barik": func(b *table) {
			b.put(0, "barik", left)
			mate := b.putDown(0, "ogre", left)
			b.commit(1, "orc_thrower", right)
			b.do("passes with", "stands")
			b.expect(b.stands(mate), "the Ogre is up")
		},
		"Krieg": func(b *table) {
			p := b.put(0, "krieg", left)
			b.down(p, noCulprit)
			b.expect(b.players[p].hiddenTokens == 1, "he takes a token")
		},
		"Jordell": func(b *table) {
			b.withBall(b.put(0, "jordell", left))
			b.put(1, "orc_lineman", right)
			b.scoreboard()
			b.expectFans(2+2+3, 1)
		},
		"Marcus": func(b *table) {
			b.withBall(b.put(0, "marcus", left))
			b.withTokens(b.put(1, "troll", right), "Star Power 2")
			b.scoreboard()
			b.do("takes the token Star Power 2")
			b.expectFans(5, 1)
		},
		"Spikey": func(b *table) {
			from := b.withTokens(b.put(1, "troll", right), "Fans 1", "Fans 2")
			p := b.commit(0, "spikey", left)
			b.do("takes a token", "takes a token")
			b.expect(b.players[from].hiddenTokens == 0 && b.players[p].hiddenTokens == 3, "he has both, and his own")
		},
		"Thornmane": func(b *table) {
			b.withTokens(b.put(1, "troll", right), "Fans 1")
			b.commit(0, "thornmane", left)
			b.do("passes with", "peeks at a token of Troll")
			b.expect(b.offers("swaps"), "he may swap it")
		},
		"Bite-Bite": func(b *table) {
			b.put(0, "human_thrower", left)
			b.withTokens(b.put(1, "bite_bite", right), "Whistle", "Fans 2")
			b.put(1, "orc_lineman", right)
			b.scoreboard()
			b.do("passes the whistle")
			b.expectFans(2, 2+1+3)
		},
		"Bloodhorn": func(b *table) {
			b.put(0, "ogre", left)
			b.put(1, "bloodhorn", right)
			b.scoreboard()
			b.expectFans(2, 4)
			b.expectRules(ruleMidfieldGrab)
		},
		"Bork": func(b *table) {
			p := b.commit(1, "bork", right)
			b.do("passes with")
			b.down(p, noCulprit)
			b.expect(b.players[p].hiddenTokens == 2, "he has one for each")
		},
		"Borak": func(b *table) {
			b.withTokens(b.put(0, "human_blitzer", left), "Star Power 3")
			b.put(1, "borak", right)
			b.scoreboard()
			b.do("discards the token")
			b.expectFans(2, 4)
		},
		"Morkai is stronger downed": func(b *table) {
			b.expect(b.players[b.putDown(1, "morkai", right)].power == 4, "he has 4")
		},
		"One Ear": func(b *table) {
			target := b.put(1, "one_ear", right)
			b.managers[1].deckTop.Push(b.card("orc_thrower"))
			b.commit(0, "dwarf_blocker", left)
			b.willRoll(hit, hit)
			b.do("tackles", "passes with Orc Thrower")
			b.expect(b.injured(target) && b.carries(target+1), "his substitute used his skill")
			b.expectRules(ruleSubstitute)
		},
		"Smashjaw": func(b *table) {
			b.put(0, "human_thrower", left)
			b.commit(1, "smashjaw", right)
			b.willRoll(hit, hit, hit, hit)
			b.do("tackles", "tackles")
			b.expectFans(0, 2)
		},
		"Varag": func(b *table) {
			b.put(1, "varag", right)
			b.down(b.put(0, "ogre", left), noCulprit)
			b.down(b.withBall(b.put(0, "human_blitzer", left)), noCulprit)
			b.expectFans(0, 1)
		},
		"the two Morgs": func(b *table) {
			b.put(1, "morg_cwc", right)
			b.hold(0, "morg_owa")
			b.commit(2, "zombie", atTournament)
			b.expect(b.offers("Highlight 2") && !b.offers("Highlight 1"), "they stay apart")
		},
	})
}
