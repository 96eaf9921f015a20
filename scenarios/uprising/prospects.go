package uprising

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

// force is an army with flags for what helps it.
type force uint32

const (
	withItems force = 1 << (24 + iota)
	withTower
	withWall
)

func (f force) army() army { return army(f % withItems) }

// prospects remembers the last force that the deciding seat weighed on each hex, until the menace is
// forgotten or the turn passes.
type prospects struct {
	attacked, defended hexes
	attacks            [maxHexes]prospect
	// stands holds that of the Units on a hex, and that of some others.
	stands [maxHexes][2]stand
}

func (p *prospects) forget() { p.attacked, p.defended = 0, 0 }

// stand is the VP that a force on a menaced hex is expected to win and save, and its losses.
type stand struct {
	force        force
	gain, losses int32
}

func (s *state) forceOn(h hex, units army, withHero bool) force {
	return force(units) | withItems*force(count(withHero && s.outlook.player.items != 0)) |
		withTower*force(count(s.towers.has(h))) | withWall*force(count(s.walls.has(h)))
}

// weighAttack forecasts the combats on a hex one after another, each with the Units likely to be left.
func (s *state) weighAttack(h hex, units army, withHero bool) *prospect {
	o := &s.outlook
	p, attackers := &o.attacks[h], s.forceOn(h, units, withHero)
	if o.attacked.has(h) && p.force == attackers {
		return p
	}
	o.attacked |= only(h)
	*p = prospect{force: attackers, win: 100}
	if n := s.spaces[h].garrisons; n > 0 {
		attackers = s.weighCombat(p, h, attackers, garrisonFighter, int(n))
	}
	if n := s.spaces[h].skeletons; n > 0 {
		attackers = s.weighCombat(p, h, attackers, skeletonFighter, int(n))
	}
	for id := range s.foesAt(h).each {
		attackers = s.weighCombat(p, h, attackers, s.rules.cardFighter(id), s.threatOf(id, h))
	}
	return p
}

// weighCombat adds a combat to a prospect, and returns the force that is likely to be left.
func (s *state) weighCombat(p *prospect, h hex, ours force, foe fighter, strength int) force {
	o, sd, r := &s.outlook, foe.side&1, s.rules.enemyOf(foe)
	aid := &o.player.featPerks
	if ours&withItems != 0 {
		aid = &o.player.allPerks
	}
	m := matchup{host{o.faction, ours.army(), aid, s.ground(h), ours&withTower != 0, ours&withWall != 0}, foe, strength}
	fc, reached := s.recallForecast(&m), p.win
	p.win = reached * fc.win / 100
	if o.player.buried[sd] == 0 {
		p.graveyard[sd] = max(p.graveyard[sd], reached*fc.bleed*s.rules.gravePoints/100)
	}
	units, left := o.faction.units, ours.army()
	for share := fc.losses; share > 0 && left != 0; share -= 100 {
		k := left.cheapest()
		p.losses += reached * min(share, 100) * units[k].cost / 100
		if left -= unitsOf(k, 1); share >= 50 && left != 0 {
			ours -= force(unitsOf(k, 1))
		}
	}
	damage, denies, prevents := reached*fc.damage/100, 0, 0
	switch {
	case foe.troop != cardTroop:
		p.points += damage
		denies = p.win * o.scorings * count(foe.troop == garrisonTroop)
	case r.isCurses:
		p.points += p.win * r.points * strength / int(s.curseCount)
		denies = damage * count(s.rules.krakenScores)
	default:
		p.points += p.win * (r.points + s.likelyBounty(r))
		p.saves += p.win * int(o.stake[foe.foe&noFoe])
		p.wounds += max(0, damage-p.win*strength)
		denies = p.win * o.scorings * count(!r.arch || s.rules.nemesisScores)
		prevents = p.win * o.scorings * s.activationsDue(foe.foe)
	}
	p.denies, p.prevents, p.hurts[sd] = p.denies+denies, p.prevents+prevents, p.hurts[sd]+denies+prevents
	p.deniesEmpire += denies * count(sd == empire)
	return ours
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
func (s *state) weighStand(h hex, units army, defence force) (gain, losses int) {
	if units == 0 {
		return 0, 0
	}
	o := &s.outlook
	if !o.defended.has(h) {
		o.defended |= only(h)
		o.stands[h] = [2]stand{}
	}
	defenders := s.forceOn(h, units, o.player.heroAt == h) | defence
	known := &o.stands[h][count(units != s.spaces[h].army || defence != 0)]
	if known.force != defenders {
		id, p := o.menacedBy[h], prospect{win: 100}
		s.weighCombat(&p, h, defenders, s.rules.cardFighter(id), int(s.foes[id].threat))
		// By then the card has left at least one of its Garrisons or Curses.
		*known = stand{defenders, int32(p.swing() - p.win*o.scorings), int32(p.losses)}
	}
	return int(known.gain), int(known.losses)
}

// likelyWin is the chance, in percent, from which a player plans on an attack.
const likelyWin = 60

// bestSwing returns the largest swing in VP among the likely wins of an army on some hostile hexes.
func (s *state) bestSwing(among hexes, units army) int {
	best := 0
	if units == 0 {
		return 0
	}
	for h := range (among &^ only(s.rules.capital)).each {
		p := s.weighAttack(h, units, false)
		best = max(best, p.swing()*count(p.win >= likelyWin))
	}
	return best
}

type matchup struct {
	host
	foe      fighter
	strength int
}
