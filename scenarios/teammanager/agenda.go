package teammanager

// step is something still to be done: a task, the seat that decides it, the player who acts, a second one
// involved, and a detail that depends on the task. It is one word, since a season handles over a thousand.
type step uint64

func newStep(t task, who seat, p, other playerID, detail uint32) step {
	return step(t) | step(who)<<8 | step(p)<<16 | step(other)<<24 | step(detail)<<32
}

func (at step) task() task       { return task(at) }
func (at step) seat() seat       { return seat(at >> 8) }
func (at step) player() playerID { return playerID(at >> 16) }
func (at step) other() playerID  { return playerID(at >> 24) }
func (at step) detail() uint32   { return uint32(at >> 32) }

func (at step) withoutDetail() step { return step(uint32(at)) }

const agendaRoom = 64

// agenda is the stack of pending steps. An interrupt is pushed on top of what it interrupts, and a sequence
// is pushed last step first. Too many steps overwrite the oldest, and the season is then cut off.
type agenda struct {
	steps [agendaRoom]step
	size  uint
}

func (a *agenda) at(i uint) *step { return &a.steps[i%agendaRoom] }
func (a *agenda) top() step       { return *a.at(a.size - 1) }
func (a *agenda) overflows() bool { return a.size > agendaRoom }

func (a *agenda) push(next step) {
	*a.at(a.size) = next
	a.size++
}

func (a *agenda) pop() step {
	a.size--
	return *a.at(a.size)
}

// ask pushes a step for a player's own manager.
func (s *state) ask(t task, p playerID, detail uint32) {
	s.pending.push(newStep(t, p.seat(), p, nobody, detail))
}

// schedule pushes a step that concerns no one player.
func (s *state) schedule(t task, who seat, detail uint32) {
	s.pending.push(newStep(t, who, nobody, nobody, detail))
}
