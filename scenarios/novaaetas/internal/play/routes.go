package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/atlas"
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/kit"
)

// Routes is where the active Hero can go. It is kept while nobody moves, so some may have become too long.
type Routes struct {
	View *atlas.View
	// Nearest is the first free square of each heading, or atlas.NoRoute.
	Nearest [Headings]atlas.Route
	// MayTend says that a move might bring a KO Hero into range of the Hero's heal: one onto a tending square.
	MayTend, known bool
	tending        grid.Set
	// picks holds each heading's routes in the fan, whether or not their squares are free.
	picks [Headings]atlas.Picks
	// fan is nil for a move that is too long for one. Then list holds the routes.
	fan  *atlas.Fan
	list []atlas.Route
}

// Routes returns those of the active Hero.
func (g *Game) Routes() *Routes {
	if !g.routes.known {
		g.findRoutes()
	}
	return &g.routes
}

func (g *Game) findRoutes() {
	r, reach, crowding := &g.routes, g.ReachOf(g.Active), atlas.Uncrowded
	if reach == 1 {
		crowding = g.crowding()
	}
	r.known, r.View = true, g.Atlas.View(g.Prey.At, reach, crowding)
	r.MayTend = g.Standing != g.Everyone && g.HeroCard.Heal != nil && g.findTendingSquares()
	if g.squaresLeft() > atlas.FanLength {
		g.findLongRoutes()
		return
	}
	fan := g.Atlas.Fan(r.View, g.Prey.At, g.Hero.At, (*[atlas.Headings]atlas.Picks)(r.picks[:]))
	r.fan, r.Nearest[Tend] = fan, atlas.NoRoute
	if r.MayTend {
		g.takeTendingRoutes()
	}
	for heading := range atlas.Headings {
		r.Nearest[heading] = g.firstFree(fan, r.picks[heading])
	}
}

// crowding returns the side of the Prey taken by the Hero nearest to the active one, unless that one is there too.
func (g *Game) crowding() atlas.Crowding {
	beside := g.heroesWithin(1, g.Prey.At)
	if beside == 0 || beside.Has(g.Active) {
		return atlas.Uncrowded
	}
	nearest := g.Heroes[beside.First()].At
	for who := range beside.Rest().All {
		if at := g.Heroes[who].At; grid.Distance(g.Hero.At, at) < grid.Distance(g.Hero.At, nearest) {
			nearest = at
		}
	}
	return atlas.CrowdedFrom(nearest, g.Prey.At)
}

func (g *Game) firstFree(fan *atlas.Fan, picks atlas.Picks) atlas.Route {
	for ; ; picks = picks.Rest() {
		if route := fan.First(picks); !g.Taken[route.To()] || picks == 0 {
			return route
		}
	}
}

func (g *Game) findTendingSquares() bool {
	reach, at := g.HeroCard.Heal.Range, g.Hero.At
	tended := g.heroesWithin(reach+g.squaresLeft(), at) &^ g.heroesWithin(reach, at) &^ g.Standing
	g.routes.tending = grid.Set{}
	for who := range tended.All {
		g.routes.tending = g.routes.tending.Or(grid.Within(reach, g.Heroes[who].At))
	}
	return tended != 0
}

// takeTendingRoutes gives the heading to tend its routes, from among those of the others.
func (g *Game) takeTendingRoutes() {
	r := &g.routes
	r.picks[Tend] = 0
	for i := range r.fan.Within(g.squaresLeft()).All {
		r.picks[Tend].AddIf(i, r.tending.Has(r.fan.First(kit.Only(i)).To()))
	}
	for heading := range atlas.Headings {
		r.picks[heading] &^= r.picks[Tend]
	}
	r.Nearest[Tend] = g.firstFree(r.fan, r.picks[Tend])
}

func (g *Game) findLongRoutes() {
	r := &g.routes
	r.fan, r.list = nil, g.Atlas.AppendRoutes(r.list[:0], g.Prey.At, g.Hero.At, g.squaresLeft())
	for heading := range Headings {
		r.Nearest[heading] = atlas.NoRoute
	}
	for _, route := range r.list {
		if heading := g.headingOf(route); !g.Taken[route.To()] {
			r.Nearest[heading] = min(r.Nearest[heading], route)
		}
	}
}

func (g *Game) headingOf(route atlas.Route) MoveKind {
	r := &g.routes
	if r.MayTend && r.tending.Has(route.To()) {
		return Tend
	}
	return MoveKind(g.Atlas.Heading(r.View, g.Hero.At, route))
}

func (g *Game) offerSquares(moves moveList) moveList {
	r, heading, longest := g.Routes(), g.heading, g.squaresLeft()
	if fan := r.fan; fan != nil {
		for picks := r.picks[heading] & fan.Within(longest); picks != 0; picks = picks.Rest() {
			route := fan.First(picks)
			moves = moves.andIf(!g.Taken[route.To()], heading.along(route))
		}
		return moves
	}
	for _, route := range r.list {
		if route.Length() <= longest && !g.Taken[route.To()] && g.headingOf(route) == heading {
			moves = append(moves, heading.along(route))
		}
	}
	return moves
}
