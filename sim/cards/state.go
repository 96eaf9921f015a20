package cards

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

const (
	// MaxTallies is how many counts of its own a scenario may keep.
	MaxTallies = 8
	maxTally   = 999
	maxLasting = 64

	diceStream sim.Purpose = 1 << 30
)

// State is all that card text changes by itself. It is flat, and belongs in the game's position.
type State struct {
	tasks   kit.Agenda[task, [48]task]
	lasting kit.Pile[lasting, [maxLasting]lasting]
	// tallies has the table's own at Nobody.
	tallies [MaxTallies][sim.MaxActors + 1]int16
	dice    sim.Rand
	// steps counts the instructions since the tasks were last all done.
	steps   int32
	overrun bool
}

// lasting is a trigger or a boost that a card has left behind, or the uses of a limit.
type lasting struct {
	at   Program
	card CardID
	Bearer
	target Thing
	// n is the uses, or the size that a boost of one thing had when it began.
	n int16
}

func (l lasting) frame() Frame {
	return Frame{At: l.at, Card: l.card, Bearer: l.Bearer, Target: l.target}
}

// Seed gives the text's dice their luck. Call it in Start and in Redeal.
func (s *State) Seed(luck sim.Luck) { s.dice = luck.Stream(diceStream) }

// Overrun reports whether text has looped or left more in play than there is room for. The game is then cut off.
func (s *State) Overrun() bool { return s.overrun || s.tasks.Overflowed() }

// Forget ends all that lasts on a thing, and lets other text go on without it. Call it before the thing's index goes
// to another.
func (r *Reckoner) Forget(thing Thing) {
	kept := &r.state.lasting
	for range kept.Len() {
		l := kept.Take(0)
		in := &r.Code.Steps[l.at]
		if l.target == thing {
			if l.target = (Thing{}); in.Op != OpTrigger && in.Pick == nil && in.Role == TheTarget || in.Party == PartyTarget {
				continue
			}
		}
		if l.Self == thing {
			if l.Self = (Thing{}); in.Party == PartySelf {
				continue
			}
		}
		kept.Push(l)
	}
}

func (s *State) tally(index int, role Role, of Thing) *int16 {
	switch {
	case role == TheTable:
		return &s.tallies[index][Nobody]
	case of.Noun == Seat:
		return &s.tallies[index][of.Index]
	}
	return nil
}

func (s *State) keep(l lasting) {
	if s.lasting.Len() == maxLasting {
		s.overrun = true
		return
	}
	s.lasting.Push(l)
}

// usesOf returns what is kept of the limit at a frame, and its place, or -1.
func (s *State) usesOf(f *Frame) (lasting, int) {
	for i := range s.lasting.Len() {
		if l := s.lasting.At(i); l.at == f.At && l.Bearer == f.Bearer {
			return l, i
		}
	}
	return lasting{at: f.At, card: f.Card, Bearer: f.Bearer, target: f.Self}, -1
}

// user returns the frame that the uses of the limit at a frame are counted for.
func (r *Reckoner) user(f *Frame) Frame {
	user := *f
	if r.Code.Steps[f.At].Role == YourSeat {
		user.Self = SeatOf(f.You)
	}
	return user
}

// HasUse reports whether the limit at a frame allows one more use.
func (r *Reckoner) HasUse(f *Frame) bool {
	uses, _ := r.state.usesOf(new(r.user(f)))
	return int(uses.n) < r.Value(f, r.Code.Steps[f.At].Amount)
}

// Spend counts a use of the limit at a frame or, with -1, gives one back.
func (s *State) Spend(f *Frame, uses int16) {
	l, i := s.usesOf(f)
	if i >= 0 {
		s.lasting.Take(i)
	}
	if l.n += uses; l.n > 0 {
		s.keep(l)
	}
}

// Roll carries out the roll at a frame.
func (r *Reckoner) Roll(f *Frame) {
	in := &r.Code.Steps[f.At]
	f.Rolled = 0
	for range r.Value(f, in.Amount) {
		f.Rolled += int16(1 + r.state.dice.Below(int(in.Args[0])))
	}
}

// AtRandom returns one of some things, by the text's own dice.
func (s *State) AtRandom(among Things) uint8 {
	for range s.dice.Below(among.Len()) {
		among.Take()
	}
	return among.Take()
}

// Tally carries out the change of a tally at a frame, and returns its size.
func (r *Reckoner) Tally(f *Frame) int {
	in := &r.Code.Steps[f.At]
	held := r.state.tally(int(in.Args[0]), in.Role, r.Thing(f, in.Role))
	if held == nil {
		return 0
	}
	before, n := int(*held), r.AmountOf(f, in)
	after := [...]int{addTo: min(before+n, maxTally), takeFrom: max(before-n, 0), setTo: n}[in.Args[1]]
	*held = int16(after)
	return max(after-before, before-after)
}

// Supposing lets a forecast look at the position as it would be after the change of a tally at a frame.
func (r *Reckoner) Supposing(f *Frame, look func()) {
	tallies := r.state.tallies
	r.Tally(f)
	look()
	r.state.tallies = tallies
}

// Keep leaves the trigger or the boost at a frame in play.
func (r *Reckoner) Keep(f *Frame) {
	in := &r.Code.Steps[f.At]
	l := lasting{at: f.At, card: f.Card, Bearer: f.Bearer, target: f.Target}
	if in.Op == OpBoost {
		// A size that was rolled or picked must outlive its frame.
		l.n = int16(r.AmountOf(f, in))
	}
	r.state.keep(l)
}

// Expire ends what lasts until a happening.
func (r *Reckoner) Expire(h *Happening) {
	for i := r.state.lasting.Len() - 1; i >= 0; i-- {
		l := r.state.lasting.At(i)
		if lasts := r.Code.Steps[l.at].Lasts; lasts.Until == h.Moment && (!lasts.Yours || r.Owner(h.Subject) == l.You) {
			r.state.lasting.Take(i)
		}
	}
}

// LeftWaiting returns the moments of the triggers that cards have left behind.
func (r *Reckoner) LeftWaiting() (awaited Moments) {
	for i := range r.state.lasting.Len() {
		in := &r.Code.Steps[r.state.lasting.At(i).at]
		awaited.AddIf(in.Moment, in.Op == OpTrigger)
	}
	return awaited
}
