package play

import (
	"maps"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

// Headings and their caches must offer exactly the squares that a plain search finds, each once.
func TestHeadingsCoverEveryMove(t *testing.T) {
	// Sofia's moves are too long for the atlas's fans, and a deadly deck gives the healer KO Heroes to tend.
	s := newScene(t, "map.size=10", "skills=all", "tackle.pushes=true", "hero.sofia.swiftness=7", "deck.hits_shift=1")
	random := sim.Luck(7).Stream(0)
	for game := range sim.Luck(15) {
		for turn := s.Start(game, nil); !turn.Over(); turn = s.Apply(turn.Moves[random.Below(len(turn.Moves))]) {
			if s.Asking != ChooseAction {
				continue
			}
			offered, walks := map[grid.Square]int{}, s.walks()
			for _, m := range walks {
				offered[m.Route().To()] = m.Route().Length()
			}
			if expected := s.movesBySearch(); !maps.Equal(offered, expected) || len(walks) != len(expected) {
				t.Fatalf("game %d: offered %v in %d moves, want %v", game, offered, len(walks), expected)
			}
		}
	}
}

func (s scene) movesBySearch() map[grid.Square]int {
	start := s.Hero.At
	steps := map[grid.Square]int{start: 0}
	for queue := []grid.Square{start}; len(queue) > 0; queue = queue[1:] {
		for q := range s.Field.Passable.All {
			if _, seen := steps[q]; grid.Distance(q, queue[0]) == 1 && !seen && q != s.Prey.At &&
				steps[queue[0]] < s.AP {
				steps[q], queue = steps[queue[0]]+1, append(queue, q)
			}
		}
	}
	maps.DeleteFunc(steps, func(q grid.Square, _ int) bool { return s.Field.Scenery[q] || s.squaresOf(s.Everyone).Has(q) })
	return steps
}

func TestApproachLeadsRoundAFriend(t *testing.T) {
	s := newScene(t)
	s.put(valerio, 6, 6)
	s.put(vincenzo, 6, 8)
	s.activate(vincenzo)
	simtest.Equal(t, "heading toward a free side of Cosma", s.wayTo(5, 6).Kind(), Approach)
}
