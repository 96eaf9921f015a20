package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
)

func (g *Game) blockingTerrain() board.Set {
	return g.Terrain[board.Hill].Or(g.Terrain[board.Forest]).Or(g.Terrain[board.Building])
}

func (g *Game) blockingUnits(u *Unit, onHill bool) board.Set {
	if onHill {
		return board.Set{}
	}
	return g.Occupied().Without(board.Only(u.Hex))
}

// inSight returns those of some hexes whose line to another is clear for a unit. From a hill it sees over other units.
func (g *Game) inSight(u *Unit, end board.Hex, hexes board.Set, onHill bool) board.Set {
	terrain, units := g.blockingTerrain(), g.blockingUnits(u, onHill)
	if u.Bonus(content.BonusSight) > 0 {
		return board.InSightPast(end, hexes, terrain, units)
	}
	return board.InSight(end, hexes, terrain.Or(units))
}

// Seen returns those of some hexes that a unit would see from one, where it may not stand yet.
func (g *Game) Seen(u *Unit, from board.Hex, hexes board.Set) board.Set {
	return g.inSight(u, from, hexes, g.Terrain[board.Hill].Has(from))
}

// Viewpoints returns those of some hexes from which a unit would see another.
func (g *Game) Viewpoints(u *Unit, hexes board.Set, to board.Hex) board.Set {
	views := g.inSight(u, to, hexes, false)
	if hills := hexes.And(g.Terrain[board.Hill]); hills.Any() {
		return views.Or(g.inSight(u, to, hills, true))
	}
	return views
}

// EnemiesInRange returns the enemies that a unit could attack from a hex, if nothing blocked its sight.
func (g *Game) EnemiesInRange(u *Unit, from board.Hex) board.Set {
	return board.Within(int(u.Card.Range), from).And(g.Enemy(u.Owner).Occupied)
}

// Targets returns the enemies that a unit could attack.
func (g *Game) Targets(u *Unit) board.Set {
	targets := g.EnemiesInRange(u, u.Hex)
	if u.Card.Ranged {
		return g.Seen(u, u.Hex, targets)
	}
	return targets
}
