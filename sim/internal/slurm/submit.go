package slurm

import (
	"context"
	"fmt"
	"regexp"
	"strconv"
	"time"
)

// These match sbatch's complaints.
var (
	queueFull = regexp.MustCompile(`(Max|Grp)SubmitJob|job queue full|unable to accept job`)
	// overLimit is also what sbatch says of too long a time, or too many cores.
	overLimit = regexp.MustCompile(`job submit limit`)
	passing   = regexp.MustCompile(`Unable to contact|timed out|temporarily|standby mode|Zero Bytes|signal: killed`)
)

func atLimit(err error) bool {
	return queueFull.MatchString(err.Error()) || overLimit.MatchString(err.Error())
}

// intake is how sbatch has been answering.
type intake struct {
	// tried is set after the first round of submissions, and accepted once one has gone through.
	tried, accepted bool
	retry           backOff
	// refused is when the present run of refusals began, or when it last had a task to wait for.
	refused time.Time
	// full is the number of live tasks at which a limit last refused one more, or 0.
	full int
}

// submitShards queues as many of some shards, in rising order, as Slurm takes. A refusal leaves the rest
// for later, and is an error only if waiting cannot help.
func (w *watcher) submitShards(ctx context.Context, shards []int) error {
	in := &w.intake
	first := !in.tried
	in.tried = true
	if !in.refused.IsZero() && len(w.queue.live) > 0 {
		in.refused = time.Now()
	}
	if !first && w.request.atOnce > 0 {
		// Slurm throttles each array by itself, and a chain of small ones would run too few tasks.
		shards = shards[:max(0, min(len(shards), w.request.atOnce-len(w.queue.live)))]
	}
	room := in.full - len(w.queue.live)
	if len(shards) == 0 || !in.retry.due() && room <= 0 {
		return nil
	}
	if err := w.copyProgram(); err != nil {
		return err
	}
	// A merge that does not wait for these shards is of no use, and takes a place in the queue.
	w.dropMerges(ctx)
	size, growing := len(shards), in.full > 0
	if growing {
		size = max(1, room)
	}
	for len(shards) > 0 && ctx.Err() == nil {
		batch := w.oneArray(shards[:min(size, len(shards))])
		err := w.submitArray(ctx, batch)
		switch {
		case err == nil:
			in.accepted, in.refused = true, time.Time{}
			if shards = shards[len(batch):]; growing {
				size = min(2*size, len(shards))
			}
		case len(batch) > 1 && atLimit(err):
			// An array is taken whole or not at all.
			size, growing = len(batch)/2, false
		case ctx.Err() == nil:
			return w.refusal(err)
		}
	}
	in.retry = backOff{}
	return ctx.Err()
}

// oneArray returns the first of some shards that can be in one array.
func (w *watcher) oneArray(shards []int) []int {
	for i, shard := range shards {
		if shard/w.limits.arraySize != shards[0]/w.limits.arraySize {
			return shards[:i]
		}
	}
	return shards
}

func (w *watcher) submitArray(ctx context.Context, shards []int) error {
	skipped := shards[0] - shards[0]%w.limits.arraySize
	tasks := make([]int, len(shards))
	for i, shard := range shards {
		tasks[i] = shard - skipped
	}
	options, array := w.sbatchOptions(strconv.Itoa(skipped)), "--array="+ranges(tasks)
	if atOnce := w.request.atOnce; atOnce > 0 {
		array += "%" + strconv.Itoa(atOnce)
		if live := len(w.queue.live); live > 0 && live+len(tasks) > atOnce {
			options = append(options, afterAny(w.queue.liveArrays()))
		}
	}
	id, err := w.client.submit(ctx, w.taskScript(skipped), append(options, array))
	if err != nil {
		return err
	}
	for i, index := range shards {
		s := &w.shards[index]
		s.phase, s.task = queued, record{taskID: taskID{id, tasks[i]}, state: pending}
		s.own, s.listed, s.seen, s.gained = true, false, time.Now(), time.Time{}
		w.queue.live[index] = s.task
	}
	w.Note(fmt.Sprintf("Submitted %d of %d shards as Slurm job %s", len(shards), w.Shards, id))
	return nil
}

// refusal puts off the next submission. An sbatch that timed out may have queued its array all the same,
// which the next reading of the queue shows.
func (w *watcher) refusal(err error) error {
	in, live := &w.intake, len(w.queue.live)
	if !in.accepted && !queueFull.MatchString(err.Error()) && !passing.MatchString(err.Error()) &&
		(live == 0 || !overLimit.MatchString(err.Error())) {
		return err
	}
	if in.refused.IsZero() {
		in.refused = time.Now()
	}
	if time.Since(in.refused) > patience {
		return fmt.Errorf("no task was accepted for %s: %w", patience, err)
	}
	if in.full = 0; atLimit(err) {
		in.full = live
	}
	in.retry.fail()
	w.noteOnce(fmt.Sprintf("Keep this command running: it submits the other shards when Slurm takes them. For now, %v", err))
	return nil
}
