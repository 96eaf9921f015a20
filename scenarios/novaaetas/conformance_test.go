package novaaetas

import (
	"errors"
	"fmt"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/content"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/simtest"
)

const preset = "gifts-of-death"

func variant(set ...string) simtest.Variant { return simtest.Variant{Preset: preset, Set: set} }

// wholeVocabulary is a deck that uses the phrases which the stand-in deck does not.
var wholeVocabulary = []string{
	"card.card_2.effect=target most_threat; move 6; attack 3 hits at 7+ push 3 status stunned; move 2 away",
	"card.card_3.effect=area burst around nearest 2 hits at 5+ push 1 status burned; heal 1",
	"card.card_5.effect=status most_wounded poisoned; status least_threat blinded; push nearest 4",
	"card.card_6.effect=place adjacent to least_wounded; area 30 1 hit at 8+ push 2; " +
		"psychic farthest range 30 resist 1 at 6+ push 1 status stunned",
	"prey.reaction=attack 3 hits at 7+ push 2",
}

func TestConformance(t *testing.T) {
	simtest.Run(t, Game, simtest.Checks{
		Position:  func(s sim.State) any { return s.(*state).Position },
		Conserved: func(s sim.State) error { return consistent(s.(*state).Game) },
		Claims:    claims(),
		// Even two squares of one heading differ, in where Pushes and the Prey's later moves end.
		Alike: func(sim.State, sim.Move, sim.Move) bool { return false },
		Variants: []simtest.Variant{
			variant("skills=all", "hat.wearer=sofia", "tackle.pushes=true", "heal.split=true", "stun.prey_time=1",
				"companions=1", "gear.sword.effect=attack physique tackle status poisoned",
				"gear.dagger.effect=attack dexterity; attack dexterity tackle"),
			variant(append(wholeVocabulary, "push.provokes=true", "injury.effect=slow_moves", "map.size=10",
				"skills=all")...),
			variant("deck.hits_shift=1", "injury.effect=one_die", "prey.fate=false", "prey.immunities=none",
				"burn.lasting=true", "blessed.adds_success=true", "pierce.skips=one_die", "map.size=16",
				"hero.vincenzo.swiftness=8", "gear.censer.effect=attack mind plus 1 status blinded"),
			variant("party=vincenzo,sofia", "skills=all", "injury.effect=slow_tests", "marked.any_distance=true"),
			variant(fullOfText...), variant(lastingText...),
			// In a party of two, every KO is the last but one.
			variant("party=vincenzo,valerio", "deck.hits_shift=1", "gear.chirurgeons_bag.effect=heal mind range 9",
				"deck.time_shift=3"),
		},
	})
}

// consistent checks that every model has a legal square of its own, and Wounds that fit its state.
func consistent(g *play.Game) error {
	taken := g.Field.Scenery
	for who := range (g.Everyone | kit.Only(play.ThePrey)).All {
		m := g.Model(who)
		if !g.Field.Clear.Has(m.At) || taken[m.At] {
			return fmt.Errorf("model %d is on %v, which is not free", who, m.At)
		}
		taken[m.At] = true
		if m.Wounds < 0 || m.HealthLeft() < 0 || who != play.ThePrey && g.Standing.Has(who) != (m.HealthLeft() > 0) ||
			m.Threat > content.MaxThreat || m.Token < g.Now {
			return fmt.Errorf("model %d is in the impossible state %+v at time %d", who, *m, g.Now)
		}
	}
	switch {
	case g.Taken != taken:
		return errors.New("the squares marked as taken are not those of the models and scenery")
	case g.Marked&^g.Standing != 0 || g.Marked.Len() > 1:
		return fmt.Errorf("the Mark is on %b, but %b are standing", g.Marked, g.Standing)
	case g.Steps.Overflowed():
		return errors.New("a step has been lost")
	}
	return nil
}
