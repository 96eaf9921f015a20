// Bench measures Augur's speed and memory as ratios within one run, and sets them beside the targets.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
)

var (
	only = flag.String("only", "",
		"measure only the rows whose name holds this text, such as uprising or 'uprising, heuristic'")
	samples    = flag.Int("samples", 9, "timings behind each median")
	cpuProfile = flag.String("cpuprofile", "", "write a CPU profile to this file")
)

// row is one figure. It meets its target by being at most that, or at least that if atLeast is set.
type row struct {
	name, unit string
	target     float64
	atLeast    bool
	measure    func() (float64, error)
}

// scratch is a folder that lasts for the run.
var scratch string

func main() {
	flag.Parse()
	var err error
	if scratch, err = os.MkdirTemp("", "augur-bench"); err != nil {
		log.Fatal(err)
	}
	if *cpuProfile == "" {
		err = run()
	} else if profileErr := profiled(*cpuProfile, func() { err = run() }); profileErr != nil {
		err = profileErr
	}
	if err = errors.Join(err, os.RemoveAll(scratch)); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	took := cpuTimeOf(func() { playYardstick(yardstickGames) })
	fmt.Printf("The yardstick plays %.2f million games a second.\n\n", yardstickGames/took.Seconds()/1e6)
	fmt.Println("| Work | Measured | Unit | Target | Met |\n|---|--:|---|--:|---|")
	for _, r := range slices.Concat(processRows(), gameRows(), botRows(), runnerRows()) {
		// Some rows take a profile of their own, so under -cpuprofile only the games are played.
		if !strings.Contains(r.name, *only) || *cpuProfile != "" && !strings.Contains(r.unit, "yardstick") {
			continue
		}
		value, err := r.measure()
		if err != nil {
			return fmt.Errorf("%s: %w", r.name, err)
		}
		bound, met := "≤", value <= r.target
		if r.atLeast {
			bound, met = "≥", value >= r.target
		}
		fmt.Printf("| %s | %.4g | %s | %s %g | %s |\n", r.name, value, r.unit, bound, r.target,
			map[bool]string{true: "yes", false: "no"}[met])
	}
	return nil
}
