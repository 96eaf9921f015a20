package slurm

import (
	"context"
	"fmt"
	"time"
)

const (
	// maxFruitless is how often in a row a shard may die without saving a game.
	maxFruitless = 3
	// steadyRun is how long a task must have played for its death to start the back-off afresh.
	steadyRun = 10 * time.Minute
)

// phase is how far a shard has come.
type phase int

const (
	// A waiting shard needs a task.
	waiting phase = iota
	queued
	// A settling shard's task has ended, and what follows depends on a checkpoint that may show late.
	settling
	done
)

type shard struct {
	phase phase
	games int64
	// task is the latest task, as it was last seen.
	task record
	// own marks a task that this process submitted, and listed one that squeue has shown.
	own, listed bool
	// seen is when the task was last known to be live, and gained when it first saved a game.
	seen, gained time.Time
	// settled is when the checkpoint is no longer waited for.
	settled   time.Time
	fruitless int
	retry     backOff
}

func (w *watcher) describe(index int) string { return fmt.Sprintf("%d/%d", index+1, w.Shards) }

// review brings a shard up to date with the queue and its checkpoint. It fails if the shard is not to be
// submitted again.
func (w *watcher) review(ctx context.Context, index int) error {
	s := &w.shards[index]
	task, live := w.queue.live[index]
	if s.phase == done && !live {
		return nil
	}
	games, finished := w.Saved(index)
	if games > s.games && !s.seen.IsZero() {
		if s.fruitless = 0; s.gained.IsZero() {
			s.gained = time.Now()
		}
	}
	s.games = games
	switch {
	case live && task.state == completing && s.phase != queued:
		// This is the end of an earlier command's task, which Ctrl-C may have cancelled.
		s.phase, s.retry.next = waiting, time.Now().Add(shortestPoll)
	case live:
		w.explain(task)
		s.own = s.own && task.taskID == s.task.taskID
		s.phase, s.task, s.listed, s.seen = queued, task, true, time.Now()
	case finished:
		s.phase = done
	case s.phase == queued:
		return w.mourn(ctx, index)
	case s.phase == settling:
		return w.settle(index)
	}
	return nil
}

// ending finds out how a shard's task ended.
func (w *watcher) ending(ctx context.Context, s *shard) record {
	id := s.task.taskID
	if r, ok := w.queue.ended[id]; ok {
		return r
	}
	rest := taskID{id.array, unstarted}
	if (s.listed || w.queue.arrays[id.array]) && (w.limits.memory == 0 || time.Since(s.seen) < w.limits.memory) {
		// A task that ran would still be listed. One that is cancelled before it starts leaves no record.
		if r, ok := w.queue.ended[rest]; ok && r.state != completed && r.state != failed {
			return record{taskID: id, state: r.state}
		}
		return record{taskID: id, state: cancelled}
	}
	if w.accounts[id.array] == nil {
		w.accounts[id.array] = w.client.readAccounts(ctx, id.array)
	}
	if r, ok := w.accounts[id.array][id]; ok {
		return r
	}
	return record{taskID: id, state: w.accounts[id.array][rest].state}
}

// mourn decides what becomes of a shard whose task has ended without a finished checkpoint in sight.
func (w *watcher) mourn(ctx context.Context, index int) error {
	s := &w.shards[index]
	s.task, s.phase, s.settled = w.ending(ctx, s), settling, time.Now().Add(lateness)
	switch s.task.state {
	case completed:
		// Another process's task may have been given fewer games.
		if s.own {
			s.settled = time.Now().Add(patience)
		}
		w.noteOnce("Waiting for the file system to show the checkpoints of tasks that have completed")
	case "":
		// It may have completed.
	case cancelled:
		w.logCause(index)
		return fmt.Errorf("shard %s was cancelled, so nothing more is submitted; the same command goes on from "+
			"the saved games", w.describe(index))
	default:
		w.died(index)
	}
	return nil
}

// died has a shard submitted again after a wait, unless that was its last chance.
func (w *watcher) died(index int) {
	s := &w.shards[index]
	w.logCause(index)
	news := fmt.Sprintf("Shard %s %s%s", w.describe(index), s.task.cause(), w.lastWords(index))
	fruitful := !s.gained.IsZero()
	if !fruitful {
		s.fruitless++
	}
	if s.fruitless >= maxFruitless {
		w.Note(news + "; giving up unless a checkpoint shows late")
		return
	}
	s.phase = waiting
	if fruitful && (s.task.state == timedOut || time.Since(s.gained) > steadyRun) {
		s.retry = backOff{}
		w.Note(news + "; resubmitting it to go on from its checkpoint")
		return
	}
	s.retry.fail()
	w.Note(fmt.Sprintf("%s; resubmitting it in %s", news, s.retry.wait))
}

// settle ends the wait for a checkpoint, when it is time.
func (w *watcher) settle(index int) error {
	s := &w.shards[index]
	dead := s.task.state != completed && s.task.state != ""
	switch {
	case dead && s.fruitless < maxFruitless:
		// Its last task had saved games after all.
		s.phase = waiting
	case time.Now().Before(s.settled):
	case s.fruitless >= maxFruitless:
		return w.postMortem(index)
	case s.task.state == "":
		w.died(index)
	case s.own:
		return fmt.Errorf("shard %s completed %s ago, but its checkpoint does not show that here; "+
			"the --out folder must be on a disk that the nodes share, and the input files must not change",
			w.describe(index), patience)
	default:
		s.phase = waiting
	}
	return nil
}
