package play

import "github.com/augur/augur/scenarios/teammanager/internal/content"

// dealEnchantedBalls is the Prepare for Kickoff step, if they are played.
func (g *Game) dealEnchantedBalls() {
	pool := g.Content.BallPool
	if pool.Len() == 0 {
		return
	}
	for m := range g.Open.All {
		g.Matchups[m].Ball = pool.TakeRandom(&g.Luck.balls)
	}
}

func (g *Game) useBallSkill(carrier PlayerID, ball *content.Ball) {
	if ball.Skill != content.NoSkill {
		g.rec.Rule(content.RuleBallSkill)
		g.grantSkills(carrier, ball.Skill.Alone())
	}
}

// scoreEnchantedBall applies a ball that is held at the Scoreboard. Its Star Power is in the team's total already.
func (g *Game) scoreEnchantedBall(holder Seat, ball *content.Ball) {
	if ball.EnchantedPower {
		g.rec.Rule(content.RuleBallStarPower)
	}
	if ball.Fans > 0 {
		g.rec.Rule(content.RuleBallFans)
		g.score(holder, ball.Fans, fromBalls)
	}
}
