package play

import (
	"testing"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestSetUpFollowsTheDifficulty(t *testing.T) {
	for _, c := range []struct {
		difficulty                   string
		resources, curses, garrisons int
	}{{"rebel", 6, 0, 0}, {"veteran", 5, 2, 3}, {"nightmare", 5, 3, 3}, {"apocalypse", 5, 3, 6}} {
		sc := newScene(t, "difficulty="+c.difficulty, "feat.seasoned.copies=2")
		sc.setUp(1, nil)
		simtest.Equal(t, "resources", sc.Seats[3].Stock.Total(), 3*c.resources)
		simtest.Equal(t, "Curses", sc.Cursed.Len(), c.curses)
		simtest.Equal(t, "Garrison hexes", sc.Garrisoned.Len(), 1+c.garrisons)
		simtest.Equal(t, "Skeletons", sc.WithSkeletons, kit.Only(sc.at(3, 0))|kit.Only(sc.at(2, -3))|kit.Only(sc.at(-2, 3)))
		simtest.Equal(t, "face-down tiles", (sc.Hexes &^ sc.Explored).Len(), 18)
		simtest.Equal(t, "decks", sc.deckSize, [2]uint8{7, 7})
		simtest.Equal(t, "starting Feats", sc.Seats[0].Feats.Len(), 2)
	}
}
