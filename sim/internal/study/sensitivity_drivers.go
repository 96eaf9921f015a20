package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
	"github.com/augur/augur/sim/stats"
)

func rankDrivers(r *result.Result, d *design, sampled *samples, schema *sim.Schema, shown selection) {
	model, ok := stats.NewAdditiveModel(d.factors, sampled.levels)
	if !ok {
		r.Warnings = append(r.Warnings, fmt.Sprintf(
			"%d samples are too few to tell %d assumptions apart, so no drivers are ranked; raise %s.",
			len(sampled.levels), len(d.factors), field.Games))
		return
	}
	standing := func(name string) float64 {
		if r.Comparison != nil {
			if difference, ok := r.Differences.Get(name); ok {
				return float64(difference.Value)
			}
		} else if id, ok := schema.Find(name); ok && sampled.standing.Measure(schema, id).Known() {
			return sampled.standing.Measure(schema, id).Value()
		}
		return math.NaN()
	}
	shares, moved := map[string]float64{}, 0
	for _, id := range shown.in(schema) {
		name := schema.Stats[id].ID
		spread, ok := sampled.spread(name)
		if !ok {
			continue
		}
		drivers := []result.Driver{}
		if !spread.Noise && !spread.CutOff {
			effects := model.Effects(sampled.values(name))
			drivers = driversOf(d, effects, spread)
			moved++
			if edge, ok := edgeOf(d, effects, spread, standing(name)); ok {
				r.Edges.Add(name, edge)
			}
		}
		for i, driver := range drivers {
			low, high := sampled.within(name, float64(driver.Low), float64(driver.High))
			drivers[i].Low, drivers[i].High = result.Round(low), result.Round(high)
			if !driver.Noise {
				shares[d.card(driver.Param)] += float64(driver.Effect)
			}
		}
		r.Drivers.Add(name, drivers[:min(len(drivers), listedDrivers)])
	}
	for id, share := range shares {
		if mean := roundDown(share / float64(moved)); mean > 0 {
			r.Priorities = append(r.Priorities, result.Priority{ID: id, Share: mean})
		}
	}
	slices.SortFunc(r.Priorities, func(a, b result.Priority) int {
		return cmp.Or(cmp.Compare(b.Share, a.Share), cmp.Compare(a.ID, b.ID))
	})
}

func driversOf(d *design, effects []stats.Effect, spread stats.Spread) []result.Driver {
	// The parts are estimated apart from the whole, and by luck may come to more.
	drivers, explained := []result.Driver{}, 0.0
	for _, effect := range effects {
		explained += max(0, effect.Variance)
	}
	for j, effect := range effects {
		values := d.assumptions[j].Value.Plausible
		low, high := slices.Index(effect.Means, slices.Min(effect.Means)),
			slices.Index(effect.Means, slices.Max(effect.Means))
		if share := roundDown(effect.Variance / max(spread.Variance, explained)); share > 0 {
			drivers = append(drivers, result.Driver{Param: d.assumptions[j].ID, Effect: share,
				Noise: effect.P*float64(len(effects)) > stats.Alpha, Centre: coarse(spread.Mean), Low: coarse(
					effect.Means[low]), High: coarse(effect.Means[high]), LowAt: values[low], HighAt: values[high]})
		}
	}
	slices.SortStableFunc(drivers, func(a, b result.Driver) int { return cmp.Compare(b.Effect, a.Effect) })
	return drivers
}

// edgeWidth is the share of a band, at each end, in which a stat is said to lie at its edge.
const edgeWidth = 0.15

func edgeOf(d *design, effects []stats.Effect, spread stats.Spread, standing float64) (result.Edge, bool) {
	place := (standing - spread.Low) / (spread.High - spread.Low)
	if math.IsNaN(place) || edgeWidth <= place && place <= 1-edgeWidth {
		return result.Edge{}, false
	}
	edge, outward := result.Edge{Place: coarse(place)}, math.Copysign(1, place-0.5)
	for j, effect := range effects {
		shipped := d.assumptions[j].Value
		level := slices.Index(shipped.Plausible, shipped.String())
		if level < 0 || effect.P*float64(len(effects)) > stats.Alpha {
			continue
		}
		if shift := coarse(effect.Means[level] - spread.Mean); outward*float64(shift) > outward*float64(edge.Shift) {
			edge.Param, edge.Value, edge.Shift = d.assumptions[j].ID, shipped.String(), shift
		}
	}
	return edge, true
}

// coarse rounds a fitted figure to five decimals, since matrix routines differ by processor in the last digits.
func coarse(value float64) result.Number { return result.Round(math.Round(value*1e5)/1e5 + 0) }

// roundDown gives a share in whole thousandths, so that shares as printed never sum to over 100%.
func roundDown(share float64) result.Number { return result.Round(math.Floor(share*1000+1e-6) / 1000) }

// card returns the row that holds an assumed cell, or a parameter itself.
func (d *design) card(id string) string {
	return d.assumptions[slices.IndexFunc(d.assumptions, func(a spec.Entry) bool { return a.ID == id })].Owner()
}
