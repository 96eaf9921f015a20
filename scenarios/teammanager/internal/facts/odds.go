package facts

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/augur/augur/scenarios/teammanager/internal/content"
	"github.com/augur/augur/scenarios/teammanager/internal/play"
	"github.com/augur/augur/sim/odds"
)

// Odds returns the figures that can be worked out exactly.
func Odds(c *content.Content) []odds.Figure {
	return slices.Concat(contractFigures(c), tackleFigures(c, false), tackleFigures(c, true), twoDiceFigures(c),
		cheatingFigures(c))
}

func ratio(n, of int) *big.Rat { return big.NewRat(int64(n), int64(of)) }

func contractFigures(c *content.Content) (figures []odds.Figure) {
	pool := &c.Contracts
	for n := 1; c.InPlay.Contracts && n <= min(play.MostHeldCounted, len(pool.Tokens)); n++ {
		total := odds.DrawTotal(pool.Values, pool.Counts, n)
		if n == 1 {
			figures = append(figures,
				odds.Figure{ID: "contract.value", Label: play.ContractValueLabel, Group: play.ContractGroup, Unit: "fans",
					Value: total.Mean(), Distribution: total, Simulated: true},
				odds.Figure{ID: "contract.variance", Label: "Variance of one contract", Group: play.ContractGroup,
					Unit: "fans squared", Value: total.Variance()})
		}
		figures = append(figures, odds.Figure{ID: fmt.Sprint("contract.total.", n), Label: content.Counted(n, "contract"),
			Group: play.ContractTotalsGroup, Unit: "fans", Value: total.Mean(), Distribution: total, Simulated: true})
	}
	return figures
}

const rollWays = content.DieFaces * content.DieFaces

func faceCounts(c *content.Content) (counts [content.FaceKinds]int) {
	for _, face := range c.Die {
		counts[face]++
	}
	return counts
}

// tackleWays counts the rolls of two dice in which the target, and the tackler, go down when each side picks its best.
func tackleWays(c *content.Content, edge play.Edge) (hits, falls int) {
	counts := faceCounts(c)
	hit, fall := counts[content.TargetDown], counts[content.TacklerDown]
	either := func(faces int) int { return rollWays - (content.DieFaces-faces)*(content.DieFaces-faces) }
	switch edge {
	case play.Higher:
		return either(hit), fall * fall
	case play.Equal:
		return hit * content.DieFaces, fall * content.DieFaces
	case play.Lower:
		return hit * hit, either(fall)
	}
	return either(hit), either(fall)
}

// tackleFigures takes it that each side picks its best die, and that Dodge rerolls just the hits.
func tackleFigures(c *content.Content, dodge bool) (figures []odds.Figure) {
	for edge := range play.BothDice {
		hits, falls := tackleWays(c, edge)
		ways := [...]int{content.TargetDown: hits, content.Miss: rollWays - hits - falls, content.TacklerDown: falls}
		for face := range content.FaceKinds {
			chance := ratio(ways[face], rollWays)
			if dodge && face == content.TargetDown {
				chance.Mul(chance, ratio(hits, rollWays))
			} else if dodge {
				chance.Mul(chance, ratio(rollWays+hits, rollWays))
			}
			stat := play.TackleStat(dodge, edge, face)
			figures = append(figures, odds.Figure{ID: stat.ID, Label: stat.Label, Group: play.TackleGroup(dodge).Title,
				Value: chance, Simulated: !dodge && edge == play.Equal, StandIn: c.AssumedDie})
		}
	}
	return figures
}

func twoDiceFigures(c *content.Content) []odds.Figure {
	bothHit, eitherFalls := tackleWays(c, play.Lower)
	return []odds.Figure{
		{ID: "regeneration.success", Label: play.RegenerationLabel, Group: play.PitchGroup,
			Value: ratio(eitherFalls, rollWays), Simulated: true, StandIn: c.AssumedDie},
		{ID: "tackle.both_dice_hit", Label: "Both dice show target down", Group: play.PitchGroup,
			Value: ratio(bothHit, rollWays), StandIn: c.AssumedDie},
	}
}

// fairTokens counts the cheating tokens that are no whistles, and sums what is on them.
func fairTokens(c *content.Content) (fair, power, fans int) {
	for i := range c.TokenPool.Len() {
		if kind := &c.TokenKinds[c.TokenPool.At(i)]; !kind.Whistle {
			fair, power, fans = fair+1, power+kind.Power, fans+kind.Fans
		}
	}
	return fair, power, fans
}

func cheatingFigures(c *content.Content) []odds.Figure {
	const group, examplePower, mostTokens = "Cheating tokens from a full pool", 3, 3
	pool := c.TokenPool.Len()
	if pool == 0 {
		return nil
	}
	fair, power, fans := fairTokens(c)
	figures := []odds.Figure{
		{ID: "cheating.fans", Label: "Fans from one token", Group: group, Unit: "fans", Value: ratio(fans, pool)},
	}
	kept := ratio(1, 1)
	for n := 1; n <= min(mostTokens, pool); n++ {
		kept.Mul(kept, ratio(max(0, fair-n+1), pool-n+1))
		total := ratio(examplePower*max(1, fair)+n*power, max(1, fair))
		figures = append(figures,
			odds.Figure{ID: fmt.Sprint("cheating.ejected.", n), Label: fmt.Sprint("Ejected when holding ", n),
				Group: group, Value: new(big.Rat).Sub(ratio(1, 1), kept)},
			odds.Figure{ID: fmt.Sprint("cheating.star_power.", n),
				Label: fmt.Sprintf("A player of Star Power %d holding %d", examplePower, n),
				Group: group, Unit: "Star Power", Value: total.Mul(total, kept)})
	}
	return figures
}

// Dice returns the tackle die, for "odds --roll".
func Dice(c *content.Content) odds.DiceSet {
	die := odds.Die{Letter: 'T', Name: "tackle die"}
	for _, face := range c.Die {
		var shown odds.Symbols
		shown[face] = 1
		die.Faces = append(die.Faces, shown)
	}
	symbols := []string{content.TargetDown: "hits", content.Miss: "misses", content.TacklerDown: "falls"}
	return odds.DiceSet{Symbols: symbols, Dice: []odds.Die{die}}
}
