package battlelore

import (
	"encoding/binary"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// ground is what the hexes hold for the unit whose hex is being chosen.
type ground struct {
	prizes prizes
	// These count for each hex on offer: the steps to the nearest hex that scores and that no friend holds,
	// and its threats. For a threatened hex they count the friends next to it, up to 2, whether one of those
	// is on a key hex, and whether it is a forest or a building.
	distance, threats, friends, beside, cover counts
	// guarded has the hexes to keep the enemy from, and tiles adds Graveyards and Plaguelands to those.
	guarded, tiles hexSet
	// vantage and engaged are empty unless the unit is ranged.
	vantage, engaged hexSet
	// armed has the hexes from which it could attack, and openings the attack from each.
	armed    hexSet
	openings [hexNumbers]opening
	// extras is where weighHexes adds up the facts that few hexes have. It leaves them all 0.
	extras [hexNumbers]int64
}

// opening is an attack on the likeliest target. The counter is left out, since the unit need not attack.
type opening struct {
	target unitID
	attack forecast
}

// distances holds a number of steps for each hex, as one set for each binary digit.
type distances [4]hexSet

func (d *distances) at(h hex) int {
	return kit.OneIf(d[0].has(h)) | kit.OneIf(d[1].has(h))<<1 | kit.OneIf(d[2].has(h))<<2 | kit.OneIf(d[3].has(h))<<3
}

// measure notes how many steps each wanted hex lies from the nearest of some others, up to farthest.
func (d *distances) measure(near, passable, wanted hexSet) {
	*d = distances{}
	// From one number to the next, a Gray code changes in one digit.
	changes := &[farthest]uint8{0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0}
	for _, digit := range changes {
		if wanted = wanted.without(near); !wanted.any() {
			break
		}
		d[digit&3] = d[digit&3].xor(wanted)
		near = near.spread().and(passable)
	}
	d[2] = d[2].xor(d[3])
	d[1] = d[1].xor(d[2])
	d[0] = d[0].xor(d[1])
}

// surveyGround needs the enemies and the key hexes surveyed.
func (s *state) surveyGround(id unitID) {
	o, g, u := &s.outlook, &s.outlook.ground, &s.units[id]
	own, enemy := &s.sides[u.owner&1], &s.sides[u.owner.other()&1]
	s.findPrizes(&g.prizes, id)
	aims := g.prizes.all.or(o.key.and(enemy.occupied)).without(g.prizes.friends)
	if !aims.any() {
		aims = enemy.occupied
	}
	passable := s.standable(&u.card).or(s.all.onlyIf(u.card.has(flying)))
	offered := s.legal.hexes.or(only(u.hex))
	var d distances
	d.measure(aims, passable, offered)
	one, two := g.prizes.friends.crowding()
	beside, cover, t := o.key.and(g.prizes.friends).spread(), s.terrain[forest].or(s.terrain[building]), &o.threats
	g.count(0, offered.low, &layers{d[0].low, d[1].low, d[2].low, d[3].low, t[0].low, t[1].low, t[2].low, one.low, two.low, beside.low, cover.low})
	g.count(64, offered.high, &layers{d[0].high, d[1].high, d[2].high, d[3].high, t[0].high, t[1].high, t[2].high, one.high, two.high, beside.high, cover.high})

	g.guarded = own.guarded.or(own.tent).or(enemy.banners)
	g.tiles = g.guarded.or(own.plaguelands.or(enemy.plaguelands)).or(own.graveyards.or(enemy.graveyards))
	g.vantage, g.engaged = s.terrain[hill].onlyIf(u.card.ranged), enemy.occupied.spread().onlyIf(u.card.ranged)
	g.armed = hexSet{}
}

// counts holds a small number for each hex.
type counts [hexNumbers]uint8

// set gives eight hexes their numbers, which are the bytes of a word.
func (c *counts) set(first uint, eight uint64) {
	binary.LittleEndian.PutUint64(c[first&(hexNumbers-8):], eight)
}

// bitsAsBytes turns each bit of a byte into a byte of a word.
var bitsAsBytes = func() (table [256]uint64) {
	for b := range table {
		table[b] = table[b>>1]<<8 | uint64(b&1)
	}
	return table
}()

// layers holds one word of each set that the counts are made from.
type layers struct{ distance1, distance2, distance4, distance8, threat1, threat2, threat3, friend1, friend2, beside, cover uint64 }

// count fills in the counts for the hexes on offer in one word of the board, eight hexes at a time.
func (g *ground) count(first uint, offered uint64, l *layers) {
	for offered != 0 {
		at := uint(kit.LowestBit(offered) & 56)
		offered &^= 255 << at
		eight := func(word uint64) uint64 { return bitsAsBytes[uint8(word>>at)] }
		threatened := eight(l.threat1)
		g.distance.set(first+at, eight(l.distance1)+2*(eight(l.distance2)+2*(eight(l.distance4)+2*eight(l.distance8))))
		g.threats.set(first+at, threatened+eight(l.threat2)+eight(l.threat3))
		g.friends.set(first+at, threatened&eight(l.friend1)+threatened&eight(l.friend2))
		g.beside.set(first+at, threatened&eight(l.beside))
		g.cover.set(first+at, threatened&eight(l.cover))
	}
}

// surveyOpenings takes the enemies in turn, the likeliest first, and gives each the hexes left that bear on it.
func (s *state) surveyOpenings(u *unit, hexes hexSet) {
	g, covered := &s.outlook.ground, hexes
	for range u.card.reach {
		covered = covered.spread().and(s.all)
	}
	for enemies := covered.and(s.sides[u.owner.other()&1].occupied); enemies.any() && hexes.any(); {
		target := s.likeliest(u.owner, enemies)
		enemies = enemies.without(only(target.hex))
		from := hexes.and(s.within[u.card.reach][target.hex])
		if u.card.ranged {
			from = s.seeing(u, target.hex, from)
		}
		if !from.any() {
			continue
		}
		hexes, g.armed = hexes.without(from), g.armed.or(from)
		for b, id := s.match(u, target, false), s.at[target.hex]; from.any(); {
			h := from.take()
			g.openings[h%hexNumbers] = opening{id, s.foreseeFrom(b, u, target, h)}
		}
	}
}

// seeing returns those of some hexes from which a unit would see another. Sight is the same both ways.
func (s *state) seeing(u *unit, to hex, hexes hexSet) (views hexSet) {
	tall := s.tallTerrain().stepsFrom(to)
	units := s.occupied().without(only(u.hex)).stepsFrom(to)
	for hexes.any() {
		h := hexes.take()
		here := only(h)
		views = views.or(here.onlyIf(s.line(to, h).open(tall.or(units.onlyIf(!s.terrain[hill].meets(here))))))
	}
	return views
}

// describeHex gives the facts of the surveyed unit standing on a hex. weighHexes must agree with it.
func (s *state) describeHex(u *unit, h hex, f *sim.Facts) {
	g := &s.outlook.ground
	f.Name(factUnit, int(u.kind))
	f.Add(factDistance, int(g.distance[h]))
	if g.prizes.all.has(h) {
		s.worthOf(u.owner, &g.prizes, h).describe(f)
	}
	if g.tiles.has(h) {
		s.describeTile(u.owner, h, f)
	}
	threats := int(g.threats[h])
	f.Add(factThreats, threats)
	f.Add(factFrailThreats, threats*kit.OneIf(u.health == 1))
	f.Add(factFriends, int(g.friends[h]))
	f.Add(factBacksHolder, int(g.beside[h]))
	f.Add(factCover, int(g.cover[h]))
	f.Add(factVantage, kit.OneIf(g.vantage.has(h)))
	f.Add(factArcherEngaged, kit.OneIf(g.engaged.has(h)))
}

func (s *state) describeTile(by seat, h hex, f *sim.Facts) {
	own, enemy := &s.sides[by&1], &s.sides[by.other()&1]
	f.Add(factGuards, kit.OneIf(s.outlook.ground.guarded.has(h)))
	f.Add(factPlague, kit.OneIf(own.plaguelands.has(h))-kit.OneIf(enemy.plaguelands.has(h)))
	f.Add(factOnGraveyard, kit.OneIf(enemy.graveyards.has(h))-kit.OneIf(own.graveyards.has(h)))
}

// describeOpening gives the facts of the attack that the surveyed unit could make from a hex.
func (s *state) describeOpening(id unitID, h hex, f *sim.Facts) {
	if g := &s.outlook.ground; g.armed.has(h) {
		best := &g.openings[h]
		f.Name(factTarget, int(s.units[best.target].kind))
		s.describeForecast(best.attack, &s.units[best.target], f)
		if h == s.units[id].hex {
			f.Add(factDamage, best.attack.damage*s.standingAttacks(id))
		}
	}
}
