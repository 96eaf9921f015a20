package novaaetas

import (
	"cmp"
	"slices"

	"github.com/augur/augur/sim/spec"
)

// card is an Action Card.
type card struct {
	name, effect string
	// row is the card's place in the deck table, which copies share, and label its place in cardNames.
	row, label int
	time       int
	steps      []cardStep
	// timeAfter is the Time of all the cards below this one.
	timeAfter int
}

type cardStep struct {
	op int
	// aimed steps need a Target, picked by who.
	aimed bool
	who   selector
	// amount is the squares moved or pushed, the radius of an area, or the Wounds healed.
	amount int
	// reach is 0 for an area that needs neither range nor sight.
	reach int
	burst bool
	harm  status
	blow  blowID
}

// blowID is an index into rules.blows.
type blowID uint16

const reactionBlow blowID = 0

// blow is an Attack of the Prey.
type blow struct {
	// hits are a physical Attack's Hits, or a psychic one's Wounds.
	hits, threshold int
	// needed is the successes that resist a psychic Attack. It is 0 for a physical one.
	needed int
	pierce bool
	push   int
	harm   status
}

func (b *blow) psychic() bool { return b.needed > 0 }

const lowestThreshold = 2

func harmOf(step spec.Step) status {
	return statusNamed(step.Word("harm")) | statusNamed(step.Word("other"))
}

func compileBlow(step spec.Step, hitsShift int) blow {
	b := blow{hits: step.Int("hits"), threshold: defaultThreshold, needed: step.Int("needed"),
		pierce: step.Has("pierce"), push: step.Int("squares"), harm: harmOf(step)}
	if step.Has("threshold") {
		b.threshold = lowestThreshold + step.Int("threshold")
	}
	if !b.psychic() {
		b.hits = max(0, b.hits+hitsShift)
	}
	return b
}

func (r *rules) compileReaction(reaction spec.Value, problems *spec.Problems) {
	r.blows = []blow{reactionBlow: {}}
	switch steps := reaction.Steps(); {
	case len(steps) == 1 && steps[0].Op == opAttack && !steps[0].Has("who") && steps[0].IntOr("reach", 1) == 1:
		r.blows[reactionBlow], r.prey.reacts = compileBlow(steps[0], 0), true
	case len(steps) > 0:
		problems.Add(reaction.Where, "a Reaction Attack is one attack step at range 1 that names no Hero, such as %q", paramReaction.Default)
	}
}

func (r *rules) compileDeck(sc *spec.Scenario, problems *spec.Problems) {
	r.compileReaction(sc.Get(paramReaction), problems)
	rows, names := sc.Rows(tableDeck), cardNames(sc)
	number := func(c card) int { return rows[c.row].Get("number").Int() }
	numbered := map[int]string{}
	for i, row := range rows {
		copies, effect := row.Get("copies"), row.Get("effect")
		c := card{name: row.Name, effect: effect.String(), row: i, label: slices.Index(names, cardName(row)),
			time: min(max(row.Get("time").Int()+sc.Get(paramTimeShift).Int(), 1), maxTime)}
		if copies.Int() == 0 {
			continue
		}
		if other, twice := numbered[number(c)]; twice {
			problems.Add(row.Get("number").Where, "%s and %s both have Activation Number %d; give each its own", other, row.ID, number(c))
		}
		numbered[number(c)] = row.ID
		if len(effect.Steps()) > maxSteps {
			problems.Add(effect.Where, "the card has %d steps; give it at most %d", len(effect.Steps()), maxSteps)
			continue
		}
		for _, step := range effect.Steps() {
			c.steps = append(c.steps, r.compileCardStep(step, sc.Get(paramHitsShift).Int()))
		}
		r.deck = append(r.deck, slices.Repeat([]card{c}, copies.Int())...)
	}
	if len(r.deck) == 0 || len(r.deck) > maxCards {
		problems.Add(tableWhere(sc, tableDeck), "the deck has %d cards; give it 1 to %d", len(r.deck), maxCards)
		return
	}
	slices.SortStableFunc(r.deck, func(a, b card) int { return cmp.Compare(number(a), number(b)) })
	if under := r.deck[1:]; len(under) > 0 {
		cut := sc.Get(paramCut).Int() % len(under)
		copy(under, slices.Concat(under[cut:], under[:cut]))
	}
	for drawn := range len(r.deck) + 1 {
		r.preyScores[drawn] = r.prey.health * drawn / (len(r.deck) + 1)
	}
	for i := len(r.deck) - 2; i >= 0; i-- {
		r.deck[i].timeAfter = r.deck[i+1].timeAfter + r.deck[i+1].time
	}
}

func (r *rules) compileCardStep(step spec.Step, hitsShift int) cardStep {
	c := cardStep{op: step.Op, aimed: true, who: selector(step.Int("who")), amount: step.Int("squares"),
		reach: step.IntOr("reach", 1), harm: harmOf(step)}
	switch step.Op {
	case opMoveAway, opPlaceAway:
		c.aimed = false
	case opRecover:
		c.aimed, c.amount = false, step.Int("wounds")
	case opArea:
		c.aimed, c.reach = step.Has("who") || step.Has("reach"), step.Int("reach")
		c.amount, c.burst = step.IntOr("radius", 1), step.Word("shape") == "burst"
		fallthrough
	case opAttack, opPsychic:
		c.blow = blowID(len(r.blows))
		r.blows = append(r.blows, compileBlow(step, hitsShift))
	}
	return c
}

// deadline is the time at which an undisturbed Prey finds its deck empty.
func (r *rules) deadline() int { return r.prey.start + r.deck[0].time + r.deck[0].timeAfter }
