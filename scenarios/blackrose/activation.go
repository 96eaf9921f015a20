package blackrose

import (
	"math/bits"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

const actionsPerActivation = 2

// actionPhase goes round the table until nobody can act. The job's actor is next, and n counts those who could not.
func (s *state) actionPhase(f *frame) {
	if s.settleRewards() {
		return
	}
	for int(f.n) < s.rules.seats {
		a := f.actor
		f.actor = (a + 1) * actor(kit.OneIf(int(a)+1 < s.rules.seats))
		if !s.canAct(a) {
			f.n++
			continue
		}
		f.n = 0
		s.activations[s.moon]++
		if a == s.rules.rose {
			s.avatarActivates()
		} else {
			s.pushJob(jobActivation, a)
		}
		s.announce(onActivates, a, 0, 0)
		return
	}
	f.job = jobDone
}

func (s *state) canAct(a actor) bool {
	if a == s.rules.rose {
		return s.commandsPlayed < s.rules.commandLimit
	}
	sheet := &s.mages[a]
	if sheet.slots[quickSlot].state == laid || sheet.nextNumbered() > 0 {
		return true
	}
	for rest := s.actionsOf(a); rest != 0 && sheet.tokens > 0; rest &= rest - 1 {
		if s.canTake(a, &s.rules.actions[rest.first()]) {
			return true
		}
	}
	return false
}

func (set actionSet) first() uint8 { return uint8(bits.TrailingZeros32(uint32(set))) }

// nextNumbered returns the lowest numbered slot with a spell still to cast, or 0.
func (m *mage) nextNumbered() uint8 {
	for i := uint8(1); i < spellSlots; i++ {
		if m.slots[i].state == laid {
			return i
		}
	}
	return 0
}

func (s *state) actionsOf(a actor) actionSet {
	r, sheet := s.rules, &s.mages[a]
	actions := r.usualActions | sheet.granted
	if sheet.brand > 0 {
		actions |= r.brandActions
	}
	if sheet.duality == maxDuality {
		actions |= r.dualityActions
	}
	if sheet.form > 0 {
		actions |= r.forms[sheet.form-1].actions
	}
	return actions
}

// actionEffect returns what a mage resolves of an action. In a Cell, the steps before its move are skipped.
func (s *state) actionEffect(a actor, row uint8) program {
	if s.placeOf(a).isRoom() {
		return s.rules.actions[row].effect
	}
	return s.rules.actions[row].fromCell
}

func (s *state) canTake(a actor, act *action) bool {
	if !s.placeOf(a).isRoom() {
		return act.fromCell != 0
	}
	sc := s.scopeOf(a, modelID(a), fromAction)
	return s.possible(&sc, act.effect)
}

// offerOpenings offers a move once for each choice that its effect opens with. An action that cannot begin is left out.
func (s *state) offerOpenings(kind moveKind, a uint8, sc *scope, pc program) {
	var choices uint64
	switch in := &s.rules.code[pc]; {
	case in.op == opAim:
		if choices = s.candidates(sc, &in.pick); kind == moveAct && choices == 0 {
			return
		}
		if kind == moveCast && in.pick.sort != aRoom {
			choices |= uint64(noModel.only())
		}
	case in.op == opWalk:
		choices = uint64(s.destinations(sc, sc.self, s.amount(sc, &in.amount)))
	case kind == moveAct && !s.possible(sc, pc):
		return
	}
	if choices == 0 {
		s.offer(kind, a, 0)
	}
	s.offerSeries(sim.Move(kind)|sim.Move(a)<<8|1<<16, 1<<16, choices)
}

func (s *state) offerActions(a actor, actions actionSet) {
	var sc scope
	s.begins(&sc, a, modelID(a), fromAction)
	for ; actions != 0; actions &= actions - 1 {
		if effect := s.actionEffect(a, actions.first()); effect != 0 || sc.room.isRoom() {
			s.offerOpenings(moveAct, actions.first(), &sc, effect)
		}
	}
}

func (s *state) offerActivation(f *frame) {
	a, sheet := f.actor, &s.mages[f.actor]
	if f.stage < actionsPerActivation {
		next := sheet.nextNumbered()
		for i := range uint8(spellSlots) {
			if sheet.slots[i].state != laid {
				continue
			}
			if s.placeOf(a).isRoom() && (i == quickSlot || i == next && f.n == 0) {
				var sc scope
				s.begins(&sc, a, modelID(a), fromSpell)
				s.offerOpenings(moveCast, i, &sc, s.face(sheet.slots[i]).effect)
			}
			s.offer(moveMomentum, i, 0)
		}
		if sheet.tokens > 0 {
			s.offerActions(a, s.actionsOf(a))
		}
	}
	// A mage who is sent to their Cell by their first action must leave it with the second.
	if f.stage > 0 && s.placeOf(a).isRoom() || len(s.moves) == 0 {
		s.offerPass()
	}
	if sheet.quests.Len() > 0 && s.placeOf(a).isRoom() {
		s.offerQuests(moveSolve, a, true, moons)
	}
}

// activation is a mage's one or two actions. The stage counts them, and n is 1 once a numbered spell is cast.
func (s *state) activation(f *frame) {
	if !s.answered {
		if s.settleRewards() {
			return
		}
		s.offerActivation(f)
	}
	m, ok := s.decide(f.actor)
	if !ok {
		return
	}
	sheet := &s.mages[f.actor]
	switch m.kind {
	case moveSolve:
		s.solve(f.actor, m.a, true)
		return
	case moveCast:
		f.n |= int16(kit.OneIf(m.a != quickSlot))
		s.startCast(f.actor, m.a, m.b)
	case moveAct:
		sheet.tokens--
		s.startAction(f.actor, m)
	case moveMomentum:
		s.rec.Rule(ruleMomentum)
		s.emptySlot(f.actor, &sheet.slots[m.a])
		s.resolve(s.rules.momentum, f.actor, f.self, fromAction)
		s.announce(onExplores, f.actor, 0, 0)
	default:
		f.job = jobDone
	}
	f.stage++
}

func (s *state) startAction(a actor, m move) {
	act := &s.rules.actions[m.a]
	if act.ledgers {
		s.rec.Rule(act.counts)
	}
	s.resolve(s.actionEffect(a, m.a), a, modelID(a), fromAction).opening = m.b
	if act.explores {
		s.announce(onExplores, a, 0, 0)
	}
}

// freeAction offers the actions in the job's set without a token. Its stage is 1 if Enlightenment grants them.
func (s *state) freeAction(f *frame) {
	if s.offerPass(); !s.answered {
		s.offerActions(f.actor, actionSet(f.set))
	}
	m, ok := s.decide(f.actor)
	if !ok {
		return
	}
	if f.job = jobDone; m.kind == moveAct {
		if f.stage == 1 {
			s.applies(enlightenment)
		}
		s.startAction(f.actor, m)
	}
}
