package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) describeSpending(by seat, cost int, card uint8, f *sim.Facts) {
	reserve := s.outlook.dearest[kit.OneIf(card != noCard && cost == s.outlook.dearest[0])]
	f.Add(factLoreSpent, cost)
	f.Flag(factGraveyardUnpaid, s.sides[by].lore-cost < s.outlook.graveyardLore)
	f.Add(factLoreSurplus, min(max(s.sides[by].lore-reserve, 0), cost))
	f.Add(factLoreGlut, min(max(s.sides[by].lore-s.outlook.dearest[0]-s.outlook.dearest[1], 0), cost))
}

func (s *state) describeIncome(by seat, choice income, f *sim.Facts) {
	own := &s.sides[by]
	f.Add(factLoreGain, choice.tokens())
	f.Add(factLoreWanted, min(max(s.outlook.dearest[0]+s.outlook.dearest[1]-own.lore, 0), choice.tokens()))
	f.Flag(factCardsGain, choice != twoTokens && own.loreHand.size < s.loreHand)
}

// describeLore gives the facts of the effect that a move aims; playing a card also counts its later
// effects that need no aiming.
func (s *state) describeLore(at step, m move, f *sim.Facts) {
	card := &s.loreCards[m.a]
	f.Name(factCard, int(m.a))
	if m.kind == moveAim {
		s.describeEffect(at, s.effectAt(at), m, f)
		return
	}
	s.describeSpending(at.seat, card.cost, m.a, f)
	for i := range card.effects {
		if e := &card.effects[i]; i == 0 || !e.op.aimed() {
			s.describeEffect(at, e, m, f)
		}
	}
}

func (op loreOp) aimed() bool {
	switch op {
	case loreHaste, loreAttackAgain, loreHeal, loreSacrifice, loreDamage, loreAfflict, lorePlaguelands, loreRaise, loreControl:
		return true
	default:
		return false
	}
}

func (s *state) describeEffect(at step, e *effect, m move, f *sim.Facts) {
	id, r := unitID(m.b), &s.rolls[at.b&1]
	switch e.op {
	case loreOrder:
		planned := s.likelyOrders(s.commandCard(s.command).orders, 0)
		extra := [1]order{{anywhere, e.amount}}
		s.describeOrders(&orderOne, s.likelyOrders(extra[:], planned), planned, f)
	case loreHaste:
		s.describeHaste(id, int(e.amount), f)
	case loreSurge, loreTrueArrows:
		s.describeBoost(e, f)
	case loreDice:
		s.describeForecast(s.foreseeRoll(r, int(e.amount)).minus(s.foreseeRoll(r, 0)), &s.units[r.at], f)
	case loreReroll:
		s.describeRerolls(r, f)
	case loreAddDamage, loreAddRetreats, loreIgnoreDamage, loreIgnoreRetreats:
		after := *r
		if after.adjust(e); at.seat == r.by.seat() {
			s.describeChange(r, &after, f)
		} else {
			s.describeDefence(r, &after, f)
		}
	case loreCounterFirst:
		s.describeCounterFirst(f)
	case loreAttackAgain:
		u := &s.units[id]
		s.describeAttack(u, s.likeliestFrom(u, u.hex), f)
	case loreHeal:
		f.Name(factUnit, int(s.units[id].kind))
		f.Add(factHealed, min(int(e.amount), s.units[id].missingHealth()))
	case loreSacrifice:
		f.Name(factUnit, int(s.units[m.c].kind))
		s.describeSelfDamage(&s.units[m.c], int(e.price), 0, f)
		s.describeWound(&s.units[id], int(e.amount), f)
	case loreDamage:
		s.describeWound(&s.units[id], int(e.amount), f)
	case loreAfflict:
		f.Name(factTarget, int(s.units[id].kind))
		f.Add(factAfflicts, s.kindOf(id).cost())
	case loreGain:
		f.Add(factLoreGain, int(e.amount))
	case lorePlaguelands:
		s.describePlague(at.seat, m.hex(), f)
	case loreVolley:
		f.Add(factDamage, int(s.chances[e.amount][s.sidesHit(e)].capped[min(s.volleyTargets(at.seat, e).Len(), mostHits)]))
	case loreRaise:
		s.describeRaise(id, hex(at.b), f)
	case loreControl:
		s.describeControl(&s.units[id], e, f)
	}
}

func (s *state) sidesHit(e *effect) int {
	sides := 0
	for _, side := range s.die {
		sides += kit.OneIf(e.hits[side])
	}
	return sides
}

func (s *state) describeWound(target *unit, damage int, f *sim.Facts) {
	killed := damage >= int(target.health)
	f.Name(factTarget, int(target.kind))
	s.describeForecast(upshot{min(damage, int(target.health)), killed, killed}.forecast(), target, f)
}

func (s *state) describeHaste(id unitID, more int, f *sim.Facts) {
	steps := s.allowance(id)
	prizes := s.prizesFor(id)
	var slow, fast prospect
	s.findProspect(&slow, id, steps, &prizes)
	s.findProspect(&fast, id, steps+more, &prizes)
	f.Name(factUnit, int(s.units[id].kind))
	fast.gain.minus(slow.gain).describe(f)
	f.Add(factDamage, fast.attack.damage-slow.attack.damage)
	f.Add(factDislodge, fast.dislodge-slow.dislodge)
}

// describeBoost adds up what a card does for the attacks that are still to be made.
func (s *state) describeBoost(e *effect, f *sim.Facts) {
	for units := s.ordered; units != 0; {
		u := &s.units[units.Take()]
		target := s.likeliestFrom(u, u.hex)
		if target == nil || u.markers&stunned != 0 {
			continue
		}
		b := s.match(u, target, false)
		plain := s.foreseeFrom(b, u, target, u.hex)
		if e.op == loreTrueArrows {
			b.how |= sharpened
		} else {
			b.dice += int(e.amount)
		}
		gain := s.foreseeFrom(b, u, target, u.hex).minus(plain)
		for range u.attacks {
			s.describeForecast(gain, target, f)
		}
	}
}

// describeCounterFirst gives the counter that might otherwise be lost, and the attack that it may stop.
func (s *state) describeCounterFirst(f *sim.Facts) {
	attack, back := s.foreseeRoll(&s.rolls[attackRoll], 0), s.foreseeRoll(&s.rolls[counterRoll], 0)
	f.Add(factDamage, back.damage*attack.shift/100)
	f.Add(factCounterDamage, -attack.damage*back.shift/100)
	if s.outlook.key.has(s.units[s.rolls[attackRoll].at].hex) {
		f.Add(factVPRisk, -attack.shift*back.shift/100)
	}
}

// describePlague values the tile under a unit that is in a fight: by its next roll, and by whether the
// fight is over a scoring hex and so likely to stay there.
func (s *state) describePlague(by seat, h hex, f *sim.Facts) {
	if !s.occupied().has(h) {
		return
	}
	u, near := &s.units[s.at[h]], s.within[1][h]
	kind := &u.card
	switch {
	case !near.meets(s.sides[u.owner.other()].occupied):
		return
	case u.owner == by:
		f.Add(factDamage, 100*int(kind.dice)*s.sidesWith[s.commitFace[plague]]/dieSides)
	case kind.ranged || u.weakAnywhere():
		return
	default:
		f.Add(factCounterDamage, -100*int(kind.dice)*s.sidesWith[strike]/dieSides)
	}
	f.Add(factPlague, 1+kit.OneIf(near.meets(s.banners.or(s.sides[by].banners))))
}

func (s *state) describeRaise(id unitID, to hex, f *sim.Facts) {
	u, p := &s.units[id], s.prizesFor(id)
	f.Name(factUnit, int(u.kind))
	f.Add(factHealed, u.missingHealth())
	f.Add(factCures, u.card.cost()*kit.OneIf(u.markers != 0))
	s.worthOf(u.owner, &p, to).minus(s.worthOf(u.owner, &p, u.hex)).describe(f)
	aims := p.all.without(p.friends)
	f.Add(factDistance, s.distanceTo(to, aims)-s.distanceTo(u.hex, aims))
}

func (s *state) describeControl(target *unit, e *effect, f *sim.Facts) {
	dice := target.card.dice
	odds := &s.chances[dice][s.sidesHit(e)]
	kill := int(odds.atLeast[target.health])
	f.Name(factTarget, int(target.kind))
	s.describeForecast(forecast{int(odds.capped[target.health]), kill, kill + (100-kill)*int(s.chances[dice][s.sidesWith[e.push]].atLeast[1])/100}, target, f)
}

func (s *state) describePush(id unitID, to hex, f *sim.Facts) {
	u, p := &s.units[id], s.prizesFor(id)
	f.Name(factTarget, int(u.kind))
	f.Add(factDislodge, 100*(kit.OneIf(p.all.has(u.hex))-kit.OneIf(p.all.has(to))))
	f.Add(factDistance, s.distanceTo(u.hex, p.all)-s.distanceTo(to, p.all))
}
