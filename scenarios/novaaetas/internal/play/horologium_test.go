package play

import (
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestValerioMovesAttacksAndMovesInFiveSectors(t *testing.T) {
	s := newScene(t, "prey.physical_defense=5", "prey.reaction=")
	s.put(valerio, 6, 7)
	s.activate(valerio)
	s.walkTo(6, 6)
	s.attack(6, 6, 5, 2)
	s.walkTo(6, 7)
	simtest.Equal(t, "token", s.Heroes[valerio].Token, 5)
	simtest.Equal(t, "activation over", s.activating, false)
	s.holds(ThePrey, 3)
	simtest.Equal(t, "Threat for a Wound and a Critical", s.Heroes[valerio].Threat, 2)
	s.ExpectRules(content.RuleHorologium, content.RuleMovement, content.RulePhysicalAttack,
		content.RuleCritical, content.RuleFate, content.RuleThreat)
}

func TestUnspentPointsCostNoTimeButOneMustBeSpent(t *testing.T) {
	s := newScene(t)
	s.activate(sofia)
	simtest.Equal(t, "may end at once", s.legal(End, 0, 0), false)
	s.play(Wait, 0, 0)
	simtest.Equal(t, "token", s.Heroes[sofia].Token, 1)
	s.activate(sofia)
	s.walkTo(6, 9)
	s.play(End, 0, 0)
	simtest.Equal(t, "token", s.Heroes[sofia].Token, 3)
}

func TestOrderInASector(t *testing.T) {
	for swiftness, preyFirst := range map[string]bool{"8": true, "5": true, "4": false} {
		s := newScene(t, "prey.start_sector=0", "prey.swiftness="+swiftness, "hero.rebecca.swiftness=3")
		s.turnHand()
		simtest.Equal(t, "Cosma first at Swiftness "+swiftness, s.Drawn == 1, preyFirst)
		s.ExpectRules(content.RuleSwiftness)
		if !preyFirst {
			simtest.Equal(t, "tied Heroes", s.tied, s.Everyone&^kit.Only(rebecca))
			s.play(Activate, 0, int(sofia))
			simtest.Equal(t, "active", s.Active, sofia)
			s.ExpectRules(content.RuleHeroOrder)
		}
	}
}

func TestStatusesOnAHero(t *testing.T) {
	s := cardScene(t, "status stunned; status poisoned; status burned; status blinded")
	s.put(valerio, 6, 6)
	s.draw()
	s.activate(valerio)
	simtest.Equal(t, "AP", s.AP, 4)
	s.holds(valerio, 1)
	s.do(Attack, 0)
	simtest.Equal(t, "dice", s.Test.Dice, 3)
	s.play(End, 0, 0)
	s.holds(valerio, 2)
	simtest.Equal(t, "Statuses", s.Heroes[valerio].Statuses, content.Shielded)
	s.ExpectRules(content.RuleStunned, content.RulePoisoned, content.RuleBurned, content.RuleBlinded)
}

func TestInjuryEffects(t *testing.T) {
	for effect, expects := range map[string][2]int{"none": {4, 3}, "one_die": {4, 2},
		"slow_moves": {5, 3}, "slow_tests": {5, 3}} {
		s := newScene(t, "injury.effect="+effect)
		s.put(sofia, 6, 9)
		s.Heroes[sofia].Injuries = 1
		s.activate(sofia)
		s.walkTo(6, 8)
		s.do(Attack, 0)
		simtest.Equal(t, effect+": time and dice", [2]int{s.Heroes[sofia].Token, s.Test.Dice}, expects)
		simtest.Equal(t, effect+": fired", s.rec.Fired(content.RuleInjuryEffect), effect != "none")
	}
}
