package spec

// InPlay is the part of a table that a scenario plays with. A game works it out once, and takes from it the
// idle rows, the stand-ins and the stats for each row, which therefore agree.
type InPlay struct {
	Rows Rows
	in   []bool
}

// InPlay selects rows.
func (rows Rows) InPlay(selected func(i int, row Row) bool) InPlay {
	p := InPlay{Rows: rows, in: make([]bool, len(rows))}
	for i, row := range rows {
		p.in[i] = selected(i, row)
	}
	return p
}

// InPlayIf selects all the rows or none.
func (rows Rows) InPlayIf(all bool) InPlay { return rows.InPlay(func(int, Row) bool { return all }) }

// Has reports whether row i is in play.
func (p InPlay) Has(i int) bool { return p.in[i] }

// All yields the rows in play, with their places in the table.
func (p InPlay) All(yield func(int, Row) bool) {
	for i, row := range p.Rows {
		if p.in[i] && !yield(i, row) {
			return
		}
	}
}

// Len returns the number of rows in play.
func (p InPlay) Len() (n int) {
	for range p.All {
		n++
	}
	return n
}

// StandIns returns the number of rows in play that are stand-ins.
func (p InPlay) StandIns() (n int) {
	for _, row := range p.All {
		if row.StandIn() {
			n++
		}
	}
	return n
}

// StandInCopies returns the number of cards that those rows make.
func (p InPlay) StandInCopies() (n int) {
	for _, row := range p.All {
		if row.StandIn() {
			n += row.Get("copies").Int()
		}
	}
	return n
}

// Except adds the rows of a table that are not in play. It also adds the parameters that scale the table's
// stand-ins, if none of those is in play.
func (idle *Idle) Except(inPlay InPlay, scales ...*Param) {
	for i, row := range inPlay.Rows {
		if !inPlay.Has(i) {
			*idle = append(*idle, row.table.Prefix+"."+row.ID)
		}
	}
	idle.Unless(inPlay.StandIns() > 0, scales...)
}
