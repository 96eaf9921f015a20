package novaaetas

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

const (
	sectors     = 12
	injuryCards = 14
)

// A turn is a token's time above its model's lateness, so that the lowest is the next to activate.
const latenessBits = 4

func lateness(swiftness int) int { return sectors - swiftness }

func (s *state) turnOf(who sim.Actor) int {
	return s.heroes[who].token<<latenessBits + s.rules.seats[who].lateness
}

// turnHand moves the hand to the next token and starts the activation of the swiftest model there.
func (s *state) turnHand() {
	a, b, c, d := s.turnOf(0), s.turnOf(1), s.turnOf(2), s.turnOf(3)
	next := min(min(a, b), min(c, d))
	first := seatsWhere(a == next, b == next, c == next, d == next)
	s.now = next >> latenessBits
	if s.prey.token <= s.now {
		if s.prey.token == s.now {
			s.routine(ruleSwiftness)
		}
		if s.prey.token<<latenessBits+lateness(s.rules.prey.swiftness) <= next {
			s.now = s.prey.token
			s.activatePrey()
			return
		}
	}
	switch able := first & s.standing; {
	case able == 0:
		// Those who can act go first, since they might revive this Hero in time.
		s.heroes[first.First()].token += sectors
		if s.injure(first.First()) {
			s.fire(ruleInjury)
		}
	case able&(able-1) == 0:
		s.activateHero(able.First())
	default:
		s.asking, s.candidates = askOrder, able
	}
}

func (s *state) injure(who sim.Actor) bool {
	h := &s.heroes[who]
	if s.rules.party[who].companion || h.injuries == injuryCards {
		return false
	}
	h.injuries++
	if s.rec.Narrating() {
		s.rec.Say("injury", "%s draws an Injury", s.name(who))
	}
	return true
}

func (s *state) activateHero(who sim.Actor) {
	h, profile := &s.heroes[who%maxHeroes], &s.rules.party[who]
	s.active, s.profile, s.activating = who, profile, true
	s.ap, s.hasSpent, s.used = profile.swiftness, false, 0
	if s.stepCost, s.testSurcharge = 1, 0; h.injuries > 0 {
		s.stepCost, s.testSurcharge = 1+kit.OneIf(s.hampered(who, injurySlowsMoves)), kit.OneIf(s.hampered(who, injurySlowsTests))
	}
	s.outlook.passOn()
	s.routes.known = false
	if s.rec.Narrating() {
		s.sayActivation()
	}
	h.statuses |= profile.renews
	if h.statuses.has(stunned | poisoned) {
		s.sufferStatuses(who)
	}
}

// sufferStatuses applies those that work at the start of a Hero's activation.
func (s *state) sufferStatuses(who sim.Actor) {
	h, profile := s.hero(), s.profile
	if h.statuses.discard(stunned) && s.rules.stunHeroAP > 0 {
		s.fire(ruleStunned)
		s.ap = max(1, profile.swiftness-s.rules.stunHeroAP)
	}
	if h.statuses.discard(poisoned) {
		s.fire(rulePoisoned)
		s.woundHero(who, 1)
	}
}

func (s *state) canAct() bool { return s.ap > 0 && s.standing>>(s.active%maxHeroes)&1 != 0 }

func (s *state) endActivation() {
	if s.activating, s.ap = false, 0; s.hero().statuses.has(burned) {
		s.burn(s.hero())
		s.woundHero(s.active, 1)
	}
}

// burn is the end of a Burned model's activation, short of its Wound.
func (s *state) burn(m *model) {
	s.fire(ruleBurned)
	if !s.rules.burnLasts {
		m.statuses.discard(burned)
	}
}

// pay spends the active Hero's Action Points, each of which costs a Sector.
func (s *state) pay(ap int, on sim.StatID) {
	s.ap -= ap
	s.hero().token += ap
	s.rec.Add(on, ap)
	if ap > 0 {
		s.hasSpent = true
		s.routine(ruleHorologium)
	}
}

// timeLeft returns the Sectors from a time until the Prey finds its deck empty.
func (s *state) timeLeft(from int) int {
	deadline := s.rules.deadline()
	if s.drawn > 0 {
		deadline = s.prey.token + s.rules.deck[s.drawn-1].timeAfter
	}
	return max(0, deadline-from)
}
