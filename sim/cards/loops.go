package cards

import "github.com/augur/augur/sim"

// loop starts the next pass through an instruction's steps, or goes on after the last.
func (m *Machine) loop(t *task, in *Instruction) {
	f := &t.Frame
	if !t.looping {
		t.looping, t.left = true, 0
		switch {
		case in.Op == OpEach:
			t.queue = m.Candidates(f, in.Pick)
		case in.Op == OpRepeat:
			t.left = int8(m.AmountOf(f, in))
		case in.Op == OpAsTarget && m.Owner(f.Target) != Nobody:
			t.left = 1
		case in.Op == OpLimit && m.HasUse(f):
			t.left = 1
			m.state.Spend(new(m.user(f)), 1)
		}
		f.Done = 0
	}
	switch {
	case t.queue != Things{}:
		m.state.tasks.Push(task{Frame: m.pass(*f, in, m.nextOf(&t.queue, in.Pick))})
	case t.left > 0:
		t.left--
		m.state.tasks.Push(task{Frame: m.pass(*f, in, 0)})
	default:
		t.looping, f.At = false, in.Next
	}
}

// TurnOrder is a Host whose seats take the steps of an each from its first player on, and not from seat 1.
type TurnOrder interface{ FirstSeat() sim.Actor }

// nextOf takes the thing whose turn it is in an each.
func (m *Machine) nextOf(queue *Things, p *Pick) uint8 {
	if order, ok := m.host.(TurnOrder); ok && p.Noun == Seat {
		if later := queue[0] >> order.FirstSeat() << order.FirstSeat(); later != 0 {
			queue[0].Remove(later.First())
			return later.First()
		}
	}
	return queue.Take()
}

// pass returns the frame of one pass through a loop. The index is that of an each's thing.
func (r *Reckoner) pass(f Frame, in *Instruction, index uint8) Frame {
	switch f.Done = 0; in.Op {
	case OpEach:
		if f.Aim(Thing{in.Pick.Noun, index}); in.Pick.asThemselves {
			f.become(f.Target, sim.Actor(index))
		}
	case OpAsTarget:
		f.become(f.Target, r.Owner(f.Target))
	}
	return in.enter(f)
}
