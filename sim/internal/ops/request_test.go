package ops

import (
	"context"
	"errors"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios/pig"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/spec"
)

func TestEveryQuestionReadsBackFromItsWords(t *testing.T) {
	subject := Subject{Scenario: "my pig.yaml", Set: []string{"goal=5", "a=--b"}, Players: "3"}
	play := Play{Subject: subject, Games: new(int64(7)), Seed: new(int64(0)), Policies: []string{"random", "heuristic"}}
	covered := map[string]bool{}
	for _, q := range []Request{
		&List{}, &Show{subject}, &Odds{subject, "PW", "pips > 2"}, &Verify{"out"},
		&Run{play, new(0.007), new(0.05), true},
		&Replay{subject, new(int64(4)), new(int64(2)), []string{"random"}},
		&Explain{subject, "Rat Ogre", new(int64(2)), []string{"random"}},
		&Compare{play, "other", []string{"goal=6"}, "goal", "rounds", true},
		&Tournament{subject, []string{"a", "b"}, nil, new(int64(9)), new(0.0), true, new(int64(3)), nil},
		&Sweep{play, []string{"goal=1..3", "b=x,y|z"}, []string{"win.*"}},
		&Tune{play, []string{"goal=1..3"}, []string{"rounds<=3"}, []string{"goal=2,3"}, "", ""},
		&Tune{Play: Play{Subject: subject}, Weights: "mine.yaml"},
		&Sensitivity{play, []string{"rounds"}, new(int64(10))},
		&Study{"study.yaml", new(int64(5)), nil},
	} {
		covered[q.Form().Command] = true
		if again, err := readWords(Words(q), spec.Where{}); err != nil || !reflect.DeepEqual(again, q) {
			t.Errorf("%q reads back as %+v, %v", Words(q), again, err)
		}
	}
	for _, blank := range Blanks() {
		if _, asks := blank.(question); asks && !covered[blank.Form().Command] {
			t.Errorf("no case for %s", blank.Form().Command)
		}
	}
}

func TestStoredWordsAskForNothingButAResult(t *testing.T) {
	for words, want := range map[string]string{
		"":                     "no command",
		"export pig elsewhere": "no command",
		"run pig --out x":      "--out cannot be set from a file",
		"run pig --rows x":     "--rows cannot be set from a file",
		"run pig --games":      "has no value",
		"run pig --games 0":    "result.json: --games: ",
	} {
		_, err := readWords(strings.Fields(words), spec.Where{File: "result.json"})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", words, err, want)
		}
	}
}

func TestACommandIsTheSameHoweverItIsSpelt(t *testing.T) {
	terms := func(words string) map[string][]string { return identify(strings.Fields(words)).Terms }
	plain := terms("run pig --tolerance 0.007")
	for words, same := range map[string]bool{
		"run pig --tolerance 0.7%": true,
		"run pig --games 1e3 --seed 1 --policy heuristic --tolerance 7e-3": true,
		"run pig --tolerance 0.007 --seed 2":                               false,
		"run pig --tolerance 0.007 --set a=1 --set a=2":                    false,
	} {
		if reflect.DeepEqual(terms(words), plain) != same {
			t.Errorf("%s: got %v beside %v", words, terms(words), plain)
		}
	}
}

func TestATypedRequestHasTheLimitsOfAWrittenOne(t *testing.T) {
	run := &Run{Play: Play{Subject: Subject{Scenario: "pig"}, Games: new(int64(0))}, Precision: new(math.NaN())}
	_, err := Do(t.Context(), []sim.Game{pig.Game}, run, Options{Workers: new(int64(-1))})
	problems, _ := errors.AsType[spec.Problems](err)
	var faulty []field.Name
	for _, problem := range problems {
		name, _ := field.At(problem.Where)
		faulty = append(faulty, name)
	}
	if !slices.Equal(faulty, []field.Name{field.Precision, field.Games, field.Workers}) {
		t.Errorf("got %v", err)
	}
}

// stopper cancels a request once it has played some games.
type stopper struct {
	unwatched
	stop                      func()
	expected, played, skipped int64
}

func (s *stopper) Expect(games int64) { s.expected += games }
func (s *stopper) Skip(games int64)   { s.skipped += games }
func (s *stopper) Advance(games int64) {
	s.played += games
	s.stop()
}

func TestDoReportsProgressStopsAndGoesOn(t *testing.T) {
	const games = 300_000
	run := &Run{Play: Play{Subject: Subject{Scenario: "pig"}, Games: new(int64(games))}}
	ctx, stop := context.WithCancel(t.Context())
	first, dir := &stopper{stop: stop}, t.TempDir()
	outcome, err := Do(ctx, []sim.Game{pig.Game}, run, Options{Out: dir, Workers: new(int64(1)), Watcher: first})
	if !errors.Is(err, runner.ErrInterrupted) || outcome.Kept != KeptProgress || outcome.Result.Complete ||
		first.expected != games || outcome.Result.Games != first.played {
		t.Fatalf("got %+v and %v after %+v", outcome, err, first)
	}
	second := &stopper{stop: func() {}}
	outcome, err = Do(t.Context(), []sim.Game{pig.Game}, run, Options{Out: dir, Watcher: second})
	if err != nil || outcome.Kept != KeptReport || second.skipped != first.played || second.skipped+second.played != games {
		t.Errorf("got %+v and %v after %+v", outcome, err, second)
	}
}

func TestAStudysProblemsStandAtTheirKeys(t *testing.T) {
	path := filepath.Join(t.TempDir(), "study.yaml")
	for step, want := range map[string]string{
		"run: pig\n    title: Two\n    games: lots": `:4: games: "lots" will not do`,
		"sweep: pig\n    vary: [goal=0..2]":         ":3: vary: goal: ",
		"run: pig\n    players: 3":                  `:3: players: unknown parameter "players"`,
		"sweep: pig":                                ":2: vary: is needed",
		"run: hog":                                  `:2: unknown scenario "hog"`,
	} {
		if err := os.WriteFile(path, []byte("steps:\n  - "+step), 0o666); err != nil {
			t.Fatal(err)
		}
		_, err := Do(t.Context(), []sim.Game{pig.Game}, &Study{File: path}, Options{})
		if err == nil || !strings.HasPrefix(err.Error(), path+want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
