package battlelore

import "github.com/augur/augur/sim"

// WeighMoves takes a short cut in the Move step, which has most of a game's moves.
func (s *state) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	s.Survey(f)
	f.Tally()
	if at := s.outlook.at; at.kind == moveUnit {
		s.weighHexes(unitID(at.a), moves, f, scores)
		return
	}
	for i, m := range moves {
		s.Describe(m, f)
		scores[i] = f.Tally()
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
		w := s.worthOf(u.owner, &g.prizes, h)
		byHex[h] += f.Weight(factVP)*int64(w.vp) + f.Weight(factVPDenied)*int64(w.denied) + f.Weight(factGoalPart)*int64(w.part)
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
