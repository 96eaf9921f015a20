package checkpoint

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// Claim asks for an output folder on behalf of a run.
type Claim struct {
	Dir      string
	Run      Run
	Share    runner.Share
	Identify Identify
	// Overwrite removes what belongs to other runs. This run's work stays, so that all of its shards
	// may be given the flag, and so that the same command always resumes.
	Overwrite bool
	// Check refuses the files that the run would replace and may not, whoever asks.
	Check func() error
	// Occupant describes a result in the folder that is not this run's, or returns "".
	Occupant func() string
	// Vacate removes the folder's result and its reports.
	Vacate func() error
}

func (c Claim) stem(name string) string { return filepath.Join(c.Dir, Folder, name) }

func (c Claim) unwritable(err error) error {
	return spec.Refuse(spec.Where{File: c.Dir}, "the folder cannot be written (%v); choose another with --out", err)
}

func refuse(path, format string, args ...any) error {
	return spec.Refuse(spec.Where{File: path}, "%s; choose another --out, or add --overwrite to replace it",
		fmt.Sprintf(format, args...))
}

// enter waits until no other process is making a claim on the folder or writing its result.
func (c Claim) enter(ctx context.Context) (*disk.Lock, error) {
	if err := os.MkdirAll(c.stem(""), 0o777); err != nil {
		return nil, c.unwritable(err)
	}
	door, err := disk.AwaitLock(ctx, c.stem("folder")+lockSuffix)
	return door, c.lockFailure(err)
}

// take locks a piece of work.
func (c Claim) take(ctx context.Context, stem string) (*disk.Lock, error) {
	lock, err := disk.TryLock(ctx, stem+lockSuffix)
	if errors.Is(err, disk.ErrBusy) {
		return nil, spec.Refuse(spec.Where{File: c.Dir}, "another process is using this folder (it holds the lock "+
			"on %s); wait for it or stop it, or choose another --out", filepath.Base(stem))
	}
	return lock, c.lockFailure(err)
}

func (c Claim) lockFailure(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded):
		return runner.ErrInterrupted
	}
	return c.unwritable(err)
}

// Alone does something to a folder's result while no other process does. A folder that has never been played into
// has no lock, and gets none.
func Alone(ctx context.Context, dir string, do func() error) error {
	if c := (Claim{Dir: dir}); disk.Exists(c.stem("")) {
		door, err := c.enter(ctx)
		if err != nil {
			return err
		}
		defer func() { _ = door.Close() }()
	}
	return do()
}

// stems lists a folder's parts.
func stems(dir string) []string {
	entries, _ := os.ReadDir(filepath.Join(dir, Folder))
	var found []string
	for _, entry := range entries {
		if name, ok := strings.CutSuffix(entry.Name(), partSuffix); ok && !strings.HasPrefix(name, ".") {
			found = append(found, filepath.Join(dir, Folder, name))
		}
	}
	return found
}

// Exists reports whether a folder holds a checkpoint.
func Exists(dir string) bool { return len(stems(dir)) > 0 }

// objection says why the claim cannot go on from a part, or returns "".
func (c Claim) objection(p *part) string {
	if unlike := p.Run.Unlike(c.Run, c.Identify); unlike != "" {
		return "is from " + unlike
	}
	if p.Share.Count != c.Share.Count {
		if p.Share.Count == 0 {
			return "is from this run without shards; leave out --shard and --slurm to go on with it"
		}
		return fmt.Sprintf(`is from this run in %d shards; go on with that number, or join them with "%s merge"`,
			p.Share.Count, program.Name)
	}
	if filepath.Base(p.stem) != partName(p.Share) {
		return "is a copy of " + partName(p.Share)
	}
	longer := func(r *record) bool { return r.Games > p.Share.Of(c.Run.FirstGames) }
	if c.Run.FirstGames < p.Run.FirstGames && slices.ContainsFunc(p.records[c.Run.FirstJob], longer) {
		return fmt.Sprintf("holds more games than this command asks for (%s %.300s)", program.Name,
			strings.Join(p.Run.Command, " "))
	}
	return ""
}

// admit checks the folder's parts and makes room if it may. Unless it is to be thorough it trusts the
// rest once one other part has passed, so that a thousand shards do not each read a thousand files.
func (c Claim) admit(ctx context.Context, own string, thorough bool, objection func(*part) string) error {
	if err := c.Check(); err != nil {
		return err
	}
	var foreign []string
	passed := false
	for _, stem := range stems(c.Dir) {
		if passed && stem != own && !thorough {
			continue
		}
		var why string
		p, err := readPart(stem)
		switch {
		case err == nil:
			why = objection(p)
		case stem == own || thorough:
			why = err.Error()
		default:
			continue
		}
		switch {
		case why == "":
			passed = true
		case c.Overwrite:
			foreign, thorough = append(foreign, stem), true
		default:
			return refuse(stem+partSuffix, "the checkpoint %s", why)
		}
	}
	if len(foreign) > 0 {
		return c.evict(ctx, foreign, own)
	}
	if passed {
		return nil
	}
	return c.admitOccupant(ctx, own)
}

// admitOccupant judges a folder without checkpoints by its result.
func (c Claim) admitOccupant(ctx context.Context, own string) error {
	if occupant := c.Occupant(); occupant == "" {
		return nil
	} else if !c.Overwrite {
		return refuse(c.Dir, "the folder holds %s", occupant)
	}
	return c.evict(ctx, nil, own)
}

// evict removes parts and the reports, unless one of the parts is being played.
func (c Claim) evict(ctx context.Context, foreign []string, own string) error {
	paths := []string{filepath.Join(c.Dir, result.PartialName)}
	for _, stem := range foreign {
		if stem != own {
			// Nobody can take the lock after this, since the caller holds the folder.
			lock, err := c.take(ctx, stem)
			if err != nil {
				return err
			}
			_ = lock.Close()
		}
		paths = append(paths, stem+partSuffix, stem+logSuffix)
	}
	if err := c.Vacate(); err != nil {
		return c.unwritable(err)
	}
	for _, path := range paths {
		if err := disk.Remove(path); err != nil {
			return c.unwritable(err)
		}
	}
	return nil
}

// hold takes a piece of work in a folder that is, or has been made, this run's. It then calls mark,
// before another process can make a claim.
func (c Claim) hold(ctx context.Context, stem string, thorough bool, mark func() error) (*disk.Lock, error) {
	if !disk.Exists(c.stem("")) {
		// Refuse before anything is made in a folder that is not ours. If another shard has come in
		// meanwhile, what was seen may be half of its work.
		err := c.Check()
		if err == nil && !c.Overwrite {
			err = c.admitOccupant(ctx, "")
		}
		if err != nil && !disk.Exists(c.stem("")) {
			return nil, err
		}
	}
	door, err := c.enter(ctx)
	if err != nil {
		return nil, err
	}
	defer func() { _ = door.Close() }()
	lock, err := c.take(ctx, stem)
	if err != nil {
		return nil, err
	}
	if err = c.admit(ctx, stem, thorough, c.objection); err == nil {
		err = c.probe()
	}
	if err == nil {
		err = mark()
	}
	if err != nil {
		_ = lock.Close()
		return nil, err
	}
	return lock, nil
}

// probe finds out whether the reports can be written beside the checkpoints.
func (c Claim) probe() error {
	if err := disk.Probe(c.Dir); err != nil {
		return c.unwritable(err)
	}
	return nil
}

// Direct takes the folder for a process that has others play all its shards.
func (c Claim) Direct(ctx context.Context) (release func() error, err error) {
	lock, err := c.hold(ctx, c.stem("slurm"), true, func() error { return nil })
	if err != nil {
		return nil, err
	}
	return lock.Close, nil
}

// Visit makes room for a result that was not played into this folder, such as exact odds or a redrawn
// report, and then calls fill. A checkpoint of the same command stays, whichever build wrote it.
func (c Claim) Visit(ctx context.Context, fill func() error) error {
	if err := os.MkdirAll(c.Dir, 0o777); err != nil {
		return c.unwritable(err)
	}
	return Alone(ctx, c.Dir, func() error {
		// A part that cannot be read counts against the claim only if it may be removed.
		thorough := c.Overwrite && c.Occupant() != ""
		err := c.admit(ctx, "", thorough, func(p *part) string {
			p.Run.Build = c.Run.Build
			if unlike := p.Run.Unlike(c.Run, c.Identify); unlike != "" {
				return "is from " + unlike
			}
			return ""
		})
		if err == nil {
			err = c.probe()
		}
		if err != nil {
			return err
		}
		return fill()
	})
}
