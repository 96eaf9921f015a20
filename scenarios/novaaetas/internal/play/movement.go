package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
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
	g.credit(g.Active, content.TraitMoveCost)
	if g.hampered(g.Active, content.InjurySlowsMoves) {
		g.fire(content.RuleInjuryEffect)
	}
	g.pay(route.Length()*g.SquareCost, g.stats.apMoving)
	from, to := g.Hero.At, route.To()
	if !g.leavesPrey(from, to) || !g.provoke(finishMove(g.Active, from, to)) {
		g.moveHero(to)
	}
}

func (g *Game) moveHero(to grid.Square) {
	from := g.Hero.At
	g.place(g.Hero, to)
	g.raise(content.AtMoves, g.Active, grid.Distance(from, to))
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
	g.Steps.Push(move)
	provoked := clash(content.AtProvokes, move.hero, ThePrey, 0, 0)
	reaction := g.PreyCard.Reaction.Play(g.Bearer(ThePrey), provoked)
	reaction.Aim(provoked.Subject)
	g.Machine.Play(reaction)
	g.Machine.Raise(provoked)
	return true
}

// arrive ends a move that waited for a Reaction Attack. A Push or a model in the way cancels it, and
// a KO also spends the AP left.
func (g *Game) arrive(from, to grid.Square) {
	switch {
	case !g.Standing.Has(g.Active):
		g.pay(g.AP, g.stats.apWaiting)
	case g.Hero.At == from && !g.Taken[to]:
		g.moveHero(to)
	}
}

// dashReach returns where some Dashes can end. Unlike a move, each Dash needs a free square.
func (g *Game) dashReach(dashes int) grid.Set {
	free := g.Field.Clear.Without(g.squaresOf(g.Everyone)).Without(grid.Only(g.Prey.At))
	return grid.Only(g.Hero.At).Flood(free, dashes)
}

func (g *Game) dashSquares(a *content.Action) grid.Set {
	if a.Kind == content.Charge {
		return g.dashReach(a.Dashes).And(grid.Within(1, g.Prey.At))
	}
	return g.dashReach(a.Dashes)
}

// offerFreeDashes makes a Hero the active one, with no AP, until the Dashes are taken.
func (g *Game) offerFreeDashes(who sim.Actor, dashes int) {
	if who != g.Active {
		g.Steps.Push(restoreActive(g.Active, g.AP))
		g.setActive(who)
		g.AP = 0
	}
	g.freeDashes = dashes
	g.ask(ChooseDash, who)
}

func (g *Game) offerDashes(moves moveList) moveList {
	squares := g.dashReach(g.freeDashes)
	if g.freeDashes == 0 {
		squares = g.dashSquares(g.Using())
	}
	for q := range squares.All {
		moves = append(moves, Dash.with(0, uint8(q)))
	}
	return moves
}

// dash takes some Dashes. Each is a move of its own, so the first from the Prey's side always leaves it.
func (g *Game) dash(to grid.Square) {
	g.freeDashes = 0
	if from := g.Hero.At; to != from {
		g.fire(content.RuleDash)
		if !g.besidePrey(from) || !g.provoke(finishMove(g.Active, from, to)) {
			g.moveHero(to)
		}
	}
}
