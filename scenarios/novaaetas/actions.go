package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/grid"
	"github.com/augur/augur/sim"
)

func (s *state) actionAt(index uint8) *action { return &s.rules.party[s.active].actions[index] }

// hampered reports whether a Hero suffers this effect of Injuries.
func (s *state) hampered(who sim.Actor, by injuryReading) bool {
	return s.rules.injury == by && s.heroes[who].injuries > 0
}

func (s *state) cost(a *action) int {
	if s.hampered(s.active, injurySlowsTests) && (a.attacks() || a.kind == moveHeal) {
		return a.cost + 1
	}
	return a.cost
}

func (s *state) offerActions() {
	h, actions := &s.heroes[s.active], s.rules.party[s.active].actions
	for i := range actions {
		a := &actions[i]
		if s.cost(a) > int(s.ap) || a.once && s.used>>i&1 != 0 {
			continue
		}
		legal := false
		switch a.kind {
		case moveAttack:
			legal = s.canAttack(a)
		case moveCharge:
			legal = grid.Distance(h.at, s.prey.at) > 1 && !s.dashSquares(a).Empty()
		case moveGain:
			legal = a.grants&^h.statuses != 0
		case moveInsult:
			legal = h.threat < maxThreat
		case moveHeal:
			s.offerHeals(i)
		default:
			s.offerSwaps(i)
		}
		if legal {
			s.offer(a.kind, i, 0)
		}
	}
	s.offerHeadings()
	// An activation that cost no time would stall the clock. A longer Wait is a run of activations.
	if s.hasSpent {
		s.offer(moveEnd, 0, 0)
	} else {
		s.offer(moveWait, 0, 0)
	}
}

func (s *state) canAttack(a *action) bool {
	at := s.heroes[s.active].at
	return s.rules.field.rulers[s.prey.at].To(at) <= a.reach && s.rules.field.seenFrom[s.prey.at].Has(at)
}

func (s *state) offerHeals(index int) {
	patients := s.patients(s.actionAt(uint8(index)))
	if s.rules.healSplits && patients != 0 {
		patients = sim.Only(anyPatient)
	}
	s.offerHeroes(moveHeal, index, patients)
}

func (s *state) offerSwaps(index int) {
	at := s.heroes[s.active].at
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

func (s *state) act(c choice) {
	switch {
	case c.kind < headings:
		s.asking, s.heading = askSquare, c.kind
	case c.kind == moveWait:
		s.routine(ruleWait)
		s.pay(1, s.rules.stats.apWaiting)
		s.ap = 0
	case c.kind == moveEnd:
		s.ap = 0
	default:
		s.use(c)
	}
}

func (s *state) use(c choice) {
	h, a, st := &s.heroes[s.active], s.actionAt(c.index), &s.rules.stats
	s.used |= 1 << c.index
	s.action = c.index
	s.rec.Mark(st.used + sim.StatID(a.ability))
	if s.cost(a) > a.cost {
		s.rec.Rule(ruleInjuryEffect)
	}
	spentOn := st.apOther
	if a.attacks() {
		spentOn = st.apAttacking
	} else if a.kind == moveHeal {
		spentOn = st.apHealing
	}
	s.pay(s.cost(a), spentOn)
	switch a.kind {
	case moveAttack:
		s.beginAttack(c.index)
	case moveCharge:
		s.rec.Rule(ruleCharge)
		s.pending.push(task{kind: taskAttack, index: uint16(c.index)})
		s.asking = askDash
	case moveHeal:
		s.beginTest(test{purpose: healTest, hero: s.active, patient: c.model(), index: uint16(c.index)}, a.dice, a.threshold)
	case moveGain:
		h.statuses |= a.grants
	case moveInsult:
		s.rec.Rule(ruleInsult)
		s.raiseThreat(s.active, a.amount)
	default:
		s.rec.Rule(ruleSwap)
		other := s.modelAt(c.model())
		h.at, other.at = other.at, h.at
		s.outlook.age(stale)
	}
}
