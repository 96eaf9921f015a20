package grid

import "sync"

type offset struct{ x, y int8 }

// sightLines holds, for a target x columns right and y rows down, the squares that each of the four
// lines crosses. Other directions are mirror images.
type sightLines [MaxSide][MaxSide][4][]offset

var lines = sync.OnceValue(func() *sightLines {
	table := new(sightLines)
	for x := range MaxSide {
		for y := range MaxSide {
			for side, start := range [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
				table[x][y][side] = crossed(start[0], start[1], x, y)
			}
		}
	}
	return table
})

// crossed lists the squares whose inside is cut by the line from (startX, startY), in half squares from
// the attacker's centre, to the centre of square (x, y). The two end squares are left out.
func crossed(startX, startY, x, y int) []offset {
	var squares []offset
	runX, runY := 2*x-startX, 2*y-startY
	for cx := 0; cx <= x; cx++ {
		for cy := 0; cy <= y; cy++ {
			isEnd := cx == 0 && cy == 0 || cx == x && cy == y
			behindStart := 2*cx+1 <= startX && runX > 0 || 2*cy+1 <= startY && runY > 0
			// Equality would mean that the line only grazes a corner.
			cuts := abs(runX*(2*cy-startY)-runY*(2*cx-startX)) < abs(runX)+abs(runY)
			if cuts && !isEnd && !behindStart {
				squares = append(squares, offset{int8(cx), int8(cy)})
			}
		}
	}
	return squares
}

// Sees reports whether some line from the midpoint of a side of the attacker's square to the target's
// centre crosses no obstacle.
func Sees(attacker, target Square, obstacles Set) bool {
	if Distance(attacker, target) == 1 {
		return true
	}
	dx, dy := target.X()-attacker.X(), target.Y()-attacker.Y()
	across, down := 1, MaxSide
	if dx < 0 {
		across = -1
	}
	if dy < 0 {
		down = -MaxSide
	}
nextLine:
	for _, line := range &lines()[abs(dx)][abs(dy)] {
		for _, at := range line {
			if obstacles.Has(Square(int(attacker) + int(at.x)*across + int(at.y)*down)) {
				continue nextLine
			}
		}
		return true
	}
	return false
}
