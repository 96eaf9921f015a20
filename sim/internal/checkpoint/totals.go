package checkpoint

import (
	"crypto/sha256"
	"encoding/binary"
	"maps"
	"slices"

	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/stats"
)

// jobKey names a job without its number of games, so that a longer job finds a shorter one's totals.
type jobKey [16]byte

func keyOf(job runner.Job) jobKey {
	var e encoder
	e.put(int64(job.Seed), job.Skip, int64(len(job.Arms)), int64(len(job.Pairs)))
	for _, arm := range job.Arms {
		e.putText(arm.Key)
		if arm.Keep == nil {
			e.put(-1)
			continue
		}
		e.put(int64(len(arm.Keep)))
		for _, stat := range arm.Keep {
			e.put(int64(stat))
		}
	}
	for _, pair := range job.Pairs {
		e.put(int64(pair.A), int64(pair.B), int64(len(pair.Stats)))
		for _, ids := range pair.Stats {
			e.put(int64(ids[0]), int64(ids[1]))
		}
	}
	if job.Joint != nil {
		e.putText(job.Joint.Key)
		e.put(int64(job.Joint.Stats))
	}
	sum := sha256.Sum256(e)
	return jobKey(sum[:len(jobKey{})])
}

// encoder writes varints. The job gives the totals' shape, so no lengths or names are stored.
type encoder []byte

func (e *encoder) put(numbers ...int64) {
	for _, n := range numbers {
		*e = binary.AppendVarint(*e, n)
	}
}

func (e *encoder) putText(text string) {
	e.put(int64(len(text)))
	*e = append(*e, text...)
}

func (e *encoder) putWide(sums ...stats.Wide) {
	for _, sum := range sums {
		e.put(sum.Words())
	}
}

// putTallies writes those that are not empty, each after its index, and each histogram's counts and
// values up to a count of 0.
func (e *encoder) putTallies(tallies []stats.Tally) {
	for i := range tallies {
		t := &tallies[i]
		if t.Games == 0 {
			continue
		}
		e.put(int64(i), t.Games, t.X, t.D)
		e.putWide(t.XX, t.XD, t.DD)
		for value, n := range t.Histogram.All() {
			e.put(n, int64(value))
		}
		e.put(0)
	}
	e.put(-1)
}

func (e *encoder) putCrosses(crosses []stats.Cross) {
	for _, c := range crosses {
		e.putWide(c.XX, c.XD, c.DX, c.DD)
	}
}

func encodeTotals(t *runner.Totals) []byte {
	var e encoder
	e.put(t.Games, t.RowBytes)
	for _, arm := range t.Arms {
		e.putTallies(arm.Stats)
		e.putCrosses(arm.WithPool)
		for _, credits := range arm.Credits {
			e.put(credits...)
		}
		e.put(int64(len(arm.FirstGames)))
		for _, value := range slices.Sorted(maps.Keys(arm.FirstGames)) {
			e.put(int64(value), arm.FirstGames[value])
		}
	}
	for _, crosses := range t.Crosses {
		e.putCrosses(crosses)
	}
	e.putTallies(t.Joint)
	return e
}

// decoder reads what an encoder wrote. Past the end it gives -1, which ends every list.
type decoder struct {
	data   []byte
	failed bool
}

func (d *decoder) get() int64 {
	value, n := binary.Varint(d.data)
	if n <= 0 {
		d.failed = true
		return -1
	}
	d.data = d.data[n:]
	return value
}

func (d *decoder) getWide() stats.Wide { return stats.WideOf(d.get(), d.get()) }

func (d *decoder) getTallies(tallies []stats.Tally) {
	for i := d.get(); i >= 0; i = d.get() {
		if i >= int64(len(tallies)) {
			d.failed = true
			return
		}
		t := &tallies[i]
		t.Games, t.X, t.D = d.get(), d.get(), d.get()
		t.XX, t.XD, t.DD = d.getWide(), d.getWide(), d.getWide()
		for n := d.get(); n > 0; n = d.get() {
			t.Histogram.Add(int(d.get()), n)
		}
	}
}

func (d *decoder) getCrosses(crosses []stats.Cross) {
	for i := range crosses {
		crosses[i] = stats.Cross{XX: d.getWide(), XD: d.getWide(), DX: d.getWide(), DD: d.getWide()}
	}
}

// decodeTotals fills a job's empty totals, and reports whether the data had their shape.
func decodeTotals(data []byte, t *runner.Totals) bool {
	d := decoder{data: data}
	t.Games, t.RowBytes = d.get(), d.get()
	for _, arm := range t.Arms {
		d.getTallies(arm.Stats)
		d.getCrosses(arm.WithPool)
		for _, credits := range arm.Credits {
			for i := range credits {
				credits[i] = d.get()
			}
		}
		for n := d.get(); n > 0 && !d.failed; n-- {
			value := int32(d.get())
			arm.FirstGames[value] = d.get()
		}
	}
	for _, crosses := range t.Crosses {
		d.getCrosses(crosses)
	}
	d.getTallies(t.Joint)
	return !d.failed && len(d.data) == 0
}
