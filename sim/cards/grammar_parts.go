package cards

import (
	"cmp"
	"slices"
	"strings"

	"github.com/augur/augur/sim/spec"
)

const rivalWords = "rival|rivals"

func nodePhrase(kind nodeKind, pattern, example, meaning string) spec.Phrase {
	return phrase(sayNode+int(kind), pattern, example, meaning)
}

func (l *Language) parts() []spec.Part {
	var costs []spec.Phrase
	if l.Points != "" {
		costs = append(costs, phrase(sayPoints, "<n:&amount> [<unit:"+l.pointWords()+">]", "1", "So many of your points."))
	}
	return slices.DeleteFunc([]spec.Part{
		{Name: "moment", Text: `What "at", "when" and "until" wait for.`, Phrases: l.momentPhrases()},
		{Name: "party", Text: `To whom a "when" must happen.`, Phrases: l.join(l.Parties, slices.Clone(partyPhrases))},
		{Name: "pick", Text: "Some things of one kind.", Phrases: []spec.Phrase{phrase(sayInner,
			"<before:&filter…> <noun:&noun> <after:&filter…>", "other seat where round > 1", "Those that pass every filter.")}},
		{Name: "noun", Text: "A kind of thing.", Phrases: l.nounPhrases()},
		{Name: "filter", Text: "What narrows a noun, or the subject of a trigger.",
			Phrases: l.join(l.Filters, slices.Clone(filterPhrases))},
		{Name: "count", Text: "A number from the table. Many are 1 or 0, and so are conditions by themselves.",
			Phrases: l.join(l.Counts, l.countPhrases())},
		{Name: "trait", Text: "What a boost changes.", Phrases: l.join(l.Traits, nil)},
		{Name: "cost", Text: "What a pay asks for.", Phrases: l.join(l.Costs, costs)},
		{Name: "amount", Text: "Terms, worked out from left to right.", Phrases: amountPhrases},
		{Name: "term", Phrases: termPhrases},
		{Name: "value", Phrases: valuePhrases},
		{Name: "tally", Phrases: []spec.Phrase{phrase(sayInner, "[<whose:my|their|shared>] tally <name:*>", "tally cubes",
			"Each seat has its own, and a shared one is the table's. They start at 0.")}},
		{Name: "condition", Phrases: conditionPhrases},
		{Name: "test", Phrases: testPhrases},
		{Name: "comparison", Phrases: comparisonPhrases},
	}, func(p spec.Part) bool { return len(p.Phrases) == 0 })
}

// anyOf is the pattern for a word with several spellings.
func anyOf(words string) string {
	if strings.Contains(words, "|") {
		return "<word:" + words + ">"
	}
	return words
}

// The phrases of moments and nouns have their number as their Op.
func (l *Language) momentPhrases() (phrases []spec.Phrase) {
	for m, info := range l.moments {
		meaning := spec.Sentences([]string{info.Reading})
		if info.Subject != 0 {
			meaning = spec.Sentences([]string{indefinite(l.nounName(info.Subject)) + " " + info.Reading})
		}
		if info.Other != 0 {
			meaning += " The other party is " + info.OtherName + "."
		}
		if info.Amount != "" {
			meaning += " The amount is " + info.Amount + "."
		}
		if info.Words != "" {
			phrases = append(phrases, phrase(m, anyOf(info.Words), firstWord(info.Words),
				strings.TrimSpace(meaning+" "+info.Meaning)))
		}
	}
	return phrases
}

func (l *Language) nounWords(n Noun) string {
	if n == Seat {
		return strings.TrimSuffix("seat|seats|"+l.Nouns[Seat].Words, "|")
	}
	return l.Nouns[n].Words
}

func (l *Language) nounPhrases() (phrases []spec.Phrase) {
	for n := Seat; int(n) < len(l.Nouns); n++ {
		phrases = append(phrases, phrase(int(n), anyOf(l.nounWords(n)), firstWord(l.nounWords(n)),
			cmp.Or(l.Nouns[n].Meaning, spec.Sentences([]string{indefinite(singular(l.Nouns[n].Reading))}))))
	}
	for i := range l.Kinds {
		k := &l.Kinds[i]
		phrases = append(phrases, spec.Phrase{Op: sayWord + len(l.words), Pattern: k.Pattern, Meaning: k.Meaning,
			Example: cmp.Or(k.Example, k.Pattern), Reading: k.Reading})
		l.words = append(l.words, &k.Word)
	}
	if !l.Cooperative {
		phrases = append(phrases, phrase(sayEnemy, anyOf(rivalWords), "rival", "An enemy seat, as the target of your steps."))
	}
	return phrases
}

// The phrases of the shared parties have their [Party] as their Op.
var partyPhrases = []spec.Phrase{
	phrase(int(PartySelf), "self", "", "The card's bearer."),
	phrase(int(PartyYou), "you", "", "You, or anything of yours."),
	phrase(int(PartyFoe), "foe", "", "An enemy, or anything of theirs."),
	phrase(int(PartyTarget), "target", "", "The present target."),
	phrase(int(PartyAnyone), "anyone", "", `In a house rule, the subject's owner is then "you".`),
}

var filterPhrases = []spec.Phrase{
	phrase(sayOwn, "own", "", "Yours."),
	phrase(sayEnemy, "enemy", "", "An enemy's."),
	phrase(sayOther, "other", "", "Not the card's bearer, nor your seat."),
	phrase(sayRandom, "random", "", "Luck picks among them, in an aim."),
	phrase(sayNot, "not <filter:&filter>", "not own", "The opposite."),
	phrase(sayWhere, "where <if:&condition>", "where tally cubes > my tally cubes", "Each is the target while it is tested."),
	phrase(sayBest, "with <way:most|fewest|least> <n:&value>", "with most tally cubes", "All that tie for it."),
}

func (l *Language) countPhrases() []spec.Phrase {
	phrases := []spec.Phrase{
		nodePhrase(round, "round", "", "The number of the "+cmp.Or(l.Round, "round")+", from 1."),
		nodePhrase(rolled, "rolled", "", "The last roll."),
		nodePhrase(chosen, "chosen", "", `The number picked for "up to".`),
		nodePhrase(amount, "amount", "", "The number that came with the trigger."),
		nodePhrase(done, "done", "", "How much the last step did."),
	}
	if l.Points == "" {
		return phrases
	}
	return append(phrases,
		nodePhrase(points, "<unit:"+l.pointWords()+">", "points", "A seat's score."),
		nodePhrase(lead, "lead", "", "Its score less the best enemy's."),
		nodePhrase(ahead, "ahead", "", "1 if it has more than every enemy."),
		nodePhrase(behind, "behind", "", "1 if some enemy has more."))
}

var amountPhrases = []spec.Phrase{
	phrase(sayInner, "<a:&term>", "3", "One term."),
	nodePhrase(plus, "<a:&term> plus <b:&amount>", "2 plus round", "A sum."),
	nodePhrase(minus, "<a:&term> minus <b:&amount>", "5 minus round", "A step does nothing with less than 0."),
	nodePhrase(capped, "<a:&term> max <b:&amount>", "round max 3", "No more than that."),
	nodePhrase(floored, "<a:&term> min <b:&amount>", "rolled min 2", "No less than that."),
}

var termPhrases = []spec.Phrase{
	nodePhrase(number, "<n:-999..999>", "3", "A number, or one of the scenario's own, as $bite."),
	nodePhrase(per, "<n:-99..99> per [<step:2..99>] <a:&value>", "1 per 2 round", "Rounded down."),
	phrase(sayInner, "<a:&value>", "round", "A value as it is."),
}

var valuePhrases = []spec.Phrase{
	nodePhrase(gameCount, "[<whose:my|their>] <count:&count>", "round",
		`Without "my" or "their", a count is the target's if the target has one, and otherwise yours.`),
	nodePhrase(tally, "<tally:&tally>", "tally cubes", "A tally."),
	nodePhrase(howMany, "[count] <pick:&pick>", "count other seats", "How many there are."),
	nodePhrase(total, "<way:total|most|fewest|least> <a:&value> of <pick:&pick>", "most tally cubes of other seats",
		"The sum, the highest or the lowest; 0 if there are none."),
	phrase(sayInner, "<a:(&amount)>", "(round plus 1)", "Worked out first."),
}

var conditionPhrases = []spec.Phrase{
	phrase(sayInner, "<a:&test>", "round > 1", "One test."),
	nodePhrase(both, "<a:&test> and <b:&condition>", "round > 1 and round < 4", "Both hold."),
	nodePhrase(oneOf, "<a:&test> or <b:&condition>", "round = 1 or round = 4", `Either holds. Beside "and", use parentheses.`),
}

var testPhrases = []spec.Phrase{
	phrase(sayComparison, "<a:&amount> <how:&comparison> <b:&amount>", "rolled >= round", "Compares any two amounts."),
	phrase(sayInner, "<a:(&condition)>", "(round = 1 or round = 4)", "Worked out first."),
	nodePhrase(not, "not <a:&test>", "not tally cubes", "The opposite."),
	nodePhrase(passes, "<role:"+roleWords+"> is <pick:&pick>", "target is own seat", "It is one of those."),
	nodePhrase(passes, "<role:"+roleWords+"> is <before:&filter> <after:&filter…>", "target is enemy", "It passes the filters."),
	nodePhrase(some, "[<word:any|no>] <a:&value>", "any other seat", `It is above 0; with "no", it is not.`),
	nodePhrase(atLeast, "<n:0..999> <a:&value>", "3 tally cubes", "It is at least that many."),
	nodePhrase(number, "<n:0..999>", "1", "A switch, as in \"if $hard (…)\"."),
}

var comparisonPhrases = []spec.Phrase{
	nodePhrase(atLeast, ">=", "", "At least."),
	nodePhrase(atMost, "<=", "", "At most."),
	nodePhrase(above, ">", "", "More than."),
	nodePhrase(below, "<", "", "Less than."),
	nodePhrase(equal, "=", "", "Just so many."),
	nodePhrase(unequal, "!=", "", "Any other number."),
}
