package play

import (
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestEventsAddThreatAndTokens(t *testing.T) {
	sc := newScene(t)
	sc.Events[0], sc.Events[3] = []content.Event{{Threat: 4}}, []content.Event{{Threat: 7}}
	legion := sc.stand("assassin", sc.at(0, 1), 6)
	sc.settle(sc.eventsPhase)
	simtest.Equal(t, "Threat", sc.Enemies[legion].Threat, 7)
	simtest.Equal(t, "VP for the excess", sc.ScoreOf(content.Empire), 1)
	simtest.Equal(t, "tokens", sc.Enemies[legion].Tokens, 1)
	sc.Chapter = 4
	sc.settle(sc.eventsPhase)
	simtest.Equal(t, "tokens after the last Chapter's two", sc.Enemies[legion].Tokens, 3)
	sc.ExpectRules(content.RuleThreatGrows, content.RuleExcessThreat)
}

func TestProductionAddsTheBoardAndTheHexes(t *testing.T) {
	sc := newScene(t)
	sc.placeHaven(0, sc.at(1, -1))
	sc.Spaces[sc.at(1, -1)].Terrain = content.Marshes
	sc.razeHaven(sc.Homes[1])
	sc.productionPhase()
	simtest.Equal(t, "Druwhn with home and Marshes", sc.Seats[0].Stock, stock(6+3+1, 6+2+1, 6+1+1+2))
	simtest.Equal(t, "Krowh with no Haven", sc.Seats[1].Stock, stock(6, 8, 7))
}
