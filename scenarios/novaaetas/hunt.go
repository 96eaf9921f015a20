package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
)

func (s *state) activatePrey() {
	r := s.rules
	if s.prey.statuses.discard(poisoned) {
		s.fire(rulePoisoned)
		s.statusWoundsPrey()
	}
	switch {
	case s.ending != stillOn:
		return
	case int(s.drawn) == len(r.deck):
		s.fire(ruleDeckOut)
		s.finish(deckOut)
		return
	}
	// A round runs from one draw to the next. The discard pile is never used, so a count stands for it.
	s.scoreSeats()
	s.rec.StartRound()
	c, before := &r.deck[s.drawn], s.preyScore()
	s.drawn++
	s.prey.token += c.time
	if s.rec.Narrating() {
		s.sayCard(c)
	}
	s.routine(ruleActionCard)
	s.rec.Mark(r.stats.reached[c.row])
	s.scorePrey(before)
	if s.prey.statuses.discard(stunned) {
		s.fire(ruleStunned)
		s.prey.token += r.stunPreyTime
	}
	s.resolving, s.target, s.cardWounds, s.ap = true, 0, 0, 0
	s.pending.push(task{kind: taskCardStep})
}

func (s *state) statusWoundsPrey() {
	s.rec.Add(s.rules.stats.dealtByStatus, 1)
	s.woundPrey(1)
}

func (s *state) takeCardStep(index int) {
	steps := s.rules.deck[s.drawn-1].steps
	if index == len(steps) {
		s.resolving = false
		s.forget()
		s.recordCard()
		if s.rec.Narrating() {
			s.sayBoard()
		}
		if s.prey.statuses.has(burned) {
			s.burn(&s.prey)
			s.statusWoundsPrey()
		}
		return
	}
	step := &steps[index]
	if step.aimed && !s.aim(step.who) {
		s.pending.push(task{kind: taskCardStep, index: uint16(index)})
		return
	}
	s.pending.push(task{kind: taskCardStep, index: uint16(index + 1)})
	s.perform(step, s.target.First())
}

// perform carries out a step. The target means nothing unless the step is aimed.
func (s *state) perform(step *cardStep, target sim.Actor) {
	switch step.op {
	case opMark:
		s.marked = s.target
		if s.rec.Narrating() {
			s.rec.Say("status", "%s is Marked", s.name(target))
		}
	case opMove:
		s.stalk(target, step.amount, step.reach)
	case opMoveAway:
		s.flee(grid.Only(s.prey.at).Flood(s.preyOpen(), step.amount), "moves to")
	case opPlace:
		s.placeBeside(target)
	case opPlaceAway:
		s.flee(s.rules.field.within[step.amount][s.prey.at], "is placed on")
	case opAttack, opPsychic:
		if s.validTarget(target, step.reach) {
			s.pending.push(task{kind: taskStrike, hero: target, index: uint16(step.blow)})
		}
	case opArea:
		if step.reach == 0 || s.validTarget(target, step.reach) {
			s.attackArea(target, step)
		}
	case opPush:
		s.push(target, step.amount, s.rules.pushProvokes)
	case opStatus:
		s.afflict(target, step.harm)
	case opRecover:
		s.healPrey(step.amount)
	}
}

// validTarget reports whether the Prey has range and sight of a Hero, and narrates it if not.
func (s *state) validTarget(who sim.Actor, reach int) bool {
	inRange := grid.Distance(s.prey.at, s.heroes[who].at) <= reach
	if inRange && s.preySees(s.prey.at, who) {
		return true
	}
	if inRange {
		s.fire(ruleSight)
	}
	if s.rec.Narrating() {
		s.rec.Say("miss", "%s is out of range or sight", s.name(who))
	}
	return false
}

func (s *state) attackArea(target sim.Actor, step *cardStep) {
	centre := s.prey.at
	if step.aimed {
		centre = s.heroes[target].at
	}
	before := s.pending.depth
	for i := len(s.rules.party) - 1; i >= 0; i-- {
		if who := sim.Actor(i); s.standing.Has(who) && step.covers(centre, s.heroes[who].at) {
			s.routine(ruleArea)
			s.pending.push(task{kind: taskStrike, hero: who, index: uint16(step.blow)})
		}
	}
	if s.pending.depth == before {
		s.rec.Say("miss", "Nobody is in the area")
	}
}

func (step *cardStep) covers(centre, q grid.Square) bool {
	if step.burst {
		return grid.Touching(centre, q)
	}
	return grid.Distance(centre, q) <= step.amount
}

// afflict gives a Hero or the Prey some Statuses.
func (s *state) afflict(who sim.Actor, harm status) {
	m := s.modelAt(who)
	if gained := harm &^ m.statuses; gained != 0 && s.rec.Narrating() {
		s.rec.Say("status", "%s is %v", s.name(who), gained)
	}
	m.statuses |= harm
}
