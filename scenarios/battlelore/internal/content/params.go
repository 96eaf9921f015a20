package content

import (
	"fmt"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/sim/spec"
)

func rowBySeat(table string, others ...string) spec.Type {
	return spec.ListOf(spec.RowOf(table, append([]string{"random"}, others...)...), 1, board.Seats)
}

// pickRandom is the place of "random" in a list by seat.
const pickRandom = -1

// Who plays, and with what.
var (
	_             = sourced(review).Param("players", spec.Number(board.Seats, board.Seats), "2", "Number of players.")
	paramHeralds  = printed(usingThePack).Switch("heralds", "true", "Play with the Heralds of Dreadfall pack.")
	paramFactions = printed(usingThePack).BySeat("factions", rowBySeat("factions"),
		"Each seat's faction. A named army, lore deck or goal also settles it.")
	paramFeatured = printed(usingThePack).Param("featured_faction", spec.RowOf("factions", "none"), "undead",
		"The faction that plays in every game in which a seat is free to take it.")
	paramArmies = sourced(blog).BySeat("armies", rowBySeat("armies", "mustered"),
		"Each seat's army: a row of armies, random for any of its faction's rows, or mustered for a legal list made at random.")
	paramLoreDecks = printed("Lore Customization").BySeat("lore_decks", rowBySeat("lore_decks", "standard"),
		"Each seat's lore deck: a row of lore_decks, standard, or random for any of its faction's rows "+
			"(standard if there is none).")
	paramMaps        = sourced(blog).BySeat("maps", rowBySeat("maps"), "Each seat's half of the board.")
	paramGoals       = sourced(blog).BySeat("goals", rowBySeat("goals"), "Each seat's scenario goal.")
	paramFirstPlayer = assumed("a coin stands in for the scenario cards' initiative marks").Param("first_player",
		spec.OneOf("random", "seat_1", "seat_2"), "random", "Who goes first.").Among("random")
)

// Set-up.
var (
	paramScenarioDraw = sourced(blog).Param("scenario_draw", spec.Number(1, MaxScenarioDraw), "3",
		"Scenario cards that a player draws, to keep one.")
	paramArmyPoints  = sourced(blog).Param("muster.points", spec.Number(1, 200), "50", "Points that an army may cost.")
	paramUnspentLore = assumed(memory).Param("muster.unspent_lore", spec.Number(0, 20), "3",
		"Most unspent points that become lore tokens.").Between(0, 3)
	paramTentPoints = sourced(blog).Param("command_tent.points", spec.Number(0, 20), "5",
		"Extra points that a Command Tent lets an army cost.")
	paramTentVP = assumed(memory).Param("command_tent.vp", spec.Number(0, 20), "2",
		"VP for taking the enemy's Command Tent.").Between(1, 3)
	paramGraveyardCost = assumed(standIn).Param("graveyard.cost", spec.Number(0, 20), "2",
		"Army points that a Graveyard costs.").Between(0, 3)
	paramPlaguelandsCost = assumed(standIn).Param("plaguelands.cost", spec.Number(0, 20), "2",
		"Army points that a Plaguelands tile costs.").Between(1, 3)
	paramFords = sourced(preview).Param("fords", spec.Number(0, 6), "1",
		"Water hexes that each player turns into fords, before mustering.")
	paramExtraBanner = assumed("two reported games had 2 banners; others may have 4").Switch("extra_banner", "false",
		"Add a banner on f4 of each half of the board.").Scaling("maps")
	paramCommandDraw = notBelowHand(assumed(memory).Param("commands.opening_draw", spec.Number(1, maxHand),
		fmt.Sprint(usualCommandDraw), "Command cards that a player draws at the start.").Between(5, 6))
	paramCommandHand = assumed(memory).Param("commands.hand", spec.Number(1, maxHand), "4",
		"The most command cards that a player keeps.").Between(4, 5)
	paramLoreDraw = assumed(memory).Param("lore.opening_draw", spec.Number(1, maxHand), "3",
		"Lore cards that a player draws at the start, to keep one.").Between(2, 3)
	paramSecondLore = assumed(memory).Param("lore.second_player", spec.Number(0, 20), "2",
		"Lore tokens that the second player starts with.").Between(0, 2)
	paramLoreSwaps = printed("Lore Customization").Param("lore.swaps", spec.Number(0, 20), "5",
		"Most cards that may be swapped into a lore deck.")
)

const usualCommandDraw = 6

func notBelowHand(p *spec.Param) *spec.Param {
	p.Overruled = func(draw spec.Value, scenario *spec.Scenario) string {
		// By id, since naming the handle here would declare the hand before the draw.
		hand, _ := scenario.Lookup("commands.hand")
		if draw.Int() >= hand.Value.Int() || hand.Value.Source != spec.Yours {
			return ""
		}
		return fmt.Sprintf("%s is less than the %s of commands.hand, so one of the two is not played; draw at least the hand",
			draw, hand.Value)
	}
	return p
}

// Play.
var (
	paramWinningVP = sourced(review).Param("winning_vp", spec.Number(1, 200), "16", "VP needed to win.")
	paramMaxRounds = assumed("a safety cap; the game has none").Param("max_rounds", spec.Number(1, 200), "40",
		"Rounds after which a game is cut off, and nobody wins.").Between(30, 50)
	paramLoreCards = assumed("turning them off shows how much rests on the stand-in cards").Switch("lore.cards", "true",
		"Play with lore cards. Without them, tokens still pay for cures and Graveyards.").Scaling("lore")
	paramLoreCostShift = assumed(standIn).Param("lore.cost_shift", spec.Number(-10, 10), "0",
		"Added to the cost of every lore card, which never falls below 0.").Between(-2, 2).Scaling("lore")
	paramLoreHand = assumed(memory).Param("lore.hand_limit", spec.Number(1, maxHand), "4",
		"Most lore cards that a player may hold after the Lore step.").Between(3, 5)
	paramCureCost = printed("Blight").Param("cure_cost", spec.Number(0, 20), "2",
		"Lore that it costs to remove blight, poison or stun from an ordered unit.")
	paramGraveyardLore = printed("Graveyard Hexes").Param("graveyard.lore", spec.Number(0, 20), "1",
		"Lore that it costs to bring a minion back on a Graveyard.")
	paramBlightMarkers = printed("Components").Param("blight.markers", spec.Number(0, 2*MaxUnits), "3",
		"Blight markers in the box.")
)

// Readings of what the sources leave open.
var (
	paramBlightLimited = assumed(reading).Switch("blight.limited", "false",
		"No more units can be blighted at once than there are markers.")
	paramCounterAbilities = sourced(counters).Switch("abilities_on_counters", "true",
		"Commits, Rage and Plaguelands also work on a counter.")
	paramTerrainStops = assumed(memory).Switch("terrain_stops_retreats", "true",
		"A forest, building or ford ends a retreat, and the rest is damage.")
	paramBloodthirst = assumed(memory).Param("bloodthirst", spec.OneOf("recover", "extra_die"), "recover",
		"What Bloodthirst does: recover 1 health for a heroic result, or add a die against a damaged unit.")
)

func question(id string, kind spec.Type, usual, text string) *spec.Param {
	return assumed("a question to ask; it changes no game").Param("odds."+id, kind, usual, "For odds only: "+text).Among(usual)
}

// The attack that "odds" works out.
var (
	OddsAttacker = question("attacker", spec.RowOf("units", "all"), "all", "the attacking unit.")
	OddsTarget   = question("target", spec.RowOf("units", "all"), "all",
		"the unit attacked; all means those of the other factions.")
	OddsAttackerIs = question("attacker_is", spec.OneOf("fresh", "weak", "blighted", "in_forest", "on_plaguelands"), "fresh",
		"how the attacker stands.")
	OddsTargetIs = question("target_is", spec.OneOf("fresh", "poisoned", "stunned", "in_forest", "in_building"), "fresh",
		"how the target stands.")
	OddsRetreat = question("retreat", spec.OneOf("free", "supported", "blocked"), "free", "what lies behind the target.")
)

func icon(id, face, use string) *spec.Param {
	return assumed(lostIcon).Param("icon."+id, spec.OneOf(FaceNames...), face,
		"The die result that a unit commits to "+use+".").Among("lore", "heroic")
}

// The die.
var (
	paramDie = sourced(review).Param("die", spec.ListOf(spec.OneOf(FaceNames...), DieSides, DieSides),
		"strike,cleave,pierce,morale,lore,heroic", "The six faces of a combat die.")
	paramIcons = [Commits]*spec.Param{
		Blight:      icon("blight", "heroic", "blight its target"),
		Executioner: icon("executioner", "heroic", "use Executioner"),
		Possess:     icon("possess", "heroic", "use Possess"),
		Regenerate:  icon("regenerate", "lore", "use Regenerate"),
		Plague:      icon("plaguelands", "lore", "deal damage from Plaguelands"),
	}
)
