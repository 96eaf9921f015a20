package facts

import (
	"sync/atomic"

	"github.com/augur/augur/scenarios/uprising/internal/content"
)

// A duel is a combat reduced to four numbers: each side's strength, and the mean damage that it deals in
// a round. Duels are solved round by round, and depend on no scenario, so one table serves all.

// outcome holds four parts of 16 bits, each from 0 to 255, so that one multiplication weighs them all.
type outcome uint64

// Where each part begins.
const (
	// The chances that the enemy is destroyed and that no Unit is lost, out of 255.
	won, unhurt = 0, 16
	// The mean strength left to each side, in sixteenths.
	unitsLeft, enemyLeft = 32, 48
)

const oneInEachPart outcome = 1<<won | 1<<unhurt | 1<<unitsLeft | 1<<enemyLeft

func (o outcome) part(at int) int { return int(uint8(o >> at)) }

// averaged turns a sum whose weights add up to whole back into an outcome.
func (o outcome) averaged() outcome {
	return (o + oneInEachPart*whole/2) / whole & (oneInEachPart * 255)
}

func (o outcome) hurtIf(hurt bool) outcome {
	if hurt {
		o &^= 255 << unhurt
	}
	return o
}

// duel holds the outcomes of Clash fought to the end from each pair of strengths, a byte for each part, so that
// those for one number of Units share a cache line. A spare row keeps duels from crowding the same cache sets.
type duel [content.MaxStack + 2][content.MaxStack + 1]atomic.Uint32

func (d *duel) store(units, enemy uint8, o outcome) { d[units][enemy].Store(uint32(o | o>>24)) }

func (d *duel) at(units, enemy uint8) outcome {
	o := outcome(d[units][enemy].Load())
	return (o | o<<24) & (oneInEachPart * 255)
}

// solved is filled in as duels are met, by the rates at full power. Any worker would store the same outcome,
// none is 0, and each is stored after all those of lesser strengths.
var solved [maxFullRate + 1][maxFullRate + 1]duel

// duelOf returns the duel in which sides of these strengths deal these rates, solved up to those strengths.
func (a *arithmetic) duelOf(units, ourRate, enemy, theirRate uint8) *duel {
	ours, theirs := a.unitRates[units][ourRate], a.enemyRates[enemy][theirRate]
	d := &solved[ours][theirs]
	if d.at(units, enemy) != 0 {
		return d
	}
	for u := range units + 1 {
		for e := range enemy + 1 {
			if d.at(u, e) == 0 {
				d.store(u, e,
					d.clash(u, e, &a.spreads[rateAt(ours, unitPower[u])], &a.spreads[rateAt(theirs, enemyPower[e])]))
			}
		}
	}
	return d
}

// less returns the strength that is left after some damage.
func less(strength uint8, damage int) uint8 { return uint8(max(0, int(strength)-damage)) }

// clash returns the outcome of a round of Clash and of all that follow.
func (d *duel) clash(units, enemy uint8, dealt, taken *spread) outcome {
	if enemy == 0 {
		return 255<<won | 255<<unhurt | outcome(16*units)<<unitsLeft
	}
	if units == 0 {
		return 255<<unhurt | outcome(16*enemy)<<enemyLeft
	}
	// A round in which nothing happens is fought again, so it is left out and the rest scaled up.
	var sum outcome
	eventful := whole
	for i, p := range taken.chances[:taken.count] {
		var row outcome
		left := less(units, int(taken.least)+i)
		for j, q := range dealt.chances[:dealt.count] {
			if against := less(enemy, int(dealt.least)+j); left < units || against < enemy {
				row += d.at(left, against) * outcome(q)
			} else {
				eventful -= int(p) * int(q) / whole
			}
		}
		sum += row.averaged().hurtIf(left < units) * outcome(p)
	}
	// This keeps the outcome from being 0.
	end := outcome(1) << unhurt
	for _, at := range [...]int{won, unhurt, unitsLeft, enemyLeft} {
		end |= outcome(min(255, (sum.averaged().part(at)*whole+eventful/2)/eventful)) << at
	}
	return end
}

// afterArchery returns the outcome of a round of Archery, and then Clash to the end.
func (d *duel) afterArchery(units, enemy uint8, dealt, taken *volley) outcome {
	least := int(dealt.least)
	strong, middling, weak := less(enemy, least), less(enemy, least+1), less(enemy, least+2)
	var sum outcome
	for i, p := range &taken.chances {
		left := less(units, int(taken.least)+i)
		row := d.at(left, strong)*outcome(dealt.chances[0]) + d.at(left, middling)*outcome(dealt.chances[1]) +
			d.at(left, weak)*outcome(dealt.chances[2])
		sum += row.averaged().hurtIf(left < units) * outcome(p)
	}
	return sum.averaged()
}
