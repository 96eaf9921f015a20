package main

import (
	_ "embed"
	"time"

	"github.com/augur/augur/sim/runner"
)

const fiveRulesFile = "five-rules.yaml"

//go:embed five-rules.yaml
var fiveRules []byte

func botRows() []row {
	rows := []row{{"five-rule strategy", "times the heuristic's time", 2, false, strategyCost}}
	for _, g := range wholeGames {
		rows = append(rows, row{g.scenario + ", search:200", "share of its time in game code", 0.7, true,
			func() (float64, error) {
				w, err := newWork(g.scenario, "search:200")
				if err != nil {
					return 0, err
				}
				times, err := stackTimesOf(func() { w.playFor(3 * time.Second) })
				return times.share("/scenarios/"), err
			}})
	}
	return rows
}

func strategyCost() (float64, error) {
	plain, err := newWork(mainJob, "heuristic")
	if err != nil {
		return 0, err
	}
	ruled, err := newWork(mainJob, fiveRulesFile)
	if err != nil {
		return 0, err
	}
	games := plain.gamesIn(slice)
	timed := func(w *work) float64 { return float64(cpuTimeOf(func() { w.play(&runner.Pool{Workers: 1}, games) })) }
	return medianOf(*samples, func() float64 { return timed(ruled) / timed(plain) }), nil
}
