package policies

import (
	"fmt"
	"testing"
	"testing/fstest"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// The toy game is one choice among four cards. Each seat has a team, and no two the same.
var (
	toySheet = &spec.Sheet{Name: "toy", Title: "Toy", Presets: []spec.Preset{{}}, Files: fstest.MapFS{
		"strategies/heuristic.yaml": {Data: []byte("# Hits hard.\nweights: {damage: 1, cost: -0.5}")},
		"strategies/dragons.yaml": {Data: []byte(
			"weights: {card.dragon: 99}\nrules: [prefer: card == \"dragon\"]\npin: {teams: dragons}")},
	}}
	toyTeams = toySheet.Param(
		spec.Param{ID: "teams", Type: spec.ListOf(spec.OneOf("random", "orcs", "elves", "wood_elves"), 1, 3),
			Default: "random", BySeat: true})
	toyGame = sim.Game{Sheet: toySheet, Compile: compileToy}

	toyCards  = []string{"goblin", "orc", "ogre", "troll"}
	toyDamage = []int{1, 3, 6, 5}
	toyCost   = []int{0, 1, 2, 4}
)

type toy struct {
	sim.State
	schema *sim.Schema
}

func compileToy(scenario *spec.Scenario) (sim.Rules, error) {
	taken := map[string]bool{}
	for _, team := range scenario.Get(toyTeams).List() {
		if taken[team.String()] {
			return nil, spec.Refuse(spec.Where{}, "%s play twice", team)
		}
		taken[team.String()] = team.String() != anyItem
	}
	return toy{schema: sim.NewSchema(toySheet, sim.Setup{Seats: 3, Facts: []sim.FactInfo{
		{ID: "round", Position: true}, {ID: "card", Names: toyCards}, {ID: "damage"}, {ID: "cost"}}})}, nil
}

func (t toy) Schema() *sim.Schema      { return t.schema }
func (t toy) NewState() sim.State      { return t }
func (toy) Survey(f *sim.Facts)        { f.Add(0, 2) }
func (toy) MoveText(m sim.Move) string { return fmt.Sprint("plays ", toyCards[m]) }

func (toy) Describe(m sim.Move, f *sim.Facts) {
	f.Name(1, int(m))
	f.Add(2, toyDamage[m])
	f.Add(3, toyCost[m])
}

func toyScenario(t *testing.T) *spec.Scenario {
	t.Helper()
	scenario, err := toySheet.BuiltIn("")
	if err != nil {
		t.Fatal(err)
	}
	return scenario
}

// openToy opens a strategy whose text is in mine.yaml, beside a few others.
func openToy(text string) (*Strategy, error) {
	return Open(toySheet, "forum/mine.yaml", spec.StoredFiles(map[string][]byte{
		"forum/mine.yaml":  []byte(text),
		"forum/cheap.yaml": []byte("weights: {cost: -10}\nrules:\n  - avoid: cost == 0\npin: {teams: orcs}"),
		"forum/loop.yaml":  []byte("base: mine.yaml"),
	}))
}

func bindToy(t *testing.T, text string) (sim.Rules, sim.Policy, error) {
	t.Helper()
	strategy, err := openToy(text)
	if err != nil {
		return nil, nil, err
	}
	pinned, err := Pin(toyGame, toyScenario(t), []*Strategy{strategy})
	if err != nil {
		return nil, nil, err
	}
	policy, err := strategy.Bind(pinned.Rules)
	return pinned.Rules, policy, err
}
