package policies

import (
	"fmt"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// fewestChoices is in how many of the watched decisions a weight must count for it to be tuned.
const fewestChoices = 4

// Dial is a weight that can be tuned. Its numbers are in thousandths.
type Dial struct {
	// ID is the weight's key in a strategy file.
	ID    string
	Value int64
	// Step is a change that alters a few of the decisions in which the fact counts.
	Step int64

	weight weight
}

// Tuner makes variants of a strategy with other weights, and rates their games.
type Tuner struct {
	Dials []Dial

	strategy *Strategy
	policy   *heuristic
	scale    *scale
}

// NewTuner watches a strategy play a few games, to find the weights that count and the size of a step in each.
func NewTuner(s *Strategy, rules sim.Rules) (*Tuner, error) {
	if s.Searches() {
		return nil, spec.Refuse(spec.Where{},
			"%s searches, which is too slow to tune; tune the strategy beneath it, such as %s", s.Name, Default)
	}
	h, err := s.bindHeuristic(rules.Schema().Facts)
	if err != nil {
		return nil, err
	}
	w := newWorld(&search{rules: rules, own: h, others: h})
	t := &Tuner{strategy: s, policy: h, scale: w.measure(w.view)}
	dials := h.dials()
	for i, flips := range h.watchFlips(w, dials) {
		if len(flips) >= fewestChoices {
			dials[i].Step = stepSize(dials[i].Value, flips, t.scale.gap)
			t.Dials = append(t.Dials, dials[i])
		}
	}
	if len(t.Dials) == 0 {
		return nil, spec.Refuse(spec.Where{},
			"the rules of %s leave its weights nothing to decide; tune a strategy with fewer rules", s.Name)
	}
	return t, nil
}

// dials lists the number facts, the kinds of move, and the other names that already have a weight. A single
// card comes up too seldom to learn about, and would tie the strategy to one set of cards.
func (h *heuristic) dials() []Dial {
	var dials []Dial
	for fact, info := range h.facts {
		for name := noName; name < len(info.Names) && !info.Position; name++ {
			dial := Dial{ID: info.ID, weight: weight{sim.Fact(fact), name, 1}}
			at := slices.IndexFunc(h.weights, dial.weight.sameAs)
			if name == noName && info.Names != nil || at < 0 && name != noName && info.ID != "move" {
				continue
			}
			if name != noName {
				dial.ID += "." + info.Names[name]
			}
			if at >= 0 {
				dial.Value = int64(h.weights[at].amount)
			}
			dials = append(dials, dial)
		}
	}
	return dials
}

// watchFlips returns for each dial, from each decision in which it counts, the least change to it that
// would have picked another move.
func (h *heuristic) watchFlips(w *world, dials []Dial) [][]int64 {
	flips := make([][]int64, len(dials))
	for game := range int64(sampleGames) {
		turn := w.state.Start(sim.LuckOf(0, game), nil)
		for n := 0; !turn.Over() && n < longestPlayOut; n++ {
			pick := w.own.shortlist(w.view, turn.Moves, 1).options[0].index
			all, _ := h.appraise(w.view, turn.Moves)
			for i, dial := range dials {
				if flip, counts := leastFlip(dial.weight, all[pick], all); counts {
					flips[i] = append(flips[i], flip)
				}
			}
			turn = w.state.Apply(turn.Moves[pick])
		}
	}
	return flips
}

func leastFlip(unit weight, chosen appraisal, all []appraisal) (least int64, counts bool) {
	for _, other := range all {
		if apart := unit.share(chosen.values) - unit.share(other.values); apart != 0 && other.rank == chosen.rank {
			if flip := (chosen.score - other.score) / max(apart, -apart); !counts || flip < least {
				least, counts = flip, true
			}
		}
	}
	return least, counts
}

// stepSize takes the change that flips a tenth of the decisions, held to a modest share of a weight that is in use.
func stepSize(value int64, flips []int64, usualGap int64) int64 {
	size, step := max(value, -value), usualGap/10
	if flips = slices.DeleteFunc(flips, func(flip int64) bool { return flip == 0 }); len(flips) > 0 {
		slices.Sort(flips)
		step = flips[len(flips)/10]
	}
	if step < 2*size {
		step = max(size/6, min(step, size/3))
	}
	return max(2, step)
}

// Policy returns the strategy's policy with a value for each dial.
func (t *Tuner) Policy(values []int64) sim.Policy {
	h := &heuristic{name: t.policy.name, facts: t.policy.facts, weights: slices.Clone(t.policy.weights),
		rules: t.policy.rules, labels: t.policy.labels}
	for i, dial := range t.Dials {
		dial.weight.amount = int32(limitWeight(values[i]))
		h.setWeight(dial.weight)
	}
	return h
}

func limitWeight(amount int64) int64 {
	return max(-maxWeight*weightUnit, min(amount, maxWeight*weightUnit))
}

// Strategy returns what a file would give that has the strategy as its base and the changed values as its weights.
func (t *Tuner) Strategy(name string, values []int64) *Strategy {
	var changed []spec.Setting
	for i, dial := range t.Dials {
		if values[i] != dial.Value {
			changed = append(changed, spec.Setting{ID: dial.ID, Value: fmt.Sprintf("%de-3", limitWeight(values[i]))})
		}
	}
	return t.strategy.beneath(name, changed, nil, nil)
}

// Reward rates a finished game for a seat as a search does, from 0 to 4096: partly by the win, and mostly
// by the margin, which tells strategies apart in far fewer games.
func (t *Tuner) Reward(outcome *sim.Outcome, seat sim.Actor) int32 {
	return int32(t.scale.reward(outcome, seat, true))
}
