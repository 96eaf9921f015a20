package spec

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

// formerRecords holds, by table, the records of tables/former/NAME.csv: rows as an earlier release shipped them.
var formerRecords sync.Map

// shipped returns the built-in row that a user's row came from. That is an earlier release's if it has more of the
// user's cells than today's, so that a stand-in which an old export brings back does not pass for the user's own.
func (s *Scenario) shipped(row Row, today *Row, ids rowIDs) *Row {
	stored, ok := formerRecords.Load(row.table)
	if !ok {
		// Most tables have no such file, and a test reads those that there are.
		records, _ := row.table.readBuiltIn(s.Sheet.Files, "tables/former/"+row.table.Name+".csv")
		stored, _ = formerRecords.LoadOrStore(row.table, records)
	}
	records := stored.([]record)
	i := slices.IndexFunc(records, func(r record) bool { return r.fields["id"] == row.ID })
	if i < 0 || today == nil {
		return today
	}
	r := record{where: records[i].where, fields: map[string]string{}}
	for x, column := range row.table.Columns {
		r.fields[column.Name] = today.cells[x].Written()
	}
	maps.Copy(r.fields, records[i].fields)
	if former := row.table.parseRow(r, ids, &Problems{}); row.cellsShared(&former) > row.cellsShared(today) {
		return &former
	}
	return today
}

func (r Row) cellsShared(other *Row) (n int) {
	for i, cell := range r.cells {
		if cell.Written() == other.cells[i].Written() {
			n++
		}
	}
	return n
}

// dropStrandedRows leaves out the built-in rows of tables/former/added.txt that name a row which the user's tables
// lack, and reports whether there were any. A scenario that is older than those rows could not have allowed for them.
func (s *Scenario) dropStrandedRows(drafts [][]draft, ids rowIDs) (dropped bool) {
	list, _ := fs.ReadFile(s.Sheet.Files, "tables/former/added.txt")
	added := strings.Fields(string(list))
	for t, table := range s.Sheet.Tables {
		drafts[t] = slices.DeleteFunc(drafts[t], func(d draft) bool {
			if d.record != nil || !slices.Contains(added, table.Name+"."+d.id) {
				return false
			}
			for x, cell := range d.old.cells {
				if _, err := table.Columns[x].Type.parse(cell.text, ids); err != nil && cell.Source != Yours {
					dropped = true
					return true
				}
			}
			return false
		})
	}
	return dropped
}
