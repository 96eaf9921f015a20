package slurm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

const (
	taskTime   = 10 * time.Minute
	shardGames = 100
	// policyRefusal is how sbatch ends its complaint about any limit of an account.
	policyRefusal = " sbatch: error: Batch job submission failed: Job violates accounting/QOS policy " +
		"(job submit limit, user's size and/or time limits)"
)

// fate is how a fake task ends.
type fate struct {
	state state
	after time.Duration
	saves int64
}

type fakeTask struct {
	array, index, shard, atOnce int
	comment, cluster            string
	behind                      []string
	state                       state
	fate                        fate
	submitted, started, ended   time.Time
}

func (t *fakeTask) live() bool { return t.ended.IsZero() }

// cluster stands in for Slurm's programs, on the fake clock of a test.
type cluster struct {
	*testing.T
	job                    Job
	arraySize, submitLimit int
	memory, lag            time.Duration
	accounting             bool
	// fates holds the ends of each shard's next tasks. Later ones complete.
	fates map[int][]fate
	// intercept may fail a call before it is carried out, and lose may fail it afterwards.
	intercept, lose func(program string) error

	start                time.Time
	tasks                []*fakeTask
	lastID, peak, merged int
	calls                map[string]int
	notes                []string
}

func onCluster(t *testing.T, shards int, test func(c *cluster)) {
	synctest.Test(t, func(t *testing.T) {
		never := func(string) error { return nil }
		c := &cluster{T: t, arraySize: 1001, submitLimit: 1e6, memory: 5 * time.Minute, intercept: never, lose: never,
			start: time.Now(), calls: map[string]int{}}
		c.job = Job{Shards: shards, Out: t.TempDir(), Saved: c.saved, Advance: func(int64) {},
			Note: func(text string) { c.notes = append(c.notes, text) }, Merge: c.merge}
		if err := errors.Join(os.Mkdir(c.job.path(""), 0o777), os.WriteFile(c.job.program(), nil, 0o666)); err != nil {
			t.Fatal(err)
		}
		test(c)
	})
}

func (c *cluster) run() error {
	ctx, done := context.WithTimeout(c.Context(), 48*time.Hour)
	defer done()
	return c.job.runWith(ctx, c.call)
}

// succeeds runs the job, and checks that it took some number of tasks and said some things.
func (c *cluster) succeeds(tasks int, said ...string) {
	c.Helper()
	if err := c.run(); err != nil || c.merged != 1 {
		c.Fatalf("merged %d times, and ended with %v after %q", c.merged, err, c.notes)
	}
	c.took(tasks)
	c.says(strings.Join(c.notes, "\n"), said)
}

func (c *cluster) fails(tasks int, said ...string) {
	c.Helper()
	err := c.run()
	if err == nil || errors.Is(err, ErrInterrupted) {
		c.Fatalf("ended with %v after %q", err, c.notes)
	}
	c.took(tasks)
	c.says(err.Error(), said)
}

func (c *cluster) took(tasks int) {
	c.Helper()
	if got := len(c.where(func(t *fakeTask) bool { return t.shard >= 0 })); got != tasks {
		c.Errorf("%d tasks were submitted, not %d: %q", got, tasks, c.notes)
	}
}

func (c *cluster) says(text string, parts []string) {
	c.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			c.Errorf("%q is not in:\n%s", part, text)
		}
	}
}

func (c *cluster) where(is func(*fakeTask) bool) []*fakeTask {
	return slices.DeleteFunc(slices.Clone(c.tasks), func(t *fakeTask) bool { return !is(t) })
}

func (c *cluster) of(shard int) []*fakeTask {
	return c.where(func(t *fakeTask) bool { return t.shard == shard })
}

func (c *cluster) saved(shard int) (games int64, finished bool) {
	for _, t := range c.of(shard) {
		if !t.live() && t.state != cancelled && time.Since(t.ended) >= c.lag {
			games, finished = games+t.fate.saves, finished || t.state == completed
		}
	}
	return games, finished
}

func (c *cluster) merge() error {
	c.merged++
	if live := c.where((*fakeTask).live); len(live) > 0 {
		return fmt.Errorf("merged beside the live job %+v", live[0])
	}
	return nil
}

// schedule ends and starts tasks. A merge job never starts.
func (c *cluster) schedule() {
	running := func(t *fakeTask) bool { return t.state == "RUNNING" }
	for _, t := range c.where(running) {
		if end := t.started.Add(t.fate.after); !time.Now().Before(end) {
			t.state, t.ended = t.fate.state, end
		}
	}
	for _, t := range c.where(func(t *fakeTask) bool { return t.state == pending && t.shard >= 0 }) {
		ahead := c.where(func(o *fakeTask) bool { return o.live() && slices.Contains(t.behind, strconv.Itoa(o.array)) })
		beside := c.where(func(o *fakeTask) bool { return running(o) && o.array == t.array })
		if len(ahead) == 0 && (t.atOnce == 0 || len(beside) < t.atOnce) {
			t.state, t.started = "RUNNING", time.Now()
		}
	}
	c.peak = max(c.peak, len(c.where(running)))
}

func (c *cluster) call(_ context.Context, _, program string, args ...string) (out string, err error) {
	c.calls[program]++
	c.schedule()
	if err := c.intercept(program); err != nil {
		return "", err
	}
	options := map[string]string{}
	for _, arg := range args {
		name, value, _ := strings.Cut(arg, "=")
		options[name] = value
	}
	here := c.where(func(t *fakeTask) bool { return t.cluster == options["--clusters"] })
	switch program {
	case "scontrol":
		out = fmt.Sprintf("MaxArraySize = %d\nMinJobAge = %.0f sec\n", c.arraySize, c.memory.Seconds())
	case "sbatch":
		out, err = c.sbatch(options)
	case "squeue":
		out = "CLUSTER: " + options["--clusters"] + "\n"
		for _, t := range here {
			if t.live() || !t.started.IsZero() && time.Since(t.ended) < c.memory {
				out += fmt.Sprintf("%d|%[1]d|%d|%s|0|None|%s|\n", t.array, t.index, t.state, t.comment)
			}
		}
	case "sacct":
		if !c.accounting {
			return "", errors.New("accounting storage is disabled")
		}
		for _, t := range here {
			out += fmt.Sprintf("%d|%[1]d_%d|%s|0:0\n", t.array, t.index,
				strings.Replace(string(t.state), "CANCELLED", "CANCELLED by 7", 1))
		}
	case "scancel":
		for _, t := range here {
			if t.live() && (options["--name"] != "" || slices.Contains(args, strconv.Itoa(t.array))) {
				t.state, t.ended = cancelled, time.Now()
			}
		}
	}
	return out, cmp.Or(err, c.lose(program))
}

func (c *cluster) sbatch(options map[string]string) (string, error) {
	number := func(text string) int { n, _ := strconv.Atoi(text); return n }
	list, atOnce, _ := strings.Cut(options["--array"], "%")
	var tasks []*fakeTask
	for item := range strings.SplitSeq(list, ",") {
		from, to, _ := strings.Cut(item, "-")
		for i := number(from); i <= number(cmp.Or(to, from)); i++ {
			if i >= c.arraySize {
				return "", errors.New("invalid job array specification")
			}
			tasks = append(tasks, &fakeTask{array: c.lastID + 1, index: i, shard: number(options["--comment"]) + i,
				atOnce: number(atOnce), comment: options["--comment"], cluster: options["--clusters"], state: pending,
				behind: strings.Split(options["--dependency"], ":")[1:], submitted: time.Now()})
		}
	}
	if len(c.where((*fakeTask).live))+len(tasks) > c.submitLimit {
		return "", errors.New("sbatch: error: QOSMaxSubmitJobPerUserLimit" + policyRefusal)
	}
	for _, t := range tasks {
		t.fate = fate{completed, taskTime, shardGames}
		if list == "" {
			t.shard = -1
		} else if next := c.fates[t.shard]; len(next) > 0 {
			t.fate, c.fates[t.shard] = next[0], next[1:]
		}
	}
	c.lastID, c.tasks = c.lastID+1, append(c.tasks, tasks...)
	return fmt.Sprintf("%d;%s\n", c.lastID, options["--clusters"]), nil
}
