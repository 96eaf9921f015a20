package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
)

// caches is what holds from one decision to the next, until play marks a change.
type caches struct {
	// keyHexes has the occupied hexes that score or deny VP, and keyHexesBy each side's part of them.
	keyHexes   board.Set
	keyHexesBy [board.Seats]board.Set
	enemies    enemySummary
	orders     orderForecasts
	deploy     deploymentValues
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
		d.deploy.measured = false
	}
	if !d.Revealed {
		return
	}
	if changes&play.ArmyOf(0) != 0 {
		d.keyHexesBy[0] = d.keyHexesOf(0)
	}
	if changes&play.ArmyOf(1) != 0 {
		d.keyHexesBy[1] = d.keyHexesOf(1)
	}
	d.keyHexes = d.keyHexesBy[0].Or(d.keyHexesBy[1])
}

func (d *Describer) surveyEnemies() {
	e, army := &d.enemies, play.ArmyOf(d.step.Seat.Other())
	if e.of == army {
		return
	}
	*e = enemySummary{of: army}
	for id := range d.enemy.Units.All {
		u := &d.Units[id]
		if u.Health == 1 {
			e.frail.Add(u.Hex)
		}
		if u.MissingHealth() > 0 {
			e.wounded.Add(u.Hex)
		}
		if !u.Is(content.Stunned) {
			// An archer threatens what it can shoot from where it stands.
			near, t := board.Within(max(u.MoveValue()+1, int(u.Card.Range)), u.Hex), &e.threatens
			t[2] = t[2].Or(t[1].And(near))
			t[1] = t[1].Or(t[0].And(near))
			t[0] = t[0].Or(near)
		}
	}
}
