package uprising

import "github.com/augur/augur/sim/kit"

// rings holds, for each number of steps, the hexes within that many of a goal. The last holds all hexes.
type rings [16]hexes

// stepsTo returns the steps between the goal and the nearest of some hexes.
func (r *rings) stepsTo(some hexes) int {
	steps := 0
	for steps < len(r)-1 && r[steps]&some == 0 {
		steps++
	}
	return steps
}

// ways holds the distances to a goal, as rings and by hex.
type ways struct {
	rings
	steps [noHex + 1]uint8
}

func (w *ways) spread(goal hex, neighbours *[maxHexes]hexes) {
	const farthest = len(w.rings) - 1
	w.steps = unreached
	within, edge := kit.Only(goal), kit.Only(goal)
	for steps := range farthest {
		w.rings[steps] = within
		for h := range edge.All {
			w.steps[h&noHex] = uint8(steps)
			within |= neighbours[h]
		}
		edge = within &^ w.rings[steps]
	}
	w.rings[farthest] = ^hexes(0)
}

var unreached = func() (steps [noHex + 1]uint8) {
	for h := range steps {
		steps[h] = uint8(len(rings{}) - 1)
	}
	return steps
}()

// nearer returns the hexes that are at least some steps nearer to the goal than one is.
func (w *ways) nearer(than hex, by uint8) hexes {
	return w.rings[(w.steps[than&noHex]-by)%uint8(len(w.rings))]
}

// routes remembers distances round the mountains until those change.
type routes struct {
	known hexes
	to    [maxHexes]ways
}

func (s *state) waysTo(goal hex, flying bool) *ways {
	if flying {
		return &s.rules.crowFlies[goal]
	}
	if !s.routes.known.Has(goal) {
		s.routes.known |= kit.Only(goal)
		s.routes.to[goal].spread(goal, &s.open)
	}
	return &s.routes.to[goal]
}
