package content

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// ofAvatar declares a parameter that overrides a column of the Avatar in play.
func ofAvatar(column string, p spec.Param) *spec.Param {
	p.ID, p.Overrides = "avatar."+column, &spec.Override{Row: paramAvatar, Column: column}
	return Sheet.Param(p)
}

func avatarNumber(column string, most int, name string) *spec.Param {
	return ofAvatar(column, spec.Param{Type: spec.Number(0, most), Default: "0", Source: spec.Sourced, Cite: citeCore,
		Text: "The Avatar's " + name + "; 0 takes it from the avatars table."})
}

func avatarPriority(column, text string) *spec.Param {
	return ofAvatar(column, spec.Param{Type: priorityType, Source: spec.Printed, Cite: citeRotas, Text: text})
}

var (
	slotType     = spec.Number(1, 200)
	roomsType    = spec.ListOf(spec.RowOf("rooms"), 0, board.Rooms)
	specialsType = spec.ListOf(spec.RowOf("special_rules"), 0, maxSpecialRules)
)

var (
	paramPlayers = core.Param("players", spec.Number(1, MaxMages), "3", "Mages: 1 to 5 with an Avatar, 2 to 6 without.")
	paramSchools = core.BySeat("schools", kit.BySeat("schools"),
		"Each seat's school. Random others bring the Library up to six.")
	paramMages = core.BySeat("mages", kit.BySeat("mages"), "Each seat's mage.")

	paramSecondMoon = core.Param("slot.second_moon", slotType, "6", "The slot of the Second Moon cube.")
	paramThirdMoon  = core.Param("slot.third_moon", slotType, "18", "The slot of the Third Moon cube.")
	paramBlackRose  = assumed(citeFan+"; the core rulebook's text gives no number").
			Param("slot.black_rose", slotType, "30",
			"The slot of the Black Rose cube, which ends the game.").Between(30, 35)
	paramTrack = core.Param("track.length", slotType, "35",
		"The last slot of the Power Board. Scores may run past it; cubes may not.")

	paramAvatar = core.Param("avatar", spec.RowOf("avatars", "none"), "possessed",
		"The Avatar, or none for the plain game.")
	paramAvatarHealth   = avatarNumber("health", 30, "Health")
	paramAvatarStrength = avatarNumber("strength", statType.Max, "Strength")
	paramAvatarSpeed    = avatarNumber("speed", statType.Max, "Speed")
	paramCommands       = core.Param("avatar.commands", spec.Number(0, 8), "3",
		"Commands a turn: 3 for Apprentice, 4 for Master.")
	paramAvatarSeat = core.At(", pp. 8-9 and 35").Param("avatar.seat", spec.OneOf("shuffled", "last"), "shuffled",
		"Where the Avatar sits: at whichever shuffled Cell no mage has, or after the last seat, with the Cells in order.")
	paramPriorities = [...]*spec.Param{
		avatarPriority("priority_1", "Replaces the Avatar's priority 1. "+priorityText),
		avatarPriority("priority_2", "Replaces the Avatar's priority 2."),
		avatarPriority("priority_3", "Replaces the Avatar's priority 3."),
	}
	paramServantPriority = lostIcon.Param("servant.priority", priorityType,
		"mage most_champion most_points most_damage nearest", "Whom a Servant hunts.")
	paramServantPoints = lostIcon.Param("servant.points", pointsType, "1",
		"Points for defeating a Servant, besides a Champion Token.")
	paramServantSlot = assumed("North Winds booklet, pp. 8 and 10; the slot's icon is lost").
				Switch("servant.takes_slot", "true", "A Servant's card takes one of the Avatar's three evocation slots.")

	paramSteadyCrown = core.At(", p. 11").Switch("crown.steady", "false",
		"The optional rule Steady Crown: no Event passes the Crown to its drawer.")
	paramSummonersCrown = core.At(", p. 30").Switch("crown.summoner", "false",
		"The optional rule Crown of the Summoner: the mages take turns to activate one evocation each.")

	paramLayout   = fan.Param("layout", spec.RowOf("layouts"), "core", "The shape of the Lodge, and where its Cells are.")
	paramRooms    = rotas.Param("rooms", roomsType, "", "Rooms that replace their namesakes, such as zen_garden.")
	paramRebuilt  = rotas.Param("rooms.rebuilt", roomsType, "", "Rooms that start rebuilt.")
	paramOpposite = rotas.Param("rooms.opposite_throne", spec.RowOf("rooms", "none"), "none",
		"A room that stands opposite the Throne Room, in place of another of its colour.")
	paramRules = rotas.Param("rules", specialsType, "",
		"Scenario rules and further Avatar skills: optional rows of special_rules.")

	paramMentionCount = Sheet.Param(spec.Param{ID: "mention.count", Type: spec.EffectIn(mentionVocabulary),
		Default: "none", Source: spec.Printed, Cite: citeRotas,
		Plausible: []string{}, Text: "What Honorable Mention ranks: none, or any count, such as avatar_cubes, " +
			"fewest trophies, trophies_lost or a rule's tally."})
	paramMentionFirst  = rotas.Param("mention.first", pointsType, "0", "Honorable Mention for first place.")
	paramMentionSecond = rotas.Param("mention.second", pointsType, "0", "Honorable Mention for second place.")
	paramMentionOthers = rotas.Param("mention.others", pointsType, "0", "Honorable Mention for any lower place.")
	paramMentionTies   = rotas.Param("mention.ties", spec.OneOf("nobody", "full", "reduced"), "nobody",
		"What tied mages get from Honorable Mention: nothing, the full award, or 1 less.").Among("full", "reduced")
	paramMentionBrand   = rotas.Param("mention.per_brand", pointsType, "0", "Honorable Mention for a Yellow Brand.")
	paramMentionDuality = rotas.Param("mention.per_duality", pointsType, "0", "Honorable Mention for each Duality Token.")

	// ruleNumberParams holds the numbers in the printed special rules, in the order of ruleNumberIDs.
	ruleNumberParams = []*spec.Param{
		rotas.Param("fortuitous_event.points", pointsType, "1",
			"What the Rose gains when a Fate Token cannot be placed."),
		rotas.Param("ancient_memories.cards", spec.Number(0, 4), "1",
			"Library cards for a mage in a blue room."),
		rotas.Param("eternal_struggle.damage", healthType, "4",
			"Damage on the Avatar that earns a Forgotten spell."),
		rotas.Param("pledge.heal", pointsType, "2", "Damage that the Avatar heals for each Trophy."),
		rotas.Param("judgment.points", pointsType, "1",
			"What the Rose gains for a full set of Trophies."),
		rotas.Param("divine_sandstorm.damage", pointsType, "2",
			"Damage at each evocation when the Avatar cannot summon."),
		rotas.Param("sepulcher.instability", pointsType, "1",
			"Instability at each of the Avatar's Undead."),
		rotas.Param("quintessence.points", pointsType, "1",
			"What the Rose gains for converting in a rebuilt room."),
		rotas.Param("mercy.points", pointsType, "1",
			"What the Rose gains for converting on an unhurt mage."),
		rotas.Param("eternal_glory.points", pointsType, "2", "What the Champion gains each turn."),
		rotas.Param("animal_instinct.points", pointsType, "1", "What summoning a Beast gains."),
		rotas.Param("chosen_one.points", pointsType, "1", "What the Crown gains each turn."),
		rotas.Param("sacrifice.points", pointsType, "1",
			"What the Rose gains each turn for each mage whose Trophy she holds."),
		rotas.Param("worship.points", pointsType, "2",
			"What the Rose gains when the Avatar's room is rebuilt."),
		rotas.Param("animal_instinct.heal", pointsType, "3", "What summoning a Beast heals."),
	}

	paramChainQuests = rotas.Switch("chain_quests", "false", "Play with the Chain Quests.")
	paramChainCubes  = unknownCards.Param("chain_quests.cubes", spec.Number(1, 9), "3",
		"Cubes that finish a Chain Quest; one more with four or more players.").Between(2, 4)

	paramMageCubes = fan.Param("cubes.mage", spec.Number(1, 99), "25", "Cubes in a mage's pool.")
	paramRoseCubes = fan.Param("cubes.rose", spec.Number(1, 99), "30", "Cubes in the Rose's pool.")

	paramChaos = [...]*spec.Param{
		codex.Param("chaos.profane", spec.EffectIn(vocabulary), "damage 2", "What Chaos does for a profane card."),
		lostIcon.Param("chaos.sacred", spec.EffectIn(vocabulary), "instability 1", "What Chaos does for a sacred card."),
		lostIcon.Param("chaos.magic", spec.EffectIn(vocabulary), "use again", "What Chaos does for a magic card."),
	}

	paramEffectCards = unknownCards.Param("commands.effect_cards", spec.Number(0, 7), "4",
		"Commands in each moon of a stand-in deck that show the Avatar Effect.").Between(3, 7).Scaling("commands")
	paramTokenCards = unknownCards.Param("commands.token_cards", spec.Number(0, 3), "1",
		"Stand-in Commands in each moon that give a Champion Token (Odin) or Mend (Hastur).").
		Between(0, 3).Scaling("commands")
	paramExtraDamage = unknownCards.Param("commands.extra_damage", spec.Number(-3, 5), "0",
		"Added to each fixed amount of damage on a stand-in Command.").Between(0, 1).Scaling("commands")
	paramTrapDamage = unknownCards.Param("commands.trap_damage", statType, "2",
		"Damage of the Parcae's stand-in Traps that do not count the Events.").Between(1, 3).Scaling("commands")
	paramEventPoints = unknownCards.Param("events.extra_points", spec.Number(-3, 5), "0",
		"Added to what the Rose gains when a retired stand-in Event is drawn.").Between(-1, 1).Scaling("events")

	paramDrainAlways = assumed("The Rotas Box rulebook joins the line to Devi's Effect; "+
		"the Silk Road booklet shows it on one Command").
		Switch("duality.drain_always", "true",
			"Holders of Duality Tokens lose 1 point at each of Devi's Effects, not on one Command a moon.")
	paramEndLatches = assumed(citeCore+" tests the end only at Clean-up").
			Switch("end.latches", "false",
			"The game ends even if the token that reached the Black Rose cube has fallen back by Clean-up.")
	paramReturnCosts = core.At(", pp. 36 and 40").Switch("dominion.uses_command", "false",
		"An Avatar's return from its Cell uses up one of the turn's Commands.")
	paramEnlightenmentBrand = assumed(citeRotas+" asks for a Brand only where it gives the action").
				Switch("enlightenment.needs_brand", "true", "Enlightenment is only for a mage with a Yellow Brand.")
	paramSubdueCounts = assumed(citeRotas+" stores them apart, but does not say").
				Switch("subdue.trophies_count", "true", "Trophies from Subdue count for the Rose's final bonus.")
	paramMendRecovered = rotas.Switch("mend.damage_for_recovered", "false",
		"A Mend that falls short inflicts the cubes recovered, as the FAQ words it, not the shortfall.")
)
