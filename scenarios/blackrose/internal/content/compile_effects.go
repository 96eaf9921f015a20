package content

import (
	"math"
	"slices"

	"github.com/augur/augur/sim/spec"
)

const maxInstructions = math.MaxUint16

// The names that the vocabulary's patterns give to a step's brackets, and to its lists of words.
var (
	blockNames = [...]string{"then", "otherwise", "third"}
	listNames  = [...]string{"a", "b", "c"}
)

// MustAddEffect compiles an effect that is on no card, for a test to resolve. It panics if the text is wrong.
func (c *Content) MustAddEffect(text string) Program {
	scenario, err := Sheet.BuiltIn(presets[0].Name)
	if err == nil {
		scenario, err = scenario.With(spec.Setting{ID: paramChaos[0].ID, Value: text})
	}
	if err != nil {
		panic(err)
	}
	extra := compiler{Content: c}
	effect := extra.effect(scenario.Get(paramChaos[0]))
	if len(extra.problems) > 0 {
		panic(extra.problems)
	}
	return effect
}

func (c *compiler) effect(text spec.Value) Program {
	c.where = text.Where
	return c.link(text.Steps(), End)
}

// link compiles steps backwards, so that each knows the one after it.
func (c *compiler) link(steps []spec.Step, next Program) Program {
	for _, step := range slices.Backward(steps) {
		next = c.emit(c.instruction(step, next))
	}
	return next
}

func (c *compiler) emit(in Instruction) Program {
	if len(c.Code) == maxInstructions {
		c.problems.Add(c.where, "the effects have more than %d steps in all; shorten some", maxInstructions)
	}
	c.Code = append(c.Code, in)
	return Program(min(len(c.Code)-1, maxInstructions))
}

func (c *compiler) instruction(step spec.Step, next Program) Instruction {
	in := Instruction{Op: Op(step.Op), Next: next, Amount: amountOf(step)}
	for _, name := range [...]string{"shortcut", "trait", "action", "kind", "deck", "from", "colour"} {
		if step.Has(name) {
			in.Word = int16(step.Int(name))
		}
	}
	afterBlocks := next
	switch in.Op {
	case OpAim, OpEach, OpChoose, OpChase:
		in.Pick, afterBlocks = selectorOf(step), End
	case OpWhen:
		in.Trigger, afterBlocks = triggerOf(step), End
	case OpRepeat, OpAsTarget:
		afterBlocks = End
	case OpEither, OpMay, OpTheyPick:
		if in.Branches = 2; step.Has("third") {
			in.Branches = 3
		}
	case OpIf:
		in.Least, in.Not = uint8(step.IntOr("least", 1)), step.Has("not")
	case OpIfRevealed, OpReclaim:
		if in.Elements[0] = Element(step.Int("a")).Tag(); step.Has("b") {
			in.Elements[1] = Element(step.Int("b")).Tag()
		}
	case OpAttack, OpActivate:
		in.Amount.Base, in.SpeedBonus = uint8(step.Int("n")), uint8(step.Int("extra"))
	case OpLook:
		in.Keep = uint8(step.IntOr("kept", 1))
	case OpFetch:
		in.Summoning, in.ToTop = step.Has("summoning"), step.Has("to_top")
	case OpUse:
		in.Again = step.Has("again")
	case OpDefeat:
		in.Unrewarded = step.Has("unrewarded")
	case OpSolveNew:
		in.ThirdMoon = step.Has("third_moon")
	case OpUnjinx:
		in.Chosen = step.Has("chosen")
	case OpDamage, OpConvertDamage, OpInstability:
		if step.Has("by_rose") {
			in.Tags |= ByRose
		}
		if step.Has("unseen") {
			in.Tags |= Unseen
		}
		if in.Op == OpDamage && in.Amount.Base > 0 {
			in.Amount.Base = uint8(max(1, int(in.Amount.Base)+c.extraDamage))
		}
	case OpSummon, OpAttach:
		c.checkClass(&in, step)
	}
	for i, name := range blockNames {
		in.Blocks[i] = c.link(step.Block(name), afterBlocks)
	}
	return in
}

func (c *compiler) checkClass(in *Instruction, step spec.Step) {
	if in.Word < 0 {
		return
	}
	if class := c.Evocations[in.Word].Class; class == ClassServant || (class == ClassAttached) != (in.Op == OpAttach) {
		c.problems.Add(c.where, "%s is of class %s; attach only attached evocations, and summon only those that are "+
			"neither attached nor servants", step.Word("kind"), classNames[class])
	}
}

func amountOf(step spec.Step) Amount {
	n, extra := uint8(step.IntOr("n", 1)), uint8(step.Int("extra"))
	a := Amount{per: uint8(step.IntOr("step", 1)), limit: uint8(step.IntOr("cap", MaxAmount))}
	if !step.Has("count") {
		a.Base = min(n+extra, a.limit)
		return a
	}
	a.Count, a.each = NoQuantity+1+Quantity(step.Int("count")), n
	if step.Has("extra") {
		a.Base, a.each = n, extra
	}
	return a
}

func selectorOf(step spec.Step) Selector {
	pick := Selector{Sort: Sort(step.Int("sort")), Kind: AnyKind,
		Range: int8(step.IntOr("row", Anywhere)), Near: int8(step.IntOr("around", Anywhere))}
	for _, name := range listNames {
		switch word := step.Word(name); {
		case word == "":
		case step.Int(name) >= 0:
			pick.Kind = int8(step.Int(name))
		case slices.Contains(filterNames, word):
			pick.Filters |= 1 << slices.Index(filterNames, word)
		case slices.Contains(familyNames, word):
			pick.Family = Family(slices.Index(familyNames, word))
		default:
			pick.Colours |= Colour(slices.Index(colourNames, word)).Tag()
		}
	}
	return pick
}

func triggerOf(step spec.Step) Trigger {
	t := Trigger{Kind: HappeningKind(step.Int("happening")), Party: Party(step.Int("party")), Jinxed: step.Has("jinxed"),
		Room: int8(step.IntOr("room", Anywhere)), Range: int8(step.IntOr("row", Anywhere)),
		Least: uint8(step.Int("least")), Revealed: uint8(step.Int("shown"))}
	for _, name := range listNames {
		if step.Has(name) {
			t.Tags |= 1 << step.Int(name)
		}
	}
	return t
}

// reaction compiles text that must be a single trigger with its steps.
func (c *compiler) reaction(text spec.Value) Program {
	if steps := text.Steps(); len(steps) != 1 || Op(steps[0].Op) != OpWhen {
		c.problems.Add(text.Where, `this must be one trigger with its steps, as in "when foe enters red (damage 2)"`)
		return End
	}
	return c.effect(text)
}

func (c *compiler) ability(text spec.Value) (a Ability) {
	var onArrival []spec.Step
	c.where = text.Where
	for _, step := range text.Steps() {
		switch Op(step.Op) {
		case OpBoost:
			trait := Trait(step.Int("trait"))
			if a.Boosted.Has(trait) {
				c.problems.Add(text.Where, "%s is boosted twice; give it one number", step.Word("trait"))
			}
			a.boost(trait, int8(step.Int("n")))
		case OpWhen:
			a.Triggers = append(a.Triggers, c.emit(c.instruction(step, End)))
		default:
			onArrival = append(onArrival, step)
		}
	}
	a.OnArrival = c.link(onArrival, End)
	return a
}

func (c *compiler) task(text spec.Value) (t Task) {
	for _, step := range text.Steps() {
		if Op(step.Op) != OpWhen || step.Has("then") {
			c.problems.Add(text.Where, `a task is a trigger without steps, as in "when you uses blue"`)
			continue
		}
		trigger := triggerOf(step)
		t.Triggers = append(t.Triggers, trigger)
		t.Awaits.Add(trigger.Kind)
	}
	return t
}

// mentions reports whether an effect has a kind of step, at any depth.
func mentions(steps []spec.Step, op Op) bool {
	return slices.ContainsFunc(steps, func(step spec.Step) bool {
		inBlock := func(name string) bool { return mentions(step.Block(name), op) }
		return Op(step.Op) == op || slices.ContainsFunc(blockNames[:], inBlock)
	})
}
