package runner

import (
	"fmt"
	"runtime/debug"
	"sync/atomic"

	"github.com/augur/augur/sim"
)

// batch is a run of games from one worker. Positions count a share's games from 0.
type batch struct {
	from, to int64
	totals   *Totals
	rows     []byte
	failure  *Panic
}

// worker holds everything that one goroutine plays with, so that workers share nothing that changes.
type worker struct {
	job     *Job
	share   Share
	halt    *atomic.Bool
	tables  []*Table
	folders []*folder
	rows    []*sim.Row
	joint   []sim.Cell
}

func newWorker(job *Job, share Share, halt *atomic.Bool) *worker {
	w := &worker{job: job, share: share, halt: halt, rows: make([]*sim.Row, len(job.Arms))}
	for _, arm := range job.Arms {
		w.tables = append(w.tables, newTable(arm.Rules, arm.Policies, false, halt))
		w.folders = append(w.folders, newFolder(arm))
	}
	if job.Joint != nil {
		w.joint = make([]sim.Cell, job.Joint.Stats)
	}
	return w
}

// play fills a batch, or as much of it as was played before a halt or a panic.
func (w *worker) play(b *batch) {
	var game int64
	var arm int
	defer func() {
		if cause := recover(); cause != nil {
			b.failure = &Panic{w.job.Arms[arm].Recipe, w.job.Seed, game, fmt.Sprint(cause), debug.Stack()}
		}
		for i, f := range w.folders {
			f.close(&b.totals.Arms[i], b.totals.Games)
		}
		b.totals.RowBytes = int64(len(b.rows))
	}()
	for position := b.from; position < b.to; position++ {
		game = w.job.Skip + w.share.game(position)
		luck := sim.LuckOf(w.job.Seed, game)
		for arm = range w.tables {
			// A halted bot answers at once without thinking, so its game must not count.
			if w.rows[arm] = w.tables[arm].Play(luck); w.halt.Load() {
				return
			}
		}
		w.fold(b, game)
	}
}

func (w *worker) fold(b *batch, game int64) {
	totals := b.totals
	totals.Games++
	for arm, row := range w.rows {
		into := &totals.Arms[arm]
		w.folders[arm].add(into, game, row)
		for seat, credits := range into.Credits {
			for i := range credits {
				counted := &w.tables[arm].seats[seat].view.Credits[i]
				credits[i], *counted = credits[i]+*counted, 0
			}
		}
	}
	for i, pair := range w.job.Pairs {
		addCrosses(totals.Crosses[i], pair, w.rows)
	}
	if w.job.Joint != nil {
		clear(w.joint)
		w.job.Joint.Fill(w.rows, w.joint)
		for i, cell := range w.joint {
			totals.Joint[i].Add(cell.Num, cell.Den)
		}
	}
	if w.job.Rows != nil {
		b.rows = w.job.Rows.Append(b.rows, game, w.rows[0])
	}
}
