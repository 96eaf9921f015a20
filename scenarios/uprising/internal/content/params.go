package content

import (
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

var (
	paramPlayers = gameSetup.Param("players", spec.Number(2, MaxPlayers), "4",
		"Number of factions at the table.")
	paramChapters = gameSetup.Param("chapters", spec.Number(2, MaxChapters), "4",
		"Number of Chapters played.")
	paramDifficulty = gameSetup.Param("difficulty", spec.RowOf("difficulties"), "veteran",
		"The row of the difficulties table to set up with.")
	paramFactions = gameSetup.BySeat("factions", kit.BySeat("factions"),
		"Each seat's faction.")
	paramHeroes = gameSetup.BySeat("heroes", kit.BySeat("heroes"),
		"Each seat's Hero, which also settles its faction.")
	paramExpansion = rulebook.At("Components").Switch("expansion", "true",
		"Whether the expansion's factions, Legions, Hordes and hexes are in the game.")

	paramActionPoints = gameSetup.Param("action_points", spec.Number(1, 20), "8",
		"AP that each player has in a Chapter.")
	paramDruids = gameSetup.Param("druids", spec.Number(0, MaxDruidsInPlay), "4",
		"Druids in play.")
	paramCardLimit = adaptation.At("card_abilities.gd").Param("card.limit", spec.Number(startingFeats, 99), "10",
		"The most Feats and Items that a player may hold together.")
	paramHavenPoints = scoring.Param("haven.points", spec.Number(0, 9), "2",
		"VP for each Haven at each Scoring.")
	paramGravePoints = scoring.Param("graveyard.points", spec.Number(0, 9), "2",
		"VP for each faction in an enemy's Graveyard.")
	paramPointPrice = scoring.Param("point.price", spec.Number(2, 99), "5",
		"Resources that buy 1 VP at Scoring.")
	paramCurseSupply = guess.At("The number in the box is unknown").
				Param("curse.supply", spec.Number(3, 99), "20",
			"Curses in the box; one that cannot be placed gives Chaos 1 VP.").Between(10, 20)
	paramMutualKill = noSource.Switch("combat.mutual_kill", "true",
		"Whether a kill pays its VP, and a Haven stays, when both sides die together.")

	paramOmenPhase = archNemesis.Switch("omen.phase", "true",
		"Whether the Omens phase and the Arch-Nemesis are played.")
	paramOmenPick = omensPhase.Param("omen.pick", spec.OneOf("policy", "random"), "policy",
		"Who picks between two Omens and settles a three-way tie: the first player's policy, or chance.")
	paramOmenModifiers = omensPhase.Switch("omen.modifiers", "true",
		"Whether Feats, Items and Aether may change the Omens roll.")
	paramOmenSkulls = omensPhase.Param("omen.skulls", spec.Number(1, maxGoal), "4",
		"Skulls that draw two Omens.")
	paramOmenShields = omensPhase.Param("omen.shields", spec.Number(1, maxGoal), "2",
		"Shields that draw two Omens.")
	paramOmenBolts = omensPhase.Param("omen.bolts", spec.Number(1, maxGoal), "2",
		"Bolts that draw two Omens.")
	paramOmenGoals = reading.At(`Omens Phase: "and/or" is read as any one`).
			Param("omen.goals", spec.Number(1, 3), "1",
			"How many of those three the roll must meet.").Between(1, 2)

	paramForce = placing.Param("nemesis.force", spec.ListOf(spec.RowOf("nemeses", "none", "nobody"), 1, 2), "none",
		"One or two Arch-Nemesis that appear whatever the Omens say. With none the Omens decide; with nobody, no "+
			"Arch-Nemesis appears.")
	paramActivations = krakenReading.Param("nemesis.activations", spec.OneOf("each_phase", "once", "per_token"), "each_phase",
		"How often an Arch-Nemesis activates: in both the Events and the Nemesis phase, only on arrival, or on "+
			"arrival and once per token.")
	paramFallback = notInPlacing.Switch("nemesis.fallback", "true",
		"Whether the last Event's bottom half is played when no Arch-Nemesis appears.")
	paramNemesisScores = reading.At("The Arch-Nemesis").Switch("nemesis.scores", "false",
		"Whether a living Arch-Nemesis scores 1 VP, as a Legion or Horde does.")
	paramEnemyBounty = reading.At("Combat with an Arch-Nemesis").Switch("nemesis.pays_enemy", "true",
		"Whether an enemy that destroys the other's Arch-Nemesis gains its VP; if not, nobody does.")
	paramNemesisGrows = reading.At("Placing the Arch-Nemesis").Switch("nemesis.gains_threat", "false",
		"Whether an Arch-Nemesis gains the 2 Threat of the Events phase on arrival.")
	paramKrakenStacks = krakenReading.Switch("kraken.stacks", "false",
		"Whether the Kraken's Curses may share a hex and fight as one.")
	paramKrakenScores = krakenReading.At(`: "0 VP" is read as the reward for a kill`).Switch("kraken.curses_score", "true",
		"Whether the Kraken's Curses still score for Chaos.")
	paramKrakenVoid = krakenReading.Switch("kraken.leaves_holes", "false",
		"Whether a hex that the Kraken removes can never be entered, rather than becoming Ice Waste.")
	paramPointPerBasic = factionReading.Switch("hokqan.point_per_unit", "false",
		"Whether a faction without Basic Units gains 1 VP per Unit offered, rather than per effect.")
	paramHomeHerd = factionReading.Switch("herd.home_counts", "false",
		"Whether the home Haven raises the Herdsize.")
	paramHomeDefences = factionReading.Switch("renegade.home_defences", "true",
		"Whether a faction whose Havens come with Wall and Tower starts with them at home.")

	paramUnitCost = standIn.Param("stand_in.unit_cost", spec.Number(-3, 5), "0",
		"Resources added to the cost of each stand-in Unit.").Between(-1, 1).Scaling("units")
	paramProduction = standIn.Param("stand_in.production", spec.Number(-3, 5), "0",
		"Salt added to each stand-in row of production.").Between(-1, 1).Scaling("production")
	paramHeroDice = standIn.Param("stand_in.hero_might", spec.Number(0, 3), "0",
		"Might added to each stand-in Hero.").Between(0, 1).Scaling("heroes")
	paramQuestVP = standIn.Param("stand_in.quest_points", spec.Number(-5, 5), "0",
		"VP added to the flat VP of each stand-in Quest, which stay at 0 or more.").Between(-1, 1).Scaling("quests")
	paramFeatPower = standIn.Param("stand_in.feat_power", spec.Number(0, 3), "1",
		"Multiplies the dice and rerolls that a stand-in Feat adds to every roll.").Between(0, 2).Scaling("feats")
	paramItemPower = standIn.Param("stand_in.item_power", spec.Number(0, 3), "1",
		"Multiplies the dice and rerolls that a stand-in Item adds to every roll.").Between(0, 2).Scaling("items")
	paramOmenVP = standIn.Param("stand_in.omen_points", spec.Number(-9, 9), "0",
		"VP added to what each stand-in Omen gives its side.").Between(-2, 2).Scaling("omens")
	paramPointTiles = guess.At("Which tiles show a VP is unknown").
			Param("stand_in.point_tiles", spec.Number(0, 24), "0",
			"How many tiles, from the top of the table, give a Haven 1 more VP.").Between(0, 4)
)
