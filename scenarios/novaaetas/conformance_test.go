package novaaetas

import (
	"errors"
	"fmt"
	"testing"

	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

const preset = "gifts-of-death"

func variant(set ...string) simtest.Variant { return simtest.Variant{Preset: preset, Set: set} }

// wholeVocabulary is a deck that uses the phrases which the stand-in deck does not.
var wholeVocabulary = []string{
	"card.card_2.effect=target most_threat; move 6; attack 3 hits at 7+ push 3 status stunned; move 2 away",
	"card.card_3.effect=area burst around nearest 2 hits at 5+ push 1 status burned; heal 1",
	"card.card_5.effect=status most_wounded poisoned; status least_threat blinded; push nearest 4",
	"card.card_6.effect=place adjacent to least_wounded; area 30 1 hit at 8+ push 2; psychic farthest range 30 resist 1 at 6+ push 1 status stunned",
	"prey.reaction=attack 3 hits at 7+ push 2",
}

func TestConformance(t *testing.T) {
	simtest.Run(t, Game, simtest.Checks{
		Position:  func(s sim.State) any { return s.(*state).position },
		Conserved: func(s sim.State) error { return s.(*state).consistent() },
		Variants: []simtest.Variant{
			variant("skills=all", "hat.wearer=sofia", "tackle.pushes=true", "heal.split=true", "stun.prey_time=1", "companions=1",
				"gear.sword.effect=attack physique tackle status poisoned"),
			variant(append(wholeVocabulary, "push.provokes=true", "injury.effect=slow_moves", "map.size=10", "skills=all")...),
			variant("deck.hits_shift=1", "injury.effect=one_die", "prey.fate=false", "prey.immunities=none", "burn.lasting=true",
				"blessed.adds_success=true", "pierce.skips=one_die", "map.size=16", "hero.vincenzo.swiftness=8", "gear.censer.effect=attack mind plus 1 status blinded"),
		},
	})
}

// consistent checks that every model has a legal square of its own, and Wounds that fit its state.
func (s *state) consistent() error {
	field := &s.rules.field
	if !field.clear.Has(s.prey.at) || s.prey.wounds < 0 || s.preyHealthLeft() < 0 {
		return fmt.Errorf("the Prey is on %v with %d Wounds", s.prey.at, s.prey.wounds)
	}
	taken := grid.Only(s.prey.at)
	for i := range s.rules.party {
		who, h := sim.Actor(i), s.heroes[i]
		if !field.clear.Has(h.at) || taken.Has(h.at) {
			return fmt.Errorf("%s is on %v, which is not free", s.name(who), h.at)
		}
		taken = taken.Or(grid.Only(h.at))
		if h.wounds < 0 || s.healthLeft(who) < 0 || s.standing.Has(who) != (s.healthLeft(who) > 0) || h.threat > maxThreat || h.token < s.now {
			return fmt.Errorf("%s is in the impossible state %+v at time %d", s.name(who), h, s.now)
		}
	}
	if s.taken != s.takenSquares() {
		return errors.New("the squares marked as taken are not those of the models and scenery")
	}
	if s.marked&^s.standing != 0 || s.marked.Len() > 1 {
		return fmt.Errorf("the Mark is on %b, but %b are standing", s.marked, s.standing)
	}
	return nil
}
