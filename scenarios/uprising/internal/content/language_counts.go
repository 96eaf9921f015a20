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
	say(IsTerrain, "<what:"+terrainWords+">", "woods", "{what} {}").of(aHex).note("An explored hex of that terrain."),
	say(IsHexState, "<what:"+stateWords+">", "unexplored", "{what} {}").of(aHex).
		note("A hex. An empty one has no Haven, Unit or Curse, and a hostile one has enemies."),
	say(IsInRegion, "in <what:fog_grave|howling_white|screaming_sea>", "in fog_grave", "{} in {what}").of(aHex).
		note("A hex of that Region."),
	say(IsHolding, "holding <what:"+presenceWords+"|units>", "holding skeletons", "{} that holds {what}").of(aHex).
		note("A hex with any of those."),
	say(IsWithin, "within <steps:0..9>", "within 1", "{} within {steps} of here").of(aHex|aSeat|AFoe).
		note("A hex, a Hero or an enemy card no farther from here, whatever mountains lie between."),
	say(IsBeside, "beside", "", "{} next to the one chosen before").of(aHex|aSeat|AFoe).
		note("A hex, a Hero or an enemy card next to the present target."),
	say(IsFaction, "<what:@factions>", "krowh", "{what} {}").of(aSeat).note("The player of that faction."),
	say(IsFirstPlayer, "first", "", "first {}").of(aSeat).note("The first player."),
	say(IsUnits, someUnits, "basic", "{} ({unit})").of(aKind).note("A kind of Unit, by its id, rank or role."),
	say(IsKindIn, "<what:in_reserve|in_graveyard>", "in_reserve", "{} {what}").of(aKind).note("A kind with a Unit there."),
	say(IsCardIn, "<what:market|dealt|in_deck|discarded|set_aside|held>", "market", "{} {what}").of(cards.Of(NounItem,
		NounQuest)).
		note("An Item or a Quest that is there. The face-up Quests are dealt."),
	say(IsFlipped, "flipped", "", "face-down {}").of(aCard|aDruid).note("A held card or a Druid that is face down."),
	say(IsThis, "this", "", "{} that is this card").of(aCard|AFoe).note("The card that the text is on."),
	say(IsOfSide, "<side:imperial|chaos>", "imperial", "{side} {}").of(AFoe).note("An enemy card of that side."),

	say(InRound, "in <what:archery|clash>", "in clash", "{} in {what}").during(midCombat).
		note("It happens in that kind of round."),
	say(WithHero, "with hero", "", "{} on the Hero's hex").note("It happens on that player's Hero's hex."),
	say(OnGround, "on <what:"+terrainWords+"|curse|haven|sea_tower>", "on marshes", "{} on {what}").
		note("It happens on such a hex. A Curse replaces the terrain."),
	say(Against, "<word:against|a|an> <foe:imperial|chaos|garrison|skeleton|legion|horde|nemesis>", "against legion",
		"{} against {foe}").during(WithFoe).note("That is who is fought or destroyed."),
	say(Attacking, "<what:attacking|defending>", "attacking", "{} {what}").during(WithFoe).
		note("A player attacks in their own turn, and otherwise defends."),
	say(ForTest, "for <what:quest|omens>", "for omens", "{} for the {what}").during(InHeroRoll).
		note("The Hero rolls for that."),
	say(ByAction, "by <a:"+actionWords+"> [<b:"+actionWords+">] [<c:"+actionWords+">]", "by command haven",
		"{} by {a}[b: or {b}][c: or {c}]").during(cards.Of(Acts)).note("The action is one of these."),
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
	goalsMet   = "1 if the last Hero roll shows [skull_goal:{skull_goal:Skull/Skulls}[shield_goal: or ]" +
		"[!shield_goal:[bolt_goal: or ]]][shield_goal:{shield_goal:Shield/Shields}[bolt_goal: or ]]" +
		"[bolt_goal:{bolt_goal:Bolt/Bolts}][symbol_goal:[bolt_goal: or ][!bolt_goal:[shield_goal: or ]" +
		"[!shield_goal:[skull_goal: or ]]]{symbol_goal:symbol/symbols}]"
)

var counts = words(
	say(CountStock, "<what:salt|plunder|food|resources>", "salt", "{whose} {what}").of(aSeat).
		note("A player's stock of it."),
	say(CountAP, "ap", "", "{whose} AP").of(aSeat).note("A player's AP."),
	say(CountAttribute, "<what:might|magic|leadership|guile>", "might", "{whose} {what}").of(aSeat).
		note("A Hero's attribute, with its cards."),
	say(CountHavens, "havens", "", "{whose} number of Havens").of(aSeat).note("A player's Havens."),
	say(CountStackLimit, "stack_limit", "", "{whose} limit of Units on a hex").of(aSeat).
		note("A player's limit of Units on a hex."),
	say(CountUnitsIn, someUnits+" <where:in_reserve|in_graveyard|here|fallen>", "vargs here",
		"{whose} number of {unit} {where}").of(aSeat).
		note("A player's Units of an id, rank or role that are there. The fallen are those of this round of combat."),
	say(CountPresence, "<what:"+presenceWords+">", "curses", "the number of {what} on the map").
		note("Those on the map. Troops are Garrisons and Skeletons, and a side's forces are its troops and Threat."),
	say(CountPresenceHere, "<what:"+presenceWords+"> here", "walls here", "the number of {what} here").note("Those here."),
	say(CountPresenceThere, "<what:"+presenceWords+"> there", "skeletons there", "{whose} number of {what}").of(aHex).
		note("Those on the hex that is aimed at."),
	say(CountUnits, someUnits+" [there]", "swordsisters", "{whose} number of {unit}").of(aSeat|aHex).
		note("Units of an id, rank or role: a player's on the map, or those on a hex."),
	say(CountDistance, "distance", "", "{whose} distance from here").of(aHex|AFoe).
		note("Steps from here to a hex or an enemy card."),
	say(CountPrice, "price", "", "{whose} price").of(anItem).note("An Item's printed price."),
	say(CountFoe, "<what:threat|tokens|bounty|initiative>", "threat", "{whose} {what}").of(AFoe).
		note("An enemy card's. Its bounty is the VP for destroying it."),
	say(CountAether, "aether", "", "{whose} Aether").of(aDruid).note("A Druid's Aether."),
	say(CountSidePoints, "<side:empire|chaos> <unit:vp|points>", "empire vp", "the VP of {side}").note("An enemy's VP."),
	say(CountChapter, "chapter", "", "the number of the Chapter"),
	say(CountChaptersLeft, "chapters_left", "", "the number of Chapters after this one"),
	say(CountRoll, readingWords, "blanks", "the number of {what} in the roll").
		note("Those in your roll in a combat, and otherwise in the last Hero roll."),
	say(CountFoeRoll, "foe "+readingWords, "foe blanks", "the number of {what} in the foe's roll").during(midCombat).
		note("Those in the foe's roll."),
	say(CountHeroRoll, "hero "+readingWords, "hero skulls", "the number of {what} in the last Hero roll").
		note("Those in the last Hero roll."),
	say(CountFoeStrength, "foe strength", "", "the foe's strength").during(WithFoe).
		note("The foe's Threat, or its number of pieces."),
	say(CountPlayerFights, "player_fights", "", "1 if a player is in combat"),
	say(CountInRound, "in <what:archery|clash>", "in archery", "1 if the round is {what}").during(midCombat).
		note("1 in that kind of round."),
	say(CountWithHero, "with hero", "", "1 if {whose} Hero is here").of(aSeat).note("1 if a player's Hero is here."),
	say(CountGoals, "rolled <skull_goal:1..7> skulls [<shield_goal:1..7> shields]"+boltGoal, "rolled 4 skulls 2 bolts", goalsMet).
		note("1 if the last Hero roll meets any of these goals."),
	say(CountGoals+1, "rolled <shield_goal:1..7> shields"+boltGoal, "rolled 2 shields", goalsMet).note("Likewise."),
	say(CountGoals+2, "rolled <bolt_goal:1..7> bolts"+symbolGoal, "rolled 2 bolts", goalsMet).note("Likewise."),
	say(CountGoals+3, "rolled <symbol_goal:1..20> symbols", "rolled 6 symbols", goalsMet).note("Likewise."),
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
	// A seat keeps count of the traits above. The others are asked for as they are needed.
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
	trait(TraitUnitCost, "unit_cost", "cost of a Unit", YieldResources, -300).
		note("The resources for a Unit, never below 1."),
	trait(TraitDefenceCost, "defence_cost", "Plunder for a Wall or a Tower", YieldResources, -50),
	trait(TraitPointPrice, "point_price", "price of 1 VP", YieldResources, -100).
		note("The resources for 1 VP, never below 1."),
	trait(TraitStackLimit, "stack_limit", "limit of Units on a hex", YieldSpared, 50),
	trait(TraitHavenLimit, "haven_limit", "limit of Havens", cards.YieldPoints, 10),
	trait(TraitHavenPoints, "haven_points", "VP for each Haven", cards.YieldPoints, 200),
	trait(TraitQuestPoints, "quest_points", "VP for a Quest", cards.YieldPoints, 30),
	trait(TraitTradeSalt, "trade_salt", "Salt from a Trade", YieldResources, 200),
	trait(TraitTradeReach, "trade_reach", "reach of a Trade", YieldResources, 10).
		note("How far away a Hero may be to swap things in a Trade, from 0."),
	trait(TraitHeroReach, "hero_reach", "Hero's reach", YieldAP, 30).
		note("How far your Hero can move, or come to join a Command, from 1."),
	trait(TraitRerolls, "rerolls", "rerolls of blanks in each round of combat", YieldDamage, 150),
	trait(TraitIgnoreHighlands, "ignore_highlands", "freedom from Highlands", YieldDamage, 20).
		note("Above 0, Highlands do not limit your Archery dice."),
	trait(TraitIgnoreMarshes, "ignore_marshes", "freedom from Marshes", YieldDamage, 10).
		note("Above 0, Marshes do not change your dice."),
	trait(TraitIgnoreCurse, "ignore_curse", "freedom from Curses", YieldDamage, 10).
		note("Above 0, you keep your Bolts on a Curse."),
	say(TraitBounty, "bounty", "", "bounty").of(AFoe).gives(cards.YieldPoints, -30).
		note("The VP for destroying an enemy card."),
)
