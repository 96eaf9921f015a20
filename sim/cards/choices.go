package cards

import (
	"fmt"

	"github.com/augur/augur/sim"
)

// Choice is what text is waiting for a seat to decide.
type Choice struct {
	Seat sim.Actor
	// Options are things of the Noun, for an aim. Otherwise they are branches or numbers, and the Noun is 0.
	Options Things
	Noun    Noun
	Card    CardID
	// Op is the kind of choice.
	Op Op
}

// The options of a may.
const (
	Accept = iota
	Decline
)

// Choice returns the decision after [Machine.Run] has said Choosing, in a copy of the game too.
func (m *Machine) Choice() Choice { return m.choiceAt(&m.state.tasks.Top().Frame) }

// Choose answers it. The game then calls [Machine.Run] again.
func (m *Machine) Choose(option uint8) { m.take(&m.state.tasks.Top().Frame, option) }

// After returns the frame that an option would lead to, for a game that describes some of its verbs itself.
func (m *Machine) After(option uint8) Frame {
	f := m.state.tasks.Top().Frame
	m.take(&f, option)
	return f
}

func (m *Machine) choiceAt(f *Frame) Choice {
	in, c := &m.Code.Steps[f.At], Choice{Seat: f.You, Card: f.Card, Op: m.Code.Steps[f.At].Op}
	switch in.Op {
	case OpAim:
		if c.Options, c.Noun = m.Candidates(f, in.Pick), in.Pick.Noun; in.Pick.Random {
			c.Seat = Nobody
		}
	case OpUpTo:
		c.Options[0] = 1<<(m.AmountOf(f, in)+1) - 1
	case OpMay:
		c.Options[0].Add(Decline)
		c.Options[0].AddIf(Accept, m.canBegin(in.enter(*f), in.Next))
	default:
		if c.Options[0] = 1<<in.Branches - 1; in.Op == OpTheyPick && m.Owner(f.Target) != Nobody {
			c.Seat = m.Owner(f.Target)
		}
	}
	return c
}

// decide makes a choice that needs no seat, and reports whether this one does. Luck chooses for automated sides.
func (m *Machine) decide(t *task) bool {
	switch c := m.choiceAt(&t.Frame); {
	case c.Options.Len() == 0:
		t.Aim(Thing{})
		t.At = m.Code.Steps[t.At].Next
	case c.Options.Len() == 1:
		m.take(&t.Frame, c.Options.Take())
	case c.Seat == Nobody || int(c.Seat) >= m.Code.seats && !m.Code.language.ChoosesForSides:
		m.take(&t.Frame, m.state.AtRandom(c.Options))
	default:
		return true
	}
	return false
}

func (m *Machine) take(f *Frame, option uint8) {
	switch in := &m.Code.Steps[f.At]; in.Op {
	case OpAim:
		f.Aim(Thing{in.Pick.Noun, option})
		f.At = in.Next
	case OpUpTo:
		f.At, f.Chosen = in.Blocks[0], int16(option)
	default:
		f.At = in.Blocks[option]
	}
}

// OptionText says what an option of the present choice does, for [sim.State.MoveText].
func (m *Machine) OptionText(option uint8) string {
	f := &m.state.tasks.Top().Frame
	in, name := &m.Code.Steps[f.At], m.Code.cards[f.Card].Name
	switch {
	case in.Op == OpAim:
		return "aims " + name + " at " + m.host.Name(Thing{in.Pick.Noun, option})
	case in.Op == OpUpTo:
		return fmt.Sprintf("picks %d for %s", option, name)
	case in.Op == OpMay && option == Decline:
		return "declines " + name
	}
	return "uses " + name + ": " + m.Code.option(in.Blocks[option], in.Next)
}

// OfferText says what one of the offers does.
func (m *Machine) OfferText(offer Frame) string {
	limit := &m.Code.Steps[m.Code.Steps[offer.At].Blocks[0]]
	return "uses " + m.Code.cards[offer.Card].Name + ": " + m.Code.clause(limit.Blocks[0], End)
}

// CanBegin is false where text plainly can do nothing, so that nobody need be offered it.
func (m *Machine) CanBegin(f Frame) bool { return m.canBegin(f, End) }

func (m *Machine) canBegin(f Frame, stop Program) bool {
	for f.At != stop && f.At != End {
		in := &m.Code.Steps[f.At]
		next := in.Next
		switch in.Op {
		case OpVerb, OpScore:
			if m.can(&f, in, m.AmountOf(&f, in)) {
				return true
			}
		case OpAim:
			return m.canBeginAtSome(f, in, stop)
		case OpIf, OpTarget:
			m.branch(&f, in)
			continue
		case OpPay:
			if next = in.Blocks[1]; m.canPay(&f, in) {
				return m.canBegin(in.enter(f), stop) || in.Blocks[0] == in.Next
			}
		case OpEach:
			if m.Candidates(&f, in.Pick).Len() > 0 {
				return true
			}
		case OpLimit, OpMay, OpRepeat:
			if (in.Op != OpLimit || m.HasUse(&f)) && m.canBegin(in.enter(f), in.Next) {
				return true
			}
		default:
			return true
		}
		f.At = next
	}
	return false
}

// canBeginAtSome looks past one aim, but not past a second, which would be slow.
func (m *Machine) canBeginAtSome(f Frame, aim *Instruction, stop Program) bool {
	for i := range m.Candidates(&f, aim.Pick).All {
		aimed := f
		aimed.Aim(Thing{aim.Pick.Noun, i})
		if aimed.At = aim.Next; m.Code.lines[f.At].card.aims > 1 || m.canBegin(aimed, stop) {
			return true
		}
	}
	return false
}
