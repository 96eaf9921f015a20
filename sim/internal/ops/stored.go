package ops

import (
	"errors"
	"slices"
	"strconv"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/spec"
)

// Words returns a request as the command that its result stores, which is also a command line.
func Words(request Request) []string {
	form := request.Form()
	words := append([]string{form.Command}, form.Operands.texts()...)
	for _, f := range form.Fields {
		for _, text := range f.Texts() {
			if words = append(words, f.Name.String()); !f.IsSwitch() {
				words = append(words, text)
			}
		}
	}
	return words
}

// readWords undoes [Words]. The words may come from anyone, and can ask for nothing but a result.
func readWords(words []string, where spec.Where) (question, error) {
	var q question
	if len(words) > 0 {
		q, _ = Blank(words[0]).(question)
	}
	if q == nil {
		return nil, spec.Refuse(where, "it holds no command that can be played again")
	}
	var operands []string
	fields, texts := q.Form().Fields, field.Texts{}
	for i := 1; i < len(words); i++ {
		name, named := field.Spelt(words[i])
		f, known := fields.Find(name)
		switch {
		case !named:
			operands = append(operands, words[i])
		case !known:
			return nil, spec.Refuse(where, "%.80s cannot be set from a file; take it out of the command", words[i])
		case f.IsSwitch():
			texts[name] = append(texts[name], "true")
		case i+1 == len(words):
			return nil, spec.Refuse(where, "%s has no value; give the file as Augur wrote it", name)
		default:
			i++
			texts[name] = append(texts[name], words[i])
		}
	}
	return q, within(where, Fill(q, operands, texts))
}

// within places the problems of a request at the file that holds it.
func within(where spec.Where, err error) error {
	problems, ok := errors.AsType[spec.Problems](err)
	if !ok {
		return err
	}
	var placed spec.Problems
	for _, problem := range problems {
		placed.Add(where, "%s", problem)
	}
	return placed
}

// lengths are the fields that may be raised from one attempt at a run to the next.
var lengths = []field.Name{field.Games, field.MaxGames, field.Precision}

// identify says what a stored command asks, however it is spelt. One that is refused now is like itself alone.
func identify(words []string) checkpoint.Identity {
	q, err := readWords(words, spec.Where{})
	if err != nil {
		return checkpoint.Identity{Terms: map[string][]string{"command": words}}
	}
	form := q.Form()
	identity := checkpoint.Identity{Terms: map[string][]string{
		"command":             append([]string{form.Command}, form.Operands.texts()...),
		field.Seed.String():   {strconv.Itoa(defaultSeed)},
		field.Policy.String(): {policies.Default},
	}}
	_, identity.OneJob = q.(*Run)
	for _, f := range form.Fields {
		switch {
		case !f.Given():
		case f.Name == field.Games:
			identity.Games, _ = strconv.ParseInt(f.Texts()[0], 10, 64)
		case !slices.Contains(lengths, f.Name):
			identity.Terms[f.Name.String()] = f.Texts()
		}
	}
	return identity
}
