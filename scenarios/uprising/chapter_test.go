package uprising

import (
	"testing"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

// In a scene the seats are Druwhn on 1,-2, Krowh on 2,0, Duerkhar on -1,2 and Mohyar on -2,0.

func TestSetUpFollowsTheDifficulty(t *testing.T) {
	for _, c := range []struct {
		difficulty                   string
		resources, curses, garrisons int
	}{{"rebel", 6, 0, 0}, {"veteran", 5, 2, 3}, {"nightmare", 5, 3, 3}, {"apocalypse", 5, 3, 6}} {
		sc := &scene{T: t, state: simtest.Compile(t, Game, "core", "difficulty="+c.difficulty).NewState().(*state)}
		sc.setUp(1, nil)
		same(sc, "resources", sc.seats[3].stock.total(), 3*c.resources)
		same(sc, "Curses", sc.cursed.Len(), c.curses)
		same(sc, "Garrison hexes", sc.garrisoned.Len(), 1+c.garrisons)
		same(sc, "Skeletons", sc.haunted, kit.Only(sc.at(3, 0))|kit.Only(sc.at(2, -3))|kit.Only(sc.at(-2, 3)))
		same(sc, "face-down tiles", (sc.rules.board &^ sc.explored).Len(), 18)
		same(sc, "decks", sc.deckSize, [2]uint8{7, 7})
		same(sc, "starting Feats", sc.seats[0].feats.Len(), 2)
	}
}

func TestAetherComesToDruidsWhoseConditionHolds(t *testing.T) {
	sc := newScene(t, "druids=2")
	sc.druids[0].card, sc.druids[1].card = 1, 3 // Mountain Heart wants a Legion, Deep Dweller a Horde
	sc.stand("assassin", sc.at(0, 1), 4)
	for range 9 {
		sc.addAether()
	}
	same(sc, "Aether", [2]uint8{sc.druids[0].aether, sc.druids[1].aether}, [2]uint8{aetherPool, 0})
	sc.fired(ruleAether)
}

func TestEventsAddThreatAndTokens(t *testing.T) {
	sc := newScene(t)
	sc.rules.events[0], sc.rules.events[3] = []eventRules{{threat: 4}}, []eventRules{{threat: 7}}
	legion := sc.stand("assassin", sc.at(0, 1), 6)
	sc.settle(sc.eventsPhase)
	same(sc, "Threat", sc.foes[legion].threat, 7)
	same(sc, "VP for the excess", sc.enemyScore(empire), 1)
	same(sc, "tokens", sc.foes[legion].tokens, 1)
	sc.chapter = 4
	sc.settle(sc.eventsPhase)
	same(sc, "tokens after the last Chapter's two", sc.foes[legion].tokens, 3)
	sc.fired(ruleThreatGrows, ruleExcessThreat)
}

func TestBuilding(t *testing.T) {
	sc := newScene(t)
	p, home := &sc.seats[0], sc.rules.homes[0]
	sc.rules.heroes[p.hero].feats[0].effect, sc.rules.heroes[p.hero].feats[1].effect = 0, 0
	deck := p.featDeck.Len()
	sc.run(func() { sc.startBuilding(0) })
	same(sc, "Feats to pick from", len(sc.turn.Moves), 2)
	sc.play(sc.turn.Moves[0])
	same(sc, "Feats left", p.featDeck.Len(), deck-1)

	rangers := simple(buyUnit, sc.kind(0, "rangers")) // 4 Salt and 2 Plunder
	sc.play(rangers, simple(buyWall, home))
	same(sc, "stock", p.stock, stock{2, 3, 6})
	same(sc, "a second Wall is offered", sc.can(simple(buyWall, home)), false)
	sc.play(rangers)
	same(sc, "stock after exchanging Food for Salt", p.stock, stock{0, 1, 0})
	same(sc, "Units at home", sc.unitsAt(home), 2)
	sc.fired(ruleFeatDraft, ruleExchange)
}

func TestAFactionWithoutHavensBuildsOnAnEmptyHex(t *testing.T) {
	sc := newScene(t)
	sc.razeHaven(sc.rules.homes[0])
	sc.ask(askBuild, 0)
	sc.play(simple(buyUnit, sc.kind(0, "swordsisters")))
	same(sc, "sites", sc.options(placeUnit), sc.explored&^(sc.havens|kit.Only(sc.rules.capital)))
	sc.play(simple(placeUnit, sc.at(3, 0)))
	sc.fired(ruleHomeless)
}

func TestMoveAndTradeKeepTheTurn(t *testing.T) {
	sc := newScene(t)
	sc.seats[1].heroAt = sc.at(1, -1)
	sc.run(func() { sc.nextTurn(3) })
	sc.play(simple(moveHero, sc.at(1, -1)), sim.Move(trade), moveOf(takeResource, food, sim.Actor(1)), sim.Move(finish))
	same(sc, "seat", sc.turn.Seat, 0)
	same(sc, "stocks", [2]stock{sc.seats[0].stock, sc.seats[1].stock}, [2]stock{{7, 6, 7}, {6, 6, 5}})
	sc.play(sim.Move(foundHaven))
	same(sc, "seat after a Haven", sc.turn.Seat, 1)
	same(sc, "AP", sc.seats[0].ap, 5)
	same(sc, "Plunder", sc.seats[0].stock[plunder], 4)
	same(sc, "a Haven is offered on a Haven", sc.can(sim.Move(foundHaven)), false)
	sc.fired(ruleTrade, ruleBarter, ruleHaven)
}

func TestWhereAHavenCannotGo(t *testing.T) {
	for name, spoil := range map[string]func(sc *scene, h hex){
		"an X":          func(sc *scene, h hex) { sc.barred |= kit.Only(h) },
		"a Curse":       func(sc *scene, h hex) { sc.setCurses(h, 1) },
		"a Garrison":    func(sc *scene, h hex) { sc.setGarrisons(h, 1) },
		"foreign Units": func(sc *scene, h hex) { sc.units(1, h, 1, "tribesmen") },
		"face down":     func(sc *scene, h hex) { sc.explored &^= kit.Only(h) },
	} {
		sc := newScene(t)
		sc.seats[0].heroAt = sc.at(1, -1)
		spoil(sc, sc.at(1, -1))
		sc.ask(askAction, 0)
		same(sc, "a Haven is offered despite "+name, sc.can(sim.Move(foundHaven)), false)
	}
}

func TestCommandGathersAdjacentUnits(t *testing.T) {
	sc := newScene(t)
	home, beside, to := sc.rules.homes[0], sc.at(0, -1), sc.at(1, -1)
	sc.units(0, home, 4, "swordsisters")
	sc.units(0, beside, 2, "rangers")
	sc.units(1, sc.at(2, -2), 1, "tribesmen")
	sc.ask(askAction, 0)
	same(sc, "another player's hex is offered", sc.can(simple(command, sc.at(2, -2))), false)
	sc.play(simple(command, to), moveOf(leaveUnit, beside, sc.kind(0, "rangers")), sim.Move(marchWithHero))
	same(sc, "Units", [3]int{sc.unitsAt(home), sc.unitsAt(beside), sc.unitsAt(to)}, [3]int{0, 1, 5})
	same(sc, "Hero", sc.seats[0].heroAt, to)
	same(sc, "Food", sc.seats[0].stock[food], 5)
	same(sc, "a full hex is offered", sc.commandable(0).Has(to), false)
	sc.fired(ruleCommand)
}

func TestExploringTurnsMountainsThatStopUnits(t *testing.T) {
	sc := newScene(t)
	h, home := sc.at(1, -1), sc.rules.homes[0]
	sc.explored &^= kit.Only(h)
	sc.tilesLeft = kit.Only(card(14)) // Raufrost: 2 Salt, a Garrison here and one elsewhere, one mountain edge
	sc.seats[0].heroAt = h
	sc.units(0, home, 1, "rangers")
	sc.ask(askAction, 0)
	same(sc, "a face-down hex can be entered", sc.can(simple(command, h)), false)
	sc.play(sim.Move(explore))
	same(sc, "orientations", len(sc.turn.Moves), 6)
	sc.play(simple(orient, uint8(1<<2)))
	sc.finish()
	same(sc, "Salt", sc.seats[0].stock[salt], 8)
	same(sc, "Garrison hexes", sc.garrisoned.Len(), 3)
	same(sc, "Units cross the mountains", sc.commandable(0).Has(h), false)
	same(sc, "the Hero crosses them", sc.reach(h, true).Has(home), true)
	sc.fired(ruleExplore, ruleMountains)
}

func TestASeaTowerReachesEveryHexAndCheapensItems(t *testing.T) {
	sc := newScene(t)
	tower := sc.at(3, -2)
	sc.explored |= kit.Only(tower)
	sc.seats[0].heroAt, sc.market = tower, kit.Only(card(0))|kit.Only(card(20)) // a Charm, and a Banner for Leadership 2
	sc.ask(askAction, 0)
	same(sc, "moves", sc.options(moveHero).Len(), 36)
	same(sc, "the Banner is offered", sc.can(simple(buyItem, card(20))), false)
	sc.play(simple(buyItem, card(0)))
	same(sc, "Salt", sc.seats[0].stock[salt], 4)
	sc.ask(askAction, 0)
	sc.play(simple(moveHero, sc.at(-3, 3)))
	sc.fired(ruleMarket, ruleSeaTower)
}

func TestQuestsPayOrPunish(t *testing.T) {
	for face, want := range map[string][2]int{"skull skull shield": {2, 0}, "skull skull": {0, 2}} {
		sc := newScene(t, append(loaded("red", face), "hero.syndra.magic=0", "hero.syndra.leadership=0", "hero.syndra.guile=0", "hero.syndra.might=2")...)
		last := card(len(sc.rules.quests) - 1)
		sc.quest = kit.Only(last)
		sc.settle(func() { sc.attempt(0, last, 0, true) })
		same(sc, "VP of the player and Chaos", [2]int{int(sc.scores[0]), sc.enemyScore(chaos)}, want)
		same(sc, "Quests left", sc.quest, 0)
		sc.fired(ruleQuest)
	}
}

func TestProductionAddsTheBoardAndTheHexes(t *testing.T) {
	sc := newScene(t)
	sc.placeHaven(0, sc.at(1, -1))
	sc.spaces[sc.at(1, -1)].terrain = marshes
	sc.razeHaven(sc.rules.homes[1])
	sc.produce()
	same(sc, "Druwhn with home and Marshes", sc.seats[0].stock, stock{6 + 3 + 1, 6 + 2 + 1, 6 + 1 + 1 + 2})
	same(sc, "Krowh with no Haven", sc.seats[1].stock, stock{6, 8, 7})
}

func TestScoring(t *testing.T) {
	sc := newScene(t)
	sc.stand("assassin", sc.at(0, 1), 4)
	sc.stand("oda", sc.at(3, 0), 4)
	sc.setGarrisons(sc.at(1, 0), 2)
	sc.setCurses(sc.at(3, -1), 1)
	sc.units(0, sc.rules.homes[0], 2, "rangers")
	sc.bury(sc.rules.homes[0], sc.spaces[sc.rules.homes[0]].army, empire)
	sc.rivalBuried[empire] = true
	sc.spaces[sc.rules.homes[1]].points = 1
	sc.scoring()
	same(sc, "scores", sc.scores, [6]int32{2, 3, 2, 2, 2 + 1 + 4, 1 + 1})
	same(sc, "reserve", sc.seats[0].reserve, sc.faction(0).roster)
	sc.ask(askPoints, 0)
	sc.play(simple(buyPoint, sim.Actor(2)))
	same(sc, "bought VP", sc.scores[2], 3)
	same(sc, "resources", sc.seats[0].stock.total(), 13)
	sc.fired(ruleGraveyard, ruleBuyPoints)
}

func TestEveryPlayerMustBeatBothEnemies(t *testing.T) {
	sc := newScene(t)
	sc.over = true
	for scores, want := range map[[6]int32]sim.ActorSet{
		{9, 9, 9, 9, 8, 8}: 0b001111, {30, 30, 30, 9, 9, 0}: 0b010000, {30, 9, 30, 30, 0, 10}: 0b100000,
	} {
		sc.scores = scores
		outcome := sc.Outcome()
		same(sc, "winners", outcome.Winners(), want)
	}
}
