package play

import (
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestFirstCardTakesCosmaFromLeoToLibra(t *testing.T) {
	s := newScene(t)
	simtest.Equal(t, "start", s.Prey.Token, 1)
	s.draw()
	simtest.Equal(t, "token", s.Prey.Token, 3)
	simtest.Equal(t, "Mark on the farthest", s.Marked, kit.Only(rebecca))
	s.ExpectRules(content.RuleActionCard, content.RuleNamedTarget)
}

func TestReactionFeedsVampirism(t *testing.T) {
	s := newScene(t)
	s.Prey.Wounds = 5
	s.put(sofia, 6, 6)
	s.activate(sofia)
	s.defends(sofia, 6, 3, 2)
	s.walkTo(6, 7)
	s.holds(sofia, 1)
	s.holds(ThePrey, 3)
	s.isOn(sofia, 6, 7)
	s.ExpectRules(content.RuleReaction, content.RuleDefense, content.RuleVampirism)
}

func TestVampirismCountsOnlyWoundsThatLand(t *testing.T) {
	for _, c := range []struct {
		name                  string
		set                   []string
		hurt, before, expects int
	}{
		{"three Wounds", nil, 0, 10, 4},
		{"up to the Health left", nil, 4, 10, 8},
		{"never below none", nil, 0, 1, 0},
		{"at another rate", []string{"prey.vampirism=1"}, 0, 10, 7},
		{"on Reactions only", []string{"prey.vampirism_reactions_only=true"}, 0, 10, 10},
		{"not on armour", []string{"hat.wearer=rebecca"}, 0, 10, 6},
	} {
		s := cardScene(t, "attack 3 hits at 6+", c.set...)
		s.put(rebecca, 6, 6)
		s.Heroes[rebecca].Wounds, s.Prey.Wounds = c.hurt, c.before
		s.defends(rebecca, 1, 1)
		s.draw()
		simtest.Equal(t, c.name, s.Prey.Wounds, c.expects)
	}
}

func TestOtherHeroesBlockThePreysSight(t *testing.T) {
	s := cardScene(t, "attack most_threat 9 hits at 8+ range 6")
	s.put(sofia, 6, 9)
	s.put(valerio, 6, 8)
	s.Heroes[sofia].Threat = 1
	s.draw()
	s.holds(sofia, 0)
	s.ExpectRules(content.RuleSight)
}

func TestAreaShapesAndRange(t *testing.T) {
	// Sofia, the Target, is 2 squares from Cosma. Valerio is beside her and Rebecca on her diagonal.
	for effect, hit := range map[string][3]int{
		"area cross 9 hits at 8+ range 2":                 {1, 1, 0},
		"area burst 9 hits at 8+ range 2":                 {1, 1, 1},
		"area burst 9 hits at 8+ range 1":                 {0, 0, 0},
		"area cross 9 hits at 8+":                         {0, 0, 0},
		"area 2 around nearest 9 hits at 8+":              {1, 1, 1},
		"area cross around farthest 9 hits at 8+ range 9": {0, 0, 0}, // Vincenzo, whom the others hide
	} {
		s := cardScene(t, effect)
		s.put(sofia, 6, 7)
		s.put(valerio, 6, 8)
		s.put(rebecca, 5, 8)
		s.put(vincenzo, 6, 11)
		s.draw()
		for i, who := range []sim.Actor{sofia, valerio, rebecca} {
			simtest.Equal(t, effect+": hits "+s.name(who), min(s.Heroes[who].Wounds, 1), hit[i])
		}
		s.holds(vincenzo, 0)
	}
}
