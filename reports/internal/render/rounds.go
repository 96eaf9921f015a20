package render

import (
	"fmt"
	"strings"

	"github.com/augur/augur/reports/internal/doc"
)

// round is the part of a replay under one heading.
type round struct {
	Title  string
	Events doc.Replay
}

func rounds(events doc.Replay) []round {
	var all []round
	start := 0
	for i, e := range events {
		if i+1 < len(events) && events[i+1].Round == e.Round {
			continue
		}
		title := fmt.Sprintf("Round %d", e.Round)
		if e.Round == 0 {
			title = "Set-up"
		}
		all, start = append(all, round{title, joinScores(events[start : i+1])}), i+1
	}
	return all
}

// joinScores gives one line to the seats of a table that score alike, as in a co-operative game.
func joinScores(events doc.Replay) doc.Replay {
	var joined doc.Replay
	for i := 0; i < len(events); i++ {
		e, seats := events[i], 1
		gain, ok := strings.CutPrefix(e.Text, "Seat 1 scores")
		for ; ok && e.Kind == "score" && i+1 < len(events) &&
			events[i+1].Text == fmt.Sprintf("Seat %d scores%s", seats+1, gain); i++ {
			seats++
		}
		if seats > 1 {
			e.Text = fmt.Sprintf("Seats 1 to %d each score%s", seats, gain)
		}
		joined = append(joined, e)
	}
	return joined
}
