package teammanager

import "github.com/augur/augur/sim/kit"

// slots has a bit for each card that one team can come by: its Starting Players, then its league's Stars.
// The copies of a card lie side by side.
type slots = kit.Set[uint8]

const allSlots = maxStartingPlayers + maxStars

// layOutHands gives each card its slots.
func (r *rules) layOutHands() {
	for i := range r.teams {
		t := &r.teams[i]
		lay := func(slot int, id cardID) {
			t.cardIn[slot] = id
			r.cards[id].slots |= 1 << slot
			t.namesakes |= slots(kit.OneIf(r.cards[id].samePlayer != 0)) << slot
			t.withStripBall |= slots(kit.OneIf(r.cards[id].abilities&stripBall != 0)) << slot
			t.firstCopies |= r.cards[id].slots & -r.cards[id].slots
		}
		for slot, id := range t.roster {
			lay(slot, id)
		}
		for slot, id := range r.starDecks[t.league] {
			lay(maxStartingPlayers+slot, cardID(id))
		}
	}
}

// hand fills the lowest slots of each card that it holds, so equal hands have equal bits.
type hand struct {
	held slots
	size uint8
}

func (h *hand) len() int                  { return int(h.size) }
func (h *hand) has(card *playerCard) bool { return h.held&card.slots != 0 }

func (h *hand) add(card *playerCard) {
	free := card.slots &^ h.held
	h.held |= free & -free
	h.size++
}

func (h *hand) remove(card *playerCard) {
	copies := card.slots & h.held
	h.held &^= copies &^ (copies >> 1)
	h.size--
}

func (s *state) teamRow(m *manager) *team { return &s.rules.teams[m.team] }

func (m *manager) canDraw() bool { return m.deckTop.Len()+m.deck.Len()+m.discards.Len() > 0 }

func (s *state) drawCard(m *manager) cardID {
	if m.deckTop.Len() > 0 {
		return m.deckTop.Pop()
	}
	if m.deck.Len() == 0 {
		s.fire(ruleDeckRebuilt)
		m.deck, m.discards = m.discards, cardPile{}
	}
	return m.deck.TakeRandom(&m.shuffles)
}

func (s *state) drawToHand(m *manager) cardID {
	if m.deckTop.Len() > 0 {
		m.shown.add(s.card(m.deckTop.Top()))
	}
	card := s.drawCard(m)
	m.hand.add(s.card(card))
	return card
}

func (s *state) takeFromHand(m *manager, card cardID) {
	m.hand.remove(s.card(card))
	if m.shown.has(s.card(card)) {
		m.shown.remove(s.card(card))
	}
}

// inHand visits every card of a hand.
func (s *state) inHand(m *manager, visit func(cardID)) {
	for rest, t := m.hand.held, s.teamRow(m); rest != 0; rest = rest.Rest() {
		visit(t.cardIn[rest.First()])
	}
}

func (m *manager) shuffleAllIntoDeck() {
	kit.Pour(&m.deckTop, &m.deck)
	kit.Pour(&m.discards, &m.deck)
}
