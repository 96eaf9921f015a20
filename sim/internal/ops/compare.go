package ops

import (
	"cmp"
	"context"
	"strings"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

const (
	defaultCompareGames = 20_000
	defaultPriceBy      = "win.seat.1"
)

// Compare plays two scenarios on the same luck and gives the differences. A is the subject.
type Compare struct {
	Play
	// B is another scenario, or empty for A again. With holds ID=VALUE settings for B alone.
	B    string
	With []string
	// PriceIn names a number in which to price the change, by its effect on the stat PriceBy.
	PriceIn, PriceBy string
	Assumptions      bool
}

// Form implements [Request].
func (q *Compare) Form() Form {
	form := q.form("compare",
		field.Field{Name: field.With, Placeholder: "ID=VALUE", Repeats: true, Value: field.All(&q.With),
			Usage: "change a parameter or a cell in B only; without B, B is A with these changes"},
		field.Field{Name: field.PriceIn, Placeholder: "ID", Value: field.Text(&q.PriceIn),
			Usage: "find the change in this number that is worth as much as going from A to B"},
		field.Field{Name: field.PriceBy, Placeholder: "STAT", Value: field.Text(&q.PriceBy),
			Usage: "the stat by which --price-in measures worth (default " + defaultPriceBy + ")"},
		assumptionsField(&q.Assumptions))
	form.Operands.Usage, form.Operands.optional, form.check = "A [B]", &q.B, q.check
	return form
}

func (q *Compare) check(problems *spec.Problems) {
	q.Subject.check(problems)
	checkSettings(field.With, q.With, problems)
	if q.B == "" && len(q.With) == 0 {
		problems.Add(q.Form().Where(), "needs a second scenario, or %s ID=VALUE", field.With)
	}
	if q.PriceBy != "" && q.PriceIn == "" {
		problems.Add(field.PriceBy.Where(), "goes with %s", field.PriceIn)
	}
}

func (q *Compare) answer(ctx context.Context, w *work) (*result.Result, error) {
	recipe := q.recipe()
	a, err := w.lab.Prepare(recipe)
	if err != nil {
		return nil, err
	}
	recipe.Scenario = cmp.Or(q.B, q.Scenario)
	b, err := w.lab.Prepare(recipe)
	if err != nil {
		return nil, err
	}
	options := study.CompareOptions{Labels: [2]string{a.Scenario.Name, b.Scenario.Name},
		Games: or(q.Games, defaultCompareGames), PriceIn: q.PriceIn, PriceBy: cmp.Or(q.PriceBy, defaultPriceBy)}
	if len(q.With) > 0 {
		if b, err = b.Given(q.With...); err != nil {
			return nil, blameWith(err)
		}
		options.Labels[1] += " with " + strings.Join(q.With, ", ")
	}
	r, err := w.lab.Compare(ctx, a, b, options)
	if err != nil || !q.Assumptions {
		return r, err
	}
	return r, q.addBands(ctx, w, r, a, b)
}

// blameWith moves the problems of B's own settings to the field that the user wrote them in.
func blameWith(err error) error {
	var problems spec.Problems
	problems.Include(field.With.Where(), err)
	for i := range problems {
		if name, _ := field.At(problems[i].Where); name == field.Set {
			problems[i].Where.File = field.With.Where().File
		}
	}
	return problems
}
