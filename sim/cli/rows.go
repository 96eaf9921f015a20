package cli

import (
	"context"
	"errors"

	"github.com/augur/augur/sim/internal/rows"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

var rowsOption = option{name: "rows", value: "FILE", usage: "also write one CSV row for each game to FILE", incidental: true}

func (c *call) runWithRows(ctx context.Context, lab *study.Lab, setup *study.Setup, options study.RunOptions) (*result.Result, error) {
	if c.has(shardOption) || c.has(slurmOption) {
		return nil, spec.Refuse(rowsOption.where(), "writes all the games in order, so it needs one process; leave out --shard and --slurm")
	}
	file, err := rows.Open(c.text(rowsOption), setup.Schema(), c.has(overwriteOption))
	if err != nil {
		return nil, err
	}
	options.Rows = file
	r, err := lab.Run(ctx, setup, options)
	return r, errors.Join(err, file.Close(r != nil && r.Complete))
}
