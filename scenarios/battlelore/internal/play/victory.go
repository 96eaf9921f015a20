package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/spec"
)

const (
	fromBanners sim.ScoreSource = iota
	fromFactionBanners
	fromGoal
	fromTent
	fromCards
	fromHouseRules
)

var vpSources = []sim.SourceInfo{
	fromBanners:        {ID: "banners", Label: "Banners"},
	fromFactionBanners: {ID: "faction_banners", Label: "Faction banners"},
	fromGoal:           {ID: "goal", Label: "Scenario goal"},
	fromTent:           {ID: "command_tent", Label: "The enemy's Command Tent"},
	fromCards:          {ID: "cards", Label: "Lore cards, command cards and abilities"},
	fromHouseRules:     {ID: "house_rules", Label: "House rules"},
}

func sourcesOf(c *content.Content) []sim.SourceInfo {
	if c.TextScores {
		return vpSources
	}
	return vpSources[:fromCards]
}

// scoreVP is the VP step.
func (g *Game) scoreVP(by board.Seat) {
	own, enemy := &g.Sides[by], g.Enemy(by)
	own.vpSteps++
	g.recordBanners(own, enemy)
	if held := own.Occupied.And(g.Banners); held.Any() {
		g.useBoosts(1<<content.BannerVPTrait, SeatThing(by))
		g.gainVP(by, held.Len()*g.BannerVPFor(by), fromBanners, content.RuleBanner)
	}
	if held := own.Occupied.And(own.Banners); held.Any() {
		g.gainVP(by, held.Len(), fromFactionBanners, content.RuleFactionBanner)
	}
	if vp := g.GoalOf(by).VP; vp > 0 && g.goalMet(by) {
		g.gainVP(by, vp, fromGoal, content.RuleGoal)
	}
	if own.Occupied.Meets(enemy.Tent) {
		g.gainVP(by, g.TentVP, fromTent, content.RuleCommandTent)
		g.replaceTerrain(enemy.Tent, board.Building, board.Clear)
		enemy.Tent = board.Set{}
	}
}

func (g *Game) gainVP(by board.Seat, vp int, source sim.ScoreSource, rule spec.RuleID) {
	g.rec.Rule(rule)
	g.changeVP(by, vp, source)
}

func (g *Game) changeVP(by board.Seat, vp int, source sim.ScoreSource) {
	g.Sides[by].VP += vp
	if g.rec.Score(sim.Actor(by), vp, source); vp > 0 {
		g.raise(content.Scores, SeatThing(by), cards.Thing{}, vp)
	}
}

func (g *Game) goalMet(by board.Seat) bool {
	own := &g.Sides[by]
	for _, part := range g.GoalOf(by).Holds {
		if !g.Holders(own.Occupied, part).Any() {
			return false
		}
	}
	return !own.Denied.Meets(g.Enemy(by).Occupied)
}

// Holders returns those of some occupied hexes whose units meet a part of a goal.
func (g *Game) Holders(hexes board.Set, part content.GoalPart) board.Set {
	if hexes = hexes.And(g.Terrain[part.Terrain]); part.Kind == content.AnyKind {
		return hexes
	}
	return g.OfKind(hexes, part.Kind)
}

// OfKind returns those of some occupied hexes whose units are of a kind.
func (g *Game) OfKind(hexes board.Set, kind content.KindID) (found board.Set) {
	for ; hexes.Any(); hexes = hexes.Rest() {
		h := hexes.First()
		found.AddIf(h, g.UnitOn(h).Kind == kind)
	}
	return found
}

type ending uint8

const (
	undecided ending = iota
	byVP
	byAnnihilation
	byCutOff
)

// beginRound reports whether the game goes on.
func (g *Game) beginRound() bool {
	g.recordRound()
	leader := g.leader()
	g.useBoosts(1<<content.WinningVPTrait, SeatThing(leader))
	switch enough := g.Sides[leader].VP >= g.WinningVPFor(leader); {
	case enough && g.Sides[0].VP != g.Sides[1].VP:
		g.rec.Rule(content.RuleVictory)
		g.conclude(byVP, leader)
		return false
	case g.Round == g.MaxRounds:
		g.conclude(byCutOff, 0)
		return false
	case enough:
		g.rec.Rule(content.RuleTiePlaysOn)
	}
	g.Round++
	g.rec.StartRound()
	g.tellBoard()
	return true
}

func (g *Game) checkSurvivors(by board.Seat) {
	if g.Sides[by].Units == 0 && !g.concluding {
		g.rec.Rule(content.RuleAnnihilation)
		g.recordRound()
		g.conclude(byAnnihilation, by.Other())
	}
}

func (g *Game) leader() board.Seat { return board.Seat(kit.OneIf(g.Sides[1].VP > g.Sides[0].VP)) }

// conclude ends the game, once the text of its end has run.
func (g *Game) conclude(how ending, winner board.Seat) {
	g.concluding = true
	g.Steps.Push(Step{Kind: settleGame, Seat: winner, a: uint8(how)})
	g.raise(cards.GameEnd, cards.Thing{}, cards.Thing{}, 0)
}

func (g *Game) settle(how ending, winner board.Seat) {
	if how == byVP {
		winner = g.leader()
	}
	g.finish(how, winner)
}

func (g *Game) finish(how ending, winner board.Seat) {
	g.ending, g.winner = how, winner
	g.tellBoard()
	if g.rec != nil {
		g.recordGame()
	}
}
