package blackrose

import (
	"math/bits"
	"slices"

	"github.com/augur/augur/sim/kit"
)

// place is a room's position, then each actor's Cell, then nowhere.
type place uint8

const (
	lodgeRooms       = 19
	centre     place = 0
	// The Lodge is symmetrical but for its Cells, so the Throne Room may be any of the six beside the centre.
	innerRing       = 6
	nowhere   place = 31
	places          = 32
	farthest        = 5
)

func (p place) isRoom() bool { return p < lodgeRooms }
func cellOf(a actor) place   { return lodgeRooms + place(a) }

type roomSet uint32

const allRooms roomSet = 1<<lodgeRooms - 1

func (p place) only() roomSet      { return 1 << (p % places) & allRooms }
func (s roomSet) has(p place) bool { return s>>(p%places)&1 != 0 }
func (s roomSet) first() place     { return place(bits.TrailingZeros32(uint32(s))) }
func (s roomSet) len() int         { return bits.OnesCount32(uint32(s)) }

// cellHexes gives the Cells by the number of seats at the table, the Avatar's among them.
var cellHexes = [maxMages + 1][][2]int{
	2: {{-2, -1}, {2, 1}},
	3: {{1, -3}, {2, 1}, {-3, 2}},
	4: {{-2, -1}, {2, -3}, {2, 1}, {-2, 3}},
	5: {{0, -3}, {3, -3}, {2, 1}, {-2, 3}, {-3, 0}},
	6: {{0, -3}, {3, -3}, {3, 0}, {0, 3}, {-3, 3}, {-3, 0}},
}

// lodge is the geometry of the rooms and Cells.
type lodge struct {
	distance [places][places]uint8
	// reach holds the rooms within some steps of a place, and rows those that are also in a straight row from a room.
	reach, rows [places][farthest + 1]roomSet
	opposite    [lodgeRooms]place
	// stepsTo holds each place's distance from a room, and beside 1 for those within 1 of it. The last stepsTo is for no room.
	stepsTo [places + 1]roomCounts
	beside  [places]roomCounts
}

func (l *lodge) build(seats int) {
	hexes := kit.Hexagon(2)
	for _, cell := range cellHexes[seats] {
		hexes = append(hexes, kit.Hex{Q: cell[0], R: cell[1]})
	}
	for from := range l.distance {
		for to := range l.distance[from] {
			l.distance[from][to] = farthest + 1
		}
	}
	for from, hex := range hexes {
		for to, room := range hexes[:lodgeRooms] {
			steps := hex.Distance(room)
			l.distance[from][to] = uint8(steps)
			l.stepsTo[to][from/8] |= uint64(steps) << (from % 8 * 8)
			l.beside[to][from/8] |= uint64(kit.OneIf(steps <= 1)) << (from % 8 * 8)
			for radius := steps; radius <= farthest; radius++ {
				l.reach[from][radius] |= 1 << to
				if from < lodgeRooms && hex.InRow(room) {
					l.rows[from][radius] |= 1 << to
				}
			}
		}
		if from < lodgeRooms {
			l.opposite[from] = place(slices.Index(hexes, kit.Hex{Q: -hex.Q, R: -hex.R}))
		}
	}
}

func (l *lodge) within(p place, steps int) roomSet {
	return l.reach[p%places][max(0, min(steps, farthest))]
}
