package board

import (
	"slices"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func apart(a, b Hex) int { return kit.OffsetHex(a.XY()).Distance(kit.OffsetHex(b.XY())) }

func TestBoardAgreesWithTheKit(t *testing.T) {
	all := FirstRows(Rows)
	if len(all) != 104 || All.Len() != 104 {
		t.Fatalf("the board has %d hexes", All.Len())
	}
	for _, a := range all {
		x, y := a.XY()
		if want := At(RowLength(y)-1-x, 8-y); At(x, y) != a || a.Turned() != want {
			t.Errorf("%s turns into %s, want %s", a, a.Turned(), want)
		}
		for _, b := range all {
			if got := Distance(a, Only(b)); got != apart(a, b) {
				t.Fatalf("%s to %s is %d hexes, want %d", a, b, got, apart(a, b))
			}
		}
		near := Only(a)
		for _, direction := range kit.Directions {
			near.Add(a.Plus(Offset(number(direction))))
		}
		if near.And(All) != Within(1, a) {
			t.Errorf("the offsets from %s do not lead to its neighbours", a)
		}
	}
}

func TestSections(t *testing.T) {
	for name, want := range map[string]string{"a1": "L", "d1": "L", "e1": "C", "h1": "C", "i1": "R",
		"c2": "L", "d2": "LC", "e2": "C", "h2": "CR", "k2": "R"} {
		got := ""
		for i, letter := range "LCR" {
			if Sections[0][i].Has(At(int(name[0]-'a'), int(name[1]-'1'))) {
				got += string(letter)
			}
			if Sections[0][i] != Sections[1][2-i] {
				t.Fatal("one seat's left is not the other's right")
			}
		}
		if got != want {
			t.Errorf("%s is in %s, want %s", name, got, want)
		}
	}
}

func TestSetsAgreeWithCountingHexByHex(t *testing.T) {
	luck := sim.Luck(1).Stream(0)
	for share := range 200 {
		var set Set
		var members []Hex
		for _, h := range FirstRows(Rows) {
			if luck.Below(200*200) < share*share {
				set.Add(h)
				members = append(members, h)
			}
		}
		if !slices.Equal(slices.Collect(set.Each), members) || set.Len() != len(members) {
			t.Fatalf("the set of %v holds %v", members, slices.Collect(set.Each))
		}
		one, two := set.Neighbours()
		var measured Distances
		measured.Measure(All, set, All)
		for _, h := range FirstRows(Rows) {
			nearest, neighbours := Farthest, 0
			for _, member := range members {
				if nearest = min(nearest, apart(h, member)); apart(h, member) == 1 {
					neighbours++
				}
			}
			if measured.To(h) != nearest || Distance(h, set) != nearest ||
				one.Has(h) != (neighbours > 0) || two.Has(h) != (neighbours > 1) {
				t.Fatalf("%s is %d hexes from %v, and next to %d of them", h, nearest, members, neighbours)
			}
		}
	}
}

// Seats differ only in where they sit, so a tie broken by hex number would show up as an edge.
func TestTiesAreBrokenAlikeForBothSeats(t *testing.T) {
	for a := range All.Each {
		for b := range Within(MaxRange, a).Without(Only(a)).Each {
			pair := Only(a).Or(Only(b))
			if pair.Foremost(0).Turned() != pair.Turned().Foremost(1) || Away(a, b)[0] != -Away(a.Turned(), b.Turned())[0] {
				t.Fatalf("%s and %s look different from the other side", a, b)
			}
		}
	}
}

func TestMarksSayWhichSetsHaveAHex(t *testing.T) {
	luck := sim.Luck(2).Stream(0)
	var marks Marks
	for range 20 {
		var sets [8]Set
		var want [Numbers]uint8
		for h := range All.Each {
			want[h] = uint8(luck.Below(256))
			for i := range sets {
				sets[i].AddIf(h, want[h]>>i%2 == 1)
			}
		}
		marks.Fill(&sets)
		for h := range All.Each {
			if marks.Of(h) != want[h] {
				t.Fatalf("%s has the marks %08b, want %08b", h, marks.Of(h), want[h])
			}
		}
	}
}

func TestSightAgreesWithTheKitFromBothEnds(t *testing.T) {
	luck := sim.Luck(3).Stream(0)
	for a := range All.Each {
		var blockers Set
		blocked := map[kit.Hex]bool{}
		for h := range All.Each {
			blocked[kit.OffsetHex(h.XY())] = luck.Below(4) == 0
			blockers.AddIf(h, blocked[kit.OffsetHex(h.XY())])
		}
		cut := func(hexes []kit.Hex) bool {
			return slices.ContainsFunc(hexes, func(h kit.Hex) bool { return blocked[h] })
		}
		others := Within(MaxRange, a).Without(Only(a))
		seen := InSight(a, others, blockers)
		for b := range others.Each {
			line := kit.OffsetHex(a.XY()).LineTo(kit.OffsetHex(b.XY()))
			hidden := cut(line.Crossed) || cut(line.Beside[0]) && cut(line.Beside[1])
			if seen.Has(b) == hidden || InSight(b, Only(a), blockers).Any() == hidden {
				t.Fatalf("between %s and %s, hidden should be %v", a, b, hidden)
			}
		}
	}
}

func TestApartIsTheDistanceOnTheGrid(t *testing.T) {
	for a := range All.Each {
		for b := range All.Each {
			if got := Apart(a, b); got != apart(a, b) {
				t.Fatalf("%s and %s are %d apart, not %d", a, b, apart(a, b), got)
			}
		}
	}
}

func TestSightPastTerrainIsSightWithAnyOneHexOfItGone(t *testing.T) {
	var terrain, units Set
	for h := range All.Each {
		terrain.AddIf(h, h%5 == 0 || h%7 == 0)
		units.AddIf(h, h%9 == 0)
	}
	for from := range All.Each {
		near := Within(MaxRange, from)
		want := InSight(from, near, terrain.Or(units))
		for gone := range terrain.Each {
			want = want.Or(InSight(from, near, terrain.Without(Only(gone)).Or(units)))
		}
		if got := InSightPast(from, near, terrain, units); got != want {
			t.Fatalf("from %s: %v, want %v", from, got, want)
		}
	}
}
