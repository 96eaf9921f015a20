package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

func (g *Game) recordRound() {
	if g.Round >= 1 && g.Round <= chartRounds {
		for by := range g.Sides {
			own := &g.Sides[by]
			g.rec.Fraction(g.stats.factionVP[own.Faction]+sim.StatID(g.Round-1), own.VP, 1)
		}
	}
}

// recordBanners notes who holds banners in a VP step, and those taken from the enemy.
func (g *Game) recordBanners(own, enemy *Side) {
	held := own.Occupied.And(g.Banners)
	g.rec.Add(g.stats.captures, held.And(enemy.scored).Len())
	own.scored, enemy.scored = own.scored.Or(held), enemy.scored.Without(held)
	for h := range held.Or(own.Occupied.And(own.Banners)).Each {
		g.rec.Fraction(g.stats.bannerTime[g.UnitOn(h).Kind], 1, 0)
	}
}

// recordTurnsServed counts a unit's turns on the board: all its side's so far when it leaves (sign 1),
// less all so far when it comes back (sign -1).
func (g *Game) recordTurnsServed(id UnitID, sign int) {
	g.rec.Fraction(g.stats.bannerTime[g.Units[id].Kind], 0, sign*int(g.Sides[id.Seat()].vpSteps))
}

func (g *Game) recordGame() {
	outcome, stats := g.Outcome(), g.stats
	g.rec.Win(stats.firstWins, outcome.Wins[g.first])
	g.rec.Win(stats.secondWins, outcome.Wins[g.first.Other()])
	if g.ending != byCutOff {
		g.rec.Mark(stats.endings[g.ending])
	}
	for by := range board.Seat(board.Seats) {
		g.recordWins(by, outcome.Wins[by])
		own := &g.Sides[by]
		for card := range own.Muster.Units.Len() {
			id := unitOf(by, card)
			kind, cost := g.Units[id].Kind, max(g.Units[id].Card.Cost, 1)
			g.rec.Fraction(stats.dealt[kind], 0, cost)
			g.rec.Fraction(stats.taken[kind], 0, cost)
			g.rec.Count(stats.survival[kind], own.Units.Has(id))
			if own.Units.Has(id) {
				g.recordTurnsServed(id, 1)
			}
		}
		if laid := int(own.Muster.Graveyards) + own.gravesPlaced; laid > 0 {
			g.rec.Fraction(stats.graveyardsUsed, own.gravesUsed, laid)
			g.rec.Fraction(stats.graveyardReturn, 0, laid)
		}
	}
}

func (g *Game) recordWins(by board.Seat, share uint8) {
	own, enemy, stats := &g.Sides[by], g.Enemy(by).Faction, g.stats
	g.rec.Win(stats.factionWins[own.Faction], share)
	g.rec.Win(stats.matchups[own.Faction][enemy], share)
	g.rec.Win(stats.goalWins[own.Scenario.Goal], share)
	g.rec.Win(stats.mapWins[own.Scenario.Map], share)
	g.rec.Win(stats.tentWins.of(own.Muster.Tent), share)
	if own.list != atRandom {
		g.rec.Win(stats.armyWins[own.list], share)
		g.rec.Win(stats.armyMatchups[own.list][enemy], share)
	}
	if g.Factions[own.Faction].Graveyards > 0 {
		g.rec.Win(stats.graveyardWins.of(own.Muster.Graveyards > 0), share)
	}
	if stats.buysPlaguelands && g.Factions[own.Faction].Plaguelands > 0 {
		g.rec.Win(stats.plagueWins.of(own.Muster.Plaguelands > 0), share)
	}
}

// The rest fire the rules that made a difference to a move or a roll. They need a recorder.

// worthNoting spares the work of finding out whether a rule fires, once it has in a game that nobody reads.
func (g *Game) worthNoting(rule spec.RuleID) bool { return !g.rec.Fired(rule) || g.rec.Narrating() }

func (g *Game) recordMoveRules(id UnitID, to board.Hex) {
	u := &g.Units[id]
	g.useBoosts(ofMoving, id.Thing())
	if g.worthNoting(content.RuleTerrainStops) && g.stoppingTerrain().Has(to) && !u.Card.Has(content.Flying) &&
		board.Within(g.Allowance(id)-1, u.Hex).Has(to) {
		g.rec.Rule(content.RuleTerrainStops)
	}
	if u.Card.Has(content.Massive) && board.Within(1, u.Hex).Meets(g.Terrain[board.Building].Without(g.Occupied())) {
		g.rec.Rule(content.Massive.Rule())
	}
	// The first of these that the unit has takes the credit for a hex that it could not have walked to.
	means := u.Card.Abilities & (1<<content.Flying | 1<<content.Ethereal | 1<<content.Lunge)
	if means != 0 && g.worthNoting(means.First().Rule()) &&
		!g.walk(u.Hex, g.Allowance(id), g.Standable(u).Without(g.Occupied())).Has(to) {
		g.rec.Rule(means.First().Rule())
	}
}

func (g *Game) recordShotRules(id UnitID, to board.Hex) {
	u := &g.Units[id]
	if u.Card.Has(content.DoubleShot) && g.attacked.Has(id) && !g.moved.Has(id) {
		g.rec.Rule(content.DoubleShot.Rule())
	}
	if g.worthNoting(content.RuleSight) && g.Targets(u) != g.EnemiesInRange(u, u.Hex) {
		g.rec.Rule(content.RuleSight)
	}
	if g.Terrain[board.Hill].Has(u.Hex) && !board.InSight(u.Hex, board.Only(to), g.Occupied()).Any() {
		g.rec.Rule(content.RuleHill)
	}
}

func (g *Game) recordDiceRules(u, target *Unit, isCounter bool) {
	if u.Card.Dice > forestDice && g.inForest(u.Hex, target.Hex) {
		g.rec.Rule(content.RuleForest)
	}
	if meleeAgainstFlyer(u, target) && g.fliesToo(u) {
		g.rec.Rule(content.RuleFlying)
	} else if meleeAgainstFlyer(u, target) {
		g.rec.Rule(content.RuleAgainstFlyer)
	}
	if hinderedByEthereal(u, target) {
		g.rec.Rule(content.RuleEthereal)
	}
	if u.Card.Has(content.Rage) && u.MissingHealth() > 0 && g.AbilitiesApply(isCounter) {
		g.rec.Rule(content.Rage.Rule())
	}
	if g.thirsts(u, target) && g.AbilitiesApply(isCounter) {
		g.rec.Rule(content.Bloodthirst.Rule())
	}
	if !isCounter && g.flankers(u, target).Any() {
		g.rec.Rule(content.Flanking.Rule())
	}
}

func (g *Game) recordDamageRules(r *Roll) {
	if u := &g.Units[r.Roller]; r.Shown[content.Strike] > 0 && !u.Card.Ranged && g.WeakOn(u, u.Hex) {
		g.rec.Rule(content.RuleWeak)
		if !u.WeakAnywhere() {
			g.rec.Rule(content.RulePlaguelandsWeak)
		}
	}
	if g.Terrain[board.Building].Has(r.To) && g.Hits(r) > int(r.ignoredDamage) {
		g.rec.Rule(content.RuleBuilding)
	}
}
