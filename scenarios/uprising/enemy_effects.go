package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) resolveForEnemy(t task, st *step) {
	switch st.op {
	case opSideGains:
		if _, highest := s.playerScores(); !st.has(ifTrailing) || s.enemyScore(st.side) < highest {
			s.enemyScores(st.side, int(st.n), fromEffects)
		}
	case opPlace:
		s.place(t, st)
	case opPlaceEither:
		s.push(t.as(askEither))
	case opOccupy:
		s.occupy(t.at(), st)
	case opClear, opStrike, opMoveTo, opSinkTower, opRaze:
		s.push(t.as(askEffectHex))
	case opAddTokens, opAddThreat, opWound, opActivate:
		s.reachCards(t, st)
	case opAdvance:
		if t.foe() != noFoe {
			s.advance(t.foe())
		}
	case opSinkCursed:
		s.sinkCursed()
	case opLure:
		lured := firstCards(s.rules.players).Least(func(seat card) int { return s.attribute(sim.Actor(seat), guile) })
		for seat := range lured.All {
			s.seats[seat].heroAt = t.at()
		}
	}
}

func (s *state) reachCards(t task, st *step) {
	switch st.whom {
	case allSkeletons, allCurses:
		s.startMarch(t, st)
	case bothDecks:
		for sd := range s.deckTokens {
			s.deckTokens[sd] = min(s.deckTokens[sd]+st.n, maxTokens)
		}
	case allLegions, allHordes, otherHordes, otherCards, selfCard:
		// Last first, so that what is scheduled happens in initiative order.
		for rest := s.cardsFor(t); rest != 0; rest &^= kit.Only(rest.Last()) {
			s.affectCard(t, rest.Last())
		}
	default:
		s.push(t.as(askCard))
	}
}

// cardsFor returns the cards that a step can reach. Only "self" reaches an Arch-Nemesis.
func (s *state) cardsFor(t task) foes {
	st, among := &s.rules.steps[t.step()], s.minionsInPlay()
	switch st.whom {
	case aLegion, allLegions:
		among &= s.rules.minions[empire]
	case aHorde, allHordes:
		among &= s.rules.minions[chaos]
	case selfCard:
		among = kit.Only(t.foe()) & s.inPlay
	case otherCard, otherCards:
		among &^= kit.Only(t.foe())
	case otherHordes:
		among &= s.rules.minions[chaos] &^ kit.Only(t.foe())
	case fewestTokens:
		among = among.Least(func(id foeID) int { return int(s.foes[id].tokens) })
	}
	switch {
	case st.op != opActivate || st.whom > anyCard || among == 0:
		return among
	case st.what == highestInitiative:
		return kit.Only(among.Last())
	}
	return kit.Only(among.First())
}

func (s *state) affectCard(t task, id foeID) {
	st := &s.rules.steps[t.step()]
	n := int(st.n)
	switch st.op {
	case opAddTokens:
		if st.has(perPlayer) {
			n *= s.rules.players
		}
		s.addTokens(id, n)
	case opAddThreat:
		s.addThreat(id, n, !st.has(quietly))
	case opActivate:
		s.push(doActivate.of(id))
	case opWound:
		if st.dice != 0 {
			n = int(s.rules.throw(st.dice, 0, &s.luck[combatStream]).skulls)
		}
		s.wound(id, s.foes[id].at, n, killer{actor: t.seat(), paid: true})
	}
}

// effectHexes returns the hexes that a step can be applied to.
func (s *state) effectHexes(t task) hexes {
	st, p := &s.rules.steps[t.step()], &s.seats[t.seat()]
	switch st.op {
	case opFortify:
		return p.havens &^ (s.walls & s.towers)
	case opSacrifice:
		return p.camps
	case opClear:
		holding := [...]hexes{s.garrisoned, s.haunted, s.cursed}[st.piece]
		if st.what != clearAnywhere {
			return holding & kit.Only(t.at())
		}
		if st.piece == garrisonPiece {
			return holding &^ kit.Only(s.rules.capital)
		}
		return holding
	case opStrike:
		if st.has(playersOnly) {
			return s.camps.Least(func(h hex) int { return -s.unitsAt(h) })
		}
		return (s.camps | s.heldBy(chaos)).Least(func(h hex) int { return -s.unitsAt(h) - s.mightOf(chaos, h) })
	case opSinkTower:
		return s.freeSeaTowers()
	case opRaze:
		return s.havens
	}
	return s.hexesFor(t)
}

func (s *state) affectHex(t task, h hex) {
	switch st := &s.rules.steps[t.step()]; st.op {
	case opFortify:
		s.fortify(h)
	case opSacrifice:
		s.slaughter(h, unitsOf(s.spaces[h].army.cheapest(), 1), st.side)
		s.startEffect(st.then, t.seat(), h, t.foe())
	case opClear:
		s.clear(st.piece, h, t.seat())
	case opStrike:
		s.strike(h, st)
	case opMoveTo:
		s.putCard(t.foe(), h)
	case opSinkTower:
		if st.has(moveThere) {
			s.putCard(t.foe(), h)
		}
		s.sink(h)
	case opRaze:
		s.razeHaven(h)
	}
}

func (s *state) clear(what piece, h hex, seat sim.Actor) {
	switch what {
	case garrisonPiece:
		s.setGarrisons(h, 0)
	case skeletonPiece:
		s.setSkeletons(h, 0)
	default:
		s.removeCurses(h, 1, killer{actor: seat, paid: true})
	}
}

func (s *state) strike(h hex, st *step) {
	skulls := int(s.rules.throw(st.dice, 0, &s.luck[combatStream]).skulls)
	if s.rec.Narrating() {
		s.rec.Say("roll", "%s strike %s with %s", s.rules.letters(st.dice), s.rules.hexNames[h], counted(skulls, "Skull"))
	}
	if st.has(playersOnly) {
		s.loseUnits(h, skulls, chaos)
		return
	}
	for skulls > 0 {
		victim, found := playerFighter, s.camps.Has(h)
		if !found {
			victim, found = s.firstFighter(h, false, true)
		}
		if !found {
			return
		}
		damage := min(skulls, s.strength(victim, h))
		s.hurt(victim, h, damage, killer{s.rules.actor(empire), true, true})
		skulls -= damage
	}
}
