package cards

import (
	"cmp"
	"strings"

	"github.com/augur/augur/sim/spec"
)

// Setting is what a column's text can count on.
type Setting struct {
	// Self is what the text is printed on, and SelfName what readings call that: "this unit". Text that is a seat's own
	// leaves both out.
	Self     Nouns
	SelfName string
	// Target is what played text is aimed at from the start, if that is not its bearer, and TargetName names it.
	Target     Nouns
	TargetName string
	// Ownerless marks a rule that has no "you", until an each or a trigger gives it one.
	Ownerless bool
	// During holds the moments at which played text may be played, which give it their subjects and amounts.
	During Moments
	// Misses holds the moments that never come while the text is in play.
	Misses Moments
	// Implies gives the steps that a verb stands for where the text has aimed at nothing, or nil for the verb as it is.
	// It is not asked about the steps of a shorthand, whose aims do not count either.
	Implies func(verb spec.Step) []spec.Step

	// Arrival says when standing text does its plain steps: "when he is played". Without it, they are refused.
	Arrival string
	// TestsOnArrival makes an if at the top of standing text a plain step, even when it holds only triggers and boosts.
	TestsOnArrival bool
	// Returns marks a bearer that comes back into play as another thing, so that a limit per game counts for its seat.
	Returns bool
	// Tasks allows a trigger without steps.
	Tasks bool
}

// holder is what the compiler knows of one of a frame's things.
type holder struct {
	nouns Nouns
	name  string
	// unaimed marks the bearer as the target that text starts with.
	unaimed bool
}

// What readings call the seat whose steps they are, and a thing while it is tested.
const yourself, eachOne = "you", "that one"

func (h holder) possessive() string {
	if h.name == yourself {
		return "your"
	}
	return h.name + "'s"
}

// or returns what is known of a thing that may be either of two.
func (h holder) or(other holder) holder {
	if h.nouns == 0 || other.nouns == 0 {
		return cmp.Or(h, other)
	}
	if h.name != other.name {
		h.name = "the target"
	}
	return holder{h.nouns | other.nouns, h.name, h.unaimed && other.unaimed}
}

// scope is what the compiler knows of the frame at one step.
type scope struct {
	hasYou                                 bool
	self, target, previous, subject, other holder
	during                                 Moments
	// amount names the trigger's number. rolled and chosen are typical, in hundredths, and 0 before there is one.
	amount         string
	rolled, chosen int32

	// standing marks the top of standing text, and testing a where or the like.
	standing, testing bool
	// aimed is set once the text has named a target in its own words.
	aimed bool

	// These three come from an until, a while or a limit, for the triggers and boosts inside.
	lasts *span
	guard Expr
	limit *limit
}

// span is a duration as the text gave it.
type span struct {
	Duration
	period string
}

type limit struct {
	span
	times int
}

func (l *Language) scopeOf(s Setting) scope {
	sc := scope{hasYou: !s.Ownerless, during: s.During}
	if !s.Ownerless {
		sc.self = holder{cmp.Or(s.Self, Of(Seat)), cmp.Or(s.SelfName, yourself), true}
		sc.target = sc.self
	}
	if s.Target != 0 {
		sc.aim(holder{nouns: s.Target, name: s.TargetName})
	}
	for m := range s.During.All {
		subject, other := l.parties(m)
		sc.subject, sc.other, sc.amount = sc.subject.or(subject), sc.other.or(other), cmp.Or(sc.amount, l.moments[m].Amount)
	}
	return sc
}

func (l *Language) parties(m Moment) (subject, other holder) {
	info := &l.moments[m]
	if info.Subject != 0 {
		subject = l.that(info.Subject)
	}
	return subject, holder{nouns: info.Other, name: info.OtherName}
}

func (l *Language) that(nouns Nouns) holder {
	if nouns.Len() == 1 && l.Nouns[nouns.First()].Unique {
		return holder{nouns: nouns, name: "the " + l.nounName(nouns)}
	}
	return holder{nouns: nouns, name: "that " + l.nounName(nouns)}
}

// nounName names a thing that is one of some nouns.
func (l *Language) nounName(nouns Nouns) string {
	var names []string
	said := nouns
	for n := range nouns.All {
		if l.Nouns[n].Unsaid {
			said.Remove(n)
		}
	}
	for n := range said.OrElse(nouns).All {
		if name := singular(l.Nouns[n].Reading); !strings.Contains(strings.Join(names, " "), name) {
			names = append(names, name)
		}
	}
	return strings.Join(names, " or ")
}

// mayBe reports whether a thing of some nouns may be of another.
func (l *Language) mayBe(nouns Nouns, noun Noun) bool {
	return nouns.Has(noun) || nouns&l.Alike != 0 && l.Alike.Has(noun)
}

func (sc *scope) aim(at holder) { sc.previous, sc.target = sc.target, at }

func (sc *scope) become(nouns Nouns) {
	sc.hasYou, sc.self = true, holder{nouns, yourself, true}
	sc.target = sc.self
}

// merge allows for another way to have got here.
func (sc *scope) merge(other scope) {
	sc.target, sc.previous = sc.target.or(other.target), sc.previous.or(other.previous)
	sc.aimed = sc.aimed || other.aimed
	sc.rolled, sc.chosen = max(sc.rolled, other.rolled), max(sc.chosen, other.chosen)
}

func (sc *scope) holderOf(role Role) holder {
	switch role {
	case TheTarget:
		return sc.target
	case TheSelf:
		return sc.self
	case TheSubject:
		return sc.subject
	case TheOther:
		return sc.other
	case ThePrevious:
		// Two targets of one noun would both be "that unit".
		previous := sc.previous
		if noun, aimed := strings.CutPrefix(previous.name, "that "); aimed && previous.name == sc.target.name {
			previous.name = "the earlier " + noun
		}
		return previous
	case YourSeat:
		if sc.hasYou {
			return holder{nouns: Of(Seat), name: yourself}
		}
	case TargetsSeat:
		switch {
		case sc.target.nouns == Of(Seat):
			return sc.target
		case sc.target.unaimed:
			return sc.holderOf(YourSeat)
		case sc.target.nouns != 0:
			return holder{nouns: Of(Seat), name: sc.target.possessive() + " owner"}
		}
	case TheTable:
	}
	return holder{}
}

// nearest is what is known of [Frame.Nearest].
func (sc *scope) nearest(nouns Nouns) holder {
	for _, h := range [...]holder{sc.self, sc.subject, sc.other, sc.target} {
		if h.nouns&nouns != 0 {
			return h
		}
	}
	return holder{}
}
