package content

import (
	"github.com/augur/augur/sim/cards"
)

// The nouns of card text. A unit and a casualty go by their place in the position, and a hex by its number.
const (
	UnitNoun = cards.FirstNoun + iota
	HexNoun
	CasualtyNoun
)

var (
	aSeat, aUnit, aHex = cards.Of(cards.Seat), cards.Of(UnitNoun), cards.Of(HexNoun)
	unitOrSeat         = aUnit | aSeat
	anyUnit            = aUnit | cards.Of(CasualtyNoun)
	aPlace             = aUnit | aHex
)

// What a forecast tells apart, besides VP. Dice, moves and markers count as the damage that they are worth.
const (
	YieldDamage = cards.FirstYield + iota
	YieldHealing
	YieldLore
	YieldCards
)

func worth(hundredthsOfDamage int32) []cards.Gift {
	return cards.Gives(YieldDamage, hundredthsOfDamage)
}

// Language is BattleLore's words for card text and house rules.
var Language = &cards.Language{
	Text: "Lore cards, command cards, abilities, goals and house rules all take these words. " +
		"A round is a turn of each player. A boost on a played card lasts to the end of the round, " +
		`unless it is inside "this roll", "this combat", "this turn", "this game" or "until".`,
	Points: "VP",
	Nouns: []cards.NounInfo{
		cards.Seat: {Words: "player|players", Reading: "player/players"},
		UnitNoun:   {Words: "unit|units", Reading: "unit/units", Meaning: "A unit on the board."},
		HexNoun:    {Words: "hex|hexes", Reading: "hex/hexes"},
		CasualtyNoun: {Words: "casualty|casualties", Reading: "eliminated unit/eliminated units",
			Meaning: "A unit that has been eliminated, and is still off the board."},
	},
	Kinds: kinds, Moments: moments,
	Periods: []cards.Period{{Word: "turn", Ends: TurnEnd}, {Word: "combat", Ends: CombatEnd}, {Word: "roll", Ends: RollEnd}},
	Verbs:   verbs, Costs: costs, Filters: filters, Counts: counts, Traits: traits,
	Yields: []int{cards.YieldPoints: 100, YieldDamage: 10, YieldHealing: 7, YieldLore: 3, YieldCards: 5},
}

// The moments. Those up to TurnEnd happen to the player whose turn it is.
const (
	TurnStart = cards.FirstMoment + iota
	Commands
	OrderStep
	MoveStep
	MovesDone
	AttackStep
	AttacksDone
	VPStep
	TurnEnd

	PlaysLore
	GainsLore
	Scores

	IsOrdered
	Moves
	Advances
	Retreats
	Damaged
	DealsDamage
	Recovers
	Marked
	Eliminated
	Eliminates
	Returns

	Attacks
	Counters
	AboutToRoll
	Rolls
	MayCommit
	RollEnd
	CombatEnd
	Attacked
	AboutToBeRolledAt
	RolledAt
)

// The moments of a roll, as its roller and as its target meets them, and those at which its dice lie on the table.
var (
	OfRoller = cards.Of(Attacks, Counters, AboutToRoll, Rolls, MayCommit, RollEnd, CombatEnd)
	OfTarget = cards.Of(Attacked, AboutToBeRolledAt, RolledAt)

	beforeDice   = cards.Of(Attacks, Counters, AboutToRoll, Attacked, AboutToBeRolledAt)
	DiceShown    = cards.Of(Rolls, MayCommit, RolledAt)
	beforeDamage = beforeDice | DiceShown
	ownSteps     = cards.Of(TurnStart, OrderStep, MoveStep, AttackStep, AttacksDone)
)

// KillMoments are those of an elimination.
const KillMoments cards.Moments = 1<<Eliminated | 1<<Eliminates

func ofTurn(words, reading, meaning string) cards.MomentInfo {
	return cards.MomentInfo{Words: words, Reading: reading, Meaning: meaning, Subject: aSeat, Often: 100}
}

func ofUnit(words, reading, amount string, often int) cards.MomentInfo {
	return cards.MomentInfo{Words: words, Reading: reading, Amount: amount, Subject: aUnit, Often: often}
}

func ofFight(words, reading, other, meaning string, often int) cards.MomentInfo {
	return cards.MomentInfo{Words: words, Reading: reading, Meaning: meaning, Subject: aUnit, Other: aUnit,
		OtherName: other, Often: often}
}

const (
	rollsTarget = "the roll's target"
	theRoller   = "the roller"
	byACard     = "A player stands for the damage of a lore card, command card or goal."
)

var moments = []cards.MomentInfo{
	TurnStart:   ofTurn("turn_start|command_step", "begins a turn", ""),
	Commands:    ofTurn("commands|plays_command", "has played a command card", ""),
	OrderStep:   ofTurn("order_step", "begins the Order step", ""),
	MoveStep:    ofTurn("move_step", "begins the Move step", ""),
	MovesDone:   ofTurn("after_moves", "ends the Move step", ""),
	AttackStep:  ofTurn("attack_step", "begins the Attack step", ""),
	AttacksDone: ofTurn("after_attacks", "ends the Attack step", ""),
	VPStep:      ofTurn("vp_step", "begins the VP step", "Units still count as ordered and moved."),
	TurnEnd:     ofTurn("turn_end", "ends a turn", "After the Lore step."),

	PlaysLore: {Words: "plays_lore|play_lore|casts", Reading: "plays a lore card", Subject: aSeat, Amount: "the lore paid",
		Meaning: "It is paid for, and has not yet done anything.", Often: 60},
	GainsLore: {Words: "gains_lore|gain_lore", Reading: "gains lore", Subject: aSeat, Amount: "the lore gained", Often: 150},
	Scores:    {Words: "scores|score", Reading: "gains VP", Subject: aSeat, Amount: "the VP gained", Often: 130},

	IsOrdered: ofUnit("ordered", "is ordered", "", 35),
	Moves:     ofUnit("moves|move", "has moved of its own accord", "the distance moved", 25),
	Advances:  ofUnit("advances|advance|pursues", "has advanced or pursued", "", 8),
	Retreats:  ofUnit("retreats|retreat", "has retreated", "the distance retreated", 10),
	Damaged: {Words: "damaged|suffers", Reading: "suffers damage", Subject: aUnit, Other: unitOrSeat,
		OtherName: "the dealer of the damage", Amount: "the damage", Meaning: byACard, Often: 25},
	DealsDamage: {Words: "damages|deals_damage|wounds", Reading: "damages an enemy", Subject: unitOrSeat, Other: aUnit,
		OtherName: "the damaged unit", Amount: "the damage", Often: 25},
	Recovers: ofUnit("recovers|heals|healed", "recovers health", "the health recovered", 3),
	Marked:   ofUnit("marked|afflicted", "is blighted, poisoned or stunned", "", 4),
	Eliminated: {Words: "eliminated|dies|killed", Reading: "is eliminated", Subject: aUnit, Other: unitOrSeat,
		OtherName: "the killer", Amount: "the eliminated unit's cost", Meaning: "It is off the board by then.", Often: 6},
	Eliminates: {Words: "eliminates|eliminate|kills|kill", Reading: "eliminates an enemy", Subject: unitOrSeat, Other: aUnit,
		OtherName: "the eliminated unit", Amount: "the eliminated unit's cost", Often: 25},
	Returns: ofUnit("returns|rises", "comes back at full health, by a Graveyard or a card", "", 2),

	Attacks:     ofFight("attacks|attack", "attacks", "the defender", "A counter is no attack.", 30),
	Counters:    ofFight("counters|counter", "counters", "the attacker", "", 12),
	AboutToRoll: ofFight("before_roll", "is about to roll", rollsTarget, "In an attack or a counter.", 40),
	Rolls:       ofFight("rolls|roll|after_roll", "has rolled", rollsTarget, "Before any die is committed.", 40),
	MayCommit: {Words: "commits", Reading: "may commit dice", Subject: aUnit, Other: aUnit, OtherName: rollsTarget,
		Meaning: "Its owner picks among these and its printed abilities.", Offered: "roll", Often: 20},
	RollEnd:   ofFight("roll_end", "has resolved a roll", rollsTarget, "After damage, retreats and lore.", 40),
	CombatEnd: ofFight("after_combat|combat_end", "has finished an attack", "the defender", "After counter and advance.", 30),
	Attacked:  ofFight("attacked", "is attacked", "the attacker", "", 30),

	AboutToBeRolledAt: ofFight("before_enemy_roll", "is about to be rolled against", theRoller, "", 40),
	RolledAt:          ofFight("enemy_roll", "has been rolled against", theRoller, "After commits, before damage.", 40),
}
