package content

import (
	"slices"

	"github.com/augur/augur/sim/cards"
)

var verbs = words(targetVerbs, modelVerbs, roomVerbs, pointVerbs, cardVerbs, avatarVerbs)

func shortcut(to Shortcut, at cards.Nouns, name string) word {
	return verb(OpTarget, "target "+shortcutNames[to], "turn to "+name).aims(at, name)
}

var targetVerbs = []word{
	shortcut(ToHere, aRoom, "your room"),
	verb(OpTarget, "target there", "turn to {target's:room}").on(anything).aims(aRoom, "").like("aim mage; target there"),
	shortcut(ToScene, aRoom, "the room where it happened").impersonal().note("Or the room that is being activated."),
	shortcut(ToCentre, aRoom, "the Black Rose Room").impersonal(),
	shortcut(ToLeader, aRoom, "the leader's room").impersonal().
		note("That of the player with the most points, by the Avatar's priority 1; the centre if they are in their Cell."),
	shortcut(ToSummoned, cards.Of(AnEvocation), "what was just summoned").impersonal(),
	shortcut(ToHost, cards.Of(AnyMage), "this Umbra's host"),
	shortcut(ToSlotMate, cards.Of(AnEvocation), "the evocation in this Umbra's slot"),
	shortcut(ToServant, cards.Of(AnEvocation), "the Servant").impersonal(),
	shortcut(ToAvatar, cards.Of(TheAvatar), "the Avatar").impersonal(),
	verb(OpTargetRoom, "target room <kind:@rooms>", "turn to the room {kind}").like("target room arena").impersonal().
		aims(aRoom, ""),
	verb(OpEnd, "as_avatar <then:effect>", "").means("target avatar; as_target ({then})").like("as_avatar (heal 1)").
		note("In a rule, the Avatar does the steps as its own."),
	verb(OpEnd, "when anyone black_rose_ends <then:effect>", "").means("at black_rose_ends ({then})").
		like("when anyone black_rose_ends (walk 1)").note(`The same as "at black_rose_ends".`),
	verb(OpEnd, "empower <trait:&trait> #", "").means("boost {trait} {n} for anyone targeted").
		like("aim evocation own; empower strength 2").note("A boost for the target, and not for you."),
}

const unseenReading = "[unseen:, which springs no Trap or Protection]"

var modelVerbs = []word{
	verb(OpDamage, "damage # by_rose [unseen]", "have the Rose deal {n:damage} to {target}"+unseenReading).on(anything),
	verb(OpDamage, "damage # [unseen]", "deal {n:damage} to {target}"+unseenReading).at(anything),
	verb(OpConvertDamage, "convert_damage # by_rose", "convert {n:damage} on {target} to the Rose's").on(anything),
	verb(OpConvertDamage, "convert_damage #", "convert {n:damage} on {target} to yours").at(anything),
	verb(OpSuffer, "suffer #", "suffer {n:damage} from the Rose"),
	verb(OpHeal, "heal # [not_rose]", "heal {n:damage}[not_rose: that is not the Rose's] on {target}").on(anything),
	verb(OpAttack, "attack [plus <bonus:1..9>]", "make a physical attack on {target}[bonus:, with {bonus} more Strength]").
		at(models).personal(),
	verb(OpDefeat, "defeat [unrewarded]", "defeat {target} outright[unrewarded:, and its damage pays nobody]").at(anything),
	verb(OpIgnore, "ignore #", "ignore {n:damage} of the hit").during(cards.Of(OnHit)),
	verb(OpRedirect, "redirect #", "move {n:damage} of the hit to {target}").on(models).during(cards.Of(OnHit)).
		like("aim evocation; redirect 2"),
	verb(OpImmune, "immune", "ignore the spell being cast").during(WithSubject),
	verb(OpCancel, "cancel", "cancel the rest of the spell being cast").during(WithSubject),
	verb(OpWalk, "walk #", "move up to {n:step/steps}"),
	verb(OpPush, "push #", "move {target} up to {n:step/steps}").on(anything),
	verb(OpJump, "jump", "place yourself in {target's:room}").at(anything).personal(),
	verb(OpPull, "pull", "place {target} in the room of the target before").at(models).after(anything),
	verb(OpBring, "bring", "place {previous} in {target's:room}").at(anything).after(models).
		like("aim mage; aim room; bring"),
	verb(OpSwap, "swap [places]", "swap places with {target}").at(models).personal(),
	verb(OpBanish, "banish", "send {target} to the Cell").on(mages | aRoom),
	verb(OpSummon, "summon same", "summon an evocation of the same kind in {target's:room}").on(anything).
		during(cards.Of(OnLost)),
	verb(OpSummon, "summon any_small", "summon any small evocation that is not Forgotten in {target's:room}").on(anything),
	verb(OpSummon, "summon any", "summon any evocation that is not Forgotten in {target's:room}").on(anything),
	verb(OpSummon, "summon <kind:@evocations>", "summon {kind} in {target's:room}").on(anything).like("summon cadaver"),
	verb(OpAttach, "attach <kind:@evocations>", "assign {kind} to {target}").on(mages | aRoom).like("aim mage; attach umbra"),
	verb(OpActivate, "activate [strength <bonus:1..9>] [speed <haste:1..9>]",
		"activate {target} under your control[bonus:, with {bonus} more Strength][haste:, with {haste} more Speed]").
		on(evocations).like("aim evocation; activate strength 1"),
	verb(OpFight, "fight", "move up to Speed, and attack before or after").note("An evocation's usual activation."),
	verb(OpRemove, "remove", "remove {target}").on(evocations | aRoom).like("aim evocation; remove"),
	verb(OpUpgrade, "upgrade <kind:@upgrades|random|chosen>", "assign an Upgrade ({kind}) to {target}").
		on(evocations | aRoom).like("aim evocation; upgrade random"),
	verb(OpStrip, "strip", "discard an Upgrade of {target}").on(evocations | aRoom).like("aim evocation; strip"),
	verb(OpJinx, "jinx <kind:@jinxes|random|chosen>", "assign a Jinx ({kind}) to {target}").like("jinx slowness").
		at(mages | aRoom),
	verb(OpUnjinx, "unjinx [chosen]", "discard one of {target's} Jinxes[chosen:, of your choice]").on(mages | aRoom).
		note("Its holder picks it, unless it is chosen."),
	verb(OpTransform, "transform <kind:@forms>", "take the form {kind}, if it has a free model").like("transform loki"),
	verb(OpGrant, "grant <action:@actions>", "have the action {action} until Clean-up").like("grant hypnosis"),
	verb(OpRefresh, "refresh", "regain a spent action token"),
	verb(OpTire, "tire #", "spend {n} of {target's} action tokens").on(players | aRoom),
}

var roomVerbs = []word{
	verb(OpInstability, "instability # [by_rose]", "place {n:instability}[by_rose: of the Rose's] in {target's:room}").
		on(anything),
	verb(OpConvertInstability, "convert_instability #", "convert {n:instability} in {target's:room} to yours").on(anything),
	verb(OpClearInstability, "remove_instability #", "remove {n:instability} from {target's:room}").on(anything),
	verb(OpUse, "use [again]", "activate {target's:room}[again:, even if it is used]").on(anything).personal(),
	verb(OpCopyRoom, "copy_room", "resolve the effect of {target's:room} without activating it").on(anything).personal(),
	verb(OpSeal, "seal", "let nobody enter {target's:room} for the rest of this round").on(anything).like("aim room; seal").
		note("Only a rule can place a model there."),
	verb(OpVastum, "vastum", "place a Vastum token in {target's:room}").on(anything),
	verb(OpSpendVastum, "spend_vastum", "take the Vastum token from {target's:room}").on(anything),
	verb(OpChaos, "chaos", "resolve Chaos"),
}

// pointsUnit ends the patterns of the shared steps that these replace.
const pointsUnit = " [<unit:point|points>]"

var pointVerbs = []word{
	verb(OpAward, "award #"+pointsUnit, "give {n:point/points} to {target}").on(mages | aRoom),
	verb(OpLose, "lose #"+pointsUnit, "take {n:point/points} off {target's} score").on(mages | aRoom).
		note("The target loses them, and that is you until you aim."),
	verb(OpLose, "fine #"+pointsUnit, "take {n:point/points} off {target's} score").at(mages | aRoom),
	verb(OpSteal, "steal #"+pointsUnit, "steal {n:point/points} from {target}").at(mages | aRoom),
	verb(OpRoseGains, "rose_gains #", "the Rose gains {n:point/points}").impersonal(),
	verb(OpRoseLoses, "rose_loses #", "the Rose loses {n:point/points}").impersonal(),
	verb(OpTakeCrown, "take_crown", "take the Crown"),
	verb(OpGiveCrown, "give_crown", "give the Crown to {target}").on(players | aRoom).like("aim mage; give_crown"),
	verb(OpTrophy, "trophy", "take a Trophy of {target}").at(mages | aRoom),
	verb(OpStealTrophy, "steal_trophy", "take a Trophy that {target} holds").at(mages | aRoom),
	verb(OpReturnTrophies, "return_trophies", "return all your Trophies").note("Those that are stored apart stay."),
}

var elementPair = oneOf("a", ElementNames[:Wild]) + " [" + oneOf("b", ElementNames[:Wild]) + "]"

var cardVerbs = []word{
	verb(OpDraw, "draw # [<unit:card|cards>]", "draw {n:card/cards} from your Grimoire"),
	verb(OpRecall, "recall #", "take {n:card/cards} at random from your Memories"),
	verb(OpLook, "look # at "+oneOf("deck", deckNames)+" [keep <kept:1..8>] [keep all]",
		"draw {n:card/cards} ({deck}), and keep [kept:{kept}][all:all][!kept:[!all:1]]").like("look 3 at quests").
		note("At most 8; the rest are discarded."),
	verb(OpFetch, "fetch <from:grimoire|memories|either> [summoning] [to_top]",
		"take a card of your choice[summoning: that summons] ({from}) to [to_top:the top of your Grimoire][!to_top:hand]").
		like("fetch memories to_top"),
	verb(OpReshuffle, "reshuffle", "shuffle your Memories into your Grimoire"),
	verb(OpDiscard, "discard # [<unit:card|cards>]", "discard {n:card/cards} from {target's} hand").on(mages | aRoom).
		note("Their holder picks them. The Avatar discards its top Commands."),
	verb(OpDiscardRandom, "discard_random #", "discard {n:card/cards} at random from {target's} hand").on(mages | aRoom),
	verb(OpStealCard, "steal_card [#]", "take {n:card/cards} at random from {target's} hand").at(players | aRoom).personal(),
	verb(OpGiveForgotten, "give_forgotten", "give {target} a Forgotten spell from your hand").at(mages | aRoom).personal(),
	verb(OpReclaim, "reclaim "+elementPair, "return a revealed {a}[b: or {b}] spell to your hand").like("reclaim fire water"),
	verb(OpReload, "reload", "discard a revealed spell, and lay one from your hand in its slot"),
	verb(OpCastNext, "cast_next", "cast your next numbered spell"),
	verb(OpArm, "arm", "arm one of your laid Traps or Protections, if you wish"),
	verb(OpSolveQuest, "solve_quest", "solve one of your active Quests for its points alone"),
	verb(OpBuyQuest, "buy_quest", "pay an active Quest's moon in points, and solve it for its points alone"),
	verb(OpCompleteQuest, "complete_quest", "complete one of your active Quests"),
	verb(OpDropQuest, "drop_quest", "discard one of your active Quests"),
	verb(OpSolveNew, "solve_new [third_moon]", "draw a [third_moon:Third Moon ]Quest, and solve it for its points alone"),
	verb(OpStealQuest, "steal_quest", "take a solved Quest from {target}").at(mages | aRoom),
	verb(OpForfeitQuest, "forfeit_quest", "discard one of {target's} solved Quests").on(mages | aRoom),
	verb(OpDrawEvent, "draw_event [moon <of:1..3>]", "draw an Event[of: of moon {of}]").impersonal(),
	verb(OpDiscardEvent, "discard_event", "discard an Event, for which the Rose gains nothing").impersonal(),
	verb(OpProphecy, "prophecy", "resolve a Prophecy"),
	verb(OpRevelation, "revelation", "discard any number of Events for a Revelation").
		note("They are then counted as revelations."),
}

var avatarVerbs = []word{
	verb(OpChoose, "choose <priority:1..3> [range <row:0..4>]",
		"choose the target by priority {priority}[row:, within range {row}]").like("choose 1 range 2").
		aims(cards.Of(AMage, ARoom), "the target"),
	verb(OpChase, "chase <priority:1..3>", "move at Speed towards the target of priority {priority}").like("chase 2").
		aims(cards.Of(AMage, ARoom), "the target"),
	verb(OpGo, "go "+oneOf("colour", slices.Concat([]string{"centre"}, colourNames[1:])),
		"move at Speed towards the nearest {colour} room").like("go red").aims(cards.Of(Anyone), "yourself").
		note("It is done on arrival."),
	verb(OpExhaust, "exhaust", "activate your room, if it is available, for no effect"),
	verb(OpAvatarEffect, "avatar_effect", "resolve the Avatar Effect"),
	verb(OpByElement, "by_element <then:effect> <otherwise:effect> <third:effect>",
		"put the top Command under the deck and, by its element, (1) {then}, (2) {otherwise} or (3) {third}").
		like("by_element (heal 1) (gain 1) (instability 1)").impersonal(),
	verb(OpAnother, "another", "resolve another Command, outside the limit").impersonal(),
	verb(OpFlipAvatar, "flip_avatar", "swap the Avatar's card with its other card").impersonal(),
	verb(OpCubeOnAvatar, "cube_on_avatar [#]", "put {n:cube/cubes} of yours on the Avatar's card").note("Not the Rose's."),
	verb(OpCubesOffAvatar, "cubes_off_avatar #", "take back {n:cube/cubes} from the Avatar's card"),
	verb(OpStoreTrophy, "store_trophy", "the Rose stores a Trophy of {target} apart").on(players | aRoom),
	verb(OpFateToken, "fate_token", "place a Fate Token in {target's:room}").on(anything),
	verb(OpSpendFate, "spend_fate", "take the Fate Token from {target's:room}").on(anything),
	verb(OpCommandTrap, "command_trap", "the Avatar resolves the top Command's Trap in {target's:room}").on(anything),
	verb(OpChampionToken, "champion_token", "give {target} a Champion Token").on(players | aRoom),
	verb(OpBrand, "brand", "assign a Yellow Brand to {target}").on(players | aRoom),
	verb(OpUnbrand, "unbrand", "discard {target's} Yellow Brand").on(players | aRoom),
	verb(OpDuality, "duality", "assign a Duality Token to {target}").on(players | aRoom),
	verb(OpChooseDuality, "choose_duality", "gain or discard up to two Duality Tokens"),
	verb(OpTrauma, "trauma #", "lock {n:cube/cubes} of {target's} pool").on(players | aRoom),
	verb(OpMend, "mend #", "free {n} of {target's} locked cubes").on(players | aRoom).
		note("The Rose deals 1 damage for each that is not there."),
}

var costs = explained([]word{
	verb(OpSpendCards, "# <unit:card|cards>", "discard {n:card/cards}").like("2 cards"),
	verb(OpSpendHealth, "# damage", "suffer {n:damage}").note("It must not defeat you."),
	verb(OpSpendTokens, "# <unit:token|tokens|action|actions>", "spend {n:action token/action tokens}").like("1 token"),
})
