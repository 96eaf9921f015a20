package spec

import (
	"fmt"
	"strings"
)

// Override ties a parameter to a cell of the row that another parameter picks. While the parameter holds
// its Default, the cell is played; any other value is played in the cell's place.
type Override struct {
	// Row is a parameter of the type [RowOf].
	Row    *Param
	Column string
}

// overridden returns the cell that a parameter overrides, if a row is picked.
func (s *Scenario) overridden(p *Param) (place, bool) {
	if p.Overrides == nil || s.Get(p.Overrides.Row).Index() < 0 {
		return place{}, false
	}
	picked := s.Get(p.Overrides.Row)
	table := s.rowsNamed(p.Overrides.Row.Type.Table)[picked.Index()].table
	column := table.column(p.Overrides.Column)
	id := table.Prefix + "." + picked.text + "." + p.Overrides.Column
	return place{id, table.Columns[column].Type, nil, table.index, picked.Index(), column}, true
}

func (s *Scenario) cell(at place) Value { return s.tables[at.table][at.row].cells[at.column] }

// paramEntry returns a parameter with the value that is played, and never a placeholder.
func (s *Scenario) paramEntry(p *Param) Entry {
	entry := Entry{ID: p.ID, Type: p.Type, Value: s.Get(p), Param: p}
	if at, ok := s.overridden(p); ok {
		entry.Cell, entry.Follows = at.id, entry.Value.text == p.Default
		if entry.Follows {
			// The doubt is the cell's, and is counted there.
			entry.Value = s.cell(at)
			entry.Value.Plausible = nil
		}
	}
	return entry
}

// yieldToFlags lets a cell that a flag sets take effect where a scenario file overrides it.
func (s *Scenario) yieldToFlags() {
	for _, p := range s.Sheet.Params {
		if at, ok := s.overridden(p); ok && s.cell(at).Where.IsFlag() && !s.Get(p).Where.IsFlag() {
			s.handBack(p)
		}
	}
}

// yieldToEdits lets a cell that a file changes take effect where the file that it extends overrides it.
func (s *Scenario) yieldToEdits(extended *Scenario) {
	for _, p := range s.Sheet.Params {
		at, ok := s.overridden(p)
		if !ok || s.Get(p).Where != extended.Get(p).Where {
			continue
		}
		was, _ := extended.Lookup(at.id)
		if cell := s.cell(at); cell.text != was.Value.text || cell.Source == Yours && cell.Where != was.Value.Where {
			s.handBack(p)
		}
	}
}

// handBack gives a parameter its placeholder.
func (s *Scenario) handBack(p *Param) {
	v, _ := p.Type.parse(p.Default, s.rowIDs)
	v.Source, v.Cite, v.Where = p.Source, p.Cite, Where{Field: p.ID}
	s.values[p.index] = v
}

// IsFlag reports whether the place is a flag of the command line, such as --set.
func (w Where) IsFlag() bool { return w.Line == 0 && strings.HasPrefix(w.File, "--") }

// Overruled lists the user's values that are not played as they were given, each with the remedy.
func (s *Scenario) Overruled() (overruled Problems) {
	for _, p := range s.Sheet.Params {
		v := s.Get(p)
		if p.Overruled != nil && v.Source == Yours {
			if why := p.Overruled(v, s); why != "" {
				overruled.Add(v.Where, "%s", why)
			}
		}
		if at, ok := s.overridden(p); ok && v.text != p.Default && v.text != s.cell(at).text && s.changed(at) {
			cell := s.cell(at)
			overruled.Add(cell.Where, "%s is not played, since %s is %s; keep one of the two", cell, p.ID, v)
		}
	}
	return overruled
}

// changed reports whether a flag set a cell, or it differs from the built-in one.
func (s *Scenario) changed(at place) bool {
	was := s.builtIn[at.table].find(s.tables[at.table][at.row].ID)
	return s.cell(at).Where.IsFlag() || was == nil || was.cells[at.column].text != s.cell(at).text
}

// Placeholders explains each number that the user set to a placeholder which its cell could also hold.
func (s *Scenario) Placeholders() (notes []string) {
	for _, p := range s.Sheet.Params {
		v := s.Get(p)
		at, ok := s.overridden(p)
		if !ok || v.kind != NumberKind || v.Source != Yours || v.text != p.Default || s.cell(at).text == v.text {
			continue
		}
		if _, err := at.kind.parse(v.text, s.rowIDs); err == nil {
			notes = append(notes,
				fmt.Sprintf("%s=%s stands for the table's value, which is %s. To play with %[2]s, set %[4]s=%[2]s.",
					p.ID, v, s.cell(at), at.id))
		}
	}
	return notes
}
