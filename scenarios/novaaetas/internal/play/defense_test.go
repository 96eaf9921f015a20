package play

import (
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim/simtest"
)

func TestOneAttackGivesTwoStatuses(t *testing.T) {
	s := cardScene(t, "psychic range 9 resist 2 status stunned and burned")
	s.put(vincenzo, 6, 7)
	s.defends(vincenzo, 5, 4, 4)
	s.draw()
	simtest.Equal(t, "threshold", s.Test.Threshold, 5)
	simtest.Equal(t, "Statuses", s.Heroes[vincenzo].Statuses, content.Stunned|content.Burned)
}

func TestPsychicAttackIsAllOrNothing(t *testing.T) {
	for wounds, shown := range [][]int{{5, 8, 1}, {5, 4, 1}} {
		s := cardScene(t, "psychic range 6 resist 2 at 5+ wounds 1 status stunned", "hat.wearer=vincenzo")
		s.put(vincenzo, 6, 7)
		s.Heroes[vincenzo].Statuses = content.Shielded
		s.defends(vincenzo, shown...)
		s.draw()
		s.holds(vincenzo, wounds)
		simtest.Equal(t, "Stunned", s.Heroes[vincenzo].Statuses.Has(content.Stunned), wounds == 1)
		simtest.Equal(t, "psychic_defense", s.rec.Fired(content.RulePsychicDefense), wounds == 1)
	}
}

func TestPierceShieldedAndArmour(t *testing.T) {
	for _, c := range []struct {
		effect, set string
		dice        int
		wounds      int
		pierced     bool
	}{
		{"", "pierce.skips=resistance", 4, 1, false},
		{"", "shielded.whole_attack=true", 4, 0, false},
		{"", "marked.extra_hits=1", 4, 2, false},
		{"pierce", "pierce.skips=resistance", 4, 2, true},
		{"pierce", "pierce.skips=resistance_and_shielded", 4, 3, true},
		{"pierce", "pierce.skips=one_die", 3, 1, true},
	} {
		s := cardScene(t, "mark; attack 3 hits at 6+ "+c.effect, c.set)
		s.put(valerio, 6, 6)
		s.Heroes[valerio].Statuses = content.Shielded
		s.defends(valerio, 1, 2, 3, 5)
		s.draw()
		simtest.Equal(t, c.set+": dice", s.Test.Dice, c.dice)
		simtest.Equal(t, c.set+": Wounds", s.Heroes[valerio].Wounds, c.wounds)
		simtest.Equal(t, c.set+": pierce", s.rec.Fired(content.RulePierce), c.pierced)
		simtest.Equal(t, c.set+": shielded", s.rec.Fired(content.RuleShielded), c.wounds < 3)
	}
}

func TestHatTakesTheFirstWound(t *testing.T) {
	s := cardScene(t, "attack 2 hits at 6+", "hat.wearer=rebecca")
	s.put(rebecca, 6, 6)
	s.defends(rebecca, 1, 1)
	s.draw()
	s.holds(rebecca, 1)
	s.ExpectRules(content.RuleHat)
}
