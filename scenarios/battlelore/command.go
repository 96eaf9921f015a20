package battlelore

import "github.com/augur/augur/sim/kit"

func (s *state) beginTurn(by seat) {
	if by == s.first && !s.beginRound() {
		return
	}
	if s.active = by; s.rec.Narrating() {
		s.tellHands(by)
	}
	s.sides[0].playedLore, s.sides[1].playedLore = false, false
	s.next(step{kind: playCommand, seat: by}, loreWindow(by, inOrderStep, 0), step{kind: giveOrders}, step{kind: cureUnit, seat: by},
		loreWindow(by, inMoveStep, 0), step{kind: beginMoves}, step{kind: beginAttacks})
}

func (s *state) drawCommand(by seat) {
	if s.commandPile.Len() == 0 {
		s.rec.Rule(ruleReshuffle)
		kit.Pour(&s.commandDiscards, &s.commandPile)
	}
	s.sides[by].commands.Push(s.commandPile.TakeRandom(&s.commandLuck))
}

// resolves returns the card whose orders a card gives, which is noCard if there is nothing to copy.
func (s *state) resolves(card uint8) uint8 {
	if s.commands[card].copies {
		return s.sides[s.active.other()].lastCommand
	}
	return card
}

func (s *state) commandCard(card uint8) *command {
	if card == noCard {
		return &orderOne
	}
	return &s.commands[card]
}

func (s *state) offerCommands() {
	cards := &s.sides[s.active].commands
	for i := range cards.Len() {
		if card := cards.At(i); cards.Index(card) == i {
			if s.resolves(card) != noCard {
				s.offer(moveCommand, card, 0)
			}
			s.offer(moveOrderOne, card, 0)
		}
	}
}

func (s *state) playCommand(card uint8, forOneUnit bool) {
	own := &s.sides[s.active]
	own.commands.Remove(card)
	s.commandDiscards.Push(card)
	s.command = s.resolves(card)
	own.lastCommand = s.command
	if forOneUnit {
		s.rec.Rule(ruleOrderOne)
		s.command = noCard
	} else {
		s.rec.Mark(s.stats.commands[card])
	}
	s.gainLore(s.active, int(s.commandCard(s.command).lore))
}

// orderAt returns one of the card's orders, or after those the orders that lore has added.
func (s *state) orderAt(i uint8) order {
	if orders := s.commandCard(s.command).orders; int(i) < len(orders) {
		return orders[i]
	}
	return order{anywhere, s.extraOrders}
}

// orderable returns the active seat's units that an order can go to and that have none yet.
func (s *state) orderable(who audience) unitSet {
	own := &s.sides[s.active]
	free := own.units &^ s.ordered
	switch who {
	case anywhere:
		return free
	case leftSection, centreSection, rightSection:
		return free & s.unitsOn(own.occupied.and(s.sections[s.active][who-leftSection]))
	case engaged:
		return free & s.unitsOn(own.occupied.and(s.sides[s.active.other()].occupied.spread()))
	default:
	}
	var found unitSet
	for free != 0 {
		id := free.take()
		if u := &s.units[id]; who == audience(s.kinds[u.kind].class) || who == unweakened && !s.weakAt(u, u.hex) {
			found.add(id)
		}
	}
	return found
}

// unitsOn returns the units on some occupied hexes.
func (s *state) unitsOn(hexes hexSet) unitSet {
	var found unitSet
	for hexes.any() {
		found.add(s.at[hexes.take()])
	}
	return found
}

// giveOrders leaves a choice only where there are more units than orders, since an order costs nothing.
func (s *state) giveOrders(i uint8) {
	if int(i) < len(s.commandCard(s.command).orders) {
		s.next(step{kind: giveOrders, a: i + 1})
	}
	order := s.orderAt(i)
	if order.count == 0 {
		return
	}
	units := s.orderable(order.who)
	if units.len() > int(order.count) {
		s.next(step{kind: orderUnit, seat: s.active, a: i, b: order.count})
		return
	}
	for units != 0 {
		id := units.take()
		if s.rec.Narrating() {
			s.rec.Say("order", "Seat %d orders %s", s.active+1, s.unitName(id))
		}
		s.order(id, i)
	}
}

func (s *state) orderNext(at step, id unitID) {
	s.order(id, at.a)
	if at.b--; at.b > 0 {
		s.next(at)
	}
}

func (s *state) order(id unitID, place uint8) {
	s.ordered.add(id)
	u, card := &s.units[id], s.commandCard(s.command)
	u.attacks = 1
	if int(place) >= len(card.orders) {
		return
	}
	u.extraMove, u.extraDice = card.move, card.dice
	if card.noMove {
		s.rooted.add(id)
	}
	if card.stillAttack {
		s.steady.add(id)
	}
}

func (s *state) unorder(id unitID) {
	s.ordered.remove(id)
	s.unmoved.remove(id)
	u := &s.units[id]
	u.attacks, u.extraMove, u.extraDice = 0, 0, 0
}

// offerCures ends the Order step.
func (s *state) offerCures() {
	if s.sides[s.active].lore < s.cureCost {
		return
	}
	for units := s.ordered; units != 0; {
		id := units.take()
		for left := s.units[id].markers; left != 0; left &= left - 1 {
			s.offer(moveCure, uint8(id), uint8(left&-left))
		}
	}
	s.offerPass()
}

func (s *state) cure(id unitID, m marker) {
	s.sides[s.active].lore -= s.cureCost
	s.units[id].markers &^= m
	if m == blighted {
		s.rec.Rule(ruleBlightCured)
	} else {
		s.rec.Rule(ruleCure)
	}
}
