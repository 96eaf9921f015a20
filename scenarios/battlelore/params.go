package battlelore

import (
	"fmt"

	"github.com/augur/augur/sim/spec"
)

// bySeat declares a choice that the source gives each player.
func bySeat(id, text string, source spec.Source, cite, table string, others ...string) *spec.Param {
	return sheet.Param(spec.Param{ID: id, Text: text, Type: spec.ListOf(spec.RowOf(table, append([]string{"random"}, others...)...), 1, seats),
		Default: "random", Source: source, Cite: cite, BySeat: true})
}

// The places of the names that a list by seat takes besides a table's rows.
const (
	pickRandom   = -1
	pickMustered = -2
	pickStandard = -2
)

// Who plays, and with what.
var (
	_ = sheet.Param(spec.Param{ID: "players", Text: "Number of players.",
		Type: spec.Number(seats, seats), Default: "2", Source: spec.Sourced, Cite: citeReview})
	paramHeralds = sheet.Param(spec.Param{ID: "heralds", Text: "Play with the Heralds of Dreadfall pack.",
		Type: spec.Switch(), Default: "true", Source: spec.Printed, Cite: citeHeralds + "Using This Expansion"})
	paramFactions = bySeat("factions", "Each seat's faction. A named army, lore deck or goal also settles it.",
		spec.Printed, citeHeralds+"Using This Expansion", "factions")
	paramFeatured = sheet.Param(spec.Param{ID: "featured_faction", Text: "The faction that plays in every game in which a seat is free to take it.",
		Type: spec.RowOf("factions", "none"), Default: "undead", Source: spec.Printed, Cite: citeHeralds + "Using This Expansion"})
	paramArmies = bySeat("armies", "Each seat's army: a row of armies, random for any of its faction's rows, or mustered for a legal list made at random.",
		spec.Sourced, citeBlog, "armies", "mustered")
	paramLoreDecks = bySeat("lore_decks", "Each seat's lore deck: a row of lore_decks, standard, or random for any of its faction's rows (standard if there is none).",
		spec.Printed, citeHeralds+"Lore Customization", "lore_decks", "standard")
	paramMaps        = bySeat("maps", "Each seat's half of the board.", spec.Sourced, citeBlog, "maps")
	paramGoals       = bySeat("goals", "Each seat's scenario goal.", spec.Sourced, citeBlog, "goals")
	paramFirstPlayer = sheet.Param(spec.Param{ID: "first_player", Text: "Who goes first.",
		Type: spec.OneOf("random", "seat_1", "seat_2"), Default: "random", Source: spec.Assumed, Plausible: []string{"random"},
		Cite: "a coin stands in for the scenario cards' initiative marks"})
)

// Set-up.
var (
	paramScenarioDraw = sheet.Param(spec.Param{ID: "scenario_draw", Text: "Scenario cards that a player draws, to keep one.",
		Type: spec.Number(1, maxScenarioDraw), Default: "3", Source: spec.Sourced, Cite: citeBlog})
	paramArmyPoints = sheet.Param(spec.Param{ID: "muster.points", Text: "Points that an army may cost.",
		Type: spec.Number(1, 200), Default: "50", Source: spec.Sourced, Cite: citeBlog})
	paramUnspentLore = sheet.Param(spec.Param{ID: "muster.unspent_lore", Text: "Most unspent points that become lore tokens.",
		Type: spec.Number(0, 20), Default: "3", Source: spec.Assumed, Cite: citeMemory, Low: 0, High: 3})
	paramTentPoints = sheet.Param(spec.Param{ID: "command_tent.points", Text: "Extra points that a Command Tent lets an army cost.",
		Type: spec.Number(0, 20), Default: "5", Source: spec.Sourced, Cite: citeBlog})
	paramTentVP = sheet.Param(spec.Param{ID: "command_tent.vp", Text: "VP for taking the enemy's Command Tent.",
		Type: spec.Number(0, 20), Default: "2", Source: spec.Assumed, Cite: citeMemory, Low: 1, High: 3})
	paramGraveyardCost = sheet.Param(spec.Param{ID: "graveyard.cost", Text: "Army points that a Graveyard costs.",
		Type: spec.Number(0, 20), Default: "2", Source: spec.Assumed, Cite: citeStandIn, Low: 0, High: 3})
	paramFords = sheet.Param(spec.Param{ID: "fords", Text: "Water hexes that each player may turn into fords.",
		Type: spec.Number(0, 6), Default: "1", Source: spec.Assumed, Cite: citeMemory, Low: 0, High: 2})
	paramExtraBanner = sheet.Param(spec.Param{ID: "extra_banner", Text: "Add a banner on f4 of each half of the board.",
		Type: spec.Switch(), Default: "false", Source: spec.Assumed, Cite: "two reported games had 2 banners; others may have 4", Scales: "maps"})
	paramCommandDraw = sheet.Param(spec.Param{ID: "commands.opening_draw", Text: "Command cards that a player draws at the start.",
		Type: spec.Number(1, maxHand), Default: fmt.Sprint(usualCommandDraw), Source: spec.Assumed, Cite: citeMemory,
		Low: 5, High: 6, Overruled: drawBelowHand})
	paramCommandHand = sheet.Param(spec.Param{ID: "commands.hand", Text: "The most command cards that a player keeps.",
		Type: spec.Number(1, maxHand), Default: "4", Source: spec.Assumed, Cite: citeMemory, Low: 4, High: 5})
	paramLoreDraw = sheet.Param(spec.Param{ID: "lore.opening_draw", Text: "Lore cards that a player draws at the start, to keep one.",
		Type: spec.Number(1, maxHand), Default: "3", Source: spec.Assumed, Cite: citeMemory, Low: 2, High: 3})
	paramSecondLore = sheet.Param(spec.Param{ID: "lore.second_player", Text: "Lore tokens that the second player starts with.",
		Type: spec.Number(0, 20), Default: "2", Source: spec.Assumed, Cite: citeMemory, Low: 0, High: 2})
	paramLoreSwaps = sheet.Param(spec.Param{ID: "lore.swaps", Text: "Most cards that may be swapped into a lore deck.",
		Type: spec.Number(0, 20), Default: "5", Source: spec.Printed, Cite: citeHeralds + "Lore Customization"})
)

// Play.
var (
	paramWinningVP = sheet.Param(spec.Param{ID: "winning_vp", Text: "VP needed to win.",
		Type: spec.Number(1, 200), Default: "16", Source: spec.Sourced, Cite: citeReview})
	paramMaxRounds = sheet.Param(spec.Param{ID: "max_rounds", Text: "Rounds after which a game is cut off, and nobody wins.",
		Type: spec.Number(1, 200), Default: "40", Source: spec.Assumed, Cite: "a safety cap; the game has none", Low: 30, High: 50})
	paramDie = sheet.Param(spec.Param{ID: "die", Text: "The six faces of a combat die.",
		Type: spec.ListOf(spec.OneOf(faceNames[:]...), dieSides, dieSides), Default: "strike,cleave,pierce,morale,lore,heroic",
		Source: spec.Sourced, Cite: citeReview})
	paramLoreCards = sheet.Param(spec.Param{ID: "lore.cards", Text: "Play with lore cards. Without them, tokens still pay for cures and Graveyards.",
		Type: spec.Switch(), Default: "true", Source: spec.Assumed, Cite: "turning them off shows how much rests on the stand-in cards", Scales: "lore"})
	paramLoreCostShift = sheet.Param(spec.Param{ID: "lore.cost_shift", Text: "Added to the cost of every lore card, which never falls below 0.",
		Type: spec.Number(-10, 10), Default: "0", Source: spec.Assumed, Cite: citeStandIn, Low: -2, High: 2, Scales: "lore"})
	paramLoreHand = sheet.Param(spec.Param{ID: "lore.hand_limit", Text: "Most lore cards that a player may hold after the Lore step.",
		Type: spec.Number(1, maxHand), Default: "4", Source: spec.Assumed, Cite: citeMemory, Low: 3, High: 5})
	paramCureCost = sheet.Param(spec.Param{ID: "cure_cost", Text: "Lore that it costs to remove blight, poison or stun from an ordered unit.",
		Type: spec.Number(0, 20), Default: "2", Source: spec.Printed, Cite: citeHeralds + "Blight"})
	paramGraveyardLore = sheet.Param(spec.Param{ID: "graveyard.lore", Text: "Lore that it costs to bring a minion back on a Graveyard.",
		Type: spec.Number(0, 20), Default: "1", Source: spec.Printed, Cite: citeHeralds + "Graveyard Hexes"})
	paramBlightMarkers = sheet.Param(spec.Param{ID: "blight.markers", Text: "Blight markers in the box.",
		Type: spec.Number(0, 2*maxUnits), Default: "3", Source: spec.Printed, Cite: citeHeralds + "Components"})
)

// Readings of what the sources leave open.
var (
	paramBlightLimited = sheet.Param(spec.Param{ID: "blight.limited", Text: "No more units can be blighted at once than there are markers.",
		Type: spec.Switch(), Default: "false", Source: spec.Assumed, Cite: citeReading})
	paramCounterAbilities = sheet.Param(spec.Param{ID: "abilities_on_counters", Text: "Commits, Rage and Plaguelands also work on a counter.",
		Type: spec.Switch(), Default: "true", Source: spec.Assumed, Cite: citeReading})
	paramTerrainStops = sheet.Param(spec.Param{ID: "terrain_stops_retreats", Text: "A forest, building or ford ends a retreat, and the rest is damage.",
		Type: spec.Switch(), Default: "true", Source: spec.Assumed, Cite: citeMemory})
	paramBloodthirst = sheet.Param(spec.Param{ID: "bloodthirst", Text: "What Bloodthirst does: recover 1 health for a heroic result, or add a die against a damaged unit.",
		Type: spec.OneOf("recover", "extra_die"), Default: "recover", Source: spec.Assumed, Cite: citeMemory})

	paramIcons = [...]*spec.Param{
		blight:      icon("blight", "blight its target", "heroic"),
		executioner: icon("executioner", "use Executioner", "heroic"),
		possess:     icon("possess", "use Possess", "heroic"),
		regenerate:  icon("regenerate", "use Regenerate", "lore"),
		plague:      icon("plaguelands", "deal damage from Plaguelands", "lore"),
	}
)

const usualCommandDraw = 6

func drawBelowHand(draw spec.Value, sc *spec.Scenario) string {
	// By id, since naming the handle here would declare the hand before the draw.
	hand, _ := sc.Lookup("commands.hand")
	if draw.Int() >= hand.Value.Int() || hand.Value.Source != spec.Yours {
		return ""
	}
	return fmt.Sprintf("%s is less than the %s of commands.hand, so one of the two is not played; draw at least the hand",
		draw, hand.Value)
}

func icon(id, use, face string) *spec.Param {
	return sheet.Param(spec.Param{ID: "icon." + id, Text: "The die result that a unit commits to " + use + ".",
		Type: spec.OneOf(faceNames[:]...), Default: face, Source: spec.Assumed, Cite: citeLostIcon, Plausible: []string{"lore", "heroic"}})
}

func question(id, text string, kind spec.Type, usual string) *spec.Param {
	return sheet.Param(spec.Param{ID: "odds." + id, Text: "For odds only: " + text, Type: kind, Default: usual,
		Source: spec.Assumed, Cite: "a question to ask; it changes no game", Plausible: []string{usual}})
}

// The attack that "odds" works out.
var (
	paramOddsAttacker = question("attacker", "the attacking unit.", spec.RowOf("units", "all"), "all")
	paramOddsTarget   = question("target", "the unit attacked; all means those of the other factions.", spec.RowOf("units", "all"), "all")
	paramOddsFrom     = question("attacker_is", "how the attacker stands.", spec.OneOf("fresh", "weak", "blighted", "in_forest", "on_plaguelands"), "fresh")
	paramOddsAt       = question("target_is", "how the target stands.", spec.OneOf("fresh", "poisoned", "stunned", "in_forest", "in_building"), "fresh")
	paramOddsRetreat  = question("retreat", "what lies behind the target.", spec.OneOf("free", "supported", "blocked"), "free")
)
