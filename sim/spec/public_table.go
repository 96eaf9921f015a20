package spec

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// show lets a result carry some more of a row's cells.
func (r *gridRow) show(wanted func(column int) bool) {
	if r.shown == nil {
		r.shown = make([]bool, len(r.cells))
	}
	for x := range r.shown {
		r.shown[x] = r.shown[x] || wanted(x)
	}
}

// public returns a row with only the cells that are shown. One that was not read stays, as an empty comment.
func (r gridRow) public() []string {
	if r.shown == nil {
		return []string{"#"}
	}
	cells := slices.Clone(r.cells)
	for x, cell := range cells {
		if !r.shown[x] || strings.HasPrefix(cell, unworked) {
			cells[x] = ""
		}
	}
	return cells
}

// publish writes a table file anew from the cells that have been read, so that nothing else in it can get out. Each row
// keeps its line, and the copy reads to the same scenario with the same list of changes.
func (f *Files) publish(file *tableFile) (err error) {
	switch g := file.grids[0]; {
	case f.sealed:
	case g.sheet == "":
		file.public = g.publicCSV()
	default:
		file.public, err = publicWorkbook(file.grids)
	}
	return err
}

func (g *grid) publicCSV() []byte {
	var out bytes.Buffer
	writer := csv.NewWriter(&out)
	writer.Comma = rune(g.separator[0])
	line := 1
	for _, row := range g.rows {
		out.WriteString(strings.Repeat("\n", row.line-line))
		from := out.Len()
		// Writing to a buffer cannot fail.
		_ = writer.WriteAll([][]string{row.public()})
		line = row.line + bytes.Count(out.Bytes()[from:], []byte("\n"))
	}
	return out.Bytes()
}

func publicWorkbook(grids []*grid) ([]byte, error) {
	book := excelize.NewFile()
	defer func() { _ = book.Close() }()
	faults := []error{book.SetSheetName(book.GetSheetName(0), grids[0].sheet)}
	for _, g := range grids[1:] {
		_, err := book.NewSheet(g.sheet)
		faults = append(faults, err)
	}
	// The active sheet cannot be hidden.
	book.SetActiveSheet(slices.IndexFunc(grids, func(g *grid) bool { return !g.hidden }))
	for _, g := range grids {
		faults = append(faults, book.SetSheetVisible(g.sheet, !g.hidden))
	}
	for _, g := range grids {
		faults = append(faults, g.publishSheet(book))
	}
	var out bytes.Buffer
	if err := errors.Join(append(faults, book.Write(&out))...); err != nil {
		return nil, err
	}
	return inOrder(out.Bytes())
}

// inOrder sorts the parts of a workbook, since the library writes streamed sheets in any order.
func inOrder(book []byte) ([]byte, error) {
	from, err := zip.NewReader(bytes.NewReader(book), int64(len(book)))
	if err != nil {
		return nil, err
	}
	slices.SortFunc(from.File, func(a, b *zip.File) int { return strings.Compare(a.Name, b.Name) })
	var out bytes.Buffer
	to := zip.NewWriter(&out)
	for _, part := range from.File {
		err = errors.Join(err, to.Copy(part))
	}
	err = errors.Join(err, to.Close())
	return out.Bytes(), err
}

func (g *grid) publishSheet(book *excelize.File) error {
	rows := g.rows
	if !g.empty() && !slices.ContainsFunc(rows, func(r gridRow) bool { return r.shown != nil }) {
		rows = []gridRow{{line: 1}}
	}
	sheet, err := book.NewStreamWriter(g.sheet)
	if err != nil {
		return err
	}
	for _, row := range rows {
		cells := row.public()
		values := make([]any, len(cells))
		for x, cell := range cells {
			if cell != "" {
				values[x] = cell
			}
		}
		if err := sheet.SetRow("A"+strconv.Itoa(row.line), values); err != nil {
			return err
		}
	}
	return sheet.Flush()
}
