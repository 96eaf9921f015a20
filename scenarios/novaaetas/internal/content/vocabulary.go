package content

import "github.com/augur/augur/sim/spec"

var cardVocabulary = &spec.Vocabulary{
	Name: "Action Cards",
	Text: "The Prey's text takes all the words of cards and rules. These two mean something else on its cards.",
	Phrases: []spec.Phrase{
		{Pattern: "status [" + whoWords + "] " + harmWords + " [and <second:" + harms + ">]",
			Example: "status farthest poisoned",
			Means:   "target [who:{who}][!who:target]; give {harm}[second: and {second}]"},
		{Pattern: "heal" + woundWords, Example: "heal 2", Means: "recover {n}"},
	},
	Includes: Language.Vocabulary(),
}

// The keywords of a Hero's gear and Skills.
const (
	opWeapon = iota
	opSpell
	opHeal
	opGain
	opSwap
	opCharge
	opResistance
	opRenew
	opStealth
	opNoReactions
	opFlank
	opSpellsDash
	opSpellsInflict
	keywords
)

const testReading = "{test}[extra: plus {extra:die/dice}]"

var abilityVocabulary = &spec.Vocabulary{
	Name: "Gear and Skills",
	Text: "What a Hero's card gives. Each of these keywords is an action at the row's cost, or a lasting benefit. " +
		"The card also takes all the words of cards and rules: its triggers and boosts hold while the Hero stands, and " +
		"its other steps together are one action at the row's cost. If those are only \"gain STATUS\" and \"threat N\", " +
		"each is an action of its own, and the Threat is for once per activation.",
	Phrases: []spec.Phrase{
		{Op: opWeapon, Pattern: "attack " + testWords +
			" [plus <extra:1..4>] [range <reach:1..30>] [lethal] [stun] [burn] [tackle] [status " + harmWords + "]",
			Example: "attack dexterity plus 1 range 4 lethal",
			Reading: "as an action, attack with " + testReading + "[reach:, range {reach}][lethal:, Lethal][stun:, Stun]" +
				"[burn:, Burn][tackle:, Tackle][harm:, leaving the Prey {harm}]",
			Meaning: "A physical attack. Range is 1 if left out. Traits and the Status need a Wound."},
		{Op: opSpell, Pattern: "spell " + testWords +
			" [plus <extra:1..4>] range <reach:1..30> needs <needed:1..9> wounds <amount:1..9> " +
			"[and 1 per <symbol:moon|star|sun>] [status " + harmWords + "]",
			Example: "spell mind range 6 needs 2 wounds 2 and 1 per moon",
			Reading: "as an action, cast a spell with " + testReading + " at range {reach}, which with " +
				"{needed:success/successes} deals {amount:Wound/Wounds}[symbol: and 1 for each {symbol}]" +
				"[harm:, leaving the Prey {harm}]",
			Meaning: "A psychic attack, against the Psychic Defense."},
		{Op: opHeal, Pattern: "heal " + testWords + " [plus <extra:1..4>] range <reach:0..30>", Example: "heal mind range 3",
			Reading: "as an action, roll " + testReading + ", and each 5 or more takes a Wound off a Hero within {reach}",
			Meaning: "That may be the healer."},
		{Op: opGain, Pattern: gainPattern + " for <cost:1..11>", Example: "gain advantaged and lucky for 3",
			Reading: "as an action for {cost:AP}, become {boon}[second: and {second}]"},
		{Op: opSwap, Pattern: "swap", Example: "swap",
			Reading: "as an action once per activation, trade places with an adjacent model"},
		{Op: opCharge, Pattern: "charge <amount:1..9>", Example: "charge 3",
			Reading: "for this cost on top of a weapon's, first take up to {amount:Dash/Dashes} to the Prey's side"},
		{Op: opResistance, Pattern: "resistance <amount:1..9>", Example: "resistance 1",
			Reading: "Resistance takes the first {amount} of the mission's Wounds"},
		{Op: opRenew, Pattern: "renew " + boonWords, Example: "renew shielded",
			Reading: "become {boon} at the start of each activation"},
		{Op: opStealth, Pattern: "stealth <amount:1..9>", Example: "stealth 1",
			Reading: "the Control Area is {amount} smaller against this Hero"},
		{Op: opNoReactions, Pattern: "no reactions", Example: "no reactions",
			Reading: "this Hero provokes no Reaction Attacks"},
		{Op: opFlank, Pattern: "flank <amount:1..3>", Example: "flank 1",
			Reading: "attacks gain {amount:die/dice} while another standing Hero is next to the Prey"},
		{Op: opSpellsDash, Pattern: "spells dash <amount:1..9>", Example: "spells dash 2",
			Reading: "after a spell that works, take up to {amount:Dash/Dashes}"},
		{Op: opSpellsInflict, Pattern: "spells status " + harmWords, Example: "spells status burned",
			Reading: "spells that wound also leave the Prey {harm}"},
		{Op: keywords, Pattern: "move <n:&amount>", Example: "move 2", Means: "dash {n}"},
		{Op: keywords, Pattern: "push <n:&amount>", Example: "push 1", Means: "shove {n}"},
	},
	Includes: Language.Vocabulary(),
}
