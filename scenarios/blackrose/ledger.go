package blackrose

import "github.com/augur/augur/sim/spec"

func rule(id string, source spec.Source, cite, text string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Source: source, Cite: cite, Text: text})
}

func coreRule(id, text string) spec.RuleID { return rule(id, spec.Sourced, citeCore, text) }

func rotasRule(id, text string) spec.RuleID {
	return rule(id, spec.Printed, citeRotas+", "+spec.Title(id), text)
}

// iconRule is a printed rule whose meaning rests on an icon that the rulebook's text has lost.
func iconRule(id, text string) spec.RuleID {
	return rule(id, spec.Assumed, citeRotas+", "+spec.Title(id)+"; a lost icon is read from context", text)
}

// completedRule is a printed rule whose illegible part another source supplies.
func completedRule(id, cite, text string) spec.RuleID {
	return rule(id, spec.Sourced, citeRotas+", "+spec.Title(id)+"; completed from "+cite, text)
}

func omitted(id, cite, text, reason string) spec.RuleID {
	return sheet.Rule(spec.Rule{ID: id, Source: spec.Sourced, Cite: cite, Text: text, Omitted: reason})
}

var (
	ruleSecondMoon = coreRule("second_moon", "The first token to reach the Second Moon cube swaps the decks, and each mage takes a Personal Spell.")
	ruleThirdMoon  = coreRule("third_moon", "The first token to reach the Third Moon cube does the same.")
	ruleEnd        = coreRule("black_rose_cube", "The game ends at the Clean-up in which a token is on or past the Black Rose cube.")
	ruleBonuses    = coreRule("final_bonuses", "Solved Quests and Trophies each pay 4, 2 and 1 by rank, and the Crown pays 1.")
	ruleTieBreak   = coreRule("tie_break", "Equal totals are settled by solved Quests, then Trophies, then the First Mage.")
	ruleMention    = rotasRule("honorable_mention", "A legendary scenario makes its own award to mages at the end.")
	ruleEvent      = coreRule("event", "Events enter a three-slot board, slide off it, and may pay the Rose or pass the Crown.")
	ruleDropQuest  = coreRule("drop_quest", "A mage may drop an active Quest each turn, which pays the Rose its moon.")
	ruleQuest      = coreRule("quest", "A Quest whose task is met is solved during an activation, for its effect and its points.")
	ruleMemories   = coreRule("memories", "An empty Grimoire is rebuilt from the Memories.")
	ruleForgotten  = coreRule("forgotten_spell", "A Forgotten spell that is used or discarded leaves the game.")
	ruleHandLimit  = coreRule("hand_limit", "Study ends with a discard down to the hand limit.")
	ruleMomentum   = coreRule("momentum", "An uncast spell may be discarded to move one step.")
	ruleUnstable   = coreRule("unstable", "An unstable spell first puts 1 instability in its caster's room.")
	ruleTrap       = coreRule("trap", "An armed Trap or Protection may be sprung on its trigger; an unsprung one may go back to hand.")
	rulePool       = coreRule("cube_pool", "With too few cubes in the pool, only those are placed.")
	ruleDefeat     = coreRule("defeat", "A defeated mage goes to their Cell; the last blow takes a Trophy, and damage pays 4, 2 and 1 by rank, or 5 alone.")
	ruleRebuild    = coreRule("rebuild", "A full room pays by rank at Clean-up, 1 more to a sole builder, and is then used once a turn.")
	ruleSlots      = coreRule("evocation_slots", "A mage has three evocations at most, one of them large; a fourth may replace one.")
	ruleCommand    = coreRule("command", "The Avatar resolves one Command an activation, as a spell, up to its limit for the turn.")
	ruleReaction   = coreRule("reaction", "A reaction on the back of the top Command fires on its trigger and counts towards the limit.")
	ruleCrownPicks = coreRule("choice_of_the_crown", "The Crown's holder settles what the Avatar's priorities leave tied.")
	ruleAvatarShed = coreRule("avatar_sheds", "At Clean-up the Avatar puts a cube on each of its Jinxes and sheds an Umbra.")
	ruleUmbra      = rule("umbra", spec.Sourced, citeCodex, "An Umbra belongs to the Rose, travels with its host and attacks them.")
	ruleUpgrade    = rule("upgrade", spec.Sourced, citeCodex, "An evocation holds one Upgrade; given another, its owner keeps either.")
	ruleEnhance    = rule("enhancement", spec.Sourced, citeCodex, "An Enhancement applies if the caster's other revealed spells show its elements.")

	ruleProphecy    = completedRule("prophecy", citeCodex, "The next Event that is not an Instant enters the slot of the caster's choice, and pays nobody.")
	ruleRevelation  = completedRule("revelation", citeCodex, "The caster may discard Events, which strengthens the spell and pays the Rose nothing.")
	ruleJinx        = rotasRule("jinx", "A Jinx burdens a mage, one of each name, until its task has filled it with their cubes.")
	ruleVastum      = rotasRule("vastum", "A room holds one Vastum token at most, of twelve.")
	ruleChaos       = completedRule("chaos", citeCodex, "The element of the top Grimoire card acts in a room with a Vastum token.")
	ruleTransform   = rotasRule("transform", "A transformed mage has the form's actions, one of them free each Evocation Phase, until defeated or transformed again.")
	ruleFeralMagic  = rule("feral_magic", spec.Sourced, citeCodex, "In the first Study a mage may fetch a Pact and draw one card in place of two.")
	ruleCommunion   = rule("communion_with_nature", spec.Sourced, citeCodex, "A Pact whose form ends may go back to hand.")
	rulePropagation = completedRule("spiritual_propagation", citeCodex, "Some parts of a spell apply only in the named form.")
	ruleChainQuest  = rotasRule("chain_quest", "Mages add cubes to a public Quest; when it fills, each contributor takes its reward once.")

	ruleEnraged       = rule("enraged_cacus", spec.Assumed, "The card's face is unknown", "While enraged, Cacus acts with the numbers of his other card; by Fregium, every rule for Cacus still holds.")
	ruleSubdued       = rotasRule("subdued", "Vitnir ignores two defeats and becomes Hunted, then two more and becomes Irate; by Taming the Wolf, cards mean whichever he is.")
	ruleComeback      = rotasRule("comeback", "A fallen Irate Vitnir returns to the Throne Room in place of activating.")
	ruleTrauma        = iconRule("trauma", "Under Traumatize, Trauma locks cubes from a mage's pool on the Avatar's card.")
	ruleMend          = iconRule("mend", "Mend frees locked cubes, and inflicts 1 damage for each that is not there.")
	ruleIntrospection = iconRule("introspection", "A branded mage may Mend 6, move 1, place 2 instability and discard the Brand.")
	rulePunishment    = iconRule("punishment", "A mage with two Duality Tokens may move, attack and convert 1 damage.")
	ruleAbsolution    = iconRule("absolution", "A mage with two Duality Tokens may move, place 1 instability and convert 1.")
)

// special is an Avatar skill or a scenario rule, which a scenario picks by its name.
type special uint8

const (
	trapOfFate special = iota
	ineluctability
	openingFate
	astralConjunction
	astralRecovery
	fortuitousEvent
	ancientMemories
	questChange
	eternalStruggle
	hunt
	gigantomachia
	scourge
	pledge
	judgment
	divineSandstorm
	dominion
	sepulcher
	quintessence
	mercy
	eternalGlory
	animalInstinct
	hunter
	subdue
	chosenOne
	enlightenment
	sacrifice
	worship
	freeWill
	deathAndRebirth
	specials
)

var specialRules = [specials]spec.RuleID{
	trapOfFate:        rotasRule("trap_of_fate", "A mage who enters a room with a Fate Token sets off the top Command's Trap there, and the token goes."),
	ineluctability:    rotasRule("ineluctability", "An Avatar in its Cell returns to the Black Rose Room and then plays its Command."),
	openingFate:       rule("opening_fate", spec.Printed, citeRotas+", Strands of Destiny", "At set-up each mage puts a Fate Token in a room beside their Cell."),
	astralConjunction: iconRule("astral_conjunction", "A mage who sets off a Fate Token puts a cube on the Avatar's card."),
	astralRecovery:    iconRule("astral_recovery", "A defeated mage takes back their cubes from the Avatar's card."),
	fortuitousEvent:   iconRule("fortuitous_event", "The Rose gains points when a Fate Token cannot be placed."),
	ancientMemories:   iconRule("ancient_memories", "A mage in a blue room draws from the Library as Study opens."),
	questChange:       iconRule("quest_change", "A mage may redraw a Quest that the set-up has made impossible."),
	eternalStruggle:   rotasRule("eternal_struggle", "When the Avatar is defeated, each mage with enough damage on it draws a Forgotten spell."),
	hunt:              iconRule("hunt", "An Avatar in its Cell goes to the room of the mage with the most points and then plays its Command."),
	gigantomachia:     rotasRule("gigantomachia", "Each defeat of the Avatar swaps its card with its other card."),
	scourge:           rotasRule("scourge", "The Avatar takes no Jinx."),
	pledge:            completedRule("pledge", citeFan, "The Avatar heals for each Trophy that it takes."),
	judgment:          completedRule("judgment", citeFan, "With as many Trophies as there are players, the Avatar gains points and returns them."),
	divineSandstorm:   completedRule("divine_sandstorm", citeFan, "An Avatar that cannot summon inflicts damage in the room of each of its evocations."),
	dominion:          rotasRule("dominion", "An Avatar in its Cell returns to the Black Rose Room in place of activating."),
	sepulcher:         completedRule("sepulcher", citeFan, "At Clean-up the Rose places instability at each of the Avatar's Pharaohs or other Undead."),
	quintessence:      iconRule("quintessence", "The Rose gains points when the Avatar is to convert instability in a rebuilt room."),
	mercy:             iconRule("mercy", "The Rose gains points when the Avatar is to convert damage on a mage who has none."),
	eternalGlory:      iconRule("eternal_glory", "At Clean-up the one mage with the most Champion Tokens gains points."),
	animalInstinct:    iconRule("animal_instinct", "A mage who summons a Beast gains points and heals."),
	hunter:            iconRule("hunter", "A mage who defeats or removes a Beast puts a cube on the Avatar's card."),
	subdue:            iconRule("subdue", "At Clean-up the Avatar takes a Trophy of each branded mage."),
	chosenOne:         iconRule("chosen_one", "At Clean-up the Crown's holder gains points."),
	enlightenment:     rotasRule("enlightenment", "A mage who gets the Crown may perform Introspection without a token."),
	sacrifice:         iconRule("sacrifice", "At Clean-up the Rose gains points for each mage whose Trophy she holds."),
	worship:           iconRule("worship", "The Rose gains points when the Avatar's room is rebuilt."),
	freeWill:          rotasRule("free_will", "A mage who defeats the Avatar may gain or discard up to two Duality Tokens."),
	deathAndRebirth:   iconRule("death_and_rebirth", "A mage who defeats the Avatar puts a cube on its card."),
}

var specialNames = func() []string {
	names := make([]string, specials)
	for i, id := range specialRules {
		names[i] = sheet.Rules[id].ID
	}
	return names
}()

// What is left out, and each card side that is approximated.
var _ = []spec.RuleID{
	omitted("evocation_order", citeCore, "A mage picks the order in which their evocations activate.", "They activate in the order of their slots."),
	omitted("simultaneous_damage", citeCore, "Damage in a room lands on all its models at once, and a short pool is shared out at will.", "It lands on one model after another, mages first."),
	omitted("persistence_ends", citeFAQ, "A lasting effect ends when its spell leaves the sheet early.", "It lasts until Clean-up."),
	omitted("large_forgotten", citeFAQ, "A Forgotten evocation on a big base counts as the one large evocation.", "Which have such a base is unknown, so none does."),
	omitted("detours", citeCore, "A move may wander or double back.", "It takes one of the shortest paths."),
	omitted("trophy_supply", citeCore, "The box holds seven Trophies of each colour.", "What happens when they run out is unknown, so they do not."),
	omitted("umbra_slot", citeCodex, "The giver of an Umbra picks its slot.", "It takes the first free slot that holds an evocation, else the first free one."),
	omitted("equipment", citeRotas+", Transformation", "Transforming discards Equipment evocations.", "No card of the core game or the Rotas Box is Equipment."),
	omitted("spell_cursed_bond_dark", citeFan, "Cursed Bond, dark: you match the target's instability.", "Approximated: where is unknown, so it goes in any room."),
	omitted("spell_supreme_fireball_light", citeFan, "Supreme Fireball, light: it springs no Protection.", "Approximated: its damage springs no Trap either."),
	omitted("spell_liquid_fire_light", citeFan, "Liquid Fire, light: the Enhancement hits the same models again.", "Approximated: it hits whoever is then within 1."),
	omitted("spell_night_falls_dark", citeFan, "Night Falls, dark: steal from mages ahead, gain for mages behind.", "Approximated: those behind are counted after the theft."),
	omitted("spell_anguish_light", citeFan, "Anguish, light: assign up to two Umbras.", "Approximated: always as many as fit."),
	omitted("spell_wind_spirit_light", citeFan, "Wind Spirit, light: fetch up to two cards.", "Approximated: always two."),
	omitted("quest_surrender_of_power", citeFan, "Surrender of Power is solved only by giving away a Forgotten spell.", "Approximated: a mage who holds none solves it too."),
}
