package spec

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A formula is a value that names one of the scenario's own numbers, as in "damage $bite", or goes by the number of
// players, as in "{2: 30, 3: 33}". It is worked out again whenever the scenario changes.

// playersParam is the id of the number of seats, in a game that has a choice.
const playersParam = "players"

var (
	ownNumberUse = regexp.MustCompile(`\$[\p{L}\d_]*`)
	byCountUse   = regexp.MustCompile(`\{[^{}]*\}`)
	byCountItem  = regexp.MustCompile(`^(\d{1,2})(?:\.\.(\d{1,2}))? ?: ?(\[[^\[\]]+\]|[^\s,;:\[\]]+)[ ,;]*`)
)

func (t Type) isFormula(text string) bool {
	return t.Kind != TextKind && strings.ContainsAny(text, "${}")
}

// Written returns the value as a file must write it, which differs from [Value.String] if it is a formula.
func (v Value) Written() string { return cmp.Or(v.formula, v.text) }

// ByCount returns the formula that has a value for each number of players, or the one value if all are the same.
func ByCount(values map[int]string) string {
	var items []string
	for _, count := range slices.Sorted(maps.Keys(values)) {
		items = append(items, fmt.Sprintf("%d: %s", count, values[count]))
	}
	if distinct := slices.Compact(slices.Sorted(maps.Values(values))); len(distinct) == 1 {
		return distinct[0]
	}
	return "{" + strings.Join(items, ", ") + "}"
}

// readByCount reads a pair of braces.
func readByCount(text string, players Type) (map[int]string, error) {
	values := map[int]string{}
	for rest := strings.Trim(text, "{ }"); rest != "" || len(values) == 0; {
		item := byCountItem.FindStringSubmatch(rest)
		if item == nil {
			return nil, fmt.Errorf("%.80q will not do; give a value for each number of players, as in {2: 30, 3: 33}", text)
		}
		fewest, _ := strconv.Atoi(item[1])
		most, _ := strconv.Atoi(cmp.Or(item[2], item[1]))
		if fewest < players.Min || most > players.Max || fewest > most {
			return nil, fmt.Errorf("%.80q is not for a number of players from %d to %d; correct it",
				strings.Trim(item[0], " ,;"), players.Min, players.Max)
		}
		for count := fewest; count <= most; count++ {
			if values[count] != "" {
				return nil, fmt.Errorf("%.80q has two values for %d players; keep one", text, count)
			}
			values[count] = strings.Trim(item[3], "[]")
		}
		rest = rest[len(item[0]):]
	}
	return values, nil
}

// uncounted is the error of a formula that has no value for some number of players.
type uncounted int

func (n uncounted) Error() string {
	return fmt.Sprintf(`there is no value for %[1]d players; add one between the braces, as "%[1]d: N"`, int(n))
}

// spellOut returns a formula as it stands at a number of players.
func (s *Scenario) spellOut(formula string, players int) (text string, err error) {
	text = byCountUse.ReplaceAllStringFunc(formula, func(braces string) string {
		p := s.param(playersParam)
		if p == nil {
			err = fmt.Errorf("%s is always for the same number of players; give one value", s.Sheet.Title)
			return ""
		}
		values, readErr := readByCount(braces, p.Type)
		if readErr == nil && values[players] == "" {
			readErr = uncounted(players)
		}
		err = cmp.Or(err, readErr)
		return values[players]
	})
	text = ownNumberUse.ReplaceAllStringFunc(text, func(use string) string {
		number, numberErr := s.ownNumber(use[1:], players)
		err = cmp.Or(err, numberErr)
		return number
	})
	if err == nil && strings.ContainsAny(text, "{}") {
		err = errors.New("the braces do not pair up; write them as in {2: 30, 3: 33}")
	}
	return text, err
}

// workOut gives a formula its value at a number of players.
func (s *Scenario) workOut(v Value, kind Type, players int) (Value, error) {
	v.text, v.number, v.items, v.steps = v.formula, 0, nil, nil
	text, err := s.spellOut(v.formula, players)
	if err != nil {
		return v, err
	}
	worked, err := kind.parse(text, s.rowIDs)
	if err != nil {
		return v, fmt.Errorf("%.80q gives %.80q: %w", v.formula, text, err)
	}
	v.text, v.number, v.items, v.steps = worked.text, worked.number, worked.items, worked.steps
	return v, nil
}

// checkFormula tries a formula at every number of players that it has a value for, so that a mistake shows before
// someone plays with them.
func (s *Scenario) checkFormula(at place, v Value) error {
	p := s.param(playersParam)
	switch {
	case p == nil:
		_, err := s.workOut(v, at.kind, 0)
		return err
	case at.param == p:
		return fmt.Errorf("%.80q will not do; give a plain number of players", v.formula)
	}
	for players := p.Type.Min; players <= p.Type.Max; players++ {
		if _, err := s.workOut(v, at.kind, players); err != nil && !errors.Is(err, uncounted(players)) {
			return err
		}
	}
	return nil
}

// workOutFormulas gives every formula its value.
func (s *Scenario) workOutFormulas(problems *Problems) {
	players := 0
	if p := s.param(playersParam); p != nil {
		players = s.Get(p).number
	}
	s.gaps = nil
	for at, v := range s.formulas {
		if slices.Contains(s.own, at.param) && strings.Contains(v.formula, "$") {
			problems.Add(v.Where, "one number cannot stand for another; give its value")
			return
		}
		if err := s.checkFormula(at, v); err != nil {
			problems.addOnce(v.Where, err)
			continue
		}
		worked, err := s.workOut(v, at.kind, players)
		if err != nil {
			s.gaps.addOnce(v.Where, err)
		}
		s.store(at, worked)
	}
}

// addOnce passes over a fault that its line already has, as one of many cells that were set together.
func (p *Problems) addOnce(where Where, err error) {
	if len(*p) < mostProblems && !slices.ContainsFunc(*p, func(other Problem) bool {
		return other.Where.File == where.File && other.Where.Line == where.Line && other.Cause == err.Error()
	}) {
		p.Include(where, err)
	}
}

// Playable returns an error if some value goes by the number of players, and has none for the number that is set.
// Such a scenario must not be compiled, but may still be given another number of players.
func (s *Scenario) Playable() error { return s.gaps.Err() }

// formulas yields the scenario's own numbers that are formulas, then such parameters, then such cells.
func (s *Scenario) formulas(yield func(place, Value) bool) {
	for _, p := range slices.Concat(s.own, s.Sheet.Params) {
		if v := s.Get(p); v.formula != "" && !yield(place{kind: p.Type, param: p}, v) {
			return
		}
	}
	for t, table := range s.Sheet.Tables {
		for y, row := range s.tables[t] {
			for x := range row.cells {
				if v := &row.cells[x]; v.formula != "" &&
					!yield(place{kind: table.Columns[x].Type, table: t, row: y, column: x}, *v) {
					return
				}
			}
		}
	}
}

// SeatedAs returns an error if some value goes by the number of players, and the game seats another number, as it may
// where a list names the seats.
func (s *Scenario) SeatedAs(seats int) error {
	for _, v := range s.formulas {
		if players := s.param(playersParam); strings.Contains(v.formula, "{") && s.Get(players).number != seats {
			return Refuse(v.Where, "goes by the number of players, which is %s, but %d are seated; set players to %[2]d",
				s.Get(players), seats)
		}
	}
	return nil
}
