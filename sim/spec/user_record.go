package spec

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// clearCell empties a cell under "add", where an empty one keeps the value that the row had.
const clearCell = "(clear)"

// Note is a user's text in a column that Augur does not read.
type Note struct{ Column, Text string }

func newRecord(where Where, headings []heading, cells []string) record {
	r := record{where: where, fields: map[string]string{}}
	for x, h := range headings[:min(len(headings), len(cells))] {
		if h.column != "" {
			r.fields[h.column] = cells[x]
		}
		if !h.forPeople() || strings.HasPrefix(cells[x], unworked) {
			continue
		}
		note := Note{h.title, cells[x]}
		if ID(h.title) == "notes" {
			note.Column = "notes"
		}
		if at := noteIn(r.notes, note.Column); at >= 0 {
			r.notes[at].Text = strings.TrimSpace(r.notes[at].Text + "\n" + note.Text)
		} else {
			r.notes = append(r.notes, note)
		}
	}
	return r
}

func noteIn(notes []Note, column string) int {
	return slices.IndexFunc(notes, func(n Note) bool { return n.Column == column })
}

// admit gives an edit the records that are rows, each with an id and only the cells that it sets.
func (r *tableReader) admit(e *edit, records []record) {
	known := r.base.Rows(e.table)
	for i, rec := range records {
		if len(*r.problems) > mostProblems {
			return
		}
		last := i == len(records)-1
		if (e.table.isTotal(rec, last) || last && e.table.sumsUp(rec, e.records)) && len(known.called(rec.label())) == 0 {
			r.skip(rec.where, "a total")
			continue
		}
		if r.refuseFaults(rec) || !r.identify(rec, known) {
			continue
		}
		if id := ID(rec.fields["id"]); id != "" && known.find(id) == nil {
			r.refuseBlank(e.table, rec, known)
			if !e.replace {
				r.refuseLookalike(e.table, rec, known)
			}
		}
		if !e.replace {
			maps.DeleteFunc(rec.fields, func(_, cell string) bool { return cell == "" })
			rec.notes = slices.DeleteFunc(rec.notes, func(n Note) bool { return n.Text == "" })
		}
		for column, cell := range rec.fields {
			rec.fields[column] = cleared(cell)
		}
		for i, note := range rec.notes {
			rec.notes[i].Text = cleared(note.Text)
		}
		e.records = append(e.records, rec)
	}
}

func cleared(cell string) string {
	if strings.EqualFold(cell, clearCell) {
		return ""
	}
	return cell
}

func (r record) label() string { return cmp.Or(r.fields["id"], r.fields["name"]) }

// called returns the rows that have a text as their id or their name.
func (rows Rows) called(text string) (found Rows) {
	id := ID(text)
	for _, row := range rows {
		if id != "" && (row.ID == id || row.nameID == id) {
			found = append(found, row)
		}
	}
	return found
}

// refuseFaults notes the cells that hold a spreadsheet's error, and empties them. It reports whether the row's key did.
func (r *tableReader) refuseFaults(rec record) (keyless bool) {
	keyless = cellFault(rec.label()) != ""
	for _, column := range slices.Sorted(maps.Keys(rec.fields)) {
		if fault := cellFault(rec.fields[column]); fault != "" {
			r.problems.Add(rec.at(column), "%s", fault)
			delete(rec.fields, column)
		}
	}
	return keyless
}

// identify gives a row of a table without ids that of the known row with its name, or else its name.
func (r *tableReader) identify(rec record, known Rows) bool {
	if _, hasID := rec.fields["id"]; hasID {
		return true
	}
	switch found := known.called(rec.fields["name"]); len(found) {
	case 0:
		rec.fields["id"] = rec.fields["name"]
	case 1:
		rec.fields["id"] = found[0].ID
		delete(rec.fields, "name")
	default:
		r.problems.Add(rec.at("name"), `%.80q is the name of several rows (%.200s); add a column "id" to say which`,
			rec.fields["name"], strings.Join(found.IDs(), ", "))
		return false
	}
	return true
}
