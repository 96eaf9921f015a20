package spec

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"strings"
)

// findHeader returns the separator of the header and the index of its line, which is -1 if there is none.
func findHeader(text string) (separator string, at int) {
	const searched, longestLine = 1 << 16, 1 << 14
	best, offset, index := 0, 0, 0
	separator, at = ",", -1
	for line := range strings.Lines(text) {
		for _, candidate := range []string{",", ";", "\t"} {
			if rank := headerRank(strings.Split(line[:min(len(line), longestLine)], candidate)); rank > best {
				best, separator, at = rank, candidate, index
			}
		}
		if offset, index = offset+len(line), index+1; offset > searched {
			break
		}
	}
	return separator, at
}

// readCSV returns the one grid of a CSV file.
func readCSV(path string, data []byte) ([]*grid, error) {
	text, err := decodeText(path, data)
	if err != nil {
		return nil, err
	}
	separator, above := findHeader(text)
	g := &grid{file: path, separator: separator, header: -1}
	if above < 0 {
		return []*grid{g}, nil
	}
	number, from := 0, 0
	for line := range strings.Lines(text) {
		// The reader holds a whole row at once, so a row of millions of separators must not reach it.
		if number++; strings.Count(line, separator) > 1<<15 {
			return nil, Refuse(Where{File: path, Line: number}, "the row is past the limit of %d columns", maxTableColumns)
		}
		// A title need not be sound CSV.
		if number <= above {
			if from += len(line); strings.Trim(line, ",;\t\n\" ") != "" {
				g.rows = append(g.rows, gridRow{line: number, cells: []string{line}})
			}
		}
	}
	g.header = len(g.rows)
	return []*grid{g}, g.readRows(text[from:], above)
}

func (g *grid) readRows(text string, above int) error {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.TrimLeadingSpace = rune(g.separator[0]), g.separator != "\t"
	reader.FieldsPerRecord, reader.ReuseRecord = -1, true
	for {
		from := reader.InputOffset()
		cells, err := reader.Read()
		var line int
		fault, malformed := errors.AsType[*csv.ParseError](err)
		switch {
		case errors.Is(err, io.EOF):
			return nil
		case malformed && fault.Line == fault.StartLine && from > 0 &&
			strings.HasPrefix(strings.TrimSpace(text[from:]), "# "):
			// Nor need a comment.
			line, cells = fault.Line, []string{"#"}
		case malformed:
			return Refuse(Where{File: g.file, Line: above + fault.StartLine},
				"%v; put the whole cell in quotes, and double any quote inside it", fault.Err)
		case err != nil:
			return fmt.Errorf("%s: %w", g.file, err)
		default:
			line, _ = reader.FieldPos(0)
		}
		if err := g.add(above+line, cells); err != nil {
			return err
		}
	}
}

// swallowed returns the first line within a cell of the row that reads as a row itself. A quote that is left
// open takes in all that comes before the next one, and the file is still sound CSV.
func (g *grid) swallowed(row gridRow, isRow func(cells []string) bool) (string, bool) {
	for column, cell := range row.cells {
		if g.separator == "" || !strings.Contains(cell, "\n") {
			continue
		}
		// The cell's first line goes on from its own column.
		for line := range strings.SplitSeq(strings.Repeat(g.separator, column)+cell, "\n") {
			if cells := strings.Split(line, g.separator); len(cells) >= max(2, column) && isRow(cells) {
				return strings.TrimLeft(line, g.separator), true
			}
		}
	}
	return "", false
}
