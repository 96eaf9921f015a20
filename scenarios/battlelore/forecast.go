package battlelore

import "github.com/augur/augur/sim/kit"

// forecast is what a roll can be expected to do: damage in hundredths, and chances in percent.
type forecast struct{ damage, kill, shift int }

func (f forecast) minus(g forecast) forecast {
	return forecast{f.damage - g.damage, f.kill - g.kill, f.shift - g.shift}
}

// features is what a forecast needs to know of a hex.
type features uint8

const (
	wooded features = 1 << iota
	sheltered
	passable
	// plagued is seat 1's Plaguelands, and the next bit seat 2's.
	plagued
)

func (f features) count(one features) int { return int(f & one / one) }

// surveyTerrain fills in the chart, which is quicker to read than the sets of hexes.
func (s *state) surveyTerrain() {
	o := &s.outlook
	o.chart, o.charted = s.emptyChart, true
	for feature, hexes := range [...]hexSet{s.terrain[forest], s.terrain[building], s.terrain[water], s.sides[0].plaguelands, s.sides[1].plaguelands} {
		for hexes.any() {
			o.chart[hexes.take()] ^= 1 << feature
		}
	}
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
	there, over := s.outlook.chart[target.hex], u.card.overForestCap()
	lost := over * there.count(wooded)
	how := weakened.onlyIf(u.weakAnywhere()) | hardy.onlyIf(u.health > 1) | loreWounds.onlyIf(target.markers&poisoned != 0)
	if s.trueArrows || !s.counterAbilities {
		how |= sharpened.onlyIf(s.trueArrows && u.owner == s.active) | uncommitted.onlyIf(!s.abilitiesApply(isCounter))
	}
	return bout{dice - lost, over - lost, how, uint8(there.count(sheltered))}
}

// foreseeFrom counts damage, blocked retreats, support and buildings exactly. It takes kills and retreats
// as independent, and leaves out markers and lore cards. From noHex, it knows nothing of what lies behind.
func (s *state) foreseeFrom(b bout, u, target *unit, from hex) forecast {
	supported, blocked := 0, kit.OneIf(target.markers&stunned != 0)
	if from == noHex {
		from = u.hex
	} else {
		behind := target.hex + s.away[target.hex-from]
		// The roller's own hex will be empty.
		taken := kit.OneIf(s.occupied().has(behind)) & kit.OneIf(behind != u.hex)
		supported = taken & kit.OneIf(s.at[behind%hexNumbers].seat() == target.owner)
		blocked |= taken&^supported | (1 - s.outlook.chart[behind].count(passable))
	}
	here, how := s.outlook.chart[from], b.how
	if here >= plagued {
		how |= weakened.onlyIf(here&(plagued<<target.owner) != 0) | loreWounds.onlyIf(here&(plagued<<u.owner) != 0)
	}
	dice := int(min(uint(max(b.dice-b.inForest*here.count(wooded), 0)), mostDice))
	with, firm := &s.scoring[u.kind%maxUnitKinds][how%stances], target.card.immovable
	push := int(with.push) & (supported - 1)
	hit := int(with.hit) + push&-(blocked&kit.OneIf(firm == 0))
	push &= blocked - 1
	bySides := &s.chances[dice]
	odds, fatal := &bySides[min(uint(hit), dieSides)], (target.health+b.shield)%tallies
	f := forecast{damage: int(odds.capped[fatal] - odds.capped[b.shield&1]), kill: int(odds.atLeast[fatal])}
	if with.execute > 0 && dice > 0 {
		f.damage += int(uint(dice*push*int(s.chances[dice-1][with.execute].atLeast[1])) / dieSides)
	}
	f.shift = f.kill + int(uint32(100-f.kill)*uint32(bySides[push&7].atLeast[(1+firm)%tallies])/100)
	return f
}

// foresee gives a unit's roll from a hex, with some dice more.
func (s *state) foresee(u, target *unit, from hex, isCounter bool, extraDice int) forecast {
	b := s.match(u, target, isCounter)
	b.dice += extraDice
	return s.foreseeFrom(b, u, target, from)
}

// foreseeCounter gives the damage that an attack may bring back, and the chance that it costs a key hex.
func (s *state) foreseeCounter(u, target *unit, attack forecast) (damage, risk int) {
	if !s.adjacent(u.hex, target.hex) || target.markers&stunned != 0 || u.card.has(vigilant) {
		return 0, 0
	}
	back, stays := s.foreseeFrom(s.match(target, u, true), target, u, target.hex), 100-attack.shift
	return back.damage * stays / 100, back.shift * stays / 100 * kit.OneIf(s.outlook.key.has(u.hex))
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
	return forecast{100 * r.damage, 100 * kit.OneIf(r.killed), 100 * kit.OneIf(r.moved)}
}
