package study

import (
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/augur/augur/sim/internal/field"
	"github.com/augur/augur/sim/stats"
)

// judgeValues settles the STAT=V targets of the best setting. Whole numbers seldom hit V, so one is also met where
// another setting lies on V's far side and none lies between. Only settings that may meet the bounds count.
func (t *tuner) judgeValues(ctx context.Context) error {
	for i, check := range t.checks {
		reported := &t.Best.Checks[i]
		if !check.nearest() || reported.Met {
			continue
		}
		side := math.Copysign(1, float64(reported.Value)-check.low)
		straddled, err := t.straddled(ctx, i, side)
		if err != nil {
			return err
		}
		reported.Met = reported.Value.Known() && straddled && !t.between(i, side) && !t.nearerBefore(i)
		switch name := check.describe(t.across); {
		case reported.Met:
		case straddled && t.nearerBefore(i):
			t.conflict("The settings tried lie too far apart to bring %s nearer to its target. Give %s finer steps.",
				name, field.Vary)
		case !reported.Value.Known():
			t.conflict("%s was never observed in the closest setting; raise %s, or aim at another stat.", name, field.Games)
		case straddled || t.reachedOutOfBounds(i, side):
			t.conflict("%s can be brought nearer to its target, but not together with the other targets.", name)
		default:
			t.conflict("No setting reaches the target for %s. %s", name, t.widening(i))
		}
		t.Met = t.Met && reported.Met
	}
	t.Best.Met = t.Met
	return nil
}

func (t *tuner) conflict(format string, args ...any) {
	if len(t.Conflicts) < mostConflicts {
		t.Conflicts = append(t.Conflicts, fmt.Sprintf(format, args...))
	}
}

// lead returns how far a candidate's stat stands from V, counted towards the side on which the best setting lies.
// It is unknown for a candidate whose games say nothing.
func (t *tuner) lead(c *candidate, i int, side, alpha float64) stats.Estimate {
	if !c.usable() || !t.checks[i].measure(&c.tallies[i]).Known() {
		return unknown
	}
	e, v := t.checks[i].measure(&c.tallies[i]).Estimate(alpha), t.checks[i].low
	low, high := side*(e.Low-v), side*(e.High-v)
	return stats.Estimate{Value: side * (e.Value - v), Low: min(low, high), High: max(low, high)}
}

// straddled reports whether a setting lies at V or beyond it. The likeliest one is played on until that is clear,
// since among many cells of a few games each some get there by luck.
func (t *tuner) straddled(ctx context.Context, i int, side float64) (bool, error) {
	alpha := dropAlpha / float64(len(t.contenders))
	var likeliest *candidate
	least := math.Inf(1)
	for _, c := range t.contenders {
		switch e := t.lead(c, i, side, alpha); {
		case !c.alive || !(e.Value <= 0):
		case e.High < 0 || c.games == t.games:
			return true, nil
		case e.High < least:
			likeliest, least = c, e.High
		}
	}
	if likeliest == nil {
		return false, nil
	}
	_, err := t.screen(ctx, []*candidate{likeliest}, t.games)
	return likeliest.alive && t.lead(likeliest, i, side, alpha).Value <= 0, err
}

// between reports whether a setting is clearly nearer to V than the best, without being clearly past it.
func (t *tuner) between(i int, side float64) bool {
	best := t.lead(t.winner, i, side, dropAlpha)
	return slices.ContainsFunc(t.contenders, func(c *candidate) bool {
		e := t.lead(c, i, side, dropAlpha)
		return c.alive && e.High < best.Low && e.High >= 0 && e.Low > -best.Low
	})
}

// reachedOutOfBounds reports whether a setting that fails another target is clearly past V.
func (t *tuner) reachedOutOfBounds(i int, side float64) bool {
	return slices.ContainsFunc(t.contenders, func(c *candidate) bool { return t.lead(c, i, side, dropAlpha).High < 0 })
}
