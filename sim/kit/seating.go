package kit

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/spec"
)

// BySeat is the type of a parameter such as "teams": a row of a table for each seat, or "random".
func BySeat(table string) spec.Type { return spec.ListOf(spec.RowOf(table, "random"), 1, sim.MaxSeats) }

// Seating deals a different row of a table, such as a team, to each seat.
type Seating struct {
	// Rows holds each seat's row, or -1 where it is drawn at random.
	Rows []int
	free Pile[uint8, [255]uint8]
}

// NewSeating reads a parameter of type [BySeat]. Offered lists the rows that the scenario plays with.
func NewSeating(picks spec.Value, seats int, offered []int, problems *spec.Problems) Seating {
	s := Seating{Rows: slices.Repeat([]int{-1}, seats)}
	drawn := seats
	for seat, pick := range picks.List() {
		row := pick.Index()
		switch {
		case row < 0:
		case seat >= seats:
			problems.Add(picks.Where, "%s is listed for seat %d, but there are %d players; shorten the list or "+
				"set players", pick, seat+1, seats)
		case !slices.Contains(offered, row):
			problems.Add(picks.Where, "%s is not in this scenario; pick another, or a scenario that has it", pick)
		case slices.Contains(s.Rows, row):
			problems.Add(picks.Where, "%s is listed twice; each seat needs its own", pick)
		default:
			s.Rows[seat] = row
			drawn--
		}
	}
	for _, row := range offered {
		if !slices.Contains(s.Rows, row) {
			s.free.Push(uint8(row))
		}
	}
	if s.free.Len() < drawn {
		problems.Add(picks.Where, "only %d are on offer for %d players; add some or lower players", len(offered), seats)
	}
	return s
}

// Deal returns each seat's row for one game.
func (s *Seating) Deal(r *sim.Rand) [sim.MaxSeats]uint8 {
	var dealt [sim.MaxSeats]uint8
	free := s.free
	for seat, row := range s.Rows {
		if row < 0 {
			dealt[seat] = free.TakeRandom(r)
		} else {
			dealt[seat] = uint8(row)
		}
	}
	return dealt
}
