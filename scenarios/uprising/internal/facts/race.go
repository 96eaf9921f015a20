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

// race holds where each player would finish, and the lowest of those scores.
type race struct {
	known  bool
	finish [content.MaxPlayers]int
	lowest int
}

func (d *Describer) surveyRace() {
	r, scorings := &d.race, d.scoringsAhead()
	r.known, r.lowest = true, math.MaxInt
	for seat := range sim.Actor(d.Players) {
		r.finish[seat] = d.Scores[seat] + scorings*d.PointsPerHaven(seat)*d.Seats[seat].Havens.Len()
		r.lowest = min(r.lowest, r.finish[seat])
	}
}

// leadOf returns how far a seat is set to finish above the trailing one.
func (d *Describer) leadOf(seat sim.Actor) int {
	if !d.race.known {
		d.surveyRace()
	}
	return d.race.finish[seat] - d.race.lowest
}

// trailer returns the first of the seats that are set to finish last.
func (d *Describer) trailer() (seat sim.Actor) {
	for d.leadOf(seat) > 0 {
		seat++
	}
	return seat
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
	if hundredths != 0 {
		f.Add(Points, hundredths)
		f.Add(SparePoints, hundredths*min(d.leadOf(seat), farAhead))
	}
}
