package play

import "github.com/augur/augur/scenarios/teammanager/internal/content"

// useDownedSkills interrupts the turn each time that a player is downed.
func (g *Game) useDownedSkills(p PlayerID, skills content.Skills) {
	if skills != 0 && g.Downed.Has(p) {
		g.rec.Rule(content.RuleDownedSkill)
		g.useSkills(p, skills)
	}
}

// regenerate rolls two dice, and stands the player if either shows tackler down.
func (g *Game) regenerate(p PlayerID) {
	first, second := g.rollDie(), g.rollDie()
	stands := first == content.TacklerDown || second == content.TacklerDown
	g.rec.Count(g.stats.regeneration, stands)
	if stands {
		g.rec.Rule(content.RuleRegeneration)
		g.stand(p)
	} else {
		g.tell("downed", "%s stays down, for want of a tackler-down face", p)
	}
}
