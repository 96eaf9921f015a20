package play

import (
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestKOInjuryAndRevival(t *testing.T) {
	s := newScene(t)
	s.Heroes[sofia].Threat, s.Heroes[sofia].Statuses, s.Marked = 5, content.Lucky|content.Burned, kit.Only(sofia)
	s.knockOut(sofia)
	simtest.Equal(t, "Sofia", s.Heroes[sofia], Model{At: grid.At(6, 11), Wounds: 5, Health: 5, Threat: 3, swiftness: 5})
	simtest.Equal(t, "Mark", s.Marked, 0)
	simtest.Equal(t, "nearest Target", s.fitting(content.Nearest).Has(sofia), false)

	s.Heroes[rebecca].Token, s.Heroes[valerio].Token, s.Heroes[vincenzo].Token = 4, 4, 4
	s.turnHand()
	simtest.Equal(t, "Injuries", s.Heroes[sofia].Injuries, 1)
	simtest.Equal(t, "token, a whole turn of the hand later", s.Heroes[sofia].Token, 12)

	s.activate(vincenzo)
	simtest.Equal(t, "may heal the unhurt", s.can(Heal, valerio), false)
	s.rolls(vincenzo, 5, 8, 4)
	s.do(Heal, sofia)
	s.holds(sofia, 3)
	simtest.Equal(t, "standing", s.Standing.Has(sofia), true)
	simtest.Equal(t, "token, one ahead of the healer's", s.Heroes[sofia].Token, 4+2+1)
	simtest.Equal(t, "healer's Threat", s.Heroes[vincenzo].Threat, 1)
	s.ExpectRules(content.RuleHeroKO, content.RuleInjury, content.RuleHeal, content.RuleRevival)

	s.knockOut(rebecca)
	s.knockOut(valerio)
	simtest.Equal(t, "ending after a revival and two more KOs", s.ending, stillOn)
}

func TestSplitHeal(t *testing.T) {
	s := newScene(t, "heal.split=true")
	s.put(valerio, 3, 11)
	s.Heroes[rebecca].Wounds, s.Heroes[valerio].Wounds, s.Heroes[vincenzo].Wounds = 2, 2, 2
	s.activate(vincenzo)
	s.rolls(vincenzo, 5, 6, 2)
	s.do(Heal, AnyPatient)
	simtest.Equal(t, "may heal at range 4", s.can(Heal, valerio), false)
	s.do(Heal, rebecca)
	s.do(Heal, vincenzo)
	s.holds(rebecca, 1)
	s.holds(vincenzo, 1)
	simtest.Equal(t, "question", s.Asking, ChooseAction)
}
