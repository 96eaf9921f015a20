package uprising

import (
	"math"
	"slices"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// stepID indexes rules.steps. An effect is its first step, and 0 is the effect that does nothing.
type stepID uint16

// step is a compiled phrase of effectVocabulary.
type step struct {
	op                     op
	n, instead, threat     uint8
	what                   uint8 // the place of the phrase's "what" among its words
	side                   side
	piece                  piece
	where                  place
	whom                   whom
	options                options
	goals                  goals
	dice                   pool
	then, otherwise, after stepID
	// gist sums up this step and those after it.
	gist gist
}

// options holds the optional words of a step. The order is that of optionWords.
type options uint16

const (
	perSkull options = 1 << iota
	perBolt
	perToken
	perPlayer
	forGood
	fromDeck
	fromBox
	othersOnly
	bestHero
	ifTrailing
	together
	holding
	homeward
	quietly
	playersOnly
	moveThere
)

var optionWords = []string{"skull", "bolt", "token", "player", "good", "deck", "box", "other", "best", "trailing",
	"together", "holding", "homeward", "quietly", "only", "there"}

func (st *step) has(o options) bool { return st.options&o != 0 }

// The values of step.what, by phrase.
const (
	gainAnyResources  = uint8(resourceKinds)
	gainPoints        = gainAnyResources + 1
	rankElite         = 1
	anyHeldCard       = 1
	payResources      = 1
	unlessRolled      = 1
	clearAnywhere     = 1
	killDearest       = 1
	startingFeatsOnly = 2
	highestInitiative = 1
	// oneSideFirst leaves no choice between a Legion and a Horde while the step's side has a card.
	oneSideFirst = 1
)

// gist is what a player sees at a glance in an effect.
type gist struct {
	points, enemyPoints, resources, cards, units int
	// pieces counts the enemy pieces, activations and lost Units that it adds, less those that it removes.
	pieces          int
	skulls, shields int
}

func (g gist) plus(o gist, times int) gist {
	return gist{g.points + o.points*times, g.enemyPoints + o.enemyPoints*times, g.resources + o.resources*times, g.cards + o.cards*times,
		g.units + o.units*times, g.pieces + o.pieces*times, g.skulls + o.skulls*times, g.shields + o.shields*times}
}

func (c *compiler) effect(row spec.Row, column string) stepID {
	v := row.Get(column)
	first := c.chain(v.Steps())
	if first != 0 {
		c.cardTexts[first] = cardText{row.Name, column, v.String()}
	}
	if len(c.steps) > math.MaxUint16 && len(c.problems) == 0 {
		c.problems.Add(v.Where, "the tables hold more than %d steps of card text; shorten some effects", math.MaxUint16)
	}
	return first
}

func (c *compiler) chain(written []spec.Step) stepID {
	var after stepID
	for _, w := range slices.Backward(written) {
		st := readStep(w)
		st.then, st.otherwise, st.after = c.chain(w.Block("then")), c.chain(w.Block("otherwise")), after
		after = c.addStep(st)
	}
	return after
}

func (c *compiler) addStep(st step) stepID {
	st.gist = c.gistOf(&st).plus(c.steps[st.after].gist, 1)
	c.steps = append(c.steps, st)
	return stepID(len(c.steps) - 1)
}

func readStep(w spec.Step) step {
	st := step{op: op(w.Op), n: uint8(w.Int("n")), instead: uint8(w.Int("instead")), what: uint8(w.Int("what")), side: side(w.Int("side")),
		piece: piece(w.Int("piece")) % pieceKinds, where: place(w.Int("where")), whom: whom(w.Int("whom"))}
	for i, word := range optionWords {
		if w.Has(word) {
			st.options |= 1 << i
		}
	}
	if w.Has("die") {
		st.dice = diceOf(die(w.Int("die")), w.IntOr("n", 1)) + diceOf(die(w.Int("second")), w.Int("more"))
	}
	switch st.op {
	case opPlace:
		st.threat = uint8(w.Int("level"))
	case opRecruit, opSurrender:
		st.what %= 2
	case opOccupy:
		st.piece %= 2
	case opPlaceEither:
		st.what = uint8(kit.OneIf(w.Has("first")))
	case opWound:
		st.whom = anyCard
	case opIfRolled:
		st.goals = goals{uint8(w.Int("skull_goal")), uint8(w.Int("shield_goal")), uint8(w.Int("bolt_goal")), uint8(w.Int("symbol_goal")), 1}
	case opActivate:
		if w.Has("group") {
			st.whom, st.n = allSkeletons+whom(w.Int("group")), uint8(w.IntOr("n", 1))
		}
	}
	return st
}

func (c *compiler) gistOf(st *step) gist {
	n, then := int(st.n), c.steps[st.then].gist
	switch st.op {
	case opGain:
		if st.what == gainPoints {
			return gist{points: n}
		}
		return gist{resources: n}
	case opLosePoints:
		return gist{points: -n}
	case opRecruit:
		return gist{units: n * (1 + int(st.what))}
	case opAddUnit, opReturnUnit:
		return gist{units: 1}
	case opFortify:
		return gist{resources: 2}
	case opDrawFeat, opDrawItem:
		return gist{cards: 1}
	case opDiscard:
		return gist{cards: -1}
	case opSideGains:
		return gist{enemyPoints: n}
	case opFoeLoses:
		return gist{enemyPoints: -n}
	case opPlace, opOccupy, opAddTokens, opSurrender:
		return gist{pieces: n}
	case opStrike:
		return gist{pieces: st.dice.size()}
	case opActivate, opPlaceEither, opSacrifice:
		return gist{pieces: 2}
	case opClear, opWound:
		return gist{pieces: -1}
	case opSkulls:
		return gist{skulls: n}
	case opKill:
		return gist{skulls: 1}
	case opShields:
		return gist{shields: n}
	case opEachPlayer:
		return gist{}.plus(then, c.players)
	}
	return then
}
