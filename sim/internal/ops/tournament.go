package ops

import (
	"context"
	"fmt"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

const (
	defaultMargin = 0.01
	// defaultMostDeals settles any pair at the default margin.
	defaultMostDeals = 1_000_000
)

// Tournament plays strategies against each other, with seats rotated.
type Tournament struct {
	Subject
	// Entrants are names or strategy files.
	Entrants []string
	// Deals is the number to play. Without it each pair plays until its verdict is in, or MostDeals.
	Deals, MostDeals *int64
	// Margin is the difference in win rate within which two strategies are equal.
	Margin     *float64
	NoBaseline bool
	// Search gives every entrant a search of so many iterations.
	Search, Seed *int64
}

// Form implements [Request].
func (q *Tournament) Form() Form {
	deals := gamesField(&q.Deals)
	deals.Usage = "play N deals, each in every rotation (default: until the verdicts are in)"
	form := q.form("tournament", deals,
		field.Field{Name: field.MaxGames, Placeholder: "N", Value: field.Count(&q.MostDeals, 1, runner.MaxGames),
			Usage: fmt.Sprintf("without --games, give up on a pair after N deals (default %d)", defaultMostDeals)},
		field.Field{Name: field.Margin, Placeholder: "M", Value: field.Share(&q.Margin, 0, 0.5),
			Usage: fmt.Sprintf("call two strategies equal if their win rates are surely within M (default %g)",
				defaultMargin)},
		field.Field{Name: field.NoBaseline, Value: field.Switch(&q.NoBaseline),
			Usage: "leave heuristic out unless it is named"},
		field.Field{Name: field.Search, Placeholder: "N", Value: field.Count(&q.Search, 1, policies.MaxIterations),
			Usage: "test under stronger play: every entrant also searches N iterations a move"},
		seedField(&q.Seed))
	form.Operands.Usage, form.Operands.list = "SCENARIO POLICY...", &q.Entrants
	form.options, form.check, form.seed, form.toSplit = playing, q.check, q.Seed, "it needs --games N"
	return form
}

func (q *Tournament) check(problems *spec.Problems) {
	q.Subject.check(problems)
	if q.Deals != nil && q.MostDeals != nil {
		problems.Add(field.MaxGames.Where(), "has no use with %s, which fixes the number; keep one", field.Games)
	}
}

func (q *Tournament) answer(ctx context.Context, w *work) (*result.Result, error) {
	setup, err := w.lab.Prepare(q.recipe())
	if err != nil {
		return nil, err
	}
	return w.lab.Tournament(ctx, setup, study.TournamentOptions{
		Entrants: field.Split(q.Entrants...), NoBaseline: q.NoBaseline, Search: int(or(q.Search, 0)),
		Deals: or(q.Deals, 0), MostDeals: or(q.MostDeals, defaultMostDeals), Margin: or(q.Margin, defaultMargin),
	})
}
