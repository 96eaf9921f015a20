package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// The random streams. Those of a seat take two numbers each.
const (
	seatingStream sim.Purpose = iota * board.Seats
	commandStream
	diceStream
	loreStream
	armyStream
)

// Start sets up a new game and plays on to its first decision.
func (g *Game) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	g.Position, g.rec, g.changes = Position{CommandPile: g.CommandDeck}, rec, Everything
	g.seed(luck)
	seating := luck.Stream(seatingStream)
	pairing := g.Pairings[seating.Below(len(g.Pairings))]
	if g.first = board.Seat(seating.Below(board.Seats)); g.FirstPlayer >= 0 {
		g.first = board.Seat(g.FirstPlayer)
	}
	for by, faction := range pairing {
		g.Sides[by].Faction, g.Sides[by].lastCommand = faction, content.NoCard
		g.drawScenarios(board.Seat(by))
	}
	if g.rec.Narrating() {
		g.rec.Say("setup", "%s against %s", g.sideName(0), g.sideName(1))
	}
	first, second := g.first, g.first.Other()
	g.queue(
		ChooseScenario.by(0), ChooseScenario.by(1), Step{Kind: layOutBoard},
		placeFords(first, g.Fords), placeFords(second, g.Fords),
		musterArmy.by(0), deployCard(0, 0), musterArmy.by(1), deployCard(1, 0), Step{Kind: revealArmies},
		Step{Kind: dealHands},
		ReturnCommands.by(first), discardDownTo(first, 1), ReturnCommands.by(second), discardDownTo(second, 1),
		announcement(cards.GameStart, 0), beginTurn.by(first))
	return g.playOn()
}

func (g *Game) seed(luck sim.Luck) {
	g.CommandLuck = luck.Stream(commandStream)
	g.TextState.Seed(luck)
	for by := range sim.Purpose(board.Seats) {
		own := &g.Sides[by]
		own.DiceLuck, own.LoreLuck = luck.Stream(diceStream+by), luck.Stream(loreStream+by)
		own.ArmyLuck = luck.Stream(armyStream + by)
	}
}

// ScenarioCard pairs a half of the board with a goal.
type ScenarioCard struct{ Map, Goal content.RowID }

func (g *Game) optionsOf(by board.Seat) *content.Options { return &g.Options[by][g.Sides[by].Faction] }

func anyOf(rows []content.RowID, luck *sim.Rand) content.RowID { return rows[luck.Below(len(rows))] }

// drawScenarios draws different cards, as the pack's Scenario Decks asks.
func (g *Game) drawScenarios(by board.Seat) {
	own, o := &g.Sides[by], g.optionsOf(by)
	for own.Drawn.Len() < min(g.ScenarioDraw, len(o.Maps)*len(o.Goals)) {
		if card := (ScenarioCard{anyOf(o.Maps, &own.ArmyLuck), anyOf(o.Goals, &own.ArmyLuck)}); own.Drawn.Index(card) < 0 {
			own.Drawn.Push(card)
		}
	}
}

func (g *Game) offerScenarios(by board.Seat) {
	drawn := &g.Sides[by].Drawn
	for i := range drawn.Len() {
		g.moves.Offer(KeepScenario, uint8(drawn.At(i).Map), uint8(drawn.At(i).Goal))
	}
}

func (g *Game) keepScenario(by board.Seat, card ScenarioCard) {
	own := &g.Sides[by]
	own.Scenario, own.chosen = card, true
	own.Drawn.Clear()
}

// LayoutOf returns a seat's half of the board.
func (g *Game) LayoutOf(by board.Seat) *content.Layout {
	return &g.Maps[g.Sides[by].Scenario.Map].Layouts[by]
}

// GoalOf returns a seat's goal.
func (g *Game) GoalOf(by board.Seat) *content.Goal { return &g.Goals[g.Sides[by].Scenario.Goal] }

func (g *Game) layOut() {
	g.LaidOut, g.changes = true, Everything
	g.Terrain[board.Clear] = board.All.Without(board.Halves[0].Or(board.Halves[1]))
	for by := range board.Seat(board.Seats) {
		own, half, goal := &g.Sides[by], g.LayoutOf(by), g.GoalOf(by)
		for t := range g.Terrain {
			g.Terrain[t] = g.Terrain[t].Or(half.Terrain[t])
		}
		g.Banners, own.Banners = g.Banners.Or(half.Banners), goal.Banners[by]
		for _, t := range goal.Denies {
			own.Denied = own.Denied.Or(half.Terrain[t])
		}
	}
	g.Land = board.All.Without(g.Terrain[board.Water])
}

// replaceTerrain turns some hexes from one kind into another.
func (g *Game) replaceTerrain(hexes board.Set, from, to board.Terrain) {
	g.Terrain[from], g.Terrain[to] = g.Terrain[from].Without(hexes), g.Terrain[to].Or(hexes)
	g.Land, g.changes = board.All.Without(g.Terrain[board.Water]), Everything
}

func (g *Game) offerFords(left int) {
	if left > 0 {
		g.offerHexes(MakeFord, 0, g.Terrain[board.Water])
	}
}

func (g *Game) makeFord(step Step, h board.Hex) {
	g.rec.Rule(content.RuleFordPlaced)
	g.replaceTerrain(board.Only(h), board.Water, board.Ford)
	g.repeat(step)
}

func (g *Game) dealHands() {
	second := g.first.Other()
	g.Sides[second].Lore += g.SecondLore
	for _, by := range [...]board.Seat{second, g.first} {
		for range g.CommandDraw {
			g.drawCommand(by)
		}
		g.drawLore(by, g.LoreDraw)
	}
}
