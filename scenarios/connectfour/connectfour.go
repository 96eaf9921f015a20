// Package connectfour is Connect Four on the standard board. Its random play has well-known figures, and
// its moves cost so little that it shows the simulator's own overhead.
package connectfour

import (
	"embed"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

//go:embed strategies
var files embed.FS

// Game is Connect Four.
var Game = sim.Game{Sheet: sheet, Compile: compile}

var sheet = &spec.Sheet{
	Name:    "connect-four",
	Title:   "Connect Four",
	Files:   files,
	Presets: []spec.Preset{{Title: "Connect Four, 7 columns by 6 rows"}},
}

const cite = "OpenSpiel, games/connect_four/connect_four.h"

var (
	ruleFourInARow = sheet.Rule(spec.Rule{ID: "four_in_a_row",
		Text: "Four discs in a line, in any direction, win at once.", Source: spec.Sourced, Cite: cite})
	ruleFullBoard = sheet.Rule(spec.Rule{ID: "full_board",
		Text: "A full board without a line is a draw, which nobody wins.", Source: spec.Sourced, Cite: cite})
)

type rules struct{ schema *sim.Schema }

func compile(*spec.Scenario) (sim.Rules, error) {
	schema := sim.NewSchema(sheet, sim.Setup{Seats: 2, Facts: facts})
	decisions, _ := schema.Find("decisions")
	schema.Stats[decisions].Headline = true
	return &rules{schema}, nil
}

func (r *rules) Schema() *sim.Schema { return r.schema }

func (r *rules) NewState() sim.State { return &state{} }
