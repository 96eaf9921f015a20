package study

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/augur/augur/policies"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/result"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/stats"
)

const (
	// Each of the rounds tries as many random directions, forwards against backwards, at two tables each.
	tuningRounds     = 48
	tuningDirections = 12
	// fewestTuningGames gives each table one deal a round.
	fewestTuningGames = tuningRounds * tuningDirections * 2
	// confirmingShare is the tuning's games over the confirmation's.
	confirmingShare = 4
	// stride is how far, in hundredths of a step, a weight moves for one standard error of evidence.
	stride = 30
	// leash pulls a weight back by this part of its change each round, so that only steady evidence moves it far.
	leash       = 50
	tunedSuffix = "-tuned"
)

// TuneWeights improves a strategy's weights by self-play, and then plays the result against the original
// on the next seed.
func (l *Lab) TuneWeights(ctx context.Context, setup *Setup, policy string, games int64) (*result.Result, error) {
	original, err := policies.Open(setup.Game.Sheet, policy, l.Files)
	if err != nil {
		return nil, err
	}
	table, err := setup.seatedWith([]string{policy}, []*policies.Strategy{original})
	if err != nil {
		return nil, err
	}
	tuner, err := policies.NewTuner(original, table.Arm.Rules)
	if err != nil {
		return nil, err
	}
	c := newClimb(tuner, table.Arm, l.Seed)
	deals := max(1, games/fewestTuningGames)
	l.expect(deals * fewestTuningGames)
	var selfPlay cutOffs
	for round := range int64(tuningRounds) {
		job := c.job()
		job.Seed, job.Skip, job.Games, job.Adaptive = l.Seed, round*deals, deals, true
		totals, err := l.Player.Play(ctx, job)
		if err != nil {
			return nil, err
		}
		c.advance(totals.Joint)
		selfPlay.add(cutOffsOfJob(job, totals))
	}

	values := c.settled()
	tuned := tuner.Strategy(tunedName(original.Name), values)
	fresh := *l
	fresh.Seed++
	options := TournamentOptions{Deals: max(100, games/confirmingShare/int64(tablesPerPair(setup.Schema())))}
	r, err := fresh.contest(ctx, setup, []entrant{{tuned, tuned.Name}, {original, policy}}, options)
	if err != nil {
		return nil, err
	}
	if selfPlay.cut > 0 {
		r.Warnings = append(r.Warnings, selfPlay.warning(" of self-play"))
	}
	r.Kind, r.Seed, r.Recipe = result.WeightsKind, l.Seed, &table.Recipe
	r.Weights = &result.Refinement{Improved: r.Complete && r.Verdicts[0].Verdict == stats.Better, Game: setup.Game.Sheet.Name,
		Name: tuned.Name, Base: policy, Tried: len(values), Played: deals * fewestTuningGames, FreshSeed: fresh.Seed}
	for i, dial := range tuner.Dials {
		if values[i] != dial.Value {
			r.Weights.Changes.Add(dial.ID, result.WeightChange{From: weightNumber(dial.Value), To: weightNumber(values[i])})
		}
	}
	return r, nil
}

func tunedName(name string) string {
	const longest = 50
	letters := []rune(name)
	return string(letters[:min(len(letters), longest)]) + tunedSuffix
}

func weightNumber(thousandths int64) result.Number { return result.Round(float64(thousandths) / 1000) }

func tablesPerPair(schema *sim.Schema) int {
	if schema.Cooperative || schema.Seats <= 2 {
		return 2
	}
	return 2*schema.Seats + 2
}

// climb is simultaneous perturbation (SPSA). Every weight is moved a step up or down at once, and that
// strategy plays its mirror image on the same luck, so each game tells a little about every weight.
type climb struct {
	tuner *policies.Tuner
	arm   runner.Arm
	rand  sim.Rand
	// trail holds the weights after each round, and signs this round's directions.
	trail [][]int64
	signs [tuningDirections][]int64
}

func newClimb(tuner *policies.Tuner, arm runner.Arm, seed uint64) *climb {
	var start []int64
	for _, dial := range tuner.Dials {
		start = append(start, dial.Value)
	}
	keepOnly(&arm)
	return &climb{tuner: tuner, arm: arm, rand: sim.LuckOf(seed, 0).Stream(0), trail: [][]int64{start}}
}

func (c *climb) current() []int64 { return c.trail[len(c.trail)-1] }

// step grows with a weight, so that one which starts far too small can catch up.
func (c *climb) step(dial int) int64 {
	value := c.current()[dial]
	return max(c.tuner.Dials[dial].Step, max(value, -value)/6)
}

// side says whether a seat at the first or second table of a direction plays forwards (1) or backwards (-1).
func (c *climb) side(table, seat int) int32 {
	if c.arm.Rules.Schema().Cooperative {
		seat = 0
	}
	return int32(1 - (table+seat)%2*2)
}

// job draws new directions. Its joint stats are how much better each did forwards than backwards.
func (c *climb) job() runner.Job {
	var job runner.Job
	for d := range c.signs {
		c.signs[d] = c.signs[d][:0]
		forwards, backwards := slices.Clone(c.current()), slices.Clone(c.current())
		for i := range forwards {
			sign := int64(2*c.rand.Below(2) - 1)
			c.signs[d] = append(c.signs[d], sign)
			forwards[i] += sign * c.step(i)
			backwards[i] -= sign * c.step(i)
		}
		bots := map[int32]sim.Policy{1: c.tuner.Policy(forwards), -1: c.tuner.Policy(backwards)}
		for table := range 2 {
			arm := c.arm
			arm.Key, arm.Policies = fmt.Sprint(c.arm.Key, table, forwards, backwards), nil
			for seat := range c.arm.Policies {
				arm.Policies = append(arm.Policies, bots[c.side(table, seat)])
			}
			job.Arms = append(job.Arms, arm)
		}
	}
	schema := c.arm.Rules.Schema()
	scores, _ := schema.Find("score." + schema.Side(0).ID)
	job.Joint = &runner.Joint{Key: "weights", Stats: tuningDirections, Fill: func(rows []*sim.Row, cells []sim.Cell) {
		for arm, row := range rows {
			var outcome sim.Outcome
			for a := range schema.Actors() {
				outcome.Wins[a], outcome.Scores[a] = uint8(row.Cells[schema.WinStat(sim.Actor(a))].Num),
					row.Cells[int(scores)+a].Num
			}
			for seat := range schema.Seats {
				cells[arm/2].Num += c.side(arm%2, seat) * c.tuner.Reward(&outcome, sim.Actor(seat))
			}
			cells[arm/2].Den = 1
		}
	}}
	return job
}

// advance moves each weight by the evidence for it, measured against the size of this round's results.
func (c *climb) advance(gains []stats.Tally) {
	var size float64
	for _, gain := range gains {
		size += float64(float64(gain.X) * float64(gain.X))
	}
	next := slices.Clone(c.current())
	for i := range next {
		var evidence int64
		for d, gain := range gains {
			evidence += c.signs[d][i] * gain.X
		}
		next[i] -= (next[i] - c.tuner.Dials[i].Value) / leash
		next[i] += int64(math.Round(float64(evidence) / max(1, math.Sqrt(size)) * float64(c.step(i)*stride) / 100))
	}
	c.trail = append(c.trail, next)
}

// settled averages the later half of the trail, which cancels most of its wandering. A weight that has
// hardly moved keeps its value, and the others are rounded to two or three digits.
func (c *climb) settled() []int64 {
	late := c.trail[len(c.trail)/2:]
	values := make([]int64, len(c.tuner.Dials))
	for i, dial := range c.tuner.Dials {
		for _, weights := range late {
			values[i] += weights[i]
		}
		values[i] /= int64(len(late))
		if moved := values[i] - dial.Value; max(moved, -moved) < dial.Step {
			values[i] = dial.Value
			continue
		}
		unit := int64(math.Pow10(max(0, len(strconv.FormatInt(c.step(i), 10))-2)))
		values[i] = values[i] / unit * unit
	}
	return values
}
