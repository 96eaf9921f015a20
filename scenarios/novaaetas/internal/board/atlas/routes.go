package atlas

import (
	"math/bits"
	"slices"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
)

// The headings. Every clear square in reach of a move belongs to exactly one.
const (
	Engage   = iota // to a square to attack from, close to the Prey
	StandOff        // to one farther off
	Approach        // toward the nearest of either, by a shortest way
	Withdraw        // anywhere else
	Headings
)

// Route is a square with the steps to it. Routes are ordered by steps and then by square.
type Route uint16

// NoRoute is longer than any move.
const NoRoute Route = 0xffff

// RouteTo returns the route of some steps to a square.
func RouteTo(q grid.Square, steps int) Route { return Route(steps)<<8 | Route(q) }

// To returns the square.
func (r Route) To() grid.Square { return grid.Square(r) }

// Steps returns the length.
func (r Route) Steps() int { return int(r >> 8) }

// AppendRoutes appends, in order, the routes of up to so many steps to clear squares.
func (a *Atlas) AppendRoutes(routes []Route, prey, from grid.Square, most int) []Route {
	return a.appendRoutes(routes, a.terms.passable().Without(grid.Only(prey)), from, most)
}

func (a *Atlas) appendRoutes(routes []Route, open grid.Set, from grid.Square, most int) []Route {
	for steps, reached := 1, grid.Only(from); steps <= most; steps++ {
		grown := reached.Grow(open)
		for q := range grown.Without(reached).And(a.terms.Clear).All {
			routes = append(routes, RouteTo(q, steps))
		}
		reached = grown
	}
	return routes
}

// Heading returns the heading of a Hero's route between two spots.
func (a *Atlas) Heading(seat int, from, to *Spot, steps int) int {
	switch gap := int(to.Gaps[seat]); {
	case gap == 0 && to.Distance() <= a.terms.Close:
		return Engage
	case gap == 0:
		return StandOff
	case gap == int(from.Gaps[seat])-steps:
		return Approach
	}
	return Withdraw
}

// FanSteps is the longest move whose routes, of which there are up to 60, fit the bits of a word.
const FanSteps = 5

// Fan holds the routes of up to [FanSteps] from one square. One of them may end on the Prey.
type Fan struct {
	// ends holds how many routes take at most each number of steps.
	ends [8]uint8
	// The last of routes is where the search of an empty set stops.
	routes [65]Route
}

// Picks is a set of a fan's routes.
type Picks uint64

// First returns the first of some routes, or [NoRoute].
func (f *Fan) First(picks Picks) Route { return f.routes[bits.TrailingZeros64(uint64(picks))] }

// Within returns the routes of at most so many steps, up to [FanSteps].
func (f *Fan) Within(steps int) Picks { return 1<<(f.ends[uint(steps)%8]%64) - 1 }

// shortOf holds the most steps of a fan that fall short of each gap.
var shortOf = func() (steps [256]uint8) {
	for gap := range steps {
		steps[gap] = uint8(min(max(gap-1, 0), FanSteps))
	}
	return steps
}()

// Fan returns the fan of a Hero on a square, and sorts its routes by heading.
func (a *Atlas) Fan(v *View, byHeading *[Headings]Picks, seat uint8, prey, from grid.Square) *Fan {
	spot, pair := &v.spots[prey][from], a.pair(prey, from)
	fan, onward, near := &a.fans[spot.fan], v.onward[seat%Seats][pair], a.close[pair]
	// An onward route that is shorter than the gap approaches, and any other ends on a square to attack from.
	approach := onward & fan.Within(int(shortOf[spot.Gaps[seat%Seats]]))
	firing := onward ^ approach
	byHeading[Engage], byHeading[StandOff] = firing&near, firing&^near
	byHeading[Approach], byHeading[Withdraw] = approach, fan.Within(FanSteps)^onward
	return fan
}

func (a *Atlas) pair(prey, from grid.Square) int {
	return int(a.numbers[prey])*a.squares + int(a.numbers[from])
}

func newFan(routes []Route) Fan {
	var f Fan
	f.routes[len(f.routes)-1] = NoRoute
	for i, route := range routes {
		f.routes[i] = route
		for steps := route.Steps(); steps <= FanSteps; steps++ {
			f.ends[steps]++
		}
	}
	return f
}

// chartFans gives each square one fan, and another for each place of the Prey that lengthens one of its routes.
func (a *Atlas) chartFans() {
	t := &a.terms
	a.close = make([]Picks, a.squares*a.squares)
	var round []Route
	for from := range t.Clear.All {
		usual, usualFan := a.appendRoutes(nil, t.passable(), from, FanSteps), len(a.fans)
		a.fans = append(a.fans, newFan(usual))
		for prey := range t.Clear.Without(grid.Only(from)).All {
			spot := &a.views[Uncrowded].spots[prey][from]
			spot.fan = uint16(usualFan)
			if spot.Distance() < FanSteps {
				if round = a.AppendRoutes(round[:0], prey, from, FanSteps); !sameBut(prey, usual, round) {
					spot.fan = uint16(len(a.fans))
					a.fans = append(a.fans, newFan(round))
				}
			}
		}
	}
}

// sameBut reports whether a list of routes is another without the one to some square.
func sameBut(q grid.Square, with, without []Route) bool {
	if i := slices.IndexFunc(with, func(r Route) bool { return r.To() == q }); i >= 0 {
		return len(without) >= i && slices.Equal(with[:i], without[:i]) && slices.Equal(with[i+1:], without[i:])
	}
	return slices.Equal(with, without)
}

// sortRoutes fills in a view's onward routes, for the Heroes of up to some reach.
func (a *Atlas) sortRoutes(v *View, longest int) {
	t := &a.terms
	for seat, reach := range t.Reaches {
		if like := slices.Index(t.Reaches[:], reach); like < seat || reach > longest {
			v.onward[seat] = v.onward[like]
			continue
		}
		v.onward[seat] = make([]Picks, len(a.close))
		for prey := range t.Clear.All {
			for from := range t.Clear.Without(grid.Only(prey)).All {
				by, pair := a.byHeading(v.spots[prey], seat, prey, from), a.pair(prey, from)
				v.onward[seat][pair] = by[Engage] | by[StandOff] | by[Approach]
				a.close[pair] |= by[Engage]
			}
		}
	}
}

func (a *Atlas) byHeading(spots *Spots, seat int, prey, from grid.Square) (picks [Headings]Picks) {
	fan := &a.fans[spots[from].fan]
	for i, route := range fan.routes[:fan.ends[FanSteps]] {
		if route.To() != prey {
			picks[a.Heading(seat, &spots[from], &spots[route.To()], route.Steps())] |= 1 << (i % 64)
		}
	}
	return picks
}
