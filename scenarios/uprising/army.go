package uprising

import "math/bits"

const (
	// maxKinds is the most kinds of Unit in a faction, and maxStack the most of a kind or on a hex.
	maxKinds = 6
	maxStack = 15
	// stackLimit is the usual limit of Units on a hex, and the most Unit dice that anyone rolls.
	stackLimit = 5
)

// kind is a Unit's place in its faction's list, which runs from the weakest and cheapest Basic to the dearest Elite.
type kind uint8

// army counts one faction's Units, four bits for each kind. No kind has more than maxStack copies, so
// armies add and subtract with + and -.
type army uint32

func unitsOf(k kind, n int) army { return army(n) << (4 * k % 32) }

func allOf(k kind) army { return unitsOf(k, maxStack) }

func (a army) count(k kind) int { return int(a >> (4 * k % 32) & maxStack) }

func (a army) size() int { return int((a&0x0f0f0f0f + a>>4&0x0f0f0f0f) * 0x01010101 >> 24) }

func (a army) cheapest() kind { return kind(bits.TrailingZeros32(uint32(a)) / 4) }

func (a army) dearest() kind { return kind((bits.Len32(uint32(a)) - 1) / 4) }

// kinds yields each kind that is present.
func (a army) kinds(yield func(kind) bool) {
	for a != 0 && yield(a.cheapest()) {
		a &^= allOf(a.cheapest())
	}
}

// top returns the n dearest Units.
func (a army) top(n int) army {
	for extra := a.size() - max(n, 0); extra > 0; extra-- {
		a -= unitsOf(a.cheapest(), 1)
	}
	return a
}

// shared returns the Units that are in both armies.
func (a army) shared(b army) army {
	const even = 0x0f0f0f0f
	return lesser(a&even, b&even) | lesser(a>>4&even, b>>4&even)<<4
}

// lesser returns the lesser of each byte, of counts below 16.
func lesser(a, b army) army {
	fromB := ((a | 0x10101010 - b) >> 4 & 0x01010101) * 0x0f
	return b&fromB | a&^fromB
}
