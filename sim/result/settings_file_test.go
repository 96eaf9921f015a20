package result

import (
	"testing"

	"github.com/augur/augur/sim/spec"
)

func TestStoredTextStaysTextInYAML(t *testing.T) {
	for _, text := range []string{
		"x: 1\ntables:\n  deck: other.csv\n#", "a\rb\u0085c\u2028d", "Seat #1", `"it's" \ 100%`, "*a", "&a", "!t",
		"- a", "? a", "[a]",
		"{a: b}", "|", "null", "true", "010", "-1.5", " é ", "\x00\x1b\t", "---", "<<", "",
	} {
		tuning := &Tuning{Targets: []string{text}, Best: &Candidate{Settings: []string{text + "=" + text}}}
		weights := &Refinement{Game: text, Name: text, Changes: Ordered[WeightChange]{{text, WeightChange{To: -0.25}}}}
		for _, file := range []struct {
			text, value string
			keys        int
		}{{tuning.ScenarioFile(text, text), text, 3}, {weights.StrategyFile(text), "-0.25", 4}} {
			root, err := spec.ParseYAML("tuned.yaml", []byte(file.text))
			if err != nil || len(root.Items) != file.keys {
				t.Errorf("%q gives %v in\n%s", text, err, file.text)
				continue
			}
			settings := root.Items[file.keys-1].Items
			if root.Items[0].Text != text || root.Items[1].Text != text || len(settings) != 1 ||
				settings[0].Key != spec.DottedID(text) || settings[0].Text != file.value {
				t.Errorf("%q is read as %+v from\n%s", text, root.Items, file.text)
			}
		}
	}
}
