package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
)

// This file holds the rules by which the expansion's factions differ. The factions table says who has which.

// payForCommand takes 2 Food from the Tua Than, and 1 from others.
func (g *Game) payForCommand(seat sim.Actor) {
	if g.noteBoost(content.TraitCommandCost, seat); g.FactionOf(seat).CommandFood > 1 {
		g.rec.Rule(content.RuleDearCommand)
	}
	g.pay(seat, &content.Price{Named: content.Stock{Food: g.CommandFood(seat)}})
}

// collectTaxes is the Renegades' production: twice their hex bonuses.
func (g *Game) collectTaxes(seat sim.Actor, bonuses content.Stock) {
	g.rec.Rule(content.RuleTaxation)
	g.Seats[seat].Stock.Gain(bonuses.Plus(bonuses))
}

// tooNearOwnHavens keeps the Hokqan's Havens apart.
func (g *Game) tooNearOwnHavens(seat sim.Actor) board.Hexes {
	if !g.FactionOf(seat).SpacedHavens {
		return 0
	}
	return g.Around(g.Seats[seat].Havens)
}

// gainPointsForBasics pays the Hokqan, who have no Basic Units, in VP instead.
func (g *Game) gainPointsForBasics(seat sim.Actor, units int) {
	if !g.PointPerBasic {
		units = 1
	}
	g.rec.Rule(content.RuleNoBasics)
	g.score(seat, units, fromEffects)
}

// furnishHaven gives a new Haven of the Renegades its Wall and Tower, and raises the Ytuma's Herdsize.
func (g *Game) furnishHaven(seat sim.Actor, h board.Hex) {
	faction := g.FactionOf(seat)
	if faction.Defences == content.DefencesWithHaven {
		g.rec.Rule(content.RuleFortified)
		g.fortify(h)
	}
	if faction.SpacedHavens {
		g.rec.Rule(content.RuleSpacedHavens)
	}
	g.growHerd(seat)
}

// furnishHome does the same for the first Haven, as far as the scenario's readings say.
func (g *Game) furnishHome(seat sim.Actor) {
	if g.HomeDefences && g.FactionOf(seat).Defences == content.DefencesWithHaven {
		g.fortify(g.Homes[seat])
	}
	if g.HomeRaisesHerd {
		g.growHerd(seat)
	}
}

func (g *Game) growHerd(seat sim.Actor) {
	if p := &g.Seats[seat]; p.Herdsize < g.FactionOf(seat).MaxHerdsize {
		g.rec.Rule(content.RuleHerdsize)
		p.Herdsize++
	}
}

// mayGainDefences is false for the Ytuma.
func (g *Game) mayGainDefences(seat sim.Actor) bool {
	if g.FactionOf(seat).Defences == content.DefencesNever {
		g.rec.Rule(content.RuleNoDefences)
		return false
	}
	return true
}
