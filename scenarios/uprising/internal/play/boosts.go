package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// This file holds the numbers that card text can boost.

// Boost returns what the text in play adds to a seat's trait.
func (g *Game) Boost(trait cards.Trait, seat sim.Actor) int {
	if !g.boosted.Has(trait) {
		return 0
	}
	return g.Text.Boost(trait, cards.SeatOf(seat))
}

// useBoost is Boost where it takes effect, which counts any house rule behind it.
func (g *Game) useBoost(trait cards.Trait, seat sim.Actor) int {
	if !g.boosted.Has(trait) {
		return 0
	}
	return g.Text.BoostFor(g.rec, trait, cards.SeatOf(seat))
}

// CommandFood returns what a Command costs a seat.
func (g *Game) CommandFood(seat sim.Actor) int {
	return max(0, g.FactionOf(seat).CommandFood+g.Boost(content.TraitCommandCost, seat))
}

// HavenPlunder returns what a Haven costs a seat.
func (g *Game) HavenPlunder(seat sim.Actor) int {
	return max(0, g.FactionOf(seat).HavenPlunder+g.Boost(content.TraitHavenCost, seat))
}

// UnitPrice returns what a Unit costs a seat.
func (g *Game) UnitPrice(seat sim.Actor, kind content.UnitKind) content.Price {
	price := g.FactionOf(seat).Units[kind].Price
	if change := g.Boost(content.TraitUnitCost, seat); change != 0 {
		price.Shift(change)
	}
	return price
}

// DefencePrice returns what a Wall or a Tower costs a seat.
func (g *Game) DefencePrice(seat sim.Actor) content.Price {
	return content.Price{Named: content.Stock{Plunder: max(0, 1+g.Boost(content.TraitDefenceCost, seat))}}
}

// PointPriceFor returns the resources that buy a seat 1 VP.
func (g *Game) PointPriceFor(seat sim.Actor) int {
	return max(1, g.PointPrice+g.Boost(content.TraitPointPrice, seat))
}

// TradeSalt returns what a Trade gives a seat.
func (g *Game) TradeSalt(seat sim.Actor) int { return max(0, 1+g.Boost(content.TraitTradeSalt, seat)) }

// QuestPoints returns a seat's VP for solving a Quest, apart from its text.
func (g *Game) QuestPoints(seat sim.Actor, quest content.Card) int {
	return max(0, g.Quests[quest].Points+g.Boost(content.TraitQuestPoints, seat))
}

// PointsPerHaven returns what each of a seat's Havens scores, apart from its tile.
func (g *Game) PointsPerHaven(seat sim.Actor) int {
	return max(0, g.HavenPoints+g.Boost(content.TraitHavenPoints, seat))
}

// StackLimit returns the most Units that a seat may have on a hex.
func (g *Game) StackLimit(seat sim.Actor) int {
	return max(1, min(g.Seats[seat].Herdsize+g.Boost(content.TraitStackLimit, seat), content.MaxStack))
}

// Bounty returns the VP for destroying an enemy card, apart from what a Hero adds.
func (g *Game) Bounty(id content.FoeID) int { return g.boostedBounty(nil, id) }

func (g *Game) boostedBounty(rec *sim.Recorder, id content.FoeID) int {
	return max(0, g.Foes[id].Points+g.Text.BoostFor(rec, content.TraitBounty, g.foeThing(id)))
}

// withHeroReach widens, or closes, the hexes that a seat's Hero can get to.
func (g *Game) withHeroReach(seat sim.Actor, usual board.Hexes) board.Hexes {
	switch at, more := g.Seats[seat].HeroAt, g.Boost(content.TraitHeroReach, seat); {
	case more > 0:
		return usual | g.CrowFlies[at].Within[min(1+more, board.Far)]&g.land()&^kit.Only(at)
	case more < 0:
		return 0
	}
	return usual
}

// HeroFollowsTo returns the hexes to which a seat's Hero can join a Command.
func (g *Game) HeroFollowsTo(seat sim.Actor) board.Hexes {
	return g.withHeroReach(seat, g.Reach(g.Seats[seat].HeroAt))
}
