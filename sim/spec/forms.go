package spec

import (
	"regexp"
	"slices"
	"strings"
)

// longestList is the most words that a form spells out.
const longestList = 4

var placeholder = regexp.MustCompile(`<(\w+):([^<>]*)>`)

// WordList is the words that may stand at some places of a vocabulary's forms.
type WordList struct {
	// Label stands for the list in a form, as "air|earth|…" does.
	Label string
	Words []string
}

// Vocabularies returns those of a game's columns and parameters, and those that they include, each once.
func (s *Sheet) Vocabularies() (found []*Vocabulary) {
	add := func(kind Type) {
		for v := kind.Vocabulary; v != nil && !slices.Contains(found, v); v = v.Includes {
			found = append(found, v)
		}
	}
	for _, table := range s.Tables {
		for _, column := range table.Columns {
			add(column.Type)
		}
	}
	for _, p := range s.Params {
		add(p.Type)
	}
	return found
}

// WordLists returns each long list of words once.
func (v *Vocabulary) WordLists() (lists []WordList) {
	phrases := slices.Clone(v.Phrases)
	for _, part := range v.Parts {
		phrases = append(phrases, part.Phrases...)
	}
	for _, phrase := range phrases {
		for _, match := range placeholder.FindAllStringSubmatch(phrase.Pattern, -1) {
			words := strings.Split(match[2], "|")
			if len(words) <= longestList || listOf(lists, words) != nil {
				continue
			}
			list := WordList{Words: words}
			// It takes as many words as tell it from the earlier lists.
			for n := 2; list.Label == "" || slices.ContainsFunc(lists, list.labelledAs); n++ {
				list.Label = strings.Join(words[:min(n, len(words))], "|") + "|" + strings.Repeat("…", max(1, n-len(words)+1))
			}
			lists = append(lists, list)
		}
	}
	return lists
}

func (l WordList) labelledAs(other WordList) bool { return l.Label == other.Label }

func listOf(lists []WordList, words []string) *WordList {
	if i := slices.IndexFunc(lists, func(l WordList) bool { return slices.Equal(l.Words, words) }); i >= 0 {
		return &lists[i]
	}
	return nil
}

// Form returns a phrase's pattern as it is shown to users, with a label for each of the vocabulary's long lists.
func (p Phrase) Form(lists []WordList) string {
	return placeholder.ReplaceAllStringFunc(p.Pattern, func(text string) string {
		kind := placeholder.FindStringSubmatch(text)[2]
		switch {
		case kind == "effect":
			return "(…)"
		case kind == "*":
			return "NAME"
		case strings.Contains(kind, "&"):
			return strings.ToUpper(strings.Replace(kind, "&", "", 1))
		case strings.Contains(kind, ".."):
			// A meaning may speak of a number by its name.
			return text
		}
		if list := listOf(lists, strings.Split(kind, "|")); list != nil {
			kind = list.Label
		}
		return "<" + kind + ">"
	})
}
