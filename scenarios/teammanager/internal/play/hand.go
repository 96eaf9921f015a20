package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/kit"
)

// CardPile is a team's deck or its discards.
type CardPile = kit.Pile[content.CardID, [content.MaxRoster]content.CardID]

// A hand fills the lowest slots of each card that it holds, so it says nothing of the draws.
func addTo(hand *content.Slots, card *content.PlayerCard) { hand.Add((card.Slots &^ *hand).First()) }

func takeFrom(hand *content.Slots, card *content.PlayerCard) {
	if copies := card.Slots & *hand; copies != 0 {
		hand.Remove(copies.Last())
	}
}

// Team returns a manager's team.
func (g *Game) Team(m *Manager) *content.Team { return &g.Content.Teams[m.Team] }

func (m *Manager) canDraw() bool {
	return m.Deck.Len() > 0 || m.DeckTop.Len() > 0 || m.Discards.Len() > 0
}

func (g *Game) drawCard(m *Manager) content.CardID {
	if m.DeckTop.Len() > 0 {
		return m.DeckTop.Pop()
	}
	if m.Deck.Len() == 0 {
		g.rec.Rule(content.RuleDeckRebuilt)
		m.Deck, m.Discards = m.Discards, CardPile{}
	}
	return m.Deck.TakeRandom(&m.Shuffles)
}

func (g *Game) drawToHand(m *Manager) *content.PlayerCard {
	seen := m.DeckTop.Len() > 0
	card := &g.Content.Players[g.drawCard(m)]
	addTo(&m.Hand, card)
	if seen {
		addTo(&m.Shown, card)
	}
	return card
}

func (g *Game) drawAndTell(who Seat) {
	if card := g.drawToHand(&g.Managers[who]); g.rec.Narrating() {
		g.rec.Say("draw", "Seat %d draws %s", who+1, card.Name)
	}
}

// show puts a card into a hand in everyone's sight.
func (g *Game) show(m *Manager, id content.CardID) {
	addTo(&m.Hand, &g.Content.Players[id])
	addTo(&m.Shown, &g.Content.Players[id])
}

func (g *Game) takeFromHand(m *Manager, id content.CardID) {
	card := &g.Content.Players[id]
	takeFrom(&m.Hand, card)
	takeFrom(&m.Shown, card)
}

func (g *Game) listDiscards(who Seat) {
	m := &g.Managers[who]
	team := g.Team(m)
	for slot := range (m.Hand & team.FirstCopies).All {
		g.offer(cardMove(MoveDiscard, team.CardIn[slot]))
	}
}

func (g *Game) discard(step Step, card content.CardID) {
	m := &g.Managers[step.Seat()]
	g.takeFromHand(m, card)
	m.Discards.Push(card)
	if step.Kind() == ChooseLeftovers {
		g.push(step)
	}
}

// EachCard visits a manager's players, but for those on the pitch.
func (g *Game) EachCard(m *Manager, visit func(content.CardID)) {
	for slot := range m.Hand.All {
		visit(g.Team(m).CardIn[slot])
	}
	for _, pile := range [...]*CardPile{&m.Deck, &m.Discards, &m.DeckTop} {
		for i := range pile.Len() {
			visit(pile.At(i))
		}
	}
}
