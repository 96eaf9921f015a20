package play

import (
	"slices"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim"
)

// MentionCounts holds what Honorable Mention ranks each mage by, with the best highest. The Avatar takes no part.
type MentionCounts [content.MaxMages]uint8

// MentionCounts returns them as they stand.
func (g *Game) MentionCounts() (counts MentionCounts) {
	for a := range g.Rose {
		switch g.Mention.Count {
		case content.MentionAvatarCubes:
			counts[a] = g.Mages[a].CubesOnAvatar
		case content.MentionFewestTrophies:
			counts[a] = maxCount + 1 - g.TrophiesOf(a)
		case content.MentionTrophiesLost:
			counts[a] = g.Mages[g.Rose].Trophies[a]
		case content.MentionChampionTokens:
			counts[a] = g.Mages[a].ChampionTokens
		}
	}
	return counts
}

// MentionForRank returns what a mage's place among some counts pays.
func (g *Game) MentionForRank(a sim.Actor, counts *MentionCounts) int {
	if g.Mention.TiesVoid && (slices.Contains(counts[:a], counts[a]) || slices.Contains(counts[a+1:], counts[a])) {
		return 0
	}
	return g.Mention.Payout.Of(counts[:], int(a))
}

func (g *Game) awardMention() (points [content.MaxMages]int) {
	counts := g.MentionCounts()
	for a := range g.Rose {
		forTokens := g.Mention.PerBrand*int(g.Mages[a].Brand) + g.Mention.PerDuality*int(g.Mages[a].Duality)
		if points[a] = g.MentionForRank(a, &counts) + forTokens; points[a] > 0 {
			g.rec.Rule(content.RuleMention)
		}
		g.score(a, points[a], byMention)
	}
	return points
}
