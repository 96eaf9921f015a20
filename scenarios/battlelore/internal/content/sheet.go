// Package content declares BattleLore's parameters, tables, card text and rule ledger, and compiles a scenario
// into the cards and numbers that a game is played with.
package content

import "github.com/augur/augur/sim/spec"

// Sheet declares the game. The game's root gives it its files.
var Sheet = &spec.Sheet{
	Name:  "battlelore",
	Title: "BattleLore Second Edition",
	Presets: []spec.Preset{
		{Name: "heralds-of-dreadfall", Title: "Heralds of Dreadfall: the Undead against Daqan or Uthuk", Expansion: true},
		{Name: "core", Title: "The core box: Daqan against Uthuk", Set: []spec.Given{
			{ID: "heralds", Value: "false", Source: spec.Printed, Cite: rulebook + usingThePack},
			{ID: "featured_faction", Value: "none", Source: spec.Printed, Cite: rulebook + usingThePack},
		}},
	},
}

const (
	rulebook     = "Heralds of Dreadfall rulebook, "
	usingThePack = "Using This Expansion"

	review   = "BdVM, Analyse comparative BattleLore V2 (a fan's review of both core rulebooks)"
	tabletop = "GAIGResearch/TabletopGames, games/battlelore"
	forum    = "ffg-forum-archive.entropicdreams.com/topic/198926-battlelore-terrain-rules"
	blog     = "speakingoutonlife.wordpress.com/2015/03/07/victory-points-that-is"
	reports  = "ozkriegspiel.blogspot.com, battle reports of March and October 2018"
	playLog  = "sites.google.com/site/pavvosplaybyplay/battlelore/battlelore-11apr2014"
	counters = "ffg-forum-archive.entropicdreams.com/topic/111078-countering"
	preview  = "fantasyflightgames.com/en/news/2013/10/7/calling-the-troops"
	campaign = "ozkriegspiel.blogspot.com/2018/04"

	memory   = "recalled from the core game, unverified"
	reading  = "our reading, where the sources are silent"
	lostIcon = "the icon is lost from our copy of the Heralds of Dreadfall rulebook"
	standIn  = "stand-in"
)

func printed(section string) spec.Citation { return Sheet.Cite(spec.Printed, rulebook+section) }
func sourced(cite string) spec.Citation    { return Sheet.Cite(spec.Sourced, cite) }
func assumed(cite string) spec.Citation    { return Sheet.Cite(spec.Assumed, cite) }
