package grid

import (
	"slices"
	"testing"
)

func TestDiscsMatchDistance(t *testing.T) {
	for a := range Board(MaxSide).All {
		for b := range Board(MaxSide).All {
			if d := Distance(a, b); !Within(d, a).Has(b) || d > 0 && Within(d-1, a).Has(b) {
				t.Fatalf("%v is %d from %v, but not on the rim of that disc", b, d, a)
			}
		}
	}
}

func TestGrowingReachesOneSquareFarther(t *testing.T) {
	all := Board(MaxSide)
	for q := range all.All {
		for distance := range MaxDistance {
			if Within(distance, q).Grow(all) != Within(distance+1, q) {
				t.Fatalf("the squares within %d of %v grow wrongly", distance, q)
			}
		}
	}
}

func TestListingASet(t *testing.T) {
	set := Only(200).Or(Only(63)).Or(Only(64)).Or(Only(255))
	if got := slices.Collect(set.All); !slices.Equal(got, []Square{63, 64, 200, 255}) || set.First() != 63 {
		t.Errorf("got %v, first %d", got, set.First())
	}
}

// seesBySampling walks along each line in small steps, and looks for a point strictly inside the obstacle.
func seesBySampling(attacker, target, obstacle Square) bool {
	const samples = 997
	for _, side := range [][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
		x, y := 2*attacker.X()+side[0], 2*attacker.Y()+side[1]
		blocked := false
		for i := range samples {
			dx := (x-2*obstacle.X())*samples + (2*target.X()-x)*i
			dy := (y-2*obstacle.Y())*samples + (2*target.Y()-y)*i
			blocked = blocked || abs(dx) < samples && abs(dy) < samples
		}
		if !blocked {
			return true
		}
	}
	return false
}

func TestSightMatchesSampledLines(t *testing.T) {
	attacker, blocked := At(4, 4), 0
	for target := range Board(9).Without(Only(attacker)).All {
		for obstacle := range Board(9).Without(Only(attacker)).Without(Only(target)).All {
			sees := Sees(attacker, target, Only(obstacle))
			if sees != seesBySampling(attacker, target, obstacle) {
				t.Errorf("from %v to %v past %v: got %v", attacker, target, obstacle, sees)
			}
			if !sees {
				blocked++
			}
		}
	}
	if blocked == 0 {
		t.Error("no line was ever blocked")
	}
}
