package play

import (
	"math/bits"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
)

// Roll is some dice as they lie.
type Roll struct {
	content.Symbols
	// BestFace is the most Skulls on one die.
	BestFace int
}

// throw rolls a pool, and rerolls up to some blanks, the best dice first.
func (g *Game) throw(dice content.Pool, rerolls int, luck *sim.Rand) (roll Roll) {
	for colour := range dice.All {
		// One random number gives both throws, so a reroll leaves the luck of later dice as it was.
		first, rest := bits.Mul64(luck.Uint64(), content.DieFaces)
		second, _ := bits.Mul64(rest, content.DieFaces)
		faces := &g.Colours[colour].Faces
		shown := faces[first]
		if rerolls > 0 && shown.Total() == 0 {
			shown = faces[second]
			rerolls--
		}
		roll = Roll{roll.Plus(shown), max(roll.BestFace, shown.Skulls)}
	}
	return roll
}
