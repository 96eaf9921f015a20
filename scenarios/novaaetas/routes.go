package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// routes is where the active Hero can go. It is kept while nobody moves, so some may have become too long.
type routes struct {
	known bool
	spots *atlas.Spots
	here  *atlas.Spot
	// nearest is the first free square of each heading, or NoRoute.
	nearest [headings]atlas.Route
	// picks holds each heading's routes in fan, whether or not their squares are free.
	picks [headings]atlas.Picks
	// fan is nil for a move that is too long for one. Then list holds the routes.
	fan  *atlas.Fan
	list []atlas.Route
	// tending holds the squares from which the Hero's heal would reach a KO Hero whom it does not reach now.
	tending grid.Set
	tends   bool
}

// steps returns how far the active Hero can still move.
func (s *state) steps() int {
	if s.stepCost > 1 {
		return s.ap >> 1
	}
	return s.ap
}

func (s *state) findRoutes() {
	ro, from := &s.routes, s.hero().at
	view := s.rules.atlas.View(atlas.Uncrowded)
	if s.profile.reach == 1 {
		view = s.rules.atlas.View(s.crowding())
	}
	ro.known, ro.spots = true, view.Around(s.prey.at)
	ro.here = &ro.spots[from]
	ro.tends = s.profile.tends&^s.standing != 0 && s.findTending(s.steps())
	if s.steps() > atlas.FanSteps {
		s.findLongRoutes(s.steps())
		return
	}
	fan := s.rules.atlas.Fan(view, (*[atlas.Headings]atlas.Picks)(ro.picks[:]), uint8(s.active), s.prey.at, from)
	ro.fan, ro.nearest[moveTend] = fan, atlas.NoRoute
	if ro.tends {
		s.takeTendingRoutes()
		return
	}
	engage, standOff := fan.First(ro.picks[moveEngage]), fan.First(ro.picks[moveStandOff])
	approach, withdraw := fan.First(ro.picks[moveApproach]), fan.First(ro.picks[moveWithdraw])
	ro.nearest[moveEngage], ro.nearest[moveStandOff], ro.nearest[moveApproach], ro.nearest[moveWithdraw] = engage, standOff, approach, withdraw
	if s.taken[engage.To()]|s.taken[standOff.To()]|s.taken[approach.To()]|s.taken[withdraw.To()] != 0 {
		s.skipTakenSquares()
	}
}

// crowding returns the side of the Prey taken by the Hero nearest to the active one, unless that one is there too.
func (s *state) crowding() atlas.Crowding {
	spots, h := s.spots(), &s.heroes
	beside := s.everyone() & seatsWhere(spots[h[0].at].Distance() == 1, spots[h[1].at].Distance() == 1,
		spots[h[2].at].Distance() == 1, spots[h[3].at].Distance() == 1)
	if beside == 0 || beside.Has(s.active) {
		return atlas.Uncrowded
	}
	nearest, ruler := h[beside.First()].at, &s.rules.field.rulers[s.hero().at]
	for rest := beside & (beside - 1); rest != 0; rest &= rest - 1 {
		if at := h[rest.First()].at; ruler[at] < ruler[nearest] {
			nearest = at
		}
	}
	return atlas.CrowdedFrom(nearest, s.prey.at)
}

func (s *state) skipTakenSquares() {
	for heading := range moveTend {
		if ro := &s.routes; s.taken[ro.nearest[heading].To()] != 0 {
			ro.nearest[heading] = s.firstFree(ro.fan, ro.picks[heading])
		}
	}
}

func (s *state) firstFree(fan *atlas.Fan, picks atlas.Picks) atlas.Route {
	for ; ; picks &= picks - 1 {
		if route := fan.First(picks); s.taken[route.To()] == 0 || picks == 0 {
			return route
		}
	}
}

// findTending reports whether a move of some steps might bring a KO Hero into range of the active Hero's heal.
func (s *state) findTending(steps int) bool {
	reach := s.profile.heal.reach
	tended := s.heroesWithin(reach+steps) &^ s.heroesWithin(reach) &^ s.standing
	s.routes.tending = grid.Set{}
	for rest := tended; rest != 0; rest &= rest - 1 {
		s.routes.tending = s.routes.tending.Or(s.rules.field.within[reach][s.heroes[rest.First()].at])
	}
	return tended != 0
}

// takeTendingRoutes gives the heading to tend its routes, from among those of the others.
func (s *state) takeTendingRoutes() {
	ro := &s.routes
	var tending atlas.Picks
	for rest := ro.fan.Within(s.steps()); rest != 0; rest &= rest - 1 {
		tending |= rest & -rest * atlas.Picks(kit.OneIf(ro.tending.Has(ro.fan.First(rest).To())))
	}
	for heading := range moveTend {
		ro.picks[heading] &^= tending
		ro.nearest[heading] = s.firstFree(ro.fan, ro.picks[heading])
	}
	ro.picks[moveTend] = tending
	ro.nearest[moveTend] = s.firstFree(ro.fan, tending)
}

func (s *state) findLongRoutes(steps int) {
	ro := &s.routes
	ro.fan, ro.list = nil, s.rules.atlas.AppendRoutes(ro.list[:0], s.prey.at, s.hero().at, steps)
	for heading := range headings {
		ro.nearest[heading] = atlas.NoRoute
	}
	for _, route := range ro.list {
		if heading := s.headingOf(route); s.taken[route.To()] == 0 {
			ro.nearest[heading] = min(ro.nearest[heading], route)
		}
	}
}

func (s *state) headingOf(route atlas.Route) moveKind {
	if s.routes.tends && s.routes.tending.Has(route.To()) {
		return moveTend
	}
	spots := s.routes.spots
	return moveKind(s.rules.atlas.Heading(int(s.active), &spots[s.hero().at], &spots[route.To()], route.Steps()))
}

func (s *state) spots() *atlas.Spots { return s.rules.atlas.View(atlas.Uncrowded).Around(s.prey.at) }

func (s *state) offerSquares() {
	if s.decider = s.active; !s.routes.known {
		s.findRoutes()
	}
	fan, base := s.routes.fan, encode(s.heading, 0, 0)
	if fan == nil {
		s.offerFarSquares()
		return
	}
	var n uint8
	for picks := s.routes.picks[s.heading] & fan.Within(s.steps()); picks != 0; picks &= picks - 1 {
		route := fan.First(picks)
		s.moves[n] = base | sim.Move(route)
		n += 1 - s.taken[route.To()]
	}
	s.offers = n
}

func (s *state) offerFarSquares() {
	s.offers = 0
	for _, route := range s.routes.list {
		if route.Steps() <= s.steps() && s.taken[route.To()] == 0 && s.headingOf(route) == s.heading {
			s.offer(s.heading, route.Steps(), int(route.To()))
		}
	}
}
