package board

import "github.com/augur/augur/sim/kit"

// MaxRange is the longest line of sight.
const MaxRange = 6

// line is the way from one hex to another, numbered as in [Set.seenFrom].
type line struct {
	// beside has, for each side, the hexes along whose edge it runs.
	crossed Set
	beside  [2]Set
}

// These go by the difference between the ends.
var lines, away = func() (lines [256]line, away [256][2]Offset) {
	for _, to := range kit.Hexagon(MaxRange)[1:] {
		between, heading := kit.Hex{}.LineTo(to), kit.Hex{}.Heading(to)
		if heading == [2]int{0, 5} {
			// Every pair then runs the same way round, so the first is the same from both sides of the board.
			heading = [2]int{5, 0}
		}
		way := Hex(number(to))
		away[way] = [2]Offset{Offset(number(kit.Directions[heading[0]])), Offset(number(kit.Directions[heading[1]]))}
		lines[way] = line{offsets(between.Crossed), [2]Set{offsets(between.Beside[0]), offsets(between.Beside[1])}}
	}
	return lines, away
}()

func offsets(hexes []kit.Hex) (s Set) {
	for _, h := range hexes {
		s.Add(Hex(number(h)) % 128)
	}
	return s
}

// seenFrom renumbers a set by the offsets from a hex. Those below 0 count back from 128.
func (s Set) seenFrom(h Hex) Set {
	if h >= 64 {
		s.low, s.high = s.high, s.low
	}
	n := h % 64
	return Set{s.low>>n | s.high<<1<<(63-n), s.high>>n | s.low<<1<<(63-n)}
}

// InSight returns those of some hexes to which no blocker cuts the line from one. Along an edge it takes a blocker
// on each side. Sight is the same both ways.
func InSight(from Hex, hexes, blockers Set) (seen Set) {
	for blockers = blockers.seenFrom(from); hexes.Any(); hexes = hexes.Rest() {
		h := hexes.First()
		l := &lines[h-from]
		blockedSides := kit.OneIf(blockers.Meets(l.beside[0])) + kit.OneIf(blockers.Meets(l.beside[1]))
		seen.AddIf(h, blockedSides+2*kit.OneIf(blockers.Meets(l.crossed)) < 2)
	}
	return seen
}

// InSightPast is InSight for an eye that sees through any one hex of some terrain, unless a unit stands on it.
func InSightPast(from Hex, hexes, terrain, units Set) (seen Set) {
	solid, blockers := units.seenFrom(from), terrain.Or(units).seenFrom(from)
	// cost is how many hexes the eye must see through to clear some, and too many if a unit is there.
	cost := func(of Set) int { return blockers.And(of).Len() + 2*kit.OneIf(solid.Meets(of)) }
	for ; hexes.Any(); hexes = hexes.Rest() {
		h := hexes.First()
		l := &lines[h-from]
		seen.AddIf(h, cost(l.crossed)+min(cost(l.beside[0]), cost(l.beside[1])) <= 1)
	}
	return seen
}

// Away returns the direction in which the far end of a line retreats, twice, or the two that there are where
// the line comes in by a corner.
func Away(from, to Hex) *[2]Offset { return &away[to-from] }
