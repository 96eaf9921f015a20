// Package grid is the geometry of a square Battlefield: sets of squares, distance and lines of sight.
package grid

import (
	"fmt"
	"math/bits"
	"sync"
)

const (
	// MaxSide is the widest Battlefield.
	MaxSide = 16
	// MaxDistance is the distance between its opposite corners.
	MaxDistance = 2 * (MaxSide - 1)
	// Squares is the number of values that a Square can take.
	Squares = MaxSide * MaxSide
)

// Square is a square. Squares are ordered by row and then by column, which is how ties are broken.
type Square uint8

// At returns the square in column x and row y, counted from 0 at the top left.
func At(x, y int) Square { return Square(y*MaxSide + x) }

// X returns the column.
func (q Square) X() int { return int(q % MaxSide) }

// Y returns the row.
func (q Square) Y() int { return int(q / MaxSide) }

func (q Square) String() string { return fmt.Sprintf("%d,%d", q.X(), q.Y()) }

// Distance counts orthogonal steps, through any obstacle.
func Distance(a, b Square) int { return abs(a.X()-b.X()) + abs(a.Y()-b.Y()) }

// Touching reports whether two squares are the same or share a side or a corner.
func Touching(a, b Square) bool { return abs(a.X()-b.X()) <= 1 && abs(a.Y()-b.Y()) <= 1 }

// Away returns the step that leads from q directly away from another square, along the axis of greater
// separation (x on a tie), and how many such steps fit on a Battlefield with the given side.
func Away(from, q Square, side int) (step, room int) {
	dx, dy := q.X()-from.X(), q.Y()-from.Y()
	switch {
	case abs(dx) >= abs(dy) && dx > 0:
		return 1, side - 1 - q.X()
	case abs(dx) >= abs(dy):
		return -1, q.X()
	case dy > 0:
		return MaxSide, side - 1 - q.Y()
	}
	return -MaxSide, q.Y()
}

// abs has no branch, since its sign is seldom predictable.
func abs(n int) int {
	sign := n >> (bits.UintSize - 1)
	return (n ^ sign) - sign
}

// Set is a set of squares, four rows to a word. It is a struct so that it stays in registers.
type Set struct{ a, b, c, d uint64 }

// Only returns the set of one square.
func Only(q Square) Set {
	bit, word := uint64(1)<<(q%64), uint64(1)<<(q/64)
	return Set{bit * (word & 1), bit * (word >> 1 & 1), bit * (word >> 2 & 1), bit * (word >> 3)}
}

// Board returns every square of a Battlefield with the given side.
func Board(side int) Set {
	rows := func(word int) uint64 {
		return firstColumn * (1<<side - 1) & (1<<(MaxSide*min(max(side-4*word, 0), 4)) - 1)
	}
	return Set{rows(0), rows(1), rows(2), rows(3)}
}

// Has reports whether the square is in the set.
func (s Set) Has(q Square) bool { return [...]uint64{s.a, s.b, s.c, s.d}[q/64]>>(q%64)&1 != 0 }

// Empty reports whether the set has no square.
func (s Set) Empty() bool { return s.a|s.b|s.c|s.d == 0 }

// Or returns the union.
func (s Set) Or(t Set) Set { return Set{s.a | t.a, s.b | t.b, s.c | t.c, s.d | t.d} }

// And returns the intersection.
func (s Set) And(t Set) Set { return Set{s.a & t.a, s.b & t.b, s.c & t.c, s.d & t.d} }

// Without returns the squares that are not in t.
func (s Set) Without(t Set) Set { return Set{s.a &^ t.a, s.b &^ t.b, s.c &^ t.c, s.d &^ t.d} }

// First returns the lowest square of a set that is not empty.
func (s Set) First() Square {
	switch {
	case s.a != 0:
		return Square(bits.TrailingZeros64(s.a))
	case s.b != 0:
		return Square(64 + bits.TrailingZeros64(s.b))
	case s.c != 0:
		return Square(128 + bits.TrailingZeros64(s.c))
	}
	return Square(192 + bits.TrailingZeros64(s.d))
}

// All yields the squares in order.
func (s Set) All(yield func(Square) bool) {
	for i, word := range [...]uint64{s.a, s.b, s.c, s.d} {
		for ; word != 0; word &= word - 1 {
			if !yield(Square(64*i + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

const (
	firstColumn = 0x0001_0001_0001_0001
	lastColumn  = firstColumn << (MaxSide - 1)
)

func spread(w uint64) uint64 {
	return w<<1&^firstColumn | w>>1&^lastColumn | w<<MaxSide | w>>MaxSide
}

// Grow returns the set with those of its neighbours that are open.
func (s Set) Grow(open Set) Set {
	const threeRows = 3 * MaxSide
	return Set{
		s.a | open.a&(spread(s.a)|s.b<<threeRows),
		s.b | open.b&(spread(s.b)|s.c<<threeRows|s.a>>threeRows),
		s.c | open.c&(spread(s.c)|s.d<<threeRows|s.b>>threeRows),
		s.d | open.d&(spread(s.d)|s.c>>threeRows),
	}
}

// Flood returns all that the set reaches in so many steps over open squares.
func (s Set) Flood(open Set, steps int) Set {
	for range steps {
		grown := s.Grow(open)
		if grown == s {
			break
		}
		s = grown
	}
	return s
}

// Discs holds, by radius and centre, the squares within that distance.
type Discs [MaxDistance + 1][Squares]Set

// Within returns the shared table of discs.
var Within = sync.OnceValue(func() *Discs {
	discs, all := new(Discs), Board(MaxSide)
	for q := range Squares {
		disc := Only(Square(q))
		for radius := range discs {
			discs[radius][q], disc = disc, disc.Grow(all)
		}
	}
	return discs
})

// Ruler holds each square's [Distance] from one square.
type Ruler [Squares]uint8

// To returns the distance to a square.
func (r *Ruler) To(q Square) int { return int(r[q]) }

// Rulers returns the shared table of rulers, by the square that they measure from.
var Rulers = sync.OnceValue(func() *[Squares]Ruler {
	rulers := new([Squares]Ruler)
	for from := range rulers {
		for to := range Squares {
			rulers[from][to] = uint8(Distance(Square(from), Square(to)))
		}
	}
	return rulers
})
