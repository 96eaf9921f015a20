package play

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// never is the time of an empty seat's token.
const never = 1 << 20

// Start sets up a mission and plays on to its first decision.
func (g *Game) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	g.setUp(luck, rec)
	return g.playOn()
}

func (g *Game) setUp(luck sim.Luck, rec *sim.Recorder) {
	g.Position, g.rec, g.scored = Position{}, rec, 0
	g.Standing, g.Taken = g.Everyone, g.Field.Scenery
	clear(g.fired)
	g.Redeal(0, luck)
	prey := &g.PreyCard
	g.Prey = Model{At: g.Field.PreyStart, Token: prey.StartSector, Health: prey.Health, swiftness: uint8(prey.Swiftness)}
	g.Taken[g.Prey.At] = true
	for who := range g.Heroes {
		g.Heroes[who].Token = never
	}
	for who, at := range g.Field.HeroStarts {
		card := &g.Party[who]
		g.Heroes[who] = Model{At: at, Health: card.Health, Armour: card.Resistance, swiftness: uint8(card.Swiftness)}
		g.Taken[at] = true
	}
	g.setActive(0)
	g.SquareCost = 1
	g.markAllChanged()
	g.tellBoard()
	rec.StartRound()
	// What is raised last happens first.
	g.Machine.Raise(cards.Happening{Moment: cards.RoundStart})
	g.Machine.Raise(cards.Happening{Moment: cards.GameStart})
}
