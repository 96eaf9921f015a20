package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// This file holds the rules by which the expansion's factions differ.

func (s *state) payForCommand(seat sim.Actor) {
	cost := &s.faction(seat).command
	if cost.total() > 1 {
		s.rec.Rule(ruleDearCommand)
	}
	s.pay(seat, cost)
}

// crowded returns the hexes too near a seat's own Havens for another.
func (s *state) crowded(seat sim.Actor) hexes {
	if !s.faction(seat).spacedHavens {
		return 0
	}
	return s.rules.around(s.seats[seat].havens)
}

// furnishHaven applies what a faction gets with each Haven that it places.
func (s *state) furnishHaven(seat sim.Actor, h hex) {
	f := s.faction(seat)
	if f.defences == defencesWithHaven {
		s.rec.Rule(ruleFortified)
		s.fortify(h)
	}
	if f.spacedHavens {
		s.rec.Rule(ruleSpacedHavens)
	}
	s.growHerd(seat)
}

func (s *state) growHerd(seat sim.Actor) {
	if p := &s.seats[seat]; int(p.herdsize) < s.faction(seat).herd {
		s.rec.Rule(ruleHerdsize)
		p.herdsize++
	}
}

func (s *state) fortify(h hex) {
	s.walls |= kit.Only(h)
	s.towers |= kit.Only(h)
}

// offerDefences lets a seat fortify a Haven, if its faction can have defences.
func (s *state) offerDefences(t task) {
	if s.faction(t.seat()).defences == defencesNever {
		s.rec.Rule(ruleNoDefences)
		return
	}
	s.push(t.as(askEffectHex))
}

// pointsForBasics pays a faction that has no Basic Units in VP instead, and reports whether it did.
func (s *state) pointsForBasics(seat sim.Actor, units int) bool {
	if s.faction(seat).basics != 0 {
		return false
	}
	if !s.rules.pointPerBasic {
		units = 1
	}
	s.rec.Rule(ruleNoBasics)
	s.score(seat, units, fromEffects)
	return true
}
