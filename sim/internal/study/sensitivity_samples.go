package study

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/stats"
)

// fewestSteps is the least width of a band, in single observations of one sample. The ends of a narrower one would
// only show that counts are whole numbers.
const fewestSteps = 3

// samples holds what the samples of a design measured.
type samples struct {
	levels [][]int
	series map[string]*series
	cut    cutOffs
	// standing sums the games that the scenario as it stands played beside the samples.
	standing     runner.ArmTotals
	games        int64
	refused      int
	firstRefusal error
}

// series is one stat in each sample that saw it.
type series struct {
	at       []int
	readings []stats.Reading
	// all sums the stat over the parts arms that measured it.
	all   stats.Measure
	parts int
}

// sample plays each sample on the same luck as the scenario as it stands or, given two setups, as its other side.
// Each sample has other games than the rest: on one set, the luck of that set would pass for an assumption's effect.
func (l *Lab) sample(ctx context.Context, d *design, setups []*Setup) (*samples, error) {
	s := &samples{series: map[string]*series{}}
	s.standing.Stats = make([]stats.Tally, len(setups[0].Schema().Stats))
	l.expect(int64(len(d.levels)) * 2 * d.games)
	for _, levels := range d.levels {
		if ctx.Err() != nil {
			return s, runner.ErrInterrupted
		}
		job, err := d.job(setups, levels, l.Seed)
		if forbidden(err) {
			s.refused, s.firstRefusal = s.refused+1, cmp.Or(s.firstRefusal, err)
			l.expect(-2 * d.games)
			continue
		}
		if err != nil {
			return s, err
		}
		job.Skip = int64(len(s.levels)) * d.games
		totals, err := l.Player.Play(ctx, job)
		if err != nil {
			return s, err
		}
		s.levels, s.games = append(s.levels, levels), s.games+totals.Games
		if len(setups) == 2 {
			s.noteDifferences(job, totals)
		} else {
			s.noteValues(job, totals)
		}
	}
	return s, nil
}

// job pairs a sample's two sides, or else the scenario as it stands with the sample.
func (d *design) job(setups []*Setup, levels []int, seed uint64) (runner.Job, error) {
	sides := []*Setup{setups[0]}
	for _, setup := range setups {
		varied, err := d.apply(setup, levels)
		if err != nil {
			return runner.Job{}, err
		}
		varied.Arm.Keep, sides = setup.Arm.Keep, append(sides, varied)
	}
	job := pairedJob(sides[len(sides)-2], sides[len(sides)-1], seed, d.games)
	for i := range job.Arms {
		if arm := &job.Arms[i]; arm.Keep != nil {
			keepOnly(arm, arm.Keep...)
		}
	}
	return job, nil
}

func (s *samples) noteValues(job runner.Job, totals *runner.Totals) {
	s.cut.add(cutOffsOf(job.Arms[1], &totals.Arms[1]))
	standing, varied := job.Arms[0].Rules.Schema(), job.Arms[1].Rules.Schema()
	for i, ids := range job.Pairs[0].Stats {
		if m := totals.Arms[1].Measure(varied, ids[1]); m.Known() {
			control := totals.Arms[0].Measure(standing, ids[0])
			s.note(varied.Stats[ids[1]].ID, stats.ReadBeside(control, m, &totals.Crosses[0][i]), m)
		}
	}
	for id := range s.standing.Stats {
		s.standing.Stats[id].Merge(&totals.Arms[0].Stats[id])
	}
}

func (s *samples) noteDifferences(job runner.Job, totals *runner.Totals) {
	s.cut.add(cutOffsOfJob(job, totals))
	measure := func(arm int, id sim.StatID) stats.Measure {
		return totals.Arms[arm].Measure(job.Arms[arm].Rules.Schema(), id)
	}
	for i, ids := range job.Pairs[0].Stats {
		if a, b := measure(0, ids[0]), measure(1, ids[1]); a.Known() && b.Known() {
			d := stats.Paired(a, b, &totals.Crosses[0][i])
			s.note(job.Arms[1].Rules.Schema().Stats[ids[1]].ID, stats.Reading{Value: d.Value, Variance: d.Variance}, a, b)
		}
	}
}

// note adds the latest sample's reading of a stat, with the measures that it came from.
func (s *samples) note(id string, reading stats.Reading, from ...stats.Measure) {
	if s.series[id] == nil {
		s.series[id] = &series{all: stats.Measure{Tally: &stats.Tally{}, Rate: from[0].Rate, Scale: from[0].Scale}}
	}
	one := s.series[id]
	one.at, one.readings = append(one.at, len(s.levels)-1), append(one.readings, reading)
	for _, m := range from {
		one.all.Merge(m.Tally)
		one.parts++
	}
}

// values returns a stat's value in each sample, or NaN where it was not seen.
func (s *samples) values(id string) []float64 {
	all := slices.Repeat([]float64{math.NaN()}, len(s.levels))
	seen, _ := stats.WithoutSharedLuck(s.series[id].readings)
	for i, at := range s.series[id].at {
		all[at] = seen[i]
	}
	return all
}

// within cuts a stat's low and high ends back to values that were seen, and so are possible.
func (s *samples) within(id string, low, high float64) (float64, float64) {
	least, most := math.Inf(1), math.Inf(-1)
	for _, r := range s.series[id].readings {
		least, most = min(least, r.Value), max(most, r.Value)
	}
	return min(max(low, least), most), min(max(high, least), most)
}

// spread gives nothing for a stat that over a fifth of the samples did not see, since those that did
// would be a biased pick.
func (s *samples) spread(id string) (stats.Spread, bool) {
	one := s.series[id]
	if one == nil || len(one.readings) < max(10, len(s.levels)*4/5) {
		return stats.Spread{}, false
	}
	spread := stats.SpreadOf(stats.WithoutSharedLuck(one.readings))
	spread.Low, spread.High = s.within(id, spread.Low, spread.High)
	width := spread.High - spread.Low
	spread.Noise = spread.P*float64(len(s.series)) > stats.Alpha || spread.Variance == 0 ||
		width < fewestSteps*one.all.Step()*float64(one.parts)
	if id != cutOffStat {
		sides := float64(one.parts / len(one.readings))
		spread.CutOff = s.cut.distort() || sides*s.cut.sway(one.all) > width/10
	}
	return spread, true
}
