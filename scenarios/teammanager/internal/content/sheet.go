// Package content declares Team Manager's parameters, tables, card text and rule ledger, and compiles a scenario
// into the cards and numbers that a season is played with.
package content

import "github.com/augur/augur/sim/spec"

// Sheet declares the game. The game's root gives it its files.
var Sheet = &spec.Sheet{
	Name:  "team-manager",
	Title: "Blood Bowl: Team Manager",
	Presets: []spec.Preset{
		{Name: "sudden-death", Title: "Blood Bowl: Team Manager with Sudden Death", Expansion: true},
		{Name: "core", Title: "Blood Bowl: Team Manager, the base game",
			Set: []spec.Given{{ID: "sudden_death", Value: "false", Source: spec.Sourced, Cite: fanReference}}},
	},
}

const (
	rulebook     = "Sudden Death rulebook, "
	fanReference = "Blood Bowl: Team Manager - Setup Utility & Reference (a fan reference on GitHub)"
	faq          = "The FAQ, as given in " + fanReference
	cardScans    = "github.com/Danurai/lobby, card scans (model-labelled)"
	cardsUnseen  = "The cards were not seen"
	noHeadStart  = "The rules give no head start"
)

func printed(section string) spec.Citation { return Sheet.Cite(spec.Printed, rulebook+section) }
func sourced(cite string) spec.Citation    { return Sheet.Cite(spec.Sourced, cite) }
func assumed(cite string) spec.Citation    { return Sheet.Cite(spec.Assumed, cite) }
