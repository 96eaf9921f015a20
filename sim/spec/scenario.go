package spec

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Scenario is a game's parameters and tables, each checked against its type. It is immutable.
type Scenario struct {
	Sheet *Sheet
	// Name is the built-in name, or the one that a scenario file gives.
	Name  string
	Title string
	// Base is the full name of the built-in scenario that this one starts from.
	Base string

	values []Value
	tables []Rows
	// builtIn holds the tables of Base, against which a user's rows are told apart.
	builtIn []Rows
}

// Setting is a user's value for a parameter, or for a cell (PREFIX.ROW.COLUMN).
type Setting struct {
	ID, Value string
	Where     Where
}

// BuiltIn returns the scenario of a preset, named by [Preset.Name].
func (s *Sheet) BuiltIn(preset string) (*Scenario, error) {
	parsed, ok := parsedPresets.Load(presetKey{s, preset})
	if !ok {
		scenario, err := s.parsePreset(preset)
		if err != nil {
			return nil, err
		}
		parsed, _ = parsedPresets.LoadOrStore(presetKey{s, preset}, scenario)
	}
	return parsed.(*Scenario).With()
}

// parsedPresets saves a study from parsing a game's tables again for each run. Callers get copies.
var parsedPresets sync.Map

type presetKey struct {
	sheet  *Sheet
	preset string
}

func (s *Sheet) parsePreset(preset string) (*Scenario, error) {
	lineage, err := s.lineage(preset)
	if err != nil {
		return nil, err
	}
	records := make([][]record, len(s.Tables))
	for i, table := range s.Tables {
		path := "tables/" + table.Name + ".csv"
		for _, p := range lineage {
			if other, ok := p.Files[table.Name]; ok {
				path = other
			}
		}
		if records[i], err = table.readBuiltIn(s.Files, path); err != nil {
			return nil, err
		}
	}
	return s.build(lineage, records)
}

func (s *Sheet) build(lineage []Preset, records [][]record) (*Scenario, error) {
	last := lineage[len(lineage)-1]
	sc := &Scenario{Sheet: s, Name: s.FullName(last), Base: s.FullName(last), Title: last.Title}
	ids := map[string][]string{}
	for i, table := range s.Tables {
		for _, r := range records[i] {
			ids[table.Name] = append(ids[table.Name], ID(r.fields["id"]))
		}
	}
	lookUp := func(table string) []string { return ids[table] }
	var problems Problems
	for i, table := range s.Tables {
		sc.tables = append(sc.tables, table.parseRows(records[i], lookUp, &problems))
	}
	for _, p := range s.Params {
		v, err := p.Type.parse(p.Default, lookUp)
		v.Source, v.Cite, v.Where = p.Source, p.Cite, Where{Field: p.ID}
		v.Plausible = p.plausible(p.Source, p.Low, p.High)
		problems.Include(v.Where, err)
		sc.values = append(sc.values, v)
	}
	if len(problems) > 0 {
		return nil, problems
	}
	for _, preset := range lineage {
		for _, given := range preset.Set {
			problems.Include(Where{Field: given.ID}, sc.give(given))
		}
	}
	sc.builtIn = sc.tables
	return sc, problems.Err()
}

func (p *Param) plausible(source Source, low, high int) []string {
	switch {
	case source != Assumed:
		return nil
	case p.Type.Kind == NumberKind:
		return span(low, high)
	case p.Plausible != nil:
		return p.Plausible
	case p.Type.Kind == SwitchKind:
		return []string{"false", "true"}
	case p.Type.Kind == ChoiceKind && p.Type.Table == "":
		return p.Type.Choices
	}
	return nil
}

func (s *Scenario) give(given Given) error {
	at, err := s.locate(given.ID)
	if err != nil {
		return err
	}
	v, err := at.kind.parse(given.Value, s.rowIDs)
	v.Source, v.Cite, v.Where = given.Source, given.Cite, Where{Field: given.ID}
	v.Plausible = span(given.Low, given.High)
	if at.param != nil {
		v.Plausible = at.param.plausible(given.Source, given.Low, given.High)
	}
	s.store(at, v)
	return err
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
		at, err := s.locate(setting.ID)
		if err != nil {
			problems.Include(setting.Where, err)
			continue
		}
		where := Where{setting.Where.File, setting.Where.Line, at.id}
		v, err := at.kind.parse(setting.Value, s.rowIDs)
		problems.Include(where, err)
		v.Source, v.Where = Yours, where
		changed.store(at, v)
	}
	if len(problems) > 0 {
		return nil, problems
	}
	return &changed, nil
}

// Get returns the value of a parameter.
func (s *Scenario) Get(p *Param) Value { return s.values[p.index] }

// Rows returns the rows of a table. They must not be changed.
func (s *Scenario) Rows(t *Table) Rows { return s.tables[t.index] }

// Entry is a parameter or a cell, found by its id.
type Entry struct {
	ID    string
	Type  Type
	Value Value
	// Param is nil for a cell.
	Param *Param
}

// Owner returns a parameter's own id, or PREFIX.ROW for a cell.
func (e Entry) Owner() string {
	if e.Param != nil {
		return e.ID
	}
	return e.ID[:strings.LastIndexByte(e.ID, '.')]
}

// Lookup finds a parameter or a cell by an id as users type it.
func (s *Scenario) Lookup(id string) (Entry, error) {
	at, err := s.locate(id)
	if err != nil {
		return Entry{}, err
	}
	if at.param != nil {
		return Entry{at.id, at.kind, s.Get(at.param), at.param}, nil
	}
	return Entry{at.id, at.kind, s.tables[at.table][at.row].cells[at.column], nil}, nil
}

// Entries returns every parameter, then every cell.
func (s *Scenario) Entries() []Entry {
	size := len(s.values)
	for _, table := range s.Sheet.Tables {
		size += len(s.Rows(table)) * len(table.Columns)
	}
	entries := make([]Entry, 0, size)
	for _, p := range s.Sheet.Params {
		entries = append(entries, Entry{p.ID, p.Type, s.Get(p), p})
	}
	for _, table := range s.Sheet.Tables {
		for _, row := range s.Rows(table) {
			for i, column := range table.Columns {
				entries = append(entries, Entry{table.Prefix + "." + row.ID + "." + column.Name, column.Type, row.cells[i], nil})
			}
		}
	}
	return entries
}

// Assumptions returns the assumed parameters and cells that have other plausible values.
func (s *Scenario) Assumptions() []Entry {
	return slices.DeleteFunc(s.Entries(), func(e Entry) bool {
		if e.Param != nil && e.Param.Scales != "" && s.rowsNamed(e.Param.Scales).StandIns() == 0 {
			return true
		}
		return e.Value.Source != Assumed || len(e.Value.Plausible) < 2
	})
}

// Names returns the names that a choice, or an item of a list of choices, takes in this scenario.
func (s *Scenario) Names(t Type) []string {
	if t.Kind == ListKind {
		t = *t.Item
	}
	return t.names(s.rowIDs)
}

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

// place is where an id points: a parameter, or else a cell.
type place struct {
	id                 string
	kind               Type
	param              *Param
	table, row, column int
}

func (s *Scenario) locate(typed string) (place, error) {
	id := DottedID(typed)
	for _, p := range s.Sheet.Params {
		if p.ID == id {
			return place{id: id, kind: p.Type, param: p}, nil
		}
	}
	for _, table := range s.Sheet.Tables {
		rest, ok := strings.CutPrefix(id, table.Prefix+".")
		if !ok {
			continue
		}
		rowID, name, _ := strings.Cut(rest, ".")
		row := slices.IndexFunc(s.Rows(table), func(r Row) bool { return r.ID == rowID })
		if column := table.column(name); row >= 0 && column >= 0 {
			return place{id, table.Columns[column].Type, nil, table.index, row, column}, nil
		}
	}
	var valid []string
	for _, entry := range s.Entries() {
		valid = append(valid, entry.ID)
	}
	return place{}, fmt.Errorf("%s", Unknown("parameter", typed, valid))
}

// store copies what it changes, since tables are shared between scenarios.
func (s *Scenario) store(at place, v Value) {
	if at.param != nil {
		s.values[at.param.index] = v
		return
	}
	rows := slices.Clone(s.tables[at.table])
	rows[at.row].cells = slices.Clone(rows[at.row].cells)
	rows[at.row].cells[at.column] = v
	s.tables[at.table] = rows
}
