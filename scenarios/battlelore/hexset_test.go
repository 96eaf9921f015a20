package battlelore

import (
	"slices"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// someSets calls a check with random sets, from empty to crowded, and their hexes in rising order.
func someSets(check func(set hexSet, members []hex)) {
	luck := sim.Luck(1).Stream(0)
	for share := range 200 {
		var set hexSet
		var members []hex
		for _, h := range firstRows(boardRows) {
			if luck.Below(200*200) < share*share {
				set.add(h)
				members = append(members, h)
			}
		}
		check(set, members)
	}
}

func TestSetsAgreeWithCountingHexByHex(t *testing.T) {
	g := theBoard()
	someSets(func(set hexSet, members []hex) {
		one, two := set.crowding()
		var measured distances
		measured.measure(set, g.all, g.all)
		for _, h := range firstRows(boardRows) {
			nearest, neighbours := farthest, 0
			for _, member := range members {
				steps := kit.OffsetHex(h.xy()).Distance(kit.OffsetHex(member.xy()))
				nearest, neighbours = min(nearest, steps), neighbours+kit.OneIf(steps == 1)
			}
			if measured.at(h) != nearest || g.distanceTo(h, set) != nearest || one.has(h) != (neighbours > 0) || two.has(h) != (neighbours > 1) {
				t.Fatalf("%s is %d steps from %v, and next to %d of them", h, nearest, members, neighbours)
			}
		}
		if set.several() != (len(members) > 1) {
			t.Fatalf("several is wrong for %v", members)
		}
	})
}

func TestEachHexOfASetIsOfferedOnce(t *testing.T) {
	b := newTable(t)
	someSets(func(set hexSet, members []hex) {
		b.legal.clear()
		b.offer(moveStay, 7, 0)
		b.offerHexes(moveMove, 7, set)
		want := []sim.Move{move{kind: moveStay, a: 7}.encode()}
		for _, h := range members {
			want = append(want, move{kind: moveMove, a: 7, b: uint8(h)}.encode())
		}
		if !slices.Equal(b.legal.all(), want) {
			t.Fatalf("for %v the moves are %x", members, b.legal.all())
		}
	})
}
