package export

import (
	"regexp"
	"slices"
	"strings"

	"github.com/augur/augur/sim/spec"
)

const vocabularyGuide = "An effect is a list of steps with semicolons between them. " +
	"Letter case, commas and spacing do not matter.\n" +
	"Start from an example. Its meaning is how `explain` reads it, with any note after a dash.\n" +
	"In its form, `<n:1..9>` is a number in a range, `<a|b>` one of some words, `<@table>` the id\n" +
	"of a row, `(…)` steps in parentheses, and `[this]` may be left out. A word in capitals, such as `AMOUNT`, has a\n" +
	"table of its own, and with `…` there may be any number of them. A list that ends in `…` is given in full below the forms.\n"

// wordSection is one table of a game's words, for its reference page and its workbook's help.
type wordSection struct {
	title, text string
	depth       int
	entries     []wordEntry
}

type wordEntry struct{ example, meaning, form string }

// wordSections gives each vocabulary, each part and each long list of words once.
func wordSections(sheet *spec.Sheet) (sections []wordSection) {
	// The examples are read with the rows of any built-in scenario. The conformance suite has checked that they parse.
	scenario, _ := sheet.BuiltIn(sheet.Presets[0].Name)
	for _, v := range sheet.Vocabularies() {
		lists := v.WordLists()
		steps := wordSection{title: "Effects: " + v.Name, text: v.Text}
		if v.Includes != nil {
			steps.text += " It also takes all of “" + v.Includes.Name + "”."
		}
		for _, phrase := range v.Phrases {
			meaning := phrase.Meaning
			if typed, err := scenario.Parse(spec.EffectIn(v), phrase.Example); err == nil &&
				(v.Read != nil || phrase.Reading != "" || phrase.Means != "") {
				meaning = strings.TrimSuffix(v.Reading(typed.Steps())+" — "+meaning, " — ")
			}
			steps.entries = append(steps.entries, wordEntry{phrase.Example, meaning, formOf(phrase, lists)})
		}
		sections = append(sections, steps)
		for _, part := range v.Parts {
			section := partSection(part, lists)
			if !slices.ContainsFunc(sections, func(s wordSection) bool { return s.title == section.title }) {
				sections = append(sections, section)
			}
		}
		if len(lists) > 0 {
			sections = append(sections, listSection(v, lists))
		}
	}
	return sections
}

func partSection(part spec.Part, lists []spec.WordList) wordSection {
	section := wordSection{title: strings.ToUpper(part.Name), text: part.Text, depth: 1}
	for _, phrase := range part.Phrases {
		meaning := phrase.Meaning
		if meaning == "" {
			meaning = spec.Sentences([]string{inGeneral(phrase.Reading)})
		}
		section.entries = append(section.entries, wordEntry{phrase.Example, meaning, formOf(phrase, lists)})
	}
	return section
}

func listSection(v *spec.Vocabulary, lists []spec.WordList) wordSection {
	section := wordSection{title: "Lists of " + v.Name, depth: 1}
	for _, list := range lists {
		section.entries = append(section.entries,
			wordEntry{example: "<" + list.Label + ">", meaning: strings.Join(list.Words, ", ")})
	}
	return section
}

var (
	optionalReading = regexp.MustCompile(`\[[^][]*\]`)
	pronouns        = strings.NewReplacer("{}", "…", "{whose}", "its", "{who}", "it", "{self}", "the bearer",
		"{self's}", "the bearer's", "{target}", "the target", "{target's}", "the target's", "{you}", "you", "{you's}", "your")
	argumentReading = regexp.MustCompile(`\{(\w+)(?::(?:[^{}/]*/)?([^{}]*))?\}`)
)

// inGeneral turns a reading into a meaning, with names for what a card would fill in.
func inGeneral(reading string) string {
	for optionalReading.MatchString(reading) {
		reading = optionalReading.ReplaceAllString(reading, "")
	}
	return strings.Join(strings.Fields(argumentReading.ReplaceAllString(pronouns.Replace(reading), "‹$1› $2")), " ")
}

// formOf leaves out a form that says no more than its example.
func formOf(phrase spec.Phrase, lists []spec.WordList) string {
	if phrase.Pattern == phrase.Example {
		return ""
	}
	return phrase.Form(lists)
}
