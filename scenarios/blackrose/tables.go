package blackrose

import "github.com/augur/augur/sim/spec"

func column(name string, kind spec.Type, blank, text string) spec.Column {
	return spec.Column{Name: name, Type: kind, Default: blank, Text: text}
}

func effectColumn(name, text string) spec.Column {
	return column(name, spec.EffectIn(vocabulary), "", text)
}

func copiesColumn(usual string) spec.Column {
	return column("copies", spec.Number(0, 9), usual, "How many there are; 0 removes it.")
}

func sideColumns(side, blank string) []spec.Column {
	return []spec.Column{
		column(side+"_type", spec.OneOf(spellTypeNames...), blank, "The "+side+" side's type, or none if it cannot be laid."),
		column(side+"_element", spec.OneOf(elementNames...), "wild", "The "+side+" side's element."),
		effectColumn(side, "The "+side+" side's effect. A Trap or a Protection is one trigger with its steps."),
	}
}

var (
	healthType   = spec.Number(1, 30)
	statType     = spec.Number(0, 9)
	pointsType   = spec.Number(0, 30)
	priorityType = spec.ListOf(spec.OneOf(criterionNames...), 0, 8)

	moonColumn    = column("moon", spec.Number(1, moons), "", "The moon whose deck it is in.")
	offeredColumn = column("offered", spec.Switch(), "true", "Whether it can be dealt at random.")
)

const priorityText = "First mage or room, then what decides among them, in order."

var (
	schoolTable = sheet.Table(spec.Table{Name: "schools", Prefix: "school", Text: "A School of Magic; its spells name it.", MaxRows: 32,
		Columns: []spec.Column{offeredColumn}})

	spellTable = sheet.Table(spec.Table{Name: "spells", Prefix: "spell", Text: "A spell card with its two sides.", MaxRows: 250,
		Columns: append(append([]spec.Column{
			column("school", spec.RowOf("schools", "personal", "forgotten"), "", "Its school, or personal or forgotten."),
			column("starter", spec.OneOf("none", "a", "b"), "none", "Which of its school's two starting Grimoires holds a copy."),
			copiesColumn("3"),
			column("unstable", spec.Switch(), "false", "Whether revealing it puts 1 instability in the caster's room."),
		}, sideColumns("light", "")...), sideColumns("dark", "none")...)})

	mageTable = sheet.Table(spec.Table{Name: "mages", Prefix: "mage", Text: "A mage.", MaxRows: 64, Columns: []spec.Column{
		offeredColumn,
		column("health", healthType, "", "Damage that defeats them."),
		column("strength", statType, "2", "Damage of their physical attack."),
		column("speed", spec.Number(1, 9), "2", "Steps when they explore."),
		column("hand", spec.Number(2, 20), "", "Hand limit."),
		column("quests", spec.Number(1, 5), "2", "Limit on active Quests, and on completed ones."),
		column("personal", spec.RowOf("spells"), "", "Their Personal Spell."),
	}})

	roomTable = sheet.Table(spec.Table{Name: "rooms", Prefix: "room", Text: "A room. The 19 that replace none make the usual Lodge.", MaxRows: 64, Columns: []spec.Column{
		column("colour", spec.OneOf(colourNames...), "", "Its colour."),
		column("role", spec.OneOf(roleNames...), "ordinary", "The centre room, the throne beside it, or a room placed at random."),
		column("replaces", spec.RowOf("rooms", "none"), "none", "The room whose place it takes, and whose Quests it serves, when the parameter rooms names it."),
		column("slots", spec.Number(1, 16), "", "Instability that rebuilds it."),
		column("first", pointsType, "", "Points for the most cubes."),
		column("second", pointsType, "", "Points for the second most."),
		column("others", pointsType, "", "Points for any other cubes."),
		effectColumn("ruined", "Its effect while ruined."),
		effectColumn("rebuilt", "Its effect once rebuilt."),
	}})

	actionTable = sheet.Table(spec.Table{Name: "actions", Prefix: "action", Text: "A physical action, or one order of its parts.", MaxRows: 32, Columns: []spec.Column{
		column("needs", spec.OneOf(needNames...), "always", "Who has it: everyone, a branded mage, one with two Duality Tokens, or one granted it by a spell or a form."),
		column("explores", spec.Switch(), "false", "Whether it counts as exploring."),
		effectColumn("effect", "What it does. From a Cell it starts at its walk."),
	}})

	evocationTable = sheet.Table(spec.Table{Name: "evocations", Prefix: "evocation", Text: "A kind of evocation.", MaxRows: maxKinds, Columns: []spec.Column{
		column("family", spec.OneOf(familyNames...), "none", "Its family."),
		column("class", spec.OneOf(classNames...), "ordinary", "A mage has at most one large; an attached one travels with its host; a servant is an Avatar's."),
		copiesColumn("3"),
		column("speed", statType, "", "Steps in an activation."),
		column("strength", statType, "", "Damage of its attack."),
		column("health", healthType, "", "Damage that defeats it."),
		column("strength_per", spec.OneOf("none", "target_damage", "events", "jinxed_mages", "nightmares", "altars", "vastum"), "none", "A count that adds to its Strength; target_damage is the damage on itself."),
		effectColumn("ability", "Boosts and triggers that hold while it is in play; other steps happen on arrival."),
		effectColumn("activation", "What it does when it activates, if not just fight."),
		column("lives", statType, "0", "Defeats that a servant ignores."),
		column("becomes", spec.RowOf("evocations", "none"), "none", "What a servant turns into when those are spent."),
	}})

	upgradeTable = sheet.Table(spec.Table{Name: "upgrades", Prefix: "upgrade", Text: "An Upgrade for an evocation.", MaxRows: maxAttachments, Columns: []spec.Column{
		copiesColumn("3"), effectColumn("effect", "Boosts and triggers that hold while it is assigned."),
	}})

	jinxTable = sheet.Table(spec.Table{Name: "jinxes", Prefix: "jinx", Text: "A Jinx.", MaxRows: maxAttachments, Columns: []spec.Column{
		copiesColumn("3"),
		effectColumn("effect", "Boosts and triggers on its holder; other steps happen on receipt."),
		effectColumn("task", "Triggers that put a cube on it."),
		column("slots", spec.Number(1, 9), "3", "Cubes that discard it."),
	}})

	formTable = sheet.Table(spec.Table{Name: "forms", Prefix: "form", Text: "A Transformation.", MaxRows: 16, Columns: []spec.Column{
		column("model", spec.RowOf("evocations"), "", "The evocation whose models it shares."),
		effectColumn("effect", "Boosts and triggers that hold in this form."),
		column("actions", spec.ListOf(spec.RowOf("actions"), 0, 4), "", "Its physical actions."),
	}})

	questTable = sheet.Table(spec.Table{Name: "quests", Prefix: "quest", Text: "A Quest.", MaxRows: 190, Columns: []spec.Column{
		moonColumn, copiesColumn("1"),
		effectColumn("task", "Triggers that advance it."),
		column("times", spec.Number(1, 9), "1", "How often the task must be met."),
		column("points", pointsType, "", "Points for solving it."),
		effectColumn("effect", "What solving it does."),
	}})

	chainTable = sheet.Table(spec.Table{Name: "chain_quests", Prefix: "chain_quest", Text: "A Chain Quest card.", MaxRows: maxChainQuests, Columns: []spec.Column{
		column("chain", spec.Text(), "", "The chain that it belongs to."),
		column("copies", spec.Number(0, 1), "1", "0 leaves it out."),
		effectColumn("task", "Triggers that let a mage add a cube."),
		effectColumn("reward", "What each contributor resolves."),
	}})

	eventTable = sheet.Table(spec.Table{Name: "events", Prefix: "event", Text: "An Event.", MaxRows: 190, Columns: []spec.Column{
		column("deck", spec.OneOf("plain", "avatar"), "", "Whether it is used without an Avatar or with one."),
		moonColumn, copiesColumn("1"),
		column("phase", spec.OneOf(eventPhaseNames...), "", "When it applies."),
		column("slot", spec.Number(1, eventSlots), "1", "Where it enters the board."),
		column("crown", spec.Switch(), "false", "Whether its drawer takes the Crown."),
		column("reveal_points", pointsType, "0", "What the Rose gains when it is drawn."),
		column("discard_points", pointsType, "0", "What the Rose gains when it leaves."),
		effectColumn("effect", "What the Rose resolves, from the Avatar's room."),
	}})

	avatarTable = sheet.Table(spec.Table{Name: "avatars", Prefix: "avatar", Text: "An Avatar card.", MaxRows: 32, Columns: []spec.Column{
		column("health", healthType, "", "Damage that defeats it, unless avatar.health is set."),
		column("strength", statType, "", "Its Strength, unless avatar.strength is set."),
		column("speed", spec.Number(1, 9), "", "Its Speed, unless avatar.speed is set."),
		column("start", spec.OneOf("centre", "first_mage"), "centre", "The Black Rose Room, or a room that the First Mage picks beside their Cell."),
		effectColumn("effect", "The Avatar Effect."),
		column("skills", specialsType, "", "Its skills and special rules, by their ids in the ledger."),
		column("priority_1", priorityType, "", "Priority 1. "+priorityText),
		column("priority_2", priorityType, "", "Priority 2."),
		column("priority_3", priorityType, "", "Priority 3."),
		column("removes", spec.ListOf(spec.RowOf("spells"), 0, 8), "", "Forgotten spells that its set-up removes."),
		column("commands", spec.RowOf("avatars"), "", "The Avatar whose Commands it plays: usually itself."),
		column("other_card", spec.RowOf("avatars", "none"), "none", "The card whose numbers and Effect gigantomachia swaps in."),
		column("servant", spec.RowOf("evocations", "none"), "none", "Its Servant, which starts in the Throne Room."),
	}})

	commandTable = sheet.Table(spec.Table{Name: "commands", Prefix: "command", Text: "A Command card.", MaxRows: 1000, Columns: []spec.Column{
		column("avatar", spec.RowOf("avatars"), "", "Whose card it is."),
		moonColumn, copiesColumn("1"),
		column("type", spec.OneOf(spellTypeNames[:trap]...), "combat", "The type of its spell, for the Protections and lasting effects that wait for one."),
		effectColumn("effect", "What the Avatar resolves."),
		effectColumn("reaction", "A trigger that its back shows, with its steps."),
		effectColumn("trap", "What it does in a room whose Fate Token is set off."),
		column("element", spec.Number(1, 3), "1", "Which steps of by_element it picks."),
	}})
)
