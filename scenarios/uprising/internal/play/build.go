package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// DefencePrice is that of a Wall or a Tower.
var DefencePrice = content.Price{Named: content.Stock{Plunder: 1}}

// buildPhase has a seat draw two Feats and keep one, and then build.
func (g *Game) buildPhase(seat sim.Actor) {
	g.Steps.Push(Build.By(seat))
	// The Feat that is not kept goes back, so both are drawn from a copy of the deck.
	deck := g.Seats[seat].FeatDeck
	if deck == 0 {
		return
	}
	one := deck.TakeRandom(&g.luck[featStream])
	other := one
	if deck != 0 {
		other = deck.TakeRandom(&g.luck[featStream])
	}
	if feats := g.HeroOf(seat).Feats; feats[one].Row == feats[other].Row {
		other = one
	}
	g.Steps.Push(keepOneOfTwo(DraftFeat, seat, one, other))
}

func (g *Game) offerPurchases(seat sim.Actor) {
	p, faction := &g.Seats[seat], g.FactionOf(seat)
	g.offer(Done)
	g.moves.OfferIf(p.AP > 0, Trade)
	if g.unitSites(seat) != 0 {
		for kind := range p.Reserve.Kinds {
			if p.Stock.Affords(&faction.Units[kind].Price) {
				g.moves.Offer(BuyUnit, uint8(kind), 0)
			}
		}
	}
	if faction.Defences == content.DefencesBought && p.Stock.AllExchanged().Plunder >= DefencePrice.Named.Plunder {
		kit.OfferEach(&g.moves, BuyWall, p.Havens&^g.Walls)
		kit.OfferEach(&g.moves, BuyTower, p.Havens&^g.Towers)
	}
}

func (g *Game) buyUnit(seat sim.Actor, kind content.UnitKind) {
	g.pay(seat, &g.FactionOf(seat).Units[kind].Price)
	g.Steps.Push(placeNewUnit(seat, kind))
}

func (g *Game) buyDefence(seat sim.Actor, built *board.Hexes, h board.Hex) {
	g.pay(seat, &DefencePrice)
	built.Add(h)
}

// pay makes any exchange that a price calls for.
func (g *Game) pay(seat sim.Actor, price *content.Price) {
	stock := &g.Seats[seat].Stock
	left := stock.After(price)
	if stock.Total()-left.Total() > price.Total() {
		g.rec.Rule(content.RuleExchange)
	}
	*stock = left
}
