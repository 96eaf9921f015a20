package runner

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/stats"
)

// PooledGroups returns the stats of each group that is judged against its own pooled value. The pool's noise is
// bound up with its members', so [ArmTotals.WithPool] keeps their products. An arm with a Keep has none.
func (a Arm) PooledGroups() [][]sim.StatID {
	var groups [][]sim.StatID
	schema := a.Rules.Schema()
	for _, group := range schema.Groups {
		if a.Keep != nil || group.Balance == "" || group.Fair != 0 {
			continue
		}
		var members []sim.StatID
		for id := range schema.Stats {
			if schema.Stats[id].Group == group.ID {
				members = append(members, sim.StatID(id))
			}
		}
		groups = append(groups, members)
	}
	return groups
}

func newPoolCrosses(arm Arm) []stats.Cross {
	return make([]stats.Cross, len(slices.Concat(arm.PooledGroups()...)))
}

func addPoolCrosses(crosses []stats.Cross, groups [][]sim.StatID, cells []sim.Cell) {
	for _, members := range groups {
		var pool sim.Cell
		for _, id := range members {
			pool.Num += cells[id].Num
			pool.Den += cells[id].Den
		}
		for i, id := range members {
			if cell := cells[id]; cell != (sim.Cell{}) {
				crosses[i].Add(cell.Num, cell.Den, pool.Num, pool.Den)
			}
		}
		crosses = crosses[len(members):]
	}
}
