package play_test

import (
	"github.com/augur/augur/scenarios/teammanager"
	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/facts"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
)

func init() {
	var last *content.Content
	var tables *facts.Tables
	play.FactsOf = func(game *play.Game, move sim.Move) map[string]int {
		if game.Content != last {
			last, tables = game.Content, facts.NewTables(game.Content)
		}
		declared, describer := facts.Declared(game.Content), &facts.Describer{}
		describer.Init(game, tables)
		receiver, byID := sim.NewFacts(declared, true), map[string]int{}
		describer.Survey(receiver)
		describer.Describe(move, receiver)
		for i, value := range receiver.Values() {
			byID[declared[i].ID] = int(value)
		}
		return byID
	}
}

// The game's root gives the sheet its tables.
var _ = teammanager.Game
