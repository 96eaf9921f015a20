package play

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func cheapest(among content.Army, n int) content.Army { return among - among.Top(among.Size()-n) }

// unitsHere returns the acting seat's Units of a class on a verb's hex.
func (g *Game) unitsHere(d Deed, class content.Class) content.Army {
	return g.unitsIn(content.UnitsHere, d.Seat(), d.Hex()) & g.FactionOf(d.Seat()).Marks(class)
}

// roomOn returns how many Units text may put on a hex for a seat.
func (g *Game) roomOn(seat sim.Actor, h board.Hex) int {
	if !(g.Explored & g.land() &^ g.foreignHexes(seat)).Has(h) {
		return 0
	}
	return max(0, g.Room(seat, h))
}

// PaysInPoints reports whether a verb offers Basic Units to a faction that has none.
func (g *Game) PaysInPoints(d Deed) bool {
	return g.FactionOf(d.Seat()).Basics == 0 &&
		(d.Op == content.OpAddUnit || d.Op == content.OpRecruit && d.Units == content.BasicUnits)
}

// recruits returns the Units that a verb can place.
func (g *Game) recruits(d Deed) content.Army {
	seat, n := d.Seat(), d.Amount()
	if d.Here || d.Aimed {
		n = min(n, g.roomOn(seat, d.Hex()))
	} else if g.unitSites(seat) == 0 {
		return 0
	}
	return cheapest(g.Seats[seat].Reserve&g.FactionOf(seat).Marks(d.Units), n)
}

// movers returns the Units that a verb can move from the hex aimed at before.
func (g *Game) movers(d Deed) content.Army {
	from := board.Hex(d.Previous().Index)
	return g.unitsIn(content.UnitsHere, d.Seat(), from).Top(g.roomOn(d.Seat(), d.Hex()) * kit.OneIf(from != d.Hex()))
}

// promotion returns the Unit that leaves a hex and the one that takes its place, if there are both.
func (g *Game) promotion(d Deed) (out, in content.Army) {
	if out = cheapest(g.unitsHere(d, d.Units), 1); out != 0 {
		in = (g.Seats[d.Seat()].Reserve & g.FactionOf(d.Seat()).Marks(d.Into) &^ content.AllOf(out.Cheapest())).Top(1)
	}
	return out, in
}

func (g *Game) extentForUnits(d Deed) int {
	seat, h, c := d.Seat(), d.Hex(), &g.Combat
	if g.PaysInPoints(d) || d.Op == content.OpRecruit && !g.onHeldCard(d) {
		return d.Amount()
	}
	switch owner, kind := KindIn(d.Target()); d.Op {
	case content.OpRecruit:
		return g.recruits(d).Size()
	case content.OpDeploy:
		return kit.OneIf(g.Seats[owner].Reserve.Count(kind) > 0 && g.unitSites(owner) != 0)
	case content.OpRevive:
		return kit.OneIf(g.unitsIn(content.UnitsInGraveyard, owner, h).Count(kind) > 0 && g.roomOn(owner, h) > 0)
	case content.OpPromote:
		_, in := g.promotion(d)
		return in.Size()
	case content.OpCommand:
		return kit.OneIf(!c.Active && g.commandable(seat).Has(h))
	case content.OpAddUnit:
		return kit.OneIf(g.playerFights(d) && g.Seats[c.seat].Reserve&g.FactionOf(c.seat).Basics != 0 && g.Room(c.seat, c.At) > 0)
	case content.OpReturnUnit:
		return kit.OneIf(g.unitsIn(content.UnitsInGraveyard, seat, h) != 0 && g.withRoom(seat, g.Seats[seat].Havens) != 0)
	case content.OpSacrifice:
		return kit.OneIf(g.Seats[seat].Stacks != 0)
	case content.OpKill, content.OpDestroyUnits:
		return min(d.Amount(), g.UnitsAt(h))
	case content.OpBanishUnits:
		return g.unitsHere(d, content.AnyUnits).Size()
	case content.OpMoveUnits:
		return g.movers(d).Size()
	}
	return d.Amount()
}

// playerFights reports whether a verb is on the side of a player who is in combat.
func (g *Game) playerFights(d Deed) bool {
	own, _ := g.sidesOf(d.frame)
	return g.Combat.Active && own.Who == playerUnits
}

func (g *Game) doForUnits(d Deed) {
	seat, h, c := d.Seat(), d.Hex(), &g.Combat
	if g.PaysInPoints(d) {
		if d.Op == content.OpRecruit || g.playerFights(d) {
			g.gainPointsForBasics(seat, d.Amount())
		}
		return
	}
	switch owner, kind := KindIn(d.Target()); d.Op {
	case content.OpRecruit:
		g.recruit(d)
	case content.OpDeploy:
		g.Steps.Push(placeNewUnit(owner, kind))
	case content.OpRevive:
		g.unbury(owner, kind)
		g.deployInto(owner, kind, h)
	case content.OpPromote:
		out, in := g.promotion(d)
		g.setArmy(h, seat, g.Spaces[h].Army-out)
		g.Seats[seat].Reserve += out
		g.deploy(seat, in.Cheapest(), h)
	case content.OpCommand:
		g.Steps.Push(Muster.onHex(seat, h))
	case content.OpAddUnit:
		g.deploy(c.seat, (g.Seats[c.seat].Reserve & g.FactionOf(c.seat).Basics).Cheapest(), c.At)
	case content.OpReturnUnit:
		dearest := g.unitsIn(content.UnitsInGraveyard, seat, h).Dearest()
		g.unbury(seat, dearest)
		g.Steps.Push(placeNewUnit(seat, dearest))
	case content.OpSurrender:
		g.surrender(d)
	case content.OpEveryStack:
		for stack := range g.Stacks.All {
			g.killUnits(stack, g.Spaces[stack].Army.CheapestUnit(), d.Side)
		}
	case content.OpKill:
		g.killOneUnit(d)
	case content.OpDestroyUnits:
		g.loseUnits(h, d.Amount(), d.Side)
	case content.OpBanishUnits:
		g.Seats[seat].Removed += g.Spaces[h].Army
		g.setArmy(h, seat, 0)
	case content.OpMoveUnits:
		from, units := board.Hex(d.Previous().Index), g.movers(d)
		g.setArmy(from, seat, g.Spaces[from].Army-units)
		g.setArmy(h, seat, g.Spaces[h].Army+units)
		g.Steps.Push(Contest(h))
	}
}

func (g *Game) recruit(d Deed) {
	for left := g.recruits(d); left != 0; left -= left.CheapestUnit() {
		if d.Here || d.Aimed {
			g.deployInto(d.Seat(), left.Cheapest(), d.Hex())
		} else {
			g.Steps.Push(placeNewUnit(d.Seat(), left.Cheapest()))
		}
	}
}

// deployInto is deploy for a hex that may hold enemies.
func (g *Game) deployInto(seat sim.Actor, kind content.UnitKind, h board.Hex) {
	if !g.Stacks.Has(h) {
		g.Steps.Push(Contest(h))
	}
	g.deploy(seat, kind, h)
}

// unbury takes a Unit from a Graveyard to the reserve.
func (g *Game) unbury(seat sim.Actor, kind content.UnitKind) {
	p, graveyard := &g.Seats[seat], content.Empire
	if p.Buried[content.Empire].Count(kind) == 0 {
		graveyard = content.Chaos
	}
	p.Buried[graveyard] -= content.UnitsOf(kind, 1)
	p.Reserve += content.UnitsOf(kind, 1)
}

// surrender sends a seat's cheapest Units of a rank to a Graveyard, from the reserve before the map.
func (g *Game) surrender(d Deed) {
	p, rank, n := &g.Seats[d.Seat()], g.FactionOf(d.Seat()).Marks(d.Units), d.Amount()
	if d.Units == content.BasicUnits && d.Instead > 0 && ((g.Fielded(d.Seat())+p.Reserve)&rank).Size() < n {
		rank, n = ^rank, d.Instead
	}
	for ; n > 0 && p.Reserve&rank != 0; n-- {
		unit := (p.Reserve & rank).CheapestUnit()
		p.Reserve -= unit
		p.Buried[d.Side] += unit
	}
	for h := range p.Stacks.All {
		for ; n > 0 && g.Spaces[h].Army&rank != 0; n-- {
			g.killUnits(h, (g.Spaces[h].Army & rank).CheapestUnit(), d.Side)
		}
	}
}

func (g *Game) killOneUnit(d Deed) {
	space := &g.Spaces[d.Hex()]
	victim, graveyard := space.Army.CheapestUnit(), content.Chaos
	if d.What == content.KillDearest {
		victim = space.Army.Top(1)
	}
	if d.Foe() != content.NoFoe {
		graveyard = g.Foes[d.Foe()].Side
	}
	g.killUnits(d.Hex(), victim, graveyard)
	if owner := &g.Seats[space.Owner]; d.ForGood {
		owner.Buried[graveyard] -= victim
		owner.Removed += victim
	}
}
