package blackrose

import "github.com/augur/augur/sim/kit"

// The keywords of the Rotas Box's schools.

const vastumTokens = 12

// prophecy turns up an Event that is not an Instant, whose row plus 1 is then the job's n, and asks for its slot.
func (s *state) prophecy(f *frame) bool {
	if f.stage == 0 {
		row, found := s.foresee()
		f.stage, f.n = 1, int16(row)+1
		return !found
	}
	s.offerEach(moveEventSlot, 1<<eventSlots-1)
	m, ok := s.decide(f.actor)
	if ok {
		s.rec.Rule(ruleProphecy)
		s.placeEvent(uint8(f.n-1), m.a, false)
		s.announce(onProphesies, f.actor, 0, 0)
		f.done = 1
	}
	return ok
}

func (s *state) foresee() (row uint8, found bool) {
	events := &s.eventDecks[s.moon]
	var skipped deck
	for !found && !events.empty() {
		row = events.draw(&s.random[eventStream])
		if found = s.rules.events[row].phase != instantEvent; !found {
			skipped.Push(row)
		}
	}
	kit.Pour(&skipped, &events.cards)
	return row, found
}

func (s *state) revelation(f *frame) bool {
	if s.chooseEventToDiscard(f, true) {
		s.rec.Rule(ruleRevelation)
		f.revelations++
		f.stage = 1
		return false
	}
	if !s.waiting && f.revelations > 0 {
		s.announce(onUnveils, f.actor, int(f.revelations), 0)
	}
	return true
}

func (s *state) placeVastum(p place) int {
	if !p.isRoom() || s.vastum.has(p) || s.vastum.len() == vastumTokens {
		return 0
	}
	s.rec.Rule(ruleVastum)
	if s.vastum |= p.only(); s.rec.Narrating() {
		s.rec.Say("token", "A Vastum Token is placed in %s", s.placeName(p))
	}
	return 1
}

// chaosElement is the element that a card shows for Chaos: that of its light side.
func (s *state) chaosElement(card uint8) element { return s.rules.spells[card].sides[0].element }

// chaos asks whether to reshuffle, then for a room, and resolves the top card's element there.
func (s *state) chaos(f *frame) bool {
	sheet := &s.mages[f.actor]
	if s.vastum == 0 {
		return true
	}
	if f.stage == 0 {
		if s.offerPass(); sheet.memories.Len() > 0 {
			s.offer(moveReshuffle, 0, 0)
		}
		m, ok := s.decide(f.actor)
		if ok {
			f.stage = 1
		}
		if m.kind == moveReshuffle {
			s.reshuffle(f.actor)
		}
		return false
	}
	room, ok := s.choose(f, moveAimRoom, uint64(s.vastum))
	if !ok {
		return false
	}
	if card, drawn := s.topCard(f.actor); drawn {
		sheet.grimoire.Insert(0, card)
		if s.rec.Narrating() {
			s.rec.Say("chaos", "Chaos shows %s in %s", elementNames[s.chaosElement(card)], s.placeName(place(room)))
		}
		if effect := s.rules.chaosEffects[s.chaosElement(card)]; effect != 0 {
			s.rec.Rule(ruleChaos)
			s.targetRoom(&s.pushIn(jobEffect, effect, &f.scope).scope, place(room))
			f.done = 1
		}
	}
	return true
}

// transform takes a form. The card that does it leaves its slot for as long as the form lasts.
func (s *state) transform(f *frame, row uint8) {
	sheet, form := &s.mages[f.actor], &s.rules.forms[row]
	if !s.modelFree(form.model) && sheet.form != row+1 {
		return
	}
	s.endForm(f.actor)
	s.rec.Rule(ruleTransform)
	if s.rec.Narrating() {
		s.rec.Say("transform", "%s transforms into %s", s.actorName(f.actor), form.name)
	}
	f.done, sheet.form = 1, row+1
	s.kindsOut[form.model]++
	s.install(&form.standing, modelID(f.actor), fromAbility)
	if f.origin == fromSpell && f.source > 0 && sheet.slots[f.source-1].state == revealed {
		sheet.pact = sheet.slots[f.source-1].card + 1
		sheet.slots[f.source-1].state = emptySlot
	}
}

func (s *state) endForm(a actor) {
	sheet := &s.mages[a]
	if sheet.form == 0 {
		return
	}
	form := &s.rules.forms[sheet.form-1]
	s.kindsOut[form.model]--
	s.uninstall(&form.standing, modelID(a))
	if sheet.pact > 0 {
		s.remember(a, sheet.pact-1)
		s.pushJob(jobCommunion, a).amount = sheet.pact - 1
	}
	sheet.form, sheet.pact = 0, 0
}

// communion is Communion with Nature.
func (s *state) communion(f *frame) {
	sheet := &s.mages[f.actor]
	if s.offerPass(); sheet.memories.Index(f.amount) >= 0 {
		s.offer(moveTake, f.amount, 0)
	}
	m, ok := s.decide(f.actor)
	if !ok {
		return
	}
	if f.job = jobDone; m.kind == moveTake {
		s.rec.Rule(ruleCommunion)
		sheet.memories.Remove(m.a)
		sheet.hand.Push(m.a)
	}
}

func (s *state) formAction(a actor) {
	if form := s.mages[a].form; form > 0 && s.placeOf(a).isRoom() {
		s.pushJob(jobFreeAction, a).set = modelSet(s.rules.forms[form-1].actions)
	}
}

// feralMagic is the first step of the first Study.
func (s *state) feralMagic(f *frame) {
	sheet := &s.mages[f.actor]
	s.offerPass()
	s.offerSpells(moveTake, func(card *spell) bool { return card.isPact }, &sheet.grimoire, &sheet.memories)
	m, ok := s.decide(f.actor)
	if !ok {
		return
	}
	if f.job = jobDone; m.kind == movePass {
		s.draw(f.actor, studyGrimoireCards)
		return
	}
	s.rec.Rule(ruleFeralMagic)
	if !sheet.memories.Remove(m.a) {
		s.searchGrimoire(f.actor, m.a)
	}
	sheet.hand.Push(m.a)
	s.draw(f.actor, 1)
}
