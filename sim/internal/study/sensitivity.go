package study

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distmv"
	"gonum.org/v1/gonum/stat/samplemv"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
	"github.com/augur/augur/sim/stats"
)

const (
	fewestSamples = 200
	// roughSamples is the least that gives a band at all, when there are too few games for more.
	roughSamples = 20
	// samplesPerTerm leaves enough samples over to tell the assumptions' effects apart.
	samplesPerTerm = 3
	// fewestSampleGames is the least from which a sample's own noise can be estimated.
	fewestSampleGames = 20
	listedDrivers     = 10
)

// SensitivityOptions describes how the assumptions are varied.
type SensitivityOptions struct {
	// Games is shared out among the samples.
	Games int64
	// Samples is the number of scenarios drawn. If it is 0, it follows from the number of assumptions.
	Samples int
	// Stats picks the stats whose drivers are ranked.
	Stats []string
}

// Sensitivity plays a scenario as it stands and across its assumptions.
func (l *Lab) Sensitivity(ctx context.Context, setup *Setup, options SensitivityOptions) (*result.Result, error) {
	if err := newSelection(options.Stats).check(setup.Schema()); err != nil {
		return nil, err
	}
	r := l.newResult(result.SensitivityKind, setup)
	r.Groups = setup.Schema().Groups
	sampled, err := l.vary(ctx, r, options, setup)
	if err != nil {
		return nil, err
	}
	// The scenario as it stands was played beside every sample, if there was any.
	games, standing := sampled.games, &sampled.standing
	if games == 0 && r.Complete {
		job := runner.Job{Arms: []runner.Arm{setup.Arm}, Seed: l.Seed, Games: options.Games}
		l.expect(job.Games)
		totals, err := l.Player.Play(ctx, job)
		if failed(err) {
			return nil, err
		}
		games, standing, r.Complete = totals.Games, &totals.Arms[0], err == nil
	}
	r.Games, r.Stats = games, measuredStats(setup.Arm, standing)
	cutOffsIn(r.Stats).warn(r)
	return r, nil
}

// AddBands adds to a result how far the stats of one setup, or the differences between two, move across
// the assumptions.
func (l *Lab) AddBands(ctx context.Context, r *result.Result, options SensitivityOptions, setups ...*Setup) error {
	_, err := l.vary(ctx, r, options, setups...)
	return err
}

// vary is [Lab.AddBands], and also returns the samples.
func (l *Lab) vary(ctx context.Context, r *result.Result, options SensitivityOptions, setups ...*Setup) (*samples, error) {
	d := newDesign(setups, options, l.Seed)
	r.Sensitivity = &result.Sensitivity{Assumptions: []string{}, SampleGames: d.games, Priorities: []result.Priority{}}
	for _, a := range d.assumptions {
		r.Assumptions = append(r.Assumptions, a.ID)
	}
	if len(d.assumptions) == 0 {
		r.Warnings = append(r.Warnings, "Nothing here is assumed, so there is nothing to vary.")
	}
	if len(d.assumptions) == 0 || !r.Complete {
		return &samples{}, nil
	}
	sampled, err := l.sample(ctx, d, setups)
	if failed(err) {
		return nil, err
	}
	r.Complete, r.Samples, r.Refused = err == nil, len(sampled.levels), sampled.refused
	if sampled.refused > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("The game forbids %d of the samples of the assumptions, the "+
			"first because of %v", sampled.refused, sampled.firstRefusal))
	}
	if sampled.cut.cut > 0 {
		r.Warnings = append(r.Warnings, sampled.cut.warning(" across the assumptions"))
	}
	schema := setups[len(setups)-1].Schema()
	for _, stat := range schema.Stats {
		if spread, ok := sampled.spread(stat.ID); ok {
			r.Bands.Add(stat.ID, bandOf(spread))
		}
	}
	rankDrivers(r, d, sampled, schema, newSelection(options.Stats))
	concludeSensitivity(r)
	concludeEdges(r, schema)
	return sampled, nil
}

func bandOf(s stats.Spread) result.Band {
	if s.Noise || s.CutOff {
		return result.Band{Low: result.Unknown(), High: result.Unknown(), Noise: !s.CutOff, CutOff: s.CutOff}
	}
	return result.Band{Low: result.Round(s.Low), High: result.Round(s.High)}
}

// design is a Latin hypercube over the assumptions: each takes each of its values about equally often,
// in random combinations.
type design struct {
	assumptions []spec.Entry
	factors     []stats.Factor
	// levels gives, by sample and assumption, an index into the plausible values.
	levels [][]int
	games  int64
}

func newDesign(setups []*Setup, options SensitivityOptions, seed uint64) *design {
	d, terms := &design{}, 0
	for _, setup := range setups {
		for _, a := range setup.assumptions() {
			if !slices.ContainsFunc(d.assumptions, func(b spec.Entry) bool { return b.ID == a.ID }) {
				factor := stats.Factor{Levels: len(a.Value.Plausible), Ordered: a.Type.Kind == spec.NumberKind}
				d.assumptions, d.factors, terms = append(d.assumptions, a), append(d.factors, factor), terms+factor.Terms()
			}
		}
	}
	affordable := int(max(roughSamples, min(options.Games/fewestSampleGames, math.MaxInt32)))
	samples := cmp.Or(options.Samples, min(affordable, max(fewestSamples, samplesPerTerm*terms)))
	if d.games = max(fewestSampleGames, options.Games/int64(samples)); len(d.assumptions) == 0 {
		return d
	}
	// Game 0 is never played, so its luck is free.
	stream := sim.LuckOf(seed, 0).Stream(0)
	points := mat.NewDense(samples, len(d.assumptions), nil)
	samplemv.LatinHypercube{Q: distmv.NewUnitUniform(len(d.assumptions), nil), Src: &stream}.Sample(points)
	for i := range samples {
		levels := make([]int, len(d.factors))
		for j, factor := range d.factors {
			levels[j] = min(factor.Levels-1, int(points.At(i, j)*float64(factor.Levels)))
		}
		d.levels = append(d.levels, levels)
	}
	return d
}

// apply gives a setup one sample's values, for what that setup itself assumes.
func (d *design) apply(setup *Setup, levels []int) (*Setup, error) {
	var set []string
	for j, a := range d.assumptions {
		if own, err := setup.Scenario.Lookup(a.ID); err == nil && len(own.Value.Plausible) > 0 {
			set = append(set, a.ID+"="+own.Value.Plausible[levels[j]*len(own.Value.Plausible)/d.factors[j].Levels])
		}
	}
	return setup.With(set...)
}
