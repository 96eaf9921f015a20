package content

import (
	"slices"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/cards"
)

var (
	onThePrey = cards.Setting{Self: thePrey, SelfName: "the Prey"}
	onACard   = cards.Setting{Self: thePrey, SelfName: "the Prey", Misses: cards.Of(cards.GameStart)}
	onAHero   = cards.Setting{Self: aHero, SelfName: "this Hero", Arrival: "as an action"}
)

// typicalAmount stands in for one that depends on the position.
const typicalAmount = 2

// context is what is known at a step, beyond what the shared compiler checks.
type context struct {
	// you is the noun whose steps these are, and target that of their target, where those are known.
	you, target      cards.Noun
	onCard, reacting bool
	// keeps says that a KO does not free the target for another Hero, and inReach that an each has found it in reach.
	keeps, inReach bool
	// rolled marks the steps of a trigger that comes after an attack's dice.
	rolled bool
	share  int
	// radius is that of an each over Heroes, which bots take for an area.
	radius int
}

// aimAt takes a seat or a KO Hero for a Hero.
func (in *context) aimAt(noun cards.Noun) {
	if in.target, in.inReach, in.radius = noun, false, 0; anyHero.Has(noun) {
		in.target = NounHero
	}
}

// readEffects follows all text once it is compiled.
func (c *compiler) readEffects() {
	c.effects = make([]Effect, len(c.Code.Steps))
	read := map[*cards.Card][]Effect{}
	for i := range c.Deck {
		card := &c.Deck[i]
		if _, known := read[card.Text]; !known {
			read[card.Text] = c.readCard(card.Text, context{you: NounPrey, target: NounPrey, onCard: true})
		}
		card.Effects = read[card.Text]
	}
	if reaction := c.PreyCard.Reaction; reaction != nil {
		for _, e := range c.readCard(reaction, context{you: NounPrey, target: NounHero, reacting: true, keeps: true}) {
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
	for _, at := range slices.Concat(card.Triggers, card.Boosts) {
		c.readSteps(at, cards.End, in)
	}
	return c.Effects[first:]
}

func (c *compiler) readSteps(at, stop cards.Program, in context) {
	for ; at != stop && at != cards.End; at = c.Code.Steps[at].Next {
		c.checkPick(at, in)
		switch step := &c.Code.Steps[at]; step.Op {
		case cards.OpVerb, cards.OpCost:
			c.readEffect(at, in)
			if step.Aims != 0 {
				in.target = NounHero
			}
			in.inReach = in.inReach && (step.Term.Op < OpMove || step.Term.Op > OpPlaceAway)
		case cards.OpAim:
			in.aimAt(step.Pick.Noun)
			in.keeps = false
		case cards.OpTarget:
			in.aimAt(0)
		case cards.OpScore:
			c.checkScore(at, in)
		case cards.OpBoost:
			c.checkDuration(at, in)
		case cards.OpTrigger:
			c.checkDuration(at, in)
			c.readSteps(step.Blocks[0], cards.End, c.inTrigger(at, in))
		case cards.OpEach, cards.OpRepeat, cards.OpAsTarget, cards.OpLimit:
			c.readSteps(step.Blocks[0], cards.End, c.inLoop(step, in))
		case cards.OpPay:
			c.readSteps(step.Blocks[2], step.Next, in)
			c.readSteps(step.Blocks[1], step.Next, in)
		default:
			c.readBranches(step, in)
			if in.target == NounPrey {
				// A branch may have taken a Target.
				in.target = 0
			}
		}
	}
}

func (c *compiler) readBranches(step *cards.Instruction, in context) {
	if step.Op != cards.OpMay && step.Op != cards.OpUpTo {
		in.share /= max(2, int(step.Branches))
	}
	for _, block := range step.Blocks {
		c.readSteps(block, step.Next, in)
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
	inner := context{you: in.you, onCard: in.onCard, share: in.share, keeps: !step.Timed, rolled: afterTheDice.Has(step.Moment)}
	if step.Timed {
		inner.target = in.target
	}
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
		if in.aimAt(step.Pick.Noun); in.target == NounHero {
			in.keeps, in.inReach, in.radius = true, true, radiusOf(step.Pick)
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
