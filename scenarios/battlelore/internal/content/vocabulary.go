package content

import "github.com/augur/augur/sim/spec"

// Ability is something that a unit can do.
type Ability uint8

// Those before Commits are used by committing a die.
const (
	VipersBite Ability = iota
	Frenzy
	Plague // from standing on Plaguelands
	Poison // against a poisoned unit
	SuperiorTactics
	Executioner
	StunningBlow
	Blight
	Bloodthirst
	Regenerate
	Possess

	Flying
	Ethereal
	Massive
	Vigilant
	Flanking
	Ferocity
	Rage
	Lunge
	DoubleShot
	Terrify
	Pursue
	Mobility
	Immovable
	noAbility

	Commits = Flying
)

// CommitNames spells what a die can be committed to.
var CommitNames = []string{"vipers_bite", "frenzy", "plaguelands", "poison", "superior_tactics", "executioner",
	"stunning_blow", "blight", "bloodthirst", "regenerate", "possess"}

func phrase[Op ~uint8](op Op, pattern, example, meaning string) spec.Phrase {
	return spec.Phrase{Op: int(op), Pattern: pattern, Example: example, Meaning: meaning}
}

func keyword[Op ~uint8](op Op, word, meaning string) spec.Phrase {
	return phrase(op, word, word, meaning)
}

var abilityWords = &spec.Vocabulary{Name: "abilities",
	Text: "A unit's abilities. A die that is committed to one loses its usual effect. " +
		"For blight, executioner, possess and regenerate, a parameter such as icon.blight sets which result it takes.",
	Phrases: []spec.Phrase{
		keyword(Blight, "blight", "Commit a heroic result to blight the target."),
		keyword(Bloodthirst, "bloodthirst", "Commit a heroic result to recover 1 health."),
		keyword(DoubleShot, "double shot", "Attacks twice if it did not move in the Move step."),
		keyword(Ethereal, "ethereal",
			"Moves and retreats through units. Units that are not casters roll 1 die fewer against it."),
		keyword(Executioner, "executioner",
			"Commit a heroic result: the target's retreats become damage, unless it is supported."),
		keyword(Ferocity, "ferocity", "May counter before it retreats."),
		keyword(Flanking, "flanking", "Other friendly units add 1 die when they attack an enemy next to it."),
		keyword(Flying, "flying", "Moves over units and terrain. Melee units that do not fly roll 1 die fewer against it."),
		keyword(Frenzy, "frenzy", "Commit a heroic result to deal 1 damage and suffer 1."),
		phrase(Immovable, "immovable <amount:1..6>", "immovable 1", "May ignore that many retreats of a roll."),
		keyword(Lunge, "lunge", "Moves 1 hex more if it then stands next to an enemy."),
		keyword(Massive, "massive", "Cannot enter a building."),
		phrase(Mobility, "mobility <amount:1..6>", "mobility 3", "May move that many hexes after its attack."),
		keyword(Possess, "possess", "Commit a heroic result to swap hexes with the target, which cannot counter."),
		phrase(Pursue, "pursue <amount:1..6>", "pursue 2",
			"Once a turn, instead of advancing, moves up to that many hexes, the vacated one first, and attacks again."),
		keyword(Rage, "rage", "Adds 1 die for each figure that it has lost."),
		keyword(Regenerate, "regenerate", "Commit lore results to recover 1 health each."),
		keyword(StunningBlow, "stunning blow", "Commit a heroic result to stun the target."),
		keyword(SuperiorTactics, "superior tactics", "Commit a heroic result to cause 1 retreat."),
		keyword(Terrify, "terrify", "Each morale result causes 2 retreats."),
		keyword(Vigilant, "vigilant", "Its target cannot counter."),
		keyword(VipersBite, "vipers bite", "Commit a heroic result to poison the target."),
		keyword(noAbility, "none", "No ability."),
	}}

var armyWords = &spec.Vocabulary{Name: "armies", Text: "The units of an army list.",
	Phrases: []spec.Phrase{{Pattern: "[<count:0..99>] <unit:@units>", Example: "3 reanimates",
		Meaning: "That many units, or one, of a row of the units table."}}}

type commandOp uint8

const (
	commandOrder commandOp = iota
	commandMove
	commandDice
	commandNoMove
	commandStillAttack
	commandLore
	commandCopy
)

// audiences is in the order of the constants of [Audience].
const audiences = "<who:infantry|archer|cavalry|elite|legend|caster|left|centre|right|anywhere|unweakened|engaged>"

var commandWords = &spec.Vocabulary{Name: "commands",
	Text: "What a command card does. Its bonuses go to the units that it orders.",
	Phrases: []spec.Phrase{
		phrase(commandOrder, "order <count:1..18> "+audiences, "order 2 left",
			"Order that many units: of a type, in a section, anywhere, that are not weak, or that stand next to an enemy."),
		phrase(commandOrder, "order all "+audiences, "order all archer", "Order every such unit."),
		phrase(commandMove, "move <amount:1..3> more", "move 1 more", "They may move that many more hexes."),
		phrase(commandDice, "add <amount:1..4> dice", "add 1 dice", "They add dice to their attacks."),
		keyword(commandNoMove, "no move", "They cannot move in the Move step."),
		keyword(commandStillAttack, "attack again if still", "Each that does not move may attack once more."),
		phrase(commandLore, "gain <amount:1..9> lore", "gain 2 lore", "Gain lore tokens."),
		keyword(commandCopy, "copy last card", "Do what the opponent's last command card did. It must be the whole effect."),
	}}

// LoreOp is what an effect of a lore card does.
type LoreOp uint8

// Each is explained in loreWords.
const (
	LoreOrder LoreOp = iota
	LoreHaste
	LoreDice
	LoreReroll
	LoreAddDamage
	LoreAddRetreats
	LoreIgnoreDamage
	LoreIgnoreRetreats
	LoreSurge
	LoreTrueArrows
	LoreCounterFirst
	LoreAttackAgain
	LoreHeal
	LoreSacrifice
	LoreDamage
	LoreAfflict
	LoreGain
	LorePlaguelands
	LoreVolley
	LoreRaise
	LorePossess
)

const anyFace = ":strike|cleave|pierce|morale|lore|heroic>"

var loreWords = &spec.Vocabulary{Name: "lore",
	Text: "What a lore card does, in up to four steps. Each step fits only the timings in brackets; " +
		"own steps are order_step, move_step, attack_step and after_attacks.",
	Phrases: []spec.Phrase{
		phrase(LoreOrder, "order <amount:1..6> more", "order 1 more", "Order more units, anywhere (order_step)."),
		phrase(LoreHaste, "move <amount:1..4> more", "move 2 more", "An ordered unit may move farther (move_step)."),
		phrase(LoreSurge, "add <amount:1..4> dice to every attack", "add 1 dice to every attack",
			"Every attack this turn has more dice (own steps)."),
		phrase(LoreDice, "add <amount:1..6> dice", "add 3 dice", "This roll has more dice (before_roll)."),
		keyword(LoreReroll, "reroll", "Reroll any of the dice once (after_roll)."),
		phrase(LoreAddDamage, "add <amount:1..6> damage", "add 1 damage", "This roll deals more damage (after_roll)."),
		phrase(LoreAddRetreats, "add <amount:1..6> retreats", "add 2 retreats", "This roll causes more retreats (after_roll)."),
		phrase(LoreIgnoreDamage, "ignore <amount:1..9> damage", "ignore 2 damage",
			"The target ignores damage from this roll (enemy_roll)."),
		phrase(LoreIgnoreRetreats, "ignore [<amount:1..9>] retreats", "ignore retreats",
			"The target ignores that many retreats, or all (enemy_roll)."),
		keyword(LoreTrueArrows, "archers hit on strike and cleave",
			"This turn, ranged units also deal damage with those results (own steps)."),
		keyword(LoreCounterFirst, "counter first", "The target counters before the attack instead of after it (attacked)."),
		keyword(LoreAttackAgain, "attack again", "An ordered unit attacks once more (after_attacks)."),
		phrase(LoreHeal, "heal <amount:1..9>", "heal 2", "An own unit recovers health (any timing)."),
		phrase(LoreSacrifice, "sacrifice <price:1..9> for <amount:1..9>", "sacrifice 1 for 2",
			"An own unit suffers the first amount of damage, and an enemy next to it the second (own steps)."),
		phrase(LoreDamage, "deal <amount:1..9> damage [within <range:1..6>]", "deal 1 damage within 2",
			"An enemy unit suffers damage; it must be that near an own unit, if a range is given (own steps)."),
		phrase(LoreAfflict, "<marker:blight|poison|stun> an enemy [within <range:1..6>]", "blight an enemy within 3",
			"An enemy unit gets the marker; it must be that near an own unit, if a range is given (own steps)."),
		phrase(LoreGain, "gain <amount:1..9> lore", "gain 2 lore", "Gain lore tokens (any timing)."),
		keyword(LorePlaguelands, "place plaguelands", "Put a Plaguelands tile from the box on any clear hex (own steps)."),
		phrase(LoreVolley, "volley <amount:1..9> dice within <range:1..6> of <unit:@units> "+
			"hitting on <a"+anyFace+" [<b"+anyFace+"] [<c"+anyFace+"]",
			"volley 4 dice within 3 of skeleton_archers hitting on pierce heroic morale",
			"Roll; each hit deals 1 damage to a different enemy that near such an own unit, with no need of sight (own steps)."),
		keyword(LoreRaise, "raise a minion",
			"Move an own minion to the hex where the enemy fell, at full health, unmarked and unordered (enemy_eliminated)."),
		phrase(LorePossess, "possess an enemy hitting on <a"+anyFace+" [<b"+anyFace+"] moving on <push"+anyFace,
			"possess an enemy hitting on strike cleave moving on morale",
			"Roll an enemy unit's combat value against it; each hit is 1 damage, "+
				"and each moving result lets you move it 1 hex (own steps)."),
	}}

type goalOp uint8

const (
	goalHold goalOp = iota
	goalDeny
)

const anyTerrain = "<terrain:clear|forest|hill|building|ford|bridge>"

var goalWords = &spec.Vocabulary{Name: "goals", Text: "The condition of a scenario goal, in up to four parts.",
	Phrases: []spec.Phrase{
		phrase(goalHold, "hold "+anyTerrain+" [with <unit:@units>]", "hold hill with rune_golems",
			"An own unit, or one of that kind, stands on such a hex anywhere."),
		phrase(goalDeny, "deny "+anyTerrain, "deny building", "No enemy stands on any such hex of the own half's map."),
	}}
