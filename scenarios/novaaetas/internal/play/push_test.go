package play

import (
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
)

func TestPushIntoTheEdge(t *testing.T) {
	s := cardScene(t, "attack 1 hit at 6+ push 3")
	s.put(ThePrey, 9, 5)
	s.put(sofia, 10, 5)
	s.Prey.Wounds = 10
	s.defends(sofia, 1, 2, 3)
	s.draw()
	s.isOn(sofia, 11, 5)
	s.holds(sofia, 1+2)
	s.holds(ThePrey, 8)
	s.ExpectRules(content.RulePush, content.RulePushEdge)
	s.ExpectNoRules(content.RuleReaction)
}

func TestEdgeWoundsAreUnblockable(t *testing.T) {
	s := cardScene(t, "push nearest 2")
	s.put(ThePrey, 5, 9)
	s.Heroes[valerio].Statuses = content.Shielded
	s.draw()
	s.holds(valerio, 2)
	s.ExpectNoRules(content.RulePush, content.RuleResistance, content.RuleShielded)
}

func TestPushNeedsAWoundAndStopsAtScenery(t *testing.T) {
	s := cardScene(t, "area 2, 1 hit at 5+ push 2")
	s.put(sofia, 7, 5) // a Stone is behind her
	s.put(valerio, 6, 6)
	s.put(rebecca, 5, 4) // on the diagonal, so pushed along x
	s.defends(sofia, 1, 1, 1)
	s.defends(valerio, 1, 1, 1, 1)
	s.defends(rebecca, 1, 1)
	s.draw()
	s.isOn(sofia, 7, 5)
	s.holds(sofia, 1)
	s.isOn(valerio, 6, 6)
	s.holds(valerio, 0)
	s.isOn(rebecca, 3, 4)
	s.holds(vincenzo, 0)
	s.ExpectRules(content.RuleArea, content.RuleResistance)
	s.ExpectNoRules(content.RulePushEdge)
}

func TestPushMayProvoke(t *testing.T) {
	s := cardScene(t, "push 2", "push.provokes=true")
	s.put(sofia, 6, 6)
	s.defends(sofia, 1, 1, 1)
	s.draw()
	s.holds(sofia, 2)
	s.isOn(sofia, 6, 8)
}
