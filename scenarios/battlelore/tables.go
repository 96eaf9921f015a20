package battlelore

import "github.com/augur/augur/sim/spec"

// What the state can hold.
const (
	seats           = 2
	maxUnits        = 18 // of one side; also its deployment cards
	maxFactions     = 8
	maxUnitKinds    = 64
	maxCardKinds    = 64
	maxCommandDeck  = 96
	maxLoreDeck     = 48
	maxHand         = 8
	maxScenarioDraw = 8
	maxMove         = 6
	maxRange        = 6
	maxHealth       = 12
	maxEffectSteps  = 4
	// maxLoreCost is the most that a cost and lore.cost_shift come to.
	maxLoreCost = 40
	// maxCopies is the printed limit on lore cards of one name.
	maxCopies = 2
)

func drawnColumn(what string) spec.Column {
	return spec.Column{Name: "drawn", Text: "Whether random may draw this " + what + ". If not, it plays only where it is named.",
		Type: spec.Switch(), Default: "true"}
}

func hexList(rows, most int) spec.Type { return spec.ListOf(spec.OneOf(hexNames(rows)...), 0, most) }

func terrainColumn(name, text string) spec.Column {
	return spec.Column{Name: name, Text: text, Type: hexList(halfRows, halfHexes)}
}

var factionList = spec.ListOf(spec.RowOf("factions"), 0, maxFactions)

var tableFactions = sheet.Table(spec.Table{Name: "factions", Prefix: "faction", MaxRows: maxFactions,
	Text: "A faction, and the tiles and markers in its box.",
	Columns: []spec.Column{
		{Name: "set", Text: "The box that it comes in.", Type: spec.OneOf("core", "heralds"), Default: "core"},
		{Name: "graveyards", Text: "Graveyard tiles.", Type: spec.Number(0, 8), Default: "0"},
		{Name: "plaguelands", Text: "Plaguelands tiles.", Type: spec.Number(0, 8), Default: "0"},
		{Name: "command_tents", Text: "Command Tent tiles.", Type: spec.Number(0, 1), Default: "1"},
		{Name: "banners", Text: "Faction banner markers.", Type: spec.Number(0, 4), Default: "0"},
	}})

var tableUnits = sheet.Table(spec.Table{Name: "units", Prefix: "unit", MaxRows: maxUnitKinds,
	Text: "A unit reference card.",
	Columns: []spec.Column{
		{Name: "faction", Text: "Who may muster it; anyone may muster a neutral unit.", Type: spec.RowOf("factions", "neutral")},
		{Name: "type", Text: "Its type. A legend is one figure, and damage never makes it weak.", Type: spec.OneOf(unitTypeNames...)},
		{Name: "minion", Text: "Whether Graveyards and Raise Dead work on it.", Type: spec.Switch(), Default: "false"},
		{Name: "cost", Text: "Army points.", Type: spec.Number(0, 60)},
		{Name: "copies", Text: "Units that the box has figures for.", Type: spec.Number(0, maxUnits), Default: "1"},
		{Name: "move", Text: "Hexes that it may move.", Type: spec.Number(0, maxMove)},
		{Name: "dice", Text: "Its combat value.", Type: spec.Number(0, 8)},
		{Name: "health", Text: "Its figures, or a legend's health.", Type: spec.Number(1, maxHealth), Default: "3"},
		{Name: "range", Text: "How far it shoots; 0 for a melee unit.", Type: spec.Number(0, maxRange), Default: "0"},
		{Name: "abilities", Text: "Its abilities, with semicolons between them.", Type: spec.EffectIn(abilityWords)},
	}})

var tableArmies = sheet.Table(spec.Table{Name: "armies", Prefix: "army", MaxRows: 100,
	Text: "An army list.",
	Columns: []spec.Column{
		{Name: "faction", Text: "Whose army it is.", Type: spec.RowOf("factions")},
		{Name: "units", Text: "Its units by id, such as \"3 reanimates; 2 death_knights\".", Type: spec.EffectIn(armyWords)},
		{Name: "graveyards", Text: "Graveyards that it pays for.", Type: spec.Number(0, 8), Default: "0"},
		{Name: "command_tent", Text: "Whether it takes a Command Tent, for more points.", Type: spec.Switch(), Default: "false"},
		drawnColumn("army"),
	}})

var tableCommands = sheet.Table(spec.Table{Name: "commands", Prefix: "command", MaxRows: maxCardKinds,
	Text: "A card of the shared command deck.",
	Columns: []spec.Column{
		{Name: "copies", Text: "Copies in the deck.", Type: spec.Number(0, 30), Default: "1"},
		{Name: "effect", Text: "What it orders.", Type: spec.EffectIn(commandWords)},
	}})

var tableLore = sheet.Table(spec.Table{Name: "lore", Prefix: "lore_card", MaxRows: maxCardKinds,
	Text: "A lore card.",
	Columns: []spec.Column{
		{Name: "factions", Text: "The factions that it belongs to.", Type: factionList},
		{Name: "unit", Text: "The neutral unit that it belongs to instead.", Type: spec.RowOf("units", "none"), Default: "none"},
		{Name: "copies", Text: "Copies in the standard deck of each of its factions.", Type: spec.Number(0, maxCopies), Default: "2"},
		{Name: "spares", Text: "Unused copies, which a lore deck may swap in.", Type: spec.Number(0, 8), Default: "0"},
		{Name: "cost", Text: "Lore tokens to play it.", Type: spec.Number(0, 30)},
		{Name: "when", Text: "When it is played: at the start of an own step, after the own attacks, when an adjacent enemy attacks, " +
			"before or after an own roll, after an enemy roll, or when an enemy unit is eliminated.", Type: spec.OneOf(timingNames...)},
		{Name: "effect", Text: "What it does.", Type: spec.EffectIn(loreWords)},
	}})

var tableLoreDecks = sheet.Table(spec.Table{Name: "lore_decks", Prefix: "lore_deck", MaxRows: 32,
	Text: "A customized lore deck: the faction's standard deck with some cards swapped.",
	Columns: []spec.Column{
		{Name: "faction", Text: "Whose deck it is.", Type: spec.RowOf("factions")},
		{Name: "remove", Text: "Cards taken out, once for each copy.", Type: spec.ListOf(spec.RowOf("lore"), 0, maxLoreDeck)},
		{Name: "add", Text: "Spare cards put in, once for each copy.", Type: spec.ListOf(spec.RowOf("lore"), 0, maxLoreDeck)},
		drawnColumn("deck"),
	}})

var tableMaps = sheet.Table(spec.Table{Name: "maps", Prefix: "map", MaxRows: 32,
	Text: "A half of the board, as its owner sees it. A hex is a letter from the left and a row from the home edge: a1 to l1, a2 to k2, and so on to row 4.",
	Columns: []spec.Column{
		terrainColumn("forest", "Forest hexes."),
		terrainColumn("hill", "Hill hexes."),
		terrainColumn("building", "Building hexes."),
		terrainColumn("water", "Water hexes."),
		terrainColumn("ford", "Ford hexes."),
		terrainColumn("bridge", "Bridge hexes."),
		{Name: "banner", Text: "Hexes with a banner, which may also be on the middle row, 5.", Type: hexList(halfRows+1, 8)},
		{Name: "deployment", Text: "Deployment hexes.", Type: hexList(halfRows, halfHexes), Default: "a2 b2 c2 d2 e2 g2 h2 i2 j2 k2 c3 d3 e3 f3 g3 h3 i3 j3"},
		drawnColumn("half"),
	}})

var tableGoals = sheet.Table(spec.Table{Name: "goals", Prefix: "goal", MaxRows: 32,
	Text: "A scenario's way to earn VP. Each pairing of one of a faction's goals with a map is one of its scenario cards.",
	Columns: []spec.Column{
		{Name: "factions", Text: "The factions whose scenario cards have it.", Type: factionList},
		{Name: "condition", Text: "What must all be true in the owner's VP step.", Type: spec.EffectIn(goalWords)},
		{Name: "vp", Text: "VP for meeting the condition.", Type: spec.Number(0, 10), Default: "1"},
		{Name: "faction_banner", Text: "Hexes that get the owner's faction banner, on any row as the owner sees it.", Type: hexList(boardRows, 4)},
		drawnColumn("goal"),
	}})
