package cli

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

var gameOption = option{name: "game", value: "I", usage: "show game I of the run, counting from 1 (default 1)"}

func replayCommand() *command {
	return &command{
		name: "replay", summary: "show one game of a run, move by move",
		operands: "SCENARIO|RESULT", fewest: 1, most: 1,
		examples: []string{"replay team-manager/sudden-death --game 7"},
		options:  scenarioOptions(gameOption, seedOption, policyOption),
		answer:   answerReplay,

		readsResult: true,
	}
}

func answerReplay(ctx context.Context, c *call, lab *study.Lab) (*result.Result, error) {
	game := c.count(gameOption, 1, 1, runner.MaxGames)
	if !isResult(c.operands[0]) {
		setup, err := c.prepare(lab)
		if err != nil {
			return nil, err
		}
		return lab.Replay(ctx, setup, game)
	}
	if err := c.problems.Err(); err != nil {
		return nil, err
	}
	stored, err := c.loadResult(ctx, c.operands[0])
	if err != nil {
		return nil, err
	}
	if stored.Recipe == nil {
		return nil, spec.Refuse(spec.Where{File: c.operands[0]}, "a %s result has no single scenario; name the scenario instead", stored.Kind)
	}
	if stored.Version != program.Version {
		c.note("The result is from version %s and this is %s, so the game may differ.", stored.Version, program.Version)
	}
	recipe := c.recipe(stored.Recipe.Scenario)
	recipe.Set = slices.Concat(stored.Recipe.Set, recipe.Set)
	if recipe.Policies == nil {
		recipe.Policies = stored.Recipe.Policies
	}
	if lab.Files = stored.Carried(); !c.has(seedOption) {
		lab.Seed = stored.Seed
	}
	setup, err := lab.Prepare(recipe)
	if err != nil {
		return nil, err
	}
	return lab.Replay(ctx, setup, game)
}

// isResult reports whether an operand is a stored result or a folder that holds one.
func isResult(path string) bool {
	_, err := os.Stat(filepath.Join(path, result.FileName))
	return err == nil || checkpoint.Exists(path) || strings.EqualFold(filepath.Ext(path), ".json")
}
