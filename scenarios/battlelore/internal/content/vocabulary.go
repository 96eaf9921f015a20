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

func phrase[Op ~uint8](op Op, pattern, example, reading string) spec.Phrase {
	return spec.Phrase{Op: int(op), Pattern: pattern, Example: example, Reading: reading}
}

// keyword reads as its name and its rule.
func keyword(op Ability, word, rule string) spec.Phrase {
	return spec.Phrase{Op: int(op), Pattern: word, Example: word, Reading: word + ": " + rule, Outermost: true}
}

var abilityWords = &spec.Vocabulary{Name: "abilities", Includes: Language.Vocabulary(),
	Text: "A unit's abilities: these printed ones, and any triggers and boosts. A die that is committed loses its usual " +
		"effect. For blight, executioner, possess and regenerate, a parameter such as icon.blight sets which result it takes. " +
		`In "when self" and "commit", heal, cure, move and attack again are for the unit itself until something is aimed at.`,
	Phrases: []spec.Phrase{
		keyword(Blight, "blight", "commit a heroic result to blight the target"),
		keyword(Bloodthirst, "bloodthirst", "commit a heroic result to recover 1 health"),
		keyword(DoubleShot, "double shot", "it attacks twice if it did not move in the Move step"),
		keyword(Ethereal, "ethereal", "it moves and retreats through units, and all but casters roll 1 die fewer against it"),
		keyword(Executioner, "executioner",
			"commit a heroic result to turn the target's retreats into damage, unless it is supported"),
		keyword(Ferocity, "ferocity", "it may counter before it retreats"),
		keyword(Flanking, "flanking", "other friendly units add 1 die when they attack an enemy next to it"),
		keyword(Flying, "flying",
			"it moves over units and terrain, and melee units that do not fly roll 1 die fewer against it"),
		keyword(Frenzy, "frenzy", "commit a heroic result to deal 1 damage and suffer 1"),
		phrase(Immovable, "immovable <amount:1..6>", "immovable 1",
			"immovable: it may ignore {amount:retreat/retreats} of a roll"),
		keyword(Lunge, "lunge", "it moves 1 hex more if it then stands next to an enemy"),
		keyword(Massive, "massive", "it cannot enter a building"),
		phrase(Mobility, "mobility <amount:1..6>", "mobility 3", "mobility: it may move {amount:hex/hexes} after its attack"),
		keyword(Possess, "possess", "commit a heroic result to swap hexes with the target, which cannot counter"),
		phrase(Pursue, "pursue <amount:1..6>", "pursue 2", "pursue: once a turn, instead of advancing, "+
			"it moves up to {amount:hex/hexes}, the vacated one first, and attacks again"),
		keyword(Rage, "rage", "it adds 1 die for each figure that it has lost"),
		keyword(Regenerate, "regenerate", "commit lore results to recover 1 health each"),
		keyword(StunningBlow, "stunning blow", "commit a heroic result to stun the target"),
		keyword(SuperiorTactics, "superior tactics", "commit a heroic result to cause 1 retreat"),
		keyword(Terrify, "terrify", "each of its morale results causes 2 retreats"),
		keyword(Vigilant, "vigilant", "its target cannot counter"),
		keyword(VipersBite, "vipers bite", "commit a heroic result to poison the target"),
		phrase(noAbility, "none", "none", "it has no ability"),
	}}

var armyWords = &spec.Vocabulary{Name: "armies", Text: "The units of an army list.",
	Phrases: []spec.Phrase{{Pattern: "[<count:0..99>] <unit:@units>", Example: "3 reanimates",
		Reading: "[count:{count}][!count:1] {unit}", Meaning: "Units of a row of the units table."}}}

var commandWords = &spec.Vocabulary{Name: "commands", Includes: Language.Vocabulary(),
	Text: "What a command card does, as the Order step begins. Before any aim, " +
		`"move 1 more" and "add 1 dice" are short for "orders move 1 more" and "orders add 1 dice".`,
	Phrases: []spec.Phrase{{Pattern: "copy last card", Example: "copy last card",
		Reading: "do what the opponent's last command card did", Meaning: "It must be the whole effect."}}}

type goalOp uint8

const (
	goalHold goalOp = iota
	goalDeny
)

const anyTerrain = "<terrain:clear|forest|hill|building|ford|bridge>"

var goalWords = &spec.Vocabulary{Name: "goals", Includes: Language.Vocabulary(),
	Text: "The condition of a scenario goal, in up to four parts. Triggers and boosts beside them hold as its effect does.",
	Phrases: []spec.Phrase{
		phrase(goalHold, "hold "+anyTerrain+" [with <unit:@units>]", "hold hill with rune_golems",
			"to score, have a unit[unit: of {unit}] on any {terrain} hex"),
		phrase(goalDeny, "deny "+anyTerrain, "deny building", "to score, have no enemy on any {terrain} hex of your half's map"),
	}}
