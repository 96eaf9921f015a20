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
