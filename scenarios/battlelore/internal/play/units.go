package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
)

// UnitID is a place in [Position.Units]: the deployment cards of seat 1, then those of seat 2.
type UnitID uint8

// Units is a set of units.
type Units = kit.Set[UnitID]

func unitOf(by board.Seat, card int) UnitID { return UnitID(int(by)*content.MaxUnits + card) }

// Seat returns the unit's owner.
func (id UnitID) Seat() board.Seat { return board.Seat(id / content.MaxUnits) }

// Unit is the figures on one hex.
type Unit struct {
	Kind    content.KindID
	Hex     board.Hex
	Health  uint8
	Markers content.Marker
	Owner   board.Seat
	hasText bool
	// These hold while the unit is ordered.
	Attacks, extraMove, ExtraDice uint8
	// fellOn and killer tell of its last elimination.
	fellOn board.Hex
	killer cards.Thing
	// Bonuses and Card follow the boosts of card text.
	Bonuses [content.UnitBonuses]int8
	Card    content.UnitCard
}

// Is reports whether the unit has a marker.
func (u *Unit) Is(m content.Marker) bool { return u.Markers&m != 0 }

// MissingHealth returns the damage that it has suffered.
func (u *Unit) MissingHealth() int { return int(u.Card.Health) - int(u.Health) }

// WeakAnywhere holds for a last figure and for blight. A legend takes damage tokens, and loses no figures.
func (u *Unit) WeakAnywhere() bool {
	return u.Health == 1 && u.Card.Type != content.Legend || u.Is(content.Blighted)
}

// WeakOn reports whether a unit would be weak on a hex.
func (g *Game) WeakOn(u *Unit, h board.Hex) bool {
	return u.WeakAnywhere() || g.Enemy(u.Owner).Plaguelands.Has(h)
}

// UnitOn returns the unit on an occupied hex.
func (g *Game) UnitOn(h board.Hex) *Unit { return &g.Units[g.At[h]] }

func (g *Game) unitsOn(hexes board.Set) (found Units) {
	for ; hexes.Any(); hexes = hexes.Rest() {
		found.Add(g.At[hexes.First()])
	}
	return found
}

func (g *Game) unitsWhere(units Units, passes func(*Unit) bool) (found Units) {
	for id := range units.All {
		found.AddIf(id, passes(&g.Units[id]))
	}
	return found
}

// Put sets a fresh unit on the board, as in deployment.
func (g *Game) Put(id UnitID, kind content.KindID, h board.Hex) {
	g.Units[id], g.staleBoosts = g.freshUnit(id.Seat(), kind), g.Boosts.All
	g.place(id, h)
}

func (g *Game) freshUnit(by board.Seat, kind content.KindID) Unit {
	row := &g.Kinds[kind]
	return Unit{Kind: kind, Health: row.Health, Owner: by, hasText: row.Text.Stands(), Card: row.UnitCard}
}

func (g *Game) place(id UnitID, h board.Hex) {
	u := &g.Units[id]
	own := &g.Sides[u.Owner]
	own.Units.Add(id)
	own.withText.AddIf(id, u.hasText)
	own.Occupied.Add(h)
	own.flankers.AddIf(h, u.Card.Has(content.Flanking))
	first, second := board.SectionsOf(u.Owner, h)
	own.inSection[first].Add(id)
	own.inSection[second].Add(id)
	g.At[h], u.Hex = id, h
	g.changes |= ArmyOf(u.Owner)
}

func (g *Game) lift(id UnitID) {
	u := &g.Units[id]
	own := &g.Sides[u.Owner]
	own.Units.Remove(id)
	own.withText.Remove(id)
	own.Occupied.Remove(u.Hex)
	own.flankers.Remove(u.Hex)
	own.inSection[0].Remove(id)
	own.inSection[1].Remove(id)
	own.inSection[2].Remove(id)
	g.At[u.Hex] = 0
	g.changes |= ArmyOf(u.Owner)
}

func (g *Game) relocate(id UnitID, h board.Hex) {
	g.lift(id)
	g.place(id, h)
}

func (g *Game) setMarkers(u *Unit, markers content.Marker) {
	u.Markers = markers
	g.changes |= ArmyOf(u.Owner)
}

func (g *Game) afflict(id UnitID, marker content.Marker) {
	u := &g.Units[id]
	if g.setMarkers(u, u.Markers|marker); g.rec.Narrating() {
		g.rec.Say("marker", "%s takes a %s marker", g.unitName(id), marker)
	}
	g.raise(content.Marked, id.Thing(), cards.Thing{}, 0)
}

// heal takes no more health than the unit is missing.
func (g *Game) heal(id UnitID, health int) {
	if g.Units[id].Health += uint8(health); g.rec.Narrating() {
		g.rec.Say("heal", "%s recovers %d health, and has %d", g.unitName(id), health, g.Units[id].Health)
	}
	g.changes |= ArmyOf(id.Seat())
	g.raise(content.Recovers, id.Thing(), cards.Thing{}, health)
}

// wound deals the damage of a unit, of a seat's card or, from nothing, of a house rule.
func (g *Game) wound(id UnitID, damage int, from cards.Thing) {
	u := &g.Units[id]
	if damage = min(damage, int(u.Health)); damage == 0 {
		return
	}
	u.Health -= uint8(damage)
	g.changes |= ArmyOf(u.Owner)
	g.rec.Fraction(g.stats.taken[u.Kind], damage, 0)
	if g.rec.Narrating() {
		g.tellWound(id, damage)
	}
	if u.Health == 0 {
		g.Sides[u.Owner].losses++
		u.fellOn, u.killer = u.Hex, from
		g.queue(unitStep(UseGraveyard, id), windowOn(u.Owner, content.FriendEliminated, uint8(id)),
			windowOn(u.Owner.Other(), content.EnemyEliminated, uint8(id)), checkSurvivors.by(u.Owner))
	}
	// This comes while the unit is on the board, so that its own text is still in play.
	if g.Code.Awaits != 0 {
		g.raiseWound(id, damage, from)
	}
	if u.Health == 0 {
		g.rec.Add(g.stats.eliminated, 1)
		g.withdraw(id)
	}
}

// raiseWound takes the moments from the last to the first.
func (g *Game) raiseWound(id UnitID, damage int, from cards.Thing) {
	byEnemy := g.Text.Owner(from) == sim.Actor(id.Seat().Other())
	if g.Units[id].Health == 0 {
		fall := g.fallOf(id)
		if g.raiseNow(fall); byEnemy {
			fall.Moment, fall.Subject, fall.Other = content.Eliminates, from, fall.Subject
			g.raiseNow(fall)
		}
	}
	if g.raise(content.Damaged, id.Thing(), from, damage); byEnemy {
		g.raise(content.DealsDamage, from, id.Thing(), damage)
	}
}

func (g *Game) fallOf(id UnitID) cards.Happening {
	u := &g.Units[id]
	return cards.Happening{Moment: content.Eliminated, Subject: id.Thing(), Other: u.killer, Amount: int16(u.Card.Cost),
		Data: uint16(u.fellOn)}
}

// withdraw takes a unit off the board, with its markers, its order and the text that lasts on it.
func (g *Game) withdraw(id UnitID) {
	g.recordTurnsServed(id, 1)
	g.lift(id)
	g.endOrder(id)
	g.Units[id].Markers = 0
	g.gone.Add(id)
	g.Text.Forget(id.Thing())
	g.staleBoosts |= g.Boosts.Passing | g.Boosts.Fickle | g.Kinds[g.Units[id].Kind].Text.Boosted
}
