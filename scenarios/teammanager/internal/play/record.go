package play

import (
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/sim"
)

// recordTackle counts a result. A tackle that an upgrade could reroll has other odds, so is in no rate by edge.
func (g *Game) recordTackle(face content.Face) {
	t, ids := &g.Tackle, g.stats
	g.rec.Add(ids.tackles, 1)
	g.recordFace(&ids.tackleResults, face)
	switch {
	case t.mayReroll || t.Rolled == BothDice:
	case t.dodger:
		g.recordFace(&ids.tacklesOnDodge[t.Rolled], face)
	default:
		g.recordFace(&ids.tacklesByEdge[t.Rolled], face)
	}
}

func (g *Game) recordFace(rates *faceStats, shown content.Face) {
	g.rec.Fraction(rates[content.TargetDown], 0, 1)
	g.rec.Fraction(rates[content.Miss], 0, 1)
	g.rec.Fraction(rates[content.TacklerDown], 0, 1)
	g.rec.Fraction(rates[shown], 1, 0)
}

// recordSeason takes who led before the reveal: on the score track, and with each contract counted at its mean.
func (g *Game) recordSeason(onTrack, favourite Seat, contractFans [content.MaxManagers]int) {
	rec, ids, who := g.rec, g.stats, g.opener
	for order := range g.seats() {
		m, share := &g.Managers[who], uint8(0)
		if who == g.winner {
			share = sim.WholeWin
			rec.Observe(ids.winningFans, m.Fans)
		}
		rec.Win(ids.winByTeam[m.Team], share)
		rec.Observe(ids.fansByTeam[m.Team], m.Fans)
		rec.Win(ids.winByOrder[order], share)
		rec.Observe(ids.fans, m.Fans)
		rec.Observe(ids.stars, m.Stars)
		rec.Observe(ids.upgrades, m.improvements-m.Stars)
		rec.Win(ids.winByStars[min(m.Stars, MostHeldCounted)], share)
		if g.Content.InPlay.Contracts {
			g.recordContracts(m.Contracts, contractFans[who], share)
		}
		who = g.LeftOf(who)
	}
	if onTrack != g.winner {
		rec.Mark(ids.flipped)
	}
	if favourite != g.winner {
		rec.Mark(ids.surprise)
	}
}

func (g *Game) recordContracts(held, fans int, share uint8) {
	rec, ids := g.rec, g.stats
	rec.Add(ids.contractDraws, held)
	rec.Observe(ids.contractsHeld, held)
	rec.Observe(ids.contractFans, fans)
	rec.Win(ids.winByContracts[min(held, MostHeldCounted)], share)
	if held >= 1 && held <= MostHeldCounted {
		rec.Observe(ids.contractTotals[held], fans)
	}
}
