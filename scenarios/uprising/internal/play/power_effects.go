package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
)

// maxSymbols bounds a roll. Only a loop in a user's cards reaches it.
const maxSymbols = 999

// resolvePower carries out a phrase of a Druid's power or a Godpower.
func (g *Game) resolvePower(step Step, e *content.Effect) {
	switch {
	case e.Op == content.OpReturnUnit:
		g.returnUnit(step.Seat())
	case e.Op == content.OpKill:
		g.killOneUnit(step, e)
	case e.Op == content.OpDemolish:
		g.demolish(step.Hex())
	case g.Combat.Active:
		g.resolveInCombat(step, e)
	}
}

func (g *Game) resolveInCombat(step Step, e *content.Effect) {
	c := &g.Combat
	own, foe := &c.Sides[0], &c.Sides[1]
	if step.Foe() == foe.Who {
		own, foe = foe, own
	}
	switch e.Op {
	case content.OpSkulls:
		n := e.N
		if e.PerBolt {
			n *= c.bolts
		}
		own.Shown.Skulls = min(own.Shown.Skulls+n, maxSymbols)
	case content.OpShields:
		if !g.Foes[foe.Who].FoeHasNoShields {
			own.Shown.Shields = min(own.Shown.Shields+e.N, maxSymbols)
		}
	case content.OpSilence:
		own.Shown.Skulls, own.Shown.BestFace = 0, 0
		foe.Shown.Skulls, foe.Shown.BestFace = 0, 0
	case content.OpIgnoreDie:
		foe.Shown.Skulls = max(0, foe.Shown.Skulls-foe.Shown.BestFace)
	case content.OpAddUnit:
		basics := g.Seats[c.seat].Reserve & g.FactionOf(c.seat).Basics
		if own.Who == playerUnits && !g.gainsPointsForBasics(c.seat, 1) && basics != 0 && g.Room(c.seat, c.At) > 0 {
			g.deploy(c.seat, basics.Cheapest(), c.At)
		}
	case content.OpFoeLoses:
		g.score(g.actorOf(foe.Who), -e.N, fromEffects)
	}
}

// returnUnit brings a seat's dearest Unit from a Graveyard to one of its Havens.
func (g *Game) returnUnit(seat sim.Actor) {
	p := &g.Seats[seat]
	dead := p.Buried[content.Empire] + p.Buried[content.Chaos]
	if dead == 0 || g.withRoom(seat, p.Havens) == 0 {
		return
	}
	kind, graveyard := dead.Dearest(), content.Empire
	if p.Buried[content.Empire].Count(kind) == 0 {
		graveyard = content.Chaos
	}
	p.Buried[graveyard] -= content.UnitsOf(kind, 1)
	p.Reserve += content.UnitsOf(kind, 1)
	g.Steps.Push(placeNewUnit(seat, kind))
}

func (g *Game) killOneUnit(step Step, e *content.Effect) {
	space := &g.Spaces[step.Hex()]
	if space.Army == 0 {
		return
	}
	victim, graveyard := space.Army.CheapestUnit(), content.Chaos
	if e.What == content.KillDearest {
		victim = space.Army.Top(1)
	}
	if step.Foe() != content.NoFoe {
		graveyard = g.Foes[step.Foe()].Side
	}
	g.killUnits(step.Hex(), victim, graveyard)
	if owner := &g.Seats[space.Owner]; e.ForGood {
		owner.Buried[graveyard] -= victim
		owner.Removed += victim
	}
}

func (g *Game) demolish(h board.Hex) {
	switch {
	case g.Walls.Has(h):
		g.Walls.Remove(h)
	case g.Towers.Has(h):
		g.Towers.Remove(h)
	default:
		g.razeHaven(h)
	}
}
