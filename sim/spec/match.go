package spec

import (
	"slices"
	"strings"
)

// maxTries bounds the search through one effect, since parts may nest in very many ways.
const maxTries = 500_000

// matcher fits patterns to one run of tokens, and remembers what was wanted where a pattern got farthest.
type matcher struct {
	*effectParser
	tokens []token
	phrase *Phrase
	known  []partFits

	explaining bool
	farthest   int
	wanted     []want
}

// partFits holds each way to read a part from one place, longest first.
type partFits struct {
	part string
	at   int
	fits []Step
}

// found is told of each place where a pattern can end, and returns true to stop the search.
type found func(end int, args []argument) bool

func (m *matcher) fitsAll(f form) (step Step, ok bool) {
	if !m.explaining && f.cannotBegin(m.tokens[0].text) {
		return step, false
	}
	m.phrase = f.phrase
	ok = m.match(f.pattern, 0, nil, func(end int, args []argument) bool {
		if end < len(m.tokens) {
			m.miss(end, want{})
			return false
		}
		step = Step{Op: f.phrase.Op, phrase: f.phrase, args: args, tokens: m.tokens}
		return true
	})
	return step, ok
}

func (m *matcher) match(pattern []element, at int, args []argument, then found) bool {
	if m.tries++; m.tries > maxTries {
		return false
	}
	if len(pattern) == 0 {
		return then(at, args)
	}
	e, rest := &pattern[0], pattern[1:]
	switch {
	case e.optional != nil:
		goOn := func(end int, args []argument) bool { return m.match(rest, end, args, then) }
		return m.match(e.optional, at, args, goOn) || goOn(at, args)
	case e.part != "" && !e.bracketed:
		after := rest
		if e.repeated {
			after = pattern
		}
		for _, part := range m.partFits(e.part, at) {
			arg := argument{name: e.name, block: []Step{part}}
			if m.match(after, at+len(part.tokens), append(slices.Clip(args), arg), then) {
				return true
			}
		}
		return e.repeated && m.match(rest, at, args, then)
	case at == len(m.tokens):
		m.miss(at, want{kind: e.kind})
		return false
	}
	arg, ok := m.fit(e, at)
	return ok && m.match(rest, at+1, append(slices.Clip(args), arg), then)
}

func (m *matcher) partFits(part string, at int) (fits []Step) {
	for _, known := range m.known {
		if known.at == at && known.part == part {
			return known.fits
		}
	}
	for _, f := range m.vocabulary.parts[part] {
		if !m.explaining && (at == len(m.tokens) || f.cannotBegin(m.tokens[at].text)) {
			continue
		}
		m.match(f.pattern, at, nil, func(end int, args []argument) bool {
			if !slices.ContainsFunc(fits, func(s Step) bool { return len(s.tokens) == end-at }) {
				fits = append(fits, Step{Op: f.phrase.Op, phrase: f.phrase, args: args, tokens: m.tokens[at:end]})
			}
			return false
		})
	}
	slices.SortFunc(fits, func(a, b Step) int { return len(b.tokens) - len(a.tokens) })
	m.known = append(m.known, partFits{part, at, fits})
	return fits
}

// fit reads one token.
func (m *matcher) fit(e *element, at int) (argument, bool) {
	t, arg := m.tokens[at], argument{name: e.name}
	var inside error
	switch {
	case t.group == nil:
		if v, ok := m.word(e.kind, t.text); ok {
			return argument{name: e.name, word: v.text, number: v.number, isRow: e.kind.Table != "" && v.number >= 0}, true
		}
	case e.kind.Kind == EffectKind:
		if arg.block, inside = m.steps(t.group); inside == nil {
			return arg, true
		}
	case e.bracketed && len(t.group.runs) == 1:
		var part Step
		if part, inside = m.whole(m.vocabulary.parts[e.part], t.group.runs[0]); inside == nil {
			arg.block = []Step{part}
			return arg, true
		}
	}
	m.miss(at, want{kind: e.kind, inside: inside})
	return arg, false
}

// word rules most words out before parse spends time on a message.
func (m *matcher) word(kind Type, text string) (Value, bool) {
	switch {
	case kind.Kind == ChoiceKind && slices.Contains(kind.names(m.ids), text),
		kind.Kind == NumberKind && strings.ContainsAny(text, "0123456789"),
		kind.Kind == TextKind && ownNumberName.MatchString(text) && len(text) <= longestOwnName:
		v, err := kind.parse(text, m.ids)
		return v, err == nil
	}
	return Value{}, false
}
