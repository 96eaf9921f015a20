package play

import (
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

func (g *Game) placeServant() {
	g.servantKind, g.servantLives = uint8(g.Avatar.Servant), g.Evocations[g.Avatar.Servant].Lives
	g.bringIn(Servant, g.servantKind, g.Throne)
}

// servantFalls pays for a Servant's defeat, which it ignores while it has lives. The last turns it into its next card.
func (g *Game) servantFalls(by sim.Actor, killer ModelID) {
	if by != g.Rose {
		g.gain(by, g.ServantPoints, byScenario)
		g.applyTool(content.OpChampionToken, by, 1)
	}
	if g.creditDefeat(Servant, by, killer, g.Models[Servant].Place); g.servantLives == 0 {
		g.dismiss(Servant)
		return
	}
	g.rec.Rule(content.RuleSubdued)
	g.returnCubes(&g.Models[Servant].Damage)
	if g.servantLives--; g.servantLives > 0 || g.CardOf(Servant).Becomes < 0 {
		return
	}
	next := uint8(g.CardOf(Servant).Becomes)
	g.uninstall(&g.CardOf(Servant).Ability, Servant)
	g.KindsOut[g.servantKind]--
	g.KindsOut[next]++
	g.Models[Servant].Kind, g.servantKind, g.servantLives = next, next, g.Evocations[next].Lives
	g.install(&g.CardOf(Servant).Ability, Servant, fromAbility)
}

func (g *Game) comeback() {
	if g.HasServant() {
		g.rec.Rule(content.RuleComeback)
		g.bringIn(Servant, g.servantKind, g.Throne)
	}
}
