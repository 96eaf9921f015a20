package cli

import (
	"io"
	"slices"
	"strings"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/spec"
)

// completeWord is the unlisted command that shells call, with the words up to the one being typed.
const completeWord = "__complete"

// complete prints what the last word could become, one to a line, with any meaning after a tab.
func (a *app) complete(words []string) error {
	if len(words) == 0 {
		words = []string{""}
	}
	var lines strings.Builder
	before, word := words[:len(words)-1], words[len(words)-1]
	for _, e := range a.candidates(before, word) {
		if strings.HasPrefix(e.term, word) {
			lines.WriteString(strings.TrimSpace(e.term+"\t"+e.meaning) + "\n")
		}
	}
	_, err := io.WriteString(a.stdout, lines.String())
	return err
}

func (a *app) candidates(before []string, word string) (entries []entry) {
	if len(before) == 0 && strings.HasPrefix(word, "-") {
		return terms("", []string{"--help", "--version"})
	}
	if len(before) == 0 || slices.Equal(before, []string{"help"}) {
		for _, cmd := range commands() {
			entries = append(entries, entry{cmd.name, cmd.summary})
		}
		return entries
	}
	cmd, err := findCommand(before[0])
	if err != nil {
		return nil
	}
	operands, pending := cmd.scan(before[1:])
	switch {
	case pending.value != "":
		return a.valueCandidates(pending.value, operands, word)
	case strings.HasPrefix(word, "-"):
		for _, o := range cmd.options {
			entries = append(entries, entry{"--" + o.name, o.usage})
		}
		return append(entries, entry{"--help", "show flags and examples"})
	case cmd.most < 0 || len(operands) < cmd.most:
		placeholders := strings.Fields(cmd.operands)
		return a.valueCandidates(placeholders[min(len(operands), len(placeholders)-1)], operands, word)
	}
	return nil
}

// scan returns the operands of an unfinished command line, and the flag, if any, that waits for its value.
func (cmd *command) scan(words []string) (operands []string, pending option) {
	for _, word := range words {
		switch {
		case pending.value != "":
			pending = option{}
		case strings.HasPrefix(word, "-"):
			pending, _ = cmd.option(strings.TrimLeft(word, "-"))
		default:
			operands = append(operands, word)
		}
	}
	return operands, pending
}

// valueCandidates offers what fits a placeholder of the help.
func (a *app) valueCandidates(placeholder string, operands []string, word string) []entry {
	switch placeholder {
	case "SCENARIO", "SCENARIO|RESULT", "A", "[B]":
		return a.scenarioCandidates(word)
	case "SHELL":
		return terms("", shells)
	case formatOption.value:
		return terms("", reports.Formats())
	}
	sheet := a.sheetOf(operands)
	if sheet == nil {
		return nil
	}
	var entries []entry
	switch placeholder {
	case "POLICY...", policyOption.value:
		return terms(word[:strings.LastIndex(word, ",")+1], policies.Names(sheet))
	case setOption.value, varyOption.value:
		for _, p := range sheet.Params {
			entries = append(entries, entry{p.ID + "=", p.Text})
		}
	}
	return entries
}

// scenarioCandidates offers full names and, once one is begun, the parts after the slash that will do alone.
func (a *app) scenarioCandidates(word string) (entries []entry) {
	for _, game := range a.games {
		for _, preset := range game.Sheet.Presets {
			entries = append(entries, entry{game.Sheet.FullName(preset), preset.Title})
			if word != "" && preset.Name != "" && strings.HasPrefix(preset.Name, word) && a.sheetOf([]string{preset.Name}) != nil {
				entries = append(entries, entry{preset.Name, preset.Title})
			}
		}
	}
	return entries
}

// sheetOf returns the game of the first operand, or nil if that is no scenario.
func (a *app) sheetOf(operands []string) *spec.Sheet {
	if len(operands) == 0 {
		return nil
	}
	lab := a.idleLab()
	scenario, err := lab.Catalogue().Open(operands[0], lab.Files)
	if err != nil {
		return nil
	}
	return scenario.Sheet
}

func terms(prefix string, names []string) (entries []entry) {
	for _, name := range names {
		entries = append(entries, entry{term: prefix + name})
	}
	return entries
}
