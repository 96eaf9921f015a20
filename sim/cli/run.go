package cli

import (
	"context"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
)

var precisionOption = option{name: "precision", value: "P",
	usage: "play until every headline rate is within ±P, and at most --games (default 0.005 without --games)"}

var toleranceOption = option{name: "tolerance", value: "T",
	usage: "call a win rate balanced if it is within T of its fair share, such as 0.05 or 5% (default 0.02)"}

func runCommand() *command {
	return &command{
		name: "run", summary: "play a scenario and report its balance",
		operands: "SCENARIO", fewest: 1, most: 1, plays: true,
		examples: []string{
			"run team-manager/sudden-death --games 1000000 --out report",
			"run nirvana --games 1e5 --set schools=agony,hex,oracle",
			"run connect-four --policy random --precision 0.002",
		},
		options: playOptions(precisionOption, toleranceOption, assumptionsOption, rowsOption),
		answer:  answerRun,
	}
}

func answerRun(ctx context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	options := study.RunOptions{Games: c.gameCount(0), Precision: c.fraction(precisionOption, 0, 0.00001, 0.5)}
	lab.Tolerance = c.fraction(toleranceOption, study.DefaultTolerance, 0.0001, 0.5)
	setup, err := c.prepare(lab)
	if err != nil {
		return nil, err
	}
	var r *result.Result
	if c.has(rowsOption) {
		r, err = c.runWithRows(ctx, lab, setup, options)
	} else {
		r, err = lab.Run(ctx, setup, options)
	}
	if err != nil {
		return r, err
	}
	return r, c.addBands(ctx, lab, r, setup)
}
