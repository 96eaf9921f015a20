package spec

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

const (
	maxOwnNumbers = 100
	maxOwnNumber  = 9999
)

const longestOwnName = 40

var ownNumberName = regexp.MustCompile(`^\p{L}[\p{L}\d_]*$`)

// Params returns the game's parameters, then the numbers that the scenario has declared for itself.
func (s *Scenario) Params() []*Param { return slices.Concat(s.Sheet.Params, s.own) }

// OwnNumbers returns the numbers that the scenario has declared for itself.
func (s *Scenario) OwnNumbers() []*Param { return s.own }

func (s *Scenario) param(id string) *Param {
	for _, params := range [...][]*Param{s.Sheet.Params, s.own} {
		if i := slices.IndexFunc(params, func(p *Param) bool { return p.ID == id }); i >= 0 {
			return params[i]
		}
	}
	return nil
}

// declaring returns the scenario with numbers of its own, and the settings that give them their values.
func (s *Scenario) declaring(numbers []Setting, problems *Problems) (*Scenario, []Setting) {
	declared := *s
	declared.own, declared.values = slices.Clone(s.own), slices.Clone(s.values)
	var settings []Setting
	for _, number := range numbers {
		number.ID = ID(strings.TrimPrefix(number.ID, "$"))
		switch known := declared.param(number.ID); {
		case !ownNumberName.MatchString(number.ID) || utf8.RuneCountInString(number.ID) > longestOwnName:
			problems.Add(number.Where, "%.80q will not do as a name; start it with a letter, and keep it short", number.ID)
			continue
		case known != nil && !slices.Contains(s.own, known):
			problems.Add(number.Where, `%s is a parameter already; give it under "set", or choose another name`, number.ID)
			continue
		case known == nil && len(declared.own) == maxOwnNumbers:
			problems.Add(number.Where, "a scenario may have %d numbers, and this is one more; remove some", maxOwnNumbers)
			return &declared, settings
		case known == nil:
			declared.own = append(declared.own, &Param{ID: number.ID, Type: Number(-maxOwnNumber, maxOwnNumber),
				Text: "A number of this scenario's own, used as $" + number.ID + ".", Source: Yours,
				index: len(declared.values)})
			declared.values = append(declared.values, Value{kind: NumberKind, text: "0"})
		}
		settings = append(settings, number)
	}
	return &declared, settings
}

// ownNumber returns one of the scenario's own numbers at a number of players.
func (s *Scenario) ownNumber(name string, players int) (string, error) {
	var names []string
	for _, p := range s.own {
		if names = append(names, "$"+p.ID); p.ID == ID(name) {
			return s.spellOut(s.Get(p).Written(), players)
		}
	}
	if len(names) == 0 {
		return "", fmt.Errorf(`$%.40[1]s is not declared; add "numbers: {%.40[1]s: 2}" to the scenario file`, name)
	}
	return "", errors.New(Unknown("number", "$"+name, names))
}

// UnusedNumbers returns the ids of the scenario's own numbers that no value names.
func (s *Scenario) UnusedNumbers() (unused []string) {
	for _, p := range s.own {
		unused = append(unused, p.ID)
	}
	for _, v := range s.formulas {
		for _, use := range ownNumberUse.FindAllString(v.formula, -1) {
			unused = slices.DeleteFunc(unused, func(id string) bool { return id == ID(use) })
		}
	}
	return unused
}
