package connectfour

import (
	"fmt"
	"math"
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestConformance(t *testing.T) {
	simtest.Run(t, Game, simtest.Checks{
		Position: func(s sim.State) any { return s.(*state).position },
		Conserved: func(s sim.State) error {
			if p := s.(*state); p.filled.count() != int(p.played) || p.waiting.count() != int(p.played+1)/2 {
				return fmt.Errorf("after %d moves the board is\n%s", p.played, p.draw())
			}
			return nil
		},
	})
}

func TestRandomPlayMatchesTheKnownFigures(t *testing.T) {
	stats := simtest.Play(t, Game, simtest.Variant{}, 400_000, "random")
	if first := stats["win.seat.1"].Value; math.Abs(first-0.556) > 0.003 {
		t.Errorf("the first player wins %.4f, want 0.556", first)
	}
	if moves := stats["decisions"].Value; math.Abs(moves-21.3) > 0.06 {
		t.Errorf("a game lasts %.3f moves, want 21.3", moves)
	}
}

func TestEndings(t *testing.T) {
	for _, test := range []struct {
		name, columns string
		winners       sim.ActorSet
	}{
		{"upright", "1212121", sim.Only(0)},
		{"three are not enough", "112233", 0},
		{"across, second seat", "71727364", sim.Only(1)},
		{"rising", "12233434474", sim.Only(0)},
		{"falling", "76655454414", sim.Only(0)},
		{"no line from the top of one column into the next", "21717116161", 0},
		{"draw", "121212212121343434434343565656656565777777", 0},
	} {
		rules := simtest.Compile(t, Game, "")
		s, rec := rules.NewState(), sim.NewRecorder(rules.Schema(), false)
		turn := s.Start(0, rec)
		for _, column := range test.columns {
			if turn.Over() {
				t.Fatalf("%s: the game ended early", test.name)
			}
			turn = s.Apply(sim.Move(column - '1'))
		}
		outcome, full := s.Outcome(), len(test.columns) == columns*rows
		if outcome.Winners() != test.winners || rec.Fired(ruleFourInARow) != (test.winners != 0) ||
			rec.Fired(ruleFullBoard) != full {
			t.Errorf("%s: the winners are %b, want %b", test.name, outcome.Winners(), test.winners)
		}
	}
}

func TestThreatsAreTheCellsThatCompleteALine(t *testing.T) {
	s, rand := &state{}, sim.LuckOf(1, 1).Stream(0)
	for range 200 {
		for turn := s.Start(0, nil); !turn.Over(); turn = s.Apply(turn.Moves[rand.Below(len(turn.Moves))]) {
			var want discs
			for cell := discs(1); cell < board; cell <<= 1 {
				if cell&board&^s.filled != 0 && (s.waiting | cell).hasFour() {
					want |= cell
				}
			}
			if got := s.waiting.threats(s.filled); got != want {
				t.Fatalf("threats %b, want %b in\n%s", got, want, s.draw())
			}
		}
	}
}
