// Package battlelore is BattleLore Second Edition with the Heralds of Dreadfall army pack.
//
// A game is a stack of pending steps. A decision offers moves; an automatic step is what a decision has
// interrupted. Where nobody has a choice, one rule calls the next.
// The pack's rules are in heralds.go, and docs/games/battlelore.md lists sources and readings.
package battlelore

import (
	"embed"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

//go:embed tables strategies
var files embed.FS

// Game is BattleLore Second Edition.
var Game = sim.Game{Sheet: sheet, Compile: compile}

var sheet = &spec.Sheet{
	Name:  "battlelore",
	Title: "BattleLore Second Edition",
	Files: files,
	Presets: []spec.Preset{
		{Name: "heralds-of-dreadfall", Title: "Heralds of Dreadfall: the Undead against Daqan or Uthuk", Expansion: true},
		{Name: "core", Title: "The core box: Daqan against Uthuk", Set: []spec.Given{
			{ID: "heralds", Value: "false", Source: spec.Printed, Cite: citeHeralds + "Using This Expansion"},
			{ID: "featured_faction", Value: "none", Source: spec.Printed, Cite: citeHeralds + "Using This Expansion"},
		}},
	},
}

const (
	citeHeralds  = "Heralds of Dreadfall rulebook, "
	citeReview   = "BdVM, Analyse comparative BattleLore V2 (a fan's review of both core rulebooks)"
	citeTabletop = "GAIGResearch/TabletopGames, games/battlelore"
	citeForum    = "ffg-forum-archive.entropicdreams.com/topic/198926-battlelore-terrain-rules"
	citeBlog     = "speakingoutonlife.wordpress.com/2015/03/07/victory-points-that-is"
	citeReports  = "ozkriegspiel.blogspot.com, battle reports of March and October 2018"
	citePlay     = "sites.google.com/site/pavvosplaybyplay/battlelore/battlelore-11apr2014"
	citeMemory   = "recalled from the core game, unverified"
	citeReading  = "our reading, where the sources are silent"
	citeLostIcon = "the icon is lost from our copy of the Heralds of Dreadfall rulebook"
	citeStandIn  = "stand-in"
)
