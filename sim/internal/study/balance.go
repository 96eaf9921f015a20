package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/stats"
)

// DefaultTolerance is how far a rate may lie from its fair share and still be balanced.
const DefaultTolerance = 0.02

// notePools gives the stats that are judged against their pool the sums that this needs.
func notePools(r *result.Result, arm runner.Arm, totals *runner.ArmTotals) {
	for i, id := range slices.Concat(arm.PooledGroups()...) {
		stat, _ := r.Stats.Get(arm.Rules.Schema().Stats[id].ID)
		stat.WithPool = &totals.WithPool[i]
	}
}

// balanceFindings gives a verdict on each group that a fair game would make equal. Bonferroni's correction
// over all their stats makes the intervals hold together, so the chance of any wrong verdict is at most 5%.
func balanceFindings(r *result.Result, tolerance float64) []result.Finding {
	mixedBots := len(slices.Compact(slices.Clone(r.Policies))) > 1
	groups := slices.DeleteFunc(slices.Clone(r.Groups), func(g sim.Group) bool {
		return g.Balance == "" || g.Alike && !mixedBots || !contested(g, observed(r, g))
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
		if group.Fair == 0 && members[0].Kind == result.Rate && !r.Scenario.Cooperative &&
			math.Abs(pool(members).Value()-even) < 1e-12 {
			group.Fair = even
		}
		f := judgeBalance(group, members, cutOffsIn(r.Stats), tolerance, comparisons)
		f.Text = balanceText(group, members, f)
		if group.Correlation {
			f.Text += correlationCaveat
		}
		switch {
		case group.Alike:
			f.Text += " The seats differ only in their bots, so this measures skill."
		case group.ID == "win.seat" && mixedBots:
			f.Text += " The seats have different bots, so this mixes seat with skill."
		}
		all = append(all, f)
	}
	return all
}

// contested reports whether there is anything to judge. Members that fared alike in every game, as do factions that
// always sit at one co-operative table, equal their pool by construction.
func contested(group sim.Group, members []*result.Stat) bool {
	if len(members) < 2 || group.Fair != 0 {
		return len(members) >= 2
	}
	all := pool(members)
	return slices.ContainsFunc(members, func(s *result.Stat) bool {
		d := stats.Paired(s.Measure(), all, s.WithPool)
		return d.Value != 0 || d.Variance != 0
	})
}

func pool(members []*result.Stat) stats.Measure {
	measures, withPool := make([]stats.Measure, len(members)), make([]*stats.Cross, len(members))
	for i, stat := range members {
		measures[i], withPool[i] = stat.Measure(), stat.WithPool
	}
	return stats.Pool(measures, withPool)
}

// againstPool returns a member's value with the interval of its distance from the pool laid around it.
func againstPool(member *result.Stat, pool stats.Measure, alpha float64) stats.Estimate {
	gap := stats.Paired(member.Measure(), pool, member.WithPool).Estimate(alpha)
	return stats.Estimate{Value: member.Measure().Value(), Low: pool.Value() - gap.High, High: pool.Value() - gap.Low}
}

func judgeBalance(group sim.Group, members []*result.Stat, cut cutOffs, tolerance float64, comparisons int) result.Finding {
	alpha, rate := stats.Alpha/float64(comparisons), members[0].Kind == result.Rate
	fair, poolSway := group.Fair, 0.0
	estimate := func(s *result.Stat) stats.Estimate { return s.Measure().Estimate(alpha) }
	if group.Fair == 0 {
		all := pool(members)
		fair, poolSway = all.Value(), cut.sway(all)
		estimate = func(s *result.Stat) stats.Estimate { return againstPool(s, all, alpha) }
	}
	if !rate {
		tolerance *= math.Abs(fair)
	}
	judge := func(e stats.Estimate) result.Balance {
		switch {
		case e.Low > fair+tolerance || e.High < fair-tolerance:
			return result.Imbalanced
		case e.Low >= fair-tolerance && e.High <= fair+tolerance:
			return result.Balanced
		}
		return result.BalanceUndecided
	}
	f := result.Finding{Topic: group.ID, Verdict: result.Balanced, StandIn: anyStandIn(members),
		Fair: result.Round(fair), Pooled: group.Fair == 0, Tolerance: result.Round(tolerance), Comparisons: comparisons}
	for _, stat := range members {
		played, sway := estimate(stat), cut.sway(stat.Measure())+poolSway
		e := stretched(played, sway)
		verdict := judge(e)
		f.Stats.Add(stat.ID, result.Judged{Verdict: verdict, Interval: result.IntervalOf(e.Within(stat.Measure().Bounds()))})
		if verdict != result.Balanced && f.Verdict != result.Imbalanced {
			f.Verdict = verdict
		}
		// More games are no help if even the exact value would get no verdict.
		f.CutOff = f.CutOff || sway > 0 && judge(stretched(exactly(played.Value), sway)) == result.BalanceUndecided
	}
	f.CutOff = f.CutOff && f.Verdict == result.BalanceUndecided
	return f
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
		if f.CutOff {
			return group.Title + ": no verdict, as it turns on how the cut-off games would have ended."
		}
		if len(open) > 2 {
			return fmt.Sprintf(
				"%s: it takes more games to tell whether every %s is within %s of %s. The furthest in doubt is %s.",
				group.Title, group.Balance, within, fair, open[0])
		}
		return fmt.Sprintf("%s: it takes more games to tell whether %s within %s of %s.", group.Title,
			isOrAre(open), within, fair)
	}
	var text string
	switch {
	case len(below) == 0:
		text = fmt.Sprintf("%s: %s more than %s above %s.", group.Title, isOrAre(above), within, fair)
	case len(above) == 0:
		text = fmt.Sprintf("%s: %s more than %s below %s.", group.Title, isOrAre(below), within, fair)
	default:
		text = fmt.Sprintf("%s: %s more than %s above %s; %s more than that below it.", group.Title, isOrAre(above),
			within, fair, isOrAre(below))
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
