// Package atlas charts a Battlefield for every place of the Prey: how each square lies to it, and where a
// Hero's move can lead. It leaves out the other Heroes, who never block a move or a Hero's sight, so one
// atlas holds for every mission on a map.
package atlas

import (
	"slices"
	"sync"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/kit"
)

// Terms is all that an atlas depends on.
type Terms struct {
	Side int
	// Blocking squares stop moves and sight. Clear ones can be stopped on.
	Blocking, Clear grid.Set
	// Reaches holds every range that a Hero's best attack may have, and Sight is the longest of any attack.
	Reaches kit.Set[uint8]
	Sight   int
	// Close is the distance from the Prey that divides [Engage] from [StandOff].
	Close int
}

// Surroundings says how each clear square lies to the Prey on one square.
type Surroundings struct {
	// Range is the Distance if a Hero could attack from the square, and otherwise [OutOfRange].
	Distance, Range [grid.Squares]uint8
	// Room is the squares that a Push can go before the edge.
	Room [grid.Squares]uint8
	fans [grid.Squares]struct {
		*Fan
		// close marks the routes that end close to the Prey.
		close Picks
	}
}

// OutOfRange is more than any range.
const OutOfRange = grid.MaxDistance + 1

// View is the surroundings as they matter to a Hero of some reach.
type View struct {
	*Surroundings
	// Gaps holds the way to the nearest square from which the Hero's best attack has range and sight. A square
	// that is cut off from all of those counts as one beyond the farthest that is not.
	Gaps [grid.Squares]uint8
	// onward marks the routes of each square's fan that do not withdraw.
	onward [grid.Squares]Picks
}

// Crowding says which side of the Prey is taken. It matters only to a Hero who must attack from there, whose
// gaps then lead to the other three.
type Crowding uint8

// Uncrowded is no side at all.
const Uncrowded Crowding = 0

var sideOffsets = [...]int{Uncrowded: 0, -grid.MaxSide, -1, 1, grid.MaxSide}

// CrowdedFrom returns the side of the Prey that an adjacent square is on.
func CrowdedFrom(q, prey grid.Square) Crowding {
	return Crowding(slices.Index(sideOffsets[:], int(q)-int(prey)))
}

// Atlas is immutable.
type Atlas struct {
	terms    Terms
	passable grid.Set
	// around goes by the Prey's square, and views by reach and then by that.
	around [grid.Squares]*Surroundings
	views  [grid.MaxDistance + 1]*[grid.Squares][len(sideOffsets)]*View
}

// Around returns the surroundings of the Prey on a clear square.
func (a *Atlas) Around(prey grid.Square) *Surroundings { return a.around[prey] }

// View returns them as a Hero with one of the charted reaches sees them. Any but [Uncrowded] is only for a reach of 1.
func (a *Atlas) View(prey grid.Square, reach int, c Crowding) *View { return a.views[reach][prey][c] }

// shelf keeps the latest atlases, since a sweep compiles hundreds of scenarios on one map.
var shelf struct {
	sync.Mutex
	atlases []*Atlas
}

const shelfRoom = 16

// For returns the atlas for some terms.
func For(terms Terms) *Atlas {
	shelf.Lock()
	defer shelf.Unlock()
	if i := slices.IndexFunc(shelf.atlases, func(a *Atlas) bool { return a.terms == terms }); i >= 0 {
		return shelf.atlases[i]
	}
	a := &Atlas{terms: terms, passable: grid.Board(terms.Side).Without(terms.Blocking)}
	for prey := range terms.Clear.All {
		a.around[prey] = a.survey(prey)
	}
	for from := range terms.Clear.All {
		a.chartFans(from)
	}
	for reach := range terms.Reaches.All {
		a.chartViews(int(reach))
	}
	if len(shelf.atlases) == shelfRoom {
		shelf.atlases = slices.Delete(shelf.atlases, 0, 1)
	}
	shelf.atlases = append(shelf.atlases, a)
	return a
}

func (a *Atlas) clearBut(q grid.Square) grid.Set { return a.terms.Clear.Without(grid.Only(q)) }

func (a *Atlas) survey(prey grid.Square) *Surroundings {
	t, s := &a.terms, new(Surroundings)
	for q := range a.clearBut(prey).All {
		distance := grid.Distance(prey, q)
		_, room := grid.Away(prey, q, t.Side)
		s.Distance[q], s.Range[q], s.Room[q] = uint8(distance), OutOfRange, uint8(room)
		if distance <= t.Sight && grid.Sees(q, prey, t.Blocking) {
			s.Range[q] = uint8(distance)
		}
	}
	return s
}

func (a *Atlas) chartViews(reach int) {
	a.views[reach] = new([grid.Squares][len(sideOffsets)]*View)
	for prey := range a.terms.Clear.All {
		views := &a.views[reach][prey]
		var firing grid.Set
		for q := range a.clearBut(prey).All {
			if int(a.around[prey].Range[q]) <= reach {
				firing = firing.Or(grid.Only(q))
			}
		}
		views[Uncrowded] = a.newView(prey, firing)
		for side := 1; side < len(views) && reach == 1; side++ {
			views[side] = views[Uncrowded]
			if others := firing.Without(grid.Only(prey + grid.Square(sideOffsets[side]))); !others.Empty() {
				views[side] = a.newView(prey, others)
			}
		}
	}
}

func (a *Atlas) newView(prey grid.Square, firing grid.Set) *View {
	v := &View{Surroundings: a.around[prey]}
	v.measureGaps(firing, a.passable.Without(grid.Only(prey)))
	for from := range a.clearBut(prey).All {
		for i, route := range v.fans[from].all() {
			if a.Heading(v, from, route) != Withdraw && route.To() != prey {
				v.onward[from].Add(uint8(i))
			}
		}
	}
	return v
}

func (v *View) measureGaps(reached, open grid.Set) {
	for gap := uint8(1); ; gap++ {
		grown := reached.Grow(open)
		ring := grown.Without(reached)
		if ring.Empty() {
			ring = open.Without(reached)
		}
		for q := range ring.All {
			v.Gaps[q] = gap
		}
		if grown == reached {
			return
		}
		reached = grown
	}
}
