package disk

import (
	"context"
	"errors"
	"os"
	"syscall"
	"time"

	"github.com/gofrs/flock"
)

const retryAfter = 20 * time.Millisecond

// ErrBusy means that another process holds a lock.
var ErrBusy = errors.New("another process holds the lock")

// tryFlock is a variable so that a test can stand for a file system without locks.
var tryFlock = (*flock.Flock).TryLock

// Lock is held until it is closed or its process ends, however it ends.
type Lock struct {
	path    string
	release func() error
}

// TryLock takes the lock at a path, or returns [ErrBusy].
func TryLock(ctx context.Context, path string) (*Lock, error) {
	// NFS refuses an exclusive lock on a file that is not open for writing.
	lock := flock.New(path, flock.SetFlag(os.O_CREATE|os.O_RDWR), flock.SetPermissions(0o666))
	switch taken, err := tryFlock(lock); {
	case errors.Is(err, errors.ErrUnsupported) || errors.Is(err, syscall.ENOLCK):
		release, err := lease(ctx, path+leaseSuffix)
		if err != nil {
			return nil, err
		}
		return &Lock{path, release}, nil
	case err != nil:
		return nil, err
	case !taken:
		return nil, ErrBusy
	}
	if held, err := lock.Stat(); err == nil && !IsAt(held, path) {
		// Its last holder discarded the file after it was opened here.
		_ = lock.Close()
		return TryLock(ctx, path)
	}
	return &Lock{path, lock.Close}, nil
}

// AwaitLock takes the lock at a path as soon as it is free.
func AwaitLock(ctx context.Context, path string) (*Lock, error) {
	for {
		if lock, err := TryLock(ctx, path); !errors.Is(err, ErrBusy) {
			return lock, err
		}
		if err := pause(ctx); err != nil {
			return nil, err
		}
	}
}

// Close lets another process take the lock.
func (l *Lock) Close() error { return l.release() }

// Discard is Close for a lock whose file would be in the user's way.
func (l *Lock) Discard() error {
	_ = os.Remove(l.path)
	return l.Close()
}

// IsAt reports whether a path leads to a file.
func IsAt(file os.FileInfo, path string) bool {
	found, err := os.Stat(path)
	return err == nil && os.SameFile(file, found)
}

func pause(ctx context.Context) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(retryAfter):
		return nil
	}
}
