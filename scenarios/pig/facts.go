package pig

import (
	"fmt"

	"github.com/augur/augur/sim"
)

const (
	factRound sim.Fact = iota
	factLead
	factFaction
	factTurnTotal
	factScore
	factOpponentScore
	factGoal
	factMove
	factExpectedGain
	factDeficit
)

var facts = []sim.FactInfo{
	factRound: {ID: "round", Meaning: "The round, from 1.", Position: true},
	factLead:  {ID: "lead", Meaning: "Your banked points minus the opponent's.", Position: true},
	factFaction: {ID: "faction", Meaning: "Whether you play first or second.", Position: true,
		Names: []string{"first", "second"}},
	factTurnTotal:     {ID: "turn_total", Meaning: "Points rolled this turn and not yet banked.", Position: true},
	factScore:         {ID: "score", Meaning: "Your banked points.", Position: true},
	factOpponentScore: {ID: "opponent_score", Meaning: "The opponent's banked points.", Position: true},
	factGoal:          {ID: "goal", Meaning: "Points needed to win.", Position: true},
	factMove:          {ID: "move", Meaning: "The kind of move.", Names: []string{roll: "roll", hold: "hold"}},
	factExpectedGain: {ID: "expected_gain",
		Meaning: "For a roll: the mean change in the turn's total, in sixths of a point."},
	factDeficit: {ID: "deficit", Meaning: "For a roll: the opponent's banked points minus yours."},
}

func (s *state) Survey(f *sim.Facts) {
	if !f.Detailed() {
		return
	}
	own, other := s.scores[s.seat], s.scores[1-s.seat]
	f.Add(factRound, s.round)
	f.Add(factLead, own-other)
	f.Name(factFaction, int(s.seat))
	f.Add(factTurnTotal, s.turnTotal)
	f.Add(factScore, own)
	f.Add(factOpponentScore, other)
	f.Add(factGoal, s.rules.goal)
}

func (s *state) Describe(move sim.Move, f *sim.Facts) {
	f.Name(factMove, int(move))
	if move == roll {
		f.Add(factExpectedGain, 2+3+4+5+6-s.turnTotal)
		f.Add(factDeficit, s.scores[1-s.seat]-s.scores[s.seat])
	}
}

func (s *state) MoveText(move sim.Move) string {
	if move == hold {
		return fmt.Sprintf("holds on %d", s.turnTotal)
	}
	return fmt.Sprintf("rolls on %d", s.turnTotal)
}
