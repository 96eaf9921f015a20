package battlelore

import "github.com/augur/augur/sim"

// prospect is what a unit could do with an order.
type prospect struct {
	// gain is what it adds by taking the hex named prize.
	gain  worth
	prize hex
	// attack is against its likeliest target, whose hex may be a key one.
	attack forecast
	target *unit
	busy   bool
	rank   int
}

func (s *state) surveyProspects() {
	o, now := &s.outlook, s.turnNumber()
	if o.prospectsFor == now {
		return
	}
	o.prospectsFor = now
	s.surveyStakes(s.active)
	own := &s.sides[s.active]
	for n, units := 0, own.units; units != 0; n++ {
		id := units.take()
		p := &o.prospects[id%maxUnits]
		*p = s.prospectOf(id, s.units[id].moveValue())
		p.rank = s.rankOf(p)
		place := n
		for ; place > 0 && o.prospects[o.ranked[place-1]%maxUnits].rank < p.rank; place-- {
			o.ranked[place] = o.ranked[place-1]
		}
		o.ranked[place] = id
	}
	for i, section := range s.sections[s.active] {
		o.sections[i] = s.unitsOn(own.occupied.and(section))
	}
}

// prospectOf takes a unit that holds a scoring hex to stay there, and one that can take such a hex to do so.
func (s *state) prospectOf(id unitID, steps int) prospect {
	u, kind := &s.units[id], s.kindOf(id)
	p := prospect{prize: noHex, busy: true}
	if u.markers&stunned != 0 {
		return p
	}
	prizes, hexes := s.prizesFor(id), s.destinations(id, steps)
	here, from := s.worthOf(u.owner, &prizes, u.hex), u.hex
	for left := hexes.and(prizes.all); left.any(); {
		h := left.foremost(u.owner)
		left.remove(h)
		if gain := s.worthOf(u.owner, &prizes, h).minus(here); gain.total() > p.gain.total() {
			p.gain, p.prize, from = gain, h, h
		}
	}
	if p.prize != noHex || here.total() > 0 || !hexes.any() {
		p.target = s.likeliestFrom(u, from)
		p.busy = p.prize != noHex || p.target != nil
	} else {
		struck := hexes.or(only(u.hex)).spread()
		if from = noHex; kind.ranged {
			struck = s.within[min(int(kind.reach)+steps/2, farthest)][u.hex]
		}
		if targets := struck.and(s.sides[u.owner.other()].occupied); targets.any() {
			p.target = s.likeliest(u.owner, targets)
		}
	}
	if p.target != nil {
		p.attack = s.foresee(&attackPlan{by: u, at: p.target, from: from, extraDice: -int(u.extraDice)})
	}
	return p
}

// prospectUnder returns a unit's prospect with the bonuses of a command card.
func (s *state) prospectUnder(card *command, id unitID) prospect {
	p, u := s.outlook.prospects[id%maxUnits], &s.units[id]
	if card.noMove {
		p = s.prospectOf(id, 0)
	} else if card.move > 0 {
		p = s.prospectOf(id, u.moveValue()+int(card.move))
	}
	if p.target != nil && card.dice > 0 {
		p.attack = s.foresee(&attackPlan{by: u, at: p.target, from: noHex, extraDice: int(card.dice)})
	}
	if card.stillAttack && s.targets(u).any() {
		p.attack.damage *= 2
	}
	return p
}

// rankOf sorts prospects as a player looks at them: VP first, then a blow at a scoring enemy, then damage.
func (s *state) rankOf(p *prospect) int {
	return p.gain.total()<<20 | s.dislodges(p)<<13 | p.attack.damage<<1 | count(p.busy)
}

func (s *state) dislodges(p *prospect) int {
	if p.target == nil || !s.outlook.key.has(p.target.hex) {
		return 0
	}
	return p.attack.shift
}

// likelyOrders returns the units that some orders would go to, besides those taken already.
func (s *state) likelyOrders(orders []order, taken unitSet) unitSet {
	var picked unitSet
	for _, order := range orders {
		var free unitSet
		if order.who >= leftSection && order.who <= rightSection {
			free = s.outlook.sections[order.who-leftSection] &^ picked
		} else {
			free = s.orderable(order.who) &^ picked
		}
		if free &^= taken; free.len() <= int(order.count) {
			picked |= free
			continue
		}
		for i, left := 0, order.count; left > 0; i++ {
			if id := s.outlook.ranked[i]; free.has(id) {
				picked.add(id)
				left--
			}
		}
	}
	return picked
}

// describeOrders adds up what some units could do. A hex counts once, and not if an ordered unit is bound for it.
func (s *state) describeOrders(card *command, units, earlier unitSet, f *sim.Facts) {
	var claimed hexSet
	for earlier != 0 {
		claimed.add(s.outlook.prospects[earlier.take()%maxUnits].prize)
	}
	for units != 0 {
		id := units.take()
		p := &s.outlook.prospects[id%maxUnits]
		if card.noMove || card.stillAttack || card.move+card.dice > 0 {
			boosted := s.prospectUnder(card, id)
			p = &boosted
		}
		if p.prize != noHex && !claimed.has(p.prize) {
			claimed.add(p.prize)
			p.gain.describe(f)
		}
		if p.target != nil {
			s.describeForecast(p.attack, p.target, f)
		}
		if p.busy {
			f.Add(factOrders, 1)
			f.Add(factUnitCost, s.kindOf(id).cost())
		}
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

func (s *state) describeOrder(id unitID, f *sim.Facts) {
	card := s.commandCard(s.command)
	if int(s.outlook.at.a) >= len(card.orders) {
		card = &orderOne
	} else if s.command != noCard {
		f.Name(factCommand, int(s.command))
	}
	s.describeMarcher(id, f)
	s.describeOrders(card, 1<<id, s.ordered, f)
}

func (s *state) describeMarcher(id unitID, f *sim.Facts) {
	u := &s.units[id]
	f.Name(factUnit, int(u.kind))
	f.Add(factMarchDistance, s.distanceTo(u.hex, s.sides[u.owner.other()].occupied))
}

func (g *geometry) distanceTo(from hex, hexes hexSet) int {
	steps := 0
	for steps < farthest && !g.within[steps][from].meets(hexes) {
		steps++
	}
	return steps
}
