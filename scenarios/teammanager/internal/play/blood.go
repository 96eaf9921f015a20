package play

import "github.com/augur/augur/scenarios/teammanager/internal/content"

// thrallsBeside returns the team-mates that a player may bite.
func (g *Game) thrallsBeside(biter PlayerID) (thralls Squad) {
	for p := range (g.TeamMates(biter) &^ g.Downed).All {
		if g.CardOf(p).Thrall && g.Has(biter, content.BitesThrall) {
			thralls.Add(p)
		}
	}
	return thralls
}

func (g *Game) bite(biter, thrall PlayerID) {
	g.down(thrall, noCulprit)
	g.gainBlood(biter)
}

// BloodLeft reports whether the supply has a blood token.
func (g *Game) BloodLeft() bool { return g.BloodTaken < g.Content.BloodTokens }

func (g *Game) gainBlood(p PlayerID) {
	if !g.BloodLeft() {
		g.rec.Rule(content.RuleBloodSupplyEmpty)
		return
	}
	g.takeBlood(p)
	g.rec.Rule(content.RuleBloodlust)
}

func (g *Game) takeBlood(p PlayerID) {
	g.tell("blood", "%s gains a blood token", p)
	g.rec.Rule(content.RuleBloodToken)
	g.BloodTaken++
	g.Players[p].Blood++
	g.updatePower(p)
	g.befall(content.AtGainingBlood, p, Nobody)
}
