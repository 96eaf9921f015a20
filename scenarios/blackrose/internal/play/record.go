package play

import "slices"

func (g *Game) recordMention(points []int, flipped bool) {
	for _, n := range points {
		g.rec.Observe(g.stats.mentionPoints, n)
	}
	g.rec.Add(g.stats.mentionSpread, slices.Max(points)-slices.Min(points))
	if slices.Max(points) == 0 {
		g.rec.Mark(g.stats.mentionVoid)
	}
	if flipped {
		g.rec.Mark(g.stats.mentionFlipped)
	}
}

func (g *Game) recordGame() {
	if g.rec == nil {
		return
	}
	stats, outcome := g.stats, g.Outcome()
	total := int(g.activations[0]) + int(g.activations[1]) + int(g.activations[2])
	for moon, n := range g.activations {
		g.rec.Fraction(stats.moonShare[moon], int(n), total)
		if moon > 0 && n > 0 {
			g.rec.Mark(stats.moonPlayed[moon])
		}
	}
	for a := range g.Rose {
		mage := &g.Mages[a]
		g.rec.Win(stats.schoolWins[mage.School], outcome.Wins[a])
		g.rec.Win(stats.mageWins[mage.Card], outcome.Wins[a])
		g.rec.Observe(stats.mageDefeats, int(mage.Defeats))
		g.rec.Observe(stats.solved, int(mage.Solved))
	}
	g.rec.Add(stats.avatarDefeats, int(g.Mages[g.Rose].Defeats))
	g.rec.Add(stats.roomsRebuilt, (g.Rebuilt &^ g.rebuiltAtStart).Len())
}
