// Package atlas charts a Battlefield for every place of the Prey: how each square lies to it, and where a
// Hero's move can lead. It leaves out the other Heroes, who never block a move or a Hero's sight, so one
// atlas holds for every mission on a map. Its tables are packed, since a lookup that misses the processor's
// cache costs more than the flood that it replaces.
package atlas

import (
	"slices"
	"sync"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
)

// Seats is the most Heroes that an atlas serves.
const Seats = 4

// Terms is all that an atlas depends on.
type Terms struct {
	Side int
	// Blocking squares stop moves and sight. Clear ones can be stopped on.
	Blocking, Clear grid.Set
	// Reaches holds the range of each Hero's best attack, and Sight is the longest of any attack.
	Reaches [Seats]int
	Sight   int
	// Close is the distance from the Prey that divides [Engage] from [StandOff].
	Close int
}

// Spot is how a square lies to the Prey.
type Spot struct {
	sighting uint8
	// Room is the squares that a Push can go before the edge.
	Room uint8
	fan  uint16
	// Gaps holds each Hero's steps to the nearest square from which their best attack has range and sight. A
	// square that is cut off from all of those counts as one step beyond the farthest that is not.
	Gaps [Seats]uint8
}

const (
	unseen = 32
	// Ranges is the number of values that [Spot.Range] can take.
	Ranges = 2 * unseen
)

// Distance returns the distance to the Prey.
func (s *Spot) Distance() int { return int(s.sighting % unseen) }

// Range returns that distance if a Hero could attack from here, and otherwise more than any range.
func (s *Spot) Range() int { return int(s.sighting % Ranges) }

// Spots holds every clear square's [Spot] for one place of the Prey.
type Spots [grid.Squares]Spot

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
	terms Terms
	views [len(sideOffsets)]View
	// numbers counts the clear squares, so that the tables by pair of squares have no holes.
	numbers [grid.Squares]uint8
	squares int
	fans    []Fan
	// close marks, by pair, the routes of its fan that end on a square to attack from close to the Prey.
	close []Picks
}

// View is the part of an atlas that depends on the [Crowding].
type View struct {
	spots [grid.Squares]*Spots
	// onward marks, by pair, the routes of its fan that do not withdraw.
	onward [Seats][]Picks
}

// shelf keeps the latest atlases, since a sweep compiles hundreds of scenarios on one map.
var shelf struct {
	sync.Mutex
	atlases [16]*Atlas
	next    int
}

// For returns the atlas for some terms.
func For(terms Terms) *Atlas {
	shelf.Lock()
	defer shelf.Unlock()
	if i := slices.IndexFunc(shelf.atlases[:], func(a *Atlas) bool { return a != nil && a.terms == terms }); i >= 0 {
		return shelf.atlases[i]
	}
	a := &Atlas{terms: terms}
	for prey := range terms.Clear.All {
		a.views[Uncrowded].spots[prey], a.numbers[prey] = terms.survey(prey), uint8(a.squares)
		a.squares++
	}
	a.chartFans()
	a.sortRoutes(&a.views[Uncrowded], grid.MaxDistance)
	for side := range a.views[1:] {
		a.chartCrowding(Crowding(side + 1))
	}
	shelf.atlases[shelf.next], shelf.next = a, (shelf.next+1)%len(shelf.atlases)
	return a
}

// View returns the view for a crowding. Any but [Uncrowded] is only for Heroes whose reach is 1.
func (a *Atlas) View(c Crowding) *View { return &a.views[c] }

// Around returns how the squares lie to the Prey on a clear square.
func (v *View) Around(prey grid.Square) *Spots { return v.spots[prey] }

func (a *Atlas) chartCrowding(c Crowding) {
	t, view := &a.terms, &a.views[c]
	if !slices.Contains(t.Reaches[:], 1) {
		return
	}
	for prey := range t.Clear.All {
		spots := *a.views[Uncrowded].spots[prey]
		sides := grid.Only(prey).Grow(t.Clear).Without(grid.Only(prey))
		if others := sides.Without(grid.Only(prey + grid.Square(sideOffsets[c]))); !others.Empty() {
			sides = others
		}
		for seat, reach := range t.Reaches {
			if reach == 1 {
				spots.measureGaps(seat, sides, t.passable().Without(grid.Only(prey)))
			}
		}
		view.spots[prey] = &spots
	}
	a.sortRoutes(view, 1)
}

func (t *Terms) passable() grid.Set { return grid.Board(t.Side).Without(t.Blocking) }

func (t *Terms) survey(prey grid.Square) *Spots {
	spots := new(Spots)
	var firing [Seats]grid.Set
	for q := range t.Clear.Without(grid.Only(prey)).All {
		distance := grid.Distance(q, prey)
		_, room := grid.Away(prey, q, t.Side)
		spots[q] = Spot{sighting: uint8(distance), Room: uint8(room)}
		if distance > t.Sight || !grid.Sees(q, prey, t.Blocking) {
			spots[q].sighting += unseen
		}
		for seat, reach := range t.Reaches {
			if spots[q].Range() <= reach {
				firing[seat] = firing[seat].Or(grid.Only(q))
			}
		}
	}
	for seat := range firing {
		spots.measureGaps(seat, firing[seat], t.passable().Without(grid.Only(prey)))
	}
	return spots
}

func (spots *Spots) measureGaps(seat int, reached, open grid.Set) {
	for gap := uint8(1); ; gap++ {
		grown := reached.Grow(open)
		ring := grown.Without(reached)
		if ring.Empty() {
			ring = open.Without(reached)
		}
		for q := range ring.All {
			spots[q].Gaps[seat] = gap
		}
		if grown == reached {
			return
		}
		reached = grown
	}
}
