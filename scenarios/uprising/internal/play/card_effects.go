package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) extentForCards(d Deed) int {
	p, target, card := &g.Seats[d.Seat()], d.Target(), content.Card(d.Target().Index)
	switch d.Op {
	case content.OpDrawFeat:
		return kit.OneIf(p.FeatDeck != 0)
	case content.OpDrawItem:
		return kit.OneIf(g.ItemDeck|g.cardsIn(content.InDiscards, content.NounItem) != 0)
	case content.OpDiscard:
		feats, items := p.discardable(d.What)
		return kit.OneIf(feats|items != 0)
	case content.OpTake:
		return kit.OneIf(!(p.Items | g.lockedMarket&g.Market).Has(card))
	case content.OpDiscardIt:
		return kit.OneIf(g.canDiscard(target))
	case content.OpDiscardThis:
		return kit.OneIf(g.canDiscard(g.thisCard(d.frame)))
	case content.OpFlipIt, content.OpUnflipIt:
		inPlay := target.Noun == content.NounDruid || g.holderOf(target) != cards.Nobody
		return kit.OneIf(inPlay && g.isFlipped(target) == (d.Op == content.OpUnflipIt))
	case content.OpSetAside:
		return kit.OneIf(!g.setAside.Has(card))
	case content.OpFreeQuest, content.OpFailQuest:
		return kit.OneIf(g.FaceUpQuests != 0)
	case content.OpDealNext:
		return kit.OneIf(g.questDeck.Has(card))
	case content.OpAddAether:
		return min(d.Amount(), aetherPool-g.aetherOn(g.druidSlots()))
	case content.OpRemoveAether:
		return min(d.Amount(), int(g.Aether[target.Index]))
	}
	return d.Amount()
}

func (g *Game) doForCards(d Deed, n int) {
	seat, target, card := d.Seat(), d.Target(), content.Card(d.Target().Index)
	switch d.Op {
	case content.OpDrawFeat:
		g.gainTopFeat(seat)
	case content.OpDrawItem:
		g.gainTopItem(seat)
	case content.OpDiscard:
		g.Steps.Push(d.leadsTo(ChooseDiscard))
	case content.OpFlip:
		g.flipCards(seat, d.What)
	case content.OpLockItem:
		g.lockItem(seat, d.Foe())
	case content.OpLockMarket:
		g.lockedMarket, g.marketLockedBy = g.dearestItems(g.Market), d.Foe()
	case content.OpTake:
		g.liftItem(card)
		g.gainItem(seat, card)
	case content.OpDiscardIt:
		g.discardCard(target)
	case content.OpDiscardThis:
		g.discardCard(g.thisCard(d.frame))
	case content.OpFlipIt, content.OpUnflipIt:
		g.setFlipped(target, d.Op == content.OpFlipIt)
	case content.OpSetAside:
		g.liftItem(card)
		g.setAside.Add(card)
	case content.OpFreeQuest:
		g.Steps.Push(d.leadsTo(FreeQuest))
	case content.OpFailQuest:
		g.Steps.Push(d.leadsTo(ChooseFailedQuest))
	case content.OpDiscardQuests:
		g.discardQuests(n, d.FromDeck)
	case content.OpDealQuest:
		g.resolveDealt(g.dealQuest())
	case content.OpDealNext:
		g.questDeck, g.nextQuest = g.questDeck&^kit.Only(card)|g.nextQuest, kit.Only(card)
	case content.OpAddAether:
		g.setAether(DruidSlot(card), int(g.Aether[card])+n)
	case content.OpRemoveAether:
		g.setAether(DruidSlot(card), int(g.Aether[card])-n)
	}
}

func (p *Player) discardable(which content.What) (feats, items content.Cards) {
	switch which {
	case content.FeatsAndItems:
		return p.Feats, p.Items
	case content.OnlyItems:
		return 0, p.Items
	}
	return p.Feats, 0
}

func (g *Game) offerDiscards(seat sim.Actor, e *content.Effect) {
	feats, items := g.Seats[seat].discardable(e.What)
	kit.OfferEach(&g.moves, DiscardFeat, feats)
	kit.OfferEach(&g.moves, DiscardItem, items)
}

func (g *Game) canDiscard(card cards.Thing) bool {
	if card.Noun == content.NounFeat {
		return g.holderOf(card) != cards.Nobody
	}
	return !g.cardsIn(content.InDiscards, card.Noun).Has(content.Card(card.Index))
}

// discardCard takes a Feat, an Item or a Quest from wherever it is. A Feat goes under its deck.
func (g *Game) discardCard(thing cards.Thing) {
	switch holder, card := g.holderOf(thing), content.Card(thing.Index); {
	case thing.Noun == content.NounFeat:
		_, feat := featIn(thing.Index)
		g.discardFeat(holder, feat)
	case thing.Noun == content.NounItem && holder != cards.Nobody:
		g.discardItem(holder, card)
	case thing.Noun == content.NounItem:
		g.liftItem(card)
	case holder != cards.Nobody:
		g.Seats[holder].Quests.Remove(card)
		g.Seats[holder].flippedQuests.Remove(card)
		g.countPerks(holder)
	default:
		g.FaceUpQuests.Remove(card)
		g.questDeck.Remove(card)
		g.nextQuest.Remove(card)
	}
}

// liftItem takes an Item from wherever it is. The Market is filled again.
func (g *Game) liftItem(card content.Card) {
	if holder := g.holderOf(cards.Thing{Noun: content.NounItem, Index: uint8(card)}); holder != cards.Nobody {
		g.loseItem(holder, card)
	}
	if g.Market.Has(card) {
		g.Market |= g.drawItem()
	}
	for _, zone := range [...]*content.Cards{&g.Market, &g.lockedMarket, &g.ItemDeck, &g.setAside} {
		zone.Remove(card)
	}
}

// flippedLike returns the face-down cards of a held card's kind and holder, and the card's place among them.
func (g *Game) flippedLike(thing cards.Thing, holder sim.Actor) (*content.Cards, content.Card) {
	switch p := &g.Seats[holder]; thing.Noun {
	case content.NounItem:
		return &p.flippedItems, content.Card(thing.Index)
	case content.NounQuest:
		return &p.flippedQuests, content.Card(thing.Index)
	default:
		_, feat := featIn(thing.Index)
		return &p.flippedFeats, feat
	}
}

func (g *Game) isFlipped(thing cards.Thing) bool {
	if thing.Noun == content.NounDruid {
		return g.hiddenDruids.Has(DruidSlot(thing.Index))
	}
	holder := g.holderOf(thing)
	if holder == cards.Nobody {
		return false
	}
	flipped, card := g.flippedLike(thing, holder)
	return flipped.Has(card)
}

// setFlipped is for a Druid, or a card that a player holds.
func (g *Game) setFlipped(thing cards.Thing, down bool) {
	if slot := DruidSlot(thing.Index); thing.Noun == content.NounDruid {
		include(&g.hiddenDruids, slot, down)
		g.setAether(slot, int(g.Aether[slot]))
		return
	}
	holder := g.holderOf(thing)
	flipped, card := g.flippedLike(thing, holder)
	include(flipped, card, down)
	g.countPerks(holder)
}

func (g *Game) gainTopFeat(seat sim.Actor) {
	if deck := g.Seats[seat].FeatDeck; deck != 0 {
		card := deck.TakeRandom(&g.luck[featStream])
		if g.rec.Narrating() {
			g.rec.Say("card", "Seat %d draws the Feat %s", seat+1, g.HeroOf(seat).Feats[card].Name)
		}
		g.gainFeat(seat, card)
	}
}

func (g *Game) gainTopItem(seat sim.Actor) {
	drawn := g.drawItem().First()
	if g.rec.Narrating() {
		g.rec.Say("card", "Seat %d draws the Item %s", seat+1, g.Items[drawn].Name)
	}
	g.gainItem(seat, drawn)
}

func (g *Game) flipCards(seat sim.Actor, which content.What) {
	switch p := &g.Seats[seat]; which {
	case content.StartingFeats:
		p.flippedFeats |= p.Feats & g.HeroOf(seat).StartingFeats
	case content.FeatsAndItems:
		p.flippedFeats, p.flippedItems = p.Feats, p.Items
	default:
		p.flippedItems = p.Items
	}
	g.countPerks(seat)
}

func (g *Game) dearestItems(among content.Cards) content.Cards {
	return among.Least(func(card content.Card) int { return -g.Items[card].Cost })
}

func (g *Game) lockItem(seat sim.Actor, by content.FoeID) {
	p := &g.Seats[seat]
	if dearest := g.dearestItems(p.Items &^ p.lockedItems); dearest != 0 {
		p.lockedItems.Add(dearest.First())
		p.lockedBy = by
		g.countPerks(seat)
	}
}

// unlockItems frees those that a destroyed card had locked.
func (g *Game) unlockItems(by content.FoeID) {
	if g.marketLockedBy == by {
		g.lockedMarket = 0
	}
	for seat := range g.AllSeats().All {
		if p := &g.Seats[seat]; p.lockedBy == by {
			p.lockedItems, p.lockedBy = 0, content.NoFoe
			g.countPerks(seat)
		}
	}
}
