// Package content declares Nova Aetas's parameters, tables, card text and rule ledger, and compiles a scenario
// into the cards and numbers that a mission is played with.
package content

import "github.com/augur/augur/sim/spec"

// Sheet declares the game. The game's root gives it its files.
var Sheet = &spec.Sheet{
	Name:    "nova-aetas",
	Title:   "Nova Aetas: Renaissance",
	Presets: []spec.Preset{{Name: "gifts-of-death", Title: "Gifts of Death, the hunt for Cosma", Expansion: true}},
}

const (
	promo    = "Ashes Special 7, "
	core     = "Nova Aetas: Renaissance rulebook v1.1, "
	preyCard = "Prey Card: Cosma"
	handbook = "defined in the Handbook, which we lack"
)

func printed(section string) spec.Citation { return Sheet.Cite(spec.Printed, promo+section) }
func sourced(entry string) spec.Citation   { return Sheet.Cite(spec.Sourced, core+entry) }
func assumed(why string) spec.Citation     { return Sheet.Cite(spec.Assumed, why) }
