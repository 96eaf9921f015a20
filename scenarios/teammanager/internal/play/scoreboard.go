package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Result is how the matchup being scored stands.
type Result struct {
	totals [content.MaxManagers]int
	// unplaced are the teams present that are not yet winner or runner-up.
	present, unplaced          sim.ActorSet
	Winner, runnerUp, withBall Seat
}

// scoreNextMatchup begins the Scoreboard of the first matchup left, or else the Improvements phase.
func (g *Game) scoreNextMatchup() {
	for g.Open != 0 && g.Matchups[g.Open.First()].Players == 0 {
		g.Open = g.Open.Rest()
	}
	if g.Open == 0 {
		g.beginImprovements()
		return
	}
	m := g.Open.First()
	g.settleBoosts()
	if g.rec.Narrating() {
		g.rec.Say("board", "%s", g.boardText(m))
	}
	if g.Matchups[m].Players&g.cheaters == 0 {
		g.useScoreboardAbilities(m)
		return
	}
	g.push(matchupStep(UseScoreboardAbilities, g.first, m))
	g.revealTokens(m)
}

var scoreboardAbilities = kit.Only(content.DiscardsRevealedToken) | kit.Only(content.TakesRevealedToken) |
	kit.Only(content.GrabsMidfieldBall)

func (g *Game) useScoreboardAbilities(m board.MatchupID) {
	users := g.withAny(g.Matchups[m].Players, scoreboardAbilities)
	if users == 0 && !g.awaits.Has(content.AtScoreboard) {
		g.determineWinner(m)
		return
	}
	g.push(matchupStep(DetermineWinner, g.first, m))
	for who := range g.lastToFirst {
		if g.Matchups[m].Players&TeamOf(who) != 0 {
			g.raise(ToTeam(content.AtScoreboard, who, m, 0))
		}
		for p := range (users & TeamOf(who)).All {
			if g.Has(p, content.DiscardsRevealedToken) {
				g.push(playerStep(ChooseTokenToDiscard, p))
			}
			if g.Has(p, content.TakesRevealedToken) {
				g.push(playerStep(ChooseTokenToClaim, p))
			}
			if g.Has(p, content.GrabsMidfieldBall) {
				g.push(playerStep(GrabMidfieldBall, p))
			}
		}
	}
}

// determineWinner is the Determine Winner step.
func (g *Game) determineWinner(m board.MatchupID) {
	x, r := &g.Matchups[m], &g.Result
	if x.Players&g.cheaters != 0 {
		// Taking the ball at the Scoreboard has drawn a token.
		g.push(matchupStep(DetermineWinner, g.first, m))
		g.revealTokens(m)
		return
	}
	g.settleBoosts()
	*r = Result{Winner: NoSeat, runnerUp: NoSeat, withBall: NoSeat}
	r.totals, r.present = g.totalsAt(m)
	r.unplaced = r.present
	if x.Carrier != Nobody {
		r.withBall = x.Carrier.Seat()
		g.scoreEnchantedBall(r.withBall, g.BallAt(x))
		if g.Has(x.Carrier, content.FansAsCarrier) {
			g.payAbility(x.Carrier, g.CardOf(x.Carrier).CarrierFans, "holding the ball")
		}
	}
	g.payUpgrades(m, content.BeforeWinner)
	if m == board.Tournament {
		g.push(matchupStep(AwardPayouts, g.first, m))
		if g.hasRunnerUp() {
			g.push(seatStep(ChoosePlacing, g.first))
		}
		g.push(seatStep(ChoosePlacing, g.first))
		return
	}
	if best := r.best(); best.Len() > 1 {
		g.rec.Rule(content.RuleDrawnHighlight)
	} else if best != 0 {
		g.awardPlace(best.First())
	}
	g.awardPayouts(m)
}

func (g *Game) hasRunnerUp() bool { return g.Content.Managers > 2 }

// totalsAt adds up each team's Star Power at a matchup, with the tokens that have been counted.
func (g *Game) totalsAt(m board.MatchupID) (totals [content.MaxManagers]int, present sim.ActorSet) {
	x := &g.Matchups[m]
	for p := range x.Players.All {
		totals[p.Seat()] += g.Power(p) + int(g.Players[p].TokenPower)
		present |= sim.Only(p.Seat())
	}
	for who := range g.seats() {
		if bonus := g.Managers[who].Perks.PowerWithDowned; bonus > 0 && x.Players&g.Downed&TeamOf(who) != 0 {
			totals[who] += bonus
		}
	}
	if x.Carrier != Nobody {
		totals[x.Carrier.Seat()] += g.BallAt(x).Power
	}
	if g.typed {
		g.addBoosts(m, &totals)
	}
	return totals, present
}

// strongest returns the unplaced teams with the highest total.
func (r *Result) strongest() sim.ActorSet { return sim.Highest(r.unplaced, r.totals[:]) }

// best returns the strongest teams, or just the one of them with the ball.
func (r *Result) best() sim.ActorSet {
	best := r.strongest()
	if best.Has(r.withBall) {
		return sim.Only(r.withBall)
	}
	return best
}

func (g *Game) listPlacings() {
	best := g.Result.best()
	for who := range g.inTurnOrder {
		if best.Has(who) {
			g.offer(Move(MoveSettleTie).withOption(int(who)))
		}
	}
}

// awardPlace gives a team the best place that is still open.
func (g *Game) awardPlace(who Seat) {
	r := &g.Result
	if r.strongest().Len() > 1 {
		if who == r.withBall {
			g.rec.Rule(content.RuleBallBreaksTie)
		} else {
			g.rec.Rule(content.RuleTournamentTie)
		}
	}
	r.unplaced &^= sim.Only(who)
	if r.Winner == NoSeat {
		r.Winner = who
	} else {
		r.runnerUp = who
	}
}

// clearPitch is the Clear the Pitch step.
func (g *Game) clearPitch(m board.MatchupID) {
	x := &g.Matchups[m]
	if late := x.Players & g.cheaters; late != 0 {
		// Text has given these tokens since the winner was settled.
		g.loseTokens(late)
	}
	for p := range x.Players.All {
		g.discardPlayer(p)
	}
	x.Players, x.Carrier = 0, Nobody
	g.Open.Remove(m)
	g.scoreNextMatchup()
}
