package battlelore

import "sync"

const (
	// mostDice is as many dice as a forecast tells apart.
	mostDice = 12
	mostHits = maxHealth + 3
	tallies  = mostHits + 1
)

// chances holds the binomial odds of a roll, by the sides that count and the number of dice.
type chances [dieSides + 1][mostDice + 1]struct {
	// atLeast is the chance of that many hits or more, in percent.
	atLeast [tallies]uint8
	// capped is the mean of the hits, counting no more than that many, in hundredths.
	capped [tallies]int16
	// The padding makes an entry one cache line.
	_ [tallies]uint8
}

var theChances = sync.OnceValue(func() *chances {
	c := &chances{}
	for sides := range c {
		ways, all := [tallies]int64{1}, int64(1)
		for dice := range c[sides] {
			tail, sum := all, int64(0)
			for hits := range ways {
				if hits > 0 {
					sum += tail
				}
				c[sides][dice].atLeast[hits] = uint8((tail*100 + all/2) / all)
				c[sides][dice].capped[hits] = int16((sum*100 + all/2) / all)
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

// forecast is what a roll can be expected to do: damage in hundredths, and chances in percent.
type forecast struct{ damage, kill, shift int }

func (f forecast) minus(g forecast) forecast {
	return forecast{f.damage - g.damage, f.kill - g.kill, f.shift - g.shift}
}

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

func (s stance) onlyIf(yes bool) stance { return s * stance(count(yes)) }

// sides counts the sides of the die that deal damage, that cause retreats, and that Executioner takes.
type sides struct{ hit, push, execute uint8 }

func (r *rules) scoringSides(kind *profile, how stance) sides {
	with, commits := &r.sidesWith, count(how&uncommitted == 0)
	hit := with[cleave] + with[strike]*count(how&weakened == 0)
	if kind.ranged {
		hit = with[pierce] + (with[strike]+with[cleave])*count(how&sharpened != 0)
	}
	frenzied := commits * count(kind.has(frenzy) && how&hardy != 0)
	hit += with[loreFace]*commits*count(how&loreWounds != 0) + with[heroic]*frenzied
	push := with[morale] + with[heroic]*commits*count(kind.has(superiorTactics) && frenzied == 0)
	return sides{uint8(hit), uint8(push), uint8(with[r.commitFace[executioner]] * commits * count(kind.has(executioner)))}
}

// bout is a roll that has not been made, as far as it is the same from every hex.
type bout struct {
	// The dice are before a forest at the roller's end, which takes away inForest.
	dice, inForest int
	how            stance
	// shield is the damage that a building ignores.
	shield uint8
}

func (s *state) match(u, target *unit, isCounter bool) bout {
	dice := s.openDice(u, target, isCounter)
	there, over := only(target.hex), u.card.overForestCap()
	lost := over * count(s.terrain[forest].meets(there))
	how := weakened.onlyIf(u.weakAnywhere()) | hardy.onlyIf(u.health > 1) | loreWounds.onlyIf(target.markers&poisoned != 0)
	if s.trueArrows || !s.counterAbilities {
		how |= sharpened.onlyIf(s.trueArrows && u.owner == s.active) | uncommitted.onlyIf(!s.abilitiesApply(isCounter))
	}
	return bout{dice - lost, over - lost, how, uint8(count(s.terrain[building].meets(there)))}
}

// foreseeFrom counts damage, blocked retreats, support and buildings exactly. It takes kills and retreats
// as independent, and leaves out markers and lore cards. From noHex, it knows nothing of what lies behind.
func (s *state) foreseeFrom(b bout, u, target *unit, from hex) forecast {
	supported, blocked := 0, count(target.markers&stunned != 0)
	if from == noHex {
		from = u.hex
	} else {
		h := target.hex.plus(s.line(from, target.hex).away[0])
		behind := only(h).and(s.all)
		supported = count(behind.meets(s.sides[target.owner&1].occupied))
		blocked |= count(!behind.without(s.terrain[water].or(s.sides[u.owner&1].occupied)).any()) & count(h != u.hex)
	}
	here, how := only(from), b.how
	if here.meets(s.sides[0].plaguelands.or(s.sides[1].plaguelands)) {
		how |= weakened.onlyIf(here.meets(s.sides[target.owner&1].plaguelands)) | loreWounds.onlyIf(here.meets(s.sides[u.owner&1].plaguelands))
	}
	dice := int(min(uint(max(b.dice-b.inForest*count(s.terrain[forest].meets(here)), 0)), mostDice))
	with, firm := &s.scoring[u.kind%maxUnitKinds][how%stances], target.card.immovable
	push := int(with.push) & (supported - 1)
	hit := int(with.hit) + push&-(blocked&count(firm == 0))
	push &= blocked - 1
	odds, fatal := &s.chances[min(uint(hit), dieSides)][dice], (target.health+b.shield)%tallies
	f := forecast{damage: int(odds.capped[fatal] - odds.capped[b.shield&1]), kill: int(odds.atLeast[fatal])}
	if with.execute > 0 && dice > 0 {
		f.damage += int(uint(dice*push*int(s.chances[with.execute][dice-1].atLeast[1])) / dieSides)
	}
	f.shift = f.kill + int(uint32(100-f.kill)*uint32(s.chances[push][dice].atLeast[(1+firm)%tallies])/100)
	return f
}

// foresee gives a unit's roll from a hex, with some dice more.
func (s *state) foresee(u, target *unit, from hex, isCounter bool, extraDice int) forecast {
	b := s.match(u, target, isCounter)
	b.dice += extraDice
	return s.foreseeFrom(b, u, target, from)
}

// upshot is what a roll that lies on the table will do if nothing else changes it.
type upshot struct {
	damage        int
	killed, moved bool
}

// damageWithRetreats returns all that a roll deals, whatever the target's health, and where it ends up.
func (s *state) damageWithRetreats(r *roll, away int8) (int, hex) {
	target := &s.units[r.at]
	retreats := max(s.retreats(r)-int(target.card.immovable), 0)
	if retreats == 0 {
		return s.damage(r), target.hex
	}
	end := s.flee(target, away, retreats, s.held(r))
	return s.damage(r) + end.damage, end.to
}

func (s *state) upshotOf(r *roll) upshot {
	target := &s.units[r.at]
	damage, to := s.damageWithRetreats(r, s.line(s.units[r.by].hex, target.hex).away[0])
	killed := damage >= int(target.health)
	return upshot{min(damage, int(target.health)), killed, killed || to != target.hex}
}

func (r upshot) forecast() forecast {
	return forecast{100 * r.damage, 100 * count(r.killed), 100 * count(r.moved)}
}
