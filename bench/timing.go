package main

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/scenarios"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

const (
	// slice is the length of one timing. The machine's speed drifts, so timings are short and alternate.
	slice          = 120 * time.Millisecond
	yardstickGames = 200_000
)

// work is a scenario with its policies, played through the real runner with every stat on.
type work struct {
	arm    runner.Arm
	played int64
}

func newWork(name, policyName string) (*work, error) {
	games, files := scenarios.All(), spec.StoredFiles(map[string][]byte{fiveRulesFile: fiveRules})
	game := games[slices.IndexFunc(games, func(g sim.Game) bool { return strings.HasPrefix(name, g.Sheet.Name) })]
	scenario, err := spec.Catalogue{game.Sheet}.Open(name, files)
	if err != nil {
		return nil, err
	}
	rules, err := game.Compile(scenario)
	if err != nil {
		return nil, err
	}
	strategy, err := policies.Open(game.Sheet, policyName, files)
	if err != nil {
		return nil, err
	}
	policy, err := strategy.Bind(rules)
	return &work{arm: runner.Arm{Rules: rules, Policies: slices.Repeat([]sim.Policy{policy}, rules.Schema().Seats)}}, err
}

// play plays games that it has not played before, and returns the decisions made in them.
func (w *work) play(pool *runner.Pool, games int64) int64 {
	totals, err := pool.Play(context.Background(),
		runner.Job{Arms: []runner.Arm{w.arm}, Seed: 1, Skip: w.played, Games: games})
	if err != nil {
		panic(err)
	}
	w.played += games
	decisions, _ := w.arm.Rules.Schema().Find("decisions")
	return totals.Arms[0].Stats[decisions].X
}

// playFor plays on one worker for some time, finished games or not.
func (w *work) playFor(d time.Duration) {
	ctx, stop := context.WithTimeout(context.Background(), d)
	defer stop()
	_, err := (&runner.Pool{Workers: 1}).Play(ctx, runner.Job{Arms: []runner.Arm{w.arm}, Seed: 1, Games: runner.MaxGames})
	if !errors.Is(err, runner.ErrInterrupted) {
		panic(err)
	}
}

// gamesIn returns how many games one worker plays in some time.
func (w *work) gamesIn(d time.Duration) int64 {
	for games := int64(1); ; games *= 4 {
		if took := cpuTimeOf(func() { w.play(&runner.Pool{Workers: 1}, games) }); took > slice/4 {
			return max(1, games*int64(d)/int64(took))
		}
	}
}

// cost returns the median cost of a game and of a decision, in yardstick games.
func (w *work) cost(samples int) (game, decision float64) {
	games := w.gamesIn(slice)
	var perGame, perDecision []float64
	for range samples {
		unit := float64(cpuTimeOf(func() { playYardstick(yardstickGames) })) / yardstickGames
		var decisions int64
		took := float64(cpuTimeOf(func() { decisions = w.play(&runner.Pool{Workers: 1}, games) })) / unit
		perGame, perDecision = append(perGame, took/float64(games)), append(perDecision, took/float64(decisions))
	}
	return median(perGame), median(perDecision)
}

func cpuTimeOf(f func()) time.Duration {
	runtime.GC()
	start := cpuTime()
	f()
	return cpuTime() - start
}

func wallTimeOf(f func()) time.Duration {
	start := time.Now()
	f()
	return time.Since(start)
}

func medianOf(n int, measure func() float64) float64 {
	values := make([]float64, n)
	for i := range values {
		values[i] = measure()
	}
	return median(values)
}

func median(values []float64) float64 {
	sorted := slices.Sorted(slices.Values(values))
	return (sorted[len(sorted)/2] + sorted[(len(sorted)-1)/2]) / 2
}
