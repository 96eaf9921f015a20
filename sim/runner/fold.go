package runner

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/stats"
)

// folder adds one arm's rows to a batch. Most stats need only a count or a histogram for each game;
// their sums follow from those once, when the batch is closed.
type folder struct {
	flags, totals, others []sim.StatID
	pools                 [][]sim.StatID
	kept                  []bool
	marked                []int64
	sums                  []stats.Batch
	example               sim.StatID
	// seen remembers, by low bits, the example values already noted in this batch, which spares the map.
	seen [64]int64
}

func newFolder(arm Arm) *folder {
	schema := arm.Rules.Schema()
	f := &folder{kept: make([]bool, len(schema.Stats)), example: ExampleStat(schema), pools: arm.PooledGroups()}
	for i, stat := range schema.Stats {
		id := sim.StatID(i)
		if f.kept[i] = arm.Keep == nil || slices.Contains(arm.Keep, id); !f.kept[i] {
			continue
		}
		switch stat.Counting {
		case sim.Flag:
			f.flags = append(f.flags, id)
		case sim.Total:
			f.totals = append(f.totals, id)
		default:
			f.others = append(f.others, id)
		}
	}
	f.marked, f.sums = make([]int64, len(f.flags)), make([]stats.Batch, len(f.others))
	return f
}

func (f *folder) add(into *ArmTotals, game int64, row *sim.Row) {
	cells, tallies := row.Cells, into.Stats
	marked, sums := f.marked[:len(f.flags)], f.sums[:len(f.others)]
	for i, id := range f.flags {
		marked[i] += int64(cells[id].Num)
	}
	for _, id := range f.totals {
		tallies[id].Histogram.Add(int(cells[id].Num), 1)
	}
	for i, id := range f.others {
		sums[i].Add(cells[id].Num, cells[id].Den)
	}
	addPoolCrosses(into.WithPool, f.pools, cells)
	for _, seen := range row.Observations {
		if f.kept[seen.Stat] {
			tallies[seen.Stat].Histogram.Add(int(seen.Value), 1)
		}
	}
	value := cells[f.example].Num
	if slot, tag := &f.seen[value&63], int64(value)<<1|1; *slot != tag {
		*slot = tag
		if _, ok := into.FirstGames[value]; !ok {
			into.FirstGames[value] = game
		}
	}
}

func (f *folder) close(into *ArmTotals, games int64) {
	for i, id := range f.flags {
		into.Stats[id].AddTimes(1, 1, f.marked[i])
		into.Stats[id].AddTimes(0, 1, games-f.marked[i])
	}
	for _, id := range f.totals {
		tally := &into.Stats[id]
		for value, n := range tally.Histogram.All() {
			tally.AddTimes(int32(value), 1, n)
		}
	}
	for i, id := range f.others {
		into.Stats[id].AddBatch(f.sums[i])
	}
	clear(f.marked)
	clear(f.sums)
	clear(f.seen[:])
}

func addCrosses(crosses []stats.Cross, pair Pair, rows []*sim.Row) {
	for i, ids := range pair.Stats {
		a, b := rows[pair.A].Cells[ids[0]], rows[pair.B].Cells[ids[1]]
		crosses[i].Add(a.Num, a.Den, b.Num, b.Den)
	}
}
