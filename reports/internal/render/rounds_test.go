package render

import (
	"slices"
	"testing"

	"github.com/augur/augur/reports/internal/doc"
	"github.com/augur/augur/sim"
)

func TestSeatsThatScoreAlikeShareALine(t *testing.T) {
	var events doc.Replay
	for _, text := range []string{"Seat 1 scores +1, now 4", "Seat 2 scores +1, now 4", "Seat 3 scores +1, now 4",
		"Seat 4 scores +1, now 5", "Seat 1 scores +2, now 6", "Seat 3 scores +2, now 6"} {
		events = append(events, sim.Event{Kind: "score", Text: text})
	}
	var got []string
	for _, e := range rounds(events)[0].Events {
		got = append(got, e.Text)
	}
	want := []string{"Seats 1 to 3 each score +1, now 4", "Seat 4 scores +1, now 5", "Seat 1 scores +2, now 6",
		"Seat 3 scores +2, now 6"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
