package ops

import (
	"context"

	"github.com/augur/augur/sim/result"
)

// Explain reads a card or a rule back in plain English, and shows it in a few games.
type Explain struct {
	Subject
	// ID is that of a row, a cell, a rule or a parameter, or a row's name.
	ID       string
	Seed     *int64
	Policies []string
}

// Form implements [Request].
func (q *Explain) Form() Form {
	form := q.form("explain", seedField(&q.Seed), policyField(&q.Policies))
	form.Operands, form.seed = operands("SCENARIO ID", &q.Scenario, &q.ID), q.Seed
	return form
}

func (q *Explain) answer(ctx context.Context, w *work) (*result.Result, error) {
	recipe := q.recipe()
	recipe.Policies = q.Policies
	setup, err := w.lab.Prepare(recipe)
	if err != nil {
		return nil, err
	}
	return w.lab.Explain(ctx, setup, q.ID)
}
