package battlelore

import (
	"fmt"
	"math/bits"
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

// hexSet is a set of hexes, a bit for each.
type hexSet struct{ low, high uint64 }

var singles = func() (sets [256]hexSet) {
	for h := range hex(hexNumbers) {
		sets[h] = hexSet{1 << h, 1 << (h - 64)}
	}
	return sets
}()

func only(h hex) hexSet { return singles[h] }

// has also takes a step off the board, whose number falls on one of the unused bits.
func (s hexSet) has(h hex) bool {
	word := s.low
	if h&64 != 0 {
		word = s.high
	}
	return word>>(h&63)&1 != 0
}

func (s hexSet) or(t hexSet) hexSet      { return hexSet{s.low | t.low, s.high | t.high} }
func (s hexSet) xor(t hexSet) hexSet     { return hexSet{s.low ^ t.low, s.high ^ t.high} }
func (s hexSet) and(t hexSet) hexSet     { return hexSet{s.low & t.low, s.high & t.high} }
func (s hexSet) without(t hexSet) hexSet { return hexSet{s.low &^ t.low, s.high &^ t.high} }
func (s hexSet) meets(t hexSet) bool     { return s.low&t.low|s.high&t.high != 0 }
func (s hexSet) any() bool               { return s.low|s.high != 0 }
func (s hexSet) len() int                { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }
func (s *hexSet) add(h hex)              { *s = s.or(only(h)) }
func (s *hexSet) remove(h hex)           { *s = s.without(only(h)) }

// shared is 0 unless the sets meet.
func (s hexSet) shared(t hexSet) uint64 { return s.low&t.low | s.high&t.high }

// several reports whether the set has more than one hex.
func (s hexSet) several() bool { return s.low&(s.low-1)|s.high&(s.high-1)|min(s.low, s.high) != 0 }

// crowding returns the hexes that are next to at least one of a set, and to at least two.
func (s hexSet) crowding() (one, two hexSet) {
	// A pair is the set moved one step along its row, or not at all: two neighbours in the row above or below.
	right, left := s.up(1), s.down(1)
	either, both := s.or(right), s.and(right)
	above, below, level := either.up(rowStride-1), either.down(rowStride), left.or(right)
	two = both.up(rowStride - 1).or(both.down(rowStride)).or(left.and(right))
	return above.or(below).or(level), two.or(above.and(below)).or(above.or(below).and(level))
}

func (s hexSet) up(n uint) hexSet   { return hexSet{s.low << n, s.high<<n | s.low>>(64-n)} }
func (s hexSet) down(n uint) hexSet { return hexSet{s.low>>n | s.high<<(64-n), s.high >> n} }

// onlyIf returns the set or none. It has no branch, for conditions that cannot be predicted.
func (s hexSet) onlyIf(yes bool) hexSet {
	mask := -uint64(count(yes))
	return hexSet{s.low & mask, s.high & mask}
}

// take removes and returns the lowest hex of a set that is not empty.
func (s *hexSet) take() hex {
	word, upper := s.low, uint64(0)
	if word == 0 {
		word, upper = s.high, 1
	}
	s.low &= s.low - 1
	s.high &= s.high - upper
	return hex(lowest(word) + uint8(upper<<6))
}

const deBruijn = 0x03f79d71b4ca8b09

var bitOfWindow = func() (table [64]uint8) {
	for bit := range uint8(64) {
		table[uint64(deBruijn)<<bit>>58] = bit
	}
	return table
}()

// lowest returns the lowest bit of a word that is not 0. The instruction behind bits.TrailingZeros64 is
// slow on many AMD processors.
func lowest(word uint64) uint8 { return bitOfWindow[word&-word*deBruijn>>58] }

// spread adds every neighbour. Some of those are off the board, so mask the result before spreading again.
// A hex and its neighbours are the sums of three steps that are a third of a turn apart, each taken or not.
func (s hexSet) spread() hexSet {
	const upLeft, downLeft = rowStride - 1, rowStride
	low, high := s.low|s.low<<1, s.high|s.high<<1|s.low>>63
	low, high = low|low<<upLeft, high|high<<upLeft|low>>(64-upLeft)
	return hexSet{low | low>>downLeft | high<<(64-downLeft), high | high>>downLeft}
}

// foremost returns the hex of a set that is farthest from a seat's edge. Breaking ties with it treats the seats alike.
func (s hexSet) foremost(by seat) hex {
	if by == 1 {
		return s.take()
	}
	word, first := s.high, 63
	if word == 0 {
		word, first = s.low, -1
	}
	return hex(first + bits.Len64(word))
}

// turned returns the same places as the other seat sees them.
func (s hexSet) turned() hexSet {
	var turned hexSet
	for s.any() {
		turned.add(s.take().turned())
	}
	return turned
}

// stepsFrom renumbers a set as steps from a hex. Steps backwards wrap round to the top bits.
func (s hexSet) stepsFrom(h hex) hexSet {
	if h&64 != 0 {
		s.low, s.high = s.high, s.low
	}
	return hexSet{s.low>>(h&63) | s.high<<1<<(^h&63), s.high>>(h&63) | s.low<<1<<(^h&63)}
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
	lines  [2*longestLine + 1]line
}

func (g *geometry) line(from, to hex) *line { return &g.lines[longestLine+int(to)-int(from)] }

func (g *geometry) adjacent(a, b hex) bool { return g.within[1][a].has(b) }

var theBoard = sync.OnceValue(func() *geometry {
	g := &geometry{}
	var sections [3]hexSet
	for _, h := range firstRows(boardRows) {
		g.all.add(h)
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

// preferring narrows a set to the wanted hexes, if it has any.
func (s hexSet) preferring(wanted hexSet) hexSet {
	narrow := -uint64(count(s.meets(wanted)))
	return hexSet{s.low &^ (narrow &^ wanted.low), s.high &^ (narrow &^ wanted.high)}
}

// distanceTo returns the steps to the nearest of some hexes, up to farthest, by halving.
func (g *geometry) distanceTo(from hex, hexes hexSet) int {
	steps := 8 * count(!g.within[7][from].meets(hexes))
	steps += 4 * count(!g.within[steps+3][from].meets(hexes))
	steps += 2 * count(!g.within[steps+1][from].meets(hexes))
	return steps + count(!g.within[steps][from].meets(hexes))
}
