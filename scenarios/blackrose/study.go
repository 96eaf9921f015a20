package blackrose

const (
	studyGrimoireCards = 2
	studyLibraryCards  = 4
	studyKeptCards     = 2
	fewestLaid         = 2
)

// study schedules a mage's Study Phase, last step first.
func (s *state) study(a actor) {
	s.pushJob(jobReturnCard, a)
	s.pushLook(a, fromLibrary, studyLibraryCards, studyKeptCards)
	if s.round == 1 {
		s.pushJob(jobFeralMagic, a)
	} else {
		s.draw(a, studyGrimoireCards)
	}
}

func (s *state) mayReturnCard(f *frame) {
	sheet := &s.mages[f.actor]
	s.offerPass()
	s.offerSpells(moveReturn, func(card *spell) bool { return card.school != forgottenSchool }, &sheet.hand)
	m, ok := s.decide(f.actor)
	if !ok {
		return
	}
	if f.job = jobDone; m.kind == moveReturn {
		sheet.hand.Remove(m.a)
		sheet.owned--
		s.shelve(m.a)
	}
}

func (s *state) discardToLimit(a actor) {
	if over := s.mages[a].hand.Len() - s.rules.mages[s.mages[a].card].hand; over > 0 {
		s.rec.Rule(ruleHandLimit)
		s.pushJob(jobDiscard, a).n = int16(over)
	}
}

func (s *state) offerToLay(hand *deck) {
	var seen cardSet
	for i := 0; i < hand.Len() && !s.answered; i++ {
		if card := hand.At(i); seen.add(card) {
			s.offer(moveLay, card, 0)
			if s.rules.spells[card].sides[1].kind != noSide {
				s.offer(moveLay, card, 1)
			}
		}
	}
}

// prepare fills the slots in order: Quick, which may stay empty, then I to III. The stage is the slot, and n counts the spells laid.
func (s *state) prepare(f *frame) {
	sheet := &s.mages[f.actor]
	for ; f.stage < spellSlots && sheet.hand.Len() > 0; f.stage++ {
		if f.n >= fewestLaid || f.stage == quickSlot {
			s.offerPass()
		}
		s.offerToLay(&sheet.hand)
		m, ok := s.decide(f.actor)
		if !ok {
			return
		}
		if m.kind == moveLay {
			sheet.hand.Remove(m.a)
			sheet.slots[f.stage] = slot{card: m.a, side: m.b, state: laid}
			f.n++
		} else if f.stage != quickSlot {
			break
		}
	}
	f.job = jobDone
}

// clearSlots is a mage's first step of Clean-up. The stage is the slot.
func (s *state) clearSlots(f *frame) {
	sheet := &s.mages[f.actor]
	for ; f.stage < spellSlots; f.stage++ {
		sl := &sheet.slots[f.stage]
		if sl.state == armed {
			s.offer(moveTake, sl.card, 0)
			s.offerPass()
			m, ok := s.decide(f.actor)
			if !ok {
				return
			}
			if m.kind == moveTake {
				sheet.hand.Push(sl.card)
				*sl = slot{}
			}
		}
		s.emptySlot(f.actor, sl)
	}
	s.noteArmed(f.actor)
	f.job = jobDone
}

func (s *state) emptySlot(a actor, sl *slot) {
	if sl.state != emptySlot {
		s.remember(a, sl.card)
	}
	*sl = slot{}
}
