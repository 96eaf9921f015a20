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
	job := runner.Job{Arms: []runner.Arm{setup.Arm}, Seed: l.Seed, Games: max(1, options.Games/10)}
	l.expect(job.Games)
	totals, err := l.Player.Play(ctx, job)
	if failed(err) {
		return nil, err
	}
	r := l.newResult(result.SensitivityKind, setup)
	r.Games, r.Groups, r.Stats, r.Complete = totals.Games, setup.Schema().Groups, measuredStats(setup.Arm, &totals.Arms[0]), err == nil
	return r, l.AddBands(ctx, r, options, setup)
}

// AddBands adds to a result how far the stats of one setup, or the differences between two, move across
// the assumptions.
func (l *Lab) AddBands(ctx context.Context, r *result.Result, options SensitivityOptions, setups ...*Setup) error {
	d := newDesign(setups, options, l.Seed)
	r.Sensitivity = &result.Sensitivity{Assumptions: []string{}, SampleGames: d.games, Priorities: []result.Priority{}}
	for _, a := range d.assumptions {
		r.Assumptions = append(r.Assumptions, a.ID)
	}
	if len(d.assumptions) == 0 {
		r.Warnings = append(r.Warnings, "Nothing here is assumed, so there is nothing to vary.")
		return nil
	}
	if !r.Complete {
		return nil
	}
	sampled, err := l.sample(ctx, d, setups)
	if failed(err) {
		return err
	}
	r.Complete, r.Samples, r.Refused = err == nil, len(sampled.levels), sampled.refused
	if sampled.refused > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf("The game forbids %d of the samples of the assumptions, the first because of %v", sampled.refused, sampled.firstRefusal))
	}
	schema := setups[len(setups)-1].Schema()
	for _, stat := range schema.Stats {
		if spread, ok := sampled.spread(stat.ID); ok {
			r.Bands.Add(stat.ID, bandOf(spread))
		}
	}
	rankDrivers(r, d, sampled, schema, newSelection(options.Stats))
	concludeSensitivity(r)
	return nil
}

func bandOf(s stats.Spread) result.Band {
	return result.Band{Low: result.Round(s.Low), High: result.Round(s.High), Noise: s.P > stats.Alpha}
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

// samples holds each stat's value and sampling variance in each sample played; NaN where it was not seen.
type samples struct {
	levels            [][]int
	values, variances map[string][]float64
	refused           int
	firstRefusal      error
}

func (s *samples) note(id string, value, variance float64) {
	for len(s.values[id]) < len(s.levels) {
		s.values[id], s.variances[id] = append(s.values[id], math.NaN()), append(s.variances[id], math.NaN())
	}
	s.values[id][len(s.levels)-1], s.variances[id][len(s.levels)-1] = value, variance
}

// spread gives nothing for a stat that over a fifth of the samples did not see, since those that did
// would be a biased pick.
func (s *samples) spread(id string) (stats.Spread, bool) {
	values := slices.DeleteFunc(slices.Clone(s.values[id]), math.IsNaN)
	if len(values) < max(10, len(s.levels)*4/5) {
		return stats.Spread{}, false
	}
	return stats.SpreadOf(values, slices.DeleteFunc(slices.Clone(s.variances[id]), math.IsNaN)), true
}

// sample plays each sample on games of its own. Shared luck would make the samples' errors alike, and
// they could not then be taken out of the spread.
func (l *Lab) sample(ctx context.Context, d *design, setups []*Setup) (*samples, error) {
	s := &samples{values: map[string][]float64{}, variances: map[string][]float64{}}
	each := d.games * int64(len(setups))
	l.expect(int64(len(d.levels)) * each)
	for i, levels := range d.levels {
		if ctx.Err() != nil {
			return s, runner.ErrInterrupted
		}
		job, err := d.job(setups, levels, l.Seed)
		if forbidden(err) {
			s.refused, s.firstRefusal = s.refused+1, cmp.Or(s.firstRefusal, err)
			l.expect(-each)
			continue
		}
		if err != nil {
			return s, err
		}
		job.Skip = int64(i) * d.games
		totals, err := l.Player.Play(ctx, job)
		if err != nil {
			return s, err
		}
		s.levels = append(s.levels, levels)
		if job.Pairs != nil {
			for _, p := range pairedStats(job, totals) {
				s.note(p.ID, p.Value, p.Variance)
			}
			continue
		}
		schema := job.Arms[0].Rules.Schema()
		for id, stat := range schema.Stats {
			if m := totals.Arms[0].Measure(schema, sim.StatID(id)); m.Known() {
				s.note(stat.ID, m.Value(), m.Variance())
			}
		}
	}
	return s, nil
}

func (d *design) job(setups []*Setup, levels []int, seed uint64) (runner.Job, error) {
	varied := make([]*Setup, len(setups))
	for i, setup := range setups {
		var err error
		if varied[i], err = d.apply(setup, levels); err != nil {
			return runner.Job{}, err
		}
		varied[i].Arm.Keep = setup.Arm.Keep
	}
	if len(varied) == 2 {
		return pairedJob(varied[0], varied[1], seed, d.games), nil
	}
	return runner.Job{Arms: []runner.Arm{varied[0].Arm}, Seed: seed, Games: d.games}, nil
}

func rankDrivers(r *result.Result, d *design, sampled *samples, schema *sim.Schema, shown selection) {
	model, ok := stats.NewAdditiveModel(d.factors, sampled.levels)
	if !ok {
		r.Warnings = append(r.Warnings, fmt.Sprintf("%d samples are too few to tell %d assumptions apart, so no drivers are ranked; raise --games.", len(sampled.levels), len(d.factors)))
		return
	}
	shares, moved := map[string]float64{}, 0
	for _, id := range shown.in(schema) {
		name := schema.Stats[id].ID
		spread, ok := sampled.spread(name)
		if !ok {
			continue
		}
		drivers := []result.Driver{}
		if spread.P <= stats.Alpha && spread.Variance > 0 {
			drivers = driversOf(d, model.Effects(sampled.values[name]), spread)
			moved++
		}
		for _, driver := range drivers {
			if !driver.Noise {
				shares[d.card(driver.Param)] += float64(driver.Effect)
			}
		}
		r.Drivers.Add(name, drivers[:min(len(drivers), listedDrivers)])
	}
	for id, share := range shares {
		r.Priorities = append(r.Priorities, result.Priority{ID: id, Share: coarse(share / float64(moved))})
	}
	slices.SortFunc(r.Priorities, func(a, b result.Priority) int { return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.ID, b.ID)) })
}

func driversOf(d *design, effects []stats.Effect, spread stats.Spread) []result.Driver {
	drivers := []result.Driver{}
	for j, effect := range effects {
		values := d.assumptions[j].Value.Plausible
		low, high := slices.Index(effect.Means, slices.Min(effect.Means)), slices.Index(effect.Means, slices.Max(effect.Means))
		if share := coarse(min(1, effect.Variance/spread.Variance)); share >= 0.0005 {
			drivers = append(drivers, result.Driver{Param: d.assumptions[j].ID, Effect: share, Noise: effect.P*float64(len(effects)) > stats.Alpha,
				Centre: coarse(spread.Mean), Low: coarse(effect.Means[low]), High: coarse(effect.Means[high]), LowAt: values[low], HighAt: values[high]})
		}
	}
	slices.SortStableFunc(drivers, func(a, b result.Driver) int { return cmp.Compare(b.Effect, a.Effect) })
	return drivers
}

// coarse rounds a fitted figure to five decimals, since matrix routines differ by processor in the last digits.
func coarse(value float64) result.Number { return result.Round(math.Round(value*1e5)/1e5 + 0) }

// card returns the row that holds an assumed cell, or a parameter itself.
func (d *design) card(id string) string {
	return d.assumptions[slices.IndexFunc(d.assumptions, func(a spec.Entry) bool { return a.ID == id })].Owner()
}
