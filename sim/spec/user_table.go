package spec

import (
	"path/filepath"
	"slices"
	"strings"
)

// edit is a user's rows for a table, which replace all of its rows or are added to them.
type edit struct {
	table   *Table
	records []record
	replace bool
}

// tableReader reads a user's tables against the scenario that they revise.
type tableReader struct {
	base     *Scenario
	files    *Files
	problems *Problems
	// unread lists the rows that it skipped, and the columns and sheets that it ignored.
	unread []Change
}

func (r *tableReader) skip(where Where, why string) {
	where.File = filepath.ToSlash(where.File)
	r.unread = append(r.unread, Change{Kind: Skipped, Where: where.String(), What: why})
}

func (r *tableReader) ignore(file, what string) {
	if change := (Change{Kind: Ignored, Where: filepath.ToSlash(file), What: what}); !slices.Contains(r.unread, change) {
		r.unread = append(r.unread, change)
	}
}

// edits reads a scenario file's "tables" or "add": a workbook, or a file or rows for each table.
func (r *tableReader) edits(node Node, replace bool) []edit {
	if node.Kind == Scalar {
		return r.workbookEdits(node, replace)
	}
	var edits []edit
	for _, item := range node.Pairs(r.problems) {
		e := edit{table: r.tableNamed(item.Key, Where{File: item.Where.File, Line: item.Where.Line}), replace: replace}
		switch {
		case e.table == nil:
			continue
		case item.Kind == Scalar:
			r.readFile(&e, Beside(item.Where.File, item.Text))
		case item.Kind == Sequence:
			r.readInline(&e, item)
		default:
			r.problems.Add(item.Where, `give a CSV or .xlsx file, or rows that each start with "- id:"`)
			continue
		}
		edits = append(edits, e)
	}
	return edits
}

func (r *tableReader) workbookEdits(node Node, replace bool) []edit {
	file, err := r.files.readTableFile(Beside(node.Where.File, node.Text))
	if err != nil {
		r.problems.Include(node.Where, err)
		return nil
	}
	if file.grids[0].sheet == "" {
		r.problems.Add(node.Where,
			`only an .xlsx workbook can stand for several tables; write "TABLE: %s" on the next line, indented`, node.Text)
		return nil
	}
	var edits []edit
	for _, g := range file.grids {
		switch {
		case g.empty():
		case g.aside() && !slices.ContainsFunc(r.base.Sheet.Tables, g.mayHold):
			r.ignore(g.file, "the sheet")
		default:
			if e := (edit{table: r.tableNamed(g.sheet, Where{File: g.file}), replace: replace}); e.table != nil {
				r.readGrid(&e, g)
				edits = append(edits, e)
			}
		}
	}
	r.problems.Include(node.Where, r.files.publish(file))
	return edits
}

// aside reports whether a sheet is for people only, unless it has a table's name.
func (g *grid) aside() bool {
	return g.hidden || g.prose() || forPeople(g.sheet) || strings.EqualFold(g.sheet, "export summary")
}

// mayHold reports whether a sheet has a table's name or, if it shows, that name among other words and some of the
// table's columns.
func (g *grid) mayHold(t *Table) bool {
	if t.Name == ID(g.sheet) {
		return true
	}
	return !g.hidden && g.header >= 0 && strings.Contains(ID(g.sheet), t.Name) &&
		slices.ContainsFunc(g.rows[g.header].cells, func(title string) bool { return t.column(t.columnTitled(title)) >= 0 })
}

// prose reports whether a sheet has no header and no third column, as a cover or a "Read me" has not.
func (g *grid) prose() bool {
	wide := func(row gridRow) bool { return len(row.cells) > 2 && strings.Join(row.cells[2:], "") != "" }
	return g.sheet != "" && g.fault == nil && g.header < 0 && !slices.ContainsFunc(g.rows, wide)
}

func (r *tableReader) tableNamed(name string, where Where) *Table {
	var valid []string
	for _, table := range r.base.Sheet.Tables {
		if table.Name == ID(name) {
			return table
		}
		valid = append(valid, table.Name)
	}
	r.problems.Add(where, "%s", Unknown("table", name, valid))
	return nil
}

// readFile reads a CSV file, or the sheet of a workbook that has the table's name or is the only one.
func (r *tableReader) readFile(e *edit, path string) {
	file, err := r.files.readTableFile(path)
	if err != nil {
		r.problems.Include(Where{File: path}, err)
		return
	}
	grids := file.grids
	if len(grids) > 1 {
		grids = slices.DeleteFunc(slices.Clone(grids), func(g *grid) bool {
			return g.empty() || g.aside() && ID(g.sheet) != e.table.Name
		})
	}
	at := slices.IndexFunc(grids, func(g *grid) bool { return len(grids) == 1 || ID(g.sheet) == e.table.Name })
	if at < 0 {
		r.problems.Add(Where{File: path}, "no sheet is named %q; rename the one that holds this table", e.table.Name)
		return
	}
	r.readGrid(e, grids[at])
	r.problems.Include(Where{File: path}, r.files.publish(file))
}

// readInline reads rows that are written in the scenario file.
func (r *tableReader) readInline(e *edit, rows Node) {
	var records []record
	for _, row := range rows.Items {
		if row.Kind != Mapping {
			r.problems.Add(row.Where, `expected a row such as "- {id: ID, COLUMN: VALUE}", with a space after each colon`)
			continue
		}
		headings := make([]heading, len(row.Items))
		for i, field := range row.Items {
			headings[i] = heading{title: field.Key, where: Where{File: field.Where.File, Line: field.Where.Line}}
		}
		r.nameColumns(e.table, headings, func(i int) []string { return []string{row.Items[i].Text} })
		cells := make([]string, len(row.Items))
		for i, field := range row.Items {
			if cells[i] = e.table.inlineCell(headings[i].column, field, r.problems); headings[i].column == "" {
				r.files.withhold(field)
			}
		}
		records = append(records, newRecord(Where{File: row.Where.File, Line: row.Where.Line}, headings, cells))
	}
	r.admit(e, records)
}

// inlineCell returns a value as a table's cell would hold it. [] is a value, as is "" for a text, and not a gap.
func (t *Table) inlineCell(column string, field Node, problems *Problems) string {
	kind, separator := TextKind, ","
	if i := t.column(column); i >= 0 {
		kind = t.Columns[i].Type.Kind
	}
	if kind == EffectKind {
		separator = ";"
	}
	text := strings.TrimSpace(field.joinedBy(separator, problems))
	if text == "" && field.Kind != Empty && slices.Contains([]Kind{TextKind, ListKind, EffectKind}, kind) {
		return clearCell
	}
	return text
}
