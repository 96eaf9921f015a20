package battlelore

import (
	"sync"

	"github.com/augur/augur/sim/kit"
)

const (
	// mostDice is as many dice as a forecast tells apart.
	mostDice = 12
	mostHits = maxHealth + 3
	tallies  = mostHits + 1
)

// chances holds the binomial odds of a roll, by the number of dice and the sides that count. A spare row
// spares a bounds check.
type chances [mostDice + 1][dieSides + 2]struct {
	// atLeast is the chance of that many hits or more, in percent.
	atLeast [tallies]uint8
	// capped is the mean of the hits, counting no more than that many, in hundredths.
	capped [tallies]uint16
	// The padding makes an entry one cache line.
	_ [tallies]uint8
}

var theChances = sync.OnceValue(func() *chances {
	c := &chances{}
	for sides := range dieSides + 1 {
		ways, all := [tallies]int64{1}, int64(1)
		for dice := range c {
			tail, sum := all, int64(0)
			for hits := range ways {
				if hits > 0 {
					sum += tail
				}
				c[dice][sides].atLeast[hits] = uint8((tail*100 + all/2) / all)
				c[dice][sides].capped[hits] = uint16((sum*100 + all/2) / all)
				tail -= ways[hits]
			}
			for hits := mostHits; hits >= 0; hits-- {
				if ways[hits] *= int64(dieSides - sides); hits > 0 {
					ways[hits] += ways[hits-1] * int64(sides)
				}
			}
			all *= dieSides
		}
	}
	return c
})

// stance is all that decides which sides of a unit's dice count.
type stance uint8

const (
	weakened    stance = 1 << iota
	hardy              // it can pay for Frenzy and live
	loreWounds         // on Plaguelands, or against a poisoned unit
	sharpened          // a ranged unit hits on strike and cleave too
	uncommitted        // it may commit no dice
	stances
)

func (s stance) onlyIf(yes bool) stance { return s * stance(kit.OneIf(yes)) }

// sides counts the sides of the die that deal damage, that cause retreats, and that Executioner takes.
type sides struct{ hit, push, execute, _ uint8 }

func (r *rules) scoringSides(kind *profile, how stance) sides {
	with, commits := &r.sidesWith, kit.OneIf(how&uncommitted == 0)
	hit := with[cleave] + with[strike]*kit.OneIf(how&weakened == 0)
	if kind.ranged {
		hit = with[pierce] + (with[strike]+with[cleave])*kit.OneIf(how&sharpened != 0)
	}
	frenzied := commits * kit.OneIf(kind.has(frenzy) && how&hardy != 0)
	hit += with[loreFace]*commits*kit.OneIf(how&loreWounds != 0) + with[heroic]*frenzied
	push := with[morale] + with[heroic]*commits*kit.OneIf(kind.has(superiorTactics) && frenzied == 0)
	return sides{hit: uint8(hit), push: uint8(push), execute: uint8(with[r.commitFace[executioner]] * commits * kit.OneIf(kind.has(executioner)))}
}
