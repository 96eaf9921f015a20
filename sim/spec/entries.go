package spec

import (
	"fmt"
	"slices"
	"strings"
)

// Entry is a parameter or a cell, found by its id.
type Entry struct {
	ID    string
	Type  Type
	Value Value
	// Param is nil for a cell.
	Param *Param
	// Cell is the id of the cell that a parameter overrides. Follows says that the parameter holds its
	// placeholder, and so Value is that cell's.
	Cell    string
	Follows bool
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
	if strings.Contains(id, "*") {
		return s.lookupAll(id)
	}
	at, err := s.locate(id)
	if err != nil {
		return Entry{}, err
	}
	if at.param != nil {
		return s.paramEntry(at.param), nil
	}
	return Entry{ID: at.id, Type: at.kind, Value: s.cell(at)}, nil
}

// Entries returns every parameter, then every cell.
func (s *Scenario) Entries() []Entry { return s.entries(func(*Value) bool { return true }) }

// Stated returns every parameter, then the cells that are the user's own.
func (s *Scenario) Stated() []Entry {
	return s.entries(func(cell *Value) bool { return cell.Source == Yours })
}

// entries picks cells before it spells their ids, since a game has thousands.
func (s *Scenario) entries(wanted func(cell *Value) bool) []Entry {
	var entries []Entry
	for _, p := range s.Params() {
		entries = append(entries, s.paramEntry(p))
	}
	for _, table := range s.Sheet.Tables {
		for _, row := range s.Rows(table) {
			for i := range row.cells {
				if column := &table.Columns[i]; wanted(&row.cells[i]) {
					id := table.Prefix + "." + row.ID + "." + column.Name
					entries = append(entries, Entry{ID: id, Type: column.Type, Value: row.cells[i]})
				}
			}
		}
	}
	return entries
}

// Assumptions returns the assumed parameters and cells that have other plausible values.
func (s *Scenario) Assumptions() []Entry {
	open := func(v *Value) bool { return v.Source == Assumed && len(v.Plausible) > 1 }
	entries := s.entries(open)
	var overridden []string
	for _, e := range entries {
		if e.Cell != "" && !e.Follows {
			overridden = append(overridden, e.Cell)
		}
	}
	return slices.DeleteFunc(entries, func(e Entry) bool {
		return !open(&e.Value) || slices.Contains(overridden, e.ID) ||
			e.Param != nil && e.Param.Scales != "" && s.rowsNamed(e.Param.Scales).StandIns() == 0
	})
}

// place is where an id points: a parameter, or else a cell.
type place struct {
	id                 string
	kind               Type
	param              *Param
	table, row, column int
}

func (s *Scenario) locate(typed string) (place, error) {
	id := DottedID(typed)
	if p := s.param(id); p != nil {
		return place{id: id, kind: p.Type, param: p}, nil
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
