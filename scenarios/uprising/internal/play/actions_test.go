package play

import (
	"testing"

	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestMoveAndTradeKeepTheTurn(t *testing.T) {
	sc := newScene(t)
	sc.Seats[1].HeroAt = sc.at(1, -1)
	sc.run(func() { sc.nextTurn(3) })
	sc.Play(move(MoveHero, sc.at(1, -1)), sim.Move(Trade), moveWith(TakeResource, content.Food, sim.Actor(1)), sim.Move(Done))
	simtest.Equal(t, "seat", sc.Turn().Seat, 0)
	simtest.Equal(t, "stocks", [2]content.Stock{sc.Seats[0].Stock, sc.Seats[1].Stock},
		[2]content.Stock{stock(7, 6, 7), stock(6, 6, 5)})
	sc.Play(sim.Move(FoundHaven))
	simtest.Equal(t, "seat after a Haven", sc.Turn().Seat, 1)
	simtest.Equal(t, "AP", sc.Seats[0].AP, 5)
	simtest.Equal(t, "Plunder", sc.Seats[0].Stock.Plunder, 4)
	simtest.Equal(t, "a Haven is offered on a Haven", sc.Legal(sim.Move(FoundHaven)), false)
	sc.ExpectRules(content.RuleTrade, content.RuleBarter, content.RuleHaven)
}

func TestWhereAHavenCannotGo(t *testing.T) {
	for name, spoil := range map[string]func(sc *scene, h board.Hex){
		"an X":          func(sc *scene, h board.Hex) { sc.WithX |= kit.Only(h) },
		"a Curse":       func(sc *scene, h board.Hex) { sc.setCurses(h, 1) },
		"a Garrison":    func(sc *scene, h board.Hex) { sc.setGarrisons(h, 1) },
		"foreign Units": func(sc *scene, h board.Hex) { sc.units(1, h, 1, "tribesmen") },
		"face down":     func(sc *scene, h board.Hex) { sc.Explored &^= kit.Only(h) },
	} {
		sc := newScene(t)
		sc.Seats[0].HeroAt = sc.at(1, -1)
		spoil(sc, sc.at(1, -1))
		sc.ask(TakeAction, 0)
		simtest.Equal(t, "a Haven is offered despite "+name, sc.Legal(sim.Move(FoundHaven)), false)
	}
}

func TestCommandGathersAdjacentUnits(t *testing.T) {
	sc := newScene(t)
	home, beside, to := sc.Homes[0], sc.at(0, -1), sc.at(1, -1)
	sc.units(0, home, 4, "swordsisters")
	sc.units(0, beside, 2, "rangers")
	sc.units(1, sc.at(2, -2), 1, "tribesmen")
	sc.ask(TakeAction, 0)
	simtest.Equal(t, "another player's hex is offered", sc.Legal(move(Command, sc.at(2, -2))), false)
	sc.Play(move(Command, to), moveWith(LeaveUnit, beside, sc.kind(0, "rangers")), sim.Move(MarchWithHero))
	simtest.Equal(t, "Units", [3]int{sc.UnitsAt(home), sc.UnitsAt(beside), sc.UnitsAt(to)}, [3]int{0, 1, 5})
	simtest.Equal(t, "Hero", sc.Seats[0].HeroAt, to)
	simtest.Equal(t, "Food", sc.Seats[0].Stock.Food, 5)
	simtest.Equal(t, "a full hex is offered", sc.commandable(0).Has(to), false)
	sc.ExpectRules(content.RuleCommand)
}

func TestExploringTurnsMountainsThatStopUnits(t *testing.T) {
	sc := newScene(t)
	h, home := sc.at(1, -1), sc.Homes[0]
	sc.Explored &^= kit.Only(h)
	sc.tilesLeft = kit.Only(content.Card(14)) // Raufrost: 2 Salt, a Garrison here and one elsewhere, one mountain edge
	sc.Seats[0].HeroAt = h
	sc.units(0, home, 1, "rangers")
	sc.ask(TakeAction, 0)
	simtest.Equal(t, "a face-down hex can be entered", sc.Legal(move(Command, h)), false)
	sc.Play(sim.Move(Explore))
	simtest.Equal(t, "orientations", len(sc.Turn().Moves), 6)
	sc.Play(move(Orient, uint8(1<<2)))
	sc.finish()
	simtest.Equal(t, "Salt", sc.Seats[0].Stock.Salt, 8)
	simtest.Equal(t, "Garrison hexes", sc.Garrisoned.Len(), 3)
	simtest.Equal(t, "Units cross the mountains", sc.commandable(0).Has(h), false)
	simtest.Equal(t, "the Hero crosses them", sc.reachOverMountains(h).Has(home), true)
	sc.ExpectRules(content.RuleExplore, content.RuleMountains)
}
