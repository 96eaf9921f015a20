package study

import (
	"fmt"
	"math"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
)

// cutOffStat is the stat that every game has for the games that a safety cap ended.
const cutOffStat = "cut_off"

// cutOffs counts the games that a safety cap ended. Nobody knows how they would have gone on, so a
// verdict stands only if it would stand however they had ended.
type cutOffs struct{ cut, games int64 }

// keepOnly makes an arm tally some stats alone, and always its cut-off games.
func keepOnly(arm *runner.Arm, ids ...sim.StatID) {
	arm.Keep = slices.Clone(ids)
	if id, _ := arm.Rules.Schema().Find(cutOffStat); !slices.Contains(ids, id) {
		arm.Keep = append(arm.Keep, id)
	}
}

// cutOffsOf counts an arm's cut-off games. The arm keeps every stat, or was narrowed by [keepOnly].
func cutOffsOf(arm runner.Arm, totals *runner.ArmTotals) cutOffs {
	id, _ := arm.Rules.Schema().Find(cutOffStat)
	return cutOffs{totals.Stats[id].X, totals.Stats[id].D}
}

// cutOffsOfJob counts the cut-off games of all a job's arms.
func cutOffsOfJob(job runner.Job, totals *runner.Totals) cutOffs {
	var all cutOffs
	for i, arm := range job.Arms {
		all.add(cutOffsOf(arm, &totals.Arms[i]))
	}
	return all
}

// cutOffsIn counts the cut-off games behind the stats of a run or a cell.
func cutOffsIn(measured result.Ordered[*result.Stat]) cutOffs {
	if stat, ok := measured.Get(cutOffStat); ok && stat.Sums != nil {
		return cutOffs{stat.Sums.X, stat.Sums.D}
	}
	return cutOffs{}
}

func (c *cutOffs) add(other cutOffs) { c.cut, c.games = c.cut+other.cut, c.games+other.games }

func (c cutOffs) share() float64 { return float64(c.cut) / float64(max(1, c.games)) }

// negligible reports whether any verdict may rest on these games. At worst the cut-off ones then move
// an even rate by a fifth of its standard error, which leaves a 95% interval a 94.5% one.
func (c cutOffs) negligible() bool { return float64(c.cut) <= math.Sqrt(float64(c.games))/10 }

// warn adds a warning if any game was cut off.
func (c cutOffs) warn(r *result.Result) {
	if c.cut > 0 {
		r.Warnings = append(r.Warnings, c.warning(""))
	}
}

// warning words the count. Where is empty, or such as " at winning_vp=24".
func (c cutOffs) warning(where string) string {
	text := fmt.Sprintf("A safety cap ended %d of %d games%s.", c.cut, c.games, where)
	if c.negligible() {
		return text + " They are too few to change a verdict."
	}
	return text + " The figures count them as they stood, and no verdict or advice rests on them. " +
		"Raise the cap if it is a parameter, or look for an effect that loops or bots that stall."
}
