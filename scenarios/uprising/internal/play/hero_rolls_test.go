package play

import (
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/simtest"
)

// The chances are those of the fact sheet's arithmetic: PWWW draws two Omens 512 times in 1296, and PYYY 472.
func TestGuileIsRolledInTheColourMostLikelyToPass(t *testing.T) {
	const hanzo = 3
	sc := newScene(t)
	forOmens, forSkulls := sc.HeroPoolFor(hanzo, 0, sc.OmenGoals), sc.HeroPoolFor(hanzo, 0, content.ManySkulls)
	simtest.Equal(t, "the dice for the Omens", sc.Letters(forOmens.Dice), "PWWW")
	simtest.Equal(t, "their chance", forOmens.Percent, 40)
	simtest.Equal(t, "the dice for Skulls", sc.Letters(forSkulls.Dice), "PYYY")
}
