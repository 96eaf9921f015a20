// Package battlelore is BattleLore Second Edition with the Heralds of Dreadfall army pack.
//
// The rules are in internal/play, the cards in internal/content and what bots are told in internal/facts.
// docs/games/battlelore.md lists sources and readings.
package battlelore

import (
	"embed"

	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/facts"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/spec"
)

//go:embed tables strategies
var files embed.FS

func init() { content.Sheet.Files = files }

// Game is BattleLore Second Edition.
var Game = sim.Game{Sheet: content.Sheet, Compile: compile}

type rules struct {
	content *content.Content
	schema  *sim.Schema
	stats   *play.Stats
	charts  facts.Charts
}

func compile(scenario *spec.Scenario) (sim.Rules, error) {
	c, err := content.Compile(scenario)
	if err != nil {
		return nil, err
	}
	schema, stats := play.Declare(c, facts.Declared(c))
	return &rules{c, schema, stats, facts.NewCharts(c)}, nil
}

func (r *rules) Schema() *sim.Schema { return r.schema }
func (r *rules) Odds() []odds.Figure { return facts.Odds(r.content) }
func (r *rules) Dice() odds.DiceSet  { return facts.Dice(r.content) }

func (r *rules) NewState() sim.State {
	g := play.NewGame(r.content, r.stats)
	return &state{g, facts.NewDescriber(g, r.charts)}
}

type state struct {
	*play.Game
	*facts.Describer
}

func (s *state) CopyFrom(other sim.State) { s.Game.CopyFrom(other.(*state).Game) }
