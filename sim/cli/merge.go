package cli

import (
	"context"
	"os"
	"path/filepath"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

func mergeCommand() *command {
	return &command{
		name: "merge", summary: "join the shards in a folder into the result that one machine would give",
		operands: "DIR", fewest: 1, most: 1,
		examples: []string{"merge shards"},
		options:  []option{formatOption, allOption, overwriteOption, quietOption},
		action: func(ctx context.Context, c *call) error {
			format := c.format()
			if err := c.problems.Err(); err != nil {
				return err
			}
			return c.merge(ctx, c.operands[0], format)
		},
	}
}

func (c *call) merge(ctx context.Context, dir string, format reports.Format) error {
	sum, err := gather(dir)
	if err != nil {
		return err
	}
	if err := sum.Check(); err != nil {
		return err
	}
	original, r, err := c.answerFrom(ctx, sum)
	if err != nil {
		return err
	}
	if !r.Complete {
		return runner.ErrInterrupted
	}
	// The original command says how to end, and this one where and how to print.
	original.app, original.values = c.app, c.values
	original.values[outOption.name] = []string{dir}
	if err := original.folder(sum.Run.Files).AdmitMerge(sum.Run); err != nil {
		return err
	}
	return original.complete(ctx, r, format)
}

func gather(dir string) (*checkpoint.Sum, error) {
	build, err := checkpoint.Build()
	if err != nil {
		return nil, err
	}
	return checkpoint.Gather(dir, build)
}

// answerFrom answers the stored command of some checkpoints from their totals and files, in silence.
func (a *app) answerFrom(ctx context.Context, sum *checkpoint.Sum) (*call, *result.Result, error) {
	original, err := a.parseSaved(sum.Run.Command, spec.Where{File: "the checkpoint"})
	if err != nil {
		return nil, nil, err
	}
	r, err := original.answer(ctx, &study.Lab{Games: a.games, Files: spec.StoredFiles(sum.Run.Files), Player: sum})
	return original, r, err
}

// soFar returns the result of the games in a folder's checkpoints, or nil if this build cannot give it.
func (a *app) soFar(ctx context.Context, dir string) *result.Result {
	sum, err := gather(dir)
	// A verification reads a file that its checkpoint does not carry.
	if err != nil || len(sum.Run.Command) > 0 && sum.Run.Command[0] == verifyName {
		return nil
	}
	sum.Lenient = true
	_, r, err := a.answerFrom(ctx, sum)
	if err != nil || ctx.Err() != nil {
		return nil
	}
	return r
}

// loadResult is [result.Load], except that the folder of an unfinished command of this build gives every
// game that was saved, not only those of the last stored result.
func (a *app) loadResult(ctx context.Context, path string) (*result.Result, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() &&
		(disk.Exists(filepath.Join(path, result.PartialName)) || !disk.Exists(filepath.Join(path, result.FileName))) {
		if r := a.soFar(ctx, path); r != nil {
			return r, nil
		}
	}
	return result.Load(path)
}
