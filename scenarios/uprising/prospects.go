package uprising

import (
	"math"

	"github.com/augur/augur/sim/kit"
)

// prospect is what the combats on a hex are expected to bring, in hundredths, and the chance to win them in percent.
type prospect struct {
	force                      force
	win, points, saves, wounds int
	losses, denies, prevents   int
	deniesEmpire               int
	// hurts is the part of denies and prevents that falls on each enemy.
	hurts, graveyard [2]int
}

func (p *prospect) swing() int {
	return p.points + p.saves + p.denies + p.prevents - p.graveyard[empire] - p.graveyard[chaos]
}

// prospects remembers the last force that the deciding seat weighed on each hex, until the menace is
// forgotten or the turn passes.
type prospects struct {
	attacked, defended hexes
	attacks            [maxHexes]prospect
	// stands holds that of the Units on a hex, and that of some others.
	stands [maxHexes][2]knownStand
}

func (p *prospects) forget() { p.attacked, p.defended = 0, 0 }

// stand is the VP that a force on a menaced hex is expected to win and save, and its losses.
type stand struct{ gain, losses int }

func (st stand) plus(other stand, times int) stand {
	return stand{st.gain + other.gain*times, st.losses + other.losses*times}
}

type knownStand struct {
	force force
	stand stand
}

func (s *state) forceOn(h hex, units army, items bool) force {
	return force(units) | withItems*force(kit.OneIf(items)) | withTower*force(s.towers>>(h&noHex)&1) | withWall*force(s.walls>>(h&noHex)&1) |
		force(s.ground(h))<<groundShift
}

// weighAttack forecasts the combats on a hex one after another, each with the Units likely to be left.
func (s *state) weighAttack(h hex, units army, withHero bool) *prospect {
	o := &s.outlook
	p, attackers := &o.attacks[h], s.forceOn(h, units, withHero && o.player.items != 0)
	if o.attacked.Has(h) && p.force == attackers {
		return p
	}
	o.attacked |= kit.Only(h)
	*p = prospect{force: attackers, win: 100}
	losses := 0
	if n := s.spaces[h].garrisons; n > 0 {
		losses = s.weighCombat(p, attackers, garrisonFighter, int(n))
	}
	if n := s.spaces[h].skeletons; n > 0 {
		attackers = attackers.after(losses)
		losses = s.weighCombat(p, attackers, skeletonFighter, int(n))
	}
	for id := range s.foesAt(h).All {
		attackers = attackers.after(losses)
		losses = s.weighCombat(p, attackers, s.rules.cardFighter(id), s.threatOf(id, h))
	}
	return p
}

// after returns a force once it has lost some hundredths of its cheapest Units, but not its last.
func (f force) after(losses int) force {
	if losses < 50 {
		return f
	}
	return f - force(f.army()-f.army().top(max(1, f.army().size()-(losses+50)/100)))
}

// weighCombat adds a combat to a prospect, and returns the likely losses in hundredths of a Unit.
func (s *state) weighCombat(p *prospect, ours force, foe fighter, strength int) (losses int) {
	o, sd, r := &s.outlook, foe.side&1, s.rules.enemyOf(foe)
	fc, reached := s.recallForecast(ours, foe.foe, strength), p.win
	p.win = percent(reached, int(fc.win))
	if o.player.buried[sd] == 0 {
		p.graveyard[sd] = max(p.graveyard[sd], percent(reached, int(fc.bleed)*s.rules.gravePoints))
	}
	p.losses += percent(reached, int(fc.cost))
	var denies, prevents int
	damage := percent(reached, int(fc.damage))
	switch {
	case foe.troop != cardTroop:
		p.points += damage
		denies = p.win * o.scorings * kit.OneIf(foe.troop == garrisonTroop)
	case r.isCurses:
		p.points += p.win * r.points * strength / int(s.curseCount)
		denies = damage * kit.OneIf(s.rules.krakenScores)
	default:
		p.points += p.win * (r.points + s.likelyBounty(r))
		p.saves += p.win * int(o.stake[foe.foe&noFoe])
		p.wounds += max(0, damage-p.win*strength)
		denies = p.win * o.scorings * kit.OneIf(!r.arch || s.rules.nemesisScores)
		prevents = p.win * o.scorings * s.activationsDue(foe.foe)
	}
	p.denies, p.prevents, p.hurts[sd] = p.denies+denies, p.prevents+prevents, p.hurts[sd]+denies+prevents
	p.deniesEmpire += denies * kit.OneIf(sd == empire)
	return int(fc.losses)
}

// knownForecast is a forecast with the cost of its losses. Turn after turn a seat weighs the same few combats.
type knownForecast struct {
	question             uint64
	archery, clash       pool
	win, bleed           uint8
	losses, damage, cost uint16
}

func (s *state) recallForecast(ours force, enemy foeID, strength int) *knownForecast {
	o := &s.outlook
	aid := &o.player.featPerks
	if ours&withItems != 0 {
		aid = &o.player.allPerks
	}
	question := uint64(ours) | uint64(enemy)<<32 | uint64(strength)<<40 | uint64(o.player.faction)<<48 | uint64(aid.rerolls)<<56
	known := &s.forecasts[uint8(question*scatter>>56)]
	if known.question != question || known.archery != aid.archery || known.clash != aid.clash {
		fc := s.rules.forecast(o.faction, ours, aid, s.rules.fighters[enemy&noFoe], strength)
		known.question, known.archery, known.clash = question, aid.archery, aid.clash
		known.win, known.bleed, known.losses, known.damage = uint8(fc.win), uint8(fc.bleed), uint16(fc.losses), uint16(fc.damage)
		known.cost = uint16(min(o.faction.costOfLosing(ours.army(), fc.losses), math.MaxUint16))
	}
	return known
}

func percent(share, of int) int { return int(uint32(share*of) / 100) }

// costOfLosing returns the cost of some hundredths of an army's cheapest Units, in hundredths.
func (f *factionRules) costOfLosing(a army, losses int) (cost int) {
	for ; losses > 0 && a != 0; a &^= allOf(a.cheapest()) {
		lost := min(losses, 100*a.count(a.cheapest()))
		cost, losses = cost+lost*f.units[a.cheapest()].cost, losses-lost
	}
	return cost
}

func (s *state) likelyBounty(r *foeRules) int {
	const meanSkulls = 3
	switch r.bonus {
	case noAttribute:
		return 0
	case heroRoll:
		return meanSkulls
	}
	return s.attribute(s.outlook.seat, r.bonus)
}

// weighStand returns what Units on a menaced hex are expected to gain and lose, perhaps with a further defence.
func (s *state) weighStand(h hex, units army, defence force) stand {
	if units == 0 {
		return stand{}
	}
	o := &s.outlook
	if !o.defended.Has(h) {
		o.defended |= kit.Only(h)
		o.stands[h] = [2]knownStand{}
	}
	defenders := s.forceOn(h, units, o.player.heroAt == h && o.player.items != 0) | defence
	known := &o.stands[h][kit.OneIf(units != s.spaces[h].army || defence != 0)]
	if known.force != defenders {
		id, p := o.menacedBy[h], prospect{win: 100}
		s.weighCombat(&p, defenders, s.rules.cardFighter(id), int(s.foes[id].threat))
		// By then the card has left at least one of its Garrisons or Curses.
		*known = knownStand{defenders, stand{p.swing() - p.win*o.scorings, p.losses}}
	}
	return known.stand
}

// changeOfStand compares a menaced hex as it is with one that holds other Units, or a further defence.
func (s *state) changeOfStand(h hex, units army, defence force) stand {
	return s.weighStand(h, units, defence).plus(s.weighStand(h, s.spaces[h].army, 0), -1)
}

// likelyWin is the chance, in percent, from which a player plans on an attack.
const likelyWin = 60

// bestSwing returns the largest swing in VP among the likely wins of an army on some hostile hexes.
func (s *state) bestSwing(among hexes, units army) int {
	best := 0
	if units == 0 {
		return 0
	}
	for h := range (among &^ kit.Only(s.rules.capital)).All {
		p := s.weighAttack(h, units, false)
		best = max(best, p.swing()*kit.OneIf(p.win >= likelyWin))
	}
	return best
}
