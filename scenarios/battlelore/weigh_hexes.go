package battlelore

import "github.com/augur/augur/sim"

// weighHexes gives what describeHex and describeOpening do, for staying put and then for each move.
func (s *state) weighHexes(id unitID, moves []sim.Move, f *sim.Facts, scores []int64) {
	o, g, u := &s.outlook, &s.outlook.ground, &s.units[id]
	offered := s.legal.hexes.or(only(u.hex))
	byHex := &g.extras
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
	// The threats are nested sets, and so are the friends, so these are the binary digits of their counts.
	threats, friends, d := o.threats[0].xor(o.threats[1]).xor(o.threats[2]), g.friends[0].xor(g.friends[1]), &g.distances
	w := layerWeights{f.NameWeight(factMove, int(moveMove)) + f.NameWeight(factUnit, int(u.kind)), f.Weight(factDistance),
		f.Weight(factThreats) + f.Weight(factFrailThreats)*int64(count(u.health == 1)), f.Weight(factFriends), f.Weight(factBacksHolder), f.Weight(factCover)}
	w.apply(moves, scores, byHex, &[2]layers{
		{d[0].low, d[1].low, d[2].low, d[3].low, threats.low, o.threats[1].low, friends.low, g.friends[1].low, g.beside.low, g.cover.low},
		{d[0].high, d[1].high, d[2].high, d[3].high, threats.high, o.threats[1].high, friends.high, g.friends[1].high, g.beside.high, g.cover.high}})
	scores[0] += f.NameWeight(factMove, int(moveStay)) - f.NameWeight(factMove, int(moveMove)) +
		f.Weight(factDamage)*int64(count(g.armed.has(u.hex))*g.openings[u.hex].attack.damage*s.standingAttacks(id))
}

func (g *ground) credit(hexes hexSet, weight int64) {
	for hexes.any() {
		g.extras[hexes.take()] += weight
	}
}

// layers holds, for half the board, a word for each binary digit of the facts that most hexes have.
type layers struct{ distance1, distance2, distance4, distance8, threats1, threats2, friends1, friends2, beside, cover uint64 }

type layerWeights struct{ base, distance, threat, friend, beside, cover int64 }

func (w *layerWeights) apply(moves []sim.Move, scores []int64, extras *[hexNumbers]int64, halves *[2]layers) {
	scores = scores[:len(moves)]
	for i, m := range moves {
		h := uint(m>>16) % hexNumbers
		l := &halves[h/64]
		bit := func(word uint64) int64 { return int64(word >> (h % 64) & 1) }
		scores[i] = extras[h] + w.base + w.distance*(bit(l.distance1)+2*(bit(l.distance2)+2*(bit(l.distance4)+2*bit(l.distance8)))) +
			w.threat*(bit(l.threats1)+2*bit(l.threats2)) + w.friend*(bit(l.friends1)+2*bit(l.friends2)) + w.beside*bit(l.beside) + w.cover*bit(l.cover)
		extras[h] = 0
	}
}
