package result

import (
	"strconv"
	"strings"

	"github.com/augur/augur/sim/internal/yamlout"
)

// ScenarioFile returns the best setting as a scenario file that extends base.
func (t *Tuning) ScenarioFile(name, base string) string {
	verdict := "meets"
	if !t.Met {
		verdict = "comes closest to, but does not meet,"
	}
	set := yamlout.Entry{Key: "set", Block: true}
	for _, setting := range t.Best.Settings {
		id, value, _ := strings.Cut(setting, "=")
		set.Entries = append(set.Entries, yamlout.Entry{Key: id, Value: value})
	}
	comment := "This setting " + verdict + " the targets " + strconv.Quote(strings.Join(t.Targets, " and ")) + "."
	return yamlout.File(yamlout.Entry{Comment: comment, Key: "extends", Value: base},
		yamlout.Entry{Key: "name", Value: name}, set)
}

// StrategyFile returns the tuned strategy as a file that finds the original at base.
func (f *Refinement) StrategyFile(base string) string {
	comment := "Its base, with weights tuned by self-play."
	if !f.Improved {
		comment += " Fresh games did not show that it is any stronger."
	}
	weights := yamlout.Entry{Key: "weights", Block: true}
	for _, change := range f.Changes {
		value := strconv.FormatFloat(float64(change.Value.To), 'g', 10, 64)
		weights.Entries = append(weights.Entries, yamlout.Entry{Key: change.ID, Value: value})
	}
	return yamlout.File(yamlout.Entry{Comment: comment, Key: "game", Value: f.Game},
		yamlout.Entry{Key: "name", Value: f.Name}, yamlout.Entry{Key: "base", Value: base}, weights)
}
