// Package cards is the grammar of card text and house rules, which all games share: triggers, conditions, targets,
// choices, costs, dice, lasting effects and limits.
//
// A game declares its own words in a [Language], and gives its columns that language's vocabulary. A [Compiler]
// turns their text into flat [Code], reads it back in English, and refuses what can never act. A [Machine] runs the
// code on the game's agenda, and a [Forecaster] tells bots what it would bring.
package cards

import (
	"strings"
	"sync"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

// Language is a game's words. Fill it in a package-level variable.
type Language struct {
	// Text introduces the words on the game's reference page.
	Text string
	// Round is what the game calls one, such as "week".
	Round string
	// Points is the unit of the score, such as "fan/fans". Without it, there are no words for points.
	Points string
	// Cooperative means that no seat is another's rival.
	Cooperative bool
	// ChoosesForSides means that the game answers the choices of its automated sides, which luck otherwise makes.
	ChoosesForSides bool

	// Nouns is indexed by [Noun], and names the seats at [Seat].
	Nouns []NounInfo
	// Alike holds nouns that number the same things, so that one thing may be of several: a mage is also a model.
	Alike Nouns
	// Kinds stand wherever a noun can.
	Kinds []Kind
	// Moments is indexed by [Moment]. Those before [FirstMoment] may be left blank.
	Moments []MomentInfo
	// Periods are those of "once per" and "this", besides the round and the game.
	Periods []Period

	// Verbs are steps, and Costs what a pay may ask for; both go to [Host.Do]. Filters narrow a noun or a trigger,
	// Counts are numbers, and Traits are what a boost changes. Traits and Parties have a Pattern of one word.
	// A word replaces a shared one that has the same Pattern.
	Verbs, Costs, Filters, Counts, Traits, Parties []Word
	// Glossary is that of all those words, as in [spec.Phrase].
	Glossary map[string]string
	// Yields gives what a bot's rule of thumb makes of a unit of each [Yield], in hundredths of a point.
	Yields []int

	once       sync.Once
	vocabulary *spec.Vocabulary
	words      []*Word
	moments    []MomentInfo
	periods    []Period
}

// Noun is a kind of thing that text can aim at, count or be printed on.
type Noun uint8

// A game numbers its own nouns from FirstNoun.
const (
	Seat Noun = iota + 1
	FirstNoun
)

// Nouns is a set of nouns.
type Nouns = kit.Set[Noun]

// Of returns a set of nouns or moments.
func Of[T Noun | Moment](items ...T) (set kit.Set[T]) {
	for _, item := range items {
		set.Add(item)
	}
	return set
}

// NounInfo declares a noun.
type NounInfo struct {
	// Words spells it, as in "unit|units".
	Words string
	// Reading is its singular and plural in English, as in "unit/units".
	Reading, Meaning string
	// Picked goes before the noun in a pick that has a "you", for a noun that leaves you out: "other".
	Picked string
	// Unsaid leaves the noun out where a reading lists several.
	Unsaid bool
	// Unique marks a noun of which there is just one, so that readings say "the" of it, and a boost of a trait that
	// it alone has need not say for whom.
	Unique bool
}

// Kind is a word for some things of one noun, such as "teammate". It is a filter that is Of just that noun, and
// comes with some of the shared filters.
type Kind struct {
	Word
	Own, Enemy, Other bool
}

// Moment is a time in the round, or something that happens to a thing.
type Moment uint8

// Every game raises these, and numbers its own from FirstMoment. There may be 63 in all.
const (
	GameStart Moment = iota
	RoundStart
	RoundEnd
	GameEnd
	FirstMoment
)

// Moments is a set of moments.
type Moments = kit.Set[Moment]

// MomentInfo declares a moment.
type MomentInfo struct {
	// Words spells it, as in "tackles|tackle".
	Words string
	// Reading follows the subject, as "is tackled" does. Without a subject it is a time, such as "Clean-up".
	Reading, Meaning string
	// Subject is what it can happen to, and Other what can be at the far end, which OtherName names: "the tackler".
	Subject, Other Nouns
	OtherName      string
	// Amount names the number that comes with it, if one does: "the damage".
	Amount string
	// Often is about how often it happens to one subject in 100 rounds. Bots judge a trigger by it.
	Often int
	// Offered, if set, makes the moment a menu, from which [Machine.Offers] lets a seat pick. It is the period in
	// which each card can be used once, unless its text begins with another limit.
	Offered string
}

// Period is a stretch of play, such as "turn". What lasts or is limited for one ends when Ends is raised.
type Period struct {
	Word string
	Ends Moment
}

// Word is one of a game's own phrases. Pattern, Reading and Means are written as in [spec.Phrase].
//
// A verb's argument named n, which is best a <n:&amount>, becomes [Instruction.Amount], and the verb is skipped if that
// is 0. Those named then, otherwise and third, which are <…:effect>, become [Instruction.Blocks]. Numbers, words and
// rows become [Term.Args].
//
// A verb's Reading may hold {target}, {previous}, {self} and {you}, and the same with 's. That of a count holds
// {whose} or {who}. That of a filter holds {}, which stands for the noun: "wounded {}", "{} within {n} of {self}".
// In it, {room:this/that} gives "this" in a pick of that noun, and "that" in any other. {target's:room} and
// {whose:room} give the thing's room, or the thing if it is one.
type Word struct {
	Op                               uint8
	Pattern, Reading, Meaning, Means string
	// Example may be left out if the Pattern is one.
	Example string

	// Of is what a verb needs as its target, or what a filter, count or trait is about. A verb without it acts for
	// you, a count is of the whole table, and a filter is of a happening.
	Of Nouns
	// After is what the target before must be, for a verb that needs two.
	After Nouns
	// Near, if set, makes the word about the thing that [Frame.Nearest] finds, and refuses it where there can be none.
	// A verb's Reading calls that thing {near}.
	Near Nouns
	// During, if set, holds the only moments at which the word makes sense.
	During Moments
	// Aimed marks a verb that does nothing to the card's own bearer, so that it must be aimed first.
	Aimed bool
	// Personal marks a word that needs a "you", which a house rule lacks. A verb without Of is so unless Impersonal.
	Personal, Impersonal bool
	// Mine makes a count the bearer's unless the text says "their" or is testing things one by one. It makes a boost
	// that is played yours unless it says for whom.
	Mine bool
	// Most is the highest amount that a verb or a boost takes, if that is not [MaxAmount].
	Most int

	// Aims marks a verb that changes the target to one of these, which AimsAt names: "the carrier". On a party, it
	// says what the party can be, and AimsAt is "other" if the steps target the far end.
	Aims   Nouns
	AimsAt string
	// Rolls marks a verb that sets [Frame.Rolled], and is about what a roll comes to.
	Rolls int

	// Gives is what one unit of a verb or a cost is worth to the side that it is done to, or of a trait in a round.
	Gives []Gift
}

// MaxAmount bounds what one step does.
const MaxAmount = 99

func (w *Word) most() int {
	if w.Most == 0 {
		return MaxAmount
	}
	return w.Most
}

// Yield is one kind of good that a forecast tells apart. A game numbers its own from FirstYield.
type Yield uint8

// There may be MaxYields in all.
const (
	YieldPoints Yield = iota
	FirstYield
	MaxYields = 9
)

// Gift is so many hundredths of a yield. It is negative for a harm.
type Gift struct {
	Yield      Yield
	Hundredths int32
}

// Gives returns the gifts of a word that has only one.
func Gives(yield Yield, hundredths int32) []Gift { return []Gift{{yield, hundredths}} }

func singular(unit string) string {
	one, _, _ := strings.Cut(unit, "/")
	return one
}

func plural(unit string) string { return unit[strings.Index(unit, "/")+1:] }

func firstWord(words string) string {
	first, _, _ := strings.Cut(words, "|")
	return first
}
