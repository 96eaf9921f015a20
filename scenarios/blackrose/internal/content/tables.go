package content

import (
	"slices"
	"strconv"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

func effectColumn(name, text string) spec.Column {
	return spec.NewColumn(name, spec.EffectIn(vocabulary), "", text)
}

func sideColumns(side, blank string) []spec.Column {
	return []spec.Column{
		spec.NewColumn(side+"_type", spec.OneOf(spellTypeNames...), blank,
			"The "+side+" side's type, or none if it cannot be laid."),
		spec.NewColumn(side+"_element", spec.OneOf(ElementNames...), "wild", "The "+side+" side's element."),
		effectColumn(side, "The "+side+" side's effect. A Trap or a Protection is one trigger with its steps."),
	}
}

var (
	healthType   = spec.Number(1, 30)
	statType     = spec.Number(0, 9)
	pointsType   = spec.Number(0, 30)
	priorityType = spec.ListOf(spec.OneOf(criterionNames...), 0, 8)

	moonColumn    = spec.NewColumn("moon", spec.Number(1, Moons), "", "The moon whose deck it is in.")
	offeredColumn = spec.NewColumn("offered", spec.Switch(), "true", "Whether it can be dealt at random.")
)

const maxSpecialRules = 64

func cellsColumn(seats int) string { return "cells_" + strconv.Itoa(seats) }

func cellsOf(seats int) spec.Column {
	return spec.NewColumn(cellsColumn(seats), spec.Text(), "",
		"The letter of each seat's Cell with "+strconv.Itoa(seats)+" seats, if not A, B and so on.")
}

const priorityText = "First mage or room, then what decides among them, in order."

// The tables.
var (
	SchoolTable = Sheet.Table(spec.Table{Name: "schools", Prefix: "school",
		Text: "A School of Magic; its spells name it.", MaxRows: 32,
		Columns: []spec.Column{offeredColumn}})

	SpellTable = Sheet.Table(spec.Table{Name: "spells", Prefix: "spell", Text: "A spell card with its two sides.",
		MaxRows: 250,
		Columns: slices.Concat([]spec.Column{
			spec.NewColumn("school", spec.RowOf("schools", "personal", "forgotten"), "",
				"Its school, or personal or forgotten."),
			spec.NewColumn("mage", spec.Text(), "", "For a Personal Spell: the id of the mage whose own it is."),
			spec.NewColumn("starter", spec.OneOf("none", "a", "b"), "none",
				"Which of its school's two starting Grimoires holds a copy."),
			spec.CopiesColumn(9, "3"),
			spec.NewColumn("unstable", spec.Switch(), "false",
				"Whether revealing it puts 1 instability in the caster's room."),
		}, sideColumns("light", ""), sideColumns("dark", "none"))})

	MageTable = Sheet.Table(spec.Table{Name: "mages", Prefix: "mage", Text: "A mage.", MaxRows: 64,
		Columns: []spec.Column{
			offeredColumn,
			spec.NewColumn("health", healthType, "", "Damage that defeats them."),
			spec.NewColumn("strength", statType, "2", "Damage of their physical attack."),
			spec.NewColumn("speed", spec.Number(1, 9), "2", "Steps when they explore."),
			spec.NewColumn("hand", spec.Number(2, 20), "", "Hand limit."),
			spec.NewColumn("quests", spec.Number(1, 5), "2", "Limit on active Quests, and on completed ones."),
			spec.NewColumn("personal", spec.RowOf("spells", "own"), "",
				"Their Personal Spell; own is the one whose mage names them, or else personal_stand_in."),
		}})

	RoomTable = Sheet.Table(spec.Table{Name: "rooms", Prefix: "room",
		Text: "A room. The 19 that replace none make the usual Lodge.", MaxRows: MaxRoomCards,
		Columns: []spec.Column{
			spec.NewColumn("colour", spec.OneOf(colourNames...), "", "Its colour."),
			spec.NewColumn("role", spec.OneOf(roleNames...), "ordinary",
				"The centre room, the throne beside it, or a room placed at random."),
			spec.NewColumn("replaces", spec.RowOf("rooms", "none"), "none",
				"The room whose place it takes, and whose Quests it serves, when the parameter rooms names it."),
			spec.NewColumn("slots", spec.Number(1, 16), "", "Instability that rebuilds it."),
			spec.NewColumn("first", pointsType, "", "Points for the most cubes."),
			spec.NewColumn("second", pointsType, "", "Points for the second most."),
			spec.NewColumn("others", pointsType, "", "Points for any other cubes."),
			effectColumn("ruined", "Its effect while ruined."),
			effectColumn("rebuilt", "Its effect once rebuilt."),
		}})

	ActionTable = Sheet.Table(spec.Table{Name: "actions", Prefix: "action",
		Text: "A physical action, or one order of its parts.", MaxRows: 64,
		Columns: []spec.Column{
			spec.NewColumn("needs", spec.OneOf(needNames...), "always",
				"Who has it: everyone, a branded mage, one with two Duality Tokens, or one granted it by a spell "+
					"or a form."),
			spec.NewColumn("order_of", spec.RowOf("actions", "none"), "none",
				"An action whose parts this row puts in another order. Just those who have that one then have it."),
			spec.NewColumn("explores", spec.Switch(), "false", "Whether it counts as exploring."),
			effectColumn("effect", "What it does. From a Cell it starts at its walk."),
		}})

	EvocationTable = Sheet.Table(spec.Table{Name: "evocations", Prefix: "evocation", Text: "A kind of evocation.",
		MaxRows: MaxKinds,
		Columns: []spec.Column{
			spec.NewColumn("family", spec.OneOf(familyNames...), "none", "Its family."),
			spec.NewColumn("class", spec.OneOf(classNames...), "ordinary",
				"A mage has at most one large; an attached one travels with its host; a servant is an Avatar's."),
			spec.CopiesColumn(9, "3"),
			spec.NewColumn("speed", statType, "", "Steps in an activation."),
			spec.NewColumn("strength", statType, "", "Damage of its attack."),
			spec.NewColumn("health", healthType, "", "Damage that defeats it."),
			spec.NewColumn("strength_per", spec.OneOf("none", "target_damage", "events", "jinxed_mages", "nightmares",
				"altars", "vastum"), "none", "A count that adds to its Strength; target_damage is the damage on itself."),
			effectColumn("ability", "Boosts and triggers that hold while it is in play; other steps happen on arrival."),
			effectColumn("activation", "What it does when it activates, if not just fight."),
			spec.NewColumn("lives", statType, "0", "Defeats that a servant ignores."),
			spec.NewColumn("becomes", spec.RowOf("evocations", "none"), "none",
				"What a servant turns into when those are spent."),
		}})

	UpgradeTable = Sheet.Table(spec.Table{Name: "upgrades", Prefix: "upgrade", Text: "An Upgrade for an evocation.",
		MaxRows: MaxAttachments,
		Columns: []spec.Column{
			spec.CopiesColumn(9, "3"), effectColumn("effect", "Boosts and triggers that hold while it is assigned."),
		}})

	JinxTable = Sheet.Table(spec.Table{Name: "jinxes", Prefix: "jinx", Text: "A Jinx.", MaxRows: MaxAttachments,
		Columns: []spec.Column{
			spec.CopiesColumn(9, "3"),
			effectColumn("effect", "Boosts and triggers on its holder; other steps happen on receipt."),
			effectColumn("task", "Triggers that put a cube on it."),
			spec.NewColumn("slots", spec.Number(1, 9), "3", "Cubes that discard it."),
		}})

	FormTable = Sheet.Table(spec.Table{Name: "forms", Prefix: "form", Text: "A Transformation.", MaxRows: 16,
		Columns: []spec.Column{
			spec.NewColumn("model", spec.RowOf("evocations"), "", "The evocation whose models it shares."),
			effectColumn("effect", "Boosts and triggers that hold in this form."),
			spec.NewColumn("actions", spec.ListOf(spec.RowOf("actions"), 0, 4), "", "Its physical actions."),
		}})

	QuestTable = Sheet.Table(spec.Table{Name: "quests", Prefix: "quest", Text: "A Quest.", MaxRows: 190,
		Columns: []spec.Column{
			moonColumn, spec.CopiesColumn(9, "1"),
			effectColumn("task", "Triggers that advance it."),
			spec.NewColumn("times", spec.Number(1, 9), "1", "How often the task must be met."),
			spec.NewColumn("points", pointsType, "", "Points for solving it."),
			effectColumn("effect", "What solving it does."),
		}})

	ChainTable = Sheet.Table(spec.Table{Name: "chain_quests", Prefix: "chain_quest", Text: "A Chain Quest card.",
		MaxRows: MaxChainQuests,
		Columns: []spec.Column{
			spec.NewColumn("chain", spec.Text(), "", "The chain that it belongs to."),
			spec.NewColumn("copies", spec.Number(0, 1), "1", "0 leaves it out."),
			effectColumn("task", "Triggers that let a mage add a cube."),
			effectColumn("reward", "What each contributor resolves."),
		}})

	EventTable = Sheet.Table(spec.Table{Name: "events", Prefix: "event", Text: "An Event.", MaxRows: 190,
		Columns: []spec.Column{
			spec.NewColumn("deck", spec.OneOf("plain", "avatar"), "",
				"Whether it is used without an Avatar or with one."),
			moonColumn, spec.CopiesColumn(9, "1"),
			spec.NewColumn("phase", spec.OneOf(eventPhaseNames...), "",
				"When it applies. With always, its triggers and boosts hold while it is on the board, and with action "+
					"while it is there in an Action Phase."),
			spec.NewColumn("slot", spec.Number(1, EventSlots), "1", "Where it enters the board."),
			spec.NewColumn("crown", spec.Switch(), "false", "Whether its drawer takes the Crown."),
			spec.NewColumn("reveal_points", pointsType, "0", "What the Rose gains when it is drawn."),
			spec.NewColumn("discard_points", pointsType, "0", "What the Rose gains when it leaves."),
			effectColumn("effect", "What the Rose resolves, from the Avatar's room."),
		}})

	AvatarTable = Sheet.Table(spec.Table{Name: "avatars", Prefix: "avatar", Text: "An Avatar card.", MaxRows: 32,
		Columns: []spec.Column{
			spec.NewColumn("health", healthType, "", "Damage that defeats it, unless avatar.health is set."),
			spec.NewColumn("strength", statType, "", "Its Strength, unless avatar.strength is set."),
			spec.NewColumn("speed", spec.Number(1, 9), "", "Its Speed, unless avatar.speed is set."),
			spec.NewColumn("start", spec.OneOf("centre", "first_mage"), "centre",
				"The Black Rose Room, or a room that the First Mage picks beside their Cell."),
			effectColumn("effect", "The Avatar Effect."),
			spec.NewColumn("skills", specialsType, "", "Its skills and special rules, as rows of special_rules."),
			spec.NewColumn("priority_1", priorityType, "", "Priority 1. "+priorityText),
			spec.NewColumn("priority_2", priorityType, "", "Priority 2."),
			spec.NewColumn("priority_3", priorityType, "", "Priority 3."),
			spec.NewColumn("removes", spec.ListOf(spec.RowOf("spells"), 0, 8), "",
				"Forgotten spells that its set-up removes."),
			spec.NewColumn("commands", spec.RowOf("avatars", "own"), "own",
				"Another Avatar whose Commands it plays, or its own."),
			spec.NewColumn("other_card", spec.RowOf("avatars", "none"), "none",
				"The card whose numbers and Effect gigantomachia swaps in."),
			spec.NewColumn("servant", spec.RowOf("evocations", "none"), "none",
				"Its Servant, which starts in the Throne Room."),
		}})

	CommandTable = Sheet.Table(spec.Table{Name: "commands", Prefix: "command", Text: "A Command card.", MaxRows: 1000,
		Columns: []spec.Column{
			spec.NewColumn("avatar", spec.RowOf("avatars"), "", "Whose card it is."),
			moonColumn, spec.CopiesColumn(9, "1"),
			spec.NewColumn("type", spec.OneOf(spellTypeNames[:Trap]...), "combat",
				"The type of its spell, for the Protections and lasting effects that wait for one."),
			effectColumn("effect", "What the Avatar resolves."),
			effectColumn("reaction", "A trigger that its back shows, with its steps."),
			effectColumn("trap", "What it does in a room whose Fate Token is set off."),
			spec.NewColumn("element", spec.Number(1, 3), "1", "Which steps of by_element it picks."),
		}})

	SpecialTable = Sheet.Table(spec.Table{Name: "special_rules", Prefix: "special_rule", MaxRows: maxSpecialRules,
		Text: "An Avatar's skill or a scenario's rule. It is counted as `rule.ID`.",
		Columns: []spec.Column{
			spec.NewColumn("optional", spec.Switch(), "false", "Whether it holds only if the parameter rules or the "+
				"Avatar's skills name it. So does any row that is some Avatar's skill. Any other always holds."),
			effectColumn("effect", "Triggers and boosts, which hold all game. Dominion, quest_change and enlightenment "+
				"are built in, and need none."),
		}})

	LayoutTable = Sheet.Table(spec.Table{Name: "layouts", Prefix: "layout", MaxRows: 32,
		Text: "A shape of the Lodge, with the Cells for each number of seats. They go round the table in order.",
		Columns: []spec.Column{
			spec.NewColumn("map", spec.Text(), "", "Lines of hexes, each half a hex to the right of the one above, with / "+
				"or a new line between. A dot is nothing, * a room dealt at random and a letter a Cell; centre, throne or "+
				"a room's id puts that room there. There are 19 rooms, the centre among them."),
			cellsOf(2), cellsOf(3), cellsOf(4), cellsOf(5), cellsOf(6),
		}})

	houseRuleTable = cards.HouseRules(Sheet, language)
)
