package blackrose

func (s *state) slideEvents() {
	s.dropEvent(eventSlots-1, true)
	s.board = [eventSlots]uint8{0, s.board[0], s.board[1]}
}

// dropEvent empties a slot of the board.
func (s *state) dropEvent(i uint8, paysRose bool) {
	held := s.board[i]
	if held == 0 {
		return
	}
	s.board[i] = 0
	card := &s.rules.events[held-1]
	s.eventDecks[card.moon].discards.Push(held - 1)
	s.forget(func(w *watcher) bool { return w.origin == fromEvent && w.source == held })
	if paysRose {
		s.gain(s.rules.rose, card.discard, byEvents)
	}
}

// placeEvent puts an Event in a slot and pushes others to the right.
func (s *state) placeEvent(card, at uint8, paysRose bool) {
	gap := at
	for gap < eventSlots-1 && s.board[gap] != 0 {
		gap++
	}
	s.dropEvent(gap, paysRose)
	copy(s.board[at+1:gap+1], s.board[at:gap])
	s.board[at] = card + 1
}

// drawRoundEvent has the mage to the right of the First Mage draw; the Avatar's seat is passed over.
func (s *state) drawRoundEvent() {
	s.drawEvent(s.rules.after(s.first, uint8(s.rules.players-1)))
}

func (s *state) drawEvent(drawer actor) {
	events := &s.eventDecks[s.moon]
	if events.empty() {
		return
	}
	row := events.draw(&s.random[eventStream])
	card := &s.rules.events[row]
	s.rec.Rule(ruleEvent)
	if s.rec.Narrating() {
		s.rec.Say("event", "%s draws the Event %s", s.actorName(drawer), card.name)
	}
	if card.crown {
		s.takeCrown(drawer)
	}
	s.gain(s.rules.rose, card.reveal, byEvents)
	if card.phase != instantEvent {
		s.placeEvent(row, card.slot, true)
		return
	}
	s.gain(s.rules.rose, card.discard, byEvents)
	events.discards.Push(row)
	s.resolve(card.effect, s.rules.rose, s.rules.avatarModel, fromEvent)
}

// applyEvents schedules the Events of a phase, so that they resolve from left to right.
func (s *state) applyEvents(phase eventPhase) {
	for i := eventSlots - 1; i >= 0; i-- {
		if held := s.board[i]; held != 0 && s.rules.events[held-1].phase == phase {
			s.resolve(s.rules.events[held-1].effect, s.rules.rose, s.rules.avatarModel, fromEvent).source = held
		}
	}
}

// chooseEventToDiscard reports whether an Event went.
func (s *state) chooseEventToDiscard(f *frame, optional bool) bool {
	if optional {
		s.offerPass()
	}
	for i, held := range s.board {
		if held != 0 {
			s.offer(moveDiscardEvent, uint8(i), 0)
		}
	}
	m, ok := s.decide(f.actor)
	if !ok || m.kind != moveDiscardEvent {
		return false
	}
	s.dropEvent(m.a, false)
	f.done++
	return true
}
