package spec

import "slices"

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

// Dormant lists the rules that are not in play in a scenario.
type Dormant []RuleID

// Unless adds rules, unless they are in play.
func (d *Dormant) Unless(inPlay bool, rules ...RuleID) {
	if !inPlay {
		*d = append(*d, rules...)
	}
}

// Awake reports whether a rule is in play.
func (d *Dormant) Awake(rule RuleID) bool { return !slices.Contains(*d, rule) }
