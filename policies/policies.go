// Package policies holds the bots. They know no game by name: they weigh the facts that a game declares.
package policies

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/augur/augur/policies/internal/condition"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// Default is the policy of a seat for which none is given.
const Default = "heuristic"

const (
	randomName = "random"
	searchName = "search"
)

// Strategy is a policy that has been read but is not yet bound to a scenario.
type Strategy struct {
	Name string
	// Summary says in a line how it plays.
	Summary string
	// Key is the same for two strategies only if they play alike.
	Key string
	// Pins gives the items that the strategy's seat takes in by-seat parameters, such as its own team.
	Pins []spec.Setting

	// weights holds the base's first, since a later one overrides. In rules the base's come last.
	weights []spec.Setting
	rules   []ruleText
	// shipped holds the files that came with the game, which may name what a scenario lacks.
	shipped map[string]bool
	// iterations is the budget of a search, and others the strategy that it expects of other seats.
	iterations int
	others     *Strategy
}

// Open reads a policy of a game, given by name or as a strategy file.
func Open(sheet *spec.Sheet, name string, files *spec.Files) (*Strategy, error) {
	return (&reader{sheet: sheet, files: files}).open(strings.TrimSpace(name), spec.Where{})
}

// Names lists the policies that come with a game.
func Names(sheet *spec.Sheet) []string {
	return append(append([]string{randomName}, shippedNames(sheet)...), searchName)
}

func shippedNames(sheet *spec.Sheet) []string {
	var names []string
	files, _ := fs.Glob(sheet.Files, shippedPath("*"))
	for _, file := range files {
		names = append(names, strings.TrimSuffix(path.Base(file), ".yaml"))
	}
	return names
}

func shippedPath(name string) string { return "strategies/" + name + ".yaml" }

// Searches reports whether the strategy looks ahead, which makes it hundreds of times slower.
func (s *Strategy) Searches() bool { return s.iterations > 0 }

// sealed returns the strategy with its Key, which depends on how it plays and not on what it is called.
func (s *Strategy) sealed() *Strategy {
	text := fmt.Sprint(s.iterations)
	for _, settings := range [][]spec.Setting{s.weights, s.Pins} {
		for _, setting := range settings {
			text += fmt.Sprintf(" %q=%q", setting.ID, setting.Value)
		}
		text += ";"
	}
	for _, rule := range s.rules {
		text += fmt.Sprintf(" %t %q %d", rule.avoid, rule.condition, rule.rest)
	}
	sum := sha256.Sum256([]byte(text))
	s.Key = fmt.Sprintf("%x", sum[:8])
	return s
}

// Bind checks the strategy against a scenario's facts and returns its policy.
func (s *Strategy) Bind(rules sim.Rules) (sim.Policy, error) {
	if s.iterations == 0 && len(s.weights) == 0 && len(s.rules) == 0 {
		return random{s.Name}, nil
	}
	own, err := s.bindHeuristic(rules.Schema().Facts)
	if err != nil || s.iterations == 0 {
		return own, err
	}
	others, err := s.others.bindHeuristic(rules.Schema().Facts)
	return &search{rules: rules, iterations: s.iterations, own: own, others: others}, err
}

func (s *Strategy) bindHeuristic(facts []sim.FactInfo) (*heuristic, error) {
	var problems spec.Problems
	h := &heuristic{name: s.Name, facts: facts}
	for _, setting := range s.weights {
		problems.Include(setting.Where, h.addWeight(setting, s.shipped[setting.Where.File]))
	}
	for _, text := range s.rules {
		problems.Include(text.where, h.addRule(text, s.shipped[text.where.File]))
	}
	return h, problems.Err()
}

// Condition compiles a condition in the language of strategy rules over some counts, such as the
// symbols on dice. Messages call each count by the noun.
func Condition(text, noun string, counts []string) (func(values []int32) bool, error) {
	scope := condition.Scope{Noun: noun}
	for _, id := range counts {
		scope.Facts = append(scope.Facts, sim.FactInfo{ID: id})
	}
	return condition.Compile(text, scope)
}

type random struct{ name string }

func (r random) Name() string     { return r.name }
func (random) Counters() []string { return nil }
func (random) NewBot() sim.Bot    { return nil }
