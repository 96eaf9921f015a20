package study

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
	"github.com/augur/augur/sim/stats"
)

// pricer finds the value of a number in A at which a stat equals B's. The gap between the two is played
// on the same luck at whole values, and read between them along straight lines. The price is where the
// gap is 0, and its interval is where the gap's own interval holds 0.
type pricer struct {
	lab   *Lab
	a, b  *Setup
	param spec.Entry
	stat  string
	games int64
	gaps  map[int]stats.Estimate
	// cut counts the cut-off games at the values tried, and swamped says that they hid some gap.
	cut     cutOffs
	swamped bool
	// prints has a fingerprint for each value tried.
	prints []fingerprint
}

func (l *Lab) newPricer(a, b *Setup, options CompareOptions) (*pricer, error) {
	if options.PriceIn == "" {
		return nil, nil
	}
	where := field.PriceIn.Where()
	param, err := a.Scenario.Lookup(options.PriceIn)
	if err != nil {
		return nil, spec.Refuse(where, "%v", err)
	}
	if param.Type.Kind != spec.NumberKind {
		return nil, spec.Refuse(where, "%s is not a number; name one, such as a head start", param.ID)
	}
	if param.Cell != "" && param.Param.Default == fmt.Sprint(param.Type.Min) {
		// That value is a placeholder, which would be played as the cell's.
		param.Type.Min++
	}
	stat := newStatPattern(options.PriceBy)
	for _, setup := range []*Setup{a, b} {
		if _, ok := setup.Schema().Find(stat.text); !ok {
			return nil, stat.unknown(field.PriceBy, setup.Schema())
		}
	}
	return &pricer{lab: l, a: a, b: b, param: param, stat: stat.text, games: options.Games,
		gaps: map[int]stats.Estimate{}}, nil
}

// price starts from the differences between A, as it stands, and B.
func (p *pricer) price(ctx context.Context, r *result.Result, compared []paired) error {
	start, d := p.param.Value.Int(), p.estimate(compared)
	p.gaps[start] = stats.Estimate{Value: -d.Value, Low: -d.High, High: -d.Low}
	defer func() {
		if p.cut.cut > 0 {
			r.Warnings = append(r.Warnings, p.cut.warning(" at the values of "+p.param.ID+" that were tried"))
		}
	}()
	r.Price = &result.Price{Param: p.param.ID, Stat: p.stat, Interval: result.IntervalOf(unknown)}
	if r.Unaltered {
		r.Price.Value = 0
		return nil
	}
	at, err := p.crossing(ctx, start, func(e stats.Estimate) float64 { return e.Value })
	if err != nil {
		return err
	}
	if math.IsNaN(at) && len(p.prints) > 1 && slices.Min(p.prints) == slices.Max(p.prints) {
		r.Warnings = append(r.Warnings,
			fmt.Sprintf("Varying %s %s, so B has no price in it. %s", p.param.ID, altersNoGame, whyUnaltered))
		return nil
	}
	if math.IsNaN(at) && p.swamped {
		r.Warnings = append(r.Warnings, "B gets no price, as it turns on how the cut-off games would have ended.")
		return nil
	}
	if math.IsNaN(at) {
		r.Warnings = append(r.Warnings, fmt.Sprintf("No value of %s from %d to %d moves %s as far as B does.",
			p.param.ID, p.param.Type.Min, p.param.Type.Max, p.stat))
		return nil
	}
	r.Price.Value = result.Round(at - float64(start))
	for _, side := range []func(stats.Estimate) float64{
		func(e stats.Estimate) float64 { return e.Low },
		func(e stats.Estimate) float64 { return e.High },
	} {
		end, err := p.crossing(ctx, int(math.Round(at)), side)
		switch {
		case err != nil:
			return err
		case end < at:
			r.Price.Low = result.Round(end - float64(start))
		case end > at:
			r.Price.High = result.Round(end - float64(start))
		}
	}
	return nil
}

// crossing returns the value nearest to from at which a curve of the gap is 0, or NaN if there is none.
func (p *pricer) crossing(ctx context.Context, from int, curve func(stats.Estimate) float64) (float64, error) {
	var err error
	height := func(at int) float64 {
		if _, ok := p.gaps[at]; !ok && err == nil {
			p.gaps[at], err = p.gap(ctx, at)
		}
		return curve(p.gaps[at])
	}
	switch h := height(from); {
	case h == 0:
		return float64(from), err
	case math.IsNaN(h):
		return h, err
	}
	kind := p.param.Type
	for reach := 1; reach < 2*(kind.Max-kind.Min) && err == nil; reach *= 2 {
		for _, far := range []int{min(from+reach, kind.Max), max(from-reach, kind.Min)} {
			if height(from)*height(far) > 0 || math.IsNaN(height(from)*height(far)) {
				continue
			}
			near := from
			for max(far-near, near-far) > 1 {
				if middle := (near + far) / 2; height(near)*height(middle) > 0 {
					near = middle
				} else {
					far = middle
				}
			}
			return float64(near) + float64(far-near)*height(near)/(height(near)-height(far)), err
		}
	}
	return math.NaN(), err
}

// gap returns the stat of A at one value, less B's. It is NaN where the game forbids the value, or cuts off
// too many games.
func (p *pricer) gap(ctx context.Context, at int) (stats.Estimate, error) {
	rung, err := p.a.Given(fmt.Sprint(p.param.ID, "=", at))
	if forbidden(err) {
		return unknown, nil
	}
	if err != nil {
		return unknown, err
	}
	inB, _ := p.b.Schema().Find(p.stat)
	inRung, ok := rung.Schema().Find(p.stat)
	if !ok {
		return unknown, nil
	}
	job := runner.Job{Arms: []runner.Arm{p.b.Arm, rung.Arm}, Seed: p.lab.Seed, Games: p.games, Adaptive: true,
		Pairs: []runner.Pair{{A: 0, B: 1, Stats: [][2]sim.StatID{{inB, inRung}}}}}
	keepOnly(&job.Arms[0], inB)
	keepFingerprint(&job.Arms[1], inRung)
	p.lab.expect(2 * job.Games)
	totals, err := p.lab.Player.Play(ctx, job)
	if err != nil {
		return unknown, err
	}
	p.cut.add(cutOffsOf(job.Arms[1], &totals.Arms[1]))
	p.prints = append(p.prints, fingerprintOf(totals.Arms[1]))
	return p.estimate(pairedStats(job, totals)), nil
}

// estimate returns the priced stat's difference, over every way in which the cut-off games might have ended.
func (p *pricer) estimate(all []paired) stats.Estimate {
	at := slices.IndexFunc(all, func(d paired) bool { return d.ID == p.stat })
	if at < 0 {
		return unknown
	}
	e := all[at].Estimate(stats.Alpha)
	if swamps(all[at].sway, e) {
		p.swamped = true
		return unknown
	}
	return stretched(e, all[at].sway)
}
