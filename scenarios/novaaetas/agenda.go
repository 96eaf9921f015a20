package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
)

type taskKind uint8

const (
	taskArrive   taskKind = iota // the Hero, if a Reaction Attack left them on square from, reaches square index
	taskAttack                   // the Hero, having charged, makes attack index
	taskCardStep                 // the Prey takes step index of its card
	taskStrike                   // the Hero defends against blow index
	taskShove                    // the Hero is pushed index squares
)

// task is something that waits for a decision, or for another task, to finish.
type task struct {
	kind  taskKind
	hero  sim.Actor
	from  grid.Square
	index uint16
}

// agenda is a stack. At its deepest it holds a card's next step, a strike for all Heroes but one, and that
// one's Push under the Reaction Attack that it provokes.
type agenda struct {
	tasks [maxHeroes + 2]task
	depth uint8
}

func (a *agenda) push(t task) {
	a.tasks[a.depth] = t
	a.depth++
}

func (s *state) doTask() {
	s.pending.depth--
	switch t := s.pending.tasks[s.pending.depth]; t.kind {
	case taskArrive:
		s.arrive(t.from, grid.Square(t.index))
	case taskAttack:
		s.beginAttack(uint8(t.index))
	case taskCardStep:
		s.takeCardStep(int(t.index))
	case taskStrike:
		s.beginDefence(t.hero, blowID(t.index))
	case taskShove:
		s.shove(t.hero, int(t.index))
	}
}
