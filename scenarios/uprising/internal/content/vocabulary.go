package content

import "github.com/augur/augur/sim/spec"

// Op is a kind of phrase in a card's effect.
type Op uint8

// The phrases: those for a player, those that lead to others, those for the enemies, and those for a combat.
const (
	OpGain Op = iota
	OpLosePoints
	OpRecruit
	OpFortify
	OpDrawFeat
	OpDrawItem
	OpDiscard
	OpFlip
	OpLockItem
	OpLockMarket
	OpLoseAP
	OpHoldAP
	OpSurrender
	OpSacrifice
	OpEveryStack
	OpFreeQuest
	OpFailQuest
	OpDiscardQuests

	OpEachPlayer
	OpMay
	OpWithPlayers
	OpWithoutHordes
	OpHeroRolls
	OpIfRolled
	OpVersus

	OpSideGains
	OpPlace
	OpPlaceEither
	OpOccupy
	OpClear
	OpAddTokens
	OpAddThreat
	OpWound
	OpStrike
	OpActivate
	OpAdvance
	OpMoveTo
	OpSinkTower
	OpSinkCursed
	OpLure
	OpRaze

	OpSkulls
	OpShields
	OpSilence
	OpIgnoreDie
	OpAddUnit
	OpReturnUnit
	OpFoeLoses
	OpKill
	OpDemolish
)

// Piece is something of an enemy's that an effect can place.
type Piece uint8

// The pieces, in the order of pieceWords.
const (
	GarrisonPiece Piece = iota
	SkeletonPiece
	CursePiece
	LegionPiece
	HordePiece
	pieceKinds
)

// Side returns the enemy that a piece belongs to.
func (p Piece) Side() Side {
	if p == GarrisonPiece || p == LegionPiece {
		return Empire
	}
	return Chaos
}

// Place is a word for some hexes.
type Place uint8

// The places, in the order of placeWords.
const (
	AtHere Place = iota
	AtCapital
	AtHome
	AtEmpty
	AtEmptyNoX
	AtNoX
	AtUnexplored
	AtWithOthers
	AtSeaTower
	AtNextToHaven
	AtNextToHome
	AtNextToSeaTower
	AtFogGrave
	AtHowlingWhite
	AtScreamingSea
	AtWastes
	AtFullestHaven
	AtNearestEmpty
	AtCurseByHaven
	AtEachGarrison
	AtEachSeaTower
)

// Whom is a word for some enemies.
type Whom uint8

// The words for enemies: those of whomWords, then the decks and the groups.
const (
	ALegion Whom = iota
	AHorde
	AnyCard
	AllLegions
	AllHordes
	SelfCard
	OtherCard
	OtherHordes
	FewestTokens
	OtherCards
	BothDecks
	AllSkeletons
	AllCurses
)

const (
	pieceWords    = "garrison|skeleton|curse|legion|horde|garrisons|skeletons|curses|legions|hordes"
	onePlaceWords = "here|capital|home|empty|empty_no_x|no_x|unexplored|with_others|sea_tower|next_to_haven|" +
		"next_to_home|next_to_sea_tower|fog_grave|howling_white|screaming_sea|wastes|fullest_haven|" +
		"nearest_empty|curse_by_haven"
	placeWords    = onePlaceWords + "|each_garrison|each_sea_tower"
	activateWords = "legion|horde|any|legions|hordes"
	whomWords     = activateWords + "|self|other|other_hordes|fewest|others"
	goalWords     = "[<skull_goal:1..7> skulls] [<shield_goal:1..7> shields] [<bolt_goal:1..7> bolts] " +
		"[<symbol_goal:1..20> symbols]"
)

func phrase[O ~uint8](op O, pattern, meaning, example string) spec.Phrase {
	return spec.Phrase{Op: int(op), Pattern: pattern, Meaning: meaning, Example: example}
}

var effectVocabulary = &spec.Vocabulary{
	Name: "effects",
	Text: `What tiles, Events, Quests, Omens, Feats, Druids and enemy cards do. "You" are the acting player: ` +
		`for a Legion, the player that it targets or fights, and otherwise the first player. "Here" is the tile, ` +
		`the Hero's hex or the card's hex. You make any choice that is left open.`,
	Phrases: []spec.Phrase{
		phrase(OpGain, "gain <n:1..20> <what:salt|plunder|food|resources|points> [per skull]",
			"You gain resources (of your choice) or VP, once or for each Skull of the last Hero roll.", "gain 2 food"),
		phrase(OpLosePoints, "lose <n:1..20> points", "You lose VP.", "lose 1 points"),
		phrase(OpRecruit, "recruit <n:1..5> <what:basic|elite|basics|elites>",
			"You place your cheapest Units of that rank, free, where you could build them.", "recruit 2 basics"),
		phrase(OpFortify, "fortify", "One of your Havens gains a Wall and a Tower.", "fortify"),
		phrase(OpDrawFeat, "draw feat", "You gain the top Feat of your deck.", "draw feat"),
		phrase(OpDrawItem, "draw item", "You gain the top Item of the deck.", "draw item"),
		phrase(OpDiscard, "discard <what:feat|card>",
			"You discard a Feat, or either a Feat or an Item.", "discard feat"),
		phrase(OpFlip, "flip <what:items|cards|starting_feats>",
			"Your Items, your Items and Feats, or your starting Feats do nothing until Refresh.", "flip items"),
		phrase(OpLockItem, "lock item", "Your dearest Item does nothing until this card is destroyed.", "lock item"),
		phrase(OpLockMarket, "lock market",
			"The dearest Items now in the Market cannot be bought until this card is destroyed.", "lock market"),
		phrase(OpLoseAP, "lose <n:1..4> ap [for good]", "You lose AP in this Chapter, or in all.", "lose 1 ap for good"),
		phrase(OpHoldAP, "hold <n:1..4> ap", "This card holds AP of every player until it is destroyed.", "hold 1 ap"),
		phrase(OpSurrender,
			"surrender <n:1..5> <what:basic|elite|basics|elites> [or <instead:1..5> elites] to <side:empire|chaos>",
			"Your Units go to a Graveyard, from your reserve first. Elites go instead if you lack the Basics.",
			"surrender 3 basics or 2 elites to empire"),
		phrase(OpSacrifice, "sacrifice unit to <side:empire|chaos> [<then:effect>]",
			"The cheapest Unit of one of your stacks dies; the steps follow on its hex.",
			"sacrifice unit to chaos (place 1 skeleton here)"),
		phrase(OpEveryStack, "every stack loses to <side:empire|chaos>",
			"The cheapest Unit of every player's every stack dies.", "every stack loses to chaos"),
		phrase(OpFreeQuest, "free quest [with <die:@dice>]",
			"You may try a Quest for no AP and with no penalty, perhaps with an extra die.", "free quest with blue"),
		phrase(OpFailQuest, "fail quest", "A face-up Quest fails.", "fail quest"),
		phrase(OpDiscardQuests, "discard <n:1..9> quests [from deck]",
			"Face-up Quests, or the top ones of the deck, are discarded.", "discard 2 quests"),

		phrase(OpEachPlayer, "each [other] player <then:effect>",
			"Each player in turn follows the steps.", "each player (gain 2 food)"),
		phrase(OpMay, "may [pay <n:1..9> <what:ap|resources>] <then:effect>",
			"You may follow the steps, if you pay.", "may pay 1 ap (draw feat)"),
		phrase(OpWithPlayers, "with <n:2..4> players <then:effect>",
			"The steps happen with at least that many players.", "with 3 players (place 1 horde empty)"),
		phrase(OpWithoutHordes, "without hordes <then:effect>",
			"The steps happen if no Horde is in play.", "without hordes (place 1 horde empty)"),
		phrase(OpHeroRolls, "[best] hero rolls",
			"Your Hero rolls, or the Hero most likely to pass the test that follows.", "best hero rolls"),
		phrase(OpIfRolled, "<what:if|unless> rolled "+goalWords+" <then:effect>",
			"The steps happen if the last Hero roll met any of the goals, or unless it did.",
			"unless rolled 2 shields 3 bolts (discard 2 quests)"),
		phrase(OpVersus, "versus players <then:effect> [else <otherwise:effect>]",
			"In combat: the first steps against a player, the others against the rival enemy.",
			"versus players (kill dearest) else (deal 2 skulls)"),

		phrase(OpSideGains, "<side:empire|chaos> gains <n:1..20> [if trailing]",
			"An enemy gains VP, perhaps only if a player has more.", "empire gains 2"),
		phrase(OpPlaceEither, "place legion or horde [<side:legions|hordes> first]",
			"You place a Legion on the Capital or a Horde on an empty hex. A kind that comes first is placed while "+
				"its deck lasts.", "place legion or horde"),
		phrase(OpPlace,
			"place <n:1..9> <piece:"+pieceWords+"> <where:"+placeWords+"> "+
				"[together] [per token] [threat <level:1..7>] [from box] [holding] [homeward]",
			"You place pieces one by one, or together on one hex, once or for each token on this card. A Region means "+
				"its empty hexes away from Havens; empty_no_x falls back on other hexes, and curse_by_haven on any hex "+
				"next to a Haven. A card from the box skips its entry. A holding Legion targets its own hex, and a "+
				"homeward one the Capital.", "place 2 skeletons empty_no_x together"),
		phrase(OpOccupy, "occupy <n:1..3> <piece:garrison|skeleton|garrisons|skeletons>",
			"An empty hex gets the pieces; an occupied one gets one more of what is there.", "occupy 2 garrisons"),
		phrase(OpClear, "clear <piece:garrisons|skeletons|curse> <what:here|anywhere>",
			"They leave this hex, or one that you pick outside the Capital.", "clear curse anywhere"),
		phrase(OpAddTokens, "add <n:1..9> tokens to <whom:"+whomWords+"|decks> [per player]",
			"Activation Tokens go on a card, on several, or on the next Legion and Horde drawn.",
			"add 1 tokens to fewest"),
		phrase(OpAddThreat, "add <n:1..9> threat to <whom:"+whomWords+"> [quietly]",
			"Cards gain Threat. Any excess is VP, unless it is added quietly.", "add 1 threat to hordes"),
		phrase(OpWound, "wound <n:1..7> [<die:@dice>]",
			"A Legion or Horde loses that much Threat, or the Skulls of that many dice.", "wound 2"),
		phrase(OpStrike, "strike with <n:1..5> <die:@dice> [<more:1..5> <second:@dice>] [players only]",
			"The Skulls of the dice hit the hex with the most non-Imperial Units or Threat, for the Empire; or the "+
				"largest player's stack, for Chaos.", "strike with 1 black 2 red"),
		phrase(OpActivate, "activate <whom:"+activateWords+"> [<what:lowest|highest>]",
			"The card of that kind with the lowest initiative, or the highest, activates; or all of them do.",
			"activate legion"),
		phrase(OpActivate, "activate <group:skeletons|curses> [<n:1..3> times]",
			"Each hex of them steps as a Horde does. Curses move only while they are Units.",
			"activate skeletons 2 times"),
		phrase(OpAdvance, "advance",
			"This card steps as a Legion does if it is Imperial, and otherwise as a Horde does.", "advance"),
		phrase(OpMoveTo, "move to <where:"+onePlaceWords+">",
			"This card is put on such a hex. With no Units on any Haven, fullest_haven is a Sea Tower.",
			"move to fullest_haven"),
		phrase(OpSinkTower, "sink sea_tower [and move there]",
			"A Sea Tower, an empty one if possible, becomes Ice Waste and loses any Haven.", "sink sea_tower"),
		phrase(OpSinkCursed, "sink cursed",
			"Every cursed hex but the Capital is removed; its Curse stays.", "sink cursed"),
		phrase(OpLure, "lure heroes", "The Heroes with the lowest Guile come here.", "lure heroes"),
		phrase(OpRaze, "raze haven", "A Haven of the players' choice is removed.", "raze haven"),

		phrase(OpSkulls, "deal <n:1..9> skulls [per bolt]",
			"In combat: more Skulls, once or for each Bolt that either side rolled.", "deal 2 skulls"),
		phrase(OpShields, "raise <n:1..9> shields", "In combat: more Shields.", "raise 2 shields"),
		phrase(OpSilence, "silence", "In combat: the Skulls that both sides show this round do not count.", "silence"),
		phrase(OpIgnoreDie, "ignore die", "In combat: the Skulls of the foe's best die do not count.", "ignore die"),
		phrase(OpAddUnit, "add unit", "In combat: your cheapest Basic Unit joins from your reserve.", "add unit"),
		phrase(OpReturnUnit, "return unit",
			"Your dearest Unit in a Graveyard returns to one of your Havens.", "return unit"),
		phrase(OpFoeLoses, "foe loses <n:1..9> points",
			"In combat: the side that you fight loses VP.", "foe loses 1 points"),
		phrase(OpKill, "kill <what:cheapest|dearest> [for good]",
			"A player's Unit here dies, or leaves the game.", "kill dearest"),
		phrase(OpDemolish, "demolish", "The Wall here goes, or else the Tower, or else the Haven.", "demolish"),
	},
}

type traitOp uint8

const (
	traitCopies traitOp = iota
	traitEverywhere
	traitNoShields
	traitNoBolts
	traitDice
	traitRerolls
	traitNoArchery
	traitFlies
	traitCurses
)

var traitVocabulary = &spec.Vocabulary{
	Name: "traits",
	Text: "What always holds for a Legion, a Horde or an Arch-Nemesis.",
	Phrases: []spec.Phrase{
		phrase(traitCopies, "copies dice", "It rolls the same dice as its foe.", "copies dice"),
		phrase(traitEverywhere, "adjacent to all", "It can step to any hex.", "adjacent to all"),
		phrase(traitNoShields, "foe has no shields", "Its foe's Shields do not count.", "foe has no shields"),
		phrase(traitNoBolts, "foe has no bolts", "Its foe's Bolts do not count.", "foe has no bolts"),
		phrase(traitDice, "add <n:1..3> <die:@dice> in <when:badlands_archery|target|settlement>",
			"More dice in Archery in Badlands, in Clash on a Legion's Target, or in Clash on a Haven or Garrison.",
			"add 2 red in badlands_archery"),
		phrase(traitRerolls, "rerolls <n:1..5> blanks", "It rerolls blanks in each round.", "rerolls 2 blanks"),
		phrase(traitNoArchery, "skips archery", "Its combats have no Archery round.", "skips archery"),
		phrase(traitFlies, "flies", "It crosses mountains.", "flies"),
		phrase(traitCurses, "is the curses",
			"For an Arch-Nemesis: it has no standee. Curses are its Units, and it dies with the last.", "is the curses"),
	},
}

type perkOp uint8

const (
	perkDice perkOp = iota
	perkRerolls
	perkAttribute
	perkProduce
)

var perkVocabulary = &spec.Vocabulary{
	Name: "perks",
	Text: "What a Feat or an Item gives while it is face up. All of a player's cards together add at most 8 dice to a roll.",
	Phrases: []spec.Phrase{
		phrase(perkDice, "add <n:1..3> <die:@dice> to <roll:archery|clash|hero>",
			"More dice in those rounds of combat, or in Hero rolls.", "add 1 yellow to clash"),
		phrase(perkRerolls, "reroll <n:1..3> blanks", "Reroll blanks in each round of combat.", "reroll 1 blanks"),
		phrase(perkAttribute, "raise <attribute:might|magic|leadership|guile>",
			"The Hero has 1 more of an attribute.", "raise might"),
		phrase(perkProduce, "produce <n:1..5> <what:salt|plunder|food>",
			"More resources in each Production phase.", "produce 1 food"),
	},
}
