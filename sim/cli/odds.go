package cli

import (
	"context"
	"fmt"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
)

var (
	rollOption = option{name: "roll", value: "DICE",
		usage: fmt.Sprintf("give the odds of one roll of up to %d dice: PWWW, P3W, or a count where there is one kind of die", study.MaxDice)}
	needOption = option{name: "need", value: "CONDITION", usage: "with --roll, give the chance of a result such as 'skulls >= 2 and bolts == 0'"}
)

func oddsCommand() *command {
	return &command{
		name: "odds", summary: "give the odds that can be worked out exactly",
		operands: "SCENARIO", fewest: 1, most: 1,
		examples: []string{"odds team-manager/sudden-death", "odds pig --roll 3 --need 'ones == 0 and pips >= 12'"},
		options:  scenarioOptions(rollOption, needOption),
		answer:   answerOdds,
	}
}

func answerOdds(_ context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	if c.has(needOption) && !c.has(rollOption) {
		c.problems.Add(needOption.where(), "tests a roll; say which dice with --roll")
	}
	if c.has(needOption) && c.text(needOption) == "" {
		c.problems.Add(needOption.where(), "is empty; give a condition, or leave the flag out")
	}
	setup, err := c.prepare(lab)
	if err != nil {
		return nil, err
	}
	if c.has(rollOption) {
		return lab.Roll(setup, c.text(rollOption), c.text(needOption))
	}
	return lab.Odds(setup)
}
