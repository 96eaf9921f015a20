package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// selector is how a card names a Hero.
type selector uint8

const (
	byPriority selector = iota
	theMarked
	theFarthest
	theNearest
	theMostWounded
	theLeastWounded
	theMostThreat
	theLeastThreat
)

// aim sets the card's Target. It returns false if the players must first break a tie.
func (s *state) aim(who selector) bool {
	if who == byPriority && s.target&s.standing != 0 {
		return true
	}
	chosen := s.offered
	if chosen == 0 {
		chosen = s.prioritise(s.named(who))
	}
	if chosen&(chosen-1) != 0 {
		s.asking, s.candidates = askTarget, chosen
		return false
	}
	s.target, s.offered = chosen, 0
	s.rec.Add(s.rules.stats.targeted+sim.StatID(chosen.First()), 1)
	if s.rec.Narrating() {
		s.rec.Say("target", "The Target is %s", s.name(chosen.First()))
	}
	return true
}

// named returns the standing Heroes that fit a selector best.
func (s *state) named(who selector) sim.ActorSet {
	switch {
	case who == byPriority || who == theMarked && s.marked == 0:
		return s.standing
	case who == theMarked:
		s.routine(ruleNamedTarget)
		return s.marked
	}
	s.routine(ruleNamedTarget)
	var fit [maxHeroes]int
	for rest := s.standing; rest != 0; rest &= rest - 1 {
		h := &s.heroes[rest.First()%maxHeroes]
		value := int(h.threat)
		switch who {
		case theFarthest, theNearest:
			value = grid.Distance(h.at, s.prey.at)
		case theMostWounded, theLeastWounded:
			value = h.wounds
		default:
		}
		if who == theNearest || who == theLeastWounded || who == theLeastThreat {
			value = -value
		}
		fit[rest.First()%maxHeroes] = rankInside + value
	}
	return highest(&fit)
}

// prioritise narrows some Heroes down by the Prey's priority: the Marked Hero, then the standard order.
func (s *state) prioritise(among sim.ActorSet) sim.ActorSet {
	if among&(among-1) == 0 {
		return among
	}
	var ranks, unmarked, unhooded [maxHeroes]int
	spots := s.spots()
	for rest := among; rest != 0; rest &= rest - 1 {
		who := rest.First() % maxHeroes
		distance, whole := spots[s.heroes[who].at].Distance(), s.claim(who)
		standard := whole.unmarked()
		ranks[who], unmarked[who] = whole.at(distance), standard.at(distance)
		standard.area = s.rules.prey.controlArea
		unhooded[who] = standard.at(distance)
	}
	chosen := highest(&ranks)
	if chosen != highest(&unmarked) {
		s.fire(ruleMarkedTarget)
		return chosen
	}
	s.routine(rulePriority)
	if chosen != s.marked && chosen != highest(&unhooded) {
		s.fire(ruleStealth)
	}
	return chosen
}

// highest returns the seats with the highest value.
func highest(v *[maxHeroes]int) sim.ActorSet {
	most := max(v[0], v[1], v[2], v[3])
	return seatsWhere(v[0] == most, v[1] == most, v[2] == most, v[3] == most)
}

func seatsWhere(first, second, third, fourth bool) sim.ActorSet {
	return sim.ActorSet(kit.OneIf(first) | kit.OneIf(second)<<1 | kit.OneIf(third)<<2 | kit.OneIf(fourth)<<3)
}

// claim is a Hero's standing in the Prey's priority, inside the Control Area and outside it. The tests are
// packed a byte each, the first on top, so that the highest rank is the Target. Every rank is above 0.
type claim struct{ area, inside, outside int }

const (
	firstTest  = 16
	secondTest = 8
	rankInside = 1 << 24
	rankMarked = 1 << 26
)

func (c claim) unmarked() claim {
	return claim{c.area, c.inside &^ rankMarked, c.outside &^ rankMarked}
}

// claim returns a Hero's standing in the whole priority.
func (s *state) claim(who sim.Actor) claim {
	const farthest = grid.MaxDistance + 1
	who %= maxHeroes
	threat, wounds, marked := int(s.heroes[who].threat), s.heroes[who].wounds, int(s.marked>>who&1)
	return claim{s.rules.seats[who].controlArea, rankInside | farthest<<secondTest | threat<<firstTest | wounds | marked*rankMarked,
		farthest<<firstTest | threat<<secondTest | wounds | marked*s.rules.farMark}
}

func (c claim) withThreat(more int) claim {
	return claim{c.area, c.inside + more<<firstTest, c.outside + more<<secondTest}
}

// at returns the rank at some distance from the Prey.
func (c claim) at(distance int) int {
	rank, inside := c.outside-distance<<firstTest, c.inside-distance<<secondTest
	if distance <= c.area {
		rank = inside
	}
	return rank
}

// passesWithin returns the distance below which the claim passes a rank.
func (c claim) passesWithin(rank int) int {
	return max(min((c.inside-rank-1)>>secondTest, c.area), (c.outside-rank-1)>>firstTest) + 1
}
