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
	})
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
