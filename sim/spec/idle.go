package spec

// Idle lists the parameters, and the rows as "PREFIX.ID", that make no difference to a scenario.
type Idle []string

// Unless adds parameters, unless they are in play.
func (idle *Idle) Unless(inPlay bool, params ...*Param) {
	if !inPlay {
		for _, p := range params {
			*idle = append(*idle, p.ID)
		}
	}
}

// Rows adds the rows that are not in play, and reports whether any that is in play is a stand-in.
func (idle *Idle) Rows(rows Rows, inPlay func(i int, row Row) bool) (standIns bool) {
	for i, row := range rows {
		if inPlay(i, row) {
			standIns = standIns || row.StandIn()
		} else {
			*idle = append(*idle, row.table.Prefix+"."+row.ID)
		}
	}
	return standIns
}
