package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// maxGain bounds what one phrase gives for a roll's Skulls.
const maxGain = 99

func (g *Game) resolveForPlayer(step Step, e *content.Effect) {
	switch seat := step.Seat(); e.Op {
	case content.OpGain:
		g.gain(seat, e)
	case content.OpLosePoints:
		g.score(seat, -e.N, fromEffects)
	case content.OpRecruit:
		g.recruit(seat, e.N, e.What == content.RankElite)
	case content.OpFortify:
		if g.mayGainDefences(seat) {
			g.Steps.Push(step.leadsTo(AimAtHex))
		}
	case content.OpDrawFeat:
		g.gainTopFeat(seat)
	case content.OpDrawItem:
		g.gainTopItem(seat)
	case content.OpDiscard:
		g.Steps.Push(step.leadsTo(ChooseDiscard))
	case content.OpFlip:
		g.flipCards(seat, e.What)
	case content.OpLockMarket:
		g.lockedMarket, g.marketLockedBy = g.dearestItems(g.Market), step.Foe()
	case content.OpLockItem:
		g.lockItem(seat, step.Foe())
	case content.OpLoseAP:
		p := &g.Seats[seat]
		if p.AP = max(0, p.AP-e.N); e.ForGood {
			p.apLost = min(p.apLost+e.N, g.ActionPoints)
		}
	case content.OpHoldAP:
		g.holdAP(step.Foe(), e.N)
	case content.OpSurrender:
		g.surrender(seat, e)
	case content.OpSacrifice:
		g.Steps.Push(step.leadsTo(AimAtHex))
	case content.OpEveryStack:
		for h := range g.Stacks.All {
			g.killUnits(h, g.Spaces[h].Army.CheapestUnit(), e.Side)
		}
	case content.OpFreeQuest:
		g.Steps.Push(step.leadsTo(FreeQuest))
	case content.OpFailQuest:
		g.Steps.Push(step.leadsTo(ChooseFailedQuest))
	case content.OpDiscardQuests:
		for range e.N {
			if e.FromDeck {
				g.drawQuest()
			} else if g.FaceUpQuests != 0 {
				g.FaceUpQuests.TakeRandom(&g.luck[questStream])
			}
		}
	}
}

func (g *Game) gain(seat sim.Actor, e *content.Effect) {
	n := e.N
	if e.PerSkull {
		n = min(n*g.heroRoll.Skulls, maxGain)
	}
	switch {
	case n == 0:
	case e.What == content.GainPoints:
		g.score(seat, n, fromEffects)
	case e.What == content.GainResources:
		g.Steps.Push(ChooseResources.By(seat).times(n))
	default:
		g.Seats[seat].Stock.Gain(content.StockOf(content.Resource(e.What), n))
	}
}

// recruit gives a seat its cheapest Units of one rank, free.
func (g *Game) recruit(seat sim.Actor, n int, elite bool) {
	rank := g.FactionOf(seat).Basics
	if elite {
		rank = ^rank
	} else if g.gainsPointsForBasics(seat, n) {
		return
	}
	for left := g.Seats[seat].Reserve & rank; n > 0 && left != 0; n-- {
		g.Steps.Push(placeNewUnit(seat, left.Cheapest()))
		left -= left.CheapestUnit()
	}
}

// surrender sends a seat's cheapest Units of a rank to a Graveyard, from the reserve before the map.
func (g *Game) surrender(seat sim.Actor, e *content.Effect) {
	p, rank, n := &g.Seats[seat], g.FactionOf(seat).Basics, e.N
	if e.What == content.RankElite {
		rank = ^rank
	} else if e.Instead > 0 && ((g.Fielded(seat)+p.Reserve)&rank).Size() < n {
		rank, n = ^rank, e.Instead
	}
	for ; n > 0 && p.Reserve&rank != 0; n-- {
		unit := (p.Reserve & rank).CheapestUnit()
		p.Reserve -= unit
		p.Buried[e.Side] += unit
	}
	for h := range p.Stacks.All {
		for ; n > 0 && g.Spaces[h].Army&rank != 0; n-- {
			g.killUnits(h, (g.Spaces[h].Army & rank).CheapestUnit(), e.Side)
		}
	}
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
	drawn := g.drawItem()
	if drawn != 0 && g.rec.Narrating() {
		g.rec.Say("card", "Seat %d draws the Item %s", seat+1, g.Items[drawn.First()].Name)
	}
	g.gainItems(seat, drawn)
}

func (g *Game) offerDiscards(seat sim.Actor, e *content.Effect) {
	kit.OfferEach(&g.moves, DiscardFeat, g.Seats[seat].Feats)
	if e.What == content.FeatsAndItems {
		kit.OfferEach(&g.moves, DiscardItem, g.Seats[seat].Items)
	}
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

func (g *Game) holdAP(by content.FoeID, n int) {
	if by != content.NoFoe {
		g.Enemies[by].heldAP = uint8(n)
	}
	for seat := range g.AllSeats().All {
		g.Seats[seat].AP = max(0, g.Seats[seat].AP-n)
	}
}
