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
		Reaches: [Seats]int{1, 4, 1, 6}, Sight: 6, Close: 2}
}

func TestFansSortEveryRouteByHeading(t *testing.T) {
	a := For(walled())
	for seat := range uint8(Seats) {
		checkFans(t, a, a.View(Uncrowded), seat)
	}
	checkFans(t, a, a.View(CrowdedFrom(grid.At(1, 2), grid.At(2, 2))), 2)
}

func checkFans(t *testing.T, a *Atlas, v *View, seat uint8) {
	t.Helper()
	terms := a.terms
	for prey := range terms.Clear.All {
		for from := range terms.Clear.Without(grid.Only(prey)).All {
			var picks [Headings]Picks
			var got, want [Headings][]Route
			fan, spots := a.Fan(v, &picks, seat, prey, from), v.Around(prey)
			for _, route := range a.AppendRoutes(nil, prey, from, FanSteps) {
				heading := a.Heading(int(seat), &spots[from], &spots[route.To()], route.Steps())
				want[heading] = append(want[heading], route)
			}
			for heading, rest := range picks {
				for ; rest != 0; rest &= rest - 1 {
					if route := fan.First(rest); route.To() != prey {
						got[heading] = append(got[heading], route)
					}
				}
				if !slices.Equal(got[heading], want[heading]) {
					t.Fatalf("Prey on %v, seat %d on %v, heading %d: got %x, want %x", prey, seat, from, heading, got[heading], want[heading])
				}
			}
		}
	}
}

func TestSpotsBehindAWall(t *testing.T) {
	spot := &For(walled()).View(Uncrowded).Around(grid.At(4, 1))[grid.At(2, 1)]
	// The way to the Prey's side leads through the gap at 3,3, and a Push to the left has two squares.
	if spot.Distance() != 2 || spot.Range() <= grid.MaxDistance || spot.Gaps[0] != 5 || spot.Room != 2 {
		t.Errorf("got %+v", *spot)
	}
}
