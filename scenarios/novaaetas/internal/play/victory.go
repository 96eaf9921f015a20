package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

type ending uint8

const (
	stillOn ending = iota
	preyDefeated
	heroesKO
	deckOut
	// overrun is for card text that loops.
	overrun
)

func (g *Game) lost() bool { return g.ending == heroesKO || g.ending == deckOut }

func (g *Game) finish(how ending, by spec.RuleID) {
	if g.closing != stillOn || g.ending != stillOn {
		return
	}
	if g.fire(by); g.awaits.Has(cards.GameEnd) {
		g.ending = how
	} else {
		g.conclude(how)
	}
}

// reopen lets the text for the end of the mission act, once all else has stopped. It reports whether it has.
func (g *Game) reopen() bool {
	if g.closing != stillOn || !g.awaits.Has(cards.GameEnd) {
		return false
	}
	g.closing, g.ending = g.ending, stillOn
	g.Asking, g.activating, g.preyActs, g.AP = nothing, false, false, 0
	g.Steps.Clear()
	g.Steps.Push(Step{kind: closeStep})
	g.Machine.Raise(cards.Happening{Moment: cards.GameEnd})
	return true
}

func (g *Game) close() {
	if g.closing != preyDefeated && g.Prey.HealthLeft() == 0 {
		g.fire(content.RulePreyDefeated)
		g.closing = preyDefeated
	}
	g.conclude(g.closing)
}

func (g *Game) cutOff() {
	g.closing = overrun
	g.conclude(overrun)
}

func (g *Game) conclude(how ending) {
	before := g.PreyScore()
	g.ending = how
	g.scoreSeats()
	g.scorePrey(before)
	if g.lost() {
		g.fire(content.RuleDefeatInjury)
		for who := range g.Everyone.All {
			g.injure(who)
		}
	}
	g.recordEnd()
}

// PreyScore is the Prey's way through its deck on the scale of its Health, which it reaches when the Heroes lose.
func (g *Game) PreyScore() int {
	if g.lost() {
		return g.Prey.Health
	}
	return g.Prey.Health * g.Drawn / (len(g.Deck) + 1)
}

// Outcome scores every seat with the Wounds on the Prey.
func (g *Game) Outcome() sim.Outcome {
	seats := len(g.Party)
	o := sim.Outcome{Rounds: int32(g.Drawn) + 1, CutOff: g.ending == overrun}
	for seat := range seats {
		o.Scores[seat] = int32(g.Prey.Wounds)
	}
	o.Scores[seats] = int32(g.PreyScore())
	if g.lost() {
		o.WinTogether(sim.Only(sim.Actor(seats)))
	} else if g.ending == preyDefeated {
		o.WinTogether(sim.FirstActors(seats))
	}
	return o
}
