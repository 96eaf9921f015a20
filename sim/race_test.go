package sim

import (
	"testing"

	"github.com/augur/augur/sim/spec"
)

// record scores the rounds in turn, the last as final awards, and returns a reader of the game's cells.
func record(t *testing.T, setup Setup, end func(*Outcome), rounds ...[3]int) func(id string) Cell {
	setup.Points, setup.ChartRounds, setup.FinalScoring = "fans", 2, true
	setup.Sources = []SourceInfo{{ID: "play", Earners: FirstActors(3)}, {ID: "awards"}}
	schema := NewSchema(&spec.Sheet{}, setup)
	rec, outcome := NewRecorder(schema, false), Outcome{}
	for i, points := range rounds {
		source := ScoreSource(0)
		if i < len(rounds)-1 {
			rec.StartRound()
		} else {
			rec.FinalScoring()
			source = 1
		}
		for a, n := range points {
			rec.Score(Actor(a), n, source)
			outcome.Scores[a] += int32(n)
		}
	}
	end(&outcome)
	rec.Finish(&outcome, 10, 25)
	return func(id string) Cell {
		stat, ok := schema.Find(id)
		if !ok {
			t.Fatalf("no stat %s", id)
		}
		return rec.Row().Cells[stat]
	}
}

func expect(t *testing.T, cell func(string) Cell, want map[string]Cell) {
	t.Helper()
	for id, w := range want {
		if got := cell(id); got != w {
			t.Errorf("%s is %v, want %v", id, got, w)
		}
	}
}

func highestWins(o *Outcome) { o.Split(Highest(FirstActors(3), o.Scores[:])) }

func TestHealthOfAComeback(t *testing.T) {
	cell := record(t, Setup{Seats: 3}, highestWins, [3]int{3, 2, 0}, [3]int{0, 3, 1}, [3]int{2, 0, 3}, [3]int{0, 1, 0},
		[3]int{0, 0, 5})
	expect(t, cell, map[string]Cell{
		"win.seat.3": {60, 1}, "win.seat.1": {0, 1}, "tied": {0, 1}, "margin": {3, 1}, "choices": {25, 10},
		"lead.changes": {2, 1}, "lead.comeback": {1, 1}, "lead.settled_round": {4, 1}, "final_scoring.flipped_winner": {1, 1},
		"score.round.2.seat.2": {5, 1}, "fans.play": {15, 3}, "fans.awards": {5, 3},
	})
}

func TestHealthOfASharedWin(t *testing.T) {
	cell := record(t, Setup{Seats: 3}, highestWins, [3]int{0, 0, 1}, [3]int{4, 1, 0}, [3]int{0, 3, 0}, [3]int{})
	expect(t, cell, map[string]Cell{"win.seat.1": {30, 1}, "win.seat.2": {30, 1}, "tied": {1, 1}, "margin": {0, 1},
		"lead.changes": {1, 1}, "lead.settled_round": {2, 1}, "final_scoring.flipped_winner": {0, 1}})
}

func TestACooperativeTableRacesByItsLowestSeat(t *testing.T) {
	setup := Setup{Seats: 2, Cooperative: true, Automated: []Side{{"empire", "Empire"}}}
	cell := record(t, setup, func(o *Outcome) { o.WinTogether(FirstActors(2)) }, [3]int{9, 1, 2}, [3]int{0, 3, 0}, [3]int{})
	expect(t, cell, map[string]Cell{"win.seat.2": {60, 1}, "win.empire": {0, 1}, "tied": {0, 1}, "margin": {2, 1},
		"lead.changes": {1, 1}, "lead.comeback": {1, 1}, "fans.empire.play": {2, 1}})
}
