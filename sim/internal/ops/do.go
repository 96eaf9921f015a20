package ops

import (
	"context"
	"errors"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/internal/workspace"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// Outcome is what came of a request. It may stand beside an error, as the figures of an interrupted run do.
type Outcome struct {
	// Result is nil if there is nothing to show.
	Result *result.Result
	// Dir is the output folder, if there is one, and Kept says what it now holds.
	Dir  string
	Kept Kept
	// Verdicts says what [Check] found each sound file to be.
	Verdicts []string
	// Files names what [Export] wrote.
	Files []string
}

// Kept is what a request has left in its output folder.
type Kept int

// What a folder may hold.
const (
	KeptNothing Kept = iota
	// KeptProgress is the games that were played before an interruption.
	KeptProgress
	// KeptShard is a whole shard. The result covers that shard alone.
	KeptShard
	// KeptGames is all the games, without their reports.
	KeptGames
	KeptReport
	KeptExport
)

// Do carries a request out over a catalogue of games. Cancelling the context interrupts it, and the error is then
// [runner.ErrInterrupted]. Bad input gives [spec.Problems].
func Do(ctx context.Context, games []sim.Game, request Request, options Options) (Outcome, error) {
	var problems spec.Problems
	problems.Include(spec.Where{}, Validate(request))
	if options.check(request, &problems); len(problems) > 0 {
		return Outcome{}, problems
	}
	w := newWork(games, options)
	w.reads = request.Form().reads
	q, isQuestion := request.(question)
	switch {
	case !isQuestion:
		return request.(chore).carryOut(ctx, w)
	case w.Slurm.Shards != nil:
		return w.playOnSlurm(ctx, q)
	case w.Out != "":
		return w.playIntoFolder(ctx, q)
	}
	w.lab.NoExamples = options.NoExamples
	r, err := w.answer(ctx, q)
	w.Watcher.Finish()
	return w.deliver(ctx, r, err)
}

// work is what a request is carried out with.
type work struct {
	Options
	lab study.Lab
	// reads is an operand that may be a stored result.
	reads string
	// stored marks a request that comes from a result or a checkpoint. It reads only what its lab's Files hold.
	stored bool
}

func newWork(games []sim.Game, options Options) *work {
	if options.Watcher == nil {
		options.Watcher = unwatched{}
	}
	return &work{Options: options, lab: study.Lab{Games: games, Files: spec.DiskFiles(),
		Player: &runner.Pool{Workers: options.workers(), Progress: options.Watcher.Advance},
		Expect: options.Watcher.Expect, Note: options.Watcher.Note}}
}

// aside returns work that nobody watches and that keeps nothing.
func (w *work) aside(files *spec.Files, player runner.Player) *work {
	other := newWork(w.lab.Games, Options{})
	other.lab.Files, other.lab.Player, other.stored = files, player, w.stored
	return other
}

// answer gives a question's result, with what is needed to play it again. It works on a copy of the work, which
// the question may change.
func (w work) answer(ctx context.Context, q question) (*result.Result, error) {
	w.lab.Seed = uint64(or(q.Form().seed, defaultSeed))
	r, err := q.answer(ctx, &w)
	if r != nil && r.Command == nil {
		r.Version, r.Edition, r.Command = program.Version, result.Edition, Words(q)
		r.Carry(w.lab.Files)
	}
	return r, err
}

// rehearse starts a question already interrupted, so that its bad input shows before any game is played.
func (w *work) rehearse(q question) (*result.Result, error) {
	stopped, stop := context.WithCancel(context.Background())
	stop()
	r, err := w.aside(w.lab.Files, &runner.Pool{}).answer(stopped, q)
	if errors.Is(err, runner.ErrInterrupted) {
		err = nil
	}
	return r, err
}

// deliver stores an answer that was not played into the output folder.
func (w *work) deliver(ctx context.Context, r *result.Result, err error) (Outcome, error) {
	if r == nil {
		return Outcome{}, err
	}
	outcome, storeErr := w.store(ctx, r, workspace.Folder.Publish)
	if err = errors.Join(err, storeErr); err == nil && !r.Complete {
		err = runner.ErrInterrupted
	}
	return outcome, err
}
