package study

import (
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/program"
	"github.com/augur/augur/sim/odds"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
)

// Odds returns what a game can work out exactly.
func (l *Lab) Odds(setup *Setup) (*result.Result, error) {
	calculator, ok := setup.Arm.Rules.(sim.Calculator)
	if !ok {
		return nil, spec.Refuse(spec.Where{}, `%s has no exact odds; "%s run" estimates them`,
			setup.Scenario.Name, program.Name)
	}
	return l.exactResult(setup, calculator.Odds()), nil
}

func (l *Lab) exactResult(setup *Setup, figures []odds.Figure) *result.Result {
	r := l.newResult(result.OddsKind, setup)
	r.Policies = nil
	for _, figure := range figures {
		group := sim.Group{ID: spec.ID(figure.Group), Title: figure.Group, Chart: sim.Intervals}
		declared := sim.Stat{ID: figure.ID, Label: figure.Label, Group: group.ID, Unit: figure.Unit, Headline: true,
			StandIn: figure.StandIn}
		switch {
		case figure.Distribution != nil:
			declared.Counting, group.Chart = sim.Mean, sim.Histograms
		case figure.Unit != "":
			declared.Counting = sim.Ratio
		}
		if !slices.ContainsFunc(r.Groups, func(g sim.Group) bool { return g.ID == group.ID }) {
			r.Groups = append(r.Groups, group)
		}
		stat := result.Declared(declared)
		stat.SetExact(figure)
		value := result.Fraction(stat.Exact)
		stat.Interval = result.Interval{Value: value, Low: value, High: value}
		r.Stats.Add(figure.ID, stat)
	}
	return r
}
