package cards_test

import (
	"fmt"
	"testing"
)

func TestInputsAreAllThatABoostReads(t *testing.T) {
	for text, want := range map[string]string{
		"boost strength 2": "0 0 false false",
		"boost strength wounds for wounded units while behind":          "1 1 true false",
		"boost strength 1 per wounded units where wounds > round":       "1 1 true false",
		"boost strength tally rage; at round_end (add 1 to tally rage)": "0 0 false true",
	} {
		a := newArena(t, texts{unit: text})
		read := a.Code.InputsOf(&a.Code.Steps[a.ofUnit.Boosts[0]])
		if got := fmt.Sprint(len(read.Filters), len(read.Counts), read.Score, read.Tallies); got != want {
			t.Errorf("%s reads %s, want %s", text, got, want)
		}
	}
}
