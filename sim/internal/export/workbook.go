package export

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/xuri/excelize/v2"

	"github.com/augur/augur/sim/spec"
)

const (
	// spareRows is how many rows below a table get its drop-downs too.
	spareRows = 200
	// The built-in format 49 is text, in which a spreadsheet leaves what is typed alone.
	textFormat = 49
)

// book is a workbook being written. It keeps the library's errors until the end.
type book struct {
	*excelize.File
	scenario     *spec.Scenario
	text, header int
	// lists counts the columns that are taken on the sheet of lists.
	lists  int
	faults []error
}

func (b *book) try(err error) { b.faults = append(b.faults, err) }

func (b *book) number(n int, err error) int {
	b.try(err)
	return n
}

func (b *book) column(x int) string {
	letter, err := excelize.ColumnNumberToName(x + 1)
	b.try(err)
	return letter
}

func workbook(scenario *spec.Scenario) ([]byte, error) {
	b := &book{File: excelize.NewFile(), scenario: scenario}
	defer func() { _ = b.Close() }()
	b.text = b.number(b.NewStyle(&excelize.Style{NumFmt: textFormat}))
	b.header = b.number(b.NewStyle(&excelize.Style{NumFmt: textFormat, Font: &excelize.Font{Bold: true}}))
	tables := scenario.Sheet.Tables
	b.try(b.SetSheetName(b.GetSheetName(0), tables[0].Name))
	for _, table := range tables[1:] {
		b.number(b.NewSheet(table.Name))
	}
	b.number(b.NewSheet(spec.HelpSheet))
	b.number(b.NewSheet(spec.ListSheet))
	b.try(b.SetSheetVisible(spec.ListSheet, false))
	for _, table := range tables {
		b.fillTable(table)
	}
	b.fillHelp()
	out, err := b.WriteToBuffer()
	if err = errors.Join(append(b.faults, err)...); err != nil {
		return nil, err
	}
	return out.Bytes(), nil
}

func (b *book) fillTable(table *spec.Table) {
	rows := cells(b.scenario, table)
	b.try(b.SetPanes(table.Name,
		&excelize.Panes{Freeze: true, XSplit: 1, YSplit: 1, TopLeftCell: "B2", ActivePane: "bottomRight"}))
	for x, name := range rows[0] {
		letter, kind := b.column(x), spec.Text()
		if i := slices.IndexFunc(table.Columns, func(c spec.Column) bool { return c.Name == name }); i >= 0 {
			kind = table.Columns[i].Type
		} else if name == "source" {
			kind = spec.OneOf(string(spec.Printed), string(spec.Sourced), string(spec.Assumed), string(spec.Yours))
		}
		if kind.Kind != spec.NumberKind {
			b.try(b.SetColStyle(table.Name, letter, b.text))
		}
		width := 0
		for y, row := range rows {
			cell := letter + strconv.Itoa(y+1)
			if number, err := strconv.ParseInt(row[x], 10, 64); kind.Kind == spec.NumberKind && err == nil {
				b.try(b.SetCellInt(table.Name, cell, number))
			} else {
				b.try(b.SetCellStr(table.Name, cell, row[x]))
			}
			width = max(width, len(row[x]))
		}
		b.try(b.SetCellStyle(table.Name, letter+"1", letter+"1", b.header))
		b.try(b.SetColWidth(table.Name, letter, letter, float64(min(width, 60)+2)))
		b.addDropDown(table.Name, fmt.Sprintf("%[1]s2:%[1]s%d", letter, len(rows)+spareRows), kind)
	}
}

// addDropDown offers a column's choices. It refuses nothing, since a cell may also hold a formula of Augur's.
func (b *book) addDropDown(sheet, cells string, kind spec.Type) {
	dropDown := excelize.NewDataValidation(true)
	dropDown.SetSqref(cells)
	switch {
	case kind.Kind == spec.SwitchKind:
		dropDown.SetSqrefDropList(b.list([]string{"true", "false"}))
	case kind.Kind != spec.ChoiceKind:
		return
	case kind.Table != "" && len(kind.Choices) == 0:
		// This one takes in the rows that the user adds.
		dropDown.SetSqrefDropList(fmt.Sprintf("'%s'!$A$2:$A$%d", kind.Table, 1+len(b.scenario.Names(kind))+spareRows))
	default:
		dropDown.SetSqrefDropList(b.list(b.scenario.Names(kind)))
	}
	b.try(b.AddDataValidation(sheet, dropDown))
}

// list puts some names on the hidden sheet, and returns their range. A list in the drop-down itself holds only 255
// characters.
func (b *book) list(names []string) string {
	letter := b.column(b.lists)
	b.lists++
	b.try(b.SetSheetCol(spec.ListSheet, letter+"1", &names))
	return fmt.Sprintf("'%[1]s'!$%[2]s$1:$%[2]s$%[3]d", spec.ListSheet, letter, len(names))
}

func (b *book) fillHelp() {
	wrapped := b.number(b.NewStyle(&excelize.Style{NumFmt: textFormat,
		Alignment: &excelize.Alignment{WrapText: true, Vertical: "top"}}))
	b.try(b.SetColStyle(spec.HelpSheet, "A:D", wrapped))
	for x, width := range []float64{34, 70, 50, 12} {
		b.try(b.SetColWidth(spec.HelpSheet, b.column(x), b.column(x), width))
	}
	line := 0
	add := func(cells ...string) {
		line++
		b.try(b.SetSheetRow(spec.HelpSheet, "A"+strconv.Itoa(line), &cells))
	}
	heading := func(cells ...string) {
		line += min(line, 1)
		add(cells...)
		b.try(b.SetCellStyle(spec.HelpSheet, "A"+strconv.Itoa(line), "D"+strconv.Itoa(line), b.header))
	}
	heading("Every table", "Meaning")
	for _, column := range commonColumns {
		add(column.Name, column.Text)
	}
	for _, table := range b.scenario.Sheet.Tables {
		heading("Table "+table.Name, "Meaning", "Takes", "If empty")
		add("each row", table.Text)
		for _, column := range table.Columns {
			add(column.Name, column.Text, typeText(column.Type), column.Default)
		}
	}
	for _, section := range wordSections(b.scenario.Sheet) {
		heading(section.title, "Meaning", "Form")
		add("", section.text)
		for _, entry := range section.entries {
			add(entry.example, entry.meaning, entry.form)
		}
	}
}

var commonColumns = []spec.Column{
	{Name: "id", Text: "The row's key. Add a row for a new card, with an id of its own."},
	{Name: "name", Text: "What reports call the row."},
	{Name: "source", Text: `How the row is known. Write "yours" once it is as on the real card.`},
	{Name: "cite", Text: "Where the row comes from. Reports print it."},
	{Name: "ranges", Text: `Plausible values of guessed cells, such as "cost 3..4".`},
	{Name: "notes", Text: "Your own. Results leave them out."},
}
