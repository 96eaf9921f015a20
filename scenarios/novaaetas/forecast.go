package novaaetas

import (
	"sync"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// Chances are counted in ways out of 8^maxDice, which is exact for any Test.
const (
	certaintyBits = 3 * maxDice
	hundredths    = 100
	thousandths   = 1000
)

// scaled turns ways into a number of parts, such as hundredths, to the nearest.
func scaled(ways int64, parts int) int {
	return int((ways*int64(parts) + 1<<(certaintyBits-1)) >> certaintyBits)
}

// binomials holds, by succeeding faces and dice, the ways to roll each number of successes.
type binomials [sides][maxDice + 1][maxDice + 1]int64

var successWays = sync.OnceValue(func() *binomials {
	table := new(binomials)
	for faces := range table {
		table[faces][0][0] = 1 << certaintyBits
		for dice := range maxDice {
			for successes, ways := range table[faces][dice][:dice+1] {
				table[faces][dice+1][successes] += ways / sides * int64(sides-faces)
				table[faces][dice+1][successes+1] += ways / sides * int64(faces)
			}
		}
	}
	return table
})

// expect returns the mean, in ways, of a function of a Test's successes.
func (r *rules) expect(dice, threshold int, blessed bool, value func(successes int) int) int64 {
	faces, free := r.terms(threshold, blessed)
	var sum int64
	for successes, ways := range r.successWays[faces.faces()][dice][:dice+1] {
		sum += ways * int64(value(successes+free))
	}
	return sum
}

// forecast is what an attack with a given number of dice can be expected to do.
type forecast struct {
	// damage is in hundredths of a Wound. The chances are in percent.
	damage, burnChance int
	// atLeast is indexed by Wounds, as far as there is any chance.
	atLeast []int
}

func (f *forecast) chanceOf(wounds int) int {
	if wounds < len(f.atLeast) {
		return f.atLeast[wounds]
	}
	return 0
}

// tally is what matters of an attack roll.
type tally struct {
	successes, bonus uint8
	burn             bool
}

func (r *rules) assessAttacks() {
	for i := range r.party {
		h := &r.party[i]
		h.reach = 1
		for j := range h.actions {
			a := &h.actions[j]
			if a.kind == moveHeal && (h.heal == nil || a.reach > h.heal.reach) {
				h.heal = a
			}
			if !a.attacks() {
				continue
			}
			a.forecasts = make([][2]forecast, min(a.dice+max(h.flank, 1)+r.advantagedDice, maxDice)+1)
			r.forecastAll(a, false)
			r.forecastAll(a, true)
			usual := a.forecast(a.dice, false)
			if pace := (usual.damage + usual.burnChance) / max(1, a.cost); a.kind == moveAttack && (h.best == nil || pace > h.pace) {
				h.best, h.pace, h.reach = a, pace, a.reach
			}
		}
	}
}

func (a *action) forecast(dice int, blessed bool) *forecast {
	return &a.forecasts[min(dice, len(a.forecasts)-1)][kit.OneIf(blessed)]
}

func (r *rules) forecastAll(a *action, blessed bool) {
	faces, free := r.terms(a.threshold, blessed)
	rolls := map[tally]int64{{successes: uint8(free)}: 1 << certaintyBits}
	for dice := 1; dice < len(a.forecasts); dice++ {
		next := map[tally]int64{}
		for t, ways := range rolls {
			for face := 1; face <= sides; face++ {
				next[tally{t.successes + uint8(kit.OneIf(faces.on(face))), t.bonus + uint8(kit.OneIf(a.bonus.on(face))), t.burn || a.burn.on(face)}] += ways / sides
			}
		}
		rolls = next
		*a.forecast(dice, blessed) = r.summarise(a, rolls)
	}
}

func (r *rules) summarise(a *action, rolls map[tally]int64) forecast {
	var atLeast []int64
	var damage, burns int64
	for t, ways := range rolls {
		wounds := r.withCritical(a, a.wounds(int(t.successes), int(t.bonus)))
		damage += ways * int64(wounds)
		if wounds > 0 && (t.burn || a.grants.has(burned)) && !r.prey.immune.has(burned) {
			burns += ways
		}
		atLeast = append(atLeast, make([]int64, max(0, wounds+1-len(atLeast)))...)
		for i := range wounds + 1 {
			atLeast[i] += ways
		}
	}
	f := forecast{damage: scaled(damage, hundredths), burnChance: scaled(burns, hundredths)}
	for _, ways := range atLeast {
		f.atLeast = append(f.atLeast, scaled(ways, hundredths))
	}
	return f
}

// woundsFrom returns what a blow inflicts on a Hero, after Shielded and armour, given the successes.
func (r *rules) woundsFrom(h *model, b *blow, hits, successes int) int {
	shield, armour := r.cover(h, b)
	return max(0, b.through(hits, successes)-shield-armour)
}

// blowOdds returns, in ways, the mean Wounds that a blow inflicts on a Hero with some Health left, and the
// chance that they are all of it.
func (r *rules) blowOdds(who sim.Actor, h *model, b *blow, hits, healthLeft int) (mean, fatal int64) {
	dice := r.defenceDiceOf(who, b)
	shield, armour := r.cover(h, b)
	for successes, ways := range r.successWays[succeeding(b.threshold).faces()][dice][:dice+1] {
		wounds := min(b.through(hits, successes)-shield-armour, healthLeft)
		if wounds <= 0 {
			break
		}
		mean += ways * int64(wounds)
		fatal += ways * int64(kit.OneIf(wounds == healthLeft))
	}
	return mean, fatal
}
