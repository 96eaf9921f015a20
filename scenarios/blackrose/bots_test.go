package blackrose

import (
	"testing"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
	"github.com/augur/augur/sim/spec"
)

func heuristicFor(t *testing.T, rules sim.Rules) sim.Bot {
	t.Helper()
	strategy, err := policies.Open(Game.Sheet, "heuristic", spec.DiskFiles())
	if err != nil {
		t.Fatal(err)
	}
	policy, err := strategy.Bind(rules)
	if err != nil {
		t.Fatal(err)
	}
	return policy.NewBot()
}

func TestHeuristicOutscoresRandomMages(t *testing.T) {
	const games = 60
	for _, preset := range Game.Sheet.Presets {
		rules := simtest.Compile(t, Game, preset.Name)
		bot, game, best := heuristicFor(t, rules), rules.NewState(), 0
		view := sim.NewView(game)
		for i := range int64(games) {
			seat, luck := sim.Actor(i%3), sim.LuckOf(1, i)
			view.Rand = luck.Stream(sim.BotPurpose(seat))
			for turn := game.Start(luck, nil); !turn.Over(); {
				pick := view.Rand.Below(len(turn.Moves))
				if turn.Seat == seat {
					pick = bot.Choose(view, turn)
				}
				turn = game.Apply(turn.Moves[pick])
			}
			scores := game.Outcome().Scores
			if sim.Highest(sim.FirstActors(3), scores[:]).Has(seat) {
				best++
			}
		}
		t.Logf("%s: best mage's score in %d of %d games", preset.Name, best, games)
		if best*100 < 85*games {
			t.Errorf("%s: that is under 85%%", preset.Name)
		}
	}
}

func TestBotsUseTheirKeywords(t *testing.T) {
	for schools, rules := range map[string][]string{
		"oracle,chaos,druidic":   {"prophecy", "revelation", "vastum", "chaos", "transform", "spiritual_propagation"},
		"heka,alchemy,nightmare": {"jinx", "enhancement", "umbra"},
	} {
		variant := simtest.Variant{Preset: "core", Set: []string{"schools=" + schools}}
		stats := simtest.Play(t, Game, variant, 100, "heuristic")
		for _, rule := range rules {
			if share := stats["rule."+rule].Value; share < 0.5 {
				t.Errorf("%s came into play in %.0f%% of games with %s", rule, 100*share, schools)
			}
		}
	}
}

func TestEarlierBlackRoseCubeShortensTheGame(t *testing.T) {
	printed := simtest.Play(t, Game, simtest.Variant{Preset: "nirvana"}, 150, "heuristic")
	moved := simtest.Variant{Preset: "nirvana", Set: []string{"slot.black_rose=24"}}
	earlier := simtest.Play(t, Game, moved, 150, "heuristic")
	for _, id := range []string{"rounds", "moon.3.share"} {
		if earlier[id].High >= printed[id].Low {
			t.Errorf("%s is %v with the cube on 24 and %v on 33", id, earlier[id], printed[id])
		}
	}
}
