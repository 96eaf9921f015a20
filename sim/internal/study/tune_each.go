package study

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// TuneEach tunes a scenario once for each number of players, and joins the answers into one setting that goes by
// that number.
func (l *Lab) TuneEach(ctx context.Context, base *Setup, each string, options TuneOptions) (*result.Result, error) {
	counts, setups, err := l.eachCount(base, each, options)
	if err != nil {
		return nil, err
	}
	r := l.newResult(result.TuneKind, base)
	r.Games, r.Groups = options.Games, base.Schema().Groups
	r.Tuning = &result.Tuning{Met: true, Targets: options.Targets, Alternatives: []result.Candidate{}}
	for i, setup := range setups {
		part, err := l.Tune(ctx, setup, options)
		if err != nil {
			return nil, err
		}
		if addCount(r, counts[i], part); !r.Complete {
			return r, nil
		}
	}
	if !slices.ContainsFunc(r.Each, func(part result.CountTuning) bool { return part.Best == nil }) {
		joinCounts(r, base)
	}
	return r, nil
}

// eachCount checks every count before any is played.
func (l *Lab) eachCount(base *Setup, each string, options TuneOptions) (counts []int, setups []*Setup, err error) {
	g, err := parseGrid(field.Each, []string{each}, base.Scenario)
	if err != nil {
		return nil, nil, err
	}
	if g[0].id != "players" {
		return nil, nil, spec.Refuse(field.Each.Where(),
			"a value can go only by the number of players, as in players=2..4; for %s, tune once for each value", g[0].id)
	}
	for cell, count := range g[0].values {
		setup, err := base.With(g.settings(cell)...)
		if err != nil {
			return nil, nil, err
		}
		t, err := l.newTuner(setup, options)
		if err != nil {
			return nil, nil, err
		}
		if t.grid.has(g[0].id) || t.across.has(g[0].id) {
			return nil, nil, spec.Refuse(field.Each.Where(), "players is varied twice; keep one")
		}
		for _, a := range t.grid {
			if a.current.String() == spec.Mixed {
				return nil, nil,
					spec.Refuse(field.Vary.Where(), "the cells of %s differ, so no one value can stand for them "+
						"at the other numbers of players; set them alike first, or vary them one by one", a.id)
			}
			if a.kind.Kind != spec.NumberKind && a.kind.Kind != spec.SwitchKind && a.kind.Kind != spec.ChoiceKind {
				return nil, nil, spec.Refuse(field.Vary.Where(),
					"%s is not one number or word, so it cannot go by the number of players; vary a number in it, "+
						"as $NAME", a.id)
			}
		}
		counts, setups = append(counts, count.Int()), append(setups, setup)
	}
	return counts, setups, nil
}

func addCount(r *result.Result, players int, part *result.Result) {
	with := fmt.Sprintf("With %d players: ", players)
	for _, finding := range part.Findings {
		finding.Text = with + finding.Text
		r.Findings = append(r.Findings, finding)
	}
	for _, warning := range part.Warnings {
		if !slices.Contains(r.Warnings, warning) {
			r.Warnings = append(r.Warnings, with+warning)
		}
	}
	for _, conflict := range part.Conflicts {
		r.Conflicts = append(r.Conflicts, with+conflict)
	}
	r.Each = append(r.Each, result.CountTuning{Players: players, Tuning: part.Tuning})
	r.Complete, r.Met, r.Varied = part.Complete, r.Met && part.Met, part.Varied
	r.Effort.Add(part.Effort)
}

// joinCounts makes one best setting of those for each count.
func joinCounts(r *result.Result, base *Setup) {
	r.Best, r.Before = &result.Candidate{Met: true}, &result.Candidate{Met: true}
	holds, judged := true, r.Met
	for _, part := range r.Each {
		joinCandidate(r.Best, part.Best, part.Players)
		joinCandidate(r.Before, part.Before, part.Players)
		r.Best.Cases = append(r.Best.Cases, result.Cell{Stats: part.Best.Stats,
			Set: result.Ordered[any]{{ID: "players", Value: float64(part.Players)}}})
		judged = judged && part.Holds != nil
		holds = holds && judged && *part.Holds
	}
	if r.Best.Stats = r.Best.Cases[0].Stats; judged {
		r.Holds = &holds
	}
	for i, a := range r.Varied {
		before := valuesByCount(base, a.ID)
		best := maps.Clone(before)
		for _, part := range r.Each {
			best[part.Players] = fmt.Sprint(part.Best.Set[i].Value)
		}
		r.Before.Set.Add(a.ID, spec.ByCount(before))
		r.Best.Set.Add(a.ID, spec.ByCount(best))
	}
	r.Best.Settings = ownSettings(base, func(id string) bool { _, varied := r.Best.Set.Get(id); return varied })
	for _, tuned := range r.Best.Set {
		r.Best.Settings = append(r.Best.Settings, fmt.Sprint(tuned.ID, "=", tuned.Value))
	}
	byCount := r.Findings
	verdict := "meets the targets with each number of players"
	if !r.Met {
		verdict = "comes closest, but does not meet the targets with each number of players"
	}
	r.Findings = nil
	conclude(r, "tune", "%s %s.", strings.Join(r.Best.Settings[len(r.Best.Settings)-len(r.Best.Set):], " with "), verdict)
	r.Findings = append(r.Findings, byCount...)
}

func joinCandidate(all, one *result.Candidate, players int) {
	all.Change, all.Met, all.Games = result.Round(float64(all.Change+one.Change)), all.Met && one.Met, one.Games
	for _, check := range one.Checks {
		check.Case = strings.TrimSpace(fmt.Sprintf("players=%d %s", players, check.Case))
		all.Checks = append(all.Checks, check)
	}
}

// valuesByCount returns what an id holds at each number of players that has a value for it.
func valuesByCount(base *Setup, id string) map[int]string {
	values := map[int]string{}
	players, _ := base.unpinned.Lookup("players")
	for count := players.Type.Min; count <= players.Type.Max; count++ {
		scenario, err := base.unpinned.With(spec.Setting{ID: players.ID, Value: strconv.Itoa(count)})
		if err == nil && scenario.Playable() == nil {
			entry, _ := scenario.Lookup(id)
			values[count] = entry.Value.String()
		}
	}
	return values
}
