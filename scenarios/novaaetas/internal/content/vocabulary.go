package content

import "github.com/augur/augur/sim/spec"

// What an [Effect] of an Action Card does.
const (
	OpTarget = iota
	OpMark
	OpMove
	OpMoveAway
	OpPlace
	OpPlaceAway
	OpAttack
	OpArea
	OpPsychic
	OpPush
	OpStatus
	OpRecover
)

// These lists are in the order of the types Selector, Status and Characteristic.
const (
	whoWords       = "<who:target|marked|farthest|nearest|most_wounded|least_wounded|most_threat|least_threat>"
	harms          = "stunned|burned|poisoned|blinded"
	harmWords      = "<harm:" + harms + ">"
	boons          = "shielded|advantaged|lucky|blessed"
	boonWords      = "<boon:" + boons + ">"
	testWords      = "<test:dexterity|physique|mind>"
	thresholdWords = "<threshold:2+|3+|4+|5+|6+|7+|8+>"
	hitWords       = "<hits:1..12> <noun:hits|hit> at " + thresholdWords
	afterWords     = "[push <squares:1..15>] [status " + harmWords + "] [and <other:" + harms + ">]"
	areaWords      = "[around " + whoWords + "] " + hitWords + " [range <reach:1..30>] [pierce] " + afterWords
)

var cardVocabulary = &spec.Vocabulary{
	Name: "Action Cards",
	Text: "What the Prey does when it draws a card. A step acts on the card's Target: the Hero that the latest " +
		"step named, or else the one that the Prey's priority picks. Priority also breaks ties between named Heroes, " +
		"and stands in for \"marked\" when nobody is Marked. Distances count orthogonal steps.",
	Phrases: []spec.Phrase{
		{Op: OpTarget, Pattern: "target " + whoWords, Example: "target most_wounded",
			Meaning: "Names the Target of the steps that follow."},
		{Op: OpMark, Pattern: "mark [" + whoWords + "]", Example: "mark farthest",
			Meaning: "The Mark moves to the Hero."},
		{Op: OpMoveAway, Pattern: "move <squares:1..30> away", Example: "move 4 away",
			Meaning: "The Prey walks to the square in reach that is farthest from the nearest standing Hero."},
		{Op: OpMove, Pattern: "move <squares:1..30> [toward " + whoWords + "] [to range <reach:1..30>]",
			Example: "move 3 to range 4",
			Meaning: "The Prey walks toward the nearest square with sight of the Target at that range, which is 1 if " +
				"left out."},
		{Op: OpPlace, Pattern: "place adjacent [to " + whoWords + "]", Example: "place adjacent to marked",
			Meaning: "The Prey is placed on the nearest free square next to the Hero, if there is one."},
		{Op: OpPlaceAway, Pattern: "place <squares:1..30> away", Example: "place 3 away",
			Meaning: "The Prey is placed on the free square within that distance that is farthest from the nearest " +
				"standing Hero."},
		{Op: OpAttack, Pattern: "attack [" + whoWords + "] " + hitWords +
			" [range <reach:1..30>] [pierce] " + afterWords,
			Example: "attack 3 hits at 6+ range 2 pierce push 1 status stunned and burned",
			Meaning: "A physical Attack on a Hero in range (1 if left out) and sight, who defends with Physique. Push " +
				"and the Statuses need a Wound."},
		{Op: OpArea, Pattern: "area <radius:1..30> " + areaWords,
			Example: "area 2, 2 hits at 5+ push 2",
			Meaning: "A physical Attack on every Hero within that distance of the Prey, or of the Hero named, " +
				"in sight or not. With a range, it is centred on the Target, who must be in range and sight."},
		{Op: OpArea, Pattern: "area <shape:burst|cross> " + areaWords,
			Example: "area burst around target 2 hits at 6+ range 3",
			Meaning: "The same, on 3 by 3 squares (burst) or on a square and its four neighbours (cross)."},
		{Op: OpPsychic, Pattern: "psychic [" + whoWords + "] range <reach:1..30> resist <needed:1..9> [at " + thresholdWords +
			"] [wounds <hits:1..12>] " + afterWords,
			Example: "psychic range 6 resist 2 at 5+ wounds 1",
			Meaning: "A psychic Attack on a Hero in range and sight. Short of that many Mind successes (at 5+ if left " +
				"out), all the rest applies, past armour and Shielded."},
		{Op: OpPush, Pattern: "push [" + whoWords + "] <squares:1..15>", Example: "push nearest 2",
			Meaning: "Pushes the Hero straight away from the Prey, with no Attack. The edge wounds as usual."},
		{Op: OpStatus, Pattern: "status [" + whoWords + "] " + harmWords, Example: "status farthest poisoned",
			Meaning: "The Hero gains the Status, with no Test."},
		{Op: OpRecover, Pattern: "heal <wounds:1..30>", Example: "heal 2",
			Meaning: "The Prey discards that many Wounds."},
	},
}

// The steps of a Hero's gear and Skills.
const (
	opWeapon = iota
	opSpell
	opHeal
	opGain
	opThreat
	opSwap
	opCharge
	opResistance
	opRenew
	opStealth
	opNoReactions
	opFlank
	opSpellsDash
	opSpellsInflict
)

var abilityVocabulary = &spec.Vocabulary{
	Name: "Gear and Skills",
	Text: "What a Hero's card gives. Each step is an action at the row's cost, or a lasting benefit.",
	Phrases: []spec.Phrase{
		{Op: opWeapon, Pattern: "attack " + testWords +
			" [plus <extra:1..4>] [range <reach:1..30>] [lethal] [stun] [burn] [tackle] [status " + harmWords + "]",
			Example: "attack dexterity plus 1 range 4 lethal",
			Meaning: "A physical attack with the characteristic's dice, plus any extra. Range is 1 if left out. " +
				"Traits and the Status need a Wound."},
		{Op: opSpell, Pattern: "spell " + testWords +
			" [plus <extra:1..4>] range <reach:1..30> needs <needed:1..9> wounds <amount:1..9> " +
			"[and 1 per <symbol:moon|star|sun>] [status " + harmWords + "]",
			Example: "spell mind range 6 needs 2 wounds 2 and 1 per moon",
			Meaning: "A psychic attack that inflicts its Wounds if enough dice reach the Psychic Defense."},
		{Op: opHeal, Pattern: "heal " + testWords + " [plus <extra:1..4>] range <reach:0..30>", Example: "heal mind range 3",
			Meaning: "Each 5 or more takes a Wound off a Hero in range, the healer included."},
		{Op: opGain, Pattern: "gain " + boonWords + " [and <other:" + boons + ">] [for <cost:1..11>]",
			Example: "gain advantaged and lucky for 3",
			Meaning: "The Hero gains the Statuses, for the row's cost unless the step gives another."},
		{Op: opThreat, Pattern: "threat <amount:1..15>", Example: "threat 1",
			Meaning: "Raises the Hero's Threat, once per activation."},
		{Op: opSwap, Pattern: "swap", Example: "swap", Meaning: "Trades places with an adjacent model, once per activation."},
		{Op: opCharge, Pattern: "charge <amount:1..9>", Example: "charge 3",
			Meaning: "For the row's cost on top of a weapon's, the Hero first takes that many Dashes to reach the " +
				"Prey's side."},
		{Op: opResistance, Pattern: "resistance <amount:1..9>", Example: "resistance 1",
			Meaning: "Armour that takes the mission's first Wounds."},
		{Op: opRenew, Pattern: "renew " + boonWords, Example: "renew shielded",
			Meaning: "The Hero gains the Status at the start of each activation."},
		{Op: opStealth, Pattern: "stealth <amount:1..9>", Example: "stealth 1",
			Meaning: "The Control Area is that much smaller against the Hero."},
		{Op: opNoReactions, Pattern: "no reactions", Example: "no reactions",
			Meaning: "The Hero provokes no Reaction Attacks."},
		{Op: opFlank, Pattern: "flank <amount:1..3>", Example: "flank 1",
			Meaning: "Extra attack dice while another standing Hero is next to the Prey."},
		{Op: opSpellsDash, Pattern: "spells dash <amount:1..9>", Example: "spells dash 2",
			Meaning: "After a spell that works, the Hero may take that many Dashes."},
		{Op: opSpellsInflict, Pattern: "spells status " + harmWords, Example: "spells status burned",
			Meaning: "The Hero's spells also give the Status when they wound."},
	},
}
