package board

import "github.com/augur/augur/sim/kit"

// MaxRange is the longest line of sight.
const MaxRange = 6

// line is the way from one hex to another, as offsets from the first.
type line struct {
	crossed []Offset
	// beside has, for each side, the hexes along whose edge it runs.
	beside [2][]Offset
	away   [2]Offset
}

// lines goes by the difference between the ends.
var lines = func() (lines [256]line) {
	offsets := func(hexes ...kit.Hex) (all []Offset) {
		for _, h := range hexes {
			all = append(all, Offset(number(h)))
		}
		return all
	}
	for _, to := range kit.Hexagon(MaxRange)[1:] {
		between, heading := kit.Hex{}.LineTo(to), kit.Hex{}.Heading(to)
		if heading == [2]int{0, 5} {
			// Every pair then runs the same way round, so the first is the same from both sides of the board.
			heading = [2]int{5, 0}
		}
		lines[Hex(number(to))] = line{
			crossed: offsets(between.Crossed...),
			beside:  [2][]Offset{offsets(between.Beside[0]...), offsets(between.Beside[1]...)},
			away:    [2]Offset(offsets(kit.Directions[heading[0]], kit.Directions[heading[1]])),
		}
	}
	return lines
}()

// InSight reports whether no blocker cuts the line between two hexes. Along an edge it takes one on each side.
func InSight(from, to Hex, blockers Set) bool {
	blocked := func(offsets []Offset) bool {
		for _, offset := range offsets {
			if blockers.Has(from.Plus(offset)) {
				return true
			}
		}
		return false
	}
	l := &lines[to-from]
	return !blocked(l.crossed) && (!blocked(l.beside[0]) || !blocked(l.beside[1]))
}

// Away returns the direction in which the far end of a line retreats, twice, or the two that there are where
// the line comes in by a corner.
func Away(from, to Hex) *[2]Offset { return &lines[to-from].away }
