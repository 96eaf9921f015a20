package content

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/spec"
)

// Battlefield is the map, without the models.
type Battlefield struct {
	Side int
	// Blocking stops moves and sight. Passable squares can be crossed, and Clear ones stopped on.
	Blocking, Passable, Clear grid.Set
	// Scenery marks the squares that are not clear.
	Scenery    [grid.Squares]bool
	PreyStart  grid.Square
	HeroStarts []grid.Square
}

// piece is a row of the map table, with its square on the Battlefield as played.
type piece struct {
	spec.Row
	at grid.Square
}

// placePieces stretches the map table to map.size. A piece that shrinking lands on another takes the nearest
// empty square.
func (c *compiler) placePieces() (pieces []piece) {
	side, written := c.number(paramMapSize), c.number(paramMapGrid)
	stretch := func(n int) int { return (2*n*(side-1) + written - 1) / (2 * (written - 1)) }
	board, taken := grid.Board(side), map[grid.Square]string{}
	empty := board
	for _, row := range c.Scenario.Rows(tableMap) {
		x, y := row.Get("x").Int(), row.Get("y").Int()
		other, clash := taken[grid.At(x, y)]
		switch {
		case row.Get("copies").Int() == 0:
		case max(x, y) >= written:
			c.problems.Add(row.Where, "%s is on %d,%d, off a map of %d squares a side counted from 0; "+
				"move it, or raise map.grid and map.size", row.ID, x, y, written)
		case clash:
			c.problems.Add(row.Where, "%s and %s are both on square %d,%d; move one", other, row.ID, x, y)
		case empty.Empty():
			c.problems.Add(c.Scenario.Get(paramMapSize).Where,
				"a map of size %d has too few squares for the map table; raise it", side)
			return pieces
		default:
			near := grid.Only(grid.At(stretch(x), stretch(y)))
			for near.And(empty).Empty() {
				near = near.Grow(board)
			}
			at := near.And(empty).First()
			empty, taken[grid.At(x, y)] = empty.Without(grid.Only(at)), row.ID
			pieces = append(pieces, piece{row, at})
		}
	}
	return pieces
}

func (c *compiler) readMap() {
	before := len(c.problems)
	pieces := c.placePieces()
	if len(c.problems) > before {
		// Counting without the misplaced pieces would report faults that are not there.
		return
	}
	b := &c.Field
	b.Side = c.number(paramMapSize)
	b.Clear = grid.Board(b.Side)
	var preys, heroes []piece
	for _, p := range pieces {
		switch p.Get("holds").String() {
		case "prey":
			preys = append(preys, p)
		case "hero":
			heroes = append(heroes, p)
		case "tree", "stone":
			b.Blocking = b.Blocking.Or(grid.Only(p.at))
			fallthrough
		default:
			b.Clear, b.Scenery[p.at] = b.Clear.Without(grid.Only(p.at)), true
		}
	}
	b.Passable = grid.Board(b.Side).Without(b.Blocking)
	if len(preys) != 1 {
		c.problems.Add(c.Scenario.WhereIs(tableMap),
			"the map has %d squares that hold the prey; give it exactly one", len(preys))
	}
	if len(heroes) < len(c.Party) {
		c.problems.Add(c.Scenario.WhereIs(tableMap),
			"the map has %d hero squares for %d Heroes; add some, or shorten the party",
			len(heroes), len(c.Party))
	}
	if len(c.problems) > before {
		return
	}
	b.PreyStart = preys[0].at
	connected := grid.Only(b.PreyStart).Flood(b.Passable, grid.Squares)
	for _, p := range heroes[:len(c.Party)] {
		if b.HeroStarts = append(b.HeroStarts, p.at); !connected.Has(p.at) {
			c.problems.Add(p.Where, "Trees and Stones cut %s off from the Prey; leave a way through", p.ID)
		}
	}
}

func (c *compiler) chartBattlefield() {
	b := &c.Field
	terms := atlas.Terms{Side: b.Side, Blocking: b.Blocking, Clear: b.Clear, Sight: 1, Close: max(c.WidestArea, 1)}
	for _, h := range c.Party {
		terms.Reaches.Add(uint8(h.Reach))
		for _, a := range h.Actions {
			if a.Attacks() {
				terms.Sight = max(terms.Sight, a.Range)
			}
		}
	}
	if c.boosts(TraitRange) {
		terms.Sight = grid.MaxDistance
		for reach := range uint8(grid.MaxDistance) {
			terms.Reaches.Add(reach + 1)
		}
	}
	c.Atlas = atlas.For(terms)
}
