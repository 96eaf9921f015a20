package ops

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/augur/augur/reports"
	"github.com/augur/augur/sim/internal/export"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// checkedChanges is how many changes of each kind a verdict lists.
const checkedChanges = 30

var tableEndings = []string{".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".numbers"}

// Check checks scenarios, tables, strategies and studies without playing.
type Check struct {
	Files []string
	// Scenario is the one that strategies must suit. Without it, any of their game's will do.
	Scenario string
}

// Form implements [Request].
func (q *Check) Form() Form {
	return Form{Command: "check", Operands: Operands{Usage: "FILE...", list: &q.Files},
		Fields: field.List{{Name: field.Scenario, Placeholder: "SCENARIO", Value: field.Text(&q.Scenario),
			Usage: "check strategies against this scenario, for cards of your own"}}}
}

func (q *Check) carryOut(_ context.Context, w *work) (outcome Outcome, _ error) {
	var all spec.Problems
	for _, path := range q.Files {
		check := q.checkYAML
		if slices.Contains(tableEndings, strings.ToLower(filepath.Ext(path))) {
			check = q.checkTable
		}
		what, err := check(w.aside(spec.DiskFiles(), nil), path)
		if err == nil {
			outcome.Verdicts = append(outcome.Verdicts, reports.Plain(path)+": ok, "+what)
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
	return outcome, all.Err()
}

// checkYAML tells the kind of a file by its keys, and says what it found.
func (q *Check) checkYAML(w *work, path string) (string, error) {
	root, err := w.lab.Files.ReadYAML(path)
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
		_, err := (&Study{File: path}).plan(w)
		return "a study", err
	case !has("extends") && has("game", "base", "weights", "rules", "pin"):
		return q.checkStrategy(w, path, keys["game"])
	}
	setup, err := w.lab.Prepare(result.Recipe{Scenario: path})
	if err != nil {
		return "", err
	}
	return "a scenario on " + againstBuiltIn(setup.Scenario, setup.Changes()) + warningLines(setup.Unplayed()), nil
}

func warningLines(warnings []string) (lines string) {
	for _, warning := range warnings {
		lines += "\n  warning: " + reports.Plain(warning)
	}
	return lines
}

// againstBuiltIn names a scenario's built-in one, with a line for each difference.
func againstBuiltIn(scenario *spec.Scenario, all []spec.Change) string {
	lines := []string{scenario.Base + yourRows(scenario)}
	changes, rest := spec.Abridge(all, checkedChanges)
	for _, change := range changes {
		lines = append(lines, reports.Plain(fmt.Sprintf("%s: %s", change.Kind, change)))
		if change.Reading != "" {
			lines = append(lines, "  "+reports.Plain(change.Reading))
		}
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
		yours := slices.DeleteFunc(slices.Clone(scenario.Rows(table)), func(r spec.Row) bool {
			return r.Source != spec.Yours
		})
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
func (q *Check) checkStrategy(w *work, path string, game spec.Node) (string, error) {
	var scenarios, valid []string
	if q.Scenario != "" {
		scenarios = []string{q.Scenario}
	}
	for _, sheet := range w.lab.Catalogue() {
		name, _, _ := strings.Cut(game.Text, "/")
		if valid = append(valid, sheet.Name); spec.ID(name) != spec.ID(sheet.Name) || q.Scenario != "" {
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
		setup, err := w.lab.Prepare(result.Recipe{Scenario: scenario, Policies: []string{path}})
		if err != nil {
			return "", err
		}
		return "a strategy for " + reports.Plain(scenario) + warningLines(setup.Strategies[0].Slips(setup.Schema().Facts)), nil
	})
}

// checkTable checks a table within the scenario file beside it, if that names it, or else by itself.
func (q *Check) checkTable(w *work, path string) (string, error) {
	beside := spec.Beside(path, export.ScenarioFile)
	what, err := q.checkYAML(w, beside)
	if w.lab.Files.Holds(path) {
		return "a table of " + reports.Plain(beside) + ", " + what, err
	}
	scenarios, err := w.lab.Catalogue().OpenTable(path, w.lab.Files)
	if err != nil {
		return "", err
	}
	game := w.lab.GameOf(scenarios[0])
	return firstSound(scenarios, func(scenario *spec.Scenario) (string, error) {
		err := scenario.Playable()
		if err == nil {
			_, err = game.Compile(scenario)
		}
		return "a table for " + againstBuiltIn(scenario, scenario.Changes()), err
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
