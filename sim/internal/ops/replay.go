package ops

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// Replay narrates one game of a run. The subject may also be a stored result, whose scenario, bots and seed then
// stand in for those that are left out.
type Replay struct {
	Subject
	// Game counts from 1.
	Game, Seed *int64
	Policies   []string
}

// Form implements [Request].
func (q *Replay) Form() Form {
	form := q.form("replay",
		field.Field{Name: field.Game, Placeholder: "I", Value: field.Count(&q.Game, 1, runner.MaxGames),
			Usage: "show game I of the run, counting from 1 (default 1)"},
		seedField(&q.Seed), policyField(&q.Policies))
	form.Operands.Usage, form.seed, form.reads = "SCENARIO|RESULT", q.Seed, q.Scenario
	return form
}

func (q *Replay) answer(ctx context.Context, w *work) (*result.Result, error) {
	if !w.stored && isResult(q.Scenario) {
		return q.answerFromResult(ctx, w)
	}
	recipe := q.recipe()
	recipe.Policies = q.Policies
	setup, err := w.lab.Prepare(recipe)
	if err != nil {
		return nil, err
	}
	return w.lab.Replay(ctx, setup, or(q.Game, 1))
}

// answerFromResult spells the replay out, so that its own result needs only the files that it carries.
func (q *Replay) answerFromResult(ctx context.Context, w *work) (*result.Result, error) {
	stored, err := w.loadResult(ctx, q.Scenario)
	if err != nil {
		return nil, err
	}
	if stored.Recipe == nil {
		return nil, spec.Refuse(spec.Where{File: q.Scenario},
			"a %s result has no single scenario; name the scenario instead", stored.Kind)
	}
	if stored.FromOtherBuild() {
		w.Watcher.Note(fmt.Sprintf("The result is from another build (version %s; this is %s), so the game may differ.",
			stored.Version, program.Version))
	}
	own := &Replay{Subject: Subject{Scenario: stored.Recipe.Scenario}, Game: q.Game,
		Seed: cmp.Or(q.Seed, new(int64(stored.Seed))), Policies: q.Policies}
	if len(own.Policies) == 0 {
		own.Policies = stored.Recipe.Policies
	}
	own.Set = lastSettings(slices.Concat(stored.Recipe.Set, q.recipe().Set))
	if err := Validate(own); err != nil {
		return nil, within(spec.Where{File: q.Scenario}, err)
	}
	w.lab.Files, w.stored = stored.Carried(), true
	return w.answer(ctx, own)
}

// ReplayOf returns the replay of the game in which a game's code panicked.
func ReplayOf(crash *runner.Panic) *Replay {
	return &Replay{Subject: Subject{Scenario: crash.Recipe.Scenario, Set: lastSettings(crash.Recipe.Set)},
		Policies: crash.Recipe.Policies, Seed: new(int64(crash.Seed)), Game: new(crash.Game)}
}

// lastSettings drops the settings that a later one overrides.
func lastSettings(settings []string) (last []string) {
	for _, setting := range settings {
		last = slices.DeleteFunc(last, func(earlier string) bool { return settingID(earlier) == settingID(setting) })
		last = append(last, setting)
	}
	return last
}
