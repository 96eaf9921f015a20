package cli

import (
	"context"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
)

const defaultCellGames = 10_000

var (
	varyOption = option{name: "vary", value: "ID=VALUES", usage: "take LOW..HIGH, LOW..HIGH:STEP or a,b,c in turn; put | between values that are lists", repeated: true}
	statOption = option{name: "stat", value: "STAT", usage: "show this stat, in which * stands for anything (default the headline stats)", repeated: true}
)

func sweepCommand() *command {
	return &command{
		name: "sweep", summary: "play a grid of parameter values on the same luck, --games in each cell",
		operands: "SCENARIO", fewest: 1, most: 1, plays: true,
		examples: []string{
			"sweep nirvana --vary slot.black_rose=24..34:2 --stat rounds --stat 'moon.*.share' --games 5000",
			"sweep nova-aetas --vary prey.health=13..21:2 --vary prey.vampirism=0..3 --stat win.heroes --games 5000",
		},
		options: playOptions(varyOption, statOption),
		answer:  answerSweep,
	}
}

func answerSweep(ctx context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	c.require(varyOption)
	options := study.SweepOptions{Vary: c.all(varyOption), Stats: c.list(statOption), Games: c.gameCount(defaultCellGames), Workers: c.workers()}
	setup, err := c.prepare(lab)
	if err != nil {
		return nil, err
	}
	return lab.Sweep(ctx, setup, options)
}

func (c *call) require(o option) {
	if !c.has(o) {
		c.problems.Add(o.where(), "is needed, as in: %s", c.example())
	}
}
