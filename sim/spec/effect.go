package spec

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const maxEffectDepth = 6

var effectSpacing = strings.NewReplacer(";", " ; ", "\n", " ; ", "(", " ( ", ")", " ) ", ",", " ")

// token is a word, or the steps inside one pair of parentheses.
type token struct {
	text    string
	isBlock bool
	block   []Step
}

// parse returns an effect's standard spelling and its steps.
func (v *Vocabulary) parse(text string, ids rowIDs) (string, []Step, error) {
	p := effectParser{vocabulary: v, ids: ids, words: strings.Fields(effectSpacing.Replace(strings.ToLower(text)))}
	return p.steps(0)
}

type effectParser struct {
	vocabulary *Vocabulary
	ids        rowIDs
	words      []string
}

// steps reads to the end of the text or, below the top level, to the closing parenthesis.
func (p *effectParser) steps(depth int) (string, []Step, error) {
	if depth > maxEffectDepth {
		return "", nil, fmt.Errorf("parentheses nest more than %d deep; simplify the effect", maxEffectDepth)
	}
	var steps []Step
	var texts []string
	var tokens []token
	for {
		word := ""
		if len(p.words) > 0 {
			word, p.words = p.words[0], p.words[1:]
		}
		switch word {
		case "(":
			text, block, err := p.steps(depth + 1)
			if err != nil {
				return "", nil, err
			}
			tokens = append(tokens, token{"(" + text + ")", true, block})
		case ";", ")", "":
			if len(tokens) > 0 {
				step, text, err := p.step(tokens)
				if err != nil {
					return "", nil, err
				}
				steps, texts, tokens = append(steps, step), append(texts, text), nil
			}
			if word == ";" {
				continue
			}
			if (word == ")") != (depth > 0) {
				return "", nil, errors.New("the parentheses do not pair up; close each one that is opened")
			}
			return strings.Join(texts, "; "), steps, nil
		default:
			tokens = append(tokens, token{text: word})
		}
	}
}

func (p *effectParser) step(tokens []token) (Step, string, error) {
	words := make([]string, len(tokens))
	for i, t := range tokens {
		words[i] = t.text
	}
	text := strings.Join(words, " ")
	m := matcher{tokens: tokens, ids: p.ids, farthest: -1}
	// Noting what each phrase wanted is slow, so that is done on a second pass, once none has fitted.
	for _, m.explaining = range [...]bool{false, true} {
		for i, pattern := range p.vocabulary.compiled() {
			if first := &pattern[0]; !m.explaining && len(first.kind.Choices) == 1 && first.kind.Table == "" &&
				first.kind.Choices[0] != tokens[0].text {
				continue
			}
			m.phrase = &p.vocabulary.Phrases[i]
			if args, ok := m.match(pattern, 0, nil); ok {
				return Step{m.phrase.Op, args}, text, nil
			}
		}
	}
	return Step{}, "", fmt.Errorf("in %q: %s", marked(words, m.farthest), m.explain())
}

// marked returns the words around a place in a step, with that place between arrows.
func marked(words []string, at int) string {
	const around, longestWord = 4, 24
	shown := append(slices.Clone(words), "")
	for i, word := range shown {
		if letters := []rune(word); len(letters) > longestWord {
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

// matcher fits patterns to one step, and remembers what was wanted where a pattern got farthest.
type matcher struct {
	tokens []token
	ids    rowIDs
	phrase *Phrase

	explaining bool
	farthest   int
	wanted     []want
}

// want is a type that would have fitted. The zero type stands for the end of the step.
type want struct {
	kind   Type
	phrase *Phrase
}

func (m *matcher) miss(at int, kind Type) {
	if !m.explaining {
		return
	}
	if at > m.farthest {
		m.farthest, m.wanted = at, m.wanted[:0]
	}
	if at == m.farthest {
		m.wanted = append(m.wanted, want{kind, m.phrase})
	}
}

func (m *matcher) match(pattern []element, at int, args []argument) ([]argument, bool) {
	if len(pattern) == 0 {
		if at < len(m.tokens) {
			m.miss(at, Type{})
		}
		return args, at == len(m.tokens)
	}
	e, rest := pattern[0], pattern[1:]
	if e.optional != nil {
		if at == len(m.tokens) && !m.explaining {
			return m.match(rest, at, args)
		}
		if all, ok := m.match(slices.Concat(e.optional, rest), at, args); ok {
			return all, true
		}
		return m.match(rest, at, args)
	}
	if at < len(m.tokens) {
		if arg, ok := m.fit(e, m.tokens[at]); ok {
			return m.match(rest, at+1, append(slices.Clip(args), arg))
		}
	}
	m.miss(at, e.kind)
	return nil, false
}

func (m *matcher) fit(e element, t token) (argument, bool) {
	if t.isBlock || e.kind.Kind == EffectKind {
		return argument{name: e.name, block: t.block}, t.isBlock && e.kind.Kind == EffectKind
	}
	// Most tries fail, so rule a word out before parse spends time on a message.
	if e.kind.Kind == ChoiceKind && !slices.Contains(e.kind.names(m.ids), t.text) {
		return argument{}, false
	}
	if e.kind.Kind == NumberKind && !strings.ContainsAny(t.text, "0123456789") {
		return argument{}, false
	}
	v, err := e.kind.parse(t.text, m.ids)
	return argument{name: e.name, word: v.text, number: v.number}, err == nil
}

func (m *matcher) explain() string {
	var words []string
	var phrases []*Phrase
	other := m.wanted[0]
	for _, w := range m.wanted {
		if w.kind.Kind != ChoiceKind {
			other = w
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
	case other.kind.Kind == NumberKind && (numeric || len(words) == 0):
		return fmt.Sprintf("%.40q is not a whole number from %d to %d.", found, other.kind.Min, other.kind.Max) +
			form(other.phrase)
	case len(words) > 0:
		nearest := nearestName(found, words)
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
