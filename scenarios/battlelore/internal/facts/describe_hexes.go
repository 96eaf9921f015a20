package facts

import (
	"github.com/augur/augur/scenarios/battlelore/internal/board"
	"github.com/augur/augur/scenarios/battlelore/internal/content"
	"github.com/augur/augur/scenarios/battlelore/internal/play"
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/cards"
	"github.com/augur/augur/sim/kit"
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
	// attackFrom gives the place in attacks of the likeliest attack from each hex. Place 0 is for none.
	attackFrom [board.Numbers]uint8
	attacks    []likelyAttack
	// textIfStill is what card text brings if the unit stays.
	textIfStill cards.Outlook
}

// likelyAttack leaves out the counter, since the unit need not attack.
type likelyAttack struct {
	target *play.Unit
	forecast
}

func (d *Describer) surveyHexes(id play.UnitID) {
	v, u, own, enemy := &d.hexes, &d.Units[id], d.own, d.enemy
	if d.surveyEnemies(); d.asks(ofHexes) {
		v.textIfStill = d.standingText()
	}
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
	v.attackFrom, v.attacks = [board.Numbers]uint8{}, append(v.attacks[:0], likelyAttack{})
	open := hexes.Without(d.Terrain[board.Forest].Or(d.plaguelands))
	for enemies := covered.And(d.enemy.Occupied); enemies.Any() && left.Any(); {
		target := d.UnitOn(d.likeliest(enemies))
		enemies.Remove(target.Hex)
		from := left.And(board.Within(int(u.Card.Range), target.Hex))
		if u.Card.Ranged {
			from = d.Viewpoints(u, from, target.Hex)
		}
		left = left.Without(from)
		// From open ground, only what lies behind the target tells two attacks apart.
		var known [cornered | supported + 1]uint8
		for ; from.Any(); from = from.Rest() {
			h := from.First()
			behind := d.behind(u, target, h)
			if known[behind] != 0 && open.Has(h) {
				v.attackFrom[h] = known[behind]
				continue
			}
			v.attackFrom[h] = uint8(len(v.attacks))
			if open.Has(h) {
				known[behind] = v.attackFrom[h]
			}
			v.attacks = append(v.attacks, likelyAttack{})
			attack := &v.attacks[len(v.attacks)-1]
			attack.target, attack.forecast = target, d.foreseeFrom(u, target, h, behind, rollTerms{})
		}
	}
}

// describeHex gives the facts of the surveyed unit standing on a hex.
func (d *Describer) describeHex(u *play.Unit, h board.Hex, f *sim.Facts) {
	v := &d.hexes
	f.Name(Unit, int(u.Kind))
	f.Add(Distance, v.distance.To(h))
	if v.scoring.all.Has(h) {
		d.scoreOn(&v.scoring, h).describe(f)
	}
	if d.tiles.Has(h) {
		d.describeTile(u, h, f)
	}
	threats := v.threats[0].Count(h) + v.threats[1].Count(h) + v.threats[2].Count(h)
	f.Add(Threats, threats)
	f.Add(FrailThreats, threats*kit.OneIf(u.Health == 1))
	f.Add(Friends, v.friends[0].Count(h)+v.friends[1].Count(h))
	f.Add(BacksHolder, v.backsHolder.Count(h))
	f.Add(Cover, v.cover.Count(h))
	f.Flag(Guards, v.guards.Has(h))
	f.Flag(Vantage, v.vantage.Has(h))
	f.Flag(ArcherEngaged, v.engaged.Has(h))
}

func (d *Describer) describeTile(u *play.Unit, h board.Hex, f *sim.Facts) {
	switch own, enemy := d.own, d.enemy; {
	case own.Plaguelands.Has(h):
		f.Add(Plague, 1)
		f.Flag(PlagueShot, u.Card.Ranged && d.Seen(u, h, d.EnemiesInRange(u, h)).Any())
	case enemy.Plaguelands.Has(h):
		f.Add(Plague, -1)
	case own.Graveyards.Has(h):
		f.Add(OnGraveyard, -1)
	default:
		f.Add(OnGraveyard, 1)
	}
}

// describeDestination gives the facts of the surveyed unit's hex, and of the attack that it could make from there.
func (d *Describer) describeDestination(m play.Move, f *sim.Facts) {
	d.describeHex(&d.Units[m.Unit()], m.Hex(), f)
	attacks := d.step.Kind == play.MoveUnit || m.Kind == play.Pursue
	if d.asks(ofHexes) {
		d.describeArrival(m, attacks, f)
	} else if attacks {
		attack := &d.hexes.attacks[d.hexes.attackFrom[m.Hex()]]
		if d.describeAttackFrom(m.Unit(), attack, m.Kind == play.Stay, f); d.asks(ofKills) {
			describeOutlook(d.bounty(m.Unit(), m.Hex(), attack), f)
		}
	}
}

func (d *Describer) describeAttackFrom(id play.UnitID, attack *likelyAttack, still bool, f *sim.Facts) {
	if attack.target != nil {
		f.Name(Target, int(attack.target.Kind))
		if d.describeForecast(attack.forecast, attack.target, f); still {
			f.Add(Damage, attack.damage*d.AttacksIfStill(id))
		}
	}
}

func (d *Describer) describeGraveyard(u *play.Unit, h board.Hex, f *sim.Facts) {
	f.Name(Unit, int(u.Kind))
	f.Add(PointsSaved, u.Card.Cost)
	f.Add(LoreSpent, d.GraveyardLoreFor(u.Owner))
	f.Add(GraveyardDistance, d.hexes.distance.To(h))
	d.scoreOn(&d.hexes.scoring, h).describe(f)
}
