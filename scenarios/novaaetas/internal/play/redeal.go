package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
)

// Redeal has only the dice to replace: the deck is never shuffled, so its order is no secret.
func (g *Game) Redeal(_ sim.Actor, luck sim.Luck) {
	g.Text.Seed(luck)
	for who := range sim.Purpose(content.MaxHeroes) {
		g.actionDice[who], g.defenseDice[who] = luck.Stream(who), luck.Stream(content.MaxHeroes+who)
	}
}
