package spec

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Vocabulary is a small language for card text. An effect is a list of steps with semicolons between
// them, and each step is one phrase. Letter case, commas and spacing do not matter.
type Vocabulary struct {
	Name string
	// Text introduces the vocabulary on its reference page.
	Text    string
	Phrases []Phrase
	// Parts are what several phrases hold, such as an amount.
	Parts []Part
	// Includes is a vocabulary whose phrases and parts are tried after these.
	Includes *Vocabulary
	// Read, if set, says steps in plain English, in place of their phrases' readings one by one.
	Read func([]Step) string

	once  sync.Once
	steps []form
	// inner holds the steps that may stand in parentheses.
	inner []form
	parts map[string][]form
}

// Part is a kind of thing that a phrase may hold. No phrase of a part may lead back to it without taking a word.
type Part struct {
	Name, Text string
	Phrases    []Phrase
}

// Phrase is one kind of step. The first phrase that fits a whole step is used.
type Phrase struct {
	// Op is the game's own code for the step. Several phrases may share one.
	Op int
	// Pattern is words and these, with spaces between:
	//
	//	<hits:1..9>         a number in a range
	//	<who:self|target>   one of some words
	//	<unit:@units>       the id of a row of a table; <unit:@units|any> also takes "any"
	//	<name:*>            a name that the user makes up
	//	<then:effect>       steps in parentheses, in the same vocabulary
	//	<n:&amount>         a phrase of a [Part]; <n:(&amount)> is one in parentheses, and <n:&filter…> any number
	//	[pierce]            an optional part; it may hold several elements, and other optional parts
	Pattern string
	// Meaning says what the step does, for the reference page. Beside a Reading, it adds what that leaves out.
	Meaning string
	// Example is a whole step that fits the pattern.
	Example string
	// Reading says one such step in plain English, without a capital or a full stop. It may hold:
	//
	//	{hits}              an argument
	//	{hits:hit/hits}     a number with its unit
	//	[pierce: and more]  text for when the step has an optional argument or word; [!pierce: …] for when it has not
	Reading string
	// Glossary says words of the arguments in English, by "argument=word" or else by the word alone.
	Glossary map[string]string
	// Means makes a step short for others. It is written as a Reading is, and the game sees only those steps.
	Means string
	// Outermost keeps the phrase out of parentheses, where its words may then be another's.
	Outermost bool
}

// Arguments returns the names of the pattern's numbers, words and rows, in order.
func (p *Phrase) Arguments() (names []string) {
	for rest := p.Pattern; strings.Contains(rest, ":"); {
		before, after, _ := strings.Cut(rest, ":")
		if rest = after; !strings.HasPrefix(after, "effect>") && !strings.ContainsAny(after[:1], "&(*") {
			names = append(names, before[strings.LastIndex(before, "<")+1:])
		}
	}
	return names
}

// element is one part of a pattern: a plain word, a typed argument, a block, a part or an optional run.
type element struct {
	name     string
	kind     Type
	optional []element

	part                string
	bracketed, repeated bool
}

// form is a phrase with its pattern compiled.
type form struct {
	phrase  *Phrase
	pattern []element
}

// cannotBegin rules most phrases out by their first word.
func (f form) cannotBegin(word string) bool {
	first := &f.pattern[0].kind
	return first.Kind == ChoiceKind && first.Table == "" && !slices.Contains(first.Choices, word)
}

func (v *Vocabulary) compile() {
	v.once.Do(func() {
		v.steps, v.parts = formsOf(v.Phrases), map[string][]form{}
		for _, part := range v.Parts {
			v.parts[part.Name] = formsOf(part.Phrases)
		}
		if v.Includes != nil {
			v.Includes.compile()
			v.steps = append(v.steps, v.Includes.steps...)
			for name, forms := range v.Includes.parts {
				v.parts[name] = append(v.parts[name], forms...)
			}
		}
		v.inner = slices.DeleteFunc(slices.Clone(v.steps), func(f form) bool { return f.phrase.Outermost })
	})
}

var patternSpacing = strings.NewReplacer("[", " [ ", "]", " ] ")

func formsOf(phrases []Phrase) []form {
	forms := make([]form, len(phrases))
	for i := range phrases {
		pattern, _ := compilePattern(strings.Fields(patternSpacing.Replace(phrases[i].Pattern)))
		forms[i] = form{&phrases[i], pattern}
	}
	return forms
}

func compilePattern(words []string) (pattern []element, rest []string) {
	for len(words) > 0 {
		word := words[0]
		words = words[1:]
		switch {
		case word == "]":
			return pattern, words
		case word == "[":
			var run []element
			run, words = compilePattern(words)
			pattern = append(pattern, element{optional: run})
		case strings.HasPrefix(word, "<") && strings.HasSuffix(word, ">"):
			pattern = append(pattern, compileArgument(strings.Trim(word, "<>")))
		default:
			pattern = append(pattern, element{name: word, kind: OneOf(word)})
		}
	}
	return pattern, nil
}

func compileArgument(text string) element {
	name, kind, _ := strings.Cut(text, ":")
	if strings.Contains(kind, "&") {
		return element{name: name, part: strings.Trim(kind, "(&)…"), bracketed: kind[0] == '(',
			repeated: strings.HasSuffix(kind, "…")}
	}
	return element{name: name, kind: argumentType(kind)}
}

func argumentType(text string) Type {
	if text == "effect" {
		return Type{Kind: EffectKind}
	}
	if text == "*" {
		return Text()
	}
	if low, high, ok := strings.Cut(text, ".."); ok {
		lowest, lowErr := strconv.Atoi(low)
		highest, highErr := strconv.Atoi(high)
		if lowErr != nil || highErr != nil {
			panic(fmt.Sprintf("spec: bad range %q in a pattern", text))
		}
		return Number(lowest, highest)
	}
	words := strings.Split(text, "|")
	if table, ok := strings.CutPrefix(words[0], "@"); ok {
		return RowOf(table, words[1:]...)
	}
	return OneOf(words...)
}
