package cli

import (
	"context"
	"errors"
	"path/filepath"
	"sync"
	"time"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// restPerPartial is how many times its cost passes before the result so far is worked out again.
const restPerPartial = 1000

// thisRun describes the call, once it has read its flags and files, for a checkpoint.
func (c *call) thisRun(files *spec.Files) (checkpoint.Run, error) {
	build, err := checkpoint.Build()
	return checkpoint.Run{Build: build, Version: program.Version, Command: c.stored(), Files: files.Contents()}, err
}

// keeper is the Player of a command with an output folder. It takes the folder at the first job, so that
// bad input changes nothing and a bad folder is found before any game.
type keeper struct {
	call     *call
	files    *spec.Files
	pool     *runner.Pool
	progress *progress
	share    runner.Share

	store        *checkpoint.Store
	stopPartials func()
}

func (k *keeper) Play(ctx context.Context, job runner.Job) (*runner.Totals, error) {
	if job.Adaptive && k.share.Count > 0 {
		return nil, k.call.cannotSplit(shardOption)
	}
	if k.store == nil {
		run, err := k.call.thisRun(k.files)
		if err == nil {
			k.store, err = k.call.claim(run.Starting(job), k.share).Open(ctx, k.pool)
		}
		if err != nil {
			return runner.NewTotals(job), err
		}
		k.store.Resumed, k.stopPartials = k.progress.skip, k.keepPartials(ctx)
	}
	k.store.Carry(k.files)
	return k.store.Play(ctx, job)
}

// keepPartials renews the result so far in the background: often at first, and later as its cost allows.
func (k *keeper) keepPartials(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var group sync.WaitGroup
	group.Go(func() {
		start, standing := time.Now(), disk.Exists(filepath.Join(k.call.text(outOption), result.FileName))
		for due := start; ; {
			// An earlier result stands until there is more to say.
			if now := time.Now(); !now.Before(due) && !standing {
				k.renewPartial(ctx)
				due = now.Add(min(time.Since(now)*restPerPartial, now.Sub(start)))
			}
			select {
			case <-ctx.Done():
				return
			case <-k.store.Saved:
				standing = false
			}
		}
	})
	return func() {
		cancel()
		group.Wait()
	}
}

// renewPartial stores the result of all that the folder's checkpoints hold. If it fails no game is lost,
// and the next save reports a disk that is at fault.
func (k *keeper) renewPartial(ctx context.Context) {
	dir := k.call.text(outOption)
	_ = checkpoint.WritePartial(dir, func() *result.Result { return k.call.soFar(ctx, dir) })
}

func (k *keeper) perform(ctx context.Context, lab *study.Lab, format reports.Format) error {
	c := k.call
	lab.Player, k.progress.shards = k, max(1, k.share.Count)
	r, err := c.answer(ctx, lab)
	k.progress.finish()
	if k.store == nil {
		if r != nil && !r.Complete && err == nil {
			return errors.Join(c.print(r, format), runner.ErrInterrupted)
		}
		return c.deliver(r, err, format)
	}
	defer func() { _ = k.store.Close() }()
	k.stopPartials()
	k.store.Carry(k.files)
	if saveErr := k.store.Finish(err == nil && r.Complete); err == nil {
		err = saveErr
	}
	switch {
	case r == nil:
		return err
	case err != nil:
		return errors.Join(err, c.print(r, format))
	case !r.Complete:
		return k.interrupted(ctx, r, format)
	case k.share.Count > 0:
		return k.shardFinished(ctx, r, format)
	}
	return c.complete(ctx, r, format)
}

// complete puts a whole result in the folder of its checkpoints, and only then prints it.
func (c *call) complete(ctx context.Context, r *result.Result, format reports.Format) error {
	filled := make(chan error, 1)
	go func() { filled <- c.folder(r.Carried().Contents()).Complete(ctx, r) }()
	var err error
	select {
	case err = <-filled:
	case <-ctx.Done():
		// Charts can take seconds. Each file is replaced whole, so the process may end at any point.
		defer c.note("All games are saved in %s; the same command finishes the report", c.text(outOption))
		err = runner.ErrInterrupted
	}
	if err == nil {
		defer c.noteWritten()
	}
	if err = errors.Join(err, c.print(r, format)); err != nil {
		return err
	}
	return c.outcome(r)
}

// interrupted stores and prints what is known. It draws nothing, which would take too long.
func (k *keeper) interrupted(ctx context.Context, r *result.Result, format reports.Format) error {
	c, dir := k.call, k.call.text(outOption)
	var err error
	if k.share.Count == 0 {
		err = c.folder(k.files.Contents()).Interrupted(context.WithoutCancel(ctx), r)
	} else if !disk.Exists(filepath.Join(dir, result.PartialName)) {
		err = checkpoint.WritePartial(dir, func() *result.Result { return r })
	}
	if err = errors.Join(err, c.print(r, format)); err != nil {
		c.complain(err)
	}
	c.note("Progress is saved in %s; the same command goes on from there", dir)
	return runner.ErrInterrupted
}

// shardFinished prints the shard's own figures only if a format was asked for.
func (k *keeper) shardFinished(ctx context.Context, r *result.Result, format reports.Format) error {
	c := k.call
	if k.progress.done > k.progress.skipped || !disk.Exists(filepath.Join(c.text(outOption), result.FileName)) {
		k.renewPartial(ctx)
	}
	c.note("Finished shard %d/%d. When all have finished: %s", k.share.Index+1, k.share.Count, reports.CommandLine([]string{"merge", c.text(outOption)}))
	if !c.has(formatOption) {
		return nil
	}
	r.Complete = false
	return c.print(r, format)
}
