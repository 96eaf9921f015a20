package blackrose

import "math/bits"

func (s *state) modelFree(kind uint8) bool { return s.kindsOut[kind] < s.rules.evocations[kind].copies }

// summonable returns the kinds that a summoning step allows and that have a free model.
func (s *state) summonable(sc *scope, word int16) (kinds uint64) {
	if word == wordSame {
		word = int16(sc.amount)
	}
	for kind := max(0, int(word)); kind < len(s.rules.evocations); kind++ {
		card := &s.rules.evocations[kind]
		fits := card.class < classAttached && (word >= 0 || card.class != classForgotten && (word == wordAny || card.small))
		if fits && s.modelFree(uint8(kind)) {
			kinds |= 1 << kind
		}
		if word >= 0 {
			break
		}
	}
	return kinds
}

// inTheWay returns the evocations of which one must go to make room for a kind.
func (s *state) inTheWay(a actor, kind uint8) modelSet {
	own := s.inPlay & slotsOf(a)
	if s.rules.evocations[kind].class == classLarge {
		for rest := own; rest != 0; rest &= rest - 1 {
			if m := rest.First(); s.cardOf(m).class == classLarge {
				return m.only()
			}
		}
	}
	if own == slotsOf(a) {
		return own
	}
	return 0
}

// summon settles the kind, then the slot. The job's n is the step's word, and then the kind.
func (s *state) summon(f *frame) {
	room := s.roomOf(&f.scope)
	if f.stage == 0 {
		kinds := s.summonable(&f.scope, f.n)
		if !room.isRoom() || kinds == 0 {
			s.failToSummon(f, room)
			return
		}
		if kinds&(kinds-1) != 0 {
			s.offerEach(moveSummon, kinds)
			m, ok := s.decide(f.actor)
			if !ok {
				return
			}
			kinds = 1 << m.a
		}
		f.stage, f.n = 1, int16(bits.TrailingZeros64(kinds))
	}
	kind := uint8(f.n)
	if blocking := s.inTheWay(f.actor, kind); blocking != 0 {
		if f.actor == s.rules.rose {
			s.failToSummon(f, room)
			return
		}
		s.offerPass()
		s.offerEach(moveReplace, uint64(blocking))
		m, ok := s.decide(f.actor)
		if !ok {
			return
		}
		if s.rec.Rule(ruleSlots); m.kind == movePass {
			f.job = jobDone
			return
		}
		s.dismiss(modelID(m.a))
	}
	m := (slotsOf(f.actor) &^ s.inPlay).First()
	f.job, f.done = jobDone, 1
	s.report(f)
	s.stack[f.parent].summoned = m
	s.bringIn(m, kind, room)
	s.raise(&happening{kind: onSummons, subject: f.self, other: m, actor: f.actor, room: room})
	s.animalInstinct(f.actor, kind)
}

func (s *state) failToSummon(f *frame, room place) {
	if f.job = jobDone; room.isRoom() && f.actor == s.rules.rose {
		s.divineSandstorm()
	}
}

func (s *state) bringIn(m modelID, kind uint8, room place) {
	s.models[m] = model{kind: kind, place: nowhere}
	s.inPlay |= m.only()
	s.kindsOut[kind]++
	s.install(&s.rules.evocations[kind].standing, m, fromAbility)
	s.enter(m, room)
}

// dismiss takes an evocation out of play and sets nothing off.
func (s *state) dismiss(m modelID) {
	s.interrupt(m)
	for rest := s.models[m].upgrades; rest != 0; rest &= rest - 1 {
		s.upgradesOut[bits.TrailingZeros16(rest)]--
	}
	s.forget(func(w *watcher) bool { return w.bearer == m || w.target == m })
	s.returnCubes(&s.models[m].damage)
	s.put(m, nowhere)
	s.inPlay &^= m.only()
	s.gifted &^= m.only()
	s.kindsOut[s.models[m].kind]--
	s.models[m] = model{place: nowhere}
}

// loseEvocation is the defeat or removal of an evocation.
func (s *state) loseEvocation(m modelID, by actor, killer modelID) {
	if s.rec.Narrating() {
		s.rec.Say("defeat", "%s falls to %s", s.modelName(m), s.actorName(by))
	}
	if s.cardOf(m).family == beast {
		s.markAvatar(hunter, by)
	}
	if m == servant {
		s.servantFalls(by)
		return
	}
	s.raise(&happening{kind: onLost, subject: m, other: killer, actor: s.ownerOf(m), room: s.models[m].place, amount: s.models[m].kind})
	s.dismiss(m)
}

// attach lays an Umbra on one of a mage's evocation slots.
func (s *state) attach(f *frame, kind uint8, host modelID) {
	f.summoned = noModel
	free, spare := slotsOf(actor(host)), attachedModels&^s.inPlay
	firstSlot := free.First()
	for rest := s.attachedTo(host.only()); rest != 0; rest &= rest - 1 {
		free &^= (firstSlot + modelID(s.models[rest.First()].slot)).only()
	}
	if free == 0 || spare == 0 || !s.modelFree(kind) || !s.inLodge.Has(host) {
		return
	}
	if free&s.inPlay != 0 {
		free &= s.inPlay
	}
	s.rec.Rule(ruleUmbra)
	m := spare.First()
	s.bringIn(m, kind, s.models[host].place)
	s.models[m].host, s.models[m].slot = host, uint8(free.First()-firstSlot)
	f.summoned = m
	f.note(1, 1)
}

func (s *state) canActivate(m modelID) bool {
	if !(s.inLodge & evocationModels).Has(m) {
		return false
	}
	// It cannot start again from within its own activation, or one that activates rooms could do so for ever.
	for i := range s.depth {
		if f := &s.stack[i]; f.self == m && f.origin == fromActivation && f.job == jobEffect {
			return false
		}
	}
	for rest := s.inLodge & evocationModels & s.gifted; rest != 0; rest &= rest - 1 {
		if s.trait(rest.First(), traitNight) > 0 {
			return s.cardOf(m).family == nightmare
		}
	}
	return true
}

// activate has an evocation act under the control of an effect's actor.
func (s *state) activate(sc *scope, m modelID, strength, speed uint8) {
	switch {
	case m == servant && !s.inPlay.Has(m):
		s.comeback()
	case s.canActivate(m) && s.exposed(sc, m.only()) != 0:
		sc.done = 1
		act := s.resolve(s.cardOf(m).activation, sc.actor, m, fromActivation)
		act.strengthBonus, act.speedBonus = strength, speed
	}
}

func (s *state) pushEvocations(a actor) {
	if own := s.evocationsOf(a); own != 0 || a == s.rules.rose && s.rules.hasServant() {
		if a == s.rules.rose && s.rules.hasServant() {
			own |= servant.only()
		}
		s.pushJob(jobEvocations, a).set = own
	}
}

// activateEvocations is one actor's part of the Evocation Phase. Umbras go first.
func (s *state) activateEvocations(f *frame) {
	if f.set == 0 {
		f.job = jobDone
		return
	}
	m := f.set.First()
	if f.set&attachedModels != 0 {
		m = (f.set & attachedModels).First()
	}
	f.set &^= m.only()
	s.activate(&f.scope, m, 0, 0)
}

// prey returns the models that an evocation can reach and attack.
func (s *state) prey(sc *scope, m modelID, speed int) modelSet {
	return s.modelsIn(s.rules.within(s.models[m].place, speed), s.inLodge&^s.sideOf(sc.actor)&^m.only())
}

const (
	fightChooses = iota
	fightArrives
	fightWithdraws
)

// fight is the usual activation: an evocation moves and attacks, or attacks and moves.
func (s *state) fight(f *frame) bool {
	sc, speed, here := &f.scope, s.count(&f.scope, qSpeed), s.models[f.self].place
	switch {
	case !here.isRoom():
		return true
	case f.stage == fightWithdraws:
		return s.chooseWalk(f, speed)
	case f.stage == fightArrives:
		if s.models[f.target].place == here {
			s.attack(sc, 0, s.depth-1)
		}
		s.targetModel(sc, f.self)
		return true
	case f.actor == s.rules.rose:
		s.offerEach(moveStrike, s.rosePrey(sc, speed))
	case !s.answered:
		s.offerEach(moveStrike, uint64(s.prey(sc, f.self, speed)))
		s.offerEach(moveWalk, uint64(s.destinations(sc, f.self, speed)))
	}
	m, ok := s.decide(f.actor)
	if !ok || m.kind != moveStrike {
		if m.kind == moveWalk {
			s.startWalk(f.actor, f.self, place(m.a), speed)
		}
		return ok
	}
	s.targetModel(sc, modelID(m.a))
	if f.stage = fightArrives; f.room == here && f.actor != s.rules.rose {
		f.stage = fightWithdraws
		s.attack(sc, 0, s.depth-1)
		s.targetModel(sc, f.self)
		return false
	}
	s.startWalk(f.actor, f.self, f.room, speed)
	return false
}
