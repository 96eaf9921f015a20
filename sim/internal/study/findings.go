package study

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/result"
)

var correlationCaveat = ` This is a correlation; "` + program.Name + ` compare" measures cause.`

// findings puts a run's figures into sentences: balance first, then the game's own, then its health.
func findings(r *result.Result, tolerance float64) []result.Finding {
	if r.Games == 0 {
		return nil
	}
	all := balanceFindings(r, tolerance)
	if cut := cutOffsIn(r.Stats); cut.distort() {
		all = slices.Insert(all, 0, result.Finding{Topic: cutOffStat, Text: fmt.Sprintf(
			"A safety cap ended %.1f%% of games, so the figures are not those of whole games. "+
				"Only what holds however they would have ended is given here.", 100*cut.share())})
	} else {
		all = slices.Concat(all, declaredFindings(r), lengthFindings(r), raceFindings(r), usageFindings(r))
	}
	for i := range all {
		// Any assumed card or value can move any figure of a whole game.
		all[i].Assumed = r.Notice != "" || all[i].StandIn
	}
	return all
}

// observed returns the stats of a group that have a value.
func observed(r *result.Result, group sim.Group) []*result.Stat {
	var stats []*result.Stat
	for _, entry := range r.Stats {
		if entry.Value.Group == group.ID && entry.Value.Value.Known() {
			stats = append(stats, entry.Value)
		}
	}
	return stats
}

// observedStat returns a stat if it has a value, or nil.
func observedStat(r *result.Result, id string) *result.Stat {
	if stat, ok := r.Stats.Get(id); ok && stat.Value.Known() {
		return stat
	}
	return nil
}

func valueText(stat *result.Stat) string { return stat.Notation().Text(stat.Value) }

func anyStandIn(stats []*result.Stat) bool {
	return slices.ContainsFunc(stats, func(s *result.Stat) bool { return s.StandIn })
}

// inWords lists the first few of some names, as in "a, b, c and 2 more".
func inWords(names []string) string {
	const most = 5
	if len(names) > most {
		names = append(names[:most-1:most-1], fmt.Sprintf("%d more", len(names)-most+1))
	}
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// declaredFindings fills in the sentences that a game gives with its stats.
func declaredFindings(r *result.Result) []result.Finding {
	var all []result.Finding
	for _, group := range r.Groups {
		for _, stat := range observed(r, group) {
			// Every game has a fuller finding about its rounds.
			if stat.Finding == "" || stat.ID == "rounds" {
				continue
			}
			value := valueText(stat)
			if unit := cmp.Or(stat.Unit, group.Unit); stat.Kind != result.Rate && !strings.Contains(stat.Finding, unit) {
				value += " " + unit
			}
			text := fmt.Sprintf("%s (95%% interval %s).",
				strings.ReplaceAll(strings.TrimSuffix(stat.Finding, "."), "{value}", value),
				stat.Notation().Span(stat.Interval))
			if group.Correlation {
				text += correlationCaveat
			}
			all = append(all, result.Finding{Topic: stat.ID, Text: text, StandIn: stat.StandIn})
		}
	}
	return all
}

func lengthFindings(r *result.Result) []result.Finding {
	rounds, decisions, choices := observedStat(r, "rounds"), observedStat(r, "decisions"), observedStat(r, "choices")
	if rounds == nil {
		return nil
	}
	text := fmt.Sprintf("A game lasts %s rounds on average", valueText(rounds))
	switch low, high := rounds.Histogram.Quantile(0.05), rounds.Histogram.Quantile(0.95); {
	case rounds.Histogram.Quantile(0) == rounds.Histogram.Quantile(1) && low == 1:
		text = "Every game lasted 1 round."
	case rounds.Histogram.Quantile(0) == rounds.Histogram.Quantile(1):
		text = fmt.Sprintf("Every game lasted %d rounds.", low)
	case low == high:
		text += fmt.Sprintf(", and at least 9 in 10 last %d.", low)
	default:
		text += fmt.Sprintf(", and at least 9 in 10 last %d to %d.", low, high)
	}
	if decisions != nil && choices != nil {
		text += fmt.Sprintf(" It takes about %.0f decisions, with %.1f legal moves to choose from.",
			decisions.Value, choices.Value)
	}
	return []result.Finding{{Topic: "rounds", Text: text}}
}

func raceFindings(r *result.Result) []result.Finding {
	// A table that wins or loses together has no leader and no ties to speak of.
	if r.Scenario.Cooperative {
		return nil
	}
	var all []result.Finding
	changes, settled, comeback := observedStat(r, "lead.changes"), observedStat(r, "lead.settled_round"),
		observedStat(r, "lead.comeback")
	margin := observedStat(r, "margin")
	// With one side alone there is no race, and every margin is 0.
	if changes != nil && settled != nil && comeback != nil && margin != nil && margin.Sums.X > 0 {
		all = append(all, result.Finding{Topic: "lead", Text: fmt.Sprintf(
			"The lead changes %s times a game. The median winner leads for good from round %d, "+
				"the median margin in %s is %d, and %s of wins come from last place at half-time.",
			valueText(changes), settled.Histogram.Quantile(0.5), margin.Unit, margin.Histogram.Quantile(0.5),
			valueText(comeback))})
	}
	if tied := observedStat(r, "tied"); tied != nil && tied.Sums.X > 0 {
		all = append(all, result.Finding{Topic: "tied",
			Text: fmt.Sprintf("In %s of games the win is shared or nobody wins.", valueText(tied))})
	}
	return all
}

// usageFindings names the cards and rules that are in the scenario but never came into play.
func usageFindings(r *result.Result) []result.Finding {
	var all []result.Finding
	for _, group := range r.Groups {
		if !group.Usage {
			continue
		}
		stats := slices.DeleteFunc(observed(r, group), func(s *result.Stat) bool {
			rule, _ := r.Scenario.Rules.Get(strings.TrimPrefix(s.ID, "rule."))
			return group.ID == "rule" && rule.Dormant
		})
		idle := slices.DeleteFunc(slices.Clone(stats), func(s *result.Stat) bool { return s.Sums.X != 0 })
		if len(idle) == 0 {
			continue
		}
		names := make([]string, len(idle))
		for i, stat := range idle {
			names[i] = stat.Label
		}
		text := fmt.Sprintf("%s: %d of %d never came into play (%s).", group.Title, len(idle), len(stats), inWords(names))
		if group.ID == "rule" {
			text = fmt.Sprintf("%d of %d rules never changed a game: %s.", len(idle), len(stats), inWords(names))
		}
		all = append(all, result.Finding{Topic: group.ID, Text: text, StandIn: anyStandIn(idle)})
	}
	return all
}
