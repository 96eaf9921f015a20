package content

import "github.com/augur/augur/sim/cards"

// The verbs and costs of card text, by what they act on: a player, a matchup, the tackle under way or a manager.
const (
	VerbDown = iota
	VerbHit
	VerbInjure
	VerbEject
	VerbBench
	VerbRecall
	VerbStand
	VerbSubstitute
	VerbMove
	VerbTackle
	VerbSkills
	VerbForfeit
	VerbBall
	VerbTokens
	VerbDiscardTokens
	VerbPeek
	VerbBlood

	VerbSend
	VerbDropBall
	VerbRally
	VerbReplaceHighlight
	VerbDealHighlight

	VerbReroll
	VerbRerollDie
	VerbTurnDie
	VerbCallOff

	VerbDraw
	VerbDiscard
	VerbDiscardAtRandom
	VerbDrawContract
	VerbLoseContract
	VerbStealContract
	VerbDraftStar
	VerbDraftTeamUpgrade
	VerbDraftStaff
	VerbTakeStar
	VerbBox
	VerbRefresh
	VerbDiscardUpgrade
	VerbPlayAgain
	VerbPassWeek
	VerbGoFirst
)

const (
	howMany    = "[a] [<n:&amount>] "
	someCards  = howMany + "<unit:card|cards>"
	someTokens = howMany + "[cheating] <unit:token|tokens>"
	someBlood  = howMany + "blood [<unit:token|tokens>]"
	contracts  = howMany + "<unit:contract|contracts>"
	skillsRead = "{first}[second:, {second}][third:, {third}]"
	// faceWords are in the order of [Face].
	faceWords = "<face:hit|miss|fall>"
)

var (
	diceOnTheTable = cards.Of(AtRolling, AtRolledAgainst)
	aCard          = cards.Gives(YieldCards, 100)
	aDiscard       = cards.Gives(YieldCards, -100)
	aContractLost  = cards.Gives(YieldContracts, -100)
)

// byPlayer is a verb for the card's own player, or the nearest one.
func byPlayer(op uint8, pattern, example, reading string, gives int32) cards.Word {
	return cards.Word{Op: op, Pattern: pattern, Example: example, Reading: reading, Near: aPlayer, Impersonal: true,
		Most: MaxSkills, Gives: power(gives), Meaning: "That is the card's own player, if it has one."}
}

func onPlayer(op uint8, pattern, example, reading string, gives int32) cards.Word {
	return cards.Word{Op: op, Pattern: pattern, Example: "aim player; " + example, Reading: reading, Of: aPlayer,
		Most: MaxSkills, Gives: power(gives)}
}

// aimed marks a verb that would be a mistake on the card's own player, unless the text says "target self".
func aimed(w cards.Word) cards.Word {
	w.Aimed = true
	return w
}

var verbs = []cards.Word{
	aimed(onPlayer(VerbDown, "down", "down", "down {target}, if he stands", -200)),
	aimed(onPlayer(VerbHit, "<v:hit|knock>", "hit", "down {target}, or injure him if he is downed", -200)),
	aimed(onPlayer(VerbInjure, "injure", "injure", "injure {target}", -250)),
	aimed(onPlayer(VerbEject, "eject", "eject", "eject {target}", -250)),
	onPlayer(VerbBench, "bench", "bench", "send {target} to his team's discards", -250),
	{Op: VerbRecall, Pattern: "<v:recall|return> [to hand]", Example: "aim own player; recall", Of: aPlayer,
		Reading: "return {target} to his manager's hand", Gives: []cards.Gift{{Yield: YieldPower, Hundredths: -250}, aCard[0]}},
	onPlayer(VerbStand, "stand [up]", "stand", "stand {target} up", 200),
	onPlayer(VerbSubstitute, "substitute", "substitute",
		"put the top card of his team's deck in the place of {target}, without skills", 100),
	onPlayer(VerbMove, "move", "move", "have his manager move {target} to another matchup", 30),
	{Op: VerbTackle, Pattern: "tackle", Example: "aim opponent; tackle", Of: aPlayer, Near: aPlayer, Aimed: true,
		Reading: "let {near} tackle {target}", Gives: power(-80)},
	byPlayer(VerbSkills, "use "+someSkills, "use pass tackle", "let {near} use "+skillsRead, 80),
	onPlayer(VerbSkills, "grant "+someSkills, "grant sprint", "let {target} use "+skillsRead, 80),
	onPlayer(VerbForfeit, "forfeit skills", "forfeit skills", "cancel {target's} unused skills", -50),
	byPlayer(VerbBall, "<v:take|gain> [the] ball", "take the ball", "give the ball to {near}", 250),
	onPlayer(VerbBall, "give [the] ball", "give the ball", "give the ball of his matchup to {target}", 250),
	byPlayer(VerbTokens, "<v:take|gain> "+someTokens, "take 1 token", "put {n:cheating token/cheating tokens} on {near}", 30),
	onPlayer(VerbTokens, "give "+someTokens, "give 2 tokens", "put {n:cheating token/cheating tokens} on {target}", 30),
	onPlayer(VerbDiscardTokens, "<v:discard|remove> "+someTokens, "discard 1 token",
		"take {n:face-down token/face-down tokens} off {target}", -30),
	{Op: VerbPeek, Pattern: "peek", Example: "aim player; peek", Of: aPlayer, Personal: true,
		Reading: "look at a cheating token on {target}, and swap it for a random one if you wish"},
	byPlayer(VerbBlood, "<v:take|gain> "+someBlood, "gain 1 blood", "put {n:blood token/blood tokens} on {near}", 100),
	onPlayer(VerbBlood, "give "+someBlood, "give 1 blood", "put {n:blood token/blood tokens} on {target}", 100),

	{Op: VerbSend, Pattern: "send", Example: "aim player; aim matchup; send", Of: aMatchup, After: aPlayer,
		Reading: "move {previous} to {target}, if his team may play there"},
	{Op: VerbDropBall, Pattern: "<v:drop|loosen> [the] ball", Example: "drop the ball", Near: OnThePitch, Impersonal: true,
		Reading: "put the ball here at midfield", Gives: power(100)},
	{Op: VerbRally, Pattern: "rally <n:&amount>", Example: "rally 2", Near: OnThePitch, Gives: power(100),
		Reading: "add {n:Star Power} to your team's total here", Meaning: "It counts while the team has a player there."},
	{Op: VerbReplaceHighlight, Pattern: "replace [the] highlight", Example: "aim highlight; replace highlight", Of: aMatchup,
		Reading: "replace the card of {target} with the top Highlight", Meaning: "Not in the Scoreboard phase."},
	{Op: VerbDealHighlight, Pattern: "deal " + howMany + "<unit:highlight|highlights>", Example: "deal 1 highlight", Most: 3,
		Impersonal: true, Reading: "deal {n:more Highlight/more Highlights}", Meaning: "Before the Scoreboard; up to 7 in all."},

	{Op: VerbRerollDie, Pattern: "reroll <a:a|1|one> die", Example: "reroll a die", During: diceOnTheTable, Gives: power(50),
		Reading: "roll again the tackle's die that is worse for you"},
	{Op: VerbReroll, Pattern: "reroll [the] [dice]", Example: "reroll the dice", During: diceOnTheTable, Impersonal: true,
		Reading: "roll the tackle's dice again", Gives: power(50)},
	{Op: VerbTurnDie, Pattern: "turn [a] die to " + faceWords, Example: "turn a die to hit", During: diceOnTheTable,
		Reading: "turn the tackle's die that is worse for you to a {face}", Gives: power(100)},
	{Op: VerbCallOff, Pattern: "cancel [the] tackle", Example: "cancel the tackle", Impersonal: true, Gives: power(100),
		During: diceOnTheTable | cards.Of(AtTackling, AtTackled), Reading: "call the tackle off"},
	{Pattern: "roll [a] [tackle] die <then:effect> [else <otherwise:effect>]", Example: "roll a die (gain 2) else (lose 1)",
		Means:   "roll d6; if shows hit ({then})[otherwise: else ({otherwise})]",
		Meaning: `The steps follow on target down. For the other faces, go on with "if shows fall (…)".`},

	{Op: VerbDrawContract, Pattern: "<v:draw|gain|take> " + contracts, Example: "draw 1 contract", Most: 9,
		Reading: "draw {n:contract/contracts}", Gives: cards.Gives(YieldContracts, 100)},
	{Op: VerbLoseContract, Pattern: "<v:lose|discard|return> " + contracts, Example: "lose 1 contract", Most: 9,
		Reading: "put {n:contract/contracts} back in the pool", Meaning: "Not those of a head start.", Gives: aContractLost},
	{Op: VerbStealContract, Pattern: "steal " + contracts, Example: "aim rival; steal 1 contract", Of: aManager, Most: 9,
		Aimed: true, Personal: true, Reading: "take {n:contract/contracts} from {target}", Gives: aContractLost},
	{Op: VerbTakeStar, Pattern: "take [a] star into hand", Example: "take a star into hand",
		Reading: "take the top Star of your league into your hand",
		Gives:   []cards.Gift{{Yield: YieldStars, Hundredths: 100}, aCard[0]}},
	draft(VerbDraftStar, "<unit:star|stars>", "stars", "Star/Stars", YieldStars),
	draft(VerbDraftTeamUpgrade, "team <unit:upgrade|upgrades>", "team upgrades", "Team Upgrade/Team Upgrades", YieldTeamUpgrades),
	draft(VerbDraftStaff, "staff [<unit:upgrade|upgrades>]", "staff", "Staff Upgrade/Staff Upgrades", YieldStaff),
	{Op: VerbDraw, Pattern: "draw " + someCards, Example: "draw a card", Reading: "draw {n:card/cards}", Most: 9, Gives: aCard,
		Meaning: "They can be played this week, unless you have passed."},
	{Op: VerbDraw, Pattern: "draw <n:&amount>", Example: "draw 2", Reading: "draw {n:card/cards}", Most: 9, Gives: aCard},
	{Op: VerbDiscardUpgrade, Pattern: "discard this [<unit:card|upgrade>]", Example: "discard this upgrade",
		Reading: "discard this upgrade", Gives: cards.Gives(YieldStaff, -100)},
	{Op: VerbDiscardAtRandom, Pattern: "discard " + howMany + "[<unit:card|cards>] at random", Most: 9, Gives: aDiscard,
		Example: "discard 1 at random", Reading: "discard {n:card/cards} at random"},
	{Op: VerbDiscard, Pattern: "discard " + someCards, Example: "discard a card", Reading: "discard {n:card/cards}", Most: 9,
		Gives: aDiscard},
	{Op: VerbDiscard, Pattern: "discard <n:&amount>", Example: "discard 2", Reading: "discard {n:card/cards}", Most: 9,
		Gives: aDiscard},
	{Op: VerbBox, Pattern: "box [a] player", Example: "box a player", Gives: cards.Gives(YieldCards, 30),
		Reading: "if you wish, box a player of your hand, deck or discards"},
	{Op: VerbRefresh, Pattern: "refresh [upgrades]", Example: "refresh upgrades", Gives: power(100),
		Reading: `ready your upgrades' printed "action" and "response" sentences again`},
	{Op: VerbPlayAgain, Pattern: "play again", Reading: "take the next turn", Gives: power(10)},
	{Op: VerbPassWeek, Pattern: "pass [for] [the] week", Example: "pass for the week", Gives: cards.Gives(YieldCards, -200),
		Reading: "play no more players this week"},
	{Op: VerbGoFirst, Pattern: "go first", Reading: "be the first manager next week"},

	{Pattern: "<n:&amount> more star power [per <each:&value>] [for <pick:&pick>] [while <if:&condition>]",
		Example: "1 more star power for own players while behind",
		Means:   "boost star_power {n}[each: per {each}][pick: for {pick}][if: while {if}]"},
	{Pattern: "action <then:effect>", Example: "action (either (gain 2) or (draw 1))", Means: "at action ({then})",
		Meaning: "An Action, which may follow a commit once a week."},
	{Pattern: "when <moment:&moment> <then:effect>", Example: "when downed (gain 2)", Means: "at {moment} ({then})",
		Meaning: "When it happens to the card's player, or else to you or yours. The target stays as it was."},
}

// draft gives half a card for each one drawn, since only one is kept.
func draft(op uint8, unit, example, reading string, yield cards.Yield) cards.Word {
	return cards.Word{Op: op, Pattern: "<v:draft|gain> " + howMany + unit, Example: "draft 2 " + example, Most: 9,
		Reading: "draw {n:" + reading + "} and keep one for your improvement pile", Gives: cards.Gives(yield, 50)}
}

var costs = []cards.Word{
	{Op: VerbDiscard, Pattern: someCards, Example: "1 card", Reading: "discard {n:card/cards}", Most: 9, Gives: aDiscard},
	{Op: VerbLoseContract, Pattern: contracts, Example: "1 contract", Most: 9, Gives: aContractLost,
		Reading: "put {n:contract/contracts} back in the pool"},
	{Op: VerbDiscardUpgrade, Pattern: "this <unit:upgrade|card>", Example: "this upgrade", Reading: "discard this upgrade",
		Gives: cards.Gives(YieldStaff, -100)},
}
