package policies

import (
	"sync"

	"github.com/augur/augur/sim"
)

// heuristic plays the move whose facts weigh most, among those that its rules leave.
type heuristic struct {
	name    string
	facts   []sim.FactInfo
	weights []weight
	rules   []rule
	labels  []string
	// absent lists what a shipped file names and this scenario lacks.
	absent []string
	// explaining keeps the receivers of replays, since a new one weighs all of a game's bundles.
	explaining sync.Pool
}

func (h *heuristic) Name() string       { return h.name }
func (h *heuristic) Counters() []string { return h.labels }

func (h *heuristic) NewBot() sim.Bot {
	if len(h.rules) > 0 {
		return newFollower(h)
	}
	return &scorer{h, h.receiver(false)}
}

// scorer is the bot of a strategy without rules. It never reads single facts, which is quicker.
type scorer struct {
	policy *heuristic
	facts  *sim.Facts
}

func (s *scorer) Choose(view *sim.View, turn sim.Turn) int {
	pick := highest(view.WeighAll(turn.Moves, s.facts), &view.Rand)
	if view.Explaining {
		view.Reason = s.policy.explain(view, turn.Moves, pick)
	}
	return pick
}

// highest returns the place of the highest score, at random among equals. Only a tie takes a branch, since
// the processor cannot foresee which move is best.
func highest(scores []int64, rand *sim.Rand) int {
	pick, best := 0, scores[0]
	for i := 1; i < len(scores); i++ {
		if scores[i] == best {
			return highestFromTie(scores, pick, i, rand)
		}
		if scores[i] > best {
			pick = i
		}
		best = max(best, scores[i])
	}
	return pick
}

func highestFromTie(scores []int64, pick, tie int, rand *sim.Rand) int {
	best, ties := scores[pick], 1
	for i := tie; i < len(scores); i++ {
		switch {
		case scores[i] < best:
		case scores[i] > best:
			pick, best, ties = i, scores[i], 1
		default:
			if ties++; rand.Below(ties) == 0 {
				pick = i
			}
		}
	}
	return pick
}
