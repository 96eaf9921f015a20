package slurm

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
)

// callTime bounds each call of one of Slurm's programs.
const callTime = time.Minute

// caller runs one of Slurm's programs on some input and returns its output.
type caller func(ctx context.Context, input, program string, args ...string) (string, error)

// withheld are the variables that would make sbatch wait, turn the merge into an array, filter what
// Augur sees, or give tasks the cores of an enclosing job. The cluster is passed as an option instead.
var withheld = []string{"SQUEUE_", "SCANCEL_", "SACCT_", "SBATCH_WAIT=", "SBATCH_ARRAY_INX=", "SLURM_CPUS_PER_TASK=",
	"SBATCH_CLUSTERS=", "SLURM_CLUSTERS="}

// programsIn returns a caller that runs the real programs in a folder, with no shell between.
func programsIn(dir string) caller {
	return func(ctx context.Context, input, program string, args ...string) (string, error) {
		cmd := exec.CommandContext(ctx, program, args...)
		cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
			return slices.ContainsFunc(withheld, func(prefix string) bool { return strings.HasPrefix(variable, prefix) })
		})
		var complaint bytes.Buffer
		cmd.Dir, cmd.Stdin, cmd.Stderr, cmd.WaitDelay = dir, strings.NewReader(input), &complaint, time.Second
		out, err := cmd.Output()
		if err != nil {
			return "", fmt.Errorf("%s failed (%w): %s", program, err, strings.Join(strings.Fields(complaint.String()), " "))
		}
		return string(out), nil
	}
}

// client speaks to one cluster about the user's jobs of one name.
type client struct {
	run           caller
	cluster, name string
}

func (c client) call(ctx context.Context, input, program string, args ...string) (string, error) {
	ctx, done := context.WithTimeout(ctx, callTime)
	defer done()
	if c.cluster != "" {
		args = append([]string{"--clusters=" + c.cluster}, args...)
	}
	return c.run(ctx, input, program, args...)
}

// limits are the cluster's settings that Augur must keep to.
type limits struct {
	// arraySize is the most tasks that an array numbered from 0 may have.
	arraySize int
	// memory is how long squeue lists a task that has ended, or 0 for ever.
	memory time.Duration
}

var limitPattern = regexp.MustCompile(`(?i)(MaxArraySize|max_array_tasks|MinJobAge)\s*=\s*(\d+)`)

// readLimits reads the output of "scontrol show config".
func readLimits(config string) limits {
	found := limits{arraySize: 1001, memory: 300 * time.Second} // Slurm's defaults
	var sizes []int
	for _, match := range limitPattern.FindAllStringSubmatch(config, -1) {
		switch number, err := strconv.Atoi(match[2]); {
		case err != nil:
		case strings.EqualFold(match[1], "MinJobAge"):
			found.memory = time.Duration(number) * time.Second
		default:
			sizes = append(sizes, number)
		}
	}
	if len(sizes) > 0 {
		found.arraySize = slices.Min(sizes)
	}
	return found
}

// submit returns the id of a new job. An interruption does not cut it short, since the job could then be
// queued after the others were cancelled.
func (c client) submit(ctx context.Context, script string, options []string) (string, error) {
	out, err := c.call(context.WithoutCancel(ctx), script, "sbatch", append(options, "--parsable", "--job-name="+c.name)...)
	if err != nil {
		return "", err
	}
	// A site's wrapper may print lines of its own.
	if match := parsableID.FindStringSubmatch(out); match != nil {
		return match[1], nil
	}
	return "", fmt.Errorf("sbatch gave no job id: %.200q", out)
}

var parsableID = regexp.MustCompile(`(?m)^(\d+)(?:;.*)?$`)

func (c client) cancel(ctx context.Context, ids ...string) error {
	_, err := c.call(ctx, "", "scancel", ids...)
	return err
}

func (c client) cancelAll(ctx context.Context) error {
	return c.cancel(ctx, "--name="+c.name, "--user="+strconv.Itoa(os.Getuid()))
}

// cancelCommand is what the user types to end every job.
func (c client) cancelCommand() string {
	if c.cluster != "" {
		return "scancel --clusters=" + c.cluster + " --name=" + c.name
	}
	return "scancel --name=" + c.name
}
