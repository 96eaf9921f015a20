package policies_test

import (
	"context"
	"math"
	"testing"

	"github.com/augur/augur/scenarios/pig"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/runner"
	"github.com/augur/augur/sim/simtest"
)

const goal = 100

// optimalPig is the best play of Pig against one opponent, by own score, the opponent's and the turn's total.
type optimalPig struct {
	facts []sim.FactInfo
	holds [goal][goal][goal]bool
	// opening is the chance of winning from the start of a turn.
	opening [goal][goal]float64
	// holdAt, if set, replaces the best play by holding at that total.
	holdAt int
}

// solve works back from the highest scores. A position depends, through a roll of 1, on the opponent's
// with the same scores, so the two are iterated until they settle.
func (p *optimalPig) solve(opponent *optimalPig) {
	for own := goal - 1; own >= 0; own-- {
		for other := goal - 1; other >= 0; other-- {
			for p.improve(own, other, opponent)+opponent.improve(other, own, p) > 1e-9 {
				continue
			}
		}
	}
}

func (p *optimalPig) improve(own, other int, opponent *optimalPig) (change float64) {
	var chance [goal + 6]float64
	for total := len(chance) - 1; total >= 0; total-- {
		if own+total >= goal {
			chance[total] = 1
			continue
		}
		roll, hold := (1-opponent.opening[other][own])/6, 1-opponent.opening[other][own+total]
		for pips := 2; pips <= 6; pips++ {
			roll += chance[total+pips] / 6
		}
		holds := hold > roll
		if p.holdAt > 0 {
			holds = total >= p.holdAt
		}
		if chance[total], p.holds[own][other][total] = roll, holds; holds {
			chance[total] = hold
		}
	}
	change, p.opening[own][other] = math.Abs(chance[0]-p.opening[own][other]), chance[0]
	return change
}

func (*optimalPig) Name() string       { return "optimal" }
func (*optimalPig) Counters() []string { return nil }

func (p *optimalPig) NewBot() sim.Bot {
	bot := &optimalBot{optimalPig: p, seen: sim.NewFacts(p.facts, true), at: map[string]*int32{}}
	for i, fact := range p.facts {
		bot.at[fact.ID] = &bot.seen.Values()[i]
	}
	return bot
}

type optimalBot struct {
	*optimalPig
	seen *sim.Facts
	at   map[string]*int32
}

// Choose relies on Pig listing a roll before a hold.
func (b *optimalBot) Choose(view *sim.View, _ sim.Turn) int {
	if view.Survey(b.seen); b.holds[*b.at["score"]][*b.at["opponent_score"]][*b.at["turn_total"]] {
		return 1
	}
	return 0
}

func TestPigAgainstPublishedValues(t *testing.T) {
	rules := simtest.Compile(t, pig.Game, "")
	// The published "optimal" player against hold-at-20 is the best reply to it. The play that is best
	// against itself wins only 57.15% going first.
	optimal, bestReply := &optimalPig{facts: rules.Schema().Facts}, &optimalPig{facts: rules.Schema().Facts}
	optimal.solve(optimal)
	solvedHolder, holdAt20 := &optimalPig{holdAt: 20}, bindPig(t, rules, "hold-at-20")
	bestReply.solve(solvedHolder)
	for _, c := range []struct {
		first, second     sim.Policy
		solved, published float64
	}{
		{optimal, optimal, optimal.opening[0][0], 0.5306},
		{bestReply, holdAt20, bestReply.opening[0][0], 0.5874},
		{holdAt20, bestReply, solvedHolder.opening[0][0], 0.4776},
	} {
		wins := rules.Schema().WinStat(0)
		arm := runner.Arm{Rules: rules, Policies: []sim.Policy{c.first, c.second}, Keep: []sim.StatID{wins}}
		totals, err := (&runner.Pool{Workers: 1}).Play(context.Background(),
			runner.Job{Arms: []runner.Arm{arm}, Seed: 1, Games: 100_000})
		if err != nil {
			t.Fatal(err)
		}
		e := totals.Arms[0].Measure(rules.Schema(), wins).Estimate(0.01)
		t.Logf("%s against %s: %.4f (%.4f to %.4f)", c.first.Name(), c.second.Name(), e.Value, e.Low, e.High)
		if c.published < e.Low || c.published > e.High || math.Abs(c.solved-c.published) > 0.00005 {
			t.Errorf("the published value is %.4f, and the solver's %.5f", c.published, c.solved)
		}
	}
}
