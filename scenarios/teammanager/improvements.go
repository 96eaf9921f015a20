package teammanager

import (
	"math/bits"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// deckID names a deck to draft from: a place for each seat's Stars, then for each seat's Team Upgrades, then Staff.
type deckID uint8

const (
	staffDeck deckID = 2 * maxManagers
	deckCount        = staffDeck + 1
)

func teamDeckOf(who seat) deckID  { return maxManagers + deckID(who) }
func (d deckID) holdsStars() bool { return d < maxManagers }

const draftDeckRoom = 64

// draftDeck is a ring: cards are drawn from its top and go back under it.
type draftDeck struct {
	cards [draftDeckRoom]uint8
	// seenBy holds the manager who put each card under the deck.
	seenBy    [draftDeckRoom]sim.ActorSet
	top, size uint8
}

func (d *draftDeck) deal(cards []uint8, id deckID, luck sim.Luck) {
	shuffles := luck.Stream(deckStreams + sim.Purpose(id))
	d.size = uint8(copy(d.cards[:], cards))
	sim.Shuffle(&shuffles, d.cards[:d.size])
}

// at returns where the card i places below the top lies.
func (d *draftDeck) at(i uint8) uint8 { return (d.top + i) % draftDeckRoom }

func (d *draftDeck) draw() uint8 {
	i := d.at(0)
	card := d.cards[i]
	d.cards[i], d.seenBy[i] = 0, 0
	d.top, d.size = d.at(1), d.size-1
	return card
}

func (d *draftDeck) putUnder(card uint8, by seat) {
	i := d.at(d.size)
	d.cards[i], d.seenBy[i] = card, sim.Only(by)
	d.size++
}

// drawOffer draws the cards of a draft. A single one is kept without a choice.
func (s *state) drawOffer(who seat, deck deckID, cards int) {
	d := &s.decks[deck]
	if cards = min(cards, int(d.size)); cards == 1 {
		card := d.draw()
		if s.narrating {
			s.tellForced(who, deck.draftMove().withCard(cardID(card)))
		}
		s.manager(who).pileFor(deck).Push(card)
		return
	}
	for range cards {
		s.offer.Push(d.draw())
	}
	s.schedule(chooseDraft, who, uint32(deck))
}

func (d deckID) draftMove() move {
	if d.holdsStars() {
		return moveDraftStar.move()
	}
	return moveDraftUpgrade.move()
}

func (m *manager) pileFor(deck deckID) *improvementPile {
	return &m.gains[kit.OneIf(deck.holdsStars())]
}
func (m *manager) newUpgrades() *improvementPile { return &m.gains[0] }
func (m *manager) newStars() *improvementPile    { return &m.gains[1] }

func (s *state) listOffer(deck deckID) { s.listCards(deck.draftMove(), &s.offer) }

// listCards lists a move for each card of a pile, but once for copies.
func (s *state) listCards(m move, pile *improvementPile) {
	var listed idSet
	for i := range pile.Len() {
		if card := pile.At(i); listed.add(card) {
			s.list(m.withCard(cardID(card)))
		}
	}
}

func (s *state) draft(who seat, deck deckID, card uint8) {
	s.fire(ruleDraft)
	s.offer.Remove(card)
	for s.offer.Len() > 0 {
		s.decks[deck].putUnder(s.offer.Pop(), who)
	}
	s.manager(who).pileFor(deck).Push(card)
}

// revealImprovements brings a manager's pile into play: upgrades, then Freebooters, then other Stars. It
// comes back after each choice, for the rest.
func (s *state) revealImprovements(who seat) {
	m := s.manager(who)
	upgrades, stars := m.newUpgrades(), m.newStars()
	for i := range upgrades.Len() {
		m.improvements++
		s.rec.Mark(s.rules.upgrades[upgrades.At(i)].drafted)
		s.gainUpgrade(who, upgradeID(upgrades.At(i)))
	}
	upgrades.Clear()
	for i := range stars.Len() {
		if s.card(cardID(stars.At(i))).freebooter || m.perks.starsFreeboot {
			s.fire(ruleFreebooter)
			m.discards.Push(s.signStar(m, i))
			s.schedule(shuffleFreebooter, who, 0)
			s.schedule(chooseBoxed, who, 0)
			return
		}
	}
	// The order is a choice only among Stars that next week's hand may have no room for.
	if stars.Len() > max(1, s.rules.handSize-m.hand.len()) && int(s.week) < s.rules.weeks {
		s.schedule(chooseLowestStar, who, 0)
		return
	}
	for stars.Len() > 0 {
		s.putOnTop(m, stars.Len()-1)
	}
}

func (s *state) putOnTop(m *manager, i int) {
	s.fire(ruleStarOnTop)
	m.deckTop.Push(s.signStar(m, i))
}

func (s *state) stackStar(who seat, star cardID) {
	m := s.manager(who)
	s.putOnTop(m, m.newStars().Index(uint8(star)))
	s.revealImprovements(who)
}

func (s *state) signStar(m *manager, i int) cardID {
	star := cardID(m.newStars().Take(i))
	m.stars++
	m.improvements++
	s.rec.Mark(s.card(star).drafted)
	return star
}

func (s *state) shuffleFreebooter(who seat) {
	s.manager(who).shuffleAllIntoDeck()
	s.revealImprovements(who)
}

// eachCard visits a manager's roster, but for those on the pitch.
func (s *state) eachCard(m *manager, visit func(cardID)) {
	s.inHand(m, visit)
	for _, pile := range [...]*cardPile{&m.deck, &m.discards} {
		for i := range pile.Len() {
			visit(pile.At(i))
		}
	}
	for i := range m.deckTop.Len() {
		visit(m.deckTop.At(i))
	}
}

// listRoster goes by id, so that the moves say nothing of the deck's order.
func (s *state) listRoster(who seat) {
	var roster idSet
	s.eachCard(s.manager(who), func(card cardID) { roster.add(uint8(card)) })
	for i, word := range roster {
		for ; word != 0; word &= word - 1 {
			s.list(moveBox.move().withCard(cardID(i*64 + bits.TrailingZeros64(word))))
		}
	}
	s.allowDeclining()
}

func (s *state) box(who seat, card cardID) {
	s.boxed.Push(card)
	if m := s.manager(who); !m.discards.Remove(card) && !m.deck.Remove(card) && !m.deckTop.Remove(card) {
		s.takeFromHand(m, card)
	}
}
