package spec

import (
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"unicode"
)

// Mixed stands for the value of several cells that differ.
const Mixed = "mixed"

// locateAll returns where an id points. In a cell's id, a * in the row stands for anything.
func (s *Scenario) locateAll(typed string) ([]place, error) {
	if !strings.Contains(typed, "*") {
		at, err := s.locate(typed)
		return []place{at}, err
	}
	id := DottedID(typed)
	var prefixes []string
	for _, table := range s.Sheet.Tables {
		rest, ok := strings.CutPrefix(id, table.Prefix+".")
		pattern, column, _ := strings.Cut(rest, ".")
		if prefixes = append(prefixes, table.Prefix); ok && strings.Contains(pattern, "*") {
			return s.locateRows(table, pattern, column)
		}
	}
	return nil, fmt.Errorf("%.80q will not do: a * may stand only for rows, as in PREFIX.*.COLUMN. The prefixes are %s",
		typed, listed(prefixes))
}

func (s *Scenario) locateRows(table *Table, pattern, name string) (found []place, err error) {
	column := table.column(name)
	if column < 0 {
		return nil, errors.New(Unknown("column", name, table.columnNames()[len(commonColumns):]))
	}
	for y, row := range s.Rows(table) {
		// An id holds nothing else that is special to a pattern.
		if fits, _ := path.Match(pattern, row.ID); fits {
			found = append(found,
				place{table.Prefix + "." + row.ID + "." + name, table.Columns[column].Type, nil, table.index, y, column})
		}
	}
	if found == nil {
		return nil, fmt.Errorf("no row of %s fits %.80q. The ids are %s", table.Name, pattern, listed(s.Rows(table).IDs()))
	}
	return found, nil
}

// lookupAll gives the cells of an id with a * as one.
func (s *Scenario) lookupAll(id string) (Entry, error) {
	found, err := s.locateAll(id)
	if err != nil {
		return Entry{}, err
	}
	entry := Entry{ID: DottedID(id), Type: found[0].kind, Value: s.cell(found[0])}
	if slices.ContainsFunc(found, func(at place) bool { return s.cell(at).text != entry.Value.text }) {
		entry.Value = Value{kind: TextKind, text: Mixed, Source: entry.Value.Source}
	}
	return entry, nil
}

// patternID is [ID] for a name with a *, beside which gaps count.
func patternID(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '*' || unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return '_'
	}, strings.TrimSpace(name))
}

// reaches reports whether a setting is for a parameter or a cell.
func (set Setting) reaches(id string) bool {
	fits, _ := path.Match(DottedID(set.ID), id)
	return fits
}
