package content

import "github.com/augur/augur/sim/spec"

const rulebookName = "Arch-Nemesis rulebook, "

// Go initialises files in the order of their names. These must come before the ledger and the parameters,
// which would otherwise be declared source by source.
var (
	rulebook = Sheet.Cite(spec.Printed, rulebookName)
	// The core rulebook was not available, so the base game follows a fan adaptation.
	adaptation = Sheet.Cite(spec.Sourced, "Fan Godot adaptation, ")
	// reading is for what the rulebook leaves open.
	reading = Sheet.Cite(spec.Assumed, rulebookName)
	guess   = Sheet.Cite(spec.Assumed, "")
	standIn = guess.At("The stand-ins as they are written")

	gameSetup      = adaptation.At("GameSetup")
	chapterFlow    = adaptation.At("ChapterFlow")
	gameActions    = adaptation.At("GameActions")
	combatResolver = adaptation.At("CombatResolver")
	nemesisAI      = adaptation.At("NemesisAI")
	scoring        = adaptation.At("Scoring")

	archNemesis    = rulebook.At("The Arch-Nemesis")
	omensPhase     = rulebook.At("Omens Phase")
	omenCards      = rulebook.At("Omen cards")
	placing        = rulebook.At("Placing the Arch-Nemesis")
	krakenCard     = rulebook.At("Card: The Kraken")
	newFactions    = rulebook.At("Expansion Factions")
	notInPlacing   = reading.At("Placing the Arch-Nemesis does not cover it")
	krakenReading  = reading.At("Card: The Kraken")
	factionReading = reading.At("Expansion Factions")
	noSource       = guess.At("No source covers it")
)
