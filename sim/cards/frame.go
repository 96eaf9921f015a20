package cards

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Thing is one seat, unit, hex or the like. The zero Thing is nothing.
type Thing struct {
	Noun Noun
	// Index is the game's own number for it, below [MaxThings].
	Index uint8
}

// SeatOf returns a seat or an automated side as a thing.
func SeatOf(a sim.Actor) Thing { return Thing{Seat, uint8(a)} }

// Nobody stands for the owner of a thing that has none, and for the "you" of a house rule.
const Nobody sim.Actor = sim.MaxActors

// MaxThings is the most things that one noun can have.
const MaxThings = 128

// Things holds things of one noun by their indexes, or the options of a choice.
type Things [2]kit.Set[uint8]

// Has reports whether an index is in the set.
func (s Things) Has(i uint8) bool { return s[i/64].Has(i % 64) }

// Add puts an index in the set.
func (s *Things) Add(i uint8) { s[i/64].Add(i % 64) }

// Len returns the number of things.
func (s Things) Len() int { return s[0].Len() + s[1].Len() }

// Take removes and returns the lowest index of a set that is not empty.
func (s *Things) Take() uint8 {
	if s[0] != 0 {
		return s[0].Take()
	}
	return 64 + s[1].Take()
}

// All yields the indexes in rising order.
func (s Things) All(yield func(uint8) bool) {
	for s != (Things{}) && yield(s.Take()) {
		continue
	}
}

// Bearer is a card in play, with whose it is.
type Bearer struct {
	// You make its choices and reap its gains. Self is the thing that it is printed on, or else your seat.
	You  sim.Actor
	Self Thing
	// Slot is the game's own number for the card, which tells two on one bearer apart.
	Slot uint8
}

// Happening is a moment as it is raised.
type Happening struct {
	Moment         Moment
	Subject, Other Thing
	Amount         int16
	// Data is the game's own, for its verbs and filters to read.
	Data uint16
}

// Frame is an effect under way: whose it is, what set it off, what it aims at and where it has got to.
type Frame struct {
	At   Program
	Card CardID
	Bearer
	Happening
	Target, Previous Thing
	// Done is how much the last verb did.
	Rolled, Chosen, Done int16
}

// Aim changes the target.
func (f *Frame) Aim(at Thing) { f.Previous, f.Target = f.Target, at }

// Nearest returns the first of the bearer, the subject, the other party and the target that is of some nouns.
func (f *Frame) Nearest(nouns Nouns) Thing {
	for _, thing := range [...]Thing{f.Self, f.Subject, f.Other, f.Target} {
		if nouns.Has(thing.Noun) {
			return thing
		}
	}
	return Thing{}
}

// become makes a thing and its owner the ones whose steps these are.
func (f *Frame) become(thing Thing, owner sim.Actor) { f.You, f.Self, f.Target = owner, thing, thing }

// Role names one of a frame's things.
type Role uint8

// The roles. TheTable is for a count that is nobody's.
const (
	TheTarget Role = iota
	TheSelf
	TheSubject
	TheOther
	ThePrevious
	YourSeat
	TargetsSeat
	TheTable
)

const roleWords = "target|self|subject|other|previous|you|owner"
