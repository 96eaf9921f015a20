package policies

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/sim"
)

// mostReasons is the most facts that a reason names.
const mostReasons = 3

// appraisal is all that a heuristic makes of one move.
type appraisal struct {
	rank   rank
	score  int64
	values []int32
}

func (h *heuristic) appraise(view *sim.View, moves []sim.Move) ([]appraisal, sieve) {
	facts, kept := h.explaining.Get().(*sim.Facts)
	if !kept {
		facts = h.receiver(true)
	}
	defer h.explaining.Put(facts)
	view.Survey(facts)
	var all []appraisal
	var rules sieve
	for i, move := range moves {
		score := view.Weigh(move, facts)
		all = append(all, appraisal{h.rank(facts.Values(), 0), score, slices.Clone(facts.Values())})
		if i == 0 {
			rules.best = all[0].rank
		}
		rules.admit(all[i].rank)
	}
	return all, rules
}

// explain names the rules that narrowed the choice, then the facts that most set the move apart from the
// runner-up. It draws no random number, so a replay plays the same game as a run.
func (h *heuristic) explain(view *sim.View, moves []sim.Move, pick int) string {
	all, rules := h.appraise(view, moves)
	reasons := h.decisiveRules(rules)
	runnerUp, equals := -1, 1
	for i, a := range all {
		if i == pick || a.rank != rules.best {
			continue
		}
		if runnerUp < 0 || a.score > all[runnerUp].score {
			runnerUp = i
		}
		if a.score == all[pick].score {
			equals++
		}
	}
	switch {
	case equals > 1:
		reasons = append(reasons, fmt.Sprintf("at random among %d moves that weigh the same", equals))
	case runnerUp >= 0:
		reasons = append(reasons, fmt.Sprintf(`%s; next best "%s"`, h.contrast(all[pick].values, all[runnerUp].values),
			view.MoveText(moves[runnerUp])))
	}
	return strings.Join(reasons, "; ")
}

func (h *heuristic) decisiveRules(rules sieve) []string {
	var labels []string
	for i, label := range h.labels {
		if rules.decisive&(firstRule>>i) != 0 {
			labels = append(labels, label)
		}
	}
	return labels
}

// contrast words the facts that add most to one move's lead over another.
func (h *heuristic) contrast(chosen, other []int32) string {
	gains := make([]int64, len(h.facts))
	for _, w := range h.weights {
		gains[w.fact] += w.share(chosen) - w.share(other)
	}
	var leading []int
	for fact, gain := range gains {
		if gain > 0 {
			leading = append(leading, fact)
		}
	}
	slices.SortStableFunc(leading, func(a, b int) int { return cmp.Compare(gains[b], gains[a]) })
	var parts []string
	for _, fact := range leading[:min(len(leading), mostReasons)] {
		info := h.facts[fact]
		parts = append(parts,
			fmt.Sprintf("%s %s against %s", info.ID, valueText(info, chosen[fact]), valueText(info, other[fact])))
	}
	return strings.Join(parts, ", ")
}

func valueText(info sim.FactInfo, value int32) string {
	switch {
	case info.Names == nil:
		return strconv.Itoa(int(value))
	case value == 0:
		return "none"
	}
	return info.Names[value-1]
}
