package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/grid"
)

// layout is all that routes depend on, packed a byte to a model, with the active Hero on top.
type layout uint64

// routes is where the active Hero can go. It is kept until a model moves or another Hero acts, and its
// floods are taken only as far as the decisions need.
type routes struct {
	layout layout
	*goals
	// gap is the Hero's steps from a square to attack from.
	gap int
	// ends holds the free squares, however far, that each heading could end on.
	ends [headings]grid.Set
	// nearest is the first of each heading's nearest squares. Its steps are 0 until the flood finds it.
	nearest [headings]route
	// rings holds what lies exactly each number of steps from the Hero, up to flooded, and reached all of it.
	rings   [maxTime + 1]grid.Set
	reached grid.Set
	flooded int
}

// goals is a flood from the squares that a Hero can attack from. It outlasts the Hero's own moves.
type goals struct {
	open grid.Set
	// toward holds what lies within each number of steps of such a square, up to charted.
	charted int
	toward  [grid.Squares]grid.Set
}

type route struct {
	to    grid.Square
	steps uint8
}

func (s *state) layout() layout {
	h := &s.heroes
	return layout(s.standing)<<48 | layout(s.active+1)<<40 | layout(s.prey.at)<<32 | layout(h[3].at)<<24 | layout(h[2].at)<<16 | layout(h[1].at)<<8 | layout(h[0].at)
}

// steps returns how far the active Hero can still move.
func (s *state) steps() int { return int(s.ap) >> (s.stepCost() - 1) }

func (s *state) chartRoutes() {
	field, ro, at := &s.rules.field, &s.routes, s.heroes[s.active].at
	if ro.layout == s.layout() {
		return
	}
	free, here := s.freeSquares(), field.within[0][at]
	firing := field.firingSquares(s.prey.at, s.rules.party[s.active].reach)
	open, wanted := field.passable.Without(field.within[0][s.prey.at]), firing.And(free.Or(here))
	if wanted.Empty() {
		// Every such square is taken, so the best that the Hero can do is queue.
		wanted = firing
	}
	ro.layout, ro.goals = s.layout(), &s.goals[s.active]
	if ro.open != open || ro.toward[0] != wanted {
		ro.open, ro.toward[0], ro.charted = open, wanted, 0
	}
	ro.reached, ro.flooded, ro.nearest = field.within[1][at].And(open), 1, [headings]route{}
	ro.rings[1] = ro.reached.Without(here)
	ro.gap = ro.gapAt(at, 0, grid.Squares)
	near := field.within[s.rules.hazards.closeReach][s.prey.at]
	ro.ends[moveTend] = s.tendingSquares().And(free)
	free = free.Without(ro.ends[moveTend])
	ro.ends[moveEngage], ro.ends[moveStandOff] = wanted.And(free).And(near), wanted.And(free).Without(near)
	ro.ends[moveApproach], ro.ends[moveWithdraw] = free.Without(firing), free.Without(firing)
}

// gapAt returns the steps from a square to the nearest one to attack from, given bounds on them. Squares
// that are cut off from all of those count as one step beyond the farthest that is not.
func (g *goals) gapAt(q grid.Square, least, most int) int {
	for steps := least; steps < most; steps++ {
		if steps > g.charted {
			grown := g.toward[g.charted].Grow(g.open)
			if grown == g.toward[g.charted] {
				return steps
			}
			g.charted++
			g.toward[g.charted] = grown
		}
		if g.toward[steps].Has(q) {
			return steps
		}
	}
	return most
}

// progress returns how much nearer to a square to attack from the Hero is after a move of at most so many steps.
func (ro *routes) progress(heading moveKind, to grid.Square, steps int) int {
	switch heading {
	case moveEngage, moveStandOff:
		return ro.gap
	case moveApproach:
		return steps
	default:
		return ro.gap - ro.gapAt(to, max(0, ro.gap-steps), ro.gap+steps)
	}
}

// flood extends the rings to so many steps from the Hero.
func (ro *routes) flood(steps int) {
	for ro.flooded < steps {
		grown := ro.reached.Grow(ro.open)
		ro.flooded++
		ro.rings[ro.flooded], ro.reached = grown.Without(ro.reached), grown
	}
}

// squares returns those of a heading that take exactly so many steps.
func (ro *routes) squares(heading moveKind, steps int) grid.Set {
	if ro.flooded < steps {
		ro.flood(steps)
	}
	squares := ro.rings[steps].And(ro.ends[heading])
	switch {
	case heading == moveApproach:
		return squares.And(ro.toward[ro.gap-steps])
	case heading == moveWithdraw && steps < ro.gap:
		return squares.Without(ro.toward[ro.gap-steps])
	}
	return squares
}

// span bounds the steps that a heading's squares can take, so that no flood is made in vain.
func (s *state) span(heading moveKind, steps int) (least, most int) {
	ro := &s.routes
	switch {
	case heading == moveWithdraw, heading == moveTend && !ro.ends[moveTend].Empty():
		return 1, steps
	case heading == moveApproach:
		return 1, min(steps, ro.gap-1)
	case ro.gap > steps || ro.ends[heading].And(s.rules.field.within[steps][s.heroes[s.active].at]).Empty():
		return 1, 0
	}
	return max(1, ro.gap), steps
}

func (s *state) offerHeadings() {
	s.chartRoutes()
	steps := s.steps()
	for heading := range headings {
		nearest := &s.routes.nearest[heading]
		if nearest.steps == 0 {
			s.findNearest(heading, steps)
		}
		if nearest.steps != 0 && int(nearest.steps) <= steps {
			s.offer(heading, 0, 0)
		}
	}
}

func (s *state) findNearest(heading moveKind, limit int) {
	for steps, most := s.span(heading, limit); steps <= most; steps++ {
		if squares := s.routes.squares(heading, steps); !squares.Empty() {
			s.routes.nearest[heading] = route{squares.First(), uint8(steps)}
			return
		}
	}
}

func (s *state) offerSquares() {
	s.chartRoutes()
	for steps, most := s.span(s.heading, s.steps()); steps <= most; steps++ {
		s.moves = grid.AppendTo(s.moves, s.routes.squares(s.heading, steps), encode(s.heading, steps, 0))
	}
}

// tendingSquares returns where the active Hero's heal would reach a KO Hero whom it does not reach now.
func (s *state) tendingSquares() (squares grid.Set) {
	heal := s.rules.party[s.active].heal
	for rest := s.everyone() &^ s.standing; heal != nil && rest != 0; rest &= rest - 1 {
		if around := &s.rules.field.within[heal.reach][s.heroes[rest.First()].at]; !around.Has(s.heroes[s.active].at) {
			squares = squares.Or(*around)
		}
	}
	return squares
}
