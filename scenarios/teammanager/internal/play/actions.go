package play

import (
	"slices"

	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim/kit"
)

// listActions follows the commit of a player. It leaves out Actions that have nothing to work on.
func (g *Game) listActions(committed PlayerID) {
	m := &g.Managers[committed.Seat()]
	var listed kit.WideSet[content.UpgradeID]
	for slot := range m.ready(content.AfterCommit).All {
		if id := m.Upgrades.At(int(slot)); listed.Add(id) {
			g.listAction(committed, cardMove(MoveAction, id))
		}
	}
	if g.awaits.Has(content.AtAction) {
		g.listTypedActions(committed)
	}
	g.allowDeclining()
}

func (g *Game) listAction(committed PlayerID, action Move) {
	who := committed.Seat()
	own := g.OnPitch & TeamOf(who)
	switch use := g.UseOf(action); use.Effect {
	case content.ExtraSkills:
		for skill := range use.Skills.Skills.All {
			if g.canUse(committed, skill) {
				g.offer(action)
				break
			}
		}
	case content.AnyExtraSkill:
		for skill := content.Cheat; skill <= content.Tackle; skill++ {
			if g.canUse(committed, skill) {
				g.offer(action.withOption(int(skill)))
			}
		}
	case content.TakeMidfieldBall:
		if g.OnPitch.Has(committed) && g.MatchupOf(committed).Carrier == Nobody {
			g.offer(action)
		}
	case content.CastAtOpponent:
		g.offerOnEach(action, g.alongside(own&^g.Downed)&^own&^g.Downed)
	case content.RollToStand, content.RollToStandOrInjure:
		g.offerOnEach(action, own&g.Downed)
	case content.DownedPlayerTackles:
		g.offerOnEach(action, own&g.Downed&g.alongside(g.OnPitch&^own))
	case content.InjureAndReplace:
		g.offerOnEach(action, own)
	case content.ReplaceHighlight:
		for m := range g.highlightsOpen().All {
			if g.Matchups[m].Players&own != 0 && g.highlights.Len() > 0 {
				g.offer(action.to(m.Place(board.Left)))
			}
		}
	case content.RollToTakeBall:
		for p := range own.All {
			if !g.Carries(p) {
				g.offer(action.on(p))
			}
		}
	case content.PlantToken:
		if g.TokenPool.Len() > 0 {
			g.offerOnEach(action, g.alongside(own))
		}
	case content.PeekAnywhere:
		g.offerOnEach(action, g.withUnseenTokens(who))
	case content.MovePlayer:
		g.listRelocations(action, own)
	}
}

// canUse reports whether an extra skill could do anything for a player.
func (g *Game) canUse(p PlayerID, skill content.Skill) bool {
	switch {
	case !g.OnPitch.Has(p):
		return false
	case skill == content.Cheat:
		return g.TokenPool.Len() > 0
	case skill == content.Pass:
		return g.canPass(p)
	case skill == content.Sprint:
		return g.Managers[p.Seat()].canDraw()
	}
	return g.targetsAt(g.MatchupOf(p), p.Seat()) != 0
}

// alongside returns everyone at the matchups of some players.
func (g *Game) alongside(players Squad) (all Squad) {
	for p := range players.All {
		all |= g.MatchupOf(p).Players
	}
	return all
}

func (g *Game) useAction(committed PlayerID, action Move) {
	who, p := committed.Seat(), action.Player()
	g.rec.Rule(content.RuleUpgradeAction)
	if action.IsTyped() {
		g.Text.Use(g.TypedAction(committed, action))
		return
	}
	slot := g.Managers[who].spend(action.Upgrade())
	use := g.UseOf(action)
	if use.Effect.IsForCommitted() && g.Downed.Has(committed) {
		g.rec.Rule(content.RuleDownedCoached)
	}
	switch use.Effect {
	case content.ExtraSkills:
		g.useSkills(committed, use.Skills.Skills)
	case content.AnyExtraSkill:
		g.useSkills(committed, action.Skill().Alone())
	case content.TakeMidfieldBall:
		g.gainBall(committed)
	case content.CastAtOpponent:
		g.cast(who, p, slot)
	case content.RollToStand, content.RollToStandOrInjure:
		if face := g.rollDie(); face == content.TargetDown {
			g.stand(p)
		} else if face == content.TacklerDown && use.Effect == content.RollToStandOrInjure {
			g.injure(p, noCulprit)
		}
	case content.DownedPlayerTackles:
		g.push(chooseTackle(p, Nobody, downedAction))
	case content.InjureAndReplace:
		g.injure(p, noCulprit)
		g.substitute(p)
	case content.ReplaceHighlight:
		g.replaceHighlight(who, action.Place().Matchup())
	case content.RollToTakeBall:
		if g.rollDie() == content.TargetDown {
			g.gainBall(p)
		}
	case content.PlantToken:
		g.giveToken(p)
	case content.PeekAnywhere:
		g.peek(who, p)
	case content.MovePlayer:
		g.relocate(p, action.Place())
	}
}

func (g *Game) cast(who Seat, target PlayerID, wizard upgradeSlot) {
	switch g.rollDie() {
	case content.TargetDown:
		g.passGuardsBy(target)
		g.down(target, culprit{who, Nobody})
	case content.Miss:
		g.push(matchupStep(ChooseCasualty, who, g.Players[target].Place.Matchup()))
	default:
		g.discardUpgrade(who, wizard)
	}
}

func (g *Game) replaceHighlight(who Seat, m board.MatchupID) {
	g.redrawHighlight(m)
	g.push(matchupStep(ChooseFacing, who, m))
}

func (g *Game) redrawHighlight(m board.MatchupID) {
	g.Matchups[m].Card = g.drawHighlight()
	g.updateZones(m)
	g.showHighlight(m)
}

func (g *Game) showHighlight(m board.MatchupID) {
	g.markAll()
	if g.rec.Narrating() {
		g.rec.Say("highlight", "%s", g.matchupText(m))
	}
}

// turnHighlight turns a card round, so that each team faces the other zone's payout.
func (g *Game) turnHighlight(m board.MatchupID) {
	x := &g.Matchups[m]
	slices.Reverse(x.Holders[:])
	g.updateZones(m)
	for p := range x.Players.All {
		g.Players[p].Place = m.Place(g.Players[p].Place.Zone().Other())
	}
}
