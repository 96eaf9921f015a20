package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// DeckID names a deck to draft from: a place for each seat's Stars, then for each seat's Team Upgrades, then Staff.
type DeckID uint8

// StaffDeck is shared by all.
const (
	StaffDeck DeckID = 2 * content.MaxManagers
	deckCount        = StaffDeck + 1
)

// TeamDeckOf returns a manager's deck of Team Upgrades.
func TeamDeckOf(who Seat) DeckID  { return content.MaxManagers + DeckID(who) }
func (d DeckID) holdsStars() bool { return d < content.MaxManagers }

func (d DeckID) draftMove() MoveKind {
	if d.holdsStars() {
		return MoveDraftStar
	}
	return MoveDraftUpgrade
}

// DraftID is a Star's [content.CardID] or a [content.UpgradeID], as its deck or pile says.
type DraftID uint8

// DraftPile has room for two drafts from each payout of a week.
type DraftPile = kit.Pile[DraftID, [mostOffered]DraftID]

const mostOffered = 48

// DeckCard is a card of a deck. It has been seen only by a manager who put it under.
type DeckCard struct {
	ID     DraftID
	SeenBy sim.ActorSet
}

// DraftDeck is a deck of Stars or upgrades.
type DraftDeck struct {
	cards [content.MaxUpgrades]DeckCard
	size  int
}

// Len returns the number of cards.
func (d *DraftDeck) Len() int { return d.size }

// Cards returns the cards, from the top.
func (d *DraftDeck) Cards() []DeckCard { return d.cards[:d.size] }

func (d *DraftDeck) draw() DraftID {
	top := d.cards[0].ID
	d.size = copy(d.cards[:], d.cards[1:d.size])
	d.cards[d.size] = DeckCard{}
	return top
}

func (d *DraftDeck) putUnder(card DraftID, by Seat) {
	d.cards[d.size] = DeckCard{card, sim.Only(by)}
	d.size++
}

// pileFor returns the part of the improvement pile that a deck's cards go to.
func (m *Manager) pileFor(deck DeckID) *DraftPile {
	if deck.holdsStars() {
		return &m.NewStars
	}
	return &m.NewUpgrades
}

// beginDraft lines up a draft for some icons.
func (g *Game) beginDraft(who Seat, deck DeckID, icons int) {
	trait := content.TraitUpgradeDraws
	if deck.holdsStars() {
		trait, icons = content.TraitStarDraws, icons+g.Managers[who].Perks.extraStarDraws
	}
	g.push(drawOffer(who, deck, min(g.boosted(icons, trait, who), mostOffered), 1))
}

// drawOffer draws the cards of a draft. A single one is kept without a choice.
func (g *Game) drawOffer(who Seat, id DeckID, cards, keep int) {
	deck := &g.Decks[id]
	if cards = min(cards, deck.Len()); cards == 1 {
		card := deck.draw()
		g.tellForced(who, cardMove(id.draftMove(), card))
		g.Managers[who].pileFor(id).Push(card)
		return
	}
	for range cards {
		g.Offer.Push(deck.draw())
	}
	g.push(chooseDraft(who, id, keep))
}

// listDrafts lists a move for each card of a pile, but once for copies.
func (g *Game) listDrafts(kind MoveKind, pile *DraftPile) {
	for i := range pile.Len() {
		if card := pile.At(i); pile.Index(card) == i {
			g.offer(cardMove(kind, card))
		}
	}
}

func (g *Game) draft(step Step, card DraftID) {
	who, deck := step.Seat(), step.Deck()
	if g.Week > 0 || !g.Content.ShortSeason {
		g.rec.Rule(content.RuleDraft)
	}
	g.Offer.Remove(card)
	g.Managers[who].pileFor(deck).Push(card)
	if more := step.cardsToKeep() - 1; more > 0 {
		g.push(chooseDraft(who, deck, more))
		return
	}
	for g.Offer.Len() > 0 {
		g.Decks[deck].putUnder(g.Offer.Pop(), who)
	}
}
