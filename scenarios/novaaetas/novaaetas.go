// Package novaaetas is Nova Aetas: Renaissance with the Cosma promo: the Side Mission Gifts of Death, in
// which up to four Heroes hunt a Prey who plays a deck of Action Cards in a fixed order.
//
// The shipped deck, the map and the meanings of most Traits and Statuses are stand-ins. The Young
// Apprentice Event, Andromeda, Requiem and the campaign are omitted; the ledger gives the reasons.
package novaaetas

import (
	"embed"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

//go:embed tables strategies
var files embed.FS

// Game is Nova Aetas: Renaissance.
var Game = sim.Game{Sheet: sheet, Compile: compile}

var sheet = &spec.Sheet{
	Name:    "nova-aetas",
	Title:   "Nova Aetas: Renaissance",
	Files:   files,
	Presets: []spec.Preset{{Name: "gifts-of-death", Title: "Gifts of Death, the hunt for Cosma", Expansion: true}},
}

const (
	promo    = "Ashes Special 7, "
	core     = "Nova Aetas: Renaissance rulebook v1.1, "
	preyCard = promo + "Prey Card: Cosma"
	handbook = "defined in the Handbook, which we lack"
)

// Limits of the state.
const (
	maxHeroes  = 4
	maxCards   = 60
	maxSteps   = 16 // on one Action Card
	maxActions = 16 // of one Hero
	maxDice    = 16
	maxHits    = 15  // of a Reaction Attack on the Marked Hero
	maxHealth  = 30  // of a Hero
	maxRules   = 128 // in the ledger
	maxTime    = sectors - 1
)
