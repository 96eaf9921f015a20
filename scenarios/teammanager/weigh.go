package teammanager

import "github.com/augur/augur/sim"

// WeighMoves gives the same sums as Describe, with shorter ways for the commonest decisions.
func (s *state) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	at := s.pending.top()
	scores = scores[:len(moves)]
	if at.task() == chooseSprint {
		scores[0], scores[1] = f.NameWeight(factMove, int(moveSprint)), f.NameWeight(factMove, int(moveDecline))
		return
	}
	s.beginView(at, f)
	switch {
	case at.task() == chooseCommit && s.view.wholeGrid:
		last := len(moves) - 1
		s.weighCommits(moves[:last], f, scores)
		scores[last] = f.NameWeight(factMove, int(movePassWeek))
		return
	case at.task() == chooseSprintDiscard:
		discard := f.NameWeight(factMove, int(moveDiscard))
		for i, m := range moves {
			id := move(m).card()
			scores[i] = discard + f.NameWeight(factCard, int(id)) - f.BundleWeight(s.card(id).gained)
		}
		return
	}
	f.TakeScore()
	for i, chosen := range moves {
		m := move(chosen)
		if m.kind() > moveSprint {
			s.describe(f, at, m)
		}
		scores[i] = f.TakeScore() + f.NameWeight(factMove, int(m.kind()))
	}
}
