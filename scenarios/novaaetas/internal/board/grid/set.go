package grid

import "math/bits"

// Set is a set of squares, four rows to a word. It is a struct so that it stays in registers.
type Set struct{ a, b, c, d uint64 }

func (s *Set) add(q Square) { *[...]*uint64{&s.a, &s.b, &s.c, &s.d}[q/64] |= 1 << (q % 64) }

// Only returns the set of one square.
func Only(q Square) Set { return Within(0, q) }

// Board returns every square of a Battlefield with the given side.
func Board(side int) (board Set) {
	for y := range side {
		for x := range side {
			board.add(At(x, y))
		}
	}
	return board
}

// Has reports whether the square is in the set.
func (s Set) Has(q Square) bool { return !s.And(Only(q)).Empty() }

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

// spread returns the neighbours of a word's squares, within its four rows.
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
