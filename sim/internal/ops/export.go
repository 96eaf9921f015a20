package ops

import (
	"context"
	"maps"
	"slices"

	"github.com/augur/augur/sim/internal/export"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/workspace"
)

// Export writes a scenario and its tables to a folder, as files to edit.
type Export struct {
	Subject
	Dir      string
	Workbook bool
}

// Form implements [Request].
func (q *Export) Form() Form {
	form := q.form("export", field.Field{Name: field.Workbook, Value: field.Switch(&q.Workbook),
		Usage: "write the tables as one workbook, with a sheet for each"})
	form.Operands, form.options = operands("SCENARIO DIR", &q.Scenario, &q.Dir), []field.Name{field.Overwrite}
	return form
}

func (q *Export) carryOut(_ context.Context, w *work) (Outcome, error) {
	setup, err := w.lab.Prepare(q.recipe())
	if err != nil {
		return Outcome{}, err
	}
	files, err := export.Files(setup.Scenario, q.Workbook)
	if err != nil {
		return Outcome{}, err
	}
	if err := workspace.Export(q.Dir, files, w.terms(w.lab.Files.Contents())); err != nil {
		return Outcome{}, err
	}
	return Outcome{Dir: q.Dir, Kept: KeptExport, Files: slices.Sorted(maps.Keys(files))}, nil
}
