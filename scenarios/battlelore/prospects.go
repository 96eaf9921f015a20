package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// prospect is what a unit could do with an order.
type prospect struct {
	// gain is what it adds by taking the one hex in prize, if any.
	gain  worth
	prize hexSet
	// attack is against its likeliest target, if it has one. The rest are that attack's facts.
	attack               forecast
	target               *unit
	killPoints, dislodge int
	// busy is 1 if the unit has something to do.
	busy, cost int
}

func (s *state) surveyProspects() {
	o, now := &s.outlook, s.turnNumber()
	if o.prospectsFor == now {
		return
	}
	o.prospectsFor = now
	s.recallEnemies()
	// All units have the same prizes, but for those that hold one or that the goal names.
	var common, own prizes
	byKind, found := s.goalOf(s.active).byKind, false
	for units := s.sides[s.active&1].units; units != 0; {
		id := units.Take()
		u, p, theirs := &s.units[id], &o.prospects[id], &common
		if byKind || o.key.has(u.hex) {
			theirs = &own
			s.findPrizes(theirs, id)
		} else if !found {
			found = true
			s.findPrizes(theirs, id)
		}
		s.findProspect(p, id, u.moveValue(), theirs)
		o.ranks[id] = p.rank()<<8 | int(^id)
	}
}

// findProspect takes a unit that holds a scoring hex to stay there, and one that can take such a hex to do so.
func (s *state) findProspect(p *prospect, id unitID, steps int, prizes *prizes) {
	u := &s.units[id]
	*p = prospect{busy: 1, cost: u.card.cost()}
	if u.markers&stunned != 0 {
		return
	}
	hexes, from := s.destinations(id, steps), u.hex
	var here worth
	if prizes.all.has(from) {
		here = s.worthOf(u.owner, prizes, from)
	}
	for left := hexes.and(prizes.all); left.any(); {
		h := left.foremost(u.owner)
		left = left.without(only(h))
		if gain := s.worthOf(u.owner, prizes, h).minus(here); gain.total() > p.gain.total() {
			p.gain, p.prize, from = gain, only(h), h
		}
	}
	if p.prize.any() || here.total() > 0 || !hexes.any() {
		p.target = s.likeliestFrom(u, from)
		p.busy = kit.OneIf(p.prize.any()) | kit.OneIf(p.target != nil)
	} else {
		struck := hexes.or(only(from)).spread()
		if from = noHex; u.card.ranged {
			struck = s.within[min(int(u.card.reach)+steps/2, farthest)][u.hex]
		}
		if targets := struck.and(s.sides[u.owner.other()&1].occupied); targets.any() {
			p.target = s.likeliest(u.owner, targets)
		}
	}
	if p.target != nil {
		s.noteAttack(p, s.foresee(u, p.target, from, false, -int(u.extraDice)))
	}
}

func (s *state) noteAttack(p *prospect, attack forecast) {
	p.attack, p.killPoints, p.dislodge = attack, attack.kill*p.target.card.cost(), attack.shift*kit.OneIf(s.outlook.key.has(p.target.hex))
}

// prospectUnder returns a unit's prospect with the bonuses of a command card. It holds until the next call.
func (s *state) prospectUnder(card *command, id unitID) *prospect {
	if card.boosts {
		return s.boost(card, id)
	}
	return &s.outlook.prospects[id]
}

func (s *state) boost(card *command, id unitID) *prospect {
	u, p := &s.units[id], &s.outlook.boosted
	if *p = s.outlook.prospects[id]; card.noMove || card.move > 0 {
		var theirs prizes
		s.findPrizes(&theirs, id)
		s.findProspect(p, id, (u.moveValue()+int(card.move))*kit.OneIf(!card.noMove), &theirs)
	}
	if p.target != nil && card.dice > 0 {
		s.noteAttack(p, s.foresee(u, p.target, noHex, false, int(card.dice)))
	}
	if card.stillAttack && s.targets(u).any() {
		p.attack.damage *= 2
	}
	return p
}

// rank sorts prospects as a player looks at them: VP first, then a blow at a scoring enemy, then damage.
func (p *prospect) rank() int {
	return p.gain.total()<<20 | p.dislodge<<13 | p.attack.damage<<1 | p.busy
}

// likelyOrders returns the units that some orders would go to, besides those taken already.
func (s *state) likelyOrders(orders []order, taken unitSet) unitSet {
	var picked unitSet
	for _, order := range orders {
		free := s.orderable(order.who)
		if free &^= picked | taken; free.Len() <= int(order.count) {
			picked |= free
			continue
		}
		for range order.count {
			picked.Add(s.mostPromising(free &^ picked))
		}
	}
	return picked
}

func (s *state) mostPromising(units unitSet) unitID {
	best := 0
	for units != 0 {
		best = max(best, s.outlook.ranks[units.Take()])
	}
	return ^unitID(best)
}

// claimedBy returns the hexes that some units are bound for.
func (s *state) claimedBy(units unitSet) (claimed hexSet) {
	for units != 0 {
		claimed = claimed.or(s.outlook.prospects[units.Take()].prize)
	}
	return claimed
}

// describeOrders adds up what some units could do. A hex counts once, and not if an ordered unit is bound for it.
func (s *state) describeOrders(card *command, units, earlier unitSet, f *sim.Facts) {
	for claimed := s.claimedBy(earlier); units != 0; {
		p := s.prospectUnder(card, units.Take())
		if p.prize.without(claimed).any() {
			claimed = claimed.or(p.prize)
			p.gain.describe(f)
		}
		f.Add(factDamage, p.attack.damage)
		f.Add(factKill, p.attack.kill)
		f.Add(factKillPoints, p.killPoints)
		f.Add(factDislodge, p.dislodge)
		f.Add(factOrders, p.busy)
		f.Add(factUnitCost, p.busy*p.cost)
	}
}

func (s *state) describeCommand(m move, f *sim.Facts) {
	f.Name(factCommand, int(m.a))
	card := &orderOne
	if m.kind == moveCommand {
		card = s.commandCard(s.resolves(m.a))
	} else {
		f.Add(factPrintedOrders, s.commands[m.a].printed)
	}
	f.Add(factLoreGain, int(card.lore))
	s.describeOrders(card, s.likelyOrders(card.orders, 0), 0, f)
}

// orderingCard returns the card whose bonuses go with the order being given.
func (s *state) orderingCard() *command {
	if card := s.commandCard(s.command); int(s.outlook.at.a) < len(card.orders) {
		return card
	}
	return &orderOne
}

func (s *state) describeOrder(id unitID, f *sim.Facts) {
	card := s.orderingCard()
	if card != &orderOne {
		f.Name(factCommand, int(s.command))
	}
	s.describeMarcher(id, f)
	s.describeOrders(card, 1<<id, s.ordered, f)
}

func (s *state) describeMarcher(id unitID, f *sim.Facts) {
	u := &s.units[id]
	f.Name(factUnit, int(u.kind))
	f.Add(factMarchDistance, int(s.outlook.toEnemy[u.hex]))
}
