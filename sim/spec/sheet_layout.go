package spec

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"path"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// sheetLayout is what excelize's row iterator does not tell of a sheet. Its other calls do, but they first fill in
// every row up to the last formatted one. Rows and columns count from 1.
type sheetLayout struct {
	// lastRow is the last that holds anything.
	lastRow int
	merged  []cellRange
	// instead holds, by row and column, what stands in place of the iterator's text: for a formula that has no stored
	// value, and for TRUE and FALSE, which it gives as numbers.
	instead map[int]map[int]string
	// strings is how many shared strings the workbook must have. The iterator gives a missing one as an empty cell.
	strings int
}

type cellRange struct{ left, top, right, bottom int }

type sheetXML struct {
	Rows []struct {
		Number int       `xml:"r,attr"`
		Cells  []cellXML `xml:"c"`
	} `xml:"sheetData>row"`
	Merged []struct {
		Ref string `xml:"ref,attr"`
	} `xml:"mergeCells>mergeCell"`
}

type cellXML struct {
	Name    string    `xml:"r,attr"`
	Type    string    `xml:"t,attr"`
	Formula *struct{} `xml:"f"`
	Inline  *struct{} `xml:"is"`
	Value   *string   `xml:"v"`
}

// unworked reports a formula without a value. Programs that cannot calculate may store 0 for each, and mark the
// workbook as stale.
func (c cellXML) unworked(stale bool) bool {
	return c.Formula != nil && c.Inline == nil &&
		(c.Value == nil || *c.Value == "" && c.Type != "str" || *c.Value == "0" && stale)
}

func (l *sheetLayout) note(c cellXML, line, column int, stale bool) error {
	var text string
	switch {
	case c.unworked(stale):
		name, err := excelize.CoordinatesToCellName(column, line)
		if err != nil {
			return err
		}
		text = unworked + name
	case c.Value == nil || *c.Value == "":
		return nil
	case c.Type == "b":
		text = strconv.FormatBool(*c.Value != "0")
	case c.Type == "s":
		index, err := strconv.ParseUint(strings.TrimSpace(*c.Value), 10, 30)
		l.strings = max(l.strings, int(index)+1)
		return err
	default:
		return nil
	}
	if l.instead[line] == nil {
		l.instead[line] = map[int]string{}
	}
	l.instead[line][column] = text
	return nil
}

func readLayout(book *excelize.File, index int) (sheetLayout, error) {
	layout := sheetLayout{instead: map[int]map[int]string{}}
	sheet, err := decodeSheet(book, index)
	if err != nil {
		return layout, err
	}
	calc := book.WorkBook.CalcPr
	stale := calc != nil && calc.FullCalcOnLoad != nil && *calc.FullCalcOnLoad
	line := 0
	for _, row := range sheet.Rows {
		if line = cmp.Or(row.Number, line+1); line <= layout.lastRow || line > excelize.TotalRows {
			return layout, fmt.Errorf("row %d is out of place", line)
		}
		column := 0
		for _, cell := range row.Cells {
			if column++; cell.Name != "" {
				if column, _, err = excelize.CellNameToCoordinates(cell.Name); err != nil {
					return layout, err
				}
			}
			if cell.Formula != nil || cell.Inline != nil || cell.Value != nil {
				layout.lastRow = line
			}
			if err := layout.note(cell, line, column, stale); err != nil {
				return layout, err
			}
		}
	}
	for _, merged := range sheet.Merged {
		first, last, _ := strings.Cut(merged.Ref, ":")
		left, top, firstErr := excelize.CellNameToCoordinates(first)
		right, bottom, lastErr := excelize.CellNameToCoordinates(cmp.Or(last, first))
		if err := cmp.Or(firstErr, lastErr); err != nil {
			return layout, err
		}
		layout.merged = append(layout.merged, cellRange{left, top, right, bottom})
	}
	return layout, nil
}

// decodeSheet finds a sheet's XML by the workbook's relationships.
func decodeSheet(book *excelize.File, index int) (sheet sheetXML, err error) {
	links := func(part string) (found []relationship, err error) {
		var all struct {
			Links []relationship `xml:"Relationship"`
		}
		dir, name := path.Split(part)
		err = decodePart(book, dir+"_rels/"+name+".rels", &all)
		for _, link := range all.Links {
			if link.Target = strings.ReplaceAll(link.Target, `\`, "/"); !path.IsAbs(link.Target) {
				link.Target = path.Join(dir, link.Target)
			}
			link.Target = strings.TrimPrefix(link.Target, "/")
			found = append(found, link)
		}
		return found, err
	}
	roots, err := links("")
	for _, root := range roots {
		if !strings.HasSuffix(root.Type, "/officeDocument") {
			continue
		}
		parts, err := links(root.Target)
		for _, part := range parts {
			if part.ID == book.WorkBook.Sheets.Sheet[index].ID {
				err = errors.Join(err, decodePart(book, part.Target, &sheet))
				return sheet, err
			}
		}
	}
	return sheet, cmp.Or(err, errors.New("its part is missing"))
}

type relationship struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:"Type,attr"`
	Target string `xml:"Target,attr"`
}

func decodePart[T any](book *excelize.File, name string, into *T) error {
	part, _ := book.Pkg.Load(name)
	data, ok := part.([]byte)
	if !ok {
		return fmt.Errorf("%.80s is missing", name)
	}
	decoder := xml.NewDecoder(bytes.NewReader(data))
	decoder.CharsetReader = book.CharsetReader
	return decoder.Decode(into)
}
