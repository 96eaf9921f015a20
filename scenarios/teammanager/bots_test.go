package teammanager

import (
	"fmt"
	"os"
	"path/filepath"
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
}

func TestHitBackNeverTacklesFirst(t *testing.T) {
	table := simtest.Variant{Preset: "sudden-death"}
	if tackles := simtest.Play(t, Game, table, 30, "hit-back")["tackles"].Value; tackles != 0 {
		t.Errorf("four of them make %v tackles a season", tackles)
	}
	peaceful := filepath.Join(t.TempDir(), "peaceful.yaml")
	if err := os.WriteFile(peaceful, []byte("rules:\n  - avoid: move == \"tackle\"\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	unanswered := simtest.Play(t, Game, table, 60, "bruiser", peaceful, peaceful, peaceful)["tackles"]
	answered := simtest.Play(t, Game, table, 60, "bruiser", "hit-back", "hit-back", "hit-back")["tackles"]
	if answered.Low <= unanswered.High {
		t.Errorf("a bruiser among them makes for %+v tackles, and %+v at a peaceful table", answered, unanswered)
	}
}

func TestTheHeuristicTurnsOnALeader(t *testing.T) {
	earned := func(headStart int) simtest.Estimate {
		// Skaven and Orcs can lose fans, and so meet the floor of 0.
		set := []string{"teams=humans,undead,chaos,dwarfs", fmt.Sprint("bonus.fans=", headStart)}
		return simtest.Play(t, Game, simtest.Variant{Preset: "sudden-death", Set: set}, 600)["score.seat.1"]
	}
	if level, ahead := earned(0), earned(30); ahead.High-30 >= level.Low {
		t.Errorf("seat 1 ends on %+v, and on %+v after a head start of 30", level, ahead)
	}
}
