package slurm

import (
	"cmp"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Options is what a user asks of Slurm. Its zero values leave the choice to the cluster.
type Options struct {
	Partition, Time string
	// Cores is the number of cores, and so of workers, of each task.
	Cores int
	// Sbatch holds more of sbatch's long options, as NAME or NAME=VALUE, with or without dashes.
	Sbatch []string
}

// request is Options once they are known to work with Augur's own.
type request struct {
	// passed goes to sbatch as it is.
	passed           []string
	cluster, comment string
	// atOnce is the most tasks that may run together, or 0.
	atOnce int
}

const (
	submitsNothing = "would submit nothing; leave it out"
	oneProcess     = "must be 1, since a task is one process; use --slurm N for more tasks and --cores N for more cores"
)

// unusable gives the reason against each option that cannot go with Augur's own.
var unusable = map[string]string{
	"job-name":  "is how Augur finds its tasks again; label them with comment=TEXT",
	"chdir":     "cannot be changed, since tasks read your files from the current folder; run the command from that folder",
	"wrap":      "would replace the tasks' script; leave it out",
	"wait":      "would keep Augur from watching the tasks; leave it out, since the command waits for them anyway",
	"quiet":     "would hide the job's id from Augur; leave it out",
	"uid":       "would hide the tasks from Augur; run the command as that user",
	"test-only": submitsNothing, "help": submitsNothing, "usage": submitsNothing, "version": submitsNothing,
}

var (
	mustBeOne = []string{"nodes", "ntasks", "ntasks-per-node", "tasks-per-node"}
	// interpreted lists the other options that Augur must know by name.
	interpreted = []string{"array", "clusters", "comment", "cpus-per-task", "hold", "partition"}
)

// Check says why the options cannot be used for a number of shards, or returns nil.
func (o Options) Check(shards int) error {
	_, err := o.read(shards)
	return err
}

func (o Options) read(shards int) (request, error) {
	var texts []string
	if o.Partition != "" {
		texts = append(texts, "partition="+o.Partition)
	}
	if o.Time != "" {
		texts = append(texts, "time="+o.Time)
	}
	if o.Cores > 0 {
		texts = append(texts, "cpus-per-task="+strconv.Itoa(o.Cores))
	}
	r := request{cluster: cmp.Or(os.Getenv("SBATCH_CLUSTERS"), os.Getenv("SLURM_CLUSTERS"))}
	given := map[string]string{}
	for _, text := range append(texts, o.Sbatch...) {
		text = strings.TrimLeft(text, "-")
		name, value, _ := strings.Cut(text, "=")
		if name == "cluster" {
			name = "clusters"
		}
		if earlier, twice := given[name]; twice && earlier != value {
			return r, fmt.Errorf("%.80s is given twice, as %.80q and %.80q; keep one", name, earlier, value)
		}
		given[name] = value
		if err := r.add(name, value, text, shards); err != nil {
			return r, err
		}
	}
	if r.cluster == "all" || strings.Contains(r.cluster, ",") {
		return r, fmt.Errorf("the clusters are %.80q, but Augur watches one queue; name one with clusters=NAME", r.cluster)
	}
	return r, nil
}

func (r *request) add(name, value, text string, shards int) (err error) {
	known := slices.Concat(interpreted, mustBeOne, slices.Sorted(maps.Keys(unusable)))
	abbreviated := slices.IndexFunc(known, func(full string) bool { return strings.HasPrefix(full, name) })
	switch {
	// A bare "--" would end sbatch's options, and its short ones take their values in another way.
	case len(name) < 2 || strings.ContainsFunc(text, unicode.IsControl):
		return fmt.Errorf("%.80q will not do; give one of sbatch's long options, such as mem=2G", text)
	case unusable[name] != "":
		return fmt.Errorf("%s %s", name, unusable[name])
	case slices.Contains(mustBeOne, name) && value != "1" && value != "1-1":
		return fmt.Errorf("%s %s", name, oneProcess)
	case abbreviated >= 0 && !slices.Contains(known, name):
		return fmt.Errorf("sbatch could take %q for %s; write the name in full", name, known[abbreviated])
	case name == "array":
		r.atOnce, err = readThrottle(value, shards)
	case name == "clusters":
		r.cluster = value
	case name == "comment":
		r.comment = value
	default:
		r.passed = append(r.passed, "--"+text)
	}
	return err
}

var arrayPattern = regexp.MustCompile(`^(?:([01])-(\d{1,9}))?(?:%([1-9]\d{0,8}))?$`)

// readThrottle returns the N of "%N". A range before it may only repeat the number of shards.
func readThrottle(array string, shards int) (int, error) {
	if match := arrayPattern.FindStringSubmatch(array); match != nil && array != "" {
		first, _ := strconv.Atoi(match[1])
		last, _ := strconv.Atoi(match[2])
		atOnce, _ := strconv.Atoi(match[3])
		if match[1] == "" || last-first+1 == shards {
			return atOnce, nil
		}
	}
	return 0, fmt.Errorf("array=%.80s is not the %d tasks of --slurm; write array=%%N to run at most N at once", array,
		shards)
}
