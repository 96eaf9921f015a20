package play

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestHonorableMention(t *testing.T) {
	marks := func(counts ...uint8) func(*table) {
		return func(tb *table) {
			for a, n := range counts {
				tb.Mages[a].CubesOnAvatar = n
			}
		}
	}
	for _, c := range []struct {
		preset, set string
		arrange     func(*table)
		want        []int
	}{
		{"strands-of-destiny", "players=4", marks(3, 3, 1, 0), []int{4, 4, 2, 0}},
		{"strands-of-destiny", "mention.ties=reduced", marks(3, 3, 1), []int{3, 3, 2}},
		{"strands-of-destiny", "players=3", marks(3, 2, 1), []int{4, 2, 1}},
		{"abyss-of-hel", "players=3", marks(2, 2, 1), []int{0, 0, 0}},
		{"abyss-of-hel", "players=3", marks(3, 2, 1), []int{5, 0, 0}},
		{"nirvana", "players=3", func(tb *table) {
			marks(1, 2)(tb)
			tb.Mages[0].Duality, tb.Mages[1].Duality = 2, 1
		}, []int{2, 4, 0}},
		{"damned-souls", "players=3", func(tb *table) {
			tb.Mages[0].Trophies[1], tb.Mages[1].Trophies[3] = 1, 2
		}, []int{0, 0, 2}},
		{"damned-souls", "players=3", func(tb *table) { tb.Mages[0].Trophies[1] = 1 }, []int{0, 0, 0}},
		{"equivalent-exchange", "players=3", func(tb *table) {
			tb.Mages[3].Trophies = [Actors]uint8{1, 2}
		}, []int{0, 3, 0}},
		{"lands-of-hastur", "players=3", func(tb *table) { tb.Mages[0].Brand, tb.Mages[2].Brand = 1, 1 }, []int{2, 0, 2}},
	} {
		tb := newTable(t, c.preset, c.set)
		c.arrange(tb)
		awarded := tb.awardMention()
		for a, points := range c.want {
			simtest.Equal(t, c.preset, awarded[a], points)
		}
	}
}

func TestMentionStats(t *testing.T) {
	tb := newTable(t, "nirvana")
	tb.Points[ann], tb.Points[bob] = 33, 31
	tb.Mages[ann].Duality, tb.Mages[bob].Duality, tb.Mages[bob].CubesOnAvatar = 1, 2, 1
	tb.finalScoring()
	tb.expectPoints(35, 36, 0)
	tb.ExpectRules(content.RuleMention)
	simtest.Equal(t, "points, spread, void, flipped",
		[...]int32{tb.stat("mention.points"), tb.stat("mention.spread"), tb.stat("mention.void"),
			tb.stat("mention.flipped_winner")}, [...]int32{6, 5, 0, 1})

	tb = newTable(t, "nirvana")
	tb.finalScoring()
	simtest.Equal(t, "void, flipped", [...]int32{tb.stat("mention.void"), tb.stat("mention.flipped_winner")},
		[...]int32{1, 0})
}
