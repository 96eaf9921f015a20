package cards

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Table is what card text asks of a position. No method changes anything, and since bots ask too, none may give
// away what the frame's You cannot know.
type Table interface {
	// All returns the things of a noun that are in play, and Owner whose one is, or [Nobody]. Neither is asked of seats.
	All(Noun) Things
	Owner(Thing) sim.Actor
	// Enemies returns the seats and automated sides that an actor plays against.
	Enemies(sim.Actor) sim.ActorSet
	Round() int
	Points(sim.Actor) int
	// Passes tests a thing against one of the game's filters, and Count works out one of its counts. The thing is of
	// a noun that the word is Of, or nothing for a word without.
	Passes(f Frame, filter *Term, thing Thing) bool
	Count(f Frame, count *Term, of Thing) int
	// InPlay adds to a list each card whose standing text now holds, other than rules.
	InPlay(*InPlay)
}

// Reckoner works out amounts, conditions, picks and boosts in a position.
type Reckoner struct {
	Code  *Code
	table Table
	state *State

	inPlay InPlay
	// boosting holds the traits being added up, so that a boost that reads its own trait sees it unboosted.
	boosting Traits
}

// NewReckoner returns one for a game's position and the state within it.
func NewReckoner(code *Code, table Table, state *State) Reckoner {
	return Reckoner{Code: code, table: table, state: state}
}

// Owner returns whose a thing is, or [Nobody].
func (r *Reckoner) Owner(thing Thing) sim.Actor {
	switch thing.Noun {
	case 0:
		return Nobody
	case Seat:
		return sim.Actor(thing.Index)
	}
	return r.table.Owner(thing)
}

func (r *Reckoner) areEnemies(a, b sim.Actor) bool {
	return a != Nobody && b != Nobody && r.table.Enemies(a).Has(b)
}

// Thing returns one of a frame's things.
func (r *Reckoner) Thing(f *Frame, role Role) Thing {
	owner := f.You
	switch role {
	case TheTarget:
		return f.Target
	case TheSelf:
		return f.Self
	case TheSubject:
		return f.Subject
	case TheOther:
		return f.Other
	case ThePrevious:
		return f.Previous
	case TargetsSeat:
		owner = r.Owner(f.Target)
	}
	if owner == Nobody || role == TheTable {
		return Thing{}
	}
	return SeatOf(owner)
}

// Holds tests a condition.
func (r *Reckoner) Holds(f *Frame, e Expr) bool { return e == One || r.Value(f, e) > 0 }

func bounded(n int) int { return max(-largest, min(n, largest)) }

// Value works out an amount.
func (r *Reckoner) Value(f *Frame, e Expr) int {
	switch n := &r.Code.nodes[e]; n.kind {
	case number:
		return int(n.n)
	case per:
		return bounded(int(n.n) * r.Value(f, n.a) / int(n.divisor))
	case both:
		return kit.OneIf(r.Holds(f, n.a) && r.Holds(f, n.b))
	case oneOf:
		return kit.OneIf(r.Holds(f, n.a) || r.Holds(f, n.b))
	case not:
		return kit.OneIf(!r.Holds(f, n.a))
	case some:
		return kit.OneIf(r.Holds(f, n.a))
	case passes:
		return kit.OneIf(r.Admits(f, n.pick, r.Thing(f, n.role)))
	case howMany:
		return r.Candidates(f, n.pick).Len()
	case total, highest, lowest:
		return r.over(f, n)
	default:
		if n.kind >= gameCount {
			return r.count(f, n)
		}
		return combine(n.kind, r.Value(f, n.a), r.Value(f, n.b))
	}
}

func combine(kind nodeKind, a, b int) int {
	switch kind {
	case plus, total:
		return bounded(a + b)
	case minus:
		return bounded(a - b)
	case capped, lowest:
		return min(a, b)
	case floored, highest:
		return max(a, b)
	case atLeast:
		return kit.OneIf(a >= b)
	case atMost:
		return kit.OneIf(a <= b)
	case above:
		return kit.OneIf(a > b)
	case below:
		return kit.OneIf(a < b)
	}
	return kit.OneIf((a == b) == (kind == equal))
}

func (r *Reckoner) over(f *Frame, n *node) (result int) {
	first := true
	for i := range r.Candidates(f, n.pick).All {
		value := r.valueFor(f, n.a, Thing{n.pick.Noun, i})
		if !first {
			value = combine(n.kind, result, value)
		}
		result, first = value, false
	}
	return result
}

func (r *Reckoner) valueFor(f *Frame, e Expr, target Thing) int {
	each := *f
	each.Aim(target)
	return r.Value(&each, e)
}

func (r *Reckoner) count(f *Frame, n *node) int {
	of := r.Thing(f, n.role)
	switch n.kind {
	case gameCount:
		if !r.fits(f, n.term.Word, of) {
			return 0
		}
		return r.table.Count(*f, &n.term, of)
	case tally:
		if held := r.state.tally(int(n.n), n.role, of); held != nil {
			return int(*held)
		}
		return 0
	case round:
		return r.table.Round()
	case rolled:
		return int(f.Rolled)
	case chosen:
		return int(f.Chosen)
	case amount:
		return int(f.Amount)
	case done:
		return int(f.Done)
	}
	if of.Noun != Seat {
		return 0
	}
	return r.standing(n.kind, sim.Actor(of.Index))
}

// fits reports whether one of the game's words can be asked of a thing in a frame.
func (r *Reckoner) fits(f *Frame, w *Word, thing Thing) bool {
	return (w.Of == 0 || w.Of.Has(thing.Noun)) && (!w.Personal || f.You != Nobody) && (w.During == 0 || w.During.Has(f.Moment))
}

func (r *Reckoner) standing(kind nodeKind, a sim.Actor) int {
	own, best := r.table.Points(a), -largest
	if kind == points {
		return own
	}
	for rest := r.table.Enemies(a); rest != 0; rest &= rest - 1 {
		best = max(best, r.table.Points(rest.First()))
	}
	if kind == lead {
		return own - max(0, best)
	}
	return kit.OneIf(own > best && kind == ahead || own < best && kind == behind)
}

func (r *Reckoner) all(noun Noun) Things {
	if noun == Seat {
		return Things{kit.Set[uint8](sim.FirstActors(r.Code.seats))}
	}
	return r.table.All(noun)
}

// Candidates returns the things that a pick allows.
func (r *Reckoner) Candidates(f *Frame, p *Pick) (found Things) {
	best := 0
	for i := range r.all(p.Noun).All {
		if !r.passes(f, p, Thing{p.Noun, i}) {
			continue
		}
		if p.Wants != 0 {
			value := int(p.Wants) * r.valueFor(f, p.Best, Thing{p.Noun, i})
			if value < best && found != (Things{}) {
				continue
			}
			if value > best {
				found = Things{}
			}
			best = value
		}
		found.Add(i)
	}
	return found
}

// Admits reports whether a pick allows one thing, in play or not.
func (r *Reckoner) Admits(f *Frame, p *Pick, thing Thing) bool {
	if alike := r.Code.language.Alike; p.Noun != thing.Noun && alike.Has(p.Noun) && alike.Has(thing.Noun) {
		if thing.Noun = p.Noun; !r.all(p.Noun).Has(thing.Index) {
			return false
		}
	}
	switch {
	case thing.Noun == 0 || p.Noun != 0 && p.Noun != thing.Noun:
		return false
	case p.Wants != 0:
		return r.Candidates(f, p).Has(thing.Index)
	}
	return r.passes(f, p, thing)
}

func (r *Reckoner) passes(f *Frame, p *Pick, thing Thing) bool {
	if p.Own && (f.You == Nobody || r.Owner(thing) != f.You) || p.Enemy && !r.areEnemies(f.You, r.Owner(thing)) ||
		p.Other && (thing == f.Self || thing == SeatOf(f.You)) {
		return false
	}
	for i := range p.Filters {
		filter := &p.Filters[i]
		if (r.fits(f, filter.Word, thing) && r.table.Passes(*f, &filter.Term, thing)) == filter.Not {
			return false
		}
	}
	return p.Where == One || r.valueFor(f, p.Where, thing) > 0
}

// AmountOf works out an instruction's amount, within what its step takes.
func (r *Reckoner) AmountOf(f *Frame, in *Instruction) int {
	least, most := in.bounds()
	return max(least, min(r.Value(f, in.Amount), most))
}

func (in *Instruction) bounds() (least, most int) {
	switch in.Op {
	case OpVerb, OpCost:
		return 0, in.most()
	case OpBoost:
		return -in.most(), in.most()
	case OpRepeat, OpUpTo:
		return 0, MaxRepeats
	case OpTally:
		return 0, maxTally
	}
	return 0, MaxAmount
}
