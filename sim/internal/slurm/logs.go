package slurm

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"
)

// remedies are for the causes of death that an option can mend.
var remedies = map[state]string{
	outOfMemory: "ask for more, as with --sbatch mem=4G",
	timedOut:    "raise --time",
}

func (w *watcher) shardLog(index int) string {
	return w.path(fmt.Sprintf("%s%d.log", shardLogStem, index+1))
}

// lastLines returns the end of a log, or nothing if it cannot be read.
func lastLines(path string, most int) []string {
	data, _ := os.ReadFile(path)
	lines := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	return lines[max(0, len(lines)-most):]
}

// logCause keeps the cause of a task's death where it outlasts this process and Slurm's memory. It is
// also printed, so a log that cannot be written loses little.
func (w *watcher) logCause(index int) {
	task := w.shards[index].task
	if log, err := os.OpenFile(w.shardLog(index), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o666); err == nil {
		_, _ = fmt.Fprintf(log, "Slurm task %s_%d %s\n", task.array, task.index, task.cause())
		_ = log.Close()
	}
}

// ownWords returns the end of what a shard's latest task wrote, and whether it is known to have started.
func (w *watcher) ownWords(index int) (lines []string, started bool) {
	log := strings.Join(lastLines(w.shardLog(index), 1000), "\n")
	_, log, started = strings.Cut(log, "Slurm job "+w.shards[index].task.job+" on ")
	for _, line := range strings.Split(log, "\n")[1:] {
		if !strings.HasPrefix(line, "Slurm task ") {
			lines = append(lines, line)
		}
	}
	return lines, started
}

// lastWords quotes the last line of a task that exited by itself.
func (w *watcher) lastWords(index int) string {
	lines, _ := w.ownWords(index)
	if task := w.shards[index].task; task.state != failed || task.exit == 0 || len(lines) == 0 {
		return ""
	}
	return fmt.Sprintf(" (%.300s)", lines[len(lines)-1])
}

// postMortem says all that is known of a shard that gets nowhere.
func (w *watcher) postMortem(index int) error {
	task := w.shards[index].task
	text := fmt.Sprintf("shard %s died %d times without saving a game. Its last task %s", w.describe(index),
		maxFruitless, task.cause())
	lines, started := w.ownWords(index)
	if remedy := remedies[task.state]; remedy != "" {
		text += "; " + remedy
	} else if !started && task.state == failed {
		text += " and left no log; the --out folder must be on a disk that the nodes share"
	}
	if len(lines) > 0 {
		text += fmt.Sprintf("\n%s says:\n%.2000s", w.shardLog(index), strings.Join(lines, "\n"))
	}
	namesTask := regexp.MustCompile(`(?i)\b(job |step |StepId=)` + regexp.QuoteMeta(task.job) + `\b`)
	for _, line := range lastLines(w.path(slurmLog), 1000) {
		if task.job != "" && namesTask.MatchString(line) {
			text += fmt.Sprintf("\nSlurm says: %.300s", line)
		}
	}
	return errors.New(text)
}
