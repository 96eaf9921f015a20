package atlas

import (
	"math"
	"math/bits"
	"slices"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim/kit"
)

// The headings. Every clear square in reach of a move belongs to exactly one.
const (
	Engage   = iota // to a square to attack from, close to the Prey
	StandOff        // to one farther off
	Approach        // toward the nearest of either, by a shortest way
	Withdraw        // anywhere else
	Headings
)

// Route is a square with the length of the way to it. Routes are ordered by length and then by square.
type Route uint16

// NoRoute is longer than any move.
const NoRoute Route = math.MaxUint16

// RouteTo returns the route of some length to a square.
func RouteTo(q grid.Square, length int) Route { return Route(length*grid.Squares) + Route(q) }

// To returns the square.
func (r Route) To() grid.Square { return grid.Square(r % grid.Squares) }

// Length returns the squares walked.
func (r Route) Length() int { return int(r / grid.Squares) }

// AppendRoutes appends, in order, the routes of up to some length to clear squares.
func (a *Atlas) AppendRoutes(routes []Route, prey, from grid.Square, longest int) []Route {
	return a.appendRoutes(routes, a.passable.Without(grid.Only(prey)), from, longest)
}

func (a *Atlas) appendRoutes(routes []Route, open grid.Set, from grid.Square, longest int) []Route {
	for length, reached := 1, grid.Only(from); length <= longest; length++ {
		grown := reached.Grow(open)
		for q := range grown.Without(reached).And(a.terms.Clear).All {
			routes = append(routes, RouteTo(q, length))
		}
		reached = grown
	}
	return routes
}

// Heading returns the heading of a Hero's route from a square.
func (a *Atlas) Heading(v *View, from grid.Square, route Route) int {
	switch gap := int(v.Gaps[route.To()]); {
	case gap == 0 && int(v.Distance[route.To()]) <= a.terms.Close:
		return Engage
	case gap == 0:
		return StandOff
	case gap == int(v.Gaps[from])-route.Length():
		return Approach
	}
	return Withdraw
}

// FanLength is the longest move whose routes, of which there are up to 60, fit a set of [Picks].
const FanLength = 5

// Fan holds, in order, the routes of up to [FanLength] from one square. One of them may end on the Prey.
type Fan struct {
	// upTo counts the routes of at most each length.
	upTo [FanLength + 1]uint8
	// The last is NoRoute, which is where the search of an empty set stops.
	routes [65]Route
}

// Picks is a set of a fan's routes.
type Picks = kit.Set[uint8]

// First returns the first of some routes, or [NoRoute].
func (f *Fan) First(picks Picks) Route { return f.routes[bits.TrailingZeros64(uint64(picks))] }

// Within returns the routes of at most some length, up to [FanLength].
func (f *Fan) Within(length int) Picks { return 1<<f.upTo[length] - 1 }

// Fan returns the fan of a Hero on a square, and sorts its routes by heading.
func (a *Atlas) Fan(v *View, prey, from grid.Square, byHeading *[Headings]Picks) *Fan {
	fan, onward := a.around[prey].fans[from], v.onward[from]
	// An onward route that is shorter than the gap approaches, and any other ends on a square to attack from.
	approach := onward & fan.Within(min(max(int(v.Gaps[from])-1, 0), FanLength))
	firing := onward &^ approach
	byHeading[Engage], byHeading[StandOff] = firing&fan.close, firing&^fan.close
	byHeading[Approach], byHeading[Withdraw] = approach, fan.Within(FanLength)&^onward
	return fan.Fan
}

func (f *Fan) all() []Route { return f.routes[:f.upTo[FanLength]] }

func newFan(routes []Route) *Fan {
	f := new(Fan)
	f.routes[len(f.routes)-1] = NoRoute
	for i, route := range routes {
		f.routes[i] = route
		for length := route.Length(); length <= FanLength; length++ {
			f.upTo[length]++
		}
	}
	return f
}

// chartFans gives a square one fan, and another for each place of the Prey that lengthens one of its routes.
func (a *Atlas) chartFans(from grid.Square) {
	usual := newFan(a.appendRoutes(nil, a.passable, from, FanLength))
	for prey := range a.clearBut(from).All {
		fan := &a.around[prey].fans[from]
		if fan.Fan = usual; grid.Distance(prey, from) < FanLength {
			others := slices.DeleteFunc(slices.Clone(usual.all()), func(r Route) bool { return r.To() == prey })
			if round := a.AppendRoutes(nil, prey, from, FanLength); !slices.Equal(round, others) {
				fan.Fan = newFan(round)
			}
		}
		for i, route := range fan.all() {
			if grid.Distance(prey, route.To()) <= a.terms.Close {
				fan.close.Add(uint8(i))
			}
		}
	}
}
