package content

import (
	"slices"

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
	// Range is 0 for an area that needs neither range nor sight.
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

var (
	onThePrey = cards.Setting{Self: thePrey, SelfName: "the Prey"}
	onACard   = cards.Setting{Self: thePrey, SelfName: "the Prey", Misses: cards.Of(cards.GameStart)}
	onAHero   = cards.Setting{Self: aHero, SelfName: "this Hero", Arrival: "as an action"}
)

// typicalAmount stands in for one that depends on the position.
const typicalAmount = 2

// context is what is known at a step, beyond what the shared compiler checks.
type context struct {
	// you is the noun whose steps these are, if that is known.
	you              cards.Noun
	onCard, reacting bool
	atHero, keeps    bool
	share            int
	// radius is that of an each over Heroes, which bots take for an area.
	radius int
}

// readEffects follows all text once it is compiled.
func (c *compiler) readEffects() {
	c.effects = make([]Effect, len(c.Code.Steps))
	read := map[*cards.Card][]Effect{}
	for i := range c.Deck {
		card := &c.Deck[i]
		if _, known := read[card.Text]; !known {
			read[card.Text] = c.readCard(card.Text, context{you: NounPrey, onCard: true})
		}
		card.Effects = read[card.Text]
	}
	if reaction := c.PreyCard.Reaction; reaction != nil {
		for _, e := range c.readCard(reaction, context{you: NounPrey, reacting: true, atHero: true, keeps: true}) {
			if a := c.PreyAttacks[e.Attack]; a.Hits > c.PreyAttacks[Reaction].Hits {
				c.PreyAttacks[Reaction] = a
			}
		}
	}
	c.readCard(c.PreyCard.Abilities, context{you: NounPrey})
	for _, h := range c.Party {
		for _, held := range h.Cards {
			c.readCard(held, context{you: NounHero})
		}
	}
	for _, rule := range c.Code.Rules {
		c.readCard(rule, context{})
	}
	c.Lasting = c.Code.Awaits != 0 || c.Code.Boosted != 0
}

// readCard returns the effects of a card's text.
func (c *compiler) readCard(card *cards.Card, in context) []Effect {
	first := len(c.Effects)
	in.share = 100
	c.readSteps(card.Start, cards.End, in)
	for _, at := range card.Triggers {
		c.readSteps(at, cards.End, in)
	}
	return c.Effects[first:]
}

func (c *compiler) readSteps(at, stop cards.Program, in context) {
	for ; at != stop && at != cards.End; at = c.Code.Steps[at].Next {
		switch step := &c.Code.Steps[at]; step.Op {
		case cards.OpVerb, cards.OpCost:
			c.readEffect(at, in)
			in.atHero = in.atHero || step.Aims != 0
		case cards.OpAim:
			in.atHero, in.keeps, in.radius = step.Pick.Noun != NounPrey, false, 0
		case cards.OpTarget:
			in.atHero, in.radius = false, 0
		case cards.OpScore:
			c.Scores = true
			if in.you == NounPrey && (step.Role == cards.YourSeat || step.ToYou) {
				c.refuse(at, "the Prey's score is its way through the deck; use \"recover\" or \"suffer\"")
			}
		case cards.OpBoost:
			if c.checkDuration(at, in); step.Of == thePrey && in.you == NounPrey {
				// A branch before it may have taken a Target.
				step.Role = cards.TheSelf
			}
		case cards.OpTrigger:
			c.checkDuration(at, in)
			c.readSteps(step.Blocks[0], cards.End, c.inTrigger(at, in))
		case cards.OpEach, cards.OpRepeat, cards.OpAsTarget, cards.OpLimit:
			c.readSteps(step.Blocks[0], cards.End, c.inLoop(step, in))
		case cards.OpPay:
			c.readSteps(step.Blocks[2], step.Next, in)
			c.readSteps(step.Blocks[1], step.Next, in)
		default:
			branch := in
			if step.Op != cards.OpMay && step.Op != cards.OpUpTo {
				branch.share /= max(2, int(step.Branches))
			}
			for _, block := range step.Blocks {
				c.readSteps(block, step.Next, branch)
			}
		}
	}
}

func (c *compiler) refuse(at cards.Program, why string) {
	c.problems.Add(c.Code.Where(at), "→%.50s← can never act: %s", c.Code.Written(at).String(), why)
}

// meets reports whether a moment can happen to a noun, or might if that is not known.
func meets(noun cards.Noun, m cards.Moment) bool { return noun == 0 || moments[m].Subject.Has(noun) }

func (c *compiler) checkDuration(at cards.Program, in context) {
	if lasts := c.Code.Steps[at].Lasts; lasts.Yours && !meets(in.you, lasts.Until) {
		c.refuse(at, "what it lasts until happens only to the other side; leave out \"my\"")
	}
}

func (c *compiler) inTrigger(at cards.Program, in context) context {
	step := &c.Code.Steps[at]
	subject := moments[step.Moment].Subject
	switch never := step.Party == cards.PartyYou && !meets(in.you, step.Moment); {
	case never && step.Timed:
		// "at card" on a Hero's gear can only mean the Prey's.
		step.Party = cards.PartyAnyone
	case never, step.Party == cards.PartyFoe && in.you != 0 && subject == cards.Of(in.you):
		c.refuse(at, "that happens only to the other side; write \"when anyone\"")
	}
	inner := context{you: in.you, onCard: in.onCard, share: in.share, keeps: !step.Timed,
		atHero: step.Timed && in.atHero}
	if in.you == 0 && c.ownerless(at) && (subject == thePrey || step.Pick != nil && step.Pick.Noun == NounPrey) {
		inner.you = NounPrey
	}
	return inner
}

// ownerless reports whether a trigger is at the top of a house rule, and so gives its steps to its subject.
func (c *compiler) ownerless(at cards.Program) bool {
	card := c.Code.CardAt(at)
	_, ruled := card.Rule()
	return ruled && slices.Contains(card.Triggers, at)
}

func (c *compiler) inLoop(step *cards.Instruction, in context) context {
	switch step.Op {
	case cards.OpAsTarget:
		in.you = 0
	case cards.OpRepeat:
		in.share = min(in.share*c.amountOf(step), 100*cards.MaxRepeats)
	case cards.OpEach:
		in.atHero, in.keeps, in.radius = step.Pick.Noun != NounPrey, true, 0
		if in.atHero {
			in.radius = radiusOf(step.Pick)
		}
		if step.Pick.Acts() {
			in.you = NounHero
		}
	}
	return in
}

// radiusOf returns how far from the Prey a pick reaches, or 0 if it is around the Target.
func radiusOf(pick *cards.Pick) int {
	for _, filter := range pick.Filters {
		switch {
		case filter.Not || filter.Op != IsWithin && filter.Op != IsAdjacent:
		case MeasuresFrom(&filter.Term) == FromTarget:
			return 0
		case filter.Op == IsAdjacent:
			return 1
		default:
			return int(filter.Args[0])
		}
	}
	return grid.MaxDistance
}

// What a filter of distance measures from, if not from the card's bearer.
const (
	FromPrey = iota
	FromTarget
)

// MeasuresFrom returns that for a filter of distance.
func MeasuresFrom(filter *cards.Term) int16 {
	if filter.Op == IsAdjacent {
		return filter.Args[0]
	}
	return filter.Args[1]
}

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
	if in.you == NounPrey && step.Of == 0 && e.isForHeroes() {
		c.refuse(at, "only a Hero can do that; put it in \"as_target (…)\" after an aim")
	}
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

func (e *Effect) isForHeroes() bool {
	switch e.Op {
	case OpThreat, OpCalm, OpGainAP, OpLoseAP, OpDash, OpShove, OpPayThreat, OpPayStatus:
		return true
	}
	return e.Op == OpStatus && e.Statuses.Has(Boons)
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
	if e.Op == OpStatus && (step.Of == 0 && in.you != NounHero || step.Of != 0 && !in.atHero) {
		c.onPrey |= e.Statuses &^ Boons
	}
}

// asReckoned returns an effect as bots reckon with it. Plain Wounds are an Attack that cannot be resisted, and an
// each over Heroes is an area.
func (c *compiler) asReckoned(e Effect, step *cards.Instruction, in context) Effect {
	if e.Op == OpWound && in.onCard && (in.atHero && step.Of != 0 || in.you == NounHero) {
		c.addAttack(&e, PreyAttack{Hits: e.Amount, Threshold: DefaultThreshold, Needed: MaxDice + 1})
		e.Aimed, e.Range = true, grid.MaxDistance
	}
	if e.Attack != Reaction && e.Op != OpArea && e.Who == ByPriority && in.radius > 0 {
		e.Aimed, e.Amount = false, min(in.radius, e.Range)
	}
	if e.Attack != Reaction && !e.Aimed && in.onCard && (e.Op == OpArea || e.Amount < grid.MaxDistance) {
		c.WidestArea = max(c.WidestArea, e.Radius())
	}
	return e
}
