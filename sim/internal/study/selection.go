package study

import (
	"regexp"
	"slices"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/spec"
)

// statPattern is a stat's id, in which * stands for anything.
type statPattern struct {
	text string
	*regexp.Regexp
}

func newStatPattern(text string) statPattern {
	text = strings.ToValidUTF8(strings.ToLower(strings.TrimSpace(text)), "?")
	return statPattern{text, regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(text), `\*`, ".*") + "$")}
}

func (p statPattern) in(schema *sim.Schema) []sim.StatID {
	var ids []sim.StatID
	for i, stat := range schema.Stats {
		if p.MatchString(stat.ID) {
			ids = append(ids, sim.StatID(i))
		}
	}
	return ids
}

func (p statPattern) unknown(in field.Name, schema *sim.Schema) error {
	valid := make([]string, len(schema.Stats))
	for i, stat := range schema.Stats {
		valid[i] = stat.ID
	}
	return spec.Refuse(in.Where(), "%s", spec.Unknown("stat", p.text, valid))
}

// selection is the stats that a request asks for. If it is empty, they are the headline ones.
type selection []statPattern

func newSelection(texts []string) selection {
	var s selection
	for _, text := range texts {
		s = append(s, newStatPattern(text))
	}
	return s
}

func (s selection) in(schema *sim.Schema) []sim.StatID {
	ids := []sim.StatID{}
	for _, pattern := range s {
		for _, id := range pattern.in(schema) {
			if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	for i, stat := range schema.Stats {
		if len(s) == 0 && stat.Headline {
			ids = append(ids, sim.StatID(i))
		}
	}
	return ids
}

// check refuses a pattern that matches no stat of any of the schemas.
func (s selection) check(schemas ...*sim.Schema) error {
	for _, pattern := range s {
		if !slices.ContainsFunc(schemas, func(schema *sim.Schema) bool { return pattern.in(schema) != nil }) {
			return pattern.unknown(field.Stat, schemas[0])
		}
	}
	return nil
}
