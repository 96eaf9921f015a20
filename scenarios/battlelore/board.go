package battlelore

import (
	"fmt"
	"sync"

	"github.com/augur/augur/sim/kit"
)

// hex numbers a hex as Q + rowStride*R in axial coordinates, with row 0 at seat 1's edge. That leaves one
// unused number between rows, so a step in a direction is the same sum everywhere and never wraps round.
type hex uint8

const (
	boardRows    = 9
	boardColumns = 12
	halfRows     = 4
	halfHexes    = 46
	rowStride    = 13
	lastHex      = 111
	// hexNumbers is the length of tables by hex, a power of two so that rows are found by a shift.
	hexNumbers = 128
	// noHex is in no set.
	noHex hex = 255
	// farthest is the greatest distance that geometry.within knows.
	farthest = 15
)

func hexAt(x, y int) hex { return hex(number(kit.OffsetHex(x, y))) }

func number(h kit.Hex) int { return h.Q + rowStride*h.R }

func rowLength(y int) int { return boardColumns - y%2 }

func (h hex) xy() (x, y int) {
	const twoRows = 2*rowStride - 1
	x, y = int(h)%twoRows, int(h)/twoRows*2
	if x >= rowStride {
		return x - rowStride, y + 1
	}
	return x, y
}

// String gives the column's letter and the row's number, as seat 1 sees them.
func (h hex) String() string {
	x, y := h.xy()
	return fmt.Sprintf("%c%d", 'a'+x, y+1)
}

// turned returns the same place as the other seat sees it.
func (h hex) turned() hex { return lastHex - h }

// plus may leave the board; the result is then in no set of real hexes.
func (h hex) plus(step int8) hex { return h + hex(step) }

// firstRows lists the hexes of the rows nearest seat 1.
func firstRows(rows int) []hex {
	var hexes []hex
	for y := range rows {
		for x := range rowLength(y) {
			hexes = append(hexes, hexAt(x, y))
		}
	}
	return hexes
}

func hexNames(rows int) []string {
	var names []string
	for _, h := range firstRows(rows) {
		names = append(names, h.String())
	}
	return names
}

// line is the way from one hex to another within maxRange, as steps from the first.
type line struct {
	crossed hexSet
	beside  [2]hexSet
	// away holds the step by which the far hex retreats, twice, or the two that the attacker picks from.
	away [2]int8
}

const longestLine = maxRange * rowStride

const everySection = 1 | 1<<maxUnits | 1<<(2*maxUnits)

// geometry holds the tables of the empty board.
type geometry struct {
	all hexSet
	// sections holds left, centre and right as each seat sees them.
	sections [seats][3]hexSet
	// sectionBits gives a hex's sections as side.bySection keeps them.
	sectionBits [seats][hexNumbers]uint64
	halves      [seats]hexSet
	// within holds, by distance and hex, the hexes that near or nearer.
	within [farthest + 1][hexNumbers]hexSet
	// away has the first step of each line's retreat, by the difference between its ends.
	away [256]hex
	// emptyChart has the features of a board with no terrain.
	emptyChart [256]features
	lines      [2*longestLine + 1]line
}

func (g *geometry) line(from, to hex) *line { return &g.lines[longestLine+int(to)-int(from)] }

func (g *geometry) adjacent(a, b hex) bool { return g.within[1][a].has(b) }

var theBoard = sync.OnceValue(func() *geometry {
	g := &geometry{}
	var sections [3]hexSet
	for _, h := range firstRows(boardRows) {
		g.all.add(h)
		g.emptyChart[h] = passable
		x, y := h.xy()
		// On the short rows the dividing lines run through a hex, which is in both sections.
		sections[x/4].add(h)
		sections[(x+y%2)/4].add(h)
		if y < halfRows {
			g.halves[0].add(h)
		}
	}
	g.halves[1] = g.halves[0].turned()
	for i, section := range sections {
		g.sections[0][i], g.sections[1][i] = section, section.turned()
		for section.any() {
			h := section.take()
			g.sectionBits[0][h] |= 1 << (i * maxUnits)
			g.sectionBits[1][h.turned()] |= 1 << (i * maxUnits)
		}
	}
	for _, h := range firstRows(boardRows) {
		near := only(h)
		for distance := range g.within {
			g.within[distance][h] = near
			near = near.spread().and(g.all)
		}
	}
	for _, to := range kit.Hexagon(maxRange)[1:] {
		between, heading := kit.Hex{}.LineTo(to), kit.Hex{}.Heading(to)
		if heading == [2]int{0, 5} {
			// Every pair then runs the same way round, so the first is the same from both sides of the board.
			heading = [2]int{5, 0}
		}
		g.lines[longestLine+number(to)] = line{
			crossed: stepSet(between.Crossed),
			beside:  [2]hexSet{stepSet(between.Beside[0]), stepSet(between.Beside[1])},
			away:    [2]int8{int8(number(kit.Directions[heading[0]])), int8(number(kit.Directions[heading[1]]))},
		}
		g.away[hex(number(to))] = hex(number(kit.Directions[heading[0]]))
	}
	return g
})

func stepSet(hexes []kit.Hex) hexSet {
	var steps hexSet
	for _, h := range hexes {
		steps.add(hex(number(h) & 127))
	}
	return steps
}

// open reports whether no blocker, given as steps from the first hex, cuts the line. Along an edge it
// takes one on each side.
func (l *line) open(steps hexSet) bool {
	return steps.shared(l.crossed)|min(steps.shared(l.beside[0]), steps.shared(l.beside[1])) == 0
}

// distanceTo returns the steps to the nearest of some hexes, up to farthest, by halving.
func (g *geometry) distanceTo(from hex, hexes hexSet) int {
	steps := 8 * kit.OneIf(!g.within[7][from].meets(hexes))
	steps += 4 * kit.OneIf(!g.within[steps+3][from].meets(hexes))
	steps += 2 * kit.OneIf(!g.within[steps+1][from].meets(hexes))
	return steps + kit.OneIf(!g.within[steps][from].meets(hexes))
}
