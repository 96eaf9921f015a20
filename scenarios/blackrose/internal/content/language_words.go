package content

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

// word is one of the language's, with ways to finish declaring it.
type word cards.Word

// verb declares a step that acts for you. A # in its pattern stands for its amount.
func verb(op Op, pattern, reading string) word {
	w := word{Op: uint8(op), Pattern: strings.Replace(pattern, "#", "<n:&amount>", 1), Reading: reading, Most: MaxAmount}
	example, _, _ := strings.Cut(strings.Replace(pattern, "#", "2", 1), " [")
	return w.like(example)
}

func (w word) like(example string) word { w.Example = example; return w }
func (w word) note(meaning string) word { w.Meaning = meaning; return w }
func (w word) on(of cards.Nouns) word   { w.Of = of; return w }
func (w word) personal() word           { w.Personal = true; return w }
func (w word) impersonal() word         { w.Impersonal = true; return w }
func (w word) means(steps string) word  { w.Means = steps; return w }

func (w word) during(moments HappeningSet) word { w.During = moments; return w }

// at is on for a step that does nothing to oneself.
func (w word) at(of cards.Nouns) word {
	w.Of, w.Aimed, w.Example = of, true, "aim mage; "+w.Example
	return w
}

func (w word) after(previous cards.Nouns) word { w.After = previous; return w }

func (w word) aims(at cards.Nouns, name string) word {
	w.Aims, w.AimsAt = at, cmp.Or(name, "that room")
	return w
}

func words(lists ...[]word) (all []cards.Word) {
	for _, w := range slices.Concat(lists...) {
		all = append(all, cards.Word(w))
	}
	return all
}

// The reference has no sentence to put the word of a part in, so it is told without its placeholders.
var (
	optionalText = regexp.MustCompile(`\[[^]]*\]`)
	plainText    = strings.NewReplacer("{} {room:/in a room}", "a room, or one in a room,", "{} {room:with an evocation/}",
		"an evocation, or a room with one,", "{room:the target's/you and the target}", "you and the target", "{}", "one",
		"{whose:room}", "its room", "{whose}", "its", "{self}", "you", "{n:card/cards}", "so many cards",
		"{n:damage}", "so much damage", "{n:action token/action tokens}", "so many action tokens", "{article} {sort}", "{sort}")
	placeholder = regexp.MustCompile(`\{\w+\}`)
)

func explained(list []word) []cards.Word {
	for i, w := range list {
		text := placeholder.ReplaceAllString(plainText.Replace(optionalText.ReplaceAllString(w.Reading, "")), "…")
		list[i].Meaning = strings.TrimSpace(strings.Replace(spec.Sentences([]string{text}), "….", "…", 1) + " " + w.Meaning)
	}
	return words(list)
}
