package ops

import (
	"context"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
)

const (
	defaultSensitivityGames = 100_000
	maxSamples              = 20_000
)

// Sensitivity shows how far results move across the assumed values, and which of those matter.
type Sensitivity struct {
	Play
	Stats []string
	// Samples is the number of draws of the assumptions, among which the games are shared.
	Samples *int64
}

// Form implements [Request].
func (q *Sensitivity) Form() Form {
	return q.form("sensitivity", statField(&q.Stats),
		field.Field{Name: field.Samples, Placeholder: "N", Value: field.Count(&q.Samples, 10, maxSamples),
			Usage: "share the games among N draws of the assumptions (default 200, or more if there are many)"})
}

func (q *Sensitivity) answer(ctx context.Context, w *work) (*result.Result, error) {
	setup, err := w.lab.Prepare(q.recipe())
	if err != nil {
		return nil, err
	}
	return w.lab.Sensitivity(ctx, setup, study.SensitivityOptions{Games: or(q.Games, defaultSensitivityGames),
		Samples: int(or(q.Samples, 0)), Stats: field.Split(q.Stats...)})
}

func assumptionsField(to *bool) field.Field {
	return field.Field{Name: field.Assumptions, Value: field.Switch(to),
		Usage: "also play across the assumed values, and give the band that they allow"}
}

// addBands takes its games from the request and not from the result, of which a shard has only its share.
func (p *Play) addBands(ctx context.Context, w *work, r *result.Result, setups ...*study.Setup) error {
	return w.lab.AddBands(ctx, r, study.SensitivityOptions{Games: or(p.Games, defaultCompareGames)}, setups...)
}
