package uprising

import "github.com/augur/augur/sim"

// WeighMoves is Survey and Describe, taking each run of one kind of move together.
func (s *state) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	s.Survey(f)
	f.TakeScore()
	scores = scores[:len(moves)]
	for i := 0; i < len(moves); {
		v := verb(moves[i])
		base := f.NameWeight(factMove, int(v))
		switch v {
		case pass, finish:
			scores[i] = base
			i++
		case trade:
			s.describeTrade(0, 0, f)
			scores[i] = base + f.TakeScore()
			i++
		case moveHero:
			i += s.weighWalks(moves[i:], base, f, scores[i:])
		default:
			for describe := describers[v]; i < len(moves) && verb(moves[i]) == v; i++ {
				describe(s, uint8(moves[i]>>8), uint8(moves[i]>>16), f)
				scores[i] = base + f.TakeScore()
			}
		}
	}
}

// weighWalks does what describeWalk does for the Hero's moves at the start of a list, and returns their number.
func (s *state) weighWalks(moves []sim.Move, base int64, f *sim.Facts, scores []int64) int {
	o := &s.outlook
	w := o.sitesByWork(o.armyReach, 0)
	notable := o.sites | o.hiddenPrey | s.ports()
	for i, m := range moves {
		v, a, _ := parts(m)
		if v != moveHero {
			return i
		}
		to, score := hex(a), base
		if o.sites != 0 {
			fact, amount := s.progress(s.apToSettle(to, o.cleared, w), 100)
			score += f.Weight(fact)*int64(amount) + f.Weight(factSitesNear)*int64((s.rules.adjacent[to]&o.sites).Len())
		}
		if notable.Has(to) {
			s.describeArrival(to, f)
			score += f.TakeScore()
		}
		scores[i] = score
	}
	return len(moves)
}
