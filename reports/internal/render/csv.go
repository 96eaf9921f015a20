package render

import (
	"bytes"
	"encoding/csv"
	"strings"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/reports/internal/plain"
)

// CSV returns a document's tidy table. A line above the header would trip R and pandas, so the warnings and
// the notice are the last two columns, filled in the first row.
func CSV(d *doc.Document) ([]byte, error) {
	var out bytes.Buffer
	writer := csv.NewWriter(&out)
	var record []string
	for _, column := range d.Data.Columns {
		record = append(record, plain.Cell(column.Title))
	}
	if err := writer.Write(append(record, "warnings", "notice")); err != nil {
		return nil, err
	}
	notice, warnings := plain.Cell(d.Notice), plain.Cell(strings.Join(d.Warnings, " "))
	rows := d.Data.Rows
	if len(rows) == 0 && warnings != "" {
		rows = []doc.Row{{}}
	}
	for _, row := range rows {
		for i := range record {
			cell := row.Cell(i)
			record[i] = plain.Cell(cell.Text)
			if cell.Numeric {
				record[i] = doc.Number(cell.Value).Text
			}
		}
		if err := writer.Write(append(record, warnings, notice)); err != nil {
			return nil, err
		}
		notice, warnings = "", ""
	}
	writer.Flush()
	return out.Bytes(), writer.Error()
}
