package play

import "github.com/augur/augur/scenarios/uprising/internal/content"

func (g *Game) recordCombat(against content.FoeID, won bool) {
	switch against {
	case content.Garrisons:
		g.rec.Count(g.stats.beatGarrisons, won)
	case content.Skeletons:
		g.rec.Count(g.stats.beatSkeletons, won)
	default:
		g.rec.Count(g.stats.beatCards, won)
	}
}

func (g *Game) recordChapter() {
	for i, points := range [...]int{g.ScoreOf(content.Empire), g.ScoreOf(content.Chaos), g.LowestScore()} {
		g.rec.Add(g.stats.chapterScores[g.Chapter-1][i], points)
	}
}

func (g *Game) recordGame() {
	if g.rec == nil {
		return
	}
	stats, won, lowest := g.stats, g.playersLead(), g.LowestScore()
	g.rec.Add(stats.margin, lowest-g.BestEnemyScore())
	for seat := range g.AllSeats().All {
		p := &g.Seats[seat]
		g.rec.Count(stats.wonWith[p.Faction], won)
		g.rec.Count(stats.wonWithHero[p.Hero], won)
		g.rec.Observe(stats.pointsOf[p.Faction], g.Scores[seat])
		g.rec.Observe(stats.havensKept, p.Havens.Len())
		if !won {
			g.rec.Count(stats.lostBy[p.Faction], g.Scores[seat] == lowest)
		}
	}
	if won {
		g.rec.Mark(stats.won)
	} else {
		toEmpire, toChaos := g.ScoreOf(content.Empire) >= lowest, g.ScoreOf(content.Chaos) >= lowest
		g.rec.Count(stats.lostToEmpire, !toChaos)
		g.rec.Count(stats.lostToChaos, !toEmpire)
		g.rec.Count(stats.lostToBoth, toEmpire && toChaos)
		g.rec.Observe(stats.playersBehind, g.playersNotAbove(g.BestEnemyScore()))
	}
	if g.OmenPhase {
		g.recordNemeses(won)
	}
}

func (g *Game) recordNemeses(won bool) {
	stats, n := g.stats, g.Appeared.Len()
	g.rec.Add(stats.NemesisCount, n)
	g.rec.Mark(stats.Faced[n])
	g.rec.Count(stats.wonFacing[n], won)
	for id := range g.Appeared.All {
		row := g.Foes[id].Row
		g.rec.Mark(stats.Appears[row])
		g.rec.Count(stats.wonAgainst[row], won)
		g.rec.Count(stats.killed[row], g.slain.Has(id))
	}
	if n == content.MostNemeses {
		g.rec.Mark(stats.Pairs[g.Foes[g.Appeared.First()].Row][g.Foes[g.Appeared.Last()].Row])
	}
}
