// Package kit holds what games share: piles, bit sets, hexes and the dealing of factions to seats.
// Everything that goes into a state is a flat value, and nothing allocates during play.
package kit

import (
	"cmp"

	"github.com/augur/augur/sim"
)

// Slots are the arrays that can back a [Pile].
type Slots[T any] interface {
	~[4]T | ~[8]T | ~[12]T | ~[16]T | ~[24]T | ~[32]T | ~[48]T | ~[64]T | ~[96]T | ~[128]T | ~[255]T
}

// Pile is a deck, a hand or a stack of pending steps, such as Pile[card, [16]card]. Item 0 is the bottom.
// Unused slots stay zero, so equal piles compare equal. Overfilling one is a bug and panics.
type Pile[T comparable, A Slots[T]] struct {
	items A
	n     uint8
}

// Len returns the number of items.
func (p *Pile[T, A]) Len() int { return int(p.n) }

// Full reports whether there is no room for another item.
func (p *Pile[T, A]) Full() bool { return int(p.n) == len(p.items) }

// At returns item i.
func (p *Pile[T, A]) At(i int) T { return p.items[i] }

// Ref returns item i, to change in place.
func (p *Pile[T, A]) Ref(i int) *T { return &p.items[i] }

// Top returns the top item.
func (p *Pile[T, A]) Top() T { return p.items[p.n-1] }

// Push puts an item on top.
func (p *Pile[T, A]) Push(item T) {
	p.items[p.n] = item
	p.n++
}

// Pop takes the top item.
func (p *Pile[T, A]) Pop() T {
	var zero T
	p.n--
	item := p.items[p.n]
	p.items[p.n] = zero
	return item
}

// Insert puts an item at place i; at 0 it goes under the pile.
func (p *Pile[T, A]) Insert(i int, item T) {
	for j := int(p.n); j > i; j-- {
		p.items[j] = p.items[j-1]
	}
	p.items[i] = item
	p.n++
}

// Take removes item i and keeps the order of the rest.
func (p *Pile[T, A]) Take(i int) T {
	item := p.items[i]
	for ; i+1 < int(p.n); i++ {
		p.items[i] = p.items[i+1]
	}
	p.Pop()
	return item
}

// TakeRandom removes a random item and fills its place with the top one. For a pool or a deck whose
// order nobody knows, it is a cheaper draw than shuffling first.
func (p *Pile[T, A]) TakeRandom(r *sim.Rand) T {
	i := r.Below(int(p.n))
	item := p.items[i]
	p.items[i] = p.items[p.n-1]
	p.Pop()
	return item
}

// Index returns the place of the lowest item equal to one, or -1.
func (p *Pile[T, A]) Index(item T) int {
	for i := range int(p.n) {
		if p.items[i] == item {
			return i
		}
	}
	return -1
}

// Remove takes out one item equal to the given one, and reports whether there was any.
func (p *Pile[T, A]) Remove(item T) bool {
	i := p.Index(item)
	if i >= 0 {
		p.Take(i)
	}
	return i >= 0
}

// Clear empties the pile.
func (p *Pile[T, A]) Clear() { *p = Pile[T, A]{} }

// Shuffle puts the items in a random order.
func (p *Pile[T, A]) Shuffle(r *sim.Rand) {
	for i := int(p.n) - 1; i > 0; i-- {
		j := r.Below(i + 1)
		p.items[i], p.items[j] = p.items[j], p.items[i]
	}
}

// Pour moves every item of one pile to the top of another, in the same order.
func Pour[T comparable, A, B Slots[T]](from *Pile[T, A], to *Pile[T, B]) {
	for i := range int(from.n) {
		to.Push(from.items[i])
	}
	from.Clear()
}

// Sort puts a pile in rising order.
func Sort[T cmp.Ordered, A Slots[T]](p *Pile[T, A]) {
	for i := 1; i < int(p.n); i++ {
		item, j := p.items[i], i
		for ; j > 0 && p.items[j-1] > item; j-- {
			p.items[j] = p.items[j-1]
		}
		p.items[j] = item
	}
}

// Reshuffle shuffles a pile into an order that owes nothing to the one it had, as Redeal must.
func Reshuffle[T cmp.Ordered, A Slots[T]](p *Pile[T, A], r *sim.Rand) {
	Sort(p)
	p.Shuffle(r)
}
