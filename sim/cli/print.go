package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/export"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/ops"
	"github.com/augur/augur/sim/spec"
)

const (
	formatFlag field.Name = "format"
	allFlag    field.Name = "all"
	quietFlag  field.Name = "quiet"
)

// display says how an outcome is printed.
type display struct {
	// format is empty unless one is asked for.
	format     reports.Format
	all, quiet bool
}

func (d *display) fields(names []field.Name) field.List {
	return slices.DeleteFunc(field.List{
		{Name: formatFlag, Placeholder: "F", Value: formatValue{to: &d.format},
			Usage: "print as table, json, csv or markdown (default table)"},
		{Name: allFlag, Value: field.Switch(&d.all), Usage: "print everything, not only the headlines"},
		{Name: quietFlag, Value: field.Switch(&d.quiet), Usage: "print no progress or notes"},
	}, func(f field.Field) bool { return !slices.Contains(names, f.Name) })
}

type formatValue struct {
	field.Unlimited
	to *reports.Format
}

func (f formatValue) Read(text string) error {
	if *f.to = reports.Format(strings.ToLower(text)); !slices.Contains(reports.Formats(), string(*f.to)) {
		return errors.New(spec.Unknown("format", text, reports.Formats()))
	}
	return nil
}

func (f formatValue) Texts() []string { return strings.Fields(string(*f.to)) }

func (c *call) print(outcome ops.Outcome) error {
	for _, verdict := range outcome.Verdicts {
		if _, err := fmt.Fprintln(c.stdout, verdict); err != nil {
			return err
		}
	}
	r, format := outcome.Result, cmp.Or(c.display.format, reports.Table)
	switch {
	case r == nil, outcome.Kept == ops.KeptShard && c.display.format == "":
		return nil
	case format == reports.Table && c.display.all:
		format = reports.FullTable
	case format == reports.Markdown && outcome.Dir != "":
		return reports.WriteMarkdown(c.stdout, r, outcome.Dir)
	case format == reports.CSV:
		if r.Notice != "" {
			c.note("%s", r.Notice)
		}
		for _, warning := range r.Warnings {
			c.note("Warning: %s", warning)
		}
	}
	return reports.Write(c.stdout, r, format)
}

// noteKept says what the output folder holds, and how to go on.
func (c *call) noteKept(outcome ops.Outcome) {
	switch dir := outcome.Dir; outcome.Kept {
	case ops.KeptProgress:
		c.note("Progress is saved in %s; the same command goes on from there", dir)
	case ops.KeptShard:
		c.note("Finished shard %d/%d. When all have finished: %s", c.options.Shard.Index+1, c.options.Shard.Count,
			reports.CommandLine(ops.Words(&ops.Merge{Dir: dir})))
	case ops.KeptGames:
		c.note("All games are saved in %s; the same command finishes the report", dir)
	case ops.KeptReport:
		c.note("Wrote the result and its report to %s", dir)
	case ops.KeptExport:
		c.note("Wrote %s to %s. Edit them, then:\n  %s", strings.Join(outcome.Files, ", "), dir,
			reports.CommandLine([]string{"run", filepath.Join(dir, export.ScenarioFile)}))
	}
}

func (c *call) note(format string, args ...any) {
	if !c.display.quiet {
		c.say(format, args...)
	}
}
