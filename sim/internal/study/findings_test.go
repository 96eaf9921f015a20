package study

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/stats"
)

// ratesResult returns a result of one group, in which team i hit hits[i] times in some games.
func ratesResult(group sim.Group, games int64, hits ...int64) *result.Result {
	group.ID, group.Title = "win.team", "Win rate by team"
	r := &result.Result{Games: games, Scenario: &result.Scenario{Seats: 4}, Groups: []sim.Group{group}}
	for i, hit := range hits {
		tally := &stats.Tally{}
		tally.AddTimes(1, 1, hit)
		tally.AddTimes(0, 1, games-hit)
		id := fmt.Sprintf("win.team.%d", i)
		r.Stats.Add(id, result.Measured(sim.Stat{ID: id, Label: string(rune('A' + i)), Group: group.ID}, tally))
	}
	return r
}

func TestBalanceVerdicts(t *testing.T) {
	for _, c := range []struct {
		games     int64
		hits      []int64
		tolerance float64
		verdict   result.Balance
		text      string
	}{
		{100000, []int64{25500, 25000, 25000, 24500}, 0.02, result.Balanced, "every team is within 2 percentage points of the fair share of 25.0%"},
		{100000, []int64{30000, 25000, 25000, 20000}, 0.02, result.Imbalanced,
			"A (30.0%) is more than 2 percentage points above the fair share of 25.0%; D (20.0%) is more than that below it."},
		{100000, []int64{30000, 25000, 25000, 20000}, 0.06, result.Balanced, "within 6 percentage points"},
		{100000, []int64{27000, 24500, 24500, 24000}, 0.02, result.BalanceUndecided, "whether A (27.0%) is within"},
		// No sign of a difference is not balance.
		{100, []int64{25, 25, 25, 25}, 0.02, result.BalanceUndecided, "it takes more games"},
		// Alone, A's interval starts at 27.1%. Corrected for four, it reaches inside the tolerance.
		{10000, []int64{2800, 2400, 2400, 2400}, 0.02, result.BalanceUndecided, "it takes more games"},
	} {
		f := findings(ratesResult(sim.Group{Balance: "team"}, c.games, c.hits...), c.tolerance)[0]
		if f.Verdict != c.verdict || !strings.Contains(f.Text, c.text) || f.Comparisons != 4 {
			t.Errorf("%v of %d: got %s of %d, %q; want %s, %q", c.hits, c.games, f.Verdict, f.Comparisons, f.Text, c.verdict, c.text)
		}
	}
}

// With every true rate on the edge of the tolerance, any verdict but "undecided" is a claim that luck made.
func TestWrongVerdictsAreRare(t *testing.T) {
	const trials, games, teams = 300, 1000, 8
	for name, fair := range map[string]float64{"known": 0.5, "pooled": 0} {
		random := rand.New(rand.NewPCG(1, 2))
		wrong := 0
		for range trials {
			hits := make([]int64, teams)
			for team := range hits {
				for range games {
					if random.Float64() < 0.4+0.2*float64(team%2) {
						hits[team]++
					}
				}
			}
			for _, judged := range findings(ratesResult(sim.Group{Balance: "team", Fair: fair}, games, hits...), 0.1)[0].Stats {
				if judged.Value.Verdict != result.BalanceUndecided {
					wrong++
					break
				}
			}
		}
		// 5% is 15, with a standard deviation of 4. Uncorrected intervals would give about 100.
		if wrong > 25 {
			t.Errorf("%s fair share: %d of %d runs had a verdict", name, wrong, trials)
		}
	}
}

func TestFindingsSayWhatTheyRestOn(t *testing.T) {
	r := ratesResult(sim.Group{Correlation: true}, 1000, 300)
	r.Stats[0].Value.Finding = "Holders win {value} of games."
	const want = `Holders win 30.0% of games (95% interval 27.2 to 32.9%). This is a correlation; "augur compare" measures cause.`
	if f := findings(r, 0.02)[0]; f.Text != want || f.Assumed {
		t.Errorf("without stand-ins: %+v", f)
	}
	r.Notice = "Assumed values: 3."
	if f := findings(r, 0.02)[0]; !f.Assumed || f.StandIn {
		t.Errorf("with assumed values: %+v", f)
	}
}

func TestUnusedCardsAreNamed(t *testing.T) {
	got := findings(ratesResult(sim.Group{Usage: true}, 1000, 0, 1, 0), 0.02)
	if len(got) != 1 || !strings.HasSuffix(got[0].Text, "2 of 3 never came into play (A and C).") {
		t.Errorf("got %+v", got)
	}
}

func TestACooperativeTableHasNoRaceForTheLead(t *testing.T) {
	for _, cooperative := range []bool{false, true} {
		r := &result.Result{Games: 10, Scenario: &result.Scenario{Seats: 2, Cooperative: cooperative}}
		for _, id := range []string{"lead.changes", "lead.settled_round", "lead.comeback", "margin"} {
			tally := &stats.Tally{}
			tally.AddTimes(1, 1, r.Games)
			tally.Histogram.Add(1, r.Games)
			r.Stats.Add(id, result.Measured(sim.Stat{ID: id, Counting: sim.Mean}, tally))
		}
		if got := raceFindings(r); (len(got) == 0) != cooperative {
			t.Errorf("co-operative %t: findings %v", cooperative, got)
		}
	}
}
