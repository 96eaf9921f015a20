package content

import (
	"github.com/augur/augur/sim/kit"
)

// Quantity is something that an effect can count.
type Quantity uint8

// Quantities is a set of them.
type Quantities = kit.WideSet[Quantity]

// The quantities, in groups: of the effect, of its own model, of each targeted model, of the target's room, of the
// Lodge and of the scenario.
const (
	NoQuantity Quantity = iota
	CountShort
	CountHits
	CountDefeated
	CountByRose
	CountRevelations
	CountTrapsSprung
	CountRoseConverted
	CountPreviousDamage
	CountPreviousStrength
	CountDistance

	CountMyDamage
	CountMyRoseDamage
	CountStrength
	CountSpeed
	CountHand
	CountMemories
	CountOwnEvocations
	CountLeading
	CountElement
	CountRevealed
	CountForm

	CountTargetDamage
	CountTargetRoseDamage
	CountHealth
	CountHealthLeft
	CountUpgrades
	CountSmall
	CountJinxes
	CountUmbras
	CountCrown
	CountQuests
	CountSolved
	CountActiveQuests
	CountTrophies
	CountCardTrophies
	CountTrophiesLost
	CountAvatarTrophies
	CountDefeats
	CountAvatarCubes
	CountDuality
	CountChampion
	CountChampionTokens
	CountBrand
	CountLockedCubes
	CountPool
	CountTokens
	CountGrimoire
	CountArmed
	CountPlaced

	CountInstability
	CountOwnInstability
	CountFreeSlots
	CountRebuilt
	CountUmbrasThere
	CountJinxedThere

	CountEvents
	CountVastum
	CountAltars
	CountNightmares
	CountUmbrasInLodge
	CountEvocations
	CountJinxedMages
	CountMoon
	CountRosePoints
	CountCommandsPlayed
	CountEnraged

	CountEffectCards
	CountTokenCards
	CountTrapDamage
	CountDrainAlways
	CountRuleNumber
)

// strengthCounts holds what the column strength_per can name.
var strengthCounts = map[string]Quantity{"target_damage": CountTargetDamage, "events": CountEvents,
	"jinxed_mages": CountJinxedMages, "nightmares": CountNightmares, "altars": CountAltars, "vastum": CountVastum}

func count(q Quantity, pattern, reading string) word {
	w := word{Op: uint8(q), Pattern: pattern, Reading: reading}
	switch {
	case q == CountMyDamage || q == CountMyRoseDamage:
		w.Personal = true
	case q >= CountStrength && q < CountTargetDamage:
		w.Of, w.Mine = models, true
	case q >= CountTargetDamage && q < CountEvents:
		w.Of = anything
	}
	return w
}

const mineNote = `Yours, unless you write "their".`

var counts = explained([]word{
	count(CountShort, "short", "what the last step fell short by"),
	count(CountHits, "hits", "the number of models that the last step damaged"),
	count(CountDefeated, "defeated", "the number of models that the last step defeated"),
	count(CountTrapsSprung, "traps_sprung", "the number of Traps that the push sprang"),
	count(CountRoseConverted, "rose_converted", "the number of the Rose's cubes just converted"),
	count(CountRevelations, "revelations", "the number of Events discarded for the Revelation"),
	count(CountByRose, "by_rose", "1 if the Rose caused it").during(withCause),
	count(CountPreviousDamage, "previous_damage", "the damage on the target before"),
	count(CountPreviousStrength, "previous_strength", "the Strength of the target before"),
	count(CountDistance, "distance", "the steps to {whose:room}").on(anything).personal(),

	count(CountMyDamage, "my_damage", "your damage"),
	count(CountMyRoseDamage, "my_rose_damage", "your damage from the Rose"),
	count(CountStrength, "strength", "{whose} Strength").note(mineNote),
	count(CountSpeed, "speed", "{whose} Speed").note(mineNote),
	count(CountHand, "hand", "{whose} cards in hand").note(mineNote),
	count(CountMemories, "memories", "{whose} cards in the Memories").note(mineNote),
	count(CountOwnEvocations, "own_evocations", "{whose} summoned evocations").note(mineNote),
	count(CountLeading, "leading", "1 if {whose} score is the highest").note(mineNote),
	count(CountElement, oneOf("element", ElementNames[:Wild]), "{whose} other revealed {element} spells").like("fire").
		note(mineNote),
	count(CountRevealed, "revealed "+elementPair, "1 if {whose} other revealed spells show {a}[b: and {b}]").
		like("revealed water earth").note("An Enhancement."),
	count(CountForm, "form <kind:@forms>", "1 if {whose} form is {kind}").like("form bjorn").note("Spiritual Propagation."),

	count(CountTargetDamage, "<word:damage|target_damage>", "{whose} damage").like("damage"),
	count(CountTargetRoseDamage, "<word:rose_damage|target_rose_damage>", "{whose} damage from the Rose").like("rose_damage"),
	count(CountHealth, "health", "{whose} Health"),
	count(CountHealthLeft, "health_left", "{whose} Health less damage"),
	count(CountUpgrades, "upgrades", "{whose} Upgrades"),
	count(CountSmall, "small", "1 if {whose} model is a small evocation"),
	count(CountJinxes, "jinxes", "{whose} Jinxes"),
	count(CountUmbras, "umbras", "{whose} Umbras"),
	count(CountCrown, "crown", "1 if {whose} sheet holds the Crown"),
	count(CountQuests, "quests", "{whose} completed or solved Quests"),
	count(CountSolved, "solved", "{whose} solved Quests"),
	count(CountActiveQuests, "active_quests", "{whose} active Quests"),
	count(CountTrophies, "trophies", "{whose} Trophies"),
	count(CountCardTrophies, "card_trophies", "{whose} Trophies that are not stored apart"),
	count(CountTrophiesLost, "trophies_lost", "{whose} Trophies lost to the Rose"),
	count(CountAvatarTrophies, "avatar_trophies", "{whose} Trophies of the Avatar"),
	count(CountDefeats, "defeats", "{whose} defeats so far"),
	count(CountAvatarCubes, "avatar_cubes", "{whose} cubes on the Avatar's card"),
	count(CountDuality, "duality", "{whose} Duality Tokens"),
	count(CountChampion, "champion", "1 if {whose} Champion Tokens outnumber each other mage's"),
	count(CountChampionTokens, "champion_tokens", "{whose} Champion Tokens"),
	count(CountBrand, "brand", "{whose} Yellow Brands"),
	count(CountLockedCubes, "locked_cubes", "{whose} locked cubes"),
	count(CountPool, "pool", "{whose} cubes in the pool"),
	count(CountTokens, "action_tokens", "{whose} unspent action tokens"),
	count(CountGrimoire, "grimoire", "{whose} cards in the Grimoire"),
	count(CountArmed, "armed", "{whose} armed Traps and Protections"),
	count(CountPlaced, "placed", "{whose} instability in all the Lodge"),

	count(CountInstability, "instability", "the instability in {whose:room}"),
	count(CountOwnInstability, "own_instability", "your instability in {whose:room}").personal(),
	count(CountFreeSlots, "free_slots", "the free slots in {whose:room}"),
	count(CountRebuilt, "rebuilt", "1 if {whose:room} is rebuilt"),
	count(CountUmbrasThere, "umbras_there", "the Umbras in {whose:room}"),
	count(CountJinxedThere, "jinxed_there", "the Jinxed mages in {whose:room}"),

	count(CountMoon, "moon", "the number of the moon"),
	count(CountEvents, "events", "the number of Events on the board"),
	count(CountVastum, "vastum", "the number of Vastum tokens"),
	count(CountEvocations, "evocations", "the number of evocations"),
	count(CountAltars, "altars", "the number of Altars"),
	count(CountNightmares, "nightmares", "the number of Nightmares"),
	count(CountUmbrasInLodge, "umbras_in_lodge", "the number of Umbras"),
	count(CountJinxedMages, "jinxed_mages", "the number of Jinxed mages"),
	count(CountRosePoints, "rose_points", "the Rose's points"),
	count(CountCommandsPlayed, "commands_played", "the number of Commands played this round"),
	count(CountEnraged, "enraged", "1 if the Avatar shows its other card"),

	count(CountEffectCards, "effect_cards", "the parameter commands.effect_cards"),
	count(CountTokenCards, "token_cards", "the parameter commands.token_cards"),
	count(CountTrapDamage, "trap_damage", "the parameter commands.trap_damage"),
	count(CountDrainAlways, "drain_always", "1 if duality.drain_always is set"),
	count(CountRuleNumber, oneOf("id", ruleNumberIDs), "the parameter {id}").like("worship.points").
		note("The number in a printed special rule."),
})

// ruleNumberIDs are spelt out, since the parameters keep their order only if they need nothing that needs them.
var ruleNumberIDs = []string{"fortuitous_event.points", "ancient_memories.cards", "eternal_struggle.damage", "pledge.heal",
	"judgment.points", "divine_sandstorm.damage", "sepulcher.instability", "quintessence.points",
	"mercy.points", "eternal_glory.points", "animal_instinct.points", "chosen_one.points",
	"sacrifice.points", "worship.points", "animal_instinct.heal"}
