package teammanager

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Redeal mixes the other hands, the unseen cheating tokens and the draft decks. The order of every other
// pile, and the worth of the contracts, is not settled until it is seen, so new streams are enough there.
func (s *state) Redeal(viewer seat, luck sim.Luck) {
	s.seedStreams(luck)
	shuffles := luck.Stream(redealStream)
	for who := range seat(s.rules.managers) {
		if who != viewer {
			s.redealHand(s.manager(who), &shuffles)
		}
		kit.Sort(&s.manager(who).deck)
	}
	s.redealTokens(viewer, &shuffles)
	for deck := range deckCount {
		s.redealDeck(viewer, deck, &shuffles)
	}
}

func (s *state) redealHand(m *manager, shuffles *sim.Rand) {
	size := m.hand.len()
	m.hand.held &^= m.shown.held
	s.inHand(m, m.deck.Push)
	kit.Sort(&m.deck)
	for m.hand = m.shown; m.hand.len() < size; {
		m.hand.add(s.card(m.deck.TakeRandom(shuffles)))
	}
}

// mixer gathers unseen things from wherever they lie, and deals them back to the same spots.
type mixer struct {
	spots [draftDeckRoom]*uint8
	count int
}

func (x *mixer) add(spot *uint8) {
	x.spots[x.count] = spot
	x.count++
}

func (x *mixer) mix(shuffles *sim.Rand) {
	var room [draftDeckRoom]uint8
	things := room[:x.count]
	for i := range things {
		things[i] = *x.spots[i]
	}
	slices.Sort(things)
	sim.Shuffle(shuffles, things)
	for i, thing := range things {
		*x.spots[i] = thing
	}
}

func (s *state) redealTokens(viewer seat, shuffles *sim.Rand) {
	var unseen mixer
	for i := range s.supply.Len() {
		unseen.add(s.supply.Ref(i))
	}
	for i := range s.tokens.Len() {
		if t := s.tokens.Ref(i); !t.seenBy.Has(viewer) {
			unseen.add(&t.kind)
		}
	}
	unseen.mix(shuffles)
}

// deckOf returns the deck that a card in a manager's improvement pile came from.
func (s *state) deckOf(who seat, star bool, card uint8) deckID {
	switch {
	case star:
		return s.manager(who).starDeck
	case s.rules.upgrades[card].staff:
		return staffDeck
	}
	return teamDeckOf(who)
}

func (s *state) redealDeck(viewer seat, id deckID, shuffles *sim.Rand) {
	var unseen mixer
	deck := &s.decks[id]
	for i := range deck.size {
		if at := deck.at(i); !deck.seenBy[at].Has(viewer) {
			unseen.add(&deck.cards[at])
		}
	}
	for who := range seat(s.rules.managers) {
		pile := s.manager(who).pileFor(id)
		for i := range pile.Len() {
			if who != viewer && s.deckOf(who, id.holdsStars(), pile.At(i)) == id {
				unseen.add(pile.Ref(i))
			}
		}
	}
	if s.offer.Len() > 0 && deckID(s.pending.top().detail()) == id && s.pending.top().seat() != viewer {
		for i := range s.offer.Len() {
			unseen.add(s.offer.Ref(i))
		}
	}
	unseen.mix(shuffles)
}
