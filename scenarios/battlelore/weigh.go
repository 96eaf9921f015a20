package battlelore

import "github.com/augur/augur/sim"

// WeighMoves takes short cuts in the decisions that have most of a game's moves. Each gives what Describe does.
func (s *state) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	s.Survey(f)
	f.Tally()
	scores = scores[:len(moves)]
	switch at := s.outlook.at; {
	case at.kind == moveUnit:
		s.weighHexes(unitID(at.a), moves, f, scores)
	case at.kind == orderUnit:
		s.weighOrders(moves, f, scores)
	case at.kind == pickMover:
		for i, m := range moves {
			scores[i] = f.NameWeight(factMove, int(movePick)) + s.weighMarcher(&s.units[decode(m).a], f)
		}
	case at.kind == playCommand:
		s.weighCommands(moves, f, scores)
	case at.kind == deployCard && int(at.a) < s.sides[at.seat].muster.units.Len():
		s.weighDeployment(s.sides[at.seat].muster.units.At(int(at.a)), moves, f, scores)
	case at.kind == playLore && s.legal.hexes.any():
		s.weighTiles(moves, f, scores)
	default:
		for i, m := range moves {
			s.Describe(m, f)
			scores[i] = f.Tally()
		}
	}
}

func (s *state) weighDeployment(kind uint8, moves []sim.Move, f *sim.Facts, scores []int64) {
	c := &s.outlook.camp
	base := f.NameWeight(factMove, int(moveDeploy)) + f.NameWeight(factUnit, int(kind))
	distance, crowd := f.Weight(factDistance), f.Weight(factSectionUnits)
	for i, m := range moves {
		h := decode(m).b % hexNumbers
		scores[i] = base + distance*int64(c.steps[h]+c.rows[h]) + crowd*int64(c.crowd[c.section[h]])
	}
	for _, hexes := range c.parts[:c.openParts] {
		if hexes.meets(s.legal.hexes) {
			for i, m := range moves {
				scores[i] += f.Weight(factGoalPart) * int64(count(hexes.has(decode(m).hex())))
			}
		}
	}
}

// weighCommands weighs the order for one unit once, since every card gives the same.
func (s *state) weighCommands(moves []sim.Move, f *sim.Facts, scores []int64) {
	one := f.NameWeight(factMove, int(moveOrderOne)) + s.weighProspects(&orderOne, s.likelyOrders(orderOne.orders, 0), f)
	for i, encoded := range moves {
		m := decode(encoded)
		scores[i] = f.NameWeight(factCommand, int(m.a))
		if m.kind == moveOrderOne {
			scores[i] += one + f.Weight(factPrintedOrders)*int64(s.commands[m.a].printed)
			continue
		}
		card := s.commandCard(s.resolves(m.a))
		scores[i] += f.NameWeight(factMove, int(moveCommand)) + f.Weight(factLoreGain)*int64(card.lore) +
			s.weighProspects(card, s.likelyOrders(card.orders, 0), f)
	}
}

func (s *state) weighOrders(moves []sim.Move, f *sim.Facts, scores []int64) {
	card, claimed, base := s.orderingCard(), s.claimedBy(s.ordered), f.NameWeight(factMove, int(moveOrder))
	if card != &orderOne {
		base += f.NameWeight(factCommand, int(s.command))
	}
	for i, m := range moves {
		id := decode(m).unit()
		scores[i] = base + s.weighMarcher(&s.units[id], f) + s.prospectUnder(card, id).weigh(claimed, f)
	}
}

func (s *state) weighMarcher(u *unit, f *sim.Facts) int64 {
	return f.NameWeight(factUnit, int(u.kind)) + f.Weight(factMarchDistance)*int64(s.outlook.toEnemy[u.hex%hexNumbers])
}

func (s *state) weighProspects(card *command, units unitSet, f *sim.Facts) (score int64) {
	var claimed hexSet
	for units != 0 {
		p := s.prospectUnder(card, units.take())
		score += p.weigh(claimed, f)
		claimed = claimed.or(p.prize)
	}
	return score
}

func (p *prospect) weigh(claimed hexSet, f *sim.Facts) int64 {
	return p.gain.weigh(f)*int64(count(!p.prize.meets(claimed))) + f.Weight(factDamage)*int64(p.attack.damage) +
		f.Weight(factKill)*int64(p.attack.kill) + f.Weight(factKillPoints)*int64(p.killPoints) + f.Weight(factDislodge)*int64(p.dislodge) +
		(f.Weight(factOrders)+f.Weight(factUnitCost)*int64(p.cost))*int64(p.busy)
}

func (w worth) weigh(f *sim.Facts) int64 {
	return f.Weight(factVP)*int64(w.vp) + f.Weight(factVPDenied)*int64(w.denied) + f.Weight(factGoalPart)*int64(w.part)
}

// weighTiles weighs only the first empty hex of a card that places Plaguelands, since the rest are alike.
func (s *state) weighTiles(moves []sim.Move, f *sim.Facts, scores []int64) {
	occupied, weighed, empty := s.occupied(), move{}, int64(0)
	for i, encoded := range moves {
		m := decode(encoded)
		if weighed.kind == movePlayLore && m.a == weighed.a && !occupied.has(m.hex()) {
			scores[i] = empty
			continue
		}
		s.Describe(encoded, f)
		scores[i] = f.Tally()
		if m.kind == movePlayLore && s.loreCards[m.a].effects[0].op == lorePlaguelands && !occupied.has(m.hex()) {
			weighed, empty = m, scores[i]
		}
	}
}

// weighHexes gives what describeHex and describeOpening do, for staying put and then for each move.
func (s *state) weighHexes(id unitID, moves []sim.Move, f *sim.Facts, scores []int64) {
	o, g, u := &s.outlook, &s.outlook.ground, &s.units[id]
	offered := s.legal.hexes.or(s.within[0][u.hex])
	byHex := &g.scores
	base := f.NameWeight(factMove, int(moveMove)) + f.NameWeight(factUnit, int(u.kind))
	threat := f.Weight(factThreats) + f.Weight(factFrailThreats)*int64(count(u.health == 1))
	distance, friend, beside, cover := f.Weight(factDistance), f.Weight(factFriends), f.Weight(factBacksHolder), f.Weight(factCover)
	// The threats are nested sets, and so are the friends, so these are the binary digits of their counts.
	threats, friends := o.threats[0].xor(o.threats[1]).xor(o.threats[2]), g.friends[0].xor(g.friends[1])
	for half, words := range [2][11]uint64{
		{offered.low, g.distances[0].low, g.distances[1].low, g.distances[2].low, g.distances[3].low,
			threats.low, o.threats[1].low, friends.low, g.friends[1].low, g.beside.low, g.cover.low},
		{offered.high, g.distances[0].high, g.distances[1].high, g.distances[2].high, g.distances[3].high,
			threats.high, o.threats[1].high, friends.high, g.friends[1].high, g.beside.high, g.cover.high},
	} {
		for left := words[0]; left != 0; left &= left - 1 {
			h := lowest(left) & 63
			bit := func(word int) int64 { return int64(words[word] >> h & 1) }
			byHex[half<<6|int(h)] = base + distance*(bit(1)+2*(bit(2)+2*(bit(3)+2*bit(4)))) +
				threat*(bit(5)+2*bit(6)) + friend*(bit(7)+2*bit(8)) + beside*bit(9) + cover*bit(10)
		}
	}
	for hexes := offered.and(g.prizes.all); hexes.any(); {
		h := hexes.take()
		byHex[h] += s.worthOf(u.owner, &g.prizes, h).weigh(f)
	}
	for hexes := offered.and(g.tiles.or(g.vantage).or(g.engaged)); hexes.any(); {
		h := hexes.take()
		s.describeTile(u.owner, h, f)
		byHex[h] += f.Tally() + f.Weight(factVantage)*int64(count(g.vantage.has(h))) + f.Weight(factArcherEngaged)*int64(count(g.engaged.has(h)))
	}
	for hexes := g.armed; hexes.any(); {
		h := hexes.take()
		best := &g.openings[h]
		byHex[h] += f.NameWeight(factTarget, int(best.target.kind)) + s.weighForecast(best.attack, best.target, f)
	}
	for i, m := range moves {
		scores[i] = byHex[decode(m).b%hexNumbers]
	}
	scores[0] += f.NameWeight(factMove, int(moveStay)) - f.NameWeight(factMove, int(moveMove)) +
		f.Weight(factDamage)*int64(count(g.armed.has(u.hex))*g.openings[u.hex].attack.damage*s.standingAttacks(id))
}

// weighForecast gives what describeForecast does.
func (s *state) weighForecast(attack forecast, target *unit, f *sim.Facts) int64 {
	return f.Weight(factDamage)*int64(attack.damage) + (f.Weight(factKill)+f.Weight(factKillPoints)*int64(target.card.points))*int64(attack.kill) +
		f.Weight(factDislodge)*int64(attack.shift*count(s.outlook.key.has(target.hex)))
}
