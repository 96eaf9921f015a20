package study

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
	"github.com/augur/augur/sim/stats"
)

// CompareOptions describes a comparison.
type CompareOptions struct {
	Labels [2]string
	Games  int64
	// PriceIn names a number of A in which to price the change, by its effect on PriceBy.
	PriceIn, PriceBy string
}

// Compare plays two setups on the same luck.
func (l *Lab) Compare(ctx context.Context, a, b *Setup, options CompareOptions) (*result.Result, error) {
	if a.Game.Sheet != b.Game.Sheet {
		return nil, spec.Refuse(spec.Where{}, "%s and %s are different games; compare two scenarios of one",
			a.Scenario.Name, b.Scenario.Name)
	}
	pricer, err := l.newPricer(a, b, options)
	if err != nil {
		return nil, err
	}
	job := pairedJob(a, b, l.Seed, options.Games)
	job.Adaptive = pricer != nil
	l.expect(2 * job.Games)
	totals, err := l.Player.Play(ctx, job)
	if failed(err) {
		return nil, err
	}
	r, all := l.newResult(result.CompareKind, b), pairedStats(job, totals)
	r.Games, r.Scenario, r.Recipe = totals.Games, nil, nil
	r.Comparison = &result.Comparison{Labels: options.Labels, Differences: differences(all, b.Schema())}
	if len(a.Schema().StandIns) > len(b.Schema().StandIns) {
		r.Notice = notice(a)
	}
	for i, setup := range []*Setup{a, b} {
		run := l.summarise(setup, &totals.Arms[i], totals.Games)
		run.Complete, r.Runs = err == nil, append(r.Runs, run)
		for _, warning := range run.Warnings {
			r.Warnings = append(r.Warnings, "AB"[i:i+1]+": "+warning)
		}
	}
	if r.Unaltered = err == nil && sameGames(job.Pairs[0], totals); r.Unaltered {
		r.Warnings = append(r.Warnings, "The change from A to B "+altersNoGame+". "+whyUnaltered)
	}
	if err == nil && pricer != nil {
		if err = pricer.price(ctx, r, all); failed(err) {
			return nil, err
		}
	}
	r.Complete = err == nil
	concludeComparison(r)
	return r, nil
}

// pairedJob plays two setups and pairs every stat that both have.
func pairedJob(a, b *Setup, seed uint64, games int64) runner.Job {
	inB := map[string]int{}
	for j, stat := range b.Schema().Stats {
		inB[stat.ID] = j
	}
	pair := runner.Pair{A: 0, B: 1}
	for i, stat := range a.Schema().Stats {
		if j, ok := inB[stat.ID]; ok && stat.Counting == b.Schema().Stats[j].Counting {
			pair.Stats = append(pair.Stats, [2]sim.StatID{sim.StatID(i), sim.StatID(j)})
		}
	}
	return runner.Job{Arms: []runner.Arm{a.Arm, b.Arm}, Seed: seed, Games: games, Pairs: []runner.Pair{pair}}
}

// paired is one stat of a paired job.
type paired struct {
	sim.Stat
	stats.Difference
	// spread is the standard deviation of one game, over both arms.
	spread float64
	// sway is how far the games that were cut off could move the difference.
	sway float64
	// oneSided says that one arm has none of what the stat counts.
	oneSided bool
}

// pairedStats returns the differences of the stats that both arms observed.
func pairedStats(job runner.Job, totals *runner.Totals) []paired {
	var all []paired
	schemaA, schemaB := job.Arms[0].Rules.Schema(), job.Arms[1].Rules.Schema()
	cutA, cutB := cutOffsOf(job.Arms[0], &totals.Arms[0]), cutOffsOf(job.Arms[1], &totals.Arms[1])
	for i, ids := range job.Pairs[0].Stats {
		a, b := totals.Arms[0].Measure(schemaA, ids[0]), totals.Arms[1].Measure(schemaB, ids[1])
		if a.Known() && b.Known() {
			spread := math.Sqrt((float64(a.Variance()*float64(a.Games)) + float64(b.Variance()*float64(b.Games))) / 2)
			p := paired{Stat: schemaB.Stats[ids[1]], Difference: stats.Paired(a, b, &totals.Crosses[0][i]), spread: spread}
			if p.ID != cutOffStat {
				p.sway, p.oneSided = cutA.sway(a)+cutB.sway(b), a.X == 0 || b.X == 0
			}
			all = append(all, p)
		}
	}
	return all
}

// turnsOnCutOffs reports whether the cut-off games could undo a real difference, or hide more than noise does.
func (p paired) turnsOnCutOffs(corrected stats.Estimate, noise bool) bool {
	if noise {
		return swamps(p.sway, corrected)
	}
	e := stretched(corrected, p.sway)
	return p.sway > 0 && e.Low <= 0 && e.High >= 0
}

// incidental reports whether a difference only restates what is in play: how often a card or rule came up,
// something that one side lacks, or a count that is fixed on both.
func (p paired) incidental(schema *sim.Schema) bool {
	usage := slices.ContainsFunc(schema.Groups, func(g sim.Group) bool { return g.ID == p.Group && g.Usage })
	return usage || p.oneSided && !p.Headline || p.spread == 0 && !p.Counting.IsRate()
}

// differences puts the real differences first and the noise last. Of each, the headline stats lead, and then the
// largest.
func differences(all []paired, schema *sim.Schema) result.Ordered[result.Difference] {
	p := make([]float64, len(all))
	for i, d := range all {
		p[i] = d.P()
	}
	p = stats.Holm(p)
	ordered, rank := result.Ordered[result.Difference]{}, map[string]int{}
	for i, d := range all {
		corrected := d.Estimate(stats.Alpha / float64(len(all)))
		// A stat that is constant in both arms has no spread, but a change in it is as large as any.
		size, noise := min(100, math.Abs(d.Value)/max(d.spread, 1e-9)), p[i] > stats.Alpha
		judged := result.Difference{Interval: result.IntervalOf(d.Estimate(stats.Alpha)),
			CorrectedLow: result.Round(corrected.Low), CorrectedHigh: result.Round(corrected.High),
			P: result.Round(p[i]), Noise: noise, Size: result.Round(size),
			CutOff: d.turnsOnCutOffs(corrected, noise), Incidental: !noise && d.incidental(schema)}
		ordered.Add(d.ID, judged)
		switch {
		case noise:
			rank[d.ID] = 6
		case judged.Incidental:
			rank[d.ID] = 4
		case judged.CutOff:
			rank[d.ID] = 2
		}
		if !d.Headline {
			rank[d.ID]++
		}
	}
	slices.SortStableFunc(ordered, func(x, y result.Entry[result.Difference]) int {
		return cmp.Or(cmp.Compare(rank[x.ID], rank[y.ID]), cmp.Compare(y.Value.Size, x.Value.Size))
	})
	return ordered
}
