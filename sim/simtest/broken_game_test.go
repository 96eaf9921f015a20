package simtest_test

import (
	"testing/fstest"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// fault is a mistake that an author might make in the guessing game below.
type fault string

const (
	sound         fault = "sound"
	leakingFact   fault = "leaking_fact"
	sharedCopy    fault = "shared_copy"
	recordingCopy fault = "recording_copy"
	keptStream    fault = "kept_stream"
	keptSecret    fault = "kept_secret"
	staleState    fault = "stale_state"
	allocation    fault = "allocation"
	silentRule    fault = "silent_rule"
	movesFact     fault = "moves_fact"
	lostScore     fault = "lost_score"
	staleCache    fault = "stale_cache"
	falseFact     fault = "false_fact"
	falseForecast fault = "false_forecast"
	falseIdle     fault = "false_idle"
	twinFacts     fault = "twin_facts"
	twinTexts     fault = "twin_texts"
)

const guesses = 60

// guessingGame has two seats take turns to guess a hidden number from 0 to 3.
func guessingGame(f fault) sim.Game {
	sheet := &spec.Sheet{Name: "guess", Title: "Guess", Presets: []spec.Preset{{Title: "Guess"}},
		Files: fstest.MapFS{"strategies/heuristic.yaml": {Data: []byte(
			"# Guesses high.\ngame: guess\nweights:\n  move: 1\n")}}}
	hit := sheet.Rule(spec.Rule{ID: "hit", Text: "A right guess scores.", Source: spec.Printed})
	prize := sheet.Cite(spec.Assumed, "a guess").Param("prize", spec.Number(1, 2), "1",
		"What a right guess scores.").Between(1, 2)
	return sim.Game{Sheet: sheet, Compile: func(scenario *spec.Scenario) (sim.Rules, error) {
		schema := sim.NewSchema(sheet, sim.Setup{Seats: 2, Points: "points", Facts: []sim.FactInfo{
			{ID: "move", Meaning: "The guess."}, {ID: "round", Meaning: "The guesses made."},
			{ID: "lead", Meaning: "The chance of a hit, in percent."}, {ID: "faction", Meaning: "The seat."},
		}})
		schema.Idle.Unless(f != falseIdle, prize)
		return &rules{f, hit, scenario.Get(prize).Int(), schema}, nil
	}}
}

type rules struct {
	fault  fault
	hit    spec.RuleID
	prize  int
	schema *sim.Schema
}

func (r *rules) Schema() *sim.Schema { return r.schema }

func (r *rules) NewState() sim.State { return &state{rules: r, position: &position{}} }

type position struct {
	die          sim.Rand
	secret, made int
	scores       [2]int32
}

type state struct {
	*rules
	*position
	rec     *sim.Recorder
	moves   [4]sim.Move
	history []sim.Move
	surveys int
}

func (s *state) Start(luck sim.Luck, rec *sim.Recorder) sim.Turn {
	s.die, s.made, s.rec = luck.Stream(0), 0, rec
	if s.fault != staleState {
		s.scores = [2]int32{}
	}
	s.secret = s.die.Below(len(s.moves))
	rec.StartRound()
	return s.Turn()
}

func (s *state) Turn() sim.Turn {
	if s.made >= guesses {
		return sim.Turn{}
	}
	s.moves = [4]sim.Move{0, 1, 2, 3}
	return sim.Turn{Seat: sim.Actor(s.made % 2), Moves: s.moves[:]}
}

func (s *state) Apply(guess sim.Move) sim.Turn {
	if s.fault == allocation {
		s.history = []sim.Move{guess}
	}
	if seat := sim.Actor(s.made % 2); int(guess) == s.secret {
		s.scores[seat] += int32(s.prize)
		if s.fault != lostScore {
			s.rec.Score(seat, s.prize, 0)
		}
		if s.fault != silentRule {
			s.rec.Rule(s.hit)
		}
	}
	s.made++
	s.secret = s.die.Below(len(s.moves))
	return s.Turn()
}

func (s *state) Outcome() sim.Outcome {
	o := sim.Outcome{Rounds: 1}
	copy(o.Scores[:], s.scores[:])
	if s.made >= guesses {
		o.Split(sim.Highest(sim.FirstActors(2), s.scores[:]))
	}
	return o
}

func (s *state) Survey(f *sim.Facts) {
	f.Flag(0, s.fault == movesFact)
	s.surveys++
}

func (s *state) Describe(guess sim.Move, f *sim.Facts) {
	if s.fault != twinFacts {
		f.Add(0, int(guess))
	}
	f.Add(1, s.made)
	f.Add(2, 25)
	f.Add(3, s.made%2)
	f.Flag(2, s.fault == leakingFact && int(guess) == s.secret)
	f.Flag(1, s.fault == staleCache && s.surveys > 30)
	f.Flag(3, s.fault == falseFact && guess == 3)
	if s.fault == falseForecast {
		f.Add(2, 25)
	}
}

func (s *state) MoveText(guess sim.Move) string {
	if s.fault == twinFacts && guess == 1 {
		return "guesses 1"
	}
	return "guesses"
}

func (s *state) CopyFrom(other sim.State) {
	from := other.(*state)
	*s.position, s.rec = *from.position, nil
	if s.fault == sharedCopy {
		s.position = from.position
	}
	if s.fault == recordingCopy {
		s.rec = from.rec
	}
}

func (s *state) Redeal(_ sim.Actor, luck sim.Luck) {
	die := luck.Stream(0)
	if s.fault != keptSecret {
		s.secret = die.Below(len(s.moves))
	}
	if s.fault != keptStream {
		s.die = die
	}
}
