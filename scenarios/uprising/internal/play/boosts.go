package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// This file holds the numbers that card text can boost.

// countedTraits are those of which a seat keeps count, since the rules and the bots read them at every move.
const countedTraits cards.Traits = 1<<content.TraitRerolls - 1

// Boost returns what the text in play adds to one of a seat's counted traits.
func (g *Game) Boost(trait cards.Trait, seat sim.Actor) int { return int(g.Seats[seat].boosts[trait]) }

// countBoosts must follow each change to a seat's cards and, for the shifting traits, every step.
func (g *Game) countBoosts(traits cards.Traits, seats SeatSet) {
	for trait := range (traits & countedTraits).All {
		// A boost that reads its own trait sees it unboosted.
		var sums [content.MaxPlayers]int8
		for seat := range seats.All {
			g.Seats[seat].boosts[trait] = 0
		}
		for seat := range seats.All {
			sums[seat] = int8(g.Text.Boost(trait, cards.SeatOf(seat)))
		}
		for seat := range seats.All {
			g.Seats[seat].boosts[trait] = sums[seat]
		}
	}
}

// useBoost works a boost out where it takes effect, and counts any house rule behind it.
func (g *Game) useBoost(trait cards.Trait, seat sim.Actor) int {
	if !g.boosted.Has(trait) {
		return 0
	}
	return g.Text.BoostFor(g.rec, trait, cards.SeatOf(seat))
}

// noteBoost counts the house rules behind a counted trait, where it takes effect.
func (g *Game) noteBoost(trait cards.Trait, seat sim.Actor) {
	if g.Shifting != 0 {
		g.useBoost(trait, seat)
	}
}

// CommandFood returns what a Command costs a seat.
func (g *Game) CommandFood(seat sim.Actor) int {
	return max(0, g.FactionOf(seat).CommandFood+g.Boost(content.TraitCommandCost, seat))
}

// HavenPlunder returns what a Haven costs a seat.
func (g *Game) HavenPlunder(seat sim.Actor) int {
	return max(0, g.FactionOf(seat).HavenPlunder+g.Boost(content.TraitHavenCost, seat))
}

// UnitPrice returns what a Unit costs a seat. It holds until the next call.
func (g *Game) UnitPrice(seat sim.Actor, kind content.UnitKind) *content.Price {
	price := &g.FactionOf(seat).Units[kind].Price
	if change := g.Boost(content.TraitUnitCost, seat); change != 0 {
		g.price = *price
		price = &g.price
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
func (g *Game) Bounty(id content.FoeID) int {
	if g.boosted == 0 {
		return g.Foes[id].Points
	}
	return g.boostedBounty(nil, id)
}

func (g *Game) boostedBounty(rec *sim.Recorder, id content.FoeID) int {
	return max(0, g.Foes[id].Points+g.Text.BoostFor(rec, content.TraitBounty, g.foeThing(id)))
}

// withHeroReach widens, or closes, the hexes that a seat's Hero can get to.
func (g *Game) withHeroReach(seat sim.Actor, usual board.Hexes) board.Hexes {
	at, more := g.Seats[seat].HeroAt, g.Boost(content.TraitHeroReach, seat)
	if more < 0 {
		return 0
	}
	return usual | g.CrowFlies[at].Within[min(1+more, board.Far)]&g.land()&^kit.Only(at)
}

// HeroFollowsTo returns the hexes to which a seat's Hero can join a Command.
func (g *Game) HeroFollowsTo(seat sim.Actor) board.Hexes {
	reach := g.Reach(g.Seats[seat].HeroAt)
	if g.Boost(content.TraitHeroReach, seat) != 0 {
		return g.withHeroReach(seat, reach)
	}
	return reach
}
