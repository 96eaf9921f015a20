package spec

import (
	"regexp"
	"slices"
	"strings"
)

// readGrid reads the rows below a grid's header.
func (r *tableReader) readGrid(e *edit, g *grid) {
	t := e.table
	if g.fault != nil {
		r.problems.Include(Where{File: g.file}, g.fault)
		return
	}
	if g.header < 0 {
		r.problems.Add(Where{File: g.file}, `there is no header: a row with a column "id" or "name" and others such as %q, `+
			"with commas, semicolons or tabs between", t.columnNames()[len(t.columnNames())-1])
		return
	}
	for _, row := range g.rows[:g.header] {
		r.skip(g.at(row), "above the header")
	}
	header := g.rows[g.header]
	headings := make([]heading, len(header.cells))
	for i, title := range header.cells {
		headings[i] = heading{title: title, where: g.at(header)}
	}
	r.nameColumns(t, headings, g.column)
	var records []record
	for y := g.header; y < len(g.rows) && len(*r.problems) <= mostProblems; y++ {
		row := &g.rows[y]
		if line, ok := g.swallowed(*row, func(cells []string) bool { return r.readsAsRow(t, headings, cells) }); ok {
			r.problems.Add(g.at(*row),
				"a quote that opens here takes in the row %.40q; close it, and double any quote inside the cell", line)
		}
		if slices.Equal(row.cells, header.cells) {
			if row.show(func(int) bool { return true }); y > g.header {
				r.skip(g.at(*row), "the header again")
			}
			continue
		}
		if r.isComment(t, g, *row, headings) {
			r.skip(g.at(*row), "a comment")
			continue
		}
		r.checkWidth(t, g.at(*row), headings, row.cells)
		row.show(func(x int) bool { return x < len(headings) && headings[x].column != "" })
		records = append(records, newRecord(g.at(*row), headings, row.cells))
	}
	r.admit(e, records)
}

// column returns the cells below the header in a column, apart from those of comments.
func (g *grid) column(x int) (cells []string) {
	for _, row := range g.rows[g.header+1:] {
		if first := row.cells[row.start()]; !strings.HasPrefix(first, "#") || numbered.MatchString(first) {
			cells = append(cells, row.cell(x))
		}
	}
	return cells
}

var (
	numbered = regexp.MustCompile(`^#\d`)
	hashedID = regexp.MustCompile(`^#[\pL\d_-]+$`)
)

// isComment reports whether a row starts with a # that is no part of a value, or holds nothing but notes.
func (r *tableReader) isComment(t *Table, g *grid, row gridRow, headings []heading) bool {
	filled, notes := 0, 0
	for x, cell := range row.cells {
		if cell == "" {
			continue
		}
		if filled++; x < len(headings) && headings[x].forPeople() {
			notes++
		}
	}
	first := row.cells[row.start()]
	switch {
	case filled == notes:
		return true
	case !strings.HasPrefix(first, "#") || row.start() > g.rows[g.header].start() || cellFault(first) != "":
		return false
	case numbered.MatchString(first):
		return filled == 1 && !hashedID.MatchString(first)
	case filled > 1 && hashedID.MatchString(first) && len(r.base.Rows(t).called(first)) == 0:
		r.problems.Add(g.at(row),
			"%.40q could be an id or a comment; remove the # to read the row, or put a space after it", first)
	}
	return true
}

// readsAsRow reports whether cells have the id of a known row, or numbers where the table has them.
func (r *tableReader) readsAsRow(t *Table, headings []heading, cells []string) bool {
	numbers, others := 0, 0
	for x, cell := range cells[:min(len(cells), len(headings))] {
		cell, column := strings.TrimSpace(cell), headings[x].column
		if (column == "id" || column == "name") && len(cell) <= longestName && len(r.base.Rows(t).called(cell)) > 0 {
			return true
		}
		if i := t.column(column); i < 0 || t.Columns[i].Type.Kind != NumberKind || cell == "" {
			continue
		}
		if _, whole := wholeNumber(cell); whole {
			numbers++
		} else {
			others++
		}
	}
	return numbers > others
}

func (r *tableReader) checkWidth(t *Table, where Where, headings []heading, cells []string) {
	for x, cell := range cells {
		if cell != "" && (x >= len(headings) || headings[x].title == "") {
			r.problems.Add(where, "%.60q is in column %d, which has no name; name it notes, or put quotes round a "+
				"cell that holds the separator", strings.TrimPrefix(cell, unworked), x+1)
		}
	}
	for _, h := range headings[min(len(headings), len(cells)):] {
		if t.column(h.column) >= 0 {
			where.Field = h.column
			r.problems.Add(where, "the row ends before this column; give it a cell for each column, even an empty one")
			return
		}
	}
}
