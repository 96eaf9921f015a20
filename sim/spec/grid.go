package spec

import (
	"path/filepath"
	"slices"
	"strings"
)

// Limits on a user's table, far above any real one.
const (
	maxTableBytes   = 4 << 20
	maxTableRows    = 10_000
	maxTableColumns = 256
	// headerWithin is how many filled rows of a sheet are searched for the header.
	headerWithin = 20
)

// tableFile is a CSV file or a workbook.
type tableFile struct {
	grids []*grid
	// public is the file with only the cells that are shown.
	public []byte
}

// grid is a CSV file or a sheet of a workbook: its filled rows, as text.
type grid struct {
	// file is the name for messages, and sheet the name of a workbook's sheet.
	file, sheet string
	hidden      bool
	// separator is that of a CSV file.
	separator string
	rows      []gridRow
	// header is the place of the header among the rows, or -1.
	header int
	// fault is why a sheet cannot be read, which matters only if it is wanted.
	fault error
}

type gridRow struct {
	line  int
	cells []string
	// shown marks the cells that a result may carry. It is nil in a row that nothing has read.
	shown []bool
}

func (g *grid) empty() bool { return len(g.rows) == 0 && g.fault == nil }

func (g *grid) at(row gridRow) Where { return Where{File: g.file, Line: row.line} }

func (r gridRow) cell(column int) string {
	if column < len(r.cells) {
		return r.cells[column]
	}
	return ""
}

// start returns the column of the first filled cell.
func (r gridRow) start() int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return cell != "" })
}

// add trims a row and keeps it unless it is empty.
func (g *grid) add(line int, cells []string) error {
	width := 0
	for i, cell := range cells {
		if cells[i] = unguard(strings.TrimSpace(cell)); cells[i] != "" {
			width = i + 1
		}
	}
	switch {
	case width == 0:
		return nil
	case width > maxTableColumns:
		return Refuse(Where{File: g.file, Line: line}, "the row is past the limit of %d columns", maxTableColumns)
	case len(g.rows) > maxTableRows:
		return Refuse(Where{File: g.file, Line: line}, "the table is past the limit of %d rows", maxTableRows)
	}
	g.rows = append(g.rows, gridRow{line: line, cells: slices.Clone(cells[:min(len(cells), maxTableColumns)])})
	return nil
}

// unguard drops the apostrophe that keeps a spreadsheet from reading a cell as a formula.
func unguard(cell string) string {
	if len(cell) > 1 && cell[0] == '\'' && strings.ContainsRune("=+-@", rune(cell[1])) {
		return cell[1:]
	}
	return cell
}

// headerRank says how surely a row is the header, with 0 for not at all. "id" counts for more than "name",
// and a row that could be a comment for less than one that could not.
func headerRank(cells []string) int {
	has := func(column string) bool {
		return slices.ContainsFunc(cells, func(cell string) bool {
			cell = strings.TrimSpace(cell)
			return len(cell) < 10 && ID(cell) == column
		})
	}
	rank := 0
	switch {
	case len(cells) < 2:
		return 0
	case has("id"):
		rank = 2
	case has("name"):
		rank = 1
	}
	if first := strings.Trim(cells[0], `" `); rank > 0 && (first == "#" || !strings.HasPrefix(first, "#")) {
		rank += 2
	}
	return rank
}

// readTableFile parses a file once, however many tables it serves.
func (f *Files) readTableFile(path string) (*tableFile, error) {
	if file := f.tables[fileKey(path)]; file != nil {
		return file, nil
	}
	extension := strings.ToLower(filepath.Ext(path))
	if slices.Contains([]string{".xls", ".ods", ".numbers"}, extension) {
		return nil, Refuse(Where{File: path}, "%s files cannot be read; save the table as .xlsx or .csv", extension)
	}
	data, err := f.Read(path, maxTableBytes)
	if err != nil {
		return nil, err
	}
	read := readCSV
	if extension == ".xlsx" {
		read = readWorkbook
	}
	grids, err := read(path, data)
	if err != nil {
		return nil, err
	}
	f.tables[fileKey(path)] = &tableFile{grids: grids}
	return f.tables[fileKey(path)], nil
}
