package cards

import (
	"slices"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// Host is a game that a [Machine] runs text in.
type Host interface {
	Table
	// Can reports whether a verb would do anything, or a cost can be paid. The target is of a noun that the word is Of.
	Can(f Frame, in *Instruction, amount int) bool
	// Do carries out a verb or a cost that Can allows, and returns how much it did. It may put steps on the agenda and
	// raise moments. It may also aim the frame, set its roll, or send it to one of the verb's blocks.
	Do(f *Frame, in *Instruction, amount int) int
	// Score changes an actor's points, and returns the change that there was.
	Score(f Frame, who sim.Actor, change int) int
	// Schedule puts on top of the game's agenda a step that calls [Machine.Run].
	Schedule()
	// Recorder returns the game's, which may be nil, and Name what replays call a thing.
	Recorder() *sim.Recorder
	Name(Thing) string
}

// Machine runs card text. It keeps nothing between calls but in its [State].
type Machine struct {
	Reckoner
	host   Host
	frames []Frame
}

// NewMachine returns one for a game and the state within its position.
func NewMachine(code *Code, host Host, state *State) Machine {
	return Machine{Reckoner: NewReckoner(code, host, state), host: host}
}

// task is a frame that is under way, with what the loop that it has reached has left to do.
type task struct {
	Frame
	// began is where a card or a trigger began, and End for the pass of a loop. owner is whose it was then.
	began Program
	owner Bearer
	left  int8
	// played tells a card that begins with a trigger from that trigger's firing.
	played bool
	// last marks the task after which the game's step is done.
	last, started, looping, acted, told bool
	queue                               Things
}

// isUnderWay keeps a trigger from setting itself off, however many others lie between.
func (s *State) isUnderWay(f *Frame) bool {
	for i := range s.tasks.Len() {
		if t := s.tasks.At(i); t.started && !t.played && t.began == f.At && t.owner == f.Bearer {
			return true
		}
	}
	return false
}

// Awaits reports whether any text in the scenario waits for a moment. Ask it before making up a happening.
func (r *Reckoner) Awaits(m Moment) bool { return r.Code.Awaits.Has(m) }

// Raise schedules all that a happening sets off, and ends what lasts until it. It reports whether it scheduled
// anything, which goes on top of the agenda: so push what follows the moment first.
func (m *Machine) Raise(h Happening) bool { return m.Code.Awaits.Has(h.Moment) && m.raise(&h) }

func (m *Machine) raise(h *Happening) bool {
	m.frames = m.triggered(m.frames[:0], h)
	for i, f := range slices.Backward(m.frames) {
		m.push(f, i == len(m.frames)-1)
	}
	if m.Expire(h); len(m.frames) > 0 {
		m.host.Schedule()
	}
	return len(m.frames) > 0
}

// Offers returns what a seat may use at a moment that is a menu. Each frame is at its trigger, and goes to
// [Machine.Use] if it is picked. They hold until the next Offers or Raise.
func (m *Machine) Offers(seat sim.Actor, h Happening) []Frame {
	if !m.Code.Awaits.Has(h.Moment) {
		return nil
	}
	m.frames = slices.DeleteFunc(m.triggered(m.frames[:0], &h), func(f Frame) bool {
		return f.You != seat || !m.CanBegin(m.Code.Steps[f.At].enter(f))
	})
	return m.frames
}

// enter returns a frame at the first of an instruction's own steps.
func (in *Instruction) enter(f Frame) Frame {
	f.At = in.Blocks[0]
	return f
}

// Play schedules a frame from [Card.Play].
func (m *Machine) Play(f Frame) {
	if f.At != End {
		m.state.tasks.Push(task{Frame: f, began: f.At, owner: f.Bearer, played: true, last: true})
		m.host.Schedule()
	}
}

// Use schedules one of the offers.
func (m *Machine) Use(offer Frame) {
	m.push(offer, true)
	m.host.Schedule()
}

// push starts the steps of the trigger at a frame.
func (m *Machine) push(f Frame, last bool) {
	in := &m.Code.Steps[f.At]
	m.state.tasks.Push(task{Frame: in.enter(f), began: f.At, owner: f.Bearer, last: last})
	for i := 0; in.Once && i < m.state.lasting.Len(); i++ {
		if l := m.state.lasting.At(i); l.at == f.At && (l.Bearer == f.Bearer || l.You == Nobody) {
			m.state.lasting.Take(i)
			return
		}
	}
}

// Status says why [Machine.Run] has returned.
type Status uint8

// The statuses.
const (
	// Working follows a verb. Leave the step on the agenda, under any that the verb has added.
	Working Status = iota
	// Choosing waits for [Machine.Choose]. Leave the step on the agenda.
	Choosing
	// Finished leaves the step on top of the agenda, to be dropped.
	Finished
	// Overrun means that the game must be cut off.
	Overrun
)

// maxSteps is far beyond what any chain of real cards takes.
const maxSteps = 20_000

// Run goes on with the text that was scheduled last.
func (m *Machine) Run() Status {
	for s := m.state; ; {
		if s.steps++; s.steps > maxSteps || s.Overrun() {
			s.overrun = true
			return Overrun
		}
		t := s.tasks.Top()
		in := &m.Code.Steps[t.At]
		switch t.started = true; in.Op {
		case OpEnd:
			if m.finish(t) {
				return Finished
			}
		case OpVerb, OpCost, OpScore:
			if m.perform(t, in) {
				return Working
			}
		case OpAim, OpEither, OpMay, OpTheyPick, OpUpTo:
			if m.decide(t) {
				return Choosing
			}
		case OpEach, OpRepeat, OpAsTarget, OpLimit:
			m.loop(t, in)
		case OpIf, OpPay, OpTarget:
			m.branch(&t.Frame, in)
		default:
			m.change(t, in)
		}
	}
}

// finish drops a task, and reports whether it was the last of the game's step.
func (m *Machine) finish(t *task) bool {
	ended, tasks := *t, &m.state.tasks
	if tasks.Drop(); ended.began == End {
		loop := tasks.Top()
		loop.acted, loop.Done = loop.acted || ended.acted, int16(min(int(loop.Done)+int(ended.Done), maxTally))
		if !ended.acted && m.Code.Steps[loop.At].Op == OpLimit && !m.Code.Steps[loop.At].Firm {
			m.state.Spend(new(m.user(&loop.Frame)), -1)
		}
	}
	if tasks.Len() == 0 {
		m.state.steps = 0
	}
	return ended.last
}

// perform hands a step to the game, and reports whether there was anything to do.
func (m *Machine) perform(t *task, in *Instruction) bool {
	amount := m.AmountOf(&t.Frame, in)
	can := m.can(&t.Frame, in, amount)
	if t.At, t.Done = in.Next, 0; !can {
		if in.Op == OpVerb && in.Aims != 0 {
			t.Aim(Thing{})
		}
		return false
	}
	m.act(t)
	if in.Op != OpScore {
		t.Done = int16(m.host.Do(&t.Frame, in, amount))
		return true
	}
	change := m.host.Score(t.Frame, m.Owner(m.Thing(&t.Frame, in.Role)), int(in.Sign)*amount)
	if t.Done = int16(max(change, -change)); in.ToYou && change != 0 {
		m.host.Score(t.Frame, t.You, -change)
	}
	return true
}

func (m *Machine) can(f *Frame, in *Instruction, amount int) bool {
	if in.Op == OpScore {
		return amount > 0 && m.Thing(f, in.Role).Noun == Seat && (!in.ToYou || f.You != Nobody)
	}
	return m.fits(f, in.Word, f.Target) && (in.After == 0 || in.After.Has(f.Previous.Noun)) &&
		(in.Of != 0 || in.Impersonal || f.You != Nobody) && (amount > 0 || in.Op == OpCost) && m.host.Can(*f, in, amount)
}

// act notes that a task is doing something, and names its card in a replay the first time.
func (m *Machine) act(t *task) {
	t.acted = true
	head := m.state.tasks.Len() - 1
	for m.state.tasks.At(head).began == End {
		head--
	}
	if t = m.state.tasks.At(head); !t.told {
		t.told = true
		m.Code.Tell(m.host.Recorder(), t.Card, t.began)
	}
}

// Tell records that a card is acting, from its start or from one of its triggers.
func (c *Code) Tell(rec *sim.Recorder, id CardID, began Program) {
	switch card := c.cards[id]; {
	case card.ruled && rec.Narrating() && len(card.order) > 1 && c.Steps[began].Op == OpTrigger:
		rec.PartOfRule(card.rule, card.Name+": "+spec.Sentences([]string{c.ReadStep(began)}))
	case card.ruled:
		rec.Rule(card.rule)
	case !rec.Narrating():
	case c.Steps[began].Op != OpTrigger:
		rec.Say("card", "%s: %s", card.Name, strings.Join(c.readSteps(began, End), "; then "))
	default:
		rec.Say("card", "%s: %s", card.Name, c.ReadStep(began))
	}
}

// branch carries out an instruction that changes nothing but its frame.
func (m *Machine) branch(f *Frame, in *Instruction) {
	switch {
	case in.Op == OpTarget:
		f.Aim(m.Thing(f, in.Role))
		f.At = in.Next
	case in.Op == OpIf && m.Holds(f, in.If):
		f.At = in.Blocks[0]
	case in.Op == OpPay && m.canPay(f, in):
		f.At = in.Blocks[costsBlock]
	default:
		f.At = in.Blocks[1]
	}
}

// change carries out an instruction that changes the text's own state.
func (m *Machine) change(t *task, in *Instruction) {
	f := &t.Frame
	switch in.Op {
	case OpRoll:
		m.act(t)
		if m.Roll(f); m.host.Recorder().Narrating() {
			m.host.Recorder().Say("roll", "%s rolls %d", m.Code.cards[f.Card].Name, f.Rolled)
		}
	case OpTally:
		if f.Done = int16(m.Tally(f)); f.Done > 0 {
			m.act(t)
		}
	default:
		if in.Op == OpTrigger || in.Pick != nil || m.Thing(f, in.Role).Noun != 0 {
			m.act(t)
			m.Keep(f)
		}
	}
	f.At = in.Next
}

func (m *Machine) canPay(f *Frame, pay *Instruction) bool {
	for at := pay.Blocks[costsBlock]; at != pay.Blocks[0]; at = m.Code.Steps[at].Next {
		cost := &m.Code.Steps[at]
		amount := m.AmountOf(f, cost)
		if f.You == Nobody || cost.Op == OpScore && m.host.Points(f.You) < amount ||
			cost.Op == OpCost && !m.can(f, cost, amount) {
			return false
		}
	}
	return true
}
