package play

import (
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestScoring(t *testing.T) {
	sc := newScene(t)
	sc.stand("assassin", sc.at(0, 1), 4)
	sc.stand("oda", sc.at(3, 0), 4)
	sc.setGarrisons(sc.at(1, 0), 2)
	sc.setCurses(sc.at(3, -1), 1)
	sc.units(0, sc.Homes[0], 2, "rangers")
	sc.bury(sc.Homes[0], sc.Spaces[sc.Homes[0]].Army, content.Empire)
	sc.RivalBuried[content.Empire] = true
	sc.Spaces[sc.Homes[1]].Points = 1
	sc.scoringPhase()
	simtest.Equal(t, "scores", sc.Scores, [6]int{2, 3, 2, 2, 2 + 1 + 4, 1 + 1})
	simtest.Equal(t, "reserve", sc.Seats[0].Reserve, sc.FactionOf(0).Roster)
	sc.ask(BuyPoints, 0)
	sc.Play(move(BuyPoint, sim.Actor(2)))
	simtest.Equal(t, "bought VP", sc.Scores[2], 3)
	simtest.Equal(t, "resources", sc.Seats[0].Stock.Total(), 13)
	sc.ExpectRules(content.RuleGraveyard, content.RuleBuyPoints)
}

func TestEveryPlayerMustBeatBothEnemies(t *testing.T) {
	sc := newScene(t)
	sc.over = true
	for scores, want := range map[[6]int]sim.ActorSet{
		{9, 9, 9, 9, 8, 8}: 0b001111, {30, 30, 30, 9, 9, 0}: 0b010000, {30, 9, 30, 30, 0, 10}: 0b100000,
	} {
		sc.Scores = scores
		outcome := sc.Outcome()
		simtest.Equal(t, "winners", outcome.Winners(), want)
	}
}
