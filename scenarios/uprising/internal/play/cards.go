package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// This file holds the cards that players hold, and the Market.

func (p *Player) faceUpItems() content.Cards { return p.Items &^ (p.flippedItems | p.lockedItems) }

// FaceUpFeats returns those that are not flipped.
func (p *Player) FaceUpFeats() content.Cards { return p.Feats &^ p.flippedFeats }

// FaceUpKept returns the kept Quests that are not flipped.
func (p *Player) FaceUpKept() content.Cards { return p.Quests &^ p.flippedQuests }

// countPerks must follow every change to a seat's cards.
func (g *Game) countPerks(seat sim.Actor) {
	p := &g.Seats[seat]
	p.FeatPerks, p.awaits, p.boosted = content.Perks{Attributes: p.trained}, 0, 0
	for feat := range p.FaceUpFeats().All {
		p.include(&g.HeroOf(seat).Feats[feat].HeldText)
	}
	for quest := range p.FaceUpKept().All {
		p.include(&g.Quests[quest].Kept)
	}
	g.countItemPerks(seat)
}

// include adds a Feat or a kept Quest.
func (p *Player) include(text *content.HeldText) {
	p.FeatPerks.Add(&text.Perks)
	p.listenTo(text)
}

func (p *Player) listenTo(text *content.HeldText) {
	p.awaits, p.boosted = p.awaits|text.Standing.Awaits, p.boosted|text.Standing.Boosted
}

// countItemPerks is enough when the Feats' perks are up to date, and no Item has gone.
func (g *Game) countItemPerks(seat sim.Actor) {
	p := &g.Seats[seat]
	g.changes.Perks.Add(seat)
	p.AllPerks, p.UsableItems = p.FeatPerks, 0
	g.countBoosts(g.boosted&^g.Shifting, kit.Only(seat))
	for card := range p.faceUpItems().All {
		item := &g.Items[card]
		if p.listenTo(&item.HeldText); g.canUse(seat, item) {
			p.UsableItems.Add(card)
			p.AllPerks.Add(&item.Perks)
			g.countBoosts(item.Standing.Boosted&^g.Shifting, kit.Only(seat))
		}
	}
	p.fixedDice = fixedDice(g.Content, g.HeroOf(seat).Attributes) + fixedDice(g.Content, p.AllPerks.Attributes) +
		p.AllPerks.HeroDice
}

// recheckItems comes before each turn and combat, since a boost of what Items need may begin or end at any time.
func (g *Game) recheckItems(seat sim.Actor) {
	if p := &g.Seats[seat]; g.Shifting&(content.AttributeTraits|1<<content.TraitItemNeeds) != 0 && p.Items != 0 {
		usable := p.UsableItems
		g.countItemPerks(seat)
		g.changes.Table = g.changes.Table || usable != p.UsableItems
	}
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
	return max(0, int(g.HeroOf(seat).Attributes[a]+g.Seats[seat].AllPerks.Attributes[a])+
		min(g.Boost(cards.Trait(a), seat), content.MaxPerkDice))
}

func (g *Game) gainFeat(seat sim.Actor, card content.Card) {
	p, feat := &g.Seats[seat], &g.HeroOf(seat).Feats[card]
	p.FeatDeck.Remove(card)
	p.reachUnderDeck()
	g.raise(content.GainsFeat, seat, p.HeroAt)
	p.Feats.Add(card)
	p.include(&feat.HeldText)
	g.countItemPerks(seat)
	g.rec.Mark(g.stats.featGained[feat.Row])
	g.watchCardLimit(seat)
	g.startHeroText(feat.Effect, seat, featSlot(seat, card))
}

func (p *Player) reachUnderDeck() {
	if p.FeatDeck == 0 {
		p.FeatDeck, p.underDeck = p.underDeck, 0
	}
}

// discardFeat puts it under its deck.
func (g *Game) discardFeat(seat sim.Actor, card content.Card) {
	p := &g.Seats[seat]
	p.Feats.Remove(card)
	p.flippedFeats.Remove(card)
	p.underDeck.Add(card)
	p.reachUnderDeck()
	g.countPerks(seat)
	g.raise(content.DiscardsFeat, seat, p.HeroAt)
}

// gainItem is for one that is bought, drawn or taken, and holdItem for one that another player hands over.
func (g *Game) gainItem(seat sim.Actor, card content.Card) {
	g.raise(content.GainsItem, seat, g.Seats[seat].HeroAt)
	g.holdItem(seat, card)
	g.startHeroText(g.Items[card].Effect, seat, card)
}

func (g *Game) holdItem(seat sim.Actor, card content.Card) {
	g.Seats[seat].Items.Add(card)
	g.countItemPerks(seat)
	g.rec.Mark(g.stats.itemGained[g.Items[card].Row])
	g.watchCardLimit(seat)
}

func (g *Game) overCardLimit(seat sim.Actor) bool {
	return g.Seats[seat].Feats.Len()+g.Seats[seat].Items.Len() > g.CardLimit
}

// watchCardLimit waits until the new card has had its effect, which may itself gain or discard cards.
func (g *Game) watchCardLimit(seat sim.Actor) {
	if g.overCardLimit(seat) {
		g.Steps.Push(makeRoom.By(seat))
	}
}

func (g *Game) makeRoom(seat sim.Actor) {
	if g.overCardLimit(seat) {
		g.rec.Rule(content.RuleCardLimit)
		g.Steps.Push(effectStep(content.MakeRoom, seat, g.Seats[seat].HeroAt, content.NoFoe).leadsTo(ChooseDiscard))
	}
}

func (g *Game) loseItem(seat sim.Actor, card content.Card) {
	p := &g.Seats[seat]
	p.Items.Remove(card)
	p.lockedItems.Remove(card)
	p.flippedItems.Remove(card)
	g.countPerks(seat)
}

func (g *Game) discardItem(seat sim.Actor, card content.Card) {
	g.loseItem(seat, card)
	g.raise(content.DiscardsItem, seat, g.Seats[seat].HeroAt)
}

// drawFrom takes an Item or a Quest, if there is one, from a deck into which the discards are shuffled when it is empty.
func (g *Game) drawFrom(deck *content.Cards, noun cards.Noun, luck *sim.Rand) content.Cards {
	if *deck == 0 {
		*deck = g.cardsIn(content.InDiscards, noun)
	}
	if *deck == 0 {
		return 0
	}
	return kit.Only(deck.TakeRandom(luck))
}

func (g *Game) drawItem() content.Cards {
	return g.drawFrom(&g.ItemDeck, content.NounItem, &g.luck[itemStream])
}

func (g *Game) canUse(seat sim.Actor, item *content.Item) bool {
	return item.Attribute == content.NoAttribute ||
		g.AttributeOf(seat, item.Attribute) >= item.Needs+g.Boost(content.TraitItemNeeds, seat)
}

// ItemPrice returns the Salt that an Item costs a seat, which is 1 less on a Sea Tower.
func (g *Game) ItemPrice(seat sim.Actor, card content.Card) int {
	return max(0, g.Items[card].Cost-g.itemDiscount(seat))
}

func (g *Game) itemDiscount(seat sim.Actor) int {
	return kit.OneIf(g.Ports().Has(g.Seats[seat].HeroAt)) - g.Boost(content.TraitItemPrice, seat)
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
	g.noteBoost(content.TraitItemPrice, seat)
	g.noteBoost(content.TraitItemNeeds, seat)
	g.pay(seat, &content.Price{Named: content.Stock{Salt: g.ItemPrice(seat, card)}})
	g.Market.Remove(card)
	g.gainItem(seat, card)
	g.Market |= g.drawItem()
}
