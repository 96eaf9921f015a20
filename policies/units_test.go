package policies

import (
	"strings"
	"testing"

	"github.com/augur/augur/policies/internal/condition"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

var inHundredths = []sim.FactInfo{sim.MoveFact("contracts", "").InHundredths(), sim.MoveFact("cost", "")}

func TestAFactInHundredthsIsAlsoThereInWholeUnits(t *testing.T) {
	for text, want := range map[string][2]bool{
		"contracts >= 1":                  {true, true},
		"expected_contracts >= 1":         {false, true},
		"0.2 < expected_contracts <= 0.5": {true, false},
		"max(expected_contracts, 0) == 1": {false, true},
		"not (expected_contracts in [1])": {true, false},
	} {
		test, err := condition.Compile(text, condition.Scope{Facts: inHundredths})
		if err != nil || test([]int32{50, 0}) != want[0] || test([]int32{100, 0}) != want[1] {
			t.Errorf("%s: %v", text, err)
		}
	}
	h := &heuristic{facts: inHundredths}
	err := h.addWeight(spec.Setting{ID: "expected_contracts", Value: "250"}, false)
	if err != nil || h.weights[0].amount != 2500 {
		t.Errorf("the weights are %v (%v)", h.weights, err)
	}
	if h.addWeight(spec.Setting{ID: "expected_contracts", Value: "0.25"}, false) == nil {
		t.Error("a weight was rounded without a word")
	}
}

func TestARuleThatMistakesHundredthsIsWarnedOf(t *testing.T) {
	for text, slips := range map[string]bool{"contracts >= 1": true, "0.5 < contracts": true, "contracts > 0": false,
		"contracts >= 50": false, "expected_contracts >= 1": false, "cost >= 1": false} {
		warnings := (&Strategy{rules: []ruleText{{condition: text}}}).Slips(inHundredths)
		if strings.Contains(strings.Join(warnings, ""), "write expected_contracts") != slips {
			t.Errorf("%s gives %q", text, warnings)
		}
	}
}
