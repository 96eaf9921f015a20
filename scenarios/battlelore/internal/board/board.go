// Package board is the geometry of BattleLore's 104 hexes: sections, distances, sight and sets of hexes.
package board

import (
	"fmt"

	"github.com/augur/augur/sim/kit"
)

// Seat is an edge of the board, and the player who sits there.
type Seat uint8

// Other returns the opponent.
func (s Seat) Other() Seat { return s ^ 1 }

// Hex numbers a hex as Q + rowStride*R in axial coordinates, with row 0 at seat 1's edge. That leaves one
// unused number between rows, so an [Offset] is the same everywhere and never leads round the edge.
type Hex uint8

// Offset is the difference between two hexes.
type Offset int8

// The size of the board.
const (
	Seats     = 2
	Rows      = 9
	Columns   = 12
	HalfRows  = 4
	HalfHexes = 46
	// Numbers is the length of a table by hex, which any Hex may index.
	Numbers = 256
	// Farthest is the greatest distance between two hexes.
	Farthest = 15

	rowStride = 13
	lastHex   = 111
)

// At returns the hex in column x of row y.
func At(x, y int) Hex { return Hex(number(kit.OffsetHex(x, y))) }

func number(h kit.Hex) int { return h.Q + rowStride*h.R }

// RowLength returns the number of hexes in row y.
func RowLength(y int) int { return Columns - y%2 }

// XY returns the column and the row.
func (h Hex) XY() (x, y int) {
	const twoRows = 2*rowStride - 1
	x, y = int(h)%twoRows, int(h)/twoRows*2
	if x >= rowStride {
		return x - rowStride, y + 1
	}
	return x, y
}

// String gives the column's letter and the row's number, as seat 1 sees them.
func (h Hex) String() string {
	x, y := h.XY()
	return fmt.Sprintf("%c%d", 'a'+x, y+1)
}

// Turned returns the same place as the other seat sees it.
func (h Hex) Turned() Hex { return lastHex - h }

// Place returns the row from a seat's edge, from 1, and the column from its left in half hexes, from 1 to 23.
func (h Hex) Place(by Seat) (row, column int) {
	if by == 1 {
		h = h.Turned()
	}
	x, y := h.XY()
	return y + 1, 2*x + y%2 + 1
}

// Steps returns what a step to a neighbour adds to the row and column of [Hex.Place].
func (o Offset) Steps(by Seat) (rows, columns int) {
	middle := At(5, 4)
	row, column := middle.Place(by)
	rows, columns = middle.Plus(o).Place(by)
	return rows - row, columns - column
}

// Plus may leave the board; the result is then in no set of real hexes.
func (h Hex) Plus(offset Offset) Hex { return h + Hex(offset) }

// FirstRows lists the hexes of the rows nearest seat 1.
func FirstRows(rows int) (hexes []Hex) {
	for y := range rows {
		for x := range RowLength(y) {
			hexes = append(hexes, At(x, y))
		}
	}
	return hexes
}

// The parts of the board, which never change.
var (
	All Set
	// Halves leaves out the middle row.
	Halves [Seats]Set
	// Sections holds left, centre and right as each seat sees them.
	Sections [Seats][3]Set

	within     [Farthest + 1][Numbers]Set
	between    [lastHex + 1][lastHex + 1]uint8
	sectionsOf [Seats][Numbers][2]uint8
)

func init() {
	for _, h := range FirstRows(Rows) {
		All.Add(h)
		x, y := h.XY()
		// On the short rows the dividing lines run through a hex, which is in both sections.
		sections := [2]uint8{uint8(x / 4), uint8((x + y%2) / 4)}
		sectionsOf[0][h], sectionsOf[1][h.Turned()] = sections, sections
		for _, section := range sections {
			Sections[0][section].Add(h)
			Sections[1][section].Add(h.Turned())
		}
		if y < HalfRows {
			Halves[0].Add(h)
			Halves[1].Add(h.Turned())
		}
	}
	for h := range All.Each {
		near := Only(h)
		for distance := range within {
			within[distance][h] = near
			near = near.Spread().And(All)
		}
		for other := range All.Each {
			between[h][other] = uint8(Distance(h, Only(other)))
		}
	}
}

// SectionsOf returns the section of a hex as a seat sees it, twice, or the two that it lies in.
func SectionsOf(by Seat, h Hex) (first, second uint8) {
	return sectionsOf[by][h][0], sectionsOf[by][h][1]
}

// Within returns the hexes no farther than a distance from one, itself included.
func Within(distance int, h Hex) Set { return within[min(distance, Farthest)][h] }

// Around returns a hex and its neighbours.
func Around(h Hex) Set { return within[1][h] }

// Adjacent reports whether two different hexes touch.
func Adjacent(a, b Hex) bool { return Around(a).Has(b) }

// Apart returns the distance between two hexes.
func Apart(a, b Hex) int { return int(between[a][b]) }

// Distance returns how far the nearest of some hexes is, or Farthest if there is none.
func Distance(from Hex, to Set) int {
	for distance := range within {
		if within[distance][from].Meets(to) {
			return distance
		}
	}
	return Farthest
}
