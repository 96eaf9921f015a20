package study

import (
	"fmt"
	"hash/fnv"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/stats"
)

// altersNoGame is in every warning about a change that made no difference at all.
const altersNoGame = "alters no game"

const whyUnaltered = "What it changes is not in play here, or never came up."

// fingerprint is equal for two settings that played the same games on the same luck. Sums are exact, so one game
// that goes another way shows.
type fingerprint uint64

// keepFingerprint is [keepOnly], with the stats by which games are told apart.
func keepFingerprint(arm *runner.Arm, ids ...sim.StatID) {
	keepOnly(arm, ids...)
	schema := arm.Rules.Schema()
	for _, name := range []string{"decisions", "margin", "score." + schema.Side(0).ID, "win." + schema.Side(0).ID} {
		if id, ok := schema.Find(name); ok && !slices.Contains(arm.Keep, id) {
			arm.Keep = append(arm.Keep, id)
		}
	}
}

func fingerprintOf(arms ...runner.ArmTotals) fingerprint {
	hash := fnv.New64a()
	for _, arm := range arms {
		for i := range arm.Stats {
			if tally := &arm.Stats[i]; tally.Games > 0 {
				_, _ = fmt.Fprintln(hash, sumsOf(tally))
			}
		}
	}
	return fingerprint(hash.Sum64())
}

type sums struct {
	games, x, d int64
	xx, xd, dd  stats.Wide
}

func sumsOf(t *stats.Tally) sums { return sums{t.Games, t.X, t.D, t.XX, t.XD, t.DD} }

// sameGames reports whether two arms agree exactly on every stat that both have.
func sameGames(pair runner.Pair, totals *runner.Totals) bool {
	return !slices.ContainsFunc(pair.Stats, func(ids [2]sim.StatID) bool {
		return sumsOf(&totals.Arms[pair.A].Stats[ids[0]]) != sumsOf(&totals.Arms[pair.B].Stats[ids[1]])
	})
}

// unalteredAxes warns of each axis along which no game differed. A cell has a fingerprint for each stage that it
// played, and two cells must have played all the stages for the axis to be judged.
func unalteredAxes(g grid, played map[int][]fingerprint, stages int) (warnings []string) {
	for i, a := range g {
		longest, finished := map[int][]fingerprint{}, map[int]int{}
		alike, judged := true, false
		for cell, own := range played {
			line := g.moved(cell, i, 0)
			shared := min(len(own), len(longest[line]))
			alike = alike && slices.Equal(own[:shared], longest[line][:shared])
			if len(own) > shared {
				longest[line] = own
			}
			finished[line] += order(len(own) == stages)
			judged = judged || finished[line] > 1
		}
		if alike && judged {
			warnings = append(warnings, fmt.Sprintf("Varying %s over these values %s. %s", a.id, altersNoGame, whyUnaltered))
		}
	}
	return warnings
}
