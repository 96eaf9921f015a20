package play

import (
	"maps"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

const archery, clash = content.Archery, content.Clash

func TestRealFeats(t *testing.T) {
	tests := cardTests{
		"might_or_magic": func(tb *table) {
			tb.aimAt(1)
			tb.finish()
			tb.expect("Magic", tb.AttributeOf(0, content.Magic), 2)
			tb.expect("resources", tb.own.Stock.Total(), 21)
		},
		"guile_or_leadership": func(tb *table) {
			tb.aimAt(0)
			tb.expect("Hero dice", tb.HeroPoolFor(0, 0, tb.OmenGoals).Dice.Size(), 5)
			tb.expect("Guile", tb.AttributeOf(0, content.Guile), 2)
		},
	}
	for _, faction := range []cardTests{druwhnFeats, duerkharFeats, krowhFeats, mohyarFeats} {
		maps.Copy(tests, faction)
	}
	tests.run(t, "feats", func(tb *table) { tb.run(func() { tb.gainFeat(0, tb.feat()) }) })
}

var druwhnFeats = cardTests{
	"swordsisters": func(tb *table) {
		tb.ask(TakeAction, 0)
		tb.expectOffered(false)
		tb.units(0, tb.home, 2, "swordsisters")
		tb.units(0, tb.at(0, -1), 1, "swordsisters")
		tb.useInTurn()
		tb.expectStock(9, 6, 6)
		tb.expect("AP", tb.own.AP, 8)
		tb.expire(content.TurnEnd)
		tb.expectOffered(false)
		tb.refreshPlayers()
		tb.expectOffered(true)
	},
	"intuition": func(tb *table) {
		eyepatch := tb.item("wytens_eyepatch")
		tb.Items[eyepatch].Attribute, tb.Items[eyepatch].Needs = content.Might, 5
		tb.stockMarket("wytens_eyepatch")
		tb.ask(TakeAction, 1)
		tb.Expect("another Hero cannot buy it", !tb.Offers("buys the Item"))
		tb.ask(TakeAction, 0)
		tb.Do("buys the Item")
		tb.expect("Hero dice", tb.HeroPoolFor(0, 0, tb.OmenGoals).Dice.Size(), 5)
	},
	"teleport": func(tb *table) {
		tb.useInTurn()
		tb.aimAt(uint8(tb.at(-3, 3)))
		simtest.Equal(tb, "the Hero's hex", tb.own.HeroAt, tb.at(-3, 3))
		tb.expectStock(5, 6, 6)
	},
	"ambush": func(tb *table) {
		tb.fight(archery, 3, "sons_of_the_bow")
		tb.load(white, skull)
		tb.use()
		tb.expectRoll(0, 2, 0, 0)
		tb.expectOffered(false)
	},
	"assassins": func(tb *table) {
		tb.fight(clash, 2, "swordsisters")
		tb.use()
		tb.expectRoll(0, 1, 0, 0)
		tb.expectStock(5, 6, 6)
		tb.expectOffered(false)
		tb.keepRoll()
		tb.expectOffered(true)
		tb.heroAway()
		tb.expectOffered(false)
	},
	"beastmasters": func(tb *table) {
		tb.fight(clash, 2, "beastmasters")
		tb.use()
		tb.expectRoll(0, 0, 2, 0)
		tb.keepRoll()
		tb.expectOffered(false)
	},
	"caravans": func(tb *table) {
		tb.expect("the price", tb.ItemPrice(0, 0), 2)
		tb.give(0, "druids_ale")
		tb.settle(func() { tb.discardItem(0, tb.item("druids_ale")) })
		tb.expectStock(7, 6, 6)
	},
	"hit_and_run": func(tb *table) {
		tb.fight(clash, 2, "swordsisters")
		tb.expectDice("BYY")
		tb.units(0, tb.home, 1, "swordsisters")
		tb.keepRoll()
		tb.expectDice("YYY")
	},
	"illusionist": func(tb *table) {
		tb.load(purple, bolt)
		tb.fight(clash, 2, "rangers")
		tb.use()
		tb.expectRoll(0, 0, 2, 0)
	},
}

var duerkharFeats = cardTests{
	"younglings": func(tb *table) {
		tb.load(blue, skull)
		tb.garrisons = 1
		tb.fight(clash, 2, "younglings")
		tb.keepRoll()
		tb.Do("uses Younglings")
		tb.expect("Oathsworn", tb.count(tb.home, "oathsworn"), 1)
		tb.expect("Younglings", tb.count(tb.home, "younglings"), 0)
		tb.expect("Feats face up", tb.own.FaceUpFeats().Len(), 0)
	},
	"phalanx": func(tb *table) {
		tb.fight(clash, 2, "younglings")
		tb.use()
		tb.expectRoll(0, 0, 1, 0)
		tb.keepRoll()
		tb.expectOffered(false)
		tb.setGarrisons(tb.home, 0)
		tb.run(tb.endRound)
		tb.fight(clash, 0, "younglings")
		tb.expectOffered(true)
	},
	"elder": func(tb *table) {
		tb.load(black, content.Symbols{Skulls: 3})
		tb.load(yellow, content.Symbols{Shields: 1})
		tb.rollForOmens()
		tb.expectHeroRoll(0, 2, 0)
	},
	"asheforge": func(tb *table) {
		site := tb.at(0, -1)
		tb.own.HeroAt = site
		tb.ask(TakeAction, 0)
		tb.Do("founds a Haven")
		simtest.Equal(tb, "sites for a Wall", tb.options(BuyWall), kit.Only(site))
		tb.Do("buys Younglings", "builds a Wall", "builds no more")
		tb.expect("Units on the new Haven", tb.UnitsAt(site), 1)
	},
	"call_to_arms": func(tb *table) {
		tb.ask(TakeAction, 0)
		tb.Do("discard this card", "at Koloth")
		tb.expect("Koloth", tb.count(tb.home, "koloth"), 1)
		tb.Expect("it is under the deck", tb.own.underDeck.Has(tb.feat()) && !tb.own.FeatDeck.Has(tb.feat()))
		tb.gainFeat(0, tb.feat())
		tb.Do("flip this card")
		tb.expect("Basics", (tb.Fielded(0) & tb.FactionOf(0).Basics).Size(), 1)
	},
	"koloth": func(tb *table) {
		tb.load(yellow, skull)
		tb.fight(clash, 2, "younglings")
		tb.expectOffered(false)
		tb.units(0, tb.home, 1, "koloth")
		tb.use()
		tb.expectRoll(1, 0, 0, 0)
		tb.expect("Units in the Graveyard", tb.own.Buried[content.Empire].Count(tb.kind(0, "koloth")), 1)
		tb.expect("Feats", tb.own.Feats.Len(), 0)
	},
	"warsong": func(tb *table) {
		tb.fight(clash, 1, "oathsworn")
		tb.expectDice("R")
		tb.fight(clash, 1, "oathsworn")
		tb.expectDice("RRB")
	},
	"traps": func(tb *table) {
		tb.load(white, skull.Plus(shield))
		tb.fight(archery, 1, "younglings")
		tb.use("cancel 1 Skull")
		tb.expectRoll(1, 2, 3, 0)
	},
}

var krowhFeats = cardTests{
	"trolls": func(tb *table) {
		tb.load(yellow, skull)
		tb.fight(clash, 1, "trolls")
		tb.load(black, bolt)
		tb.keepRoll()
		tb.expect("Garrisons", int(tb.Spaces[tb.home].Garrisons), 1)
		tb.expect("VP", tb.Scores[0], 2)
	},
	"dark_ritual": func(tb *table) {
		tb.fight(clash, 1, "vargs")
		tb.use()
		tb.expectRoll(0, 0, 1, 1)
		tb.expect("Units out of the game", tb.own.Removed.Size(), 1)
	},
	"pillage": func(tb *table) {
		tb.win("vargs", red)
		tb.Do("takes 1 Food", "takes 1 Salt")
		tb.expectStock(7, 6, 7)
		tb.heroAway()
		tb.win("vargs", red)
		tb.expect("steps left", tb.Steps.Len(), 1)
	},
	"vargs": func(tb *table) {
		tb.fight(archery, 2, "vargs")
		tb.expectDice("Y")
	},
	"necromancy": func(tb *table) {
		tb.load(white, skull)
		tb.fight(clash, 1, "tribesmen")
		tb.keepRoll()
		tb.Do("uses Necromancy")
		tb.expect("Units", tb.UnitsAt(tb.home), 1)
		tb.expect("Units in the Graveyard", tb.own.Buried[content.Empire].Size(), 0)
	},
	"bloodlust": func(tb *table) {
		tb.load(yellow, skull)
		tb.fight(clash, 3, "vargs")
		tb.load(red, skull)
		tb.keepRoll()
		tb.use()
		tb.expect("Garrisons, after the dice of two Vargs", int(tb.Spaces[tb.home].Garrisons), 1)
	},
	"bonefires": func(tb *table) {
		tb.stand("assassin", tb.at(0, 1), 4)
		tb.stand("oda", tb.at(-3, 3), 4)
		tb.useInTurn()
		tb.expect("Units", tb.UnitsAt(tb.home), 2)
	},
	"deathsworn": func(tb *table) {
		beside, far := tb.at(0, -1), tb.at(-3, 3)
		tb.units(0, tb.home, 3, "tribesmen")
		tb.setGarrisons(beside, 2)
		tb.setSkeletons(far, 1)
		tb.useInTurn()
		tb.expect("Units out of the game", tb.own.Removed.Size(), 3)
		tb.Expect("only the Garrisons next door fall", !tb.Garrisoned.Has(beside) && tb.WithSkeletons.Has(far))
	},
	"gravedigger": func(tb *table) {
		tb.ask(TakeAction, 0)
		tb.expectOffered(false)
		tb.ItemDeck.Remove(tb.item("ptetee"))
		tb.use()
		simtest.Equal(tb, "Items", tb.own.Items, kit.Only(tb.item("ptetee")))
	},
}

var mohyarFeats = cardTests{
	"slavers": func(tb *table) {
		tb.win("berserkers", purple)
		tb.expect("Units without Slavers", tb.UnitsAt(tb.home), 1)
		tb.win("slavers", red)
		tb.expect("Units", tb.UnitsAt(tb.home), 3)
	},
	"treachery": func(tb *table) {
		tb.load(blue, shield)
		tb.fight(clash, 1, "slavers")
		tb.use()
		tb.expectRoll(1, 0, 1, 0)
		tb.expectStock(5, 6, 6)
	},
	"wiles": func(tb *table) {
		tb.useInTurn("trades")
		tb.expect("AP after a Trade", tb.own.AP, 7)
		tb.Do("moves the Hero")
		tb.expect("AP after a Move", tb.own.AP, 7)
		tb.Do("moves the Hero")
		tb.expect("AP after another", tb.own.AP, 6)
	},
	"berserkers": func(tb *table) {
		tb.load(yellow, skull)
		tb.fight(clash, 2, "berserkers")
		tb.keepRoll()
		tb.expect("Garrisons", int(tb.Spaces[tb.home].Garrisons), 1)
	},
	"crossfire": func(tb *table) {
		tb.fight(archery, 2, "hunters")
		tb.expectDice("BWW")
	},
	"rebel_marksmen": func(tb *table) {
		tb.fight(archery, 3, "hunters")
		tb.load(white, skull)
		tb.use()
		tb.expectRoll(0, 3, 0, 0)
	},
	"spoils_of_war": func(tb *table) {
		tb.stockMarket("ptetee", "blackfire")
		tb.win("slavers", red)
		tb.Do("at Ptetee")
		simtest.Equal(tb, "Items", tb.own.Items, kit.Only(tb.item("ptetee")))
		tb.expect("the Market", tb.Market.Len(), 2)
	},
	"tomb_raiders": func(tb *table) {
		tb.Seats[1].HeroAt = tb.at(0, -1)
		tb.ask(TakeAction, 0)
		tb.Do("trades for 2 Salt", "gives 1 Food to Seat 2")
		tb.expectStock(8, 6, 5)
	},
	"imperial_connections": func(tb *table) {
		tb.stockMarket("ptetee", "blackfire", "spikeshell")
		tb.useInTurn("uses", "at Ptetee", "uses", "at Blackfire", "declines")
		tb.expectStock(8, 6, 6)
		tb.expect("Items discarded", tb.cardsIn(content.InDiscards, content.NounItem).Len(), 2)
	},
	"tricky": func(tb *table) {
		tb.rollForOmens()
		tb.load(red, skull)
		tb.use()
		tb.expectHeroRoll(1, 0, 0)
		tb.refreshPlayers()
		tb.fight(clash, 2, "berserkers")
		tb.load(purple, skull)
		tb.use()
		tb.expectRoll(0, 2, 0, 0)
	},
}

func TestStandInFeatsGoToFactionsWithoutTheirOwn(t *testing.T) {
	starting := func(hero string, set ...string) (names string) {
		h := newTable(t, simtest.Scenario(t, content.Sheet, "arch-nemesis", set...), hero, "").HeroOf(0)
		for feat := range h.StartingFeats.All {
			names += h.Feats[feat].Name + ";"
		}
		return names
	}
	simtest.Equal(t, "Syndra", starting("syndra"), "Swordsisters;Teleport;")
	simtest.Equal(t, "Kyushi", starting("kyushi"), "Provisions;Steady Hand;")
	simtest.Equal(t, "with one entered", starting("kyushi", "feat.trolls.faction=tua_than"), "Trolls;")
}
