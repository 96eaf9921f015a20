// Package slurm runs a command's shards as Slurm job arrays, with a job that merges them if the caller
// has gone by then.
package slurm

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/runner"
)

// The logs, in the checkpoints' folder.
const (
	shardLogStem = "shard-"
	mergeLog     = "merge.log"
	// slurmLog holds what Slurm itself says of a task, such as why it killed it.
	slurmLog = "slurm.log"
)

// ErrInterrupted is the [runner.ErrInterrupted] of a Job that had not come to its merge.
var ErrInterrupted = fmt.Errorf("%w before the merge", runner.ErrInterrupted)

// Job is a command that is played in shards, one task each.
type Job struct {
	// Args are this program's arguments, to which a task adds --out, --shard and --workers.
	Args   []string
	Shards int
	// Out is the output folder, which the caller has claimed. Build is the hash of this program.
	Out, Build string
	// WorkDir is where tasks run; if it is empty, they run in the current folder.
	WorkDir string
	Options Options
	// Saved says how many games a shard, counted from 0, has saved, and whether it has finished.
	Saved func(shard int) (games int64, finished bool)
	// Advance is told how many games are saved in all, and Note what is happening.
	Advance func(games int64)
	Note    func(text string)
	// Merge joins the finished shards.
	Merge func() error
}

// Installed reports whether jobs can be submitted from this machine.
func Installed() bool {
	_, err := exec.LookPath("sbatch")
	return err == nil
}

// Run has every shard played, and merges them. Only an interruption cancels the tasks: after a failure
// they play on, and the same Job takes them over.
func (j Job) Run(ctx context.Context) (err error) {
	if j.WorkDir, err = filepath.Abs(j.WorkDir); err != nil {
		return err
	}
	if j.Out, err = filepath.Abs(j.Out); err != nil {
		return err
	}
	if j.Out, err = filepath.EvalSymlinks(j.Out); err != nil {
		return err
	}
	return j.runWith(ctx, programsIn(j.WorkDir))
}

func (j *Job) runWith(ctx context.Context, run caller) error {
	w, err := j.newWatcher(ctx, run)
	if err == nil {
		err = w.leave(ctx, w.watch(ctx))
	}
	if ctx.Err() != nil {
		return ErrInterrupted
	} else if err != nil {
		return err
	}
	return errors.Join(j.Merge(), disk.Remove(j.program()))
}

func (j *Job) path(name string) string { return filepath.Join(j.Out, checkpoint.Folder, name) }

// name is the same for every job of one folder, so a process finds the tasks of one that was killed.
func (j *Job) name() string { return fmt.Sprintf("augur-%.6x", sha256.Sum256([]byte(j.path("")))) }

// program is the copy that tasks run, because the nodes may not see the original and it may be rebuilt
// while they wait.
func (j *Job) program() string { return j.path("augur-" + j.Build) }

func (j *Job) copyProgram() error {
	if disk.Exists(j.program()) {
		return nil
	}
	from, err := os.Executable()
	if err != nil {
		return err
	}
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	return disk.Replace(j.program(), data, 0o777)
}
