package checkpoint

import (
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/augur/augur/sim/internal/disk"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

const (
	firstSave = 500 * time.Millisecond
	saveEvery = 2 * time.Second
	// Copying the totals holds up the workers, so the time between copies is this many times their cost.
	restPerCopy = 5000
	// spillBytes is how much of finished jobs is rewritten at each save before it moves to the log.
	spillBytes = 128 << 10
)

// Rows is a [runner.RowSink] that can be resumed.
type Rows interface {
	// Sum returns the checksum of all that has been written or kept.
	Sum() uint32
	// Keep goes past the next bytes if they are already there and bring the checksum to sum.
	Keep(bytes int64, sum uint32) bool
	// Sync waits until what has been written is on the disk. It may be called during a Write.
	Sync() error
}

// Store is a [runner.Player] that plays only the games of its share that its part does not yet hold.
type Store struct {
	// Resumed is told how many games, over all arms, a job did not have to play.
	Resumed func(games int64)
	// Saved receives a signal, if it has room for one, after each save in the background.
	Saved chan struct{}

	pool          *runner.Pool
	lock          *disk.Lock
	stop, stopped chan struct{}
	// answered counts the games, over all arms, of the jobs that Play has returned.
	answered int64

	// mu guards what follows, and is never held while the disk is written.
	mu     sync.Mutex
	part   *part
	rows   Rows
	dirty  bool
	failed error
}

// Open takes a part of a folder, and saves it in the background until Finish.
func (c Claim) Open(ctx context.Context, pool *runner.Pool) (*Store, error) {
	stem := c.stem(partName(c.Share))
	s := &Store{Resumed: func(int64) {}, Saved: make(chan struct{}, 1), pool: pool, part: newPart(stem),
		stop: make(chan struct{}), stopped: make(chan struct{})}
	var err error
	s.lock, err = c.hold(ctx, stem, c.Share.Count == 0, func() error {
		disk.SweepFile(stem + partSuffix)
		if _, err := os.Stat(stem + partSuffix); !errors.Is(err, fs.ErrNotExist) {
			if s.part, err = readPart(stem); err != nil {
				return refuse(stem+partSuffix, "the checkpoint %v", err)
			}
		}
		s.part.Run, s.part.Share, s.part.Finished, s.dirty = c.Run, c.Share, false, true
		if _, err := s.save(); err != nil {
			return c.unwritable(err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	go s.keepSaving()
	return s, nil
}

// Carry notes the user's files that the command has read so far.
func (s *Store) Carry(files *spec.Files) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.part.Run.Files = files.Contents()
}

// Play implements [runner.Player]. The totals cover only the store's share of the job.
func (s *Store) Play(ctx context.Context, job runner.Job) (*runner.Totals, error) {
	key, share := keyOf(job), s.part.Share
	totals, last, err := s.resume(key, job)
	if err != nil {
		return nil, err
	}
	arms, kept := int64(len(job.Arms)), totals.Games
	s.Resumed(kept * arms)
	defer func() { s.answered += totals.Games * arms }()
	if kept == share.Of(job.Games) && (last == nil || !last.Open) {
		return totals, nil
	}
	var next time.Time
	err = s.pool.Continue(ctx, job, share, totals, func() (err error) {
		if now := time.Now(); now.After(next) {
			last, err = s.put(key, totals, true, last)
			next = now.Add(min(time.Since(now)*restPerCopy, saveEvery/2))
		}
		return err
	})
	// A failed write leaves the rows' checksum and the totals as they were after the last whole batch.
	if _, failed := s.put(key, totals, err != nil, last); failed != nil {
		return totals, failed
	}
	return totals, err
}

// resume returns the totals of as many of a job's games as are stored, and their record.
func (s *Store) resume(key jobKey, job runner.Job) (*runner.Totals, *record, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.rows, _ = job.Rows.(Rows)
	for _, r := range s.part.within(key, s.part.Share.Of(job.Games)) {
		totals, err := s.part.totals(r, job)
		if err != nil {
			return nil, nil, err
		}
		if job.Rows == nil {
			totals.RowBytes = 0
		} else if s.rows == nil || totals.RowBytes == 0 || !s.rows.Keep(totals.RowBytes, r.RowSum) {
			continue
		}
		return totals, r, nil
	}
	return runner.NewTotals(job), nil, nil
}

// put records a job's totals in place of its earlier record, if that was open. A finished record always
// stays, since a study may ask for one job at two lengths. It returns the error of a failed save.
func (s *Store) put(key jobKey, totals *runner.Totals, open bool, earlier *record) (*record, error) {
	r := &record{label: label{Key: key, Games: totals.Games, Open: open}, data: encodeTotals(totals)}
	r.Size = uint32(len(r.data))
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.rows != nil {
		r.RowSum = s.rows.Sum()
	}
	p := s.part
	if earlier != nil && earlier.Open {
		replaced := func(other *record) bool { return other == earlier }
		p.recent, p.records[key] = slices.DeleteFunc(p.recent, replaced), slices.DeleteFunc(p.records[key], replaced)
	}
	if r.Games > 0 {
		p.recent, p.records[key] = append(p.recent, r), append(p.records[key], r)
	}
	p.Played, s.dirty = s.answered+totals.Games*int64(len(totals.Arms)), true
	return r, s.failed
}

func (s *Store) keepSaving() {
	defer close(s.stopped)
	for wait := firstSave; ; wait = saveEvery {
		select {
		case <-s.stop:
			return
		case <-time.After(wait):
		}
		saved, err := s.save()
		if err != nil {
			s.mu.Lock()
			s.failed = s.explain(err)
			s.mu.Unlock()
			return
		}
		if saved {
			select {
			case s.Saved <- struct{}{}:
			default:
			}
		}
	}
}

func (s *Store) explain(err error) error {
	return fmt.Errorf("progress cannot be saved: %w; once that is mended, the same command goes on from the last save", err)
}

// save writes the part if it has changed. Only one goroutine calls it at a time.
func (s *Store) save() (saved bool, err error) {
	s.mu.Lock()
	h, recent, rows, dirty := s.part.header, slices.Clone(s.part.recent), s.rows, s.dirty
	s.dirty = false
	s.mu.Unlock()
	if !dirty {
		return false, nil
	}
	if rows != nil {
		if err := rows.Sync(); err != nil {
			return false, err
		}
	}
	var finished []byte
	offsets := map[*record]int64{}
	for _, r := range recent {
		if !r.Open {
			finished = r.appendTo(finished)
			offsets[r] = h.LogBytes + int64(len(finished)-len(r.data))
		}
	}
	if len(finished) < spillBytes {
		return true, writeState(s.part.stem, h, recent)
	}
	if err := writeFrom(s.part.stem+logSuffix, h.LogBytes, finished); err != nil {
		return false, err
	}
	h.LogBytes, h.LogSum = h.LogBytes+int64(len(finished)), crc32.Update(h.LogSum, crc32.IEEETable, finished)
	logged := func(r *record) bool { return offsets[r] > 0 }
	s.mu.Lock()
	s.part.LogBytes, s.part.LogSum, s.part.recent = h.LogBytes, h.LogSum, slices.DeleteFunc(s.part.recent, logged)
	for r, offset := range offsets {
		r.data, r.offset = nil, offset
	}
	s.mu.Unlock()
	return true, writeState(s.part.stem, h, slices.DeleteFunc(recent, logged))
}

// Finish saves for the last time, noting whether the command played all that it had to.
func (s *Store) Finish(finished bool) error {
	close(s.stop)
	<-s.stopped
	if s.part.Finished, s.dirty = finished, true; finished {
		s.part.Played = s.answered
	}
	if _, err := s.save(); err != nil {
		return s.explain(err)
	}
	return nil
}

// Close lets another process take the part.
func (s *Store) Close() error { return s.lock.Close() }
