package play

import (
	"slices"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

func (g *Game) beginTurn(by board.Seat) {
	if by == g.first && !g.beginRound() {
		return
	}
	g.Active, g.changes, g.Combat = by, g.changes|turnOrLore, Combat{}
	g.Sides[0].playedLore, g.Sides[1].playedLore = false, false
	g.Sides[by].Attackers = 0
	if g.rec.Narrating() {
		g.tellHands(by)
	}
	if g.Steps.Push(beginTurn.by(by.Other())); by != g.first {
		g.queue(announcement(cards.RoundEnd, 0))
	}
	g.Steps.Queue(g.turnSteps[by]...)
	if by == g.first {
		g.raise(cards.RoundStart, cards.Thing{}, cards.Thing{}, 0)
	}
}

// listTurn returns the steps of a seat's turn: Command, Order, Move, Attack, VP, Draw and Lore.
func (g *Game) listTurn(by board.Seat) []Step {
	at := func(moment cards.Moment) Step { return announcement(moment, 0) }
	return slices.DeleteFunc([]Step{
		at(content.TurnStart), window(by, content.InCommandStep), PlayCommand.by(by),
		at(content.Commands), window(by.Other(), content.EnemyCommand),
		at(content.OrderStep), window(by, content.InOrderStep), beginOrders.by(by), CureUnits.by(by),
		at(content.MoveStep), window(by, content.InMoveStep), beginMoves.by(by), PickMover.by(by), endMoves.by(by),
		at(content.MovesDone), window(by.Other(), content.EnemyMoved),
		at(content.AttackStep), window(by, content.InAttackStep), MakeAttacks.by(by),
		at(content.AttacksDone), window(by, content.AfterAttacks),
		at(content.VPStep), window(by, content.InVPStep), endTurn.by(by), LoreStep.by(by), at(content.TurnEnd),
	}, g.isIdle)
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
	// An enemy that card text has halted stays so for its own turn.
	g.ThisTurn = ThisTurn{mayNotMove: g.mayNotMove & g.Enemy(g.Active).Units}
	g.scoreVP(g.Active)
	g.drawCommand(g.Active)
}

func (g *Game) drawCommand(by board.Seat) {
	if g.CommandPile.Len()+g.CommandDiscards.Len() == 0 {
		return
	}
	if g.CommandPile.Len() == 0 {
		g.rec.Rule(content.RuleReshuffle)
		kit.Pour(&g.CommandDiscards, &g.CommandPile)
	}
	g.Sides[by].CommandHand.add(g.CommandPile.TakeRandom(&g.CommandLuck))
}
