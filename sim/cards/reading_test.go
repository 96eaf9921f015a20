package cards_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/spec"
)

func (a *arena) reading() string {
	return a.Code.Reading("played") + a.Code.Reading("unit") + a.Code.Reading("seat") + a.Code.Reading("rule")
}

func TestTextIsReadBack(t *testing.T) {
	for on, want := range map[texts]string{
		{played: "aim enemy unit; damage 3; heal 2"}: "" +
			"Choose an enemy unit. Deal 3 damage to that unit. Take 2 damage off that unit.",
		{played: "aim own unit; aim enemy unit; damage 2; target previous; damage 1"}: "" +
			"Choose a unit of yours. Choose an enemy unit. Deal 2 damage to that unit. Turn to the earlier unit. " +
			"Deal 1 damage to the earlier unit.",
		{played: "aim wounded unit where wounds > 2 and my coins < their coins; damage 1 plus 2 per own unit max 5"}: "" +
			"Choose a wounded unit (where that one's wounds is more than 2 and your number of coins is less than that " +
			"one's owner's number of coins). Deal damage equal to 1 plus 2 times the number of units of yours (at most" +
			" 5) to that unit.",
		{played: "roll d6; either (gain rolled) (aim rival; steal 1; may pay 2 (sweep 1) else (lose 1))"}: "" +
			"Roll 1 die of 6 sides. Either gain coins equal to the roll, or (choose an enemy captain; then take 1 coin" +
			" from that captain; then if you wish, (pay 2 coins to do this: once, for each enemy unit, deal 1 damage " +
			"to that unit); otherwise lose 1 coin).",
		{played: "aim own unit; until my turn_start (boost strength 2; when target hit (shrug)); " +
			"at next round_end (heal 1)"}: "" +
			"Choose a unit of yours. Until your captain next starts a turn, the strength of that unit goes up by 2. " +
			"Until your captain next starts a turn, when that unit is hit, ignore the hit. At the end of the round, " +
			"the next time only, take 1 damage off that unit.",
		{played: "up to 3 (lose chosen; aim random other seat with most coins; they_pick (fine 2) (gain 1))"}: "" +
			"Pick a number from 0 to 3, and (lose coins equal to that number; then pick another captain with the " +
			"highest number of coins at random; then that captain picks which you do: that captain loses" +
			" 2 coins, or gain 1 coin).",
		{unit: "once per round (when self hit (damage amount)); if behind (boost strength 2)"}: "" +
			"When this unit is hit, at most once a round, deal damage equal to the damage to the attacker. While you " +
			"are behind in coins, the strength of this unit goes up by 2.",
		{seat: "at action (once per round (may (either (gain 2) (add 1 to tally cubes)))); at game_end (gain tally cubes)"}: "" +
			"When your captain may act, if you wish, at most once a round, either gain 2 coins, or add 1 to your tally" +
			" of cubes. At the end of the game, gain coins equal to your tally of cubes.",
		{rule: "at round_end (if round >= 2 (each seat (gain 1)))"}: "" +
			"At the end of the round, if the number of the round is at least 2, each captain does this in turn: gain 1" +
			" coin.",
		{rule: "when anyone hit wounded (if not ahead (gain 1)); reduce strength 1 for units not wounded"}: "" +
			"When any unit is hit (wounded), they do this: if you are not ahead in coins, gain 1 coin. The strength of" +
			" each unit (not wounded) goes down by 1.",
	} {
		a := newArena(t, on)
		if got := a.reading(); got != want {
			t.Errorf("%v reads as\n%s\nwant\n%s", on, got, want)
		}
	}
}

func TestTextThatCanNeverActIsRefused(t *testing.T) {
	for on, want := range map[texts]string{
		{played: "damage 3"}: `→damage 3← can never act: nothing is aimed at; put "aim unit;" before it`,

		{unit: "at round_end (damage 3)"}:                           "nothing is aimed at",
		{played: "aim rival; heal 1"}:                               "it acts on a unit, but the target is a captain",
		{played: "shrug"}:                                           "it works only at hit",
		{played: "gain rolled"}:                                     "nothing has been rolled",
		{played: "gain chosen"}:                                     "no number has been picked",
		{played: "gain amount"}:                                     "no trigger gives an amount",
		{played: "gain wounds"}:                                     "it is a count of a unit",
		{played: "steal 1"}:                                         "nobody is aimed at",
		{played: "aim wounded seat"}:                                "it describes a unit, not a captain",
		{played: "aim own enemy unit"}:                              "there can be no such unit",
		{played: "until round_end (gain 1)"}:                        "only a trigger or a boost can last",
		{played: "gain tally cubse"}:                                "nothing adds to the tally cubse",
		{played: "aim unit; damage 31"}:                             "→31← is out of range",
		{played: "boost strength 1"}:                                "strength is a trait of a unit",
		{played: "if ahead and behind or lead (gain 1)"}:            "are mixed",
		{seat: "when self hit (gain 1)"}:                            "hit happens only to a unit",
		{seat: "when you round_end (gain 1)"}:                       `write "at round_end (…)"`,
		{seat: "when you hit"}:                                      "it has no steps",
		{seat: "gain 1"}:                                            "nothing sets it off",
		{rule: "at round_end (gain 1)"}:                             `put it in "each seat (…)"`,
		{rule: "when you hit (gain 1)"}:                             "a house rule is nobody's",
		{rule: "at round_end (at game_start (each seat (gain 1)))"}: "the game has started",

		{played: "gian 1"}:               `"→gian← 1": unknown word "gian"; did you mean "gain"?`,
		{played: "gain 1 lose 1"}:        "put a semicolon between steps",
		{played: "if round > 1 gain 1"}:  "steps go in parentheses here",
		{played: "if round > (gain 1)"}:  "→",
		{played: "if rond > 1 (gain 1)"}: `did you mean "round"?`,
		{played: "may (aim enemy unt)"}:  `did you mean "unit"?`,
		{seat: "at round_ends (gain 1)"}: `did you mean "round_end"?`,

		{played: "gain " + strings.Repeat("count unit where ", 26) + "1"}: "too long to follow",
	} {
		_, err := compile(t, on)
		if err == nil || !strings.Contains(err.Error(), want) || utf8.RuneCountInString(err.Error()) > 200 {
			t.Errorf("%v gives %v, want %q", on, err, want)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, phrase := range language.Vocabulary().Phrases {
		f.Add(phrase.Example)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, on := range []texts{{played: text}, {unit: text}, {rule: text}} {
			if a, err := compile(t, on); err == nil {
				a.forecast.Playing(0, a.frame())
				if reading := a.reading(); strings.ContainsAny(reading, "{}%") {
					t.Errorf("%q reads as %q", text, reading)
				}
			}
		}
	})
}

func TestAGlossarySaysAnArgumentInEnglish(t *testing.T) {
	l := &cards.Language{Nouns: language.Nouns, Glossary: map[string]string{"salt": "Salt", "to=salt": "the Salt mines"},
		Verbs: []cards.Word{{Pattern: "send <what:salt|dry_fish> <to:salt|home>", Reading: "send {what} to {to}"}}}
	scenario, err := sheet.BuiltIn("")
	if err != nil {
		t.Fatal(err)
	}
	value, err := scenario.Parse(spec.EffectIn(l.Vocabulary()), "send salt salt; send dry_fish home")
	if err != nil {
		t.Fatal(err)
	}
	if got := l.Vocabulary().Reading(value.Steps()); got != "Send Salt to the Salt mines. Send dry fish to home." {
		t.Error(got)
	}
}
