package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/sim/kit"
)

// Changes says what has changed, for whoever keeps figures worked out from the position.
type Changes struct {
	// Stacks holds the hexes whose Units have changed.
	Stacks board.Hexes
	// Perks holds the seats whose Feats or Items have changed. Table is then marked too.
	Perks SeatSet
	// Table marks all else, but for the turn, the Heroes' places, resources and AP.
	Table bool
}

// tableKeepingMoves change nothing that [Changes.Table] marks.
const tableKeepingMoves kit.Set[MoveKind] = 1<<Pass | 1<<MoveHero | 1<<Trade | 1<<Command | 1<<Done | 1<<BuyUnit |
	1<<PlaceUnit | 1<<March | 1<<MarchWithHero | 1<<LeaveUnit | 1<<GiveResource | 1<<TakeResource | 1<<GainResource

func (g *Game) markNewPosition() {
	g.changes, g.routes.known, g.offersKnown = Changes{Perks: g.AllSeats(), Table: true}, 0, false
}

func (g *Game) markMove(kind MoveKind) {
	if !tableKeepingMoves.Has(kind) {
		g.changes.Table = true
	}
}

// TakeChanges returns what has changed since the last call.
func (g *Game) TakeChanges() Changes {
	changes := g.changes
	g.changes = Changes{}
	return changes
}
