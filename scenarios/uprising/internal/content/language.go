package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
)

// Language is Uprising's words in the grammar that all games share.
var Language = &cards.Language{
	Text: `"You" are the card's holder or the acting player: for a Legion, the player that it targets or fights, and for ` +
		`an Event or an Omen the first player. "Here" is the hex of the combat or other happening, the tile, the enemy ` +
		`card's hex, or else your Hero's. "There" is the hex that is aimed at. You make any choice that is left open, ` +
		`though luck aims for a house rule. A round is a Chapter; one round of a combat is a "roll".`,
	Round: "chapter", Points: "VP", Cooperative: true,
	Nouns: []cards.NounInfo{
		cards.Seat: {Words: "player|players", Reading: "player/players"},
		NounHex:    {Words: "hex|hexes", Reading: "hex/hexes"},
		NounKind: {Words: "kind|kinds", Reading: "Unit/kinds of Unit",
			Meaning: "One of a player's kinds of Unit, wherever its pieces are."},
		NounItem: {Words: "item|items", Reading: "Item/Items", Meaning: "An Item, wherever it is."},
		NounFeat: {Words: "feat|feats", Reading: "Feat/Feats", Meaning: "A Feat that a player holds."},
		NounQuest: {Words: "quest|quests", Reading: "Quest/Quests",
			Meaning: "A Quest, wherever it is. Your own are those you keep."},
		NounDruid: {Words: "druid|druids", Reading: "Druid/Druids"},

		NounLegion:  {Words: "legion|legions", Reading: "Legion/Legions"},
		NounHorde:   {Words: "horde|hordes", Reading: "Horde/Hordes"},
		NounNemesis: {Words: "nemesis|nemeses", Reading: "Arch-Nemesis/Arch-Nemesis"},
		NounLegionOrHorde: {Words: "legion_or_horde|legions_and_hordes",
			Reading: "Legion or Horde/Legions and Hordes", Meaning: "A Legion or a Horde that is in play."},
	},
	Alike: AFoe, Moments: moments,
	Periods: []cards.Period{{Word: "turn", Ends: TurnEnd}, {Word: "combat", Ends: CombatEnd}, {Word: "roll", Ends: RollEnd}},
	Verbs:   slices.Concat(playerVerbs, unitVerbs, cardVerbs, enemyVerbs, diceVerbs, shorthands),
	Costs:   costs, Filters: filters, Counts: counts, Traits: traits, Glossary: glossary,
	Yields: []int{cards.YieldPoints: 100, YieldDenied: 100, YieldResources: 40, YieldCards: 110, YieldUnits: 150,
		YieldCleared: 60, YieldAP: 110, YieldDamage: 200, YieldSpared: 250},
}

// The nouns. A kind of Unit and a Feat are numbered by seat, with KindsPerSeat and MaxFeats for each.
const (
	NounHex = cards.FirstNoun + iota
	NounKind
	NounItem
	NounFeat
	NounQuest
	NounDruid
	NounLegion
	NounHorde
	NounNemesis
	NounLegionOrHorde
)

// KindsPerSeat is the most kinds of Unit that a faction has.
const KindsPerSeat = maxKinds

var (
	aSeat, aHex, aKind = cards.Of(cards.Seat), cards.Of(NounHex), cards.Of(NounKind)
	anItem, aDruid     = cards.Of(NounItem), cards.Of(NounDruid)
	aCard              = cards.Of(NounItem, NounFeat, NounQuest)
	aFoeByKind         = cards.Of(NounLegion, NounHorde, NounNemesis)
	// AFoe holds the nouns whose things are enemy cards.
	AFoe = aFoeByKind | cards.Of(NounLegionOrHorde)
)

// What a forecast tells apart besides the players' VP: VP that enemies lose, resources, Feats and Items, Units,
// enemy pieces removed, AP, damage dealt in a round and Units spared in it.
const (
	YieldDenied = cards.FirstYield + iota
	YieldResources
	YieldCards
	YieldUnits
	YieldCleared
	YieldAP
	YieldDamage
	YieldSpared
)

// The moments.
const (
	EventsEnd = cards.FirstMoment + iota
	BuildMenu
	ActionsStart
	NemesisStart
	Production
	Scoring
	OmensStart
	TurnStart
	ActionMenu
	TurnEnd

	Acts
	Moves
	Trades
	Commands
	Explores
	FoundsHaven
	LosesHaven
	GainsItem
	GainsFeat
	DiscardsItem
	DiscardsFeat
	Solves
	Fails
	Scores
	Musters
	Falls
	Destroys

	CombatStart
	ArcheryRound
	ClashRound
	CombatRound
	BeforeRoll
	CombatRoll
	AfterRoll
	UsesDruid
	AfterDamage
	Survives
	Defeated
	CombatEnd

	HeroDice
	BeforeHeroRoll
	HeroRoll
	AfterHeroRoll
	RollEnd

	EnemyEnters
	EnemyActivates
	EnemyDestroyed
	CursePlaced
)

// Sets of moments.
var (
	// BeforeCombatDice and OverCombatDice come before and after the dice of a round are thrown.
	BeforeCombatDice = cards.Of(ArcheryRound, ClashRound, CombatRound, BeforeRoll)
	OverCombatDice   = cards.Of(CombatRoll, AfterRoll, UsesDruid)
	// InCombat holds those of a combat, and InHeroRoll those of a roll outside it.
	InCombat   = BeforeCombatDice | OverCombatDice | cards.Of(CombatStart, AfterDamage, Survives, Defeated, CombatEnd)
	InHeroRoll = cards.Of(HeroDice, BeforeHeroRoll, HeroRoll, AfterHeroRoll)
	// Menus holds those at which cards are offered as moves.
	Menus = cards.Of(BuildMenu, ActionMenu, BeforeRoll, AfterRoll, AfterDamage, BeforeHeroRoll, AfterHeroRoll)
	// WithFoe holds those at which there may be a foe.
	WithFoe = InCombat | cards.Of(Falls, Destroys)

	beforeDice = BeforeCombatDice | cards.Of(HeroDice, BeforeHeroRoll)
	overDice   = OverCombatDice | cards.Of(HeroRoll, AfterHeroRoll)
	midCombat  = WithFoe &^ cards.Of(Survives, Defeated, CombatEnd)
)

func phase(words, reading, meaning string) cards.MomentInfo {
	return cards.MomentInfo{Words: words, Reading: reading, Meaning: meaning, Often: 100}
}

// deed is something that happens to a player, on a hex.
func deed(words, reading string, often int, meaning string) cards.MomentInfo {
	return cards.MomentInfo{Words: words, Reading: reading, Meaning: meaning, Subject: aSeat, Other: aHex,
		OtherName: "that hex", Often: often}
}

func menu(words, reading string, often int, period string) cards.MomentInfo {
	m := deed(words, reading, often, "The card is offered as a move, once a "+period+".")
	m.Offered = period
	return m
}

func counting(m cards.MomentInfo, amount string) cards.MomentInfo {
	m.Amount = amount
	return m
}

func ofKind(m cards.MomentInfo) cards.MomentInfo {
	m.Subject = aKind
	return m
}

func ofFoe(words, reading string, often int) cards.MomentInfo {
	return cards.MomentInfo{Words: words, Reading: reading, Other: aFoeByKind, OtherName: "that enemy", Often: often}
}

var moments = []cards.MomentInfo{
	EventsEnd:    phase("events_end", "the end of the Events phase", ""),
	BuildMenu:    menu("build|builds", "may build", 100, "chapter"),
	ActionsStart: phase("actions_phase", "the start of the Actions phase", ""),
	NemesisStart: phase("nemesis_phase", "the start of the Nemesis phase", ""),
	Production:   phase("production", "Production", "After the players have produced."),
	Scoring:      phase("scoring", "Scoring", "After the VP, and before any are bought."),
	OmensStart:   phase("omens_phase", "the start of the Omens phase", ""),
	TurnStart:    deed("turn_start", "starts a turn", 400, ""),
	ActionMenu:   menu("action", "may act", 400, "turn"),
	TurnEnd:      deed("turn_end", "ends a turn", 400, ""),

	Acts:         deed("acts|act", "takes an action", 800, "The steps follow the action."),
	Moves:        deed("moves|move", "takes the Move action", 200, ""),
	Trades:       deed("trades|trade", "trades", 200, ""),
	Commands:     counting(deed("commands|command", "marches Units to a hex", 200, "Before any combat."), "the Units that march"),
	Explores:     deed("explores|explore", "explores a hex", 60, "After the tile's effect."),
	FoundsHaven:  deed("founds_haven|found_haven", "founds a Haven", 60, ""),
	LosesHaven:   deed("loses_haven|lose_haven", "loses a Haven", 50, ""),
	GainsItem:    deed("gains_item|gain_item", "gains an Item", 40, ""),
	GainsFeat:    deed("gains_feat|gain_feat", "gains a Feat", 100, ""),
	DiscardsItem: deed("discards_item|discard_item", "discards an Item", 30, ""),
	DiscardsFeat: deed("discards_feat|discard_feat", "discards a Feat", 20, ""),
	Solves:       deed("solves|solve", "solves a Quest", 30, ""),
	Fails:        deed("fails|fail", "fails a Quest", 15, ""),
	Scores:       counting(deed("scores|score", "gains VP", 300, ""), "the VP"),
	Musters:      ofKind(deed("musters|muster", "is placed on the map", 300, "")),
	Falls:        ofKind(deed("falls|fall|lose_unit|loses_unit", "goes from the map to a Graveyard", 200, "Once for each Unit.")),
	Destroys: deed("destroys|destroy", "destroys an enemy", 130,
		"An enemy card, or the last Garrison or Skeleton on a hex."),

	CombatStart:  deed("combat_start|fights|fight", "starts a combat", 170, ""),
	ArcheryRound: deed("archery", "gathers dice for Archery", 170, ""),
	ClashRound:   deed("clash", "gathers dice for a Clash", 200, ""),
	CombatRound:  deed("combat_round", "gathers dice for a round of combat", 370, ""),
	BeforeRoll:   menu("before_roll", "is about to roll in combat", 370, "roll"),
	CombatRoll:   deed("combat_roll", "has rolled in combat", 370, "After Godpowers, and again after an Aether's reroll."),
	AfterRoll:    menu("after_roll", "may change a roll in combat", 370, "roll"),
	UsesDruid:    deed("uses_druid|use_druid", "uses a Druid's power", 60, ""),
	AfterDamage:  menu("after_damage", "has taken a round's damage", 370, "roll"),
	Survives:     deed("survives|survive|wins|win", "survives a combat", 130, ""),
	Defeated:     deed("defeated", "has lost every Unit in a combat", 40, ""),
	CombatEnd:    deed("combat_end", "ends a combat", 170, ""),

	HeroDice:       deed("hero_dice", "gathers dice for a Hero roll", 100, "That is any roll outside combat, the Omens' too."),
	BeforeHeroRoll: menu("before_hero_roll", "is about to make a Hero roll", 100, "roll"),
	HeroRoll:       deed("hero_roll", "has made a Hero roll", 100, ""),
	AfterHeroRoll:  menu("after_hero_roll", "may change a Hero roll", 100, "roll"),
	RollEnd:        {},

	EnemyEnters:    ofFoe("enemy_enters", "the entry of an enemy card", 300),
	EnemyActivates: ofFoe("enemy_activates", "the activation of an enemy card", 500),
	EnemyDestroyed: ofFoe("enemy_destroyed", "the destruction of an enemy card", 200),
	CursePlaced:    {Words: "curse_placed", Reading: "the placing of a Curse", Other: aHex, OtherName: "that hex", Often: 200},
}
