package play

import "testing"

func TestPreyMovement(t *testing.T) {
	for _, c := range []struct {
		effect string
		x, y   int
	}{
		{"move 3 to range 4", 6, 7},
		{"move 3", 6, 8},
		{"move 9 toward farthest", 4, 10},
		{"place adjacent to farthest", 4, 10},
		{"place 3 away", 6, 2},
		{"move 1 away", 5, 5}, // the Well is behind him, and ties go to the lowest row, then column
		{"move 2 away", 6, 3},
	} {
		s := cardScene(t, c.effect)
		s.draw()
		s.isOn(ThePrey, c.x, c.y)
	}
}
