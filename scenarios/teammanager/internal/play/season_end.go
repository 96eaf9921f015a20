package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

func (g *Game) endSeason() {
	g.rec.FinalScoring()
	g.push(seatStep(SettleSeason, g.first))
	g.raise(cards.Happening{Moment: cards.GameEnd})
}

// settleSeason follows the End of Game abilities.
func (g *Game) settleSeason() {
	pool := &g.Content.Contracts
	onTrack, _ := g.champion(0, 1)
	favourite, _ := g.champion(pool.Total, max(1, len(pool.Tokens)))
	contractFans := g.revealContracts()
	winner, tied := g.champion(0, 1)
	if tied {
		if g.rec.Rule(content.RuleSeasonTie); g.rec.Narrating() {
			g.tellImprovements()
		}
	}
	g.winner, g.Over = winner, true
	if g.rec != nil {
		g.recordSeason(onTrack, favourite, contractFans)
	}
}

// champion returns who wins as things stand, if anyone, and whether that took a tie-break. Each contract held
// counts for a further extra/per fans.
func (g *Game) champion(extra, per int) (winner Seat, tied bool) {
	var fans, improvements [content.MaxManagers]int
	for who := range g.seats() {
		m := &g.Managers[who]
		fans[who], improvements[who] = m.Fans*per+m.Contracts*extra, m.improvements
	}
	for running := sim.FirstActors(g.Content.Managers); running != 0; {
		best := sim.Highest(running, fans[:])
		tied = tied || best.Len() > 1
		if best = sim.Highest(best, improvements[:]); best.Len() == 1 {
			return best.First(), tied
		}
		running &^= best
	}
	return NoSeat, true
}
