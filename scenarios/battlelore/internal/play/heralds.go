package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
)

// This file has the rules of Heralds of Dreadfall that stand by themselves. The rest are clauses of the core rules:
//
//	Blight               Unit.MoveValue, Unit.WeakAnywhere, cure
//	Ethereal             reach, TraceRetreat
//	Executioner          TraceRetreat
//	Faction banners      scoreVP
//	Lore Customization   customize, in content
//	Plaguelands          WeakOn, Committable
//	Regenerate           commit
//	Scenario Decks       drawScenarios
//
// The Golden Rules, by which a card overrides a rulebook, need no code of their own.

// Graveyard Hexes.

func (g *Game) offerGraveyards(id UnitID) {
	if own := &g.Sides[id.Seat()]; g.Units[id].Card.Minion && own.Lore >= g.GraveyardLore {
		g.offerHexes(Graveyard, uint8(id), own.Graveyards.Without(g.Occupied()))
		g.moves.OfferPass(Pass)
	}
}

func (g *Game) returnFromGrave(id UnitID, h board.Hex) {
	g.rec.Rule(content.RuleGraveyard)
	own := &g.Sides[id.Seat()]
	own.Lore -= g.GraveyardLore
	own.Graveyards.Remove(h)
	g.Terrain[board.Clear].Add(h)
	g.changes = Everything
	g.redeploy(id, h)
	g.rec.Fraction(g.stats.graveyardReturn, g.Units[id].Card.Cost, 0)
}

func (g *Game) redeploy(id UnitID, h board.Hex) {
	g.recordTurnsServed(id, -1)
	g.Units[id].Health = g.Units[id].Card.Health
	g.place(id, h)
}

// Plaguelands Hexes go on any clear hex, while the box has a tile.

func (g *Game) plaguelandsSites(by board.Seat) board.Set {
	if own := &g.Sides[by]; own.Plaguelands.Len() >= g.Factions[own.Faction].Plaguelands {
		return board.Set{}
	}
	return g.Terrain[board.Clear]
}

func (g *Game) placePlaguelands(by board.Seat, h board.Hex) {
	g.Sides[by].Plaguelands.Add(h)
	g.Terrain[board.Clear].Remove(h)
	g.changes = Everything
}

// Blight.

const blightedMove = 1

func (g *Game) canAfflict(u *Unit, marker content.Marker) bool {
	if u.Is(marker) || marker != content.Blighted || !g.BlightLimited {
		return !u.Is(marker)
	}
	blighted := g.unitsWhere(g.Sides[0].Units|g.Sides[1].Units, func(u *Unit) bool { return u.Is(content.Blighted) })
	return blighted.Len() < g.BlightMarkers
}

// Deadeye Marksmen.

// VolleyTargets returns the enemies that the card can hit.
func (g *Game) VolleyTargets(by board.Seat, e *content.Effect) Units {
	var covered board.Set
	for id := range g.Sides[by].Units.All {
		if u := &g.Units[id]; u.Kind == e.Kind {
			covered = covered.Or(board.Within(int(e.Range), u.Hex))
		}
	}
	return g.unitsOn(covered.And(g.Enemy(by).Occupied))
}

// throwFor rolls a lore card's dice.
func (g *Game) throwFor(by board.Seat, e *content.Effect, dice uint8) (hits uint8, shown Results) {
	g.throw(by, int(dice), &shown)
	if g.rec.Narrating() {
		g.rec.Say("roll", "%s rolls: %s", g.sideName(by), shown)
	}
	for face := range e.Hits.All {
		hits += shown[face]
	}
	return hits, shown
}

func (g *Game) deadeyeMarksmen(step Step, e *content.Effect) {
	g.rec.Rule(content.RuleDeadeye)
	g.shot = 0
	if hits, _ := g.throwFor(step.Seat, e, e.Amount); hits > 0 {
		g.Steps.Push(aimVolley(step, hits))
	}
}

func (g *Game) shoot(step Step, id UnitID) {
	g.shot.Add(id)
	g.repeat(step)
	g.wound(id, 1)
}

// Ethereal.

func hinderedByEthereal(u, target *Unit) bool {
	return target.Card.Has(content.Ethereal) && u.Card.Type != content.Caster
}

// Flying: with the pack, a flyer keeps the die that melee loses against a flyer.

func (g *Game) fliesToo(u *Unit) bool { return g.Heralds && u.Card.Has(content.Flying) }

// Possess.

func (g *Game) possess(r *Roll) {
	from, to := g.Units[r.Roller].Hex, g.Units[r.Target].Hex
	g.lift(r.Roller)
	g.relocate(r.Target, from)
	g.place(r.Roller, to)
	g.noCounter = true
}

// Raise Dead.

func (g *Game) canRaise(u *Unit, h board.Hex) bool {
	return u.Card.Minion && g.Standable(u).Without(g.Occupied()).Has(h)
}

func (g *Game) raiseDead(id UnitID, h board.Hex) {
	g.rec.Rule(content.RuleRaiseDead)
	g.withdraw(id)
	g.redeploy(id, h)
}

// Spirit Possession.

func (g *Game) spiritPossession(by board.Seat, id UnitID, e *content.Effect) {
	g.rec.Rule(content.RuleSpiritPossession)
	hits, shown := g.throwFor(by, e, g.Units[id].Card.Dice)
	if shown[e.Push] > 0 {
		g.Steps.Push(pushUnit(by, id, shown[e.Push]))
	}
	g.wound(id, int(hits))
}

// offerPushes leaves out the blocked directions, since choosing one is the same as passing.
func (g *Game) offerPushes(id UnitID) {
	if u := &g.Units[id]; g.present(id) {
		g.offerHexes(Push, uint8(id), board.Within(1, u.Hex).And(g.Standable(u)).Without(g.Occupied()))
		g.moves.OfferPass(Pass)
	}
}
