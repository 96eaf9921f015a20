package ops

import (
	"context"
	"io"
	"path/filepath"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/workspace"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// Report reads a stored result, to show or redraw it without playing.
type Report struct {
	// Result is a result.json or its folder.
	Result string
}

// Form implements [Request].
func (q *Report) Form() Form {
	return Form{Command: "report", Operands: operands("RESULT", &q.Result), options: storing, reads: q.Result}
}

func (q *Report) carryOut(ctx context.Context, w *work) (Outcome, error) {
	r, err := w.loadResult(ctx, q.Result)
	if err != nil {
		return Outcome{}, err
	}
	// A damaged result is refused, by name, before anything is shown or replaced.
	if err := reports.Write(io.Discard, r, reports.Table); err != nil {
		return Outcome{}, within(spec.Where{File: q.Result}, err)
	}
	return w.store(ctx, r, workspace.Folder.Redraw)
}

// loadResult is [result.Load], except that the folder of an unfinished request of this build gives every game that
// was saved, not only those of the last stored result.
func (w *work) loadResult(ctx context.Context, path string) (*result.Result, error) {
	finished := disk.Exists(filepath.Join(path, result.FileName)) && !disk.Exists(filepath.Join(path, result.PartialName))
	if isFolder(path) && !finished {
		if r := w.soFar(ctx, path); r != nil {
			return r, nil
		}
	}
	return result.Load(path)
}
