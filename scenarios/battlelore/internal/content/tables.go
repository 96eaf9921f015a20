package content

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// What a position can hold.
const (
	MaxUnits        = 18 // of one side; also its deployment cards
	MaxFactions     = 8
	MaxKinds        = 64
	MaxCards        = 64 // rows of a table of cards
	MaxScenarioDraw = 8
	MaxHealth       = 12
	MaxEffects      = 4
	// MaxLoreCost is the most that a cost and lore.cost_shift come to.
	MaxLoreCost = 40
	// MaxCopies is the printed limit on lore cards of one name.
	MaxCopies = 2

	maxCommandDeck = 96
	maxLoreDeck    = 48
	maxHand        = 8
)

func drawnColumn(what string) spec.Column {
	return spec.NewColumn("drawn", spec.Switch(), "true",
		"Whether random may draw this "+what+". If not, it plays only where it is named.")
}

func hexList(rows, most int) spec.Type {
	var names []string
	for _, h := range board.FirstRows(rows) {
		names = append(names, h.String())
	}
	return spec.ListOf(spec.OneOf(names...), 0, most)
}

func terrainColumn(name string) spec.Column {
	return spec.NewColumn(name, hexList(board.HalfRows, board.HalfHexes), "", spec.Title(name)+" hexes.")
}

func factionList() spec.Type { return spec.ListOf(spec.RowOf("factions"), 0, MaxFactions) }
func loreList() spec.Type    { return spec.ListOf(spec.RowOf("lore"), 0, maxLoreDeck) }

var tableFactions = Sheet.Table(spec.Table{Name: "factions", Prefix: "faction", MaxRows: MaxFactions,
	Text: "A faction, and the tiles and markers in its box.",
	Columns: []spec.Column{
		spec.NewColumn("set", spec.OneOf("core", "heralds"), "core", "The box that it comes in."),
		spec.NewColumn("graveyards", spec.Number(0, 8), "0", "Graveyard tiles."),
		spec.NewColumn("plaguelands", spec.Number(0, 8), "0", "Plaguelands tiles."),
		spec.NewColumn("command_tents", spec.Number(0, 1), "1", "Command Tent tiles."),
		spec.NewColumn("banners", spec.Number(0, 4), "0", "Faction banner markers."),
	}})

var tableLoreDecks = Sheet.Table(spec.Table{Name: "lore_decks", Prefix: "lore_deck", MaxRows: 32,
	Text: "A customized lore deck: the faction's standard deck with some cards swapped.",
	Columns: []spec.Column{
		spec.NewColumn("faction", spec.RowOf("factions"), "", "Whose deck it is."),
		spec.NewColumn("remove", loreList(), "", "Cards taken out, once for each copy."),
		spec.NewColumn("add", loreList(), "", "Spare cards put in, once for each copy."),
		drawnColumn("deck"),
	}})

var tableMaps = Sheet.Table(spec.Table{Name: "maps", Prefix: "map", MaxRows: 32,
	Text: "A half of the board, as its owner sees it. A hex is a letter from the left and a row from the home edge: " +
		"a1 to l1, a2 to k2, and so on to row 4.",
	Columns: []spec.Column{
		terrainColumn("forest"), terrainColumn("hill"), terrainColumn("building"),
		terrainColumn("water"), terrainColumn("ford"), terrainColumn("bridge"),
		spec.NewColumn("banner", hexList(board.HalfRows+1, 8), "",
			"Hexes with a banner, which may also be on the middle row, 5."),
		spec.NewColumn("deployment", hexList(board.HalfRows, board.HalfHexes),
			"a2 b2 c2 d2 e2 g2 h2 i2 j2 k2 c3 d3 e3 f3 g3 h3 i3 j3", "Deployment hexes."),
		drawnColumn("half"),
	}})

var tableUnits = Sheet.Table(spec.Table{Name: "units", Prefix: "unit", MaxRows: MaxKinds,
	Text: "A unit reference card.",
	Columns: []spec.Column{
		spec.NewColumn("faction", spec.RowOf("factions", "neutral"), "", "Who may muster it; anyone may muster a neutral unit."),
		spec.NewColumn("type", spec.OneOf("infantry", "archer", "cavalry", "elite", "legend", "caster"), "",
			"Its type. A legend is one figure, and damage never makes it weak."),
		spec.NewColumn("minion", spec.Switch(), "false", "Whether Graveyards and Raise Dead work on it."),
		spec.NewColumn("cost", spec.Number(0, 60), "", "Army points."),
		spec.NewColumn("copies", spec.Number(0, MaxUnits), "1", "Units that the box has figures for."),
		spec.NewColumn("move", spec.Number(0, 6), "", "Hexes that it may move."),
		spec.NewColumn("dice", spec.Number(0, 8), "", "Its combat value."),
		spec.NewColumn("health", spec.Number(1, MaxHealth), "3", "Its figures, or a legend's health."),
		spec.NewColumn("range", spec.Number(0, board.MaxRange), "0", "How far it shoots; 0 for a melee unit."),
		spec.NewColumn("abilities", spec.EffectIn(abilityWords), "", "Its abilities, with semicolons between them."),
	}})

var tableArmies = Sheet.Table(spec.Table{Name: "armies", Prefix: "army", MaxRows: 100,
	Text: "An army list.",
	Columns: []spec.Column{
		spec.NewColumn("faction", spec.RowOf("factions"), "", "Whose army it is."),
		spec.NewColumn("units", spec.EffectIn(armyWords), "", `Its units by id, such as "3 reanimates; 2 death_knights".`),
		spec.NewColumn("graveyards", spec.Number(0, 8), "0", "Graveyards that it pays for."),
		spec.NewColumn("plaguelands", spec.Number(0, 8), "0", "Plaguelands tiles that it pays for."),
		spec.NewColumn("command_tent", spec.Switch(), "false", "Whether it takes a Command Tent, for more points."),
		drawnColumn("army"),
	}})

var tableCommands = Sheet.Table(spec.Table{Name: "commands", Prefix: "command", MaxRows: MaxCards,
	Text: "A card of the shared command deck.",
	Columns: []spec.Column{
		spec.NewColumn("copies", spec.Number(0, 30), "1", "Copies in the deck."),
		spec.NewColumn("effect", spec.EffectIn(commandWords), "", "What it orders, and what else it does."),
	}})

var tableLore = Sheet.Table(spec.Table{Name: "lore", Prefix: "lore_card", MaxRows: MaxCards,
	Text: "A lore card.",
	Columns: []spec.Column{
		spec.NewColumn("factions", factionList(), "", "The factions that it belongs to."),
		spec.NewColumn("unit", spec.RowOf("units", "none"), "none", "The neutral unit that it belongs to instead."),
		spec.NewColumn("copies", spec.Number(0, MaxCopies), "2", "Copies in the standard deck of each of its factions."),
		spec.NewColumn("spares", spec.Number(0, 8), "0", "Unused copies, which a lore deck may swap in."),
		spec.NewColumn("replaces", spec.RowOf("lore", "none"), "none",
			"A card whose place it has in a standard deck. A lore deck that removes that card there removes this one."),
		spec.NewColumn("cost", spec.Number(0, 30), "", "Lore tokens to play it."),
		spec.NewColumn("when", spec.OneOf(timingNames...), "",
			"When it is played. A step is your own, and the card comes at its start; attacked is by an adjacent enemy. "+
				"The enemy_ timings follow the opponent's roll, loss of a unit, lore card, command card and Move step. "+
				"In a combat, subject is your unit and other the enemy; after an elimination, subject is the fallen unit."),
		spec.NewColumn("effect", spec.EffectIn(Language.Vocabulary()), "",
			"What it does. Before any aim, you pick the unit or hex of these steps: heal (an own unit), deal damage "+
				"(an enemy), move more and attack again (an ordered unit), and place graveyard or plaguelands."),
	}})

var tableGoals = Sheet.Table(spec.Table{Name: "goals", Prefix: "goal", MaxRows: 32,
	Text: "A scenario's way to earn VP. Each pairing of one of a faction's goals with a map is one of its scenario cards.",
	Columns: []spec.Column{
		spec.NewColumn("factions", factionList(), "", "The factions whose scenario cards have it."),
		spec.NewColumn("condition", spec.EffectIn(goalWords), "", "What must all be true in the owner's VP step."),
		spec.NewColumn("vp", spec.Number(0, 10), "1", "VP for meeting the condition."),
		spec.NewColumn("effect", spec.EffectIn(Language.Vocabulary()), "",
			"The card's special rules: triggers and boosts, which hold for its owner from mustering on."),
		spec.NewColumn("faction_banner", hexList(board.Rows, 4), "",
			"Hexes that get the owner's faction banner, on any row as the owner sees it."),
		drawnColumn("goal"),
	}})

var tableHouseRules = cards.HouseRules(Sheet, Language)
