package content

import (
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// The shared compiler checks the text, and the game then puts each of its instructions in its own terms.

var loweredOps = [...]Op{cards.OpAim: OpAim, cards.OpTarget: OpTarget, cards.OpRoll: OpRoll, cards.OpScore: OpGain,
	cards.OpTally: OpTally, cards.OpBoost: OpBoost, cards.OpIf: OpIf, cards.OpEither: OpEither, cards.OpMay: OpMay,
	cards.OpTheyPick: OpTheyPick, cards.OpUpTo: OpUpTo, cards.OpPay: OpPay, cards.OpEach: OpEach,
	cards.OpRepeat: OpRepeat, cards.OpAsTarget: OpAsTarget, cards.OpLimit: OpLimit, cards.OpTrigger: OpWhen}

var roleShortcuts = [...]Shortcut{cards.TheSelf: ToSelf, cards.TheSubject: ToSubject, cards.TheOther: ToOther,
	cards.ThePrevious: ToPrevious, cards.YourSeat: ToYou, cards.TargetsSeat: ToOwner}

// lower adds the instructions of the card that has just been compiled.
func (c *compiler) lower(card *cards.Card, text spec.Value) *cards.Card {
	steps := c.Text.Steps[len(c.Code):]
	_, noted := card.Rule()
	noted = noted || slices.ContainsFunc(steps, func(in cards.Instruction) bool { return in.Op == cards.OpLimit })
	for i := range steps {
		in := c.instruction(Program(len(c.Code)), &steps[i])
		in.Noted, in.Typed = noted, text.Source == spec.Yours
		c.Code = append(c.Code, in)
	}
	return card
}

func (c *compiler) instruction(at Program, from *cards.Instruction) Instruction {
	in := Instruction{Op: loweredOps[from.Op], Next: from.Next, Blocks: from.Blocks, Branches: from.Branches,
		If: from.If, Lasts: from.Lasts, Amount: c.amount(at, from.Amount), Pick: Every(0)}
	c.noteReads(&in.Reads, from.Amount, from.If)
	if from.Pick != nil {
		c.noteReads(&in.Reads, from.Pick.Where, from.Pick.Best)
		in.Pick = selectorOf(from.Pick, from.Pick.Filters)
	}
	switch from.Op {
	case cards.OpVerb, cards.OpCost:
		c.verb(&in, at, from)
	case cards.OpAim:
		if from.Pick.Random {
			in.Op = OpAimAtRandom
		}
	case cards.OpTarget:
		in.Word = int16(roleShortcuts[from.Role])
	case cards.OpRoll:
		in.Word = from.Args[0]
	case cards.OpScore:
		if from.Sign < 0 {
			in.Op = OpSpendPoints
		}
	case cards.OpBoost:
		c.boost(&in, at, from)
	case cards.OpTrigger:
		in.Trigger = triggerOf(from)
	}
	return in
}

func (c *compiler) noteReads(reads *Quantities, expressions ...cards.Expr) {
	for _, e := range expressions {
		c.Text.Counts(e, func(count cards.Term) {
			if reads.Add(Quantity(count.Op)); Quantity(count.Op) == CountRuleNumber {
				c.ruleNumbersRead.Add(uint8(count.Args[0]))
			}
		})
	}
}

func (c *compiler) amount(at Program, e cards.Expr) Amount {
	if n, constant := c.Text.Constant(e); constant {
		return Amount{Base: uint8(max(0, min(n, cards.MaxAmount))), Expr: e}
	}
	first, _ := strconv.Atoi(c.Text.Written(at).Part("n").Part("a").String())
	return Amount{Base: uint8(max(0, min(first, MaxAmount))), Varies: true, Expr: e, Count: c.plainCount(e)}
}

// plainCount returns the count that an amount is, if it takes no arguments and is of whom the game takes it to be.
func (c *compiler) plainCount(e cards.Expr) Quantity {
	count, of, ok := c.Text.Count(e)
	if !ok || count.Args[0] != cards.Absent || count.Of != 0 && (count.Mine != (of == cards.TheSelf) || of > cards.TheSelf) {
		return NoQuantity
	}
	return Quantity(count.Op)
}

var summonWords = map[string]int16{"same": WordSame, "any_small": WordAnySmall, "any": WordAny}

func (c *compiler) verb(in *Instruction, at Program, from *cards.Instruction) {
	step := c.Text.Written(at)
	_, rest, _ := strings.Cut(from.Pattern, " ")
	in.Op, in.Word = Op(from.Term.Op), from.Args[0]
	in.Again, in.Unrewarded, in.ThirdMoon = step.Has("again"), step.Has("unrewarded"), step.Has("third_moon")
	in.Chosen, in.Summoning, in.ToTop = step.Has("chosen"), step.Has("summoning"), step.Has("to_top")
	if in.NotRose = step.Has("not_rose"); step.Has("by_rose") {
		in.Tags |= ByRose
	}
	if step.Has("unseen") {
		in.Tags |= Unseen
	}
	switch in.Op {
	case OpTarget:
		in.Word = int16(slices.Index(shortcutNames, rest))
	case OpReclaim:
		in.Elements = tagsOf(&from.Term, firstElementTag)
	case OpAttack, OpActivate:
		in.Amount.Base, in.SpeedBonus = uint8(step.Int("bonus")), uint8(step.Int("haste"))
	case OpChoose, OpChase:
		in.Amount.Base, in.Pick.Range = uint8(step.Int("priority")), int8(step.IntOr("row", Anywhere))
	case OpLook:
		if in.Keep = uint8(step.IntOr("kept", 1)); step.Has("all") {
			in.Keep = MaxShown
		}
	case OpDamage:
		if base := int(in.Amount.Base); base > 0 {
			in.Amount.Base = uint8(max(1, base+c.extraDamage))
			in.Amount.Extra = int8(int(in.Amount.Base) - base)
		}
	case OpSummon, OpAttach:
		if word, ok := summonWords[rest]; ok {
			in.Word = word
		} else if class := c.Evocations[in.Word].Class; class == ClassServant || (class == ClassAttached) != (in.Op == OpAttach) {
			c.problems.Add(c.Text.Where(at), "%s is of class %s; attach only attached evocations, and summon only those "+
				"that are neither attached nor servants", step.Word("kind"), classNames[class])
		}
	}
}

// mostFixed keeps the sum of a model's fixed boosts within a byte.
const mostFixed = 9

func (c *compiler) boost(in *Instruction, at Program, from *cards.Instruction) {
	in.Word, in.Yours = int16(from.Term.Op), from.Role == cards.YourSeat
	in.Sign = from.Sign
	n, constant := c.Text.Constant(from.Amount)
	boosts := c.Text.CardAt(at).Boosts
	place := slices.Index(boosts, at)
	again := slices.ContainsFunc(boosts[:max(0, place)], func(other Program) bool { return c.Code[other].Word == in.Word })
	in.Fixed = constant && from.Sign > 0 && n > 0 && n <= mostFixed && from.Pick == nil && from.If == cards.One && !again &&
		(place >= 0 || in.Yours && in.UntilCleanUp())
	c.Varying.AddIf(Trait(in.Word), !in.Fixed)
}

func selectorOf(pick *cards.Pick, filters []cards.Filter) Selector {
	s, further := Every(pick.Noun), Further{Where: pick.Where, Best: pick.Best, Wants: pick.Wants}
	if s.Acts = pick.Acts(); pick.Own {
		s.Filters |= OnlyOwn
	}
	if pick.Enemy {
		s.Filters |= OnlyEnemy
	}
	for _, filter := range filters {
		if filter.Not {
			further.Not = append(further.Not, filter.Term)
		} else {
			s.Narrow(&filter.Term)
		}
	}
	if further.Where != cards.One || further.Wants != 0 || further.Not != nil {
		s.Further = &further
	}
	return s
}

func triggerOf(from *cards.Instruction) Trigger {
	t := Trigger{Kind: from.Moment, Party: from.Party, Room: Anywhere, Range: Anywhere, Timed: from.Timed, Once: from.Once,
		If: from.If}
	if from.Pick == nil {
		return t
	}
	ofSubject := slices.DeleteFunc(slices.Clone(from.Pick.Filters), func(f cards.Filter) bool {
		return !f.Not && t.Narrow(&f.Term)
	})
	if who := selectorOf(from.Pick, ofSubject); who != Every(0) {
		t.Who = &who
	}
	return t
}
