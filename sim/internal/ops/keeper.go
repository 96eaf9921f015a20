package ops

import (
	"context"
	"path/filepath"
	"sync"
	"time"

	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
)

// restPerPartial is how many times its cost passes before the result so far is worked out again.
const restPerPartial = 1000

// keeper is the Player of a question with an output folder. It takes the folder at the first job, so that bad input
// changes nothing and a bad folder is found before any game.
type keeper struct {
	*work
	question question
	pool     *runner.Pool
	// played counts the games that this process has added.
	played int64

	checkpoints  *checkpoint.Store
	stopPartials func()
}

func (w *work) playIntoFolder(ctx context.Context, q question) (Outcome, error) {
	k, shards := &keeper{work: w, question: q}, max(1, w.Shard.Count)
	k.pool = &runner.Pool{Workers: w.workers(), Progress: func(games int64) {
		k.played += games
		w.Watcher.Advance(games)
	}}
	w.lab.Player = k
	w.lab.Expect = func(games int64) { w.Watcher.Expect((games + shards - 1) / shards) }
	r, err := w.answer(ctx, q)
	w.Watcher.Finish()
	switch {
	case k.checkpoints != nil:
		return k.finish(ctx, r, err)
	case r != nil && !r.Complete && err == nil:
		return Outcome{Result: r}, runner.ErrInterrupted
	}
	return w.deliver(ctx, r, err)
}

func (k *keeper) Play(ctx context.Context, job runner.Job) (*runner.Totals, error) {
	if job.Adaptive && k.Shard.Count > 0 {
		return nil, cannotSplit(k.question, field.Shard)
	}
	if k.checkpoints == nil {
		claim, err := k.claim(k.question, job, k.Shard)
		if err == nil {
			k.checkpoints, err = claim.Open(ctx, k.pool)
		}
		if err != nil {
			return runner.NewTotals(job), err
		}
		k.checkpoints.Resumed, k.stopPartials = k.Watcher.Skip, k.keepPartials(ctx)
	}
	k.checkpoints.Carry(k.lab.Files)
	return k.checkpoints.Play(ctx, job)
}

// keepPartials renews the result so far in the background: often at first, and later as its cost allows.
func (k *keeper) keepPartials(ctx context.Context) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var group sync.WaitGroup
	group.Go(func() {
		start, standing := time.Now(), disk.Exists(filepath.Join(k.Out, result.FileName))
		for due := start; ; {
			// An earlier result stands until there is more to say.
			if now := time.Now(); !now.Before(due) && !standing {
				k.renewPartial(ctx)
				due = now.Add(min(time.Since(now)*restPerPartial, now.Sub(start)))
			}
			select {
			case <-ctx.Done():
				return
			case <-k.checkpoints.Saved:
				standing = false
			}
		}
	})
	return func() {
		cancel()
		group.Wait()
	}
}

// renewPartial stores the result of all that the folder's checkpoints hold. If it fails no game is lost, and the
// next save reports a disk that is at fault.
func (k *keeper) renewPartial(ctx context.Context) {
	_ = checkpoint.WritePartial(k.Out, func() *result.Result { return k.soFar(ctx, k.Out) })
}

// finish saves the last games, and stores as much of a result as there is.
func (k *keeper) finish(ctx context.Context, r *result.Result, err error) (Outcome, error) {
	defer func() { _ = k.checkpoints.Close() }()
	k.stopPartials()
	k.checkpoints.Carry(k.lab.Files)
	if saveErr := k.checkpoints.Finish(err == nil && r.Complete); err == nil {
		err = saveErr
	}
	switch {
	case err != nil:
		return Outcome{Result: r, Dir: k.Out}, err
	case !r.Complete:
		if err := k.storeInterrupted(ctx, r); err != nil {
			k.Watcher.Warn(err.Error())
		}
		return Outcome{Result: r, Dir: k.Out, Kept: KeptProgress}, runner.ErrInterrupted
	case k.Shard.Count > 0:
		if k.played > 0 || !disk.Exists(filepath.Join(k.Out, result.FileName)) {
			k.renewPartial(ctx)
		}
		r.Complete = false
		return Outcome{Result: r, Dir: k.Out, Kept: KeptShard}, nil
	}
	return k.complete(ctx, r)
}

// storeInterrupted draws nothing, which would take too long.
func (k *keeper) storeInterrupted(ctx context.Context, r *result.Result) error {
	switch {
	case k.Shard.Count == 0:
		return k.folder(k.lab.Files.Contents()).Interrupted(context.WithoutCancel(ctx), r)
	case !disk.Exists(filepath.Join(k.Out, result.PartialName)):
		return checkpoint.WritePartial(k.Out, func() *result.Result { return r })
	}
	return nil
}
