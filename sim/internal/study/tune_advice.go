package study

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
	"github.com/augur/augur/sim/stats"
)

// mostConflicts is also the most distances from a target that are put into words.
const mostConflicts = 6

func (t *tuner) conclude(r *result.Result) {
	if t.Best == nil {
		conclude(r, "tune", "No setting can be advised, since a safety cap ended too many games of each. Raise "+
			"the cap, or vary other values.")
		return
	}
	set := strings.Join(t.grid.settings(t.winner.cell), ", ")
	switch {
	case t.offGrid:
		conclude(r, "tune", "No change is needed: the scenario as it stands meets the targets.")
	case !t.Met:
		conclude(r, "tune", "Nothing tried meets every target. The closest is %s.", set)
	case t.Best.Change == 0:
		conclude(r, "tune", "No change is needed: %s is best as it stands.", set)
	case t.altersNothing:
		conclude(r, "tune", "No change is needed: the scenario as it stands meets the targets. Of the settings "+
			"tried, so does %s.", set)
	default:
		conclude(r, "tune", "Set %s. It is the smallest change found that meets the targets, confirmed on %s fresh games.",
			set, result.Thousands(t.Best.Games))
	}
	worded := 0
	for i, check := range t.checks {
		if c := t.Best.Checks[i]; c.Off != nil && (check.nearest() || *c.Off != 0) && worded < mostConflicts {
			worded++
			conclude(r, "tune", "%s", t.distance(i))
		}
	}
	for _, conflict := range t.Conflicts {
		conclude(r, "tune", "%s", conflict)
	}
	switch {
	case t.Holds == nil:
	case *t.Holds && slices.ContainsFunc(t.Best.Checks, func(c result.Check) bool {
		return c.Band == nil || !c.Band.Low.Known()
	}):
		conclude(r, "assumptions",
			"No assumed value was seen to move a stat off its target, but these games cannot measure every band.")
	case *t.Holds:
		conclude(r, "assumptions", "The advice holds across the assumptions: every band stays on its target.")
	default:
		conclude(r, "assumptions", "The advice does not hold across the assumptions: a band reaches outside its target. "+
			"Enter the real cards before you print.")
	}
}

// distance says how far the best setting is from a target.
func (t *tuner) distance(i int) string {
	c := t.Best.Checks[i]
	n := result.NotationOf(c.Kind, c.Interval)
	text := fmt.Sprintf("There %s is %s (%s), %s from the target of %s.",
		t.checks[i].describe(t.across), n.Text(c.Value), n.Span(c.Interval), n.Signed(*c.Off), n.Text(c.Value-*c.Off))
	if t.nearerBefore(i) {
		text += fmt.Sprintf(" The scenario as it stands is nearer, at %s.", n.Text(t.Before.Checks[i].Value))
	}
	return text
}

// nearerBefore reports whether the scenario as it stands is clearly nearer to a target than the best setting.
func (t *tuner) nearerBefore(i int) bool {
	before, best := t.Before.Checks[i], t.Best.Checks[i]
	return t.beforeCutOffs.negligible() && before.Off != nil &&
		math.Abs(t.checks[i].off(float64(before.Value))) < t.checks[i].miss(float64(best.Low), float64(best.High),
			0)*t.checks[i].scale()
}

// widening says which way --vary would have to grow for a stat to come nearer to its target.
func (t *tuner) widening(i int) string {
	var ways, limits []string
	for at, a := range t.grid {
		if a.kind.Kind != spec.NumberKind {
			continue
		}
		switch end, up, found := t.promisingEnd(i, at); {
		case !found:
		case up && end < a.kind.Max:
			ways = append(ways, fmt.Sprintf("%s above %d", a.id, end))
		case !up && end > a.kind.Min:
			ways = append(ways, fmt.Sprintf("%s below %d", a.id, end))
		default:
			limits = append(limits, fmt.Sprintf("%s cannot go past %d", a.id, end))
		}
	}
	switch {
	case len(ways) > 0:
		return fmt.Sprintf("Widen %s to %s.", field.Vary, strings.Join(ways, ", or "))
	case len(limits) > 0:
		return strings.Join(limits, ", and ") + ", so vary something else."
	}
	return fmt.Sprintf("These games show no way to widen %s that would help: try far wider ranges, more %s, or other values.",
		field.Vary, field.Games)
}

// promisingEnd returns the end of an axis towards which a stat nears its target, on the line through the best setting.
func (t *tuner) promisingEnd(i, axis int) (end int, up, found bool) {
	a, check := t.grid[axis], t.checks[i]
	byNumber := func(x, y spec.Value) int { return cmp.Compare(x.Int(), y.Int()) }
	lowest, highest := slices.MinFunc(a.values, byNumber).Int(), slices.MaxFunc(a.values, byNumber).Int()
	// miss is a setting's distance from the target, with its standard error.
	miss := func(c *candidate) stats.Estimate {
		if !c.usable() || !check.measure(&c.tallies[i]).Known() {
			return unknown
		}
		e := check.measure(&c.tallies[i]).Estimate(stats.Alpha)
		return stats.Estimate{Value: math.Abs(check.off(e.Value)), SE: e.SE}
	}
	missAt := func(value int) stats.Estimate {
		cell := t.grid.moved(t.winner.cell, axis,
			slices.IndexFunc(a.values, func(v spec.Value) bool { return v.Int() == value }))
		return miss(t.contenders[slices.IndexFunc(t.contenders, func(c *candidate) bool { return c.cell == cell })])
	}
	nearer := func(x, y stats.Estimate) bool { return y.Value-x.Value > stats.Z(stats.Alpha)*math.Hypot(x.SE, y.SE) }
	bottom, top, best := missAt(lowest), missAt(highest), miss(t.winner)
	// An end that is forbidden or cut off leads nowhere, and nor does one past a turning point.
	open := func(e stats.Estimate) bool { return !math.IsNaN(e.Value) && !nearer(best, e) }
	// With the scenario's own value off one end and nearer, that way is known to help.
	towardsCurrent := len(t.grid) == 1 && t.nearerBefore(i)
	switch {
	case open(top) && (nearer(top, bottom) || nearer(best, bottom)) || towardsCurrent && a.current.Int() > highest:
		return highest, true, true
	case open(bottom) && (nearer(bottom, top) || nearer(best, top)) || towardsCurrent && a.current.Int() < lowest:
		return lowest, false, true
	}
	return 0, false, false
}

// explainConflicts names the bounds that no setting reached, and the pairs that none reached together.
func (t *tuner) explainConflicts() {
	reached := func(checks ...int) bool {
		return slices.ContainsFunc(t.contenders, func(c *candidate) bool {
			return c.usable() && !slices.ContainsFunc(checks, func(i int) bool {
				m := t.checks[i].measure(&c.tallies[i])
				return !m.Known() || !t.checks[i].inside(m.Value(), m.Value())
			})
		})
	}
	for i, a := range t.checks {
		if a.nearest() {
			continue
		}
		if !reached(i) {
			t.conflict("No setting brings %s into its target. %s", a.describe(t.across), t.widening(i))
			continue
		}
		for j, b := range t.checks[:i] {
			if reached(j) && !reached(i, j) {
				t.conflict("The targets for %s and %s conflict: each can be met, but no setting meets both.",
					b.describe(t.across), a.describe(t.across))
			}
		}
	}
	if len(t.Conflicts) > 0 {
		return
	}
	for i, c := range t.Best.Checks {
		switch name := t.checks[i].describe(t.across); {
		case c.Met || t.checks[i].nearest():
		case t.checks[i].inside(float64(c.Value), float64(c.Value)):
			t.conflict("In the closest setting %s is inside its target, but its interval is not; raise %s.",
				name, field.Games)
		default:
			t.conflict("No setting meets all the targets together; the closest gives up %s.", name)
		}
	}
}

// warnings tells of the games that were cut off, and of the axes that alter none.
func (t *tuner) warnings() (warnings []string) {
	var cells cutOffCells
	played := map[int][]fingerprint{}
	for _, c := range t.contenders {
		cells.add(c.cell, c.worstCutOffs())
		if c.games > 0 {
			played[c.cell] = c.prints
		}
	}
	warnings = cells.warnings(t.grid)
	if n := t.Effort.CutOff; n > 0 {
		warnings = append(warnings,
			fmt.Sprintf("%d of %d settings were set aside for their cut-off games.", n, t.Effort.Tried))
	}
	if t.Best != nil {
		if best := cutOffsIn(t.Best.Stats); best.cut > 0 {
			warnings = append(warnings, best.warning(" of the best setting"))
		}
	}
	if t.beforeCutOffs.cut > 0 {
		warnings = append(warnings, t.beforeCutOffs.warning(" of the scenario as it stands"))
	}
	stages := 0
	for games := int64(0); games < t.games; games = t.rungAfter(games) {
		stages++
	}
	return append(warnings, unalteredAxes(t.grid, played, stages)...)
}
