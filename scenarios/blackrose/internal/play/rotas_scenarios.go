package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// The special rules that the card language cannot say. The others are rows of special_rules, and Dominion is with the
// Avatar's activation.

// changeQuest lets a mage redraw a Quest that the set-up has made impossible.
func (g *Game) changeQuest(step *Step) {
	if card := uint8(step.Row); g.Mages[step.Actor].Quests.Index(HeldQuest{Card: card}) >= 0 {
		g.offer(MoveDropQuest, card)
	}
	g.offerPass()
	if move, ok := g.decideLast(step); ok {
		g.rec.Rule(content.RuleQuestChange)
		g.dropQuest(step.Actor, move)
		g.pushLook(step.Actor, content.FromQuests, 1, 1)
	}
}

// enlighten promises Introspection to a mage who has got the Crown, once the effect that gave it is over.
func (g *Game) enlighten(a sim.Actor) {
	if g.canBeEnlightened(a) {
		g.enlightened |= sim.Only(a)
	}
}

func (g *Game) canBeEnlightened(a sim.Actor) bool {
	return g.Enlightenment && (g.Mages[a].Brand > 0 || !g.EnlightenmentNeedsBrand)
}

func (g *Game) pushEnlightenment() {
	a := g.enlightened.First()
	if g.enlightened &^= sim.Only(a); g.canBeEnlightened(a) {
		g.pushFor(stepEnlightenment, a)
	}
}

func (g *Game) enlightenment(step *Step) {
	if move, ok := g.chooseFreeAction(step, g.BrandActions); ok {
		g.rec.Rule(content.RuleEnlightenment)
		g.startAction(step.Actor, move)
	}
}
