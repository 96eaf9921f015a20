package kit

import (
	"math/bits"

	"github.com/augur/augur/sim"
)

// Set holds ids from 0 to 63, such as units or cards, as the bits of one word. Combine sets with |, & and &^.
type Set[T ~uint8] uint64

// Only returns the set of one item.
func Only[T ~uint8](item T) Set[T] { return 1 << item }

// Has reports whether an item is in the set.
func (s Set[T]) Has(item T) bool { return s&Only(item) != 0 }

// Len returns the number of items.
func (s Set[T]) Len() int { return bits.OnesCount64(uint64(s)) }

// First returns the lowest item of a set that is not empty.
func (s Set[T]) First() T { return T(bits.TrailingZeros64(uint64(s))) }

// Last returns the highest item of a set that is not empty.
func (s Set[T]) Last() T { return T(bits.Len64(uint64(s)) - 1) }

// Rest returns the set without its lowest item.
func (s Set[T]) Rest() Set[T] { return s & (s - 1) }

// All yields the items in rising order, as in "for unit := range units.All".
func (s Set[T]) All(yield func(T) bool) {
	for s != 0 && yield(s.First()) {
		s = s.Rest()
	}
}

// OrElse returns the set, or another if it is empty.
func (s Set[T]) OrElse(other Set[T]) Set[T] {
	if s == 0 {
		return other
	}
	return s
}

// Least returns the items whose measure is lowest. Chain calls to apply tie-breaks.
func (s Set[T]) Least(measure func(T) int) Set[T] {
	if s.Rest() == 0 {
		return s
	}
	var found Set[T]
	lowest := 0
	for item := range s.All {
		switch m := measure(item); {
		case found == 0 || m < lowest:
			found, lowest = Only(item), m
		case m == lowest:
			found |= Only(item)
		}
	}
	return found
}

// Add puts an item in the set.
func (s *Set[T]) Add(item T) { *s |= Only(item) }

// AddIf has no branch, for conditions that the processor cannot foresee.
func (s *Set[T]) AddIf(item T, yes bool) { *s |= Set[T](OneIf(yes)) << item }

// Remove takes an item out of the set.
func (s *Set[T]) Remove(item T) { *s &^= Only(item) }

// Take removes and returns the lowest item of a set that is not empty.
func (s *Set[T]) Take() T {
	item := s.First()
	*s = s.Rest()
	return item
}

// TakeRandom removes and returns a random item of a set that is not empty.
func (s *Set[T]) TakeRandom(r *sim.Rand) T {
	rest := *s
	for range r.Below(s.Len()) {
		rest = rest.Rest()
	}
	s.Remove(rest.First())
	return rest.First()
}

// OneIf returns 1 for true and 0 for false. It compiles without a branch.
func OneIf(yes bool) int {
	if yes {
		return 1
	}
	return 0
}
