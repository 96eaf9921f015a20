package play

import (
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/simtest"
)

// typed is a table on which seat 1 holds one Item with some text.
func typed(t *testing.T, text string) *table {
	t.Helper()
	scenario := simtest.Scenario(t, content.Sheet, "core", "item.assassins_dagger.perks="+text)
	tb := newTable(t, scenario, "syndra", "assassins_dagger")
	tb.give(0, tb.id)
	return tb
}

// These are invented, and use the words that no real card does.
func TestInventedCards(t *testing.T) {
	for text, check := range map[string]func(*table){
		"when you combat_start defending (if walls here (hurt foe 1))": func(tb *table) {
			tb.Walls.Add(tb.home)
			tb.garrisons = 1
			tb.fight(archery, 1, "rangers")
			tb.Expect("it is over before a die is thrown", !tb.Combat.Active && tb.Scores[0] == 1 && !tb.over)
		},
		"at production (gain 2 food per havens)": func(tb *table) {
			tb.settle(tb.productionPhase)
			tb.expectStock(6+3+1, 6+1, 6+1+1+2)
		},
		"at after_roll (once per combat (pay 1 bolt (add 2 skulls)))": func(tb *table) {
			tb.load(purple, bolt)
			tb.fight(clash, 2, "rangers")
			tb.use()
			tb.expectRoll(0, 2, 0, 1)
		},
		"at after_roll (foe rerolls 1 die); at combat_roll (ignore 1 damage)": func(tb *table) {
			tb.load(yellow, skull.Plus(skull))
			tb.fight(clash, 2, "rangers")
			tb.load(yellow, shield)
			tb.use()
			tb.expectRoll(1, 1, 1, 0)
		},
		"at clash (add 1 red die per archers here; foe adds 1 black)": func(tb *table) {
			tb.fight(clash, 2, "rangers")
			tb.expectDice("PPRR")
			simtest.Equal(tb, "the foe's dice", tb.Letters(tb.Combat.Sides[1].Dice), "KBBYYW")
		},
		"at after_hero_roll (pay 1 aether (reroll all dice))": func(tb *table) {
			tb.rollForOmens()
			tb.load(red, skull)
			tb.use()
			tb.expectHeroRoll(1, 0, 0)
			simtest.Equal(tb, "Druids with Aether", tb.WithAether, 0)
		},
		"reduce unit_cost 2 while behind; boost might 1 while might < 2": func(tb *table) {
			rangers := tb.kind(0, "rangers")
			tb.ask(Build, 0)
			tb.expect("the price", tb.UnitPrice(0, rangers).Total(), 6)
			tb.expect("Might", tb.AttributeOf(0, content.Might), 2)
			tb.enemyScores(content.Chaos, 1, fromEffects)
			tb.ask(Build, 0)
			tb.Do("buys Rangers")
			tb.expect("resources", tb.own.Stock.Total(), 14)
		},
		"at action (pay discard (this turn (reduce haven_cost 2); build 1 tower))": func(tb *table) {
			tb.useInTurn()
			tb.Expect("a Tower alone", tb.Towers.Has(tb.home) && tb.Walls == 0)
			tb.expect("the cost of a Haven", tb.HavenPlunder(0), 0)
			tb.settle(func() { tb.raise(content.TurnEnd, 0, tb.home) })
			tb.expect("its cost in the next turn", tb.HavenPlunder(0), 2)
		},
		"at action (aim other player; give 2 salt)": func(tb *table) {
			tb.useInTurn("Seat 3")
			tb.expectStock(4, 6, 6)
			tb.expect("their Salt", tb.Seats[2].Stock.Salt, 8)
		},
		"at action (aim own hex holding units; aim hex beside; move units)": func(tb *table) {
			tb.units(0, tb.home, 2, "rangers")
			tb.setSkeletons(tb.at(0, -1), 1)
			tb.useInTurn()
			tb.aimAt(uint8(tb.at(0, -1)))
			tb.Expect("they fight there", tb.Combat.Active && tb.UnitsAt(tb.at(0, -1)) == 2 && tb.UnitsAt(tb.home) == 0)
		},
		"at enemy_enters (if other is horde (target other; remove 1 threat))": func(tb *table) {
			coven := tb.draw("coven", tb.at(-3, 3))
			tb.expect("Threat", int(tb.Enemies[coven].Threat), firstThreat-1)
		},
		"at action (aim hex within 1; found haven)": func(tb *table) {
			tb.useInTurn()
			tb.aimAt(uint8(tb.at(0, -1)))
			tb.expect("Havens", tb.own.Havens.Len(), 2)
		},
	} {
		t.Run(text, func(t *testing.T) { check(typed(t, text)) })
	}
}

func TestAnEnemyCardsTriggersHoldInItsOwnCombats(t *testing.T) {
	sc := newScene(t, "enemy.oda.traits=skips archery; at clash (add 1 white)", "enemy.coven.traits=at clash (add 1 black)")
	sc.stand("coven", sc.at(3, 0), 4)
	sc.stand("oda", sc.Homes[0], 1)
	sc.units(0, sc.Homes[0], 1, "rangers")
	sc.fightOn(sc.Homes[0])
	sc.ExpectTold("Oda (Threat 1), KW, shows")
}
