package simtest

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// checkIDs requires unique ids in dotted snake_case.
func checkIDs[T any](t *testing.T, what string, items []T, id func(T) string) {
	t.Helper()
	seen := map[string]bool{}
	for _, item := range items {
		name := id(item)
		if name == "" || name != spec.DottedID(name) || seen[name] {
			t.Errorf("%s %q is repeated or is not snake_case", what, name)
		}
		seen[name] = true
	}
}

func checkSource(t *testing.T, what string, source spec.Source, cite string) {
	t.Helper()
	if !slices.Contains([]spec.Source{spec.Printed, spec.Sourced, spec.Assumed}, source) {
		t.Errorf("%s has the source %q", what, source)
	}
	if source == spec.Sourced && cite == "" {
		t.Errorf("%s is sourced but does not name its source", what)
	}
}

func checkSheet(t *testing.T, sheet *spec.Sheet) {
	checkIDs(t, "rule", sheet.Rules, func(r spec.Rule) string { return r.ID })
	for _, rule := range sheet.Rules {
		checkSource(t, "rule "+rule.ID, rule.Source, rule.Cite)
		if rule.Text == "" {
			t.Errorf("rule %s has no text", rule.ID)
		}
	}
	for _, preset := range sheet.Presets {
		scenario, err := sheet.BuiltIn(preset.Name)
		if err != nil {
			t.Fatal(err)
		}
		entries := scenario.Entries()
		checkIDs(t, "parameter or cell", entries, func(e spec.Entry) string { return e.ID })
		for _, entry := range entries {
			checkEntry(t, entry)
		}
		checkVocabularies(t, scenario)
	}
}

func checkEntry(t *testing.T, entry spec.Entry) {
	v := entry.Value
	checkSource(t, entry.ID, v.Source, v.Cite)
	if len(v.Plausible) > 0 && v.Kind() == spec.NumberKind && !slices.Contains(v.Plausible, v.String()) {
		t.Errorf("%s is %s, outside its plausible range %v", entry.ID, v, v.Plausible)
	}
	if entry.Param != nil && entry.Param.Text == "" {
		t.Errorf("parameter %s has no text", entry.ID)
	}
}

// checkVocabularies types each phrase's example, as a reader of the reference would.
func checkVocabularies(t *testing.T, scenario *spec.Scenario) {
	for _, vocabulary := range scenario.Sheet.Vocabularies() {
		for _, phrase := range vocabulary.Phrases {
			typed, err := scenario.Parse(spec.EffectIn(vocabulary), phrase.Example)
			if err != nil {
				t.Errorf("the example of %q: %v", phrase.Pattern, err)
				continue
			}
			if phrase.Means == "" && !slices.ContainsFunc(typed.Steps(), func(s spec.Step) bool { return s.Op == phrase.Op }) {
				t.Errorf("the example %q of %q is read as another phrase", phrase.Example, phrase.Pattern)
			}
			reading := vocabulary.Reading(typed.Steps())
			if strings.ContainsAny(reading, "{}") || strings.Contains(reading, "()") {
				t.Errorf("%q has no meaning, or reads as %q", phrase.Pattern, reading)
			}
		}
		for _, part := range vocabulary.Parts {
			checkPart(t, scenario, vocabulary, part)
		}
	}
}

func checkPart(t *testing.T, scenario *spec.Scenario, of *spec.Vocabulary, part spec.Part) {
	alone := &spec.Vocabulary{Phrases: []spec.Phrase{{Pattern: "say <it:&" + part.Name + ">"}}, Includes: of}
	for _, phrase := range part.Phrases {
		if _, err := scenario.Parse(spec.EffectIn(alone), "say "+phrase.Example); err != nil {
			t.Errorf("the example of the %s %q: %v", part.Name, phrase.Pattern, err)
		}
		if phrase.Meaning == "" && phrase.Reading == "" {
			t.Errorf("the %s %q has no meaning", part.Name, phrase.Pattern)
		}
	}
}

func checkSchema(t *testing.T, schema *sim.Schema) {
	checkIDs(t, "stat", schema.Stats, func(s sim.Stat) string { return s.ID })
	checkIDs(t, "group", schema.Groups, func(g sim.Group) string { return g.ID })
	checkIDs(t, "fact", schema.Facts, func(f sim.FactInfo) string { return f.ID })
	for _, stat := range schema.Stats {
		if stat.Label == "" || stat.Finding != "" && !strings.Contains(stat.Finding, "{value}") {
			t.Errorf("stat %s has no label, or a finding without {value}", stat.ID)
		}
	}
	for _, fact := range schema.Facts {
		checkIDs(t, "name of fact "+fact.ID, fact.Names, func(name string) string { return name })
		if fact.Meaning == "" || strings.Contains(fact.ID, ".") {
			t.Errorf("fact %s has no meaning, or a dot that a condition cannot spell", fact.ID)
		}
	}
	for _, id := range []string{"move", "round", "lead", "faction"} {
		if !slices.ContainsFunc(schema.Facts, func(f sim.FactInfo) bool { return f.ID == id }) {
			t.Errorf("the fact %q is missing", id)
		}
	}
}
