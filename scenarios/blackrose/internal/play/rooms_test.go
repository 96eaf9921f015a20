package play

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestRoomsPayByRank(t *testing.T) {
	for _, c := range []struct {
		room  string
		cubes []int
		want  []int32
	}{
		{"arena", []int{6}, []int32{5, 0, 0}}, {"arena", []int{3, 3}, []int32{3, 3, 0}},
		{"arena", []int{3, 2, 1}, []int32{4, 2, 1}},
		{"forge", []int{2, 1, 1}, []int32{2, 1, 1}}, {"forge", []int{2, 2}, []int32{1, 1, 0}},
	} {
		tb := newTable(t, "core")
		room := tb.room(c.room)
		tb.fill(room, c.cubes...)
		tb.fill(centre, 9)
		tb.rebuildRooms()
		tb.expectPoints(c.want...)
		simtest.Equal(t, "rebuilt rooms", tb.Rebuilt, room.Room())
		simtest.Equal(t, "cubes placed in a rebuilt room", tb.addInstability(ann, room, 1), 0)
		tb.ExpectRules(content.RuleRebuild)
	}
}

func TestRebuiltRoomWorksOnceATurn(t *testing.T) {
	tb := newTable(t, "core")
	tb.Rebuilt = tb.Throne.Room()
	tb.do(bob, "target room throne_room; use; use")
	tb.expectPoints(0, 1)
	tb.do(bob, "target room throne_room; use again")
	tb.expectPoints(0, 2)
}
