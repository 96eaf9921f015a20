package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/checkpoint"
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
	sbatchOption    = option{name: "sbatch", value: "OPTION", usage: "with --slurm: another option for sbatch, such as mem=2G, or array=%N for at most N tasks at once", repeated: true, incidental: true}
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

// slurmJob reads the flags that size and place the tasks.
func (c *call) slurmJob() slurm.Job {
	job := slurm.Job{Shards: int(c.count(slurmOption, 1, 1, maxShards)), Out: c.text(outOption), Options: slurm.Options{
		Partition: c.text(partitionOption), Time: c.text(timeOption), Sbatch: c.all(sbatchOption),
		Cores: int(c.count(coresOption, c.count(workersOption, 0, 1, maxWorkers), 1, maxWorkers)),
	}}
	if err := job.Options.Check(job.Shards); err != nil {
		c.problems.Add(sbatchOption.where(), "%v", err)
	}
	return job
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
	job := c.slurmJob()
	shards := int64(job.Shards)
	plan, files := &planner{call: c}, spec.DiskFiles()
	if r, err := c.answer(ctx, &study.Lab{Games: c.games, Files: files, Player: plan}); err != nil {
		return err
	} else if plan.first == nil || !r.Complete {
		return c.deliver(r, nil, format)
	}
	if !slurm.Installed() {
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
	progress := newProgress(c)
	progress.expect(plan.games)
	job.Args, job.Build, job.Advance, job.Note = run.Command, run.Build, followSaved(progress), progress.note
	job.Saved = func(shard int) (int64, bool) {
		return checkpoint.Progress(job.Out, run, runner.Share{Index: int64(shard), Count: shards})
	}
	job.Merge = func() error {
		progress.finish()
		return c.merge(ctx, job.Out, format)
	}
	err = job.Run(ctx)
	if progress.clear(); errors.Is(err, slurm.ErrInterrupted) {
		if r := c.soFar(context.WithoutCancel(ctx), job.Out); r != nil {
			r.Complete = false
			return errors.Join(err, c.print(r, format))
		}
	}
	return err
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
