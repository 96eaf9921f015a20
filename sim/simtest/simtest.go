// Package simtest is the conformance suite for games, and helpers for their own tests.
package simtest

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/study"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// Checks tells the suite what only the game can know about its states.
type Checks struct {
	// Position returns, as a comparable value, all that a copy must carry. It is required.
	Position func(sim.State) any
	// Known returns what a seat knows, for comparing with reflect.DeepEqual. Write it apart from Redeal,
	// which it checks. It is required if Hidden is set.
	Known func(sim.State, sim.Actor) any
	// Conserved returns an error if a component has been lost or made. It is called at every decision.
	Conserved func(sim.State) error
	// Hidden says that the game hides things besides its dice, so that Redeal must vary them.
	Hidden bool
	// Variants are played besides the presets, so that optional rules are covered too.
	Variants []Variant
	// Claims check the facts against what moves then do. If there are any, every fact needs one.
	Claims []Claim
	// Alike reports whether two legal moves come to the same in all that a player would weigh. If it is set, any other
	// two must differ in their facts, every two in their text, and facts in hundredths must be declared so.
	Alike func(s sim.State, a, b sim.Move) bool
}

// Variant is a preset with ID=VALUE settings.
type Variant struct {
	Preset string
	Set    []string
}

func (v Variant) String() string {
	return strings.TrimSpace(v.Preset + " " + strings.Join(v.Set, " "))
}

// Run checks that a game keeps the contract, in every built-in scenario and at every player count.
func Run(t *testing.T, game sim.Game, checks Checks) {
	t.Helper()
	if checks.Position == nil || checks.Hidden && checks.Known == nil {
		t.Fatal("simtest: Checks needs Position, and Known if Hidden is set")
	}
	t.Run("sheet", func(t *testing.T) { checkSheet(t, game.Sheet) })
	variants := append(playerCounts(game), checks.Variants...)
	varied := false
	for _, variant := range variants {
		t.Run("play "+variant.String(), func(t *testing.T) {
			setup := mustPrepare(t, game, variant)
			if checkSchema(t, setup.Schema()); checks.Alike != nil {
				checkUnits(t, setup.Schema().Facts)
			}
			varied = checkPlay(t, setup, checks) || varied
			checkAllocations(t, setup)
			checkIdle(t, setup)
		})
	}
	if checks.Hidden && !varied {
		t.Error("Redeal never changed anything but the random streams")
	}
	t.Run("rules fire", func(t *testing.T) { checkRulesFire(t, game, variants) })
	if len(checks.Claims) > 0 {
		t.Run("facts", func(t *testing.T) { checkClaims(t, game, variants, checks.Claims) })
	}
	t.Run("odds", func(t *testing.T) { checkOdds(t, game, append(presets(game), checks.Variants...)) })
	t.Run("strategies", func(t *testing.T) { checkStrategies(t, game) })
	t.Run("search", func(t *testing.T) { checkSearch(t, game) })
	t.Run("extremes", func(t *testing.T) { checkExtremes(t, game) })
}

// Compile returns the rules of a preset with ID=VALUE settings.
func Compile(t testing.TB, game sim.Game, preset string, set ...string) sim.Rules {
	t.Helper()
	return mustPrepare(t, game, Variant{preset, set}).Arm.Rules
}

// Assumptions returns the ids of the assumed values that are in play in a preset with ID=VALUE settings.
func Assumptions(t testing.TB, game sim.Game, preset string, set ...string) (ids []string) {
	t.Helper()
	setup := mustPrepare(t, game, Variant{preset, set})
	for _, entry := range setup.Schema().Assumptions(setup.Scenario) {
		ids = append(ids, entry.ID)
	}
	return ids
}

// Estimate is a stat with its 95% interval and its number of observations. Without any, it is NaN.
type Estimate struct {
	Value, Low, High float64
	N                int64
}

// Play plays games of seed 1 and returns the stats by id. Policies are one for all seats or one for each.
func Play(t testing.TB, game sim.Game, variant Variant, games int, policies ...string) map[string]Estimate {
	t.Helper()
	r, err := play(mustPrepare(t, game, variant, policies...), games)
	if err != nil {
		t.Fatal(err)
	}
	estimates := map[string]Estimate{}
	for _, s := range r.Stats {
		estimates[s.ID] = Estimate{float64(s.Value.Value), float64(s.Value.Low), float64(s.Value.High), s.Value.N}
	}
	return estimates
}

func newLab(game sim.Game) *study.Lab {
	return &study.Lab{Games: []sim.Game{game}, Files: spec.DiskFiles(), Player: &runner.Pool{Workers: 1}, Seed: 1}
}

func prepare(game sim.Game, variant Variant, policies ...string) (*study.Setup, error) {
	name := game.Sheet.FullName(spec.Preset{Name: variant.Preset})
	return newLab(game).Prepare(result.Recipe{Scenario: name, Set: variant.Set, Policies: policies})
}

func mustPrepare(t testing.TB, game sim.Game, variant Variant, policies ...string) *study.Setup {
	t.Helper()
	setup, err := prepare(game, variant, policies...)
	if err != nil {
		t.Fatalf("%s: %v", variant, err)
	}
	return setup
}

func play(setup *study.Setup, games int) (*result.Result, error) {
	r, err := newLab(setup.Game).Run(context.Background(), setup, study.RunOptions{Games: int64(games)})
	return r, withStack(err)
}

func tally(setup *study.Setup, skip, games int64) (*runner.ArmTotals, error) {
	job := runner.Job{Arms: []runner.Arm{setup.Arm}, Seed: 1, Skip: skip, Games: games}
	totals, err := (&runner.Pool{Workers: 1}).Play(context.Background(), job)
	return &totals.Arms[0], withStack(err)
}

func withStack(err error) error {
	if crash, ok := errors.AsType[*runner.Panic](err); ok {
		return fmt.Errorf("%v: %w\n%s", crash.Recipe, err, crash.Stack)
	}
	return err
}

func refused(err error) bool {
	_, ok := errors.AsType[spec.Problems](err)
	return ok
}

func presets(game sim.Game) []Variant {
	var variants []Variant
	for _, preset := range game.Sheet.Presets {
		variants = append(variants, Variant{Preset: preset.Name})
	}
	return variants
}

// playerCounts returns each preset as it is, and at each other player count that it does not refuse.
func playerCounts(game sim.Game) []Variant {
	variants := presets(game)
	for _, preset := range game.Sheet.Presets {
		scenario, err := game.Sheet.BuiltIn(preset.Name)
		if err != nil {
			continue
		}
		players, err := scenario.Lookup("players")
		if err != nil {
			continue
		}
		for n := players.Type.Min; n <= players.Type.Max; n++ {
			variant := Variant{preset.Name, []string{fmt.Sprint("players=", n)}}
			if _, err := prepare(game, variant); n != players.Value.Int() && !refused(err) {
				variants = append(variants, variant)
			}
		}
	}
	return variants
}
