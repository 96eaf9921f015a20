package play

import (
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestChargeAndInsult(t *testing.T) {
	s := newScene(t, "skills=charge,insult")
	s.put(valerio, 6, 10)
	s.activate(valerio)
	simtest.Equal(t, "may charge from 5 squares", s.can(Charge, 0), false)
	s.do(Insult, 0)
	simtest.Equal(t, "Threat", s.Heroes[valerio].Threat, 1)
	simtest.Equal(t, "may insult twice", s.can(Insult, 0), false)
	s.put(valerio, 6, 9)
	s.rolls(valerio, 6, 2, 2, 2)
	s.do(Charge, 0)
	s.play(Dash, 0, int(grid.At(6, 6)))
	s.holds(ThePrey, 1)
	simtest.Equal(t, "token", s.Heroes[valerio].Token, 1+4)
	s.ExpectRules(content.RuleCharge, content.RuleDash, content.RuleInsult)
}

func TestFlankSwapAndSpellSkills(t *testing.T) {
	s := newScene(t, "skills=all")
	s.put(vincenzo, 6, 6)
	s.put(sofia, 6, 7)
	s.put(rebecca, 5, 9)
	s.activate(sofia)
	s.do(Attack, 0)
	simtest.Equal(t, "dice", s.Test.Dice, 4)

	s.activate(rebecca)
	s.attack(7, 8, 2, 2)
	simtest.Equal(t, "Burned", s.Prey.Statuses.Has(content.Burned), true)
	simtest.Equal(t, "may dash 3", s.legal(Dash, 0, int(grid.At(8, 9))), false)
	s.play(Dash, 0, int(grid.At(7, 9)))
	simtest.Equal(t, "token", s.Heroes[rebecca].Token, 3)

	s.activate(vincenzo)
	s.do(Swap, sofia)
	s.isOn(vincenzo, 6, 7)
	s.isOn(sofia, 6, 6)
	simtest.Equal(t, "may swap twice", s.can(Swap, sofia), false)
	s.ExpectRules(content.RuleFlank, content.RuleSwap, content.RuleDash)
	s.ExpectNoRules(content.RuleReaction)
}

func TestNoSwapWithAKOHero(t *testing.T) {
	s := newScene(t, "skills=righteous_step")
	s.activate(vincenzo)
	simtest.Equal(t, "may swap with Sofia", s.can(Swap, sofia), true)
	s.knockOut(sofia)
	simtest.Equal(t, "may swap once she is KO", s.can(Swap, sofia), false)
}

func TestLongerTakeAimAddsLucky(t *testing.T) {
	s := newScene(t, "skills=take_aim")
	s.activate(sofia)
	s.do(Gain, 0)
	simtest.Equal(t, "may take the short aim twice", s.can(Gain, 0), false)
	s.play(Gain, s.actionFor(Gain)+1, 0)
	simtest.Equal(t, "Statuses", s.Heroes[sofia].Statuses, content.Advantaged|content.Lucky)
	simtest.Equal(t, "token", s.Heroes[sofia].Token, 2+3)
}
