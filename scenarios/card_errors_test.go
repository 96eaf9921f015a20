package scenarios

import (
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
		for _, vocabulary := range game.Sheet.Vocabularies() {
			for _, phrase := range vocabulary.Phrases {
				words := strings.Fields(strings.Split(phrase.Example, "(")[0])
				for i := range words {
					cut := strings.Join(words[:i], " ")
					for text, mark := range map[string]string{cut + " q?q": "→q?q←", cut: "→←"} {
						_, err := scenario.Parse(spec.EffectIn(vocabulary), text)
						if err == nil && mark == "→←" {
							continue
						}
						if err == nil || !strings.Contains(err.Error(), mark) || utf8.RuneCountInString(err.Error()) > twoLines {
							t.Errorf("%s: %q gives %v", game.Sheet.Name, text, err)
						}
					}
				}
			}
		}
	}
}
