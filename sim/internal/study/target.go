package study

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/spec"
	"github.com/augur/augur/sim/stats"
)

// target asks that some stats lie from low to high or, if the two are equal, come as near to that value as
// the grid allows.
type target struct {
	stats     statPattern
	low, high float64
}

func (t target) nearest() bool { return t.low == t.high }

var targetPattern = regexp.MustCompile(`^([^<>=]+)(<=|>=|=|<|>)(.+)$`)

func parseTarget(text string) (target, error) {
	where := field.Target.Where()
	malformed := spec.Refuse(where, "cannot read %.80q; write STAT=V, STAT<=V, STAT>=V or STAT=LOW..HIGH, in quotes", text)
	match := targetPattern.FindStringSubmatch(text)
	if match == nil {
		return target{}, malformed
	}
	lowText, highText, isRange := strings.Cut(match[3], "..")
	if !isRange {
		highText = lowText
	}
	t := target{newStatPattern(match[1]), targetValue(lowText), targetValue(highText)}
	switch {
	case math.IsNaN(t.low+t.high) || isRange && match[2] != "=":
		return t, malformed
	case isRange && strings.Contains(highText, "%") != strings.Contains(lowText, "%"):
		return t, spec.Refuse(where, "in %.80q only one end is a percentage; put %% on both", text)
	case isRange && t.low >= t.high:
		return t, spec.Refuse(where, "the range in %.80q is empty; put the lower end first", text)
	case match[2][0] == '<':
		t.low = math.Inf(-1)
	case match[2][0] == '>':
		t.high = math.Inf(1)
	}
	return t, nil
}

// targetValue reads a number or a percentage, and returns NaN for anything else.
func targetValue(text string) float64 {
	text, percent := strings.CutSuffix(strings.TrimSpace(text), "%")
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsInf(value, 0) {
		return math.NaN()
	}
	if percent {
		return value / 100
	}
	return value
}

// check is one target on one stat in one case of --across.
type check struct {
	target
	stat sim.Stat
	// scene is the case's cell in the grid of --across.
	scene int
}

func (c check) sensible() error {
	if c.stat.Counting.IsRate() && (c.low > 1 || c.high < 0 || c.high > 1 && !math.IsInf(c.high, 1)) {
		return spec.Refuse(field.Target.Where(), "%s is a rate from 0 to 1; write a share such as 0.3, or 30%%", c.stat.ID)
	}
	return nil
}

func (c check) measure(tally *stats.Tally) stats.Measure {
	return stats.Measure{Tally: tally, Rate: c.stat.Counting.IsRate(), Scale: c.stat.Counting.Scale()}
}

// scale makes misses of stats with different units comparable.
func (c check) scale() float64 {
	if c.stat.Counting.IsRate() {
		return 1
	}
	if math.IsInf(c.high, 1) {
		return max(1, math.Abs(c.low))
	}
	return max(1, math.Abs(c.high))
}

// miss returns how far the values from low to high are from the target, once that is narrowed by a margin.
func (c check) miss(low, high, margin float64) float64 {
	if c.nearest() {
		margin = 0
	}
	// No interval of a rate reaches past 0 or 1, or of a count below 0, so those bounds need no room.
	floor, ceiling := c.low+margin, c.high-margin
	if c.low == 0 {
		floor = 0
	}
	if c.high == 1 && c.stat.Counting.IsRate() {
		ceiling = 1
	}
	return (max(0, floor-high) + max(0, low-ceiling)) / c.scale()
}

// off returns how far a value lies above the target, or below it if negative.
func (c check) off(value float64) float64 { return value - min(max(value, c.low), c.high) }

// holds reports whether a stat's band stays on target. A single value allows as much as the answer is off, and the
// width of its interval.
func (c check) holds(band stats.Spread, answer result.Interval) bool {
	if !c.nearest() {
		return c.inside(band.Low, band.High)
	}
	room := math.Abs(c.off(float64(answer.Value))) + float64(answer.High-answer.Low)
	return band.P > stats.Alpha || band.Low >= c.low-room && band.High <= c.high+room
}

// inside reports whether the values from low to high keep to the bounds, of which a single value sets none.
func (c check) inside(low, high float64) bool { return c.nearest() || low >= c.low && high <= c.high }

func (c check) report(tally *stats.Tally, across grid) result.Check {
	r := result.Check{Stat: c.stat.ID, Label: c.stat.Label, Kind: result.KindOf(c.stat.Counting),
		Case: strings.Join(across.settings(c.scene), " "), Min: result.Round(c.low), Max: result.Round(c.high),
		Interval: result.Declared(c.stat).Interval}
	if m := c.measure(tally); m.Known() {
		e := m.Estimate(stats.Alpha)
		r.Interval, r.Met = result.IntervalOf(e), c.inside(e.Low, e.High)
		if r.Off = new(result.Round(c.off(e.Value))); c.nearest() {
			r.Met = e.Low <= c.low && c.low <= e.High
		}
	}
	return r
}

func (c check) describe(across grid) string {
	return strings.Join(append([]string{c.stat.ID}, across.settings(c.scene)...), " at ")
}
