package cli

import (
	"context"
	"errors"

	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/internal/workspace/rows"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

var rowsOption = option{name: "rows", value: "FILE", usage: "also write one CSV row for each game to FILE", incidental: true}

func (c *call) runWithRows(ctx context.Context, lab *study.Lab, setup *study.Setup, options study.RunOptions) (*result.Result, error) {
	if c.has(shardOption) || c.has(slurmOption) {
		return nil, spec.Refuse(rowsOption.where(), "writes all the games in order, so it needs one process; leave out --shard and --slurm")
	}
	if c.text(rowsOption) == "" {
		return nil, spec.Refuse(rowsOption.where(), "is empty; name a file")
	}
	games, err := checkpoint.GamesID(runner.Job{Arms: []runner.Arm{setup.Arm}, Seed: lab.Seed})
	if err != nil {
		return nil, err
	}
	file, err := rows.Open(ctx, rows.Request{Path: c.text(rowsOption), Schema: setup.Schema(), Run: games,
		Games: options.Games, Outlast: c.has(outOption), Terms: c.terms(lab.Files.Contents())})
	if err != nil {
		return nil, err
	}
	options.Rows = file
	r, err := lab.Run(ctx, setup, options)
	return r, errors.Join(err, file.Close(r != nil && r.Complete))
}
