package play

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

// A Quest's goals and their rewards are stand-ins, the same for all.
func TestRealQuests(t *testing.T) {
	tests := maps.Clone(questsOfARoll)
	maps.Copy(tests, questsThatLast)
	tests.run(t, "quests", func(tb *table) { tb.Scores[0] = 5 })
}

func (tb *table) deal() {
	tb.nextQuest = kit.Only(tb.quest(tb.id))
	tb.questDeck &^= tb.nextQuest
	tb.settle(func() { tb.resolveDealt(tb.dealQuest()) })
}

// try rolls for the Quest, which is put face up again if it has gone.
func (tb *table) try(shown content.Symbols, then ...string) {
	tb.Helper()
	tb.FaceUpQuests.Add(tb.quest(tb.id))
	tb.questDeck.Remove(tb.quest(tb.id))
	tb.load(red, shown)
	tb.ask(TakeAction, 0)
	if tb.Play(move(TryQuest, tb.quest(tb.id))); tb.Steps.Top().Kind() == UseCards {
		tb.keepRoll()
	}
	tb.Do(then...)
}

// solve meets the Skull goal, for 2 VP.
func (tb *table) solve(then ...string) {
	tb.Helper()
	tb.try(content.Symbols{Skulls: 4}, then...)
}

func (tb *table) fail(then ...string) {
	tb.Helper()
	tb.try(content.Symbols{}, then...)
}

func (tb *table) failsFor(side content.Side, points int) {
	tb.Helper()
	tb.fail()
	tb.expect("the enemy's VP", tb.ScoreOf(side), points)
}

func (tb *table) skeletons() int { return tb.presence(content.OfSkeletons, tb.Hexes) }
func (tb *table) oda() *Enemy    { return &tb.Enemies[tb.stand("oda", tb.at(-3, 3), 5)] }

var questsOfARoll = cardTests{
	"strike_at_dawn": func(tb *table) {
		oda := tb.oda()
		tb.solve()
		tb.expect("Threat", int(oda.Threat), 3)
		tb.fail()
		tb.expect("Curses", tb.CurseCount, 1)
	},
	"hungry_giant": func(tb *table) {
		oda := tb.oda()
		tb.load(black, bolt)
		tb.solve()
		tb.expect("Threat", int(oda.Threat), 3)
		tb.units(0, tb.home, 3, "swordsisters")
		tb.fail()
		tb.expect("Units", tb.UnitsAt(tb.home), 1)
	},
	"druid_sacrifice": func(tb *table) {
		tb.setCurses(tb.at(-3, 3), 1)
		tb.try(content.Symbols{Skulls: 4, Bolts: 2}, "Food", "Food")
		tb.expect("Curses", tb.CurseCount, 0)
		tb.expect("VP from the Skull goal", tb.Scores[0], 7)
		tb.expectStock(6, 6, 8)
		tb.failsFor(content.Chaos, 2)
	},
	"forest_spirit": func(tb *table) {
		tb.setCurses(tb.at(-3, 3), 1)
		tb.solve("uses Forest Spirit")
		tb.expect("Curses", tb.CurseCount, 0)
		tb.expect("VP", tb.Scores[0], 8)
		tb.expect("resources", tb.own.Stock.Total(), 13)
		tb.failsFor(content.Chaos, 2)
	},
	"expedition_to_the_mainland": func(tb *table) {
		tb.solve()
		tb.finish()
		tb.expect("resources", tb.own.Stock.Total(), 22)
		tb.failsFor(content.Chaos, 2)
	},
	"mad_krowh_shaman": func(tb *table) {
		tb.setSkeletons(tb.at(-3, 3), 1)
		tb.fail()
		tb.expect("Skeletons", tb.skeletons(), 2)
		tb.solve()
		tb.expect("Skeletons", tb.skeletons(), 0)
	},
	"intercept_the_empress": func(tb *table) {
		tb.failsFor(content.Empire, 2)
		tb.solve()
		tb.expect("Items", tb.own.Items.Len(), 1)
	},
	"instruction_of_the_druids": func(tb *table) {
		tb.failsFor(content.Chaos, 1)
		tb.solve()
		tb.expect("Feats", tb.own.Feats.Len(), 1)
	},
	"willing_to_fight": func(tb *table) {
		tb.placeHaven(0, tb.at(0, -1))
		tb.solve()
		simtest.Equal(tb, "stacks", tb.Stacks, tb.Havens)
		tb.fail("uses")
		tb.expect("resources", tb.own.Stock.Total(), 16)
		tb.fail("declines")
		tb.expect("the Empire's VP", tb.ScoreOf(content.Empire), 2)
	},
	"imperial_spy": func(tb *table) {
		tb.deal()
		tb.expect("Garrisons", tb.presence(content.OfGarrisons, tb.Hexes), 3+4)
		spymaster := tb.draw("spymaster", tb.Capital)
		tb.expect("the next Legion's tokens", int(tb.Enemies[spymaster].Tokens), 1)
		tb.solve()
		tb.expect("tokens", int(tb.Enemies[spymaster].Tokens), 0)
	},
	"a_deal_with_demons": func(tb *table) {
		oda := tb.oda()
		tb.solve()
		tb.aimAt(uint8(tb.at(3, 0)))
		simtest.Equal(tb, "Oda's hex", oda.At, tb.at(3, 0))
		tb.fail()
		tb.Expect("Oda leaves a Curse", tb.Cursed.Has(tb.at(3, 0)))
	},
	"corrupted_druid": func(tb *table) {
		tb.deal()
		simtest.Equal(tb, "tokens on the decks", tb.deckTokens, [2]uint8{0, 1})
		tb.expect("Curses", tb.CurseCount, 1)
		oda := tb.oda()
		oda.Tokens = 3
		tb.solve()
		tb.expect("tokens", int(oda.Tokens), 0)
		tb.fail("places a Skeleton")
	},
	"druidic_prophetess": func(tb *table) { tb.failsFor(content.Chaos, 2) },
	"hokqhan_scout": func(tb *table) {
		tower := tb.SeaTowers.First()
		tb.solve()
		tb.aimAt(uint8(tower))
		tb.finish()
		tb.Expect("it is explored, and gives Salt", tb.Explored.Has(tower) && tb.own.Stock.Salt > 6)
		simtest.Equal(tb, "enemies", tb.Hostile()|tb.Cursed, kit.Only(tb.Capital))
	},
	"koloth_migration": func(tb *table) {
		tb.solve()
		tb.expectStock(6, 6, 10)
		tb.units(0, tb.home, 2, "rangers")
		tb.fail()
		tb.expect("Units", tb.UnitsAt(tb.home), 1)
	},
	"nethersea_navigators": func(tb *table) {
		tb.try(content.Symbols{Shields: 3, Bolts: 1})
		tb.finish()
		tb.expect("another's resources", tb.Seats[2].Stock.Total(), 22)
		tb.try(content.Symbols{Shields: 4, Bolts: 4})
		tb.finish()
		tb.expect("another's resources", tb.Seats[2].Stock.Total(), 27)
		tb.fail()
		tb.expect("Quests face up", tb.FaceUpQuests.Len(), 1)
	},
	"rebel_council": func(tb *table) {
		tb.Seats[1].HeroAt = tb.home
		tb.solve(slices.Repeat([]string{"gives 1 VP to Seat 4"}, 10)...)
		tb.expect("VP", tb.Scores[3], 10)
		oda := tb.oda()
		tb.fail()
		tb.expect("tokens", int(oda.Tokens), 2)
	},
	"release_the_kraken": func(tb *table) {
		tb.fail("places a Curse")
		tb.solve()
		tb.aimAt(uint8(tb.at(-3, 3)))
		simtest.Equal(tb, "Curses", tb.Cursed, kit.Only(tb.at(-3, 3)))
	},
	"thieves_guild": func(tb *table) {
		tb.Items[tb.item("ptetee")].Cost = 5
		tb.give(0, "ptetee")
		tb.give(0, "blackfire")
		tb.give(1, "spikeshell")
		tb.deal()
		simtest.Equal(tb, "Items left", tb.own.Items|tb.Seats[1].Items, kit.Only(tb.item("blackfire")))
		tb.solve("at Ptetee")
		tb.expect("Items", tb.own.Items.Len(), 2)
		tb.fail()
		simtest.Equal(tb, "discards", tb.cardsIn(content.InDiscards, content.NounItem), kit.Only(tb.item("spikeshell")))
	},
}

var questsThatLast = cardTests{
	"ramparts": func(tb *table) {
		tb.failsFor(content.Empire, 1)
		tb.solve()
		tb.load(yellow, skull)
		tb.heroAway()
		tb.fight(clash, 2, "rangers")
		tb.expectRoll(1, 2, 0, 0)
		tb.Walls.Add(tb.home)
		tb.fight(clash, 0, "rangers")
		tb.expectRoll(1, 1, 0, 0)
		tb.questDeck = 0
		tb.Expect("it is not shuffled back", !tb.cardsIn(content.InDiscards, content.NounQuest).Has(tb.quest(tb.id)))
	},
	"deepling_allies": func(tb *table) {
		tb.ground = content.Highlands
		tb.fail()
		tb.expect("VP", tb.Scores[0], 4)
		tb.solve()
		tb.fight(archery, 2, "rangers")
		tb.expectDice("PP")
		simtest.Equal(tb, "the Garrisons' dice", tb.Letters(tb.Combat.Sides[1].Dice), "W")
	},
	"tua_than_allies": func(tb *table) {
		tb.solve()
		tb.fight(clash, 1, "rangers")
		tb.expectDice("P")
		tb.ground = content.Marshes
		tb.fight(clash, 0, "rangers")
		tb.expectDice("PB")
	},
	"break_the_shackles": func(tb *table) {
		tb.unseenFoes = kit.Only(tb.card("spymaster"))
		tb.deal()
		tb.expect("Threat on the Capital", tb.Strength(tb.card("spymaster"), tb.Capital), 3)
		tb.ask(TakeAction, 0)
		tb.Expect("it cannot be tried", !tb.Offers("attempts"))
		tb.win("rangers", purple)
		tb.finish()
		tb.expect("resources", tb.own.Stock.Total(), 20)
		tb.refreshCards()
		tb.Expect("Refresh discards it", !tb.FaceUpQuests.Has(tb.quest(tb.id)))
	},
	"cleanse_the_wastes": func(tb *table) {
		tb.setSkeletons(tb.Regions[0].First(), 1)
		tb.deal()
		tb.expect("Skeletons", tb.skeletons(), 5)
		tb.refreshCards()
		tb.settle(func() { tb.raise(content.TurnEnd, 1, tb.home) })
		tb.expect("VP with Skeletons about", tb.Scores[2], 0)
		for h := range tb.WithSkeletons.All {
			tb.setSkeletons(h, 0)
		}
		for range 2 {
			tb.settle(func() { tb.raise(content.TurnEnd, 1, tb.home) })
		}
		tb.expect("VP, once", tb.Scores[2], 3)
	},
	"imperial_inquisition": func(tb *table) {
		tb.deal()
		tb.expect("Druids face down", tb.hiddenDruids.Len(), 2)
		simtest.Equal(tb, "Druids whose Aether can be spent", tb.WithAether, 0)
		tb.fail()
		tb.refreshCards()
		tb.Expect("it stays, and costs 1 VP", tb.FaceUpQuests.Has(tb.quest(tb.id)) && tb.Scores[0] == 4)
		tb.solve()
		tb.Expect("they return", tb.hiddenDruids == 0 && tb.WithAether == 1)
	},
}

func TestGuessedRewardsGiveWayToWhatAUserEnters(t *testing.T) {
	for set, want := range map[string]int{"goals=1": 3, "points=5": 5, "shields=0": 2, "points=5 skull_reward=gain 4": 9} {
		var settings []string
		for _, cell := range strings.SplitN(set, " ", 2) {
			settings = append(settings, "quest.deepling_allies."+cell)
		}
		tb := newTable(t, simtest.Scenario(t, content.Sheet, "core", settings...), "syndra", "deepling_allies")
		tb.try(content.Symbols{Skulls: 4, Shields: 1})
		tb.expect(set, tb.Scores[0], want)
	}
}
