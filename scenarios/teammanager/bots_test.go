package teammanager

import (
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestTheHeuristicBeatsThreeRandomManagers(t *testing.T) {
	stats := simtest.Play(t, Game, simtest.Variant{Preset: "sudden-death"}, 500, "heuristic", "random", "random", "random")
	if wins := stats["win.seat.1"]; wins.Low < 0.8 {
		t.Errorf("it wins %+v", wins)
	}
}

// playOut plays a season by a fixed rule that looks at nothing, and returns the scores.
func playOut(r sim.Rules, game int64) (scores [sim.MaxActors]int32, poolRanOut bool) {
	s, picks := r.NewState(), sim.LuckOf(2, game).Stream(0)
	for turn := s.Start(sim.LuckOf(1, game), nil); !turn.Over(); {
		turn = s.Apply(turn.Moves[picks.Below(len(turn.Moves))])
	}
	return s.Outcome().Scores, s.(*state).ContractsLeft() == 0
}

func TestAHeadStartDisturbsNoOtherLuck(t *testing.T) {
	plain := simtest.Compile(t, Game, "sudden-death")
	ahead := simtest.Compile(t, Game, "sudden-death", "bonus.contracts=1")
	for game := range int64(200) {
		before, _ := playOut(plain, game)
		after, poolRanOut := playOut(ahead, game)
		gain := after[0] - before[0]
		if !poolRanOut && (gain < 2 || gain > 5 || [3]int32(before[1:]) != [3]int32(after[1:])) {
			t.Fatalf("game %d: a contract turns %v into %v", game, before, after)
		}
	}
	// Skaven and Orcs can lose fans, and so meet the floor of 0.
	teams := "teams=humans,undead,chaos,dwarfs"
	before := simtest.Play(t, Game, simtest.Variant{Preset: "sudden-death", Set: []string{teams}}, 100)
	after := simtest.Play(t, Game, simtest.Variant{Preset: "sudden-death", Set: []string{teams, "bonus.fans=3"}}, 100)
	gain := after["score.seat.1"].Value - before["score.seat.1"].Value
	if gain < 2.9999 || gain > 3.0001 || after["score.seat.2"] != before["score.seat.2"] {
		t.Errorf("3 fans gave the heuristic %v, and turned seat 2's %v into %v", gain,
			before["score.seat.2"], after["score.seat.2"])
	}
}
