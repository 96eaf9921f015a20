package ops

import (
	"context"

	"github.com/augur/augur/sim/result"
)

// List lists the built-in scenarios.
type List struct{}

// Form implements [Request].
func (*List) Form() Form { return Form{Command: "list"} }

//nolint:unparam // The interface asks for the error.
func (*List) answer(_ context.Context, w *work) (*result.Result, error) { return w.lab.List(), nil }

// Show describes a scenario's parameters, tables, rules, stats, facts and policies.
type Show struct{ Subject }

// Form implements [Request].
func (q *Show) Form() Form {
	form := q.form("show")
	form.options = nil
	return form
}

func (q *Show) answer(_ context.Context, w *work) (*result.Result, error) {
	setup, err := w.lab.Prepare(q.recipe())
	if err != nil {
		return nil, err
	}
	return w.lab.Show(setup)
}
