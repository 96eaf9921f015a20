package content

import "github.com/augur/augur/sim/cards"

// Op is a verb or a cost.
type Op uint8

// The verbs, in the five groups of their lists, and then the costs.
const (
	OpGain Op = iota
	OpLoseStock
	OpGainAP
	OpLoseAP
	OpHoldAP
	OpShare
	OpTrain
	OpMoveHero
	OpExplore
	OpFoundHaven
	OpFortify
	OpBuild
	OpGive
	OpHeroRolls
	OpAimHere

	OpRecruit
	OpDeploy
	OpRevive
	OpPromote
	OpCommand
	OpAddUnit
	OpReturnUnit
	OpSurrender
	OpSacrifice
	OpEveryStack
	OpKill
	OpDestroyUnits
	OpBanishUnits
	OpMoveUnits

	OpDrawFeat
	OpDrawItem
	OpDiscard
	OpFlip
	OpLockItem
	OpLockMarket
	OpTake
	OpDiscardIt
	OpDiscardThis
	OpFlipIt
	OpUnflipIt
	OpSetAside
	OpFreeQuest
	OpFailQuest
	OpDiscardQuests
	OpDealQuest
	OpDealNext
	OpAddAether
	OpRemoveAether

	OpSideGains
	OpSideLoses
	OpPlace
	OpPlaceEither
	OpOccupy
	OpClear
	OpRemove
	OpShift
	OpAddTokens
	OpRemoveTokens
	OpAddThreat
	OpWound
	OpStrike
	OpActivate
	OpAdvance
	OpMoveTo
	OpPush
	OpSinkTower
	OpSinkCursed
	OpLure
	OpRaze
	OpDemolish

	OpAddDice
	OpAddSymbols
	OpCancel
	OpConvert
	OpTurn
	OpSetDice
	OpReroll
	OpRerollAll
	OpSilence
	OpIgnoreDie
	OpThrow
	OpHurtFoe
	OpFoeLoses

	PayStock
	PayAP
	PayFlip
	PayDiscard
	PayAether
	PayBolts
	PayUnits
	PayReserve
)

// word is a [cards.Word] that is being declared.
type word cards.Word

func say[O ~uint8](op O, pattern, example, reading string) word {
	return word{Op: uint8(op), Pattern: pattern, Example: example, Reading: reading}
}

func (w word) of(nouns cards.Nouns) word         { w.Of = nouns; return w }
func (w word) after(nouns cards.Nouns) word      { w.After = nouns; return w }
func (w word) during(moments cards.Moments) word { w.During = moments; return w }
func (w word) upTo(most int) word                { w.Most = most; return w }
func (w word) note(meaning string) word          { w.Meaning = meaning; return w }
func (w word) aimed() word                       { w.Aimed = true; return w }
func (w word) rolls(about int) word              { w.Rolls = about; return w }

// forAnyone marks a verb that a house rule can do with no "you", and forYou a word that needs one.
func (w word) forAnyone() word { w.Impersonal = true; return w }
func (w word) forYou() word    { w.Personal = true; return w }

func (w word) gives(yield cards.Yield, hundredths int32) word {
	w.Gives = cards.Gives(yield, hundredths)
	return w
}

func short(pattern, example, means, meaning string) word {
	return word{Pattern: pattern, Example: example, Means: means, Meaning: meaning}
}

func words(all ...word) (list []cards.Word) {
	for _, w := range all {
		list = append(list, cards.Word(w))
	}
	return list
}

const (
	pieceWords    = "garrison|skeleton|curse|legion|horde|garrisons|skeletons|curses|legions|hordes"
	onePlaceWords = "here|capital|home|empty|empty_no_x|no_x|unexplored|with_others|sea_tower|next_to_haven|" +
		"next_to_home|next_to_sea_tower|fog_grave|howling_white|screaming_sea|wastes|fullest_haven|" +
		"nearest_empty|curse_by_haven"
	placeWords    = onePlaceWords + "|each_garrison|each_sea_tower"
	activateWords = "legion|horde|any|legions|hordes"
	whomWords     = activateWords + "|self|other|other_hordes|fewest|others"
	classWords    = "unit|units|basic|basics|elite|elites|archer|archers|rider|riders|warrior|warriors"
	someUnits     = "<unit:@units|" + classWords + ">"
	symbolWords   = "skull|shield|bolt|skulls|shields|bolts"
	aSymbol       = "<symbol:" + symbolWords + ">"
	troopWords    = "garrison|skeleton|curse|troop|garrisons|skeletons|curses|troops"
	entryWords    = " [per token] [threat <level:1..7>] [from box] [holding] [homeward]"
	entryReading  = "[per: for each token on this card][level: at Threat {level}][box:, from the box and without its entry]" +
		"[holding:, with its own hex as its Target][homeward:, with the Capital as its Target]"
	// MaxTokens is the most Activation Tokens on a card.
	MaxTokens = 30
)

func gaining(what, example, unit string) word {
	return say(OpGain, "gain <n:&amount> <what:"+what+"> [per skull]", example,
		"gain {n:"+unit+"}[skull: for each Skull of the last Hero roll]").gives(YieldResources, 100)
}

var playerVerbs = words(
	gaining("salt", "gain 1 per own items salt", "Salt"),
	gaining("plunder", "gain 1 plunder per skull", "Plunder"),
	gaining("food", "gain 2 food", "Food"),
	gaining("resources|resource", "gain 3 resources", "resource of your choice/resources of your choice"),
	say(OpLoseStock, "lose <n:&amount> <what:salt|plunder|food|resources|resource>", "lose 2 food", "lose {n} {what}").
		note("Resources come from the largest stock.").gives(YieldResources, -100),
	say(OpGainAP, "<word:gain|regain> <n:&amount> ap", "gain 1 ap", "gain {n:AP}").upTo(20).gives(YieldAP, 100),
	say(OpLoseAP, "lose <n:&amount> ap [for good]", "lose 1 ap for good", "lose {n:AP}[good: in this and every Chapter]").
		gives(YieldAP, -100),
	say(OpHoldAP, "hold <n:&amount> ap", "hold 1 ap", "take {n:AP} from every player until this card is destroyed").
		forAnyone().gives(YieldAP, -300),
	say(OpShare, "share <n:&amount> <unit:vp|points|point>", "share 3 vp", "share out {n:VP} among the players").
		gives(cards.YieldPoints, 100),
	say(OpTrain, "train <what:might|magic|leadership|guile>", "train might", "your Hero gains 1 {what} for good").
		gives(YieldCards, 50),
	say(OpMoveHero, "move hero [there]", "aim hex within 3; move hero", "put your Hero on {target}").of(aHex).forYou().
		gives(YieldAP, 70),
	say(OpExplore, "explore [safely]", "aim unexplored hex; explore safely",
		"explore {target}[safely:, without the enemies that its tile places]").of(aHex).forYou().gives(YieldAP, 200),
	say(OpFoundHaven, "found haven [there]", "aim hex within 1; found haven", "found a free Haven on {target}").
		note("Only where the Haven action could.").of(aHex).forYou().gives(cards.YieldPoints, 400),
	say(OpFortify, "fortify [here]", "fortify", "give [here:your Haven here][!here:one of your Havens] a Wall and a Tower").
		gives(YieldResources, 200),
	say(OpFortify, "fortify there", "aim own hex; fortify there", "give your Haven on {target} a Wall and a Tower").of(aHex).
		forYou().gives(YieldResources, 200),
	say(OpFortify, "<word:build|place|gain> [1] <what:wall|tower> [here]", "build 1 wall",
		"give [here:your Haven here][!here:one of your Havens] a free {what}").gives(YieldResources, 100),
	say(OpFortify, "<word:build|place|gain> [1] <what:wall|tower> there", "aim own hex; build tower there",
		"give your Haven on {target} a free {what}").of(aHex).forYou().gives(YieldResources, 100),
	say(OpGive, "give <n:&amount> <what:salt|plunder|food|resources|resource>", "aim other player; give 2 salt",
		"give {n} {what} of yours to {target}").of(aSeat).forYou().aimed(),
	say(OpBuild, "build [here]", "build here", "buy Units and defences[here: on your Haven here], as in the Build phase").
		gives(YieldAP, 100),
	say(OpHeroRolls, "[best] hero rolls", "best hero rolls",
		"[best:the Hero most likely to pass][!best:your Hero] rolls").forAnyone(),
	word{Op: uint8(OpAimHere), Pattern: "<word:aim|target> here", Example: "aim here", Reading: "turn to the hex here",
		Impersonal: true, Aims: aHex, AimsAt: "that hex"},
)

var unitVerbs = words(
	say(OpRecruit, "recruit <n:&amount> "+someUnits+" [here]", "recruit 2 basics",
		"place {n} {unit} from your reserve, free, [here:here][!here:where you could build them]").
		note("The cheapest come first.").upTo(MaxStack).gives(YieldUnits, 100),
	say(OpRecruit, "recruit <n:&amount> "+someUnits+" there", "aim own hex; recruit 1 basic there",
		"place {n} {unit} from your reserve on {target}").of(aHex).forYou().upTo(MaxStack).gives(YieldUnits, 100),
	say(OpDeploy, "deploy", "aim own kind; deploy", "place {target} from the reserve, free, where it could be built").
		of(aKind).gives(YieldUnits, 150),
	say(OpRevive, "revive", "aim own kind; revive", "bring {target} back from a Graveyard to the hex here").of(aKind).
		gives(YieldUnits, 100),
	say(OpPromote, "promote "+someUnits+" to <into:@units|"+classWords+">", "promote basic to elite",
		"swap one of your Units here ({unit}) for one in your reserve ({into})").gives(YieldUnits, 100),
	say(OpCommand, "command [there]", "aim hex within 1; command", "give a free Command to {target}").of(aHex).forYou().
		gives(YieldAP, 100),
	say(OpAddUnit, "add unit", "", "your cheapest Basic Unit joins the combat from your reserve").during(midCombat).
		gives(YieldUnits, 100),
	say(OpReturnUnit, "return unit", "", "your dearest Unit in a Graveyard returns to one of your Havens").
		gives(YieldUnits, 100),
	say(OpSurrender, "surrender <n:&amount> <unit:basic|elite|basics|elites> [or <instead:1..5> elites] to <side:empire|chaos>",
		"surrender 3 basics or 2 elites to empire",
		"send {n} {unit}[instead:, or if you lack them {instead:Elite/Elites},] to the Graveyard of {side}").
		note("They come from your reserve first.").gives(YieldCleared, -100),
	say(OpSacrifice, "give up unit to <side:empire|chaos> [<then:effect>]", "give up unit to chaos",
		"send the cheapest Unit of one of your stacks to the Graveyard of {side}[then:, and with its hex as here, {then}]").
		gives(YieldCleared, -200),
	say(OpEveryStack, "every stack loses to <side:empire|chaos>", "every stack loses to chaos",
		"send the cheapest Unit of every stack to the Graveyard of {side}").forAnyone().gives(YieldUnits, -400),
	say(OpKill, "kill <what:cheapest|dearest> [for good]", "kill dearest",
		"the {what} Unit of a player here [good:leaves the game][!good:dies]").forAnyone().gives(YieldUnits, -100),
	say(OpDestroyUnits, "kill <n:&amount> <word:unit|units> [there] [for <side:empire|chaos>]", "aim own hex; kill 2 units",
		"on {target}, kill {n:Unit/Units}").
		note("Their owner picks them. They go to the Chaos Graveyard, unless it says whose.").of(aHex).gives(YieldUnits, -100),
	say(OpBanishUnits, "banish units [there]", "aim own hex; banish units", "remove your Units on {target} from the game").
		of(aHex).forYou().gives(YieldUnits, -100),
	say(OpMoveUnits, "move units [there]", "aim own hex; aim hex beside; move units",
		"move your Units from the hex chosen before to {target}").
		note("The dearest go, as many as fit, to an explored hex with no other player's pieces.").of(aHex).after(aHex).forYou().
		gives(YieldAP, 20),
)

var cardVerbs = words(
	say(OpDrawFeat, "draw feat", "", "gain the top Feat of your deck").gives(YieldCards, 100),
	say(OpDrawItem, "draw item", "", "gain the top Item of the deck").gives(YieldCards, 100),
	say(OpDiscard, "discard <what:feat|card|item>", "discard feat", "discard one {what} of your choice").
		note("A card is a Feat or an Item.").gives(YieldCards, -100),
	say(OpFlip, "flip <what:items|cards|starting_feats>", "flip items", "flip your {what} until Refresh").
		gives(YieldCards, -50),
	say(OpLockItem, "lock item", "", "your dearest Item does nothing until this card is destroyed").gives(YieldCards, -50),
	say(OpLockMarket, "lock market", "", "the dearest Items now in the Market cannot be bought until this card is destroyed").
		forAnyone(),
	say(OpTake, "take [it]", "aim market item; take it", "take {target}").of(anItem).forYou().gives(YieldCards, 100),
	say(OpDiscardIt, "discard it", "aim market item; discard it", "discard {target}").of(aCard).gives(YieldCards, -30),
	say(OpDiscardThis, "discard this", "", "discard this card").note("For a Feat, an Item or a Quest.").forAnyone(),
	say(OpFlipIt, "flip it", "aim druid; flip it", "turn {target} face down").
		note("A card stays so until Refresh. A Druid stays so, and can do nothing.").of(aCard|aDruid).gives(YieldCards, -30),
	say(OpUnflipIt, "unflip [it]", "aim own feat; unflip it", "turn {target} face up").of(aCard|aDruid).gives(YieldCards, 30),
	say(OpSetAside, "set it aside", "aim own item; set it aside", "set {target} aside").
		note("It is discarded at the next Refresh.").of(anItem).gives(YieldCards, -100),
	say(OpFreeQuest, "free quest [with <die:@dice>]", "free quest with blue",
		"you may try a Quest for no AP and with no penalty[die:, with an extra {die} die]").gives(cards.YieldPoints, 100),
	say(OpFailQuest, "fail quest", "", "a face-up Quest fails").forAnyone().gives(YieldDenied, -200),
	say(OpDiscardQuests, "discard <n:&amount> <word:quests|quest> [from deck]", "discard 2 quests",
		"discard {n:Quest/Quests} [deck:from the deck][!deck:of those face up, at random]").forAnyone(),
	say(OpDealQuest, "deal quest", "", "deal a new Quest").forAnyone(),
	say(OpDealNext, "deal it next", "aim quest in_deck; deal it next", "put {target} on top of the deck").
		of(cards.Of(NounQuest)).gives(cards.YieldPoints, 60),
	say(OpAddAether, "add <n:&amount> aether", "aim druid; add 1 aether", "put {n:Aether} on {target}").
		note("While the pool lasts.").of(aDruid).gives(YieldAP, 100),
	say(OpRemoveAether, "remove <n:&amount> aether", "aim druid; remove 1 aether", "take {n:Aether} off {target}").
		of(aDruid).gives(YieldAP, -100),
)

// What a verb that is Of an enemy card gives, it gives to that card's side.
var enemyVerbs = words(
	say(OpSideGains, "<side:empire|chaos> gains <n:&amount> [<unit:vp|points|point>] [if trailing]", "empire gains 2",
		"{side} gains {n:VP}[trailing:, if a player has more]").forAnyone().gives(YieldDenied, -100),
	say(OpSideLoses, "<side:empire|chaos> loses <n:&amount> [<unit:vp|points|point>]", "chaos loses 1", "{side} loses {n:VP}").
		forAnyone().gives(YieldDenied, 100),
	say(OpPlaceEither, "place legion or horde [<side:legions|hordes> first]", "place legion or horde",
		"place a Legion on the Capital or a Horde on an empty hex[first:, but {side} while their deck lasts]").
		forAnyone().gives(YieldCleared, -200),
	say(OpPlace, "place <n:&amount> <piece:"+pieceWords+"> <where:"+placeWords+"> [together]"+entryWords,
		"place 2 skeletons empty_no_x together", "place {n} {piece}[together: together] {where}"+entryReading).
		note("A Region means its empty hexes away from Havens; empty_no_x falls back on other hexes, and curse_by_haven "+
			"on any hex next to a Haven.").forAnyone().upTo(MaxTokens).gives(YieldCleared, -100),
	say(OpPlace, "place <n:&amount> <piece:"+pieceWords+"> there"+entryWords, "aim empty hex; place 1 curse there",
		"place {n} {piece} on {target}"+entryReading).of(aHex).upTo(MaxTokens).gives(YieldCleared, -100),
	say(OpOccupy, "occupy <n:&amount> <piece:garrison|skeleton|garrisons|skeletons>", "occupy 2 garrisons",
		"place {n} {piece} here or, if enemies are here, one more of those").forAnyone().upTo(MaxTokens).
		gives(YieldCleared, -100),
	say(OpClear, "clear <piece:garrisons|skeletons|curse> <what:here|anywhere>", "clear curse anywhere",
		"remove the {piece} on one hex, {what}").note("Anywhere leaves out the Capital's Garrisons.").forAnyone().
		gives(YieldCleared, 100),
	say(OpRemove, "remove <n:&amount> <troop:"+troopWords+"> [there]", "aim hex; remove 1 curse",
		"remove {n} {troop} from {target}").note("A troop is a Garrison or a Skeleton.").of(aHex).gives(YieldCleared, 100),
	word{Op: uint8(OpRemove), Pattern: "slay <n:&amount> <troop:garrison|skeleton|troop|garrisons|skeletons|troops> [there]",
		Example: "aim hex within 1; slay 1 skeleton", Reading: "destroy {n} {troop} on {target}, for 1 VP each", Of: aHex,
		Personal: true, Gives: []cards.Gift{{Yield: YieldCleared, Hundredths: 100}, {Yield: cards.YieldPoints, Hundredths: 100}}},
	say(OpRemove, "remove <n:&amount> <troop:"+troopWords+"> here", "remove 1 skeleton here", "remove {n} {troop} from here").
		forAnyone().gives(YieldCleared, 100),
	say(OpShift, "move <piece:garrison|skeleton|curse> [there]", "aim cursed hex; aim empty hex; move curse",
		"move one {piece} from the hex chosen before to {target}").of(aHex).after(aHex).gives(YieldCleared, 20),
	say(OpAddTokens, "add <n:&amount> <word:tokens|token> to <whom:"+whomWords+"|decks|legion_deck|horde_deck> [per player]",
		"add 1 tokens to fewest", "add {n:Activation Token/Activation Tokens}[player: per player] to {whom}").
		note("Those on a deck go to the next card drawn.").forAnyone().upTo(MaxTokens).gives(YieldCleared, -100),
	say(OpAddTokens, "add <n:&amount> <word:tokens|token>", "aim horde; add 1 token",
		"put {n:Activation Token/Activation Tokens} on {target}").of(AFoe).upTo(MaxTokens).gives(YieldCleared, 100),
	say(OpRemoveTokens, "remove <n:&amount> <word:tokens|token>", "aim legion; remove 1 token",
		"take {n:Activation Token/Activation Tokens} off {target}").of(AFoe).gives(YieldDenied, -100),
	say(OpAddThreat, "add <n:&amount> threat to <whom:"+whomWords+"> [quietly]", "add 1 threat to hordes",
		"add {n:Threat} to {whom}[!quietly:, with any excess as VP]").forAnyone().gives(YieldCleared, -50),
	say(OpAddThreat, "add <n:&amount> threat [quietly]", "aim legion; add 1 threat",
		"add {n:Threat} to {target}[!quietly:, with any excess as VP]").of(AFoe).gives(YieldCleared, 50),
	say(OpWound, "wound <hits:1..7> [<die:@dice>]", "wound 2",
		"take from a Legion or Horde [!die:{hits:Threat}][die:as much Threat as {hits} {die} dice show Skulls]").
		gives(YieldCleared, 100),
	say(OpWound, "damage <n:&amount>", "aim legion; damage 2", "take {n:Threat} from {target}").of(AFoe).forYou().
		gives(YieldCleared, -50),
	say(OpWound, "remove <n:&amount> threat", "aim horde; remove 1 threat", "take {n:Threat} from {target}").of(AFoe).
		note("In a house rule, the first player gains the VP for one that it destroys.").gives(YieldCleared, -50),
	say(OpStrike, "strike with <n:1..5> <die:@dice> [<more:1..5> <second:@dice>] [players only]", "strike with 1 black 2 red",
		"the Skulls of {n} {die}[more: and {more} {second}] dice hit [only:the largest stack, for Chaos]"+
			"[!only:the hex with the most non-Imperial Units or Threat, for the Empire]").forAnyone().gives(YieldCleared, -100),
	say(OpActivate, "activate <whom:"+activateWords+"> [<what:lowest|highest>]", "activate legion",
		"activate {whom}[what:, that with the {what} initiative]").
		note("One card is that with the lowest initiative, unless it says the highest.").forAnyone().gives(YieldCleared, -200),
	say(OpActivate, "activate <group:skeletons|curses> [<count:1..3> times]", "activate skeletons 2 times",
		"each hex of {group} steps as a Horde does[count:, {count} times]").note("Curses move only while they are Units.").
		forAnyone().gives(YieldCleared, -200),
	say(OpActivate, "activate it", "aim horde; activate it", "activate {target}").of(AFoe).gives(YieldCleared, 200),
	say(OpAdvance, "advance", "", "this card takes a step").
		note("As a Legion does if it is Imperial, and otherwise as a Horde does.").forAnyone(),
	say(OpMoveTo, "move to <where:"+onePlaceWords+">", "move to fullest_haven", "put this card {where}").
		note("With no Units on any Haven, fullest_haven is a Sea Tower.").forAnyone(),
	say(OpPush, "push [it] [there]", "aim horde; aim hex beside; push it", "move the enemy card to {target}").of(aHex).
		after(AFoe).gives(YieldCleared, 50),
	say(OpSinkTower, "sink sea_tower [and move there]", "sink sea_tower",
		"a Sea Tower, an empty one if possible, becomes Ice Waste[move:, and this card is put there]").forAnyone(),
	say(OpSinkCursed, "sink cursed", "", "remove every cursed hex but the Capital, and leave its Curse").forAnyone(),
	say(OpLure, "lure heroes", "", "the Heroes with the lowest Guile come here").forAnyone().gives(YieldAP, -100),
	say(OpRaze, "raze haven", "", "remove a Haven of the players' choice").forAnyone().gives(cards.YieldPoints, -400),
	say(OpDemolish, "demolish", "", "remove the Wall here, or else the Tower, or else the Haven").forAnyone().
		gives(YieldResources, -200),
)

// On an enemy's card, "your" dice are that card's.
var diceVerbs = words(
	say(OpAddDice, "add <n:&amount> <die:@dice|any> [<word:die|dice>]", "add 1 blue", "add {n:die/dice} ({die}) to the roll").
		note("Any is the colour most likely to pass, or in combat the best.").forAnyone().during(beforeDice).upTo(MaxPerkDice).
		gives(YieldDamage, 80),
	say(OpAddDice, "foe adds <n:&amount> <die:@dice> [<word:die|dice>]", "foe adds 1 red",
		"add {n:die/dice} ({die}) to the foe's roll").
		forAnyone().during(BeforeCombatDice).upTo(MaxPerkDice).gives(YieldSpared, -80),
	say(OpAddSymbols, "deal <n:&amount> <symbol:skulls|skull> [per bolt]", "deal 2 skulls",
		"add {n:Skull/Skulls} to the roll[per: for each Bolt that either side rolled]").forAnyone().during(overDice).
		gives(YieldDamage, 100),
	say(OpAddSymbols, "<word:raise|add> <n:&amount> <symbol:shields|shield>", "raise 2 shields",
		"add {n:Shield/Shields} to the roll").forAnyone().during(overDice).gives(YieldSpared, 100),
	say(OpAddSymbols, "add <n:&amount> <symbol:skull|bolt|skulls|bolts>", "add 1 bolt", "add {n} {symbol} to the roll").
		forAnyone().during(overDice).gives(YieldDamage, 100),
	say(OpCancel, "<word:cancel|ignore> <n:&amount> "+aSymbol, "cancel 1 shield", "cancel {n} {symbol} in the foe's roll").
		forAnyone().during(OverCombatDice).gives(YieldSpared, 70),
	say(OpCancel, "<word:cancel|ignore> all <symbol:skulls|shields|bolts>", "cancel all skulls", "cancel all the foe's {symbol}").
		forAnyone().during(OverCombatDice).gives(YieldSpared, 200),
	say(OpConvert, "count <from:skulls|shields|bolts> as <symbol:skulls|shields|bolts>", "count bolts as shields",
		"count the roll's {from} as {symbol}").forAnyone().during(overDice).gives(YieldSpared, 30),
	say(OpTurn, "turn <n:&amount> <die:@dice|die|dice|blank|blanks> to "+aSymbol, "turn 1 blank to skull",
		"turn {n} of your dice ({die}) to show one {symbol}").note("Those that show the least are turned.").
		forAnyone().during(overDice).gives(YieldDamage, 80),
	say(OpSetDice, "set <n:&amount> <word:die|dice>", "set 2 dice", "turn {n:die/dice} to any face").
		note("Each goes to the face that helps most.").forAnyone().during(overDice).gives(YieldDamage, 150),
	say(OpReroll, "reroll [up to] <n:&amount> [<die:@dice>] <word:blank|blanks|die|dice>", "reroll up to 2 blanks",
		"reroll up to {n:blank/blanks}[die: of the {die} dice]").note("The best dice are taken first.").forAnyone().
		during(overDice).gives(YieldDamage, 40),
	say(OpReroll, "reroll all [<die:@dice>] blanks", "reroll all blanks", "reroll every blank[die: of the {die} dice]").
		forAnyone().during(overDice).gives(YieldDamage, 90),
	say(OpRerollAll, "reroll all [<die:@dice>] [<word:dice>]", "reroll all", "reroll all your[die: {die}] dice").forAnyone().
		during(overDice).gives(YieldDamage, 60),
	say(OpReroll, "foe rerolls <n:&amount> <word:die|dice|skull|skulls>", "foe rerolls 1 die", "the foe rerolls {n:die/dice}").
		note("Those that show the most Skulls.").forAnyone().during(OverCombatDice).gives(YieldSpared, 50),
	say(OpSilence, "silence", "", "the Skulls that both sides show do not count").forAnyone().during(OverCombatDice),
	say(OpIgnoreDie, "ignore die", "", "the Skulls of the foe's best die do not count").forAnyone().during(OverCombatDice).
		gives(YieldSpared, 100),
	say(OpThrow, "throw <n:&amount> <die:@dice> [bolt is <worth:1..3>]", "throw 1 black bolt is 2",
		"throw {n:die/dice} ({die}) and count the Skulls[worth:, and {worth} for each Bolt]").note("That is then rolled.").
		forAnyone().upTo(maxPool).rolls(1),
	say(OpThrow, "throw fallen", "", "throw the dice of the Units that you lost in this round, and count the Skulls").
		during(cards.Of(AfterDamage, Falls)).rolls(1),
	say(OpHurtFoe, "hurt foe <n:&amount>", "hurt foe 1", "deal {n:damage} to the foe at once").forAnyone().during(midCombat).
		gives(YieldDamage, 100),
	say(OpFoeLoses, "foe loses <n:&amount> <unit:points|point|vp>", "foe loses 1 points", "the foe's side loses {n:VP}").
		forAnyone().during(midCombat).gives(YieldDenied, 100),
)

var shorthands = words(
	short("gain <what:salt|plunder|food|ap>", "gain salt", "gain 1 {what}", "The 1 may be left out."),
	short("lose <what:salt|plunder|food|ap>", "lose salt", "lose 1 {what}", "Likewise."),
	short("gain <n:1..20> <unit:points|vp> per skull", "gain 1 vp per skull", "gain {n} per hero skulls",
		"For each Skull of the last Hero roll."),
	short("<word:gain|lose> <n:1..20> <what:salt|plunder|food|resource|resources|ap|vp|point|points> per <each:&value>",
		"gain 1 salt per havens", "{word} {n} per {each} {what}", ""),
	short("add <n:1..8> <die:@dice|"+symbolWords+"> [<word:die|dice>] per <each:&value>", "add 1 red die per riders here",
		"add {n} per {each} {die}", ""),
	short("<word:gain|lose> <n:&amount> victory <unit:point|points>", "gain 1 victory point", "{word} {n}", ""),
	short("<word:ignore|cancel|prevent> <n:&amount> <what:damage|hit|hits>", "ignore 1 damage", "cancel {n} skulls", ""),
	short("remove all tokens", "", "remove tokens tokens", "All that are on the target."),
	short("sacrifice unit to <side:empire|chaos> [<then:effect>]", "sacrifice unit to chaos (place 1 skeleton here)",
		"[!then:give up unit to {side}][then:aside (give up unit to {side} ({then}))]",
		`As "give up unit", but later steps keep their "here".`),
	short("unless <if:&condition> <then:effect>", "unless rolled 2 shields 3 bolts (discard 2 quests)",
		"if not ({if}) ({then})", "The steps happen if the condition does not hold."),
	short("with <n:2..4> players <then:effect>", "with 3 players (place 1 horde empty)", "if players >= {n} ({then})",
		"The steps happen with at least that many players."),
	short("without hordes <then:effect>", "without hordes (place 1 horde empty)", "if no hordes ({then})",
		"The steps happen if no Horde is in play."),
	short("versus players <then:effect> [else <otherwise:effect>]", "versus players (kill dearest) else (deal 2 skulls)",
		"if player_fights ({then})[otherwise: else ({otherwise})]",
		"The first steps in a combat with a player, and the others against the rival enemy."),
)

var costs = words(
	say(PayStock, "[<n:&amount>] <what:salt|plunder|food|resources|resource>", "1 salt", "pay {n} {what}").
		gives(YieldResources, -100).
		note("Three of one resource may stand in for one of another."),
	say(PayAP, "[<n:&amount>] ap", "1 ap", "pay {n:AP}").gives(YieldAP, -100).note("So many of your AP."),
	say(PayFlip, "flip", "", "flip this card").gives(YieldCards, -10).
		note("Flip this card, which then does nothing until Refresh."),
	say(PayDiscard, "discard", "", "discard this card").gives(YieldCards, -50).
		note("Discard this card. A Feat goes under its deck."),
	say(PayAether, "[<n:&amount>] aether", "1 aether", "spend {n:Aether}").
		gives(YieldAP, -100).note("Aether, from the Druid who has the most."),
	say(PayBolts, "[<n:&amount>] <word:bolt|bolts>", "1 bolt", "spend {n:Bolt/Bolts} of your roll").during(overDice).
		gives(YieldDamage, -30).note("Bolts of your roll."),
	say(PayUnits, "lose [<n:&amount>] "+someUnits, "lose 1 basic", "lose {n} {unit} here").gives(YieldUnits, -100).
		note("Your Units here go to the foe's Graveyard, or outside combat to that of Chaos."),
	say(PayReserve, "banish [<n:&amount>] "+someUnits, "banish 1 basic", "remove from the game {n} {unit} of your reserve").
		gives(YieldUnits, -30).note("Units of your reserve leave the game."),
)
