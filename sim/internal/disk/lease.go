package disk

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"sync"
	"time"
)

const leaseSuffix = ".held"

// A lease is renewed every beat, and lapses after ten of them. No clocks of two machines are compared.
var beat = 500 * time.Millisecond

// lease is a lock for a file system that has none: a file that only one process can make, and that this
// process keeps changing while it lives.
func lease(ctx context.Context, path string) (release func() error, err error) {
	for {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			return renew(file), nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return nil, err
		}
		if err := awaitLapse(ctx, path); err != nil {
			return nil, err
		}
	}
}

func renew(file *os.File) (release func() error) {
	stop := make(chan struct{})
	var group sync.WaitGroup
	group.Go(func() {
		for {
			select {
			case <-stop:
				return
			case <-time.After(beat):
				// A disk that is at fault is reported by the work that the lease guards.
				_, _ = file.WriteAt([]byte(rand.Text()), 0)
				_ = file.Sync()
			}
		}
	})
	return sync.OnceValue(func() error {
		close(stop)
		group.Wait()
		held, err := file.Stat()
		mine := err == nil && IsAt(held, file.Name())
		if err = errors.Join(err, file.Close()); mine {
			return errors.Join(err, Remove(file.Name()))
		}
		return err
	})
}

// awaitLapse returns once a lease is gone, or with ErrBusy at the first sign of a living holder.
func awaitLapse(ctx context.Context, path string) error {
	first, _ := os.ReadFile(path)
	made, _ := os.Stat(path)
	for start := time.Now(); ; {
		if err := pause(ctx); err != nil {
			return err
		}
		now, err := os.ReadFile(path)
		info, statErr := os.Stat(path)
		switch {
		case made == nil || errors.Is(errors.Join(err, statErr), fs.ErrNotExist):
			return nil
		case err != nil || statErr != nil:
			return errors.Join(err, statErr)
		case !bytes.Equal(now, first) || !info.ModTime().Equal(made.ModTime()):
			return ErrBusy
		case time.Since(start) > 10*beat:
			return Remove(path)
		}
	}
}
