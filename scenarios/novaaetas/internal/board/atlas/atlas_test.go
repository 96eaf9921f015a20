package atlas

import (
	"slices"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
)

// walled is a small map with a wall that has one gap, a Bush, and a corner that Stones cut off.
func walled() Terms {
	var blocking grid.Set
	for _, at := range [][2]int{{3, 0}, {3, 1}, {3, 2}, {3, 4}, {3, 5}, {3, 6}, {0, 1}, {1, 0}} {
		blocking = blocking.Or(grid.Only(grid.At(at[0], at[1])))
	}
	return Terms{Side: 7, Blocking: blocking, Clear: grid.Board(7).Without(blocking).Without(grid.Only(grid.At(5, 3))),
		Reaches: 1<<1 | 1<<4 | 1<<6, Sight: 6, Close: 2}
}

func TestFansSortEveryRouteByHeading(t *testing.T) {
	a := For(walled())
	for reach := range a.terms.Reaches.All {
		checkFans(t, a, int(reach), Uncrowded)
	}
	checkFans(t, a, 1, CrowdedFrom(grid.At(1, 2), grid.At(2, 2)))
}

func checkFans(t *testing.T, a *Atlas, reach int, c Crowding) {
	t.Helper()
	terms := a.terms
	for prey := range terms.Clear.All {
		for from := range terms.Clear.Without(grid.Only(prey)).All {
			var picks [Headings]Picks
			var got, want [Headings][]Route
			v := a.View(prey, reach, c)
			fan := a.Fan(v, prey, from, &picks)
			for _, route := range a.AppendRoutes(nil, prey, from, FanLength) {
				heading := a.Heading(v, from, route)
				want[heading] = append(want[heading], route)
			}
			for heading, rest := range picks {
				for ; rest != 0; rest = rest.Rest() {
					if route := fan.First(rest); route.To() != prey {
						got[heading] = append(got[heading], route)
					}
				}
				if !slices.Equal(got[heading], want[heading]) {
					t.Fatalf("Prey on %v, reach %d on %v, heading %d: got %x, want %x",
						prey, reach, from, heading, got[heading], want[heading])
				}
			}
		}
	}
}

func TestASquareBehindAWall(t *testing.T) {
	v, q := For(walled()).View(grid.At(4, 1), 1, Uncrowded), grid.At(2, 1)
	// The way to the Prey's side leads through the gap at 3,3, and a Push to the left has two squares.
	if got := [...]uint8{v.Distance[q], v.Range[q], v.Gaps[q], v.Room[q]}; got != [...]uint8{2, OutOfRange, 5, 2} {
		t.Errorf("the distance, range, gap and room are %v", got)
	}
}
