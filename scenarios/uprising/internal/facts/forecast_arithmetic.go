package facts

import (
	"sync"

	"github.com/augur/augur/scenarios/uprising/internal/content"
)

const (
	// A rate is the mean damage of a round, in quarters.
	perDamage = 4
	maxRate   = 31
	// whole is a probability of 1.
	whole = 256
)

// arithmetic holds the tables that every forecast needs. They depend on no scenario.
type arithmetic struct {
	// rates goes by the defender's mean Shields and the attacker's mean Skulls.
	rates [maxMeanShields + 1][maxMeanSkulls + 1]uint8
	// rerolled is the mean number of dice rerolled, out of whole, by rerolls and by blank faces in the pool.
	rerolled [content.MaxRerolls + 1][maxForecastDice*content.DieFaces + 1]uint16
	// These go by rate.
	spreads [maxRate + 1]spread
	volleys [maxRate + 1]volley
	// These give the rate at full power, by strength and rate.
	unitRates, enemyRates [content.MaxStack + 1][maxRate + 1]uint8
}

var sharedArithmetic = sync.OnceValue(func() *arithmetic {
	var a arithmetic
	for shields := range a.rates {
		for skulls := 1; skulls <= maxMeanSkulls; skulls++ {
			// A Shield is wasted when there is no Skull for it to stop.
			hit, stop := skulls*100/12, shields*100/12
			net := hit - stop*hit*hit/(hit*hit+stop*hit/2+3000)
			a.rates[shields][skulls] = uint8(min(maxRate, max(1, (net*perDamage+50)/100)))
		}
	}
	for n := 1; n <= content.MaxRerolls; n++ {
		for faces := range a.rerolled[n] {
			// This is near the mean of the lesser of n and the blanks shown.
			most, blanks := n*whole, faces*whole/content.DieFaces
			a.rerolled[n][faces] = uint16(min(blanks, most*blanks*9/(5*(most+blanks)+2*max(most-blanks, blanks-most))))
		}
	}
	for rate := range a.spreads {
		a.spreads[rate] = spreadOf(rate)
		a.volleys[rate] = volleyOf(rate, &a.spreads[rate])
		for strength := 1; strength <= content.MaxStack; strength++ {
			a.unitRates[strength][rate] = fullRate(rate, unitPower[strength])
			a.enemyRates[strength][rate] = fullRate(rate, enemyPower[strength])
		}
	}
	return &a
})

func (a *arithmetic) rate(attack, defence meanRoll) uint8 {
	return a.rates[defence.shields][attack.skulls]
}

// spread gives the chance of each damage from least on, out of whole.
type spread struct {
	least, count uint8
	chances      [11]uint16
}

// spreadOf returns a binomial with the mean of a rate, about as wide as the game's dice are.
func spreadOf(rate int) (s spread) {
	const fine = 1 << 30
	trials := rate/2 + 2
	chances := make([]int64, trials+1)
	chances[0] = fine
	for range trials {
		for damage := trials; damage > 0; damage-- {
			moved := chances[damage-1] * int64(rate) / int64(perDamage*trials)
			chances[damage], chances[damage-1] = chances[damage]+moved, chances[damage-1]-moved
		}
	}
	// Each damage gets its share of 64 equal parts, which drops the far tails.
	const parts = 64
	var sum, given int64
	for damage, p := range chances {
		sum += p
		if upTo := (sum*parts + fine/2) / fine; upTo > given {
			if given == 0 {
				s.least = uint8(damage)
			}
			s.count = uint8(damage) - s.least + 1
			s.chances[s.count-1], given = uint16((upTo-given)*whole/parts), upTo
		}
	}
	return s
}

// volley is a spread cut down to three damages with the same mean, which will do for the one round of Archery.
type volley struct {
	least   uint16
	chances [3]uint16
}

func volleyOf(rate int, s *spread) volley {
	middle := max(1, (rate+perDamage/2)/perDamage)
	lean := (rate - middle*perDamage) * whole / perDamage
	tails := max(whole-int(s.chances[middle-int(s.least)]), lean, -lean) / 2 * 2
	return volley{uint16(middle - 1), [3]uint16{uint16(tails-lean) / 2, uint16(whole - tails), uint16(tails+lean) / 2}}
}

// How a side's damage falls with its strength, out of fullPower. A player keeps the best dice, and any
// from cards, for last.
var (
	unitPower  = [content.MaxStack + 1]int{0, 8, 13, 17, 21, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24}
	enemyPower = [content.MaxStack + 1]int{0, 6, 11, 14, 17, 19, 22, 24, 24, 24, 24, 24, 24, 24, 24, 24}
)

const fullPower, maxFullRate = 24, 63

func fullRate(rate, power int) uint8 { return uint8(min(maxFullRate, (rate*fullPower+power/2)/power)) }

func rateAt(full uint8, power int) int {
	return min(maxRate, max(1, (int(full)*power+fullPower/2)/fullPower))
}
