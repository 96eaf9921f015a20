// Package study answers each command's question by playing jobs, and returns the answer as a result.
package study

import (
	"errors"
	"slices"
	"strings"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

// Lab is what every study works with.
type Lab struct {
	Games []sim.Game
	// Files reads every file of the user's, so that the result can carry them.
	Files  *spec.Files
	Player runner.Player
	Seed   uint64
	// Tolerance is how far a rate may lie from its fair share and be balanced; 0 means [DefaultTolerance].
	Tolerance float64
	// NoExamples spares a run from narrating its typical and extreme games, where nothing would show them.
	NoExamples bool
	// Expect, if set, is told how many more games, over all arms, are about to be played.
	Expect func(games int64)
	// Note, if set, receives remarks that belong to this run and not to its result.
	Note func(text string)
}

func (l *Lab) expect(games int64) {
	if l.Expect != nil {
		l.Expect(games)
	}
}

// Catalogue returns the games' sheets.
func (l *Lab) Catalogue() spec.Catalogue {
	var catalogue spec.Catalogue
	for _, game := range l.Games {
		catalogue = append(catalogue, game.Sheet)
	}
	return catalogue
}

// GameOf returns the game of a scenario from the catalogue.
func (l *Lab) GameOf(scenario *spec.Scenario) sim.Game {
	return l.Games[slices.IndexFunc(l.Games, func(g sim.Game) bool { return g.Sheet == scenario.Sheet })]
}

// Setup is a recipe made ready to play.
type Setup struct {
	Recipe   result.Recipe
	Game     sim.Game
	Scenario *spec.Scenario
	// Strategies holds each seat's strategy.
	Strategies []*policies.Strategy
	Arm        runner.Arm

	// unpinned and listed are the scenario and strategies as given, before they met.
	unpinned *spec.Scenario
	listed   []*policies.Strategy
	// warnings tell of pins that could not be kept, and of rules that seem to mistake a unit.
	warnings []string
}

// Schema returns the schema of the compiled scenario.
func (s *Setup) Schema() *sim.Schema { return s.Arm.Rules.Schema() }

// Prepare reads and checks a recipe.
func (l *Lab) Prepare(recipe result.Recipe) (*Setup, error) {
	scenario, err := l.Catalogue().Open(recipe.Scenario, l.Files)
	if err != nil {
		return nil, err
	}
	game := l.GameOf(scenario)
	s := &Setup{Recipe: result.Recipe{Scenario: recipe.Scenario, Policies: recipe.Policies}, Game: game, unpinned: scenario}
	names := recipe.Policies
	if len(names) == 0 {
		names = []string{policies.Default}
	}
	for i, name := range names {
		if first := slices.Index(names, name); first < i {
			s.listed = append(s.listed, s.listed[first])
			continue
		}
		strategy, err := policies.Open(game.Sheet, name, l.Files)
		if err != nil {
			return nil, err
		}
		s.listed = append(s.listed, strategy)
	}
	return s.Given(recipe.Set...)
}

// With returns the setup with further ID=VALUE settings. It reads no file.
func (s *Setup) With(set ...string) (*Setup, error) {
	var settings []spec.Setting
	for _, text := range set {
		id, value, ok := strings.Cut(text, "=")
		if !ok {
			return nil, spec.Refuse(field.Set.Where(), "%.80q has no value; write ID=VALUE", text)
		}
		settings = append(settings, spec.Setting{ID: id, Value: value, Where: field.Set.Where()})
	}
	scenario, err := s.unpinned.With(settings...)
	if err != nil {
		return nil, err
	}
	next := &Setup{Recipe: s.Recipe, Game: s.Game, unpinned: scenario, listed: s.listed}
	next.Recipe.Set = slices.Concat(s.Recipe.Set, set)
	return next, next.compile()
}

// seatedWith returns the setup with other strategies, one for all seats or one for each, which names gives
// as the user did.
func (s *Setup) seatedWith(names []string, strategies []*policies.Strategy) (*Setup, error) {
	next := &Setup{Recipe: s.Recipe, Game: s.Game, unpinned: s.unpinned, listed: strategies}
	next.Recipe.Policies = names
	return next, next.compile()
}

func (s *Setup) compile() error {
	if err := s.unpinned.Playable(); err != nil {
		return err
	}
	rules, err := s.Game.Compile(s.unpinned)
	if err != nil {
		return err
	}
	seats := rules.Schema().Seats
	if err := s.unpinned.SeatedAs(seats); err != nil {
		return err
	}
	s.Scenario, s.Strategies, s.warnings = s.unpinned, s.listed, nil
	if len(s.listed) == 1 {
		s.Strategies = slices.Repeat(s.listed, seats)
	}
	if len(s.Strategies) != seats {
		return spec.Refuse(field.Policy.Where(), "%d policies for %d seats; give one for all, or one for each",
			len(s.listed), seats)
	}
	if slices.ContainsFunc(s.listed, func(strategy *policies.Strategy) bool { return len(strategy.Pins) > 0 }) {
		pinned, err := policies.Pin(s.Game, s.unpinned, s.Strategies)
		if err != nil {
			return err
		}
		s.Scenario, rules, s.warnings = pinned.Scenario, pinned.Rules, pinned.Warnings
	}
	s.Arm = runner.Arm{Rules: rules, Key: s.Scenario.Digest(), Recipe: runner.Recipe(s.Recipe)}
	for seat, strategy := range s.Strategies {
		s.Arm.Key += " " + strategy.Key
		if first := slices.Index(s.Strategies, strategy); first < seat {
			s.Arm.Policies = append(s.Arm.Policies, s.Arm.Policies[first])
			continue
		}
		policy, err := strategy.Bind(rules)
		if err != nil {
			return err
		}
		s.Arm.Policies = append(s.Arm.Policies, policy)
		s.warnings = slices.Concat(s.warnings, strategy.Slips(rules.Schema().Facts))
	}
	return nil
}

// failed reports whether an error from a Player leaves nothing to report. After an interruption a study
// reports what it knows, with Complete false and no error.
func failed(err error) bool { return err != nil && !errors.Is(err, runner.ErrInterrupted) }
