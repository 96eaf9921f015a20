package simtest_test

import (
	"os"
	"os/exec"
	"regexp"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

// faultVariable picks the fault in a child process, since the suite fails whichever test calls it.
const faultVariable = "SIMTEST_FAULT"

func TestGuessingGame(t *testing.T) {
	f := sound
	if name := os.Getenv(faultVariable); name != "" {
		f = fault(name)
	}
	simtest.Run(t, guessingGame(f), simtest.Checks{
		Position: func(s sim.State) any { return *s.(*state).position },
		Known:    func(s sim.State, _ sim.Actor) any { return []any{s.(*state).made, s.(*state).scores} },
		Hidden:   true,
		Alike:    alikeIf(f == twinFacts || f == twinTexts),
		Claims: []simtest.Claim{
			{Fact: 0, Truth: func(t *simtest.Trial) (int, bool) { return int(t.Move), true }},
			{Fact: 1, Truth: func(t *simtest.Trial) (int, bool) { return t.After.(*state).made - 1, true }},
			{Fact: 2, Bias: 0.05, Truth: func(t *simtest.Trial) (int, bool) {
				return 100 * int(t.After.Outcome().Scores[t.Seat]-t.Before.Outcome().Scores[t.Seat]), true
			}},
			{Fact: 3, Truth: func(t *simtest.Trial) (int, bool) { return int(t.Seat), true }},
		},
	})
}

func alikeIf(asked bool) func(sim.State, sim.Move, sim.Move) bool {
	if !asked {
		return nil
	}
	return func(sim.State, sim.Move, sim.Move) bool { return false }
}

func TestTwinShareCountsDecisionsWithEqualFacts(t *testing.T) {
	for f, want := range map[fault]float64{sound: 0, twinFacts: 1} {
		if got := simtest.TwinShare(t, guessingGame(f), simtest.Variant{}, 2); got != want {
			t.Errorf("%s: the share is %v", f, got)
		}
	}
}

func TestTheSuiteNamesEachFault(t *testing.T) {
	for f, complaint := range map[fault]string{
		leakingFact:   `the fact lead of "guesses" leaks something hidden`,
		sharedCopy:    "playing on a copy changed the original",
		recordingCopy: "playing on a copy changed the original",
		keptStream:    "kept the random stream position.die",
		keptSecret:    "Redeal never changed anything but the random streams",
		staleState:    "differs from a fresh one in .scores",
		allocation:    `games allocated \d+ times`,
		silentRule:    `never fired.*\[hit\]`,
		movesFact:     "Survey gave the fact move",
		lostScore:     `the score events of seat.\d add up to 0`,
		staleCache:    "a cache is stale: the fact round",
		falseFact:     `the fact faction of "guesses" is 1, but the truth is 0`,
		falseForecast: "the fact lead forecasts 50 on average",
		twinFacts:     `"guesses" and "guesses 1" differ, but have the same facts`,
		twinTexts:     `two moves have the text "guesses"`,
		falseIdle:     "prize=2 changes the games, but is declared idle",
	} {
		t.Run(string(f), func(t *testing.T) {
			child := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^TestGuessingGame$")
			child.Env = append(os.Environ(), faultVariable+"="+string(f))
			if out, err := child.CombinedOutput(); err == nil || !regexp.MustCompile(complaint).Match(out) {
				t.Errorf("the suite ended with %v, and did not say %q:\n%s", err, complaint, out)
			}
		})
	}
}
