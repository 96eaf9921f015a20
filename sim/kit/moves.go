package kit

import (
	"slices"

	"github.com/augur/augur/sim"
)

// Choice is a move taken apart: a kind, which the game defines, and up to three arguments. A game declares
// "type Move kit.Choice[MoveKind]", with a method to name each argument.
type Choice[K ~uint8] struct {
	Kind    K
	A, B, C uint8
}

// Pack returns the move of a choice.
func (c Choice[K]) Pack() sim.Move {
	return sim.Move(c.Kind) | sim.Move(c.A)<<8 | sim.Move(c.B)<<16 | sim.Move(c.C)<<24
}

// Unpack returns the choice that a move was packed from.
func Unpack[K ~uint8](m sim.Move) Choice[K] {
	return Choice[K]{Kind: K(m), A: uint8(m >> 8), B: uint8(m >> 16), C: uint8(m >> 24)}
}

// Moves lists the legal moves of a decision. It grows to the widest decision that it has met, and so has
// no limit and, once warm, does not allocate. Keep it out of the position that CopyFrom copies.
type Moves[K ~uint8] struct{ list []sim.Move }

// All returns the moves, for a [sim.Turn].
func (m *Moves[K]) All() []sim.Move { return m.list }

// Len returns the number of moves.
func (m *Moves[K]) Len() int { return len(m.list) }

// At returns move i.
func (m *Moves[K]) At(i int) Choice[K] { return Unpack[K](m.list[i]) }

// Clear begins another decision.
func (m *Moves[K]) Clear() { m.list = m.list[:0] }

// Add lists a packed move.
func (m *Moves[K]) Add(move sim.Move) { m.list = append(m.list, move) }

// Extend lists n more moves, and returns them to be filled in.
func (m *Moves[K]) Extend(n int) []sim.Move {
	listed := len(m.list)
	m.list = slices.Grow(m.list, n)[:listed+n]
	return m.list[listed:]
}

// Offer lists a move with two arguments.
func (m *Moves[K]) Offer(kind K, a, b uint8) {
	m.list = append(m.list, sim.Move(kind)|sim.Move(a)<<8|sim.Move(b)<<16)
}

// OfferIf lists a move without arguments, if it is legal.
func (m *Moves[K]) OfferIf(legal bool, kind K) {
	if legal {
		m.list = append(m.list, sim.Move(kind))
	}
}

// OfferPass lists a way to decline, if there is anything to decline.
func (m *Moves[K]) OfferPass(pass K) { m.OfferIf(len(m.list) > 0, pass) }

// OfferEach lists a move for each member of a set, which is its argument A.
func OfferEach[K, T ~uint8](m *Moves[K], kind K, set Set[T]) {
	list := m.list
	for item := range set.All {
		list = append(list, sim.Move(kind)|sim.Move(item)<<8)
	}
	m.list = list
}

// OfferEachWith lists a move for each member of a set, which is its argument B.
func OfferEachWith[K, T ~uint8](m *Moves[K], kind K, a uint8, set Set[T]) {
	list := m.list
	for item := range set.All {
		list = append(list, sim.Move(kind)|sim.Move(a)<<8|sim.Move(item)<<16)
	}
	m.list = list
}
