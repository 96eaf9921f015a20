package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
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

func (s *state) everyone() sim.ActorSet { return s.rules.everyone }

// freeSquares returns the squares with no scenery and no model.
func (s *state) freeSquares() grid.Set {
	field := &s.rules.field
	return field.clear.Without(s.squaresOf(s.everyone())).Without(field.within[0][s.prey.at])
}

// place puts a model on a square that no other is on.
func (s *state) place(h *model, to grid.Square) {
	s.taken[h.at], s.routes.known = 0, false
	h.at, s.taken[to] = to, 1
}

// heroesWithin returns the Heroes, standing or not, within some distance of the active one.
func (s *state) heroesWithin(distance int) sim.ActorSet {
	ruler, h := &s.rules.field.rulers[s.hero().at], &s.heroes
	return s.everyone() & seatsWhere(ruler.To(h[0].at) <= distance, ruler.To(h[1].at) <= distance, ruler.To(h[2].at) <= distance, ruler.To(h[3].at) <= distance)
}

func (s *state) walk(to grid.Square, steps int) {
	s.routine(ruleMovement)
	if s.stepCost > 1 {
		s.fire(ruleInjuryEffect)
	}
	s.pay(steps*s.stepCost, s.rules.stats.apMoving)
	if !s.leavesPrey(s.hero(), to) || !s.provokeBy(to) {
		s.place(s.hero(), to)
	}
}

// leavesPrey reports whether going to a square ends a Hero's adjacency to a Prey that reacts.
func (s *state) leavesPrey(h *model, to grid.Square) bool {
	spots := s.spots()
	return spots[h.at].Distance() == 1 && spots[to].Distance() > 1 && s.rules.prey.reacts
}

// provoke reports whether a Hero who leaves the Prey's side is attacked first. If so, the move is put off.
func (s *state) provoke(who sim.Actor, move task) bool {
	if !s.rules.party[who].provokes {
		s.fire(ruleNoReaction)
		return false
	}
	s.fire(ruleReaction)
	s.rec.Add(s.rules.stats.reactions, 1)
	s.pending.push(move)
	s.pending.push(task{kind: taskStrike, hero: who, index: uint16(reactionBlow)})
	return true
}

// provokeBy is provoke for a move or Dashes of the active Hero.
func (s *state) provokeBy(to grid.Square) bool {
	return s.provoke(s.active, task{kind: taskArrive, hero: s.active, from: s.hero().at, index: uint16(to)})
}

// arrive ends a move that waited for a Reaction Attack. A Push cancels it, and a KO also spends the AP left.
func (s *state) arrive(from, to grid.Square) {
	switch h := s.hero(); {
	case !s.standing.Has(s.active):
		s.pay(s.ap, s.rules.stats.apWaiting)
	case h.at == from:
		s.place(h, to)
	}
}

// dashSquares returns where an action's Dashes can end. Unlike a move, each Dash needs a free square.
func (s *state) dashSquares(a *action) grid.Set {
	squares := grid.Only(s.hero().at).Flood(s.freeSquares(), a.dashes)
	if a.kind == moveCharge {
		return squares.And(s.rules.field.within[1][s.prey.at])
	}
	return squares
}

func (s *state) offerDashes() {
	s.findRoutes() // for the facts of the Dashes
	for q := range s.dashSquares(s.actionAt(s.action)).All {
		s.offer(moveDash, 0, int(q))
	}
}

// dash takes some Dashes. Each is a move of its own, so the first from the Prey's side always leaves it.
func (s *state) dash(to grid.Square) {
	if from := s.hero().at; to != from {
		s.fire(ruleDash)
		if !s.rules.prey.reacts || grid.Distance(from, s.prey.at) > 1 || !s.provokeBy(to) {
			s.place(s.hero(), to)
		}
	}
}
