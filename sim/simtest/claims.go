package simtest

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/internal/study"
)

// Claim holds a fact to its stated meaning, on which users' strategies rest.
type Claim struct {
	Fact sim.Fact
	// Truth works the fact out from the table before and after a move, apart from the code that gives it.
	// A named fact is its name's index plus one, or 0 for none. It returns false for a move that the claim
	// says nothing about.
	Truth func(*Trial) (value int, applies bool)
	// Slack is how far the fact may be from the truth, as through rounding.
	Slack int
	// Bias makes the fact a forecast, which is held to the truth on average instead. It must rise with the
	// truth, and their totals may differ by this share of the larger, beyond what luck explains.
	Bias float64
}

// Trial is a legal move, made on a copy of a game.
type Trial struct {
	Seat sim.Actor
	Move sim.Move
	// Before and After are shared by all claims, which must leave them as they are.
	Before, After sim.State

	judge *judge
}

// PlayOn returns a copy of After in which the default bots have played until the game is over or some point
// is reached, such as the end of the fight that the move began. It holds until the next call.
func (t *Trial) PlayOn(reached func(sim.State) bool) sim.State {
	j := t.judge
	j.later.CopyFrom(t.After)
	view := sim.NewView(j.later)
	view.Rand = j.rand
	for turn := j.later.Turn(); !turn.Over() && !reached(j.later); {
		turn = j.later.Apply(turn.Moves[choose(j.laterBot, view, turn)])
	}
	return j.later
}

const (
	// claimRounds is the most times that each variant is played, to meet the rarest facts.
	claimRounds = 60
	// A claim rests once it has met this many values besides 0. A forecast needs at least a tenth of them.
	enoughValues = 300
	// triedMoves is the most moves that are tried at one decision.
	triedMoves = 6
)

// evidence is what a claim has met.
type evidence struct {
	Claim
	id            string
	facts, truths []float64
	values        int
	broken        bool
}

// judge plays one variant, and tries the claims on its moves.
type judge struct {
	*testing.T
	variant             Variant
	state, after, later sim.State
	bot, laterBot       sim.Bot
	facts               *sim.Facts
	rand                sim.Rand
}

// checkClaims requires a claim for every fact, and that each holds and is met with a value besides 0.
func checkClaims(t *testing.T, game sim.Game, variants []Variant, claims []Claim) {
	var judges []*judge
	for _, variant := range variants {
		judges = append(judges, newJudge(t, variant, mustPrepare(t, game, variant)))
	}
	declared := mustPrepare(t, game, variants[0]).Schema().Facts
	for i, info := range declared {
		if !slices.ContainsFunc(claims, func(c Claim) bool { return int(c.Fact) == i }) {
			t.Errorf("no claim checks the fact %s", info.ID)
		}
	}
	var all []*evidence
	for _, claim := range claims {
		all = append(all, &evidence{Claim: claim, id: declared[claim.Fact].ID})
	}
	open := slices.Clone(all)
	for round := 0; round < claimRounds && len(open) > 0; round++ {
		for i, j := range judges {
			j.play(sim.LuckOf(5, int64(round*len(judges)+i)), (round+i)%3 == 2, open)
		}
		// Every claim sees two rounds. Only those that have met too little go on.
		open = slices.DeleteFunc(open, func(e *evidence) bool { return e.broken || round > 0 && e.values >= e.wanted() })
	}
	for _, e := range all {
		if err := e.verdict(); err != nil {
			t.Errorf("the fact %s %v", e.id, err)
		}
	}
}

func newJudge(t *testing.T, variant Variant, setup *study.Setup) *judge {
	rules, policy := setup.Arm.Rules, setup.Arm.Policies[0]
	return &judge{T: t, variant: variant, state: rules.NewState(), after: rules.NewState(), later: rules.NewState(),
		bot: policy.NewBot(), laterBot: policy.NewBot(), facts: sim.NewFacts(rules.Schema().Facts, true)}
}

func choose(bot sim.Bot, view *sim.View, turn sim.Turn) int {
	if bot == nil || len(turn.Moves) == 1 {
		return view.Rand.Below(len(turn.Moves))
	}
	return bot.Choose(view, turn)
}

func (j *judge) play(luck sim.Luck, atRandom bool, open []*evidence) {
	view, bot := sim.NewView(j.state), j.bot
	if atRandom {
		bot = nil
	}
	view.Rand, j.rand = luck.Stream(sim.BotPurpose(0)), luck.Stream(sim.BotPurpose(1))
	turn := j.state.Start(luck, nil)
	for decision := 0; !turn.Over() && decision < endless; decision++ {
		pick := choose(bot, view, turn)
		view.Survey(j.facts)
		for i, move := range turn.Moves {
			if i == pick || j.rand.Below(len(turn.Moves)) < triedMoves {
				view.Weigh(move, j.facts)
				j.try(turn.Seat, move, open)
			}
		}
		turn = j.state.Apply(turn.Moves[pick])
	}
}

func (j *judge) try(seat sim.Actor, move sim.Move, open []*evidence) {
	// Fresh luck for each move keeps the trials of a forecast independent.
	sim.NewView(j.state).Imagine(j.after, seat, j.rand.Luck())
	j.after.Apply(move)
	trial := &Trial{Seat: seat, Move: move, Before: j.state, After: j.after, judge: j}
	for _, e := range open {
		if e.broken || e.Bias > 0 && e.values >= enoughValues {
			continue
		}
		truth, applies := e.Truth(trial)
		if !applies {
			continue
		}
		value := int(j.facts.Values()[e.Fact])
		if value != 0 {
			e.values++
		}
		if e.Bias > 0 {
			e.facts, e.truths = append(e.facts, float64(value)), append(e.truths, float64(truth))
		} else if max(value-truth, truth-value) > e.Slack {
			e.broken = true
			j.Errorf("%s: the fact %s of %q is %d, but the truth is %d", j.variant, e.id,
				j.state.MoveText(move), value, truth)
		}
	}
}

func (e *evidence) wanted() int {
	if e.Bias > 0 {
		return enoughValues
	}
	return 3
}

func (e *evidence) verdict() error {
	switch {
	case e.broken:
		return nil
	case e.values == 0 || e.Bias > 0 && e.values < enoughValues/10:
		return fmt.Errorf("had a value only %d times where its claim applies; add a variant in which it has", e.values)
	case e.Bias == 0:
		return nil
	}
	n := float64(len(e.facts))
	gaps := make([]float64, len(e.facts))
	for i := range gaps {
		gaps[i] = e.facts[i] - e.truths[i]
	}
	forecast, truth := stat.Mean(e.facts, nil), stat.Mean(e.truths, nil)
	luck := 4 * stat.StdDev(gaps, nil) / math.Sqrt(n)
	if math.Abs(forecast-truth) > e.Bias*max(math.Abs(forecast), math.Abs(truth))+luck {
		return fmt.Errorf("forecasts %.4g on average, but the truth is %.4g, over %.0f moves", forecast, truth, n)
	}
	// A forecast that never varies has no correlation.
	if r := stat.Correlation(e.facts, e.truths, nil); stat.Variance(e.facts, nil) > 0 && !(r > 2/math.Sqrt(n)) {
		return fmt.Errorf("does not rise with the truth: their correlation is %.2f over %.0f moves", r, n)
	}
	return nil
}
