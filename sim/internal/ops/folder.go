package ops

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/internal/workspace"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// terms returns the terms for replacing files, given those that have been read.
func (w *work) terms(read map[string][]byte) workspace.Terms {
	inputs := slices.Collect(maps.Keys(read))
	if w.reads != "" && isResult(w.reads) {
		inputs = append(inputs, result.FileAt(w.reads))
	}
	return workspace.Terms{Overwrite: w.Overwrite, Inputs: inputs,
		Note: func(format string, args ...any) { w.Watcher.Warn(fmt.Sprintf(format, args...)) }}
}

// folder returns the output folder, given the files that have been read.
func (w *work) folder(read map[string][]byte) workspace.Folder {
	return workspace.Folder{Dir: w.Out, Terms: w.terms(read), Extras: tunedFiles, Identify: identify}
}

// claim describes a question that has read its files and is about to play its first job, and asks for the folder.
func (w *work) claim(q question, first runner.Job, share runner.Share) (checkpoint.Claim, error) {
	build, err := checkpoint.Build()
	run := checkpoint.Run{Build: build, Version: program.Version, Command: Words(q), Files: w.lab.Files.Contents()}
	folder := w.folder(run.Files)
	folder.Planned = q.Form().extras
	return folder.Claim(run.Starting(first), share), err
}

// store fills the output folder, if there is one. A failure leaves the result to be shown, but a refusal does not.
func (w *work) store(
	ctx context.Context, r *result.Result, fill func(workspace.Folder, context.Context, *result.Result) error,
) (Outcome, error) {
	outcome := Outcome{Result: r, Dir: w.Out}
	if w.Out == "" {
		return outcome, nil
	}
	err := fill(w.folder(r.Carried().Contents()), context.WithoutCancel(ctx), r)
	if _, refused := errors.AsType[spec.Problems](err); refused {
		return Outcome{}, err
	}
	if err == nil {
		outcome.Kept = KeptReport
	}
	return outcome, err
}

// complete puts a whole result in the folder of its checkpoints.
func (w *work) complete(ctx context.Context, r *result.Result) (Outcome, error) {
	filled := make(chan error, 1)
	go func() { filled <- w.folder(r.Carried().Contents()).Complete(ctx, r) }()
	select {
	case err := <-filled:
		if err != nil {
			return Outcome{Result: r, Dir: w.Out}, err
		}
		return Outcome{Result: r, Dir: w.Out, Kept: KeptReport}, nil
	case <-ctx.Done():
		// Charts can take seconds. Each file is replaced whole, so the process may end at any point.
		return Outcome{Result: r, Dir: w.Out, Kept: KeptGames}, runner.ErrInterrupted
	}
}

// isResult reports whether an operand is a stored result or a folder that holds one.
func isResult(path string) bool {
	return disk.Exists(filepath.Join(path, result.FileName)) || checkpoint.Exists(path) ||
		strings.EqualFold(filepath.Ext(path), ".json")
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
