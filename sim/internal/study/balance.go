package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/stats"
)

// DefaultTolerance is how far a rate may lie from its fair share and still be balanced.
const DefaultTolerance = 0.02

// balanceFindings gives a verdict on each group that a fair game would make equal. Bonferroni's correction
// over all their stats makes the intervals hold together, so the chance of any wrong verdict is at most 5%.
func balanceFindings(r *result.Result, tolerance float64) []result.Finding {
	mixedBots := len(slices.Compact(slices.Clone(r.Policies))) > 1
	groups := slices.DeleteFunc(slices.Clone(r.Groups), func(g sim.Group) bool {
		return g.Balance == "" || len(observed(r, g)) < 2 || g.Alike && !mixedBots
	})
	comparisons := 0
	for _, group := range groups {
		comparisons += len(observed(r, group))
	}
	var all []result.Finding
	for _, group := range groups {
		members := observed(r, group)
		// Where a seat wins every game, the pooled win rate is one over the seats whatever the luck.
		even := 1 / float64(r.Scenario.Seats)
		if group.Fair == 0 && members[0].Kind == result.Rate && !r.Scenario.Cooperative && math.Abs(pool(members)-even) < 1e-12 {
			group.Fair = even
		}
		f := judgeBalance(group, members, tolerance, comparisons)
		f.Text = balanceText(group, members, f)
		if group.Correlation {
			f.Text += correlationCaveat
		}
		if group.ID == "win.seat" && mixedBots {
			f.Text += " The seats have different bots, so this mixes seat with skill."
		}
		all = append(all, f)
	}
	return all
}

// shares returns each stat's share of all their observations.
func shares(members []*result.Stat) []float64 {
	var total float64
	for _, stat := range members {
		total += float64(stat.N)
	}
	weights := make([]float64, len(members))
	for i, stat := range members {
		weights[i] = float64(stat.N) / total
	}
	return weights
}

func pool(members []*result.Stat) float64 {
	var pooled float64
	for i, weight := range shares(members) {
		pooled += float64(weight * members[i].Measure().Value())
	}
	return pooled
}

func judgeBalance(group sim.Group, members []*result.Stat, tolerance float64, comparisons int) result.Finding {
	estimates := make([]stats.Estimate, len(members))
	for i, stat := range members {
		estimates[i] = stat.Measure().Estimate(stats.Alpha / float64(comparisons))
	}
	fair := group.Fair
	if fair == 0 {
		fair, estimates = pool(members), againstPool(estimates, shares(members))
	}
	if members[0].Kind != result.Rate {
		tolerance *= math.Abs(fair)
	}
	f := result.Finding{Topic: group.ID, Verdict: result.Balanced, StandIn: anyStandIn(members),
		Fair: result.Round(fair), Pooled: group.Fair == 0, Tolerance: result.Round(tolerance), Comparisons: comparisons}
	for i, e := range estimates {
		verdict := result.BalanceUndecided
		switch {
		case e.Low > fair+tolerance || e.High < fair-tolerance:
			verdict = result.Imbalanced
		case e.Low >= fair-tolerance && e.High <= fair+tolerance:
			verdict = result.Balanced
		}
		f.Stats.Add(members[i].ID, result.Judged{Verdict: verdict, Interval: result.IntervalOf(e)})
		if verdict != result.Balanced && f.Verdict != result.Imbalanced {
			f.Verdict = verdict
		}
	}
	return f
}

// againstPool returns intervals that allow for the noise in a pooled fair value. A stat is furthest above
// the pool when it is at its high end and all others are at their low ends, however they are correlated.
func againstPool(estimates []stats.Estimate, weights []float64) []stats.Estimate {
	allowing := slices.Clone(estimates)
	for i, own := range estimates {
		var down, up float64
		for j, other := range estimates {
			if j != i {
				down += float64(weights[j] * (own.Value - own.Low + other.High - other.Value))
				up += float64(weights[j] * (own.High - own.Value + other.Value - other.Low))
			}
		}
		allowing[i].Low, allowing[i].High = own.Value-down, own.Value+up
	}
	return allowing
}

func balanceText(group sim.Group, members []*result.Stat, f result.Finding) string {
	members = slices.Clone(members)
	slices.SortStableFunc(members, func(a, b *result.Stat) int {
		return cmp.Compare(math.Abs(float64(b.Value-f.Fair)), math.Abs(float64(a.Value-f.Fair)))
	})
	notation := result.Notation{Percent: members[0].Kind == result.Rate, Decimals: 1}
	within := fmt.Sprintf("%g percentage points", result.Round(float64(f.Tolerance)*100))
	if !notation.Percent {
		notation.Decimals, within = 2, fmt.Sprintf("%.2g", f.Tolerance)
	} else if within == "1 percentage points" {
		within = "1 percentage point"
	}
	var above, below, open []string
	for _, stat := range members {
		name := fmt.Sprintf("%s (%s)", stat.Label, notation.Text(stat.Value))
		switch judged, _ := f.Stats.Get(stat.ID); {
		case judged.Verdict == result.BalanceUndecided:
			open = append(open, name)
		case judged.Verdict == result.Imbalanced && stat.Value > f.Fair:
			above = append(above, name)
		case judged.Verdict == result.Imbalanced:
			below = append(below, name)
		}
	}
	fair := "the fair share of " + notation.Text(f.Fair)
	if f.Pooled {
		fair = "the overall " + notation.Text(f.Fair)
	}
	switch f.Verdict {
	case result.Balanced:
		return fmt.Sprintf("%s: every %s is within %s of %s. The furthest is %s (%s).",
			group.Title, group.Balance, within, fair, members[0].Label, notation.Text(members[0].Value))
	case result.BalanceUndecided:
		if len(open) > 2 {
			return fmt.Sprintf("%s: it takes more games to tell whether every %s is within %s of %s. The furthest in doubt is %s.",
				group.Title, group.Balance, within, fair, open[0])
		}
		return fmt.Sprintf("%s: it takes more games to tell whether %s within %s of %s.", group.Title, isOrAre(open), within, fair)
	}
	var text string
	switch {
	case len(below) == 0:
		text = fmt.Sprintf("%s: %s more than %s above %s.", group.Title, isOrAre(above), within, fair)
	case len(above) == 0:
		text = fmt.Sprintf("%s: %s more than %s below %s.", group.Title, isOrAre(below), within, fair)
	default:
		text = fmt.Sprintf("%s: %s more than %s above %s; %s more than that below it.", group.Title, isOrAre(above), within, fair, isOrAre(below))
	}
	if len(open) > 0 {
		text += fmt.Sprintf(" Undecided: %d of %d.", len(open), len(members))
	}
	return text
}

func isOrAre(names []string) string {
	if len(names) == 1 {
		return names[0] + " is"
	}
	return inWords(names) + " are"
}
