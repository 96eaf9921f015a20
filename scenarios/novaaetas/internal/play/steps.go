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
	// extra is the Hits beyond an Attack's usual ones, or the defender of an attack that ends.
	extra int8
	n     uint16
}

type stepKind uint8

const (
	textStep stepKind = iota
	defendStep
	rollDefenseStep
	rollAttackStep
	endAttackStep
	pushStep
	arriveStep
	chargeStep
	restoreStep
	beginPreyStep
	drawStep
	endPreyStep
	closeStep
)

func runText() Step { return Step{kind: textStep} }

func defend(who sim.Actor, against content.AttackID, extraHits int) Step {
	return Step{kind: defendStep, hero: who, extra: int8(extraHits), n: uint16(against)}
}
func (s Step) attack() content.AttackID { return content.AttackID(s.n) }
func (s Step) extraHits() int           { return int(s.extra) }

func endAttack(attacker, defender sim.Actor, with means) Step {
	return Step{kind: endAttackStep, hero: attacker, extra: int8(defender), n: uint16(with)}
}
func (s Step) defender() sim.Actor { return sim.Actor(s.extra) }

func finishPush(who sim.Actor, squares int) Step {
	return Step{kind: pushStep, hero: who, n: uint16(squares)}
}
func (s Step) squares() int { return int(s.n) }

func finishMove(who sim.Actor, from, to grid.Square) Step {
	return Step{kind: arriveStep, hero: who, from: from, n: uint16(to)}
}
func (s Step) to() grid.Square { return grid.Square(s.n) }

func finishCharge() Step { return Step{kind: chargeStep} }

// restoreActive hands the activation back after another Hero's Dashes.
func restoreActive(who sim.Actor, ap int) Step {
	return Step{kind: restoreStep, hero: who, n: uint16(ap)}
}
func (s Step) ap() int { return int(s.n) }

func (g *Game) perform(step Step) {
	switch step.kind {
	case textStep:
		g.runText()
	case defendStep:
		g.beginDefense(step)
	case rollDefenseStep:
		g.rollDefense(step)
	case rollAttackStep:
		if g.canStillAttack() {
			g.rollAttack(g.Using())
		}
	case endAttackStep:
		g.Machine.Raise(clash(content.AtAttackEnd, step.hero, step.defender(), 0, means(step.n)))
	case pushStep:
		g.movePushed(step.hero, step.squares())
	case arriveStep:
		g.arrive(step.from, step.to())
	case chargeStep:
		g.beginAttack(g.Using())
	case restoreStep:
		g.setActive(step.hero)
		g.AP = step.ap()
		g.markAllChanged()
	case beginPreyStep:
		g.beginPreyActivation()
	case drawStep:
		g.drawCard()
	case endPreyStep:
		g.endPreyActivation()
	case closeStep:
		g.close()
	}
}
