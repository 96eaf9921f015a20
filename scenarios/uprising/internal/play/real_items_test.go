package play

import (
	"maps"
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

// What the Assassin's Dagger brings is not known.
func TestRealItems(t *testing.T) {
	tests := maps.Clone(combatItems)
	maps.Copy(tests, otherItems)
	tests.run(t, "items", func(tb *table) { tb.give(0, tb.id) }, "assassins_dagger")
}

func archeryDie(die string, salt, food int) func(*table) {
	return func(tb *table) {
		tb.fight(archery, 1, "swordsisters")
		tb.use()
		tb.expectDice(die)
		tb.expectStock(salt, 6, food)
		tb.keepRoll()
		tb.expectDice("Y")
	}
}

// changesClash is for an Item that is used on a Clash of two blank dice.
func changesClash(shown content.Symbols, resources int, then ...string) func(*table) {
	return func(tb *table) {
		tb.fight(clash, 2, "sons_of_the_bow")
		tb.heroAway()
		tb.expectOffered(false)
		tb.own.HeroAt = tb.home
		tb.use(then...)
		tb.expectRoll(0, shown.Skulls, shown.Shields, shown.Bolts)
		tb.expect("resources spent", 18-tb.own.Stock.Total(), resources)
		tb.expectOffered(false)
		tb.keepRoll()
		tb.expectOffered(tb.id != "the_flenser")
	}
}

var combatItems = cardTests{
	"blackfire":          archeryDie("W", 5, 6),
	"bottled_demon":      archeryDie("R", 5, 6),
	"bow_of_the_iceborn": archeryDie("Y", 6, 5),
	"leviathans_harpoon": changesClash(shield, 0, "Shield"),
	"the_flenser":        changesClash(skull, 0),
	"axe_of_the_giants":  changesClash(skull, 1),
	"whip_of_thorns":     changesClash(shield, 2, "Shield"),
	"the_first_idol":     changesClash(bolt, 2),
	"spikeshell": func(tb *table) {
		tb.setAether(0, 2)
		tb.fight(archery, 1, "rangers")
		tb.expectRoll(0, 0, 1, 0)
		tb.Do("reroll")
		tb.expectRoll(0, 0, 1, 0)
		tb.keepRoll()
		tb.expectRoll(0, 0, 0, 0)
	},
	"abad_warpaint": func(tb *table) {
		tb.fight(clash, 1, "swordsisters")
		tb.use()
		tb.expectDice("RY")
		tb.expect("Items", tb.own.Items.Len(), 0)
	},
	"drums_of_terror": func(tb *table) {
		tb.fight(clash, 1, "rangers")
		tb.expectRoll(0, 0, 1, 0)
		for _, colour := range []int{blue, yellow, white} {
			tb.load(colour, shield)
		}
		tb.keepRoll()
		tb.expectRoll(0, 0, 0, 0)
	},
	"wyrmscale": func(tb *table) {
		tb.fight(clash, 1, "swordsisters")
		tb.expectRoll(0, 0, 0, 0)
		tb.fight(clash, 1, "swordsisters")
		tb.expectRoll(0, 0, 0, 1)
	},
}

var otherItems = cardTests{
	"wytens_eyepatch": func(tb *table) {
		tb.load(red, skull)
		tb.rollForOmens()
		tb.expectHeroRoll(2, 0, 0)
	},
	"icewaterpipe": func(tb *table) {
		tb.setAether(0, 0)
		tb.load(red, skull)
		tb.rollForOmens()
		tb.load(red, content.Symbols{Bolts: 2})
		tb.use()
		tb.expectHeroRoll(0, 0, 2)
		tb.expect("steps left, with no second offer", tb.Steps.Len(), 1)
	},
	"mask_of_jein": func(tb *table) {
		tb.rollForOmens()
		tb.Colours[blue].Faces[0], tb.Colours[red].Faces[5], tb.Colours[purple].Faces[2] = shield, shield, skull
		tb.run(func() { tb.raiseLater(content.AfterHeroRoll, 0, tb.home) })
		tb.use()
		tb.expectHeroRoll(0, 2, 0)
		tb.expect("Items", tb.own.Items.Len(), 0)
	},
	"runestones": func(tb *table) {
		tb.rollForOmens()
		tb.use("Bolt")
		tb.expectHeroRoll(0, 0, 1)
		tb.expect("resources", tb.own.Stock.Total(), 16)
	},
	"horn_of_yor": func(tb *table) {
		tb.own.Stock = content.Stock{}
		tb.units(0, tb.home, 1, "rangers")
		tb.ask(TakeAction, 0)
		tb.Do("commands")
		tb.expectStock(0, 0, 0)
	},
	"nethersea_map": func(tb *table) {
		tb.own.HeroAt = tb.at(-3, 3)
		tb.units(0, tb.home, 1, "rangers")
		tb.ask(TakeAction, 0)
		tb.expect("hexes to move to", tb.options(MoveHero).Len(), 36)
		tb.Play(move(Command, tb.at(0, -1)), sim.Move(MarchWithHero))
	},
	"darkstrider_boots": func(tb *table) {
		tb.own.AP = 1
		tb.ask(TakeAction, 0)
		tb.Do("trades")
		tb.use()
		tb.expect("AP", tb.own.AP, 1)
	},
	"drakh_architect": func(tb *table) {
		tb.useInTurn()
		tb.Expect("the Haven has both", (tb.Walls & tb.Towers).Has(tb.home))
		tb.refreshPlayers()
		tb.expire(content.TurnEnd)
		tb.expectOffered(false)
	},
	"ptetee": func(tb *table) {
		tb.useInTurn()
		simtest.Equal(tb, "hexes", tb.options(Choose), tb.CrowFlies[tb.home].Within[3])
		tb.aimAt(uint8(tb.at(0, 1)))
		simtest.Equal(tb, "the Hero's hex", tb.own.HeroAt, tb.at(0, 1))
	},
	"survivors": func(tb *table) {
		tb.useInTurn("buys Rangers", "builds no more")
		tb.expect("Units", tb.UnitsAt(tb.home), 1)
		tb.Expect("the turn goes on", tb.Offers("passes"))
	},
	"twilight_bow": func(tb *table) {
		near, far := tb.at(0, -1), tb.at(-3, 3)
		tb.setSkeletons(near, 1)
		tb.setSkeletons(far, 2)
		tb.useInTurn()
		simtest.Equal(tb, "Skeletons", tb.WithSkeletons, kit.Only(far))
		tb.refreshPlayers()
		tb.Do("discard this card")
		simtest.Equal(tb, "Skeletons", tb.WithSkeletons, 0)
		tb.expect("VP", tb.Scores[0], 3)
	},
	"dragonfruits": func(tb *table) {
		tb.useInTurn()
		tb.expectStock(6, 6, 11)
		tb.expect("another's Food", tb.Seats[3].Stock.Food, 8)
	},
	"druids_ale": func(tb *table) {
		tb.useInTurn()
		tb.expect("Feats", tb.own.Feats.Len(), 1)
	},
	"imperial_defectors": func(tb *table) {
		tb.useInTurn()
		tb.expect("stacks", tb.Stacks.Len(), 4)
	},
	"leeching_orb": func(tb *table) {
		tb.ask(TakeAction, 0)
		tb.expectOffered(false)
		tb.setCurses(tb.at(-3, 3), 1)
		tb.use()
		tb.expect("Curses", tb.CurseCount, 0)
		tb.expect("VP", tb.Scores[0], 1)
	},
	"mohyar_pirate": func(tb *table) {
		tb.Scores[0] = 3
		tb.useInTurn("Food", "Food", "Food", "Food", "Salt")
		tb.expectStock(7, 6, 10)
		tb.expect("VP", tb.Scores[0], 2)
	},
	"orb_of_storms": func(tb *table) {
		oda := tb.stand("oda", tb.at(-3, 3), 4)
		tb.useInTurn()
		simtest.Equal(tb, "hexes", tb.options(Choose), tb.Adjacent[tb.at(-3, 3)])
		tb.aimAt(uint8(tb.at(-2, 3)))
		simtest.Equal(tb, "Oda's hex", tb.Enemies[oda].At, tb.at(-2, 3))
	},
	"druwhn_witcher": func(tb *table) {
		oda := tb.stand("oda", tb.at(-3, 3), 4)
		tb.addTokens(oda, 2)
		tb.useInTurn()
		tb.expect("tokens", int(tb.Enemies[oda].Tokens), 1)
	},
	"dawngaard_lantern": func(tb *table) {
		tb.useInTurn("at Ramparts")
		simtest.Equal(tb, "the next Quest", tb.dealQuest(), kit.Only(tb.quest("ramparts")))
	},
}
