package novaaetas

import "github.com/augur/augur/sim"

const threatLostOnKO = 2

func (s *state) preyHealthLeft() int { return s.rules.prey.health - s.prey.wounds }

func (s *state) healthLeft(who sim.Actor) int {
	return s.rules.seats[who%maxHeroes].health - s.heroes[who%maxHeroes].wounds
}

func (s *state) changePreyWounds(change int, verb string) {
	s.prey.wounds += change
	if s.rec.Narrating() {
		s.rec.Say("wounds", "%s %s %d and holds %d of %d Wounds", s.rules.prey.name, verb, max(change, -change), s.prey.wounds, s.rules.prey.health)
		s.scoreSeats()
	}
}

// scoreSeats brings the seats' scores up to date. Outside a replay, they are read only when a round ends.
func (s *state) scoreSeats() {
	for seat := range s.rules.party {
		s.rec.Score(sim.Actor(seat), s.prey.wounds-s.scored, 0)
	}
	s.scored = s.prey.wounds
}

func (s *state) woundPrey(wounds int) {
	s.changePreyWounds(min(wounds, s.preyHealthLeft()), "takes")
	if s.preyHealthLeft() == 0 {
		s.fire(rulePreyDefeated)
		s.finish(preyDefeated)
	}
}

func (s *state) healPrey(wounds int) {
	if healed := min(wounds, s.prey.wounds); healed > 0 {
		s.rec.Add(s.rules.stats.preyHealed, healed)
		s.changePreyWounds(-healed, "heals")
	}
}

// woundHero gives a standing Hero Wounds that nothing blocks any more.
func (s *state) woundHero(who sim.Actor, wounds int) {
	s.takeWounds(who, wounds)
	s.checkKO(who)
}

// takeWounds returns how many of the Wounds the Hero had Health for.
func (s *state) takeWounds(who sim.Actor, wounds int) int {
	h := &s.heroes[who]
	wounds = min(wounds, s.healthLeft(who))
	h.wounds += wounds
	s.cardWounds += wounds
	s.rec.Add(s.rules.stats.taken+sim.StatID(who), wounds)
	if s.rec.Narrating() && wounds > 0 {
		s.rec.Say("wounds", "%s takes %d and holds %d of %d Wounds", s.name(who), wounds, h.wounds, s.rules.party[who].health)
	}
	return wounds
}

func (s *state) checkKO(who sim.Actor) {
	if s.healthLeft(who) > 0 {
		return
	}
	h := &s.heroes[who]
	s.fire(ruleHeroKO)
	s.rec.Add(s.rules.stats.knockedOut+sim.StatID(who), 1)
	h.statuses, h.threat = 0, h.threat-min(h.threat, threatLostOnKO)
	s.standing &^= sim.Only(who)
	s.forget()
	s.marked &^= sim.Only(who)
	if len(s.rules.party)-s.standing.Len() >= s.rules.koLimit {
		if s.rules.koLimit < koLimit {
			s.fire(ruleSmallParty)
		} else {
			s.fire(ruleHeroesKO)
		}
		s.finish(heroesKO)
	}
}

// patients returns the wounded Heroes within a heal's range of the active Hero.
func (s *state) patients(heal *action) sim.ActorSet {
	h := &s.heroes
	return seatsWhere(h[0].wounds > 0, h[1].wounds > 0, h[2].wounds > 0, h[3].wounds > 0) & s.heroesWithin(heal.reach)
}

func (s *state) resolveHeal(successes int) {
	if successes == 0 {
		return
	}
	s.fire(ruleHeal)
	s.raiseThreat(s.active, 1)
	if s.test.patient == anyPatient {
		s.asking, s.cures = askPatient, uint8(successes)
		return
	}
	s.healHero(s.test.patient, successes)
}

func (s *state) shareHeal(patient sim.Actor) {
	s.healHero(patient, 1)
	if s.cures--; s.cures > 0 && s.patients(s.actionAt(s.action)) != 0 {
		s.asking = askPatient
	}
}

func (s *state) healHero(who sim.Actor, wounds int) {
	h := &s.heroes[who]
	wounds = min(wounds, h.wounds)
	h.wounds -= wounds
	s.forget()
	s.rec.Add(s.rules.stats.heroesHealed, wounds)
	if s.rec.Narrating() {
		s.rec.Say("wounds", "%s heals %d and holds %d of %d Wounds", s.name(who), wounds, h.wounds, s.rules.party[who].health)
	}
	if !s.standing.Has(who) {
		s.fire(ruleRevival)
		s.rec.Add(s.rules.stats.revivals, 1)
		s.standing |= sim.Only(who)
		h.token = s.hero().token + 1
	}
}

func (s *state) finish(how ending) {
	before := s.preyScore()
	s.ending = how
	s.scoreSeats()
	s.scorePrey(before)
	if how != preyDefeated {
		s.fire(ruleDefeatInjury)
		for who := range s.rules.party {
			s.injure(sim.Actor(who))
		}
	}
	s.recordEnd()
}

func (s *state) scorePrey(before int) {
	s.rec.Score(sim.Actor(len(s.rules.party)), s.preyScore()-before, 0)
}
