package play

import (
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestStatusesSpentOnTests(t *testing.T) {
	s := newScene(t, "skills=focus")
	s.put(rebecca, 6, 9)
	s.Heroes[rebecca].Statuses = content.Lucky | content.Blessed
	s.activate(rebecca)
	s.do(Gain, 0)
	s.actionDice[rebecca] = loaded([]int{6, 2, 3, 4, 5}, []int{8})
	s.do(Attack, 0)
	s.play(Roll, 0, int(content.Advantaged|content.Blessed))
	simtest.Equal(t, "may reroll a face not shown", s.legal(Reroll, 0, 1), false)
	s.play(Reroll, 0, 2)
	s.holds(ThePrey, 2)
	simtest.Equal(t, "Statuses", s.Heroes[rebecca].Statuses, 0)
	s.ExpectRules(content.RuleAdvantaged, content.RuleBlessed, content.RuleLucky)
}

func TestOneAlwaysFailsAndEightSucceeds(t *testing.T) {
	easiest, hardest := Test{Threshold: 2}, Test{Threshold: 8}
	newScene(t).SpendOn(&easiest, content.Blessed)
	for face := 1; face <= content.Sides; face++ {
		easiest.addDie(face)
		hardest.addDie(face)
	}
	simtest.Equal(t, "successes at a Blessed 2+ and at 8+", [2]int{easiest.Successes, hardest.Successes}, [2]int{7, 1})
	simtest.Equal(t, "Moons, Stars and Suns", [3]uint8(easiest.Symbols[content.Moon:]), [3]uint8{1, 2, 3})
}
