package content

import (
	"cmp"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// Effect is a verb or a cost, with all that its step says.
type Effect struct {
	Op uint8
	At cards.Program
	// An Aimed effect needs a Target, who is picked by Who. One that Keeps its Hero takes no other after a KO.
	Aimed, Keeps bool
	Who          Selector
	// Amount is the radius of an area, or else about what the step's amount comes to.
	Amount int
	// Range is 0 for an Attack that needs neither range nor sight.
	Range int
	Burst bool
	// Statuses are those given, removed or paid.
	Statuses Status
	// Attack is the Reaction in an effect that makes none.
	Attack AttackID
	// Reacting marks a part of the Reaction Attack, and Counted an Attack whose step has an amount.
	Reacting, Counted bool
	// Share is about how often it happens when its card is drawn, in hundredths.
	Share int
}

// Radius returns the greatest distance that an area covers.
func (e *Effect) Radius() int {
	if e.Burst {
		return 2
	}
	return e.Amount
}

// EffectOf returns the effect of a verb or a cost.
func (c *Content) EffectOf(in *cards.Instruction) *Effect { return &c.effects[uint16(in.Args[0])] }

func (c *compiler) amountOf(step *cards.Instruction) int {
	if n, constant := c.Code.Constant(step.Amount); constant {
		return n
	}
	return typicalAmount
}

func (c *compiler) readEffect(at cards.Program, in context) {
	step, phrase := &c.Code.Steps[at], c.Code.Written(at)
	e := Effect{Op: step.Term.Op, At: at, Aimed: step.Aims != 0, Keeps: in.keeps, Who: Selector(phrase.Int("who")),
		Amount: c.amountOf(step), Range: phrase.IntOr("reach", 1), Statuses: statusesIn(phrase), Reacting: in.reacting,
		Counted: phrase.Has("n"), Share: in.share}
	if e.Op == OpAttack && in.inReach && !phrase.Has("reach") && e.Who == ByPriority {
		e.Range = 0
	}
	c.checkEffect(&e, in)
	switch e.Op {
	case OpAttack, OpPsychic, OpArea:
		c.addAttack(&e, c.readAttack(phrase, e.Amount, in))
	case OpPush:
		c.notePush(e.Amount, in)
	}
	if e.Op == OpArea {
		e.Range = phrase.Int("reach")
		e.Amount, e.Burst = phrase.IntOr("radius", 1), phrase.Word("shape") == "burst"
	}
	// Args holds too little of a step, so it names the effect instead.
	c.effects[at], step.Args[0] = e, int16(at)
	c.noteStatuses(&e, step, in)
	c.Effects = append(c.Effects, c.asReckoned(e, step, in))
}

func (c *compiler) addAttack(e *Effect, a PreyAttack) {
	a.Card = c.Code.CardAt(e.At).ID
	e.Attack, c.PreyAttacks = AttackID(len(c.PreyAttacks)), append(c.PreyAttacks, a)
}

func (c *compiler) notePush(squares int, in context) {
	if c.pushes = c.pushes || squares > 0; !in.reacting {
		c.LongestPush = max(c.LongestPush, squares)
	}
}

func (c *compiler) readAttack(phrase spec.Step, hits int, in context) PreyAttack {
	a := PreyAttack{Hits: hits, Threshold: DefaultThreshold, Needed: phrase.Int("needed"), Reaction: in.reacting,
		Pierce: phrase.Has("pierce"), Push: phrase.Int("squares"), Harm: statusesIn(phrase)}
	if phrase.Has("threshold") {
		a.Threshold = LowestThreshold + phrase.Int("threshold")
	}
	switch {
	case !phrase.Has("n"):
		a.Hits = 0
	case in.onCard && !a.Psychic():
		a.Shift = c.number(paramHitsShift)
		a.Hits = max(0, hits+a.Shift)
	}
	c.notePush(a.Push, in)
	return a
}

func (c *compiler) noteStatuses(e *Effect, step *cards.Instruction, in context) {
	if e.Op > OpStatus {
		return
	}
	c.onHeroes |= e.Statuses
	if e.Op == OpStatus && (step.Of == 0 && in.you != NounHero || step.Of != 0 && in.target != NounHero) {
		c.onPrey |= e.Statuses &^ Boons
	}
}

// asReckoned returns an effect as bots reckon with it. Plain Wounds are an Attack that cannot be resisted, and an
// each over Heroes is an area.
func (c *compiler) asReckoned(e Effect, step *cards.Instruction, in context) Effect {
	if e.Op == OpWound && in.onCard && (in.target == NounHero && step.Of != 0 || in.you == NounHero) {
		c.addAttack(&e, PreyAttack{Hits: e.Amount, Threshold: DefaultThreshold, Needed: MaxDice + 1})
		e.Aimed, e.Range = true, 0
	}
	if e.Attack != Reaction && e.Op != OpArea && e.Who == ByPriority && in.radius > 0 {
		e.Aimed, e.Amount = false, min(in.radius, cmp.Or(e.Range, grid.MaxDistance))
	}
	if e.Attack != Reaction && !e.Aimed && in.onCard && (e.Op == OpArea || e.Amount < grid.MaxDistance) {
		c.WidestArea = max(c.WidestArea, e.Radius())
	}
	return e
}
