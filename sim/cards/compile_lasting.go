package cards

import (
	"cmp"
	"slices"

	"github.com/augur/augur/sim/spec"
)

var thisRound = span{Duration{Until: RoundStart}, "round"}

func (c *Compiler) period(word string) span {
	p := c.periods[slices.IndexFunc(c.periods, func(p Period) bool { return p.Word == word })]
	return span{Duration{Until: p.Ends}, word}
}

// moment returns the one that a step waits for.
func (c *Compiler) moment(step spec.Step) Moment {
	m := Moment(step.Part("moment").Op)
	if c.card.setting.Misses.Has(m) {
		c.refuse(step, "%s never comes while this is in play", step.Part("moment"))
	}
	c.code.Awaits.Add(m)
	return m
}

// qualified compiles an until, a this or a while, which leave no instruction of their own.
func (c *Compiler) qualified(step spec.Step, sc *scope) []Program {
	lasts, guard, first := sc.lasts, sc.guard, len(c.code.Steps)
	switch step.Op {
	case sayWhile:
		sc.guard = c.and(guard, c.condition(step.Part("if"), sc))
	case sayThis:
		sc.lasts = new(c.period(step.Word("period")))
	default:
		until := Duration{c.moment(step), step.Has("my")}
		if until.Yours && (c.moments[until.Until].Subject == 0 || !sc.hasYou) || until.Until == GameStart {
			c.refuse(step, "there is no such moment to end it")
		}
		sc.lasts = &span{Duration: until}
	}
	compiled := c.block(step.Block("then"), sc)
	sc.lasts, sc.guard = lasts, guard
	if !slices.ContainsFunc(c.code.Steps[first:], func(in Instruction) bool { return in.Op == OpTrigger || in.Op == OpBoost }) {
		c.refuse(step, "only a trigger or a boost can last, and it holds neither")
	}
	return compiled
}

func onlyTriggers(steps []spec.Step) bool {
	return !slices.ContainsFunc(steps, func(s spec.Step) bool { return s.Op != sayWhen && s.Op != sayAt })
}

// IsLimitedDeed reports whether a step is a limit around plain steps, such as "once per round (gain 1)", or an if that
// holds only those. On a card that stays in play nothing sets it off, so a game may read it as an action.
func IsLimitedDeed(step spec.Step) bool {
	inner := step.Block("then")
	if step.Op == sayIf {
		return len(inner) > 0 && !slices.ContainsFunc(inner, func(s spec.Step) bool { return !IsLimitedDeed(s) })
	}
	return step.Op == sayLimit && !onlyTriggers(inner)
}

// limited compiles a limit. One around triggers counts their firings, and not their coming into play.
func (c *Compiler) limited(step spec.Step, sc *scope) []Program {
	bound, inner := limit{c.period(step.Word("period")), step.IntOr("n", 1+step.Int("times"))}, *sc
	if onlyTriggers(step.Block("then")) {
		inner.limit = &bound
		return c.block(step.Block("then"), &inner)
	}
	return c.limit(bound, line{step: step, before: *sc}, c.block(step.Block("then"), &inner))
}

func (c *Compiler) limit(bound limit, l line, steps []Program) []Program {
	c.code.Awaits.Add(bound.Until)
	l.blocks[0], l.period = steps, bound.period
	in := Instruction{Op: OpLimit, Amount: c.number(bound.times), Lasts: bound.Duration}
	if c.card.setting.Returns && bound.Duration == forGood {
		in.Role = YourSeat
	}
	return c.emit(in, l)
}

func (c *Compiler) last(in *Instruction, l *line, otherwise span) {
	lasts := *cmp.Or(l.before.lasts, &otherwise)
	in.If, in.Lasts, l.lasting, l.period = l.before.guard, lasts.Duration, true, lasts.period
	c.code.Awaits.Add(lasts.Until)
}

func (c *Compiler) boost(in *Instruction, l *line) {
	step, sc := l.step, l.before
	w := c.wordOf(step.Part("trait"))
	in.Op, in.Term, in.Sign = OpBoost, c.term(w, step.Part("trait")), int8(1-2*step.Int("way"))
	c.last(in, l, thisRound)
	c.code.Boosted.Add(Trait(w.Op))
	if step.Has("pick") {
		in.Pick = c.pick(step.Part("pick"), &sc)
		sc.aim(c.that(Of(in.Pick.Noun)))
	} else if w.Of.Len() == 1 && c.Nouns[w.Of.First()].Unique {
		in.Pick = &Pick{Noun: w.Of.First(), self: sc.self}
		sc.aim(c.that(w.Of))
	}
	switch of := cmp.Or(w.Of, Of(Seat)); {
	case w.Mine && in.Pick == nil && !sc.standing && sc.hasYou:
		in.Role = YourSeat
	case of&sc.target.nouns != 0:
	case of.Has(Seat) && in.Pick == nil && sc.hasYou:
		in.Role = YourSeat
	default:
		c.refuse(step, "%s is a trait of %s; say whose, as in \"for own %s\"", w.Pattern, indefinite(c.nounName(of)),
			firstWord(c.nounWords(of.First())))
	}
	in.Amount = c.amountOf(step, &sc, -w.most(), w.most())
	if step.Has("if") {
		in.If = c.and(in.If, c.condition(step.Part("if"), &sc))
	}
}

func (c *Compiler) trigger(in *Instruction, l *line) {
	step := l.step
	*in = Instruction{Op: OpTrigger, Moment: c.moment(step), Timed: step.Op == sayAt, Once: step.Has("next")}
	if c.last(in, l, thisRound); in.Once {
		c.last(in, l, span{forGood, "game"})
	}
	info, outer := &c.moments[in.Moment], &l.before
	inner := scope{hasYou: outer.hasYou, self: outer.self, target: outer.target, during: Of(in.Moment), amount: info.Amount}
	inner.subject, inner.other = c.parties(in.Moment)
	if in.Timed {
		c.timedParty(in, step, outer)
	} else {
		c.party(in, step, &inner)
	}
	inner.aimed = outer.aimed || !in.Timed && in.Party != PartySelf
	if !inner.hasYou && info.Subject != 0 {
		inner.become(inner.subject.nouns)
		inner.target.unaimed = false
	}
	if !step.Has("then") && !c.card.setting.Tasks {
		c.refuse(step, "it has no steps; add them in parentheses")
	}
	l.blocks[0] = c.block(step.Block("then"), &inner)
	if outer.limit != nil {
		l.blocks[0] = c.limit(*outer.limit, line{step: step, before: inner}, l.blocks[0])
	}
	if info.Offered != "" {
		l.blocks[0] = c.offered(l.blocks[0], info, line{step: step, before: inner})
	}
}

// offered makes steps fit for a menu: picking them is the may, and they are limited whatever they then do.
func (c *Compiler) offered(steps []Program, info *MomentInfo, l line) []Program {
	is := func(steps []Program, op Op) bool { return len(steps) == 1 && c.code.Steps[steps[0]].Op == op }
	withoutMay := func(steps []Program) []Program {
		if is(steps, OpMay) && c.code.lines[steps[0]].blocks[1] == nil {
			return c.code.lines[steps[0]].blocks[0]
		}
		return steps
	}
	if steps = withoutMay(steps); !is(steps, OpLimit) {
		steps = c.limit(limit{c.period(info.Offered), 1}, l, steps)
	}
	for _, at := range steps {
		c.code.Steps[at].Firm, c.code.lines[at].blocks[0] = true, withoutMay(c.code.lines[at].blocks[0])
	}
	return steps
}

// timedParty makes an at wait for its bearer's own moment, or else for its owner's.
func (c *Compiler) timedParty(in *Instruction, step spec.Step, sc *scope) {
	switch subject := c.moments[in.Moment].Subject; {
	case in.Moment == GameStart && sc.during != 0:
		c.refuse(step, "the game has started by then")
	case subject == 0 || !sc.hasYou:
		in.Party = PartyAnyone
	case subject&sc.self.nouns&^Of(Seat) != 0:
		in.Party = PartySelf
	default:
		in.Party = PartyYou
	}
}

// party compiles whom a when waits for, and aims its steps.
func (c *Compiler) party(in *Instruction, step spec.Step, sc *scope) {
	info, word := &c.moments[in.Moment], step.Part("moment").String()
	if info.Subject == 0 {
		c.refuse(step, "%s happens to nobody; write \"at %[1]s (…)\"", word)
		return
	}
	can, atOther := info.Subject, false
	if step.Has("pick") {
		in.Pick = c.pick(step.Part("pick"), sc)
		can = Of(in.Pick.Noun)
	} else if w := c.wordOf(step.Part("party")); w != nil {
		in.Party, can, atOther = Party(w.Op), cmp.Or(w.Aims, can), w.AimsAt == "other"
		c.allow(w, step, sc)
	} else {
		switch in.Party = Party(step.Part("party").Op); in.Party {
		case PartySelf:
			can, atOther = sc.self.nouns, true
		case PartyTarget:
			can = sc.target.nouns
		}
		if in.Party != PartyAnyone && !sc.hasYou && (in.Party != PartyTarget || can == 0) {
			c.refuse(step, "a house rule is nobody's; write \"when anyone %s (…)\"", word)
		}
	}
	if can &= info.Subject; can == 0 {
		c.refuse(step, "%s happens only to %s; try \"when you %[1]s\"", word, indefinite(c.nounName(info.Subject)))
		return
	}
	sc.subject = c.that(can)
	if filters := step.Parts("with"); filters != nil {
		in.Pick = cmp.Or(in.Pick, &Pick{self: sc.self})
		c.narrow(in.Pick, filters, sc, can, true)
	}
	switch {
	case !atOther:
		sc.aim(sc.subject)
	case info.Other != 0:
		sc.aim(sc.other)
	default:
		sc.aim(sc.self)
	}
}
