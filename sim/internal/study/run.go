package study

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/stats"
)

// roundStep is the size of the first round of a run to a precision, and divides every later one.
const roundStep = 1000

// unknown is the estimate of something that was not observed.
var unknown = stats.Estimate{Value: math.NaN(), Low: math.NaN(), High: math.NaN()}

// RunOptions says how long to play.
type RunOptions struct {
	// Games is the number to play or, with a Precision, the most.
	Games int64
	// Precision stops the run once every headline rate's interval is at most twice this wide.
	Precision float64
	Rows      runner.RowSink
}

// Run plays one setup.
func (l *Lab) Run(ctx context.Context, setup *Setup, options RunOptions) (*result.Result, error) {
	job := runner.Job{Arms: []runner.Arm{setup.Arm}, Seed: l.Seed, Games: options.Games, Rows: options.Rows}
	var totals *runner.Totals
	var shortfall string
	var err error
	if options.Precision == 0 {
		l.expect(job.Games)
		totals, err = l.Player.Play(ctx, job)
	} else {
		totals, shortfall, err = l.playToPrecision(ctx, job, options)
	}
	if failed(err) {
		return nil, err
	}
	r := l.summarise(setup, &totals.Arms[0], totals.Games)
	r.Complete = err == nil
	if shortfall != "" {
		r.Warnings = append(r.Warnings, shortfall)
	}
	if r.Complete && !l.NoExamples {
		r.Examples = l.examples(ctx, setup, &totals.Arms[0])
		r.Complete = ctx.Err() == nil
	}
	return r, nil
}

// playToPrecision plays in rounds, each sized from the widest interval so far.
func (l *Lab) playToPrecision(
	ctx context.Context, job runner.Job, options RunOptions,
) (totals *runner.Totals, shortfall string, err error) {
	precision, limit := options.Precision, options.Games
	totals, job.Adaptive = runner.NewTotals(job), true
	for target := min(roundStep, limit); ; {
		job.Skip, job.Games = totals.Games, target-totals.Games
		l.expect(job.Games)
		round, err := l.Player.Play(ctx, job)
		if failed(err) {
			return nil, "", err
		}
		if totals.Merge(round); err != nil {
			return totals, "", err
		}
		id, half := widestHeadline(job.Arms[0].Rules.Schema(), &totals.Arms[0])
		if half <= precision {
			return totals, "", nil
		}
		if totals.Games == limit {
			return totals, fmt.Sprintf("After %d games %s is known to ±%.2g, not ±%g; raise %s to go on.",
				limit, id, half, precision, field.Games), nil
		}
		needed := min(float64(totals.Games)*min(half*half/precision/precision, 30), float64(limit))
		target = min(limit, int64(math.Floor(needed/roundStep)+1)*roundStep)
	}
}

// widestHeadline returns the headline rate that is least well known, and its interval's longer side.
func widestHeadline(schema *sim.Schema, totals *runner.ArmTotals) (id string, half float64) {
	for i, stat := range schema.Stats {
		if m := totals.Measure(schema, sim.StatID(i)); stat.Headline && m.Rate && m.Known() {
			e := m.Estimate(stats.Alpha)
			if side := max(e.High-e.Value, e.Value-e.Low); side > half {
				id, half = stat.ID, side
			}
		}
	}
	return id, half
}

// summarise turns an arm's totals into the result of a run.
func (l *Lab) summarise(setup *Setup, totals *runner.ArmTotals, games int64) *result.Result {
	r := l.newResult(result.RunKind, setup)
	r.Games, r.Groups, r.Stats = games, setup.Schema().Groups, measuredStats(setup.Arm, totals)
	if calculator, ok := setup.Arm.Rules.(sim.Calculator); ok {
		for _, figure := range calculator.Odds() {
			if stat, ok := r.Stats.Get(figure.ID); ok && figure.Simulated {
				stat.SetExact(figure)
			}
		}
	}
	r.Warnings = append(r.Warnings, setup.idleSettings()...)
	cutOffsIn(r.Stats).warn(r)
	noteRuleUse(r, setup.Arm, totals)
	warnOfIdleRules(r)
	notePools(r, setup.Arm, totals)
	r.Findings = findings(r, cmp.Or(l.Tolerance, DefaultTolerance))
	return r
}

// measuredStats returns the stats that an arm keeps.
func measuredStats(arm runner.Arm, totals *runner.ArmTotals) result.Ordered[*result.Stat] {
	var measured result.Ordered[*result.Stat]
	for i, stat := range arm.Rules.Schema().Stats {
		if arm.Keep == nil || slices.Contains(arm.Keep, sim.StatID(i)) {
			measured.Add(stat.ID, result.Measured(stat, &totals.Stats[i]))
		}
	}
	return measured
}

// noteRuleUse adds an arm's counts to those of how often each strategy rule decided a move.
func noteRuleUse(r *result.Result, arm runner.Arm, totals *runner.ArmTotals) {
	for seat, policy := range arm.Policies {
		for i, rule := range policy.Counters() {
			at := slices.IndexFunc(r.Decided, func(u result.RuleUse) bool {
				return u.Policy == policy.Name() && u.Rule == rule
			})
			if at < 0 {
				at, r.Decided = len(r.Decided), append(r.Decided, result.RuleUse{Policy: policy.Name(), Rule: rule})
			}
			r.Decided[at].Moves += totals.Credits[seat][i]
		}
	}
}

func warnOfIdleRules(r *result.Result) {
	for _, use := range r.Decided {
		if use.Moves == 0 && r.Games > 0 {
			r.Warnings = append(r.Warnings, fmt.Sprintf("In strategy %s, %s never decided a move.", use.Policy, use.Rule))
		}
	}
}
