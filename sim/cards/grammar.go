package cards

import (
	"cmp"
	"slices"
	"strings"

	"github.com/augur/augur/sim/spec"
)

// The [spec.Phrase.Op] of the shared steps, above any that a column's own phrases have. The game's words follow them.
const (
	sayAim = 1<<16 + iota
	sayTarget
	sayEach
	sayRepeat
	sayAside
	sayAsTarget
	sayIf
	sayEither
	sayMay
	sayTheyPick
	sayUpTo
	sayPay
	sayRoll
	sayWhen
	sayAt
	sayLimit
	sayUntil
	sayThis
	sayWhile
	sayBoost
	sayAdd
	sayTake
	saySet
	sayGain
	sayLose
	sayAward
	sayFine
	saySteal

	// sayInner is a phrase of a part that only holds another.
	sayInner
	sayOwn
	sayEnemy
	sayOther
	sayRandom
	sayWhere
	sayBest
	sayNot
	sayPoints
	sayComparison
	// The nodes of amounts and conditions follow sayNode, and the game's words sayWord.
	sayNode
	sayWord = sayNode + 256
)

const elseWords = " <then:effect> [else <otherwise:effect>]"

// Vocabulary returns the shared grammar with the game's words. A column with keywords of its own has a vocabulary
// that includes it.
func (l *Language) Vocabulary() *spec.Vocabulary {
	l.once.Do(func() {
		l.nameMoments()
		l.vocabulary = &spec.Vocabulary{Name: "cards and rules", Text: l.Text, Read: l.readAlone,
			Phrases: l.join(l.Verbs, slices.Concat(l.scoringPhrases(), l.flowPhrases(), l.lastingPhrases())),
			Parts:   l.parts()}
	})
	return l.vocabulary
}

func (l *Language) nameMoments() {
	round := cmp.Or(l.Round, "round")
	l.moments = append(slices.Clone(l.Moments), make([]MomentInfo, max(0, int(FirstMoment)-len(l.Moments)))...)
	for m, info := range [...]MomentInfo{
		GameStart:  {Words: "game_start", Reading: "the start of the game", Meaning: "After set-up."},
		RoundStart: {Words: "round_start", Reading: "the start of the " + round, Often: 100},
		RoundEnd:   {Words: "round_end", Reading: "the end of the " + round, Often: 100},
		GameEnd:    {Words: "game_end", Reading: "the end of the game", Meaning: "Before the winner is known."},
	} {
		if l.moments[m].Words == "" {
			l.moments[m] = info
		}
	}
	l.periods = append([]Period{{"round", RoundStart}, {"game", forGood.Until}}, l.Periods...)
	if round != "round" {
		l.periods = append(l.periods, Period{round, RoundStart})
	}
}

// join puts the game's words before the shared phrases that they do not replace.
func (l *Language) join(words []Word, shared []spec.Phrase) (phrases []spec.Phrase) {
	for i := range words {
		w := &words[i]
		phrases = append(phrases, spec.Phrase{Op: sayWord + len(l.words), Pattern: w.Pattern, Meaning: w.Meaning,
			Example: cmp.Or(w.Example, w.Pattern), Reading: w.Reading, Glossary: l.Glossary, Means: w.Means})
		l.words = append(l.words, w)
		shared = slices.DeleteFunc(shared, func(p spec.Phrase) bool { return p.Pattern == w.Pattern })
	}
	return append(phrases, shared...)
}

// wordOf returns the game's word that a step is, or nil.
func (l *Language) wordOf(step spec.Step) *Word {
	if step.Op < sayWord {
		return nil
	}
	return l.words[step.Op-sayWord]
}

func phrase(op int, pattern, example, meaning string) spec.Phrase {
	return spec.Phrase{Op: op, Pattern: pattern, Example: cmp.Or(example, pattern), Meaning: meaning}
}

func (l *Language) pointWords() string {
	words := []string{"point", "points"}
	for word := range strings.SplitSeq(strings.ToLower(l.Points), "/") {
		if !slices.Contains(words, word) && !strings.Contains(word, " ") {
			words = append(words, word)
		}
	}
	return strings.Join(words, "|")
}

func (l *Language) scoringPhrases() []spec.Phrase {
	if l.Points == "" {
		return nil
	}
	points := " <n:&amount> [<unit:" + l.pointWords() + ">]"
	return []spec.Phrase{
		phrase(sayGain, "gain"+points, "gain 2", ""),
		phrase(sayLose, "lose"+points, "lose 1", ""),
		phrase(sayAward, "award"+points, "aim other seat; award 1", "To the target, or to its owner."),
		phrase(sayFine, "fine"+points, "aim other seat; fine 1", "From the target, or from its owner."),
		phrase(saySteal, "steal"+points, "aim other seat; steal 1", "No more than they have."),
	}
}

// deed is a step for the examples, which every game can say.
func (l *Language) deed(n string) string {
	if l.Points == "" {
		return "add " + n + " to tally marks"
	}
	return "gain " + n
}

func (l *Language) flowPhrases() []spec.Phrase {
	one, two := "("+l.deed("1")+")", "("+l.deed("2")+")"
	payment := "<cost:&cost> [and <more:&cost>]"
	phrases := []spec.Phrase{
		phrase(sayAim, "aim [at] <pick:&pick>", "aim other seat", "Pick the target of the steps that follow."),
		phrase(sayTarget, "target <role:"+roleWords[len("target|"):]+">", "aim other seat; target previous",
			"The card's bearer, the subject of the trigger, its other party, the target before, your seat or the target's."),
		phrase(sayEach, "each <pick:&pick> <then:effect>", "each seat "+one,
			"Seats do the steps as their own. Anything else becomes the target of yours."),
		phrase(sayIf, "if <if:&condition>"+elseWords, "if round >= 2 "+two+" else "+one, ""),
		phrase(sayEither, "either <then:effect> [or] <otherwise:effect> [[or] <third:effect> [[or] <fourth:effect>]]",
			"either "+one+" or (roll d3; "+l.deed("rolled minus 1")+")", ""),
		phrase(sayMay, "may <then:effect> [else <otherwise:effect>]", "may "+one, "Nobody is asked if it cannot begin."),
		phrase(sayTheyPick, "they_pick <then:effect> [or] <otherwise:effect>", "aim other seat; they_pick "+one+" "+two, ""),
		phrase(sayUpTo, "up to <n:&amount> <then:effect>", "up to 3 ("+l.deed("chosen")+")", ""),
		phrase(sayRoll, "roll [<n:1..9>] <die:d2|d3|d4|d6|d8|d10|d12|d20>", "roll d6; "+l.deed("rolled"), "Dice are added up."),
		phrase(sayRepeat, "repeat <n:&amount> <then:effect>", "repeat 2 "+one, "At most 30 times, each from the same target."),
		phrase(sayAside, "aside <then:effect>", "aside (aim other seat)", "Afterwards the target is as before."),
		phrase(sayAsTarget, "as_target <then:effect>", "aim other seat; as_target "+one, ""),
		phrase(sayAdd, "add <n:&amount> to <tally:&tally>", "add 1 to tally cubes", "A tally is a count of your own making."),
		phrase(sayTake, "take <n:&amount> from <tally:&tally>", "take 1 from shared tally doom", "It stops at 0."),
		phrase(saySet, "set <tally:&tally> to <n:&amount>", "set tally cubes to 0", ""),
	}
	if costs := l.costExample(); costs != "" {
		phrases = append(phrases, phrase(sayPay, "[may] pay "+payment+elseWords, "may pay "+costs+" "+two,
			"The steps follow only if all of it can be paid."))
	}
	return phrases
}

func (l *Language) costExample() string {
	switch {
	case len(l.Costs) > 0:
		return cmp.Or(l.Costs[0].Example, l.Costs[0].Pattern)
	case l.Points != "":
		return "1"
	}
	return ""
}

func (l *Language) lastingPhrases() []spec.Phrase {
	one, periods := "("+l.deed("1")+")", ""
	for _, p := range l.periods {
		periods += "|" + p.Word
	}
	periods = "<period:" + periods[1:] + ">"
	later := "(at round_end " + one + ")"
	phrases := []spec.Phrase{
		phrase(sayAt, "at [next] <moment:&moment> <then:effect>", "at next round_end "+one, "The steps keep the target."),
		phrase(sayLimit, "<times:once|twice> <a:per|a|each> "+periods+" <then:effect>", "once per round "+one,
			"It counts for each card and bearer, and only if something is done."),
		phrase(sayLimit, "<n:1..30> times <a:per|a|each> "+periods+" <then:effect>", "3 times per game "+one, ""),
		phrase(sayUntil, "until [my] [next] <moment:&moment> <then:effect>", "until game_end "+later,
			"How long the triggers and boosts inside last, instead of this round."),
		phrase(sayThis, "this "+periods+" <then:effect>", "this game "+later, ""),
		phrase(sayWhile, "while <if:&condition> <then:effect>", "while round < 3 "+later,
			"The triggers and boosts inside hold only then."),
	}
	if i := slices.IndexFunc(l.moments, func(m MomentInfo) bool { return m.Subject != 0 && m.Offered == "" }); i >= 0 {
		happens := " " + firstWord(l.moments[i].Words) + " " + one
		rest := " <moment:&moment> <with:&filter…> [<then:effect>]"
		phrases = append(phrases,
			phrase(sayWhen, "when [next] <party:&party>"+rest, "when anyone"+happens,
				"The steps target the subject or, if that is the card's bearer, the other party."),
			phrase(sayWhen, "when [next] <pick:&pick>"+rest,
				"when other "+firstWord(l.nounWords(l.moments[i].Subject.First()))+happens, ""))
	}
	if len(l.Traits) > 0 {
		phrases = append(phrases, phrase(sayBoost,
			"<way:boost|reduce> <trait:&trait> [by] [<n:&amount>] [for <pick:&pick>] [while <if:&condition>]",
			"boost "+l.Traits[0].Pattern+" 1 for own "+firstWord(l.nounWords(cmp.Or(l.Traits[0].Of, Of(Seat)).First())),
			"It is for the target, unless it says for whom."))
	}
	return phrases
}
