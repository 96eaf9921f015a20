package study

import (
	"fmt"
	"slices"
	"strings"

	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// ShownStats returns the stats of a study step's results that some patterns ask for or, without any,
// the headline stats that all of them have.
func ShownStats(patterns []string, parts []result.Part, where spec.Where) ([]string, error) {
	var ids, shown []string
	headlines := map[string]int{}
	for _, part := range parts {
		stats := part.Result.Stats
		if part.Result.Comparison != nil {
			stats = part.Result.Runs[1].Stats
		}
		for _, stat := range stats {
			if _, seen := headlines[stat.ID]; !seen {
				ids = append(ids, stat.ID)
			}
			headlines[stat.ID] += order(stat.Value.Headline)
		}
	}
	if len(patterns) == 0 {
		return slices.DeleteFunc(ids, func(id string) bool { return headlines[id] < len(parts) }), nil
	}
	for _, pattern := range newSelection(patterns) {
		if !slices.ContainsFunc(ids, pattern.MatchString) {
			return nil, spec.Refuse(where, "%s", spec.Unknown("stat", pattern.text, ids))
		}
		for _, id := range ids {
			if pattern.MatchString(id) && !slices.Contains(shown, id) {
				shown = append(shown, id)
			}
		}
	}
	return shown, nil
}

// WarningsOfSteps repeats, for a whole study, the warnings that put a step's figures in doubt.
func WarningsOfSteps(steps []result.Step) (warnings []string) {
	for i, step := range steps {
		for _, part := range step.Parts {
			name := strings.TrimSuffix(part.Subject+", "+part.Variant, ", ")
			for _, warning := range part.Result.Warnings {
				if strings.Contains(warning, "safety cap") || strings.Contains(warning, altersNoGame) {
					warnings = append(warnings, fmt.Sprintf("Step %d, %s: %s", i+1, name, warning))
				}
			}
		}
	}
	return warnings
}

// NoticeOfSteps sums up the notices of a study's results, naming each game that has stand-ins.
func NoticeOfSteps(steps []result.Step) string {
	var games []string
	for _, step := range steps {
		for _, part := range step.Parts {
			r := part.Result
			if r.Comparison != nil {
				r = r.Runs[1]
			}
			if r.Notice != "" && r.Scenario != nil && !slices.Contains(games, r.Scenario.Game) {
				games = append(games, r.Scenario.Game)
			}
		}
	}
	if len(games) == 0 {
		return ""
	}
	return "Some cards or values of " + strings.Join(games, "; ") +
		" are stand-ins, and each step says which. To enter the real ones: " + program.Name + " export SCENARIO DIR"
}
