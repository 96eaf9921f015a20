package content

import (
	"slices"

	"github.com/augur/augur/sim/spec"
)

func rotasRule(id, text string) spec.RuleID { return rotas.At(", "+spec.Title(id)).Rule(id, text) }

// iconRule is a printed rule whose meaning rests on an icon that the rulebook's text has lost.
func iconRule(id, text string) spec.RuleID {
	return assumed(citeRotas+", "+spec.Title(id)+"; a lost icon is read from context").Rule(id, text)
}

// completedRule is a printed rule whose illegible part another source supplies.
func completedRule(id, cite, text string) spec.RuleID {
	return sourced(citeRotas+", "+spec.Title(id)+"; completed from "+cite).Rule(id, text)
}

// The rules of the core game.
var (
	RuleSecondMoon = core.Rule("second_moon",
		"The first token to reach the Second Moon cube swaps the decks, and each mage takes a Personal Spell.")
	RuleThirdMoon = core.Rule("third_moon", "The first token to reach the Third Moon cube does the same.")
	RuleEnd       = core.Rule("black_rose_cube",
		"The game ends at the Clean-up in which a token is on or past the Black Rose cube.")
	RuleBonuses = core.Rule("final_bonuses",
		"Solved Quests and Trophies each pay 4, 2 and 1 by rank, and the Crown pays 1.")
	RuleTieBreak = core.Rule("tie_break",
		"Equal totals are settled by solved Quests, then Trophies, then the First Mage.")
	RuleMention = rotasRule("honorable_mention", "A legendary scenario makes its own award to mages at the end.")
	RuleEvent   = core.Rule("event",
		"Events enter a three-slot board, slide off it, and may pay the Rose or pass the Crown.")
	RuleDropQuest = core.Rule("drop_quest", "A mage may drop an active Quest each turn, which pays the Rose its moon.")
	RuleQuest     = core.Rule("quest",
		"A Quest whose task is met is solved during an activation, for its effect and its points.")
	RuleMemories  = core.Rule("memories", "An empty Grimoire is rebuilt from the Memories.")
	RuleForgotten = core.Rule("forgotten_spell", "A Forgotten spell that is used or discarded leaves the game.")
	RuleHandLimit = core.Rule("hand_limit", "Study ends with a discard down to the hand limit.")
	RuleMomentum  = core.Rule("momentum", "An uncast spell may be discarded to move one step.")
	RuleUnstable  = core.Rule("unstable", "An unstable spell first puts 1 instability in its caster's room.")
	RuleTrap      = core.Rule("trap",
		"An armed Trap or Protection may be sprung on its trigger; an unsprung one may go back to hand.")
	RulePool   = core.Rule("cube_pool", "With too few cubes in the pool, only those are placed.")
	RuleDefeat = core.Rule("defeat", "A defeated mage goes to their Cell; the last blow takes a Trophy, and "+
		"damage pays 4, 2 and 1 by rank, or 5 alone.")
	RuleRebuild = core.Rule("rebuild",
		"A full room pays by rank at Clean-up, 1 more to a sole builder, and is then used once a turn.")
	RuleSlots = core.Rule("evocation_slots",
		"A mage has three evocations at most, one of them large; a fourth may replace one.")
	RuleCommand = core.Rule("command",
		"The Avatar resolves one Command an activation, as a spell, up to its limit for the turn.")
	RuleReaction = core.Rule("reaction",
		"A reaction on the back of the top Command fires on its trigger and counts towards the limit.")
	RuleCrownPicks = core.Rule("choice_of_the_crown",
		"The Crown's holder settles what the Avatar's priorities leave tied.")
	RuleAvatarShed = core.Rule("avatar_sheds",
		"At Clean-up the Avatar puts a cube on each of its Jinxes and sheds an Umbra.")
	RuleAvatarSeat = core.At(", pp. 8-9 and 35").Rule("avatar_seat",
		"The Avatar sits at whichever shuffled Cell no mage has, and acts in that place in the play order.")
	RuleCommandsDiscarded = core.At(", p. 38").Rule("commands_discarded",
		"The Command deck is the Avatar's hand, so it discards from the top of that. No mage can take a Command.")
	RuleAnyOrder    = core.At(", p. 4").Rule("any_order", "The parts of a physical action go in any order.")
	RuleQuestInRoom = faq.At(", p. 10").Rule("quest_from_room",
		"The activation of a room counts for a Quest that it draws.")
	RuleSurrender = fan.Rule("quest_surrender_of_power",
		"Surrender of Power is solved only by a mage who gives away a Forgotten spell.")
	RuleSteadyCrown    = core.At(", p. 11").Rule("steady_crown", "By this option, no Event passes the Crown to its drawer.")
	RuleSummonersCrown = core.At(", p. 30").Rule("crown_of_the_summoner",
		"By this option, the mages take turns to activate one evocation each.")
	RuleUmbra   = codex.Rule("umbra", "An Umbra belongs to the Rose, travels with its host and attacks them.")
	RuleUpgrade = codex.Rule("upgrade", "An evocation holds one Upgrade; given another, its owner keeps either.")
	RuleEnhance = codex.Rule("enhancement",
		"An Enhancement applies if the caster's other revealed spells show its elements.")
)

// The keywords of the Rotas Box.
var (
	RuleProphecy = completedRule("prophecy", citeCodex,
		"The next Event that is not an Instant enters the slot of the caster's choice, and pays nobody.")
	RuleRevelation = completedRule("revelation", citeCodex,
		"The caster may discard Events, which strengthens the spell and pays the Rose nothing.")
	RuleJinx = rotasRule("jinx",
		"A Jinx burdens a mage, one of each name, until its task has filled it with their cubes.")
	RuleVastum = rotasRule("vastum", "A room holds one Vastum token at most, of twelve.")
	RuleChaos  = completedRule("chaos", citeCodex,
		"The element of the top Grimoire card acts in a room with a Vastum token.")
	RuleTransform = rotasRule("transform", "A transformed mage has the form's actions, one of them free each "+
		"Evocation Phase, until defeated or transformed again.")
	RuleFeralMagic = codex.Rule("feral_magic",
		"In the first Study a mage may fetch a Pact and draw one card in place of two.")
	RuleCommunion   = codex.Rule("communion_with_nature", "A Pact whose form ends may go back to hand.")
	RulePropagation = completedRule("spiritual_propagation", citeCodex,
		"Some parts of a spell apply only in the named form.")
	RuleChainQuest = completedRule("chain_quest", "the official FAQ, p. 16",
		"Mages add cubes to a public Quest; when it fills, each contributor takes its reward once. A mage who is owed "+
			"several picks their order.")
)

// The Avatars' Servants and Tools.
var (
	RuleEnraged = assumed("The card's face is unknown").Rule("enraged_cacus",
		"While enraged, Cacus acts with the numbers of his other card; by Fregium, every rule for Cacus still holds.")
	RuleSubdued = rotasRule("subdued", "Vitnir ignores two defeats and becomes Hunted, then two more and "+
		"becomes Irate; by Taming the Wolf, cards mean whichever he is.")
	RuleComeback    = rotasRule("comeback", "A fallen Irate Vitnir returns to the Throne Room in place of activating.")
	RuleServantSlot = assumed("North Winds booklet, pp. 8 and 10; the slot's icon is lost").Rule("servant_slot",
		"Vitnir's card takes one of the Avatar's three evocation slots.")
	RuleTrauma = iconRule("trauma",
		"Under Traumatize, Trauma locks cubes from a mage's pool on the Avatar's card.")
	RuleMend          = iconRule("mend", "Mend frees locked cubes, and inflicts 1 damage for each that is not there.")
	RuleIntrospection = iconRule("introspection",
		"A branded mage may Mend 6, move 1, place 2 instability and discard the Brand.")
	RulePunishment = iconRule("punishment", "A mage with two Duality Tokens may move, attack and convert 1 damage.")
	RuleAbsolution = iconRule("absolution",
		"A mage with two Duality Tokens may move, place 1 instability and convert 1.")
)

// printedRules holds the ledger's line for each of the Avatars' skills and the scenarios' rules. What they do is in
// the table special_rules, under the same ids.
var printedRules = []spec.RuleID{
	rotasRule("trap_of_fate",
		"A mage who enters a room with a Fate Token sets off the top Command's Trap there, and the token goes."),
	rotasRule("ineluctability",
		"An Avatar in its Cell returns to the Black Rose Room and then plays its Command."),
	rotas.At(", Strands of Destiny").Rule("opening_fate",
		"At set-up each mage puts a Fate Token in a room beside their Cell."),
	iconRule("astral_conjunction",
		"A mage who sets off a Fate Token puts a cube on the Avatar's card."),
	iconRule("astral_recovery", "A defeated mage takes back their cubes from the Avatar's card."),
	iconRule("fortuitous_event", "The Rose gains points when a Fate Token cannot be placed."),
	iconRule("ancient_memories", "A mage in a blue room draws from the Library as Study opens."),
	iconRule("quest_change", "A mage may redraw a Quest that the set-up has made impossible."),
	rotasRule("eternal_struggle",
		"When the Avatar is defeated, each mage with enough damage on it draws a Forgotten spell."),
	iconRule("hunt",
		"An Avatar in its Cell goes to the room of the mage with the most points and then plays its Command."),
	rotasRule("gigantomachia", "Each defeat of the Avatar swaps its card with its other card."),
	rotasRule("scourge", "The Avatar takes no Jinx."),
	completedRule("pledge", citeFan, "The Avatar heals for each Trophy that it takes."),
	completedRule("judgment", citeFan,
		"With as many Trophies as there are players, the Avatar gains points and returns them."),
	completedRule("divine_sandstorm", citeFan,
		"An Avatar that cannot summon inflicts damage in the room of each of its evocations."),
	rotasRule("dominion",
		"An Avatar in its Cell returns to the Black Rose Room in place of activating."),
	completedRule("sepulcher", citeFan,
		"At Clean-up the Rose places instability at each of the Avatar's Pharaohs or other Undead."),
	iconRule("quintessence",
		"The Rose gains points when the Avatar is to convert instability in a rebuilt room."),
	iconRule("mercy",
		"The Rose gains points when the Avatar is to convert damage on a mage who has none."),
	iconRule("eternal_glory", "At Clean-up the one mage with the most Champion Tokens gains points."),
	iconRule("animal_instinct", "A mage gains points and heals for each effect that summons them any Beasts."),
	iconRule("hunter", "A mage who defeats or removes a Beast puts a cube on the Avatar's card."),
	iconRule("subdue", "At Clean-up the Avatar takes a Trophy of each branded mage."),
	iconRule("chosen_one", "At Clean-up the Crown's holder gains points."),
	assumed(citeRotas+", Enlightenment; that it needs a Yellow Brand is a reading").Rule("enlightenment",
		"A branded mage who gets the Crown may perform Introspection without a token."),
	iconRule("sacrifice", "At Clean-up the Rose gains points for each mage whose Trophy she holds."),
	iconRule("worship", "The Rose gains points when the Avatar's room is rebuilt."),
	rotasRule("free_will",
		"A mage who defeats the Avatar may gain or discard up to two Duality Tokens."),
	iconRule("death_and_rebirth", "A mage who defeats the Avatar puts a cube on its card."),
}

func printedRule(id string) spec.RuleID {
	return printedRules[slices.IndexFunc(printedRules, func(rule spec.RuleID) bool { return Sheet.Rules[rule].ID == id })]
}

// The printed rules that Go carries out, or must know of.
var (
	RuleDominion                 = printedRule("dominion")
	RuleQuestChange              = printedRule("quest_change")
	RuleEnlightenment            = printedRule("enlightenment")
	ruleHunt, ruleIneluctability = printedRule("hunt"), printedRule("ineluctability")
)

// What is left out, and each card side that is approximated.
var _ = []spec.RuleID{
	core.Omitted("evocation_order", "A mage picks the order in which their evocations activate.",
		"They activate in the order of their slots."),
	core.Omitted("simultaneous_damage",
		"Damage in a room lands on all its models at once, and a short pool is shared out at will.",
		"It lands on one model after another, mages first."),
	faq.Omitted("persistence_ends", "A lasting effect ends when its spell leaves the sheet early.",
		"It lasts until Clean-up."),
	faq.Omitted("large_forgotten", "A Forgotten evocation on a big base counts as the one large evocation.",
		"Which have such a base is unknown, so none does."),
	core.Omitted("detours", "A move may wander or double back.", "It takes one of the shortest paths."),
	core.Omitted("trophy_supply", "The box holds seven Trophies of each colour.",
		"What happens when they run out is unknown, so they do not."),
	codex.Omitted("umbra_slot", "The giver of an Umbra picks its slot.",
		"It takes the first free slot that holds an evocation, else the first free one."),
	sourced(citeRotas+", Transformation").Omitted("equipment", "Transforming discards Equipment evocations.",
		"No card of the core game or the Rotas Box is Equipment."),
	fan.Omitted("spell_cursed_bond_dark", "Cursed Bond, dark: you match the target's instability.",
		"Approximated: where is unknown, so it goes in any room."),
	fan.Omitted("spell_supreme_fireball_light", "Supreme Fireball, light: it springs no Protection.",
		"Approximated: its damage springs no Trap either."),
	fan.Omitted("spell_liquid_fire_light", "Liquid Fire, light: the Enhancement hits the same models again.",
		"Approximated: it hits whoever is then within 1."),
	fan.Omitted("spell_night_falls_dark", "Night Falls, dark: steal from mages ahead, gain for mages behind.",
		"Approximated: those behind are counted after the theft."),
	fan.Omitted("spell_anguish_light", "Anguish, light: assign up to two Umbras.",
		"Approximated: always as many as fit."),
	fan.Omitted("spell_wind_spirit_light", "Wind Spirit, light: fetch up to two cards.", "Approximated: always two."),
}
