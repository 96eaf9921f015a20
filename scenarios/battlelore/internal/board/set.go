package board

import "math/bits"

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
func (s Set) Has(h Hex) bool { return s.Meets(singles[h]) }

// Any reports whether the set has a hex.
func (s Set) Any() bool { return s.low|s.high != 0 }

// Len returns the number of hexes.
func (s Set) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// Add puts a hex in the set.
func (s *Set) Add(h Hex) { *s = s.Or(singles[h]) }

// Remove takes a hex out of the set.
func (s *Set) Remove(h Hex) { *s = s.Without(singles[h]) }

// Each yields the hexes in rising order.
func (s Set) Each(yield func(Hex) bool) {
	for word, first := s.low, Hex(0); ; word, first = s.high, 64 {
		for ; word != 0; word &= word - 1 {
			if !yield(first + Hex(bits.TrailingZeros64(word))) {
				return
			}
		}
		if first != 0 {
			return
		}
	}
}

// First returns the lowest hex of a set that is not empty.
func (s Set) First() Hex {
	if s.low != 0 {
		return Hex(bits.TrailingZeros64(s.low))
	}
	return Hex(64 + bits.TrailingZeros64(s.high))
}

// Foremost returns the hex that is farthest from a seat's edge. Breaking ties with it treats the seats alike.
func (s Set) Foremost(by Seat) Hex {
	switch {
	case by == 1:
		return s.First()
	case s.high != 0:
		return Hex(63 + bits.Len64(s.high))
	}
	return Hex(bits.Len64(s.low) - 1)
}

// Preferring narrows a set to the wanted hexes, if it has any.
func (s Set) Preferring(wanted Set) Set {
	if s.Meets(wanted) {
		return s.And(wanted)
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

// Neighbours returns the hexes that are next to at least one of a set, and to at least two.
func (s Set) Neighbours() (ofOne, ofTwo Set) {
	// A hex has two neighbours in its own row, two in the row above and two in the row below.
	right, left := s.up(1), s.down(1)
	either, both := s.Or(right), s.And(right)
	above, below, level := either.up(rowStride-1), either.down(rowStride), left.Or(right)
	inOneRow := both.up(rowStride - 1).Or(both.down(rowStride)).Or(left.And(right))
	return above.Or(below).Or(level), inOneRow.Or(above.And(below)).Or(above.Or(below).And(level))
}
