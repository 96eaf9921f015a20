package facts

import (
	"slices"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// placeFacts say where a square is and who is around it. Prices leave them out.
var placeFacts = [...]sim.Fact{Column, Row, FriendsTouching, HealLinks, Hidden}

func weighsPlaces(f *sim.Facts) bool {
	return slices.ContainsFunc(placeFacts[:], func(fact sim.Fact) bool { return f.Weight(fact) != 0 })
}

// describePlace gives a square for the active Hero. Whoever is on it now would trade places with them.
func (d *Describer) describePlace(q grid.Square, f *sim.Facts) {
	if !f.Detailed() && !weighsPlaces(f) {
		return
	}
	f.Add(Column, q.X())
	f.Add(Row, q.Y())
	prey := d.Prey.At
	if prey == q {
		prey = d.Hero.At
	}
	f.Flag(Hidden, !grid.Sees(prey, q, d.Field.Blocking))
	for friend := range (d.Standing &^ kit.Only(d.Active)).All {
		at := d.Heroes[friend].At
		if at == q {
			at = d.Hero.At
		}
		f.Flag(FriendsTouching, grid.Touching(q, at))
		f.Flag(HealLinks, grid.Distance(q, at) <= max(d.healRange(d.Active), d.healRange(friend)))
	}
}

func (d *Describer) healRange(who sim.Actor) int {
	if heal := d.Party[who].Heal; heal != nil {
		return heal.Range
	}
	return 0
}
