package play

import "github.com/augur/augur/scenarios/teammanager/internal/content"

// HandOver says why a manager picks a player to receive the ball.
type HandOver uint8

// The first two are a Dump-Off. The last must go to the step's player or one of his team-mates.
const (
	InsteadOfGaining HandOver = iota
	insteadOfDropping
	toAnyOfTeam
)

// BallAt returns the ball of a matchup.
func (g *Game) BallAt(x *Matchup) *content.Ball { return &g.Content.Balls[x.Ball] }

// Carries reports whether a player has the ball.
func (g *Game) Carries(p PlayerID) bool { return g.MatchupOf(p).Carrier == p }

// HeldAgainst reports whether an opponent of a manager has the ball.
func (x *Matchup) HeldAgainst(who Seat) bool { return x.Carrier != Nobody && x.Carrier.Seat() != who }

// releaseBall puts the ball at midfield.
func (g *Game) releaseBall(x *Matchup) {
	p := x.Carrier
	if p == Nobody {
		return
	}
	g.befall(content.AtLosingBall, p, Nobody)
	x.Carrier = Nobody
	g.updatePower(p)
	g.tell("ball", "%s loses the ball", p)
	if g.Has(p, content.CheatsOnBall) {
		g.giveToken(p)
	}
}

func (g *Game) stripBall(p PlayerID) {
	g.rec.Rule(content.RuleStripBall)
	g.releaseBall(g.MatchupOf(p))
}

// dropBall is for a carrier who is about to fall, and still has his abilities.
func (g *Game) dropBall(p PlayerID) {
	g.releaseBall(g.MatchupOf(p))
	if g.Has(p, content.DumpOff) {
		g.push(chooseReceiver(p, insteadOfDropping))
	}
}

// gainBall gives a player the ball, unless he dumps it off.
func (g *Game) gainBall(p PlayerID) {
	if g.Has(p, content.DumpOff) && g.TeamMates(p) != 0 {
		g.releaseBall(g.MatchupOf(p))
		g.push(chooseReceiver(p, InsteadOfGaining))
	} else {
		g.takeBall(p)
	}
}

func (g *Game) takeBall(p PlayerID) {
	x := g.MatchupOf(p)
	if x.Carrier == p || !g.OnPitch.Has(p) {
		return
	}
	g.releaseBall(x)
	x.Carrier = p
	g.updatePower(p)
	g.tell("ball", "%s has the ball", p)
	if g.Has(p, content.NervesOfSteel) {
		g.rec.Rule(content.RuleNerves)
	}
	if g.Has(p, content.CheatsOnBall) {
		g.giveToken(p)
	}
	if g.Has(p, content.PeeksOnBall) {
		g.push(abilityStep(ChoosePeek, p, content.PeeksOnBall))
	}
	g.useBallSkill(p, g.BallAt(x))
	if g.typed {
		g.befall(content.AtGainingBall, p, Nobody)
		g.playText(g.BallAt(x).Text, bearerOfBall(p))
	}
}

func (g *Game) listReceivers(p PlayerID, why HandOver) {
	if x := g.MatchupOf(p); why == toAnyOfTeam {
		g.offerOnEach(Move(MoveGiveBall), x.Players&TeamOf(p.Seat()))
	} else if x.Carrier == Nobody {
		g.offerOptionalOn(MoveGiveBall, g.TeamMates(p))
	}
}

func (g *Game) receiveBall(p PlayerID, why HandOver) {
	if why != toAnyOfTeam {
		g.rec.Rule(content.RuleDumpOff)
	}
	g.takeBall(p)
}

func (g *Game) grabMidfieldBall(p PlayerID) {
	if g.Has(p, content.GrabsMidfieldBall) && g.MatchupOf(p).Carrier == Nobody {
		g.rec.Rule(content.RuleMidfieldGrab)
		g.gainBall(p)
	}
}
