package cli

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/export"
	"github.com/augur/augur/sim/internal/workspace"
)

var (
	xlsxOption    = option{name: "xlsx", usage: "write the tables as one workbook, with a sheet for each"}
	replaceOption = option{name: overwriteOption.name, usage: "replace an earlier export in DIR, but no file that you have edited"}
)

func exportCommand() *command {
	return &command{
		name: "export", summary: "write a scenario and its tables as files to edit",
		operands: "SCENARIO DIR", fewest: 2, most: 2,
		examples: []string{"export nova-aetas my-cosma", "export team-manager my-league --xlsx"},
		options:  []option{setOption, playersOption, xlsxOption, replaceOption, quietOption},
		action:   exportScenario,
	}
}

func exportScenario(_ context.Context, c *call) error {
	lab := c.idleLab()
	setup, err := c.prepare(lab)
	if err != nil {
		return err
	}
	files, err := export.Files(setup.Scenario, c.has(xlsxOption))
	if err != nil {
		return err
	}
	dir, names := c.operands[1], slices.Sorted(maps.Keys(files))
	if err := workspace.Export(dir, files, c.terms(lab.Files.Contents())); err != nil {
		return err
	}
	c.note("Wrote %s to %s. Edit them, then:\n  %s", strings.Join(names, ", "), dir,
		reports.CommandLine([]string{"run", filepath.Join(dir, export.ScenarioFile)}))
	return nil
}
