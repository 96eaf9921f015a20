package board

import "github.com/augur/augur/sim/kit"

// Far is the distance of every hex that is at least so far away, or cannot be reached.
const Far = 15

// Distances holds how far each hex is from one goal.
type Distances struct {
	// Within holds, for each distance, the hexes that are no farther away.
	Within [Far + 1]Hexes
	from   [MaxHexes]uint8
}

// Measure finds the distances to a goal, given each hex's neighbours.
func (d *Distances) Measure(goal Hex, neighbours *[MaxHexes]Hexes) {
	for h := range d.from {
		d.from[h] = Far
	}
	within, ring := kit.Only(goal), kit.Only(goal)
	for distance := range uint8(Far) {
		d.Within[distance] = within
		for h := range ring.All {
			d.from[h] = distance
			within |= neighbours[h]
		}
		ring = within &^ d.Within[distance]
	}
	d.Within[Far] = ^Hexes(0)
}

// From returns the distance of a hex.
func (d *Distances) From(h Hex) int { return int(d.from[h]) }

// FromNearest returns the distance of the nearest of some hexes.
func (d *Distances) FromNearest(some Hexes) int {
	distance := 0
	for distance < Far && d.Within[distance]&some == 0 {
		distance++
	}
	return distance
}
