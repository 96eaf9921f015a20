package study

import (
	"context"
	"fmt"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
)

// Replay narrates one game of a run. If the game panics, the error comes with the events up to there.
func (l *Lab) Replay(ctx context.Context, setup *Setup, game int64) (*result.Result, error) {
	events, err := runner.Narrate(ctx, setup.Arm, l.Seed, game)
	r := l.newResult(result.ReplayKind, setup)
	r.Games, r.Complete, r.Replay = 1, err == nil, &result.Replay{Game: game, Events: events}
	if !failed(err) {
		err = nil
	}
	return r, err
}

// maxExampleEvents keeps a game that ran into a safety cap from swamping a report.
const maxExampleEvents = 3000

// examples narrates the first games with the median, the least and the greatest margin or length.
func (l *Lab) examples(ctx context.Context, setup *Setup, totals *runner.ArmTotals) []result.Example {
	id := runner.ExampleStat(setup.Schema())
	stat := setup.Schema().Stats[id]
	labels := [3]string{"Typical game", "Closest game", "Most lopsided game"}
	if stat.ID == "decisions" {
		labels = [3]string{"Typical game", "Shortest game", "Longest game"}
	}
	var examples []result.Example
	narrated := map[int64][]sim.Event{}
	for i, quantile := range [3]float64{0.5, 0, 1} {
		value := totals.Stats[id].Histogram.Quantile(quantile)
		game, ok := totals.FirstGames[int32(value)]
		if !ok {
			continue
		}
		if narrated[game] == nil {
			events, err := runner.Narrate(ctx, setup.Arm, l.Seed, game)
			if err != nil {
				continue
			}
			if len(events) > maxExampleEvents {
				gap := sim.Event{Round: events[maxExampleEvents].Round, Kind: "gap",
					Text: `The rest is left out; "` + program.Name + ` replay" shows it all`}
				events = append(events[:maxExampleEvents:maxExampleEvents], gap, events[len(events)-1])
			}
			narrated[game] = events
		}
		why := fmt.Sprintf("%s: %d", strings.ToLower(stat.Label), value)
		examples = append(examples, result.Example{Label: labels[i], Why: why, Game: game, Events: narrated[game]})
	}
	return examples
}
