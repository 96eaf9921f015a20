package battlelore

import (
	"math/bits"

	"github.com/augur/augur/sim/kit"
)

// hexSet is a set of hexes, a bit for each.
type hexSet struct{ low, high uint64 }

var singles = func() (sets [256]hexSet) {
	for h := range hex(hexNumbers) {
		sets[h] = hexSet{1 << h, 1 << (h - 64)}
	}
	return sets
}()

// only returns the set of one hex, which is empty for noHex.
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
	// A hex has two neighbours in its own row, two in the row above and two in the row below.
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
	mask := -uint64(kit.OneIf(yes))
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
	return hex(kit.LowestBit(word) + uint8(upper<<6))
}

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

// preferring narrows a set to the wanted hexes, if it has any.
func (s hexSet) preferring(wanted hexSet) hexSet {
	narrow := -uint64(kit.OneIf(s.meets(wanted)))
	return hexSet{s.low &^ (narrow &^ wanted.low), s.high &^ (narrow &^ wanted.high)}
}
