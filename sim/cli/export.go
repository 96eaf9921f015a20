package cli

import (
	"context"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/export"
	"github.com/augur/augur/sim/spec"
)

var (
	xlsxOption    = option{name: "xlsx", usage: "write the tables as one workbook, with a sheet for each"}
	replaceOption = option{name: overwriteOption.name, usage: "replace files that are already in DIR"}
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
	setup, err := c.prepare(c.idleLab())
	if err != nil {
		return err
	}
	files, err := export.Files(setup.Scenario, c.has(xlsxOption))
	if err != nil {
		return err
	}
	dir, names := c.operands[1], slices.Sorted(maps.Keys(files))
	taken := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !exists(filepath.Join(dir, name)) })
	if len(taken) > 0 && !c.has(replaceOption) {
		return spec.Refuse(spec.Where{File: dir}, "already holds %s; pick another folder, or add --overwrite to replace them", strings.Join(taken, ", "))
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return spec.Refuse(spec.Where{File: dir}, "cannot be made (%v); pick another folder", err)
	}
	for _, name := range names {
		if err := checkpoint.Replace(filepath.Join(dir, name), files[name], 0o666); err != nil {
			return err
		}
	}
	c.note("Wrote %s to %s. Edit them, then:\n  %s", strings.Join(names, ", "), dir,
		reports.CommandLine([]string{"run", filepath.Join(dir, export.ScenarioFile)}))
	return nil
}
