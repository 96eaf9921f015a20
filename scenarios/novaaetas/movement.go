package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/grid"
	"github.com/augur/augur/sim"
)

// squaresOf returns where some Heroes are.
func (s *state) squaresOf(heroes sim.ActorSet) grid.Set {
	var squares grid.Set
	for ; heroes != 0; heroes &= heroes - 1 {
		squares = squares.Or(s.rules.field.within[0][s.heroes[heroes.First()].at])
	}
	return squares
}

func (s *state) everyone() sim.ActorSet { return sim.FirstActors(len(s.rules.party)) }

// freeSquares returns the squares with no scenery and no model.
func (s *state) freeSquares() grid.Set {
	field := &s.rules.field
	return field.clear.Without(s.squaresOf(s.everyone())).Without(field.within[0][s.prey.at])
}

func (s *state) stepCost() int {
	if s.hampered(s.active, injurySlowsMoves) {
		return 2
	}
	return 1
}

func (s *state) walk(to grid.Square, steps int) {
	s.routine(ruleMovement)
	if s.stepCost() > 1 {
		s.rec.Rule(ruleInjuryEffect)
	}
	s.pay(steps*s.stepCost(), s.rules.stats.apMoving)
	s.travel(to, s.leavesPrey(s.active, to))
}

// leavesPrey reports whether going to a square ends a Hero's adjacency to a Prey that reacts.
func (s *state) leavesPrey(who sim.Actor, to grid.Square) bool {
	return s.rules.prey.reacts && grid.Distance(s.heroes[who].at, s.prey.at) == 1 && grid.Distance(to, s.prey.at) > 1
}

// provoke reports whether a Hero who leaves the Prey's side is attacked first. If so, the move is put off.
func (s *state) provoke(who sim.Actor, move task) bool {
	if !s.rules.party[who].provokes {
		s.rec.Rule(ruleNoReaction)
		return false
	}
	s.rec.Rule(ruleReaction)
	s.rec.Add(s.rules.stats.reactions, 1)
	s.pending.push(move)
	s.pending.push(task{kind: taskStrike, hero: who, index: uint16(reactionBlow)})
	return true
}

func (s *state) travel(to grid.Square, leavesPrey bool) {
	h := &s.heroes[s.active]
	if !leavesPrey || !s.provoke(s.active, task{kind: taskArrive, hero: s.active, from: h.at, index: uint16(to)}) {
		h.at = to
	}
}

// arrive ends a move that waited for a Reaction Attack. A Push cancels it, and a KO also spends the AP left.
func (s *state) arrive(from, to grid.Square) {
	switch h := &s.heroes[s.active]; {
	case !s.standing.Has(s.active):
		s.pay(int(s.ap), s.rules.stats.apWaiting)
	case h.at == from:
		h.at = to
	}
}

// dashSquares returns where an action's Dashes can end. Unlike a move, each Dash needs a free square.
func (s *state) dashSquares(a *action) grid.Set {
	squares := grid.Only(s.heroes[s.active].at).Flood(s.freeSquares(), a.dashes)
	if a.kind == moveCharge {
		return squares.And(s.rules.field.within[1][s.prey.at])
	}
	return squares
}

func (s *state) offerDashes() {
	s.chartRoutes()
	s.moves = grid.AppendTo(s.moves, s.dashSquares(s.actionAt(s.action)), encode(moveDash, 0, 0))
}

// dash takes some Dashes. Each is a move of its own, so the first from the Prey's side always leaves it.
func (s *state) dash(to grid.Square) {
	if from := s.heroes[s.active].at; to != from {
		s.rec.Rule(ruleDash)
		s.travel(to, s.rules.prey.reacts && grid.Distance(from, s.prey.at) == 1)
	}
}
