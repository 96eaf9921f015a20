package cli

import (
	"context"
	"path/filepath"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
)

const tunedScenarioFile = "scenario.yaml"

var (
	targetOption = option{name: "target", value: "STAT=V", usage: "aim at STAT=V, STAT<=V, STAT>=V or STAT=LOW..HIGH; * stands for anything", repeated: true}
	acrossOption = option{name: "across", value: "ID=VALUES", usage: "find one setting that holds for each of these values", repeated: true}
)

func tuneCommand() *command {
	return &command{
		name: "tune", summary: "find the smallest change that meets targets, to the precision of --games, or improve a strategy's weights",
		operands: "SCENARIO", fewest: 1, most: 1, plays: true,
		examples: []string{
			"tune nirvana --vary slot.second_moon=4..12 --vary slot.third_moon=12..26 --vary slot.black_rose=24..35 --target 'moon.*.share=0.28..0.38' --out tuned",
			"tune nova-aetas --vary prey.health=12..30 --target win.heroes=0.5",
			"tune pig --weights heuristic --games 20000 --out stronger",
		},
		options: playOptions(varyOption, targetOption, acrossOption, weightsOption),
		answer:  answerTune,
		files:   tunedFiles,
		fileNames: func(c *call) []string {
			if c.has(weightsOption) {
				return []string{tunedStrategyFile}
			}
			return []string{tunedScenarioFile}
		},
		status: func(r *result.Result) int {
			if r.Tuning != nil && !r.Met || r.Weights != nil && !r.Weights.Improved {
				return exitUnmet
			}
			return exitDone
		},
	}
}

func answerTune(ctx context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	if c.has(weightsOption) {
		return answerTuneWeights(ctx, c, lab)
	}
	c.require(varyOption)
	c.require(targetOption)
	options := study.TuneOptions{Vary: c.all(varyOption), Targets: c.all(targetOption), Across: c.all(acrossOption), Games: c.gameCount(defaultCellGames)}
	setup, err := c.prepare(lab)
	if err != nil {
		return nil, err
	}
	return lab.Tune(ctx, setup, options)
}

// tunedFiles returns a scenario file with the best setting, for the folder dir.
func tunedFiles(r *result.Result, dir string) map[string][]byte {
	if r.Weights != nil {
		return tunedStrategy(r, dir)
	}
	if r.Tuning == nil || r.Best == nil || r.Scenario == nil || r.Recipe == nil || !r.Complete {
		return nil
	}
	base := r.Scenario.Base
	if r.Carried().Holds(r.Recipe.Scenario) {
		base = relativeTo(dir, r.Recipe.Scenario)
	}
	return map[string][]byte{tunedScenarioFile: []byte(r.ScenarioFile(r.Scenario.Name+", tuned", base))}
}

// relativeTo returns a path as a file in a folder would write it, or as it is if there is no way between them.
func relativeTo(dir, path string) string {
	from, fromErr := filepath.Abs(dir)
	to, toErr := filepath.Abs(path)
	if relative, err := filepath.Rel(from, to); fromErr == nil && toErr == nil && err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}
