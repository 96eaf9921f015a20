package teammanager

import (
	"fmt"
	"math/big"

	"github.com/augur/augur/sim/kit"
	"github.com/augur/augur/sim/odds"
)

func (r *rules) Odds() []odds.Figure {
	var figures []odds.Figure
	if r.stats.withContracts {
		figures = r.contractOdds()
	}
	figures = append(figures, r.tackleOdds()...)
	return append(figures, r.cheatingOdds()...)
}

func (r *rules) contractOdds() []odds.Figure {
	var figures []odds.Figure
	for n := 1; n <= min(mostHeldCounted, len(r.contracts)); n++ {
		total := odds.DrawTotal(r.contractValues, r.contractCounts, n)
		if n == 1 {
			figures = append(figures,
				odds.Figure{ID: "contract.value", Label: contractValueLabel, Group: contractGroup, Unit: "fans", Value: total.Mean(), Distribution: total, Simulated: true},
				odds.Figure{ID: "contract.variance", Label: "Variance of one contract", Group: contractGroup, Unit: "fans squared", Value: total.Variance()})
		}
		figures = append(figures, odds.Figure{ID: fmt.Sprintf("contract.total.%d", n), Label: tokensLabel(n), Group: contractTotalsGroup, Unit: "fans",
			Value: total.Mean(), Distribution: total, Simulated: true})
	}
	return figures
}

// tackleOdds takes it that each side picks its best die, and that Dodge rerolls just the hits.
func (r *rules) tackleOdds() []odds.Figure {
	var figures []odds.Figure
	for dodger, group := range tackleGroups {
		for e := range bothDice {
			hits, falls := r.tackleWays(e)
			ways := [faceKinds]int{targetDown: hits, miss: rollWays - hits - falls, tacklerDown: falls}
			for f := range faceKinds {
				chance := big.NewRat(int64(ways[f]), rollWays)
				if dodger == 1 {
					chance = big.NewRat(int64(ways[f]*(hits+rollWays*kit.OneIf(f != targetDown))), rollWays*rollWays)
				}
				stat := tackleStat(dodger, e, f)
				figures = append(figures, odds.Figure{ID: stat.ID, Label: stat.Label, Group: group.Title, Value: chance,
					Simulated: dodger == 0 && e == equal, StandIn: r.assumedDie})
			}
		}
	}
	doubleHits, eitherFall := r.tackleWays(lower)
	return append(figures,
		odds.Figure{ID: "regeneration.success", Label: regenerationLabel, Group: pitchGroup, Value: big.NewRat(int64(eitherFall), rollWays), Simulated: true, StandIn: r.assumedDie},
		odds.Figure{ID: "tackle.both_dice_hit", Label: "Both dice show target down", Group: pitchGroup, Value: big.NewRat(int64(doubleHits), rollWays), StandIn: r.assumedDie})
}

func (r *rules) cheatingOdds() []odds.Figure {
	const group, examplePower, mostTokens = "Cheating tokens from a full pool", 3, 3
	var fair, power, fans int64
	pool := int64(r.tokenPool.Len())
	for i := range r.tokenPool.Len() {
		if kind := r.tokenKinds[r.tokenPool.At(i)]; !kind.whistle {
			fair, power, fans = fair+1, power+int64(kind.power), fans+int64(kind.fans)
		}
	}
	if pool == 0 {
		return nil
	}
	figures := []odds.Figure{{ID: "cheating.fans", Label: "Fans from one token", Group: group, Unit: "fans", Value: big.NewRat(fans, pool)}}
	kept := big.NewRat(1, 1)
	for n := int64(1); n <= min(mostTokens, pool); n++ {
		kept.Mul(kept, big.NewRat(max(0, fair-n+1), pool-n+1))
		total := big.NewRat(examplePower*max(1, fair)+n*power, max(1, fair))
		figures = append(figures,
			odds.Figure{ID: fmt.Sprintf("cheating.ejected.%d", n), Label: fmt.Sprintf("Ejected when holding %d", n), Group: group, Value: new(big.Rat).Sub(big.NewRat(1, 1), kept)},
			odds.Figure{ID: fmt.Sprintf("cheating.star_power.%d", n), Label: fmt.Sprintf("A player of Star Power %d holding %d", examplePower, n), Group: group,
				Unit: "Star Power", Value: total.Mul(total, kept)})
	}
	return figures
}

func (r *rules) Dice() odds.DiceSet {
	die := odds.Die{Letter: 'T', Name: "tackle die"}
	for _, f := range r.die {
		var shown odds.Symbols
		shown[f] = 1
		die.Faces = append(die.Faces, shown)
	}
	return odds.DiceSet{Symbols: []string{targetDown: "hits", miss: "misses", tacklerDown: "falls"}, Dice: []odds.Die{die}}
}
