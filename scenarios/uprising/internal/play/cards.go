package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// This file holds Feats, Items and Quests.

func (p *Player) faceUpItems() content.Cards { return p.Items &^ (p.flippedItems | p.lockedItems) }

// countPerks must follow every change to a seat's cards.
func (g *Game) countPerks(seat sim.Actor) {
	p := &g.Seats[seat]
	p.FeatPerks = content.Perks{}
	for feat := range (p.Feats &^ p.flippedFeats).All {
		p.FeatPerks.Add(&g.HeroOf(seat).Feats[feat].Perks)
	}
	g.countItemPerks(seat)
}

// countItemPerks is enough when the Feats' perks are up to date.
func (g *Game) countItemPerks(seat sim.Actor) {
	p := &g.Seats[seat]
	g.changes.Perks.Add(seat)
	p.AllPerks = p.FeatPerks
	for card := range p.faceUpItems().All {
		if item := &g.Items[card]; g.canUse(seat, item) {
			p.AllPerks.Add(&item.Perks)
		}
	}
	p.fixedDice = fixedDice(g.Content, g.HeroOf(seat).Attributes) + fixedDice(g.Content, p.AllPerks.Attributes) +
		p.AllPerks.HeroDice
}

// PerksAt returns what helps a seat's Units on a hex.
func (g *Game) PerksAt(seat sim.Actor, h board.Hex) *content.Perks {
	p := &g.Seats[seat]
	if p.HeroAt == h {
		return &p.AllPerks
	}
	return &p.FeatPerks
}

// AttributeOf returns an attribute of a seat's Hero, with its cards.
func (g *Game) AttributeOf(seat sim.Actor, a content.Attribute) int {
	return int(g.HeroOf(seat).Attributes[a] + g.Seats[seat].AllPerks.Attributes[a])
}

func (g *Game) gainFeat(seat sim.Actor, card content.Card) {
	p, feat := &g.Seats[seat], &g.HeroOf(seat).Feats[card]
	p.FeatDeck.Remove(card)
	p.Feats.Add(card)
	p.FeatPerks.Add(&feat.Perks)
	g.countItemPerks(seat)
	g.rec.Mark(g.stats.featGained[feat.Row])
	g.startHeroEffect(feat.Effect, seat)
}

func (g *Game) loseFeat(seat sim.Actor, card content.Card) {
	g.Seats[seat].Feats.Remove(card)
	g.countPerks(seat)
}

func (g *Game) gainItems(seat sim.Actor, items content.Cards) {
	g.Seats[seat].Items |= items
	g.countItemPerks(seat)
	for card := range items.All {
		g.rec.Mark(g.stats.itemGained[g.Items[card].Row])
	}
}

func (g *Game) loseItem(seat sim.Actor, card content.Card) {
	p := &g.Seats[seat]
	p.Items.Remove(card)
	p.lockedItems.Remove(card)
	p.flippedItems.Remove(card)
	g.countPerks(seat)
}

// drawFrom takes a card, if there is one, from a deck into which the discards are shuffled when it is empty.
func drawFrom(deck *content.Cards, discards content.Cards, luck *sim.Rand) content.Cards {
	if *deck = deck.OrElse(discards); *deck == 0 {
		return 0
	}
	return kit.Only(deck.TakeRandom(luck))
}

func (g *Game) drawItem() content.Cards {
	discards := content.FirstCards(len(g.Items)) &^ g.Market
	for seat := range g.Seats {
		discards &^= g.Seats[seat].Items
	}
	return drawFrom(&g.ItemDeck, discards, &g.luck[itemStream])
}

func (g *Game) drawQuest() content.Cards {
	return drawFrom(&g.questDeck, content.FirstCards(len(g.Quests))&^g.FaceUpQuests, &g.luck[questStream])
}

func (g *Game) canUse(seat sim.Actor, item *content.Item) bool {
	return item.Attribute == content.NoAttribute || g.AttributeOf(seat, item.Attribute) >= item.Needs
}

// ItemPrice returns the Salt that an Item costs a seat, which is 1 less on a Sea Tower.
func (g *Game) ItemPrice(seat sim.Actor, card content.Card) int {
	return max(0, g.Items[card].Cost-g.itemDiscount(seat))
}

func (g *Game) itemDiscount(seat sim.Actor) int {
	if g.Ports().Has(g.Seats[seat].HeroAt) {
		return 1
	}
	return 0
}

// offerItems offers those in the Market that some Salt can buy. Copies of one card are one choice.
func (g *Game) offerItems(seat sim.Actor, salt int) {
	salt += g.itemDiscount(seat)
	for rest := g.Market &^ g.lockedMarket; rest != 0; {
		card := rest.First()
		item := &g.Items[card]
		if item.Cost <= salt && g.canUse(seat, item) {
			g.moves.Offer(BuyItem, uint8(card), 0)
		}
		rest &^= item.Copies
	}
}

func (g *Game) buyItem(seat sim.Actor, card content.Card) {
	g.rec.Rule(content.RuleMarket)
	g.Seats[seat].AP--
	g.pay(seat, &content.Price{Named: content.Stock{Salt: g.ItemPrice(seat, card)}})
	g.Market.Remove(card)
	g.gainItems(seat, kit.Only(card))
	g.Market |= g.drawItem()
}

// offerQuests offers each face-up Quest. Copies of one card are one choice.
func (g *Game) offerQuests(kind MoveKind) {
	for rest := g.FaceUpQuests; rest != 0; rest &^= g.Quests[rest.First()].Copies {
		g.moves.Offer(kind, uint8(rest.First()), 0)
	}
}

// tryQuest is the action, or a free try that an effect gives, which has no penalty and may have extra dice.
func (g *Game) tryQuest(step Step, card content.Card) {
	g.rec.Rule(content.RuleQuest)
	seat, quest, free := step.Seat(), &g.Quests[card], step.Kind() == FreeQuest
	if !free {
		g.Seats[seat].AP--
	}
	g.FaceUpQuests.Remove(card)
	solved := quest.Goals.MetBy(g.rollHero(seat, g.EffectOf(step).Dice, quest.Goals))
	g.rec.Count(g.stats.questSolved, solved)
	g.rec.Mark(g.stats.questTried[quest.Row])
	if solved {
		g.score(seat, quest.Points, fromQuests)
		g.startHeroEffect(quest.Solved, seat)
	} else if !free {
		g.startHeroEffect(quest.Failed, seat)
	}
}
