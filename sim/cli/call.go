package cli

import (
	"context"
	"errors"
	"slices"
	"syscall"

	urfave "github.com/urfave/cli/v2"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/ops"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// call is one command: the flags that fill its request, and the printing of its outcome.
type call struct {
	*app
	command command
	request ops.Request
	options ops.Options
	display display
	texts   field.Texts
}

func (a *app) newCall(cmd command) *call {
	return &call{app: a, command: cmd, request: ops.Blank(cmd.name), texts: field.Texts{}}
}

// incidentals returns the fields that are no part of the request.
func (c *call) incidentals() field.List {
	return append(c.display.fields(c.command.display), c.options.Fields(c.request)...)
}

func (c *call) declare() *urfave.Command {
	form := c.request.Form()
	declared := c.newCommand(c.command, form.Operands.Usage)
	for _, f := range slices.Concat(form.Fields, c.incidentals()) {
		declared.Flags = append(declared.Flags, c.newFlag(f, c.texts))
	}
	declared.Action = func(parsed *urfave.Context) error {
		if err := c.fill(parsed.Args().Slice()); err != nil {
			return err
		}
		return c.perform(parsed.Context)
	}
	return declared
}

func (c *call) fill(operands []string) error {
	var problems spec.Problems
	problems.Include(spec.Where{}, ops.Fill(c.request, operands, c.texts))
	for i, problem := range problems {
		if problem.Where == c.request.Form().Where() {
			problems[i].Cause += "; for example: " + program.Name + " " + c.command.examplesFor(c.games)[0]
		}
	}
	c.incidentals().Fill(c.texts, &problems)
	return problems.Err()
}

func (c *call) perform(ctx context.Context) error {
	progress := newProgress(c)
	c.options.Watcher = progress
	c.options.NoExamples = c.display.format != reports.JSON && c.display.format != reports.Markdown
	outcome, err := ops.Do(ctx, c.games, c.request, c.options)
	progress.clear()
	// A reader that has seen enough, as "head" has, is no failure.
	if printErr := c.print(outcome); !errors.Is(printErr, syscall.EPIPE) {
		err = errors.Join(err, printErr)
	}
	c.noteKept(outcome)
	if _, redraws := c.request.(*ops.Report); err != nil || redraws {
		return err
	}
	return statusOf(outcome.Result)
}

// statusOf returns the exit status of a result that says no.
func statusOf(r *result.Result) error {
	switch {
	case r == nil || !r.Complete:
	case r.Verification != nil && !r.Match:
		return exitStatus(exitFailed)
	case r.Tuning != nil && !r.Met, r.Weights != nil && !r.Weights.Improved:
		return exitStatus(exitUnmet)
	}
	return nil
}
