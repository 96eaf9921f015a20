package study

import (
	"cmp"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/stats"
)

const (
	policyGroup = "win.policy"
	mixedGroup  = "win.mixed"
)

// report fills in a tournament's result from the figures so far.
func (d *draw) report(r *result.Result) {
	// A figure that may have stopped at any look needs an interval that holds at all of them.
	alpha := stats.Alpha / float64(r.Contest.Looks)
	r.Policies, r.Recipe = nil, &d.tables[0].Recipe
	r.Groups = []sim.Group{{ID: policyGroup, Title: "Win rate by strategy", Chart: sim.Intervals}}
	for who, e := range d.entrants {
		r.Policies = append(r.Policies, e.Name)
		r.Stats.Add(policyGroup+"."+e.Name, d.overallStat(who, alpha))
	}
	if d.mixed != nil {
		r.Groups = append(r.Groups,
			sim.Group{ID: mixedGroup, Title: "Win rate per seat at mixed tables", Chart: sim.Intervals})
	}
	for who, f := range d.mixed {
		r.Stats.Add(mixedGroup+"."+d.entrants[who].Name, f.stat(mixedGroup, d.entrants[who].Name, alpha))
	}
	for _, p := range d.pairs {
		m := result.Matchup{A: d.entrants[p.a].Name, B: d.entrants[p.b].Name, Verdict: p.verdict, Deals: p.lead.tally.Games,
			WinA: p.winA.interval(alpha), WinB: p.winB.interval(alpha), Difference: result.IntervalOf(p.estimate),
			CutOff: p.cutOff}
		var mixed [2]result.Interval
		if d.mixed != nil {
			m.Mixed = new(result.IntervalOf(p.mixedEstimate))
			mixed = [2]result.Interval{d.mixed[p.a].interval(alpha), d.mixed[p.b].interval(alpha)}
		}
		m.Text = d.word(p, m, mixed, r.Contest.Margin)
		r.Verdicts = append(r.Verdicts, m)
	}
	r.Ranking, r.Cycles = ranking(r), cycles(r.Policies, r.Verdicts)
	for _, table := range d.tables {
		for _, warning := range table.warnings {
			if !slices.Contains(r.Warnings, warning) {
				r.Warnings = append(r.Warnings, warning)
			}
		}
	}
}

func (f *figure) interval(alpha float64) result.Interval {
	if m := f.measure(); m.Known() {
		return result.IntervalOf(m.Estimate(alpha))
	}
	return result.IntervalOf(unknown)
}

func (f *figure) stat(group, name string, alpha float64) *result.Stat {
	stat := result.Measured(
		sim.Stat{ID: group + "." + name, Label: name, Group: group, Counting: sim.Wins, Headline: true}, &f.tally)
	stat.Interval = f.interval(alpha)
	return stat
}

// overallStat returns an entrant's win rate, with each opponent counting alike. Where its pairings stopped
// at different times it averages their intervals, which is no narrower than the truth however they are related.
func (d *draw) overallStat(who int, alpha float64) *result.Stat {
	stat := d.overall[who].stat(policyGroup, d.entrants[who].Name, alpha)
	var sum stats.Estimate
	var games int64
	for _, p := range d.pairs {
		if wins := map[int]*figure{p.a: &p.winA, p.b: &p.winB}[who]; wins != nil {
			i := wins.interval(alpha)
			sum.Value, sum.Low, sum.High = sum.Value+float64(i.Value), sum.Low+float64(i.Low), sum.High+float64(i.High)
			games += wins.tally.D
		}
	}
	if opponents := float64(len(d.entrants) - 1); d.seating != result.WholeTable && games != stat.N {
		stat.N, stat.Sums, stat.Scale = games, nil, 0
		stat.Interval = result.IntervalOf(
			stats.Estimate{Value: sum.Value / opponents, Low: sum.Low / opponents, High: sum.High / opponents})
	}
	return stat
}

// ranking orders the entrants by their verdicts, and only then by win rates, which are rough for a pair that stopped early.
func ranking(r *result.Result) []string {
	record := map[string]int{}
	for _, m := range r.Verdicts {
		gain := map[stats.Verdict]int{stats.Better: 1, stats.Worse: -1}[m.Verdict]
		record[m.A] += gain
		record[m.B] -= gain
	}
	rate := func(name string) result.Number {
		stat, _ := r.Stats.Get(policyGroup + "." + name)
		return stat.Value
	}
	names := slices.Clone(r.Policies)
	slices.SortStableFunc(names, func(a, b string) int {
		return cmp.Or(cmp.Compare(record[b], record[a]), cmp.Compare(rate(b), rate(a)))
	})
	return names
}

// cycles returns the shortest ring of "better" verdicts through each entrant that is in one.
func cycles(names []string, verdicts []result.Matchup) [][]string {
	beats := map[string][]string{}
	for _, m := range verdicts {
		switch m.Verdict {
		case stats.Better:
			beats[m.A] = append(beats[m.A], m.B)
		case stats.Worse:
			beats[m.B] = append(beats[m.B], m.A)
		case stats.Equal, stats.Undecided, stats.Depends:
		}
	}
	rings := [][]string{}
	for _, name := range names {
		ring := shortestRing(name, beats)
		same := func(other []string) bool {
			return slices.Equal(slices.Sorted(slices.Values(other)), slices.Sorted(slices.Values(ring)))
		}
		if ring != nil && !slices.ContainsFunc(rings, same) {
			rings = append(rings, ring)
		}
	}
	return rings
}

func shortestRing(start string, beats map[string][]string) []string {
	seen := map[string]bool{}
	for paths := [][]string{{start}}; len(paths) > 0; paths = paths[1:] {
		path := paths[0]
		for _, next := range beats[path[len(path)-1]] {
			if next == start {
				return path
			}
			if !seen[next] {
				seen[next], paths = true, append(paths, append(slices.Clone(path), next))
			}
		}
	}
	return nil
}
