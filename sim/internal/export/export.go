// Package export writes a scenario as files for users to edit.
package export

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/internal/yamlout"
	"github.com/augur/augur/sim/spec"
)

// The names of the files besides the tables.
const (
	ScenarioFile  = "scenario.yaml"
	ReferenceFile = "reference.md"
	workbookFile  = "tables.xlsx"
)

// Files returns a scenario's files by name, with its tables as CSV or as one workbook.
func Files(scenario *spec.Scenario, asWorkbook bool) (files map[string][]byte, err error) {
	files = map[string][]byte{ReferenceFile: []byte(Reference(scenario.Sheet))}
	entries := []yamlout.Entry{
		{Key: "extends", Value: scenario.Base, Comment: fmt.Sprintf(
			`Edit this file and its tables, then try them with "%[1]s check %[2]s" and "%[1]s run %[2]s". `+
				"%[3]s explains every column and effect.", program.Name, ScenarioFile, ReferenceFile)},
		{Key: "name", Value: scenario.Name},
		{Key: "numbers", Block: true, Entries: numbers(scenario),
			Comment: `Numbers of your own, such as "bite: 2". Use one in any value or card text as $bite.`},
		{Key: "set", Block: true, Entries: params(scenario),
			Comment: "To set a value, delete the # before its id, so that two spaces stand before it."},
	}
	tables := yamlout.Entry{Key: "tables", Comment: `A cell that you change becomes "yours", and is no longer ` +
		`treated as a guess. Once a whole row is as on the real card, write "yours" in its source column.`}
	switch {
	case len(scenario.Sheet.Tables) == 0:
	case asWorkbook:
		tables.Value = workbookFile
		files[workbookFile], err = workbook(scenario)
		entries = append(entries, tables)
	default:
		tables.Block = true
		for _, table := range scenario.Sheet.Tables {
			name := table.Name + ".csv"
			tables.Entries = append(tables.Entries, yamlout.Entry{Comment: table.Text, Key: table.Name, Value: name})
			files[name] = csvFile(cells(scenario, table))
		}
		entries = append(entries, tables)
	}
	files[ScenarioFile] = []byte(yamlout.File(entries...))
	return files, err
}

func numbers(scenario *spec.Scenario) (entries []yamlout.Entry) {
	for _, p := range scenario.OwnNumbers() {
		entries = append(entries, yamlout.Entry{Key: p.ID, Value: scenario.Get(p).Written()})
	}
	return entries
}

func params(scenario *spec.Scenario) (entries []yamlout.Entry) {
	for _, p := range scenario.Sheet.Params {
		v := scenario.Get(p)
		about := fmt.Sprintf("%s Takes %s. Source: %s", p.Text, typeText(p.Type), v.Source)
		if len(v.Plausible) > 0 {
			about += ", perhaps " + plausibleText(v)
		}
		entries = append(entries,
			yamlout.Entry{Comment: about + ".", Key: p.ID, Value: v.Written(), Off: v.Source != spec.Yours})
	}
	return entries
}

// plausibleText writes plausible values as the ranges column takes them.
func plausibleText(v spec.Value) string {
	first, last := v.Plausible[0], v.Plausible[len(v.Plausible)-1]
	low, lowErr := strconv.Atoi(first)
	high, highErr := strconv.Atoi(last)
	if v.Kind() == spec.NumberKind && lowErr == nil && highErr == nil && high-low == len(v.Plausible)-1 {
		return first + ".." + last
	}
	return strings.Join(v.Plausible, "|")
}
