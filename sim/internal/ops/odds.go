package ops

import (
	"context"
	"fmt"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// Odds gives the odds that can be worked out exactly.
type Odds struct {
	Subject
	// Roll names some dice, and Need is a condition on what they show.
	Roll, Need string
}

// Form implements [Request].
func (q *Odds) Form() Form {
	form := q.form("odds",
		field.Field{Name: field.Roll, Placeholder: "DICE", Value: field.Text(&q.Roll),
			Usage: fmt.Sprintf("give the odds of one roll of up to %d dice: PWWW, P3W, "+
				"or a count where there is one kind of die", study.MaxDice)},
		field.Field{Name: field.Need, Placeholder: "CONDITION", Value: field.Text(&q.Need),
			Usage: "with --roll, give the chance of a result such as 'skulls >= 2 and bolts == 0'"})
	form.check = func(problems *spec.Problems) {
		if q.check(problems); q.Need != "" && q.Roll == "" {
			problems.Add(field.Need.Where(), "tests a roll; say which dice with %s", field.Roll)
		}
	}
	return form
}

func (q *Odds) answer(_ context.Context, w *work) (*result.Result, error) {
	setup, err := w.lab.Prepare(q.recipe())
	if err != nil {
		return nil, err
	}
	if q.Roll != "" {
		return w.lab.Roll(setup, q.Roll, q.Need)
	}
	return w.lab.Odds(setup)
}
