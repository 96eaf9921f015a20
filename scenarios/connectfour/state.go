package connectfour

import (
	"strings"

	"github.com/augur/augur/sim"
)

// position keeps its legal moves up to date instead of listing them anew. A move is a column.
type position struct {
	// waiting holds the discs of the seat that moved last.
	waiting, filled discs
	open            [columns]sim.Move
	// place gives each open column's index in open.
	place     [columns]uint8
	openCount uint8
	played    uint8
	won       bool
}

var emptyBoard = position{open: [columns]sim.Move{0, 1, 2, 3, 4, 5, 6}, place: [columns]uint8{0, 1, 2, 3, 4, 5, 6},
	openCount: columns}

type state struct {
	position
	rec *sim.Recorder
	// eventful holds the cells after which there is more to do: the top row, or all in a replay.
	eventful discs
}

func (s *state) Start(_ sim.Luck, rec *sim.Recorder) sim.Turn {
	s.position, s.rec, s.eventful = emptyBoard, rec, topRow
	if rec.Narrating() {
		s.eventful = board
		rec.StartRound()
	}
	return s.Turn()
}

func (s *state) Turn() sim.Turn {
	return sim.Turn{Seat: sim.Actor(s.played & 1), Moves: s.open[:s.openCount]}
}

func (s *state) Apply(move sim.Move) sim.Turn {
	cell := landing(s.filled, uint(move))
	filled := s.filled | cell
	mover := s.waiting ^ filled
	s.filled, s.waiting = filled, mover
	s.played++
	if won := mover.hasFour(); won || cell&s.eventful != 0 {
		return s.conclude(move, cell, won)
	}
	return s.Turn()
}

func (s *state) conclude(move sim.Move, cell discs, won bool) sim.Turn {
	if won {
		s.win()
	} else if cell&topRow != 0 {
		s.closeColumn(move)
	}
	if s.rec.Narrating() {
		s.narrate()
	}
	return s.Turn()
}

func (s *state) lastMover() sim.Actor { return sim.Actor(^s.played & 1) }

func (s *state) win() {
	s.won, s.openCount = true, 0
	s.rec.Rule(ruleFourInARow)
	s.rec.Score(s.lastMover(), 1, 0)
}

func (s *state) closeColumn(full sim.Move) {
	s.openCount--
	last := s.open[s.openCount]
	s.open[s.place[full]], s.place[last] = last, s.place[full]
	if s.openCount == 0 {
		s.rec.Rule(ruleFullBoard)
	}
}

func (s *state) narrate() {
	if over := s.openCount == 0; over || s.played%2 == 0 {
		s.rec.Say("board", "%s", s.draw())
		if !over {
			s.rec.StartRound()
		}
	}
}

func (s *state) draw() string {
	var text strings.Builder
	for row := rows - 1; row >= 0; row-- {
		for column := range columns {
			mark := byte('.')
			if cell := discs(1) << (7*column + row); s.waiting&cell != 0 {
				mark = "XO"[s.lastMover()]
			} else if s.filled&cell != 0 {
				mark = "OX"[s.lastMover()]
			}
			text.Write([]byte{mark, " \n"[column/(columns-1)]})
		}
	}
	return text.String() + "1 2 3 4 5 6 7"
}

func (s *state) Outcome() sim.Outcome {
	o := sim.Outcome{Rounds: int32(s.played+1) / 2}
	if s.won {
		o.Scores[s.lastMover()], o.Wins[s.lastMover()] = 1, sim.WholeWin
	}
	return o
}

func (s *state) CopyFrom(other sim.State) {
	*s = state{position: other.(*state).position, eventful: topRow}
}

// Redeal has nothing to do: the game has no luck and hides nothing.
func (s *state) Redeal(sim.Actor, sim.Luck) {}
