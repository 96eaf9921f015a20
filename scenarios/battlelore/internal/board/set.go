package board

import (
	"math/bits"

	"github.com/augur/augur/sim/kit"
)

// Set is a set of hexes, a bit for each.
type Set struct{ low, high uint64 }

var singles = func() (sets [Numbers]Set) {
	for h := range 64 {
		sets[h].low, sets[64+h].high = 1<<h, 1<<h
	}
	return sets
}()

// Only returns the set of one hex.
func Only(h Hex) Set { return singles[h] }

// Or returns the hexes in either set.
func (s Set) Or(t Set) Set { return Set{s.low | t.low, s.high | t.high} }

// And returns the hexes in both sets.
func (s Set) And(t Set) Set { return Set{s.low & t.low, s.high & t.high} }

// Without returns the hexes that are not in another set.
func (s Set) Without(t Set) Set { return Set{s.low &^ t.low, s.high &^ t.high} }

// Meets reports whether the sets share a hex.
func (s Set) Meets(t Set) bool { return s.low&t.low|s.high&t.high != 0 }

// Has reports whether a hex is in the set.
func (s Set) Has(h Hex) bool {
	word := s.low
	if h >= 64 {
		word = s.high
	}
	return word&(1<<(h%64)) != 0
}

// Any reports whether the set has a hex.
func (s Set) Any() bool { return s.low|s.high != 0 }

// Len returns the number of hexes.
func (s Set) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// Add puts a hex in the set.
func (s *Set) Add(h Hex) { *s = s.Or(singles[h]) }

// Remove takes a hex out of the set.
func (s *Set) Remove(h Hex) { *s = s.Without(singles[h]) }

// Count returns 1 if a hex is in the set, and else 0.
func (s Set) Count(h Hex) int { return kit.OneIf(s.Has(h)) }

// AddIf puts a hex in the set if something is so.
func (s *Set) AddIf(h Hex, yes bool) { *s = s.Or(singles[h].OnlyIf(yes)) }

// OnlyIf returns the set if something is so, and else the empty set.
func (s Set) OnlyIf(yes bool) Set {
	keep := uint64(kit.OneIf(yes))
	return Set{s.low * keep, s.high * keep}
}

// Each yields the hexes in rising order. A hot loop goes by [Set.First] and [Set.Rest] instead, since a call of Each is
// too long to be inlined.
func (s Set) Each(yield func(Hex) bool) {
	for s.Any() && yield(s.First()) {
		s = s.Rest()
	}
}

// First returns the lowest hex of a set that is not empty.
func (s Set) First() Hex {
	inHigh := kit.OneIf(s.low == 0)
	return Hex(64*inHigh + bits.TrailingZeros64(s.low|s.high*uint64(inHigh)))
}

// Rest returns the set without its lowest hex.
func (s Set) Rest() Set {
	low, borrow := bits.Sub64(s.low, 1, 0)
	return Set{s.low & low, s.high & (s.high - borrow)}
}

// Foremost returns the hex that is farthest from a seat's edge. Breaking ties with it treats the seats alike.
func (s Set) Foremost(by Seat) Hex {
	if by == 1 {
		return s.First()
	}
	inLow := kit.OneIf(s.high == 0)
	return Hex(63 - 64*inLow + bits.Len64(s.high|s.low*uint64(inLow)))
}

// Preferring narrows a set to the wanted hexes, if it has any.
func (s Set) Preferring(wanted Set) Set {
	if both := s.And(wanted); both.Any() {
		s = both
	}
	return s
}

// Turned returns the same places as the other seat sees them.
func (s Set) Turned() (turned Set) {
	for h := range s.Each {
		turned.Add(h.Turned())
	}
	return turned
}

func (s Set) xor(t Set) Set   { return Set{s.low ^ t.low, s.high ^ t.high} }
func (s Set) up(n uint) Set   { return Set{s.low << n, s.high<<n | s.low>>(64-n)} }
func (s Set) down(n uint) Set { return Set{s.low>>n | s.high<<(64-n), s.high >> n} }

// Spread adds every neighbour. Some of those are off the board, so mask the result before spreading again.
// A hex and its neighbours are the sums of three offsets that are a third of a turn apart, each taken or not.
func (s Set) Spread() Set {
	const upLeft, downLeft = rowStride - 1, rowStride
	low, high := s.low|s.low<<1, s.high|s.high<<1|s.low>>63
	low, high = low|low<<upLeft, high|high<<upLeft|low>>(64-upLeft)
	return Set{low | low>>downLeft | high<<(64-downLeft), high | high>>downLeft}
}

// Widened returns the hexes no farther than a distance from any of a set.
func (s Set) Widened(distance int) Set {
	for range distance {
		s = s.Spread().And(All)
	}
	return s
}

// Words returns the bits of the hexes below 64, and of the rest.
func (s Set) Words() (low, high uint64) { return s.low, s.high }

// Neighbours returns the hexes that are next to at least one of a set, and to at least two.
func (s Set) Neighbours() (ofOne, ofTwo Set) {
	// A hex has two neighbours in its own row, two in the row above and two in the row below.
	right, left := s.up(1), s.down(1)
	either, both := s.Or(right), s.And(right)
	above, below, level := either.up(rowStride-1), either.down(rowStride), left.Or(right)
	inOneRow := both.up(rowStride - 1).Or(both.down(rowStride)).Or(left.And(right))
	return above.Or(below).Or(level), inOneRow.Or(above.And(below)).Or(above.Or(below).And(level))
}
