package policies

import (
	"slices"

	"github.com/augur/augur/policies/internal/condition"
	"github.com/augur/augur/sim"
)

// follower is the bot of a strategy with rules.
type follower struct {
	policy *heuristic
	facts  *sim.Facts
	// all holds the rules, and live those that the position leaves a move the chance to meet.
	all  []trial
	live []*trial
	// demands holds what the rules ask of the position, and ruledOut the rules that it last failed.
	demands  []demand
	ruledOut rank
	// gates holds the live rules' first ranges. Most moves are within none.
	gates []condition.Range
	// unmet is the rank of a move that meets no rule.
	unmet rank
}

type demand struct {
	condition.Range
	by rank
}

// trial is a rule as it is put to each move of a decision.
type trial struct {
	// The first of its ranges for a move is its gate.
	gate   condition.Range
	others []condition.Range
	// test is nil where the ranges say all.
	test condition.Test
	bit  rank
	// skipped holds the later rules that do not apply to a move that meets this one.
	skipped rank
}

func newFollower(h *heuristic) *follower {
	f := &follower{policy: h, facts: h.ruleReceiver(), live: make([]*trial, 0, len(h.rules)),
		gates: make([]condition.Range, 0, len(h.rules))}
	for i, rule := range h.rules {
		t := trial{gate: condition.Anything, bit: firstRule >> i}
		if rule.avoid {
			f.unmet |= t.bit
		} else {
			t.skipped = t.bit - t.bit>>rule.rest
		}
		if !rule.Exact {
			t.test = rule.Test
		}
		for _, needed := range rule.Ranges {
			switch {
			case h.facts[needed.Fact].Position:
				f.demands = append(f.demands, demand{needed, t.bit})
			case t.gate == condition.Anything:
				t.gate = needed
			default:
				t.others = append(t.others, needed)
			}
		}
		f.all = append(f.all, t)
	}
	f.setAside(0)
	return f
}

func within(ranges []condition.Range, values []int32) bool {
	for _, r := range ranges {
		if !r.Holds(values) {
			return false
		}
	}
	return true
}

// rank is the heuristic's rank, from the live rules alone.
func (f *follower) rank(values []int32) rank {
	var met, skipped rank
	for _, t := range f.live {
		if t.gate.Holds(values) && skipped&t.bit == 0 && within(t.others, values) && (t.test == nil || t.test(values)) {
			met, skipped = met|t.bit, skipped|t.skipped
		}
	}
	return (f.unmet ^ met) &^ skipped
}

// setAside leaves some rules untried until further notice.
func (f *follower) setAside(rules rank) {
	f.ruledOut, f.live, f.gates = rules, f.live[:0], f.gates[:0]
	for i := range f.all {
		if t := &f.all[i]; t.bit&rules == 0 {
			if f.live = append(f.live, t); !slices.Contains(f.gates, t.gate) {
				f.gates = append(f.gates, t.gate)
			}
		}
	}
}

func (f *follower) Choose(view *sim.View, turn sim.Turn) int {
	view.Survey(f.facts)
	values := f.facts.Values()
	var ruledOut rank
	for _, d := range f.demands {
		if !d.Holds(values) {
			ruledOut |= d.by
		}
	}
	if ruledOut != f.ruledOut {
		f.setAside(ruledOut)
	}
	var best candidate
	for i, move := range turn.Moves {
		score, r := view.Weigh(move, f.facts), f.unmet
		for _, gate := range f.gates {
			if gate.Holds(values) {
				r = f.rank(values)
				break
			}
		}
		if i == 0 || r != best.rules.best || score >= best.score {
			best.challenge(i, r, score, &view.Rand)
		}
	}
	best.rules.credit(view)
	if view.Explaining {
		view.Reason = f.policy.explain(view, turn.Moves, best.pick)
	}
	return best.pick
}

// candidate is the best of the moves seen so far, and how many are as good.
type candidate struct {
	rules      sieve
	score      int64
	pick, ties int
}

// challenge takes the first move, or one that is not simply outweighed.
func (c *candidate) challenge(i int, r rank, score int64, rand *sim.Rand) {
	if i == 0 {
		c.rules.best = r
	}
	switch order := c.rules.admit(r); {
	case order < 0:
	case i == 0 || order > 0 || score > c.score:
		c.pick, c.score, c.ties = i, score, 1
	default:
		if c.ties++; rand.Below(c.ties) == 0 {
			c.pick = i
		}
	}
}
