package cards_test

import (
	"strings"
	"testing"

	"github.com/augur/augur/sim/spec"
)

func TestAVerbIsGivenItsImpliedAimUntilTheTextAims(t *testing.T) {
	scenario, err := sheet.BuiltIn("")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { onASeat.Implies = nil }()
	onASeat.Implies = func(verb spec.Step) []spec.Step {
		spelled, _ := scenario.Parse(spec.EffectIn(language.Vocabulary()), "aim wounded unit; "+verb.String())
		return spelled.Steps()
	}
	for text, want := range map[string]int{"heal 1; heal 2": 2, "sweep 1; may (heal 1)": 1, "aim unit; heal 1": 0,
		"each unit (heal 1); heal 1": 1, "when anyone hit (heal 1)": 0, "at round_end (heal 1)": 1} {
		if reading := newArena(t, texts{played: text}).Code.Reading("played"); strings.Count(reading, "wounded") != want {
			t.Errorf("%s reads as %q; want %d implied aims", text, reading, want)
		}
	}
}
