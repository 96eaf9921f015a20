package export

import (
	"bytes"
	"encoding/csv"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/sim/spec"
)

// cells returns a table as text, under its header.
func cells(scenario *spec.Scenario, table *spec.Table) [][]string {
	header := []string{"id", "name"}
	for _, column := range table.Columns {
		header = append(header, column.Name)
	}
	noted := []string{"notes"}
	for _, row := range scenario.Rows(table) {
		for _, note := range row.Notes() {
			if note.Text != "" && !slices.Contains(noted, note.Column) {
				noted = append(noted, note.Column)
			}
		}
	}
	all := [][]string{slices.Concat(header, []string{"source", "cite", "ranges"}, noted)}
	for _, row := range scenario.Rows(table) {
		line := []string{row.ID, row.Name}
		var ranges []string
		for _, column := range table.Columns {
			v := row.Get(column.Name)
			text := v.Written()
			// With commas, a spreadsheet would take "1,2" for a number.
			if v.Kind() == spec.ListKind {
				text = strings.ReplaceAll(text, ",", " ")
			}
			if line = append(line, text); len(v.Plausible) > 0 {
				ranges = append(ranges, column.Name+" "+plausibleText(v))
			}
		}
		notes := make([]string, len(noted))
		for _, note := range row.Notes() {
			if note.Text != "" {
				notes[slices.Index(noted, note.Column)] = note.Text
			}
		}
		all = append(all, slices.Concat(line,
			[]string{scenario.SourceText(row), row.Cite, strings.Join(ranges, "; ")}, notes))
	}
	return all
}

func csvFile(rows [][]string) []byte {
	// Only after a byte-order mark does Excel read accents rightly, and save those that are typed as UTF-8.
	out := bytes.NewBufferString("\ufeff")
	for _, row := range rows {
		for i, cell := range row {
			if _, err := strconv.Atoi(cell); err != nil && cell != "" && strings.ContainsRune("=+-@", rune(cell[0])) {
				row[i] = "'" + cell
			}
		}
	}
	// Writing to a buffer cannot fail.
	_ = csv.NewWriter(out).WriteAll(rows)
	return out.Bytes()
}
