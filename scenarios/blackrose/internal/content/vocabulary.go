package content

import (
	"slices"
	"strings"

	"github.com/augur/augur/sim/spec"
)

func oneOf(name string, lists ...[]string) string {
	return "<" + name + ":" + strings.Join(slices.Concat(lists...), "|") + ">"
}

func upToThree(words []string) string {
	return "[" + oneOf("a", words) + " [" + oneOf("b", words) + " [" + oneOf("c", words) + "]]]"
}

var (
	tagNames = slices.Concat(colourNames, ElementNames[:Wild], spellTypeNames[:NoSide], causeNames)

	quantityWord = oneOf("count", quantityNames[1:])
	amountWords  = "<n:0..30> [plus <extra:1..9>] [per [<step:2..9>] " + quantityWord + "] [max <cap:1..30>]"
	filterWords  = slices.Concat([]string{"@evocations"}, filterNames, familyNames[1:], colourNames)
	pickWords    = oneOf("sort", sortNames) + " " + upToThree(filterWords) + " [range <row:0..4>] [near <around:0..4>]"
	triggerWords = oneOf("party", partyNames) + " " + oneOf("happening", happeningNames) + " " + upToThree(tagNames) +
		" [jinxed] [in <room:@rooms>] [range <row:0..4>] [at_least <least:1..30>] [revealed <shown:1..4>]"
	elementWords = oneOf("a", ElementNames[:Wild]) + " [" + oneOf("b", ElementNames[:Wild]) + "]"
)

const elseWords = " <then:effect> [else <otherwise:effect>]"

func phrase(o Op, pattern, meaning, example string) spec.Phrase {
	return spec.Phrase{Op: int(o), Pattern: pattern, Meaning: meaning, Example: example}
}

// verb is a step of one word, and counted one that takes an amount.
func verb(o Op, word, meaning string) spec.Phrase { return phrase(o, word, meaning, word) }

func counted(o Op, word, options, meaning string) spec.Phrase {
	return phrase(o, word+" "+amountWords+options, meaning, word+" 2")
}

var vocabulary = &spec.Vocabulary{Name: "effects", Text: vocabularyText,
	Phrases: slices.Concat(flowPhrases, modelPhrases, cardPhrases, avatarPhrases)}

const vocabularyText = "Spells, rooms, actions, evocations, Jinxes, Quests, Events and Commands share these steps. " +
	"They run left to right, and what cannot be done is skipped.\n\n" +
	"An effect has one target at a time, at first the model that resolves it (\"you\"). A step that acts on a model " +
	"acts on every model of a targeted room, and a step that acts on a room uses the room of a targeted model.\n\n" +
	"An amount is a number, which may grow with a count: \"1 per 2 my_damage max 3\", or \"2 plus 1 per umbras\". " +
	"The counts are:\n\n" +
	"- of the last step: done (cubes, cards or models that it affected), short (how many it could not), hits " +
	"(models damaged), defeated, traps_sprung (by a push), rose_converted (black cubes converted)\n" +
	"- of the trigger: amount, by_rose\n" +
	"- of you: my_damage, my_rose_damage, strength, speed, hand, memories, own_evocations, leading, revelations, " +
	"and each element (your other revealed spells that show it)\n" +
	"- of the target: target_damage, target_rose_damage, jinxes, umbras, upgrades, small, crown, quests (completed " +
	"or solved), duality, champion, avatar_trophies; of the target before it: previous_damage, previous_strength\n" +
	"- of the target's room: instability, rebuilt, umbras_there, jinxed_there\n" +
	"- of the Lodge: events, vastum, altars, nightmares, umbras_in_lodge, evocations, jinxed_mages\n" +
	"- of the scenario, for the stand-in Commands: effect_cards, token_cards, trap_damage, drain_always"

var flowPhrases = []spec.Phrase{
	phrase(OpAim, "aim "+pickWords, "Pick the target: a room, another mage (the Avatar is one), any mage, a model "+
		"that is not yours, an evocation or anyone. Range is along a straight row from you; near is in any "+
		"direction from the present target. Filters: own, theirs (the target's), attached (to the target), "+
		"small (Health 3 or less), other (than you and the target), fresh (not yet picked), ahead, behind, "+
		"richest, nearest, ordinary (not the Throne or the centre), a colour, a family or an evocation. "+
		"For a room, the last two mean that one is in it.", "aim evocation own undead range 2"),
	phrase(OpTargetRoom, "target room <kind:@rooms>", "Target a room by name.", "target room arena"),
	phrase(OpTarget, "target "+oneOf("shortcut", shortcutNames), "Target yourself, your room, the target's room, "+
		"the room where the trigger happened, the Black Rose Room, the previous target, what you just summoned, an "+
		"Umbra's host, the evocation in its slot, or the Avatar's Servant.", "target summoned"),
	phrase(OpEach, "each "+pickWords+" <then:effect>",
		"Do the steps with each one as the target; the words are those of aim.", "each mage near 1 (damage 2)"),
	phrase(OpRepeat, "repeat "+amountWords+" <then:effect>",
		"Do the steps several times, each time from the present target.", "repeat 2 (aim room; instability 1)"),
	phrase(OpRepeat, "aside <then:effect>", "Do the steps, then return to the present target.",
		"aside (target self; heal 1)"),
	phrase(OpAsTarget, "as_target <then:effect>", "The targeted mage resolves the steps as their own.",
		"as_target (draw 1)"),
	phrase(OpIfRevealed, "if revealed "+elementWords+elseWords,
		"Enhancement: test whether your other revealed spells show these elements.",
		"if revealed water earth (damage 2)"),
	phrase(OpIfForm, "if form <kind:@forms>"+elseWords, "Spiritual Propagation: test whether you are transformed.",
		"if form bjorn (damage 2)"),
	phrase(OpIf, "if [not] [<least:1..30>] "+quantityWord+elseWords, "Test whether a count reaches a number, or 1.",
		"if 3 umbras (gain 1) else (damage 1)"),
	phrase(OpEither, "either <then:effect> <otherwise:effect> [<third:effect>]", "Pick one.",
		"either (heal 1) (damage 1)"),
	phrase(OpMay, "may <then:effect>", "Do the steps or decline.", "may (use)"),
	phrase(OpTheyPick, "they_pick <then:effect> <otherwise:effect>", "The target picks which you resolve.",
		"they_pick (immune) (lose 1)"),
	phrase(OpPay, "pay <n:1..30> <then:effect>", "If you have the power points, lose them and do the steps.",
		"pay 1 (summon colossus)"),
	phrase(OpWhen, "when "+triggerWords+" [<then:effect>]", "A trigger. It is the whole of a Trap, a Protection or "+
		"a reaction; without steps it is a task; on an ability, a Jinx or an Upgrade it holds while that does; "+
		"elsewhere it lasts until Clean-up. Who: self (this model), you (anything that you control), owner, own "+
		"(evocation), foe (another mage), mage, model (not yours), evocation, target or anyone. Hit comes "+
		"before damage is placed and damaged after it; unsettles is placing or converting instability; "+
		"unveils is a Revelation. Tags of one kind are alternatives. The steps target the other party.",
		"when foe enters grey purple (damage 3)"),
	phrase(OpBoost, "boost "+oneOf("trait", traitNames)+" <n:1..9>", "Raise a trait for as long as a trigger would "+
		"last. Armour cuts each hit, heavy_armour each hit of 2 or more; sweep makes attacks hit the room; "+
		"converting converts damage before an attack; aura lends strength_per to own evocations within 1; night "+
		"lets only Nightmares activate; points_cut shrinks gains of 2 or more; vulnerability lets the giver "+
		"of a later Jinx deal damage.", "boost strength 2"),
	phrase(OpGrant, "grant <action:@actions>", "You have this physical action until Clean-up.", "grant hypnosis"),
}

var modelPhrases = []spec.Phrase{
	phrase(OpDamage, "damage "+amountWords+" [by_rose] [unseen]",
		"Inflict damage, with the Rose's cubes if by_rose. Unseen damage springs no Trap or Protection.",
		"damage 1 per 2 my_damage max 3"),
	counted(OpConvertDamage, "convert_damage", " [by_rose]", "Swap others' damage cubes on the target for yours."),
	counted(OpSuffer, "suffer", "", "The Rose inflicts damage on you."),
	counted(OpHeal, "heal", "", "Return damage cubes from the target."),
	phrase(OpAttack, "attack [plus <n:1..9>]", "Make a physical attack on the target.", "attack"),
	phrase(OpDefeat, "defeat [unrewarded]", "Defeat the target outright; if unrewarded, its damage cubes pay nothing.",
		"defeat"),
	counted(OpIgnore, "ignore", "", "Ignore damage of the hit that set this off."),
	counted(OpRedirect, "redirect", "", "The target takes damage of the hit that set this off."),
	verb(OpImmune, "immune", "You ignore the spell being cast."),
	verb(OpCancel, "cancel", "The spell being cast has no further effect."),
	counted(OpInstability, "instability", " [by_rose]", "Place instability in the target room."),
	counted(OpConvertInstability, "convert_instability", "", "Swap others' instability in the target room for yours."),
	phrase(OpUse, "use [again]", "Activate the target room; with again, even if it is used.", "use again"),
	verb(OpCopyRoom, "copy_room", "Resolve the target room's effect without activating it."),
	counted(OpWalk, "walk", "", "Move up to so many steps."),
	counted(OpPush, "push", "", "Move the target up to so many steps."),
	verb(OpJump, "jump", "Place yourself in the target room."),
	verb(OpPull, "pull", "Place the target in the room of the previous target."),
	verb(OpBring, "bring", "Place the previous target in the target room."),
	verb(OpBanish, "banish", "Place the targeted mage in their Cell."),
	phrase(OpSummon, "summon <kind:@evocations|same|any_small|any>", "Summon in the target room: a named evocation, "+
		"the kind that set this off, or one of your choice that is not Forgotten.", "summon cadaver"),
	phrase(OpAttach, "attach <kind:@evocations>",
		"Assign an attached evocation, such as an Umbra, to the targeted mage.", "attach umbra"),
	phrase(OpActivate, "activate [strength <n:1..9>] [speed <extra:1..9>]",
		"The targeted evocation activates under your control, with any bonus.", "activate strength 1"),
	verb(OpFight, "fight", "An evocation's usual activation: move up to its Speed, and attack before or after."),
	verb(OpRemove, "remove", "Remove the targeted evocation."),
	phrase(OpUpgrade, "upgrade <kind:@upgrades|random|chosen>", "Assign an Upgrade to the targeted evocation.",
		"upgrade random"),
	verb(OpStrip, "strip", "Discard an Upgrade of the target."),
	phrase(OpJinx, "jinx <kind:@jinxes|random|chosen>", "Assign a Jinx to the targeted mage.", "jinx slowness"),
	phrase(OpUnjinx, "unjinx [chosen]", "The target discards a Jinx of their choice or, if chosen, of yours.", "unjinx"),
	verb(OpVastum, "vastum", "Place a Vastum token in the target room."),
	verb(OpSpendVastum, "spend_vastum", "Take the Vastum token from the target room."),
	verb(OpChaos, "chaos", "Resolve the Chaos keyword."),
	phrase(OpTransform, "transform <kind:@forms>", "Take a form, if it has a free model.", "transform loki"),
}

var cardPhrases = []spec.Phrase{
	counted(OpGain, "gain", "", "You gain power points."),
	counted(OpAward, "award", "", "The target gains power points."),
	counted(OpLose, "lose", "", "The target loses power points."),
	counted(OpSteal, "steal", "", "Take power points from the target."),
	counted(OpRoseGains, "rose_gains", "", "The Rose gains power points."),
	counted(OpRoseLoses, "rose_loses", "", "The Rose loses power points."),
	verb(OpTakeCrown, "take_crown", "You take the Crown."),
	verb(OpGiveCrown, "give_crown", "The target takes the Crown."),
	verb(OpTrophy, "trophy", "Take a Trophy of the target."),
	verb(OpStealTrophy, "steal_trophy", "Take a Trophy that the target holds."),
	counted(OpDraw, "draw", "", "Draw from your Grimoire."),
	counted(OpRecall, "recall", "", "Take random cards from your Memories."),
	phrase(OpLook, "look "+amountWords+" at "+oneOf("deck", deckNames)+" [keep <kept:1..8>]",
		"Draw up to 8 cards, keep one (or more) and discard the rest.", "look 3 at quests"),
	phrase(OpFetch, "fetch <from:grimoire|memories|either> [summoning] [to_top]",
		"Take a card of your choice, or one that summons, to your hand or to the top of your Grimoire.",
		"fetch memories to_top"),
	verb(OpReshuffle, "reshuffle", "Shuffle your Memories into your Grimoire."),
	counted(OpDiscard, "discard", "", "The target discards cards of their choice from hand."),
	verb(OpGiveForgotten, "give_forgotten", "Give the target a Forgotten spell from your hand, if you have one."),
	phrase(OpReclaim, "reclaim "+elementWords, "Return a revealed spell of one of these elements to your hand.",
		"reclaim fire water"),
	verb(OpReload, "reload", "Discard a revealed spell and lay one from your hand in its slot."),
	verb(OpCastNext, "cast_next", "Cast your next numbered spell."),
	verb(OpArm, "arm", "You may arm one of your laid Traps or Protections."),
	verb(OpRefresh, "refresh", "Regain a spent physical action token."),
	verb(OpSolveQuest, "solve_quest", "Solve one of your active Quests for its points alone."),
	verb(OpBuyQuest, "buy_quest", "The same, for as many power points as the Quest's moon."),
	verb(OpCompleteQuest, "complete_quest", "Complete one of your active Quests."),
	verb(OpDropQuest, "drop_quest", "Discard one of your active Quests."),
	phrase(OpSolveNew, "solve_new [third_moon]", "Draw a Quest and solve it for its points alone.", "solve_new"),
	verb(OpStealQuest, "steal_quest", "Take a solved Quest from the target."),
	verb(OpForfeitQuest, "forfeit_quest", "The target discards a solved Quest."),
	verb(OpDrawEvent, "draw_event", "Draw an Event."),
	verb(OpDiscardEvent, "discard_event", "Discard an Event from the board; the Rose gains nothing."),
	verb(OpProphecy, "prophecy", "Resolve the Prophecy keyword."),
	verb(OpRevelation, "revelation", "Discard as many Events as you like; they are then counted as revelations."),
}

var avatarPhrases = []spec.Phrase{
	phrase(OpChoose, "choose <n:1..3> [range <row:0..4>]", "Pick the target by one of the Avatar's priorities.",
		"choose 1 range 2"),
	phrase(OpChase, "chase <n:1..3>", "Move at Speed towards the target of a priority.", "chase 2"),
	phrase(OpGo, "go "+oneOf("colour", []string{"centre"}, colourNames[1:]),
		"Move at Speed towards the Black Rose Room or the nearest room of a colour; it is done on arrival.", "go red"),
	verb(OpExhaust, "exhaust", "Activate your room, if it is available, for no effect."),
	verb(OpAvatarEffect, "avatar_effect", "Resolve the effect on the Avatar's card."),
	phrase(OpByElement, "by_element <then:effect> <otherwise:effect> <third:effect>",
		"Turn up a Command, put it under the deck, and resolve the steps for its element.",
		"by_element (heal 1) (gain 1) (instability 1)"),
	verb(OpAnother, "another", "Resolve another Command, outside the limit."),
	verb(OpFateToken, "fate_token", "Place a Fate Token in the target room."),
	verb(OpChampionToken, "champion_token", "The target gains a Champion Token."),
	verb(OpBrand, "brand", "Assign a Yellow Brand to the target."),
	verb(OpUnbrand, "unbrand", "The target discards their Yellow Brand."),
	verb(OpDuality, "duality", "Assign a Duality Token to the target."),
	counted(OpTrauma, "trauma", "", "Lock cubes from the target's pool."),
	counted(OpMend, "mend", "", "Free the target's locked cubes; the Rose inflicts 1 damage for each that is not there."),
}
