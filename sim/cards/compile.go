package cards

import (
	"fmt"
	"math"
	"slices"

	"github.com/augur/augur/sim/spec"
)

// Text is a cell or a parameter that holds card text.
type Text struct {
	// ID is what users set it by, and Name is what replays call its card.
	ID, Name string
	Value    spec.Value
}

// Cell returns the text in a column of a row.
func Cell(row spec.Row, column string) Text {
	return Text{row.CellID(column), row.Name, row.Get(column)}
}

// Compiler turns all of a scenario's card text into one [Code].
type Compiler struct {
	code     *Code
	problems *spec.Problems
	*Language

	card *Card
	// faulty is set once a card has been refused, since its later faults would only follow from the first.
	faulty  bool
	tallies []tallyUse
}

// NewCompiler returns a compiler for a game of so many seats, which adds what it refuses to some problems.
func NewCompiler(l *Language, seats int, problems *spec.Problems) *Compiler {
	l.Vocabulary()
	return &Compiler{Language: l, problems: problems, code: &Code{language: l, seats: seats,
		Steps: make([]Instruction, 1), lines: make([]line, 1), nodes: []node{One: {n: 1, typical: whole}}}}
}

func (c *Compiler) begin(text Text, setting Setting) scope {
	c.card, c.faulty = &Card{ID: CardID(len(c.code.cards)), Name: text.Name, text: text, setting: setting}, false
	c.code.cards = append(c.code.cards, c.card)
	return c.scopeOf(setting)
}

// takeKeywords leaves the steps of a column's own phrases to the game, and returns the others.
func (c *Compiler) takeKeywords(steps []spec.Step) (shared []spec.Step) {
	for _, step := range steps {
		if step.Op < sayAim {
			c.card.Keywords = append(c.card.Keywords, step)
		} else {
			shared = append(shared, step)
		}
	}
	return shared
}

// Played compiles text that is carried out from left to right, such as a spell.
func (c *Compiler) Played(text Text, setting Setting) *Card {
	return c.played(text, text.Value.Steps(), setting)
}

func (c *Compiler) played(text Text, steps []spec.Step, setting Setting) *Card {
	sc := c.begin(text, setting)
	c.card.Start = c.link(c.block(c.takeKeywords(steps), &sc), End)
	return c.card
}

// Standing compiles text that holds while its card is in play, such as a unit's.
func (c *Compiler) Standing(text Text, setting Setting) *Card {
	sc := c.begin(text, setting)
	var onArrival []Program
	for _, step := range c.takeKeywords(text.Value.Steps()) {
		switch {
		case c.stands(step):
			c.stand(step, c.scopeOf(setting))
		case setting.Arrival == "":
			c.refuse(step, "nothing sets it off; put it in a trigger, as in \"at round_end (%.30s)\"", step)
		default:
			onArrival = append(onArrival, c.step(step, &sc)...)
		}
	}
	c.card.Start = c.link(onArrival, End)
	return c.card
}

// stands reports whether a step at the top of standing text holds for as long as the card does.
func (c *Compiler) stands(step spec.Step) bool {
	all := func(name string) bool {
		return !slices.ContainsFunc(step.Block(name), func(inner spec.Step) bool { return !c.stands(inner) })
	}
	switch step.Op {
	case sayWhen, sayAt:
		return !step.Has("next")
	case sayBoost:
		return true
	case sayWhile:
		return all("then")
	case sayLimit:
		return onlyTriggers(step.Block("then")) && all("then")
	case sayIf:
		return !c.card.setting.TestsOnArrival && all("then") && all("otherwise")
	}
	return false
}

func (c *Compiler) stand(step spec.Step, sc scope) {
	if step.Op == sayIf || step.Op == sayWhile {
		outer, test := sc.guard, c.condition(step.Part("if"), &sc)
		for _, name := range [...]string{"then", "otherwise"} {
			for _, inner := range step.Block(name) {
				sc.guard = c.and(outer, test)
				c.stand(inner, sc)
			}
			test = c.node(node{kind: not, a: test, typical: whole / 2})
		}
		return
	}
	sc.standing = true
	for _, at := range c.step(step, &sc) {
		c.link([]Program{at}, End)
		c.code.lines[at].lasting, c.card.order = false, append(c.card.order, at)
		if in := &c.code.Steps[at]; in.Op == OpBoost {
			c.card.Boosts = append(c.card.Boosts, at)
			c.card.Boosted.Add(Trait(in.Term.Op))
		} else {
			c.card.Triggers = append(c.card.Triggers, at)
			c.card.Awaits.Add(in.Moment)
		}
	}
}

// Amount compiles the <…:&amount> of a column's own phrase. The card is there to be read back.
func (c *Compiler) Amount(text Text, part spec.Step, setting Setting) Expr {
	sc := c.begin(text, setting)
	return c.amount(part, &sc)
}

// Code finishes the work. It must not be played if there are problems.
func (c *Compiler) Code() *Code {
	for _, use := range c.tallies {
		if use.read != nil && !use.changed {
			c.problems.Add(use.read.text.Value.Where, "nothing adds to the %s, so it is always 0; check its name, or write "+
				"\"add 1 to %[1]s\" somewhere", use.name)
		}
	}
	if len(*c.problems) == 0 {
		c.code.appraise()
	}
	return c.code
}

// refuse reports a step that can never act.
func (c *Compiler) refuse(step spec.Step, format string, args ...any) {
	const longest = 50
	if !c.faulty {
		text := []rune(step.String())
		if len(text) > longest {
			text = append(text[:longest], '…')
		}
		c.problems.Add(c.card.text.Value.Where, "→%s← can never act: %s", string(text), fmt.Sprintf(format, args...))
	}
	c.faulty = true
}

// refuseCard reports any other fault of a card.
func (c *Compiler) refuseCard(format string, args ...any) {
	if !c.faulty {
		c.problems.Add(c.card.text.Value.Where, format, args...)
	}
	c.faulty = true
}

func (c *Compiler) emit(in Instruction, l line) []Program {
	if len(c.code.Steps) == math.MaxUint16 {
		c.refuseSize()
		return nil
	}
	l.card = c.card
	c.code.Steps, c.code.lines = append(c.code.Steps, in), append(c.code.lines, l)
	return []Program{Program(len(c.code.Steps) - 1)}
}

func (c *Compiler) refuseSize() {
	if len(*c.problems) == 0 {
		c.refuseCard("the tables hold more than %d steps or amounts of card text; shorten some effects", math.MaxUint16)
	}
}

// link tells each of some instructions the one after it, and returns the first.
func (c *Compiler) link(steps []Program, next Program) Program {
	for _, at := range slices.Backward(steps) {
		in, after := &c.code.Steps[at], next
		if in.Next = next; in.Op > OpPay {
			after = End
		}
		for i, block := range c.code.lines[at].blocks {
			if in.Op == OpPay && i == costsBlock {
				after = in.Blocks[0]
			}
			in.Blocks[i] = c.link(block, after)
		}
		next = at
	}
	return next
}
