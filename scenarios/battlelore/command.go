package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// beginTurn starts a chain in which each step of the turn calls the next, once its decisions are made:
// playCommand, giveOrders, endOrders, beginMoves, beginAttacks, endAttacks, endTurn and takeLore.
func (s *state) beginTurn(by seat) {
	if by == s.first && !s.beginRound() {
		return
	}
	if s.active = by; s.rec.Narrating() {
		s.tellHands(by)
	}
	s.sides[0].playedLore, s.sides[1].playedLore = false, false
	s.next(step{kind: playCommand, seat: by})
	s.offerCommands()
}

func (s *state) drawCommand(by seat) {
	if s.commandPile.Len() == 0 {
		s.rec.Rule(ruleReshuffle)
		kit.Pour(&s.commandDiscards, &s.commandPile)
	}
	s.sides[by].commands.add(s.commandPile.TakeRandom(&s.commandLuck))
}

// resolves returns the card whose orders a card gives, which is noCard if there is nothing to copy.
func (s *state) resolves(card uint8) uint8 {
	if s.copying.Has(card) {
		return s.sides[s.active.other()].lastCommand
	}
	return card
}

func (s *state) commandCard(card uint8) *command {
	return s.cardOrOne[card]
}

func (s *state) offerCommands() {
	cards, l := s.sides[s.active&1].commands.cards, &s.legal
	// With nothing to copy, a copying card can only order one unit.
	full := cards &^ (s.copying & -rowSet(kit.OneIf(s.sides[s.active.other()&1].lastCommand == noCard)))
	n := l.n
	for ; cards != 0; cards &= cards - 1 {
		card := sim.Move(kit.LowestBit(uint64(cards))) << 8
		l.moves[n%mostMoves] = card | sim.Move(moveCommand)
		n += uint(kit.OneIf(cards&-cards&full != 0))
		l.moves[n%mostMoves] = card | sim.Move(moveOrderOne)
		n++
	}
	l.n = n
}

func (s *state) playCommand(card uint8, forOneUnit bool) {
	own := &s.sides[s.active]
	own.commands.remove(card)
	s.commandDiscards.Push(card)
	s.command = s.resolves(card)
	own.lastCommand = s.command
	if forOneUnit {
		s.rec.Rule(ruleOrderOne)
		s.command = noCard
	} else {
		s.rec.Mark(s.stats.commands[card])
		if tokens := s.commandCard(s.command).lore; tokens > 0 {
			s.gainLore(s.active, int(tokens))
		}
	}
	if s.playableLore(s.active, inOrderStep) != 0 {
		s.pauseForLore(loreWindow(s.active, inOrderStep, 0), step{kind: beginOrders})
	} else {
		s.giveOrders(0)
	}
}

// orderable returns the active seat's units that an order can go to and that have none yet.
func (s *state) orderable(who audience) unitSet {
	free := s.sides[s.active&1].units &^ s.ordered
	switch {
	case who >= leftSection && who <= anywhere:
		return free & s.inSection(s.active, uint8(who-leftSection))
	case who == engaged:
		enemies := s.sides[s.active.other()].occupied.spread()
		return s.those(free, func(u *unit) bool { return enemies.has(u.hex) })
	case who == unweakened:
		return s.those(free, func(u *unit) bool { return !s.weakAt(u, u.hex) })
	}
	return s.those(free, func(u *unit) bool { return who == audience(u.card.class) })
}

// unitsOn returns the units on some occupied hexes.
func (s *state) unitsOn(hexes hexSet) unitSet {
	var found unitSet
	for hexes.any() {
		found.Add(s.at[hexes.take()])
	}
	return found
}

// giveOrders goes through the card's orders from one on, then those that lore has added. It leaves a
// choice only where there are more units than orders, since an order costs nothing.
func (s *state) giveOrders(from uint8) {
	printed := s.commandCard(s.command).orders
	for i := from; int(i) < len(printed)+kit.OneIf(s.extraOrders > 0); i++ {
		order := order{anywhere, s.extraOrders}
		if int(i) < len(printed) {
			order = printed[i]
		}
		units := s.orderable(order.who)
		if units.Len() > int(order.count) {
			s.next(step{kind: orderUnit, seat: s.active, a: i, b: order.count})
			s.candidates = units
			s.offerUnits(moveOrder, units)
			return
		}
		for units != 0 {
			id := units.Take()
			if s.rec.Narrating() {
				s.rec.Say("order", "Seat %d orders %s", s.active+1, s.unitName(id))
			}
			s.order(id, i)
		}
	}
	if s.hindered == 0 {
		s.endOrders()
		return
	}
	s.next(step{kind: endOrders})
	s.next(step{kind: cureUnit, seat: s.active})
}

func (s *state) endOrders() {
	if s.playableLore(s.active, inMoveStep) != 0 {
		s.pauseForLore(loreWindow(s.active, inMoveStep, 0), step{kind: beginMoves})
	} else {
		s.beginMoves()
	}
}

func (s *state) orderNext(at step, id unitID) {
	s.order(id, at.a)
	if at.b--; at.b == 0 {
		s.giveOrders(at.a + 1)
		return
	}
	s.next(at)
	s.offerUnits(moveOrder, s.candidates&^s.ordered)
}

func (s *state) order(id unitID, place uint8) {
	s.ordered.Add(id)
	u, card := &s.units[id], s.commandCard(s.command)
	u.attacks = 1
	s.hindered.AddIf(id, int(u.markers)|kit.OneIf(u.card.move == 0)|kit.OneIf(card.noMove) != 0)
	s.twice.AddIf(id, kit.OneIf(u.card.has(doubleShot))|kit.OneIf(card.stillAttack) != 0)
	if int(place) >= len(card.orders) {
		return
	}
	u.extraMove, u.extraDice = card.move, card.dice
	if card.noMove {
		s.rooted.Add(id)
	}
	if card.stillAttack {
		s.steady.Add(id)
	}
}

func (s *state) unorder(id unitID) {
	s.ordered.Remove(id)
	s.unmoved.Remove(id)
	u := &s.units[id]
	u.attacks, u.extraMove, u.extraDice = 0, 0, 0
}

// offerCures ends the Order step.
func (s *state) offerCures() {
	if s.sides[s.active].lore < s.cureCost {
		return
	}
	for units := s.ordered; units != 0; {
		id := units.Take()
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
