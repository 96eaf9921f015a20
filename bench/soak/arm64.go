//go:build linux

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strings"

	"github.com/augur/augur/sim/result"
)

// searchPolicy has enough iterations to revisit moves, and few enough for a large game under an emulator.
const searchPolicy = "search:20"

// pairing is a scenario with a policy in every seat.
type pairing struct {
	scenario, policy string
	games            int64
}

func checkArm64(native program) error {
	emulator, err := exec.LookPath("qemu-aarch64")
	if err != nil {
		return fmt.Errorf("%w; install Debian's qemu-user", err)
	}
	arm, err := build(native.dir, "arm64")
	if err != nil {
		return err
	}
	arm.argv = []string{emulator, arm.argv[0]}
	pairings, err := native.pairings()
	if err != nil {
		return err
	}
	var differing []string
	for i, p := range pairings {
		same, err := p.sameStats(native, arm)
		if err != nil {
			return err
		}
		verdict := "same"
		if !same {
			verdict, differing = "DIFFERENT", append(differing, p.scenario+" with "+p.policy)
		}
		fmt.Printf("arm64: %d/%d %s with %s, %d games: %s\n", i+1, len(pairings), p.scenario, p.policy, p.games, verdict)
	}
	fmt.Printf("arm64: %d of %d pairs of scenario and policy give the same stats as amd64\n",
		len(pairings)-len(differing), len(pairings))
	if len(differing) > 0 {
		return fmt.Errorf("arm64 differs for %s", strings.Join(differing, ", "))
	}
	return nil
}

// pairings lists every scenario with every shipped policy, and then the last scenario of each game with search.
func (p program) pairings() ([]pairing, error) {
	scenarios, err := p.scenarios()
	if err != nil {
		return nil, err
	}
	var plain, searched []pairing
	for i, scenario := range scenarios {
		var shown struct{ Strategies result.Ordered[string] }
		if err := p.ask(&shown, "show", scenario); err != nil {
			return nil, err
		}
		for _, policy := range slices.DeleteFunc(shown.Strategies.IDs(), isSearch) {
			plain = append(plain, pairing{scenario, policy, *armGames})
		}
		if i+1 == len(scenarios) || gameOf(scenarios[i+1]) != gameOf(scenario) {
			searched = append(searched, pairing{scenario, searchPolicy, *armSearchGames})
		}
	}
	return append(plain, searched...), nil
}

func gameOf(scenario string) string {
	game, _, _ := strings.Cut(scenario, "/")
	return game
}

func isSearch(policy string) bool { return policy == "search" || strings.HasPrefix(policy, "search:") }

func (p pairing) sameStats(a, b program) (bool, error) {
	var results [2]struct{ Stats json.RawMessage }
	for i, build := range []program{a, b} {
		if err := build.ask(&results[i], runArguments(p.scenario, p.games, "--policy", p.policy)...); err != nil {
			return false, err
		}
	}
	return len(results[0].Stats) > 0 && bytes.Equal(results[0].Stats, results[1].Stats), nil
}
