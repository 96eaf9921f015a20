package cli

import (
	"context"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
)

func showCommand() *command {
	return &command{
		name: "show", summary: "show a scenario's parameters, tables, rules, stats, facts and policies",
		operands: "SCENARIO", fewest: 1, most: 1,
		examples: []string{"show team-manager/sudden-death", "show nirvana --format json"},
		options:  []option{setOption, playersOption, formatOption, quietOption},
		answer: func(_ context.Context, c *call, lab *study.Lab) (*result.Result, error) {
			setup, err := c.prepare(lab)
			if err != nil {
				return nil, err
			}
			return lab.Show(setup)
		},
	}
}
