package kit

// Agenda holds the steps that are still to happen, such as Agenda[step, [64]step]. The next one is on top,
// so an interrupt is pushed onto what it interrupts. Unused slots stay zero, so equal agendas compare equal.
//
// A loop in a user's cards can fill any agenda. The step is then dropped, and the game, which asks
// [Agenda.Overflowed] as it plays on, ends as cut off.
type Agenda[T any, A Slots[T]] struct {
	steps      A
	n          int
	overflowed bool
	dropped    T
}

// Len returns the number of pending steps.
func (a *Agenda[T, A]) Len() int { return a.n }

// Overflowed reports whether a step has been dropped for want of room.
func (a *Agenda[T, A]) Overflowed() bool { return a.overflowed }

// At returns step i, counted from the bottom.
func (a *Agenda[T, A]) At(i int) *T { return &a.steps[i] }

// Top returns the next step, to read or change in place.
func (a *Agenda[T, A]) Top() *T { return &a.steps[a.n-1] }

// Push puts a step before all that are pending.
func (a *Agenda[T, A]) Push(step T) { *a.PushBlank() = step }

// PushBlank pushes a zero step and returns it, so that a large one can be filled in place.
func (a *Agenda[T, A]) PushBlank() *T {
	if a.n == len(a.steps) {
		a.overflowed = true
		return &a.dropped
	}
	a.n++
	return &a.steps[a.n-1]
}

// Queue puts steps before all that are pending, to happen in the order given.
func (a *Agenda[T, A]) Queue(steps ...T) {
	for i := len(steps) - 1; i >= 0; i-- {
		a.Push(steps[i])
	}
}

// Pop takes the next step.
func (a *Agenda[T, A]) Pop() T {
	step := a.steps[a.n-1]
	a.Drop()
	return step
}

// Drop removes the next step.
func (a *Agenda[T, A]) Drop() {
	var blank T
	a.n--
	a.steps[a.n] = blank
}

// Clear empties the agenda.
func (a *Agenda[T, A]) Clear() {
	for a.n > 0 {
		a.Drop()
	}
	var blank T
	a.overflowed, a.dropped = false, blank
}

// CopyFrom is the same as assigning the other agenda, but touches only the slots in use.
func (a *Agenda[T, A]) CopyFrom(other *Agenda[T, A]) {
	a.Clear()
	for i := range other.n {
		a.steps[i] = other.steps[i]
	}
	a.n, a.overflowed, a.dropped = other.n, other.overflowed, other.dropped
}
