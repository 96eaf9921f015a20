package policies

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/augur/augur/scenarios"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

func TestChoices(t *testing.T) {
	for _, c := range []struct {
		text, card string
		credits    []int64
		reason     string
	}{
		{"game: toy", "ogre", nil, `damage 6 against 5, cost 2 against 4; next best "plays troll"`},
		{"weights: {cost: -4}", "goblin", nil, `cost 0 against 1; next best "plays orc"`},
		{"weights:\n  Card:\n    Troll: 9", "troll", nil, "card troll against ogre"},
		{"weights:\n\u00a0\u00a0cost:\u00a0-4", "goblin", nil, "cost"},
		{"base: random\nweights: {cost: 1}", "troll", nil, "cost 4 against 2"},
		{"rules:\n- prefer: cost <= 1", "orc", []int64{1}, "rule 1 (prefer: cost <= 1); damage 3 against 1"},
		{"rules:\n- prefer: round == 9\n- prefer: cost == 0\n- prefer: cost == 1", "goblin", []int64{0, 1, 0}, "rule 2"},
		// The first "prefer" that is met ends the list, even if every move meets it.
		{"rules:\n- prefer: round == 2\n- prefer: cost == 0", "ogre", []int64{0, 0}, "damage"},
		{"rules:\n- avoid: card == \"troll\"\n- prefer: cost == 4\n- prefer: cost < 2", "orc", []int64{1, 0, 1}, "rule 3"},
		{"rules:\n- avoid: damage > 0\n- avoid: damage > 5", "troll", []int64{0, 1}, "rule 2"},
		{"base: cheap.yaml", "orc", []int64{1}, "rule 1 of cheap (avoid: cost == 0)"},
		{"base: cheap.yaml\nrules:\n- prefer: card in [goblin, troll]", "troll", []int64{1, 1}, "rule 1 of cheap"},
		{"base: dragons", "ogre", []int64{0}, "damage"},
	} {
		rules, policy, err := bindToy(t, c.text)
		if err != nil {
			t.Fatalf("%q: %v", c.text, err)
		}
		// The order in which a game lists its moves must not matter.
		for _, moves := range [][]sim.Move{{0, 1, 2, 3}, {3, 2, 1, 0}, {1, 3, 0, 2}} {
			view := sim.NewView(rules.NewState())
			view.Explaining, view.Credits = true, make([]int64, len(policy.Counters()))
			card := toyCards[moves[policy.NewBot().Choose(view, sim.Turn{Moves: moves})]]
			if card != c.card || !slices.Equal(view.Credits, c.credits) || !strings.Contains(view.Reason, c.reason) {
				t.Errorf("%q plays %s with credits %v because of %q", c.text, card, view.Credits, view.Reason)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"":                                      "mine.yaml:1: the file is empty",
		"game: pig":                             `mine.yaml:1: game: the strategy is for "pig"`,
		"game: toy\nwieghts: {}":                `mine.yaml:2: unknown key "wieghts"; did you mean "weights"`,
		"base: heuristc":                        `mine.yaml:1: base: unknown policy "heuristc"; did you mean "heuristic"`,
		"base: cheap":                           `did you mean the file "cheap.yaml"`,
		"base: loop.yaml":                       "go round in a circle",
		"base: search:9999999":                  "give 1 to 100000 iterations",
		"base: search:9:search:9":               "already searches",
		"weights:\n  cost: 1\n  damge: 1":       `mine.yaml:3: unknown fact "damge"; did you mean "damage"`,
		"weights:\n  card.oger: 1":              `mine.yaml:2: unknown card "oger"; did you mean "ogre"`,
		"weights: {card: 1}":                    "weigh one of its values",
		"weights: {cost.x: 1}":                  "has no names",
		"weights: {round: 1}":                   "same for every move",
		"weights:\n  cost: 0,5":                 "a point for decimals",
		"weights: {cost: NaN}":                  "will not do",
		"weights: {cost: 0.0001}":               "too small",
		"rules:\n- prefer: 1\n- avoid: cots":    `mine.yaml:3: avoid: unknown fact "cots"; did you mean "cost"`,
		"rules:\n- prefer: card == \"dragon\"":  `mine.yaml:2: prefer: unknown card "dragon"`,
		"rules:\n- prefr: cost":                 `did you mean "prefer"`,
		"rules:\n- cost > 1":                    "mine.yaml:2: write each rule",
		"rules:\n- prefer: cost\n  avoid: cost": "a line of its own",
		"pin: {taems: orcs}":                    `did you mean "teams"`,
		"\npin: {teams: orks}":                  `mine.yaml:2: teams: unknown value "orks"; did you mean "orcs"`,
		"pin: {teams: [orcs, elves]}":           "give exactly one",

		"rules:" + strings.Repeat("\n- avoid: cost", maxRules+1): "over the limit of 64",
	} {
		_, _, err := bindToy(t, text)
		if _, refused := errors.AsType[spec.Problems](err); !refused || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %q", text, err, want)
		}
	}
}

func mustOpenToy(t *testing.T, text string) *Strategy {
	t.Helper()
	strategy, err := openToy(text)
	if err != nil {
		t.Fatal(err)
	}
	return strategy
}

func TestKeyFollowsPlayAndNotName(t *testing.T) {
	seen := map[string]string{}
	for _, text := range []string{"game: toy", "base: random", "base: search:5", "base: search:6", "weights: {cost: 1}",
		"pin: {teams: orcs}", "rules: [prefer: cost]", "rules: [avoid: cost]", "base: cheap.yaml"} {
		plain, named := mustOpenToy(t, text), mustOpenToy(t, "name: Mine 2\n"+text)
		if plain.Name != "mine" || named.Name != "Mine 2" || plain.Key != named.Key || seen[plain.Key] != "" {
			t.Errorf("%q is called %q and %q, and has the key of %q", text, plain.Name, named.Name, seen[plain.Key])
		}
		seen[plain.Key] = text
	}
}

func TestPins(t *testing.T) {
	free, orcs, elves := mustOpenToy(t, "game: toy"), mustOpenToy(t, "base: cheap.yaml"),
		mustOpenToy(t, "base: cheap.yaml\npin: {team: Wood Elves}")
	for _, c := range []struct {
		given    string
		seats    []*Strategy
		want     string
		warnings int
	}{
		{"random", []*Strategy{free, elves, orcs}, "random,wood_elves,orcs", 0},
		{"orcs,elves", []*Strategy{free, orcs, free}, "elves,orcs", 0},
		{"random", []*Strategy{orcs, elves, elves}, "orcs,wood_elves", 1},
		{"elves", []*Strategy{mustOpenToy(t, "base: dragons")}, "elves", 1},
	} {
		scenario, _ := toyScenario(t).With(spec.Setting{ID: "teams", Value: c.given})
		pinned, err := Pin(toyGame, scenario, c.seats)
		if err != nil || pinned.Scenario.Get(toyTeams).String() != c.want || len(pinned.Warnings) != c.warnings {
			t.Errorf("want %s: got %s, %v, %v", c.want, pinned.Scenario.Get(toyTeams), pinned.Warnings, err)
		}
	}
	if _, err := Pin(toyGame, toyScenario(t), []*Strategy{orcs, mustOpenToy(t, "pin: {teams: orcs}")}); err == nil {
		t.Error("two strategies share the one Orc team")
	}
}

// A shipped file may name what one scenario lacks, so only this test can catch a misspelling in it.
func TestShippedNamesExistSomewhere(t *testing.T) {
	for _, game := range scenarios.All() {
		for _, name := range shippedNames(game.Sheet) {
			strategy, err := Open(game.Sheet, name, nil)
			if err != nil {
				t.Fatal(err)
			}
			var nowhere []string
			for i, preset := range game.Sheet.Presets {
				if absent := absentNames(t, game, preset, strategy); i == 0 {
					nowhere = absent
				} else {
					nowhere = slices.DeleteFunc(nowhere, func(name string) bool { return !slices.Contains(absent, name) })
				}
			}
			if len(nowhere) > 0 || strategy.Summary == "" {
				t.Errorf("%s, %s: it has no summary, or no scenario has a use for %q", game.Sheet.Name, name, nowhere)
			}
		}
	}
}

func absentNames(t *testing.T, game sim.Game, preset spec.Preset, strategy *Strategy) []string {
	t.Helper()
	scenario, err := game.Sheet.BuiltIn(preset.Name)
	if err != nil {
		t.Fatal(err)
	}
	pinned, err := Pin(game, scenario, []*Strategy{strategy})
	if err != nil {
		t.Fatal(err)
	}
	h, err := strategy.bindHeuristic(pinned.Rules.Schema().Facts)
	if err != nil {
		t.Fatal(err)
	}
	return append(h.absent, pinned.Warnings...)
}
