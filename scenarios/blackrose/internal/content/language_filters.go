package content

import "github.com/augur/augur/sim/cards"

// filterOp is a kind of filter. Those below firstFilterOp are the bits of [Filter].
type filterOp uint8

const (
	firstFilterOp filterOp = 32 + iota
	filterColour
	filterFamily
	filterKind
	filterRange
	filterNear
	filterWithin
	filterIn
	filterElement
	filterType
	filterCause
	filterAtLeast
	filterRevealed
	filterOtherSort
	filterOtherFamily
)

// Filter narrows what an effect picks among.
type Filter uint32

// The filters that are one word.
const (
	OnlyOwn Filter = 1 << iota
	OnlyEnemy
	OnlyTheirs
	OnlySmall
	OnlyUpgraded
	OnlyAttached
	OnlyOther
	OnlyFresh
	OnlyJinxed
	OnlyAhead
	OnlyBehind
	OnlyRichest
	OnlyNearest
	OnlyVastum
	OnlyOrdinary
	OnlyTargeted
	OnlyRoses
	OnlySlotted
	OnlyWounded
	OnlyBranded
	OnlyInCell
	OnlyFate
	OnlyRebuilt
	OnlyRuined
	OnlyEmpty
	OnlyByCell

	// PlaceFilters are those about a room, which a model passes by standing in one.
	PlaceFilters = OnlyVastum | OnlyOrdinary | OnlyFate | OnlyRebuilt | OnlyRuined | OnlyEmpty | OnlyByCell
)

func only(f Filter, pattern, reading string, of cards.Nouns) word {
	op := uint8(0)
	for Filter(1)<<op != f {
		op++
	}
	return word{Op: op, Pattern: pattern, Reading: reading, Of: of}
}

func filter(op filterOp, pattern, example, reading string, of cards.Nouns) word {
	return word{Op: uint8(op), Pattern: pattern, Example: example, Reading: reading, Of: of}
}

// anyOf is the pattern of up to three words of a list, and anyOfReading reads it.
func anyOf(list []string) string {
	return oneOf("a", list) + " [" + oneOf("b", list) + " [" + oneOf("c", list) + "]]"
}

const (
	anyOfReading = "{a}[b: or {b}][c: or {c}]"
	inRoom       = "{} {room:/in a room} "
)

var filters = explained([]word{
	filter(filterRange, "range <row:0..4>", "range 2", "{} within range {row}", anything).personal().
		note("Along a straight row from you."),
	filter(filterWithin, "within <steps:0..9>", "within 2", "{} within {steps} of {self}", anything).personal().
		note("In any direction."),
	filter(filterNear, "near <steps:0..9>", "near 1", "{} within {steps} of the target", anything).note("In any direction."),
	filter(filterColour, anyOf(colourNames), "blue yellow", inRoom+"coloured "+anyOfReading, anything),
	filter(filterIn, "in <place:@rooms>", "in arena", inRoom+"named {place}", anything).note("Or the room that replaces it."),
	only(OnlyVastum, "vastum", inRoom+"with a Vastum token", anything),
	only(OnlyFate, "fate", inRoom+"with a Fate Token", anything),
	only(OnlyRebuilt, "rebuilt", inRoom+"that is rebuilt", anything),
	only(OnlyRuined, "ruined", inRoom+"that is ruined", anything),
	only(OnlyOrdinary, "ordinary", inRoom+"that is neither the Throne nor the centre", anything),
	only(OnlyByCell, "by_cell", inRoom+"beside your Cell", anything).personal(),
	only(OnlyEmpty, "empty", "empty {}", aRoom),
	only(OnlyInCell, "in_cell", "{} in their Cell", mages).note("Only Events and rules can pick them there."),
	only(OnlyOther, "other", "{} besides {room:the target's/you and the target}", anything),
	only(OnlyTargeted, "targeted", "targeted {}", models),
	only(OnlyFresh, "fresh", "{} that this card has not yet picked", models),
	only(OnlyNearest, "nearest", "nearest {}", models).personal(),
	only(OnlyWounded, "wounded", "damaged {}", models),
	only(OnlyRoses, "of_rose", "{} of the Rose's", models),
	only(OnlyJinxed, "jinxed", "Jinxed {}", mages),
	only(OnlyBranded, "branded", "branded {}", players),
	only(OnlyAhead, "ahead", "{} with more points than you", mages),
	only(OnlyBehind, "behind", "{} with fewer points than you", mages),
	only(OnlyRichest, "richest", "{} with the most points", mages),
	only(OnlyTheirs, "theirs", "{} of the target's", evocations|aRoom),
	only(OnlyAttached, "attached", "{} assigned to the target", evocations|aRoom),
	only(OnlySlotted, "summoned", "summoned {}", evocations).note("Neither an Umbra nor a Servant."),
	only(OnlySmall, "small", "small {}", evocations|aRoom).note("Health 3 or less, and not Forgotten."),
	only(OnlyUpgraded, "upgraded", "upgraded {}", evocations|aRoom),
	filter(filterFamily, oneOf("family", familyNames[1:]), "undead", "{} {room:with an evocation/} of the {family} family",
		evocations|aRoom),
	filter(filterKind, "<kind:@evocations>", "totem", "{} {room:with an evocation/} named {kind}", evocations|aRoom),

	filter(filterElement, anyOf(ElementNames[:Wild]), "fire water", "{} of "+anyOfReading, 0).during(ofSpells),
	filter(filterType, anyOf(spellTypeNames[:NoSide]), "combat", "{} of the type "+anyOfReading, 0).during(ofSpells),
	filter(filterCause, anyOf(causeNames), "by_spell by_attack", "{} "+anyOfReading, 0).during(withCause),
	filter(filterAtLeast, "at_least <least:1..30>", "at_least 2", "{} {least} or more", 0).during(withAmount).
		note("It goes by the amount of the happening."),
	filter(filterRevealed, "revealed <shown:1..4>", "revealed 3", "{} with {shown} such spells revealed", 0),
	filter(filterOtherSort, "<article:a|an|the> <sort:avatar|player|mage|evocation>", "the avatar", "{} that is {article} {sort}",
		0).during(withModel).note(`The other party, as in "when you defeat the avatar".`),
	filter(filterOtherFamily, "<article:a|an> "+oneOf("family", familyNames[1:]), "a beast", "{} of the {family} family", 0).
		during(withModel).note(`The same for an evocation, as in "when you summon a beast".`),
})

// Trait is a lasting number on a model.
type Trait = cards.Trait

// The traits.
const (
	TraitHealth Trait = iota
	TraitStrength
	TraitSpeed
	TraitArmour
	TraitHeavyArmour
	TraitHitLimit
	TraitDamage
	TraitCombatDamage
	TraitSpellImmunity
	TraitJinxImmunity
	TraitSweep
	TraitConverting
	TraitAura
	TraitNight
	TraitUpgradeSlots
	TraitUpgradedHealth
	TraitSpeedLimit
	TraitInstability
	TraitInstabilityCut
	TraitPointsCut
	TraitVulnerability
	TraitRange
	TraitHandLimit
	TraitQuestLimit
	TraitDraws
	TraitCommands
	Traits
)

func trait(t Trait, name, reading, meaning string, of cards.Nouns) word {
	return word{Op: uint8(t), Pattern: name, Reading: reading, Meaning: meaning, Of: of, Mine: true, Most: 30}
}

var traits = explained([]word{
	trait(TraitStrength, "strength", "Strength", "", models),
	trait(TraitHealth, "health", "Health", "", models),
	trait(TraitSpeed, "speed", "Speed", "", models),
	trait(TraitRange, "range", "range", "Added to each range above 0 that it aims at.", models),
	trait(TraitArmour, "armour", "armour", "Taken off each hit.", models),
	trait(TraitHeavyArmour, "heavy_armour", "heavy armour", "Taken off each hit of 2 or more.", models),
	trait(TraitHitLimit, "hit_limit", "limit on each hit", "The most that it takes from one hit.", models),
	trait(TraitDamage, "damage", "damage dealt", "Added to each hit that it deals.", models),
	trait(TraitCombatDamage, "combat_damage", "damage from Combat spells", "Added to each of their hits.", mages),
	trait(TraitSpellImmunity, "spell_immunity", "immunity to spells", "Above 0, it ignores others' spells.", models),
	trait(TraitJinxImmunity, "jinx_immunity", "immunity to Jinxes", "Above 0, they take no Jinx.", mages),
	trait(TraitSweep, "sweep", "sweep", "Above 0, its attacks hit the whole room.", models),
	trait(TraitConverting, "converting", "conversion", "Damage that it converts before an attack.", models),
	trait(TraitAura, "aura", "aura", "Above 0, it lends its strength_per to its owner's evocations within 1.", evocations),
	trait(TraitNight, "night", "night", "Above 0, only Nightmares activate.", evocations),
	trait(TraitUpgradeSlots, "upgrade_slots", "room for Upgrades", "More than the usual one.", evocations),
	trait(TraitUpgradedHealth, "upgraded_health", "Health while upgraded", "", evocations),
	trait(TraitSpeedLimit, "speed_limit", "limit on Speed", "The most Speed that it has.", models),
	trait(TraitInstability, "instability", "instability placed", "Added each time that an effect places some.", models),
	trait(TraitInstabilityCut, "instability_cut", "cut in instability", "Taken off the same.", models),
	trait(TraitPointsCut, "points_cut", "cut in points", "Taken off each gain of 2 or more, down to 1.", mages),
	trait(TraitVulnerability, "vulnerability", "vulnerability", "Damage that the giver of a later Jinx deals.", mages),
	trait(TraitHandLimit, "hand_limit", "hand limit", "", players),
	trait(TraitQuestLimit, "quest_limit", "limit on Quests", "", players),
	trait(TraitDraws, "draws", "draw in Study", "Cards from the Grimoire.", players),
	trait(TraitCommands, "commands", "number of Commands", "The Avatar's limit for a round.", cards.Of(TheAvatar, AnyMage)),
})
