package spec

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
)

// Row is a row of a table whose cells have been checked.
type Row struct {
	ID, Name string
	Source   Source
	Cite     string
	Where    Where

	table *Table
	cells []Value
	// nameID is the name as an id.
	nameID string
	notes  []Note
}

// Notes returns what the user wrote beside the row. It is for the user's own files, and never for a result.
func (r Row) Notes() []Note { return r.notes }

// Get returns the cell in a column.
func (r Row) Get(column string) Value {
	i := r.table.column(column)
	if i < 0 {
		panic(fmt.Sprintf("spec: table %s has no column %q", r.table.Name, column))
	}
	return r.cells[i]
}

// CellID returns the id by which users set the cell in a column.
func (r Row) CellID(column string) string { return r.table.Prefix + "." + r.ID + "." + column }

// StandIn reports whether the row as a whole is assumed. It stays so when a user changes some of its cells.
func (r Row) StandIn() bool { return r.Source == Assumed }

// StandInAt reports whether the row is a stand-in and the user has set none of these cells. A parameter that
// scales stand-ins asks this, so that it leaves a real figure alone.
func (r Row) StandInAt(columns ...string) bool {
	return r.StandIn() && !slices.ContainsFunc(columns, func(column string) bool { return r.Get(column).Source == Yours })
}

// Rows is a table's rows in the order written.
type Rows []Row

// IDs returns the rows' ids.
func (rows Rows) IDs() []string {
	ids := make([]string, len(rows))
	for i, row := range rows {
		ids[i] = row.ID
	}
	return ids
}

// StandIns returns the number of assumed rows.
func (rows Rows) StandIns() int {
	n := 0
	for _, row := range rows {
		if row.StandIn() {
			n++
		}
	}
	return n
}

// record is a row as text, by column name.
type record struct {
	where  Where
	fields map[string]string
	notes  []Note
}

const longestName = 120

var sourceNames = []string{string(Printed), string(Sourced), string(Assumed), string(Yours)}

var commonColumns = []string{"id", "name", "source", "cite", "ranges", "notes"}

func (t *Table) columnNames() []string {
	names := slices.Clone(commonColumns)
	for _, column := range t.Columns {
		names = append(names, column.Name)
	}
	return names
}

// readBuiltIn reads one of the game's own tables, which are plain CSV under a header.
func (t *Table) readBuiltIn(files fs.FS, path string) ([]record, error) {
	data, err := fs.ReadFile(files, path)
	if err != nil {
		return nil, err
	}
	reader := csv.NewReader(bytes.NewReader(data))
	header, err := reader.Read()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	for _, name := range header {
		if !slices.Contains(t.columnNames(), name) {
			return nil, fmt.Errorf("%s: %s", path, Unknown("column", name, t.columnNames()))
		}
	}
	var records []record
	for {
		fields, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return records, nil
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		line, _ := reader.FieldPos(0)
		r := record{where: Where{File: path, Line: line}, fields: make(map[string]string, len(header))}
		for i, name := range header {
			r.fields[name] = fields[i]
		}
		records = append(records, r)
	}
}

func (t *Table) parseRows(records []record, ids rowIDs, problems *Problems) Rows {
	if t.MaxRows > 0 && len(records) > t.MaxRows {
		problems.Add(records[t.MaxRows].where, "table %s has %d rows; the game can hold %d", t.Name, len(records), t.MaxRows)
		return nil
	}
	rows := make(Rows, len(records))
	seen := map[string]int{}
	for i, r := range records {
		rows[i] = t.parseRow(r, ids, problems)
		if line, twice := seen[rows[i].ID]; twice {
			problems.Add(r.at("id"), "%q is also the id on line %d; give each row its own", rows[i].ID, line)
		}
		seen[rows[i].ID] = r.where.Line
	}
	return rows
}

func (r record) at(column string) Where { return Where{r.where.File, r.where.Line, column} }

func (t *Table) parseRow(r record, ids rowIDs, problems *Problems) Row {
	row := Row{ID: ID(r.fields["id"]), Name: r.fields["name"], Source: Source(ID(r.fields["source"])), Cite: r.fields["cite"],
		Where: r.where, table: t, cells: make([]Value, len(t.Columns))}
	if row.ID == "" {
		problems.Add(r.at("id"), "the row has no id; give it a short name")
	}
	if len(row.ID) > longestName || len(row.Name) > longestName {
		problems.Add(r.where, "the id or the name is over %d bytes long; shorten it", longestName)
	}
	row.Name = strings.Join(strings.Fields(row.Name), " ")
	if row.Name == "" {
		row.Name = Title(row.ID)
	}
	row.nameID = ID(row.Name)
	if !slices.Contains(sourceNames, string(row.Source)) {
		problems.Add(r.at("source"), "%s", Unknown("source", r.fields["source"], sourceNames))
	}
	for i, column := range t.Columns {
		text := r.fields[column.Name]
		if strings.TrimSpace(text) == "" {
			text = column.Default
		}
		cell, err := column.Type.parse(text, ids)
		problems.Include(r.at(column.Name), err)
		cell.Source, cell.Cite, cell.Where = row.Source, row.Cite, r.at(column.Name)
		row.cells[i] = cell
	}
	row.addRanges(r.fields["ranges"], r.at("ranges"), ids, problems)
	return row
}

func (r Row) addRanges(text string, where Where, ids rowIDs, problems *Problems) {
	for entry := range strings.SplitSeq(text, ";") {
		if strings.TrimSpace(entry) != "" && len(*problems) < mostProblems {
			problems.Include(where, r.addRange(entry, ids))
		}
	}
}

// addRange reads "COLUMN LOW..HIGH" or "COLUMN a|b", which makes that cell an assumption.
func (r Row) addRange(entry string, ids rowIDs) error {
	name, values, _ := strings.Cut(strings.TrimSpace(entry), " ")
	i := r.table.column(ID(name))
	if i < 0 {
		return errors.New(Unknown("column", name, r.table.columnNames()[len(commonColumns):]))
	}
	kind := r.table.Columns[i].Type
	options := strings.Split(values, "|")
	low, high, isSpan := strings.Cut(values, "..")
	if isSpan = isSpan && kind.Kind == NumberKind; isSpan {
		options = []string{low, high}
	}
	parsed := make([]Value, len(options))
	for j, option := range options {
		var err error
		if parsed[j], err = kind.parse(option, ids); err != nil {
			return err
		}
		if options[j] = parsed[j].text; parsed[j].formula != "" {
			return fmt.Errorf("%.80q will not do in a range; give plain values", option)
		}
	}
	if isSpan {
		options = span(parsed[0].number, parsed[1].number)
	}
	if len(options) < 2 {
		return fmt.Errorf("%.80q is not a range; write it like \"cost 3..4\" or \"die red|blue\"", entry)
	}
	r.cells[i].Source, r.cells[i].Plausible = Assumed, options
	return nil
}
