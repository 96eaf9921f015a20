package play

import "github.com/augur/augur/scenarios/battlelore/internal/board"

// Changes says what has changed, for whoever keeps figures worked out from the position.
type Changes uint8

const (
	// The units of seat 1, or with the next bit of seat 2, have moved or changed in health or markers.
	firstArmy Changes = 1 << iota
	_
	// turnOrLore marks a new turn, or the effect of a lore card.
	turnOrLore

	// Everything marks new terrain, or a new position.
	Everything Changes = 255
)

// ArmyOf returns the mark of a seat's units.
func ArmyOf(by board.Seat) Changes { return firstArmy << by }

// TakeChanges returns what has changed since the last call.
func (g *Game) TakeChanges() Changes {
	changes := g.changes
	g.changes = 0
	return changes
}
