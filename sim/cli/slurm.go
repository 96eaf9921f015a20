package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/slurm"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

var (
	slurmOption     = option{name: "slurm", value: "N", usage: "play N shards as a Slurm job array into --out, then merge them", incidental: true}
	partitionOption = option{name: "partition", value: "NAME", usage: "with --slurm: the partition", incidental: true}
	timeOption      = option{name: "time", value: "LIMIT", usage: "with --slurm: each task's time limit, such as 30 or 2:00:00", incidental: true}
	coresOption     = option{name: "cores", value: "N", usage: "with --slurm: the cores of each task (default 1)", incidental: true}
	sbatchOption    = option{name: "sbatch", value: "OPTION", usage: "with --slurm: another option for sbatch, such as mem=2G", repeated: true, incidental: true}
)

func (c *call) checkSlurmFlags() {
	if !c.has(slurmOption) {
		for _, o := range []option{partitionOption, timeOption, coresOption, sbatchOption} {
			if c.has(o) {
				c.problems.Add(o.where(), "is for sbatch, so it needs --slurm N")
			}
		}
		return
	}
	if !c.has(outOption) {
		c.problems.Add(slurmOption.where(), "needs --out DIR, on a disk that the nodes share")
	}
	if c.has(shardOption) {
		c.problems.Add(slurmOption.where(), "plays all the shards; leave out --shard")
	}
	if c.has(workersOption) && c.has(coresOption) {
		c.problems.Add(workersOption.where(), "means the same as --cores under --slurm; keep one")
	}
}

func (c *call) sbatchOptions() []string {
	var options []string
	for _, o := range []option{partitionOption, timeOption} {
		if c.has(o) {
			options = append(options, "--"+o.name+"="+c.text(o))
		}
	}
	for _, o := range []option{coresOption, workersOption} {
		if c.has(o) {
			options = append(options, "--cpus-per-task="+strconv.FormatInt(c.count(o, 1, 1, maxWorkers), 10))
		}
	}
	for _, text := range c.all(sbatchOption) {
		// Anything without dashes would be taken for the script, and a bare "--" would end the options.
		name := strings.TrimLeft(text, "-")
		if name == "" {
			c.problems.Add(sbatchOption.where(), "needs one of sbatch's long options, such as mem=2G")
		}
		options = append(options, "--"+name)
	}
	return options
}

// planner is a Player that plays nothing, to learn what a command will play.
type planner struct {
	call  *call
	first *runner.Job
	games int64
}

func (p *planner) Play(_ context.Context, job runner.Job) (*runner.Totals, error) {
	if job.Adaptive {
		return nil, p.call.cannotSplit(slurmOption)
	}
	if p.first == nil {
		p.first = &job
	}
	p.games += job.Games * int64(len(job.Arms))
	return runner.NewTotals(job), nil
}

func (c *call) performOnSlurm(ctx context.Context, format reports.Format) error {
	shards, options := c.count(slurmOption, 1, 1, maxShards), c.sbatchOptions()
	plan, files := &planner{call: c}, spec.DiskFiles()
	if r, err := c.answer(ctx, &study.Lab{Games: c.games, Files: files, Player: plan}); err != nil {
		return err
	} else if plan.first == nil || !r.Complete {
		return c.deliver(r, nil, format)
	}
	if _, err := exec.LookPath("sbatch"); err != nil {
		return spec.Refuse(slurmOption.where(), "there is no sbatch on the PATH; run this on a Slurm login node, or use --shard")
	}
	run, err := c.thisRun(files)
	if err != nil {
		return err
	}
	release, err := c.claim(run.Starting(*plan.first), runner.Share{Count: shards}).Direct(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = release() }()
	job, err := c.slurmJob(run, shards)
	if err != nil {
		return err
	}
	progress := newProgress(c)
	progress.expect(plan.games)
	job.Options, job.Advance, job.Note = options, followSaved(progress), progress.note
	if err = job.Run(ctx); err == nil {
		progress.finish()
		return errors.Join(c.merge(ctx, c.text(outOption), format), os.Remove(job.Command[0]))
	}
	if progress.clear(); errors.Is(err, runner.ErrInterrupted) {
		if r := c.soFar(context.WithoutCancel(ctx), c.text(outOption)); r != nil {
			r.Complete = false
			return errors.Join(err, c.print(r, format))
		}
	}
	return err
}

// slurmJob describes the tasks. They run a copy of this program in the output folder, because the nodes
// may not see the original and it may be rebuilt while they wait.
func (c *call) slurmJob(run checkpoint.Run, shards int64) (*slurm.Job, error) {
	workDir, err := os.Getwd()
	if err != nil {
		return nil, err
	}
	dir, err := filepath.EvalSymlinks(c.text(outOption))
	if err != nil {
		return nil, err
	}
	if dir, err = filepath.Abs(dir); err != nil {
		return nil, err
	}
	program := filepath.Join(dir, checkpoint.Folder, "augur-"+run.Build)
	if err := copyProgram(program); err != nil {
		return nil, err
	}
	return &slurm.Job{
		Command: slices.Concat([]string{program}, run.Command, []string{"--out", dir}),
		Shards:  int(shards), WorkDir: workDir, LogDir: filepath.Dir(program),
		Saved: func(shard int) (int64, bool) {
			return checkpoint.Progress(dir, run, runner.Share{Index: int64(shard), Count: shards})
		},
	}, nil
}

func copyProgram(to string) error {
	if disk.Exists(to) {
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
	return disk.Replace(to, data, 0o777)
}

// followSaved moves the bar as the shards save games. Away from a terminal it gives a line for each tenth.
func followSaved(p *progress) func(saved int64) {
	first := true
	return func(saved int64) {
		more, tenth := saved-p.done, max(1, p.expected/10)
		switch {
		case first:
			first = false
			p.skip(more)
		case more > 0:
			if !p.onTerminal && saved/tenth > p.done/tenth {
				p.note(fmt.Sprintf("%d of %d games are saved", saved, p.expected))
			}
			p.advance(more)
		}
	}
}
