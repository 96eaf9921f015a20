package checkpoint

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// Sum is a [runner.Player] that plays nothing: it adds up a folder's parts.
type Sum struct {
	// Run is the command to answer.
	Run Run
	// Problems names the parts that are missing or were left out.
	Problems spec.Problems
	// Lenient answers a job with as many games as there are, as if it had been interrupted.
	Lenient bool

	dir   string
	parts []*part
}

// Gather reads the parts that a build wrote to a folder. It fails if none can be used.
func Gather(dir, build string, identify Identify) (*Sum, error) {
	s := &Sum{dir: dir}
	var parts []*part
	for _, stem := range stems(dir) {
		p, err := readPart(stem)
		switch where := (spec.Where{File: stem + partSuffix}); {
		case err != nil:
			s.Problems.Add(where, "the checkpoint %v; play it again with --overwrite", err)
		case p.Run.Build != build:
			s.Problems.Add(where, "a foreign shard, from %s; merge it with that build",
				p.Run.Unlike(Run{Build: build}, identify))
		default:
			parts = append(parts, p)
		}
	}
	if len(parts) == 0 {
		if len(s.Problems) == 0 {
			s.Problems.Add(spec.Where{File: dir},
				"holds no shards; give the --out folder of a command that was run with --shard")
		}
		return nil, s.Problems
	}
	s.choose(parts, identify)
	return s, nil
}

// choose keeps one part for each shard of the run that most of them belong to.
func (s *Sum) choose(parts []*part, identify Identify) {
	var runs [][]*part
	for _, p := range parts {
		at := slices.IndexFunc(runs, func(run []*part) bool {
			return run[0].Share.Count == p.Share.Count && p.Run.Unlike(run[0].Run, identify) == ""
		})
		if at < 0 {
			at, runs = len(runs), append(runs, nil)
		}
		runs[at] = append(runs[at], p)
	}
	slices.SortStableFunc(runs, func(a, b []*part) int { return len(b) - len(a) })
	// After --games was raised, the shards that have not caught up are the ones at fault.
	lead := slices.MaxFunc(runs[0], func(a, b *part) int {
		return cmp.Or(cmp.Compare(a.Run.FirstGames, b.Run.FirstGames), cmp.Compare(a.Played, b.Played))
	})
	s.Run = lead.Run
	for _, p := range slices.Concat(runs[1:]...) {
		unlike := cmp.Or(p.Run.Unlike(s.Run, identify),
			fmt.Sprintf("a split into %d, not %d", max(1, p.Share.Count), max(1, lead.Share.Count)))
		s.Problems.Add(spec.Where{File: p.stem + partSuffix}, "a foreign shard, from %s; move it away", unlike)
	}
	byIndex := map[int64]*part{}
	for _, p := range runs[0] {
		if first, ok := byIndex[p.Share.Index]; ok {
			s.Problems.Add(spec.Where{File: p.stem + partSuffix}, "%s is doubled: it is also in %s; remove the copy",
				describe(p.Share), filepath.Base(first.stem)+partSuffix)
			continue
		}
		byIndex[p.Share.Index], s.parts = p, append(s.parts, p)
	}
	var missing []runner.Share
	for index := range lead.Share.Count {
		if byIndex[index] == nil {
			missing = append(missing, runner.Share{Index: index, Count: lead.Share.Count})
		}
	}
	if len(missing) > 0 {
		s.Problems = append(s.Problems, s.lacking("missing", missing))
	}
}

func describe(share runner.Share) string {
	if share.Count == 0 {
		return "the run"
	}
	return fmt.Sprintf("shard %d/%d", share.Index+1, share.Count)
}

func (s *Sum) lacking(how string, shares []runner.Share) spec.Problem {
	const mostNamed = 50
	var names []string
	for _, share := range shares[:min(len(shares), mostNamed)] {
		names = append(names, describe(share))
	}
	if len(shares) > mostNamed {
		names = append(names, fmt.Sprintf("%d more", len(shares)-mostNamed))
	}
	remedy := "run its command again"
	if first := shares[0]; first.Count > 0 {
		remedy = fmt.Sprintf("run the command for each, as with --shard %d/%d, and merge again", first.Index+1, first.Count)
	}
	return spec.Problem{Where: spec.Where{File: s.dir},
		Cause: fmt.Sprintf("%s: %s; %s", how, strings.Join(names, ", "), remedy)}
}

// Check names every part that stands in the way of a merge.
func (s *Sum) Check() error {
	var unfinished []runner.Share
	for _, p := range s.parts {
		if !p.Finished {
			unfinished = append(unfinished, p.Share)
		}
	}
	if len(unfinished) > 0 {
		return append(slices.Clip(s.Problems), s.lacking("unfinished", unfinished))
	}
	return s.Problems.Err()
}

// Play implements [runner.Player].
func (s *Sum) Play(ctx context.Context, job runner.Job) (*runner.Totals, error) {
	key, sum := keyOf(job), runner.NewTotals(job)
	var short []runner.Share
	for _, p := range s.parts {
		if ctx.Err() != nil {
			return sum, runner.ErrInterrupted
		}
		before, wanted := sum.Games, p.Share.Of(job.Games)
		if records := p.within(key, wanted); len(records) > 0 {
			totals, err := p.totals(records[0], job)
			if err != nil {
				return nil, err
			}
			sum.Merge(totals)
		}
		if sum.Games-before < wanted {
			short = append(short, p.Share)
		}
	}
	switch {
	case sum.Games == job.Games:
		return sum, nil
	case s.Lenient || len(short) == 0:
		return sum, runner.ErrInterrupted
	}
	return nil, spec.Problems{s.lacking("short of the games of "+program.Name+" "+strings.Join(s.Run.Command, " "), short)}
}

// Progress returns how many games, over all arms, a shard has saved, and whether it has finished a run.
func Progress(dir string, run Run, share runner.Share) (played int64, finished bool) {
	p, err := readState(filepath.Join(dir, Folder, partName(share)))
	if err != nil {
		return 0, false
	}
	sameFiles := maps.EqualFunc(p.Run.Files, run.Files, bytes.Equal)
	return p.Played, p.Finished && sameFiles && p.Run.Build == run.Build && slices.Equal(p.Run.Command, run.Command)
}

// WritePartial stores the result that answer gives, if any, for [result.Load] to find. It does nothing
// while another shard is at it.
func WritePartial(dir string, answer func() *result.Result) error {
	path := filepath.Join(dir, result.PartialName)
	lock, err := disk.TryLock(context.Background(), path+lockSuffix)
	if errors.Is(err, disk.ErrBusy) {
		return nil
	} else if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	disk.SweepFile(path)
	r := answer()
	if r == nil {
		return nil
	}
	var data bytes.Buffer
	if err := r.Encode(&data); err != nil {
		return err
	}
	return disk.Replace(path, data.Bytes(), 0o666)
}

// RemovePartial is for when the whole result has been written.
func RemovePartial(dir string) error { return disk.Remove(filepath.Join(dir, result.PartialName)) }
