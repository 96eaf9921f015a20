package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
)

// Filter narrows units or hexes.
type Filter uint8

// Those up to InSight go by where a thing is.
const (
	OnTerrain Filter = iota
	OnTile
	OnBanner
	OnTent
	Empty
	InSection
	InHalf
	Named
	WithinOfKind
	// Within and Adjacent each begin a run, with a filter for each Origin.
	Within
	Adjacent = Within + Filter(origins)
	InSight  = Adjacent + Filter(origins)
)

// These go by what a unit is.
const (
	OfType = InSight + 1 + iota
	OfKind
	WithAbility
	Minion
	Ranged
	Wounded
	Weak
	HasMarker
	IsEngaged
	HasOrder
	HasMoved
	HasAttacked
	Fighting
	AbleToMove
	AbleToAttack
	InACounter
	// FirstType and those after it are the types of unit as nouns.
	FirstType
)

// Origin is what a distance is measured from.
type Origin uint8

// The origins.
const (
	FromSelf Origin = iota
	FromTarget
	FromOwn
	FromEnemy
	FromBanner
	origins
)

const (
	anyTerrainOrWater = "<terrain:clear|forest|hill|building|ford|bridge|water>"
	// abilityNames is in the order of the constants of [Ability].
	abilityNames = "vipers_bite|frenzy|plaguelands|poison|superior_tactics|executioner|stunning_blow|blight|bloodthirst|" +
		"regenerate|possess|flying|ethereal|massive|vigilant|flanking|ferocity|rage|lunge|double_shot|terrify|pursue|" +
		"mobility|immovable"
)

func word[Op ~uint8](op Op, of cards.Nouns, pattern, example, reading string) cards.Word {
	return cards.Word{Op: uint8(op), Of: of, Pattern: pattern, Example: example, Reading: reading}
}

func personal(w cards.Word) cards.Word { w.Personal = true; return w }

func noted(w cards.Word, meaning string) cards.Word { w.Meaning = meaning; return w }

func during(w cards.Word, moments cards.Moments) cards.Word { w.During = moments; return w }

// nearTo returns the filters of a distance from an origin.
func nearTo(from Origin, pattern, example, reading string) []cards.Word {
	all := []cards.Word{
		word(Within+Filter(from), aPlace, "within <range:0..15> of "+pattern, "within 2 of "+example,
			"{} within {range} of "+reading),
		word(Adjacent+Filter(from), aPlace, "adjacent to "+pattern, "adjacent to "+example, "{} next to "+reading),
		word(Adjacent+Filter(from), aPlace, "beside "+pattern, "beside "+example, "{} next to "+reading),
	}
	for i := range all {
		all[i].Personal = from == FromOwn || from == FromEnemy
	}
	return all
}

var filters = slices.Concat(plainFilters, []cards.Word{
	personal(noted(word(Within, aPlace, "within <range:0..15> [of self]", "within 2", "{} within {range} of {self}"),
		"From the card's bearer or, on a card that is no unit's, from any of your units.")),
	personal(noted(word(Adjacent, aPlace, "adjacent [to self]", "adjacent", "{} next to {self}"), "Next to the same."))},
	nearTo(FromTarget, "target", "target", "the present target"), nearTo(FromBanner, "[a] banner", "a banner", "a banner"),
	nearTo(FromOwn, "own [unit]", "own unit", "a unit of yours"),
	nearTo(FromEnemy, "enemy [unit]", "enemy unit", "an enemy unit"))

var plainFilters = []cards.Word{
	noted(word(OfType, anyUnit, "<type:infantry|archer|cavalry|elite|legend|caster>", "cavalry", "{type} {}"),
		"Of that type."),
	word(Minion, anyUnit, "minion", "", "minion {}"),
	word(Ranged, anyUnit, "<how:ranged|melee>", "ranged", "{how} {}"),
	word(WithAbility, anyUnit, "has <ability:"+abilityNames+">", "has flying", "{} with {ability}"),
	word(Wounded, aUnit, "<word:wounded|damaged>", "wounded", "wounded {}"),
	word(Weak, aUnit, "weak", "", "weak {}"),
	noted(word(HasMarker, aUnit, "<marker:blighted|poisoned|stunned|marked>", "blighted", "{marker} {}"),
		"Marked is any of the three."),
	noted(word(IsEngaged, aUnit, "engaged", "", "engaged {}"), "Next to an enemy."),
	word(HasOrder, aUnit, "ordered", "", "ordered {}"),
	word(HasMoved, aUnit, "moved", "", "{} that has moved this turn"),
	word(HasAttacked, aUnit, "has_attacked", "", "{} that has attacked this turn"),
	noted(word(Fighting, aUnit, "<role:attacking|defending>", "attacking", "{role} {}"), "In the combat that is under way."),
	word(AbleToMove, aUnit, "able_to_move", "", "{} that is free to move"),
	word(AbleToAttack, aUnit, "able_to_attack", "", "{} that has an enemy to attack"),
	during(word(InACounter, 0, "<roll:in_an_attack|in_a_counter>", "in_a_counter", "{} {roll}"), OfRoller|OfTarget),

	word(OnTerrain, aHex, anyTerrainOrWater, "forest", "{terrain} {}"),
	word(OnTerrain, aPlace, "on [a] "+anyTerrainOrWater, "on hill", "{} on {terrain} terrain"),
	word(OnTerrain, aPlace, "in [a] "+anyTerrainOrWater, "in forest", "{} in {terrain} terrain"),
	word(OnTile, aPlace, "[on] "+aTile, "on plaguelands", "{} at a {tile} tile"),
	noted(word(OnBanner, aPlace, "[on] [a] banner", "on banner", "{} at a banner"), "Faction banners too."),
	word(OnTent, aPlace, "[on] tent", "tent", "{} at a Command Tent"),
	word(Empty, aHex, "empty", "", "empty {}"),
	personal(word(InSection, aPlace, "[in] <section:left|centre|right>", "in left", "{} in your {section} section")),
	personal(word(InHalf, aPlace, "in <half:own|enemy> half", "in enemy half", "{} in the {half} half")),
	noted(word(Named, aPlace, "at <column:a|b|c|d|e|f|g|h|i|j|k|l> <row:1..9>", "at f 5", "{} at {column}{row}"),
		"As you see the board, or in a house rule as seat 1 does."),
	personal(word(WithinOfKind, aPlace, "within <range:0..15> of <kind:@units>", "within 3 of skeleton_archers",
		"{} within {range} of your {kind}")),
	personal(noted(word(InSight, aPlace, "in_sight", "", "{} in sight of {self}"), "No farther than 6.")),
	noted(word(OfKind, anyUnit, "<kind:@units>", "citadel_guards", "{kind} {}"), "Of that row of units."),
}

func kind(op Filter, pattern, example, reading string) cards.Kind {
	return cards.Kind{Word: noted(word(op, aUnit, pattern, example, reading), "Such a unit on the board.")}
}

var kinds = []cards.Kind{
	kind(FirstType+Filter(infantry), "infantry", "", "infantry {}"),
	kind(FirstType+Filter(archer), "<word:archers|archer>", "archers", "archer {}"),
	kind(FirstType+Filter(cavalry), "cavalry", "", "cavalry {}"),
	kind(FirstType+Filter(elite), "<word:elites|elite>", "elites", "elite {}"),
	kind(FirstType+Filter(Legend), "<word:legends|legend>", "legends", "legend {}"),
	kind(FirstType+Filter(Caster), "<word:casters|caster>", "casters", "caster {}"),
	kind(Minion, "<word:minions|minion>", "minions", "minion {}"),
	kind(OfKind, "<kind:@units>", "citadel_guards", "{kind} {}"),
}

// Count is a number that card text reads.
type Count uint8

// Each is explained in counts.
const (
	HealthLeft Count = iota
	DamageTaken
	FullHealth
	MoveValue
	CombatValue
	RangeValue
	UnitCost
	HexesMoved
	AttacksLeft
	MarkersHeld
	DistanceAway
	RowReached

	LoreTokens
	CardsHeld
	BannersHeld
	Kills
	Losses
	IsActive
	IsFirst

	ResultsShown
	HitsShown
	RetreatsShown
	RollDistance
)

var counts = []cards.Word{
	word(HealthLeft, aUnit, "<word:health|figures>", "health", "{whose} health"),
	word(DamageTaken, aUnit, "<word:damage|wounds>", "damage", "{whose} damage"),
	word(FullHealth, anyUnit, "full_health", "", "{whose} full health"),
	word(MoveValue, anyUnit, "move", "", "{whose} move value"),
	word(CombatValue, anyUnit, "dice", "", "{whose} combat value"),
	noted(word(RangeValue, anyUnit, "range", "", "{whose} range"), "It is 1 for a melee unit."),
	word(UnitCost, anyUnit, "cost", "", "{whose} printed cost"),
	noted(word(HexesMoved, aUnit, "<word:moved|hexes_moved>", "moved", "the distance that {who} has moved this turn"),
		"From the start of each move to its end, without advances and retreats."),
	word(AttacksLeft, aUnit, "attacks_left", "", "{whose} attacks left"),
	word(MarkersHeld, aUnit, "markers", "", "{whose} markers"),
	personal(noted(word(DistanceAway, aPlace, "distance", "", "{whose} distance"),
		"From the card's bearer, or from your nearest unit.")),
	personal(noted(word(RowReached, aPlace, "row", "", "{whose} row"), "From 1 at your edge to 9.")),

	word(CardsHeld, aSeat, "<deck:lore|command> <word:card|cards>", "lore cards", "{whose} {deck} cards in hand"),
	word(LoreTokens, aSeat, "lore", "", "{whose} lore"),
	word(BannersHeld, aSeat, "<word:banners|banner>", "banners", "{whose} occupied banners"),
	noted(word(Kills, aSeat, "<word:kills|kill>", "kills", "{whose} kills"), "Enemy units eliminated in this game."),
	noted(word(Losses, aSeat, "<word:losses|loss>", "losses", "{whose} losses"), "Own units eliminated in this game."),
	word(IsActive, aSeat, "active", "", "1 if it is {whose} turn"),
	word(IsFirst, aSeat, "first_player", "", "1 if the first turn was {whose} turn"),

	during(word(ResultsShown, 0, "<face"+anyFace+" <word:result|results>", "heroic results", "the {face} results of the roll"),
		DiceShown|cards.Of(RollEnd)),
	during(word(HitsShown, 0, "<word:hits|hit>", "hits", "the damage that the roll shows"), DiceShown|cards.Of(RollEnd)),
	during(word(RetreatsShown, 0, "retreats", "", "the retreats that the roll causes"), DiceShown|cards.Of(RollEnd)),
	during(word(RollDistance, 0, "combat_distance", "", "the distance between roller and target"), OfRoller|OfTarget),
}

// The traits. A unit keeps those before UnitBonuses as bonuses, and the rest change its card. An ability's
// trait is Grants plus the ability.
const (
	BonusDice cards.Trait = iota
	BonusAttackDice
	BonusCounterDice
	BonusDefence
	BonusArmour
	BonusDamage
	BonusRetreats
	BonusMove
	BonusAttacks
	BonusSight
	RangeTrait
	HealthTrait
	Grants
)

// A side keeps those from FirstSeatTrait on as bonuses.
const (
	CostTrait = Grants + cards.Trait(noAbility) + iota
	ArmyPointsTrait
	OrdersTrait
	LoreCostTrait
	CureCostTrait
	GraveyardLoreTrait
	IncomeTrait
	LoreHandTrait
	BannerVPTrait
	WinningVPTrait
	traitsEnd

	UnitBonuses    = RangeTrait
	FirstSeatTrait = OrdersTrait
	SeatBonuses    = traitsEnd - FirstSeatTrait

	// UnitTraits and SeatTraits hold in play, and MusterTraits before it.
	UnitTraits   cards.Traits = 1<<CostTrait - 1
	MusterTraits cards.Traits = 1<<CostTrait | 1<<ArmyPointsTrait
	SeatTraits   cards.Traits = 1<<traitsEnd - 1<<FirstSeatTrait

	// MaxBoost is the most that one boost, or all of one trait together, can be.
	MaxBoost = 20
)

func trait(op cards.Trait, of cards.Nouns, pattern, reading, meaning string, gives []cards.Gift) cards.Word {
	return cards.Word{Op: uint8(op), Of: of, Pattern: pattern, Reading: reading, Meaning: meaning, Gives: gives, Most: MaxBoost}
}

func granted(a Ability, pattern string) cards.Word {
	meaning := "It is added to the number of the ability, up to 6."
	if a < Pursue {
		meaning = "At 1 it gains the ability, and at -1 it loses it."
	}
	return trait(Grants+cards.Trait(a), aUnit, pattern, pattern+" ability", meaning, worth(15))
}

var traits = []cards.Word{
	trait(BonusDice, aUnit, "dice", "number of dice", "In attacks and counters, after the forest cap.", worth(30)),
	trait(BonusAttackDice, aUnit, "attack_dice", "number of attack dice", "", worth(25)),
	trait(BonusCounterDice, aUnit, "counter_dice", "number of counter dice", "", worth(10)),
	trait(BonusDefence, aUnit, "defence", "defence", "Rolls against it have so many dice fewer.", worth(25)),
	trait(BonusArmour, aUnit, "armour", "armour", "It ignores so much damage of each roll.", worth(40)),
	trait(BonusDamage, aUnit, "damage", "damage per roll", "", worth(60)),
	trait(BonusRetreats, aUnit, "retreats", "number of retreats caused per roll", "", worth(25)),
	trait(BonusMove, aUnit, "move", "move", "", worth(12)),
	trait(BonusAttacks, aUnit, "attacks", "number of attacks", "Of an ordered unit, as the Move step ends.", worth(50)),
	trait(BonusSight, aUnit, "sight", "sight", "Above 0, one hex of terrain in a line of sight does not block it.", worth(10)),
	trait(RangeTrait, aUnit, "range", "range", "Of a ranged unit, from 1 to 6.", worth(12)),
	trait(HealthTrait, aUnit, "health", "health", "Its damage stays, but losing the boost never eliminates it.", worth(40)),
	trait(CostTrait, aUnit, "cost", "cost in army points", "In mustering, so only on a goal or a house rule.", worth(-8)),
	trait(ArmyPointsTrait, aSeat, "army_points", "army points", "Likewise.", worth(8)),
	trait(OrdersTrait, aSeat, "orders", "number of orders", "More go anywhere. Fewer come off a card's last orders, and leave 1.",
		worth(100)),
	trait(LoreCostTrait, aSeat, "lore_cost", "cost of lore cards", "", cards.Gives(YieldLore, -70)),
	trait(CureCostTrait, aSeat, "cure_cost", "cost of a cure", "", cards.Gives(YieldLore, -20)),
	trait(GraveyardLoreTrait, aSeat, "graveyard_lore", "cost of a Graveyard's return", "", cards.Gives(YieldLore, -20)),
	trait(IncomeTrait, aSeat, "lore_income", "lore tokens in the Lore step", "", cards.Gives(YieldLore, 100)),
	trait(LoreHandTrait, aSeat, "lore_hand", "limit on lore cards", "", cards.Gives(YieldCards, 20)),
	trait(BannerVPTrait, aSeat, "banner_vp", "VP per banner", "Not of faction banners.", cards.Gives(cards.YieldPoints, 100)),
	trait(WinningVPTrait, aSeat, "winning_vp", "VP needed to win", "The leader is still whoever has more VP.",
		cards.Gives(cards.YieldPoints, -10)),
	granted(Pursue, "pursue"), granted(Mobility, "mobility"), granted(Immovable, "immovable"),
	granted(Blight, "blight"), granted(Bloodthirst, "bloodthirst"), granted(DoubleShot, "double_shot"),
	granted(Ethereal, "ethereal"), granted(Executioner, "executioner"), granted(Ferocity, "ferocity"),
	granted(Flanking, "flanking"), granted(Flying, "flying"), granted(Frenzy, "frenzy"), granted(Lunge, "lunge"),
	granted(Possess, "possess"), granted(Rage, "rage"), granted(Regenerate, "regenerate"),
	granted(StunningBlow, "stunning_blow"), granted(SuperiorTactics, "superior_tactics"), granted(Terrify, "terrify"),
	granted(Vigilant, "vigilant"), granted(VipersBite, "vipers_bite"),
}

// TraitName returns the word for a trait.
func TraitName(t cards.Trait) string {
	return traits[slices.IndexFunc(traits, func(w cards.Word) bool { return cards.Trait(w.Op) == t })].Pattern
}
