package play

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
)

// Step is something that is still to happen. Its constructor says which accessors it has.
type Step struct {
	kind stepKind
	hero sim.Actor
	from grid.Square
	n    uint16
}

type stepKind uint8

const (
	effectStep stepKind = iota
	defendStep
	pushStep
	arriveStep
	chargeStep
)

func cardEffect(index int) Step { return Step{kind: effectStep, n: uint16(index)} }
func (s Step) effect() int      { return int(s.n) }

func defend(who sim.Actor, against content.AttackID) Step {
	return Step{defendStep, who, 0, uint16(against)}
}
func (s Step) attack() content.AttackID { return content.AttackID(s.n) }

func finishPush(who sim.Actor, squares int) Step { return Step{pushStep, who, 0, uint16(squares)} }
func (s Step) squares() int                      { return int(s.n) }

func finishMove(who sim.Actor, from, to grid.Square) Step {
	return Step{arriveStep, who, from, uint16(to)}
}
func (s Step) to() grid.Square { return grid.Square(s.n) }

func finishCharge() Step { return Step{kind: chargeStep} }

func (g *Game) perform(step Step) {
	switch step.kind {
	case effectStep:
		g.resolveCardFrom(step.effect())
	case defendStep:
		g.beginDefense(step.hero, step.attack())
	case pushStep:
		g.movePushed(step.hero, step.squares())
	case arriveStep:
		g.arrive(step.from, step.to())
	case chargeStep:
		g.beginAttack(g.Using())
	}
}
