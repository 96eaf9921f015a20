package ops

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

const (
	// defaultWeightsGames is how many games are spent on weights before the gain is confirmed.
	defaultWeightsGames = 200_000

	tunedScenarioFile = "scenario.yaml"
	tunedStrategyFile = "strategy.yaml"
)

// Tune finds the smallest change that meets targets or, given Weights, improves that strategy.
type Tune struct {
	Play
	// Vary and Across hold an axis each, as ID=VALUES. Targets are such as STAT=V and STAT<=V.
	Vary, Targets, Across []string
	// Each is the numbers of players to find a setting for, as players=VALUES.
	Each    string
	Weights string
}

// Form implements [Request].
func (q *Tune) Form() Form {
	form := q.form("tune", varyField(&q.Vary),
		field.Field{Name: field.Target, Placeholder: "STAT=V", Repeats: true, Value: field.All(&q.Targets),
			Usage: "aim at STAT=V, STAT<=V, STAT>=V or STAT=LOW..HIGH; * stands for anything"},
		field.Field{Name: field.Across, Placeholder: "ID=VALUES", Repeats: true, Value: field.All(&q.Across),
			Usage: "find one setting that holds for each of these values"},
		field.Field{Name: field.Each, Placeholder: "ID=VALUES", Value: field.Text(&q.Each),
			Usage: "find a setting for each number of players, as in players=2..4"},
		field.Field{Name: field.Weights, Placeholder: "POLICY", Value: field.Text(&q.Weights),
			Usage: fmt.Sprintf("instead improve a strategy's weights in --games games of self-play (default %d), "+
				"and confirm the gain", defaultWeightsGames)})
	form.check, form.extras = q.check, []string{tunedScenarioFile}
	if q.Weights != "" {
		form.extras = []string{tunedStrategyFile}
	}
	return form
}

func (q *Tune) check(problems *spec.Problems) {
	q.Subject.check(problems)
	if q.Each != "" && setsPlayers(q.recipe().Set) {
		problems.Add(field.Each.Where(), "gives the numbers of players, which are also set; keep one")
	}
	if q.Weights == "" {
		if requireVary(q.Vary, problems); len(q.Targets) == 0 {
			problems.Add(field.Target.Where(), "is needed; say what to aim at, as STAT=V or STAT=LOW..HIGH")
		}
		return
	}
	for _, f := range q.Form().Fields {
		if f.Given() && slices.Contains(
			[]field.Name{field.Vary, field.Target, field.Across, field.Each, field.Policy}, f.Name) {
			problems.Add(f.Name.Where(), "has no use with %s, which tunes a strategy against itself; keep one", field.Weights)
		}
	}
}

func (q *Tune) answer(ctx context.Context, w *work) (*result.Result, error) {
	setup, err := w.lab.Prepare(q.recipe())
	if err != nil {
		return nil, err
	}
	if q.Weights != "" {
		return w.lab.TuneWeights(ctx, setup, q.Weights, or(q.Games, defaultWeightsGames))
	}
	options := study.TuneOptions{Vary: q.Vary, Targets: q.Targets, Across: q.Across, Games: or(q.Games, defaultCellGames)}
	if q.Each != "" {
		return w.lab.TuneEach(ctx, setup, q.Each, options)
	}
	return w.lab.Tune(ctx, setup, options)
}

// tunedFiles returns the scenario or strategy file that a finished tuning brings to the folder dir.
func tunedFiles(r *result.Result, dir string) map[string][]byte {
	// The user's own file is named from the folder, and anything else by its built-in name.
	base := func(given, builtIn string) string {
		if r.Carried().Holds(given) {
			return relativeTo(dir, given)
		}
		return builtIn
	}
	switch {
	case !r.Complete:
	case r.Weights != nil:
		return map[string][]byte{tunedStrategyFile: []byte(r.Weights.StrategyFile(base(r.Weights.Base, r.Weights.Base)))}
	case r.Tuning != nil && r.Best != nil && r.Scenario != nil && r.Recipe != nil:
		file := r.ScenarioFile(r.Scenario.Name+", tuned", base(r.Recipe.Scenario, r.Scenario.Base))
		return map[string][]byte{tunedScenarioFile: []byte(file)}
	}
	return nil
}

// relativeTo returns a path as a file in a folder would write it, or as it is if there is no way between them.
func relativeTo(dir, path string) string {
	from, fromErr := filepath.Abs(dir)
	to, toErr := filepath.Abs(path)
	if relative, err := filepath.Rel(from, to); fromErr == nil && toErr == nil && err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}
