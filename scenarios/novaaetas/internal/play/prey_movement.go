package play

import (
	"math"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

func (g *Game) preyCanCross() grid.Set { return g.Field.Passable.Without(g.squaresOf(g.Standing)) }

// preyCanEndOn includes its own square.
func (g *Game) preyCanEndOn() grid.Set { return g.Field.Clear.Without(g.squaresOf(g.Everyone)) }

func (g *Game) preySees(from grid.Square, who sim.Actor) bool {
	at := g.Heroes[who].At
	return grid.Distance(from, at) == 1 || grid.Sees(from, at, g.Field.Blocking.Or(g.squaresOf(g.Standing)))
}

func (g *Game) movePrey(to grid.Square, how cards.Moment, verb string) {
	from := g.Prey.At
	if to == from {
		return
	}
	if g.rec.Narrating() {
		g.rec.Say("prey_move", "%s %s %v", g.PreyCard.Name, verb, to)
	}
	g.place(&g.Prey, to)
	g.markAllChanged()
	g.raise(how, ThePrey, grid.Distance(from, to))
}

// moveToward walks the Prey toward the nearest square with range and sight of a Hero.
func (g *Game) moveToward(who sim.Actor, squares, reach int) {
	at := g.Heroes[who].At
	if grid.Distance(g.Prey.At, at) <= reach && g.preySees(g.Prey.At, who) {
		return
	}
	open, ends := g.preyCanCross(), g.preyCanEndOn()
	goal, found := g.nearestWithSight(who, open, ends.And(grid.Within(reach, at)))
	if !found {
		return
	}
	reachable, near := grid.Only(g.Prey.At).Flood(open, squares).And(ends), grid.Only(goal)
	for near.And(reachable).Empty() {
		near = near.Grow(open)
	}
	if !near.Has(g.Prey.At) {
		g.movePrey(near.And(reachable).First(), content.AtMoves, "moves to")
	}
}

// nearestWithSight returns the candidate square with sight of a Hero that the Prey can walk to soonest.
func (g *Game) nearestWithSight(who sim.Actor, open, candidates grid.Set) (grid.Square, bool) {
	var tried grid.Set
	for reached := grid.Only(g.Prey.At); reached != tried; tried, reached = reached, reached.Grow(open) {
		for q := range reached.Without(tried).And(candidates).All {
			if g.preySees(q, who) {
				return q, true
			}
			g.fireOnce(content.RuleSight)
		}
	}
	return 0, false
}

func (g *Game) placeBeside(who sim.Actor) {
	best, least := g.Prey.At, math.MaxInt
	for q := range grid.Within(1, g.Heroes[who].At).And(g.preyCanEndOn()).All {
		if distance := grid.Distance(g.Prey.At, q); distance < least {
			best, least = q, distance
		}
	}
	g.movePrey(best, content.AtMoves, "is placed on")
}

// moveAway puts the Prey on whichever of some squares is farthest from the nearest standing Hero.
func (g *Game) moveAway(squares grid.Set, verb string) {
	squares = squares.And(g.preyCanEndOn())
	for distance := 1; ; distance++ {
		farther := squares
		for who := range g.Standing.All {
			farther = farther.Without(grid.Within(distance, g.Heroes[who].At))
		}
		if farther.Empty() {
			g.movePrey(squares.First(), content.AtMoves, verb)
			return
		}
		squares = farther
	}
}
