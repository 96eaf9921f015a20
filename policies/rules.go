package policies

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/augur/augur/policies/internal/condition"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// maxRules is the number of bits in a rank.
const maxRules = 64

// ruleText is a rule as it was written.
type ruleText struct {
	avoid     bool
	condition string
	where     spec.Where
	// number counts from 1 within its file, and rest is how many rules follow it there.
	number, rest int
	// owner names the base that the rule comes from, if it does.
	owner string
}

func readRules(node spec.Node, problems *spec.Problems) []ruleText {
	var rules []ruleText
	items := node.List()
	for i, item := range items {
		if item.Kind != spec.Mapping || len(item.Items) != 1 {
			problems.Add(item.Where, `write each rule on a line of its own, as "- prefer: CONDITION" or "- avoid: CONDITION"`)
			continue
		}
		for verb, field := range item.Fields(problems, "prefer", "avoid") {
			rules = append(rules,
				ruleText{avoid: verb == "avoid", condition: strings.Join(strings.Fields(field.Scalar(problems)), " "),
					where: field.Where, number: i + 1, rest: len(items) - i - 1})
		}
	}
	return rules
}

func (r ruleText) String() string {
	verb, owner := "prefer", ""
	if r.avoid {
		verb = "avoid"
	}
	if r.owner != "" {
		owner = " of " + r.owner
	}
	return fmt.Sprintf("rule %d%s (%s: %s)", r.number, owner, verb, r.condition)
}

type rule struct {
	condition.Condition
	avoid bool
	// rest is how many rules to skip after a "prefer" that is met.
	rest int
}

func (h *heuristic) addRule(text ruleText, shipped bool) error {
	scope := condition.Scope{Facts: h.facts, Noun: "fact"}
	if shipped {
		scope.Absent = func(fact, name string) { h.absent = append(h.absent, text.where.String()+": "+fact+"."+name) }
	}
	meets, err := condition.Analyse(text.condition, scope)
	h.rules = append(h.rules, rule{meets, text.avoid, text.rest})
	h.labels = append(h.labels, text.String())
	return err
}

// Slips warns of each rule that compares a fact in hundredths with a number that looks like whole units.
func (s *Strategy) Slips(facts []sim.FactInfo) (warnings []string) {
	for _, text := range s.rules {
		meets, _ := condition.Analyse(text.condition, condition.Scope{Facts: facts, Absent: func(string, string) {}})
		for _, fact := range meets.Slips[:min(1, len(meets.Slips))] {
			warnings = append(warnings, fmt.Sprintf(
				"In %s of %s, %s counts hundredths, so 1 means 0.01. For whole ones, write %s.",
				text, s.Name, fact.ID, fact.Expected))
		}
	}
	return warnings
}

// rank has a bit for each rule that favours a move, with the first rule highest. The moves of the highest
// rank are those that remain when the rules are applied in order, so each move is described only once.
type rank uint64

const firstRule rank = 1 << (maxRules - 1)

// rank ranks a move. Once it is sure to fall short of best, the later rules are not tested.
func (h *heuristic) rank(values []int32, best rank) rank {
	var r rank
	for i := 0; i < len(h.rules); i++ {
		rule, bit := &h.rules[i], firstRule>>i
		switch {
		case rule.Test(values) != rule.avoid:
			if r |= bit; !rule.avoid {
				i += rule.rest
			}
		case r|(bit-1) < best:
			return r
		}
	}
	return r
}

// sieve follows the best rank among the moves seen so far, and the rules that ruled others out.
type sieve struct{ best, decisive rank }

// admit takes the rank of a move after the first, and returns its order against the best before it.
func (s *sieve) admit(r rank) int {
	if r == s.best {
		return 0
	}
	parting := rank(1) << (bits.Len64(uint64(r^s.best)) - 1)
	if r < s.best {
		s.decisive |= parting
		return -1
	}
	s.best, s.decisive = r, s.decisive&^(parting-1)|parting
	return 1
}

// credit counts a decision for each rule that narrowed the choice.
func (s *sieve) credit(view *sim.View) {
	for rest := uint64(s.decisive); rest != 0; rest &= rest - 1 {
		view.Credit(maxRules - 1 - bits.TrailingZeros64(rest))
	}
}
