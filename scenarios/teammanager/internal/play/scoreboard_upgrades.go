package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/board"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
)

// payUpgrades pays, in turn order, the upgrades that score at one moment of a matchup.
func (g *Game) payUpgrades(m board.MatchupID, when content.Moment) {
	owners := g.Result.present & g.equipped[when]
	if owners == 0 {
		return
	}
	for who := range g.inTurnOrder {
		if owners.Has(who) {
			g.payUpgradesOf(who, m, when)
		}
	}
}

func (g *Game) payUpgradesOf(who Seat, m board.MatchupID, when content.Moment) {
	fans, owner := 0, &g.Managers[who]
	for slot := range owner.appliesAt[when].All {
		card, earned := g.UpgradeIn(owner, slot), 0
		for i := range card.Clauses {
			if c := &card.Clauses[i]; c.Moments.Has(when) {
				earned += g.fansEarned(c, m, who)
			}
		}
		g.tellEarned(who, card, earned)
		fans += earned
	}
	if fans > 0 && when == content.AfterWinner {
		g.rec.Rule(content.RuleScoreboardTiming)
	}
	g.score(who, fans, fromUpgrades)
}

func (g *Game) fansEarned(c *content.Clause, m board.MatchupID, who Seat) int {
	r, players := &g.Result, g.Matchups[m].Players
	team, downed := players&TeamOf(who), players&g.Downed
	won, earned := who == r.Winner || who == r.runnerUp, false
	switch c.Effect {
	case content.PerMatchupWithPower:
		earned = r.totals[who] >= c.Threshold
	case content.PerMatchupWithBall:
		earned = r.withBall == who
	case content.PerMatchupWithFewerDowned:
		for rival := range g.seats() {
			earned = earned || (downed&TeamOf(rival)).Len() > (downed&team).Len()
		}
	case content.PerDownedOpponent:
		if team&^downed != 0 {
			return c.Amount * (downed &^ team).Len()
		}
	case content.PerWin:
		earned = won
	case content.PerHighlightWon:
		earned = won && m != board.Tournament
	case content.PerWinWithBall:
		earned = won && r.withBall == who
	case content.PerWinByMargin:
		earned = won && r.margin(who) >= c.Threshold
	case content.PerWinWithStar:
		earned = won && g.hasStar(team)
	case content.PerLoss:
		earned = !won && r.Winner != NoSeat
	}
	if earned {
		return c.Amount
	}
	return 0
}

// margin returns a winner's or runner-up's lead over the next team down.
func (r *Result) margin(who Seat) int {
	beaten := r.present &^ sim.Only(r.Winner) &^ sim.Only(who)
	if beaten == 0 {
		return r.totals[who]
	}
	return r.totals[who] - r.totals[sim.Highest(beaten, r.totals[:]).First()]
}

func (g *Game) hasStar(players Squad) bool {
	for p := range players.All {
		if card := g.CardOf(p); card.Star && !card.Freebooter {
			return true
		}
	}
	return false
}
