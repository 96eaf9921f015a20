package connectfour

import (
	"fmt"
	"math/bits"

	"github.com/augur/augur/sim"
)

const (
	factRound sim.Fact = iota
	factLead
	factFaction
	factMove
	factColumn
	factWins
	factBlocks
	factGivesWin
	factThreats
	factParityThreats
	factDoubleThreat
	factOffCentre
)

var facts = []sim.FactInfo{
	factRound: {ID: "round", Meaning: "The round, from 1.", Position: true},
	factLead: {ID: "lead", Meaning: "Empty cells that would complete a line of yours, minus the opponent's.",
		Position: true},
	factFaction: {ID: "faction", Meaning: "Whether you play first or second.", Position: true,
		Names: []string{"first", "second"}},
	factMove:     {ID: "move", Meaning: "The kind of move.", Names: []string{"drop"}},
	factColumn:   {ID: "column", Meaning: "The column, from 1 to 7."},
	factWins:     {ID: "wins", Meaning: "1 if the disc completes your line."},
	factBlocks:   {ID: "blocks", Meaning: "1 if the disc takes a cell that would complete the opponent's line."},
	factGivesWin: {ID: "gives_win", Meaning: "1 if the opponent could win on top of the disc."},
	factThreats:  {ID: "threats", Meaning: "Empty cells that would complete a line of yours after the move."},
	factParityThreats: {ID: "parity_threats",
		Meaning: "Those of the threats on odd rows for the first player, or on even rows for the second."},
	factDoubleThreat: {ID: "double_threat", Meaning: "1 if you could win in two columns on your next move."},
	factOffCentre:    {ID: "off_centre", Meaning: "Columns between the disc and the middle one."},
}

func (d discs) count() int { return bits.OnesCount64(uint64(d)) }

func (s *state) Survey(f *sim.Facts) {
	if !f.Detailed() {
		return
	}
	f.Add(factRound, int(s.played)/2+1)
	f.Add(factLead, (s.filled^s.waiting).threats(s.filled).count()-s.waiting.threats(s.filled).count())
	f.Name(factFaction, int(s.played&1))
}

func (s *state) Describe(move sim.Move, f *sim.Facts) {
	cell := landing(s.filled, uint(move))
	own, filled := s.filled^s.waiting|cell, s.filled|cell
	theirs, ours := s.waiting.threats(s.filled), own.threats(filled)
	favoured := oddRows << (s.played & 1)
	f.Name(factMove, 0)
	f.Add(factColumn, int(move)+1)
	f.Flag(factWins, own.hasFour())
	f.Flag(factBlocks, theirs&cell != 0)
	f.Flag(factGivesWin, theirs&(cell<<1) != 0)
	f.Add(factThreats, ours.count())
	f.Add(factParityThreats, (ours & favoured).count())
	f.Flag(factDoubleThreat, (ours&(filled+bottomRow)).count() > 1)
	f.Add(factOffCentre, max(int(move)-columns/2, columns/2-int(move)))
}

func (s *state) MoveText(move sim.Move) string {
	return fmt.Sprintf("drops a disc in column %d", move+1)
}
