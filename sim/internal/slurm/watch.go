package slurm

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"
)

const (
	// Slurm's manuals ask for few calls, so the wait between them grows with the time that the job has taken.
	shortestPoll, longestPoll = 500 * time.Millisecond, 30 * time.Second
	// lateness is how late a network file system is expected to show a file: twice NFS's default acdirmax.
	lateness = 2 * time.Minute
	// patience is how long a fault that should pass may last, such as a controller that is restarting.
	patience = 30 * time.Minute
)

// backOff spaces out the attempts at something that keeps failing.
type backOff struct {
	wait time.Duration
	next time.Time
}

func (b *backOff) fail() {
	b.wait = min(max(3*b.wait, 10*time.Second), 10*time.Minute)
	b.next = time.Now().Add(b.wait)
}

func (b *backOff) due() bool { return !time.Now().Before(b.next) }

// watcher is a Job while it runs.
type watcher struct {
	*Job
	request request
	client  client
	limits  limits

	shards []shard
	// queue is the last reading, with the jobs that were submitted since.
	queue queue
	// accounts holds what sacct has said of each array since that reading.
	accounts map[string]map[taskID]record
	intake   intake
	standby  standby
	said     map[string]bool
}

func (j *Job) newWatcher(ctx context.Context, run caller) (*watcher, error) {
	request, err := j.Options.read(j.Shards)
	if err != nil {
		return nil, err
	}
	w := &watcher{Job: j, request: request, client: client{run: run, cluster: request.cluster, name: j.name()},
		shards: make([]shard, j.Shards), said: map[string]bool{}}
	config, err := w.client.call(ctx, "", "scontrol", "show", "config")
	if err != nil {
		return nil, err
	}
	if w.limits = readLimits(config); w.limits.arraySize == 0 {
		return nil, errors.New(
			"this cluster allows no job arrays (MaxArraySize is 0); submit a job with --shard for each share instead")
	}
	return w, nil
}

// watch returns nil once every shard has finished and no job is left.
func (w *watcher) watch(ctx context.Context) error {
	start, longest := time.Now(), longestPoll
	if w.limits.memory > 0 {
		// The end of a task should be seen before Slurm forgets it.
		longest = min(max(w.limits.memory/2, 5*time.Second), longestPoll)
	}
	for answered := (time.Time{}); ; {
		// The queue is read before the checkpoints: a task that has left it has saved all it will.
		q, err := w.client.readQueue(ctx)
		switch {
		case err == nil:
			answered, w.queue, w.accounts = time.Now(), q, map[string]map[taskID]record{}
			if finished, err := w.tend(ctx); finished || err != nil {
				return err
			}
		case time.Since(answered) > patience:
			return err
		case ctx.Err() == nil:
			w.noteOnce(fmt.Sprintf("Waiting for Slurm to answer, since %v", err))
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(min(max(time.Since(start)/10, shortestPoll), longest)):
		}
	}
}

// tend acts on a reading of the queue, and reports whether nothing is left to wait for.
func (w *watcher) tend(ctx context.Context) (finished bool, err error) {
	var due []int
	var games int64
	finished = true
	for i := range w.shards {
		s := &w.shards[i]
		// After one shard's failure the rest are still looked at, so that their logs get their causes.
		if stop := w.review(ctx, i); err == nil {
			err = stop
		}
		games, finished = games+s.games, finished && s.phase == done
		if s.phase == waiting && s.retry.due() {
			due = append(due, i)
		}
	}
	if w.Advance(games); err == nil {
		err = w.submitShards(ctx, due)
	}
	if err != nil {
		w.dropMerges(ctx)
		return false, err
	}
	// Two merges must not write the folder at once.
	finished = finished && len(w.queue.merges) == 0
	w.tendMerge(ctx)
	return finished, nil
}

// leave cancels the jobs after an interruption, and says which play on after a failure.
func (w *watcher) leave(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		if stuck := w.client.cancelAll(context.WithoutCancel(ctx)); stuck != nil {
			w.Note(fmt.Sprintf("The tasks may still be running, since %v. To end them: %s", stuck, w.client.cancelCommand()))
		} else {
			w.Note("Cancelled the job array")
		}
		return ctx.Err()
	}
	left := 0
	for _, task := range w.queue.live {
		if task.state != completing {
			left++
		}
	}
	if err != nil && left > 0 {
		return fmt.Errorf("%w\nTasks still in the queue: %d. The same command takes them over; to end them: %s",
			err, left, w.client.cancelCommand())
	}
	return err
}

func (w *watcher) noteOnce(text string) {
	if !w.said[text] {
		w.said[text] = true
		w.Note(text)
	}
}

// explain passes on a reason for waiting that needs more than patience.
func (w *watcher) explain(task record) {
	expected := []string{"", "None", "Priority", "Resources"}
	if w.request.atOnce > 0 {
		expected = append(expected, "JobArrayTaskLimit", "Dependency")
	}
	if task.state == pending && !slices.Contains(expected, task.reason) {
		w.noteOnce("Slurm is holding tasks back: " + task.reason)
	}
}
