package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Redeal hides the opponent's hands, lore deck and unrevealed set-up. Cards are drawn at random from
// their piles, so a pile needs only sorting. Discards lie face up.
func (g *Game) Redeal(viewer sim.Actor, luck sim.Luck) {
	g.changes = Everything
	g.seed(luck)
	hidden := board.Seat(viewer).Other()
	enemy := &g.Sides[hidden]
	switch {
	case !g.LaidOut:
		g.redealScenario(hidden)
	case g.Revealed:
		g.redealLore(hidden)
	case enemy.Mustered:
		g.redealArmy(hidden)
	}
	kit.Sort(&g.Sides[viewer].LorePile)

	held := enemy.CommandHand.Size
	for card := range enemy.CommandHand.All {
		g.CommandPile.Push(card)
	}
	enemy.CommandHand = Hand{}
	kit.Sort(&g.CommandPile)
	for range held {
		g.drawCommand(hidden)
	}
}

func (g *Game) redealScenario(hidden board.Seat) {
	enemy := &g.Sides[hidden]
	enemy.Drawn.Clear()
	g.drawScenarios(hidden)
	if enemy.chosen {
		g.keepScenario(hidden, enemy.Drawn.Top())
	}
}

// redealArmy musters again. An army that is still being deployed starts afresh; one that is complete is
// laid out at random.
func (g *Game) redealArmy(hidden board.Seat) {
	enemy := &g.Sides[hidden]
	for id := range enemy.Units.All {
		g.lift(id)
		g.Units[id] = Unit{}
	}
	enemy.Army = Army{}
	g.muster(hidden)
	if top := g.Steps.Top(); top.Kind == DeployCard && top.Seat == hidden {
		*top = deployCard(hidden, 0)
		return
	}
	for n := range enemy.Muster.Cards() {
		card := enemy.Muster.NthDeployed(n)
		free := g.deploymentHexes(hidden, card)
		for range enemy.ArmyLuck.Below(free.Len()) {
			free.Remove(free.First())
		}
		g.deploy(hidden, card, free.First())
	}
}

func (g *Game) redealLore(hidden board.Seat) {
	enemy := &g.Sides[hidden]
	held := enemy.LoreHand.Size
	enemy.LoreHand = Hand{}
	g.chooseLoreDeck(hidden)
	for i := range enemy.LoreDiscards.Len() {
		enemy.LorePile.Remove(enemy.LoreDiscards.At(i))
	}
	g.drawLore(hidden, held)
}
