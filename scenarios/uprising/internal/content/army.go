package content

import "math/bits"

const (
	// MaxStack is the most Units of one kind, or on one hex.
	MaxStack = 15
	// StackLimit is the usual limit of Units on a hex, and the most Unit dice that anyone rolls.
	StackLimit = 5
	maxKinds   = 6
)

// UnitKind is a Unit's place in its faction's list, which runs from the cheapest Basic to the dearest Elite.
type UnitKind uint8

// Army counts one faction's Units, four bits for each kind. No kind has more than MaxStack copies, so armies
// add and subtract with + and -, and & keeps the kinds that [AllOf] marks.
type Army uint32

// UnitsOf returns an army of one kind.
func UnitsOf(kind UnitKind, n int) Army { return Army(n) << (4 * kind) }

// AllOf marks a kind.
func AllOf(kind UnitKind) Army { return UnitsOf(kind, MaxStack) }

// Count returns the number of Units of a kind.
func (a Army) Count(kind UnitKind) int { return int(a >> (4 * kind) & MaxStack) }

// Size returns the number of Units. It adds the counts in pairs, and a multiplication sums those in the top byte.
func (a Army) Size() int { return int((a&0x0f0f0f0f + a>>4&0x0f0f0f0f) * 0x01010101 >> 24) }

// Cheapest returns the first kind in an army that is not empty.
func (a Army) Cheapest() UnitKind { return UnitKind(bits.TrailingZeros32(uint32(a)) / 4) }

// Dearest returns the last kind in an army that is not empty.
func (a Army) Dearest() UnitKind { return UnitKind((bits.Len32(uint32(a)) - 1) / 4) }

// CheapestUnit returns one Unit of the cheapest kind.
func (a Army) CheapestUnit() Army { return UnitsOf(a.Cheapest(), 1) }

// Kinds yields each kind that is present.
func (a Army) Kinds(yield func(UnitKind) bool) {
	for a != 0 && yield(a.Cheapest()) {
		a &^= AllOf(a.Cheapest())
	}
}

// Top returns the n dearest Units.
func (a Army) Top(n int) Army {
	for extra := a.Size() - max(n, 0); extra > 0; extra-- {
		a -= a.CheapestUnit()
	}
	return a
}

// Shared returns the Units that are in both armies.
func (a Army) Shared(b Army) (both Army) {
	for kind := range a.Kinds {
		both += min(a&AllOf(kind), b&AllOf(kind))
	}
	return both
}
