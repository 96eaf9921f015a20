package scenarios

import (
	"errors"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/augur/augur/sim/spec"
)

// Each example of each vocabulary is spoilt in each of its words, and cut short after each.
func TestAMistakeInCardTextIsMarkedInALineOrTwo(t *testing.T) {
	const twoLines = 240
	for _, game := range All() {
		scenario, err := game.Sheet.BuiltIn(game.Sheet.Presets[0].Name)
		if err != nil {
			t.Fatal(err)
		}
		seen := map[*spec.Vocabulary]bool{nil: true}
		for _, entry := range scenario.Entries() {
			if seen[entry.Type.Vocabulary] {
				continue
			}
			seen[entry.Type.Vocabulary] = true
			for _, phrase := range entry.Type.Vocabulary.Phrases {
				words := strings.Fields(strings.Split(phrase.Example, "(")[0])
				for i := range words {
					cut := strings.Join(words[:i], " ")
					for text, mark := range map[string]string{cut + " qqq": "→qqq←", cut: "→←"} {
						_, err := scenario.With(spec.Setting{ID: entry.ID, Value: text})
						problems, _ := errors.AsType[spec.Problems](err)
						if err == nil && mark == "→←" {
							continue
						}
						if len(problems) != 1 || !strings.Contains(problems[0].Cause, mark) ||
							utf8.RuneCountInString(problems[0].Cause) > twoLines {
							t.Errorf("%s: %q gives %v", game.Sheet.Name, text, err)
						}
					}
				}
			}
		}
	}
}
