package blackrose

// startCast arms a Trap or a Protection, or schedules any other spell.
func (s *state) startCast(a actor, i, opening uint8) {
	sl := &s.mages[a].slots[i]
	if s.face(*sl).kind.armed() {
		sl.state = armed
		s.noteArmed(a)
		return
	}
	cast := s.resolve(s.face(*sl).effect, a, modelID(a), fromSpell)
	cast.job, cast.source, cast.opening = jobCast, i+1, opening
}

const (
	castReveals = iota
	castResolves
	castEnds
)

// cast reveals a spell and resolves it. The job's set keeps who was immune to a spell that it interrupts.
func (s *state) cast(f *frame) {
	switch f.stage++; f.stage - 1 {
	case castReveals:
		if f.tags = s.spellTags(&f.scope); f.origin != fromCommand {
			s.reveal(f.actor, &s.mages[f.actor].slots[f.source-1])
		}
		s.announce(onReveals, f.actor, 0, f.tags)
	case castResolves:
		if f.casting() {
			f.set, s.immune, s.warned, s.picked = s.immune, 0, 0, 0
		}
		s.pushIn(jobEffect, f.pc, &f.scope).opening = f.opening
	case castEnds:
		f.job = jobDone
		if f.casting() {
			s.immune = f.set
		} else {
			s.announce(onSprings, f.actor, 0, f.tags)
		}
		s.announce(onResolves, f.actor, 0, f.tags)
	}
}

func (s *state) reveal(a actor, sl *slot) {
	sl.state = revealed
	s.noteArmed(a)
	s.rec.Mark(s.rules.stats.spellCast[sl.card])
	if s.rules.spells[sl.card].unstable && s.addInstability(a, s.placeOf(a), 1) > 0 {
		s.rec.Rule(ruleUnstable)
	}
}

// cancelSpell drops what is left of the spell being cast.
func (s *state) cancelSpell() {
	for i := int(s.depth) - 1; i >= 0; i-- {
		switch f := &s.stack[i]; {
		case f.origin == fromSpell && f.job == jobCast:
			return
		case f.origin == fromSpell && f.job == jobEffect:
			f.job = jobDone
		}
	}
}

func (s *state) mayArm(f *frame) {
	s.offerPass()
	for i, sl := range s.mages[f.actor].slots {
		if sl.state == laid && s.face(sl).kind.armed() {
			s.offer(moveArm, uint8(i), 0)
		}
	}
	if m, ok := s.decide(f.actor); ok && m.kind == moveArm {
		f.done = 1
		s.startCast(f.actor, m.a, 0)
	}
}

// chooseRevealed returns the slot of a revealed spell with one of some elements, or -1.
func (s *state) chooseRevealed(a actor, kind moveKind, elements tags) (int, bool) {
	slots := &s.mages[a].slots
	fits := func(sl slot) bool { return sl.state == revealed && s.face(sl).element.tag()&elements != 0 }
	var cards cardSet
	for _, sl := range slots {
		if fits(sl) {
			cards.add(sl.card)
		}
	}
	s.offerSet(kind, &cards)
	m, ok := s.decide(a)
	for i, sl := range slots {
		if ok && m.kind == kind && fits(sl) && sl.card == m.a {
			return i, true
		}
	}
	return -1, ok
}

func (s *state) reclaim(f *frame, elements tags) {
	if i, _ := s.chooseRevealed(f.actor, moveTake, elements); i >= 0 {
		sheet := &s.mages[f.actor]
		sheet.hand.Push(sheet.slots[i].card)
		sheet.slots[i], f.done = slot{}, 1
	}
}

// reload swaps a revealed spell for one from hand. The stage is 1 more than the emptied slot.
func (s *state) reload(f *frame) bool {
	sheet := &s.mages[f.actor]
	if f.stage == 0 {
		if sheet.hand.Len() == 0 {
			return true
		}
		i, ok := s.chooseRevealed(f.actor, moveDiscard, elementTags)
		if i >= 0 {
			s.emptySlot(f.actor, &sheet.slots[i])
			f.stage = uint8(i) + 1
		}
		return ok && i < 0
	}
	s.offerToLay(&sheet.hand)
	m, ok := s.decide(f.actor)
	if ok {
		sheet.hand.Remove(m.a)
		sheet.slots[f.stage-1], f.done = slot{card: m.a, side: m.b, state: laid}, 1
	}
	return ok
}
