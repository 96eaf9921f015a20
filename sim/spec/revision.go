package spec

import (
	"cmp"
	"slices"
)

// draft is a row on its way into a revised scenario: one that it had, or a user's record.
type draft struct {
	id     string
	old    *Row
	record *record
}

// revise returns the reader's scenario with the edits that it has read.
func (r *tableReader) revise(edits []edit, settings []Setting) (*Scenario, error) {
	// A table that could not be read at all would only add the faults of its being empty.
	if len(*r.problems) > 0 {
		edits = slices.DeleteFunc(edits, func(e edit) bool { return e.records == nil })
	}
	revised, err := r.base.revise(edits, settings)
	if err == nil {
		revised.unread = slices.Concat(revised.unread, r.unread)
	}
	return revised, err
}

// revise returns the scenario with a user's rows and settings. Rows refer to each other by place, so
// every cell and parameter is read again against the new rows.
func (s *Scenario) revise(edits []edit, settings []Setting) (*Scenario, error) {
	if len(edits) == 0 {
		return s.With(settings...)
	}
	var problems Problems
	drafts := s.drafts(edits, &problems)
	lookUp := s.idsOf(drafts)
	for s.dropStrandedRows(drafts, lookUp) {
		lookUp = s.idsOf(drafts)
	}
	revised := *s
	revised.values, revised.tables = slices.Clone(s.values), make([]Rows, len(s.tables))
	// A value that a setting is about to replace need not hold against the new rows.
	reread := func(id string, v *Value, kind Type) {
		if v.formula != "" {
			return
		}
		again, err := kind.parse(v.text, lookUp)
		v.number, v.items, v.steps = again.number, again.items, again.steps
		if err != nil && !slices.ContainsFunc(settings, func(set Setting) bool { return set.reaches(id) }) {
			problems.Add(Where{Field: id},
				"refers to a row that your table lacks: %v. Put the row back, or change %s too", err, id)
		}
	}
	for _, table := range s.Sheet.Tables {
		for _, d := range drafts[table.index] {
			if d.record != nil {
				revised.tables[table.index] = append(revised.tables[table.index], s.userRow(table, d, lookUp, &problems))
				continue
			}
			row := *d.old
			row.cells = slices.Clone(row.cells)
			for i, column := range table.Columns {
				reread(table.Prefix+"."+row.ID+"."+column.Name, &row.cells[i], column.Type)
			}
			revised.tables[table.index] = append(revised.tables[table.index], row)
		}
	}
	for _, p := range s.Sheet.Params {
		reread(p.ID, &revised.values[p.index], p.Type)
	}
	changed, err := revised.With(settings...)
	if problems.Include(Where{}, err); len(problems) > 0 {
		return nil, problems
	}
	return changed, nil
}

func (s *Scenario) idsOf(drafts [][]draft) rowIDs {
	ids := map[string][]string{}
	for _, table := range s.Sheet.Tables {
		for _, d := range drafts[table.index] {
			ids[table.Name] = append(ids[table.Name], d.id)
		}
	}
	return func(table string) []string { return ids[table] }
}

// drafts returns each table's rows in their new order. An added row with a known id takes that row's place.
func (s *Scenario) drafts(edits []edit, problems *Problems) [][]draft {
	drafts := make([][]draft, len(s.tables))
	for t, rows := range s.tables {
		for i := range rows {
			drafts[t] = append(drafts[t], draft{id: rows[i].ID, old: &rows[i]})
		}
	}
	for _, e := range edits {
		rows := drafts[e.table.index]
		if e.replace {
			rows = nil
		}
		for i := range e.records {
			d := draft{id: ID(e.records[i].fields["id"]), record: &e.records[i]}
			d.old = s.tables[e.table.index].find(d.id)
			at := slices.IndexFunc(rows, func(other draft) bool { return other.id == d.id })
			switch {
			case at >= 0 && rows[at].record != nil && d.id != "":
				problems.Add(d.record.at("id"), "%q is also the id at %s; give each row its own", d.id, rows[at].record.where)
			case at >= 0 && d.id != "":
				rows[at] = d
			default:
				rows = append(rows, d)
			}
			if most := cmp.Or(e.table.MaxRows, maxTableRows); len(rows) > most {
				problems.Add(d.record.where, "the game can hold %d rows of %s, and this is one more; remove some",
					most, e.table.Name)
				break
			}
		}
		drafts[e.table.index] = rows
	}
	return drafts
}

func (rows Rows) find(id string) *Row {
	if i := slices.IndexFunc(rows, func(r Row) bool { return r.ID == id }); i >= 0 {
		return &rows[i]
	}
	return nil
}
