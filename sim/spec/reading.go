package spec

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Wording gives the text for a placeholder of a [Phrase.Reading], or false to leave it to the step's own argument.
// The unit is what follows its colon.
type Wording func(name, unit string) (string, bool)

// Read says a step in plain English. A phrase without a Reading gives the step as written, with its Meaning.
func (s Step) Read(wording Wording) string {
	if s.phrase.Reading == "" {
		meaning := strings.TrimSuffix(s.phrase.Meaning, ".")
		return strings.ReplaceAll(s.String(), "_", " ") + " (" + withFirst(unicode.ToLower, meaning) + ")"
	}
	return s.fill(s.phrase.Reading, func(name, unit string) (string, bool) {
		if wording != nil {
			if text, ok := wording(name, unit); ok {
				return text, true
			}
		}
		switch a, _ := s.find(name); {
		case unit != "":
			return Counted(a.number, unit), true
		case a.isRow:
			return Title(a.word), true
		case a.word != "":
			glossary := s.phrase.Glossary
			return cmp.Or(glossary[name+"="+a.word], glossary[a.word], strings.ReplaceAll(a.word, "_", " ")), true
		default:
			return strings.Join(readEach(a.block), ", and "), true
		}
	})
}

func readEach(steps []Step) []string {
	texts := make([]string, len(steps))
	for i, step := range steps {
		texts[i] = step.Read(nil)
	}
	return texts
}

// Reading says steps of the vocabulary in plain English, knowing nothing of the card that they are on.
func (v *Vocabulary) Reading(steps []Step) string {
	for ; v != nil; v = v.Includes {
		if v.Read != nil {
			return v.Read(steps)
		}
	}
	return Sentences(readEach(steps))
}

// Sentences gives each text a capital and a full stop, and joins them.
func Sentences(texts []string) string {
	sentences := make([]string, len(texts))
	for i, text := range texts {
		sentences[i] = withFirst(unicode.ToUpper, text) + "."
	}
	return strings.Join(sentences, " ")
}

func withFirst(change func(rune) rune, text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if size == 0 {
		return ""
	}
	return string(change(first)) + text[size:]
}

// Counted returns a number with its unit, which is "damage" or "fan/fans".
func Counted(n int, unit string) string {
	one, several, _ := strings.Cut(unit, "/")
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + cmp.Or(several, one)
}

// spelling gives an argument as it was written.
func (s Step) spelling(name, _ string) (string, bool) {
	a, _ := s.find(name)
	texts := make([]string, len(a.block))
	for i, step := range a.block {
		texts[i] = step.String()
	}
	return a.word + strings.Join(texts, "; "), true
}

// fill works out the placeholders and optional texts of a template.
func (s Step) fill(template string, wording Wording) string {
	var text strings.Builder
	for {
		at := strings.IndexAny(template, "{[")
		if at < 0 {
			return text.String() + template
		}
		end := closing(template, at)
		name, rest, _ := strings.Cut(template[at+1:end], ":")
		text.WriteString(template[:at])
		if template[at] == '{' {
			filled, _ := wording(name, rest)
			text.WriteString(filled)
		} else if name, without := strings.CutPrefix(name, "!"); s.Has(name) != without {
			text.WriteString(s.fill(rest, wording))
		}
		template = template[end+1:]
	}
}

// closing returns the place of the bracket that closes one.
func closing(template string, at int) int {
	for depth := 0; ; at++ {
		switch template[at] {
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				return at
			}
		}
	}
}
