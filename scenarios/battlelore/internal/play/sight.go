package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
)

// blockers returns the hexes that a unit cannot see through. From a hill it sees over other units.
func (g *Game) blockers(u *Unit, onHill bool) board.Set {
	return g.blockingTerrain().Or(g.blockingUnits(u, onHill))
}

func (g *Game) blockingTerrain() board.Set {
	return g.Terrain[board.Hill].Or(g.Terrain[board.Forest]).Or(g.Terrain[board.Building])
}

func (g *Game) blockingUnits(u *Unit, onHill bool) board.Set {
	if onHill {
		return board.Set{}
	}
	return g.Occupied().Without(board.Only(u.Hex))
}

// Seen returns those of some hexes that a unit would see from one, where it may not stand yet.
func (g *Game) Seen(u *Unit, from board.Hex, hexes board.Set) board.Set {
	onHill := g.Terrain[board.Hill].Has(from)
	seen := board.InSight(from, hexes, g.blockers(u, onHill))
	if u.Bonus(content.BonusSight) > 0 {
		terrain, units := g.blockingTerrain(), g.blockingUnits(u, onHill)
		for near := terrain.And(board.Within(board.MaxRange, from)); near.Any() && seen != hexes; near = near.Rest() {
			seen = seen.Or(board.InSight(from, hexes.Without(seen), terrain.Without(board.Only(near.First())).Or(units)))
		}
	}
	return seen
}

// Viewpoints returns those of some hexes from which a unit would see another.
func (g *Game) Viewpoints(u *Unit, hexes board.Set, to board.Hex) board.Set {
	views := board.InSight(to, hexes, g.blockers(u, false))
	for rest := hexes.Without(views); u.Bonus(content.BonusSight) > 0 && rest.Any(); rest = rest.Rest() {
		views.AddIf(rest.First(), g.Seen(u, rest.First(), board.Only(to)).Any())
	}
	if hills := hexes.And(g.Terrain[board.Hill]); hills.Any() {
		return views.Or(board.InSight(to, hills, g.blockers(u, true)))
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
