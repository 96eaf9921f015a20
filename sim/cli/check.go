package cli

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/export"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

var scenarioOption = option{name: "scenario", value: "SCENARIO", usage: "check strategies against this scenario, for cards of your own"}

func checkCommand() *command {
	return &command{
		name: "check", summary: "check scenarios, tables, strategies and studies without playing",
		operands: "FILE...", fewest: 1, most: -1,
		examples: []string{"check my-cosma/scenario.yaml my-cosma/deck.csv"},
		options:  []option{scenarioOption},
		action:   checkFiles,
	}
}

func checkFiles(_ context.Context, c *call) error {
	var all spec.Problems
	for _, path := range c.operands {
		lab := c.idleLab()
		check := c.checkYAML
		if slices.Contains([]string{".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".numbers"}, strings.ToLower(filepath.Ext(path))) {
			check = c.checkTable
		}
		what, err := check(lab, path)
		if err == nil {
			if _, err := fmt.Fprintln(c.stdout, reports.Plain(path)+": ok, "+what); err != nil {
				return err
			}
		}
		var own spec.Problems
		own.Include(spec.Where{File: path}, err)
		for _, problem := range own {
			// A scenario and its table share their faults.
			if problem.Where.File = cmp.Or(problem.Where.File, path); !slices.Contains(all, problem) {
				all = append(all, problem)
			}
		}
	}
	return all.Err()
}

// checkYAML tells the kind of a file by its keys, and says what it found.
func (c *call) checkYAML(lab *study.Lab, path string) (string, error) {
	root, err := lab.Files.ReadYAML(path)
	if err != nil {
		return "", err
	}
	keys := map[string]spec.Node{}
	for _, item := range root.Items {
		keys[spec.ID(item.Key)] = item
	}
	has := func(names ...string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return keys[name].Key != "" })
	}
	switch {
	case has("steps"):
		file, err := c.readStudy(path, lab.Files)
		if err != nil {
			return "", err
		}
		return "a study", file.rehearse(lab)
	case !has("extends") && has("game", "base", "weights", "rules", "pin"):
		return c.checkStrategy(lab, path, keys["game"])
	}
	setup, err := lab.Prepare(result.Recipe{Scenario: path})
	if err != nil {
		return "", err
	}
	return "a scenario on " + againstBuiltIn(setup.Scenario), nil
}

// checkedChanges is how many changes of each kind "check" lists.
const checkedChanges = 30

// againstBuiltIn names a scenario's built-in one, with a line for each difference.
func againstBuiltIn(scenario *spec.Scenario) string {
	lines := []string{scenario.Base + yourRows(scenario)}
	changes, rest := spec.Abridge(scenario.Changes(), checkedChanges)
	for _, change := range changes {
		lines = append(lines, reports.Plain(fmt.Sprintf("%s: %s", change.Kind, change)))
	}
	if len(changes) == 0 {
		lines = append(lines, "nothing differs from the built-in scenario")
	}
	if rest != "" {
		lines = append(lines, fmt.Sprintf(`and %s; "%s show SCENARIO --all" lists all`, rest, result.Program()))
	}
	return strings.Join(lines, "\n  ")
}

func yourRows(scenario *spec.Scenario) string {
	var counts []string
	for _, table := range scenario.Sheet.Tables {
		yours := slices.DeleteFunc(slices.Clone(scenario.Rows(table)), func(r spec.Row) bool { return r.Source != spec.Yours })
		if len(yours) > 0 {
			counts = append(counts, fmt.Sprintf("%d of %d in %s", len(yours), len(scenario.Rows(table)), table.Name))
		}
	}
	if counts == nil {
		return ""
	}
	return "; rows that are yours: " + strings.Join(counts, ", ")
}

// checkStrategy accepts a strategy that suits any scenario of its game, since it may name the cards of one.
func (c *call) checkStrategy(lab *study.Lab, path string, game spec.Node) (string, error) {
	scenarios := c.all(scenarioOption)
	var valid []string
	for _, sheet := range lab.Catalogue() {
		name, _, _ := strings.Cut(game.Text, "/")
		if valid = append(valid, sheet.Name); spec.ID(name) != spec.ID(sheet.Name) || c.has(scenarioOption) {
			continue
		}
		for _, preset := range sheet.Presets {
			scenarios = append(scenarios, sheet.FullName(preset))
		}
	}
	if game.Text == "" && len(scenarios) == 0 {
		return "", spec.Refuse(spec.Where{File: path, Line: 1}, `there is no "game"; add a line such as "game: %s"`, valid[0])
	}
	if len(scenarios) == 0 {
		return "", spec.Refuse(game.Where, "%s", spec.Unknown("game", game.Text, valid))
	}
	return firstSound(scenarios, func(scenario string) (string, error) {
		_, err := lab.Prepare(result.Recipe{Scenario: scenario, Policies: []string{path}})
		return "a strategy for " + reports.Plain(scenario), err
	})
}

// checkTable checks a table within the scenario file beside it, if that names it, or else by itself.
func (c *call) checkTable(lab *study.Lab, path string) (string, error) {
	beside := spec.Beside(path, export.ScenarioFile)
	what, err := c.checkYAML(lab, beside)
	if lab.Files.Holds(path) {
		return "a table of " + reports.Plain(beside) + ", " + what, err
	}
	scenarios, err := lab.Catalogue().OpenTable(path, lab.Files)
	if err != nil {
		return "", err
	}
	game := lab.GameOf(scenarios[0])
	return firstSound(scenarios, func(scenario *spec.Scenario) (string, error) {
		_, err := game.Compile(scenario)
		return "a table for " + againstBuiltIn(scenario), err
	})
}

// firstSound returns the first candidate's description that passes a check, or else the first one's error.
func firstSound[T any](candidates []T, check func(T) (string, error)) (string, error) {
	var first error
	for _, candidate := range candidates {
		what, err := check(candidate)
		if err == nil {
			return what, nil
		}
		if first == nil {
			first = err
		}
	}
	return "", first
}
