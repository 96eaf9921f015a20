package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/kit"
)

// beginTurn lists the steps of a turn: Command, Order, Move, Attack, VP, Draw and Lore.
func (g *Game) beginTurn(by board.Seat) {
	if by == g.first && !g.beginRound() {
		return
	}
	g.Active, g.changes = by, g.changes|turnOrLore
	g.Sides[0].playedLore, g.Sides[1].playedLore = false, false
	if g.rec.Narrating() {
		g.tellHands(by)
	}
	g.Steps.Queue(
		PlayCommand.by(by),
		window(by, content.InOrderStep), beginOrders.by(by), CureUnits.by(by),
		window(by, content.InMoveStep), beginMoves.by(by), PickMover.by(by), endMoves.by(by),
		window(by, content.InAttackStep), MakeAttacks.by(by), window(by, content.AfterAttacks),
		endTurn.by(by), LoreStep.by(by),
		beginTurn.by(by.Other()))
}

// endTurn ends the orders, and plays the VP and Draw steps.
func (g *Game) endTurn() {
	for id := range g.Ordered.All {
		if u := &g.Units[id]; u.Is(content.Stunned) {
			g.setMarkers(u, u.Markers&^content.Stunned)
			if g.rec.Narrating() {
				g.rec.Say("recover", "%s is no longer stunned", g.unitName(id))
			}
		}
		g.endOrder(id)
	}
	g.ThisTurn = ThisTurn{}
	g.scoreVP(g.Active)
	g.drawCommand(g.Active)
}

func (g *Game) drawCommand(by board.Seat) {
	if g.CommandPile.Len() == 0 {
		g.rec.Rule(content.RuleReshuffle)
		kit.Pour(&g.CommandDiscards, &g.CommandPile)
	}
	g.Sides[by].CommandHand.add(g.CommandPile.TakeRandom(&g.CommandLuck))
}
