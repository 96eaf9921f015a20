package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// WeighMoves gives the same sums as Describe, with shorter ways for the commonest decisions.
func (d *Describer) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	step := d.Step()
	if d.movesSetOffText || d.readsParticulars(step.Seat(), f) {
		d.beginDecision(step, f)
		f.TakeScore()
		d.weighEach(moves, f, scores)
		return
	}
	if step.Kind() == play.ChooseSprint {
		scores[0], scores[1] = f.NameWeight(Move, int(play.MoveSprint)), f.NameWeight(Move, int(play.MoveDecline))
		return
	}
	d.beginDecision(step, f)
	f.TakeScore()
	switch step.Kind() {
	case play.ChooseCommit:
		last := len(moves) - 1
		scores[last] = f.NameWeight(Move, int(play.MovePassWeek))
		if d.SomeBarred || last > mostRuns*d.placeCount {
			d.weighEach(moves[:last], f, scores)
		} else {
			d.weighCommits(moves[:last], f, scores)
		}
	case play.ChooseSprintDiscard:
		for i, move := range moves {
			card := play.Move(move).Card()
			scores[i] = f.NameWeight(Move, int(play.MoveDiscard)) + f.NameWeight(Card, int(card)) -
				f.BundleWeight(d.playerCards[card].gained)
		}
	default:
		// A way to decline comes last, and has no fact but its name.
		last := len(moves) - 1
		scores[last] = f.NameWeight(Move, int(play.MoveDecline))
		d.weighEach(moves[:last+kit.OneIf(play.Move(moves[last]).Kind() != play.MoveDecline)], f, scores)
	}
}

func (d *Describer) weighEach(moves []sim.Move, f *sim.Facts, scores []int64) {
	for i, move := range moves {
		d.Describe(move, f)
		scores[i] = f.TakeScore()
	}
}
