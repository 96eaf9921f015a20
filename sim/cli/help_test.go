package cli

import (
	"io"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/augur/augur/scenarios/pig"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/ops"
)

func TestHelpFitsATerminalAndLosesNoWord(t *testing.T) {
	pages := [][]string{{"--help"}, {"help", "completion"}}
	for _, cmd := range commands {
		pages = append(pages, []string{cmd.name, "pig", "--help"})
	}
	for _, args := range pages {
		draw := func(width int) string {
			var page strings.Builder
			a := &app{games: []sim.Game{pig.Game}, stdout: &page, stderr: io.Discard, width: width}
			if err := a.run(t.Context(), args); err != nil || !strings.Contains(page.String(), "Examples:") {
				t.Fatalf("%v: %v\n%s", args, err, &page)
			}
			return page.String()
		}
		for _, width := range []int{40, 60, 80} {
			text := draw(width)
			for line := range strings.SplitSeq(text, "\n") {
				if utf8.RuneCountInString(line) > width && !strings.HasPrefix(line, "  augur ") {
					t.Errorf("%q is wider than %d", line, width)
				}
			}
			if !slices.Equal(strings.Fields(text), strings.Fields(draw(1000))) {
				t.Errorf("at width %d words are lost or split:\n%s", width, text)
			}
		}
	}
}

func TestEveryRequestIsACommand(t *testing.T) {
	for _, request := range ops.Blanks() {
		if name := request.Form().Command; !slices.ContainsFunc(commands, func(c command) bool { return c.name == name }) {
			t.Errorf("there is no command %s", name)
		}
	}
}

func TestMistakenCommandLinesAreRefusedWithARemedy(t *testing.T) {
	for line, want := range map[string]string{
		"rnu pig":                       `did you mean "run"`,
		"help rnu":                      `did you mean "run"`,
		"--games 5 run pig":             "flags go after the command",
		"run pig --gmes 5":              `did you mean "--games"`,
		"run pig --games":               "--games: needs a value",
		"run pig --games --quiet":       "--games: needs a value",
		"run pig --games 5 --games 6":   "--games: is given twice",
		"run pig --all --all=false":     "--all: is given twice",
		"run pig --format jsn":          `did you mean "json"`,
		"run":                           "run: needs SCENARIO; for example: ",
		"run pig hog":                   `"hog" is one argument too many`,
		"run help":                      `unknown scenario "help"`,
		"run -- --hog":                  `unknown scenario "--hog"`,
		"list --out x":                  `unknown flag "--out"`,
		"run pig --shard 0/0 --out x":   "--shard: ",
		"run pig --shard 3/2 --out x":   "--shard: ",
		"run pig --partition short":     "needs --slurm N",
		"completion":                    "bash, zsh, fish",
		"run pig --set --help --games5": "",
	} {
		var stderr strings.Builder
		status := Run(t.Context(), strings.Fields(line), io.Discard, &stderr, pig.Game)
		if want == "" && status != exitDone || want != "" && status != exitBadInput ||
			!strings.Contains(stderr.String(), want) {
			t.Errorf("%s: exits %d with %q; want %q", line, status, &stderr, want)
		}
	}
}
