package spec

import "slices"

// Step is a phrase as it was written on a card.
type Step struct {
	Op     int
	phrase *Phrase
	args   []argument
	tokens []token
	// Short marks one of the steps that a shorthand stands for.
	Short bool
}

// argument is what one element of a pattern matched. A plain word is its own name, and a part is a block of one.
type argument struct {
	name, word string
	number     int
	isRow      bool
	block      []Step
}

// Phrase returns the phrase that the step fits.
func (s Step) Phrase() *Phrase { return s.phrase }

// String returns the step in its standard spelling.
func (s Step) String() string { return spell(s.tokens) }

func (s Step) find(name string) (argument, bool) {
	i := slices.IndexFunc(s.args, func(a argument) bool { return a.name == name })
	if i < 0 {
		return argument{}, false
	}
	return s.args[i], true
}

// Has reports whether the step holds an argument or a plain word, which matters for optional parts.
func (s Step) Has(name string) bool {
	_, ok := s.find(name)
	return ok
}

// Int returns a number, or the place of a word or row as [Value.Index] does. If it was left out, it is 0.
func (s Step) Int(name string) int { return s.IntOr(name, 0) }

// IntOr is Int with a value for when the argument was left out.
func (s Step) IntOr(name string, absent int) int {
	if a, ok := s.find(name); ok {
		return a.number
	}
	return absent
}

// Word returns an argument as text, or "" if it was left out.
func (s Step) Word(name string) string {
	a, _ := s.find(name)
	return a.word
}

// Block returns the steps of an <name:effect> argument.
func (s Step) Block(name string) []Step {
	a, _ := s.find(name)
	return a.block
}

// Part returns a <name:&part> argument, which must be there. It may share its name with a plain word.
func (s Step) Part(name string) Step { return s.Parts(name)[0] }

// Parts returns every phrase of a <name:&part…> argument.
func (s Step) Parts(name string) (parts []Step) {
	for _, a := range s.args {
		if a.name == name {
			parts = append(parts, a.block...)
		}
	}
	return parts
}
