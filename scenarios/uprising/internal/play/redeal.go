package play

import "github.com/augur/augur/sim"

// The random streams.
const (
	seatingStream sim.Purpose = iota
	tileStream
	eventStream
	enemyStream
	questStream
	itemStream
	featStream
	omenStream
	omenDiceStream
	heroDiceStream
	combatStream
	streamCount
)

// Redeal has only the streams to replace, since no card is picked until it is drawn.
func (g *Game) Redeal(_ sim.Actor, luck sim.Luck) {
	for purpose := range streamCount {
		g.luck[purpose] = luck.Stream(purpose)
	}
	g.text.Seed(luck)
}
