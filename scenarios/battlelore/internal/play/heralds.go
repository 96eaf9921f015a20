package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
)

// This file has the rules of Heralds of Dreadfall that stand by themselves. The rest are clauses of the core rules:
//
//	Blight               Unit.MoveValue, Unit.WeakAnywhere, cure
//	Ethereal             reach, TraceRetreat
//	Executioner          TraceRetreat
//	Faction banners      scoreVP
//	Lore Customization   customize, in content
//	New Terrain          deploymentHexes
//	Plaguelands          WeakOn, Committable
//	Regenerate           commit
//	Scenario Decks       drawScenarios
//
// The Golden Rules, by which a card overrides a rulebook, need no code of their own.

// Graveyard Hexes.

func (g *Game) offerGraveyards(id UnitID) {
	if own := &g.Sides[id.Seat()]; g.Units[id].Card.Minion && own.Lore >= g.GraveyardLoreFor(id.Seat()) && !g.onBoard(id) {
		g.offerHexes(Graveyard, uint8(id), own.Graveyards.Without(g.Occupied()))
		g.moves.OfferPass(Pass)
	}
}

func (g *Game) returnFromGrave(id UnitID, h board.Hex) {
	g.rec.Rule(content.RuleGraveyard)
	own := &g.Sides[id.Seat()]
	own.Lore -= g.GraveyardLoreFor(id.Seat())
	g.useBoosts(1<<content.GraveyardLoreTrait, SeatThing(id.Seat()))
	own.gravesUsed++
	own.Graveyards.Remove(h)
	g.Terrain[board.Clear].Add(h)
	g.changes = Everything
	g.redeploy(id, h)
	g.rec.Fraction(g.stats.graveyardReturn, g.Units[id].Card.Cost, 0)
}

func (g *Game) redeploy(id UnitID, h board.Hex) {
	g.recordTurnsServed(id, -1)
	g.Units[id].Health = g.Units[id].Card.Health
	if g.place(id, h); g.rec.Narrating() {
		g.rec.Say("return", "%s is back at full health", g.unitName(id))
	}
	g.staleBoosts = g.Boosts.All
	g.raise(content.Returns, id.Thing(), cards.Thing{}, 0)
}

// Graveyards and Plaguelands that a card places go on any clear hex, while the box has a tile.

func (g *Game) tileSites(by sim.Actor, tile int16) board.Set {
	own := &g.Sides[by]
	return g.Terrain[board.Clear].OnlyIf(own.tiles(tile).Len() < g.Factions[own.Faction].Tiles(int(tile)))
}

func (g *Game) placeTile(by board.Seat, tile int16, h board.Hex) {
	g.rec.Rule(content.RuleTilePlaced)
	own := &g.Sides[by]
	if own.tiles(tile).Add(h); tile == content.GraveyardTile {
		own.gravesPlaced++
	}
	g.Terrain[board.Clear].Remove(h)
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

// VolleyTargets returns the enemies that a volley can hit.
func (g *Game) VolleyTargets(by board.Seat, in *cards.Instruction) Units {
	reach, kind := int(in.Args[1]), content.KindID(in.Args[2])
	return g.unitsOn(g.OfKind(g.Sides[by].Occupied, kind).Widened(reach).And(g.Enemy(by).Occupied))
}

// throwFor rolls the combat dice of card text.
func (g *Game) throwFor(by board.Seat, in *cards.Instruction, dice int) (hits uint8, shown Results) {
	g.throw(by, dice, &shown)
	if g.rec.Narrating() {
		g.rec.Say("roll", "%s rolls: %s", g.sideName(by), shown)
	}
	for face := range g.HitsOf(in).All {
		hits += shown[face]
	}
	return hits, shown
}

func (g *Game) deadeyeMarksmen(by board.Seat, in *cards.Instruction, dice int) {
	g.rec.Rule(content.RuleDeadeye)
	g.underVolley = g.VolleyTargets(by, in)
	if hits, _ := g.throwFor(by, in, dice); hits > 0 {
		g.Steps.Push(aimVolley(by, hits))
	}
}

func (g *Game) shoot(step Step, id UnitID) {
	g.underVolley.Remove(id)
	g.repeat(step)
	g.wound(id, 1, SeatThing(step.Seat))
}

// Ethereal.

func hinderedByEthereal(u, target *Unit) bool {
	return target.Card.Has(content.Ethereal) && u.Card.Type != content.Caster
}

// Flying: with the pack, a flyer keeps the die that melee loses against a flyer.

func (g *Game) fliesToo(u *Unit) bool { return g.Heralds && u.Card.Has(content.Flying) }

// Possess.

func (g *Game) possess(r *Roll) {
	g.swap(r.Roller, r.Target)
	g.noCounter = true
}

func (g *Game) maySwap(a, b *Unit) bool {
	return g.Standable(a).Has(b.Hex) && g.Standable(b).Has(a.Hex)
}

func (g *Game) swap(a, b UnitID) {
	if g.rec.Narrating() {
		g.rec.Say("swap", "%s and %s swap hexes", g.unitName(a), g.unitName(b))
	}
	from, to := g.Units[a].Hex, g.Units[b].Hex
	g.lift(a)
	g.relocate(b, from)
	g.place(a, to)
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

// PushFace returns the result that moves the target of a possession.
func PushFace(in *cards.Instruction) content.Face { return content.Face(in.Args[2]) }

func (g *Game) spiritPossession(f *cards.Frame, in *cards.Instruction) {
	g.rec.Rule(content.RuleSpiritPossession)
	id := UnitID(f.Target.Index)
	hits, shown := g.throwFor(moverOf(f, id), in, int(g.Units[id].Card.Dice))
	if pushes := shown[PushFace(in)]; pushes > 0 {
		g.pushBy(f, id, pushes)
	}
	g.wound(id, int(hits), f.Self)
}

// offerPushes leaves out the blocked directions, since choosing one is the same as passing.
func (g *Game) offerPushes(id UnitID) {
	if u := &g.Units[id]; g.present(id) {
		g.offerHexes(Push, uint8(id), board.Within(1, u.Hex).And(g.Standable(u)).Without(g.Occupied()))
		g.moves.OfferPass(Pass)
	}
}
