package simtest

import (
	"slices"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/runner"
)

const idleGames = 20

// checkIdle gives every assumed value that a scenario calls idle another plausible value, and requires the
// same games. Otherwise "sensitivity" would leave out a guess that matters.
func checkIdle(t *testing.T, setup *study.Setup) {
	rand := sim.LuckOf(6, 0).Stream(0)
	var changes []string
	for _, entry := range setup.Scenario.Assumptions() {
		others := slices.DeleteFunc(slices.Clone(entry.Value.Plausible), func(v string) bool {
			return v == entry.Value.String()
		})
		if slices.Contains(setup.Schema().Idle, entry.Owner()) && len(others) > 0 {
			changes = append(changes, entry.ID+"="+others[rand.Below(len(others))])
		}
	}
	if len(changes) == 0 {
		return
	}
	usual := resultsOf(setup)
	// All are changed at once, and halved only to name one that matters or to part two that clash.
	var try func(changes []string)
	try = func(changes []string) {
		changed, err := setup.With(changes...)
		switch {
		case err == nil && slices.Equal(resultsOf(changed), usual):
		case len(changes) > 1:
			try(changes[:len(changes)/2])
			try(changes[len(changes)/2:])
		case err == nil:
			t.Errorf("%s changes the games, but is declared idle", changes[0])
		case !refused(err):
			t.Error(err)
		}
	}
	try(changes)
}

// resultsOf returns the wins, the scores and the length of some games.
func resultsOf(setup *study.Setup) (cells []sim.Cell) {
	schema := setup.Schema()
	ids := []string{"decisions"}
	for a := range sim.Actor(schema.Actors()) {
		ids = append(ids, "win."+schema.Side(a).ID, "score."+schema.Side(a).ID)
	}
	table := runner.NewTable(setup.Arm.Rules, setup.Arm.Policies, false)
	for game := range int64(idleGames) {
		row := table.Play(sim.LuckOf(6, game+1))
		for _, id := range ids {
			if stat, ok := schema.Find(id); ok {
				cells = append(cells, row.Cells[stat])
			}
		}
	}
	return cells
}
