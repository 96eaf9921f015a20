package spec

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
)

// Scenario is a game's parameters and tables, each checked against its type. It is immutable.
type Scenario struct {
	Sheet *Sheet
	// Name is the built-in name, or the one that a scenario file gives.
	Name  string
	Title string
	// Base is the full name of the built-in scenario that this one starts from.
	Base string

	// own holds the numbers that the scenario has declared. Their values follow those of the game's parameters.
	own    []*Param
	values []Value
	tables []Rows
	// builtIn holds the tables of Base, against which a user's rows are told apart.
	builtIn []Rows
	// origin is Base itself, and unread the parts of the user's tables that were skipped or ignored.
	origin *Scenario
	unread []Change
	// gaps are the formulas that have no value for this number of players.
	gaps Problems
}

// Setting is a user's value for a parameter, or for a cell (PREFIX.ROW.COLUMN), in whose row * stands for anything.
type Setting struct {
	ID, Value string
	Where     Where
}

// With returns a copy of the scenario with a user's values. A later setting overrides an earlier one.
func (s *Scenario) With(settings ...Setting) (*Scenario, error) {
	changed := *s
	changed.values, changed.tables = slices.Clone(s.values), slices.Clone(s.tables)
	var problems Problems
	for _, setting := range settings {
		if len(problems) >= mostProblems {
			break
		}
		places, err := s.locateAll(setting.ID)
		if err != nil {
			problems.Include(setting.Where, err)
			continue
		}
		v, err := places[0].kind.parse(setting.Value, s.rowIDs)
		problems.Include(Where{setting.Where.File, setting.Where.Line, DottedID(setting.ID)}, err)
		for _, at := range places {
			v.Source, v.Where = Yours, Where{setting.Where.File, setting.Where.Line, at.id}
			changed.store(at, v)
		}
	}
	if len(problems) == 0 {
		changed.workOutFormulas(&problems)
	}
	if len(problems) > 0 {
		return nil, problems
	}
	changed.yieldToFlags()
	return &changed, nil
}

// Get returns the value of a parameter, which for one with [Param.Overrides] may be its placeholder.
func (s *Scenario) Get(p *Param) Value { return s.values[p.index] }

// Rows returns the rows of a table. They must not be changed.
func (s *Scenario) Rows(t *Table) Rows { return s.tables[t.index] }

// WhereIs locates a table as a whole, for a problem that no one row has.
func (s *Scenario) WhereIs(t *Table) Where {
	if rows := s.Rows(t); len(rows) > 0 {
		return Where{File: rows[0].Where.File}
	}
	return Where{Field: t.Name}
}

// Names returns the names that a choice, or an item of a list of choices, takes in this scenario.
func (s *Scenario) Names(t Type) []string {
	if t.Kind == ListKind {
		t = *t.Item
	}
	return t.names(s.rowIDs)
}

// Parse checks text that is in no cell against a type.
func (s *Scenario) Parse(t Type, text string) (Value, error) { return t.parse(text, s.rowIDs) }

// Digest identifies the values that are played with, whatever their sources, names and spelling.
func (s *Scenario) Digest() string {
	// A sweep asks for one for each cell, so this spares the ids that Entries would spell out.
	hash := sha256.New()
	var line []byte
	write := func(name, text string) {
		line = append(strconv.AppendInt(append(append(line[:0], name...), ' '), int64(len(text)), 10), ' ')
		line = append(append(line, text...), '\n')
		_, _ = hash.Write(line)
	}
	write("game", s.Sheet.Name)
	for _, p := range s.Sheet.Params {
		write(p.ID, s.values[p.index].text)
	}
	for _, table := range s.Sheet.Tables {
		for _, row := range s.Rows(table) {
			write(table.Name, row.ID)
			for i := range row.cells {
				write(table.Columns[i].Name, row.cells[i].text)
			}
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8])
}

func (s *Scenario) rowsNamed(table string) Rows {
	return s.tables[slices.IndexFunc(s.Sheet.Tables, func(t *Table) bool { return t.Name == table })]
}

func (s *Scenario) rowIDs(table string) []string { return s.rowsNamed(table).IDs() }

// store copies what it changes, since tables are shared between scenarios.
func (s *Scenario) store(at place, v Value) {
	if at.param != nil {
		s.values[at.param.index] = v
		return
	}
	rows := slices.Clone(s.tables[at.table])
	rows[at.row].cells = slices.Clone(rows[at.row].cells)
	rows[at.row].cells[at.column] = v
	inherited := func(cell Value) bool { return cell.Source != Yours }
	if row := &rows[at.row]; !slices.ContainsFunc(row.cells, inherited) && s.builtIn[at.table].find(row.ID) != nil {
		row.Source = Yours
	}
	s.tables[at.table] = rows
}
