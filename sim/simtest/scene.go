package simtest

import (
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// Playable is the part of a [sim.State] that its rules alone provide.
type Playable interface {
	Turn() sim.Turn
	Apply(sim.Move) sim.Turn
	MoveText(sim.Move) string
}

// Scene is a position that a test sets up by hand. A game's tests embed it beside their state, and add only
// the ways to put their own pieces down.
type Scene struct {
	testing.TB
	Scenario *spec.Scenario
	// Record narrates. Hand it to the state.
	Record *sim.Recorder
	game   Playable
}

// Scenario returns a preset with ID=VALUE settings. A later setting overrides an earlier one.
func Scenario(t testing.TB, sheet *spec.Sheet, preset string, set ...string) *spec.Scenario {
	t.Helper()
	scenario, err := sheet.BuiltIn(preset)
	if err != nil {
		t.Fatal(err)
	}
	var settings []spec.Setting
	for _, text := range set {
		id, value, _ := strings.Cut(text, "=")
		settings = slices.DeleteFunc(settings, func(s spec.Setting) bool { return s.ID == id })
		settings = append(settings, spec.Setting{ID: id, Value: value, Where: spec.Where{File: "--set"}})
	}
	if scenario, err = scenario.With(settings...); err != nil {
		t.Fatal(err)
	}
	return scenario
}

// NewScene returns a scene for a state of a scenario.
func NewScene(t testing.TB, scenario *spec.Scenario, schema *sim.Schema, game Playable) *Scene {
	return &Scene{TB: t, Scenario: scenario, Record: sim.NewRecorder(schema, true), game: game}
}

// Row returns the place of a row in its table.
func (s *Scene) Row(table *spec.Table, id string) int {
	s.Helper()
	i := slices.Index(s.Scenario.Rows(table).IDs(), id)
	if i < 0 {
		s.Fatalf("%s has no row %s", table.Name, id)
	}
	return i
}

// Offered returns the texts of the legal moves.
func (s *Scene) Offered() (texts []string) {
	for _, move := range s.game.Turn().Moves {
		texts = append(texts, s.game.MoveText(move))
	}
	return texts
}

// Offers reports whether the text of a legal move holds a phrase.
func (s *Scene) Offers(phrase string) bool { return indexOfPhrase(s.Offered(), phrase) >= 0 }

func indexOfPhrase(texts []string, phrase string) int {
	if i := slices.IndexFunc(texts, func(text string) bool { return strings.HasPrefix(text, phrase) }); i >= 0 {
		return i
	}
	return slices.IndexFunc(texts, func(text string) bool { return strings.Contains(text, phrase) })
}

// Find returns the first legal move whose text begins with a phrase, or else the first that holds it.
func (s *Scene) Find(phrase string) sim.Move {
	s.Helper()
	i := indexOfPhrase(s.Offered(), phrase)
	if i < 0 {
		s.Fatalf("no move %q among %q", phrase, s.Offered())
	}
	return s.game.Turn().Moves[i]
}

// Do makes the move that [Scene.Find] gives for each phrase in turn.
func (s *Scene) Do(phrases ...string) {
	s.Helper()
	for _, phrase := range phrases {
		s.game.Apply(s.Find(phrase))
	}
}

// Legal reports whether a move may be made.
func (s *Scene) Legal(move sim.Move) bool { return slices.Contains(s.game.Turn().Moves, move) }

// Play makes moves, which must be legal.
func (s *Scene) Play(moves ...sim.Move) {
	s.Helper()
	for _, move := range moves {
		if !s.Legal(move) {
			s.Fatalf("the move %#x is not among %#x, which are %q", move, s.game.Turn().Moves, s.Offered())
		}
		s.game.Apply(move)
	}
}

// Expect requires that something is so.
func (s *Scene) Expect(what string, holds bool) {
	s.Helper()
	if !holds {
		s.Error("not true: " + what)
	}
}

// ExpectRules requires that rules have fired.
func (s *Scene) ExpectRules(rules ...spec.RuleID) {
	s.Helper()
	for _, rule := range rules {
		s.Expect("the rule "+s.Scenario.Sheet.Rules[rule].ID+" fired", s.Record.Fired(rule))
	}
}

// ExpectNoRules requires that rules have not fired.
func (s *Scene) ExpectNoRules(rules ...spec.RuleID) {
	s.Helper()
	for _, rule := range rules {
		s.Expect("the rule "+s.Scenario.Sheet.Rules[rule].ID+" did not fire", !s.Record.Fired(rule))
	}
}

// ExpectTold requires a phrase in the replay.
func (s *Scene) ExpectTold(phrase string) {
	s.Helper()
	told := slices.ContainsFunc(s.Record.Events(), func(e sim.Event) bool { return strings.Contains(e.Text, phrase) })
	s.Expect("the replay says "+phrase, told)
}

// Equal requires a value.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

// Loaded returns a random stream that passes a test, such as that its next dice show certain faces.
func Loaded(wanted func(*sim.Rand) bool) sim.Rand {
	for luck := sim.Luck(0); ; luck++ {
		if stream := luck.Stream(0); wanted(&stream) {
			return luck.Stream(0)
		}
	}
}

// FactsOf returns the facts of the position and of a legal move, by [sim.Fact].
func FactsOf(schema *sim.Schema, state sim.State, move sim.Move) []int32 {
	view, facts := sim.NewView(state), sim.NewFacts(schema.Facts, true)
	view.Survey(facts)
	view.Weigh(move, facts)
	return facts.Values()
}
