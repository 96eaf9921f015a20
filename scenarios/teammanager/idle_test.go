package teammanager

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim/simtest"
)

func TestOnlyValuesInPlayAreAssumptions(t *testing.T) {
	assumed := func(preset string, set ...string) []string { return simtest.Assumptions(t, Game, preset, set...) }
	core := assumed("core")
	if len(core) != 2+7 || slices.ContainsFunc(core, func(id string) bool { return !strings.HasPrefix(id, "die.") && !strings.HasPrefix(id, "staff.") }) {
		t.Errorf("the base game assumes the die and the copies of seven Staff cards, not %v", core)
	}
	for id, set := range map[string]string{"ball.keeps_star_power": "enchanted_balls=true", "enchanted_ball.cheat.copies": "enchanted_balls=true", "spike.final_last": "players=2"} {
		if slices.Contains(assumed("sudden-death"), id) || !slices.Contains(assumed("sudden-death", set), id) {
			t.Errorf("%s should be an assumption only with %s", id, set)
		}
	}
	if ids := assumed("sudden-death", "players=2", "teams=undead,orcs"); !slices.Contains(ids, "player.ghoul.copies") || slices.Contains(ids, "player.thrall.copies") {
		t.Errorf("only the seated teams should count: %v", ids)
	}
}
