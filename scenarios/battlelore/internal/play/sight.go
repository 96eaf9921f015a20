package play

import "github.com/augur/augur/scenarios/battlelore/internal/board"

// Sees reports whether a unit would see a hex from another, where it may not stand yet.
func (g *Game) Sees(u *Unit, from, to board.Hex) bool {
	blockers := g.Terrain[board.Forest].Or(g.Terrain[board.Hill]).Or(g.Terrain[board.Building])
	if !g.Terrain[board.Hill].Has(from) {
		blockers = blockers.Or(g.Occupied().Without(board.Only(u.Hex)))
	}
	return board.InSight(from, to, blockers)
}

// EnemiesInRange returns the enemies that a unit could attack from a hex, if nothing blocked its sight.
func (g *Game) EnemiesInRange(u *Unit, from board.Hex) board.Set {
	return board.Within(int(u.Card.Range), from).And(g.Enemy(u.Owner).Occupied)
}

// Targets returns the enemies that a unit could attack.
func (g *Game) Targets(u *Unit) board.Set {
	targets := g.EnemiesInRange(u, u.Hex)
	if u.Card.Ranged {
		for h := range targets.Each {
			if !g.Sees(u, u.Hex, h) {
				targets.Remove(h)
			}
		}
	}
	return targets
}
