// Package cli is Augur's command line: flags in, one request, its outcome printed. A program that hands its own games
// to [Main] gets every command and report, under the name of its main package.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	urfave "github.com/urfave/cli/v2"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/ops"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// Exit statuses.
const (
	exitDone        = 0
	exitFailed      = 1
	exitBadInput    = 2
	exitUnmet       = 3
	exitInterrupted = 130
)

// Main runs the command line over one or more games, and exits.
func Main(games ...sim.Game) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	// Once the first signal is seen, a second one ends the process at once.
	context.AfterFunc(ctx, stop)
	// A write to a closed pipe then fails, and does not end the process with its work unsaved. To ignore the
	// signal would pass that on to the programs that this one starts.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
	os.Exit(Run(ctx, os.Args[1:], os.Stdout, os.Stderr, games...))
}

// Run runs one command and returns its exit status. Cancelling the context interrupts it.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer, games ...sim.Game) int {
	if len(games) == 0 {
		panic("cli: no games were given")
	}
	a := &app{games: games, stdout: stdout, stderr: stderr, width: reports.Width(stdout)}
	return a.conclude(a.run(ctx, args))
}

// app is what all commands share.
type app struct {
	games          []sim.Game
	stdout, stderr io.Writer
	// width is the terminal's, or 0.
	width int
}

func (a *app) run(ctx context.Context, args []string) error {
	parser := a.parser()
	args, err := flagsFirst(parser, args)
	if err != nil {
		return err
	}
	var noTopic error
	parser.CommandNotFound = func(_ *urfave.Context, name string) { noTopic = unknownCommand(parser, name) }
	err = parser.RunContext(ctx, append([]string{parser.Name}, args...))
	return cmp.Or(err, noTopic)
}

// exitStatus is the error of a command that has already said all there is to say.
type exitStatus int

func (e exitStatus) Error() string { return "exit status " + strconv.Itoa(int(e)) }

// say writes a line to standard error, where nothing more can be done about a failure.
func (a *app) say(format string, args ...any) {
	_, _ = fmt.Fprintln(a.stderr, reports.Plain(fmt.Sprintf(format, args...)))
}

func (a *app) complain(fault any) { a.say("%s: %v", program.Name, fault) }

func (a *app) conclude(err error) int {
	if err == nil {
		return exitDone
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	if errors.Is(err, runner.ErrInterrupted) {
		a.complain("interrupted")
		return exitInterrupted
	}
	if problems, ok := errors.AsType[spec.Problems](err); ok {
		for _, problem := range problems {
			a.complain(problem)
		}
		return exitBadInput
	}
	a.complain(err)
	if crash, ok := errors.AsType[*runner.Panic](err); ok {
		a.say("%s\nThis is a fault in the game's code. To see the game up to it:\n  %s", crash.Stack,
			reports.CommandLine(ops.Words(ops.ReplayOf(crash))))
	}
	return exitFailed
}
