package uprising

import "github.com/augur/augur/sim/spec"

func coreRule(id, text, class string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Sourced, Cite: adaptation + class})
}

func printedRule(id, text, cite string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Printed, Cite: cite})
}

func assumedRule(id, text, basis string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Text: text, Source: spec.Assumed, Cite: basis})
}

// The core game.
var (
	ruleAether       = coreRule("aether", "At Refresh a Druid whose condition holds gains an Aether, from a pool of 7.", "DruidConditions")
	ruleThreatGrows  = coreRule("threat_grows", "Each Events phase adds 2 Threat to every Legion and Horde.", "ChapterFlow")
	ruleExcessThreat = coreRule("excess_threat", "Threat above a card's highest gives its side 1 VP a point.", "NemesisAI")
	ruleFeatDraft    = coreRule("feat_draft", "In Build each player draws two Feats and keeps one.", "ChapterFlow")
	ruleDefences     = coreRule("defences", "A Wall or a Tower costs 1 Plunder, and adds a die for the Units on its Haven.", "CombatResolver")
	ruleHomeless     = coreRule("build_without_havens", "A faction with no Haven builds on an empty explored hex.", "GameActions")
	ruleExchange     = coreRule("exchange", "Three of a resource stand in for one of another.", "GameActions")
	ruleTrade        = coreRule("trade", "Trade gives 1 Salt for 1 AP and does not end the turn.", "GameActions")
	ruleBarter       = coreRule("barter", "With a Trade, Heroes on one hex may pass resources and Items.", "GameActions")
	ruleCommand      = coreRule("command", "A Command costs Food and gathers adjacent Units, up to 5, on an explored hex.", "GameActions")
	ruleExplore      = coreRule("explore", "A Hero flips its uncursed tile and resolves it.", "GameActions")
	ruleMountains    = coreRule("mountains", "The explorer turns a tile's mountains, which Units and enemies cannot cross.", "HexTileState")
	ruleHaven        = coreRule("haven", "A Hero founds a Haven on an explored hex with no X, Curse, Haven or foreign Unit.", "GameActions")
	ruleMarket       = coreRule("market", "An Item costs Salt, 1 less on a Sea Tower, and may ask for an attribute.", "GameActions")
	ruleQuest        = coreRule("quest", "A Quest is a Hero roll against goals, with a reward or a penalty.", "quest_flow.gd")
	ruleSeaTower     = coreRule("sea_tower", "Pieces on an explored Sea Tower can reach every hex.", "GameActions")
	ruleArchery      = coreRule("archery", "A combat is one Archery round, then Clash rounds until a side is gone.", "CombatResolver")
	ruleWoods        = coreRule("woods", "In Woods each side rerolls up to two Archery dice.", "CombatResolver")
	ruleHighlands    = coreRule("highlands", "In Highlands each side rolls one Archery die.", "CombatResolver")
	ruleMarshes      = coreRule("marshes", "In Marshes red dice become white.", "CombatResolver")
	ruleBadlands     = coreRule("badlands", "In Badlands Riders join Archery.", "CombatResolver")
	ruleCursedBolts  = coreRule("cursed_bolts", "A Curse replaces the terrain, and only Chaos uses Bolts there.", "CombatResolver")
	ruleBoltShield   = coreRule("bolt_cancels_shield", "A Bolt that fires no power cancels a Shield.", "CombatResolver")
	ruleGodpower     = coreRule("godpower", "An enemy card's Bolt fires its Godpower.", "CombatResolver")
	ruleDruidPower   = coreRule("druid_power", "A player's Bolt, or an Aether, fires a Druid's power.", "CombatResolver")
	ruleAetherReroll = coreRule("aether_reroll", "An Aether rerolls a player's whole pool.", "CombatResolver")
	ruleRisingDead   = coreRule("skeletons_rise", "Each Bolt of surviving Skeletons adds one after damage.", "CombatResolver")
	ruleEnemiesFight = coreRule("enemies_fight", "The Empire and Chaos fight each other.", "CombatResolver")
	ruleHavenLost    = coreRule("haven_lost", "A Haven with an enemy and no defender goes, with its Wall and Tower.", "NemesisAI")
	ruleLegionActs   = coreRule("legion_activation", "A Legion leaves a Garrison and steps towards its Target.", "NemesisAI")
	ruleRetarget     = coreRule("retarget", "When its Target falls, a Legion takes that faction's next Haven, or else the Capital.", "NemesisAI")
	ruleHordeActs    = coreRule("horde_activation", "A Horde leaves a Curse and steps no farther from the Capital.", "NemesisAI")
	ruleSkeletonsAct = coreRule("skeleton_activation", "When an effect says so, Skeletons step as Hordes do, without cursing.", "NemesisAI")
	ruleNewHorde     = coreRule("skeletons_to_horde", "Three Skeletons on a hex become a Horde.", "CombatResolver")
	ruleCurseClears  = coreRule("curse_clears", "A Curse removes a Haven and sends Garrisons to the Chaos Graveyard.", "NemesisAI")
	ruleUnplaced     = coreRule("cannot_place", "A piece or card that cannot be placed gives its side 1 VP.", "NemesisAI")
	ruleCapital      = coreRule("capital_legion", "A Legion enters the Capital whenever only others hold it.", "NemesisAI")
	ruleCapitalFalls = coreRule("capital_falls", "With no Legion left to send, whoever holds the Capital gains 5 VP, once.", "NemesisAI")
	ruleGraveyard    = coreRule("graveyard", "An enemy scores 2 VP per faction in its Graveyard, which then empties.", "Scoring")
	ruleBuyPoints    = coreRule("buy_points", "At Scoring any 5 resources buy 1 VP for any player.", "Scoring")
	ruleMutualKill   = assumedRule("mutual_kill", "When both sides die together the kill is paid and the Haven stays.", "No source covers it")

	_ = sheet.Rule(spec.Rule{ID: "real_feats_and_items", Text: "Each Feat and Item has its own text.",
		Source: spec.Sourced, Cite: adaptation + "card_abilities.gd",
		Omitted: "Most faces are unknown; stand-ins add dice and rerolls."})
	_ = sheet.Rule(spec.Rule{ID: "quest_extras", Text: "Quests have bonus dice and a reward per goal, and some act when dealt or stay in play.",
		Source: spec.Sourced, Cite: adaptation + "quest_flow.gd",
		Omitted: "The goals and rewards are unknown; a stand-in Quest is discarded after one attempt."})
	_ = sheet.Rule(spec.Rule{ID: "horde_regions", Text: "Some Events keep their Hordes in one Region, or spread them over several.",
		Source: spec.Sourced, Cite: adaptation + "event_effects.gd",
		Omitted: "Each Horde is placed on its own; the players may keep to the rule but need not."})
	_ = sheet.Rule(spec.Rule{ID: "minor_event_tops", Text: "Some Events put Salt on tiles, flip a hex, swap a Druid or trade a Feat.",
		Source: spec.Sourced, Cite: adaptation + "event_effects.gd",
		Omitted: "They rest on tile backs and card faces that are unknown."})
	_ = sheet.Rule(spec.Rule{ID: "netherwood_passage", Text: "A Command can bring Units from Netherwood to any Sea Tower.",
		Source: spec.Sourced, Cite: adaptation + "GameActions",
		Omitted: "A tile acts only when it is explored."})
)

// The expansion. An Omen fires the line that shares its id.
var (
	ruleTwoOmens = printedRule("two_omens", "With 4 Skulls, 2 Shields or 2 Bolts on the Hero Dice the first player keeps one of two Omens.", citeOmens)
	_            = printedRule("greater_drakoliche", "Greater Omen of the Drakoliche: a black and two red dice strike the hex with the most non-Imperial Units or Threat.", citeOmens)
	_            = printedRule("greater_empress", "Greater Omen of the Empress: each player may draw a Feat, and the Empire gains 1 VP for each.", rulebook+"Omen cards")
	_            = printedRule("greater_harvester", "Greater Omen of the Harvester: each player puts a Skeleton next to home, on a Curse if possible.", rulebook+"Omen cards")
	_            = printedRule("lesser_harvester", "Lesser Omen of the Harvester: two Skeletons rise on an empty hex, and the Quest deck loses a card per player.", rulebook+"Omen cards")

	ruleOmenModified   = printedRule("omen_roll_modified", "Feats and Items add to the Omens roll as to any Hero roll.", citeOmens)
	ruleTopHalfOnly    = printedRule("top_half_only", "The Arch-Nemesis replaces the bottom half of the last Event.", citePlacing)
	ruleTwoNemeses     = printedRule("two_nemeses", "Two Arch-Nemesis that tie for the highest total both appear, in initiative order.", citePlacing)
	ruleThreeWayTie    = assumedRule("three_way_tie", "Of three that tie, the players pick two.", citePlacing+" does not cover it")
	ruleNoNemesis      = assumedRule("no_nemesis", "If no Omen calls an Arch-Nemesis, the last Event is played whole.", citePlacing+" does not cover it")
	ruleNemesisActs    = printedRule("nemesis_activation", "An Arch-Nemesis activates by its card alone, in the Events and Nemesis phases.", citePlacing)
	ruleNemesisApart   = printedRule("nemesis_untouched", "Activation Tokens and effects for Legions and Hordes pass an Arch-Nemesis by.", rulebook+"The Arch-Nemesis")
	ruleFlight         = printedRule("nemesis_flight", "The Drakoliche and the Harvester fly over mountains (Impassable Terrain).", citePlacing)
	ruleNemesisGrave   = printedRule("nemesis_graveyard", "What an Arch-Nemesis or its Omen kills goes to its side's Graveyard.", rulebook+"The Arch-Nemesis")
	ruleNemesisKilled  = printedRule("nemesis_destroyed", "Destroying an Arch-Nemesis gives 9 VP, shared out freely.", rulebook+"Combat with an Arch-Nemesis")
	ruleKrakenActs     = printedRule("kraken_activation", "The Kraken removes cursed hexes, moves its Curses as Skeletons and adds one per token.", citeKraken)
	ruleKrakenGodpower = printedRule("kraken_godpower", "Once a round the Kraken's Bolt gives it a token and 2 Shields.", citeKraken)
	ruleCursesFight    = printedRule("curses_are_units", "The Kraken's Curses fight with three black dice, skip Archery and are worth no VP.", citeKraken)
	ruleBackToDepths   = printedRule("back_to_the_depths", "Back to the Depths: the Kraken is destroyed with the last Curse.", citeKraken)

	ruleDearCommand  = printedRule("tua_than_command", "A Command costs the Tua Than 2 Food.", citeFactions)
	ruleFortified    = printedRule("renegade_haven", "A Renegade Haven costs 3 Plunder and comes with a Wall and Tower that cannot be rebuilt.", citeFactions)
	ruleTaxation     = printedRule("renegade_production", "The Renegades produce twice their hex bonuses and nothing else.", citeFactions)
	ruleNoBasics     = printedRule("hokqan_no_basics", "The Hokqan gain 1 VP instead of Basic Units.", citeFactions)
	ruleSpacedHavens = printedRule("hokqan_haven_spacing", "Hokqan Havens may not be adjacent.", citeFactions)
	ruleHerdsize     = printedRule("herdsize", "Each Haven placed raises the Ytuma's Herdsize, their limit on a hex, by 1, from 5 to 11.", citeFactions)
	ruleHerdDice     = printedRule("herd_dice_limit", "The Ytuma roll at most 5 Unit dice.", citeFactions)
	ruleNoDefences   = printedRule("ytuma_no_defences", "The Ytuma gain no Walls or Towers.", citeFactions)

	_ = sheet.Rule(spec.Rule{ID: "harvester_skeletons", Text: "The Harvester gives Skeletons new abilities.",
		Source: spec.Printed, Cite: rulebook + "Example",
		Omitted: "The rulebook does not say what they are."})
)
