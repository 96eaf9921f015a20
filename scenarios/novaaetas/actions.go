package novaaetas

import (
	"math/bits"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) actionAt(index uint8) *action { return &s.profile.actions[index] }

// hampered reports whether a Hero suffers this effect of Injuries.
func (s *state) hampered(who sim.Actor, by injuryReading) bool {
	return s.rules.injury == by && s.heroes[who%maxHeroes].injuries > 0
}

func (s *state) cost(a *action) int { return a.cost + s.testSurcharge*kit.OneIf(a.isTest()) }

func (s *state) offerActions() {
	if s.pricedBy = nil; !s.routes.known {
		s.findRoutes()
	}
	s.offers, s.decider = 0, s.active
	h, p := s.hero(), s.profile
	useful := p.inRange[s.routes.here.Range()] | p.newBoons[h.statuses.boons()] | p.targeted | p.insults[h.threat%(maxThreat+1)]
	legal := useful & p.affordable[s.testSurcharge&1][s.ap] &^ (s.used & p.once)
	if legal&p.targeted != 0 {
		s.offerWithTargets(legal)
	} else {
		for rest := uint(legal); rest != 0; rest &= rest - 1 {
			s.moves[s.offers] = p.offers[bits.TrailingZeros(rest)%maxActions]
			s.offers++
		}
	}
	// Each heading is written and then kept or not, since a branch here could not be predicted.
	nearest, tooFar, n := &s.routes.nearest, atlas.RouteTo(0, s.steps()+1), s.offers
	s.uses = n
	offer := func(heading moveKind) {
		s.moves[n] = encode(heading, 0, 0)
		n += uint8(kit.OneIf(nearest[heading] < tooFar))
	}
	offer(moveEngage)
	offer(moveStandOff)
	offer(moveApproach)
	offer(moveWithdraw)
	if s.routes.tends {
		offer(moveTend)
	}
	// An activation that cost no time would stall the clock. A longer Wait is a run of activations.
	last := encode(moveWait, 0, 0)
	if s.hasSpent {
		last = encode(moveEnd, 0, 0)
	}
	s.moves[n], s.offers = last, n+1
}

func (s *state) offerWithTargets(legal actionSet) {
	for rest := uint(legal); rest != 0; rest &= rest - 1 {
		s.offerUse(decode(s.profile.offers[bits.TrailingZeros(rest)%maxActions]))
	}
}

func (s *state) offerUse(c choice) {
	switch a, index := s.actionAt(c.index), int(c.index); {
	case c.kind == moveHeal:
		patients := s.patients(a)
		if s.rules.healSplits && patients != 0 {
			patients = sim.Only(anyPatient)
		}
		s.offerHeroes(moveHeal, index, patients)
	case c.kind == moveSwap:
		s.offerSwaps(index)
	case c.kind != moveCharge, s.routes.here.Distance() > 1 && !s.dashSquares(a).Empty():
		s.offer(c.kind, index, 0)
	}
}

func (s *state) offerSwaps(index int) {
	at := s.hero().at
	for i := range s.rules.party {
		if s.standing.Has(sim.Actor(i)) && grid.Distance(at, s.heroes[i].at) == 1 {
			s.offer(moveSwap, index, i)
		}
	}
	if grid.Distance(at, s.prey.at) == 1 {
		s.offer(moveSwap, index, preyModel)
	}
}

func (s *state) modelAt(index sim.Actor) *model {
	if index == preyModel {
		return &s.prey
	}
	return &s.heroes[index]
}

func (s *state) wait() {
	s.routine(ruleWait)
	s.pay(1, s.rules.stats.apWaiting)
	s.endActivation()
}

func (s *state) use(c choice) {
	h, a, st := s.hero(), s.actionAt(c.index), &s.rules.stats
	s.used |= 1 << c.index
	s.action = c.index
	s.rec.Mark(st.used + sim.StatID(a.ability))
	cost := s.cost(a)
	if cost > a.cost {
		s.fire(ruleInjuryEffect)
	}
	spentOn := st.apOther
	if a.attacks() {
		spentOn = st.apAttacking
	} else if a.kind == moveHeal {
		spentOn = st.apHealing
	}
	s.pay(cost, spentOn)
	switch a.kind {
	case moveAttack:
		s.beginAttack(c.index)
	case moveCharge:
		s.fire(ruleCharge)
		s.pending.push(task{kind: taskAttack, index: uint16(c.index)})
		s.asking = askDash
	case moveHeal:
		s.test.patient = c.model()
		s.beginTest(healTest, s.active, uint16(c.index), a.dice, a.threshold)
	case moveGain:
		h.statuses |= a.grants
	case moveInsult:
		s.fire(ruleInsult)
		s.raiseThreat(s.active, a.amount)
	default:
		s.fire(ruleSwap)
		other := s.modelAt(c.model())
		h.at, other.at = other.at, h.at
		s.forget()
	}
}
