package play

import (
	"slices"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Redeal mixes the other hands, the unseen cheating tokens and the draft decks. The order of every other
// pile, and the worth of the contracts, is not settled until it is seen, so new streams are enough there.
func (g *Game) Redeal(viewer Seat, luck sim.Luck) {
	g.seedStreams(luck)
	shuffles := luck.Stream(redealStream)
	for who := range g.seats() {
		if who != viewer {
			g.redealHand(&g.Managers[who], &shuffles)
		}
		kit.Sort(&g.Managers[who].Deck)
	}
	g.redealTokens(viewer, &shuffles)
	for deck := range deckCount {
		g.redealDeck(viewer, deck, &shuffles)
	}
}

func (g *Game) redealHand(m *Manager, shuffles *sim.Rand) {
	unseen := m.Hand &^ m.Shown
	for slot := range unseen.All {
		m.Deck.Push(g.Team(m).CardIn[slot])
	}
	kit.Sort(&m.Deck)
	m.Hand = m.Shown
	for range unseen.Len() {
		addTo(&m.Hand, &g.Content.Players[m.Deck.TakeRandom(shuffles)])
	}
}

// mostMixed is all the cheating tokens, and more than any deck.
const mostMixed = content.MaxTokens

// mix gathers unseen things from wherever they lie, and deals them back to the same spots.
func mix[T ~uint8](spots []*T, shuffles *sim.Rand) {
	things := make([]T, 0, mostMixed)
	for _, spot := range spots {
		things = append(things, *spot)
	}
	slices.Sort(things)
	sim.Shuffle(shuffles, things)
	for i, thing := range things {
		*spots[i] = thing
	}
}

func (g *Game) redealTokens(viewer Seat, shuffles *sim.Rand) {
	unseen := make([]*content.TokenKindID, 0, mostMixed)
	for i := range g.TokenPool.Len() {
		unseen = append(unseen, g.TokenPool.Ref(i))
	}
	for i := range g.Tokens.Len() {
		if t := g.Tokens.Ref(i); !t.SeenBy.Has(viewer) {
			unseen = append(unseen, &t.Kind)
		}
	}
	mix(unseen, shuffles)
}

func (g *Game) redealDeck(viewer Seat, id DeckID, shuffles *sim.Rand) {
	unseen, cards := make([]*DraftID, 0, mostMixed), g.Decks[id].Cards()
	for i := range cards {
		if !cards[i].SeenBy.Has(viewer) {
			unseen = append(unseen, &cards[i].ID)
		}
	}
	for who := range g.seats() {
		pile := g.Managers[who].pileFor(id)
		for i := range pile.Len() {
			if who != viewer && g.cameFrom(id, who, pile.At(i)) {
				unseen = append(unseen, pile.Ref(i))
			}
		}
	}
	if g.Offer.Len() > 0 && g.Step().Deck() == id && g.Step().Seat() != viewer {
		for i := range g.Offer.Len() {
			unseen = append(unseen, g.Offer.Ref(i))
		}
	}
	mix(unseen, shuffles)
}

// cameFrom reports whether a card of a manager's pile for a deck was drawn from that deck.
func (g *Game) cameFrom(deck DeckID, who Seat, card DraftID) bool {
	switch {
	case deck.holdsStars():
		return deck == g.Managers[who].StarDeck
	case g.Content.Upgrades[card].Staff:
		return deck == StaffDeck
	}
	return deck == TeamDeckOf(who)
}
