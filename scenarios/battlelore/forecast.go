package battlelore

import "sync"

const (
	// mostDice is as many dice as a forecast tells apart.
	mostDice = 12
	mostHits = maxHealth + 2
)

// chances holds the binomial odds of a roll, by the sides that count and the number of dice.
type chances [dieSides + 1][mostDice + 1]struct {
	// atLeast is the chance of that many hits or more, in percent.
	atLeast [mostHits + 1]uint8
	// capped is the mean of the hits, counting no more than that many, in hundredths.
	capped [mostHits + 1]int16
}

var theChances = sync.OnceValue(func() *chances {
	c := &chances{}
	for sides := range c {
		ways, all := [mostHits + 1]int64{1}, int64(1)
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

// attackPlan is a roll that has not been made.
type attackPlan struct {
	by, at *unit
	// from is where the roller will stand, or noHex if that is not settled.
	from      hex
	extraDice int
	isCounter bool
	// sharp makes a ranged unit hit on strike and cleave too.
	sharp bool
}

// scoringSides returns the sides of the die that deal damage and that cause retreats, with commits.
func (s *state) scoringSides(p *attackPlan, from hex, uses abilitySet) (hit, push int) {
	u, sides := p.by, &s.sidesWith
	if hit = sides[cleave] + sides[strike]*count(!s.weakAt(u, from)); u.card.ranged {
		hit = sides[pierce] + (sides[strike]+sides[cleave])*count(p.sharp || s.trueArrows && u.owner == s.active)
	}
	frenzied := count(uses.has(frenzy)) & count(u.health > 1)
	hit += sides[loreFace]*count(uses&(1<<venom|1<<plague) != 0) + sides[heroic]*frenzied
	return hit, sides[morale] + sides[heroic]*(count(uses.has(superiorTactics))&^frenzied)
}

// foresee counts damage, blocked retreats, support and buildings exactly. It takes kills and retreats
// as independent, and leaves out markers and lore cards.
func (s *state) foresee(p *attackPlan) forecast {
	u, target, from := p.by, p.at, p.from
	if from == noHex {
		from = u.hex
	}
	dice := min(max(s.dice(u, target, from, p.isCounter)+p.extraDice, 0), mostDice)
	var uses abilitySet
	if s.abilitiesApply(p.isCounter) {
		uses = s.commitsOf(u, target, from)
	}
	hit, push := s.scoringSides(p, from, uses)
	firm := int(target.card.immovable)
	blocked := count(target.markers&stunned != 0)
	if p.from != noHex {
		behind := target.hex.plus(s.line(from, target.hex).away[0])
		push *= count(!s.sides[target.owner].occupied.has(behind))
		blocked |= count(!s.all.without(s.terrain[water].or(s.sides[u.owner].occupied.without(only(u.hex)))).has(behind))
	}
	hit, push = hit+push*blocked*count(firm == 0), push*(1-blocked)
	shield := count(s.terrain[building].has(target.hex))
	odds, fatal := &s.chances[min(hit, dieSides)][dice], int(target.health)+shield
	f := forecast{damage: int(odds.capped[fatal] - odds.capped[shield]), kill: int(odds.atLeast[fatal])}
	if uses.has(executioner) && dice > 0 {
		f.damage += dice * push * int(s.chances[s.sidesWith[s.commitFace[executioner]]][dice-1].atLeast[1]) / dieSides
	}
	f.shift = f.kill + (100-f.kill)*int(s.chances[push][dice].atLeast[1+firm])/100
	return f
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
