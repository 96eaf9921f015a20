package slurm

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// state is one of Slurm's job states, or "" if it is not known.
type state string

const (
	pending     state = "PENDING"
	completing  state = "COMPLETING"
	completed   state = "COMPLETED"
	cancelled   state = "CANCELLED"
	failed      state = "FAILED"
	outOfMemory state = "OUT_OF_MEMORY"
	timedOut    state = "TIMEOUT"
)

// endings describes the states from which a task does not come back by itself.
var endings = map[state]string{
	completed: "completed", cancelled: "was cancelled", failed: "failed",
	outOfMemory: "ran out of memory", timedOut: "reached its time limit",
	"NODE_FAIL": "lost its node", "BOOT_FAIL": "had a node that did not boot", "PREEMPTED": "was preempted",
	"DEADLINE": "missed its deadline", "REVOKED": "was moved to another cluster",
}

// taskID names a task by its array's job id and its index there.
type taskID struct {
	array string
	index int
}

// unstarted is the index of the one record that Slurm keeps for the tasks of an array that never started.
const unstarted = -1

// record is what Slurm knows of a task.
type record struct {
	taskID
	// job is the task's own id, by which Slurm's messages name it.
	job          string
	state        state
	reason       string
	exit, signal int
}

func (r record) live() bool { return r.state != "" && endings[r.state] == "" }

// cause continues a sentence about a task that has ended.
func (r record) cause() string {
	switch {
	case r.state == "":
		return "ended, and Slurm no longer knows why"
	case r.state == failed && r.signal != 0:
		return fmt.Sprintf("was killed by signal %d", r.signal)
	case r.state == failed && r.exit != 0:
		return fmt.Sprintf("failed with exit status %d", r.exit)
	}
	return endings[r.state]
}

// queue is one reading of squeue.
type queue struct {
	// live holds the task of each shard, counted from 0, that has one.
	live  map[int]record
	ended map[taskID]record
	// arrays holds the id of every array that is listed.
	arrays map[string]bool
	// merges holds the ids of the live merge jobs.
	merges []string
}

// mergeTag ends the comment of a merge job. That of an array ends in the number of shards before its first.
const mergeTag = "merge"

// readQueue asks by name, since squeue fails on the id of a job that Slurm has forgotten.
func (c client) readQueue(ctx context.Context) (queue, error) {
	out, err := c.call(ctx, "", "squeue", "--noheader", "--array", "--all", "--me", "--states=all", "--name="+c.name,
		"--Format=JobID:|,ArrayJobID:|,ArrayTaskID:|,State:|,exit_code:|,Reason:|,Comment:|")
	q := queue{live: map[int]record{}, ended: map[taskID]record{}, arrays: map[string]bool{}}
	for line := range strings.Lines(out) {
		fields := strings.SplitN(strings.TrimSuffix(strings.TrimSpace(line), "|"), "|", 7)
		if len(fields) < 7 {
			// With --clusters, a line names the cluster.
			continue
		}
		r := record{taskID: taskID{fields[1], readIndex(fields[2])}, job: fields[0], state: state(fields[3]),
			reason: fields[5]}
		r.exit, r.signal = readExit(fields[4])
		tag := fields[6][strings.LastIndex(fields[6], " ")+1:]
		q.arrays[r.array] = true
		switch skipped, err := strconv.Atoi(tag); {
		case !r.live():
			q.ended[r.taskID] = r
		case tag == mergeTag:
			q.merges = append(q.merges, r.job)
		case err != nil || r.index == unstarted:
			return q, fmt.Errorf("squeue gave a line that is not of an Augur task: %.200q", line)
		default:
			q.live[skipped+r.index] = r
		}
	}
	return q, err
}

// readExit reads "EXIT:SIGNAL", or one number as wait(2) gives it.
func readExit(text string) (exit, signal int) {
	if n, _ := fmt.Sscanf(text, "%d:%d", &exit, &signal); n == 1 {
		return exit >> 8 & 0xff, exit & 0x7f
	}
	return exit, signal
}

func readIndex(text string) int {
	if index, err := strconv.Atoi(text); err == nil {
		return index
	}
	return unstarted
}

// liveArrays returns the ids of the arrays that have a live task, in order.
func (q queue) liveArrays() []string {
	var ids []string
	for _, r := range q.live {
		ids = append(ids, r.array)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// readAccounts returns how the tasks of an array ended. It returns none where there is no accounting.
func (c client) readAccounts(ctx context.Context, array string) map[taskID]record {
	out, _ := c.call(ctx, "", "sacct", "--noheader", "--parsable2", "--allocations", "--jobs="+array,
		"--format=JobIDRaw,JobID,State,ExitCode")
	ended := map[taskID]record{}
	for line := range strings.Lines(out) {
		fields := strings.Split(strings.TrimSpace(line), "|")
		if len(fields) < 4 {
			continue
		}
		id, index, _ := strings.Cut(fields[1], "_")
		// A state may go on, as in "CANCELLED by 1000".
		name, _, _ := strings.Cut(fields[2], " ")
		r := record{taskID: taskID{id, readIndex(index)}, job: fields[0], state: state(name)}
		if r.exit, r.signal = readExit(fields[3]); !r.live() {
			ended[r.taskID] = r
		}
	}
	return ended
}
