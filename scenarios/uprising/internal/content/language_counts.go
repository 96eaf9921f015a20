package content

import "github.com/augur/augur/sim/cards"

// FilterOp is a filter.
type FilterOp uint8

// The filters: those of things, and then those of happenings.
const (
	IsTerrain FilterOp = iota
	IsHexState
	IsInRegion
	IsHolding
	IsWithin
	IsBeside
	IsFaction
	IsFirstPlayer
	IsUnits
	IsKindIn
	IsCardIn
	IsFlipped
	IsThis
	IsOfSide

	InRound
	WithHero
	OnGround
	Against
	Attacking
	ForTest
	ByAction
)

// HexState is a word for some hexes.
type HexState uint8

// The states, in the order of their words.
const (
	HexExplored HexState = iota
	HexUnexplored
	HexEmpty
	HexCursed
	HexHostile
	HexSeaTower
	HexCapital
	HexHome
	HexWithX
)

// Presence is a word for things on the map that can be counted.
type Presence uint8

// They are in the order of presenceWords.
const (
	OfGarrisons Presence = iota
	OfSkeletons
	OfCurses
	OfTroops
	OfImperials
	OfChaos
	OfHavens
	OfWalls
	OfTowers
	OfHeroes
	OfUnits
)

// Zone is where an Item or a Quest is.
type Zone uint8

// The zones, in the order of their words.
const (
	InMarket Zone = iota
	InFaceUp
	InDeck
	InDiscards
	InAside
	InHand
)

// Reading is a number that a roll shows: the three symbols, and then these.
type Reading uint8

// They are in the order of readingWords.
const (
	ReadBlanks = Reading(SymbolKinds) + iota
	ReadSymbols
)

// Whereabouts is where Units are counted.
type Whereabouts uint8

// They are in the order of their words.
const (
	UnitsInReserve Whereabouts = iota
	UnitsInGraveyard
	UnitsHere
	UnitsFallen
)

// Opponent is a word for what a player fights or destroys.
type Opponent uint8

// They are in the order of their words.
const (
	AgainstImperial Opponent = iota
	AgainstChaos
	AgainstGarrison
	AgainstSkeleton
	AgainstLegion
	AgainstHorde
	AgainstNemesis
)

// Action is one of the seven actions.
type Action uint8

// They are in the order of actionWords.
const (
	ActMove Action = iota
	ActTrade
	ActCommand
	ActExplore
	ActHaven
	ActMarket
	ActQuest
)

// Test is what a Hero rolls for.
type Test uint8

// The first two are in the order of their words.
const (
	ForQuest Test = iota
	ForOmens
	ForEffect
)

const (
	terrainWords  = "ice_waste|woods|highlands|marshes|badlands"
	stateWords    = "explored|unexplored|empty|cursed|hostile|sea_tower|capital|home|x_marked"
	presenceWords = "garrisons|skeletons|curses|troops|imperial_forces|chaos_forces|havens|walls|towers|heroes"
	readingWords  = "<what:skulls|shields|bolts|blanks|symbols>"
	actionWords   = "move|trade|command|explore|haven|market|quest"
)

var filters = words(
	say(IsTerrain, "<what:"+terrainWords+">", "woods", "{what} {}").of(aHex),
	say(IsHexState, "<what:"+stateWords+">", "unexplored", "{what} {}").of(aHex),
	say(IsInRegion, "in <what:fog_grave|howling_white|screaming_sea>", "in fog_grave", "{} in {what}").of(aHex),
	say(IsHolding, "holding <what:"+presenceWords+"|units>", "holding skeletons", "{} that holds {what}").of(aHex),
	say(IsWithin, "within <steps:0..9>", "within 1", "{} within {steps} of here").
		note("Mountains do not count. A player is where the Hero is.").of(aHex|aSeat|AFoe),
	say(IsBeside, "beside", "", "{} next to the one chosen before").note("Next to the present target.").of(aHex|aSeat|AFoe),
	say(IsFaction, "<what:@factions>", "krowh", "{what} {}").of(aSeat),
	say(IsFirstPlayer, "first", "", "first {}").of(aSeat),
	say(IsUnits, someUnits, "basic", "{} ({unit})").of(aKind),
	say(IsKindIn, "<what:in_reserve|in_graveyard>", "in_reserve", "{} {what}").of(aKind),
	say(IsCardIn, "<what:market|dealt|in_deck|discarded|set_aside|held>", "market", "{} {what}").
		note("The Quests that can be tried are dealt.").of(cards.Of(NounItem, NounQuest)),
	say(IsFlipped, "flipped", "", "face-down {}").of(aCard|aDruid),
	say(IsThis, "this", "", "{} that is this card").of(aCard|AFoe),
	say(IsOfSide, "<side:imperial|chaos>", "imperial", "{side} {}").of(AFoe),

	say(InRound, "in <what:archery|clash>", "in clash", "{} in {what}").during(midCombat),
	say(WithHero, "with hero", "", "{} on the Hero's hex"),
	say(OnGround, "on <what:"+terrainWords+"|curse|haven|sea_tower>", "on marshes", "{} on {what}").
		note("A Curse replaces the terrain."),
	say(Against, "<word:against|a|an> <foe:imperial|chaos|garrison|skeleton|legion|horde|nemesis>", "against legion",
		"{} against {foe}").during(WithFoe),
	say(Attacking, "<what:attacking|defending>", "attacking", "{} {what}").note("You attack in your own turn.").during(WithFoe),
	say(ForTest, "for <what:quest|omens>", "for omens", "{} for the {what}").during(InHeroRoll),
	say(ByAction, "by <a:"+actionWords+"> [<b:"+actionWords+">] [<c:"+actionWords+">]", "by command haven",
		"{} by {a}[b: or {b}][c: or {c}]").during(cards.Of(Acts)),
)

// CountOp is a count.
type CountOp uint8

// The counts. CountGoals and the three after it differ in the first goal that they give.
const (
	CountStock CountOp = iota
	CountAP
	CountAttribute
	CountHavens
	CountStackLimit
	CountUnitsIn
	CountPresence
	CountPresenceHere
	CountPresenceThere
	CountUnits
	CountDistance
	CountPrice
	CountFoe
	CountAether
	CountSidePoints
	CountChapter
	CountChaptersLeft
	CountRoll
	CountFoeRoll
	CountHeroRoll
	CountFoeStrength
	CountPlayerFights
	CountInRound
	CountWithHero
	CountGoals
)

const (
	symbolGoal = " [<symbol_goal:1..20> symbols]"
	boltGoal   = " [<bolt_goal:1..7> bolts]" + symbolGoal
	goalsMet   = "1 if the last Hero roll shows any of these:[skull_goal: {skull_goal:Skull/Skulls}]" +
		"[shield_goal: {shield_goal:Shield/Shields}][bolt_goal: {bolt_goal:Bolt/Bolts}][symbol_goal: {symbol_goal:symbol/symbols}]"
)

var counts = words(
	say(CountStock, "<what:salt|plunder|food|resources>", "salt", "{whose} {what}").of(aSeat),
	say(CountAP, "ap", "", "{whose} AP").of(aSeat),
	say(CountAttribute, "<what:might|magic|leadership|guile>", "might", "{whose} {what}").of(aSeat),
	say(CountHavens, "havens", "", "{whose} number of Havens").of(aSeat),
	say(CountStackLimit, "stack_limit", "", "{whose} limit of Units on a hex").of(aSeat),
	say(CountUnitsIn, someUnits+" <where:in_reserve|in_graveyard|here|fallen>", "vargs here", "{whose} number of {unit} {where}").
		note("The fallen are those of this round of combat.").of(aSeat),
	say(CountPresence, "<what:"+presenceWords+">", "curses", "the number of {what} on the map").
		note("Troops are Garrisons and Skeletons. Forces are those and Threat."),
	say(CountPresenceHere, "<what:"+presenceWords+"> here", "walls here", "the number of {what} here"),
	say(CountPresenceThere, "<what:"+presenceWords+"> there", "skeletons there", "{whose} number of {what}").of(aHex),
	say(CountUnits, someUnits+" [there]", "swordsisters", "{whose} number of {unit}").
		note("A player's on the map, or those on a hex.").of(aSeat|aHex),
	say(CountDistance, "distance", "", "{whose} distance from here").of(aHex|AFoe),
	say(CountPrice, "price", "", "{whose} price").of(anItem),
	say(CountFoe, "<what:threat|tokens|bounty|initiative>", "threat", "{whose} {what}").
		note("The bounty is the VP for destroying it.").of(AFoe),
	say(CountAether, "aether", "", "{whose} Aether").of(aDruid),
	say(CountSidePoints, "<side:empire|chaos> <unit:vp|points>", "empire vp", "the VP of {side}"),
	say(CountChapter, "chapter", "", "the number of the Chapter"),
	say(CountChaptersLeft, "chapters_left", "", "the number of Chapters after this one"),
	say(CountRoll, readingWords, "blanks", "the number of {what} in the roll").
		note("Your roll in a combat, and otherwise the last Hero roll."),
	say(CountFoeRoll, "foe "+readingWords, "foe blanks", "the number of {what} in the foe's roll").during(midCombat),
	say(CountHeroRoll, "hero "+readingWords, "hero skulls", "the number of {what} in the last Hero roll"),
	say(CountFoeStrength, "foe strength", "", "the foe's strength").note("Its Threat, or its number of pieces.").during(WithFoe),
	say(CountPlayerFights, "player_fights", "", "1 if a player is in combat"),
	say(CountInRound, "in <what:archery|clash>", "in archery", "1 if the round is {what}").during(midCombat),
	say(CountWithHero, "with hero", "", "1 if {whose} Hero is here").of(aSeat),
	say(CountGoals, "rolled <skull_goal:1..7> skulls [<shield_goal:1..7> shields]"+boltGoal, "rolled 4 skulls 2 bolts", goalsMet),
	say(CountGoals+1, "rolled <shield_goal:1..7> shields"+boltGoal, "rolled 2 shields", goalsMet),
	say(CountGoals+2, "rolled <bolt_goal:1..7> bolts"+symbolGoal, "rolled 2 bolts", goalsMet),
	say(CountGoals+3, "rolled <symbol_goal:1..20> symbols", "rolled 6 symbols", goalsMet),
)

// GoalsOf returns those of a count from CountGoals on.
func GoalsOf(count *cards.Term) Goals {
	var goals [4]uint8
	first := int(CountOp(count.Op) - CountGoals)
	for i, goal := range count.Args[:len(goals)-first] {
		goals[first+i] = uint8(max(0, goal))
	}
	return Goals{Skulls: goals[0], Shields: goals[1], Bolts: goals[2], Symbols: goals[3], Needed: 1}
}

// The traits. The attributes come first, in their own order.
const (
	TraitActionPoints = cards.Trait(NoAttribute) + iota
	TraitItemPrice
	TraitItemNeeds
	TraitCommandCost
	TraitHavenCost
	TraitUnitCost
	TraitDefenceCost
	TraitPointPrice
	TraitStackLimit
	TraitHavenLimit
	TraitHavenPoints
	TraitQuestPoints
	TraitTradeSalt
	TraitTradeReach
	TraitHeroReach
	TraitRerolls
	TraitIgnoreHighlands
	TraitIgnoreMarshes
	TraitIgnoreCurse
	TraitBounty
)

// AttributeTraits holds the traits that are attributes.
const AttributeTraits cards.Traits = 1<<NoAttribute - 1

func trait[T ~uint8](op T, name, reading string, yield cards.Yield, perChapter int32) word {
	return say(op, name, "", reading).of(aSeat).gives(yield, perChapter)
}

var traits = words(
	trait(Might, "might", "Might", YieldCards, 20),
	trait(Magic, "magic", "Magic", YieldCards, 20),
	trait(Leadership, "leadership", "Leadership", YieldCards, 20),
	trait(Guile, "guile", "Guile", YieldCards, 20),
	trait(TraitActionPoints, "action_points", "AP at Refresh", YieldAP, 100),
	trait(TraitItemPrice, "item_price", "price of an Item", YieldResources, -50),
	trait(TraitItemNeeds, "item_needs", "need of an attribute for an Item", YieldCards, -10),
	trait(TraitCommandCost, "command_cost", "Food for a Command", YieldResources, -200),
	trait(TraitHavenCost, "haven_cost", "Plunder for a Haven", YieldResources, -60),
	trait(TraitUnitCost, "unit_cost", "cost of a Unit", YieldResources, -300).note("It never falls below 1."),
	trait(TraitDefenceCost, "defence_cost", "Plunder for a Wall or a Tower", YieldResources, -50),
	trait(TraitPointPrice, "point_price", "price of 1 VP", YieldResources, -100).note("It never falls below 1."),
	trait(TraitStackLimit, "stack_limit", "limit of Units on a hex", YieldSpared, 50),
	trait(TraitHavenLimit, "haven_limit", "limit of Havens", cards.YieldPoints, 10),
	trait(TraitHavenPoints, "haven_points", "VP for each Haven", cards.YieldPoints, 200),
	trait(TraitQuestPoints, "quest_points", "VP for a Quest", cards.YieldPoints, 30),
	trait(TraitTradeSalt, "trade_salt", "Salt from a Trade", YieldResources, 200),
	trait(TraitTradeReach, "trade_reach", "reach of a Trade", YieldResources, 10).note("In hexes, from 0."),
	trait(TraitHeroReach, "hero_reach", "Hero's reach", YieldAP, 30).
		note("How far it may be, from 1, to move to a hex or to join a Command."),
	trait(TraitRerolls, "rerolls", "rerolls of blanks in each round of combat", YieldDamage, 150),
	trait(TraitIgnoreHighlands, "ignore_highlands", "freedom from Highlands", YieldDamage, 20).
		note("Above 0, they do not limit your Archery dice."),
	trait(TraitIgnoreMarshes, "ignore_marshes", "freedom from Marshes", YieldDamage, 10).
		note("Above 0, they do not change your dice."),
	trait(TraitIgnoreCurse, "ignore_curse", "freedom from Curses", YieldDamage, 10).note("Above 0, you keep your Bolts on one."),
	say(TraitBounty, "bounty", "", "bounty").note("The VP for destroying it.").of(AFoe).gives(cards.YieldPoints, -30),
)
