package play

import (
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestWhatAMoveCanCross(t *testing.T) {
	s := newScene(t)
	s.put(rebecca, 7, 4)
	s.put(sofia, 7, 5)
	s.activate(rebecca)
	for _, c := range []struct {
		name        string
		x, y, steps int
	}{
		{"onto the Well", 6, 4, 0}, {"over the Well", 5, 4, 2}, {"onto a friend", 7, 5, 0}, {"past a friend", 7, 6, 2},
		{"onto a Stone", 8, 5, 0}, {"onto Cosma", 6, 5, 0}, {"five squares", 2, 4, 5}, {"six squares", 1, 4, 0},
	} {
		simtest.Equal(t, c.name, s.wayTo(c.x, c.y).Route().Length(), c.steps)
	}
	s.activate(sofia)
	simtest.Equal(t, "round Cosma", s.wayTo(5, 5).Route().Length(), 4)
	simtest.Equal(t, "round a Stone", s.wayTo(9, 5).Route().Length(), 4)
}

func TestReactions(t *testing.T) {
	s := newScene(t)
	s.put(rebecca, 6, 6)
	s.put(sofia, 7, 5)
	s.activate(rebecca)
	s.walkTo(5, 7)
	s.ExpectRules(content.RuleNoReaction)
	s.activate(sofia)
	s.walkTo(6, 6)
	s.ExpectNoRules(content.RuleReaction)
	s.Heroes[sofia].Wounds = 4
	s.defends(sofia, 1, 1, 1)
	s.walkTo(6, 7)
	s.isOn(sofia, 6, 6)
	simtest.Equal(t, "token, with all 5 AP spent after the KO", s.Heroes[sofia].Token, 5)
	simtest.Equal(t, "activation over", s.activating, false)
}

func TestDashingRoundThePreyProvokes(t *testing.T) {
	s := newScene(t, "skills=magic_step", "gear.energy_shard.copies=0")
	s.put(rebecca, 6, 6)
	s.activate(rebecca)
	s.attack(7, 8, 2, 2)
	s.play(Dash, 0, int(grid.At(5, 5)))
	s.ExpectRules(content.RuleReaction)
	s.isOn(rebecca, 5, 5)
}
