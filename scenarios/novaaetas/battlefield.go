package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/spec"
)

// battlefield is the map, without the models.
type battlefield struct {
	side int
	// blocking stops moves and sight. Passable squares can be crossed, and clear ones stopped on.
	blocking, passable, clear grid.Set
	// scenery is 1 on every square that is not clear.
	scenery    [grid.Squares]uint8
	preyStart  grid.Square
	heroStarts []grid.Square
	within     *grid.Discs
	rulers     *[grid.Squares]grid.Ruler
}

// piece is a row of the map table, with its square on the Battlefield as played.
type piece struct {
	spec.Row
	at grid.Square
}

// placePieces stretches the map table to map.size. A piece that shrinking lands on another takes the nearest
// empty square.
func placePieces(sc *spec.Scenario, problems *spec.Problems) []piece {
	size, written := sc.Get(paramMapSize), sc.Get(paramMapGrid).Int()
	stretch := func(n int) int { return (2*n*(size.Int()-1) + written - 1) / (2 * (written - 1)) }
	empty, taken := grid.Board(size.Int()), map[grid.Square]string{}
	var pieces []piece
	for _, row := range sc.Rows(tableMap) {
		x, y := row.Get("x").Int(), row.Get("y").Int()
		other, clash := taken[grid.At(x, y)]
		switch {
		case row.Get("copies").Int() == 0:
		case max(x, y) >= written:
			problems.Add(row.Where, "%s is on %d,%d, off a map of %d squares a side counted from 0; move it, or raise map.grid and map.size", row.ID, x, y, written)
		case clash:
			problems.Add(row.Where, "%s and %s are both on square %d,%d; move one", other, row.ID, x, y)
		case empty.Empty():
			problems.Add(size.Where, "a map of size %d has too few squares for the map table; raise it", size.Int())
			return pieces
		default:
			near := grid.Only(grid.At(stretch(x), stretch(y)))
			for near.And(empty).Empty() {
				near = near.Grow(grid.Board(size.Int()))
			}
			at := near.And(empty).First()
			empty, taken[grid.At(x, y)] = empty.Without(grid.Only(at)), row.ID
			pieces = append(pieces, piece{row, at})
		}
	}
	return pieces
}

func compileBattlefield(sc *spec.Scenario, seats int, problems *spec.Problems) battlefield {
	side, before := sc.Get(paramMapSize).Int(), len(*problems)
	b := battlefield{side: side, within: grid.Within(), rulers: grid.Rulers(), clear: grid.Board(side)}
	var preyStarts []grid.Square
	var starts []piece
	pieces := placePieces(sc, problems)
	if len(*problems) > before {
		// Counting without the misplaced pieces would report faults that are not there.
		return b
	}
	for _, row := range pieces {
		at := row.at
		switch row.Get("holds").String() {
		case "prey":
			preyStarts = append(preyStarts, at)
		case "hero":
			b.heroStarts = append(b.heroStarts, at)
			starts = append(starts, row)
		case "tree", "stone":
			b.blocking = b.blocking.Or(grid.Only(at))
			fallthrough
		default:
			b.clear, b.scenery[at] = b.clear.Without(grid.Only(at)), 1
		}
	}
	b.passable = grid.Board(b.side).Without(b.blocking)
	whole := tableWhere(sc, tableMap)
	if len(preyStarts) != 1 {
		problems.Add(whole, "the map has %d squares that hold the prey; give it exactly one", len(preyStarts))
	}
	if len(b.heroStarts) < seats {
		problems.Add(whole, "the map has %d hero squares for %d Heroes; add some, or shorten the party", len(b.heroStarts), seats)
	}
	if len(*problems) > before {
		return b
	}
	b.preyStart = preyStarts[0]
	connected := grid.Only(b.preyStart).Flood(b.passable, grid.Squares)
	for i, row := range starts[:seats] {
		if !connected.Has(b.heroStarts[i]) {
			problems.Add(row.Where, "Trees and Stones cut %s off from the Prey; leave a way through", row.ID)
		}
	}
	return b
}

// tableWhere locates a problem with a table as a whole.
func tableWhere(sc *spec.Scenario, table *spec.Table) spec.Where {
	if rows := sc.Rows(table); len(rows) > 0 {
		return spec.Where{File: rows[0].Where.File}
	}
	return spec.Where{Field: table.Name}
}
