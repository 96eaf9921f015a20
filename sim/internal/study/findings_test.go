package study

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/stats"
)

// teams tallies one group of rates, with the products that a run keeps.
type teams struct {
	tallies []stats.Tally
	crosses []stats.Cross
	games   int64
}

func newTeams(n int) *teams {
	return &teams{tallies: make([]stats.Tally, n), crosses: make([]stats.Cross, n)}
}

// play counts one game. A team that sat out has an empty cell.
func (t *teams) play(cells []sim.Cell) {
	var all sim.Cell
	for _, c := range cells {
		all.Num, all.Den = all.Num+c.Num, all.Den+c.Den
	}
	for i, c := range cells {
		t.tallies[i].Add(c.Num, c.Den)
		t.crosses[i].Add(c.Num, c.Den, all.Num, all.Den)
	}
	t.games++
}

func (t *teams) result(group sim.Group) *result.Result {
	group.ID, group.Title = "win.team", "Win rate by team"
	r := &result.Result{Games: t.games, Scenario: &result.Scenario{Seats: 4}, Groups: []sim.Group{group}}
	for i := range t.tallies {
		id := fmt.Sprintf("win.team.%d", i)
		stat := result.Measured(sim.Stat{ID: id, Label: string(rune('A' + i)), Group: group.ID}, &t.tallies[i])
		stat.WithPool = &t.crosses[i]
		r.Stats.Add(id, stat)
	}
	return r
}

// ratesResult returns a result of one group, in which team i hit hits[i] times in some games, and no two in one.
func ratesResult(group sim.Group, games int64, hits ...int64) *result.Result {
	t, cells := newTeams(len(hits)), make([]sim.Cell, len(hits))
	for game := range games {
		for i, n := range hits {
			if cells[i] = (sim.Cell{Den: 1}); game >= 0 && game < n {
				cells[i].Num = 1
			}
			game -= n
		}
		t.play(cells)
	}
	return t.result(group)
}

func TestBalanceVerdicts(t *testing.T) {
	for _, c := range []struct {
		games     int64
		hits      []int64
		tolerance float64
		verdict   result.Balance
		text      string
	}{
		{100000, []int64{25500, 25000, 25000, 24500}, 0.02, result.Balanced,
			"every team is within 2 percentage points of the fair share of 25.0%"},
		{100000, []int64{30000, 25000, 25000, 20000}, 0.02, result.Imbalanced,
			"A (30.0%) is more than 2 percentage points above the fair share of 25.0%; D (20.0%) is more than " +
				"that below it."},
		{100000, []int64{30000, 25000, 25000, 20000}, 0.06, result.Balanced, "within 6 percentage points"},
		{100000, []int64{27000, 24500, 24500, 24000}, 0.02, result.BalanceUndecided, "whether A (27.0%) is within"},
		// No sign of a difference is not balance.
		{100, []int64{25, 25, 25, 25}, 0.02, result.BalanceUndecided, "it takes more games"},
		// Alone, A's interval starts at 27.1%. Corrected for four, it reaches inside the tolerance.
		{10000, []int64{2800, 2400, 2400, 2400}, 0.02, result.BalanceUndecided, "it takes more games"},
	} {
		f := findings(ratesResult(sim.Group{Balance: "team"}, c.games, c.hits...), c.tolerance)[0]
		if f.Verdict != c.verdict || !strings.Contains(f.Text, c.text) || f.Comparisons != 4 {
			t.Errorf("%v of %d: got %s of %d, %q; want %s, %q", c.hits, c.games, f.Verdict, f.Comparisons, f.Text,
				c.verdict, c.text)
		}
	}
}

// Half of the teams win 30% and half 50%, on the very edges of the tolerance, so any verdict but "undecided" is a claim
// that luck made.
func TestWrongVerdictsAreRare(t *testing.T) {
	const trials, games, size = 1000, 600, 4
	chance := func(team int) float64 { return 0.3 + 0.2*float64(team%2) }
	trial := func(hit bool) sim.Cell { return sim.Cell{Num: map[bool]int32{true: 1}[hit], Den: 1} }
	apart := func(random *rand.Rand, cells []sim.Cell) {
		for i := range cells {
			cells[i] = trial(random.Float64() < chance(i))
		}
	}
	for name, c := range map[string]struct {
		fair float64
		deal func(*rand.Rand, []sim.Cell)
	}{
		"a known share": {0.4, apart},
		"independent":   {0, apart},
		"one a game": {0, func(random *rand.Rand, cells []sim.Cell) {
			i := random.IntN(size)
			cells[i] = trial(random.Float64() < chance(i))
		}},
		"allies": {0, func(random *rand.Rand, cells []sim.Cell) {
			luck := random.Float64()
			for i := range cells {
				cells[i] = trial(luck < chance(i))
			}
		}},
		"rivals": {0, func(random *rand.Rand, cells []sim.Cell) {
			a := random.IntN(size)
			b, luck := (a+1+random.IntN(size-1))%size, random.Float64()
			cells[a], cells[b] = trial(luck < chance(a)), trial(1-luck < chance(b))
		}},
	} {
		random, wrong := rand.New(rand.NewPCG(1, 2)), 0
		for range trials {
			played, cells := newTeams(size), make([]sim.Cell, size)
			for range games {
				clear(cells)
				c.deal(random, cells)
				played.play(cells)
			}
			judged := findings(played.result(sim.Group{Balance: "team", Fair: c.fair}), 0.1)[0].Stats
			if slices.ContainsFunc(judged, func(j result.Entry[result.Judged]) bool {
				return j.Value.Verdict != result.BalanceUndecided
			}) {
				wrong++
			}
		}
		t.Logf("%s: %d of %d runs had a verdict", name, wrong, trials)
		// 5% is 50, with a standard deviation of 7.
		if wrong > 64 {
			t.Errorf("%s: %d of %d runs had a verdict", name, wrong, trials)
		}
	}
}

// Three armies of 3,700 games each, at 42.8%, 37.6% and 31.8%, are each known to 1.6 points.
func TestArmiesFarFromTheirPoolAreImbalanced(t *testing.T) {
	played := newTeams(3)
	for army, wins := range []int{1584, 1391, 1177} {
		for game := range 3700 {
			cells := make([]sim.Cell, 3)
			if cells[army].Den = 1; game < wins {
				cells[army].Num = 1
			}
			played.play(cells)
		}
	}
	f := findings(played.result(sim.Group{Balance: "army"}), 0.02)[0]
	// A's distance from the pool is 2/3 of A less 1/3 of each other army.
	want := stats.Z(0.05/3) * math.Sqrt((4*0.428*0.572+0.376*0.624+0.318*0.682)/9/3700)
	if a := f.Stats[0].Value; math.Abs(float64(a.High-a.Value)/want-1) > 0.06 || a.Verdict != result.Imbalanced ||
		f.Stats[2].Value.Verdict != result.Imbalanced {
		t.Errorf("got %+v, want A within %.4f", f, want)
	}
}

func TestTeamsThatAlwaysShareTheirFateGetNoVerdict(t *testing.T) {
	played := newTeams(4)
	for game := range int32(10_000) {
		played.play(slices.Repeat([]sim.Cell{{Num: game % 2, Den: 1}}, 4))
	}
	if got := findings(played.result(sim.Group{Balance: "faction"}), 0.02); len(got) > 0 {
		t.Errorf("got %+v", got)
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
