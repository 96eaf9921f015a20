// Package board is the geometry of the Lodge: 19 hexagonal rooms, and a Cell outside it for each seat.
package board

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Place numbers the rooms, then each actor's Cell, then Nowhere.
type Place uint8

// The Lodge.
const (
	Rooms    = 19
	MaxSeats = 6
	Places   = int(Nowhere) + 1

	Centre  Place = 0
	Nowhere Place = 31

	// farthest is the most steps that a layout may have between two places.
	farthest = 12
)

// RoomSet is a set of rooms.
type RoomSet = kit.Set[Place]

// AllRooms leaves out the Cells.
const AllRooms RoomSet = 1<<Rooms - 1

// Cell returns an actor's Cell.
func Cell(a sim.Actor) Place { return Rooms + Place(a) }

// IsRoom is false for a Cell.
func (p Place) IsRoom() bool { return p < Rooms }

// Room returns the set of just this room. It is empty for a Cell.
func (p Place) Room() RoomSet { return kit.Only(p) & AllRooms }

// Lodge holds the distances for one layout and number of seats.
type Lodge struct {
	distance      [Places][Places]uint8
	within, inRow [Places][farthest + 1]RoomSet
	around        [Rooms][]Place
	opposite      [Rooms]Place
}

// FromCentre returns some rooms ring by ring around one of them, which is the order of their places.
func FromCentre(centre kit.Hex, rooms []kit.Hex) []kit.Hex {
	order := kit.Hexagon(farthest)
	place := func(h kit.Hex) uint { return uint(slices.Index(order, kit.Hex{Q: h.Q - centre.Q, R: h.R - centre.R})) }
	return slices.SortedFunc(slices.Values(rooms), func(a, b kit.Hex) int { return cmp.Compare(place(a), place(b)) })
}

// NewLodge returns the Lodge of some rooms, the centre first, and each seat's Cell. Distances go round any gaps.
func NewLodge(rooms, cells []kit.Hex) (l Lodge, err error) {
	hexes, longest := slices.Concat(rooms, cells), 0
	for from, hex := range hexes {
		for to, room := range rooms {
			if hex.Distance(room) <= 1 {
				l.around[to] = append(l.around[to], Place(from))
				l.within[from][1].Add(Place(to))
			}
		}
	}
	for from := range Place(len(hexes)) {
		if l.spread(from); !from.IsRoom() && l.within[from][1] == 0 {
			return l, errors.New("a Cell is beside no room; move it")
		}
		if l.within[from][farthest] != AllRooms {
			return l, fmt.Errorf("some rooms are cut off, or over %d steps apart; join them up", farthest)
		}
		longest = max(longest, slices.Index(l.within[from][:], AllRooms))
	}
	for from := range l.distance {
		for to := range l.distance[from] {
			steps := slices.IndexFunc(l.within[from][:], func(near RoomSet) bool { return near.Has(Place(to)) })
			if steps < 0 {
				steps = longest + 1
			}
			l.distance[from][to] = uint8(steps)
		}
	}
	for from, hex := range rooms {
		l.findRows(Place(from), rooms)
		across := kit.Hex{Q: 2*rooms[Centre].Q - hex.Q, R: 2*rooms[Centre].R - hex.R}
		if l.opposite[from] = Nowhere; slices.Contains(rooms, across) {
			l.opposite[from] = Place(slices.Index(rooms, across))
		}
	}
	return l, nil
}

// spread finds the rooms within each number of steps, from those beside each place.
func (l *Lodge) spread(from Place) {
	within := &l.within[from]
	within[0] = from.Room()
	for steps := 2; steps <= farthest; steps++ {
		for room := range within[steps-1].All {
			within[steps] |= l.within[room][1]
		}
	}
}

// findRows leaves out what lies beyond a gap.
func (l *Lodge) findRows(from Place, rooms []kit.Hex) {
	for to, room := range rooms {
		if steps := l.Distance(from, Place(to)); rooms[from].InRow(room) && rooms[from].Distance(room) == steps {
			for radius := steps; radius <= farthest; radius++ {
				l.inRow[from][radius].Add(Place(to))
			}
		}
	}
}

// Distance returns the steps to a room. Nothing is as far as a place that is no room.
func (l *Lodge) Distance(from, to Place) int { return int(l.distance[from][to]) }

// DistanceToNearest returns the steps to the nearest of some rooms, or 0 if there are none.
func (l *Lodge) DistanceToNearest(from Place, rooms RoomSet) int {
	for steps, near := range &l.within[from] {
		if near&rooms != 0 {
			return steps
		}
	}
	return 0
}

// Within returns the rooms that are at most so many steps away.
func (l *Lodge) Within(from Place, steps int) RoomSet {
	return l.within[from][max(0, min(steps, farthest))]
}

// InRow returns those that also lie in a straight row from a room, as a numbered range needs.
func (l *Lodge) InRow(from Place, steps int) RoomSet { return l.inRow[from][min(steps, farthest)] }

// Around returns the rooms and Cells within 1 of a room.
func (l *Lodge) Around(room Place) []Place { return l.around[room] }

// Opposite returns the room across the centre, or Nowhere.
func (l *Lodge) Opposite(room Place) Place { return l.opposite[room] }
