package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// This file sums up card text with no position to ask, as a player does at a glance. It knows what the shared
// appraisal cannot: that a card which flips works once a Chapter, and one which is discarded only once.

const (
	// typicalAmount stands for one that is counted in play, and for the things of an each.
	typicalAmount = 2
	// usuallyHolds is how often a condition or a filter is taken to hold, in percent.
	usuallyHolds = 60
)

// reader glances at text.
type reader struct {
	*content.Content
	// holds is how often its conditions do, in percent.
	holds int
	// freeOffers leaves out the price of an offer, which is weighed when it is made.
	freeOffers bool
}

func (r reader) card(text *cards.Card) cards.Outlook {
	if text == nil {
		return cards.Outlook{}
	}
	return r.steps(text.Start)
}

func (r reader) amount(in *cards.Instruction) int {
	if n, constant := r.Code.Constant(in.Amount); constant {
		return n
	}
	return typicalAmount
}

func (r reader) steps(at cards.Program) (o cards.Outlook) {
	for at != cards.End {
		in := &r.Code.Steps[at]
		switch at = in.Next; in.Op {
		case cards.OpIf:
			o.Add(r.steps(in.Blocks[0]), r.holds)
			o.Add(r.steps(in.Blocks[1]), 100-r.holds)
			return o
		case cards.OpEither, cards.OpMay, cards.OpTheyPick:
			o.Add(r.bestOption(in), 100)
			return o
		case cards.OpUpTo:
			at = in.Blocks[0]
		case cards.OpPay:
			at = in.Blocks[costsBlock]
		default:
			o.Add(r.step(in), 100)
		}
	}
	return o
}

const costsBlock = 2

func (r reader) bestOption(in *cards.Instruction) cards.Outlook {
	first := in.Blocks[0]
	if pay := &r.Code.Steps[first]; r.freeOffers && in.Op == cards.OpMay && pay.Op == cards.OpPay && in.Blocks[1] == in.Next {
		first = pay.Blocks[0]
	}
	best := r.steps(first)
	for _, block := range in.Blocks[1:in.Branches] {
		if other := r.steps(block); r.Code.Worth(other) > r.Code.Worth(best) {
			best = other
		}
	}
	return best
}

func (r reader) step(in *cards.Instruction) (o cards.Outlook) {
	switch n := r.amount(in); in.Op {
	case cards.OpVerb, cards.OpCost:
		if e := &r.Effects[content.EffectIn(in)]; e.Op != content.PayFlip && e.Op != content.PayDiscard {
			o = gifts(in, e, max(0, n+e.Extra))
		}
	case cards.OpScore:
		o[cards.YieldPoints] = int32(100 * n * int(in.Sign))
	case cards.OpBoost:
		// Few costs have more than this to take off.
		const mostOff = 2
		o.Add(given(in), 100*max(-mostOff, n*int(in.Sign))*r.chance(in.If)/100)
	case cards.OpEach:
		o.Add(r.steps(in.Blocks[0]), 100*r.things(in.Pick))
	case cards.OpRepeat:
		o.Add(r.steps(in.Blocks[0]), 100*n)
	case cards.OpAsTarget, cards.OpLimit, cards.OpTrigger:
		o = r.steps(in.Blocks[0])
	}
	return o
}

func (r reader) chance(condition cards.Expr) int {
	if condition == cards.One {
		return 100
	}
	return r.holds
}

func (r reader) things(p *cards.Pick) int {
	switch {
	case p.Own && p.Noun == cards.Seat || p.Wants != 0:
		return 1
	case p.Noun == cards.Seat && p.Filters == nil && p.Where == cards.One:
		return r.Players - kit.OneIf(p.Other)
	}
	return typicalAmount
}

// given returns what one unit of a word gives.
func given(in *cards.Instruction) (o cards.Outlook) {
	for _, gift := range in.Gives {
		o[gift.Yield] += gift.Hundredths
	}
	return o
}

// gifts returns what some of a verb or a cost gives the players.
func gifts(in *cards.Instruction, e *content.Effect, n int) (o cards.Outlook) {
	switch {
	case e.Op == content.OpStrike:
		n = e.Dice.Size()
	case e.Op == content.OpRecruit && e.Units == content.EliteUnits:
		n *= 2
	case in.Of&content.AFoe != 0:
		n = -n
	}
	o.Add(given(in), 100*n)
	return o
}

// heldSummary is what a Feat, an Item or a kept Quest gives.
type heldSummary struct {
	// punch is what it adds to a round of combat, in hundredths of a Skull or Shield, and heroDice is in hundredths too.
	punch, rerolls, heroDice int
	// edge is the part of the punch that triggers add, and edgeWithHero the part of that which needs the Hero.
	edge, edgeWithHero int
	// onGaining is its effect. Its triggers and boosts give once, and perChapter for as long as it is held.
	onGaining, once, perChapter cards.Outlook
	// gives is false if all three are empty.
	gives bool
}

func (t *Tables) summariseHeld(text *content.HeldText) heldSummary {
	p, r := &text.Perks, reader{Content: t.Content, holds: usuallyHolds}
	// Archery is one round of about two.
	s := heldSummary{punch: t.punch(p.Dice[content.Clash]) + t.punch(p.Dice[content.Archery])/2, rerolls: p.Rerolls,
		heroDice: 100 * p.HeroDice.Size(), onGaining: r.card(text.Effect)}
	for _, points := range p.Attributes {
		s.heroDice += 100 * int(points)
	}
	s.perChapter[content.YieldResources] = int32(100 * p.Produce.Total())
	for _, at := range text.Standing.Boosts {
		o := r.step(&t.Code.Steps[at])
		s.takeDice(&o, 100, false)
		s.perChapter.Add(o, 100)
	}
	for _, at := range text.Standing.Triggers {
		r.addTrigger(&s, &t.Code.Steps[at])
	}
	s.gives = [...]cards.Outlook{s.onGaining, s.once, s.perChapter} != [3]cards.Outlook{}
	return s
}

// takeDice moves what some uses a Chapter do in combat from an outlook to the punch.
func (s *heldSummary) takeDice(o *cards.Outlook, uses int, withHero bool) {
	clashes := content.Language.Moments[content.ClashRound].Often
	edge := int(o[content.YieldDamage]+o[content.YieldSpared]) * uses / clashes
	s.punch, s.edge, s.edgeWithHero = s.punch+edge, s.edge+edge, s.edgeWithHero+edge*kit.OneIf(withHero)
	o[content.YieldDamage], o[content.YieldSpared] = 0, 0
}

func (r reader) addTrigger(s *heldSummary, trigger *cards.Instruction) {
	o, offered := r.steps(trigger.Blocks[0]), content.Menus.Has(trigger.Moment)
	uses, once := r.usesOf(trigger)
	if offered && r.Code.Worth(o) <= 0 {
		return
	}
	symbols := int(o[content.YieldDamage] + o[content.YieldSpared])
	if offered && symbols > 0 && o[content.YieldResources] < 0 {
		// It is paid for only when it tells.
		o[content.YieldResources], uses = 0, uses/2
	}
	// A card that is used once is spread over the Chapters that it is usually held.
	const chaptersHeld = 3
	spread := uses / (1 + (chaptersHeld-1)*kit.OneIf(once))
	if content.InHeroRoll.Has(trigger.Moment) {
		const perDie = 80
		s.heroDice += symbols * spread / perDie
	} else {
		s.takeDice(&o, spread, trigger.Pick != nil && slices.ContainsFunc(trigger.Pick.Filters, func(f cards.Filter) bool {
			return content.FilterOp(f.Op) == content.WithHero
		}))
	}
	if once {
		s.once.Add(o, uses)
	} else {
		s.perChapter.Add(o, uses)
	}
}

// usesOf returns how often a trigger acts in a Chapter or, if it is for once, in the game, in hundredths.
func (r reader) usesOf(trigger *cards.Instruction) (uses int, once bool) {
	switch uses = content.Language.Moments[trigger.Moment].Often; trigger.Moment {
	case cards.GameStart, cards.GameEnd:
		uses, once = 100, true
	case cards.RoundStart, cards.RoundEnd:
		uses = 100
	case content.ActionMenu:
		// What costs something is seldom wanted in every turn.
		uses /= 2
	}
	uses = uses * r.chance(trigger.If) / 100
	if trigger.Pick != nil {
		for range trigger.Pick.Filters {
			uses = uses * r.holds / 100
		}
	}
	for at := trigger.Blocks[0]; at != cards.End; {
		in, most := &r.Code.Steps[at], uses
		switch at = in.Blocks[0]; {
		case in.Op == cards.OpPay:
			at = in.Blocks[costsBlock]
		case in.Op == cards.OpCost:
			if op := content.Op(in.Term.Op); op == content.PayFlip || op == content.PayDiscard {
				most, once = 100, once || op == content.PayDiscard
			}
			at = in.Next
		case in.Op != cards.OpLimit || in.Lasts.Until == content.RollEnd || in.Lasts.Until == content.TurnEnd:
		case in.Lasts.Until == content.CombatEnd:
			most = r.amount(in) * content.Language.Moments[content.CombatEnd].Often
		default:
			most, once = 100*r.amount(in), once || in.Lasts.Until != cards.RoundStart
		}
		uses = min(uses, most)
	}
	return uses, once
}

// questSummary is what a Quest's texts give.
type questSummary struct {
	solved, failed cards.Outlook
	rewards        [content.SymbolKinds]cards.Outlook
	kept           heldSummary
}

func (t *Tables) summariseQuest(q *content.Quest) questSummary {
	r := reader{Content: t.Content, holds: usuallyHolds, freeOffers: true}
	s := questSummary{solved: r.card(q.Solved), failed: r.card(q.Failed), kept: t.summariseHeld(&q.Kept)}
	for symbol, reward := range q.Rewards {
		s.rewards[symbol] = r.card(reward)
	}
	return s
}

// glanceAt returns what a text gives that is played out at once.
func (t *Tables) glanceAt(text *cards.Card) cards.Outlook {
	return reader{Content: t.Content, holds: usuallyHolds}.card(text)
}

// godpowerSymbols returns the Skulls and Shields that a Godpower adds against a player.
func (t *Tables) godpowerSymbols(text *cards.Card) (skulls, shields int) {
	o := reader{Content: t.Content, holds: 100}.card(text)
	return max(0, int(o[content.YieldDamage]-o[content.YieldUnits])/100), max(0, int(o[content.YieldSpared])/100)
}
