package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
)

const (
	criticalWounds = 3
	maxThreat      = 15
)

// flanking reports whether the active Hero gets extra dice for a friend next to the Prey.
func (s *state) flanking() bool {
	return s.profile.flank > 0 && s.friendBesidePrey()
}

func (s *state) friendBesidePrey() bool {
	friends := s.squaresOf(s.standing &^ sim.Only(s.active))
	return !friends.And(s.rules.field.within[1][s.prey.at]).Empty()
}

func (s *state) attackDice(a *action) int {
	dice := a.dice
	if s.flanking() {
		dice += s.profile.flank
	}
	if s.hero().statuses.has(blinded) {
		dice--
	}
	return dice
}

func (s *state) beginAttack(index uint8) {
	a := s.actionAt(index)
	dice := s.attackDice(a)
	if s.flanking() {
		s.fire(ruleFlank)
	}
	if s.hero().statuses.discard(blinded) {
		s.fire(ruleBlinded)
	}
	s.beginTest(attackTest, s.active, uint16(index), dice, a.threshold)
}

// wounds returns what an attack inflicts before any Critical.
func (a *action) wounds(successes, bonusSymbols int) int {
	switch {
	case successes < max(a.needed, 1):
		return 0
	case a.isSpell():
		return a.amount + bonusSymbols
	}
	return successes + bonusSymbols
}

// critical reports whether so many Wounds are a Critical, which a spell never is.
func (a *action) critical(wounds int) bool { return wounds >= criticalWounds && !a.isSpell() }

func (r *rules) withCritical(a *action, wounds int) int {
	if a.critical(wounds) && !r.prey.fate {
		return wounds + 1
	}
	return wounds
}

func (s *state) resolveAttack(a *action, successes int) {
	bonus := s.test.roll.count(a.bonus)
	wounds := a.wounds(successes, bonus)
	if wounds == 0 {
		return
	}
	landed, boosted := rulePhysicalAttack, ruleLethal
	if a.isSpell() {
		landed, boosted = rulePsychicAttack, ruleAstroSymbol
	}
	s.routine(landed)
	if bonus > 0 {
		s.fire(boosted)
	}
	threat := 1
	if a.critical(wounds) {
		threat++
		s.fire(ruleCritical)
		if s.rules.prey.fate {
			s.fire(ruleFate)
		}
	}
	wounds = s.rules.withCritical(a, wounds)
	if wounds >= s.preyHealthLeft() {
		threat++
	}
	s.raiseThreat(s.active, threat)
	s.rec.Add(s.rules.stats.dealt+sim.StatID(s.active), min(wounds, s.preyHealthLeft()))
	if s.woundPrey(wounds); s.ending == stillOn {
		s.applyTraits(a)
	}
}

func (s *state) applyTraits(a *action) {
	harm := a.grants
	if s.test.roll.count(a.burn) > 0 {
		harm |= burned
	}
	if harm.discard(s.rules.prey.immune) {
		s.fire(ruleImmunity)
	}
	if s.rules.stunPreyTime == 0 {
		harm.discard(stunned)
	}
	if harm != 0 {
		s.afflict(preyModel, harm)
	}
	if a.tackle {
		s.tackle()
	}
	if a.isSpell() && a.dashes > 0 {
		s.asking = askDash
	}
}

func (s *state) tackle() {
	h := s.hero()
	step, room := grid.Away(h.at, s.prey.at, s.rules.field.side)
	behind := grid.Square(int(s.prey.at) + step)
	if room > 0 && grid.Distance(h.at, s.prey.at) == 1 && s.taken[behind] == 0 {
		s.fire(ruleTackle)
		vacated := s.prey.at
		s.movePrey(behind, "is tackled to")
		s.place(h, vacated)
	}
}

func (s *state) raiseThreat(who sim.Actor, amount int) {
	h := &s.heroes[who]
	if h.threat < maxThreat {
		s.routine(ruleThreat)
		h.threat = uint8(min(int(h.threat)+amount, maxThreat))
	}
}
