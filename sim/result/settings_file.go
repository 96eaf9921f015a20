package result

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/augur/augur/sim/spec"
)

var plainNumber = regexp.MustCompile(`^-?\d+(\.\d+)?$`)

// yamlText is a value that is written in quotes, on one line, unless it is a number.
type yamlText string

// MarshalYAML implements [yaml.BytesMarshaler].
func (t yamlText) MarshalYAML() ([]byte, error) {
	if plainNumber.MatchString(string(t)) {
		return []byte(t), nil
	}
	return []byte(strconv.Quote(string(t))), nil
}

// settingsFile writes a scenario or a strategy: comments, then the head's keys, then settings under one more key.
// All of them may come from anyone's result, and none can become more than a comment, an id or a value.
func settingsFile(comments []string, head Ordered[string], key string, settings Ordered[string]) string {
	pairs := func(entries Ordered[string]) yaml.MapSlice {
		items := yaml.MapSlice{}
		for _, entry := range entries {
			items = append(items, yaml.MapItem{Key: spec.DottedID(entry.ID), Value: yamlText(entry.Value)})
		}
		return items
	}
	body, err := yaml.Marshal(append(pairs(head), yaml.MapItem{Key: key, Value: pairs(settings)}))
	if err != nil {
		comments = append(comments, "The settings cannot be written: "+err.Error())
	}
	var text strings.Builder
	for _, comment := range comments {
		words := strings.FieldsFunc(comment, func(r rune) bool { return !strconv.IsPrint(r) })
		text.WriteString("# " + strings.Join(words, " ") + "\n")
	}
	return text.String() + string(body)
}

// ScenarioFile returns the best setting as a scenario file that extends base.
func (t *Tuning) ScenarioFile(name, base string) string {
	verdict := "meets"
	if !t.Met {
		verdict = "comes closest to, but does not meet,"
	}
	var settings Ordered[string]
	for _, setting := range t.Best.Settings {
		id, value, _ := strings.Cut(setting, "=")
		settings.Add(id, value)
	}
	comment := "This setting " + verdict + " the targets " + strconv.Quote(strings.Join(t.Targets, " and ")) + "."
	return settingsFile([]string{comment}, Ordered[string]{{"extends", base}, {"name", name}}, "set", settings)
}

// StrategyFile returns the tuned strategy as a file that finds the original at base.
func (f *Refinement) StrategyFile(base string) string {
	comments := []string{"Its base, with weights tuned by self-play."}
	if !f.Improved {
		comments = append(comments, "Fresh games did not show that it is any stronger.")
	}
	var weights Ordered[string]
	for _, change := range f.Changes {
		weights.Add(change.ID, strconv.FormatFloat(float64(change.Value.To), 'g', 10, 64))
	}
	return settingsFile(comments, Ordered[string]{{"game", f.Game}, {"name", f.Name}, {"base", base}}, "weights", weights)
}
