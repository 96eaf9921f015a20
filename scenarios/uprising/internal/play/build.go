package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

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

// offerPurchases is for the Build phase, or for a card's own building, which may be kept to one Haven.
func (g *Game) offerPurchases(step Step) {
	seat := step.Seat()
	p, havens, sites := &g.Seats[seat], g.Seats[seat].Havens, g.unitSites(seat)
	if g.EffectOf(step).Here {
		havens &= kit.Only(step.Hex())
		sites &= havens
	}
	g.offer(Done)
	g.moves.OfferIf(p.AP > 0, Trade)
	if sites != 0 {
		units, boosted := g.FactionOf(seat).Units, g.Boost(content.TraitUnitCost, seat) != 0
		for kind := range p.Reserve.Kinds {
			price := &units[kind].Price
			if boosted {
				price = g.UnitPrice(seat, kind)
			}
			if p.Stock.Affords(price) {
				g.moves.Offer(BuyUnit, uint8(kind), 0)
			}
		}
	}
	if g.FactionOf(seat).Defences == content.DefencesBought &&
		p.Stock.AllExchanged().Plunder >= g.DefencePrice(seat).Named.Plunder {
		kit.OfferEach(&g.moves, BuyWall, havens&^g.Walls)
		kit.OfferEach(&g.moves, BuyTower, havens&^g.Towers)
	}
	if g.awaits.Has(content.BuildMenu) {
		g.offerCards(step)
	}
}

func (g *Game) buyUnit(step Step, kind content.UnitKind) {
	seat := step.Seat()
	g.noteBoost(content.TraitUnitCost, seat)
	if g.pay(seat, g.UnitPrice(seat, kind)); g.EffectOf(step).Here {
		g.deploy(seat, kind, step.Hex())
	} else {
		g.Steps.Push(placeNewUnit(seat, kind))
	}
}

func (g *Game) buyDefence(seat sim.Actor, built *board.Hexes, h board.Hex) {
	price := g.DefencePrice(seat)
	g.noteBoost(content.TraitDefenceCost, seat)
	g.pay(seat, &price)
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
