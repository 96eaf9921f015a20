//go:build unix

package longruns_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// slurmConfig is the Slurm that .ci/slurm starts. The tests use no other, so they never load a real cluster.
const slurmConfig = "/run/augur-slurm/slurm.conf"

func (d desk) slurmCommand(program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), d.env...)
	return cmd
}

func (d desk) slurm(program string, args ...string) string {
	d.Helper()
	out, err := d.slurmCommand(program, args...).CombinedOutput()
	if err != nil {
		d.Fatalf("%s: %v: %s", program, err, out)
	}
	return string(out)
}

// listed returns the fields of the desk's tasks, or else of its merge jobs, in some states.
func (d desk) listed(merges bool, states, format string) (found []string) {
	d.Helper()
	for line := range strings.Lines(
		d.slurm("squeue", "--noheader", "--array", "--states="+states, "--format=%Z|%k|"+format)) {
		fields := strings.SplitN(strings.TrimSpace(line), "|", 3)
		if fields[0] == d.dir && strings.HasSuffix(fields[1], "merge") == merges {
			found = append(found, fields[2])
		}
	}
	return found
}

func (d desk) tasks(states, format string) []string { return d.listed(false, states, format) }

func (d desk) merges(states string) []string { return d.listed(true, states, "%i") }

// startQueued starts a command and waits until it has queued its merge job, which comes last.
func (d desk) startQueued(mode, words string, more ...string) *process {
	d.Helper()
	p := d.start(mode, words, more...)
	d.await("the merge job", func() bool { return len(d.merges("pending")) > 0 })
	return p
}

func (d desk) release() {
	d.Helper()
	arrays := slices.Compact(slices.Sorted(slices.Values(d.tasks("pending", "%F"))))
	d.slurm("scontrol", "release", strings.Join(arrays, ","))
}

func slurmDesk(t *testing.T) desk {
	if _, err := os.Stat(slurmConfig); err != nil {
		const reason = `there is no test Slurm; start one with "sudo .ci/slurm start"`
		if os.Getenv("CI") != "" {
			t.Fatal(reason)
		}
		t.Skip(reason)
	}
	d := newDesk(t)
	d.env = []string{"SLURM_CONF=" + slurmConfig}
	return d
}

func TestSlurmResubmitsAKilledTask(t *testing.T) {
	d := slurmDesk(t)
	const scenario, out = `Bob's "pig" $(false).yaml`, `it's "a" %j \ $HOME;`
	d.write(scenario, "extends: pig\n")
	d.run("run --games 1200 --out whole", scenario).ends(0)
	// A user's own filter must not hide the tasks.
	filtering := d
	filtering.env = append(slices.Clip(d.env), "SQUEUE_PARTITION=other")
	// Four shards are more than one array may hold there.
	p := filtering.start("slow", "run --games 1200 --slurm 4 --partition local --time 7 --cores 1 --sbatch nice=5",
		scenario, "--out", out)
	d.await("a task to be killed", func() bool {
		running, dead := d.tasks("running", "%i|%P|%l|%y"), d.tasks("completing,failed", "%i")
		if len(running) == 0 || len(dead) > 0 {
			return len(d.tasks("failed", "%i")) > 0
		}
		id, options, _ := strings.Cut(running[0], "|")
		if options != "local|7:00|5" {
			t.Errorf("the task has the partition, time and nice value %s", options)
		}
		// This fails if the task has just ended, and another is then tried.
		_ = d.slurmCommand("scancel", "--signal=HUP", "--full", id).Run()
		return false
	})
	p.ends(0, "Submitted 3 of 4", "was killed by signal 1; resubmitting it in 10s")
	d.same("whole/result.json", out+"/result.json")
	if !d.has(out+"/checkpoint/slurm.log") || len(d.merges("pending,running")) > 0 {
		t.Error("Slurm's log is missing, or the merge job is left")
	}
}

func TestSlurmTasksAreAdoptedAndCancelled(t *testing.T) {
	d := slurmDesk(t)
	const command = "run pig --games 1e6 --slurm 2 --out out --format json --sbatch begin=now+1hour"
	first := d.startQueued("slow", command)
	d.run(command).ends(2, "another process")
	d.must(first.cmd.Process.Kill())
	first.ends(-1)

	// Once it has submitted the task that was taken away, the second process has seen the other.
	d.slurm("scancel", d.tasks("pending", "%i")[0])
	second := d.start("slow", command)
	d.await("the missing task", func() bool { return len(d.tasks("pending", "%i")) >= 2 })
	d.must(second.cmd.Process.Signal(os.Interrupt))
	second.ends(130, "Submitted 1 of 2", "Cancelled")
	if left := append(d.tasks("pending,running", "%i"), d.merges("pending,running")...); len(left) > 0 {
		t.Errorf("tasks %v outlived Ctrl-C", left)
	}
}

func TestSlurmFailuresAreReported(t *testing.T) {
	d := slurmDesk(t)
	d.run("run pig --games 10 --slurm 1 --out out --partition", "no such; thing").ends(1, "invalid partition")
	d.write("mine.yaml", "extends: pig\n")
	d.run("run pig --games 10 --slurm 1 --out unmade --sbatch wait").ends(2, "--sbatch: wait would")
	if d.has("unmade") {
		t.Error("a refused option made the folder")
	}
	p := d.startQueued("fast", "run mine.yaml --games 10 --slurm 1 --out out --sbatch hold")
	d.must(os.Remove(d.path("mine.yaml")))
	d.release()
	d.await("the cause in the log", func() bool {
		return d.has("out/checkpoint/shard-1.log") && strings.Contains(d.read("out/checkpoint/shard-1.log"), "exit status 2")
	})
	d.must(p.cmd.Process.Signal(os.Interrupt))
	p.ends(130, "Shard 1/1 failed with exit status 2", "mine.yaml")
}

func TestSlurmLetsAWaitingTaskBeCancelled(t *testing.T) {
	d := slurmDesk(t)
	p := d.startQueued("fast", "run pig --games 10 --slurm 3 --out out --sbatch hold")
	d.slurm("scancel", d.tasks("pending", "%F")[0]+"_1")
	p.ends(1, "shard 2/3 was cancelled", "still in the queue: 2")
	left := d.tasks("pending", "%i")
	if len(left) != 2 || len(d.merges("pending")) > 0 {
		t.Errorf("the queue holds the tasks %v and the merges %v", left, d.merges("pending"))
	}
	d.slurm("scancel", left...)
}

func TestSlurmLetsARunningTaskBeCancelled(t *testing.T) {
	d := slurmDesk(t)
	p := d.startQueued("slow", "run pig --games 1e6 --slurm 1 --out 100%j")
	d.awaitSaved("100%j", 0)
	d.slurm("scancel", "--name="+d.tasks("running", "%j")[0])
	p.ends(1, "shard 1/1 was cancelled")
	if left := d.tasks("pending,running", "%i"); len(left) > 0 {
		t.Errorf("tasks %v undid scancel", left)
	}
	if log := d.read("100%j/checkpoint/slurm.log"); !strings.Contains(log, "CANCELLED AT") {
		t.Errorf("Slurm's own words are lost: %q", log)
	}
}

func TestSlurmMergesAfterALogout(t *testing.T) {
	d := slurmDesk(t)
	const out = `Bob's "out"`
	d.run("run pig --games 200 --out whole").ends(0)
	p := d.startQueued("slow",
		"run pig --games 200 --slurm 4 --sbatch hold --sbatch array=%1 --sbatch comment=mine --out", out)
	d.must(p.cmd.Process.Signal(syscall.SIGHUP))
	p.ends(-1)
	if comments := d.tasks("pending", "%k"); !slices.Contains(comments, "mine 3") {
		t.Errorf("the comments are %q", comments)
	}
	d.release()
	d.await("the merge job to end", func() bool {
		if running := d.tasks("running", "%i"); len(running) > 1 {
			t.Errorf("tasks %v run at once", running)
		}
		return len(d.merges("completed")) == 1
	})
	d.same("whole/result.json", out+"/result.json")
	if copies, _ := filepath.Glob(d.path(out + "/checkpoint/augur-*")); len(copies) > 0 || !d.has(out+"/report.html") {
		t.Errorf("the report is missing, or the program's copy is left: %v", copies)
	}
}
