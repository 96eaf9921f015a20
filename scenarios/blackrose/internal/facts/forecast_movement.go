package facts

import (
	"github.com/augur/augur/scenarios/blackrose/internal/board"
	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
)

// walk follows the move's opening choice, or else the best destination. Within another choice it stays put.
func (d *Describer) walk(in *instruction, g *guess) program {
	var rooms board.RoomSet
	switch {
	case d.planning:
		d.addHundredths(Actions, smallFavour*d.amount(g, &in.Amount))
	case d.opening != play.NoOpening:
		rooms.Add(place(d.takeOpening()))
	case d.choices == 0:
		rooms = d.Destinations(&g.Scope, g.Self, d.amount(g, &in.Amount))
	}
	switch {
	case rooms == 0:
		return in.Next
	case rooms.Rest() == 0:
		d.runFrom(rooms.First(), in.Next, g)
	case in.Next == content.End && g.inPerson() && rooms&d.Fate == 0 && !d.entryMatters && d.scale > 0:
		d.runFrom(d.bestRoom(rooms), content.End, g)
	default:
		var trial guess
		var c contest
		d.openContest(&c)
		for to := range rooms.All {
			trial = *g
			d.runFrom(to, in.Next, &trial)
			d.judge(&c, &trial)
		}
		d.closeContest(&c, g)
	}
	return content.End
}

func (d *Describer) jump(in *instruction, g *guess) program {
	if to := d.RoomOf(&g.Scope); to.IsRoom() && !d.planning && d.CanEnter(&g.Scope, to) {
		d.runFrom(to, in.Next, g)
		return content.End
	}
	return in.Next
}

// runFrom forecasts the rest of an effect after a move. The model is lifted to its new room and put back.
func (d *Describer) runFrom(to place, rest program, g *guess) {
	mover := &d.Models[g.Self]
	was := mover.Place
	if to != was || !g.Self.IsMage() {
		d.arrive(g, to)
	}
	mover.Place = to
	d.run(rest, g)
	mover.Place = was
}

func (g *guess) inPerson() bool { return g.Self == modelID(g.Actor) }

// arrive forecasts what standing in a room means for the model that moves.
func (d *Describer) arrive(g *guess, to place) {
	if !g.inPerson() {
		d.add(FoeDistance, d.stepsToFoe(to))
		return
	}
	values, here := d.roomValues(), d.Models[g.Self].Place
	if d.Fate|values.perils != 0 || d.entryMatters {
		d.hazards(g, here, to)
	}
	now, then := values.of[here], values.of[to]
	d.add(QuestDistance, int(then.questSteps-now.questSteps))
	d.addHundredths(Exposure, int(then.foesNear-now.foesNear)*values.hurt)
	d.add(SpellsInRange, int(then.spellsInRange-now.spellsInRange))
}

// hazards forecasts what a mage is seen to set off on the way to a room.
func (d *Describer) hazards(g *guess, here, to place) {
	if d.Fate.Has(to) || d.entryMatters {
		// The model is lifted there, as the rules will find it.
		d.Models[g.Self].Place = to
		d.raising(g, content.OnEnters, play.NoModel, to)
		d.Models[g.Self].Place = here
	}
	if d.watched.Has(content.OnEnters) && to.IsRoom() {
		d.provokeOnTheWay(g, here, to)
	}
	if n := d.perilsOnTheWay(here, to); n > 0 {
		d.suffer(g, n*d.values.peril)
	}
}

// perilsOnTheWay counts the perilous rooms that a walk of one or two steps cannot avoid.
func (d *Describer) perilsOnTheWay(here, to place) (n int) {
	if d.values.perils.Has(to) && to != here {
		n++
	}
	if d.Distance(here, to) == 2 && d.Within(here, 1)&d.Within(to, 1)&^d.values.perils == 0 {
		n++
	}
	return n
}

// stepsToFoe returns the distance to the nearest other mage.
func (d *Describer) stepsToFoe(from place) int { return d.DistanceToNearest(from, d.foeRooms) }

// nearestToFoe returns the first of some rooms that is as near to another mage as any.
func (d *Describer) nearestToFoe(rooms board.RoomSet) place {
	return (rooms & d.foeRooms).OrElse(rooms).Least(d.stepsToFoe).First()
}
