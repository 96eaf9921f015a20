package play

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// fire records that a rule changed the game.
func (g *Game) fire(rule spec.RuleID) {
	g.fired[rule] = true
	g.rec.Rule(rule)
}

// fireOnce is for a rule that applies all the time. A replay mentions it only once.
func (g *Game) fireOnce(rule spec.RuleID) {
	if !g.fired[rule] {
		g.fire(rule)
	}
}

func (g *Game) fireOnceIf(applies bool, rule spec.RuleID) {
	if !g.fired[rule] && applies {
		g.fire(rule)
	}
}

// scoreSeats brings the seats' scores up to date. Outside a replay, they are read only when a round ends.
func (g *Game) scoreSeats() {
	for seat := range g.Party {
		g.rec.Score(sim.Actor(seat), g.Prey.Wounds-g.scored, g.source)
	}
	g.scored = g.Prey.Wounds
}

func (g *Game) scorePrey(before int) {
	g.rec.Score(g.preySide(), g.PreyScore()-before, g.stats.deckSource)
}

// recordRoll notes a Hero's roll, if nothing changed its dice, so that it can be held against the exact odds.
func (g *Game) recordRoll() {
	if a, t := g.Using(), &g.Test; a.PlainRoll >= 0 && t.Dice == a.Dice && t.Threshold == a.Threshold && !t.Blessed {
		g.rec.Observe(g.stats.rolls[a.PlainRoll], a.PlainResult(t.Successes, int(t.Symbols[a.Bonus])))
	}
}

// recordCard notes the end of the card in play.
func (g *Game) recordCard() {
	st, card := g.stats, g.Drawn-1
	g.rec.Observe(st.inflicted[card], g.inflicted)
	g.rec.Observe(st.woundsWhileOn[card], g.Prey.Wounds)
	g.rec.Observe(st.woundsOverall[card], g.Prey.Wounds)
}

func (g *Game) recordEnd() {
	st, rec := g.stats, g.rec
	if g.resolving {
		g.recordCard()
	}
	for _, stat := range st.woundsOverall[g.Drawn:] {
		rec.Observe(stat, g.Prey.Wounds)
	}
	if g.ending != overrun {
		rec.Mark(st.endings[g.ending])
	}
	rec.Add(st.cardsDrawn, g.Drawn)
	wins, injuries := 0, 0
	if g.lost() {
		rec.Observe(st.preyWounds, g.Prey.Wounds)
	} else if g.ending == preyDefeated {
		wins = 1
		rec.Mark(st.win)
		rec.Observe(st.cardsToWin, g.Drawn)
	}
	for who := range g.Party {
		h := &g.Heroes[who]
		injuries += int(h.Injuries)
		rec.Add(st.injuries[who], int(h.Injuries))
		rec.Add(st.threat[who], int(h.Threat))
	}
	// Attempts are independent, so by Wald's identity a total until the first win is its mean over the win rate.
	rec.Fraction(st.attempts, 1, wins)
	rec.Fraction(st.injuriesUntilWin, injuries, wins)
}
