package cli

import (
	"context"

	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
)

// command declares a command. It has either an answer, which is printed and stored, or an action.
type command struct {
	name    string
	summary string
	// operands spells out the arguments, and fewest and most bound their number; most < 0 is no bound.
	operands     string
	fewest, most int
	// examples are whole command lines without the program's name. A test runs them.
	examples []string
	options  []option
	// plays marks a command that plays games through the lab's Player.
	plays bool
	// readsResult marks a command whose first operand may be a stored result.
	readsResult bool

	answer func(context.Context, *call, *study.Lab) (*result.Result, error)
	action func(context.Context, *call) error
	// status, if set, gives the exit status of a complete answer.
	status func(*result.Result) int
	// files, if set, gives further files for the output folder, by name.
	files func(r *result.Result, dir string) map[string][]byte
	// fileNames gives their names before any game is played.
	fileNames func(*call) []string
}

// option declares a flag. Values stay text until a command reads them, because the flag library's own
// numbers take 010 for octal and refuse 1e6.
type option struct {
	name string
	// value is the placeholder in the help, such as "N". A switch has none.
	value    string
	usage    string
	repeated bool
	// incidental marks a flag that cannot change the result, and so is left out of the stored command.
	incidental bool
}

var (
	gamesOption   = option{name: "games", value: "N", usage: "play N games, such as 100000, 1e6 or 1_000_000"}
	seedOption    = option{name: "seed", value: "N", usage: "draw all luck from seed N (default 1)"}
	setOption     = option{name: "set", value: "ID=VALUE", usage: "change a parameter or a table cell", repeated: true}
	playersOption = option{name: "players", value: "N", usage: "short for --set players=N"}
	policyOption  = option{name: "policy", value: "P[,Q...]", usage: "a name or strategy file for all seats, or one for each (default heuristic)"}
	workersOption = option{name: "workers", value: "N", usage: "play on N cores (default all)", incidental: true}
	formatOption  = option{name: "format", value: "F", usage: "print as table, json, csv or markdown (default table)", incidental: true}
	outOption     = option{name: "out", value: "DIR", usage: "also write result.json, stats.csv, report.html, report.md and charts/ to DIR", incidental: true}
	allOption     = option{name: "all", usage: "print every stat, not only the headline ones", incidental: true}
	quietOption   = option{name: "quiet", usage: "print no progress or notes", incidental: true}
)

// scenarioOptions returns a command's own options, then those of any command that answers about a scenario.
func scenarioOptions(own ...option) []option {
	return append(own, setOption, playersOption, formatOption, allOption, outOption, overwriteOption, quietOption)
}

// playOptions returns a command's own options, then those of any command that plays games.
func playOptions(own ...option) []option {
	return scenarioOptions(workOptions(append(own, gamesOption, seedOption, policyOption)...)...)
}

// workOptions returns a command's own options, then those that say where its games are played.
func workOptions(own ...option) []option {
	return append(own, workersOption, shardOption, slurmOption, partitionOption, timeOption, coresOption, sbatchOption)
}
