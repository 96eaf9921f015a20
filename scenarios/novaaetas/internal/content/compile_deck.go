package content

import (
	"cmp"
	"slices"

	"github.com/augur/augur/sim/spec"
)

// Card is an Action Card.
type Card struct {
	ID, Name, Text string
	StandIn        bool
	// NameIndex is its place in the content's CardNames.
	NameIndex, Time, number int
	Effects                 []Effect
}

// Effect is one thing that an Action Card does.
type Effect struct {
	Op int
	// An Aimed effect needs a Target, who is picked by Who.
	Aimed bool
	Who   Selector
	// Amount is the squares moved or pushed, the radius of an area, or the Wounds healed.
	Amount int
	// Range is 0 for an area that needs neither range nor sight.
	Range int
	Burst bool
	Harm  Status
	// Attack is the Reaction in an effect that makes none.
	Attack AttackID
}

// Radius returns the greatest distance that an area covers.
func (e *Effect) Radius() int {
	if e.Burst {
		return 2
	}
	return e.Amount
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
	Push                    int
	Pierce                  bool
	Harm                    Status
}

// Psychic reports whether the Attack is resisted with Mind.
func (a *PreyAttack) Psychic() bool { return a.Needed > 0 }

func readAttack(phrase spec.Step, hitsShift int) PreyAttack {
	a := PreyAttack{Hits: phrase.Int("hits"), Threshold: DefaultThreshold, Needed: phrase.Int("needed"),
		Pierce: phrase.Has("pierce"), Push: phrase.Int("squares"), Harm: statusesIn(phrase)}
	if phrase.Has("threshold") {
		a.Threshold = LowestThreshold + phrase.Int("threshold")
	}
	if !a.Psychic() {
		a.Hits = max(0, a.Hits+hitsShift)
	}
	return a
}

func (c *compiler) readReaction() {
	c.PreyAttacks = []PreyAttack{Reaction: {}}
	reaction := c.Scenario.Get(paramReaction)
	switch phrases := reaction.Steps(); {
	case len(phrases) == 1 && phrases[0].Op == OpAttack && !phrases[0].Has("who") && phrases[0].IntOr("reach", 1) == 1:
		c.PreyAttacks[Reaction], c.PreyCard.Reacts = readAttack(phrases[0], 0), true
	case len(phrases) > 0:
		c.problems.Add(reaction.Where, "a Reaction Attack is one attack step at range 1 that names no Hero, such as %q",
			paramReaction.Default)
	}
}

func (c *compiler) readDeck() {
	numbered := map[int]string{}
	for _, row := range c.Scenario.Rows(tableDeck) {
		name := cmp.Or(spec.ID(row.Name), row.ID)
		if !slices.Contains(c.CardNames, name) {
			c.CardNames = append(c.CardNames, name)
		}
		copies, number, effect := row.Get("copies").Int(), row.Get("number"), row.Get("effect")
		if copies == 0 {
			continue
		}
		if other, twice := numbered[number.Int()]; twice {
			c.problems.Add(number.Where, "%s and %s both have Activation Number %d; give each its own",
				other, row.ID, number.Int())
		}
		numbered[number.Int()] = row.ID
		if len(effect.Steps()) > maxEffects {
			c.problems.Add(effect.Where, "the card has %d steps; give it at most %d", len(effect.Steps()), maxEffects)
			continue
		}
		card := Card{ID: row.ID, Name: row.Name, Text: effect.String(), StandIn: row.StandIn(), number: number.Int(),
			NameIndex: slices.Index(c.CardNames, name),
			Time:      min(max(row.Get("time").Int()+c.number(paramTimeShift), 1), MaxTime)}
		for _, phrase := range effect.Steps() {
			card.Effects = append(card.Effects, c.readEffect(phrase))
		}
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

func (c *compiler) readEffect(phrase spec.Step) Effect {
	e := Effect{Op: phrase.Op, Aimed: true, Who: Selector(phrase.Int("who")), Amount: phrase.Int("squares"),
		Range: phrase.IntOr("reach", 1), Harm: statusesIn(phrase)}
	switch e.Op {
	case OpMoveAway, OpPlaceAway:
		e.Aimed = false
	case OpRecover:
		e.Aimed, e.Amount = false, phrase.Int("wounds")
	case OpPush:
		c.LongestPush = max(c.LongestPush, e.Amount)
	case OpArea:
		e.Aimed, e.Range = phrase.Has("who") || phrase.Has("reach"), phrase.Int("reach")
		e.Amount, e.Burst = phrase.IntOr("radius", 1), phrase.Word("shape") == "burst"
		if !e.Aimed {
			c.WidestArea = max(c.WidestArea, e.Radius())
		}
		fallthrough
	case OpAttack, OpPsychic:
		attack := readAttack(phrase, c.number(paramHitsShift))
		e.Attack, c.PreyAttacks = AttackID(len(c.PreyAttacks)), append(c.PreyAttacks, attack)
		c.LongestPush = max(c.LongestPush, attack.Push)
	}
	return e
}
