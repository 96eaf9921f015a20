package runner_test

import (
	"context"
	"encoding/json"
	"errors"
	"testing"

	"github.com/augur/augur/scenarios/pig"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/internal/toy"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
	"github.com/augur/augur/sim/stats"
)

func arm(t *testing.T, scenario string, set ...string) runner.Arm {
	lab := study.Lab{Games: []sim.Game{pig.Game, toy.Game}, Files: spec.DiskFiles()}
	setup, err := lab.Prepare(result.Recipe{Scenario: scenario, Set: set})
	if err != nil {
		t.Fatal(err)
	}
	return setup.Arm
}

func pigJob(t *testing.T, games int64) runner.Job {
	return runner.Job{Arms: []runner.Arm{arm(t, "pig", "goal=30"), arm(t, "pig", "goal=40")}, Seed: 7, Games: games,
		Pairs: []runner.Pair{{A: 0, B: 1, Stats: [][2]sim.StatID{{0, 0}, {2, 2}}}},
		Joint: &runner.Joint{Stats: 1, Fill: func(rows []*sim.Row, cells []sim.Cell) {
			cells[0] = sim.Cell{Num: rows[0].Cells[0].Num + rows[1].Cells[0].Num, Den: 2}
		}}}
}

func fingerprint(t *testing.T, totals *runner.Totals) string {
	var histograms []stats.Histogram
	for _, arm := range totals.Arms {
		for _, tally := range arm.Stats {
			histograms = append(histograms, tally.Histogram)
		}
	}
	text, err := json.Marshal([]any{totals, histograms})
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func play(t *testing.T, workers int, job runner.Job) *runner.Totals {
	totals, err := (&runner.Pool{Workers: workers}).Play(t.Context(), job)
	if err != nil {
		t.Fatal(err)
	}
	return totals
}

func TestTotalsDoNotDependOnHowTheWorkIsSplit(t *testing.T) {
	job := pigJob(t, 5003)
	want := fingerprint(t, play(t, 1, job))
	for _, workers := range []int{2, 7, 64} {
		if fingerprint(t, play(t, workers, job)) != want {
			t.Errorf("%d workers differ from one", workers)
		}
	}
	shards := runner.NewTotals(job)
	for index := range int64(3) {
		shard := runner.NewTotals(job)
		if err := (&runner.Pool{Workers: 2}).Continue(t.Context(), job, runner.Share{Index: index, Count: 3}, shard,
			nil); err != nil {
			t.Fatal(err)
		}
		shards.Merge(shard)
	}
	first, rest := job, job
	first.Games, rest.Skip, rest.Games = 1000, 1000, 4003
	rounds := play(t, 2, first)
	if rounds.Merge(play(t, 2, rest)); fingerprint(t, shards) != want || fingerprint(t, rounds) != want {
		t.Error("shards or rounds differ from one job")
	}
}

func TestTalliesEqualAPlainSumOfTheRows(t *testing.T) {
	job := pigJob(t, 300)
	got, table := play(t, 2, job).Arms[0].Stats, runner.NewTable(job.Arms[0].Rules, job.Arms[0].Policies, false)
	want := make([]stats.Tally, len(got))
	for game := range job.Games {
		for i, cell := range table.Play(sim.LuckOf(job.Seed, game+1)).Cells {
			want[i].Add(cell.Num, cell.Den)
		}
	}
	for i, w := range want {
		if g := got[i]; g.Games != w.Games || g.X != w.X || g.D != w.D || g.XX != w.XX || g.XD != w.XD || g.DD != w.DD {
			t.Errorf("%s: %+v, want %+v", job.Arms[0].Rules.Schema().Stats[i].ID, g, w)
		}
	}
}

func TestAnInterruptedJobCoversItsFirstGamesWithNoGap(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	done := int64(0)
	pool := &runner.Pool{Workers: 4, Progress: func(games int64) {
		if done += games; done > 500 {
			cancel()
		}
	}}
	partial, err := pool.Play(ctx, pigJob(t, 1e9))
	if !errors.Is(err, runner.ErrInterrupted) ||
		fingerprint(t, partial) != fingerprint(t, play(t, 1, pigJob(t, partial.Games))) {
		t.Errorf("after %d games: %v", partial.Games, err)
	}
}

func TestTheFirstGameThatPanicsIsNamed(t *testing.T) {
	job := runner.Job{Arms: []runner.Arm{arm(t, "toy", "crashes=1")}, Seed: 1, Games: 1e6}
	first := int64(1)
	for ; ; first++ {
		if _, err := runner.Narrate(t.Context(), job.Arms[0], job.Seed, first); err != nil {
			break
		}
	}
	for _, workers := range []int{1, 8} {
		_, err := (&runner.Pool{Workers: workers}).Play(t.Context(), job)
		if crash, ok := errors.AsType[*runner.Panic](err); !ok || crash.Game != first {
			t.Errorf("%d workers: %v, want a panic in game %d", workers, err, first)
		}
	}
}

func TestAllocationsDoNotGrowWithTheGames(t *testing.T) {
	job := runner.Job{Arms: []runner.Arm{arm(t, "toy")}, Seed: 1, Games: 500_000}
	if allocations := testing.AllocsPerRun(1, func() { play(t, 1, job) }); allocations > 500 {
		t.Errorf("%.0f allocations in %d games", allocations, job.Games)
	}
}
