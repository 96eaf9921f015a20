// Package content declares what Uprising is made of (parameters, tables, card text and the ledger of rules)
// and compiles a scenario into a [Content], which never changes.
package content

import "github.com/augur/augur/sim/spec"

// Sheet declares the game. The game's root gives it its files.
var Sheet = &spec.Sheet{
	Name:  "uprising",
	Title: "Uprising: Curse of the Last Emperor",
	Presets: []spec.Preset{
		{Name: "arch-nemesis", Title: "Uprising with the Arch-Nemesis expansion", Expansion: true},
		{Name: "core", Title: "Uprising, the core game", Set: []spec.Given{
			{ID: "expansion", Value: "false", Source: spec.Printed, Cite: rulebookName + "Components"},
			{ID: "omen.phase", Value: "false", Source: spec.Printed, Cite: rulebookName + "The Arch-Nemesis"},
		}},
	},
}
