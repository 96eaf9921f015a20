package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
)

// hexValues holds, for the unit whose hex is being chosen, the hexes that have each fact.
type hexValues struct {
	// offered includes the unit's own hex.
	offered  board.Set
	scoring  scoringHexes
	distance board.Distances
	// threats and friends have the hexes with at least one, two and so on.
	threats                                      [3]board.Set
	friends                                      [2]board.Set
	backsHolder, cover, guards, vantage, engaged board.Set
	// canAttack has the hexes from which the unit could attack, and attacks the likeliest from each.
	canAttack board.Set
	attacks   [board.Numbers]likelyAttack
	// weights is where weighHexes adds up its facts. It leaves them all 0.
	weights [board.Numbers]int64
}

// likelyAttack leaves out the counter, since the unit need not attack.
type likelyAttack struct {
	target *play.Unit
	forecast
}

func (d *Describer) surveyHexes(id play.UnitID) {
	v, u, own, enemy := &d.hexes, &d.Units[id], d.own, d.enemy
	d.surveyEnemies()
	v.offered = d.OfferedHexes().Or(board.Only(u.Hex))
	d.findScoringHexes(&v.scoring, id)
	friends := v.scoring.friends
	aims, passable := v.scoring.all.Or(d.keyHexes.And(enemy.Occupied)).Without(friends), d.Standable(u)
	if !aims.Any() {
		aims = enemy.Occupied
	}
	if u.Card.Has(content.Flying) {
		passable = board.All
	}
	v.distance.Measure(v.offered, aims, passable)

	v.threats = d.enemies.threatens
	threatened := v.threats[0]
	one, two := friends.Neighbours()
	v.friends[0], v.friends[1] = threatened.And(one), threatened.And(two)
	v.backsHolder = threatened.And(d.keyHexes.And(friends).Spread())
	v.cover = threatened.And(d.Terrain[board.Forest].Or(d.Terrain[board.Building]))
	v.guards = own.Denied.Or(own.Tent).Or(enemy.Banners)
	if v.vantage, v.engaged = (board.Set{}), (board.Set{}); u.Card.Ranged {
		v.vantage, v.engaged = d.Terrain[board.Hill], enemy.Occupied.Spread()
	}
}

// surveyLikelyAttacks takes the enemies in turn, the likeliest first, and gives each the hexes left that bear on it.
func (d *Describer) surveyLikelyAttacks(u *play.Unit, hexes board.Set) {
	v, covered, left := &d.hexes, hexes, hexes
	for range u.Card.Range {
		covered = covered.Spread().And(board.All)
	}
	open := hexes.Without(d.Terrain[board.Forest].Or(d.tiles()))
	for enemies := covered.And(d.enemy.Occupied); enemies.Any() && left.Any(); {
		target := d.likeliest(enemies)
		enemies.Remove(target.Hex)
		// From open ground, only what lies behind the target tells two attacks apart.
		var known [obstacle + 1]likelyAttack
		for h := range left.And(board.Within(int(u.Card.Range), target.Hex)).Each {
			if u.Card.Ranged && !d.Sees(u, h, target.Hex) {
				continue
			}
			left.Remove(h)
			back := d.behind(u, target, h)
			if known[back].target != nil && open.Has(h) {
				v.attacks[h] = known[back]
				continue
			}
			v.attacks[h] = likelyAttack{target, d.foreseeFrom(u, target, h, back, rollTerms{})}
			if open.Has(h) {
				known[back] = v.attacks[h]
			}
		}
	}
	v.canAttack = hexes.Without(left)
}

// describeHex gives the facts of the surveyed unit standing on a hex.
func (d *Describer) describeHex(u *play.Unit, h board.Hex, f *sim.Facts) {
	v := &d.hexes
	f.Name(Unit, int(u.Kind))
	f.Add(Distance, int(v.distance[h]))
	if v.scoring.all.Has(h) {
		d.scoreOn(&v.scoring, h).describe(f)
	}
	if d.tiles().Has(h) {
		d.describeTile(h, f)
	}
	for _, hexes := range &v.threats {
		if hexes.Has(h) {
			f.Add(Threats, 1)
			f.Flag(FrailThreats, u.Health == 1)
		}
	}
	f.Flag(Friends, v.friends[0].Has(h))
	f.Flag(Friends, v.friends[1].Has(h))
	f.Flag(BacksHolder, v.backsHolder.Has(h))
	f.Flag(Cover, v.cover.Has(h))
	f.Flag(Guards, v.guards.Has(h))
	f.Flag(Vantage, v.vantage.Has(h))
	f.Flag(ArcherEngaged, v.engaged.Has(h))
}

// tiles returns the Plaguelands and Graveyards of both sides.
func (d *Describer) tiles() board.Set {
	a, b := &d.Sides[0], &d.Sides[1]
	return a.Plaguelands.Or(b.Plaguelands).Or(a.Graveyards).Or(b.Graveyards)
}

func (d *Describer) describeTile(h board.Hex, f *sim.Facts) {
	switch own, enemy := d.own, d.enemy; {
	case own.Plaguelands.Has(h):
		f.Add(Plague, 1)
	case enemy.Plaguelands.Has(h):
		f.Add(Plague, -1)
	case own.Graveyards.Has(h):
		f.Add(OnGraveyard, -1)
	default:
		f.Add(OnGraveyard, 1)
	}
}

// describeLikelyAttack gives the facts of the attack that the surveyed unit could make from a hex.
func (d *Describer) describeLikelyAttack(id play.UnitID, h board.Hex, f *sim.Facts) {
	if attack := &d.hexes.attacks[h]; d.hexes.canAttack.Has(h) {
		f.Name(Target, int(attack.target.Kind))
		d.describeForecast(attack.forecast, attack.target, f)
		if h == d.Units[id].Hex {
			f.Add(Damage, attack.damage*d.AttacksIfStill(id))
		}
	}
}

func (d *Describer) describeGraveyard(u *play.Unit, h board.Hex, f *sim.Facts) {
	f.Name(Unit, int(u.Kind))
	f.Add(PointsSaved, u.Card.Cost)
	f.Add(LoreSpent, d.GraveyardLore)
	f.Add(GraveyardDistance, int(d.hexes.distance[h]))
	d.scoreOn(&d.hexes.scoring, h).describe(f)
}
