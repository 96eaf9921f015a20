package uprising

import "github.com/augur/augur/sim"

// startEffect schedules an effect for an acting seat, on a hex, and perhaps on behalf of a card.
func (s *state) startEffect(first stepID, seat sim.Actor, at hex, id foeID) {
	if first != 0 {
		s.push(doEffect.by(seat).on(at).of(id).doing(first))
	}
}

// startOwnEffect schedules a card's effect that follows the card and its Target as those change, and ends
// if the card is destroyed.
func (s *state) startOwnEffect(first stepID, id foeID) {
	s.startEffect(first, noSeat, s.rules.capital, id)
}

// follow schedules further steps of the same effect.
func (s *state) follow(t task, next stepID) { s.startEffect(next, t.seat(), t.at(), t.foe()) }

// resolve carries out one step, with the rest of its effect waiting below whatever it sets off.
func (s *state) resolve(t task) {
	st := &s.rules.steps[t.step()]
	if t.seat() == noSeat && !s.inPlay.Has(t.foe()) {
		return
	}
	if s.rec.Narrating() {
		s.sayCardText(t.step())
	}
	s.follow(t, st.after)
	if t.seat() == noSeat {
		if t = t.by(s.steward(t.foe())); s.foes[t.foe()].at != noHex {
			t = t.on(s.foes[t.foe()].at)
		}
	}
	switch {
	case st.op < opEachPlayer:
		s.resolveForPlayer(t, st)
	case st.op < opSideGains:
		s.resolveControl(t, st)
	case st.op < opSkulls:
		s.resolveForEnemy(t, st)
	case st.op == opReturnUnit:
		s.returnUnit(t)
	case st.op == opKill:
		s.kill(t, st)
	case st.op == opDemolish:
		s.demolish(t.at())
	default:
		s.resolveInCombat(t, st)
	}
}

func (s *state) resolveForPlayer(t task, st *step) {
	p, n := &s.seats[t.seat()], int(st.n)
	switch st.op {
	case opGain:
		s.gain(t, st)
	case opLosePoints:
		s.score(t.seat(), -n, fromEffects)
	case opRecruit:
		s.recruit(t.seat(), n, st.what == rankElite)
	case opFortify:
		s.offerDefences(t)
	case opDrawFeat:
		s.drawFeat(t.seat())
	case opDrawItem:
		s.takeItem(t.seat())
	case opDiscard:
		s.push(t.as(askDiscard))
	case opFlip:
		s.flip(t.seat(), st.what)
	case opLockMarket:
		s.lockedMarket, s.marketLockedBy = s.dearest(s.market), t.foe()
	case opLockItem:
		s.lockItem(t.seat(), t.foe())
	case opLoseAP:
		if p.ap = max(0, p.ap-int8(n)); st.has(forGood) {
			p.apLost = min(p.apLost+int8(n), int8(s.rules.actionPoints))
		}
	case opHoldAP:
		if t.foe() != noFoe {
			s.foes[t.foe()].heldAP = st.n
		}
		for seat := range s.everyone {
			s.seats[seat].ap = max(0, s.seats[seat].ap-int8(n))
		}
	case opSurrender:
		s.surrender(t.seat(), st)
	case opSacrifice:
		s.push(t.as(askEffectHex))
	case opEveryStack:
		for h := range s.camps.All {
			s.slaughter(h, unitsOf(s.spaces[h].army.cheapest(), 1), st.side)
		}
	case opFreeQuest:
		s.push(t.as(askFreeQuest))
	case opFailQuest:
		s.push(t.as(askFailQuest))
	case opDiscardQuests:
		for range n {
			if st.has(fromDeck) {
				s.drawQuest()
			} else if s.quest != 0 {
				s.quest.TakeRandom(&s.luck[questStream])
			}
		}
	}
}

func (s *state) gain(t task, st *step) {
	n := int(st.n)
	if st.has(perSkull) {
		n = min(n*int(s.shown.skulls), 99)
	}
	switch {
	case n == 0:
	case st.what == gainPoints:
		s.score(t.seat(), n, fromEffects)
	case st.what == gainAnyResources:
		s.push(t.as(askResource).with(uint8(n)))
	default:
		s.seats[t.seat()].stock.add(resource(st.what), n)
	}
}

// surrender sends a seat's cheapest Units of a rank to a Graveyard, from the reserve before the map.
func (s *state) surrender(seat sim.Actor, st *step) {
	p, f := &s.seats[seat], s.faction(seat)
	rank, n := f.basics, int(st.n)
	alive := f.roster - p.buried[empire] - p.buried[chaos] - p.removed
	if st.what == rankElite {
		rank = ^f.basics
	} else if st.instead > 0 && (alive&rank).size() < n {
		rank, n = ^f.basics, int(st.instead)
	}
	for ; n > 0 && p.reserve&rank != 0; n-- {
		unit := unitsOf((p.reserve & rank).cheapest(), 1)
		p.reserve -= unit
		p.buried[st.side] += unit
	}
	for h := range p.camps.All {
		for ; n > 0 && s.spaces[h].army&rank != 0; n-- {
			s.slaughter(h, unitsOf((s.spaces[h].army&rank).cheapest(), 1), st.side)
		}
	}
}

func (s *state) resolveControl(t task, st *step) {
	switch st.op {
	case opEachPlayer:
		for i := s.rules.players - 1; i >= 0; i-- {
			if seat := s.seatAfter(s.first, i); seat != t.seat() || !st.has(othersOnly) {
				s.startEffect(st.then, seat, t.at(), t.foe())
			}
		}
	case opMay:
		s.push(t.as(askOffer))
	case opHeroRolls:
		s.testHero(t.seat(), st)
	case opWithPlayers:
		s.branch(t, st, s.rules.players >= int(st.n))
	case opWithoutHordes:
		s.branch(t, st, s.inPlay&s.rules.minions[chaos] == 0)
	case opIfRolled:
		s.branch(t, st, st.goals.metBy(s.shown) != (st.what == unlessRolled))
	case opVersus:
		s.branch(t, st, s.fight.active && s.fight.sides[0].troop == unitTroop)
	}
}

func (s *state) branch(t task, st *step, holds bool) {
	if holds {
		s.follow(t, st.then)
	} else {
		s.follow(t, st.otherwise)
	}
}

func (s *state) testHero(seat sim.Actor, st *step) {
	test := &manySkulls
	if next := &s.rules.steps[st.after]; next.op == opIfRolled {
		test = &next.goals
	}
	if st.has(bestHero) {
		seat = sim.Actor(firstCards(s.rules.players).Least(func(c card) int {
			plan := s.aidedPlan(sim.Actor(c), 0, test)
			return -plan.chance*maxHeroDice - plan.dice.size()
		}).First())
	}
	s.rollHero(seat, 0, test)
}

func (s *state) canAccept(t task) bool {
	st, p := &s.rules.steps[t.step()], &s.seats[t.seat()]
	if st.what == payResources {
		return p.stock.total() >= int(st.n)
	}
	return int(p.ap) >= int(st.n) && (s.rules.steps[st.then].op != opDrawFeat || p.featDeck != 0)
}

func (s *state) acceptOffer(t task) {
	st := &s.rules.steps[t.step()]
	if st.what == payResources {
		s.pay(t.seat(), &price{anything: int16(st.n)})
	} else {
		s.seats[t.seat()].ap -= int8(st.n)
	}
	s.follow(t, st.then)
}
