package sim

import (
	"fmt"
	"math"

	"github.com/augur/augur/sim/spec"
)

// NoStat stands where a row has no stat. Recording it is a bug, and panics.
const NoStat StatID = math.MaxUint16

// StatPerRow declares a stat in the latest group for each row in play, and returns them by row. Each is like
// the model, with the row's id after the model's and the row's name as its label.
func (s *Schema) StatPerRow(model Stat, inPlay spec.InPlay) []StatID {
	ids := make([]StatID, len(inPlay.Rows))
	for i, row := range inPlay.Rows {
		ids[i] = NoStat
		if inPlay.Has(i) {
			stat := model
			stat.ID, stat.Label, stat.StandIn = model.ID+"."+row.ID, row.Name, model.StandIn || row.StandIn()
			ids[i] = s.Stat(stat)
		}
	}
	return ids
}

// GroupPerRow starts a group that holds a stat for each row in play, under the group's id.
func (s *Schema) GroupPerRow(group Group, model Stat, inPlay spec.InPlay) []StatID {
	s.Group(group)
	model.ID = group.ID
	return s.StatPerRow(model, inPlay)
}

// CountStandIns adds a part such as "%d Events" to [Schema.StandIns], unless there are none.
func (s *Schema) CountStandIns(format string, n int) {
	if n > 0 {
		s.StandIns = append(s.StandIns, fmt.Sprintf(format, n))
	}
}
