package play

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/sim/cards"
)

func (g *Game) beginMoves() {
	for id := range g.Ordered.All {
		if g.Allowance(id) > 0 {
			g.unmoved.Add(id)
		}
	}
}

func (g *Game) endMoves() {
	for id := range (g.Ordered &^ g.moved).All {
		g.Units[id].Attacks += uint8(g.AttacksIfStill(id))
	}
	if g.Text.Boosts(content.BonusAttacks) {
		for id := range g.Ordered.All {
			u := &g.Units[id]
			u.Attacks = uint8(max(int(u.Attacks)+u.Bonus(content.BonusAttacks), 0))
			g.useBoosts(1<<content.BonusAttacks, id.Thing())
		}
	}
}

// AttacksIfStill returns the attacks that an ordered unit gains by not moving.
func (g *Game) AttacksIfStill(id UnitID) (attacks int) {
	if g.Units[id].Card.Has(content.DoubleShot) {
		attacks++
	}
	if g.attackIfStill.Has(id) {
		attacks++
	}
	return attacks
}

// MoveValue returns a unit's movement value, before the bonuses of an order.
func (u *Unit) MoveValue() int { return max(u.unboostedMove()+u.Bonus(content.BonusMove), 0) }

func (u *Unit) unboostedMove() int {
	if u.Is(content.Blighted) {
		return blightedMove
	}
	return int(u.Card.Move)
}

// Allowance returns how far a unit may move in the Move step.
func (g *Game) Allowance(id UnitID) int {
	u := &g.Units[id]
	if u.Is(content.Stunned) || g.mayNotMove.Has(id) {
		return 0
	}
	return u.MoveValue() + int(u.extraMove)
}

// Standable returns the hexes whose terrain a unit may occupy.
func (g *Game) Standable(u *Unit) board.Set {
	if u.Card.Has(content.Massive) {
		return g.Land.Without(g.Terrain[board.Building])
	}
	return g.Land
}

func (g *Game) stoppingTerrain() board.Set {
	return g.Terrain[board.Forest].Or(g.Terrain[board.Building]).Or(g.Terrain[board.Ford])
}

// reach returns the empty hexes on which a unit can end a move.
func (g *Game) reach(u *Unit, from board.Hex, distance int) board.Set {
	land := g.Standable(u)
	empty := land.Without(g.Occupied())
	switch {
	case u.Card.Has(content.Flying):
		return board.Within(distance, from).And(empty)
	case u.Card.Has(content.Ethereal):
		return g.walk(from, distance, land).And(empty)
	}
	return g.walk(from, distance, empty)
}

// walk returns the open hexes that a unit can come to on foot.
func (g *Game) walk(from board.Hex, distance int, open board.Set) board.Set {
	if distance == 0 {
		return board.Set{}
	}
	reached, stops := board.Around(from).And(open), g.stoppingTerrain()
	for ; distance > 1; distance-- {
		reached = reached.Or(reached.Without(stops).Spread().And(open))
	}
	return reached
}

// movementAbilities are those that change where a unit can go.
const movementAbilities = 1<<content.Flying | 1<<content.Ethereal | 1<<content.Massive | 1<<content.Lunge

// Destinations returns where a unit can go in the Move step.
func (g *Game) Destinations(id UnitID, allowance int) board.Set {
	u := &g.Units[id]
	if u.Card.Abilities&movementAbilities == 0 {
		return g.walk(u.Hex, allowance, g.Land.Without(g.Occupied()))
	}
	hexes := g.reach(u, u.Hex, allowance)
	if u.Card.Has(content.Lunge) && allowance > 0 {
		return hexes.Or(g.reach(u, u.Hex, allowance+1).And(g.Enemy(u.Owner).Occupied.Spread()))
	}
	return hexes
}

func (g *Game) offerStayOrGo(id UnitID, hexes board.Set) {
	g.moves.Offer(Stay, uint8(id), uint8(g.Units[id].Hex))
	g.offerHexes(Go, uint8(id), hexes)
}

func (g *Game) offerFreeMove(id UnitID, hexes int) {
	if u := &g.Units[id]; g.onBoard(id) {
		g.offerStayOrGo(id, g.reach(u, u.Hex, hexes))
	}
}

// goTo makes a move of the Move step, of Mobility or of card text.
func (g *Game) goTo(step Step, id UnitID, to board.Hex) {
	if step.Kind == MoveAfterCombat {
		g.rec.Rule(content.Mobility.Rule())
	} else if step.Kind == MoveUnit && g.rec != nil {
		g.recordMoveRules(id, to)
	}
	g.raise(content.Moves, id.Thing(), cards.Thing{}, g.march(id, to))
}

// march moves a unit of its own accord, and returns the distance.
func (g *Game) march(id UnitID, to board.Hex) int {
	distance := board.Apart(g.Units[id].Hex, to)
	g.moved.Add(id)
	g.marched[id] = addUpTo(g.marched[id], distance, cards.MaxAmount)
	g.relocate(id, to)
	return distance
}
