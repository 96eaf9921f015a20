package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
)

// The shared compiler knows nothing of the two sides, so what only one of them can do or meet is checked here.

// checkIdleText compiles every row as if it were in play and keeps only the faults, so that the text of a Skill that
// is not bought, an absent Hero's gear or a removed card is refused when it is typed and not in some later run.
func (c *compiler) checkIdleText() {
	sc := c.Scenario
	all := compiler{Content: &Content{Scenario: sc, Party: make([]Hero, 1)}}
	all.text = cards.NewCompiler(Language, len(c.Party), &all.problems)
	all.readPreyText()
	for _, row := range sc.Rows(tableDeck) {
		all.Deck = append(all.Deck, Card{Text: all.text.Played(cards.Cell(row, "effect"), onACard)})
	}
	for _, row := range slices.Concat(sc.Rows(tableGear), sc.Rows(tableSkills)) {
		if text, apart := all.readText(row); !apart || text.Stands() {
			all.Party[0].Cards = append(all.Party[0].Cards, text)
		}
	}
	all.finishText()
	c.problems = append(c.problems, all.problems...)
}

func (c *compiler) refuse(at cards.Program, why string) {
	c.problems.Add(c.Code.Where(at), "→%.50s← can never act: %s", c.Code.Written(at).String(), why)
}

// meets reports whether a moment can happen to a noun, or might if that is not known.
func meets(noun cards.Noun, m cards.Moment) bool { return noun == 0 || moments[m].Subject.Has(noun) }

// afterTheDice holds the moments that come too late to change an attack.
var afterTheDice = cards.Of(AtHits, AtMisses, AtCritical, AtDefends, AtWounded, AtKO)

func (c *compiler) checkDuration(at cards.Program, in context) {
	switch step := &c.Code.Steps[at]; {
	case step.Lasts.Yours && !meets(in.you, step.Lasts.Until):
		c.refuse(at, "what it lasts until happens only to the other side; leave out \"my\"")
	case step.Op == cards.OpBoost && step.Lasts.Until == AtAttackEnd && in.rolled:
		c.refuse(at, "the attack is over by then; use the moment \"attacks\" or \"attacked\"")
	}
}

func (c *compiler) checkScore(at cards.Program, in context) {
	c.Scores = true
	switch step := &c.Code.Steps[at]; {
	case step.ToYou:
		c.refuse(at, "the Heroes share one score, and the Prey's cannot change; use \"gain\" or \"lose\"")
	case step.Role == cards.YourSeat && in.you == NounPrey, step.Role == cards.TargetsSeat && in.target == NounPrey:
		c.refuse(at, "the Prey's score is its way through the deck; use \"recover\" or \"suffer\"")
	}
}

func (c *compiler) checkEffect(e *Effect, in context) {
	forHeroes := e.Op == OpStatus && e.Statuses.Has(Boons)
	switch e.Op {
	case OpThreat, OpCalm, OpGainAP, OpLoseAP, OpDash, OpShove, OpPayThreat, OpPayStatus:
		forHeroes = true
	}
	if forHeroes && in.you == NounPrey && c.Code.Steps[e.At].Of == 0 {
		c.refuse(e.At, "only a Hero can do that; put it in \"as_target (…)\" after an aim")
	}
}

func (c *compiler) checkPick(at cards.Program, in context) {
	pick := c.Code.Steps[at].Pick
	if pick == nil || pick.Noun <= cards.Seat || in.you == 0 {
		return
	}
	if oneSide := (pick.Noun == NounPrey) == (in.you == NounPrey); pick.Own && !oneSide || pick.Enemy && oneSide {
		c.refuse(at, "the Heroes are one side and the Prey the other; leave out \"own\" or \"enemy\"")
	}
}
