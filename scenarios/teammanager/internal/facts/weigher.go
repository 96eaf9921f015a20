package facts

import (
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// WeighMoves gives the same sums as Describe, with shorter ways for the commonest decisions.
func (d *Describer) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	step := d.Step()
	if step.Kind() == play.ChooseSprint {
		scores[0], scores[1] = f.NameWeight(Move, int(play.MoveSprint)), f.NameWeight(Move, int(play.MoveDecline))
		return
	}
	d.beginDecision(step, f)
	f.TakeScore()
	switch step.Kind() {
	case play.ChooseCommit:
		d.weighCommits(moves, f, scores)
	case play.ChooseSprintDiscard:
		for i, move := range moves {
			card := play.Move(move).Card()
			scores[i] = f.NameWeight(Move, int(play.MoveDiscard)) + f.NameWeight(Card, int(card)) -
				f.BundleWeight(d.cards[card].gained)
		}
	default:
		// A way to decline comes last, and has no fact but its name.
		last := len(moves) - 1
		scores[last] = f.NameWeight(Move, int(play.MoveDecline))
		for i, move := range moves[:last+kit.OneIf(play.Move(moves[last]).Kind() != play.MoveDecline)] {
			d.Describe(move, f)
			scores[i] = f.TakeScore()
		}
	}
}

// weighCommits is describeCommit for all the commits, which are two moves in three. They come in runs, each of one
// skill set at every open place.
func (d *Describer) weighCommits(moves []sim.Move, f *sim.Facts, scores []int64) {
	last := len(moves) - 1
	scores[last] = f.NameWeight(Move, int(play.MovePassWeek))
	for i := 0; i < last; {
		first, end := play.Move(moves[i]), i+d.placeCount
		if end <= last && first.DiffersOnlyInPlace(play.Move(moves[end-1])) {
			d.weighRun(d.newPlayer(first), f, scores[i:end])
			i = end
		} else {
			// This card is barred from some place.
			d.Describe(moves[i], f)
			scores[i] = f.TakeScore()
			i++
		}
	}
}

func (d *Describer) weighRun(player *newPlayer, f *sim.Facts, scores []int64) {
	var tackles tackleSwings
	if player.tackler.tackles > 0 && d.opponents != 0 {
		d.planTackles(&tackles, &player.tackler, d.opponents, d.lesserRivals)
	}
	own := f.NameWeight(Move, int(play.MoveCommit)) + f.NameWeight(Card, int(player.card)) +
		f.BundleWeight(player.facts(d.cardsLeft))
	places, passes, swing := d.places[:len(scores)], player.passes, 0
	for i := range places {
		place := &places[i]
		swing = player.worth + place.passSwings[passes] + tackles[place.matchup]
		scores[i] = own + f.Weight(Swing)*int64(hundredths(swing)) +
			sim.ShareOf(place.winWeight, place.changeInFirst(swing)) +
			sim.ShareOf(place.entryWeight, times(place.absence, player.kept))
	}
	// The Tournament comes last.
	if i := len(places) - 1; places[i].isTournament {
		scores[i] += f.Weight(Tournament) + sim.ShareOf(f.BundleWeight(places[i].runnerUp), places[i].changeInSecond(swing))
	}
	if player.earnsByBall {
		for i := range places {
			scores[i] += f.Weight(Fans) * int64(d.ballFans(player, places[i].matchup))
		}
	}
}
