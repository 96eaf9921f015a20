package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// This file gives the facts of the choices that players make on the enemies' behalf.

func (s *state) describePlacement(h, _ uint8, f *sim.Facts) {
	st := &s.rules.steps[s.outlook.step()]
	s.describePlacing(st.piece, hex(h), 1+(int(s.outlook.n())-1)*kit.OneIf(st.has(together)), f)
}

func (s *state) describeStep(to, _ uint8, f *sim.Facts) {
	o, h := &s.outlook, hex(to)
	if o.job() == askGroupStep {
		s.describePlacing(skeletonPiece+piece(o.m()), h, int(s.spaces[o.at()].skeletons), f)
		return
	}
	s.describePlacing(legionPiece+piece(s.rules.foes[o.foe()].side), h, 1, f)
	s.describeAmbush(o.foe(), h, f)
}

func (s *state) describeTarget(h, _ uint8, f *sim.Facts) {
	o := &s.outlook
	f.Add(factTargetDistance, int(s.rules.crowFlies[h].steps[s.foes[o.foe()].at&noHex]))
	f.Add(factTargetUnits, s.unitsAt(hex(h)))
	f.Add(factVictimLead, o.ahead[s.spaces[h].owner])
}

func (s *state) describePickedCard(id, _ uint8, f *sim.Facts) {
	st := &s.rules.steps[s.outlook.step()]
	s.nameCard(f, foeID(id))
	f.Add(factEnemyThreat, int(s.foes[id].threat)*(1-2*kit.OneIf(st.op == opWound)))
	if st.op == opWound && s.foes[id].threat <= st.n {
		s.describePoints(f, s.outlook.seat, 100*s.rules.foes[id].points)
	}
}

func (s *state) describeMountains(edges, _ uint8, f *sim.Facts) {
	o, p := &s.outlook, s.outlook.player
	cutOff, own := s.rules.beyond(o.at(), edges), p.havens|p.camps|s.havenSites(o.seat)
	f.Add(factWallsIn, (cutOff&own).Len()+(cutOff&p.camps).Len())
	f.Add(factWallsOut, (cutOff &^ own).Len())
}

func (s *state) describeLegionCall(_, _ uint8, f *sim.Facts) { f.Add(factFeedsLeader, s.empireAhead()) }

func (s *state) describeHordeCall(_, _ uint8, f *sim.Facts) { f.Add(factFeedsLeader, -s.empireAhead()) }

func (s *state) describeDismissal(id, _ uint8, f *sim.Facts) {
	s.nameCard(f, foeID(id))
	s.describeForetold(s.appeared&^kit.Only(foeID(id)), f)
}

func (s *state) describeLanding(h hex, f *sim.Facts) {
	if s.havens.Has(h) {
		f.Add(factHitsHaven, 1)
		f.Add(factVictimLead, s.outlook.ahead[s.spaces[h].owner])
	}
	f.Add(factHitsUnits, s.unitsAt(h))
}

func (s *state) describeAmbush(id foeID, h hex, f *sim.Facts) {
	if sp := &s.spaces[h]; sp.army != 0 && s.inPlay.Has(id) {
		fc := s.rules.forecast(s.faction(sp.owner), s.forceOn(h, sp.army, false), s.perksAt(sp.owner, h), &s.rules.foes[id], int(s.foes[id].threat))
		f.Add(factAmbush, fc.win-50)
	}
}

func (s *state) havenDistance(h hex) int {
	steps := 0
	for _, near := range s.outlook.nearHavens {
		steps += kit.OneIf(!near.Has(h))
	}
	return steps
}

// armyNear returns the largest stack that could attack a hex.
func (s *state) armyNear(h hex) int {
	largest := 0
	if s.explored.Has(h) {
		for camp := range (s.camps & (s.open[h] | s.ports())).All {
			largest = max(largest, s.unitsAt(camp))
		}
	}
	return largest
}

func (s *state) describePlacing(what piece, h hex, n int, f *sim.Facts) {
	s.describeLanding(h, f)
	f.Flag(factCallsLegion, h == s.rules.capital && what.side() == chaos)
	site := !(s.barred | s.cursed).Has(h)
	switch what {
	case garrisonPiece, skeletonPiece:
		f.Add(factTroopArmyNear, s.armyNear(h))
		distance := s.havenDistance(h)
		f.Add(factTroopHavenDistance, distance)
		f.Add(factGarrisonDistance, distance*kit.OneIf(what == garrisonPiece))
		f.Add(factTroopFaceDown, kit.OneIf(!s.explored.Has(h)))
		f.Flag(factTroopOnSite, site && s.explored.Has(h))
		f.Flag(factFormsHorde, what == skeletonPiece && int(s.spaces[h].skeletons)+n >= skeletonsPerHorde)
	case cursePiece:
		f.Add(factTroopArmyNear, s.armyNear(h))
		f.Add(factTroopHavenDistance, s.havenDistance(h))
		f.Flag(factCardOnSite, site)
	default:
		f.Add(factCardHavenDistance, s.havenDistance(h))
		f.Add(factCardArmyNear, s.armyNear(h))
		f.Flag(factCardRivalNear, (s.open[h]|kit.Only(h))&s.heldBy(what.side().rival()) != 0)
		f.Flag(factCardWithinReach, s.explored.Has(h) && s.rules.crowFlies[h].rings[2]&(s.camps|s.havens) != 0)
		f.Flag(factCardOnPort, s.ports().Has(h))
		f.Flag(factCardOnSite, site)
		f.Flag(factCardOnCurse, s.cursed.Has(h))
	}
}

func (s *state) describeEffectHex(picked, _ uint8, f *sim.Facts) {
	st, h, sp := &s.rules.steps[s.outlook.step()], hex(picked), &s.spaces[picked]
	if st.op == opMoveTo && s.outlook.foe() != noFoe {
		s.describeStep(picked, 0, f)
		return
	}
	switch st.op {
	case opFortify:
		f.Add(factUnitsThere, s.unitsAt(h))
	case opSacrifice:
		f.Add(factUnitsThere, s.unitsAt(h))
		f.Flag(factHitsHaven, s.havens.Has(h) && s.unitsAt(h) == 1)
	case opClear:
		f.Add(factEnemyPieces, -100*int([...]uint8{sp.garrisons, sp.skeletons, 1}[st.piece]))
		f.Add(factSitesNear, kit.OneIf(!s.barred.Has(h)))
	default:
		s.describeLanding(h, f)
	}
}

func (s *state) describeOmen(which, _ uint8, f *sim.Facts) {
	omen := &s.rules.omens[which]
	f.Name(factOmen, omen.row)
	f.Add(factOmenNumber, omen.number)
	if omen.nemesis != noFoe {
		s.nameCard(f, omen.nemesis)
	}
	s.describeEffect(f, omen.effect)
	if !s.rules.forcing {
		s.describeForetold(s.rules.foretold(s.omensKept|kit.Only(card(which))), f)
	}
}

func (s *state) describeForetold(coming foes, f *sim.Facts) {
	f.Add(factNemesesForetold, coming.Len())
	for id := range coming.All {
		r := &s.rules.foes[id]
		f.Flag(factForetoldForLeader, r.side == s.leadingEnemy())
		if r.isCurses {
			f.Add(factForetoldThreat, int(s.curseCount)+2*s.rules.players)
		} else {
			f.Add(factForetoldThreat, int(r.threat))
		}
	}
}
