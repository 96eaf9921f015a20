package uprising

import "github.com/augur/augur/sim/kit"

// This file holds what Bolts and Aether do in a round of combat: Godpowers first, then the Druids.

func (s *state) readyPowers() {
	ft := &s.fight
	ft.druidsSpent &= s.oncePerCombat
	if ft.sides[0].troop == unitTroop && (ft.sides[0].shown.bolts > 0 || s.charged != 0) {
		s.push(askPower.by(ft.seat))
	}
	for i := range ft.sides {
		if f := &ft.sides[i]; f.troop == cardTroop && f.shown.bolts > 0 {
			f.powerSpent = f.powerSpent && s.rules.enemyOf(f.fighter).limit == perCombat
			s.push(doGodpower.with(uint8(i)))
		}
	}
}

func (s *state) godpower(i int) {
	ft := &s.fight
	f := &ft.sides[i]
	r := s.rules.enemyOf(f.fighter)
	if f.powerSpent || f.shown.bolts == 0 || r.godpower == 0 || s.strength(f.fighter, ft.at) == 0 {
		return
	}
	s.rec.Rule(ruleGodpower)
	if r.isCurses {
		s.rec.Rule(ruleKrakenGodpower)
	}
	f.shown.bolts--
	f.powerSpent = r.limit != unlimited
	s.push(doGodpower.with(uint8(i)))
	s.startEffect(r.godpower, ft.seat, ft.at, f.foe)
}

func (s *state) druid(i int) *druidRules { return &s.rules.druids[s.druids[i].card] }

func (s *state) listPowers() {
	ft := &s.fight
	if !s.camps.Has(ft.at) || s.strength(ft.sides[1].fighter, ft.at) == 0 {
		return
	}
	s.allowIf(true, finish)
	ready := firstCards(s.rules.druidsInPlay) &^ ft.druidsSpent
	if ft.sides[0].shown.bolts == 0 {
		allowEach(s, druidByAether, ready&s.charged)
	} else {
		for i := range ready.All {
			s.allow(simple(druidByBolt, i))
			if s.charged.Has(i) {
				s.allow(simple(druidByAether, i))
			}
		}
	}
	s.allowIf(ft.sides[0].dice != 0 && s.charged != 0, rerollPool)
}

func (s *state) spendAether(i int) {
	if s.druids[i].aether--; s.druids[i].aether == 0 {
		s.charged.Remove(card(i))
	}
}

func (s *state) usePower(v verb, i int) {
	ft := &s.fight
	switch v {
	case rerollPool:
		s.rec.Rule(ruleAetherReroll)
		richest := s.charged.Least(func(d card) int { return -int(s.druids[d].aether) })
		s.spendAether(int(richest.First()))
		s.throwFor(0)
		return
	case druidByBolt:
		ft.sides[0].shown.bolts--
	default:
		s.spendAether(i)
	}
	s.rec.Rule(ruleDruidPower)
	s.rec.Mark(s.rules.stats.druidUsed[s.druid(i).row])
	if s.druid(i).limit != unlimited {
		ft.druidsSpent.Add(card(i))
	}
	s.startEffect(s.druid(i).power, ft.seat, ft.at, noFoe)
}

// resolveInCombat carries out a step that means something only in a combat.
func (s *state) resolveInCombat(t task, st *step) {
	ft := &s.fight
	if !ft.active {
		return
	}
	own, other := &ft.sides[0], &ft.sides[1]
	if t.foe() != noFoe && t.foe() == other.foe {
		own, other = other, own
	}
	switch st.op {
	case opSkulls:
		times := int16(1)
		if st.has(perBolt) {
			times = ft.bolts
		}
		own.shown.skulls = min(own.shown.skulls+int16(st.n)*times, maxStock)
	case opShields:
		if !s.rules.enemyOf(other.fighter).noShields {
			own.shown.shields = min(own.shown.shields+int16(st.n), maxStock)
		}
	case opSilence:
		own.shown.skulls, own.shown.bestFace = 0, 0
		other.shown.skulls, other.shown.bestFace = 0, 0
	case opIgnoreDie:
		other.shown.skulls = max(0, other.shown.skulls-other.shown.bestFace)
	case opAddUnit:
		basics := s.seats[ft.seat].reserve & s.faction(ft.seat).basics
		if own.troop == unitTroop && !s.pointsForBasics(ft.seat, 1) && basics != 0 && s.room(ft.seat, ft.at) > 0 {
			s.deploy(ft.seat, basics.cheapest(), ft.at)
		}
	case opFoeLoses:
		s.score(s.killer(other.fighter, true).actor, -int(st.n), fromEffects)
	}
}

func (s *state) returnUnit(t task) {
	p := &s.seats[t.seat()]
	dead := p.buried[empire] + p.buried[chaos]
	if dead == 0 || s.unitSites(t.seat())&p.havens == 0 {
		return
	}
	k, sd := dead.dearest(), empire
	if p.buried[empire].count(k) == 0 {
		sd = chaos
	}
	p.buried[sd] -= unitsOf(k, 1)
	p.reserve += unitsOf(k, 1)
	s.push(askUnitSite.by(t.seat()).with(uint8(k)))
}

func (s *state) kill(t task, st *step) {
	sp := &s.spaces[t.at()]
	if sp.army == 0 {
		return
	}
	victim, sd := unitsOf(sp.army.cheapest(), 1), chaos
	if st.what == killDearest {
		victim = unitsOf(sp.army.dearest(), 1)
	}
	if t.foe() != noFoe {
		sd = s.rules.foes[t.foe()].side
	}
	s.slaughter(t.at(), victim, sd)
	if p := &s.seats[sp.owner]; st.has(forGood) {
		p.buried[sd] -= victim
		p.removed += victim
	}
}

func (s *state) demolish(h hex) {
	switch {
	case s.walls.Has(h):
		s.walls &^= kit.Only(h)
	case s.towers.Has(h):
		s.towers &^= kit.Only(h)
	default:
		s.razeHaven(h)
	}
}
