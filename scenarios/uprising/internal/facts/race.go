package facts

import (
	"math"

	"github.com/augur/augur/scenarios/uprising/internal/content"
	"github.com/augur/augur/scenarios/uprising/internal/play"
	"github.com/augur/augur/sim"
)

// This file works out where everyone would finish if the map stayed as it is.

// scoringsAhead leaves out this Chapter's Scoring once it is over.
func (d *Describer) scoringsAhead() int {
	if kind := d.step.Kind(); kind == play.BuyPoints || kind == play.ChooseOmen {
		return d.scorings - 1
	}
	return d.scorings
}

func (d *Describer) surveyRace() {
	perHaven, lowest, ahead := d.scoringsAhead()*d.HavenPoints, math.MaxInt, d.ahead[:d.Players]
	for seat := range ahead {
		ahead[seat] = d.Scores[seat] + perHaven*d.Seats[seat].Havens.Len()
		lowest = min(lowest, ahead[seat])
	}
	for seat := range ahead {
		ahead[seat] -= lowest
	}
}

// empireAhead returns how far the Empire is set to finish above Chaos.
func (d *Describer) empireAhead() int {
	empire := d.Garrisoned.Len() + (d.FoesInPlay & d.CardsOf[content.Empire]).Len()
	chaos := d.CurseCount + (d.FoesInPlay & d.CardsOf[content.Chaos]).Len()
	return d.ScoreOf(content.Empire) - d.ScoreOf(content.Chaos) + d.scoringsAhead()*(empire-chaos)
}

func (d *Describer) leadingEnemy() content.Side {
	if d.empireAhead() < 0 {
		return content.Chaos
	}
	return content.Empire
}

func (d *Describer) describePoints(seat sim.Actor, hundredths int, f *sim.Facts) {
	const farAhead = 10
	f.Add(Points, hundredths)
	f.Add(SparePoints, hundredths*min(d.ahead[seat], farAhead))
}
