package blackrose

import (
	"slices"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// program is the first instruction of a compiled effect. Instructions are linked, and 0 ends a program.
type program uint16

const maxInstructions = 1<<16 - 1

// instruction is one compiled step.
type instruction struct {
	op op
	// shape is that of the program that starts here.
	shape shape
	// option is the step's optional word: not, again, unrewarded, chosen, third_moon or summoning.
	option bool
	// word is the step's main word or row. A row's other words are negative, as in [spec.Value.Index].
	word int16
	// extra is its second number: cards kept, a Speed bonus, the least count, or 1 for to_top.
	extra  uint8
	amount amount
	// unaimed is the first step after this one that does anything without a target.
	next, unaimed program
	blocks        [3]program
	tags          tags
	pick          selector
	trigger       trigger
}

// The other words that a row may be.
const (
	wordRandom, wordChosen          = -1, -2
	wordSame, wordAnySmall, wordAny = -1, -2, -3
)

// amount is base + each * count / step, at most limit.
type amount struct {
	base, each, step, limit uint8
	count                   quantity
}

const (
	anywhere = -1
	anyKind  = -1
)

type selector struct {
	filters   filter
	sort      sort
	family    family
	colours   uint8
	kind      int8
	row, near int8
}

type trigger struct {
	tags         tags
	kind         happeningKind
	party        party
	jinxed       bool
	room, reach  int8
	least, shown uint8
}

// standing is text that holds while its card is in play: an ability, an Upgrade, a Jinx or a form.
type standing struct {
	traits [traitCount]int8
	// boosted has a bit for each trait that may be other than 0.
	boosted   uint32
	triggers  []program
	onArrival program
}

// task is what puts a cube on a Quest or a Jinx.
type task struct {
	triggers []trigger
	hears    happeningSet
}

// compiler turns effects into one list of instructions.
type compiler struct {
	*rules
	problems spec.Problems
	where    spec.Where
	// extraDamage adjusts each damage step of a stand-in Command.
	extraDamage int
}

func (c *compiler) effect(v spec.Value) program {
	c.where = v.Where
	return c.link(v.Steps(), 0)
}

// link compiles steps backwards, so that each knows the one after it.
func (c *compiler) link(steps []spec.Step, next program) program {
	for _, step := range slices.Backward(steps) {
		next = c.emit(c.instruction(step, next))
	}
	return next
}

func (c *compiler) emit(in instruction) program {
	if len(c.code) == maxInstructions {
		c.problems.Add(c.where, "the effects have more than %d steps in all; shorten some", maxInstructions)
	}
	in.shapeUp(c.code)
	c.code = append(c.code, in)
	return program(min(len(c.code)-1, maxInstructions))
}

func (c *compiler) instruction(step spec.Step, next program) instruction {
	in := instruction{op: op(step.Op), next: next, amount: amountOf(step)}
	for _, name := range [...]string{"shortcut", "trait", "action", "kind", "deck", "from", "colour"} {
		if step.Has(name) {
			in.word = int16(step.Int(name))
		}
	}
	in.option = slices.ContainsFunc([]string{"not", "again", "unrewarded", "third_moon", "summoning"}, step.Has)
	after := next
	switch in.op {
	case opAim, opEach, opChoose, opChase:
		in.pick, after = selectorOf(step), 0
	case opWhen:
		in.trigger, after = triggerOf(step), 0
	case opRepeat, opAsTarget:
		after = 0
	case opIf:
		in.extra = uint8(step.IntOr("least", 1))
	case opIfRevealed, opReclaim:
		in.word, in.extra = int16(step.Int("a")), uint8(step.IntOr("b", int(wild)))
	case opAttack, opActivate:
		in.amount.base, in.extra = uint8(step.Int("n")), uint8(step.Int("extra"))
	case opLook:
		in.extra = uint8(step.IntOr("kept", 1))
	case opFetch:
		in.extra = uint8(kit.OneIf(step.Has("to_top")))
	case opUnjinx:
		in.option = step.Has("chosen")
	case opDamage, opConvertDamage, opInstability:
		in.tags = byRose*tags(kit.OneIf(step.Has("by_rose"))) | unseen*tags(kit.OneIf(step.Has("unseen")))
		if in.op == opDamage && in.amount.base > 0 {
			in.amount.base = uint8(max(1, int(in.amount.base)+c.extraDamage))
		}
	case opSummon, opAttach:
		c.checkClass(&in, step)
	}
	for i, name := range [...]string{"then", "otherwise", "third"} {
		in.blocks[i] = c.link(step.Block(name), after)
	}
	if in.op == opEither || in.op == opMay || in.op == opTheyPick {
		in.extra = uint8(2 + kit.OneIf(step.Has("third")))
	}
	return in
}

func (c *compiler) checkClass(in *instruction, step spec.Step) {
	if in.word < 0 {
		return
	}
	if class := c.evocations[in.word].class; class == classServant || (class == classAttached) != (in.op == opAttach) {
		c.problems.Add(c.where, "%s is of class %s; attach only attached evocations, and summon only those that are neither attached nor servants",
			step.Word("kind"), classNames[class])
	}
}

func amountOf(step spec.Step) amount {
	a := amount{base: uint8(step.IntOr("n", 1)), step: uint8(step.IntOr("step", 1)), limit: uint8(step.IntOr("cap", maxAmount))}
	switch {
	case !step.Has("count"):
		a.base = min(a.base+uint8(step.Int("extra")), a.limit)
	case step.Has("extra"):
		a.each, a.count = uint8(step.Int("extra")), quantity(step.Int("count")+1)
	default:
		a.base, a.each, a.count = 0, a.base, quantity(step.Int("count")+1)
	}
	return a
}

func selectorOf(step spec.Step) selector {
	p := selector{sort: sort(step.Int("sort")), kind: anyKind, row: int8(step.IntOr("row", anywhere)), near: int8(step.IntOr("around", anywhere))}
	for _, name := range [...]string{"a", "b", "c"} {
		word := step.Word(name)
		switch {
		case word == "":
		case step.Int(name) >= 0:
			p.kind = int8(step.Int(name))
		case slices.Contains(filterNames, word):
			p.filters |= 1 << slices.Index(filterNames, word)
		case slices.Contains(familyNames, word):
			p.family = family(slices.Index(familyNames, word))
		default:
			p.colours |= 1 << slices.Index(colourNames, word)
		}
	}
	return p
}

func triggerOf(step spec.Step) trigger {
	t := trigger{kind: happeningKind(step.Int("happening")), party: party(step.Int("party")), jinxed: step.Has("jinxed"),
		room: int8(step.IntOr("room", anywhere)), reach: int8(step.IntOr("row", anywhere)),
		least: uint8(step.Int("least")), shown: uint8(step.Int("shown"))}
	for _, name := range [...]string{"a", "b", "c"} {
		if step.Has(name) {
			t.tags |= 1 << step.Int(name)
		}
	}
	return t
}

// reaction compiles text that must be a single trigger with its steps.
func (c *compiler) reaction(v spec.Value) program {
	if steps := v.Steps(); len(steps) != 1 || op(steps[0].Op) != opWhen {
		c.problems.Add(v.Where, "this must be one trigger with its steps, as in \"when foe enters red (damage 2)\"")
		return 0
	}
	return c.effect(v)
}

func (c *compiler) standing(v spec.Value) standing {
	var text standing
	var rest []spec.Step
	c.where = v.Where
	for _, step := range v.Steps() {
		switch op(step.Op) {
		case opBoost:
			if text.traits[step.Int("trait")] != 0 {
				c.problems.Add(v.Where, "%s is boosted twice; give it one number", step.Word("trait"))
			}
			text.traits[step.Int("trait")] = int8(step.Int("n"))
			text.boosted |= 1 << step.Int("trait")
		case opWhen:
			text.triggers = append(text.triggers, c.emit(c.instruction(step, 0)))
		default:
			rest = append(rest, step)
		}
	}
	text.onArrival = c.link(rest, 0)
	return text
}

func (c *compiler) task(v spec.Value) task {
	var t task
	for _, step := range v.Steps() {
		if op(step.Op) != opWhen || step.Has("then") {
			c.problems.Add(v.Where, "a task is a trigger without steps, as in \"when you uses blue\"")
			continue
		}
		t.triggers = append(t.triggers, triggerOf(step))
		t.hears |= 1 << step.Int("happening")
	}
	return t
}

// mentions reports whether an effect has a kind of step, at any depth.
func mentions(steps []spec.Step, o op) bool {
	return slices.ContainsFunc(steps, func(step spec.Step) bool {
		return op(step.Op) == o || mentions(step.Block("then"), o) || mentions(step.Block("otherwise"), o) || mentions(step.Block("third"), o)
	})
}
