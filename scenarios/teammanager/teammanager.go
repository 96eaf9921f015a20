// Package teammanager is Blood Bowl: Team Manager, with its Sudden Death expansion.
package teammanager

import (
	"embed"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/facts"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/spec"
)

//go:embed tables strategies
var files embed.FS

// Game is Blood Bowl: Team Manager.
var Game = sim.Game{Sheet: content.Sheet, Compile: compile}

func init() { content.Sheet.Files = files }

type rules struct {
	content *content.Content
	schema  *sim.Schema
	stats   *play.Stats
	tables  *facts.Tables
}

func compile(scenario *spec.Scenario) (sim.Rules, error) {
	c, err := content.Compile(scenario)
	if err != nil {
		return nil, err
	}
	schema, stats := play.Declare(c, facts.Declared(c))
	return &rules{content: c, schema: schema, stats: stats, tables: facts.NewTables(c)}, nil
}

func (r *rules) Schema() *sim.Schema { return r.schema }
func (r *rules) Odds() []odds.Figure { return facts.Odds(r.content) }
func (r *rules) Dice() odds.DiceSet  { return facts.Dice(r.content) }

func (r *rules) NewState() sim.State {
	s := &state{}
	s.Game.Init(r.content, r.stats)
	s.Describer.Init(&s.Game, r.tables)
	return s
}

type state struct {
	play.Game
	facts.Describer
}

func (s *state) CopyFrom(other sim.State) { s.Game.CopyFrom(&other.(*state).Game) }
