package play

import (
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

func TestTargetPriority(t *testing.T) {
	type spot struct {
		y      int
		threat uint8
		wounds int
	}
	// Both stand in Cosma's column, Sofia above him and Vincenzo below; y is the distance.
	for _, c := range []struct {
		name            string
		sofia, vincenzo spot
		marked          content.HeroSet
		set             []string
		target          sim.Actor
	}{
		{"Threat before nearness", spot{2, 3, 0}, spot{3, 8, 0}, 0, nil, vincenzo},
		{"then nearness", spot{2, 3, 0}, spot{3, 3, 4}, 0, nil, sofia},
		{"then Wounds", spot{2, 3, 0}, spot{2, 3, 1}, 0, nil, vincenzo},
		{"inside before outside", spot{2, 0, 0}, spot{4, 15, 0}, 0, nil, sofia},
		{"outside, nearness first", spot{4, 0, 0}, spot{5, 9, 0}, 0, nil, sofia},
		{"outside, then Threat", spot{4, 0, 3}, spot{4, 1, 0}, 0, nil, vincenzo},
		{"the Hood", spot{3, 9, 0}, spot{3, 0, 0}, 0, nil, vincenzo},
		{"the Mark", spot{2, 9, 0}, spot{3, 0, 0}, kit.Only(vincenzo), nil, vincenzo},
		{"a far Mark", spot{2, 0, 0}, spot{4, 0, 0}, kit.Only(vincenzo), nil, sofia},
		{"a far Mark that counts", spot{2, 9, 0}, spot{4, 0, 0}, kit.Only(vincenzo),
			[]string{"marked.any_distance=true"}, vincenzo},
	} {
		s := cardScene(t, "target target", c.set...)
		s.put(sofia, 6, 5-c.sofia.y)
		s.put(vincenzo, 6, 5+c.vincenzo.y)
		s.Heroes[sofia].Threat, s.Heroes[sofia].Wounds = c.sofia.threat, c.sofia.wounds
		s.Heroes[vincenzo].Threat, s.Heroes[vincenzo].Wounds = c.vincenzo.threat, c.vincenzo.wounds
		s.Marked = c.marked
		s.draw()
		s.ExpectTold("The Target is " + s.name(c.target))
		simtest.Equal(t, c.name+": marked_target", s.rec.Fired(content.RuleMarkedTarget), c.marked.Has(c.target))
		simtest.Equal(t, c.name+": target_priority", s.rec.Fired(content.RulePriority), !c.marked.Has(c.target))
		simtest.Equal(t, c.name+": smaller_control_area", s.rec.Fired(content.RuleStealth), c.name == "the Hood")
	}
}

func TestPlayersBreakTheLastTie(t *testing.T) {
	s := cardScene(t, "mark")
	s.put(valerio, 5, 5)
	s.put(vincenzo, 7, 5)
	s.draw()
	simtest.Equal(t, "choices", len(s.Turn().Moves), 2)
	s.play(OfferTarget, 0, int(vincenzo))
	simtest.Equal(t, "Mark", s.Marked, kit.Only(vincenzo))
	s.ExpectRules(content.RuleTargetTie)
}

func TestNamedTargets(t *testing.T) {
	for who, target := range map[string]sim.Actor{"farthest": rebecca, "nearest": sofia, "most_wounded": valerio,
		"most_threat": vincenzo, "least_wounded": rebecca, "least_threat": valerio, "marked": sofia} {
		s := cardScene(t, "mark "+who)
		for i, h := range [][2]int{{0, 1}, {3, 0}, {1, 2}, {2, 5}} {
			s.Heroes[i].Wounds, s.Heroes[i].Threat = h[0], uint8(h[1])
		}
		s.draw()
		simtest.Equal(t, who, s.Marked, kit.Only(target))
	}
}
