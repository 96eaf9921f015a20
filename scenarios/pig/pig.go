// Package pig is the dice game Pig for two players. It is small enough to solve exactly, so it calibrates
// the simulator, and it is the example to copy for a new game.
package pig

import (
	"embed"
	"math/big"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/spec"
)

//go:embed strategies
var files embed.FS

// Game is Pig.
var Game = sim.Game{Sheet: sheet, Compile: compile}

var sheet = &spec.Sheet{
	Name:    "pig",
	Title:   "Pig",
	Files:   files,
	Presets: []spec.Preset{{Title: "Pig, the dice game"}},
}

const cite = "OpenSpiel, games/pig/pig.h"

var (
	paramGoal = sheet.Param(spec.Param{ID: "goal", Text: "Points needed to win.",
		Type: spec.Number(1, 1000), Default: "100", Source: spec.Sourced, Cite: cite})

	ruleBust = sheet.Rule(spec.Rule{ID: "bust", Text: "A 1 ends the turn and loses its total.",
		Source: spec.Sourced, Cite: cite})
	ruleHold = sheet.Rule(spec.Rule{ID: "hold", Text: "Holding banks the turn's total and ends the turn.",
		Source: spec.Sourced, Cite: cite})
)

type rules struct {
	schema *sim.Schema
	goal   int
	busts  sim.StatID
	banked sim.StatID
}

func compile(scenario *spec.Scenario) (sim.Rules, error) {
	r := &rules{goal: scenario.Get(paramGoal).Int()}
	r.schema = sim.NewSchema(sheet, sim.Setup{Seats: 2, Points: "points", ChartRounds: 12, Facts: facts})
	r.schema.Group(sim.Group{ID: "turn", Title: "Turns"})
	r.busts = r.schema.Stat(sim.Stat{ID: "roll.bust", Label: "Rolls that show a 1", Counting: sim.Rate})
	r.banked = r.schema.Stat(
		sim.Stat{ID: "turn.banked", Label: "Points banked per turn", Counting: sim.Mean, Unit: "points", Headline: true})
	return r, nil
}

func (r *rules) Schema() *sim.Schema { return r.schema }

func (r *rules) NewState() sim.State { return &state{rules: r} }

func (r *rules) Odds() []odds.Figure {
	return []odds.Figure{{ID: "roll.bust", Label: "Rolls that show a 1", Group: "Turns", Value: big.NewRat(1, 6),
		Simulated: true}}
}

func (r *rules) Dice() odds.DiceSet {
	return odds.DiceSet{
		Symbols: []string{"pips", "ones"},
		Dice:    []odds.Die{{Letter: 'D', Name: "die", Faces: []odds.Symbols{{1, 1}, {2}, {3}, {4}, {5}, {6}}}},
	}
}
