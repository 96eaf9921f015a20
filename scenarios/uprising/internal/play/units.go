package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
)

// Room returns how many more Units of a seat fit on a hex.
func (g *Game) Room(seat sim.Actor, h board.Hex) int { return g.StackLimit(seat) - g.UnitsAt(h) }

// Fielded returns a seat's Units on the map.
func (g *Game) Fielded(seat sim.Actor) content.Army {
	p := &g.Seats[seat]
	return g.FactionOf(seat).Roster - p.Reserve - p.Removed - p.Buried[content.Empire] - p.Buried[content.Chaos]
}

// withRoom returns those of some hexes that a seat's Units do not fill.
func (g *Game) withRoom(seat sim.Actor, hexes board.Hexes) board.Hexes {
	for h := range (hexes & g.Seats[seat].Stacks).All {
		include(&hexes, h, g.Room(seat, h) > 0)
	}
	return hexes
}

// unitSites returns where a seat can place a new Unit: on its Havens or, with none, on an empty explored hex.
func (g *Game) unitSites(seat sim.Actor) board.Hexes {
	p := &g.Seats[seat]
	sites := p.Havens
	if sites == 0 {
		sites = g.emptyHexes()&g.Explored | p.Stacks
	}
	return g.withRoom(seat, sites)
}

// deploy brings a Unit from the reserve to a hex.
func (g *Game) deploy(seat sim.Actor, kind content.UnitKind, h board.Hex) {
	p, unit := &g.Seats[seat], content.UnitsOf(kind, 1)
	if p.Reserve.Count(kind) == 0 {
		return
	}
	if p.Havens == 0 && !g.Combat.Active {
		g.rec.Rule(content.RuleHomeless)
	}
	p.Reserve -= unit
	g.setArmy(h, seat, g.Spaces[h].Army+unit)
	g.rec.Mark(g.stats.unitFielded[g.FactionOf(seat).Units[kind].Row])
	if g.noteBoost(content.TraitStackLimit, seat); g.awaits.Has(content.Musters) {
		g.raiseForUnit(content.Musters, seat, kind, h)
	}
}

// bury sends Units on a hex to an enemy's Graveyard.
func (g *Game) bury(h board.Hex, dead content.Army, killer content.Side) {
	owner := g.Spaces[h].Owner
	g.setArmy(h, owner, g.Spaces[h].Army-dead)
	g.Seats[owner].Buried[killer] += dead
	if c := &g.Combat; c.Active && c.At == h {
		c.fallen = (c.fallen + dead).Top(content.StackLimit)
	}
	for ; g.awaits.Has(content.Falls) && dead != 0; dead -= dead.CheapestUnit() {
		g.raiseForUnit(content.Falls, owner, dead.Cheapest(), h)
	}
}

// killUnits buries Units whose owner has no say in it.
func (g *Game) killUnits(h board.Hex, dead content.Army, killer content.Side) {
	if g.rec.Narrating() {
		g.tellLosses(h, dead)
	}
	g.bury(h, dead, killer)
}

// loseUnits kills Units on a hex, and lets their owner pick which unless all die.
func (g *Game) loseUnits(h board.Hex, losses int, killer content.Side) {
	switch space := &g.Spaces[h]; {
	case losses <= 0 || space.Army == 0:
	case losses >= int(space.Units):
		g.killUnits(h, space.Army, killer)
	default:
		g.Steps.Push(chooseCasualties(space.Owner, h, losses, killer))
	}
}
