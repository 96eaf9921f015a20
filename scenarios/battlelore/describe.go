package battlelore

import "github.com/augur/augur/sim"

func (s *state) Describe(encoded sim.Move, f *sim.Facts) {
	m, at := decode(encoded), s.outlook.at
	f.Name(factMove, int(m.kind))
	switch m.kind {
	case moveMove, moveStay, moveAdvance, movePursue:
		s.describeHex(m.unit(), m.hex(), f)
		if at.kind == moveUnit || m.kind == movePursue {
			s.describeOpening(m.unit(), m.hex(), f)
		}
	case moveScenario:
		s.describeScenario(at.seat, m, f)
	case moveDeploy:
		s.describeDeployment(at.seat, int(m.a), m.hex(), f)
	case moveFord:
		f.Flag(factOwnHalf, s.halves[at.seat].has(m.hex()))
		f.Add(factDistance, s.distanceTo(m.hex(), s.banners))
	case moveReturnCommand:
		f.Name(factCommand, int(m.a))
		f.Add(factPrintedOrders, s.commands[m.a].printed)
		f.Flag(factDuplicate, holdsTwice(&s.sides[at.seat].commands, m.a))
	case moveDiscardLore:
		f.Name(factDiscard, int(m.a))
		f.Flag(factDuplicate, holdsTwice(&s.sides[at.seat].loreHand, m.a))
	case moveCommand, moveOrderOne:
		s.describeCommand(m, f)
	case moveOrder:
		s.describeOrder(m.unit(), f)
	case moveCure:
		s.describeCure(&s.units[m.a], marker(m.b), f)
	case movePick:
		s.describeMarcher(m.unit(), f)
	case moveAttack:
		s.describeAttack(&s.units[m.a], &s.units[m.b], f)
	case moveReroll:
		s.describeReroll(&s.rolls[at.b], face(m.a), f)
	case moveCommit:
		s.describeCommit(&s.rolls[at.b], ability(m.a), f)
	case moveStand, moveRetreat:
		s.describeRetreat(&s.rolls[at.b], m, f)
	case moveCounter:
		r := &s.rolls[counterRoll]
		f.Name(factUnit, int(s.units[r.by].kind))
		f.Name(factTarget, int(s.units[r.at].kind))
		s.describeForecast(s.foreseeRoll(r, 0), &s.units[r.at], f)
	case moveGraveyard:
		f.Name(factUnit, int(s.units[m.a].kind))
		f.Add(factPointsSaved, s.kindOf(m.unit()).cost())
		f.Add(factLoreSpent, s.graveyardLore)
		f.Add(factGraveyardDistance, int(s.outlook.distances[m.hex()]))
		s.worthOf(at.seat, &s.outlook.prizes, m.hex()).describe(f)
	case movePlayLore, moveAim:
		s.describeLore(at, m, f)
	case moveVolley:
		s.describeWound(&s.units[m.a], 1, f)
	case movePush:
		s.describePush(m.unit(), m.hex(), f)
	case moveTakeLore:
		s.describeIncome(at.seat, income(m.a), f)
	case movePass, moveKeepDice:
	}
}

func holdsTwice(cards *hand, card uint8) bool { return cards.copies[card] > 1 }

func (s *state) describeScenario(by seat, m move, f *sim.Facts) {
	f.Name(factMap, int(m.a))
	f.Name(factGoal, int(m.b))
	goal, half := &s.goals[m.b], &s.maps[m.a].layouts[by]
	needs := func(hexes hexSet) {
		steps := 0
		for near := half.deployment; steps < farthest && !near.meets(hexes); steps++ {
			near = near.spread().and(s.all)
		}
		f.Add(factGoalUnits, 1)
		f.Add(factGoalDistance, steps)
	}
	for banners := goal.banners[by]; banners.any(); {
		needs(only(banners.take()))
	}
	for _, part := range goal.conditions {
		if part.op == goalHold && part.terrain != clearGround {
			needs(half.terrain[part.terrain])
		}
	}
}

// rowsToCross returns the steps from a hex of a seat's half to the enemy's half.
func rowsToCross(by seat, h hex) int {
	if by == 1 {
		h = h.turned()
	}
	_, y := h.xy()
	return halfRows + 1 - y
}

// describeDeployment looks at nothing of the enemy's, whose cards are still face down.
func (s *state) describeDeployment(by seat, card int, h hex, f *sim.Facts) {
	own, distance := &s.sides[by], int(s.outlook.distances[h])
	switch tile := card - own.muster.units.Len(); {
	case tile >= int(own.muster.graveyards):
		f.Add(factTentDistance, rowsToCross(by, h))
		f.Add(factTentSeclusion, distance)
		return
	case tile >= 0:
		f.Add(factGraveyardDistance, distance)
		return
	}
	kind := own.muster.units.At(card)
	f.Name(factUnit, int(kind))
	f.Add(factDistance, distance+rowsToCross(by, h))
	sections := &s.sections[by]
	f.Add(factSectionUnits, sections[count(sections[1].has(h))+2*count(sections[2].without(sections[1]).has(h))].and(own.occupied).len())
	for _, part := range s.goalOf(by).conditions {
		if part.op == goalHold && part.terrain != clearGround && (part.kind == anyKind || part.kind == kind) && !s.holders(by, part).any() {
			f.Flag(factGoalPart, s.terrain[part.terrain].has(h) || part.kind == kind && s.within[s.kinds[kind].move][h].meets(s.terrain[part.terrain]))
		}
	}
}

// describeHex gives the facts of the surveyed unit standing on a hex.
func (s *state) describeHex(id unitID, h hex, f *sim.Facts) {
	o, u := &s.outlook, &s.units[id]
	own, enemy := &s.sides[u.owner], &s.sides[u.owner.other()]
	f.Name(factUnit, int(u.kind))
	f.Add(factDistance, int(o.distances[h]))
	if o.prizes.all.has(h) {
		s.worthOf(u.owner, &o.prizes, h).describe(f)
	}
	if o.tiles.has(h) {
		f.Flag(factGuards, o.guarded.has(h))
		f.Add(factPlague, count(own.plaguelands.has(h))-count(enemy.plaguelands.has(h)))
		f.Add(factOnGraveyard, count(enemy.graveyards.has(h))-count(own.graveyards.has(h)))
	}
	if u.card.ranged {
		f.Add(factVantage, count(s.terrain[hill].has(h)))
		f.Add(factArcherEngaged, count(s.within[1][h].meets(enemy.occupied)))
	}
	threatened := count(o.threats[0].has(h))
	threats := threatened + count(o.threats[1].has(h)) + count(o.threats[2].has(h))
	f.Add(factThreats, threats)
	f.Add(factFrailThreats, threats*count(u.health == 1))
	f.Add(factFriends, threatened*min(s.within[1][h].and(o.prizes.friends).len(), 2))
	f.Add(factBacksHolder, count(o.beside.has(h)))
	f.Add(factCover, count(o.cover.has(h)))
}

// describeOpening gives the facts of the attack that the surveyed unit could make from a hex. The counter
// is left out, since the unit need not attack.
func (s *state) describeOpening(id unitID, h hex, f *sim.Facts) {
	u := &s.units[id]
	if !s.outlook.inReach.has(h) {
		return
	}
	target := s.likeliestFrom(u, h)
	if target == nil {
		return
	}
	f.Name(factTarget, int(target.kind))
	attack := s.foresee(&attackPlan{by: u, at: target, from: h})
	s.describeForecast(attack, target, f)
	if h == u.hex {
		f.Add(factDamage, attack.damage*(count(s.kindOf(id).has(doubleShot))+count(s.steady.has(id))))
	}
}

func (s *state) describeAttack(u, target *unit, f *sim.Facts) {
	f.Name(factUnit, int(u.kind))
	f.Name(factTarget, int(target.kind))
	attack := s.foresee(&attackPlan{by: u, at: target, from: u.hex})
	s.describeForecast(attack, target, f)
	if !s.adjacent(u.hex, target.hex) || target.markers&stunned != 0 || u.card.has(vigilant) {
		return
	}
	back := s.foresee(&attackPlan{by: target, at: u, from: target.hex, isCounter: true})
	f.Add(factCounterDamage, back.damage*(100-attack.shift)/100)
	if s.outlook.key.has(u.hex) {
		f.Add(factVPRisk, back.shift*(100-attack.shift)/100)
	}
}

func (s *state) describeForecast(attack forecast, target *unit, f *sim.Facts) {
	f.Add(factDamage, attack.damage)
	f.Add(factKill, attack.kill)
	f.Add(factKillPoints, attack.kill*target.card.cost())
	f.Add(factDislodge, attack.shift*count(s.outlook.key.has(target.hex)))
}

func (s *state) describeCure(u *unit, m marker, f *sim.Facts) {
	f.Name(factUnit, int(u.kind))
	s.describeSpending(u.owner, s.cureCost, noCard, f)
	if m == stunned || s.outlook.threats[0].has(u.hex) {
		f.Add(factCures, u.card.cost())
	}
}
