package study

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// MaxDice is the most dice in one roll. The outcomes to count grow as a power of the number.
const MaxDice = 20

// Roll returns the exact distribution of each symbol on some of a game's dice and, if a need is given,
// the chance of meeting it.
func (l *Lab) Roll(setup *Setup, dice, need string) (*result.Result, error) {
	roller, ok := setup.Arm.Rules.(sim.Roller)
	if !ok {
		return nil, spec.Refuse(field.Roll.Where(), "%s has no dice; leave it out", setup.Scenario.Name)
	}
	set := roller.Dice()
	var problems spec.Problems
	rolled, err := parseDice(dice, set)
	problems.Include(field.Roll.Where(), err)
	var met func([]int32) bool
	if need != "" {
		met, err = policies.Condition(need, "symbol", set.Symbols)
		problems.Include(field.Need.Where(), err)
	}
	if len(problems) > 0 {
		return nil, problems
	}
	roll, title := odds.RollOf(rolled...), describeDice(rolled, set)
	var figures []odds.Figure
	if met != nil {
		values := make([]int32, odds.MaxSymbols)
		chance := roll.Chance(func(shown odds.Symbols) bool {
			for i, count := range shown {
				values[i] = int32(count)
			}
			return met(values)
		})
		figures = append(figures, odds.Figure{ID: "roll.need", Label: need, Group: "Chance on " + title, Value: chance})
	}
	for i, symbol := range set.Symbols {
		d := roll.Map(func(shown odds.Symbols) int { return int(shown[i]) })
		figures = append(figures, odds.Figure{ID: "roll." + symbol, Label: spec.Title(symbol), Group: "Symbols on " + title,
			Unit: strings.ReplaceAll(symbol, "_", " "), Value: d.Mean(), Distribution: d})
	}
	return l.exactResult(setup, figures), nil
}

// parseDice reads dice such as PWWW, P+3W or, where a game has one kind of die, 4.
func parseDice(text string, set odds.DiceSet) ([]odds.Die, error) {
	// Patterns over all letters take milliseconds to compile, which other commands should not pay.
	dicePattern := regexp.MustCompile(`^(?:[\s,+]*\d*\s*\pL)+$`)
	diceTerm, bareCount := regexp.MustCompile(`(\d*)\s*(\pL)`), regexp.MustCompile(`^\d+$`)
	var kinds []string
	for _, die := range set.Dice {
		kinds = append(kinds, fmt.Sprintf("%c (%s)", die.Letter, die.Name))
	}
	remedy := fmt.Sprintf("give a letter for each die, or a count and a letter as in 3%c. The dice are %s",
		set.Dice[0].Letter, strings.Join(kinds, ", "))
	typed := strings.ToUpper(strings.TrimSpace(text))
	if len(set.Dice) == 1 && bareCount.MatchString(typed) {
		typed += string(set.Dice[0].Letter)
	}
	if !dicePattern.MatchString(typed) {
		return nil, fmt.Errorf("cannot read %.80q as dice; %s", text, remedy)
	}
	var dice []odds.Die
	for _, term := range diceTerm.FindAllStringSubmatch(typed, -1) {
		at := slices.IndexFunc(set.Dice, func(die odds.Die) bool { return string(die.Letter) == term[2] })
		if at < 0 {
			return nil, fmt.Errorf("there is no die %q; %s", term[2], remedy)
		}
		count := 1
		if term[1] != "" {
			// A count too large to parse comes back as the largest integer.
			count, _ = strconv.Atoi(term[1])
		}
		if count > MaxDice-len(dice) {
			return nil, fmt.Errorf("%.80q is over the limit of %d dice; roll fewer", text, MaxDice)
		}
		dice = append(dice, slices.Repeat(set.Dice[at:at+1], count)...)
	}
	if len(dice) == 0 {
		return nil, fmt.Errorf("%.80q is no dice at all; roll 1 to %d", text, MaxDice)
	}
	return dice, nil
}

// describeDice words a roll, such as "4 dice (1 purple, 3 white)".
func describeDice(dice []odds.Die, set odds.DiceSet) string {
	text := fmt.Sprintf("%d dice", len(dice))
	if len(dice) == 1 {
		text = "1 die"
	}
	if len(set.Dice) == 1 {
		return text
	}
	counts := map[rune]int{}
	for _, die := range dice {
		counts[die.Letter]++
	}
	var parts []string
	for _, kind := range set.Dice {
		if count := counts[kind.Letter]; count > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", count, kind.Name))
		}
	}
	return text + " (" + strings.Join(parts, ", ") + ")"
}
