package content

import (
	"cmp"
	"slices"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// Card is an Action Card.
type Card struct {
	ID, Name string
	Text     *cards.Card
	StandIn  bool
	// NameIndex is its place in the content's CardNames.
	NameIndex, Time, number int
	// Effects is all that it may do, as bots reckon with it.
	Effects []Effect
}

// Selector is how a card names a Hero.
type Selector uint8

// The selectors.
const (
	ByPriority Selector = iota
	TheMarked
	Farthest
	Nearest
	MostWounded
	LeastWounded
	MostThreat
	LeastThreat
)

// AttackID is a place in the content's PreyAttacks.
type AttackID uint16

// Reaction is the Reaction Attack.
const Reaction AttackID = 0

// PreyAttack is an Attack of the Prey.
type PreyAttack struct {
	// Hits are a psychic Attack's Wounds, and Needed the successes that resist it. A physical one needs none.
	Hits, Threshold, Needed int
	// Shift is what deck.hits_shift has added to the Hits.
	Push, Shift      int
	Pierce, Reaction bool
	Card             cards.CardID
	Harm             Status
}

// Psychic reports whether the Attack is resisted with Mind.
func (a *PreyAttack) Psychic() bool { return a.Needed > 0 }

func (c *compiler) readPreyText() {
	prey, reaction := &c.PreyCard, c.Scenario.Get(paramReaction)
	prey.Abilities = c.text.Standing(cards.Text{ID: paramAbilities.ID, Name: prey.Name,
		Value: c.Scenario.Get(paramAbilities)}, onThePrey)
	c.PreyAttacks = []PreyAttack{Reaction: {Threshold: DefaultThreshold, Reaction: true}}
	if prey.Reacts = len(reaction.Steps()) > 0; prey.Reacts {
		setting := onACard
		setting.During, setting.Target, setting.TargetName = cards.Of(AtProvokes), aHero, "the Target"
		prey.Reaction = c.text.Played(cards.Text{ID: paramReaction.ID, Name: "Reaction Attack", Value: reaction}, setting)
	}
}

// ReactsPlainly reports whether the Reaction Attack is one physical Attack with fixed Hits, whose odds are exact.
func (c *Content) ReactsPlainly() bool {
	if !c.PreyCard.Reacts {
		return false
	}
	first := &c.Code.Steps[c.PreyCard.Reaction.Start]
	_, fixed := c.Code.Constant(first.Amount)
	return first.Op == cards.OpVerb && first.Term.Op == OpAttack && first.Next == cards.End && fixed &&
		c.EffectOf(first).Who == ByPriority
}

func (c *compiler) readDeck() {
	numbered := map[int]string{}
	for _, row := range c.Scenario.Rows(tableDeck) {
		name := cmp.Or(spec.ID(row.Name), row.ID)
		if !slices.Contains(c.CardNames, name) {
			c.CardNames = append(c.CardNames, name)
		}
		copies, number := row.Get("copies").Int(), row.Get("number")
		if copies == 0 {
			continue
		}
		if other, twice := numbered[number.Int()]; twice {
			c.problems.Add(number.Where, "%s and %s both have Activation Number %d; give each its own",
				other, row.ID, number.Int())
		}
		numbered[number.Int()] = row.ID
		card := Card{ID: row.ID, Name: row.Name, StandIn: row.StandIn(), number: number.Int(),
			Text:      c.text.Played(cards.Cell(row, "effect"), onACard),
			NameIndex: slices.Index(c.CardNames, name),
			Time:      min(max(row.Get("time").Int()+c.number(paramTimeShift), 1), MaxTime)}
		c.Deck = append(c.Deck, slices.Repeat([]Card{card}, copies)...)
	}
	if len(c.Deck) == 0 || len(c.Deck) > MaxCards {
		c.problems.Add(c.Scenario.WhereIs(tableDeck), "the deck has %d cards; give it 1 to %d", len(c.Deck), MaxCards)
		return
	}
	slices.SortStableFunc(c.Deck, func(a, b Card) int { return cmp.Compare(a.number, b.number) })
	if under := c.Deck[1:]; len(under) > 0 {
		cut := c.number(paramCut) % len(under)
		copy(under, slices.Concat(under[cut:], under[:cut]))
	}
	for drawn, card := range slices.Backward(c.Deck) {
		c.TimeInDeck[drawn] = card.Time + c.TimeInDeck[drawn+1]
	}
}
