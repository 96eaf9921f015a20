package content

import "github.com/augur/augur/sim/spec"

// This file holds the printed keywords, which stand at the top of a card's text beside its triggers and boosts.

func keyword[O ~uint8](op O, pattern, example, reading string) spec.Phrase {
	return spec.Phrase{Op: int(op), Pattern: pattern, Example: example, Reading: reading, Glossary: glossary, Outermost: true}
}

type traitOp uint8

const (
	traitCopies traitOp = iota
	traitEverywhere
	traitNoShields
	traitNoBolts
	traitDice
	traitRerolls
	traitNoArchery
	traitFlies
	traitCurses
)

var traitVocabulary = &spec.Vocabulary{
	Name: "traits",
	Text: "What always holds for a Legion, a Horde or an Arch-Nemesis. Its triggers in a combat hold in its own, with " +
		"a player.",
	Includes: Language.Vocabulary(),
	Phrases: []spec.Phrase{
		keyword(traitCopies, "copies dice", "copies dice", "it rolls the same dice as its foe"),
		keyword(traitEverywhere, "adjacent to all", "adjacent to all", "it can step to any hex"),
		keyword(traitNoShields, "foe has no shields", "foe has no shields", "its foe's Shields do not count"),
		keyword(traitNoBolts, "foe has no bolts", "foe has no bolts", "its foe's Bolts do not count"),
		keyword(traitDice, "add <n:1..3> <die:@dice> in <when:badlands_archery|target|settlement>",
			"add 2 red in badlands_archery", "it adds {n:die/dice} ({die}) in {when}"),
		keyword(traitRerolls, "rerolls <n:1..5> blanks", "rerolls 2 blanks", "it rerolls {n:blank/blanks} in each round"),
		keyword(traitNoArchery, "skips archery", "skips archery", "its combats have no Archery round"),
		keyword(traitFlies, "flies", "flies", "it crosses mountains"),
		keyword(traitCurses, "is the curses", "is the curses", "the Curses are its Units, and it dies with the last"),
	},
}

type perkOp uint8

const (
	perkDice perkOp = iota
	perkRerolls
	perkAttribute
	perkProduce
)

var perkVocabulary = &spec.Vocabulary{
	Name: "perks",
	Text: "What a Feat, an Item or a kept Quest gives while it is face up. These keywords together add at most 8 dice " +
		"to a roll.",
	Includes: Language.Vocabulary(),
	Phrases: []spec.Phrase{
		keyword(perkDice, "add <n:1..3> <die:@dice> to <roll:archery|clash|hero>", "add 1 yellow to clash",
			"add {n:die/dice} ({die}) to each {roll} roll"),
		keyword(perkRerolls, "reroll <n:1..3> blanks", "reroll 1 blanks", "reroll {n:blank/blanks} in each round of combat"),
		keyword(perkAttribute, "raise <attribute:might|magic|leadership|guile>", "raise might",
			"your Hero has 1 more {attribute}"),
		keyword(perkProduce, "produce <n:1..5> <what:salt|plunder|food>", "produce 1 food",
			"gain {n} more {what} in each Production phase"),
	},
}
