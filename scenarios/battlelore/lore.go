package battlelore

import "github.com/augur/augur/sim/kit"

// loreWindow is a seat's chance to play a card. One that waits beneath other steps is pushed whatever the
// hand holds, which is secret.
func loreWindow(by seat, when timing, about uint8) step {
	return step{kind: playLore, seat: by, a: uint8(when), b: about}
}

// playableLore returns the cards that a seat holds, can pay for and may play at a timing.
func (s *state) playableLore(by seat, when timing) rowSet {
	own := &s.sides[by&1]
	return own.loreHand.cards & s.loreAt[when] & s.affordable[min(uint(own.lore), maxLoreCost)] & rowSet(kit.OneIf(own.playedLore)-1)
}

// pauseForLore opens a window for a seat that has a card to play. The game then goes on from a step.
func (s *state) pauseForLore(window, then step) {
	s.next(then)
	s.next(window)
	s.offerLoreCards(window)
}

func (s *state) offerLoreCards(at step) {
	s.offer(movePass, 0, 0)
	for cards := s.playableLore(at.seat, timing(at.a)); cards != 0; {
		card := cards.Take()
		s.offerLoreTargets(movePlayLore, at.seat, card, &s.loreCards[card].effects[0], at.b)
	}
}

// offerLoreTargets offers an effect once for each thing that it can be aimed at.
func (s *state) offerLoreTargets(kind moveKind, by seat, card uint8, e *effect, about uint8) {
	switch e.op {
	case lorePlaguelands:
		s.offerHexes(kind, card, s.plagueSites(by))
	case loreSacrifice:
		for own := s.sides[by].units; own != 0; {
			id := own.Take()
			for near := s.within[1][s.units[id].hex].and(s.sides[by.other()].occupied); near.any(); {
				s.legal.add(move{kind, card, uint8(s.at[near.take()]), uint8(id)}.encode())
			}
		}
	case loreHaste, loreAttackAgain, loreHeal, loreDamage, loreAfflict, loreRaise, loreControl:
		for units := s.loreTargets(by, e, about); units != 0; {
			s.offer(kind, card, uint8(units.Take()))
		}
	case loreVolley:
		if s.volleyTargets(by, e) != 0 {
			s.offer(kind, card, 0)
		}
	case loreCounterFirst:
		if s.mayCounter() {
			s.offer(kind, card, 0)
		}
	default:
		s.offer(kind, card, 0)
	}
}

// loreTargets returns the units that an effect can be aimed at.
func (s *state) loreTargets(by seat, e *effect, about uint8) unitSet {
	own, enemy := &s.sides[by], &s.sides[by.other()]
	switch e.op {
	case loreHaste:
		return s.those(s.ordered&^s.rooted, func(u *unit) bool { return u.markers&stunned == 0 })
	case loreAttackAgain:
		return s.those(s.ordered, func(u *unit) bool { return u.markers&stunned == 0 && s.targets(u).any() })
	case loreHeal:
		return s.those(own.units, func(u *unit) bool { return u.missingHealth() > 0 })
	case loreRaise:
		return s.those(own.units, func(u *unit) bool { return s.mayRise(u, hex(about)) })
	default:
		return s.those(enemy.units, func(u *unit) bool {
			return s.within[e.reach][u.hex].meets(own.occupied) && (e.op != loreAfflict || s.mayAfflict(u, e.marker))
		})
	}
}

func (s *state) playLore(at step, m move) {
	own := &s.sides[at.seat]
	own.lore -= s.loreCards[m.a].cost
	own.playedLore = true
	own.loreHand.remove(m.a)
	s.discard(own, m.a)
	s.rec.Rule(ruleLoreCard)
	s.rec.Mark(s.stats.loreCards[m.a])
	if timing(at.a) <= afterAttacks {
		s.next(step{kind: endCombat})
	}
	s.resolveLore(step{kind: aimLore, seat: at.seat, a: m.a, b: at.b}, m)
}

// effectID is a lore card plus maxCardKinds times an effect's place on it.
type effectID uint8

func (id effectID) card() uint8 { return uint8(id % maxCardKinds) }
func (id effectID) place() int  { return int(id / maxCardKinds) }

func (s *state) effectAt(at step) *effect {
	return &s.loreCards[effectID(at.a).card()].effects[effectID(at.a).place()]
}

// resolveLore carries out one effect of a card, and lines up the next.
func (s *state) resolveLore(at step, m move) {
	s.outlook.forgetUnits()
	if this := effectID(at.a); this.place()+1 < len(s.loreCards[this.card()].effects) {
		s.next(step{kind: aimLore, seat: at.seat, a: at.a + maxCardKinds, b: at.b})
	}
	e, id, r := s.effectAt(at), unitID(m.b), &s.rolls[at.b&1]
	switch e.op {
	case loreOrder:
		s.extraOrders += e.amount
	case loreHaste:
		s.units[id].extraMove += e.amount
	case loreSurge:
		s.surge += e.amount
	case loreTrueArrows:
		s.trueArrows = true
	case loreDice, loreAddDamage, loreAddRetreats, loreIgnoreDamage, loreIgnoreRetreats:
		r.adjust(e)
	case loreReroll:
		s.next(step{kind: rerollDice, seat: at.seat, b: at.b})
	case loreCounterFirst:
		s.counterAttack()
	case loreAttackAgain:
		s.next(step{kind: extraAttack, seat: at.seat, a: m.b})
	case loreHeal:
		s.units[id].health += min(e.amount, uint8(s.units[id].missingHealth()))
	case loreSacrifice:
		s.next(step{kind: woundUnit, a: m.c, b: e.price})
		s.wound(id, int(e.amount))
	case loreDamage:
		s.wound(id, int(e.amount))
	case loreAfflict:
		if s.units[id].markers |= e.marker; e.marker == blighted {
			s.rec.Rule(ruleBlight)
		}
	case loreGain:
		s.gainLore(at.seat, int(e.amount))
	case lorePlaguelands:
		s.spreadPlague(at.seat, m.hex())
	case loreVolley:
		s.volley(at, e)
	case loreRaise:
		s.raise(id, hex(at.b))
	case loreControl:
		s.control(at.seat, id, e)
	}
}

func (r *roll) adjust(e *effect) {
	switch e.op {
	case loreDice:
		r.extraDice += e.amount
	case loreAddDamage:
		r.extraDamage += e.amount
	case loreAddRetreats:
		r.extraRetreats += e.amount
	case loreIgnoreDamage:
		r.ignoredDamage += e.amount
	case loreIgnoreRetreats:
		r.ignoredRetreats += e.amount
	default:
	}
}

func (s *state) offerRerolls(r *roll) {
	for shown, n := range r.shown {
		if n > 0 {
			s.offer(moveReroll, uint8(shown), 0)
		}
	}
	s.offer(moveKeepDice, 0, 0)
}

// setAside picks a die to reroll. All that are picked are thrown together.
func (s *state) setAside(at step, shown face) {
	r := &s.rolls[at.b]
	r.shown[shown]--
	r.aside++
	s.next(at)
}

func (s *state) reroll(r *roll) {
	s.throw(r.by.seat(), int(r.aside), &r.shown)
	r.aside = 0
	if s.rec.Narrating() {
		s.rec.Say("roll", "The dice now show: %s", facesText(&r.shown))
	}
}

func (s *state) gainLore(by seat, tokens int) {
	if s.sides[by].lore += tokens; s.rec.Narrating() {
		s.rec.Say("lore", "Seat %d gains %d lore, and has %d", by+1, tokens, s.sides[by].lore)
	}
}

func (s *state) drawLore(by seat, cards int) {
	own := &s.sides[by]
	for range cards {
		if own.lorePile.Len() == 0 && own.loreDiscards.Len() > 0 {
			s.rec.Rule(ruleLoreReshuffle)
			kit.Pour(&own.loreDiscards, &own.lorePile)
			own.discarded = 0
		}
		if own.lorePile.Len() > 0 {
			own.loreHand.add(own.lorePile.TakeRandom(&own.loreLuck))
		}
	}
}

func (s *state) discard(own *side, card uint8) {
	bit := rowSet(1) << (card % maxCardKinds)
	own.shown[0], own.shown[1] = own.shown[0]|bit, own.shown[1]|bit&own.discarded
	own.discarded |= bit
	own.loreDiscards.Push(card)
}

func (s *state) discardFromHand(at step, card uint8) {
	own := &s.sides[at.seat]
	own.loreHand.remove(card)
	if at.b == 1 {
		own.lorePile.Push(card)
		s.next(at)
		return
	}
	s.discard(own, card)
	s.discardDownTo(at.a)
}

// income is an option of the Lore step.
type income uint8

const (
	twoTokens income = iota
	tokenAndCard
	twoCards
)

func (i income) tokens() int { return int(twoCards - i) }

func (s *state) offerLoreIncome() {
	s.offer(moveTakeLore, uint8(twoTokens), 0)
	if own := &s.sides[s.active&1]; own.lorePile.Len()+own.loreDiscards.Len() > 0 {
		s.offer(moveTakeLore, uint8(tokenAndCard), 0)
		s.offer(moveTakeLore, uint8(twoCards), 0)
	}
}

func (s *state) takeLore(choice income) {
	own := &s.sides[s.active]
	own.lore += choice.tokens()
	s.drawLore(s.active, int(choice))
	keep := min(own.loreHand.size-kit.OneIf(choice == twoCards), s.loreHand)
	s.discardDownTo(uint8(keep))
}

// discardDownTo ends the Lore step, and with it the turn.
func (s *state) discardDownTo(keep uint8) {
	cards := &s.sides[s.active].loreHand
	if cards.size <= int(keep) {
		s.beginTurn(s.active.other())
		return
	}
	s.next(step{kind: discardLore, seat: s.active, a: keep})
	s.offerDiscards(moveDiscardLore, cards, int(keep))
}
