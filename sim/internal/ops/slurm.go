package ops

import (
	"context"
	"errors"

	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/slurm"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// Slurm has a request's shards played as a job array, if Shards is set.
type Slurm struct {
	Shards, Cores   *int64
	Partition, Time string
	// Sbatch holds further NAME=VALUE options.
	Sbatch []string
}

func (s *Slurm) fields() field.List {
	return field.List{
		{Name: field.Slurm, Placeholder: "N", Value: field.Count(&s.Shards, 1, maxShards),
			Usage: "play N shards as a Slurm job array into --out, then merge them"},
		{Name: field.Partition, Placeholder: "NAME", Value: field.Text(&s.Partition), Usage: "with --slurm: the partition"},
		{Name: field.Time, Placeholder: "LIMIT", Value: field.Text(&s.Time),
			Usage: "with --slurm: each task's time limit, such as 30 or 2:00:00"},
		{Name: field.Cores, Placeholder: "N", Value: field.Count(&s.Cores, 1, maxWorkers),
			Usage: "with --slurm: the cores of each task (default 1)"},
		{Name: field.Sbatch, Placeholder: "OPTION", Repeats: true, Value: field.All(&s.Sbatch),
			Usage: "with --slurm: another option for sbatch, such as mem=2G, or array=%N for at most N tasks at once"},
	}
}

func (o *Options) checkSlurm(problems *spec.Problems) {
	if o.Slurm.Shards == nil {
		for _, f := range o.Slurm.fields() {
			if f.Given() {
				problems.Add(f.Name.Where(), "is for sbatch, so it needs %s N", field.Slurm)
			}
		}
		return
	}
	if o.Out == "" {
		problems.Add(field.Slurm.Where(), "needs %s DIR, on a disk that the nodes share", field.Out)
	}
	if o.Shard.Count > 0 {
		problems.Add(field.Slurm.Where(), "plays all the shards; leave out %s", field.Shard)
	}
	if o.Workers != nil && o.Slurm.Cores != nil {
		problems.Add(field.Workers.Where(), "means the same as %s under %s; keep one", field.Cores, field.Slurm)
	}
	job := o.slurmJob()
	problems.Include(field.Sbatch.Where(), job.Options.Check(job.Shards))
}

func (o *Options) slurmJob() slurm.Job {
	s := o.Slurm
	return slurm.Job{Shards: int(*s.Shards), Out: o.Out, Options: slurm.Options{
		Partition: s.Partition, Time: s.Time, Sbatch: s.Sbatch, Cores: int(or(s.Cores, or(o.Workers, 0))),
	}}
}

// planner is a Player that plays nothing, to learn what a question will play.
type planner struct {
	question question
	first    *runner.Job
	games    int64
}

func (p *planner) Play(_ context.Context, job runner.Job) (*runner.Totals, error) {
	if job.Adaptive {
		return nil, cannotSplit(p.question, field.Slurm)
	}
	if p.first == nil {
		p.first = &job
	}
	p.games += job.Games * int64(len(job.Arms))
	return runner.NewTotals(job), nil
}

func (w *work) playOnSlurm(ctx context.Context, q question) (outcome Outcome, err error) {
	plan := &planner{question: q}
	r, err := w.aside(w.lab.Files, plan).answer(ctx, q)
	switch {
	case err != nil:
		return outcome, err
	case plan.first == nil || !r.Complete:
		return w.deliver(ctx, r, nil)
	case !slurm.Installed():
		return outcome, spec.Refuse(field.Slurm.Where(),
			"there is no sbatch on the PATH; run this on a Slurm login node, or use %s", field.Shard)
	}
	job, shards := w.slurmJob(), *w.Slurm.Shards
	claim, err := w.claim(q, *plan.first, runner.Share{Count: shards})
	if err != nil {
		return outcome, err
	}
	release, err := claim.Direct(ctx)
	if err != nil {
		return outcome, err
	}
	defer func() { _ = release() }()
	w.Watcher.Expect(plan.games)
	job.Args, job.Build, job.Advance, job.Note = claim.Run.Command, claim.Run.Build, w.Watcher.Saved, w.Watcher.Note
	job.Saved = func(shard int) (int64, bool) {
		return checkpoint.Progress(w.Out, claim.Run, runner.Share{Index: int64(shard), Count: shards})
	}
	job.Merge = func() (err error) {
		w.Watcher.Finish()
		outcome, err = w.merge(ctx)
		return err
	}
	if err = job.Run(ctx); errors.Is(err, slurm.ErrInterrupted) {
		if r := w.soFar(context.WithoutCancel(ctx), w.Out); r != nil {
			r.Complete, outcome = false, Outcome{Result: r, Dir: w.Out}
		}
	}
	return outcome, err
}
