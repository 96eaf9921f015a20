package spec

import (
	"bytes"
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

const (
	maxUnpackedBytes = 8 << 20
	// maxWorkbookCells counts the empty cells before a filled one too, since the library fills them in.
	maxWorkbookCells = 2_000_000
	maxSheets        = 64
)

// An exported workbook has these sheets beside its tables. They are never read.
const (
	HelpSheet = "Help"
	ListSheet = "Drop-down lists"
)

// unworked, followed by the cell's name, stands for a formula with no stored value. No file can hold it.
const unworked = "\x00"

func readWorkbook(path string, data []byte) ([]*grid, error) {
	// Raw values, since a cell formatted to show 3 may hold 2.6.
	book, err := excelize.OpenReader(bytes.NewReader(data),
		excelize.Options{RawCellValue: true, UnzipSizeLimit: maxUnpackedBytes})
	if err != nil {
		return nil, Refuse(Where{File: path},
			"cannot be read as a workbook of at most %d MB unpacked (%v); save it again as .xlsx, or as CSV",
			maxUnpackedBytes>>20, err)
	}
	defer func() { _ = book.Close() }()
	names := book.GetSheetList()
	if len(names) == 0 {
		return nil, Refuse(Where{File: path}, "the workbook is damaged: it has no sheets; save it again as .xlsx, or as CSV")
	}
	if len(names) > maxSheets {
		return nil, Refuse(Where{File: path}, "the workbook is past the limit of %d sheets", maxSheets)
	}
	var grids []*grid
	room := maxWorkbookCells
	for i, name := range names {
		if len(names) > 2 && (name == HelpSheet || name == ListSheet) {
			continue
		}
		visible, err := book.GetSheetVisible(name)
		if err != nil {
			return nil, Refuse(Where{File: path}, "the sheet %.40q cannot be read (%v); rename it", name, err)
		}
		g := &grid{file: path + "[" + name + "]", sheet: name, hidden: !visible, header: -1}
		if layout, err := readLayout(book, i); err != nil {
			g.fault = g.damaged(err)
		} else {
			g.fault = g.readSheet(book, layout, &room)
		}
		grids = append(grids, g)
	}
	return grids, nil
}

func (g *grid) readSheet(book *excelize.File, layout sheetLayout, room *int) error {
	if layout.lastRow == 0 {
		return nil
	}
	rows, err := book.Rows(g.sheet)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for line := 1; line <= layout.lastRow && rows.Next(); line++ {
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return err
		}
		if len(cells) == 0 {
			continue
		}
		if err := g.spend(room, len(cells), line); err != nil {
			return err
		}
		// A sheet leaves out a row's empty cells at the end, which a CSV file must not.
		cells = append(cells, make([]string, max(0, maxTableColumns-len(cells)))...)
		for column, text := range layout.instead[line] {
			if column <= len(cells) {
				cells[column-1] = text
			}
		}
		if err := g.add(line, cells); err != nil {
			return err
		}
	}
	if layout.strings > 0 && (book.SharedStrings == nil || layout.strings > len(book.SharedStrings.SI)) {
		return g.damaged(errors.New("a cell's text is missing"))
	}
	best := 0
	for i, row := range g.rows[:min(len(g.rows), headerWithin)] {
		if rank := headerRank(row.cells); rank > best {
			best, g.header = rank, i
		}
	}
	return cmp.Or(rows.Error(), g.spread(layout.merged, room))
}

func (g *grid) damaged(cause error) error {
	return Refuse(Where{File: g.file},
		"the sheet is damaged (%v); save the workbook again, or go back to a whole copy", cause)
}

func (g *grid) spend(room *int, cells, line int) error {
	if *room -= cells; *room < 0 {
		return Refuse(Where{File: g.file, Line: line},
			"the workbook is past the limit of %d cells; delete the rows and columns beyond the table", maxWorkbookCells)
	}
	return nil
}

// spread gives each cell of a merged range below the header the value that the range shows.
func (g *grid) spread(merged []cellRange, room *int) error {
	for _, m := range merged {
		top, filled := slices.BinarySearchFunc(g.rows, m.top, func(row gridRow, line int) int { return row.line - line })
		if !filled || g.header < 0 || top <= g.header {
			continue
		}
		value := g.rows[top].cell(m.left - 1)
		for y := top; y < len(g.rows) && g.rows[y].line <= m.bottom && value != ""; y++ {
			if err := g.spend(room, 1+max(0, min(m.right, maxTableColumns)-m.left), m.top); err != nil {
				return err
			}
			for x := m.left - 1; x < min(m.right, maxTableColumns); x++ {
				if g.rows[g.header].cell(x) != "" {
					g.rows[y].cells[x] = value
				}
			}
		}
	}
	return nil
}

// spreadsheetError matches #REF!, #NAME? and their like, in any language.
var spreadsheetError = regexp.MustCompile(`^#(N/A|N/D|NV|[\p{Lu}/0_¡¿]+[!?])$|^Err:\d{3}$`)

// cellFault says why a cell holds no value, or returns "".
func cellFault(cell string) string {
	if name, ok := strings.CutPrefix(cell, unworked); ok {
		return "cell " + name + " is a formula with no stored value; recalculate the workbook in a spreadsheet program " +
			"and save it, or type the value"
	}
	if spreadsheetError.MatchString(cell) {
		return cell + " is a spreadsheet's error; mend the formula, or type the value"
	}
	return ""
}
