package cli

import (
	"context"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
)

const (
	defaultSensitivityGames = 100_000
	maxSamples              = 20_000
)

var (
	samplesOption     = option{name: "samples", value: "N", usage: "share the games among N draws of the assumptions (default 200, or more if there are many)"}
	assumptionsOption = option{name: "assumptions", usage: "also play as many games across the assumed values, and give the band that they allow"}
)

func sensitivityCommand() *command {
	return &command{
		name: "sensitivity", summary: "show how far results move across the assumed values, and which matter",
		operands: "SCENARIO", fewest: 1, most: 1, plays: true,
		examples: []string{"sensitivity nova-aetas --games 100000", "sensitivity uprising --stat win.players --games 100000"},
		options:  playOptions(statOption, samplesOption),
		answer:   answerSensitivity,
	}
}

func answerSensitivity(ctx context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	options := study.SensitivityOptions{Games: c.gameCount(defaultSensitivityGames), Samples: int(c.count(samplesOption, 0, 10, maxSamples)), Stats: c.list(statOption)}
	setup, err := c.prepare(lab)
	if err != nil {
		return nil, err
	}
	return lab.Sensitivity(ctx, setup, options)
}

// addBands honours --assumptions. The games come from the flag and not from the result, of which a
// shard has only its share.
func (c *call) addBands(ctx context.Context, lab *study.Lab, r *result.Result, setups ...*study.Setup) error {
	if !c.has(assumptionsOption) {
		return nil
	}
	return lab.AddBands(ctx, r, study.SensitivityOptions{Games: c.gameCount(defaultCompareGames)}, setups...)
}
