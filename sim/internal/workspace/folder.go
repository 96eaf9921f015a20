package workspace

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
)

const (
	resultLedger  = ".augur-result"
	anotherFolder = "choose another --out"
)

// Folder is an output folder, as one command sees it.
type Folder struct {
	Dir string
	Terms
	Identify checkpoint.Identify
	// Extras gives what the command of a result writes beside the reports, such as a tuned scenario.
	Extras func(r *result.Result, dir string) map[string][]byte
	// Planned names the extras of a command that has yet to play.
	Planned []string
}

// Claim asks for the folder on behalf of a run that will play into it.
func (f Folder) Claim(run checkpoint.Run, share runner.Share) checkpoint.Claim {
	return f.claim(run, share, func() error {
		// Which charts the result will have is not known yet, so all count.
		return f.ledger().Check(anotherFolder, slices.Concat([]string{result.FileName}, ReportsIn(f.Dir), f.Planned)...)
	})
}

func (f Folder) claim(run checkpoint.Run, share runner.Share, check func() error) checkpoint.Claim {
	return checkpoint.Claim{Dir: f.Dir, Run: run, Share: share, Overwrite: f.Overwrite, Identify: f.Identify,
		Check: check, Occupant: func() string { return f.occupant(run) }, Vacate: f.vacate}
}

// Publish stores a result that was not played into the folder, such as exact odds or a redrawn report. If one of
// its files is refused, none is written.
func (f Folder) Publish(ctx context.Context, r *result.Result) error {
	files, err := f.files(r)
	if err != nil {
		return err
	}
	return f.claim(runOf(r), runner.Share{}, func() error {
		l := f.ledger()
		return l.Check(anotherFolder, l.changes(files)...)
	}).Visit(ctx, func() error {
		l := f.ledger()
		left, err := f.replaceAll(l, files)
		if err != nil {
			return err
		}
		return l.Check(anotherFolder, left...)
	})
}

// Redraw is [Folder.Publish] for a result that was read from a file. If that is the folder's own, it stays as it is.
func (f Folder) Redraw(ctx context.Context, r *result.Result) error {
	if !f.Reads(filepath.Join(f.Dir, result.FileName)) {
		return f.Publish(ctx, r)
	}
	extras := f.Extras
	f.Extras = func(r *result.Result, dir string) map[string][]byte {
		files := map[string][]byte{}
		maps.Copy(files, extras(r, dir))
		files[result.FileName], _ = os.ReadFile(filepath.Join(dir, result.FileName))
		return files
	}
	return f.Publish(ctx, r)
}

// Complete stores the whole result of the folder's checkpoints. A file that was edited while the games were played
// stays and is named in the error, and all the others are written.
func (f Folder) Complete(ctx context.Context, r *result.Result) error {
	// The result goes first, since drawing can take seconds and all else can be redrawn from it.
	if err := f.store(ctx, r); err != nil {
		return err
	}
	files, err := f.files(r)
	if err != nil {
		return err
	}
	return checkpoint.Alone(ctx, f.Dir, func() error {
		l := f.ledger()
		left, err := f.replaceAll(l, files)
		switch {
		case err != nil:
			return err
		case slices.Contains(left, result.FileName):
			err = checkpoint.WritePartial(f.Dir, func() *result.Result { return r })
		default:
			err = checkpoint.RemovePartial(f.Dir)
		}
		return errors.Join(err, l.Check(`draw it elsewhere with "`+program.Name+" report "+reports.ShellWord(f.Dir)+
			` --out DIR". All games are saved, and the same command plays none again`, left...))
	})
}

// Interrupted stores what is known of a run. It leaves the whole result of an earlier, shorter run in place.
func (f Folder) Interrupted(ctx context.Context, r *result.Result) error {
	err := checkpoint.WritePartial(f.Dir, func() *result.Result { return r })
	if old := f.stored(); old == nil || !old.Complete {
		err = errors.Join(err, f.store(ctx, r))
	}
	return err
}

// store writes the result alone, if it may.
func (f Folder) store(ctx context.Context, r *result.Result) error {
	data, err := encode(r)
	if err != nil {
		return err
	}
	return checkpoint.Alone(ctx, f.Dir, func() error {
		_, err := f.ledger().write(map[string][]byte{result.FileName: data})
		return err
	})
}

func encode(r *result.Result) ([]byte, error) {
	var data bytes.Buffer
	err := r.Encode(&data)
	return data.Bytes(), err
}

// files returns all that a folder holds of a result.
func (f Folder) files(r *result.Result) (map[string][]byte, error) {
	files, err := reports.Files(r)
	if err != nil {
		return nil, err
	}
	if files[result.FileName], err = encode(r); err != nil {
		return nil, err
	}
	for name, content := range f.Extras(r, f.Dir) {
		// A stored result may come from anyone.
		if filepath.IsLocal(name) {
			files[name] = content
		}
	}
	return files, nil
}

// replaceAll writes files in place of all that the ledger lists, and returns the names that it might not write.
func (f Folder) replaceAll(l *Ledger, files map[string][]byte) (left []string, err error) {
	for _, folder := range []string{".", reports.ChartFolder} {
		disk.Sweep(l.path(folder), func(name string) bool {
			name = path.Join(folder, name)
			return files[name] != nil || name == resultLedger || reports.IsFile(name)
		})
	}
	if left, err = l.write(files); err != nil {
		return nil, err
	}
	stale := slices.DeleteFunc(slices.Sorted(maps.Keys(l.Files)), func(name string) bool { return files[name] != nil })
	return left, f.remove(l, stale)
}

// vacate removes the folder's result and all that was made of it.
func (f Folder) vacate() error {
	l := f.ledger()
	// Once the result is gone, only the ledger can say which files are Augur's.
	if err := l.Save(); err != nil {
		return err
	}
	return f.remove(l, slices.Sorted(maps.Keys(l.Files)))
}

func (f Folder) remove(l *Ledger, names []string) error {
	err := l.remove(names...)
	// This fails, as it should, if anything is still there.
	if info, err := os.Lstat(l.path(reports.ChartFolder)); err == nil && info.IsDir() {
		_ = os.Remove(l.path(reports.ChartFolder))
	}
	return err
}

// ReportsIn lists a folder's files that are named as reports and charts are.
func ReportsIn(dir string) []string {
	var names []string
	for _, folder := range []string{".", reports.ChartFolder} {
		// A folder that cannot be listed has none to offer.
		entries, _ := os.ReadDir(filepath.Join(dir, folder))
		for _, entry := range entries {
			if name := path.Join(folder, entry.Name()); reports.IsFile(name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// ledger returns the folder's ledger. A folder without one is judged by its result.
func (f Folder) ledger() *Ledger {
	l := OpenLedger(f.Dir, resultLedger, f.Terms)
	if len(l.Files) > 0 {
		return l
	}
	old := f.stored()
	if old == nil {
		return l
	}
	// A result that cannot be drawn vouches for no file.
	files, _ := f.files(old)
	stored, ended := modified(l.path(result.FileName)), modified(l.path(reports.ChartFolder))
	if stored.After(ended) {
		ended = stored
	}
	for _, name := range slices.Concat(ReportsIn(f.Dir), slices.Collect(maps.Keys(files))) {
		l.adopt(name, files[name], ended)
	}
	// A result always agrees with itself, but it is written first, so it is never the newer.
	if drawn := modified(l.path(reports.CSVFile)); files == nil || !drawn.IsZero() && stored.After(drawn) {
		l.Doubt(result.FileName)
	}
	return l
}
