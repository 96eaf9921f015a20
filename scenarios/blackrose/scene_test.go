package blackrose

import (
	"testing"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/facts"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/simtest"
)

const (
	ann sim.Actor = iota
	bob
	cat
)

// table is a game at Ann's first activation, which a test arranges through effects and sees through its facts. The
// mages are Saba, Kormac and Bella (Health 10, Strength 2, Speed 2), in the Black Rose Room, with no spell laid and
// no Quest. The Avatar has no Commands.
type table struct {
	*simtest.Scene
	*play.Game
	rules *rules
}

func newTable(t *testing.T, preset string, set ...string) *table {
	t.Helper()
	set = append([]string{"mages=saba,kormac,bella", "schools=agony,druidic,oracle", "avatar.commands=0",
		"avatar.seat=last"}, set...)
	scenario := simtest.Scenario(t, Game.Sheet, preset, set...)
	compiled, err := compile(scenario)
	if err != nil {
		t.Fatal(err)
	}
	g := gameOf(compiled.NewState())
	tb := &table{simtest.NewScene(t, scenario, compiled.Schema(), g), g, compiled.(*rules)}
	for turn := g.Start(sim.LuckOf(1, 1), tb.Record); turn.Seat != ann || g.Steps.Top().Kind != play.StepActivation; {
		turn = g.Apply(turn.Moves[0])
	}
	for a := range g.Rose {
		clear(g.Mages[a].Slots[:])
		g.Mages[a].Tokens = 2
		tb.do(a, "walk 4; drop_quest", "moves to Black Rose Room")
	}
	return tb
}

// do has a mage resolve an effect. They make the moves of a script when they can, and otherwise the first.
func (tb *table) do(a sim.Actor, effect string, script ...string) {
	tb.Helper()
	pending := tb.Steps.Len()
	tb.Resolve(tb.MustAddEffect(effect), a, play.ModelID(a), play.FromAction)
	for turn := tb.Turn(); tb.Steps.Len() > pending; {
		move := turn.Moves[0]
		if len(script) > 0 && tb.Offers(script[0]) {
			move, script = tb.Find(script[0]), script[1:]
		}
		turn = tb.Apply(move)
	}
}

func (tb *table) lay(a sim.Actor, slot int, spell string, side uint8) {
	tb.Mages[a].Slots[slot] = play.Slot{Card: uint8(tb.Row(content.SpellTable, spell)), Side: side, State: play.Laid}
}

// state returns the game with a describer that knows the effects added so far.
func (tb *table) state() *state {
	analysis, err := facts.Analyse(tb.Content)
	if err != nil {
		tb.Fatal(err)
	}
	return stateOf(tb.Game, analysis)
}

func (tb *table) factsOf(phrase string) []int32 {
	tb.Helper()
	return simtest.FactsOf(tb.rules.schema, tb.state(), tb.Find(phrase))
}
