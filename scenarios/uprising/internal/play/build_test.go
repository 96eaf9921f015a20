package play

import (
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestBuilding(t *testing.T) {
	sc := newScene(t)
	p, home := &sc.Seats[0], sc.Homes[0]
	sc.Heroes[p.Hero].Feats[0].Effect, sc.Heroes[p.Hero].Feats[1].Effect = nil, nil
	deck := p.FeatDeck.Len()
	sc.run(func() { sc.buildPhase(0) })
	simtest.Equal(t, "Feats to pick from", len(sc.Turn().Moves), 2)
	sc.Play(sc.Turn().Moves[0])
	simtest.Equal(t, "Feats left", p.FeatDeck.Len(), deck-1)

	rangers := move(BuyUnit, sc.kind(0, "rangers")) // 4 Salt and 2 Plunder
	sc.Play(rangers, move(BuyWall, home))
	simtest.Equal(t, "stock", p.Stock, stock(2, 3, 6))
	simtest.Equal(t, "a second Wall is offered", sc.Legal(move(BuyWall, home)), false)
	sc.Play(rangers)
	simtest.Equal(t, "stock after exchanging Food for Salt", p.Stock, stock(0, 1, 0))
	simtest.Equal(t, "Units at home", sc.UnitsAt(home), 2)
	sc.ExpectRules(content.RuleFeatDraft, content.RuleExchange)
}

func TestAFactionWithoutHavensBuildsOnAnEmptyHex(t *testing.T) {
	sc := newScene(t)
	sc.razeHaven(sc.Homes[0])
	sc.ask(Build, 0)
	sc.Play(move(BuyUnit, sc.kind(0, "swordsisters")))
	simtest.Equal(t, "sites", sc.options(PlaceUnit), sc.Explored&^(sc.Havens|kit.Only(sc.Capital)))
	sc.Play(move(PlaceUnit, sc.at(3, 0)))
	sc.ExpectRules(content.RuleHomeless)
}
