package uprising

import "github.com/augur/augur/sim"

// describeEnemyChoice gives the facts of the choices that players make on the enemies' behalf.
func (s *state) describeEnemyChoice(v verb, a uint8, f *sim.Facts) {
	o, h := &s.outlook, hex(a)
	st := &s.rules.steps[o.step()]
	switch {
	case v == placeEnemy:
		s.describePlacing(st.piece, h, 1+(int(o.n())-1)*count(st.has(together)), f)
	case v == stepEnemy && o.job() == askGroupStep:
		s.describePlacing(skeletonPiece+piece(o.m()), h, int(s.spaces[o.at()].skeletons), f)
	case v == stepEnemy || v == pickHex && st.op == opMoveTo && o.foe() != noFoe:
		s.describePlacing(legionPiece+piece(s.rules.foes[o.foe()].side), h, 1, f)
		s.describeAmbush(o.foe(), h, f)
	case v == pickHex:
		s.describeEffectHex(st, h, f)
	case v == setTarget:
		f.Add(factTargetDistance, int(s.rules.crowFlies[h].steps[s.foes[o.foe()].at&noHex]))
		f.Add(factTargetUnits, s.unitsAt(h))
		f.Add(factVictimLead, o.ahead[s.spaces[h].owner])
	case v == pickCard:
		s.nameCard(f, foeID(a))
		f.Add(factEnemyThreat, int(s.foes[a].threat)*(1-2*count(st.op == opWound)))
		if st.op == opWound && s.foes[a].threat <= st.n {
			s.describePoints(f, o.seat, 100*s.rules.foes[a].points)
		}
	case v == orient:
		cutOff, p := s.rules.beyond(o.at(), a), &s.seats[o.seat]
		own := p.havens | p.camps | s.havenSites(o.seat)
		f.Add(factWallsIn, (cutOff&own).size()+(cutOff&p.camps).size())
		f.Add(factWallsOut, (cutOff &^ own).size())
	case v == callLegion:
		f.Add(factFeedsLeader, s.empireAhead())
	case v == callHorde:
		f.Add(factFeedsLeader, -s.empireAhead())
	case v == keepOmen:
		s.describeOmen(card(a), f)
	case v == dismissNemesis:
		s.nameCard(f, foeID(a))
		s.describeForetold(s.appeared&^only(foeID(a)), f)
	}
}

func (s *state) describeLanding(h hex, f *sim.Facts) {
	if s.havens.has(h) {
		f.Add(factHitsHaven, 1)
		f.Add(factVictimLead, s.outlook.ahead[s.spaces[h].owner])
	}
	f.Add(factHitsUnits, s.unitsAt(h))
}

func (s *state) describeAmbush(id foeID, h hex, f *sim.Facts) {
	if sp := &s.spaces[h]; sp.army != 0 && s.inPlay.has(id) {
		defenders := host{s.faction(sp.owner), sp.army, s.perksAt(sp.owner, h), s.ground(h), s.towers.has(h), s.walls.has(h)}
		f.Add(factAmbush, s.rules.forecast(&defenders, &s.rules.foes[id], int(s.foes[id].threat)).win-50)
	}
}

func (s *state) havenDistance(h hex) int {
	steps := 0
	for _, near := range s.outlook.nearHavens {
		steps += count(!near.has(h))
	}
	return steps
}

// armyNear returns the largest stack that could attack a hex.
func (s *state) armyNear(h hex) int {
	largest := 0
	if s.explored.has(h) {
		for camp := range (s.camps & (s.open[h] | s.ports())).each {
			largest = max(largest, s.unitsAt(camp))
		}
	}
	return largest
}

func (s *state) describePlacing(what piece, h hex, n int, f *sim.Facts) {
	s.describeLanding(h, f)
	f.Flag(factCallsLegion, h == s.rules.capital && what.side() == chaos)
	site := !(s.barred | s.cursed).has(h)
	switch what {
	case garrisonPiece, skeletonPiece:
		f.Add(factTroopArmyNear, s.armyNear(h))
		f.Add(factTroopHavenDistance, s.havenDistance(h))
		f.Flag(factTroopOnSite, site && s.explored.has(h))
		f.Flag(factFormsHorde, what == skeletonPiece && int(s.spaces[h].skeletons)+n >= skeletonsPerHorde)
	case cursePiece:
		f.Add(factTroopArmyNear, s.armyNear(h))
		f.Add(factTroopHavenDistance, s.havenDistance(h))
		f.Flag(factCardOnSite, site)
	default:
		f.Add(factCardHavenDistance, s.havenDistance(h))
		f.Add(factCardArmyNear, s.armyNear(h))
		f.Flag(factCardRivalNear, (s.open[h]|only(h))&s.heldBy(what.side().rival()) != 0)
		f.Flag(factCardWithinReach, s.explored.has(h) && s.rules.crowFlies[h].rings[2]&(s.camps|s.havens) != 0)
		f.Flag(factCardOnPort, s.ports().has(h))
		f.Flag(factCardOnSite, site)
		f.Flag(factCardOnCurse, s.cursed.has(h))
	}
}

func (s *state) describeEffectHex(st *step, h hex, f *sim.Facts) {
	sp := &s.spaces[h]
	switch st.op {
	case opFortify:
		f.Add(factUnitsThere, s.unitsAt(h))
	case opSacrifice:
		f.Add(factUnitsThere, s.unitsAt(h))
		f.Flag(factHitsHaven, s.havens.has(h) && s.unitsAt(h) == 1)
	case opClear:
		f.Add(factEnemyPieces, -100*int([...]uint8{sp.garrisons, sp.skeletons, 1}[st.piece]))
		f.Add(factSitesNear, count(!s.barred.has(h)))
	default:
		s.describeLanding(h, f)
	}
}

func (s *state) describeOmen(which card, f *sim.Facts) {
	omen := &s.rules.omens[which]
	f.Name(factOmen, omen.row)
	f.Add(factOmenNumber, omen.number)
	if omen.nemesis != noFoe {
		s.nameCard(f, omen.nemesis)
	}
	s.describeEffect(f, omen.effect)
	if !s.rules.forcing {
		s.describeForetold(s.rules.foretold(s.omensKept|only(which)), f)
	}
}

func (s *state) describeForetold(coming foes, f *sim.Facts) {
	f.Add(factNemesesForetold, coming.size())
	for id := range coming.each {
		r := &s.rules.foes[id]
		f.Flag(factForetoldForLeader, r.side == s.leadingEnemy())
		if r.isCurses {
			f.Add(factForetoldThreat, int(s.curseCount)+2*s.rules.players)
		} else {
			f.Add(factForetoldThreat, int(r.threat))
		}
	}
}
