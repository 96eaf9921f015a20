package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
)

// A Hero rolls a die for each point of its attributes, and Guile may be rolled in either of two colours. That is no
// move: by a rule of thumb that any player would follow, it is the colour most likely to pass.

// heroTest is all that the choice of colour depends on.
type heroTest struct {
	fixed content.Pool
	goals content.Goals
	guile uint8
}

// usualHeroTests is more than the shipped cards lead to.
const usualHeroTests = 800

// HeroPool is what a Hero rolls against some goals, and the chance to pass in Percent.
type HeroPool struct {
	Dice    content.Pool
	Percent int
}

// bestPool takes, of colours that are equally likely to pass, the first in the dice table.
func bestPool(c *content.Content, test heroTest) (best HeroPool) {
	highest := -1
	for colour := range c.AttributeDice[content.Guile].All {
		dice := (test.fixed + content.DiceOf(colour, int(test.guile))).Top(content.MaxHeroDice)
		if chance := c.Chance(dice, test.goals); chance > highest {
			best, highest = HeroPool{dice, (chance*100 + content.Certain/2) / content.Certain}, chance
		}
	}
	return best
}

// poolFor is bestPool, which is too slow to work out for every roll.
func (g *Game) poolFor(test heroTest) HeroPool {
	pool, known := g.heroPools[test]
	if !known {
		pool = bestPool(g.Content, test)
		g.heroPools[test] = pool
	}
	return pool
}

// fixedDice returns the dice of every attribute but Guile.
func fixedDice(c *content.Content, attributes content.Attributes) (dice content.Pool) {
	for a := range content.Guile {
		dice += c.AttributeDice[a] * content.Pool(attributes[a])
	}
	return dice
}

// HeroPoolFor returns what a seat's Hero would roll with its Feats and Items, and some extra dice.
func (g *Game) HeroPoolFor(seat sim.Actor, extra content.Pool, goals content.Goals) HeroPool {
	return g.poolFor(heroTest{g.Seats[seat].fixedDice + extra, goals, uint8(g.AttributeOf(seat, content.Guile))})
}

// manySkulls is the aim of a Hero roll that has no goals.
var manySkulls = content.Goals{Skulls: 2, Needed: 1}

func (g *Game) rollHero(seat sim.Actor, extra content.Pool, goals content.Goals) content.Symbols {
	dice := g.HeroPoolFor(seat, extra, goals).Dice
	g.heroRoll = g.throw(dice, 0, &g.luck[heroDiceStream]).Symbols
	if g.rec.Narrating() {
		g.rec.Say("roll", "%s rolls %s: %s", g.HeroOf(seat).Name, g.Letters(dice), symbolsText(g.heroRoll))
	}
	return g.heroRoll
}

// likeliestHero returns the seat whose Hero is most likely to pass, or else rolls the most dice.
func (g *Game) likeliestHero(goals content.Goals) sim.Actor {
	return g.AllSeats().Least(func(seat sim.Actor) int {
		pool := g.HeroPoolFor(seat, 0, goals)
		return -pool.Percent*content.MaxHeroDice - pool.Dice.Size()
	}).First()
}
