package export

import (
	"bytes"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/augur/augur/scenarios"
	"github.com/augur/augur/sim/spec"
)

func TestAWorkbookHasDropDownsAndHelpThatAreNoChange(t *testing.T) {
	for _, game := range scenarios.All() {
		scenario, err := game.Sheet.BuiltIn(game.Sheet.Presets[0].Name)
		if err != nil || len(game.Sheet.Tables) == 0 {
			continue
		}
		files, err := Files(scenario, true)
		if err != nil {
			t.Fatal(err)
		}
		again, err := spec.Catalogue{game.Sheet}.Open(ScenarioFile, spec.StoredFiles(files))
		if err != nil || len(again.Changes()) > 0 {
			t.Fatalf("%s reads back with %v", scenario.Name, err)
		}
		opened, err := excelize.OpenReader(bytes.NewReader(files[workbookFile]))
		if err != nil {
			t.Fatal(err)
		}
		help, _ := opened.GetRows(spec.HelpSheet)
		for _, table := range game.Sheet.Tables {
			for x, column := range table.Columns {
				if !slices.ContainsFunc(help, func(row []string) bool { return len(row) > 1 && row[1] == column.Text }) {
					t.Errorf("the help lacks %s of %s", column.Name, table.Name)
				}
				if column.Type.Kind != spec.ChoiceKind {
					continue
				}
				if got := offered(opened, table.Name, x+3); !slices.Equal(got, scenario.Names(column.Type)) {
					t.Errorf("%s of %s offers %v", column.Name, table.Name, got)
				}
			}
		}
	}
}

// offered returns what the drop-down of a column, counted from 1, lists.
func offered(book *excelize.File, sheet string, column int) (names []string) {
	letter, _ := excelize.ColumnNumberToName(column)
	dropDowns, _ := book.GetDataValidations(sheet)
	for _, dropDown := range dropDowns {
		at := regexp.MustCompile(`^'(.*)'!\$(\w+)\$(\d+):\$\w+\$(\d+)$`).FindStringSubmatch(dropDown.Formula1)
		if !strings.HasPrefix(dropDown.Sqref, letter+"2:") || at == nil {
			continue
		}
		first, _ := strconv.Atoi(at[3])
		last, _ := strconv.Atoi(at[4])
		for y := first; y <= last; y++ {
			if name, _ := book.GetCellValue(at[1], at[2]+strconv.Itoa(y)); name != "" {
				names = append(names, name)
			}
		}
	}
	return names
}
