package cli

import (
	"context"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
)

const tunedStrategyFile = "strategy.yaml"

var weightsOption = option{name: "weights", value: "POLICY",
	usage: "instead improve a strategy's weights in --games games of self-play (default 200000), and confirm the gain"}

func answerTuneWeights(ctx context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	for _, o := range []option{varyOption, targetOption, acrossOption, policyOption} {
		if c.has(o) {
			c.problems.Add(o.where(), "has no use with --weights, which tunes a strategy against itself; keep one")
		}
	}
	games := c.gameCount(study.DefaultTuningGames)
	setup, err := c.prepare(lab)
	if err != nil {
		return nil, err
	}
	return lab.TuneWeights(ctx, setup, c.text(weightsOption), games)
}

// tunedStrategy returns the strategy file of a finished tuning, for the folder dir.
func tunedStrategy(r *result.Result, dir string) map[string][]byte {
	if !r.Complete {
		return nil
	}
	base := r.Weights.Base
	if r.Carried().Holds(base) {
		base = relativeTo(dir, base)
	}
	return map[string][]byte{tunedStrategyFile: []byte(r.Weights.StrategyFile(base))}
}
