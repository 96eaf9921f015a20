package uprising

import "github.com/augur/augur/sim"

// WeighMoves is Survey and Describe, with a quicker way through the Hero's moves, which are the most common.
func (s *state) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	s.Survey(f)
	f.Tally()
	scores = scores[:len(moves)]
	for i := 0; i < len(moves); i++ {
		if verb(moves[i]) == moveHero {
			i += s.weighWalks(moves[i:], f, scores[i:]) - 1
			continue
		}
		s.Describe(moves[i], f)
		scores[i] = f.Tally()
	}
}

// weighWalks does what describeWalk does for the Hero's moves at the start of a list, and returns their number.
func (s *state) weighWalks(moves []sim.Move, f *sim.Facts, scores []int64) int {
	o := &s.outlook
	base, w := f.NameWeight(factMove, int(moveHero)), o.sitesByWork(o.armyReach, 0)
	notable := o.sites | o.hiddenPrey | s.ports()
	for i, m := range moves {
		v, a, _ := parts(m)
		if v != moveHero {
			return i
		}
		to, score := hex(a), base
		if o.sites != 0 {
			fact, amount := s.progress(s.apToSettle(to, o.cleared, w), 100)
			score += f.Weight(fact)*int64(amount) + f.Weight(factSitesNear)*int64((s.rules.adjacent[to]&o.sites).size())
		}
		if notable.has(to) {
			s.describeArrival(to, f)
			score += f.Tally()
		}
		scores[i] = score
	}
	return len(moves)
}
