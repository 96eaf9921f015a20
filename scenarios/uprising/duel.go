package uprising

import (
	"sync/atomic"

	"github.com/augur/augur/sim/kit"
)

// A duel is a combat reduced to four numbers: each side's strength, and the mean damage that it deals in
// a round. Duels are solved round by round, and depend on no scenario, so one table serves all.

const (
	// A rate is a mean damage, in quarters.
	rateSteps = 4
	maxRate   = 31
	// whole is a probability of 1.
	whole = 256
)

// verdict holds four figures of 16 bits, each from 0 to 255, so that one multiplication weighs them all.
type verdict uint64

const (
	// The chance that the enemy is destroyed and that no Unit is lost, out of 255.
	winLane, unhurtLane = 0, 16
	// The mean strength left to each side, in sixteenths.
	unitsLane, enemyLane = 32, 48

	everyLane verdict = 0x0001000100010001
)

func (v verdict) lane(at int) int { return int(v >> at & 0xff) }

// averaged turns a sum whose weights add up to whole back into a verdict.
func (v verdict) averaged() verdict { return (v + everyLane*whole/2) / whole & (everyLane * 0xff) }

// spread gives the chance of each damage from least on, out of whole.
type spread struct {
	least, count uint8
	chances      [11]uint16
}

// spreadOf returns a binomial with the mean of a rate, about as wide as the game's dice are.
func spreadOf(rate int) (sp spread) {
	const fine = 1 << 30
	trials := rate/2 + 2
	chances := make([]int64, trials+1)
	chances[0] = fine
	for range trials {
		for damage := trials; damage > 0; damage-- {
			moved := chances[damage-1] * int64(rate) / int64(rateSteps*trials)
			chances[damage], chances[damage-1] = chances[damage]+moved, chances[damage-1]-moved
		}
	}
	// Each damage gets its share of 64 equal slices, which drops the far tails.
	const slices = 64
	var sum, given int64
	for damage, p := range chances {
		sum += p
		if upTo := (sum*slices + fine/2) / fine; upTo > given {
			if given == 0 {
				sp.least = uint8(damage)
			}
			sp.count = uint8(damage) - sp.least + 1
			sp.chances[sp.count-1], given = uint16((upTo-given)*whole/slices), upTo
		}
	}
	return sp
}

// volley is a spread cut down to three damages with the same mean, which will do for the one round of Archery.
type volley struct {
	least   uint16
	chances [3]uint16
}

func volleyOf(rate int, sp *spread) volley {
	middle := max(1, (rate+rateSteps/2)/rateSteps)
	lean := (rate - middle*rateSteps) * whole / rateSteps
	tails := max(whole-int(sp.chances[middle-int(sp.least)]), lean, -lean) &^ 1
	return volley{uint16(middle - 1), [3]uint16{uint16(tails-lean) / 2, uint16(whole - tails), uint16(tails+lean) / 2}}
}

// How a side's damage falls with its strength, out of fullPower. A player keeps the best dice, and any
// from cards, for last.
const fullPower = 24

var (
	unitPower  = [maxStack + 1]int{0, 8, 13, 17, 21, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24}
	enemyPower = [maxStack + 1]int{0, 6, 11, 14, 17, 19, 22, 24, 24, 24, 24, 24, 24, 24, 24, 24}
)

const maxFullRate = 63

func fullRate(rate, power int) uint8 { return uint8(min(maxFullRate, (rate*fullPower+power/2)/power)) }

func rateAt(full uint8, power int) int {
	return min(maxRate, max(1, (int(full)*power+fullPower/2)/fullPower))
}

type duelTables struct {
	spreads [maxRate + 1]spread
	volleys [maxRate + 1]volley
	// These give the rate at full power, by strength and rate.
	unitRates, enemyRates [maxStack + 1][maxRate + 1]uint8
}

func (t *duelTables) fill() {
	for rate := range t.spreads {
		t.spreads[rate] = spreadOf(rate)
		t.volleys[rate] = volleyOf(rate, &t.spreads[rate])
		for strength := 1; strength <= maxStack; strength++ {
			t.unitRates[strength][rate], t.enemyRates[strength][rate] = fullRate(rate, unitPower[strength]), fullRate(rate, enemyPower[strength])
		}
	}
}

// duel holds the verdicts of Clash fought to the end from each pair of strengths. They are stored packed, so that all
// those for one number of Units share a cache line. A spare row keeps duels from crowding the same cache sets.
type duel [maxStack + 2][maxStack + 1]atomic.Uint32

func (v verdict) packed() uint32 { return uint32(v | v>>24) }

func (d *duel) at(units, enemy int) verdict {
	v := verdict(d[units&maxStack][enemy&maxStack].Load())
	return (v | v<<24) & (everyLane * 0xff)
}

// solved is filled in as duels are met, by the rates at full power. Any worker would store the same verdict,
// none is 0, and each is stored after all those of lesser strengths.
var solved [maxFullRate + 1][maxFullRate + 1]duel

// duelOf returns the duel in which sides of these strengths deal these rates, solved up to those strengths.
func (t *duelTables) duelOf(units int, ourRate uint8, enemy int, theirRate uint8) *duel {
	ours, theirs := t.unitRates[units&maxStack][ourRate&maxRate]&maxFullRate, t.enemyRates[enemy&maxStack][theirRate&maxRate]&maxFullRate
	d := &solved[ours][theirs]
	if d.at(units, enemy) != 0 {
		return d
	}
	for u := range units + 1 {
		for e := range enemy + 1 {
			if d.at(u, e) == 0 {
				d[u][e].Store(d.clash(u, e, &t.spreads[rateAt(ours, unitPower[u])], &t.spreads[rateAt(theirs, enemyPower[e])]).packed())
			}
		}
	}
	return d
}

// clash returns the verdict of a round of Clash and of all that follow.
func (d *duel) clash(units, enemy int, dealt, taken *spread) verdict {
	if units == 0 || enemy == 0 {
		return verdict(255*kit.OneIf(enemy == 0))<<winLane | 255<<unhurtLane | verdict(16*units)<<unitsLane | verdict(16*enemy)<<enemyLane
	}
	// A round in which nothing happens is fought again, so it is left out and the rest scaled up.
	var sum verdict
	eventful := whole
	for i, p := range taken.chances[:taken.count] {
		var row verdict
		left := max(0, units-int(taken.least)-i)
		for j, q := range dealt.chances[:dealt.count] {
			if against := max(0, enemy-int(dealt.least)-j); left < units || against < enemy {
				row += d.at(left, against) * verdict(q)
			} else {
				eventful -= int(p) * int(q) / whole
			}
		}
		sum += row.averaged().hurtIf(left < units) * verdict(p)
	}
	v := verdict(1) << unhurtLane
	for at := 0; at < 64; at += 16 {
		v |= verdict(min(255, (sum.averaged().lane(at)*whole+eventful/2)/eventful)) << at
	}
	return v
}

func (v verdict) hurtIf(hurt bool) verdict {
	return v &^ (0xff << unhurtLane * verdict(kit.OneIf(hurt)))
}

// afterArchery returns the verdict of a round of Archery, and then Clash to the end.
func (d *duel) afterArchery(units, enemy int, dealt, taken *volley) verdict {
	most := enemy - int(dealt.least)
	strong, middling, weak := max(0, most), max(0, most-1), max(0, most-2)
	var sum verdict
	for i, p := range taken.chances {
		left := max(0, units-int(taken.least)-i)
		row := d.at(left, strong)*verdict(dealt.chances[0]) + d.at(left, middling)*verdict(dealt.chances[1]) + d.at(left, weak)*verdict(dealt.chances[2])
		sum += row.averaged().hurtIf(left < units) * verdict(p)
	}
	return sum.averaged()
}
