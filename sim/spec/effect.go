package spec

import (
	"errors"
	"fmt"
	"strings"
)

const (
	maxEffectDepth = 8
	maxStepWords   = 80
)

var effectSpacing = strings.NewReplacer(";", " ; ", "\n", " ; ", "(", " ( ", ")", " ) ", ",", " ",
	">=", " >= ", "≥", " >= ", "<=", " <= ", "≤", " <= ", "!=", " != ", "<>", " != ", "≠", " != ",
	"==", " = ", "=", " = ", ">", " > ", "<", " < ")

// token is a word, or all that is inside one pair of parentheses.
type token struct {
	text  string
	group *group
}

// group holds a run of tokens for each step. Only a pattern knows whether they are steps or a part.
type group struct {
	runs  [][]token
	inner bool

	parsed bool
	steps  []Step
	err    error
}

func spell(tokens []token) string {
	words := make([]string, len(tokens))
	for i, t := range tokens {
		words[i] = t.text
	}
	return strings.Join(words, " ")
}

func (g *group) String() string {
	texts := make([]string, len(g.runs))
	for i, run := range g.runs {
		texts[i] = spell(run)
	}
	return strings.Join(texts, "; ")
}

// parse returns an effect's standard spelling and its steps.
func (v *Vocabulary) parse(text string, ids rowIDs) (string, []Step, error) {
	v.compile()
	words := strings.Fields(effectSpacing.Replace(strings.ToLower(text)))
	whole, _, err := readGroup(words, 0)
	if err != nil {
		return "", nil, err
	}
	p := effectParser{vocabulary: v, ids: ids}
	steps, err := p.steps(whole)
	return whole.String(), steps, err
}

// readGroup reads to the end of the text or, below the top level, to the closing parenthesis.
func readGroup(words []string, depth int) (g *group, rest []string, err error) {
	if depth > maxEffectDepth {
		return nil, nil, fmt.Errorf("parentheses nest more than %d deep; simplify the effect", maxEffectDepth)
	}
	g = &group{inner: depth > 0}
	var run []token
	for {
		word := ""
		if len(words) > 0 {
			word, words = words[0], words[1:]
		}
		switch word {
		case "(":
			var inner *group
			if inner, words, err = readGroup(words, depth+1); err != nil {
				return nil, nil, err
			}
			run = append(run, token{"(" + inner.String() + ")", inner})
		case ";", ")", "":
			if len(run) > 0 {
				g.runs, run = append(g.runs, run), nil
			}
			if word == ";" {
				continue
			}
			if (word == ")") != (depth > 0) {
				return nil, nil, errors.New("the parentheses do not pair up; close each one that is opened")
			}
			return g, words, nil
		default:
			run = append(run, token{text: word})
		}
	}
}

type effectParser struct {
	vocabulary *Vocabulary
	ids        rowIDs
	tries      int
}

func (p *effectParser) steps(g *group) ([]Step, error) {
	if !g.parsed {
		g.parsed = true
		forms := p.vocabulary.steps
		if g.inner {
			forms = p.vocabulary.inner
		}
		for i := 0; i < len(g.runs) && g.err == nil; i++ {
			var steps []Step
			steps, g.err = p.step(forms, g.runs[i])
			g.steps = append(g.steps, steps...)
		}
	}
	return g.steps, g.err
}

// step returns a step, or those that it is short for.
func (p *effectParser) step(forms []form, tokens []token) ([]Step, error) {
	step, err := p.whole(forms, tokens)
	if err != nil || step.phrase.Means == "" {
		return []Step{step}, err
	}
	_, steps, err := p.vocabulary.parse(step.fill(step.phrase.Means, step.spelling), p.ids)
	for i := range steps {
		steps[i].Short = true
	}
	return steps, err
}

// whole returns the first of some phrases that fits all of the tokens.
func (p *effectParser) whole(forms []form, tokens []token) (Step, error) {
	// Noting what each phrase wanted is slow, so that is done on a second pass, once none has fitted.
	var m matcher
	for _, explaining := range [...]bool{false, true} {
		m = matcher{effectParser: p, tokens: tokens[:min(len(tokens), maxStepWords)], explaining: explaining, farthest: -1}
		for _, f := range forms {
			if step, ok := m.fitsAll(f); ok && len(tokens) <= maxStepWords {
				return step, nil
			}
		}
	}
	if p.tries > maxTries || m.farthest >= maxStepWords-1 {
		return Step{}, fmt.Errorf("%.40q… is too long to follow; split it into steps, or add parentheses", spell(tokens))
	}
	return Step{}, m.mistake()
}
