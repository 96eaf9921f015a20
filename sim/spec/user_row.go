package spec

import (
	"maps"
	"slices"
	"strings"
)

// userRow reads a user's record. A column that it leaves out keeps the value that the row had.
func (s *Scenario) userRow(table *Table, d draft, ids rowIDs, problems *Problems) Row {
	r := *d.record
	r.fields = maps.Clone(r.fields)
	if d.old != nil {
		kept := map[string]string{"cite": d.old.Cite}
		for i, column := range table.Columns {
			kept[column.Name] = d.old.cells[i].Written()
		}
		maps.Copy(kept, r.fields)
		if r.fields = kept; kept["name"] == "" {
			kept["name"] = d.old.Name
		}
	}
	claim, ranges := table.readClaim(r, problems), r.fields["ranges"]
	r.fields["source"], r.fields["ranges"] = string(Yours), ""
	row := table.parseRow(r, ids, problems)

	// What the user does not say of a row's source stays as an earlier file left it.
	builtIn := s.builtIn[table.index].find(row.ID)
	if claim.source != "" || claim.cells != nil {
		builtIn = s.shipped(row, builtIn, ids)
	}
	basis := builtIn
	if d.old != nil && claim.source == "" {
		basis = d.old
	}
	switch {
	case basis == nil && claim.source == Assumed:
		row.Source = Assumed
	case basis == nil || claim.confirms(basis.Source):
		if builtIn != nil && row.Cite == builtIn.Cite {
			row.Cite = ""
		}
	default:
		row.inherit(basis, claim.cells)
	}
	// The built-in cite does not vouch for a value of the user's.
	for i := range row.cells {
		if row.cells[i].Source == Yours && builtIn != nil && row.Cite == builtIn.Cite {
			row.cells[i].Cite = ""
		}
	}
	if d.old != nil {
		row.notes = slices.DeleteFunc(slices.Clone(d.old.notes), func(n Note) bool { return noteIn(r.notes, n.Column) >= 0 })
	}
	row.notes = append(row.notes, r.notes...)
	if row.Source != Yours {
		row.addOwnRanges(ranges, builtIn, r.at("ranges"), ids, problems)
	}
	return row
}

// claim is what a user writes under "source": a source for the row, or "yours: COLUMN..." for some cells.
type claim struct {
	source Source
	cells  []string
}

// confirms reports whether the user vouches for a whole row that had this source.
func (c claim) confirms(had Source) bool {
	return c.source != "" && c.source != had && c.source != Assumed
}

func (t *Table) readClaim(r record, problems *Problems) claim {
	word, list, _ := strings.Cut(r.fields["source"], ":")
	c := claim{source: Source(ID(word))}
	if c.source != "" && !slices.Contains(sourceNames, string(c.source)) || c.source != Yours && list != "" {
		problems.Add(r.at("source"), "%s", Unknown("source", r.fields["source"], sourceNames))
	}
	for _, name := range strings.Fields(strings.ReplaceAll(list, ",", " ")) {
		if c.source, c.cells = "", append(c.cells, ID(name)); t.column(ID(name)) < 0 {
			problems.Add(r.at("source"), "%s", Unknown("column", name, t.columnNames()[len(commonColumns):]))
		}
	}
	return c
}

// SourceText returns what a row's "source" must say for it to be read back with the same source in each cell.
func (s *Scenario) SourceText(row Row) string {
	builtIn := s.shipped(row, s.builtIn[row.table.index].find(row.ID), s.rowIDs)
	var confirmed []string
	for i, cell := range row.cells {
		if builtIn != nil && row.Source != Yours && cell.Source == Yours && cell.Written() == builtIn.cells[i].text {
			confirmed = append(confirmed, row.table.Columns[i].Name)
		}
	}
	if confirmed == nil {
		return string(row.Source)
	}
	return string(Yours) + ": " + strings.Join(confirmed, " ")
}

// inherit gives the cells that the user has neither changed nor confirmed their earlier sources. The row keeps its
// own unless none is left.
func (r *Row) inherit(basis *Row, confirmed []string) {
	untouched := len(r.cells) == 0
	for i, was := range basis.cells {
		if cell := &r.cells[i]; cell.Written() == was.Written() && !slices.Contains(confirmed, r.table.Columns[i].Name) {
			cell.Source, cell.Cite, cell.Plausible = was.Source, was.Cite, was.Plausible
			untouched = true
		}
	}
	if untouched {
		r.Source = basis.Source
	}
}

// addOwnRanges reads a user's ranges. An export holds the built-in ones, which lapse in a cell that is now the user's.
func (r Row) addOwnRanges(text string, builtIn *Row, where Where, ids rowIDs, problems *Problems) {
	before := slices.Clone(r.cells)
	r.addRanges(text, where, ids, problems)
	for i, cell := range before {
		if builtIn != nil && cell.Source == Yours && slices.Equal(r.cells[i].Plausible, builtIn.cells[i].Plausible) {
			r.cells[i] = cell
		}
	}
}
