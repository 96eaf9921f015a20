// Package toy is a game for tests, with planted effects whose true sizes are known.
//
// Seat 1 wins with a chance of 0.40 + 0.05·edge + 0.01·coins + 0.03·tokens; inert does nothing. The stat
// reach has the mean low + 2·high, and gap the mean high − low. Low must be below high.
package toy

import (
	"testing/fstest"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// Game is the toy game.
var Game = sim.Game{Sheet: sheet, Compile: compile}

var sheet = &spec.Sheet{Name: "toy", Title: "Toy", Presets: []spec.Preset{{Title: "Toy"},
	{Name: "lopsided", Title: "Toy", Set: []spec.Given{{ID: "edge", Value: "0", Source: spec.Assumed, High: 4}}}},
	Files: fstest.MapFS{"strategies/heuristic.yaml": {Data: []byte("# Any move.\ngame: toy\n")}}}

func number(id, value string, highest int) *spec.Param {
	return sheet.Param(spec.Param{ID: id, Text: id, Type: spec.Number(0, highest), Default: value, Source: spec.Printed})
}

func assumed(id string) *spec.Param {
	return sheet.Param(spec.Param{ID: id, Text: id, Type: spec.Number(0, 4), Default: "2", Source: spec.Assumed,
		Low: 0, High: 4})
}

var (
	edge, _       = assumed("edge"), assumed("inert")
	coins, tokens = number("coins", "0", 20), number("tokens", "0", 5)
	low, high     = number("low", "10", 1000), number("high", "30", 1000)
	// crashes is the chance, in thousandths, that a game panics.
	crashes = number("crashes", "0", 1000)
	// stalls is the chance, in thousandths, that a game is cut off, and nobody wins.
	stalls = number("stalls", "0", 1000)
)

type rules struct {
	schema                     *sim.Schema
	chance, low, high, crashes int
	stalls                     int
	reach, gap                 sim.StatID
}

func compile(s *spec.Scenario) (sim.Rules, error) {
	r := &rules{low: s.Get(low).Int(), high: s.Get(high).Int(), crashes: s.Get(crashes).Int(),
		stalls: s.Get(stalls).Int(), chance: 400 + 50*s.Get(edge).Int() + 10*s.Get(coins).Int() + 30*s.Get(tokens).Int()}
	if r.low >= r.high {
		return nil, spec.Refuse(s.Get(low).Where, "must be below high")
	}
	r.schema = sim.NewSchema(sheet, sim.Setup{Seats: 2})
	r.schema.Group(sim.Group{ID: "planted", Title: "Planted", Unit: "steps"})
	r.reach = r.schema.Stat(sim.Stat{ID: "reach", Label: "Reach", Counting: sim.Mean, Headline: true})
	r.gap = r.schema.Stat(sim.Stat{ID: "gap", Label: "Gap", Counting: sim.Mean})
	return r, nil
}

func (r *rules) Schema() *sim.Schema { return r.schema }
func (r *rules) NewState() sim.State { return &state{rules: r} }

type state struct {
	rules   *rules
	rec     *sim.Recorder
	die     sim.Rand
	outcome sim.Outcome
	moves   [2]sim.Move
}

func (s *state) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	*s = state{rules: s.rules, rec: rec, die: luck.Stream(0), moves: [2]sim.Move{0, 1}}
	return s.Turn()
}

func (s *state) Turn() sim.Turn {
	if s.outcome.Rounds > 0 {
		return sim.Turn{}
	}
	return sim.Turn{Moves: s.moves[:]}
}

func (s *state) Apply(sim.Move) sim.Turn {
	r, winner := s.rules, sim.Actor(1)
	if s.die.Below(1000) < r.chance {
		winner = 0
	}
	s.outcome.Rounds = 1
	s.outcome.Split(sim.Only(winner))
	s.rec.Observe(r.reach, r.low+2*r.high+s.die.Below(21)-10)
	s.rec.Observe(r.gap, r.high-r.low+s.die.Below(21)-10)
	if s.die.Below(1000) < r.crashes {
		panic("planted fault")
	}
	if s.die.Below(1000) < r.stalls {
		s.outcome = sim.Outcome{Rounds: 1, CutOff: true}
	}
	return sim.Turn{}
}

func (s *state) Outcome() sim.Outcome          { return s.outcome }
func (s *state) Survey(*sim.Facts)             {}
func (s *state) Describe(sim.Move, *sim.Facts) {}
func (s *state) MoveText(sim.Move) string      { return "flips the coin" }

func (s *state) CopyFrom(other sim.State) {
	*s = *other.(*state)
	s.rec = nil
}

func (s *state) Redeal(_ sim.Actor, luck sim.Luck) { s.die = luck.Stream(0) }
