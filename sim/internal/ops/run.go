package ops

import (
	"context"
	"errors"
	"fmt"

	"github.com/augur/augur/sim/internal/checkpoint"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/internal/workspace/rows"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
)

const (
	// defaultPrecision is what a run aims at when it is given neither games nor a precision.
	defaultPrecision = 0.005
	// precisionCap ends a run to a precision that one rare headline would keep going for hours.
	precisionCap = 2_000_000
)

// Run plays a scenario and reports its balance.
type Run struct {
	Play
	// Precision stops the run once every headline rate is known to within it. Games is then the most.
	Precision *float64
	// Tolerance is how far from its fair share a rate may lie and be balanced.
	Tolerance   *float64
	Assumptions bool
}

// Form implements [Request].
func (q *Run) Form() Form {
	form := q.form("run",
		field.Field{Name: field.Precision, Placeholder: "P", Value: field.Share(&q.Precision, 0.00001, 0.5),
			Usage: fmt.Sprintf("play until every headline rate is within ±P, and at most --games "+
				"(default %g without --games)", defaultPrecision)},
		field.Field{Name: field.Tolerance, Placeholder: "T", Value: field.Share(&q.Tolerance, 0.0001, 0.5),
			Usage: fmt.Sprintf("call a win rate balanced if it is within T of its fair share, such as 0.05 or 5%% "+
				"(default %g)", study.DefaultTolerance)},
		assumptionsField(&q.Assumptions))
	form.options, form.toSplit = append([]field.Name{field.Rows}, playing...), "it needs --games N"
	if q.Precision != nil {
		form.toSplit += " in place of --precision"
	}
	return form
}

func (q *Run) answer(ctx context.Context, w *work) (*result.Result, error) {
	options := study.RunOptions{Games: or(q.Games, precisionCap)}
	if q.Games == nil || q.Precision != nil {
		options.Precision = or(q.Precision, defaultPrecision)
	}
	w.lab.Tolerance = or(q.Tolerance, study.DefaultTolerance)
	setup, err := w.lab.Prepare(q.recipe())
	if err != nil {
		return nil, err
	}
	r, err := q.play(ctx, w, setup, options)
	if err != nil || !q.Assumptions {
		return r, err
	}
	return r, q.addBands(ctx, w, r, setup)
}

// play also writes the rows, if they are asked for.
func (q *Run) play(ctx context.Context, w *work, setup *study.Setup, options study.RunOptions) (*result.Result, error) {
	if w.Rows == "" {
		return w.lab.Run(ctx, setup, options)
	}
	games, err := checkpoint.GamesID(runner.Job{Arms: []runner.Arm{setup.Arm}, Seed: w.lab.Seed})
	if err != nil {
		return nil, err
	}
	file, err := rows.Open(ctx, rows.Request{Path: w.Rows, Schema: setup.Schema(), Run: games,
		Games: or(q.Games, 0), Outlast: w.Out != "", Terms: w.terms(w.lab.Files.Contents())})
	if err != nil {
		return nil, err
	}
	options.Rows = file
	r, err := w.lab.Run(ctx, setup, options)
	return r, errors.Join(err, file.Close(r != nil && r.Complete))
}
