package cli

import (
	"cmp"
	"strings"

	"github.com/jedib0t/go-pretty/v6/text"

	"github.com/augur/augur/sim/internal/program"
)

// The library fills these pages, and lines up what follows a tab.
const (
	programPage = `{{.Usage}}

Usage:
  {{.Name}} COMMAND [arguments] [flags]

Examples:{{.UsageText}}

Commands:{{range .VisibleCommands}}{{if ne .Name "help"}}
  {{.Name}}	{{.Usage}}{{end}}{{end}}

Flags:
  --help	show a command's flags
  --version	show the version

{{.Description}}
`
	commandPage = `{{.Description}}

Usage:
  {{.HelpName}}{{with .ArgsUsage}} {{.}}{{end}} [flags]

Examples:{{.UsageText}}

Flags:{{range .VisibleFlags}}{{if ne .Name "help"}}
  {{.}}{{end}}{{end}}
  --help	show this page
`
)

const (
	// helpWidth is the width of help in a pipe, and the most that it takes of a wide terminal.
	helpWidth    = 100
	leastMeaning = 17
	// The columns at which the meanings of commands and of flags start, at most.
	commandColumn = 15
	flagColumn    = 23
)

// wrap fits words between a column and the edge of the terminal.
func (a *app) wrap(words string, column int) string {
	width := min(cmp.Or(a.width, helpWidth), helpWidth)
	lines := strings.Split(text.WrapSoft(words, max(width-column, leastMeaning)), "\n")
	for i := range lines {
		if lines[i] = strings.TrimSpace(lines[i]); i > 0 && column > 0 {
			lines[i] = "\t" + lines[i]
		}
	}
	return strings.Join(lines, "\n")
}

// exampleLines are never wrapped, so that they can be pasted.
func exampleLines(examples []string) (lines string) {
	for _, example := range examples {
		lines += "\n  " + program.Name + " " + example
	}
	return lines
}
