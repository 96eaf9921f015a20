// Package export writes a scenario as files for users to edit.
package export

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/spec"
)

// The names of the files besides the tables.
const (
	ScenarioFile  = "scenario.yaml"
	ReferenceFile = "reference.md"
	workbookFile  = "tables.xlsx"
)

// Files returns a scenario's files by name, with its tables as CSV or as one workbook.
func Files(scenario *spec.Scenario, asWorkbook bool) (map[string][]byte, error) {
	files := map[string][]byte{ReferenceFile: []byte(Reference(scenario.Sheet))}
	var text strings.Builder
	fmt.Fprintf(&text, "# Edit this file and its tables, then try them with \"%[3]s check %[1]s\" and\n# \"%[3]s run %[1]s\". %[2]s explains every column and effect.\n", ScenarioFile, ReferenceFile, program.Name)
	fmt.Fprintf(&text, "extends: %s\nname: %s\n\n", scenario.Base, yamlValue(scenario.Name))
	writeParams(&text, scenario)
	var err error
	if tables := scenario.Sheet.Tables; len(tables) > 0 {
		text.WriteString("\n# A cell that you change becomes \"yours\", and is no longer treated as a guess. Once a whole\n" +
			"# row is as on the real card, write \"yours\" in its source column.\ntables:")
		if asWorkbook {
			text.WriteString(" " + workbookFile + "\n")
			files[workbookFile], err = workbook(scenario)
		} else {
			text.WriteString("\n")
			for _, table := range tables {
				fmt.Fprintf(&text, "  %s\n  %s: %s.csv\n", comment(table.Text), table.Name, table.Name)
				files[table.Name+".csv"] = csvFile(cells(scenario, table))
			}
		}
	}
	files[ScenarioFile] = []byte(text.String())
	return files, err
}

func writeParams(text *strings.Builder, scenario *spec.Scenario) {
	text.WriteString("# To set a value, delete the # before its id, so that two spaces stand before it.\nset:\n")
	for _, p := range scenario.Sheet.Params {
		v, off := scenario.Get(p), "#"
		if v.Source == spec.Yours {
			off = ""
		}
		about := fmt.Sprintf("%s Takes %s. Source: %s", p.Text, typeText(p.Type), v.Source)
		if len(v.Plausible) > 0 {
			about += ", perhaps " + plausibleText(v)
		}
		fmt.Fprintf(text, "\n  %s\n  %s%s: %s\n", comment(about+"."), off, p.ID, yamlValue(v.String()))
	}
}

// comment wraps a text into comment lines, for an indent of two.
func comment(text string) string {
	const width = 96
	lines := []string{"#"}
	for _, word := range strings.Fields(text) {
		if len(lines[len(lines)-1])+len(word) > width {
			lines = append(lines, "#")
		}
		lines[len(lines)-1] += " " + word
	}
	return strings.Join(lines, "\n  ")
}

var plainYAML = regexp.MustCompile(`^-?\w[\w,./-]*$`)

func yamlValue(text string) string {
	if plainYAML.MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return strconv.Quote(text)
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
