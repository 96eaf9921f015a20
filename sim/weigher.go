package sim

import "slices"

// Weigher is implemented by a [State] that can weigh the moves of a decision faster together than one
// at a time. It must give exactly the sums that Describe does. A receiver's weights are all set before
// its first use, so a state may keep what it works out from them for as long as it sees the same one.
type Weigher interface {
	// WeighMoves takes the place of Survey and Describe for a receiver that is not detailed. It is given
	// all the moves of the pending [Turn], in order, and fills in a score for each.
	WeighMoves(moves []Move, f *Facts, scores []int64)
}

// WeighAll surveys a decision and returns the weighted sum of each of its moves, which must be all
// those of the turn. The slice holds until the receiver is used again.
func (v *View) WeighAll(moves []Move, f *Facts) []int64 {
	if v.weigher == nil || f.detailed || len(f.scores) < len(moves) {
		return v.weighSlowly(moves, f)
	}
	v.weigher.WeighMoves(moves, f, f.scores[:len(moves)])
	return f.scores[:len(moves)]
}

// weighSlowly makes room for the scores, and describes the moves one at a time if there is no quicker way.
func (v *View) weighSlowly(moves []Move, f *Facts) []int64 {
	if len(f.scores) < len(moves) {
		f.scores = slices.Grow(f.scores[:0], len(moves))
		f.scores = f.scores[:cap(f.scores)]
		return v.WeighAll(moves, f)
	}
	scores := f.scores[:len(moves)]
	v.Survey(f)
	if f.detailed {
		for i, m := range moves {
			scores[i] = v.Weigh(m, f)
		}
		return scores
	}
	// Nobody reads the single values, so they need no clearing between moves. That saves 4% of Connect Four.
	f.score = 0
	for i, m := range moves {
		v.state.Describe(m, f)
		scores[i] = f.TakeScore()
	}
	return scores
}

// Weight returns what one unit of a number fact adds to a score. It is for a [Weigher].
func (f *Facts) Weight(fact Fact) int64 { return f.weights[fact] }

// NameWeight returns what one name of a named fact adds to a score.
func (f *Facts) NameWeight(fact Fact, index int) int64 { return f.nameWeights[fact][index] }

// BundleWeight returns what a whole bundle adds to a score. A share of it adds [ShareOf] that.
func (f *Facts) BundleWeight(b Bundle) int64 { return f.bundleScores[b] }

// ShareOf returns a share, out of [WholeShare], of a bundle's weight.
func ShareOf(weight int64, share int) int64 { return weight * int64(share) >> shareBits }

// TakeScore returns the weighted sum of the facts given since the last call, and starts a new sum.
func (f *Facts) TakeScore() int64 {
	score := f.score
	f.score = 0
	return score
}
