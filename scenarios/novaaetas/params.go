package novaaetas

import (
	"fmt"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/spec"
)

// The number is legible and its icon is not. No other reading fits the core rulebook, so these have no range.
const byPosition = preyCard + "; the icon is lost, so it is named by its place in the core rulebook's order"

// The Prey.
var (
	paramPreyName = sheet.Param(spec.Param{ID: "prey.name", Text: "What reports call the Prey.",
		Type: spec.Text(), Default: "Cosma", Source: spec.Printed, Cite: preyCard})
	paramPreyHealth = sheet.Param(spec.Param{ID: "prey.health", Text: "Wounds that defeat the Prey.",
		Type: spec.Number(1, 200), Default: "17", Source: spec.Printed, Cite: preyCard})
	paramPhysicalDefense = sheet.Param(spec.Param{ID: "prey.physical_defense", Text: "What a die must show to wound the Prey with a weapon.",
		Type: spec.Number(2, 8), Default: "6", Source: spec.Assumed, Cite: byPosition, Low: 6, High: 6})
	paramPsychicDefense = sheet.Param(spec.Param{ID: "prey.psychic_defense", Text: "What a die must show to succeed with a spell on the Prey.",
		Type: spec.Number(2, 8), Default: "7", Source: spec.Assumed, Cite: byPosition, Low: 7, High: 7})
	paramControlArea = sheet.Param(spec.Param{ID: "prey.control_area", Text: "Squares within which the Prey picks its Target by Mark and Threat.",
		Type: spec.Number(0, grid.MaxDistance), Default: "3", Source: spec.Assumed, Cite: byPosition, Low: 3, High: 3})
	paramPreySwiftness = sheet.Param(spec.Param{ID: "prey.swiftness", Text: "Decides who acts first in a shared Sector; ties go to the Prey.",
		Type: spec.Number(1, 12), Default: "8", Source: spec.Assumed, Cite: "not legible; the core game's Bear has 8", Low: 4, High: 8})
	paramPreyStart = sheet.Param(spec.Param{ID: "prey.start_sector", Text: "Sectors by which the Prey's token starts ahead of the Heroes'.",
		Type: spec.Number(0, maxTime), Default: "1", Source: spec.Assumed, Low: 1, High: 1,
		Cite: promo + "Horologium: Heroes in Cancer and Cosma in Leo, taken to be the next Sector"})
	paramVampirism = sheet.Param(spec.Param{ID: "prey.vampirism", Text: "Wounds that the Prey heals for each Wound that its Attacks inflict.",
		Type: spec.Number(0, 10), Default: "2", Source: spec.Printed, Cite: preyCard})
	paramVampirismReactionsOnly = sheet.Param(spec.Param{ID: "prey.vampirism_reactions_only", Text: "Vampirism works on Reaction Attacks only, not on Action Cards.",
		Type: spec.Switch(), Default: "false", Source: spec.Assumed, Cite: "the keyword stands under the Reaction Attack, but its text speaks of any Attack"})
	paramReaction = sheet.Param(spec.Param{ID: "prey.reaction", Text: "The Prey's Reaction Attack: one attack step, or nothing.",
		Type: spec.EffectIn(cardVocabulary), Default: "attack 2 hits at 6+ pierce", Source: spec.Assumed, Cite: byPosition})
	paramFate = sheet.Param(spec.Param{ID: "prey.fate", Text: "The Prey has Fate, and takes no extra Wound from a Critical.",
		Type: spec.Switch(), Default: "true", Source: spec.Printed, Cite: preyCard})
	paramImmunities = sheet.Param(spec.Param{ID: "prey.immunities", Text: "Statuses that the Prey never gains.",
		Type: spec.ListOf(spec.OneOf("stunned", "burned", "poisoned", "blinded", "none"), 0, 4), Default: "poisoned,blinded", Source: spec.Printed, Cite: preyCard})
)

// The deck and the map.
var (
	paramHitsShift = sheet.Param(spec.Param{ID: "deck.hits_shift", Text: "Added to the Hits of every physical Attack on an Action Card.",
		Type: spec.Number(-9, 9), Default: "0", Source: spec.Assumed, Cite: "scales the stand-in deck", Low: -1, High: 1, Scales: "deck"})
	paramTimeShift = sheet.Param(spec.Param{ID: "deck.time_shift", Text: "Added to the Time of every Action Card, which stays from 1 to 11.",
		Type: spec.Number(-9, 9), Default: "0", Source: spec.Assumed, Cite: "scales the stand-in deck", Low: -1, High: 1, Scales: "deck"})
	paramCut = sheet.Param(spec.Param{ID: "deck.cut", Text: "Changes the order: so many cards from under the first go to the bottom.",
		Type: spec.Number(0, maxCards), Default: "0", Source: spec.Assumed, Cite: "reorders the stand-in deck", Low: 0, High: 5, Scales: "deck"})
	paramMapSize = sheet.Param(spec.Param{ID: "map.size", Text: "Squares along a side of the Battlefield. The map table is stretched to fit.",
		Type: spec.Number(4, grid.MaxSide), Default: "12", Source: spec.Assumed, Cite: "four tiles of unknown size", Low: 10, High: 16, Scales: "map"})
	paramMapGrid = sheet.Param(spec.Param{ID: "map.grid", Text: "Squares along a side of the grid that the map table is written for.",
		Type: spec.Number(4, grid.MaxSide), Default: "12", Source: spec.Assumed, Cite: "the stand-in map", Low: 12, High: 12, Scales: "map"})
)

// The party.
var (
	paramParty = sheet.Param(spec.Param{ID: "party", Text: "The Heroes, by seat.",
		Type: spec.ListOf(spec.RowOf("heroes"), 1, maxHeroes), Default: "rebecca,valerio,sofia,vincenzo", Source: spec.Sourced, Cite: core + "Components"})
	paramPlayers = sheet.Param(spec.Param{ID: "players", Text: "The most Heroes that take the field, from the start of the party's list.",
		Type: spec.Number(1, maxHeroes), Default: "4", Source: spec.Sourced, Cite: core + "Companion", Overruled: beyondParty})
	paramCompanions = sheet.Param(spec.Param{ID: "companions", Text: "How many of the last seats are Companions, who draw no Injuries.",
		Type: spec.Number(0, maxHeroes-1), Default: "0", Source: spec.Sourced, Cite: core + "Companion"})
	paramSkills = sheet.Param(spec.Param{ID: "skills", Text: "The optional Skills that the party has bought, or all, or none.",
		Type: spec.ListOf(spec.RowOf("skills", "none", "all"), 0, 64), Default: "none", Source: spec.Sourced, Cite: core + "Companion"})
	paramVeteranDice = sheet.Param(spec.Param{ID: "veteran.dice", Text: "Extra dice on every Hero's attacks and heals, standing for later classes and gear.",
		Type: spec.Number(0, 4), Default: "0", Source: spec.Sourced, Cite: core + "Companion Cards: starting Heroes"})
	paramHatWearer = sheet.Param(spec.Param{ID: "hat.wearer", Text: "Who wears the Necromancer's Hat, when the Hunt is replayed.",
		Type: spec.RowOf("heroes", "none"), Default: "none", Source: spec.Printed, Cite: promo + "P1-3: the Hat is the Reward"})
	paramHatResistance = sheet.Param(spec.Param{ID: "hat.resistance", Text: "The Resistance that the Necromancer's Hat gives.",
		Type: spec.Number(0, 9), Default: "1", Source: spec.Assumed, Cite: "the card is an Armor whose text is not legible", Low: 0, High: 2})
)

// Traits, Statuses and ambiguities.
var (
	paramPierce = sheet.Param(spec.Param{ID: "pierce.skips", Text: "What Pierce takes from the defender: Resistance, Shielded as well, or one die.",
		Type: spec.OneOf("resistance", "resistance_and_shielded", "one_die"), Default: "resistance", Source: spec.Assumed, Cite: handbook})
	paramFateStopsTraits = sheet.Param(spec.Param{ID: "fate.stops_traits", Text: "Fate also stops Lethal and Stun.",
		Type: spec.Switch(), Default: "false", Source: spec.Assumed, Cite: handbook})
	paramMarkedHits = sheet.Param(spec.Param{ID: "marked.extra_hits", Text: "Extra Hits on the Marked Hero.",
		Type: spec.Number(0, 3), Default: "0", Source: spec.Assumed, Cite: handbook, Low: 0, High: 1})
	paramMarkedAnywhere = sheet.Param(spec.Param{ID: "marked.any_distance", Text: "The Marked Hero is the Target even outside the Control Area.",
		Type: spec.Switch(), Default: "false", Source: spec.Assumed, Cite: "the promo's icon for the area is lost"})
	paramShieldedWhole = sheet.Param(spec.Param{ID: "shielded.whole_attack", Text: "Shielded cancels a whole physical Attack, not one Wound.",
		Type: spec.Switch(), Default: "false", Source: spec.Assumed, Cite: handbook})
	paramAdvantagedDice = sheet.Param(spec.Param{ID: "advantaged.dice", Text: "Dice that spending Advantaged adds to a Test.",
		Type: spec.Number(1, 3), Default: "1", Source: spec.Assumed, Cite: handbook, Low: 1, High: 2})
	paramBlessedSuccess = sheet.Param(spec.Param{ID: "blessed.adds_success", Text: "Spending Blessed adds a success to a Test, instead of lowering its threshold by 1.",
		Type: spec.Switch(), Default: "false", Source: spec.Assumed, Cite: handbook})
	paramLethalSymbol = sheet.Param(spec.Param{ID: "lethal.symbol", Text: "The symbol that adds a Wound to a Lethal attack.",
		Type: spec.OneOf(symbolNames...), Default: "moon", Source: spec.Assumed, Cite: handbook, Plausible: []string{"none", "moon", "star"}})
	paramBurnSymbol = sheet.Param(spec.Param{ID: "burn.symbol", Text: "The symbol on which Burn leaves the Prey Burned.",
		Type: spec.OneOf(symbolNames...), Default: "moon", Source: spec.Assumed, Cite: handbook, Plausible: []string{"moon", "star", "sun"}})
	paramBurnLasts = sheet.Param(spec.Param{ID: "burn.lasting", Text: "Burned stays and wounds at the end of every activation.",
		Type: spec.Switch(), Default: "false", Source: spec.Assumed, Cite: handbook})
	paramStunPreyTime = sheet.Param(spec.Param{ID: "stun.prey_time", Text: "Time that Stunned adds to the Prey's next card.",
		Type: spec.Number(0, 3), Default: "0", Source: spec.Assumed, Cite: handbook, Low: 0, High: 1})
	paramStunHeroAP = sheet.Param(spec.Param{ID: "stun.hero_ap", Text: "Action Points that a Stunned Hero loses from the next activation.",
		Type: spec.Number(0, maxTime), Default: "1", Source: spec.Assumed, Cite: handbook, Low: 1, High: 2})
	paramTackle = sheet.Param(spec.Param{ID: "tackle.pushes", Text: "A wounding Tackle pushes the Prey one square, and the Hero follows.",
		Type: spec.Switch(), Default: "false", Source: spec.Assumed, Cite: handbook})
	paramInjury = sheet.Param(spec.Param{ID: "injury.effect", Text: "What an Injury costs a revived Hero: nothing, a die on each Test, 1 AP per square, or 1 AP per attack or heal.",
		Type: spec.OneOf("none", "one_die", "slow_moves", "slow_tests"), Default: "none", Source: spec.Assumed, Cite: "2 of the 14 Injury cards are legible"})
	paramPushProvokes = sheet.Param(spec.Param{ID: "push.provokes", Text: "A Hero pushed out of adjacency suffers a Reaction Attack.",
		Type: spec.Switch(), Default: "false", Source: spec.Assumed, Cite: "the promo is silent; the core game's Forced Movement provokes one"})
	paramHealSplits = sheet.Param(spec.Param{ID: "heal.split", Text: "One heal's successes may go to different Heroes.",
		Type: spec.Switch(), Default: "false", Source: spec.Assumed, Cite: "the card can be read either way"})
)

func beyondParty(players spec.Value, sc *spec.Scenario) string {
	if listed := len(sc.Get(paramParty).List()); players.Int() > listed {
		return fmt.Sprintf("%s is not played, since the party lists only %d; add Heroes to party, or give at most %[2]d", players, listed)
	}
	return ""
}
