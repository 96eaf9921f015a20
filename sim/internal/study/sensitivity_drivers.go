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
	shares, moved := map[string]float64{}, 0
	for _, id := range shown.in(schema) {
		name := schema.Stats[id].ID
		spread, ok := sampled.spread(name)
		if !ok {
			continue
		}
		drivers := []result.Driver{}
		if !spread.Noise && !spread.CutOff {
			drivers = driversOf(d, model.Effects(sampled.values(name)), spread)
			moved++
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

// coarse rounds a fitted figure to five decimals, since matrix routines differ by processor in the last digits.
func coarse(value float64) result.Number { return result.Round(math.Round(value*1e5)/1e5 + 0) }

// roundDown gives a share in whole thousandths, so that shares as printed never sum to over 100%.
func roundDown(share float64) result.Number { return result.Round(math.Floor(share*1000+1e-6) / 1000) }

// card returns the row that holds an assumed cell, or a parameter itself.
func (d *design) card(id string) string {
	return d.assumptions[slices.IndexFunc(d.assumptions, func(a spec.Entry) bool { return a.ID == id })].Owner()
}
