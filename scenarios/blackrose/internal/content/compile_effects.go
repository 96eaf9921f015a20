package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// What the text of each column can count on. No card is in play at the start of the game but the Servant.
var (
	afterSetUp = cards.Of(cards.GameStart)

	ofMage      = cards.Setting{Misses: afterSetUp}
	ofTheAvatar = cards.Setting{Self: cards.Of(AnyMage), SelfName: "the Avatar", Misses: afterSetUp}
	ofEvocation = cards.Setting{Self: cards.Of(AnEvocation), SelfName: "this evocation"}
	// No spell is armed at these.
	afterSlots = cards.Of(cards.GameStart, cards.RoundStart, cards.RoundEnd, cards.GameEnd, OnCleanUp, OnStudy,
		OnBlackRoseEnds, OnActionPhase, OnRebuilds, OnSeesRebuilding)
)

func aimedAt(setting cards.Setting, target cards.Nouns, name string) cards.Setting {
	setting.Target, setting.TargetName = target, name
	return setting
}

func (c *compiler) paramText(p *spec.Param) cards.Text {
	return cards.Text{ID: p.ID, Name: p.ID, Value: c.get(p)}
}

// MustAddEffect compiles an effect that is on no card, for a test to resolve. It panics if the text is wrong.
func (c *Content) MustAddEffect(text string) Program {
	effect := c.compiler.builtIn(text, cards.Setting{Self: models})
	if len(c.compiler.problems) > 0 {
		panic(c.compiler.problems)
	}
	c.compiler.noteEndings()
	return effect
}

// builtIn compiles text that is part of the rules.
func (c *compiler) builtIn(text string, setting cards.Setting) Program {
	value, err := c.scenario.Parse(spec.EffectIn(vocabulary), text)
	if err != nil {
		panic(err)
	}
	return c.played(cards.Text{Value: value}, setting)
}

func (c *compiler) played(text cards.Text, setting cards.Setting) Program {
	return c.lower(c.text.Played(text, setting), text.Value).Start
}

func (c *compiler) effect(row spec.Row, column string, setting cards.Setting) Program {
	return c.played(cards.Cell(row, column), setting)
}

func (c *compiler) standing(row spec.Row, column string, setting cards.Setting) *cards.Card {
	return c.lower(c.text.Standing(cards.Cell(row, column), setting), row.Get(column))
}

// refuse reports a trigger that can never act.
func (c *compiler) refuse(at Program, why string) {
	c.problems.Add(c.Text.Where(at), "→%.50s← can never act: %s", c.Text.Written(at), why)
}

// rosesEffect compiles text that the Rose resolves.
func (c *compiler) rosesEffect(row spec.Row, column string, setting cards.Setting) Program {
	effect := c.effect(row, column, setting)
	c.refuseCardSteps(effect, map[Program]bool{})
	return effect
}

// refuseCardSteps looks through the steps that are the Rose's own for those that only a player can do.
func (c *compiler) refuseCardSteps(at Program, seen map[Program]bool) {
	for ; at != End && !seen[at]; at = c.Code[at].Next {
		seen[at] = true
		in := &c.Code[at]
		if in.Op.NeedsPlayer() {
			c.refuse(at, `the Rose has no cards or tokens; put it in "each player (…)"`)
		}
		if in.Op == OpAsTarget || in.Op == OpEach && in.Pick.Acts {
			continue
		}
		for _, block := range in.Blocks {
			c.refuseCardSteps(block, seen)
		}
	}
}

func isTrigger(step spec.Step) bool {
	return step.Has("moment") || step.Has("while") || step.Has("period")
}

// reaction compiles text that must be a single trigger with its steps.
func (c *compiler) reaction(row spec.Row, column string, setting cards.Setting) Program {
	if steps := row.Get(column).Steps(); len(steps) == 1 && isTrigger(steps[0]) {
		known := len(c.problems)
		card := c.standing(row, column, setting)
		if len(card.Triggers) == 1 && card.Boosts == nil {
			return card.Triggers[0]
		}
		if len(c.problems) > known {
			return End
		}
	}
	c.problems.Add(row.Get(column).Where, `this must be one trigger with its steps, as in "when self damaged (damage 2)"`)
	return End
}

func (c *compiler) ability(row spec.Row, column string, setting cards.Setting, arrival string) (a Ability) {
	setting.Arrival, setting.TestsOnArrival = arrival, true
	card := c.standing(row, column, setting)
	a.OnArrival, a.Triggers = card.Start, slices.Clone(card.Triggers)
	a.Typed, a.Standing = row.Get(column).Source == spec.Yours, slices.Concat(card.Triggers, card.Boosts)
	for _, at := range card.Boosts {
		if in := &c.Code[at]; in.Fixed {
			a.boost(Trait(in.Word), int8(in.Amount.Base))
		} else {
			a.Triggers = append(a.Triggers, at)
		}
	}
	return a
}

// aboutOthers reports whether a trigger waits only for what others do.
func (t *Trigger) aboutOthers() bool {
	return t.Party == PartyFoe || t.Party == PartyModel || !WithSubject.Has(t.Kind) ||
		t.Who != nil && (t.Who.Sort == AMage || t.Who.Sort == AModel || t.Who.Only(OnlyEnemy))
}

func (c *compiler) task(row spec.Row) (t Task) {
	const advice = `a task is a trigger without steps, as in "when you uses blue"`
	if slices.ContainsFunc(row.Get("task").Steps(), func(s spec.Step) bool { return !isTrigger(s) }) {
		c.problems.Add(row.Get("task").Where, advice)
		return t
	}
	card := c.standing(row, "task", cards.Setting{Tasks: true, Misses: afterSetUp})
	for _, at := range slices.Concat(card.Triggers, card.Boosts) {
		switch in := &c.Code[at]; {
		case in.Op != OpWhen || in.Blocks[0] != End:
			c.problems.Add(row.Get("task").Where, advice)
		case in.Trigger.aboutOthers():
			c.refuse(at, `a task is met only by what its holder does; write "when you"`)
		default:
			t.Triggers = append(t.Triggers, in.Trigger)
			t.Awaits.Add(in.Trigger.Kind)
		}
	}
	return t
}

// noteEndings finds the happenings that end something other than at Clean-up.
func (c *compiler) noteEndings() {
	for i := range c.Code {
		in := &c.Code[i]
		c.Limited = c.Limited || in.Op == OpLimit
		if in.Op != OpLimit && in.Op != OpWhen && in.Op != OpBoost || in.Lasts.Until >= HappeningKinds {
			continue
		}
		card := c.Text.CardAt(Program(i))
		stands := slices.Contains(card.Triggers, Program(i)) || slices.Contains(card.Boosts, Program(i))
		c.Endings.AddIf(in.Lasts.Until, in.Op == OpLimit || !stands && !in.UntilCleanUp())
	}
}

// mentions reports whether some instructions have a kind of step.
func mentions(code []Instruction, op Op) bool {
	return slices.ContainsFunc(code, func(in Instruction) bool { return in.Op == op })
}
