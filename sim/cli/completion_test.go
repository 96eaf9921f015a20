package cli_test

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/augur/augur/scenarios/pig"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cli"
	"github.com/augur/augur/sim/spec"
)

func TestCompletionKnowsWhatFitsEachPlace(t *testing.T) {
	race := sim.Game{Sheet: &spec.Sheet{Name: "race", Files: fstest.MapFS{},
		Presets: []spec.Preset{{Name: "sprint"}, {Name: "marathon"}}}}
	for line, want := range map[string]string{
		"re":                              "replay report",
		"help tou":                        "tournament",
		"--v":                             "--version",
		"run ":                            "pig race/sprint race/marathon",
		"run spr":                         "sprint",
		"run --games 10 --quiet p":        "pig",
		"run --set=goal=5 p":              "pig",
		"compare pig race/m":              "race/marathon",
		"check a.yaml --scenario p":       "pig",
		"run pig --pre":                   "--precision",
		"run pig --format j":              "json",
		"run pig --set ":                  "goal=",
		"sweep pig --vary g":              "goal=",
		"run pig --policy random,hold":    "random,hold-at-20 random,hold-at-25",
		"tournament pig random heuris":    "heuristic",
		"completion ":                     "bash zsh fish",
		"run pig ":                        "",
		"run pig --out ":                  "",
		"run nothing --policy ":           "",
		"report ":                         "",
		"list ":                           "",
		"nonsense ":                       "",
		"run pig --nonsense --format mar": "markdown",
	} {
		var out strings.Builder
		status := cli.Run(t.Context(), strings.Split("__complete "+line, " "), &out, io.Discard, pig.Game, race)
		var got []string
		for candidate := range strings.Lines(out.String()) {
			got = append(got, strings.Fields(candidate)[0])
		}
		if status != 0 || !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%q completes to %q with status %d; want %q", line, got, status, want)
		}
	}
}
