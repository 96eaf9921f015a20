package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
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
	p := &g.Seats[seat]
	fixed := p.fixedDice
	if g.boosted&content.AttributeTraits != 0 {
		fixed = p.AllPerks.HeroDice
		for a := range content.Guile {
			fixed += g.AttributeDice[a] * content.Pool(g.AttributeOf(seat, a))
		}
	}
	return g.poolFor(heroTest{fixed + extra, goals, uint8(g.AttributeOf(seat, content.Guile))})
}

// HeroRoll is a roll outside combat.
type HeroRoll struct {
	Seat  sim.Actor
	Goals content.Goals
	For   content.Test
	// Quest is the one that is tried, if one is.
	Quest content.Card
	// Extra are the dice that text adds to this roll alone.
	Extra content.Pool
	Shown Roll
	tray  Tray
}

// rollHero schedules a roll, unless nothing may change it. So push what follows it first.
func (g *Game) rollHero(seat sim.Actor, extra content.Pool, goals content.Goals, test content.Test) {
	g.Hero = HeroRoll{Seat: seat, Goals: goals, For: test, Extra: extra}
	if test == content.ForOmens && !g.OmenModifiers {
		g.throwHeroDice()
		return
	}
	at := g.Seats[seat].HeroAt
	g.announceLater(content.RollEnd)
	g.raiseLater(content.AfterHeroRoll, seat, at)
	g.raiseLater(content.HeroRoll, seat, at)
	g.Steps.Push(Step(throwHeroDice))
	g.raiseLater(content.BeforeHeroRoll, seat, at)
	g.raise(content.HeroDice, seat, at)
}

func (g *Game) heroLuck() *sim.Rand {
	if g.Hero.For == content.ForOmens {
		return &g.luck[omenDiceStream]
	}
	return &g.luck[heroDiceStream]
}

func (g *Game) throwHeroDice() {
	roll, opening := &g.Hero, ""
	dice := g.HeroPoolFor(roll.Seat, roll.Extra, roll.Goals).Dice
	if roll.For == content.ForOmens {
		dice, opening = g.omenDice(dice), "For the Omens "
	}
	for a := range content.NoAttribute {
		g.noteBoost(cards.Trait(a), roll.Seat)
	}
	roll.Shown = g.throwInto(&roll.tray, dice, 0, g.heroLuck())
	if g.rec.Narrating() {
		g.rec.Say("roll", "%s%s rolls %s: %s", opening, g.HeroOf(roll.Seat).Name, g.Letters(dice),
			symbolsText(roll.Shown.Symbols))
	}
}

// likeliestDie returns the extra die with which the roll in hand is most likely to pass.
func (g *Game) likeliestDie() content.Pool {
	colours := kit.Set[content.Colour](1)<<len(g.Colours) - 1
	return content.DiceOf(colours.Least(func(colour content.Colour) int {
		return -g.HeroPoolFor(g.Hero.Seat, g.Hero.Extra+content.DiceOf(colour, 1), g.Hero.Goals).Percent
	}).First(), 1)
}

// likeliestHero returns the seat whose Hero is most likely to pass, or else rolls the most dice.
func (g *Game) likeliestHero(goals content.Goals) sim.Actor {
	return g.AllSeats().Least(func(seat sim.Actor) int {
		pool := g.HeroPoolFor(seat, 0, goals)
		return -pool.Percent*content.MaxHeroDice - pool.Dice.Size()
	}).First()
}
