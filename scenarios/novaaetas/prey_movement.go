package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
)

// preyOpen returns the squares that the Prey can cross.
func (s *state) preyOpen() grid.Set { return s.rules.field.passable.Without(s.squaresOf(s.standing)) }

// preyStops returns the squares that the Prey can end on, its own included.
func (s *state) preyStops() grid.Set { return s.rules.field.clear.Without(s.squaresOf(s.everyone())) }

func (s *state) preySees(from grid.Square, who sim.Actor) bool {
	return grid.Sees(from, s.heroes[who].at, s.rules.field.blocking.Or(s.squaresOf(s.standing)))
}

func (s *state) movePrey(to grid.Square, verb string) {
	if s.rec.Narrating() && to != s.prey.at {
		s.rec.Say("prey_move", "%s %s %v", s.rules.prey.name, verb, to)
	}
	s.place(&s.prey, to)
	s.forget()
}

// stalk walks the Prey toward the nearest square with range and sight of a Hero.
func (s *state) stalk(who sim.Actor, steps, reach int) {
	if grid.Distance(s.prey.at, s.heroes[who].at) <= reach && s.preySees(s.prey.at, who) {
		return
	}
	open, stops := s.preyOpen(), s.preyStops()
	goal, found := s.vantage(who, open, stops.And(s.rules.field.within[reach][s.heroes[who].at]))
	if !found {
		return
	}
	reachable, near := grid.Only(s.prey.at).Flood(open, steps).And(stops), grid.Only(goal)
	for near.And(reachable).Empty() {
		near = near.Grow(open)
	}
	if !near.Has(s.prey.at) {
		s.movePrey(near.And(reachable).First(), "moves to")
	}
}

// vantage returns the candidate square with sight of a Hero that the Prey can walk to soonest.
func (s *state) vantage(who sim.Actor, open, candidates grid.Set) (grid.Square, bool) {
	var seen grid.Set
	for reached := grid.Only(s.prey.at); reached != seen; seen, reached = reached, reached.Grow(open) {
		for q := range reached.Without(seen).And(candidates).All {
			if s.preySees(q, who) {
				return q, true
			}
			s.routine(ruleSight)
		}
	}
	return 0, false
}

func (s *state) placeBeside(who sim.Actor) {
	best, least := s.prey.at, grid.MaxDistance+1
	for q := range s.rules.field.within[1][s.heroes[who].at].And(s.preyStops()).All {
		if distance := grid.Distance(s.prey.at, q); distance < least {
			best, least = q, distance
		}
	}
	s.movePrey(best, "is placed on")
}

// flee puts the Prey on whichever of some squares is farthest from the nearest standing Hero.
func (s *state) flee(squares grid.Set, verb string) {
	squares = squares.And(s.preyStops())
	for radius := 1; ; radius++ {
		farther := squares
		for rest := s.standing; rest != 0; rest &= rest - 1 {
			farther = farther.Without(s.rules.field.within[radius][s.heroes[rest.First()].at])
		}
		if farther.Empty() {
			s.movePrey(squares.First(), verb)
			return
		}
		squares = farther
	}
}
