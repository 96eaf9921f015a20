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
	offered := s.legal.hexes.or(only(u.hex))
	byHex := &g.scores
	base := f.NameWeight(factMove, int(moveMove)) + f.NameWeight(factUnit, int(u.kind))
	w := layerWeights{base, f.Weight(factDistance), f.Weight(factThreats) + f.Weight(factFrailThreats)*int64(count(u.health == 1)),
		f.Weight(factFriends), f.Weight(factBacksHolder), f.Weight(factCover)}
	// The threats are nested sets, and so are the friends, so these are the binary digits of their counts.
	threats, friends, d := o.threats[0].xor(o.threats[1]).xor(o.threats[2]), g.friends[0].xor(g.friends[1]), &g.distances
	if offered.low != 0 {
		w.apply(offered.low, (*[64]int64)(byHex[:64]),
			&layers{d[0].low, d[1].low, d[2].low, d[3].low, threats.low, o.threats[1].low, friends.low, g.friends[1].low, g.beside.low, g.cover.low})
	}
	if offered.high != 0 {
		w.apply(offered.high, (*[64]int64)(byHex[64:]),
			&layers{d[0].high, d[1].high, d[2].high, d[3].high, threats.high, o.threats[1].high, friends.high, g.friends[1].high, g.beside.high, g.cover.high})
	}
	for hexes := offered.and(g.prizes.all); hexes.any(); {
		h := hexes.take()
		byHex[h] += s.worthOf(u.owner, &g.prizes, h).weigh(f)
	}
	for hexes := offered.and(g.tiles); hexes.any(); {
		h := hexes.take()
		s.describeTile(u.owner, h, f)
		byHex[h] += f.Tally()
	}
	if u.card.ranged {
		g.credit(offered.and(g.vantage), f.Weight(factVantage))
		g.credit(offered.and(g.engaged), f.Weight(factArcherEngaged))
	}
	for hexes := g.armed; hexes.any(); {
		h := hexes.take() % hexNumbers
		target := &s.units[g.openings[h].target]
		byHex[h] += f.NameWeight(factTarget, int(target.kind)) + s.weighForecast(g.openings[h].attack, target, f)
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

func (g *ground) credit(hexes hexSet, weight int64) {
	for hexes.any() {
		g.scores[hexes.take()] += weight
	}
}

// layers holds, for half the board, a word for each binary digit of the facts that most hexes have.
type layers struct{ distance1, distance2, distance4, distance8, threats1, threats2, friends1, friends2, beside, cover uint64 }

type layerWeights struct{ base, distance, threat, friend, beside, cover int64 }

func (w *layerWeights) apply(hexes uint64, scores *[64]int64, l *layers) {
	for ; hexes != 0; hexes &= hexes - 1 {
		h := lowest(hexes) & 63
		bit := func(word uint64) int64 { return int64(word >> h & 1) }
		scores[h] = w.base + w.distance*(bit(l.distance1)+2*(bit(l.distance2)+2*(bit(l.distance4)+2*bit(l.distance8)))) +
			w.threat*(bit(l.threats1)+2*bit(l.threats2)) + w.friend*(bit(l.friends1)+2*bit(l.friends2)) + w.beside*bit(l.beside) + w.cover*bit(l.cover)
	}
}
