package cli

import (
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"

	urfave "github.com/urfave/cli/v2"

	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// call is one parsed command line. Its readers note bad values in problems and return a default, so a
// command reads all its flags and then checks once.
type call struct {
	*app
	command  *command
	operands []string
	values   map[string][]string
	problems spec.Problems
	// nested marks a call that comes from a file. It reads only what its lab's Files give it.
	nested bool
}

func (a *app) newCall(cmd *command, flags *urfave.Context) *call {
	c := &call{app: a, command: cmd, operands: flags.Args().Slice(), values: map[string][]string{}}
	for _, o := range cmd.options {
		switch {
		case o.value != "":
			c.values[o.name] = flags.StringSlice(o.name)
		case flags.Bool(o.name):
			c.values[o.name] = []string{"true"}
		}
		if len(c.values[o.name]) > 1 && !o.repeated {
			c.problems.Add(o.where(), "is given twice; keep one")
		}
	}
	c.checkSettings(setOption, c.recipe("").Set)
	c.checkSettings(withOption, c.all(withOption))
	return c
}

// checkSettings notes each id that a flag sets twice, however it is spelt.
func (c *call) checkSettings(o option, settings []string) {
	seen := map[string]string{}
	for _, setting := range settings {
		id := settingID(setting)
		if first, twice := seen[id]; twice {
			hint := ""
			if id == playersOption.name && c.has(playersOption) {
				hint = " (--players sets it too)"
			}
			c.problems.Add(o.where(), "%.80s is given twice, as %.80q and %.80q%s; keep one", id, first, setting, hint)
		}
		seen[id] = setting
	}
}

func settingID(setting string) string {
	id, _, _ := strings.Cut(setting, "=")
	return spec.DottedID(id)
}

func (c *call) checkOperands() error {
	cmd := c.command
	switch where := (spec.Where{File: cmd.name}); {
	case len(c.operands) < cmd.fewest:
		c.problems.Add(where, "needs %s, as in: %s", cmd.operands, c.example())
	case cmd.most >= 0 && len(c.operands) > cmd.most:
		c.problems.Add(where, "%.80q is one argument too many; the form is: %s", c.operands[cmd.most], c.example())
	}
	return c.problems.Err()
}

func (c *call) example() string { return program.Name + " " + c.examples(c.command)[0] }

func (c *call) has(o option) bool { return len(c.values[o.name]) > 0 }

func (c *call) all(o option) []string { return c.values[o.name] }

func (c *call) text(o option) string {
	if !c.has(o) {
		return ""
	}
	return c.values[o.name][0]
}

// list reads a flag whose items have commas between them.
func (c *call) list(o option) []string {
	var items []string
	for _, value := range c.all(o) {
		for item := range strings.SplitSeq(value, ",") {
			items = append(items, strings.TrimSpace(item))
		}
	}
	return items
}

var countPattern = regexp.MustCompile(`^(\d{1,3}(,\d{3})+|\d[\d_]{0,30}|\d{1,20}(\.\d{1,20})?[eE]\+?\d{1,2})$`)

// count reads a whole number, written as 1000000, 1_000_000, 1,000,000 or 1e6.
func (c *call) count(o option, absent, lowest, highest int64) int64 {
	if !c.has(o) {
		return absent
	}
	if text := c.text(o); countPattern.MatchString(text) {
		n, ok := new(big.Rat).SetString(strings.NewReplacer(",", "", "_", "").Replace(text))
		if ok && n.IsInt() && n.Num().IsInt64() && n.Num().Int64() >= lowest && n.Num().Int64() <= highest {
			c.values[o.name] = []string{n.RatString()}
			return n.Num().Int64()
		}
	}
	c.problems.Add(o.where(), "%.80q will not do; give a whole number from %d to %d", c.text(o), lowest, highest)
	return absent
}

// fraction reads a share such as 0.005 or 0.5%.
func (c *call) fraction(o option, absent, lowest, highest float64) float64 {
	if !c.has(o) {
		return absent
	}
	text, percent := strings.CutSuffix(c.text(o), "%")
	value, err := strconv.ParseFloat(text, 64)
	if percent {
		value /= 100
	}
	if err != nil || math.IsNaN(value) || value < lowest || value > highest {
		c.problems.Add(o.where(), "%.80q will not do; give a number from %g to %g", c.text(o), lowest, highest)
		return absent
	}
	return value
}

func (c *call) gameCount(absent int64) int64 { return c.count(gamesOption, absent, 1, runner.MaxGames) }

// recipe returns a scenario with the shared flags applied.
func (c *call) recipe(scenario string) result.Recipe {
	recipe := result.Recipe{Scenario: scenario, Policies: c.list(policyOption)}
	if c.has(playersOption) {
		recipe.Set = append(recipe.Set, "players="+c.text(playersOption))
	}
	recipe.Set = append(recipe.Set, c.all(setOption)...)
	return recipe
}

// prepare sets up the scenario of the first operand, unless a flag read so far was bad.
func (c *call) prepare(lab *study.Lab) (*study.Setup, error) {
	if err := c.problems.Err(); err != nil {
		return nil, err
	}
	return lab.Prepare(c.recipe(c.operands[0]))
}

// stored returns the arguments that give the same result again.
func (c *call) stored() []string {
	args := append([]string{c.command.name}, c.operands...)
	for _, o := range c.command.options {
		for _, value := range c.all(o) {
			switch {
			case o.incidental:
			case o.value == "":
				args = append(args, "--"+o.name)
			default:
				args = append(args, "--"+o.name, value)
			}
		}
	}
	return args
}
