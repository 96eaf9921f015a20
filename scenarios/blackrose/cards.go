package blackrose

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) grimoireRandom(a actor) *sim.Rand { return &s.random[grimoireStream+sim.Purpose(a)] }

func (s *state) stockLibrary(seated []uint8) {
	var others kit.Pile[uint8, [32]uint8]
	for _, school := range s.rules.offeredSchools {
		if !slices.Contains(seated, uint8(school)) {
			others.Push(uint8(school))
		}
	}
	n := copy(s.librarySchool[:], seated)
	for ; n < librarySchools && others.Len() > 0; n++ {
		s.librarySchool[n] = others.TakeRandom(&s.random[setupStream])
	}
	s.libraryDecks = uint8(n)
	for i, school := range s.librarySchool[:n] {
		s.library[i].cards = s.rules.schools[school].library
	}
}

func (s *state) libraryIndex(school uint8) int { return slices.Index(s.librarySchool[:], school) }

func (s *state) libraryOf(school uint8) *supply { return &s.library[s.libraryIndex(school)] }

func (s *state) chooseStarter(f *frame) {
	sheet := &s.mages[f.actor]
	starters := &s.rules.schools[sheet.school].starters
	for i, cards := range starters {
		if len(cards) > 0 {
			s.offer(moveStarter, uint8(i), 0)
		}
	}
	m, ok := s.decide(f.actor)
	if !ok {
		return
	}
	f.job = jobDone
	for _, card := range starters[m.a] {
		s.libraryOf(sheet.school).cards.Remove(card)
		s.acquire(f.actor, card, &sheet.grimoire)
	}
	s.takePersonal(f.actor, &sheet.grimoire)
	sheet.grimoire.Shuffle(s.grimoireRandom(f.actor))
	sheet.memories.Push(sheet.grimoire.Pop())
}

func (s *state) takePersonal(a actor, into *deck) {
	sheet := &s.mages[a]
	if card := s.rules.mages[sheet.card].personal; sheet.personalsReceived < s.rules.spells[card].copies {
		sheet.personalsReceived++
		s.acquire(a, card, into)
	}
}

// acquire gives a mage a new card. One more than the state can hold cuts the game off.
func (s *state) acquire(a actor, card uint8, into *deck) {
	if s.mages[a].owned == maxCards {
		s.shelve(card)
		s.cut = true
		return
	}
	s.mages[a].owned++
	into.Push(card)
}

// shelve returns a spell that nobody owns to its deck. A Personal Spell has none, and leaves the game.
func (s *state) shelve(card uint8) {
	switch school := s.rules.spells[card].school; school {
	case personalSchool:
		s.removedSpells++
	case forgottenSchool:
		s.forgotten.Push(card)
	default:
		s.libraryOf(uint8(school)).discards.Push(card)
	}
}

// remember discards a spell to the Memories. A Forgotten spell leaves the game instead.
func (s *state) remember(a actor, card uint8) {
	if s.rules.spells[card].school == forgottenSchool {
		s.rec.Rule(ruleForgotten)
		s.removedSpells++
		s.mages[a].owned--
		return
	}
	s.mages[a].memories.Push(card)
}

func (s *state) reshuffle(a actor) {
	sheet := &s.mages[a]
	kit.Pour(&sheet.memories, &sheet.grimoire)
	sheet.grimoire.Shuffle(s.grimoireRandom(a))
	sheet.seenTop = 0
}

// topCard takes the top card of a Grimoire, which is rebuilt if it is empty.
func (s *state) topCard(a actor) (uint8, bool) {
	sheet := &s.mages[a]
	if sheet.grimoire.Len() == 0 {
		if sheet.memories.Len() == 0 {
			return 0, false
		}
		s.rec.Rule(ruleMemories)
		s.reshuffle(a)
	}
	sheet.seenTop = raised(sheet.seenTop, -1)
	return sheet.grimoire.Pop(), true
}

func (s *state) draw(a actor, n int) (drawn int) {
	for ; drawn < n; drawn++ {
		card, ok := s.topCard(a)
		if !ok {
			break
		}
		s.mages[a].hand.Push(card)
	}
	return drawn
}

func (s *state) recall(a actor, n int) int {
	sheet := &s.mages[a]
	n = min(n, sheet.memories.Len())
	for range n {
		sheet.hand.Push(sheet.memories.TakeRandom(s.grimoireRandom(a)))
	}
	return n
}

const maxShown = 8

// pushLook schedules a draw of n cards to choose among. The job's pc holds the deck, and its amount the number to keep.
func (s *state) pushLook(a actor, from deckName, n, keep int) *frame {
	f := s.pushJob(jobLook, a)
	f.pc, f.n, f.amount = program(from), int16(min(n, maxShown)), uint8(keep)
	return f
}

func (f *frame) deck() deckName { return deckName(f.pc) }

func (s *state) look(f *frame) {
	for f.n > 0 {
		if !s.showCard(f) {
			return
		}
	}
	kind := moveTake
	if f.deck() >= fromQuests {
		kind = moveKeepQuest
	}
	// The cards kept so far are moved to the bottom, and counted as done.
	for ; f.done < f.amount && s.shown.Len() > int(f.amount); f.done++ {
		var rest cardSet
		for i := int(f.done); i < s.shown.Len() && !s.answered; i++ {
			rest.add(s.shown.At(i))
		}
		s.offerSet(kind, &rest)
		m, ok := s.decide(f.actor)
		if !ok {
			return
		}
		i := int(f.done)
		for s.shown.At(i) != m.a {
			i++
		}
		*s.shown.Ref(i), *s.shown.Ref(int(f.done)) = s.shown.At(int(f.done)), m.a
	}
	f.job = jobDone
	shown := s.shown
	s.shown.Clear()
	for i := range shown.Len() {
		s.settleShown(f, shown.At(i), i < int(f.amount))
	}
}

// showCard draws one card for a look. The job's stage is 1 more than the one school that it is bound to.
func (s *state) showCard(f *frame) bool {
	switch from := f.deck(); from {
	case fromGrimoire:
		if card, ok := s.topCard(f.actor); ok {
			s.shown.Push(card)
		}
	case fromForgotten:
		if s.forgotten.Len() > 0 {
			s.shown.Push(s.forgotten.TakeRandom(&s.random[chanceStream]))
		}
	case fromQuests, fromNextQuests:
		if quests := &s.questDecks[min(moons-1, int(s.moon)+kit.OneIf(from == fromNextQuests))]; !quests.empty() {
			s.shown.Push(quests.draw(&s.random[questStream]))
		}
	default:
		for i := 0; i < int(s.libraryDecks) && !s.answered; i++ {
			if school := s.librarySchool[i]; !s.library[i].empty() && (f.stage == 0 || f.stage == school+1) {
				s.offer(moveDeck, school, 0)
			}
		}
		m, ok := s.decide(f.actor)
		if !ok {
			return false
		}
		if m.kind == moveDeck {
			s.shown.Push(s.libraryOf(m.a).draw(&s.random[libraryStream]))
			f.stage = (m.a + 1) * uint8(kit.OneIf(from == fromOneSchool))
		}
	}
	f.n--
	return true
}

func (s *state) settleShown(f *frame, card uint8, kept bool) {
	switch sheet := &s.mages[f.actor]; {
	case f.deck() >= fromQuests && kept:
		s.giveQuest(f.actor, card)
		if s.rules.quests[card].moon == 0 && f.origin != fromRule {
			s.announce(onDrawsFirstMoonQuest, f.actor, 1, 0)
		}
	case f.deck() >= fromQuests:
		s.discardQuest(card)
	case f.deck() == fromGrimoire && kept:
		sheet.hand.Push(card)
	case f.deck() == fromGrimoire:
		sheet.memories.Push(card)
	case kept:
		if f.deck() == fromForgotten && s.rec.Narrating() {
			s.rec.Say("draw", "%s gains the Forgotten spell %s", s.actorName(f.actor), s.rules.spells[card].name)
		}
		s.acquire(f.actor, card, &sheet.hand)
	default:
		s.shelve(card)
	}
}

func (s *state) discard(f *frame) {
	sheet := &s.mages[f.actor]
	for ; f.n > 0 && sheet.hand.Len() > 0; f.n-- {
		card := sheet.hand.Top()
		if int(f.n) < sheet.hand.Len() {
			s.offerSpells(moveDiscard, nil, &sheet.hand)
			m, ok := s.decide(f.actor)
			if !ok {
				return
			}
			card = m.a
		} else if s.rec.Narrating() {
			s.rec.Say("forced", "%s discards %s", s.actorName(f.actor), s.rules.spells[card].name)
		}
		sheet.hand.Remove(card)
		s.remember(f.actor, card)
	}
	f.job = jobDone
}

const (
	fetchGrimoire = iota
	fetchMemories
)

func (s *state) fetch(f *frame, in *instruction) {
	sheet := &s.mages[f.actor]
	var none deck
	grimoire, memories := &sheet.grimoire, &sheet.memories
	switch in.word {
	case fetchGrimoire:
		memories = &none
	case fetchMemories:
		grimoire = &none
	}
	kind := moveTake
	if in.extra != 0 {
		kind = moveToTop
	}
	s.offerSpells(kind, func(card *spell) bool { return card.summons || !in.option }, grimoire, memories)
	m, ok := s.decide(f.actor)
	if !ok || m.kind == moveNone {
		return
	}
	f.done = 1
	if !memories.Remove(m.a) {
		s.searchGrimoire(f.actor, m.a)
	}
	if kind == moveTake {
		sheet.hand.Push(m.a)
		return
	}
	sheet.grimoire.Push(m.a)
	sheet.seenTop++
}

func (s *state) searchGrimoire(a actor, card uint8) {
	sheet := &s.mages[a]
	sheet.grimoire.Remove(card)
	sheet.grimoire.Shuffle(s.grimoireRandom(a))
	sheet.seenTop = 0
}

func (s *state) giveForgotten(f *frame) {
	sheet := &s.mages[f.actor]
	s.offerSpells(moveReturn, func(card *spell) bool { return card.school == forgottenSchool }, &sheet.hand)
	m, ok := s.decide(f.actor)
	if !ok {
		return
	}
	if f.job = jobDone; m.kind == moveReturn {
		sheet.hand.Remove(m.a)
		sheet.owned--
		if s.isPlayer(f.target) {
			s.acquire(actor(f.target), m.a, &s.mages[f.target].hand)
		} else {
			s.shelve(m.a)
		}
	}
}
