package spec

import (
	"fmt"
	"slices"
	"strings"
)

// want is a type that would have fitted. The zero want stands for the end of the step.
type want struct {
	kind   Type
	phrase *Phrase
	// inside is the mistake within a pair of parentheses.
	inside error
}

func (m *matcher) miss(at int, w want) {
	if !m.explaining || at < m.farthest {
		return
	}
	if at > m.farthest {
		m.farthest, m.wanted = at, m.wanted[:0]
	}
	w.phrase = m.phrase
	m.wanted = append(m.wanted, w)
}

// mistake marks the place that no phrase got past, and says what would have fitted there.
func (m *matcher) mistake() (inside error) {
	for _, w := range m.wanted {
		if w.inside != nil && (inside == nil || w.kind.Kind == EffectKind) {
			inside = w.inside
		}
	}
	if inside != nil {
		return inside
	}
	return fmt.Errorf("in %q: %s", marked(m.tokens, m.farthest), m.explain())
}

// marked returns the words around a place in a step, with that place between arrows.
func marked(tokens []token, at int) string {
	const around, longestWord = 4, 24
	shown := make([]string, len(tokens)+1)
	for i, t := range tokens {
		shown[i] = t.text
		if letters := []rune(t.text); len(letters) > longestWord {
			shown[i] = string(letters[:longestWord]) + "…"
		}
	}
	shown[at] = "→" + shown[at] + "←"
	if at+around+2 < len(shown) {
		shown = append(shown[:at+around+1], "…")
	}
	if at > around {
		shown = append([]string{"…"}, shown[at-around:]...)
	}
	return strings.TrimSpace(strings.Join(shown, " "))
}

func (m *matcher) beginsStep(word string) bool {
	return m.farthest > 0 && slices.ContainsFunc(m.vocabulary.steps, func(f form) bool {
		return slices.Contains(f.pattern[0].kind.Choices, word)
	})
}

func (m *matcher) couldEnd() bool {
	return slices.ContainsFunc(m.wanted, func(w want) bool { return w.kind.Kind == "" })
}

func (m *matcher) explain() string {
	var words []string
	var phrases []*Phrase
	other := m.wanted[0]
	for _, w := range m.wanted {
		if w.kind.Kind != ChoiceKind {
			// A place that takes a number is told of first, and the end of the step last.
			if other.kind.Kind != NumberKind && (w.kind.Kind != "" || other.kind.Kind == ChoiceKind) {
				other = w
			}
			continue
		}
		for _, name := range w.kind.names(m.ids) {
			if !slices.Contains(words, name) {
				words, phrases = append(words, name), append(phrases, w.phrase)
			}
		}
	}
	form := func(p *Phrase) string { return fmt.Sprintf(" For example: %.80s", p.Example) }
	if m.farthest == len(m.tokens) {
		return "the step ends too soon." + form(m.wanted[0].phrase)
	}
	found := m.tokens[m.farthest].text
	numeric := strings.ContainsAny(found[:1], "+-0123456789")
	switch {
	case m.tokens[m.farthest].group != nil && len(words) > 0:
		return "something is missing before the parentheses." + form(m.wanted[0].phrase)
	case other.kind.Kind == TextKind:
		return fmt.Sprintf("%.40q will not do as a name; use one short word.", found) + form(other.phrase)
	case other.kind.Kind == NumberKind && (numeric || len(words) == 0):
		return fmt.Sprintf("%.40q is not a whole number from %d to %d.", found, other.kind.Min, other.kind.Max) +
			form(other.phrase)
	case len(words) > 0:
		nearest := nearestName(found, words)
		if m.beginsStep(found) && other.kind.Kind == EffectKind {
			return "steps go in parentheses here." + form(other.phrase)
		}
		if m.beginsStep(found) && m.couldEnd() {
			break
		}
		if nearest == "" && len(words) > 1 {
			return fmt.Sprintf("unknown word %.40q. Valid here: %s", found, firstWords(words))
		}
		return fmt.Sprintf("unknown word %.40q%s", found, didYouMean(nearest)) +
			form(phrases[max(0, slices.Index(words, nearest))])
	case other.kind.Kind == EffectKind:
		return fmt.Sprintf("%.40q should be steps in parentheses.", found) + form(other.phrase)
	}
	return fmt.Sprintf("%.40q is left over; put a semicolon between steps.", found) + form(other.phrase)
}

// firstWords lists as many words as fit in a line.
func firstWords(words []string) string {
	const line = 100
	for n := 1; n < len(words); n++ {
		if text := strings.Join(words[:n], ", "); len(text) > line {
			return fmt.Sprintf("%s and %d more in the reference", text, len(words)-n)
		}
	}
	return strings.Join(words, ", ")
}
