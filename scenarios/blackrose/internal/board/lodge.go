// Package board is the geometry of the Lodge: 19 rooms in a hexagon, and a Cell outside it for each seat.
package board

import (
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
	// InnerRing is the number of rooms beside the centre, which follow it.
	InnerRing = 6

	Centre  Place = 0
	Nowhere Place = 31

	farthest = 5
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

// cells gives the Cells by the number of seats at the table, the Avatar's among them.
var cells = [MaxSeats + 1][][2]int{
	2: {{-2, -1}, {2, 1}},
	3: {{1, -3}, {2, 1}, {-3, 2}},
	4: {{-2, -1}, {2, -3}, {2, 1}, {-2, 3}},
	5: {{0, -3}, {3, -3}, {2, 1}, {-2, 3}, {-3, 0}},
	6: {{0, -3}, {3, -3}, {3, 0}, {0, 3}, {-3, 3}, {-3, 0}},
}

// Lodge holds the distances for one number of seats.
type Lodge struct {
	distance      [Places][Places]uint8
	within, inRow [Places][farthest + 1]RoomSet
	around        [Rooms][]Place
	opposite      [Rooms]Place
}

// NewLodge returns the Lodge for 2 to MaxSeats seats.
func NewLodge(seats int) (l Lodge) {
	hexes := kit.Hexagon(2)
	for _, cell := range cells[seats] {
		hexes = append(hexes, kit.Hex{Q: cell[0], R: cell[1]})
	}
	for from := range l.distance {
		for to := range l.distance[from] {
			l.distance[from][to] = farthest + 1
		}
	}
	for from, hex := range hexes {
		for to := range Place(Rooms) {
			steps := hex.Distance(hexes[to])
			l.distance[from][to] = uint8(steps)
			if steps <= 1 {
				l.around[to] = append(l.around[to], Place(from))
			}
			for radius := steps; radius <= farthest; radius++ {
				l.within[from][radius].Add(to)
				if from < Rooms && hex.InRow(hexes[to]) {
					l.inRow[from][radius].Add(to)
				}
			}
		}
	}
	for room, hex := range hexes[:Rooms] {
		l.opposite[room] = Place(slices.Index(hexes, kit.Hex{Q: -hex.Q, R: -hex.R}))
	}
	return l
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
func (l *Lodge) InRow(from Place, steps int) RoomSet { return l.inRow[from][steps] }

// Around returns the rooms and Cells within 1 of a room.
func (l *Lodge) Around(room Place) []Place { return l.around[room] }

// Opposite returns the room across the centre.
func (l *Lodge) Opposite(room Place) Place { return l.opposite[room] }
