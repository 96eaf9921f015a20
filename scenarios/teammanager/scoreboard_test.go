package teammanager

import "testing"

func TestScoreboard(t *testing.T) {
	cases(t, map[string]func(*table){
		"the ball wins seven against seven": func(b *table) {
			b.withBall(b.put(0, "human_blitzer", left))
			b.putDown(0, "ogre", left)
			b.put(1, "orc_blitzer", right)
			b.withTokens(b.put(1, "orc_blitzer", right), "Star Power 1")
			b.scoreboard()
			b.expect(b.result.totals == [maxManagers]int16{7, 7}, "both have 7")
			b.expectFans(5, 1)
			b.expectRules(ruleBallBreaksTie)
		},
		"a drawn Highlight has no winner or loser": func(b *table) {
			b.own(1, "skaven_good_losers")
			b.put(0, "ogre", left)
			b.put(1, "troll", right)
			b.scoreboard()
			b.expectFans(2, 1)
			b.expectRules(ruleDrawnHighlight)
		},
		"a whistle voids the other tokens, and a lone team takes all": func(b *table) {
			b.withTokens(b.put(0, "human_lineman", left), "Fans 1")
			b.withTokens(b.withBall(b.put(1, "troll", right)), "Fans 2", "Whistle")
			b.scoreboard()
			b.expectFans(1+6, 0)
			b.expectRules(ruleEjected, ruleLoneTeam)
		},
		"the first manager settles a Tournament": func(b *table) {
			b.put(0, "human_lineman", atTournament)
			b.put(1, "troll", atTournament)
			b.put(2, "mummy", atTournament)
			b.scoreboard()
			b.expect(b.turn.Seat == 0, "seat 1 decides")
			b.do("settles the tie: seat 3 is the winner")
			b.expectTold("Seat 3 wins the Tournament, and seat 2 is the runner-up")
			b.expectFans(2, 4, 7)
			b.expectRules(ruleTournamentTie)
		},
		"a lone team takes a whole Tournament": func(b *table) {
			b.put(1, "orc_lineman", atTournament)
			b.scoreboard()
			b.expectFans(0, 7+4+2)
		},
		"a choice, then a draft that keeps one": func(b *table) {
			b.matchups[0].venue = b.venueNamed("Core Highlight 1")
			b.put(0, "ogre", left)
			b.put(1, "orc_lineman", right)
			b.scoreboard()
			b.expect(b.offers("takes 3 fans"), "there is a choice")
			b.do("takes 2 Staff")
			b.expect(b.managers[0].newUpgrades().Len() == 1 && b.managers[0].held == 0, "the zone's upgrade waits in the pile")
			b.do("drafts", "drafts")
			b.expect(b.managers[0].improvements == 2 && b.managers[1].improvements == 1 && b.decks[staffDeck].size == 35-2, "the others went back")
			b.expectRules(rulePayoutChoice, ruleDraft)
		},
		"a Freebooter is shuffled in, and a Star goes on top": func(b *table) {
			m := &b.managers[0]
			m.discards.Push(b.card("ogre"))
			m.newStars().Push(uint8(b.card("griff")))
			m.newStars().Push(uint8(b.card("owa_freebooter_catcher")))
			b.scoreboard()
			b.do("boxes Human Lineman")
			b.expect(m.hand.has(&b.cards[b.card("griff")]) && m.hand.len()+m.deck.Len() == 12+1+2-1 && m.discards.Len() == 0, "Griff is drawn from a fresh deck")
			b.expectRules(ruleFreebooter, ruleStarOnTop)
		},
		"Stars are stacked by choice when the hand has no room for all": func(b *table) {
			m := &b.managers[0]
			for range 4 {
				b.hold(0, "human_lineman")
			}
			for _, star := range []string{"griff", "zug", "grim"} {
				m.newStars().Push(uint8(b.card(star)))
			}
			b.scoreboard()
			b.expect(len(b.turn.Moves) == 3, "any may lie lowest")
			b.do("puts Griff")
			b.expect(b.week == 2 && m.deckTop.Len() == 1 && m.deckTop.Top() == b.card("griff"), "the other two are drawn")
		},
		"fans stop at 0": func(b *table) {
			b.score(0, -1, fromUpgrades)
			b.expectFans(0)
		},
	})
}

func TestTwoManagers(t *testing.T) {
	cases(t, map[string]func(*table){
		"the spare Highlights are boxed": func(b *table) {
			b.startWeek()
			b.put(0, "ogre", placeAt(2, leftZone))
			b.expect(b.open == 0b1111|1<<tournament, "four are dealt")
			b.put(1, "troll", farRight)
			b.expect(b.open == 0b0110|1<<tournament, "two stay")
			b.expectRules(ruleTwoHighlights)
			b.expectTold("Highlight 4 goes back in the box")
		},
		"there is no runner-up": func(b *table) {
			b.put(0, "ogre", atTournament)
			b.put(1, "orc_lineman", atTournament)
			b.scoreboard()
			b.expectFans(7, 2)
		},
		"a lone team takes Win and Lose": func(b *table) {
			b.put(0, "ogre", atTournament)
			b.scoreboard()
			b.expectFans(9, 0)
		},
	}, "players=2", "teams=humans,orcs")
}

func TestSeasonTies(t *testing.T) {
	for _, tie := range []struct {
		fans         [3]int32
		improvements [3]uint8
		winner       seat
	}{
		{[3]int32{9, 9, 1}, [3]uint8{1, 2, 5}, 1},
		{[3]int32{9, 9, 1}, [3]uint8{2, 2, 0}, 2},
		{[3]int32{9, 9, 9}, [3]uint8{2, 1, 2}, 1},
		{[3]int32{9, 9, 9}, [3]uint8{2, 2, 2}, noSeat},
	} {
		b := newTable(t)
		for who, fans := range tie.fans {
			b.managers[who].fans, b.managers[who].improvements = fans, tie.improvements[who]
		}
		if b.endSeason(); b.winner != tie.winner {
			t.Errorf("%+v: seat index %d wins", tie, b.winner)
		}
		b.expectRules(ruleSeasonTie)
	}
}

// Seat 1 wins Highlight 1 by 6 to 3 with a Star and the ball, over two downed players, and is runner-up
// at the Tournament; seat 2 loses both. The payouts alone come to 9 and 3.
func TestScoringUpgrades(t *testing.T) {
	for id, want := range map[string][2]int32{
		"humans_strong_zones": {1, 0}, "wood_elves_possession": {1, 0}, "dwarfs_last_standing": {1, 0}, "fans_for_downed_opponents": {2, 0},
		"undead_wins": {2, 0}, "fans_for_highlights": {1, 0}, "fans_for_ball_wins": {1, 0}, "fans_for_big_wins": {2, 0},
		"fans_for_star_wins": {2, 0}, "skaven_good_losers": {0, 4},
	} {
		t.Run(id, func(t *testing.T) {
			b := newTable(t)
			b.own(0, id)
			b.own(1, id)
			b.withBall(b.put(0, "aurora", left))
			b.putDown(1, "troll", right)
			b.putDown(1, "orc_blitzer", right)
			b.put(0, "human_blitzer", atTournament)
			b.put(1, "orc_lineman", atTournament)
			b.put(2, "mummy", atTournament)
			b.scoreboard()
			b.expectFans(9+want[0], 3+want[1])
			waits := b.rules.upgrades[b.named(factUpgrade, id)].clauses[0].effect >= perWin
			b.expect(b.rec.Fired(ruleScoreboardTiming) == waits, "only wins and losses wait for the winner")
		})
	}
}

// The manager has four Stars, two with his logo, and a Freebooter; and the card, a Coach and a Team Upgrade.
func TestEndAbilities(t *testing.T) {
	for id, want := range map[string]int32{
		"fans_at_the_end": 4, "fans_for_team_upgrades": 2, "fans_for_many_stars": 5, "fans_for_stars": 8,
		"fans_for_staff": 2, "fans_for_freebooters": 2, "humans_home_stars": 2*2 + 3,
	} {
		t.Run(id, func(t *testing.T) {
			b := newTable(t)
			b.own(0, id, "pass_coach", "humans_scouting")
			for _, star := range []string{"griff", "zug", "grim", "slab", "owa_freebooter_blocker"} {
				b.managers[0].discards.Push(b.card(star))
			}
			b.endSeason()
			b.expectFans(want + 1)
			b.expectTold(`Seat 1's "Pass Coach" pays 1 fan`)
			b.expectRules(ruleEndAbilities)
		})
	}
}

func TestHeadlines(t *testing.T) {
	for name, position := range map[string]func(*table){
		"Elusive sprinters": func(b *table) {
			b.put(1, "human_catcher", right)
			b.commit(0, "dwarf_blocker", left)
			b.do("tackles")
			b.expect(b.tackle.edge == lower, "the Catcher is the stronger")
		},
		"Risky passes": func(b *table) {
			rival := b.put(1, "troll", right)
			b.commit(0, "wood_elf_thrower", left)
			b.willRoll(miss, fall)
			b.do("passes with")
			b.expect(b.atMidfield(), "a miss fails")
			b.do("passes with")
			b.expect(b.carries(rival), "a fall gives the ball away")
		},
		"Bigger hands": func(b *table) {
			b.refill(0)
			b.expect(b.managers[0].hand.len() == 8, "he has 8")
		},
		"Both dice count": func(b *table) {
			target := b.put(2, "mummy", right)
			b.commit(0, "dwarf_blocker", left)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.expect(b.injured(target) && b.turnIsOver(), "he goes without his downed skill")
		},
		"Extra Highlight": func(b *table) {
			b.headlines.Clear()
			b.headlines.Push(4)
			b.tournamentsLeft = 0
			b.startWeek()
			b.expect(b.open == 0b1111, "three managers have four")
			b.expectRules(ruleHeadline)
		},
		"Double cheating": func(b *table) {
			b.expect(b.players[b.commit(1, "borak", left)].hiddenTokens == 6, "three icons give six")
		},
		"Winners' bonus": func(b *table) {
			b.put(0, "ogre", left)
			b.put(1, "orc_lineman", right)
			b.scoreboard()
			b.expectFans(7, 1)
		},
		"Free Stars": func(b *table) {
			b.refill(0)
			b.expect(b.managers[0].hand.len() == 7 && b.managers[0].hand.held>>maxStartingPlayers != 0 && b.pending.size == 0, "he holds a Star")
		},
		"Hard falls": func(b *table) {
			target := b.put(2, "wight", right)
			b.commit(0, "dwarf_blocker", left)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.expect(b.injured(target), "the second roll injures him")
		},
		"Small zones": func(b *table) {
			for range 3 {
				b.expect(b.openPlaces(0)&(1<<left) != 0, "there is room")
				b.put(0, "human_lineman", left)
			}
			b.expect(b.openPlaces(0)&bothZonesOf(0) == 0, "the zone is full")
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTable(t)
			b.useHeadline(name)
			position(b)
		})
	}
}
