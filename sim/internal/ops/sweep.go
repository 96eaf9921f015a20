package ops

import (
	"context"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

const defaultCellGames = 10_000

// Sweep plays a grid of values on the same luck, with Games in each cell.
type Sweep struct {
	Play
	// Vary holds an axis each, as ID=VALUES.
	Vary  []string
	Stats []string
}

// Form implements [Request].
func (q *Sweep) Form() Form {
	form := q.form("sweep", varyField(&q.Vary), statField(&q.Stats))
	form.check = func(problems *spec.Problems) {
		q.check(problems)
		requireVary(q.Vary, problems)
	}
	return form
}

func varyField(to *[]string) field.Field {
	return field.Field{Name: field.Vary, Placeholder: "ID=VALUES", Repeats: true, Value: field.All(to),
		Usage: "take LOW..HIGH, LOW..HIGH:STEP or a,b,c in turn; put | between values that are lists"}
}

func requireVary(vary []string, problems *spec.Problems) {
	if len(vary) == 0 {
		problems.Add(field.Vary.Where(), "is needed; say what to try, as ID=LOW..HIGH or ID=a,b,c")
	}
}

func (q *Sweep) answer(ctx context.Context, w *work) (*result.Result, error) {
	setup, err := w.lab.Prepare(q.recipe())
	if err != nil {
		return nil, err
	}
	return w.lab.Sweep(ctx, setup, study.SweepOptions{Vary: q.Vary, Stats: field.Split(q.Stats...),
		Games: or(q.Games, defaultCellGames), Workers: w.workers()})
}
