package rows

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/internal/workspace"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

const (
	anotherFile = "choose another file for --rows"
	// vouchEvery bounds the rows that a killed process leaves beyond its ledger, in which an edit would not show.
	vouchEvery = 2 * time.Second
)

// guard holds a rows file on a disk for one process, and keeps its ledger.
type guard struct {
	path, run         string
	lock              *disk.Lock
	created, doubtful bool
	// extent is how long the file is, unless someone else has changed it.
	extent int64
	stop   chan struct{}
	ticker sync.WaitGroup

	// saving guards the ledger and the choice of file, and is held while the disk is written.
	saving sync.Mutex
	ledger *workspace.Ledger
	file   *os.File
	// mu guards written, which is nil until the file has been changed.
	mu      sync.Mutex
	written *workspace.Mark
}

func unwritable(path string, err error) error {
	return spec.Refuse(spec.Where{File: path}, "cannot be written (%v); %s", err, anotherFile)
}

// claim locks and opens a request's file. Each file has a ledger of its own, so that runs can share a folder.
func claim(ctx context.Context, request Request) (*guard, error) {
	g := &guard{path: request.Path, run: request.Run, stop: make(chan struct{})}
	if target, err := filepath.EvalSymlinks(g.path); err == nil {
		g.path = target
	}
	dir, ledgerName := filepath.Dir(g.path), "."+filepath.Base(g.path)+".augur"
	err := os.MkdirAll(dir, 0o777)
	if err == nil {
		g.lock, err = disk.TryLock(ctx, filepath.Join(dir, ledgerName+".lock"))
	}
	switch {
	case errors.Is(err, disk.ErrBusy):
		return nil, spec.Refuse(spec.Where{File: g.path},
			"another process is writing this file; wait for it or stop it, or %s", anotherFile)
	case err != nil && ctx.Err() != nil:
		return nil, runner.ErrInterrupted
	case err != nil:
		return nil, unwritable(g.path, err)
	}
	disk.SweepFile(filepath.Join(dir, ledgerName))
	g.ledger = workspace.OpenLedger(dir, ledgerName, request.Terms)
	if err = g.admit(request); err == nil {
		err = g.open()
	}
	if err != nil {
		return nil, errors.Join(err, g.lock.Discard())
	}
	g.ticker.Go(g.keepVouching)
	return g, nil
}

// admit refuses a file that the run may not replace.
func (g *guard) admit(request Request) error {
	name, where := filepath.Base(g.path), spec.Where{File: g.path}
	info, err := os.Stat(g.path)
	if g.created = err != nil; g.created || info.Size() == 0 && !request.Reads(g.path) {
		return nil
	}
	header, games, err := survey(g.path)
	if err != nil {
		return unwritable(g.path, err)
	}
	// The first release kept no ledger.
	g.doubtful = len(g.ledger.Files) == 0 &&
		bytes.HasPrefix(header, []byte(firstColumn+",")) && bytes.Contains(header, []byte(",cut_off"))
	if g.doubtful {
		g.ledger.Doubt(name)
	}
	switch err := g.ledger.Check(anotherFile, name); {
	case err != nil || request.Overwrite:
		return err
	case g.ledger.Run != g.run:
		return spec.Refuse(where, "holds the rows of another run or another build; %s, or add --overwrite to replace it",
			anotherFile)
	case request.Games > 0 && games > request.Games:
		return spec.Refuse(where, "holds the rows of more games (%d); %s, or add --overwrite to replace it",
			games, anotherFile)
	}
	return nil
}

// survey returns a file's first line, and the number of lines after it.
func survey(path string) (header []byte, games int64, err error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, err
	}
	defer func() { _ = file.Close() }()
	for buffer := make([]byte, 1<<20); ; {
		n, err := file.Read(buffer)
		if errors.Is(err, io.EOF) {
			return header, games - 1, nil
		} else if err != nil {
			return nil, 0, err
		}
		if header == nil {
			header, _, _ = bytes.Cut(bytes.Clone(buffer[:n]), []byte("\n"))
		}
		games += int64(bytes.Count(buffer[:n], []byte("\n")))
	}
}

func (g *guard) open() (err error) {
	if g.file, err = os.OpenFile(g.path, os.O_RDWR|os.O_CREATE, 0o666); err == nil {
		g.extent, err = g.file.Seek(0, io.SeekEnd)
	}
	if err != nil {
		return unwritable(g.path, err)
	}
	return nil
}

// untouched refuses to go on with a file that has been edited or replaced since it was opened.
func (g *guard) untouched() error {
	if info, err := g.file.Stat(); err == nil && (info.Size() != g.extent || !disk.IsAt(info, g.path)) {
		return spec.Refuse(spec.Where{File: g.path}, "was changed while the games were played, so it gets no more rows; "+
			"rename or delete it, or %s", anotherFile)
	}
	return nil
}

// cut makes the file end at a mark.
func (g *guard) cut(mark workspace.Mark) error {
	if err := g.untouched(); err != nil {
		return err
	}
	if err := g.setAside(); err != nil {
		return err
	}
	g.wrote(0, mark)
	// The ledger goes first, and fits the file both before and after.
	if err := g.vouch(true); err != nil {
		return err
	}
	g.extent = mark.Size
	return g.file.Truncate(mark.Size)
}

func (g *guard) setAside() error {
	if !g.doubtful {
		return nil
	}
	g.saving.Lock()
	defer g.saving.Unlock()
	name := filepath.Base(g.path)
	if err := g.ledger.Check(anotherFile, name); err != nil {
		return err
	}
	if err := errors.Join(g.file.Close(), g.ledger.SetAside(name)); err != nil {
		return err
	}
	g.doubtful = false
	return g.open()
}

// wrote notes that the file has grown by some bytes, and where its last whole row ends.
func (g *guard) wrote(bytes int, mark workspace.Mark) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.extent, g.written = g.extent+int64(bytes), &mark
}

func (g *guard) sync() error {
	g.saving.Lock()
	defer g.saving.Unlock()
	if err := g.file.Sync(); !errors.Is(err, os.ErrClosed) {
		return err
	}
	return nil
}

// vouch puts the rows so far on the disk and then in the ledger.
func (g *guard) vouch(growing bool) error {
	g.saving.Lock()
	defer g.saving.Unlock()
	g.mu.Lock()
	written := g.written
	g.mu.Unlock()
	if written == nil {
		return nil
	}
	if err := g.file.Sync(); err != nil {
		return err
	}
	mark := *written
	mark.Growing = growing
	g.ledger.Run, g.ledger.Files = g.run, map[string][]workspace.Mark{filepath.Base(g.path): {mark}}
	return g.ledger.Save()
}

func (g *guard) keepVouching() {
	for {
		select {
		case <-g.stop:
			return
		case <-time.After(vouchEvery):
			// The last ledger still fits, and closing reports a disk that is at fault.
			_ = g.vouch(true)
		}
	}
}

func (g *guard) close() error {
	close(g.stop)
	g.ticker.Wait()
	err, unused := g.vouch(false), g.created && g.written == nil && g.untouched() == nil
	if err = errors.Join(err, g.file.Close()); unused {
		_ = os.Remove(g.path)
	}
	return errors.Join(err, g.lock.Discard())
}
