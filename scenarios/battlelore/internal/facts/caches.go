package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
)

// caches is what holds from one decision to the next, until play marks a change.
type caches struct {
	// keyHexes has the occupied hexes that score or deny VP, of both sides.
	keyHexes board.Set
	holdings [board.Seats]holdings
	// plaguelands has those of both sides, and tiles their Graveyards too.
	empty, plaguelands, tiles board.Set
	marches                   marchDistances
	enemies                   enemySummary
	orders                    orderForecasts
	deploy                    deploymentValues
}

// enemySummary is what the deciding seat faces.
type enemySummary struct {
	// of marks whose units it describes, and is 0 once they have changed.
	of play.Changes
	// Frail units have 1 health left.
	frail, wounded board.Set
	// threatens has the hexes that at least one, two and three of them could attack next turn.
	threatens [3]board.Set
}

func (d *Describer) refreshCaches(changes play.Changes) {
	d.enemies.of &^= changes
	if d.orders.known = false; changes == play.Everything {
		a, b := &d.Sides[0], &d.Sides[1]
		d.deploy.measured, d.plaguelands = false, a.Plaguelands.Or(b.Plaguelands)
		d.tiles = d.plaguelands.Or(a.Graveyards).Or(b.Graveyards)
		d.findScoringTerrain(0)
		d.findScoringTerrain(1)
	}
	if !d.Revealed {
		return
	}
	d.empty = d.Land.Without(d.Occupied())
	if changes&play.ArmyOf(0) != 0 {
		d.findHolders(0)
	}
	if changes&play.ArmyOf(1) != 0 {
		d.findHolders(1)
	}
	d.keyHexes = d.holdings[0].key.Or(d.holdings[1].key)
}

func (d *Describer) surveyEnemies() {
	e, army := &d.enemies, play.ArmyOf(d.step.Seat.Other())
	if e.of == army {
		return
	}
	*e = enemySummary{of: army}
	for id := range d.enemy.Units.All {
		u := &d.Units[id]
		e.frail.AddIf(u.Hex, u.Health == 1)
		e.wounded.AddIf(u.Hex, u.MissingHealth() > 0)
		if !u.Is(content.Stunned) {
			// An archer threatens what it can shoot from where it stands.
			near, t := board.Within(max(u.MoveValue()+1, int(u.Card.Range)), u.Hex), &e.threatens
			t[2] = t[2].Or(t[1].And(near))
			t[1] = t[1].Or(t[0].And(near))
			t[0] = t[0].Or(near)
		}
	}
}

// marchDistances says how far each hex is from the nearest enemy.
type marchDistances struct {
	enemies board.Set
	board.Distances
}

func (d *Describer) surveyMarches() {
	if m := &d.marches; m.enemies != d.enemy.Occupied {
		m.enemies = d.enemy.Occupied
		m.Measure(board.All, m.enemies, board.All)
	}
}
