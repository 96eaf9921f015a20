package content

import "github.com/augur/augur/sim/kit"

// The lists of words that tables and effects use. Each list is in the order of its constants.

// Colour is a room's.
type Colour uint8

// The colours.
const (
	Black Colour = iota
	Purple
	Grey
	Red
	Blue
	Yellow
	Green
	Colours = iota
)

var colourNames = []string{"black", "purple", "grey", "red", "blue", "yellow", "green"}

// Element is what a side of a spell shows.
type Element uint8

// The elements.
const (
	Air Element = iota
	Earth
	Fire
	Water
	Sacred
	Profane
	Magic
	Wild
)

// ElementNames spells them.
var ElementNames = []string{"air", "earth", "fire", "water", "sacred", "profane", "magic", "wild"}

// SpellType is the type of a side of a spell.
type SpellType uint8

// The types.
const (
	Combat SpellType = iota
	Contingency
	Trap
	Protection
	NoSide
)

var spellTypeNames = []string{"combat", "contingency", "trap", "protection", "none"}

// IsArmed reports whether casting such a spell only arms it.
func (t SpellType) IsArmed() bool { return t == Trap || t == Protection }

// Family is an evocation's.
type Family uint8

// The families.
const (
	NoFamily Family = iota
	Demon
	Construct
	Undead
	Altar
	Nightmare
	Beast
)

var familyNames = []string{"none", "demon", "construct", "undead", "altar", "nightmare", "beast"}

// Tags qualify a happening. They fall into four groups, and a trigger needs one tag from each group that it names.
type Tags uint32

// The groups.
const (
	firstElementTag = Colours
	firstTypeTag    = firstElementTag + int(Wild)
	firstCauseTag   = firstTypeTag + int(NoSide)

	ColourTags  Tags = 1<<firstElementTag - 1
	ElementTags Tags = 1<<firstTypeTag - 1<<firstElementTag
	typeTags    Tags = 1<<firstCauseTag - 1<<firstTypeTag
	causeTags   Tags = Unseen - 1<<firstCauseTag
)

// The causes.
const (
	BySpell Tags = 1 << (firstCauseTag + iota)
	ByAttack
	ByRose
	ByMage
	ByModel
	ByQuest
	ByEvent
	ByDefeat
	// Unseen marks damage that springs nothing.
	Unseen
)

var causeNames = []string{"by_spell", "by_attack", "by_rose", "by_mage", "by_model", "by_quest", "by_event",
	"by_defeat"}

// Colours returns those among the tags.
func (t Tags) Colours() kit.Set[Colour] { return kit.Set[Colour](t & ColourTags) }

// Tag returns a colour's.
func (c Colour) Tag() Tags { return 1 << c }

// Tag returns a type's.
func (t SpellType) Tag() Tags { return 1 << (firstTypeTag + int(t)) }

// Tag of a wild is that of every element.
func (e Element) Tag() Tags {
	if e == Wild {
		return ElementTags
	}
	return 1 << (firstElementTag + int(e))
}

// MetBy reports whether a happening has the tags that a trigger wants.
func (t Tags) MetBy(got Tags) bool {
	both := t & got
	return (t&ColourTags == 0 || both&ColourTags != 0) && (t&ElementTags == 0 || both&ElementTags != 0) &&
		(t&typeTags == 0 || both&typeTags != 0) && (t&causeTags == 0 || both&causeTags != 0)
}

// Shortcut is a target that needs no choice.
type Shortcut uint8

// The shortcuts.
const (
	ToSelf Shortcut = iota
	ToHere
	ToThere
	ToScene
	ToCentre
	ToPrevious
	ToSummoned
	ToHost
	ToSlotMate
	ToServant
	ToAvatar
	ToLeader
	ToSubject
	ToOther
	ToYou
	ToOwner
)

var shortcutNames = []string{"self", "here", "there", "scene", "centre", "previous", "summoned", "host",
	"slot_mate", "servant", "avatar", "leader", "subject", "other", "you", "owner"}

// DeckName is what a look draws from.
type DeckName uint8

// The decks.
const (
	FromGrimoire DeckName = iota
	FromLibrary
	FromOneSchool
	FromForgotten
	FromQuests
	FromNextQuests
)

var deckNames = []string{"grimoire", "library", "one_school", "forgotten", "quests", "next_quests"}

// HoldsQuests is false for a deck of spells.
func (d DeckName) HoldsQuests() bool { return d >= FromQuests }

// Criterion is one line of an Avatar's priority.
type Criterion uint8

// The criteria.
const (
	PickMage Criterion = iota
	PickRoom
	Nearest
	MostDamage
	LeastDamage
	MostPoints
	MostQuests
	MostTrophies
	MostMages
	MostModels
	FewestModels
	MostInstability
	LeastInstability
	FewestFate
	MostChampion
	FewestBrands
	FewestDuality
)

var criterionNames = []string{"mage", "room", "nearest", "most_damage", "least_damage", "most_points",
	"most_quests", "most_trophies", "most_mages", "most_models", "fewest_models", "most_instability",
	"least_instability", "fewest_fate", "most_champion", "fewest_brands", "fewest_duality"}
