package cli

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strconv"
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
	if c.nested || !isResult(c.operands[0]) {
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
	if stored.FromOtherBuild() {
		c.note("The result is from another build (version %s; this is %s), so the game may differ.", stored.Version, program.Version)
	}
	lab.Files = stored.Carried()
	return c.spelledOut(stored).answer(ctx, lab)
}

// spelledOut returns the replay of a stored result as a call that needs only the files that the result carries.
func (c *call) spelledOut(stored *result.Result) *call {
	own := &call{app: c.app, command: c.command, operands: []string{stored.Recipe.Scenario}, nested: true,
		values: map[string][]string{gameOption.name: c.all(gameOption), seedOption.name: {strconv.FormatUint(stored.Seed, 10)}}}
	if len(stored.Recipe.Policies) > 0 {
		own.values[policyOption.name] = []string{strings.Join(stored.Recipe.Policies, ",")}
	}
	for _, o := range []option{seedOption, policyOption} {
		if c.has(o) {
			own.values[o.name] = c.all(o)
		}
	}
	for _, setting := range slices.Concat(stored.Recipe.Set, c.recipe("").Set) {
		others := slices.DeleteFunc(own.all(setOption), func(earlier string) bool { return settingID(earlier) == settingID(setting) })
		own.values[setOption.name] = append(others, setting)
	}
	return own
}

// isResult reports whether an operand is a stored result or a folder that holds one.
func isResult(path string) bool {
	_, err := os.Stat(filepath.Join(path, result.FileName))
	return err == nil || checkpoint.Exists(path) || strings.EqualFold(filepath.Ext(path), ".json")
}
