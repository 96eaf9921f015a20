package blackrose

import (
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

func known(id string, kind spec.Type, value string, source spec.Source, cite, text string) *spec.Param {
	return sheet.Param(spec.Param{ID: id, Type: kind, Default: value, Source: source, Cite: cite, Text: text})
}

func fromCore(id string, kind spec.Type, value, text string) *spec.Param {
	return known(id, kind, value, spec.Sourced, citeCore, text)
}

func fromRotas(id string, kind spec.Type, value, text string) *spec.Param {
	return known(id, kind, value, spec.Printed, citeRotas, text)
}

func reading(id, value, cite, text string) *spec.Param {
	return known(id, spec.Switch(), value, spec.Assumed, cite, text)
}

func scaling(id, table string, kind spec.Type, value string, low, high int, text string) *spec.Param {
	return sheet.Param(spec.Param{ID: id, Type: kind, Default: value, Source: spec.Assumed, Cite: "The real cards are unknown",
		Low: low, High: high, Scales: table, Text: text})
}

func bySeat(table, text string) *spec.Param {
	return sheet.Param(spec.Param{ID: table, Type: kit.BySeat(table), Default: "random", Source: spec.Sourced, Cite: citeCore, BySeat: true, Text: text})
}

// ofAvatar declares a parameter that overrides a column of the Avatar in play.
func ofAvatar(column string, p spec.Param) *spec.Param {
	p.ID, p.Overrides = "avatar."+column, &spec.Override{Row: paramAvatar, Column: column}
	return sheet.Param(p)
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
	roomsType    = spec.ListOf(spec.RowOf("rooms"), 0, lodgeRooms)
	specialsType = spec.ListOf(spec.OneOf(specialNames...), 0, int(specials))
)

var (
	paramPlayers = fromCore("players", spec.Number(1, maxMages), "3", "Mages: 1 to 5 with an Avatar, 2 to 6 without.")
	paramSchools = bySeat("schools", "Each seat's school. Random others bring the Library up to six.")
	paramMages   = bySeat("mages", "Each seat's mage.")

	paramSecondMoon = fromCore("slot.second_moon", slotType, "6", "The slot of the Second Moon cube.")
	paramThirdMoon  = fromCore("slot.third_moon", slotType, "18", "The slot of the Third Moon cube.")
	paramBlackRose  = sheet.Param(spec.Param{ID: "slot.black_rose", Type: slotType, Default: "30", Source: spec.Assumed, Low: 30, High: 35,
		Cite: citeFan + "; the core rulebook's text gives no number", Text: "The slot of the Black Rose cube, which ends the game."})
	paramTrack = fromCore("track.length", slotType, "35", "The last slot of the Power Board. Scores may run past it; cubes may not.")

	paramAvatar         = fromCore("avatar", spec.RowOf("avatars", "none"), "possessed", "The Avatar, or none for the plain game.")
	paramAvatarHealth   = avatarNumber("health", 30, "Health")
	paramAvatarStrength = avatarNumber("strength", statType.Max, "Strength")
	paramAvatarSpeed    = avatarNumber("speed", statType.Max, "Speed")
	paramCommands       = fromCore("avatar.commands", spec.Number(0, 8), "3", "Commands a turn: 3 for Apprentice, 4 for Master.")
	paramPriorities     = [...]*spec.Param{
		avatarPriority("priority_1", "Replaces the Avatar's priority 1. "+priorityText),
		avatarPriority("priority_2", "Replaces the Avatar's priority 2."),
		avatarPriority("priority_3", "Replaces the Avatar's priority 3."),
	}
	paramServantPriority = known("servant.priority", priorityType, "mage most_champion most_points most_damage nearest", spec.Assumed, citeIcon, "Whom a Servant hunts.")
	paramServantPoints   = known("servant.points", pointsType, "1", spec.Assumed, citeIcon, "Points for defeating a Servant, besides a Champion Token.")

	paramRooms    = fromRotas("rooms", roomsType, "", "Rooms that replace their namesakes, such as zen_garden.")
	paramRebuilt  = fromRotas("rooms.rebuilt", roomsType, "", "Rooms that start rebuilt.")
	paramOpposite = fromRotas("rooms.opposite_throne", spec.RowOf("rooms", "none"), "none", "A room that stands opposite the Throne Room, in place of another of its colour.")
	paramRules    = fromRotas("rules", specialsType, "", "Scenario rules and further Avatar skills, by their ids in the ledger.")

	paramMentionCount = sheet.Param(spec.Param{ID: "mention.count", Type: spec.OneOf(mentionCountNames...), Default: "none", Source: spec.Printed, Cite: citeRotas,
		Plausible: []string{}, Text: "What Honorable Mention ranks: cubes on the Avatar's card, fewest Trophies held, own Trophies that the Rose holds, or Champion Tokens."})
	paramMentionFirst  = fromRotas("mention.first", pointsType, "0", "Honorable Mention for first place.")
	paramMentionSecond = fromRotas("mention.second", pointsType, "0", "Honorable Mention for second place.")
	paramMentionOthers = fromRotas("mention.others", pointsType, "0", "Honorable Mention for any lower place.")
	paramMentionTies   = sheet.Param(spec.Param{ID: "mention.ties", Type: spec.OneOf("nobody", "full", "reduced"), Default: "nobody", Source: spec.Printed, Cite: citeRotas,
		Plausible: []string{"full", "reduced"}, Text: "What tied mages get from Honorable Mention: nothing, the full award, or 1 less."})
	paramMentionBrand   = fromRotas("mention.per_brand", pointsType, "0", "Honorable Mention for a Yellow Brand.")
	paramMentionDuality = fromRotas("mention.per_duality", pointsType, "0", "Honorable Mention for each Duality Token.")

	// paramSpecials holds the number in each special rule that has one.
	paramSpecials = [specials]*spec.Param{
		fortuitousEvent: fromRotas("fortuitous_event.points", pointsType, "1", "What the Rose gains when a Fate Token cannot be placed."),
		ancientMemories: fromRotas("ancient_memories.cards", spec.Number(0, 4), "1", "Library cards for a mage in a blue room."),
		eternalStruggle: fromRotas("eternal_struggle.damage", healthType, "4", "Damage on the Avatar that earns a Forgotten spell."),
		pledge:          fromRotas("pledge.heal", pointsType, "2", "Damage that the Avatar heals for each Trophy."),
		judgment:        fromRotas("judgment.points", pointsType, "1", "What the Rose gains for a full set of Trophies."),
		divineSandstorm: fromRotas("divine_sandstorm.damage", pointsType, "2", "Damage at each evocation when the Avatar cannot summon."),
		sepulcher:       fromRotas("sepulcher.instability", pointsType, "1", "Instability at each of the Avatar's Undead."),
		quintessence:    fromRotas("quintessence.points", pointsType, "1", "What the Rose gains for converting in a rebuilt room."),
		mercy:           fromRotas("mercy.points", pointsType, "1", "What the Rose gains for converting on an unhurt mage."),
		eternalGlory:    fromRotas("eternal_glory.points", pointsType, "2", "What the Champion gains each turn."),
		animalInstinct:  fromRotas("animal_instinct.points", pointsType, "1", "What summoning a Beast gains."),
		chosenOne:       fromRotas("chosen_one.points", pointsType, "1", "What the Crown gains each turn."),
		sacrifice:       fromRotas("sacrifice.points", pointsType, "1", "What the Rose gains each turn for each mage whose Trophy she holds."),
		worship:         fromRotas("worship.points", pointsType, "2", "What the Rose gains when the Avatar's room is rebuilt."),
	}
	paramInstinctHeal = fromRotas("animal_instinct.heal", pointsType, "3", "What summoning a Beast heals.")

	paramChainQuests = fromRotas("chain_quests", spec.Switch(), "false", "Play with the Chain Quests.")
	paramChainCubes  = scaling("chain_quests.cubes", "", spec.Number(1, 9), "3", 2, 4, "Cubes that finish a Chain Quest; one more with four or more players.")

	paramMageCubes = known("cubes.mage", spec.Number(1, 99), "25", spec.Sourced, citeFan, "Cubes in a mage's pool.")
	paramRoseCubes = known("cubes.rose", spec.Number(1, 99), "30", spec.Sourced, citeFan, "Cubes in the Rose's pool.")

	paramChaos = [...]*spec.Param{
		known("chaos.profane", spec.EffectIn(vocabulary), "damage 2", spec.Sourced, citeCodex, "What Chaos does for a profane card."),
		known("chaos.sacred", spec.EffectIn(vocabulary), "instability 1", spec.Assumed, citeIcon, "What Chaos does for a sacred card."),
		known("chaos.magic", spec.EffectIn(vocabulary), "use again", spec.Assumed, citeIcon, "What Chaos does for a magic card."),
	}

	paramEffectCards = scaling("commands.effect_cards", "commands", spec.Number(0, 7), "4", 3, 7, "Stand-in Commands in each moon that show the Avatar Effect.")
	paramTokenCards  = scaling("commands.token_cards", "commands", spec.Number(0, 3), "1", 0, 3, "Stand-in Commands in each moon that give a Champion Token (Odin) or Mend (Hastur).")
	paramExtraDamage = scaling("commands.extra_damage", "commands", spec.Number(-3, 5), "0", 0, 1, "Added to each fixed amount of damage on a stand-in Command.")
	paramTrapDamage  = scaling("commands.trap_damage", "commands", statType, "2", 1, 3, "Damage of the Parcae's stand-in Trap.")
	paramEventPoints = scaling("events.extra_points", "events", spec.Number(-3, 5), "0", -1, 1, "Added to what the Rose gains when a stand-in Event is drawn.")

	paramDrainAlways = reading("duality.drain_always", "true", "The Rotas Box rulebook joins the line to Devi's Effect; the Silk Road booklet shows it on one Command",
		"Holders of Duality Tokens lose 1 point at each of Devi's Effects, not on one Command a moon.")
	paramEndLatches = reading("end.latches", "false", citeCore+" tests the end only at Clean-up",
		"The game ends even if the token that reached the Black Rose cube has fallen back by Clean-up.")
	paramReturnCosts = reading("dominion.uses_command", "false", citeRotas+" does not say",
		"An Avatar's return from its Cell uses up one of the turn's Commands.")
	paramSubdueCounts = reading("subdue.trophies_count", "true", citeRotas+" stores them apart, but does not say",
		"Trophies from Subdue count for the Rose's final bonus.")
	paramMendRecovered = known("mend.damage_for_recovered", spec.Switch(), "false", spec.Printed, citeRotas,
		"A Mend that falls short inflicts the cubes recovered, as the FAQ words it, not the shortfall.")
)
