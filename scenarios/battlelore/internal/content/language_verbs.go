package content

import (
	"strings"

	"github.com/augur/augur/sim/cards"
)

// Verb is something that card text does, or asks as a cost.
type Verb uint8

// Each is explained in verbs or in costs.
const (
	// These are what a command card prints.
	GiveOrders Verb = iota
	OrderAll
	OrdersMove
	OrdersDice
	OrdersStay
	OrdersAttackIfStill

	OrderMore
	Surge
	TrueArrows
	Volley
	Throw
	GainLore
	LoseLore
	StealLore
	DrawCards
	DiscardCards
	Cancel

	// These act on a unit.
	Damage
	Heal
	Afflict
	Cure
	OrderTarget
	Hasten
	Halt
	AttackAgain
	MoveNow
	Push
	DriveBack
	Swap
	Raise
	Haunt

	// These act on a hex.
	PlaceUnit
	PlaceTile
	PlaceTerrain
	RemoveTerrain
	PlaceBanner
	RemoveBanner

	// These act on a roll.
	AddDice
	RemoveDice
	AddDamage
	AddRetreats
	IgnoreDamage
	IgnoreRetreats
	IgnoreAllRetreats
	AddResults
	TurnResults
	RerollResults
	CommitResults
	Reroll
	NoCounter
	CounterFirst
)

// VerbOf returns what an instruction of a verb or a cost does.
func VerbOf(in *cards.Instruction) Verb { return Verb(in.Term.Op) }

// The first argument of PlaceTile, and of DrawCards and DiscardCards.
const (
	GraveyardTile   = 0
	PlaguelandsTile = 1
	// TentTile is only ever deployed.
	TentTile = 2

	LoreDeckCards = 0
	CommandCards  = 1
)

const (
	// aimedDamage is never given an implied aim.
	aimedDamage = "damage <n:&amount>"

	anyFace   = ":strike|cleave|pierce|morale|lore|heroic>"
	hitFaces  = "<a" + anyFace + " [<b" + anyFace + "] [<c" + anyFace + "]"
	hitsRead  = "{a}[b: or {b}][c: or {c}]"
	aMarker   = "<marker:blight|poison|stun>"
	aTile     = "<tile:graveyard|plaguelands>"
	someCards = " <n:&amount> <deck:lore|command> <word:card|cards>"
	someDice  = " <n:&amount> <word:dice|die>"
	retreats  = " <word:retreats|retreat>"
	// audiences is in the order of the constants of [Audience], and then of otherSpellings.
	audiences = "<who:infantry|archer|cavalry|elite|legend|caster|left|centre|right|anywhere|unweakened|engaged|" +
		"archers|elites|legends|casters|center|unit|units>"
)

// verb starts a word, for the methods that follow to finish.
type verb cards.Word

func does(op Verb, pattern, example, reading string, gives []cards.Gift) verb {
	return verb{Op: uint8(op), Pattern: pattern, Example: example, Reading: reading, Gives: gives}
}

func short(pattern, example, means, meaning string) verb {
	return verb{Pattern: pattern, Example: example, Means: means, Meaning: meaning}
}

func (v verb) to(nouns cards.Nouns) verb    { v.Of = nouns; return v }
func (v verb) against() verb                { v.Of, v.Aimed = aUnit, true; return v }
func (v verb) after(nouns cards.Nouns) verb { v.After = nouns; return v }
func (v verb) at(during cards.Moments) verb { v.During = during; return v }
func (v verb) upTo(most int) verb           { v.Most = most; return v }
func (v verb) note(meaning string) verb     { v.Meaning = meaning; return v }
func (v verb) yours() verb                  { v.Personal = true; return v }
func (v verb) rolling() verb                { v.Rolls = 1; return v }

func words(lists ...[]verb) (all []cards.Word) {
	for _, list := range lists {
		for _, v := range list {
			v.Meaning = strings.TrimSpace(v.Meaning + onlyAt(v.During))
			all = append(all, cards.Word(v))
		}
	}
	return all
}

func onlyAt(during cards.Moments) string {
	var names []string
	for moment := range during.All {
		name, _, _ := strings.Cut(moments[moment].Words, "|")
		names = append(names, name)
	}
	if names == nil {
		return ""
	}
	return " Only at " + strings.Join(names, ", ") + "."
}

var verbs = words(unitVerbs, rollVerbs, playerVerbs, hexVerbs, orderVerbs, shorthands)

var unitVerbs = []verb{
	does(Damage, aimedDamage, "aim enemy unit; damage 2", "deal {n:damage} to {target}", worth(-100)).against().
		note("Buildings and armour do not stop it."),
	does(Damage, "deal <n:&amount> damage", "aim enemy unit; deal 2 damage", "deal {n:damage} to {target}", worth(-100)).
		against().note("The same. On a lore card that has not aimed, you pick an enemy."),
	does(Heal, "heal <n:&amount>", "aim own wounded unit; heal 2", "restore {n:health} to {target}",
		cards.Gives(YieldHealing, 100)).to(aUnit),
	does(Afflict, aMarker+" [target]", "aim enemy unit; stun target", "{marker} {target}", worth(-110)).against(),
	does(Cure, "cure ["+aMarker+"]", "aim own marked unit; cure", "cure {target} of [marker:{marker}][!marker:every marker]",
		worth(70)).to(aUnit),
	does(Hasten, "move <n:&amount> more", "aim own ordered unit; move 2 more",
		"let {target} move {n:more hex/more hexes} in this Move step", worth(25)).to(aUnit).upTo(6).
		at(cards.Of(IsOrdered, MoveStep)).note("It must be ordered."),
	does(MoveNow, "move <n:&amount> [<word:hex|hexes>]", "aim own unit; move 2",
		"let {target} move up to {n:hex/hexes} at once", worth(30)).to(aUnit).upTo(6).
		note("Its owner moves it, by its usual rules."),
	does(Halt, "halt", "aim enemy unit; halt", "keep {target} from moving in the Move step, until its owner's turn ends",
		worth(-40)).against(),
	does(AttackAgain, "attack again", "aim own unit; attack again", "let {target} make an extra attack", worth(100)).to(aUnit).
		note("It waits for the end of any combat that is under way. The unit need not be ordered."),
	does(Push, "push <n:&amount>", "aim enemy unit; push 2", "you may move {target} {n:hex/hexes}, a step at a time",
		worth(-35)).against().upTo(6).note("Each step is to an empty hex. It is no retreat."),
	does(DriveBack, "retreat <n:&amount>", "aim enemy unit within 2; retreat 1", "make {target} retreat {n:hex/hexes}",
		worth(-45)).against().upTo(6).note("Away from the card's bearer, or else from the nearest enemy within 6. " +
		"Support counts, and a blocked retreat is damage."),
	does(Swap, "swap", "aim own unit; aim unit adjacent to target; swap", "swap the hexes of {target} and the target before it",
		nil).to(aUnit).after(aUnit),
	does(Raise, "raise", "aim own minion unit; raise",
		"move {target} to where the unit fell, at full health, unmarked and unordered", cards.Gives(YieldHealing, 100)).
		to(aUnit).at(cards.Of(Eliminated, Eliminates)),
	does(Haunt, "possess target hitting on <a"+anyFace+" [<b"+anyFace+"] moving on <push"+anyFace,
		"aim enemy unit; possess target hitting on strike cleave moving on morale",
		"roll {target's} combat value: each {a}[b: or {b}] deals it 1 damage, and each {push} lets you move it 1 hex",
		worth(-100)).against(),
}

func onRoll(op Verb, pattern, example, reading string, gives int32, during cards.Moments) verb {
	return does(op, pattern, example, reading, worth(gives)).at(during)
}

var rollVerbs = []verb{
	does(Surge, "add"+someDice+" to every attack", "add 1 dice to every attack",
		"add {n:die/dice} to each of your attacks this turn", worth(80)).at(ownSteps).upTo(9),
	does(AddDice, "add"+someDice, "add 2 dice", "add {n:die/dice} to the roll", worth(45)).
		at(beforeDice).upTo(12),
	onRoll(RemoveDice, "remove"+someDice, "remove 1 die", "take {n:die/dice} from the roll", 45, beforeDice).upTo(12),
	onRoll(AddDamage, "add <n:&amount> damage", "add 1 damage", "add {n:damage} to the roll", 100, beforeDamage),
	onRoll(AddRetreats, "add <n:&amount>"+retreats, "add 2 retreats", "add {n:retreat/retreats} to the roll", 45,
		beforeDamage).upTo(12),
	does(IgnoreDamage, "ignore <n:&amount> damage", "ignore 1 damage",
		"ignore {n:damage} of the roll", cards.Gives(YieldHealing, 100)).at(OfTarget),
	does(IgnoreRetreats, "ignore <n:&amount>"+retreats, "ignore 1 retreat",
		"ignore {n:retreat/retreats} of the roll", worth(45)).at(OfTarget),
	does(IgnoreAllRetreats, "ignore [all] retreats", "ignore retreats",
		"ignore all retreats of the roll", worth(45)).at(OfTarget),
	onRoll(AddResults, "add <n:&amount> <face"+anyFace+" <word:result|results>", "add 1 heroic result",
		"add {n} {face} to the results", 100, DiceShown).upTo(9),
	onRoll(TurnResults, "turn <n:&amount> <face"+anyFace+" into <to"+anyFace, "turn 1 morale into cleave",
		"turn up to {n} {face} of the results into {to}", 100, DiceShown),
	onRoll(RerollResults, "reroll <n:&amount> <face"+anyFace, "reroll 2 pierce", "reroll up to {n} {face} of the results",
		100, DiceShown),
	onRoll(Reroll, "reroll", "reroll", "reroll any of the dice once", 50, DiceShown).note("You pick the dice."),
	onRoll(NoCounter, "no counter", "no counter", "the defender cannot counter", 50, beforeDamage),
	does(CounterFirst, "counter first", "counter first",
		"the defender counters before the attack instead of after it", worth(60)).at(cards.Of(Attacked)),
}

var playerVerbs = []verb{
	does(GainLore, "gain <n:&amount> lore", "gain 2 lore", "gain {n:lore}", cards.Gives(YieldLore, 100)),
	does(LoseLore, "lose <n:&amount> lore", "lose 2 lore", "lose {n:lore}", cards.Gives(YieldLore, -100)),
	does(StealLore, "<word:take|steal> <n:&amount> lore [from [the] opponent]", "take 2 lore",
		"take {n:lore} from the opponent", cards.Gives(YieldLore, 200)),
	does(DrawCards, "draw"+someCards, "draw 2 command cards", "draw {n:card/cards} from the {deck} deck",
		cards.Gives(YieldCards, 100)).upTo(8).note("The limit on lore cards holds only in the Lore step."),
	does(DiscardCards, "discard"+someCards+" [at <random:random>]", "discard 1 lore card at random",
		"discard {n:card/cards} from your {deck} hand[random: at random]", cards.Gives(YieldCards, -100)).upTo(8).
		note("Command cards always go at random, and the last one stays."),
	does(Cancel, "cancel [[the] [lore] card]", "cancel",
		"cancel the lore card, whose cost stays paid", worth(100)).at(cards.Of(PlaysLore)),
	does(TrueArrows, "archers hit on strike and cleave", "archers hit on strike and cleave",
		"this turn, your ranged units also deal damage with strike and cleave", worth(80)).at(ownSteps),
	does(Throw, "throw"+someDice+" for "+hitFaces, "aim enemy unit; throw 3 dice for strike cleave; damage rolled",
		"roll {n:combat die/combat dice}, counting each "+hitsRead, nil).upTo(12).rolling().note(`The count is "rolled".`),
	does(Volley, "volley"+someDice+" within <range:1..6> of <kind:@units> hitting on "+hitFaces,
		"volley 4 dice within 3 of skeleton_archers hitting on pierce heroic morale",
		"roll {n:die/dice}: each "+hitsRead+" deals 1 damage to a different enemy within {range} of your {kind}",
		worth(50)).upTo(12).note("It needs no sight."),
}

var hexVerbs = []verb{
	does(PlaceUnit, "place unit", "aim own unit; aim empty hex within 4 of target; place unit",
		"put the unit on {target}", worth(60)).to(aHex).after(anyUnit).note("A casualty comes back at full health."),
	does(PlaceTile, "place [a] "+aTile, "aim clear hex adjacent; place graveyard", "put a {tile} tile of yours on {target}",
		worth(120)).to(aHex).yours().
		note("The hex must be clear, and your faction's box must have a tile that is not on the board."),
	does(PlaceTerrain, "place [a] <terrain:forest|hill|building|ford|bridge|water>", "aim clear hex; place forest",
		"turn {target} into {terrain}", worth(40)).to(aHex).
		note("Fords and bridges go on water, and the rest on clear hexes: " +
			"buildings and water only on empty ones without a banner."),
	does(RemoveTerrain, "remove <word:terrain|tile>", "aim forest hex; remove terrain", "make {target} clear", worth(20)).
		to(aHex).note("Graveyards and Plaguelands go back to the box. A Command Tent stays."),
	does(PlaceBanner, "place [a] banner", "aim hex adjacent; place banner", "put a banner on {target}",
		cards.Gives(cards.YieldPoints, 100)).to(aHex),
	does(RemoveBanner, "remove [a] banner", "aim banner hex; remove banner", "take the banner off {target}",
		cards.Gives(cards.YieldPoints, 100)).to(aHex),
}

func onOrders(op Verb, pattern, example, reading string, gives int32) verb {
	return does(op, pattern, example, reading, worth(gives)).at(cards.Of(OrderStep))
}

var orderVerbs = []verb{
	onOrders(GiveOrders, "order <n:&amount> "+audiences, "order 2 left", "order {n:unit/units} ({who})", 100).upTo(MaxUnits).
		note("Of a type, in a section, anywhere, that are not weak, or that stand next to an enemy."),
	onOrders(OrderAll, "order all "+audiences, "order all archer", "order every unit ({who})", 100),
	onOrders(OrderMore, "order <n:&amount> more", "order 1 more", "order {n:more unit/more units}, anywhere", 100).upTo(MaxUnits).
		note("They get none of the command card's bonuses."),
	does(OrderTarget, "order target", "aim own cavalry unit; order target", "order {target}", worth(100)).
		to(aUnit).at(cards.Of(OrderStep, IsOrdered, MoveStep, AttackStep)).note("In its owner's turn."),
	onOrders(OrdersMove, "orders move <n:&amount> more", "orders move 1 more",
		"the units that the command card orders may move {n:more hex/more hexes}", 50).upTo(6),
	onOrders(OrdersDice, "orders add"+someDice, "orders add 1 dice",
		"the units that the command card orders add {n:die/dice} to their attacks", 80).upTo(9),
	onOrders(OrdersStay, "no move", "no move", "the units that the command card orders cannot move in the Move step", -60),
	onOrders(OrdersAttackIfStill, "attack again if still", "attack again if still",
		"each unit that the command card orders may attack once more if it does not move", 80),
}

var shorthands = []verb{
	short("commit [a] <face"+anyFace+" [once] <then:effect>", "commit lore (aim own unit adjacent; heal 1)",
		"when self commits ([!once:30 times per roll (]pay commit {face} ({then})[!once:)])",
		"On a unit: its owner may commit such results, for the steps each time. The steps start with the roll's target."),
	short("recover <n:&amount>", "recover 1", "aside (target self; heal {n})", "On a unit: it heals itself."),
	short("suffer <n:&amount>", "suffer 1", "aside (target self; damage {n})",
		"On a unit: it takes damage."),
	short("deal <n:&amount> damage within <range:1..15>", "deal 1 damage within 2",
		"aim enemy unit within {range}; damage {n}", "You pick an enemy that near."),
	short(aMarker+" an enemy [within <range:1..15>]", "blight an enemy within 3",
		"aim enemy unit[range: within {range}]; {marker} target", "You pick the enemy."),
	short("sacrifice <price:1..9> for <amount:1..9>", "sacrifice 1 for 2",
		"aim own engaged unit; aim enemy unit adjacent to target; damage {amount}; target previous; damage {price}",
		"An own unit suffers the first amount of damage, and an enemy next to it the second."),
	short("place [a] "+aTile+" <where:&filter>", "place a graveyard beside own unit", "aim clear hex {where}; place {tile}",
		"You pick the hex."),
	short("raise a minion", "raise a minion", "aim own minion unit; raise", "Raise Dead."),
	short("possess an enemy hitting on <a"+anyFace+" [<b"+anyFace+"] moving on <push"+anyFace,
		"possess an enemy hitting on strike cleave moving on morale",
		"aim enemy unit; possess target hitting on {a}[b: {b}] moving on {push}", "Spirit Possession."),
}

var costs = words([]verb{
	does(LoseLore, "<n:&amount> lore", "2 lore", "pay {n:lore}", cards.Gives(YieldLore, -100)),
	does(DiscardCards, someCards[1:], "1 lore card", "discard {n:card/cards} from your {deck} hand",
		cards.Gives(YieldCards, -100)).upTo(8),
	does(CommitResults, "commit <face"+anyFace+" [<n:1..9>]", "commit heroic", "commit {n} {face}", worth(100)).
		at(cards.Of(Rolls, MayCommit)).note("Results of your own roll, which lose their usual effect."),
})
