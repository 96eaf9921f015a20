package cards

import (
	"slices"
	"strconv"

	"github.com/augur/augur/sim/spec"
)

var blockNames = [...]string{"then", "otherwise", "third", "fourth"}

const (
	costsBlock = 2
	// MaxRepeats bounds a repeat and an up to.
	MaxRepeats = 30
)

// The changes to a tally, in its instruction's Args[1].
const (
	addTo = iota
	takeFrom
	setTo
)

const needsYouAdvice = `a house rule has no "you" here; put it in "each seat (…)"`

func (c *Compiler) block(steps []spec.Step, sc *scope) (compiled []Program) {
	for _, step := range steps {
		compiled = append(compiled, c.step(step, sc)...)
	}
	return compiled
}

// step compiles one step, and leaves in the scope what is known after it.
func (c *Compiler) step(step spec.Step, sc *scope) []Program {
	in, l := Instruction{}, line{step: step, before: *sc}
	switch step.Op {
	case sayUntil, sayThis, sayWhile:
		return c.qualified(step, sc)
	case sayLimit:
		return c.limited(step, sc)
	case sayWhen, sayAt:
		c.trigger(&in, &l)
	case sayBoost:
		c.boost(&in, &l)
	case sayPay:
		return c.pay(step, sc)
	case sayAim, sayTarget:
		c.aim(&in, step, sc)
		sc.aimed = sc.aimed || !step.Short
	case sayEach, sayRepeat, sayAside, sayAsTarget:
		c.loop(&in, &l)
	case sayIf, sayEither, sayMay, sayTheyPick, sayUpTo:
		c.branch(&in, &l, sc)
	case sayRoll:
		sides, _ := strconv.Atoi(step.Word("die")[1:])
		in.Op, in.Amount, in.Args[0] = OpRoll, c.number(step.IntOr("n", 1)), int16(sides)
		sc.rolled = int32(step.IntOr("n", 1) * (sides + 1) * whole / 2)
	case sayAdd, sayTake, saySet:
		in.Op, in.Amount = OpTally, c.amountOf(step, sc, 0, maxTally)
		in.Args[0], in.Role = c.tally(step.Part("tally"), sc, true)
		in.Args[1] = int16(step.Op - sayAdd)
	case sayGain, sayLose, sayAward, sayFine, saySteal:
		c.score(&in, step, sc)
	default:
		if step.Op < sayAim {
			c.refuse(step, "it holds only by itself, at the top of the text")
			return nil
		}
		if implied := c.implied(step, sc); implied != nil {
			return implied
		}
		c.verb(&in, &l, sc)
	}
	return c.emit(in, l)
}

// implied compiles what [Setting.Implies] makes of a verb, if anything.
func (c *Compiler) implied(verb spec.Step, sc *scope) []Program {
	if c.card.setting.Implies == nil || sc.aimed || verb.Short {
		return nil
	}
	sc.aimed = true
	compiled := c.block(c.card.setting.Implies(verb), sc)
	sc.aimed = false
	return compiled
}

func (c *Compiler) needYou(step spec.Step, sc *scope) {
	if !sc.hasYou {
		c.refuse(step, needsYouAdvice)
	}
}

// allow refuses one of the game's words where it makes no sense.
func (c *Compiler) allow(w *Word, step spec.Step, sc *scope) {
	if w.Personal {
		c.needYou(step, sc)
	}
	if w.Near != 0 && sc.nearest(w.Near).nouns == 0 {
		c.refuse(step, "it needs %s to start from; aim at one first", indefinite(c.nounName(w.Near)))
	}
	if w.During != 0 && w.During&sc.during == 0 {
		c.refuse(step, "it works only at %s", c.momentWords(w.During))
	}
}

func (c *Compiler) momentWords(moments Moments) (text string) {
	const most = 4
	for i, m := range slices.Collect(moments.All) {
		if i == most {
			return text + " and the like"
		}
		if i > 0 {
			text += " or "
		}
		text += firstWord(c.moments[m].Words)
	}
	return text
}

func (c *Compiler) term(w *Word, step spec.Step) Term {
	t := Term{w, [...]int16{Absent, Absent, Absent, Absent}}
	for i, name := range step.Phrase().Arguments() {
		if i < len(t.Args) {
			t.Args[i] = int16(step.IntOr(name, Absent))
		}
	}
	return t
}

func (c *Compiler) verb(in *Instruction, l *line, sc *scope) {
	step := l.step
	w := c.wordOf(step)
	in.Op, in.Term, in.Amount = OpVerb, c.term(w, step), c.amountOf(step, sc, 0, w.most())
	c.allow(w, step, sc)
	switch {
	case w.Of == 0 && !w.Impersonal:
		c.needYou(step, sc)
	case w.Of == 0:
	case w.Of&sc.target.nouns == 0 && sc.target.nouns != 0 && !sc.target.unaimed:
		c.refuse(step, "it acts on %s, but the target is %s",
			indefinite(c.nounName(w.Of)), indefinite(c.nounName(sc.target.nouns)))
	case w.Of&sc.target.nouns == 0 || w.Aimed && sc.target.unaimed:
		c.refuse(step, "nothing is aimed at; put \"aim %s;\" before it", firstWord(c.nounWords(w.Of.Last())))
	}
	if w.After != 0 && w.After&sc.previous.nouns == 0 {
		c.refuse(step, "it needs two targets; aim at %s first, and then at the other", indefinite(c.nounName(w.After)))
	}
	if w.Aims != 0 {
		sc.aim(holder{nouns: w.Aims, name: w.AimsAt})
	}
	if w.Rolls != 0 {
		sc.rolled = int32(w.Rolls * whole)
	}
	c.branches(l, sc)
}

// branches compiles blocks of which one, or none, is carried out.
func (c *Compiler) branches(l *line, sc *scope) (count uint8) {
	start := *sc
	for i, name := range blockNames {
		after := start
		if l.step.Has(name) {
			l.blocks[i] = c.block(l.step.Block(name), &after)
			count++
		}
		switch {
		case i == 0:
			*sc = after
		case i == 1 || l.step.Has(name):
			sc.merge(after)
		}
	}
	return count
}

func (c *Compiler) branch(in *Instruction, l *line, sc *scope) {
	step := l.step
	switch step.Op {
	case sayIf:
		in.Op, in.If = OpIf, c.condition(step.Part("if"), sc)
	case sayEither:
		in.Op = OpEither
	case sayMay:
		in.Op = OpMay
	case sayTheyPick:
		if in.Op = OpTheyPick; sc.target.nouns == 0 || sc.target.unaimed {
			c.refuse(step, "nobody is aimed at; put an aim before it")
		}
	case sayUpTo:
		in.Op, in.Amount = OpUpTo, c.amountOf(step, sc, 0, MaxRepeats)
		sc.chosen = max(1, c.code.nodes[in.Amount].typical)
	}
	if in.Op != OpIf && in.Op != OpTheyPick {
		c.needYou(step, sc)
	}
	in.Branches = max(2, c.branches(l, sc))
}

func (c *Compiler) pay(step spec.Step, sc *scope) []Program {
	c.needYou(step, sc)
	l := line{step: step, before: *sc}
	for _, cost := range slices.Concat(step.Block("cost"), step.Block("more")) {
		in := Instruction{Op: OpScore, Role: YourSeat, Sign: -1, Amount: c.amountOf(cost, sc, 0, MaxAmount)}
		if w := c.wordOf(cost); w != nil {
			in.Op, in.Term = OpCost, c.term(w, cost)
			c.allow(w, cost, sc)
		}
		if first := l.blocks[costsBlock]; first != nil && c.code.Steps[first[0]].Term == in.Term {
			c.refuseCard("→%s← is asked for twice; give it one amount", cost)
		}
		l.blocks[costsBlock] = append(l.blocks[costsBlock], c.emit(in, line{step: cost, before: *sc})...)
	}
	c.branches(&l, sc)
	if !step.Has("may") {
		return c.emit(Instruction{Op: OpPay}, l)
	}
	// Declining and being unable to pay come to the same, so the else is the may's.
	may := line{step: step, before: l.before}
	may.blocks[1], l.blocks[1] = l.blocks[1], nil
	may.blocks[0] = c.emit(Instruction{Op: OpPay}, l)
	return c.emit(Instruction{Op: OpMay, Branches: 2}, may)
}

func (c *Compiler) aim(in *Instruction, step spec.Step, sc *scope) {
	if step.Op == sayAim {
		in.Op, in.Pick = OpAim, c.pick(step.Part("pick"), sc)
		c.card.aims++
		sc.aim(c.that(Of(in.Pick.Noun)))
		return
	}
	in.Op, in.Role = OpTarget, TheSelf+Role(step.Int("role"))
	at := sc.holderOf(in.Role)
	if at.unaimed = false; at.nouns == 0 {
		c.refuse(step, "there is no %s here", step.Word("role"))
	}
	sc.aim(at)
}

func (c *Compiler) loop(in *Instruction, l *line) {
	step, inner := l.step, l.before
	switch step.Op {
	case sayEach:
		inner.aimed = true
		in.Op, in.Pick = OpEach, c.pick(step.Part("pick"), &inner)
		if inner.aim(c.that(Of(in.Pick.Noun))); in.Pick.asThemselves {
			inner.become(Of(Seat))
		}
	case sayAsTarget:
		if in.Op = OpAsTarget; inner.target.nouns == 0 {
			c.refuse(step, "nobody is aimed at; put an aim before it")
		}
		inner.become(inner.target.nouns)
	default:
		in.Op, in.Amount = OpRepeat, c.amountOf(step, &inner, 0, MaxRepeats)
	}
	l.blocks[0] = c.block(step.Block("then"), &inner)
}

func (c *Compiler) score(in *Instruction, step spec.Step, sc *scope) {
	*in = Instruction{Op: OpScore, Role: TargetsSeat, Sign: -1, ToYou: step.Op == saySteal,
		Amount: c.amountOf(step, sc, 0, MaxAmount)}
	if step.Op == sayGain || step.Op == sayAward {
		in.Sign = 1
	}
	if step.Op == sayGain || step.Op == sayLose {
		in.Role = YourSeat
	}
	if in.Role == YourSeat || in.ToYou {
		c.needYou(step, sc)
	}
	if in.Role == TargetsSeat && (sc.target.nouns == 0 || in.ToYou && sc.target.unaimed) {
		c.refuse(step, "nobody is aimed at; put \"aim other seat;\" before it")
	}
}
