package facts

import (
	"github.com/augur/augur/scenarios/uprising/internal/board"
	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// This file gives the facts of the choices that players make on the enemies' behalf.

func (d *Describer) surveyHavens() {
	var one, two, three board.Hexes
	for h := range d.Havens.All {
		near := &d.CrowFlies[h].Within
		one, two, three = one|near[1], two|near[2], three|near[3]
	}
	d.nearHavens = [...]board.Hexes{d.Havens, one, two, three}
}

func (d *Describer) havenDistance(h board.Hex) (steps int) {
	for _, near := range &d.nearHavens {
		steps += kit.OneIf(!near.Has(h))
	}
	return steps
}

// largestStackNear returns the largest that could attack a hex.
func (d *Describer) largestStackNear(h board.Hex) (units int) {
	if d.Explored.Has(h) {
		for stack := range (d.Stacks & (d.Passable[h] | d.Ports())).All {
			units = max(units, d.UnitsAt(stack))
		}
	}
	return units
}

func (d *Describer) describeEnemyMove(to board.Hex, f *sim.Facts) {
	if d.step.Kind() == play.AdvanceGroup {
		d.describeArrival(d.step.Group(), int(d.Spaces[d.step.Hex()].Skeletons), to, f)
		return
	}
	id, piece := d.step.Foe(), content.LegionPiece
	if d.Foes[id].Side == content.Chaos {
		piece = content.HordePiece
	}
	d.describeArrival(piece, 1, to, f)
	if space := &d.Spaces[to]; space.Army != 0 && d.FoesInPlay.Has(id) {
		defenders := d.forceOn(to, space.Army, false)
		defenders.edge = d.edges[space.Owner][kit.OneIf(d.Seats[space.Owner].HeroAt == to)]
		combat := d.tables.forecast(d.FactionOf(space.Owner), defenders, d.PerksAt(space.Owner, to), id,
			int(d.Enemies[id].Threat))
		f.Add(Ambush, combat.win-50)
	}
}

// describeArrival is for n enemy pieces that are placed on a hex or move to it.
func (d *Describer) describeArrival(what content.Piece, n int, h board.Hex, f *sim.Facts) {
	d.describeVictims(h, f)
	f.Flag(CallsLegion, h == d.Capital && what.Side() == content.Chaos)
	d.describeSurroundings(what, h, f)
	sites, distance, stack := ^(d.WithX | d.Cursed), d.havenDistance(h), d.largestStackNear(h)
	switch what {
	case content.GarrisonPiece, content.SkeletonPiece:
		f.Add(TroopArmyNear, stack)
		f.Add(TroopHavenDistance, distance)
		f.Add(TroopFaceDown, kit.OneIf(!d.Explored.Has(h)))
		f.Add(TroopOnSite, kit.OneIf((sites & d.Explored).Has(h)))
		if what == content.GarrisonPiece {
			f.Add(GarrisonDistance, distance)
		} else {
			f.Flag(FormsHorde, int(d.Spaces[h].Skeletons)+n >= play.SkeletonsPerHorde)
		}
	case content.CursePiece:
		f.Add(TroopArmyNear, stack)
		f.Add(TroopHavenDistance, distance)
		f.Add(CardOnSite, kit.OneIf(sites.Has(h)))
	default:
		f.Add(CardArmyNear, stack)
		f.Add(CardHavenDistance, distance)
		f.Add(CardRivalNear, kit.OneIf((d.Passable[h]|kit.Only(h))&d.HeldBy(what.Side().Rival()) != 0))
		f.Flag(CardWithinReach, d.Explored.Has(h) && d.CrowFlies[h].Within[2]&(d.Stacks|d.Havens) != 0)
		f.Flag(CardOnPort, d.Ports().Has(h))
		f.Add(CardOnSite, kit.OneIf(sites.Has(h)))
		f.Flag(CardOnCurse, d.Cursed.Has(h))
	}
}

// describeSurroundings gives what an arrival will lead to.
func (d *Describer) describeSurroundings(what content.Piece, h board.Hex, f *sim.Facts) {
	const farOff = 6
	depths, scoring := &d.CrowFlies[d.Capital], d.Cursed
	f.Add(HavensNear, (d.CrowFlies[h].Within[2] & d.Havens).Len())
	f.Add(ArrivalDepth, depths.From(h))
	if what.Side() == content.Empire {
		scoring |= d.Garrisoned
	}
	if what != content.SkeletonPiece && !scoring.Has(h) {
		f.Add(Seeds, d.scorings)
	}
	switch what {
	case content.GarrisonPiece, content.SkeletonPiece:
		trailer := &d.Seats[d.trailer()]
		f.Add(TrailerDistance, min(farOff, d.CrowFlies[h].FromNearest(trailer.Havens|trailer.Stacks)))
	case content.HordePiece:
		if havens := d.havensAfter(h); havens != 0 {
			f.Add(HordeFindsHaven, 1)
			f.Add(HordeMeetsUnits, d.UnitsAt(havens.Least(d.UnitsAt).First()))
		}
	}
}

// havensAfter returns those that a Horde could step on from a hex.
func (d *Describer) havensAfter(h board.Hex) board.Hexes {
	depths := &d.CrowFlies[d.Capital]
	return d.Reach(h) & d.Havens & depths.Within[depths.From(h)]
}

func (d *Describer) describeVictims(h board.Hex, f *sim.Facts) {
	if d.Havens.Has(h) {
		f.Add(HitsHaven, 1)
		f.Add(VictimLead, d.leadOf(d.Spaces[h].Owner))
	}
	f.Add(HitsUnits, d.UnitsAt(h))
}

func (d *Describer) describeTarget(h board.Hex, f *sim.Facts) {
	f.Add(TargetDistance, d.CrowFlies[h].From(d.Enemies[d.step.Foe()].At))
	f.Add(TargetUnits, d.UnitsAt(h))
	f.Add(VictimLead, d.leadOf(d.Spaces[h].Owner))
}

func (d *Describer) describePickedCard(e *content.Effect, id content.FoeID, f *sim.Facts) {
	d.nameFoe(id, f)
	threat := int(d.Enemies[id].Threat)
	if e.Op != content.OpWound {
		f.Add(EnemyThreat, threat)
		return
	}
	f.Add(EnemyThreat, -threat)
	if threat <= e.N {
		d.describePoints(d.seat, 100*d.Bounty(id), f)
	}
}

func (d *Describer) describePickedHex(e *content.Effect, h board.Hex, f *sim.Facts) {
	switch space := &d.Spaces[h]; {
	case e.Op == content.OpMoveTo && d.step.Foe() != content.NoFoe:
		d.describeEnemyMove(h, f)
	case e.Op == content.OpFortify:
		f.Add(UnitsThere, d.UnitsAt(h))
	case e.Op == content.OpSacrifice:
		f.Add(UnitsThere, d.UnitsAt(h))
		f.Flag(HitsHaven, d.Havens.Has(h) && d.UnitsAt(h) == 1)
	case e.Op == content.OpClear:
		f.Add(EnemyPieces, -100*int([...]uint8{space.Garrisons, space.Skeletons, 1}[e.Piece]))
		f.Flag(SitesNear, !d.WithX.Has(h))
	default:
		d.describeVictims(h, f)
	}
}
