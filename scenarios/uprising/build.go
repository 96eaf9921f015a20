package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

var defencePrice = priceIn(plunder, 1)

func (s *state) startBuilding(seat sim.Actor) {
	s.push(askBuild.by(seat))
	// The Feat that is not kept goes back, so both are drawn from a copy of the deck.
	if deck := s.seats[seat].featDeck; deck != 0 {
		one := deck.TakeRandom(&s.luck[featStream])
		other := one
		if deck != 0 {
			other = deck.TakeRandom(&s.luck[featStream])
		}
		if feats := s.hero(seat).feats; feats[one].row == feats[other].row {
			other = one
		}
		s.push(askFeat.by(seat).with(uint8(one)).and(uint8(other)))
	}
}

// room returns how many more Units of a seat fit on a hex.
func (s *state) room(seat sim.Actor, h hex) int { return int(s.seats[seat].herdsize) - s.unitsAt(h) }

// unitSites returns where a seat can place a new Unit.
func (s *state) unitSites(seat sim.Actor) hexes {
	p := &s.seats[seat]
	sites := p.havens
	if sites == 0 {
		sites = s.empty()&s.explored | p.camps
	}
	for h := range (sites & p.camps).All {
		mark(&sites, h, s.room(seat, h) > 0)
	}
	return sites
}

func (s *state) listPurchases(seat sim.Actor) {
	p, f := &s.seats[seat], s.faction(seat)
	s.allowIf(true, finish)
	s.allowIf(p.ap > 0, trade)
	if s.unitSites(seat) != 0 {
		held := p.stock.total()
		for k := range p.reserve.kinds {
			if unit := &f.units[k]; unit.cost <= held {
				s.allowWhen(p.stock.affords(&unit.price), simple(buyUnit, k))
			}
		}
	}
	if f.defences == defencesBought && p.stock.most(plunder) >= int(defencePrice.fixed[plunder]) {
		allowEach(s, buyWall, p.havens&^s.walls)
		allowEach(s, buyTower, p.havens&^s.towers)
	}
}

func (s *state) purchase(seat sim.Actor, v verb, what uint8) {
	switch v {
	case trade:
		s.trade(seat)
	case buyUnit:
		s.pay(seat, &s.faction(seat).units[what].price)
		s.push(askUnitSite.by(seat).with(what))
	case buyWall:
		s.pay(seat, &defencePrice)
		s.walls |= kit.Only(hex(what))
	case buyTower:
		s.pay(seat, &defencePrice)
		s.towers |= kit.Only(hex(what))
	}
}

// deploy brings a Unit from the reserve to a hex.
func (s *state) deploy(seat sim.Actor, k kind, h hex) {
	p := &s.seats[seat]
	if p.reserve.count(k) == 0 {
		return
	}
	if p.havens == 0 && !s.fight.active {
		s.rec.Rule(ruleHomeless)
	}
	p.reserve -= unitsOf(k, 1)
	s.setArmy(h, seat, s.spaces[h].army+unitsOf(k, 1))
	s.rec.Mark(s.rules.stats.unitFielded[s.faction(seat).units[k].row])
}

// recruit gives a seat free Units of one rank.
func (s *state) recruit(seat sim.Actor, n int, elite bool) {
	f := s.faction(seat)
	left := s.seats[seat].reserve & f.basics
	if elite {
		left = s.seats[seat].reserve &^ f.basics
	} else if s.pointsForBasics(seat, n) {
		return
	}
	for ; n > 0 && left != 0; n-- {
		s.push(askUnitSite.by(seat).with(uint8(left.cheapest())))
		left -= unitsOf(left.cheapest(), 1)
	}
}

// bury sends Units on a hex to the Imperial Graveyard or the Chaos Graveyard.
func (s *state) bury(h hex, dead army, sd side) {
	seat := s.spaces[h].owner
	s.setArmy(h, seat, s.spaces[h].army-dead)
	s.seats[seat].buried[sd] += dead
}

// slaughter buries Units whose owner has no say in it.
func (s *state) slaughter(h hex, dead army, sd side) {
	if s.rec.Narrating() {
		s.sayLosses(h, dead)
	}
	s.bury(h, dead, sd)
}

// loseUnits kills Units on a hex, and lets their owner pick which unless all die.
func (s *state) loseUnits(h hex, n int, sd side) {
	switch sp := &s.spaces[h]; {
	case n <= 0 || sp.army == 0:
	case n >= sp.army.size():
		s.slaughter(h, sp.army, sd)
	default:
		s.push(askCasualty.by(sp.owner).on(h).with(uint8(n)).and(uint8(sd)))
	}
}
