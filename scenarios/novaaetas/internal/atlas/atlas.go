// Package atlas charts a Battlefield for every place of the Prey: how each square lies to it, and where a
// Hero's move can lead. It leaves out the other Heroes, who never block a move or a Hero's sight, so one
// atlas holds for every mission on a map. Its tables are packed, since a lookup that misses the processor's
// cache costs more than the flood that it replaces.
package atlas

import (
	"slices"
	"sync"

	"github.com/augur/augur/scenarios/novaaetas/internal/grid"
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

// Atlas is immutable.
type Atlas struct {
	terms Terms
	spots [grid.Squares]*Spots
	// numbers counts the clear squares, so that the tables by pair of squares have no holes.
	numbers [grid.Squares]uint8
	squares int
	fans    []Fan
	// By pair, these mark the routes of its fan that end close to the Prey, and those that do not withdraw.
	close  []Picks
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
		a.spots[prey], a.numbers[prey] = terms.survey(prey), uint8(a.squares)
		a.squares++
	}
	a.chartFans()
	shelf.atlases[shelf.next], shelf.next = a, (shelf.next+1)%len(shelf.atlases)
	return a
}

// Around returns how the squares lie to the Prey on a clear square.
func (a *Atlas) Around(prey grid.Square) *Spots { return a.spots[prey] }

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
