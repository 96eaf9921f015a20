package scenarios

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/battlelore"
	"github.com/augur/augur/scenarios/blackrose"
	"github.com/augur/augur/scenarios/connectfour"
	"github.com/augur/augur/scenarios/pig"
	"github.com/augur/augur/scenarios/teammanager"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestSeatsAreJudgedOnlyWhereTheyDiffer(t *testing.T) {
	for _, c := range []struct {
		game                  sim.Game
		set                   string
		judgeSeat, judgeOrder bool
	}{
		{battlelore.Game, "", false, true},
		{battlelore.Game, "maps=river,river", false, true},
		{battlelore.Game, "factions=undead", true, true},
		{battlelore.Game, "first_player=seat_2", true, false},
		{teammanager.Game, "", false, true},
		{teammanager.Game, "teams=random,orcs", true, true},
		{teammanager.Game, "bonus.fans=1", true, true},
		{teammanager.Game, "bonus.contracts=1", true, true},
		// In these, seat 1 always starts.
		{blackrose.Game, "", true, false},
		{pig.Game, "", true, false},
		{connectfour.Game, "", true, false},
	} {
		schema := simtest.Compile(t, c.game, c.game.Sheet.Presets[0].Name, strings.Fields(c.set)...).Schema()
		judged := func(id string) bool {
			return slices.ContainsFunc(schema.Groups, func(g sim.Group) bool {
				return g.ID == id && g.Balance != "" && !g.Alike
			})
		}
		if judged("win.seat") != c.judgeSeat || judged("win.order") != c.judgeOrder {
			t.Errorf("%s %s: seats judged %t, turn order %t", c.game.Sheet.Title, c.set, judged("win.seat"),
				judged("win.order"))
		}
	}
}
