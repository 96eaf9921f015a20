package disk

import (
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

// withoutLocks makes flock fail as it does on Lustre without its flock option, or on NFS without a lock daemon.
func withoutLocks(t *testing.T, fault error) {
	try, usual := tryFlock, beat
	tryFlock, beat = func(*flock.Flock) (bool, error) { return false, fault }, 100*time.Millisecond
	t.Cleanup(func() { tryFlock, beat = try, usual })
}

func TestALockHasOneHolderOnEveryFileSystem(t *testing.T) {
	for _, fault := range []error{nil, syscall.ENOSYS, syscall.ENOLCK, syscall.EOPNOTSUPP} {
		t.Run("", func(t *testing.T) {
			if fault != nil {
				withoutLocks(t, fault)
			}
			path := filepath.Join(t.TempDir(), "work.lock")
			first, err := TryLock(t.Context(), path)
			if err != nil {
				t.Fatalf("with %v: %v", fault, err)
			}
			if _, err := TryLock(t.Context(), path); !errors.Is(err, ErrBusy) {
				t.Errorf("with %v, a held lock gave %v", fault, err)
			}
			var inside atomic.Int32
			var group sync.WaitGroup
			for range 8 {
				group.Go(func() {
					lock, err := AwaitLock(t.Context(), path)
					if err != nil {
						t.Error(err)
						return
					}
					if inside.Add(1) > 1 {
						t.Errorf("with %v, two hold the lock", fault)
					}
					time.Sleep(2 * time.Millisecond)
					inside.Add(-1)
					_ = lock.Discard()
				})
			}
			_ = first.Close()
			group.Wait()
			if left, _ := os.ReadDir(filepath.Dir(path)); len(left) > 0 {
				t.Errorf("with %v, %v is left", fault, left)
			}
		})
	}
}

func TestTheLeaseOfAKilledProcessLapses(t *testing.T) {
	withoutLocks(t, syscall.ENOSYS)
	path := filepath.Join(t.TempDir(), "work.lock")
	if err := os.WriteFile(path+leaseSuffix, []byte("the last beat"), 0o666); err != nil {
		t.Fatal(err)
	}
	lock, err := TryLock(t.Context(), path)
	if err != nil || lock.Close() != nil {
		t.Fatal(err)
	}
}

func TestProbesDoNotRace(t *testing.T) {
	dir := t.TempDir()
	var group sync.WaitGroup
	for range 16 {
		group.Go(func() {
			for range 50 {
				if err := Probe(dir); err != nil {
					t.Error(err)
				}
			}
		})
	}
	group.Wait()
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("%v is left", left)
	}
}

func TestSweepTakesOnlyTemporaryFiles(t *testing.T) {
	dir := t.TempDir()
	stays := map[string]bool{".report.md5577006791947779410": false, ".report.md2": true, ".notes5577006791947779410": true}
	for name := range stays {
		if err := Replace(filepath.Join(dir, name), nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	SweepFile(filepath.Join(dir, "report.md"))
	for name, want := range stays {
		if Exists(filepath.Join(dir, name)) != want {
			t.Errorf("%s stays: %v", name, !want)
		}
	}
}
