package slurm

import (
	"context"
	"fmt"
	"slices"
)

// standby is the job that merges the shards if this process has gone by the time that they finish.
type standby struct {
	// after holds the arrays that it waits for.
	after []string
	retry backOff
}

// tendMerge keeps a merge job behind the arrays while they hold every unfinished shard, and none otherwise.
// One that the user cancels is not replaced until there is a new array.
func (w *watcher) tendMerge(ctx context.Context) {
	lacking := slices.ContainsFunc(w.shards, func(s shard) bool { return s.phase == waiting })
	if lacking || !slices.ContainsFunc(w.shards, func(s shard) bool { return s.phase != done }) {
		w.dropMerges(ctx)
		return
	}
	arrays := w.queue.liveArrays()
	uncovered := slices.ContainsFunc(arrays, func(id string) bool { return !slices.Contains(w.standby.after, id) })
	if !uncovered || !w.standby.retry.due() || ctx.Err() != nil {
		return
	}
	w.dropMerges(ctx)
	// Whoever releases the held tasks expects the merge to follow.
	options := slices.DeleteFunc(w.sbatchOptions(mergeTag), func(option string) bool { return option == "--hold" })
	id, err := w.client.submit(ctx, w.mergeScript(), append(options, afterAny(arrays)))
	if err != nil {
		w.standby.retry.fail()
		w.noteOnce(fmt.Sprintf(
			"Keep this command running: no job is queued yet to merge the shards without it, since %v", err))
		return
	}
	w.standby, w.queue.merges = standby{after: arrays}, []string{id}
	w.Note(fmt.Sprintf("Slurm job %s merges the shards if you log out", id))
}

// dropMerges cancels the merge jobs. One that escapes is in the next reading of the queue.
func (w *watcher) dropMerges(ctx context.Context) {
	if len(w.queue.merges) > 0 {
		_ = w.client.cancel(ctx, w.queue.merges...)
	}
	w.standby.after, w.queue.merges = nil, nil
}
