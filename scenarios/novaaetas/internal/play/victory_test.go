package play

import (
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

func TestSeventeenthWoundWins(t *testing.T) {
	s := newScene(t)
	s.Prey.Wounds = 16
	s.put(valerio, 6, 6)
	s.activate(valerio)
	s.attack(6, 6, 1, 1)
	s.holds(ThePrey, 17)
	outcome := s.Outcome()
	simtest.Equal(t, "winners", outcome.Winners(), sim.FirstActors(4))
	s.ExpectRules(content.RulePreyDefeated)
	s.ExpectNoRules(content.RuleDefeatInjury)
}

func TestDeckRunsOutAtTime50(t *testing.T) {
	s := newScene(t, "deck.hits_shift=-9", "hero.rebecca.health=30", "companions=1")
	for turn := s.playOn(); !turn.Over(); {
		// The last legal move never attacks: it ends, waits or picks a Hero.
		turn = s.Apply(turn.Moves[len(turn.Moves)-1])
	}
	simtest.Equal(t, "ending", s.ending, deckOut)
	simtest.Equal(t, "time", s.Now, 50)
	simtest.Equal(t, "cards", s.Drawn, 17)
	simtest.Equal(t, "winner", s.Outcome().Wins[4], sim.WholeWin)
	simtest.Equal(t, "a Hero's Injuries", s.Heroes[rebecca].Injuries, 1)
	simtest.Equal(t, "a Companion's Injuries", s.Heroes[vincenzo].Injuries, 0)
	s.ExpectRules(content.RuleDeckOut, content.RuleDefeatInjury, content.RuleWait)
}

func TestThirdKOEndsTheMissionAtOnce(t *testing.T) {
	s := cardScene(t, "area 30 12 hits at 8+")
	s.draw()
	simtest.Equal(t, "ending", s.ending, heroesKO)
	s.holds(vincenzo, 0)
	s.ExpectRules(content.RuleHeroesKO, content.RuleDefeatInjury)
}

func TestSmallPartyLosesWhenAllAreKO(t *testing.T) {
	s := cardScene(t, "area 30 12 hits at 8+", "players=2")
	s.draw()
	simtest.Equal(t, "ending", s.ending, heroesKO)
	s.ExpectRules(content.RuleSmallParty)
	s.ExpectNoRules(content.RuleHeroesKO)
}
