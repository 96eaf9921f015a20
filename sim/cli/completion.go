package cli

import (
	"embed"
	"fmt"
	"io"
	"slices"
	"strings"

	urfave "github.com/urfave/cli/v2"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/spec"
)

// Each script hands the words typed so far to the hidden command, and offers files if that offers nothing. The
// library's own completion is not told the word being typed, and runs the real command if that word is "--".
//
//go:embed shells
var scripts embed.FS

var shells = []string{"bash", "zsh", "fish"}

func (a *app) completionCommands() []*urfave.Command {
	script := a.newCommand(command{name: "completion", examples: []string{"completion bash"},
		summary: "print a script that makes Tab complete in bash, zsh or fish; load it from the shell's start-up file",
	}, "SHELL")
	script.Action = a.printScript
	return []*urfave.Command{script,
		{Name: "__complete", Hidden: true, SkipFlagParsing: true, HideHelp: true, Action: a.complete}}
}

func (a *app) printScript(c *urfave.Context) error {
	shell := strings.Join(c.Args().Slice(), " ")
	script, err := scripts.ReadFile("shells/" + strings.ToLower(shell))
	if err != nil {
		return spec.Refuse(spec.Where{File: c.Command.Name}, "%s", spec.Unknown("shell", shell, shells))
	}
	names := strings.NewReplacer("{program}", program.Name, "{function}", spec.ID(program.Name)+"_complete")
	_, err = io.WriteString(a.stdout, names.Replace(string(script)))
	return err
}

// complete prints what the last word could become, one to a line, with any meaning after a tab.
func (a *app) complete(c *urfave.Context) error {
	before, word := c.Args().Slice(), ""
	if n := len(before); n > 0 {
		before, word = before[:n-1], before[n-1]
	}
	for _, candidate := range a.candidates(c.App, before, word) {
		if !strings.HasPrefix(candidate, word) {
			continue
		}
		if _, err := fmt.Fprintln(a.stdout, strings.ReplaceAll(candidate, "\n\t", " ")); err != nil {
			return err
		}
	}
	return nil
}

func (a *app) candidates(parser *urfave.App, before []string, word string) (found []string) {
	if len(before) == 0 || slices.Equal(before, []string{"help"}) {
		for _, cmd := range parser.VisibleCommands() {
			found = append(found, cmd.Name+"\t"+cmd.Usage)
		}
		if strings.HasPrefix(word, "-") {
			return []string{"--help", "--version"}
		}
		return found
	}
	cmd := parser.Command(before[0])
	if cmd == nil {
		return nil
	}
	_, operands, unfinished := separate(cmd, before[1:])
	places := strings.Fields(cmd.ArgsUsage)
	switch {
	case unfinished != nil:
		return a.values(unfinished.Placeholder, operands, word)
	case strings.HasPrefix(word, "-"):
		for _, declared := range cmd.Flags {
			if f, ok := declared.(flag); ok {
				found = append(found, "--"+f.Name+"\t"+f.Usage)
			}
		}
		return append(found, "--help")
	case len(operands) < len(places) || strings.HasSuffix(cmd.ArgsUsage, "..."):
		return a.values(places[min(len(operands), len(places)-1)], operands, word)
	}
	return nil
}

// values offers what fits a placeholder of the help.
func (a *app) values(placeholder string, operands []string, word string) (found []string) {
	switch placeholder {
	case "SCENARIO", "SCENARIO|RESULT", "A", "[B]":
		return a.scenarios(word)
	case "SHELL":
		return shells
	case "F":
		return reports.Formats()
	}
	if len(operands) == 0 {
		return nil
	}
	switch sheet := a.sheetOf(operands[0]); {
	case sheet == nil:
	case placeholder == "POLICY..." || placeholder == "P[,Q...]":
		for _, name := range policies.Names(sheet) {
			found = append(found, word[:strings.LastIndex(word, ",")+1]+name)
		}
	case strings.HasPrefix(placeholder, "ID="):
		for _, p := range sheet.Params {
			found = append(found, p.ID+"=\t"+p.Text)
		}
	}
	return found
}

// scenarios offers full names and, once one is begun, the parts after the slash that will do alone.
func (a *app) scenarios(word string) (found []string) {
	for _, game := range a.games {
		for _, preset := range game.Sheet.Presets {
			found = append(found, game.Sheet.FullName(preset)+"\t"+preset.Title)
			if word != "" && strings.HasPrefix(preset.Name, word) && a.sheetOf(preset.Name) != nil {
				found = append(found, preset.Name+"\t"+preset.Title)
			}
		}
	}
	return found
}

// sheetOf returns the game of a scenario, or nil if there is no such scenario.
func (a *app) sheetOf(name string) *spec.Sheet {
	var catalogue spec.Catalogue
	for _, game := range a.games {
		catalogue = append(catalogue, game.Sheet)
	}
	scenario, err := catalogue.Open(name, spec.DiskFiles())
	if err != nil {
		return nil
	}
	return scenario.Sheet
}
