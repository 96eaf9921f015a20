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
	if !g.Mention.Ranks {
		return counts
	}
	var sc Scope
	for a := range g.Rose {
		g.Begin(&sc, a, ModelID(a), fromScenario)
		counts[a] = g.MentionRank(g.Value(&sc, g.Mention.Count))
	}
	return counts
}

// MentionRank turns a value of the count into one of the [MentionCounts].
func (g *Game) MentionRank(value int) uint8 {
	if g.Mention.Fewest {
		return maxCount + 1 - Raised(0, value)
	}
	return Raised(0, value)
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
