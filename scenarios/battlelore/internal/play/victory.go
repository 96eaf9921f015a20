package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

const (
	fromBanners sim.ScoreSource = iota
	fromFactionBanners
	fromGoal
	fromTent
)

var vpSources = []sim.SourceInfo{
	fromBanners:        {ID: "banners", Label: "Banners"},
	fromFactionBanners: {ID: "faction_banners", Label: "Faction banners"},
	fromGoal:           {ID: "goal", Label: "Scenario goal"},
	fromTent:           {ID: "command_tent", Label: "The enemy's Command Tent"},
}

// scoreVP is the VP step.
func (g *Game) scoreVP(by board.Seat) {
	own, enemy := &g.Sides[by], g.Enemy(by)
	own.vpSteps++
	g.recordBanners(own, enemy)
	if held := own.Occupied.And(g.Banners); held.Any() {
		g.gainVP(by, held.Len(), fromBanners, content.RuleBanner)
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
	g.Sides[by].VP += vp
	g.rec.Score(sim.Actor(by), vp, source)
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
	first, second := g.Sides[0].VP, g.Sides[1].VP
	switch enough := max(first, second) >= g.WinningVP; {
	case enough && first != second:
		g.rec.Rule(content.RuleVictory)
		if first > second {
			g.finish(byVP, 0)
		} else {
			g.finish(byVP, 1)
		}
		return false
	case g.Round == g.MaxRounds:
		g.finish(byCutOff, 0)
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
	if g.Sides[by].Units == 0 {
		g.rec.Rule(content.RuleAnnihilation)
		g.recordRound()
		g.finish(byAnnihilation, by.Other())
	}
}

func (g *Game) finish(how ending, winner board.Seat) {
	g.ending, g.winner = how, winner
	g.tellBoard()
	if g.rec != nil {
		g.recordGame()
	}
}
