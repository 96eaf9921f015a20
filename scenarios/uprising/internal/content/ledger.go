package content

// The rules of the core game.
var (
	RuleAether = adaptation.At("DruidConditions").Rule("aether",
		"At Refresh a Druid whose condition holds gains an Aether, from a pool of 7.")
	RuleThreatGrows = chapterFlow.Rule("threat_grows",
		"Each Events phase adds 2 Threat to every Legion and Horde.")
	RuleExcessThreat = nemesisAI.Rule("excess_threat",
		"Threat above a card's highest gives its side 1 VP a point.")
	RuleFeatDraft = chapterFlow.Rule("feat_draft",
		"In Build each player draws two Feats and keeps one.")
	RuleDefences = combatResolver.Rule("defences",
		"A Wall or a Tower costs 1 Plunder, and adds a die for the Units on its Haven.")
	RuleHomeless = gameActions.Rule("build_without_havens",
		"A faction with no Haven builds on an empty explored hex.")
	RuleExchange = gameActions.Rule("exchange",
		"Three of a resource stand in for one of another.")
	RuleTrade = gameActions.Rule("trade",
		"Trade gives 1 Salt for 1 AP and does not end the turn.")
	RuleBarter = gameActions.Rule("barter",
		"With a Trade, Heroes on one hex may pass resources and Items.")
	RuleCommand = gameActions.Rule("command",
		"A Command costs Food and gathers adjacent Units, up to 5, on an explored hex.")
	RuleExplore = gameActions.Rule("explore",
		"A Hero flips its uncursed tile and resolves it.")
	RuleMountains = adaptation.At("HexTileState").Rule("mountains",
		"The explorer turns a tile's mountains, which Units and enemies cannot cross.")
	RuleHaven = gameActions.Rule("haven",
		"A Hero founds a Haven on an explored hex with no X, Curse, Haven or foreign Unit.")
	RuleMarket = gameActions.Rule("market",
		"An Item costs Salt, 1 less on a Sea Tower, and may ask for an attribute.")
	RuleQuest = adaptation.At("quest_flow.gd").Rule("quest",
		"A Quest is a Hero roll against goals, with a reward or a penalty.")
	RuleSeaTower = gameActions.Rule("sea_tower",
		"Pieces on an explored Sea Tower can reach every hex.")
	RuleArchery = combatResolver.Rule("archery",
		"A combat is one Archery round, then Clash rounds until a side is gone.")
	RuleWoods = combatResolver.Rule("woods",
		"In Woods each side rerolls up to two Archery dice.")
	RuleHighlands = combatResolver.Rule("highlands",
		"In Highlands each side rolls one Archery die.")
	RuleMarshes = combatResolver.Rule("marshes",
		"In Marshes red dice become white.")
	RuleBadlands = combatResolver.Rule("badlands",
		"In Badlands Riders join Archery.")
	RuleCursedBolts = combatResolver.Rule("cursed_bolts",
		"A Curse replaces the terrain, and only Chaos uses Bolts there.")
	RuleBoltShield = combatResolver.Rule("bolt_cancels_shield",
		"A Bolt that fires no power cancels a Shield.")
	RuleGodpower = combatResolver.Rule("godpower",
		"An enemy card's Bolt fires its Godpower.")
	RuleDruidPower = combatResolver.Rule("druid_power",
		"A player's Bolt, or an Aether, fires a Druid's power.")
	RuleAetherReroll = combatResolver.Rule("aether_reroll",
		"An Aether rerolls a player's whole pool.")
	RuleHeroReroll = adaptation.At("card_abilities.gd").Rule("aether_hero_reroll",
		"Outside combat an Aether from any Druid rerolls a Hero's whole roll, once: for a Quest, the Omens or an effect.")
	RuleCardLimit = adaptation.At("card_abilities.gd").Rule("card_limit",
		"A player holds at most 10 Feats and Items together, and discards one of their choice to make room.")
	RuleRisingDead = combatResolver.Rule("skeletons_rise",
		"Each Bolt of surviving Skeletons adds one after damage.")
	RuleEnemiesFight = combatResolver.Rule("enemies_fight",
		"The Empire and Chaos fight each other.")
	RuleHavenLost = nemesisAI.Rule("haven_lost",
		"A Haven with an enemy and no defender goes, with its Wall and Tower.")
	RuleLegionActs = nemesisAI.Rule("legion_activation",
		"A Legion leaves a Garrison and steps towards its Target.")
	RuleRetarget = nemesisAI.Rule("retarget",
		"When its Target falls, a Legion takes that faction's next Haven, or else the Capital.")
	RuleHordeActs = nemesisAI.Rule("horde_activation",
		"A Horde leaves a Curse and steps no farther from the Capital.")
	RuleSkeletonsAct = nemesisAI.Rule("skeleton_activation",
		"When an effect says so, Skeletons step as Hordes do, without cursing.")
	RuleNewHorde = combatResolver.Rule("skeletons_to_horde",
		"Three Skeletons on a hex become a Horde.")
	RuleCurseClears = nemesisAI.Rule("curse_clears",
		"A Curse removes a Haven and sends Garrisons to the Chaos Graveyard.")
	RuleUnplaced = nemesisAI.Rule("cannot_place",
		"A piece or card that cannot be placed gives its side 1 VP.")
	RuleCapital = nemesisAI.Rule("capital_legion",
		"A Legion enters the Capital whenever only others hold it.")
	RuleCapitalFalls = nemesisAI.Rule("capital_falls",
		"With no Legion left to send, whoever holds the Capital gains 5 VP, once.")
	RuleGraveyard = scoring.Rule("graveyard",
		"An enemy scores 2 VP per faction in its Graveyard, which then empties.")
	RuleBuyPoints = scoring.Rule("buy_points",
		"At Scoring any 5 resources buy 1 VP for any player.")
	RuleMutualKill = noSource.Rule("mutual_kill",
		"When both sides die together the kill is paid and the Haven stays.")

	_ = adaptation.At("card_abilities.gd").Omitted("real_feats_and_items",
		"Informants, Astute, Glory, Frenzy, the Urn of Malice and the Horn of Brotherhood are in the decks, and the "+
			"Assassin's Dagger has a payoff.",
		"Only their names are known.")
	_ = adaptation.At("quest_flow.gd").Omitted("quest_extras",
		"Quests have bonus dice, and the Druidic Prophetess helps whoever keeps her.",
		"Neither is known.")
	_ = adaptation.At("event_effects.gd").Omitted("horde_regions",
		"Some Events keep their Hordes in one Region, or spread them over several.",
		"Each Horde is placed on its own; the players may keep to the rule but need not.")
	_ = adaptation.At("event_effects.gd").Omitted("minor_event_tops",
		"Some Events put Salt on tiles, flip a hex, swap a Druid or trade a Feat.",
		"They rest on tile backs and card faces that are unknown.")
	_ = gameActions.Omitted("netherwood_passage",
		"A Command can bring Units from Netherwood to any Sea Tower.",
		"A tile acts only when it is explored.")
)

// The rules of the expansion. An Omen fires the line that shares its id.
var (
	RuleTwoOmens = omensPhase.Rule("two_omens",
		"With 4 Skulls, 2 Shields or 2 Bolts on the Hero Dice the first player keeps one of two Omens.")
	_ = omensPhase.Rule("greater_drakoliche",
		"Greater Omen of the Drakoliche: a black and two red dice strike the hex with the most non-Imperial Units or "+
			"Threat.")
	_ = omenCards.Rule("greater_empress",
		"Greater Omen of the Empress: each player may draw a Feat, and the Empire gains 1 VP for each.")
	_ = omenCards.Rule("greater_harvester",
		"Greater Omen of the Harvester: each player puts a Skeleton next to home, on a Curse if possible.")
	_ = omenCards.Rule("lesser_harvester",
		"Lesser Omen of the Harvester: two Skeletons rise on an empty hex, and the Quest deck loses a card per player.")

	RuleOmenModified = omensPhase.Rule("omen_roll_modified",
		"Feats, Items and Aether change the Omens roll as they do any Hero roll.")
	RuleTopHalfOnly = placing.Rule("top_half_only",
		"The Arch-Nemesis replaces the bottom half of the last Event.")
	RuleTwoNemeses = placing.Rule("two_nemeses",
		"Two Arch-Nemesis that tie for the highest total both appear, in initiative order.")
	RuleThreeWayTie = notInPlacing.Rule("three_way_tie",
		"Of three that tie, the players pick two.")
	RuleNoNemesis = notInPlacing.Rule("no_nemesis",
		"If no Omen calls an Arch-Nemesis, the last Event is played whole.")
	RuleNemesisActs = placing.Rule("nemesis_activation",
		"An Arch-Nemesis activates by its card alone, in the Events and Nemesis phases.")
	RuleNemesisApart = archNemesis.Rule("nemesis_untouched",
		"Activation Tokens and effects for Legions and Hordes pass an Arch-Nemesis by.")
	RuleFlight = placing.Rule("nemesis_flight",
		"The Drakoliche and the Harvester fly over mountains (Impassable Terrain).")
	RuleNemesisGrave = archNemesis.Rule("nemesis_graveyard",
		"What an Arch-Nemesis or its Omen kills goes to its side's Graveyard.")
	RuleNemesisKilled = rulebook.At("Combat with an Arch-Nemesis").Rule("nemesis_destroyed",
		"Destroying an Arch-Nemesis gives 9 VP, shared out freely.")
	RuleEnemyKillsNemesis = reading.At("Combat with an Arch-Nemesis").Rule("nemesis_destroyed_by_enemy",
		"When the other enemy destroys an Arch-Nemesis, that enemy gains the 9 VP.")
	RuleKrakenActs = krakenCard.Rule("kraken_activation",
		"The Kraken removes cursed hexes, moves its Curses as Skeletons and adds one per token.")
	RuleKrakenGodpower = krakenCard.Rule("kraken_godpower",
		"Once a round the Kraken's Bolt gives it a token and 2 Shields.")
	RuleCursesFight = krakenCard.Rule("curses_are_units",
		"The Kraken's Curses fight with three black dice, skip Archery and are worth no VP.")
	RuleBackToDepths = krakenCard.Rule("back_to_the_depths",
		"Back to the Depths: the Kraken is destroyed with the last Curse.")

	RuleDearCommand = newFactions.Rule("tua_than_command",
		"A Command costs the Tua Than 2 Food.")
	RuleFortified = newFactions.Rule("renegade_haven",
		"A Renegade Haven costs 3 Plunder and comes with a Wall and Tower that cannot be rebuilt.")
	RuleTaxation = newFactions.Rule("renegade_production",
		"The Renegades produce twice their hex bonuses and nothing else.")
	RuleNoBasics = newFactions.Rule("hokqan_no_basics",
		"The Hokqan gain 1 VP instead of Basic Units.")
	RuleSpacedHavens = newFactions.Rule("hokqan_haven_spacing",
		"Hokqan Havens may not be adjacent.")
	RuleHerdsize = newFactions.Rule("herdsize",
		"Each Haven placed raises the Ytuma's Herdsize, their limit on a hex, by 1, from 5 to 11.")
	RuleHerdDice = newFactions.Rule("herd_dice_limit",
		"The Ytuma roll at most 5 Unit dice.")
	RuleNoDefences = newFactions.Rule("ytuma_no_defences",
		"The Ytuma gain no Walls or Towers.")

	_ = rulebook.At("Example").Omitted("harvester_skeletons",
		"The Harvester gives Skeletons new abilities.",
		"The rulebook does not say what they are.")
)
