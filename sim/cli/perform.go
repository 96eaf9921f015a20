package cli

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"syscall"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

const (
	maxWorkers = 1024
	// maxSeed is the largest whole number that every JSON reader keeps exact.
	maxSeed = 1<<53 - 1
)

// perform carries a call out, from its flags to its output.
func (c *call) perform(ctx context.Context) error {
	if c.command.action != nil {
		return c.command.action(ctx, c)
	}
	format, share := c.format(), c.share()
	c.checkSlurmFlags()
	c.checkOut()
	if c.has(slurmOption) {
		return c.performOnSlurm(ctx, format)
	}
	lab, progress := c.newLab(spec.DiskFiles())
	if pool, ok := lab.Player.(*runner.Pool); ok && c.has(outOption) {
		keeper := &keeper{call: c, files: lab.Files, pool: pool, progress: progress, share: share}
		return keeper.perform(ctx, lab, format)
	}
	lab.NoExamples = !c.has(outOption) && format != reports.JSON && format != reports.Markdown
	r, err := c.answer(ctx, lab)
	progress.finish()
	return c.deliver(r, err, format)
}

// deliver publishes whatever there is of an answer, and returns how the command ends.
func (c *call) deliver(r *result.Result, err error, format reports.Format) error {
	if r == nil {
		return err
	}
	if err = errors.Join(err, c.publish(r, format)); err != nil {
		return err
	}
	return c.outcome(r)
}

// idleLab returns a lab that reads files and plays nothing.
func (a *app) idleLab() *study.Lab { return &study.Lab{Games: a.games, Files: spec.DiskFiles()} }

func (c *call) workers() int {
	return int(c.count(workersOption, int64(runtime.GOMAXPROCS(0)), 1, maxWorkers))
}

func (c *call) checkOut() {
	if c.has(outOption) && c.text(outOption) == "" {
		c.problems.Add(outOption.where(), "is empty; name a folder")
	}
}

// newLab returns a lab that plays on this call's workers, behind a progress bar.
func (c *call) newLab(files *spec.Files) (*study.Lab, *progress) {
	progress := newProgress(c)
	pool := &runner.Pool{Workers: c.workers(), Progress: progress.advance}
	return &study.Lab{Games: c.games, Files: files, Player: pool, Expect: progress.expect, Note: progress.note}, progress
}

// answer gives the call's result, with what is needed to play it again. A command that stands for others,
// such as "verify", parses their arguments and calls this with its own lab.
func (c *call) answer(ctx context.Context, shared *study.Lab) (*result.Result, error) {
	lab := *shared
	lab.Seed = uint64(c.count(seedOption, 1, 0, maxSeed))
	if err := c.problems.Err(); err != nil {
		return nil, err
	}
	r, err := c.command.answer(ctx, c, &lab)
	if r != nil && r.Command == nil {
		r.Version, r.Edition, r.Command = program.Version, result.Edition, c.stored()
		r.Carry(lab.Files)
	}
	return r, err
}

func (c *call) format() reports.Format {
	format := reports.Format(strings.ToLower(c.text(formatOption)))
	if !c.has(formatOption) || format == reports.Table {
		if c.has(allOption) {
			return reports.FullTable
		}
		return reports.Table
	}
	if valid := reports.Formats(); !slices.Contains(valid, string(format)) {
		c.problems.Add(formatOption.where(), "%s", spec.Unknown("format", c.text(formatOption), valid))
	}
	return format
}

// publish fills the output folder and then prints a result. A failure of one does not lose the other, but a
// refusal prints nothing.
func (c *call) publish(r *result.Result, format reports.Format) error {
	if !c.has(outOption) {
		return c.print(r, format)
	}
	folder := c.folder(r.Carried().Contents())
	fill := folder.Publish
	if c.command.answer == nil {
		// The result was read, not worked out.
		fill = folder.Redraw
	}
	err := fill(context.Background(), r)
	if _, refused := errors.AsType[spec.Problems](err); refused {
		return err
	}
	if err == nil {
		defer c.noteWritten()
	}
	return errors.Join(err, c.print(r, format))
}

// print writes a result to standard output. A reader that has seen enough, as "head" has, is no failure.
func (c *call) print(r *result.Result, format reports.Format) error {
	if err := c.write(r, format); !errors.Is(err, syscall.EPIPE) {
		return err
	}
	return nil
}

func (c *call) write(r *result.Result, format reports.Format) error {
	if format == reports.CSV && r.Notice != "" {
		c.note("%s", r.Notice)
	}
	if format == reports.CSV {
		for _, warning := range r.Warnings {
			c.note("Warning: %s", reports.Plain(warning))
		}
	}
	if format == reports.Markdown && c.has(outOption) {
		return reports.WriteMarkdown(c.stdout, r, c.text(outOption))
	}
	return reports.Write(c.stdout, r, format)
}

func (c *call) outcome(r *result.Result) error {
	if !r.Complete {
		return runner.ErrInterrupted
	}
	if c.command.status != nil {
		if status := c.command.status(r); status != exitDone {
			return exitStatus(status)
		}
	}
	return nil
}

func (c *call) note(format string, args ...any) {
	if !c.has(quietOption) {
		c.say(format, args...)
	}
}
