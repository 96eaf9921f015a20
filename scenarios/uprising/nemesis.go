package uprising

import "github.com/augur/augur/sim/kit"

// mostNemeses is how many Arch-Nemesis can appear together.
const mostNemeses = 2

// summon reads the Omens in the last Events phase. The task holds the Event's bottom half, and comes back
// with n set after each choice in a tie.
func (s *state) summon(t task) {
	r := s.rules
	if t.n() == 0 {
		if s.appeared = r.forced; !r.forcing {
			s.appeared = r.foretold(s.omensKept)
		}
	}
	if s.appeared.Len() > mostNemeses {
		s.rec.Rule(ruleThreeWayTie)
		s.push(t.with(1))
		if r.randomPick {
			s.appeared.TakeRandom(&s.luck[omenStream])
		} else {
			s.push(t.as(askNemesis))
		}
		return
	}
	if s.appeared == 0 && r.fallback {
		s.rec.Rule(ruleNoNemesis)
		s.startEffect(t.step(), s.first, r.capital, noFoe)
		return
	}
	s.rec.Rule(ruleTopHalfOnly)
	if s.appeared.Len() == mostNemeses {
		s.rec.Rule(ruleTwoNemeses)
	}
	for rest := s.appeared; rest != 0; rest &^= kit.Only(rest.Last()) {
		s.push(doArrive.of(rest.Last()))
	}
}

// arrive resolves the placement side of an Arch-Nemesis's card, and then its activation.
func (s *state) arrive(id foeID) {
	r, f := &s.rules.foes[id], &s.foes[id]
	if s.rec.Narrating() {
		s.rec.Say("enemy", "The %s appears", r.name)
	}
	s.bringIn(id, s.rules.capital, r.threat)
	if s.rules.nemesisGrows {
		f.threat += threatPerEvent
	}
	s.push(doActivate.of(id))
	if r.isCurses {
		s.awakenCurses(id)
	} else {
		s.push(doContest.on(s.rules.capital))
	}
	s.startOwnEffect(r.entry, id)
	if r.side == empire {
		s.seekTarget(id)
	}
}

// activationsDue returns how often a card will activate in the coming Nemesis phase.
func (s *state) activationsDue(id foeID) int {
	switch {
	case !s.rules.archNemeses.Has(id) || s.rules.activations == oncePerToken:
		return int(s.foes[id].tokens)
	case s.rules.activations == onceInAll:
		return 0
	}
	return 1
}

func (s *state) readyNemeses() {
	for id := range (s.inPlay & s.rules.archNemeses).All {
		s.foes[id].due = uint8(s.activationsDue(id))
	}
}

func (s *state) activationsLeft(id foeID) *uint8 {
	if s.rules.archNemeses.Has(id) {
		return &s.foes[id].due
	}
	return &s.foes[id].tokens
}

func (s *state) activateNemesis(id foeID) {
	s.rec.Rule(ruleNemesisActs)
	if id == s.kraken {
		s.rec.Rule(ruleKrakenActs)
	}
	s.startOwnEffect(s.rules.foes[id].activation, id)
}

// slay pays for an Arch-Nemesis that has been destroyed.
func (s *state) slay(id foeID, by killer) {
	s.rec.Rule(ruleNemesisKilled)
	s.slain |= kit.Only(id)
	switch points := s.rules.foes[id].points; {
	case !by.paid || points == 0:
	case s.isPlayer(by.actor):
		s.push(askShare.by(by.actor).with(uint8(points)))
	default:
		s.score(by.actor, points, fromNemesis)
	}
}

// awakenCurses makes the Curses an Arch-Nemesis's Units, which can start combats.
func (s *state) awakenCurses(id foeID) {
	s.kraken = id
	s.standCard(id, noHex)
	for h := range s.cursed.All {
		s.contestIfShared(h, chaos)
	}
}

func (s *state) sinkCursed() {
	for h := range (s.cursed &^ kit.Only(s.rules.capital)).All {
		s.sink(h)
		mark(&s.holes, h, s.rules.krakenVoid)
	}
}

// removeCurses takes Curses off a hex. They go to no Graveyard, and the last sends the Kraken Back to the Depths.
func (s *state) removeCurses(h hex, n int, by killer) {
	s.setCurses(h, max(0, int(s.spaces[h].curses)-n))
	if id := s.kraken; id != noFoe && s.cursed == 0 {
		s.rec.Rule(ruleBackToDepths)
		s.kraken = noFoe
		s.destroy(id, by)
	}
}
