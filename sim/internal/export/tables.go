package export

import (
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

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
			text := v.String()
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

func workbook(scenario *spec.Scenario) ([]byte, error) {
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	// The built-in format 49 is text, in which a spreadsheet leaves what is typed alone.
	asText, err := book.NewStyle(&excelize.Style{NumFmt: 49})
	if err != nil {
		return nil, err
	}
	for i, table := range scenario.Sheet.Tables {
		if i == 0 {
			err = book.SetSheetName(book.GetSheetName(0), table.Name)
		} else {
			_, err = book.NewSheet(table.Name)
		}
		if err = errors.Join(err, fillSheet(book, table, cells(scenario, table), asText)); err != nil {
			return nil, err
		}
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func fillSheet(book *excelize.File, table *spec.Table, rows [][]string, asText int) error {
	faults := []error{book.SetPanes(table.Name,
		&excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"})}
	for x, name := range rows[0] {
		letter, err := excelize.ColumnNumberToName(x + 1)
		numeric := slices.ContainsFunc(table.Columns, func(c spec.Column) bool {
			return c.Name == name && c.Type.Kind == spec.NumberKind
		})
		if faults = append(faults, err); !numeric {
			faults = append(faults, book.SetColStyle(table.Name, letter, asText))
		}
		width := 0
		for y, row := range rows {
			var value any = row[x]
			if number, err := strconv.Atoi(row[x]); numeric && err == nil {
				value = number
			}
			faults, width = append(faults, book.SetCellValue(table.Name, letter+strconv.Itoa(y+1), value)),
				max(width, len(row[x]))
		}
		faults = append(faults, book.SetColWidth(table.Name, letter, letter, float64(min(width, 60)+2)))
	}
	return errors.Join(faults...)
}
