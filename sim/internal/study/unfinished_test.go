package study

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/battlelore"
	"github.com/augur/augur/scenarios/teammanager"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/stats"
)

func realGame(scenario string, set ...string) (*Lab, *Setup) {
	lab := toyLab(1)
	lab.Games, lab.NoExamples = []sim.Game{battlelore.Game, teammanager.Game}, true
	return lab, must(lab.Prepare(result.Recipe{Scenario: scenario, Set: set}))
}

func warnsOf(r *result.Result, text string) bool {
	return slices.ContainsFunc(r.Warnings, func(w string) bool { return strings.Contains(w, text) })
}

func TestAVerdictStandsOnlyIfNoEndingOfTheCutOffGamesWouldUndoIt(t *testing.T) {
	for _, c := range []struct {
		cut  int64
		hits []int64
		want result.Balance
	}{
		{5, []int64{12_500, 12_500, 12_500, 12_495}, result.Balanced},
		{5000, []int64{11_250, 11_250, 11_250, 11_250}, result.BalanceUndecided},
		{5000, []int64{15_000, 10_000, 10_000, 10_000}, result.BalanceUndecided},
		{5000, []int64{30_000, 5000, 5000, 5000}, result.Imbalanced},
	} {
		r, cut := ratesResult(sim.Group{Balance: "team"}, 50_000, c.hits...), &stats.Tally{}
		cut.AddTimes(1, 1, c.cut)
		cut.AddTimes(0, 1, r.Games-c.cut)
		r.Stats.Add(cutOffStat, result.Measured(sim.Stat{ID: cutOffStat}, cut))
		all := findings(r, 0.02)
		f := all[len(all)-1]
		if f.Verdict != c.want || f.CutOff != (c.want == result.BalanceUndecided) ||
			(all[0].Topic == cutOffStat) != (c.cut > 5) {
			t.Errorf("%v with %d cut off: %+v", c.hits, c.cut, all)
		}
		for _, judged := range f.Stats {
			if judged.Value.Low < 0 || judged.Value.High > 1 {
				t.Errorf("%v: %+v passes a rate's bounds", c.hits, judged)
			}
		}
	}
}

func TestARunOfCutOffGamesClaimsNothing(t *testing.T) {
	lab, setup := realGame("battlelore", "max_rounds=4", "factions=undead")
	lab.Tolerance = 0.2
	r := must(lab.Run(t.Context(), setup, RunOptions{Games: 200}))
	if r.Findings[0].Topic != cutOffStat || !warnsOf(r, "safety cap") {
		t.Errorf("findings %+v, warnings %q", r.Findings, r.Warnings)
	}
	for _, f := range r.Findings[1:] {
		if !f.CutOff {
			t.Errorf("it claims %q", f.Text)
		}
	}
}

func TestCutOffGamesMakeNoDifferenceAndNoPrice(t *testing.T) {
	lab, a := realGame("battlelore")
	options := CompareOptions{Games: 150, PriceIn: "max_rounds", PriceBy: "win.seat.1"}
	r := must(lab.Compare(t.Context(), a, must(a.With("max_rounds=4")), options))
	for _, d := range r.Differences {
		if d.Value.CutOff == (d.ID == cutOffStat) && !d.Value.Incidental {
			t.Errorf("%s: %+v", d.ID, d.Value)
		}
	}
	if r.Price.Value.Known() || !warnsOf(r, "no price") || !warnsOf(r, "B: A safety cap") ||
		r.Findings[0].Topic != cutOffStat {
		t.Errorf("price %+v, warnings %q, findings %+v", r.Price, r.Warnings, r.Findings)
	}
}

func TestAnExpansionsOwnRulesDoNotLeadItsComparison(t *testing.T) {
	lab, core := realGame("team-manager/core")
	_, expansion := realGame("team-manager/sudden-death")
	r := must(lab.Compare(t.Context(), core, expansion, CompareOptions{Games: 300}))
	for _, f := range r.Findings {
		if a, ok := r.Runs[0].Stats.Get(f.Topic); ok && a.Value == 0 {
			t.Errorf("it leads with %q", f.Text)
		}
	}
	whole := 0
	for _, d := range r.Differences {
		if b, _ := r.Runs[1].Stats.Get(d.ID); b.Kind == result.Rate {
			if d.Value.CorrectedLow < -1 || d.Value.CorrectedHigh > 1 || d.Value.High > 1 {
				t.Errorf("%s: %+v passes 100 points", d.ID, d.Value)
			}
			if d.Value.Value == 1 {
				whole++
			}
		}
	}
	if whole == 0 {
		t.Error("no rate goes from 0 to 100%, so the bounds were not tried")
	}
}
