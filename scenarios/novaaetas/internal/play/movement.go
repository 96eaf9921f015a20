package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
)

// squaresLeft returns how far the active Hero can still move.
func (g *Game) squaresLeft() int {
	if g.SquareCost == 1 {
		return g.AP
	}
	return g.AP / g.SquareCost
}

func (g *Game) walk(route atlas.Route) {
	g.fireOnce(content.RuleMovement)
	if g.SquareCost > 1 {
		g.fire(content.RuleInjuryEffect)
	}
	g.pay(route.Length()*g.SquareCost, g.stats.apMoving)
	from, to := g.Hero.At, route.To()
	if !g.leavesPrey(from, to) || !g.provoke(finishMove(g.Active, from, to)) {
		g.place(g.Hero, to)
	}
}

func (g *Game) besidePrey(q grid.Square) bool { return grid.Distance(g.Prey.At, q) == 1 }

func (g *Game) leavesPrey(from, to grid.Square) bool { return g.besidePrey(from) && !g.besidePrey(to) }

// provoke reports whether a Hero who leaves the Prey's side suffers a Reaction Attack. If so, the move waits.
func (g *Game) provoke(move Step) bool {
	if !g.PreyCard.Reacts {
		return false
	}
	if !g.Party[move.hero].Provokes {
		g.fire(content.RuleNoReaction)
		return false
	}
	g.fire(content.RuleReaction)
	g.rec.Add(g.stats.reactions, 1)
	g.Steps.Queue(defend(move.hero, content.Reaction), move)
	return true
}

// arrive ends a move that waited for a Reaction Attack. A Push cancels it, and a KO also spends the AP left.
func (g *Game) arrive(from, to grid.Square) {
	switch {
	case !g.Standing.Has(g.Active):
		g.pay(g.AP, g.stats.apWaiting)
	case g.Hero.At == from:
		g.place(g.Hero, to)
	}
}

// dashSquares returns where an action's Dashes can end. Unlike a move, each Dash needs a free square.
func (g *Game) dashSquares(a *content.Action) grid.Set {
	free := g.Field.Clear.Without(g.squaresOf(g.Everyone)).Without(grid.Only(g.Prey.At))
	squares := grid.Only(g.Hero.At).Flood(free, a.Dashes)
	if a.Kind == content.Charge {
		return squares.And(grid.Within(1, g.Prey.At))
	}
	return squares
}

func (g *Game) offerDashes(moves moveList) moveList {
	for q := range g.dashSquares(g.Using()).All {
		moves = append(moves, Dash.with(0, uint8(q)))
	}
	return moves
}

// dash takes some Dashes. Each is a move of its own, so the first from the Prey's side always leaves it.
func (g *Game) dash(to grid.Square) {
	if from := g.Hero.At; to != from {
		g.fire(content.RuleDash)
		if !g.besidePrey(from) || !g.provoke(finishMove(g.Active, from, to)) {
			g.place(g.Hero, to)
		}
	}
}
