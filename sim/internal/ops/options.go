package ops

import (
	"cmp"
	"fmt"
	"regexp"
	"runtime"
	"slices"
	"strconv"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

const (
	maxWorkers = 1024
	maxShards  = 10_000
)

// Options says where a request's games are played and what is kept of them. None of it changes a figure, and none
// is stored.
type Options struct {
	Workers *int64
	// Out is the folder for the result, its reports and its checkpoints.
	Out       string
	Overwrite bool
	// Rows is a file for a run's rows.
	Rows  string
	Shard runner.Share
	Slurm Slurm
	// NoExamples spares a run that is not kept from narrating games that nothing will show.
	NoExamples bool
	// Watcher may be nil.
	Watcher Watcher
}

// The options of requests that store a result, and of those that also play games.
var (
	storing = []field.Name{field.Out, field.Overwrite}
	playing = append([]field.Name{field.Workers, field.Shard, field.Slurm, field.Partition, field.Time, field.Cores,
		field.Sbatch}, storing...)
)

// Fields returns the options that a request heeds.
func (o *Options) Fields(request Request) field.List {
	all := append(field.List{
		{Name: field.Out, Placeholder: "DIR", Value: field.Text(&o.Out),
			Usage: "also write result.json, stats.csv, report.html, report.md and charts/ to DIR"},
		{Name: field.Overwrite, Value: field.Switch(&o.Overwrite),
			Usage: "replace the files of a different run or export, but never an input or a file that you have edited"},
		{Name: field.Rows, Placeholder: "FILE", Value: field.Text(&o.Rows),
			Usage: "also write one CSV row for each game to FILE"},
		{Name: field.Workers, Placeholder: "N", Value: field.Count(&o.Workers, 1, maxWorkers),
			Usage: "play on N cores (default all)"},
		{Name: field.Shard, Placeholder: "I/N", Value: shard{&o.Shard},
			Usage: "play share I of N into --out, for the merge command to join"},
	}, o.Slurm.fields()...)
	heeded := request.Form().options
	return slices.DeleteFunc(all, func(f field.Field) bool { return !slices.Contains(heeded, f.Name) })
}

func (o *Options) check(request Request, problems *spec.Problems) {
	o.Fields(request).Check(problems)
	if o.Shard.Count > 0 && o.Out == "" {
		problems.Add(field.Shard.Where(), "needs %s DIR, the folder that all the shards share", field.Out)
	}
	if o.Rows != "" && (o.Shard.Count > 0 || o.Slurm.Shards != nil) {
		problems.Add(field.Rows.Where(), "writes all the games in order, so it needs one process; leave out %s and %s",
			field.Shard, field.Slurm)
	}
	o.checkSlurm(problems)
}

func (o *Options) workers() int { return int(or(o.Workers, int64(runtime.GOMAXPROCS(0)))) }

// shard is a share of the games, written I/N.
type shard struct{ *runner.Share }

var shardPattern = regexp.MustCompile(`^\s*(\d{1,9})\s*/\s*([1-9]\d{0,8})\s*$`)

func (s shard) Read(text string) error {
	match := shardPattern.FindStringSubmatch(text)
	if match == nil {
		return badShard(text)
	}
	index, _ := strconv.ParseInt(match[1], 10, 64)
	s.Count, _ = strconv.ParseInt(match[2], 10, 64)
	s.Index = index - 1
	return s.Check()
}

func (s shard) Texts() []string {
	if s.Count == 0 {
		return nil
	}
	return []string{fmt.Sprintf("%d/%d", s.Index+1, s.Count)}
}

func (s shard) Check() error {
	if s.Count == 0 || 0 <= s.Index && s.Index < s.Count && s.Count <= maxShards {
		return nil
	}
	return badShard(s.Texts()[0])
}

func badShard(text string) error {
	return fmt.Errorf("%.80q will not do; write I/N, such as 3/8, with I from 1 to N and N at most %d", text, maxShards)
}

// cannotSplit is the error for sharding a job whose totals decide what is played next.
func cannotSplit(request Request, by field.Name) error {
	form := request.Form()
	return spec.Refuse(by.Where(), "this %s decides what to play as it goes, so it cannot be split: %s", form.Command,
		cmp.Or(form.toSplit, "run it on one machine, where --out lets it resume. "+
			"A sweep or a plain compare needs only --games N, and can be split"))
}
