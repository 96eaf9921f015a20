package novaaetas

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/scenarios/novaaetas/internal/facts"
	"github.com/augur/augur/scenarios/novaaetas/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

// past holds the facts to the game's record, and TestThePastIsRecorded holds that to what happened.
func (l *claimList) past() {
	own := func(t *trial) play.Past { return t.before.Past[t.Seat] }
	l.Exact(facts.AttacksMade, always, func(t *trial) int { return int(own(t).Attacks) })
	l.Exact(facts.TimesAttacked, always, func(t *trial) int { return int(own(t).Attacked) })
	l.Exact(facts.Unanswered, always, func(t *trial) int { return int(own(t).Unanswered) })
	l.Exact(facts.PreyFed, always, func(t *trial) int { return int(own(t).Fed) })
	l.Exact(facts.PartyAttacked, always, func(t *trial) int {
		past := &t.before.Past
		return int(past[0].Attacked + past[1].Attacked + past[2].Attacked + past[3].Attacked)
	})
	l.Exact(facts.LastCard, always, func(t *trial) int {
		if t.before.Drawn == 0 {
			return 0
		}
		return slices.Index(t.before.CardNames, spec.ID(t.before.Deck[t.before.Drawn-1].Name)) + 1
	})
}

func TestThePastIsRecorded(t *testing.T) {
	// Nothing resists this card, so each draw is one Attack, 1 Wound and 2 healed.
	s := newScene(t, "party=sofia", "card.*.effect=psychic range 30 resist 2 wounds 1", "card.*.time=1", "hero.sofia.health=9")
	s.put(0, 6, 8)
	s.Prey.Wounds = 9
	s.CopyFrom(s.state)
	s.Do("waits", "waits")
	simtest.Equal(t, "after two cards", s.Past[0], play.Past{Attacked: 2, Unanswered: 2, Fed: 4})
	s.Do("attacks")
	simtest.Equal(t, "after her attack", s.Past[0], play.Past{Attacks: 1, Attacked: 2, Fed: 4})
}

func TestAStrategyCanOnlyHitBack(t *testing.T) {
	path := filepath.Join(t.TempDir(), "hit-back.yaml")
	if err := os.WriteFile(path, []byte("rules:\n  - avoid: move == \"attack\" and unanswered == 0\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	strategy, err := policies.Open(Game.Sheet, path, spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	r := simtest.Compile(t, Game, preset)
	policy, err := strategy.Bind(r)
	if err != nil {
		t.Fatal(err)
	}
	s, bot, attacks := r.NewState().(*state), policy.NewBot(), int32(0)
	for game := range sim.Luck(20) {
		view := sim.NewView(s)
		for turn := s.Start(game, nil); !turn.Over(); {
			turn = s.Apply(turn.Moves[bot.Choose(view, turn)])
			if slices.ContainsFunc(s.Past[:], func(p play.Past) bool { return p.Attacks > p.Attacked }) {
				t.Fatalf("game %d: a Hero has attacked first: %+v", game, s.Past)
			}
		}
		attacks += s.Past[valerio].Attacks
	}
	simtest.Equal(t, "Valerio hits back", attacks > 20, true)
}
