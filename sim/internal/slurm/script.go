package slurm

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/augur/augur/reports"
)

// shellLine returns the program's copy with some arguments, as a shell reads them.
func (j *Job) shellLine(args ...string) string {
	words := append([]string{j.program()}, args...)
	for i, word := range words {
		words[i] = reports.ShellWord(word)
	}
	return strings.Join(words, " ")
}

// taskScript is the batch script of an array whose task 0 plays the shard after the first skipped. It
// opens the shard's log itself, because sbatch cannot add to the index in a file's name.
func (j *Job) taskScript(skipped int) string {
	return fmt.Sprintf(`#!/bin/sh
shard=$((SLURM_ARRAY_TASK_ID + %d))
exec >>%s"$shard".log 2>&1
echo "Slurm job $SLURM_JOB_ID on $SLURMD_NODENAME"
cd %s || exit
exec %s --shard "$shard/%d" --workers "${SLURM_CPUS_PER_TASK:-1}"
`, skipped+1, reports.ShellWord(j.path(shardLogStem)), reports.ShellWord(j.WorkDir),
		j.shellLine(slices.Concat(j.Args, []string{"--out", j.Out})...), j.Shards)
}

// mergeScript tries again while merge refuses the folder, since its node may see a checkpoint late.
func (j *Job) mergeScript() string {
	const pause = 10 * time.Second
	return fmt.Sprintf(`#!/bin/sh
tries=0
while :; do
	%s >%s 2>&1 && exec rm -f %s
	status=$?
	[ $status -eq 2 ] && [ $((tries += 1)) -le %d ] || exit $status
	sleep %.0f
done
`, j.shellLine("merge", j.Out), reports.ShellWord(j.path(mergeLog)), j.shellLine(), lateness/pause, pause.Seconds())
}

// sbatchOptions returns what every job is submitted with. The user's options may replace the first two.
func (w *watcher) sbatchOptions(tag string) []string {
	return slices.Concat([]string{"--output=" + literalName(w.path(slurmLog)), "--open-mode=append"}, w.request.passed,
		[]string{"--ntasks=1", "--comment=" + strings.TrimSpace(w.request.comment+" "+tag)})
}

// literalName keeps sbatch from reading a path as a pattern. A backslash turns off its "%" symbols.
func literalName(path string) string {
	if path = filepath.ToSlash(path); strings.Contains(path, `\`) {
		return strings.ReplaceAll(path, `\`, `\\`)
	}
	return strings.ReplaceAll(path, "%", "%%")
}

func afterAny(arrays []string) string { return "--dependency=afterany:" + strings.Join(arrays, ":") }

// ranges writes rising numbers as sbatch's --array takes them, such as "0-3,7".
func ranges(numbers []int) string {
	var items []string
	for from := 0; from < len(numbers); {
		to := from
		for to+1 < len(numbers) && numbers[to+1] == numbers[to]+1 {
			to++
		}
		item := strconv.Itoa(numbers[from])
		if to > from {
			item += "-" + strconv.Itoa(numbers[to])
		}
		items, from = append(items, item), to+1
	}
	return strings.Join(items, ",")
}
