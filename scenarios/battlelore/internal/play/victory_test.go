package play

import (
	"testing"

	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestBannersGoalsAndTheTent(t *testing.T) {
	b := newScene(t)
	b.Banners, b.Sides[1].Tent = hexes("a1 b1 c1"), hexes("l9")
	b.lay(board.Building, "l9")
	b.lay(board.Hill, "b1")
	b.Sides[0].Scenario.Goal = b.goal("staking_a_claim")
	for _, where := range []string{"a1", "b1", "l9"} {
		b.put(0, "reanimates", where)
	}
	b.scoreVP(0)
	simtest.Equal(t, "two banners and the Tent", b.Sides[0].VP, 4)
	b.lay(board.Forest, "l9")
	b.scoreVP(0)
	simtest.Equal(t, "then two banners and the goal", b.Sides[0].VP, 7)
	b.ExpectRules(content.RuleBanner, content.RuleGoal, content.RuleCommandTent)

	b.Sides[0].Scenario.Goal = b.goal("barrow_mounds")
	b.Expect("the hill needs Golems", !b.goalMet(0))
	b.lay(board.Hill, "e1")
	b.put(0, "rune_golems", "e1")
	b.Expect("Golems on a hill", b.goalMet(0))

	b.Sides[1].Scenario = ScenarioCard{b.halfMap("village"), b.goal("river_of_sleep")}
	b.layOut()
	b.Expect("no enemy in its buildings", b.goalMet(1))
	b.put(0, "wraiths", at("c4").Turned().String())
	b.Expect("an enemy in one", !b.goalMet(1))
}

func TestVictoryIsCheckedAtTheStartOfARound(t *testing.T) {
	for _, c := range []struct {
		vp     [board.Seats]int
		turn   board.Seat
		round  int
		ending ending
	}{{[board.Seats]int{15, 3}, 0, 9, undecided}, {[board.Seats]int{16, 3}, 1, 9, undecided}, {[board.Seats]int{16, 17},
		0, 9, byVP},
		{[board.Seats]int{17, 17}, 0, 9, undecided}, {[board.Seats]int{3, 2}, 0, 40, byCutOff}} {
		b := newScene(t)
		b.Sides[0].VP, b.Sides[1].VP, b.Round = c.vp[0], c.vp[1], c.round
		if b.beginTurn(c.turn); b.concluding {
			b.playOn()
		}
		simtest.Equal(t, "ending", int(b.ending), int(c.ending))
		b.Expect("only the leader wins", (b.Outcome().Wins[1] > 0) == (c.ending == byVP) && b.Outcome().Wins[0] == 0)
		b.Expect("the rules fire", b.Record.Fired(content.RuleVictory) == (c.ending == byVP) &&
			b.Record.Fired(content.RuleTiePlaysOn) == (c.vp[0] == c.vp[1]))
	}
}
