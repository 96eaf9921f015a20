package study

import (
	"context"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/pig"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/toy"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

func toyLab(seed uint64) *Lab {
	return &Lab{Games: []sim.Game{toy.Game, pig.Game}, Files: spec.DiskFiles(), Player: &runner.Pool{Workers: 2}, Seed: seed}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func toyWith(set ...string) *Setup {
	return must(toyLab(1).Prepare(result.Recipe{Scenario: "toy", Set: set}))
}

func holds(i result.Interval, truth float64) bool {
	return float64(i.Low) <= truth && truth <= float64(i.High)
}

func TestRunToAPrecisionStopsSoonAfterReachingIt(t *testing.T) {
	r := must(toyLab(1).Run(t.Context(), toyWith(), RunOptions{Games: 1e6, Precision: 0.005}))
	wins, _ := r.Stats.Get("win.seat.1")
	// An even rate needs 38,415 games.
	if wins.High-wins.Value > 0.005 || r.Games < 38_000 || r.Games > 41_000 {
		t.Errorf("%d games give %+v", r.Games, wins.Interval)
	}
	if fixed := must(toyLab(1).Run(t.Context(), toyWith(), RunOptions{Games: r.Games})); !reflect.DeepEqual(
		fixed.Stats[0].Value.Interval, wins.Interval) {
		t.Error("the run differs from one of as many games")
	}
	capped := must(toyLab(1).Run(t.Context(), toyWith(), RunOptions{Games: 1500, Precision: 0.005}))
	if capped.Games != 1500 || len(capped.Warnings) != 1 {
		t.Errorf("a capped run played %d games and warns %q", capped.Games, capped.Warnings)
	}
}

func TestCompareFindsAPlantedEffectAndNothingElse(t *testing.T) {
	r := must(toyLab(1).Compare(t.Context(), toyWith(), toyWith("tokens=1"), CompareOptions{Games: 20_000}))
	for i, d := range r.Differences {
		if planted := strings.HasPrefix(d.ID, "win."); d.Value.Noise == planted || planted != (i < 2) {
			t.Errorf("place %d is %s, noise %v", i, d.ID, d.Value.Noise)
		}
	}
	// Without shared luck the interval would be ±0.0098.
	if d, _ := r.Differences.Get("win.seat.1"); !holds(d.Interval, 0.03) || d.High-d.Low > 0.006 {
		t.Errorf("got %+v, want 0.03", d)
	}
}

func TestCompareRaisesFewFalseAlarms(t *testing.T) {
	pigs := func(policy string) *Setup {
		return must(toyLab(1).Prepare(result.Recipe{Scenario: "pig", Set: []string{"goal=10"}, Policies: []string{policy}}))
	}
	a, b, alarms := pigs("random"), pigs("random"), 0
	b.Arm.Policies = slices.Repeat([]sim.Policy{otherRandom{}}, 2)
	const tries = 150
	for seed := range uint64(tries) {
		r := must(toyLab(seed).Compare(t.Context(), a, b, CompareOptions{Games: 300}))
		alarms += order(!r.Differences[0].Value.Noise)
	}
	if alarms > tries/20+4 {
		t.Errorf("%d of %d comparisons of equals found a difference", alarms, tries)
	}
}

// otherRandom plays as well as "random" does, but picks other moves.
type otherRandom struct{}

func (otherRandom) Name() string       { return "other" }
func (otherRandom) Counters() []string { return nil }
func (otherRandom) NewBot() sim.Bot    { return otherRandom{} }
func (otherRandom) Choose(view *sim.View, turn sim.Turn) int {
	return len(turn.Moves) - 1 - view.Rand.Below(len(turn.Moves))
}

func TestPriceOfATokenIsThreeCoins(t *testing.T) {
	for set, want := range map[string]float64{"tokens=2": 3, "tokens=0": -3} {
		a := toyWith("coins=8", "tokens=1")
		r := must(toyLab(1).Compare(t.Context(), a, must(a.With(set)),
			CompareOptions{Games: 20_000, PriceIn: "coins", PriceBy: "win.seat.1"}))
		if p := r.Price; math.Abs(float64(p.Value)-want) > 0.01 || !holds(p.Interval, want) || p.High-p.Low > 1 {
			t.Errorf("%s: %+v, want %g", set, p, want)
		}
	}
	r := must(toyLab(1).Compare(t.Context(), toyWith(), toyWith("edge=0"),
		CompareOptions{Games: 2000, PriceIn: "coins", PriceBy: "win.seat.1"}))
	if r.Price.Value.Known() || len(r.Warnings) != 1 {
		t.Errorf("a loss was priced at %v coins, which cannot go below 0", r.Price.Value)
	}
}

func TestASweepCellEqualsTheRun(t *testing.T) {
	r := must(toyLab(3).Sweep(t.Context(), toyWith(),
		SweepOptions{Vary: []string{"low=10..50:10", "high=20,30,40,50,60,70,80,90,99"}, Games: 200}))
	if len(r.Cells) != 35 || r.Skipped != 10 {
		t.Fatalf("%d cells and %d skipped, want 35 and 10", len(r.Cells), r.Skipped)
	}
	for _, cell := range r.Cells {
		run := must(toyLab(3).Run(t.Context(), toyWith(fmt.Sprint("low=", cell.Set[0].Value),
			fmt.Sprint("high=", cell.Set[1].Value)), RunOptions{Games: 200}))
		if string(must(cell.Stats.MarshalJSON())) != string(must(run.Stats.MarshalJSON())) {
			t.Fatalf("cell %v differs from its run", cell.Set)
		}
	}
}

func TestBadGridsAreRefusedBeforePlaying(t *testing.T) {
	idle := toyLab(1)
	idle.Player = nil
	for want, options := range map[string]SweepOptions{
		"limit of 100000":      {Vary: []string{"low=0..999", "high=0..999"}},
		"is empty":             {Vary: []string{"low=5..4"}},
		`did you mean "reach"`: {Vary: []string{"low=1..2"}, Stats: []string{"raech"}},
		`did you mean "low"`:   {Vary: []string{"lo=1..2"}},
		"out of range":         {Vary: []string{"edge=3..5"}},
		"listed twice":         {Vary: []string{"edge=1,01"}},
		"forbids every":        {Vary: []string{"low=30..40"}},
	} {
		if _, err := idle.Sweep(t.Context(), toyWith(), options); !forbidden(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v, want %q", options, err, want)
		}
	}
}

// By the planted means, low + 2·high must be 91 to 93 and high − low at most 25.
func TestTuneFindsTheGridsAnswerInFewGames(t *testing.T) {
	least := math.Inf(1)
	for low := range 41 {
		for high := 20; high <= 60; high++ {
			if reach := low + 2*high; reach >= 91 && reach <= 93 && high-low <= 25 {
				least = min(least, (math.Abs(float64(low-10))+math.Abs(float64(high-30)))/40)
			}
		}
	}
	found := 0
	for seed := range uint64(10) {
		r := must(toyLab(seed).Tune(t.Context(), toyWith(), TuneOptions{Vary: []string{"low=0..40", "high=20..60"},
			Targets: []string{"reach=90.5..93.5", "gap<=25.5"}, Games: 10_000}))
		if !r.Met || r.Best.Seed == seed || len(r.Alternatives) == 0 || r.Effort.Played*20 > r.Effort.Grid {
			t.Errorf("seed %d: met %v on seed %d, with %+v", seed, r.Met, r.Best.Seed, r.Effort)
		}
		found += order(math.Abs(float64(r.Best.Change)-least) < 1e-6)
	}
	if found < 9 {
		t.Errorf("the least change was found in %d of 10 searches", found)
	}
}

func TestTuneToTheNearestValue(t *testing.T) {
	r := must(toyLab(1).Tune(t.Context(), toyWith(),
		TuneOptions{Vary: []string{"high=11..400", "inert=0..4"}, Targets: []string{"reach=210.2"}, Games: 4000}))
	if !r.Met || !slices.Equal(r.Best.Settings, []string{"high=100", "inert=2"}) {
		t.Errorf("got %v", r.Best.Settings)
	}
}

func TestTuneAcrossCasesAndAssumptions(t *testing.T) {
	options := TuneOptions{Vary: []string{"coins=0..20"}, Across: []string{"tokens=0,1"},
		Targets: []string{"win.seat.1>=57.5%"}, Games: 100_000}
	r := must(toyLab(1).Tune(t.Context(), toyWith(), options))
	if !slices.Equal(r.Best.Settings, []string{"coins=8"}) || len(r.Best.Cases) != 2 || r.Holds == nil || *r.Holds {
		t.Errorf("got %v, holding %v; an edge of 0 should undo it", r.Best.Settings, r.Holds)
	}
	if r = must(toyLab(1).Tune(t.Context(), toyWith("edge=4"), options)); r.Best.Change != 0 || r.Holds == nil || !*r.Holds {
		t.Errorf("with the edge known, got %v, holding %v", r.Best.Settings, r.Holds)
	}
}

func TestTuneNamesTargetsThatConflict(t *testing.T) {
	r := must(toyLab(1).Tune(t.Context(), toyWith(),
		TuneOptions{Vary: []string{"high=20..60"}, Targets: []string{"reach>=110", "gap<=20"}, Games: 1000}))
	if r.Met || r.Best == nil || len(r.Conflicts) != 1 || !strings.Contains(r.Conflicts[0], "reach and gap conflict") {
		t.Errorf("met %v, conflicts %q", r.Met, r.Conflicts)
	}
}

// stored answers every job, as a checkpoint does, whether or not the command has been cancelled.
type stored struct {
	jobs   int
	cancel func()
}

func (s *stored) Play(_ context.Context, job runner.Job) (*runner.Totals, error) {
	if s.jobs++; s.jobs == 2 {
		s.cancel()
	}
	return (&runner.Pool{Workers: 1}).Play(context.Background(), job)
}

func TestStudiesOfManyJobsStopBetweenThem(t *testing.T) {
	for name, study := range map[string]func(context.Context, *Lab) (*result.Result, error){
		"tune": func(ctx context.Context, l *Lab) (*result.Result, error) {
			return l.Tune(ctx, toyWith(),
				TuneOptions{Vary: []string{"high=11..900"}, Targets: []string{"reach>=1500"}, Games: 64})
		},
		"sweep": func(ctx context.Context, l *Lab) (*result.Result, error) {
			return l.Sweep(ctx, toyWith(), SweepOptions{Vary: []string{"high=11..900"}, Games: 8})
		},
		"sensitivity": func(ctx context.Context, l *Lab) (*result.Result, error) {
			return l.Sensitivity(ctx, toyWith(), SensitivityOptions{Games: 100})
		},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		lab, player := toyLab(1), &stored{cancel: cancel}
		lab.Player = player
		if r := must(study(ctx, lab)); r.Complete || player.jobs != 2 {
			t.Errorf("%s went on to job %d", name, player.jobs)
		}
	}
}
