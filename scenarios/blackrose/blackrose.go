// Package blackrose is Black Rose Wars: Rebirth with the Rotas Box.
//
// The rules are in internal/play, the cards in internal/content and what bots are told in internal/facts.
// docs/games/black-rose.md lists sources and readings.
package blackrose

import (
	"embed"

	"github.com/augur/augur/scenarios/blackrose/internal/content"
	"github.com/augur/augur/scenarios/blackrose/internal/facts"
	"github.com/augur/augur/scenarios/blackrose/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

//go:embed tables strategies
var files embed.FS

func init() { content.Sheet.Files = files }

// Game is Black Rose Wars.
var Game = sim.Game{Sheet: content.Sheet, Compile: compile}

type rules struct {
	content  *content.Content
	schema   *sim.Schema
	stats    *play.Stats
	analysis *facts.Analysis
}

func compile(scenario *spec.Scenario) (sim.Rules, error) {
	c, err := content.Compile(scenario)
	if err != nil {
		return nil, err
	}
	analysis, err := facts.Analyse(c)
	if err != nil {
		return nil, err
	}
	schema, stats := play.Declare(c, facts.Declared(scenario))
	return &rules{c, schema, stats, analysis}, nil
}

func (r *rules) Schema() *sim.Schema { return r.schema }

func (r *rules) NewState() sim.State { return stateOf(play.NewGame(r.content, r.stats), r.analysis) }

type state struct {
	*play.Game
	*facts.Describer
}

func stateOf(g *play.Game, analysis *facts.Analysis) *state {
	return &state{g, facts.NewDescriber(g, analysis)}
}

func (s *state) CopyFrom(other sim.State) { s.Game.CopyFrom(other.(*state).Game) }
