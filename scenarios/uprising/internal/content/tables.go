package content

import (
	"fmt"
	"slices"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// The words of the tables, in the order of their constants.
var (
	ResourceNames    = []string{"salt", "plunder", "food"}
	TerrainNames     = []string{"ice_waste", "woods", "highlands", "marshes", "badlands"}
	attributeNames   = []string{"might", "magic", "leadership", "guile", "none"}
	bonusNames       = append(slices.Clone(attributeNames), "hero_roll")
	sideNames        = []string{"empire", "chaos"}
	aetherCountNames = []string{"enemy_leads", "legions", "hordes", "players_without_units", "players_behind_empire",
		"players_behind_chaos", "curses", "skeletons", "garrison_hexes"}
	roleNames = []string{"waste", "tile", "sea_tower", "capital", "home_1", "home_2", "home_3", "home_4",
		"skeleton_1", "skeleton_2", "skeleton_3"}
	layoutColumns = []string{"two_players", "three_players", "four_players"}
)

var (
	setColumn   = spec.NewColumn("set", spec.OneOf("core", "expansion"), "core", "The box that it comes in.")
	limitColumn = spec.NewColumn("limit", spec.OneOf("round", "combat", "bolt"), "round",
		"How often the power can fire: once a round, once a combat, or for each Bolt.")
	traitsColumn = spec.NewColumn("traits", spec.EffectIn(traitVocabulary), "", "What always holds for it.")
	perksColumn  = spec.NewColumn("perks", spec.EffectIn(perkVocabulary), "", "What it gives while it is face up.")
)

var (
	tableDice = table("dice", "die", MaxDice,
		"A die. Where only some dice may be rolled, those higher in the table are preferred.", columns{
			spec.NewColumn("letter", spec.Text(), "", "The capital letter that stands for it."),
		}, faceColumns(), columns{
			spec.NewColumn("attribute", spec.OneOf(attributeNames...), "none", "The Hero attribute that rolls it."),
			spec.NewColumn("in_marshes", spec.RowOf("dice"), "", "The die that is rolled instead in Marshes."),
		})
	tableMap = table("map", "map", board.MaxHexes, "A space of the board.", columns{
		number("q", -5, 5, "", "First axial coordinate."),
		number("r", -5, 5, "", "Second axial coordinate."),
		spec.NewColumn("region", spec.OneOf("fog_grave", "howling_white", "screaming_sea"), "",
			"Its Region, if no tile covers it."),
	}, roleColumns(), columns{
		number("garrison", 0, board.MaxHexes, "0",
			"It starts with a Garrison if the difficulty has at least this many; 0 for never."),
	})
	tableDifficulties = table("difficulties", "difficulty", 16, "A level of difficulty.", columns{
		number("resources", 0, 30, "", "Salt, Plunder and Food that each player starts with."),
		number("curses", 0, 3, "", "Starting Skeletons that stand on a Curse."),
		number("garrisons", 0, board.MaxHexes, "", "Garrisons round the Capital."),
	})
	tableTiles = table("tiles", "tile", 64, "A hex tile.", columns{
		setColumn,
		spec.NewColumn("kind", spec.OneOf("normal", "sea_tower", "home"), "normal", "The stack that it belongs to."),
		spec.CopiesColumn(20, "1"),
		spec.NewColumn("terrain", spec.OneOf(TerrainNames...), "",
			"Its terrain, which also sets what a Haven produces there."),
		number("points", 0, 5, "0", "Extra VP for a Haven here at each Scoring."),
		spec.NewColumn("mountains", spec.ListOf(spec.OneOf("n", "ne", "se", "s", "sw", "nw"), 0, 6), "",
			"Its impassable edges, before it is turned."),
		effect("effect", "What happens when it is explored."),
	})
	tableFactions = table("factions", "faction", maxFactions, "A player faction.", columns{
		setColumn,
		spec.CopiesColumn(1, "1"),
		spec.NewColumn("home", spec.RowOf("tiles"), "", "Its home tile."),
		number("command_food", 0, 9, "1", "Food for a Command."),
		number("haven_cost", 0, 9, "2", "Plunder for a Haven."),
		number("havens", 1, MostHavens, "5", "The most Havens that it can have."),
		spec.NewColumn("defences", spec.OneOf("bought", "with_haven", "never"), "bought",
			"How it gets Walls and Towers."),
		spec.NewColumn("spaced_havens", spec.Switch(), "false", "Whether its Havens may not be adjacent."),
		spec.NewColumn("production", spec.OneOf("board", "double_hexes"), "board",
			"Its rows of the production table plus hex bonuses, or only twice the hex bonuses."),
		number("herd", 0, MaxStack, "0", "The highest Herdsize, or 0 for the usual limit of 5 Units on a hex."),
	})
	tableProduction = table("production", "production", 160,
		"What a faction produces with this many Havens or more.", columns{
			spec.NewColumn("faction", spec.RowOf("factions"), "", "Whose row it is."),
			number("havens", 0, MostHavens, "", "Havens on the map."),
			number("salt", 0, 20, "0", "Salt produced."),
			number("plunder", 0, 20, "0", "Plunder produced."),
			number("food", 0, 20, "0", "Food produced."),
		})
	tableUnits = table("units", "unit", maxFactions*maxKinds, "A kind of Unit.", columns{
		spec.NewColumn("faction", spec.RowOf("factions"), "", "Whose Unit it is."),
		spec.CopiesColumn(MaxStack, "1"),
		spec.NewColumn("rank", spec.OneOf("basic", "elite"), "basic", "Basic or Elite."),
		spec.NewColumn("role", spec.OneOf("warrior", "archer", "rider"), "warrior",
			"Archers also roll in Archery, and Riders do in Badlands."),
		spec.NewColumn("die", spec.RowOf("dice"), "", "The die that it rolls."),
		number("salt", 0, 12, "0", "Cost in Salt."),
		number("plunder", 0, 12, "0", "Cost in Plunder."),
		number("food", 0, 12, "0", "Cost in Food."),
		number("any", 0, 12, "0", "Cost in any resources."),
		number("salt_or_plunder", 0, 12, "0", "Cost that is paid all in Salt or all in Plunder."),
	})
	tableHeroes = table("heroes", "hero", 48, "A Hero. Each point of an attribute is a die in the Hero's rolls.", columns{
		spec.NewColumn("faction", spec.RowOf("factions"), "", "The faction that it leads."),
		spec.CopiesColumn(1, "1"),
		number("might", 0, 6, "0", "Red dice."),
		number("magic", 0, 6, "0", "Purple dice."),
		number("leadership", 0, 6, "0", "Blue dice."),
		number("guile", 0, 6, "0", "White or yellow dice."),
	})
	tableFeats = table("feats", "feat", 250, "A Feat. In combat it helps every army of its faction.", columns{
		spec.NewColumn("hero", spec.RowOf("heroes", "any"), "", "Whose deck it is in; any for every Hero's."),
		spec.NewColumn("faction", spec.RowOf("factions", "any", "others"), "any",
			"Keeps it to the Heroes of one faction; others for each faction that has no starting Feat of its own."),
		spec.CopiesColumn(MaxFeats, "1"),
		spec.NewColumn("starting", spec.Switch(), "false",
			"Whether it is a starting Feat. A Hero begins with the first two that it has, and yours come first."),
		perksColumn,
		effect("effect", "What happens when it is gained."),
	})
	tableItems = table("items", "item", MaxDeck, "An Item. In combat it helps on its Hero's hex.", columns{
		spec.CopiesColumn(MaxDeck, "1"),
		number("cost", 0, 20, "", "Price in Salt."),
		spec.NewColumn("attribute", spec.OneOf(attributeNames...), "none", "The attribute that it asks for."),
		number("needs", 0, 6, "0", "How much of that attribute."),
		perksColumn,
		effect("effect", "What happens when it is gained, other than from another player."),
	})
	tableQuests = table("quests", "quest", MaxDeck, "A Quest.", columns{
		spec.CopiesColumn(MaxDeck, "1"),
		number("skulls", 0, maxGoal, "0", "The Skull goal; 0 for none."),
		number("shields", 0, maxGoal, "0", "The Shield goal; 0 for none."),
		number("bolts", 0, maxGoal, "0", "The Bolt goal; 0 for none."),
		number("goals", 0, 3, "1", "Goals that must be met; 0 for a Quest that cannot be tried, and works by its text."),
		number("points", 0, 20, "0", "Flat VP for solving it, which replace the guessed rewards."),
		effect("solved", "What else solving it does."),
		effect("failed", "What failing it does."),
		effect("skull_reward", "What solving it gives if the Skull goal is met."),
		effect("shield_reward", "The same for the Shield goal."),
		effect("bolt_reward", "The same for the Bolt goal."),
		effect("dealt", "What happens when it is dealt."),
		effect("face_up", "Triggers and boosts that hold, as a house rule's do, while it lies face up."),
		spec.NewColumn("stays", spec.Switch(), "false", "Whether it outlasts Refresh and failed tries."),
		spec.NewColumn("kept", spec.EffectIn(perkVocabulary), "",
			"If this is filled in, whoever solves it keeps it, and has this."),
	})
	tableDruids = table("druids", "druid", 32, "A Druid.", columns{
		spec.CopiesColumn(1, "1"),
		effect("power", "What a Bolt or an Aether does in combat."),
		limitColumn,
		spec.NewColumn("aether_when",
			spec.OneOf(aetherCountNames...),
			"", "What is counted at Refresh to see whether it gains an Aether."),
		number("at_least", 0, 40, "1", "How many of that there must be."),
	})
	tableEvents = table("events", "event", 128, "An Event.", columns{
		number("chapter", 1, MaxChapters, "", "The Chapter whose deck it is in."),
		spec.CopiesColumn(9, "1"),
		number("threat", 1, ThreatTrack, "", "The Threat of Legions and Hordes that enter during its Chapter."),
		effect("top", "Its top half."),
		effect("bottom", "Its bottom half, which an Arch-Nemesis replaces."),
	})
	tableEnemies = table("enemies", "enemy", MaxFoes-MaxNemeses, "A Legion or a Horde.", columns{
		setColumn,
		spec.NewColumn("kind", spec.OneOf("legion", "horde"), "", "Legion or Horde."),
		spec.CopiesColumn(1, "1"),
		number("initiative", 0, 99, "", "Lower acts first."),
		number("points", 0, 20, "", "VP for destroying it."),
		spec.NewColumn("bonus", spec.OneOf(bonusNames...), "none",
			"What a player who destroys it adds to that: an attribute, or the Skulls of a Hero roll."),
		number("threat", 1, ThreatTrack, "7", "Its highest Threat."),
	}, trackColumns(), columns{
		traitsColumn,
		effect("entry", "What happens when it enters."),
		effect("godpower", "What its Bolts do."),
		limitColumn,
		effect("on_death", "What happens when it is destroyed."),
		effect("on_retarget", "What happens when its Target moves."),
	})
	tableNemeses = table("nemeses", "nemesis", MaxNemeses,
		"An Arch-Nemesis. Above Threat 7 it rolls the dice of Threat 7.", columns{
			spec.NewColumn("side", spec.OneOf(sideNames...), "", "The side that it fights for."),
			number("initiative", 0, 99, "", "Lower acts first."),
			number("points", 0, 30, "9", "VP for destroying it, shared out freely."),
			number("threat", 1, MaxStack-2, "", "Its Threat on arrival."),
		}, trackColumns(), columns{
			traitsColumn,
			effect("placement", "The placement side of its card. It starts from the Capital."),
			effect("activation", "The activation side of its card."),
			effect("godpower", "What its Bolts do."),
			limitColumn,
		})
	tableOmens = table("omens", "omen", maxOmens, "An Omen.", columns{
		spec.NewColumn("nemesis", spec.RowOf("nemeses", "none"), "", "The Arch-Nemesis that it calls."),
		number("number", 0, 20, "", "What it adds to that Arch-Nemesis's total."),
		spec.CopiesColumn(maxOmens, "1"),
		effect("effect", "What happens when it is kept."),
	})
	tableHouseRules = cards.HouseRules(Sheet, Language)
)

type columns = []spec.Column

func table(name, prefix string, rows int, text string, all ...columns) *spec.Table {
	return Sheet.Table(spec.Table{Name: name, Prefix: prefix, Text: text, MaxRows: rows, Columns: slices.Concat(all...)})
}

func number(name string, lowest, highest int, usual, text string) spec.Column {
	return spec.NewColumn(name, spec.Number(lowest, highest), usual, text)
}

func effect(name, text string) spec.Column {
	return spec.NewColumn(name, spec.EffectIn(Language.Vocabulary()), "", text)
}

func faceColumns() (all columns) {
	for face := 1; face <= DieFaces; face++ {
		all = append(all, spec.NewColumn(fmt.Sprint("face_", face), spec.ListOf(spec.OneOf("skull", "shield", "bolt"), 0, 4),
			"", "The symbols on this face; empty for a blank."))
	}
	return all
}

func trackColumns() (all columns) {
	for threat := ThreatTrack; threat >= 1; threat-- {
		text := fmt.Sprintf(" dice at Threat %d, as letters.", threat)
		all = append(all, spec.NewColumn(fmt.Sprint("archery_", threat), spec.Text(), "", "Archery"+text),
			spec.NewColumn(fmt.Sprint("clash_", threat), spec.Text(), "", "Clash"+text))
	}
	return all
}

func roleColumns() (all columns) {
	for i, name := range layoutColumns {
		all = append(all, spec.NewColumn(name, spec.OneOf(roleNames...), "waste",
			fmt.Sprintf("What lies here with %d players. A skeleton space is waste; the first few are also cursed.", i+2)))
	}
	return all
}
