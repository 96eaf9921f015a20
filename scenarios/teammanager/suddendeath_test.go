package teammanager

import (
	"slices"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestEitherOr(t *testing.T) {
	cases(t, map[string]func(*table){
		"each set is a move": func(b *table) {
			b.hold(1, "troll")
			b.commit(0, "human_lineman", left)
			b.expect(b.offers("(4/2 tackle cheat)") && b.offers("(4/2 sprint)") && b.offers("(4/2 pass)"), "all three are offered")
		},
		"two tackles, and no pass": func(b *table) {
			b.put(1, "troll", right)
			b.commit(0, "dss_duellist", left, 0)
			b.do("declines to tackle", "declines to tackle")
			b.expect(b.turnIsOver(), "nothing is left")
			b.expectRules(ruleEitherOr)
		},
		"a pass, and no tackle": func(b *table) {
			b.put(1, "troll", right)
			b.commit(0, "dark_elf_blitzer", left, 1)
			b.do("passes with")
			b.expect(b.turnIsOver(), "nothing is left")
		},
		"only a chosen cheat is compulsory": func(b *table) {
			with, without := b.commit(0, "vampire_lord", left, 0), b.commit(0, "vampire_lord", left, 1)
			b.expect(b.players[with].hiddenTokens == 1 && b.players[without].hiddenTokens == 0, "one has a token")
		},
	}, "player.troll.or_skills=sprint", "player.troll.or_else_skills=pass")
}

func TestDownedSkills(t *testing.T) {
	cases(t, map[string]func(*table){
		"they interrupt, at downed power, and the turn resumes": func(b *table) {
			mummy := b.put(2, "mummy", right)
			p := b.commit(0, "morg_owa", left)
			b.willRoll(hit, hit, fall, miss)
			b.do("tackles", "tackles Morg")
			b.expect(b.turn.Seat == 0, "Morg is the stronger")
			b.do("picks tackler down", "passes with Morg")
			b.expect(b.injured(mummy) && b.carries(p), "a downed tackler who falls is injured")
			b.expectRules(ruleDownedSkill)
		},
		"the active manager's go first": func(b *table) {
			b.useHeadline("Both dice count")
			b.put(0, "wight", left)
			b.commit(2, "dark_elf_blitzer", right)
			b.willRoll(hit, fall)
			b.do("tackles", "passes with Dark Elf Blitzer")
			b.expect(b.turn.Seat == 0 && b.offers("regenerate"), "the Wight is second")
		},
		"regeneration skips later downed skills, and standing ones": func(b *table) {
			b.put(1, "troll", right)
			p := b.commit(0, "dss_brawler", left)
			b.willRoll(fall, miss, fall)
			b.do("tackles", "rolls for")
			b.expect(b.stands(p) && b.turnIsOver() && b.players[p].hiddenTokens == 0, "he neither tackles again nor cheats")
			b.expectRules(ruleRegeneration)
		},
		"a failed regeneration goes on to the next skill": func(b *table) {
			b.put(1, "troll", right)
			p := b.commit(0, "dss_brawler", left)
			b.willRoll(fall, hit, miss)
			b.do("tackles", "rolls for")
			b.expect(b.downed.Has(p) && b.offers("tackles"), "he tackles from the ground")
		},
		"regeneration restores abilities, not the ball": func(b *table) {
			p := b.withBall(b.put(2, "zombie", right))
			b.commit(0, "dwarf_blocker", left)
			b.willRoll(hit, hit, fall, fall)
			b.do("tackles", "rolls for")
			b.expect(b.players[p].abilities == guard && b.atMidfield(), "he guards again")
		},
		"an injury sets off none": func(b *table) {
			p := b.putDown(2, "wight", right)
			b.commit(0, "dwarf_blocker", left)
			b.willRoll(hit, hit)
			b.do("tackles")
			b.expect(b.injured(p) && b.turnIsOver(), "he is gone")
		},
	}, "star.dss_brawler.downed_skills=regeneration tackle")
}

func TestBlood(t *testing.T) {
	cases(t, map[string]func(*table){
		"two tokens make a 3/1 a 5/3": func(b *table) {
			thrall := b.put(0, "thrall", left)
			b.put(1, "orc_blitzer", right)
			p := b.commit(0, "vampire", left)
			b.willRoll(hit, hit)
			b.do("bites", "tackles")
			b.expect(b.downed.Has(thrall) && b.tackle.edge == higher && b.players[p].power == 5, "blood counts, in tackles too")
			b.down(p, noCulprit)
			b.expect(b.players[p].power == 3, "it counts when downed")
			b.expectRules(ruleBloodlust, ruleBloodToken)
			b.injure(p, noCulprit)
			b.expect(b.bloodTaken == 0, "it returns when he leaves")
		},
		"there are only six": func(b *table) {
			p := b.put(0, "vampire", left)
			for range 7 {
				b.gainBlood(p)
			}
			b.expect(b.players[p].blood == 6, "the seventh is not gained")
			b.expectRules(ruleBloodSupplyEmpty)
		},
	})
}

func (b *table) useBall(name string) {
	b.placeBall(b.matchup(0), uint8(slices.IndexFunc(b.rules.balls, func(each ball) bool { return each.name == name })))
}

func TestEnchantedBalls(t *testing.T) {
	cases(t, map[string]func(*table){
		"one for each matchup": func(b *table) {
			b.dealBalls()
			b.expect(b.matchups[0].ball != 0 && b.matchups[1].ball != 0 && b.matchups[tournament].ball != 0, "none is plain")
		},
		"star power, which breaks ties": func(b *table) {
			b.useBall("Star Power 3")
			b.withBall(b.put(0, "human_lineman", left))
			b.put(1, "troll", right)
			b.scoreboard()
			b.expectFans(5, 1)
			b.expectRules(ruleBallStarPower)
		},
		"fans, instead of star power": func(b *table) {
			b.useBall("Fans 2")
			b.withBall(b.put(0, "human_blitzer", left))
			b.put(1, "troll", right)
			b.scoreboard()
			b.expectFans(2+2, 4)
			b.expectRules(ruleBallFans)
		},
		"a skill interrupts, and his own resume": func(b *table) {
			b.useBall("Tackle")
			b.put(1, "orc_lineman", right)
			b.commit(0, "ghoul", left)
			b.do("passes with", "declines to tackle", "sprints")
			b.expectRules(ruleBallSkill)
		},
		"cheating is compulsory, even at the Scoreboard": func(b *table) {
			b.useBall("Cheat")
			b.stackTokens("Whistle")
			b.put(0, "human_lineman", left)
			b.put(1, "bloodhorn", right)
			b.scoreboard()
			b.expectFans(6, 0)
		},
	}, "enchanted_balls=true")
	b := newTable(t, "enchanted_balls=true", "ball.keeps_star_power=true")
	b.useBall("Fans 2")
	b.expect(b.ballOf(&b.matchups[0]).power == 2, "the switch keeps the 2 Star Power")
}

func TestContracts(t *testing.T) {
	cases(t, map[string]func(*table){
		"one for each icon, scored last, and no improvement": func(b *table) {
			b.matchups[0].venue = b.venueNamed("New Highlight 5")
			b.put(0, "ogre", right)
			b.put(1, "orc_lineman", left)
			b.scoreboard()
			b.expect(b.managers[0].contracts == 2 && b.managers[0].improvements == 0, "he has two tokens")
			b.expectFans(0)
			b.expect(b.Outcome().Scores[0] == 10, "a search counts them at their mean")
			b.endSeason()
			b.expectFans(10)
			b.expect(b.winner == 0 && b.rec.Row().Cells[b.rules.stats.flipped].Num == 1, "the contracts made the winner")
			b.expect(b.rec.Row().Cells[b.rules.stats.surprise].Num == 0, "everyone could count on that")
			b.expectRules(ruleContractDrawn, ruleContractsRevealed)
		},
		"an empty pool pays at once": func(b *table) {
			for range 4 {
				b.drawContract(1)
			}
			b.expectFans(0, 2)
			b.expect(b.managers[1].contracts == 3, "he has the whole pool")
			b.expectRules(ruleContractPoolEmpty)
		},
	}, "contract.values=5", "contract.counts=3")
}

func TestExpansionDecks(t *testing.T) {
	for preset, want := range map[string][6]int{"sudden-death": {9, 47, 5, 13, 35, 6}, "core": {6, 32, 4, 10, 21, 5}} {
		r := simtest.Compile(t, Game, preset).(*rules)
		teams := 0
		for _, team := range r.teams {
			teams += kit.OneIf(team.offered)
			if len(team.roster) != 12 || len(r.starDecks[team.league]) != 25 || team.offered && len(team.upgrades) != want[5] {
				t.Errorf("%s: %s has %d players, %d Stars and %d upgrades", preset, team.name, len(team.roster), len(r.starDecks[team.league]), len(team.upgrades))
			}
		}
		if got := [6]int{teams, r.highlightDeck.Len(), r.tournamentDeck.Len() + 1, r.headlineDeck.Len(), len(r.staffDeck), want[5]}; got != want {
			t.Errorf("%s: teams, Highlights, Tournaments, Headlines and Staff are %v, want %v", preset, got, want)
		}
	}
	b := newTable(t)
	b.expect(b.managers[2].starDeck == 2, "the Undead have their own Stars")
	for b.highlights.Len() > 0 {
		b.drawHighlight()
	}
	b.expectRules(ruleExpansionTeams, ruleExpansionCards)
}

func TestSpikeDeck(t *testing.T) {
	for players, tournaments := range map[string]int{"players=2": 5, "players=4": 3} {
		b := newTable(t, "teams=random", players)
		seen := map[string]bool{}
		for range b.rules.weeks {
			b.open = 0
			if b.revealSpikeCard(); b.open != 0 && b.venueOf(tournament).expansion {
				seen[b.venueOf(tournament).name] = true
			}
		}
		b.expect(b.rules.weeks == 5 && len(seen) == tournaments && b.venueOf(tournament).name == "Blood Bowl", players+" end on the Blood Bowl in week 5")
		b.expect(b.rec.Fired(ruleTwoManagerDeck) == (tournaments == 5), "only two managers play all Tournaments")
		b.expectRules(ruleExpansionTournaments)
	}
}

// playOut plays a season by a fixed rule that looks at nothing, and returns the scores.
func playOut(r sim.Rules, game int64) (scores [sim.MaxActors]int32, poolRanOut bool) {
	s, picks := r.NewState(), sim.LuckOf(2, game).Stream(0)
	for turn := s.Start(sim.LuckOf(1, game), nil); !turn.Over(); {
		turn = s.Apply(turn.Moves[picks.Below(len(turn.Moves))])
	}
	return s.Outcome().Scores, s.(*state).contractsLeft() == 0
}

func TestAHeadStartDisturbsNoOtherLuck(t *testing.T) {
	plain, ahead := simtest.Compile(t, Game, "sudden-death"), simtest.Compile(t, Game, "sudden-death", "bonus.contracts=1")
	for game := range int64(200) {
		before, _ := playOut(plain, game)
		after, poolRanOut := playOut(ahead, game)
		if gain := after[0] - before[0]; !poolRanOut && (gain < 2 || gain > 5 || [3]int32(before[1:]) != [3]int32(after[1:])) {
			t.Fatalf("game %d: a contract turns %v into %v", game, before, after)
		}
	}
	// Skaven and Orcs can lose fans, and so meet the floor of 0.
	teams := "teams=humans,undead,chaos,dwarfs"
	before := simtest.Play(t, Game, simtest.Variant{Preset: "sudden-death", Set: []string{teams}}, 100)
	after := simtest.Play(t, Game, simtest.Variant{Preset: "sudden-death", Set: []string{teams, "bonus.fans=3"}}, 100)
	if gain := after["score.seat.1"].Value - before["score.seat.1"].Value; gain < 2.9999 || gain > 3.0001 || after["score.seat.2"] != before["score.seat.2"] {
		t.Errorf("3 fans gave the heuristic %v, and turned seat 2's %v into %v", gain, before["score.seat.2"], after["score.seat.2"])
	}
}

// A token is worth 2 or 5, and 3.5 on average. Its holder is the favourite when 3 behind, but not when 4 behind.
func TestASurpriseIsAgainstTheExactMean(t *testing.T) {
	for _, behind := range []int{3, 4} {
		surprises := 0
		for luck := range sim.Luck(40) {
			b := newTable(t, "contract.values=2,5", "contract.counts=1,1")
			b.seedStreams(luck)
			b.score(1, behind, fromHighlights)
			b.drawContract(0)
			b.endSeason()
			surprised := b.rec.Row().Cells[b.rules.stats.surprise].Num == 1
			b.expect(surprised == ((b.winner == 0) != (behind == 3)), "the surprise is that the favourite loses")
			surprises += kit.OneIf(surprised)
		}
		if surprises == 0 || surprises == 40 {
			t.Errorf("%d behind: %d surprises in 40", behind, surprises)
		}
	}
}
