package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// weighHexes gives what describeHex and describeOpening do, for staying put and then for each move.
func (s *state) weighHexes(id unitID, moves []sim.Move, f *sim.Facts, scores []int64) {
	g, u := &s.outlook.ground, &s.units[id]
	offered := s.legal.hexes.or(only(u.hex))
	byHex := &g.extras
	for hexes := offered.and(g.prizes.all); hexes.any(); {
		h := hexes.take()
		byHex[h] += s.worthOf(u.owner, &g.prizes, h).weigh(f)
	}
	for hexes := offered.and(g.tiles); hexes.any(); {
		h := hexes.take()
		s.describeTile(u.owner, h, f)
		byHex[h] += f.TakeScore()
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
	base := f.NameWeight(factMove, int(moveMove)) + f.NameWeight(factUnit, int(u.kind))
	g.weighCounts(moves, scores, base, &countWeights{f.Weight(factDistance), f.Weight(factThreats) + f.Weight(factFrailThreats)*int64(kit.OneIf(u.health == 1)),
		f.Weight(factFriends), f.Weight(factBacksHolder), f.Weight(factCover)})
	scores[0] += f.NameWeight(factMove, int(moveStay)) - f.NameWeight(factMove, int(moveMove)) +
		f.Weight(factDamage)*int64(kit.OneIf(g.armed.has(u.hex))*g.openings[u.hex].attack.damage*s.standingAttacks(id))
}

func (g *ground) credit(hexes hexSet, weight int64) {
	for hexes.any() {
		g.extras[hexes.take()] += weight
	}
}

type countWeights struct{ distance, threats, friends, beside, cover int64 }

// weighCounts gives each move its hex's counts and extras.
func (g *ground) weighCounts(moves []sim.Move, scores []int64, base int64, w *countWeights) {
	scores = scores[:len(moves)]
	for i, m := range moves {
		h := uint(m>>16) % hexNumbers
		scores[i] = base + g.extras[h] + w.distance*int64(g.distance[h]) + w.threats*int64(g.threats[h]) + w.friends*int64(g.friends[h]) +
			w.beside*int64(g.beside[h]) + w.cover*int64(g.cover[h])
		g.extras[h] = 0
	}
}
