package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) Describe(encoded sim.Move, f *sim.Facts) {
	m, at := decode(encoded), s.outlook.at
	f.Name(factMove, int(m.kind))
	switch m.kind {
	case moveMove, moveStay, moveAdvance, movePursue:
		s.describeHex(&s.units[m.a], m.hex(), f)
		if at.kind == moveUnit || m.kind == movePursue {
			s.describeOpening(m.unit(), m.hex(), f)
		}
	case moveScenario:
		s.describeScenario(at.seat, m, f)
	case moveDeploy:
		s.describeDeployment(at.seat, int(m.a), m.hex(), f)
	case moveFord:
		f.Flag(factOwnHalf, s.halves[at.seat].has(m.hex()))
		f.Add(factDistance, s.distanceTo(m.hex(), s.banners))
	case moveReturnCommand:
		f.Name(factCommand, int(m.a))
		f.Add(factPrintedOrders, s.commands[m.a].printed)
		f.Flag(factDuplicate, holdsTwice(&s.sides[at.seat].commands, m.a))
	case moveDiscardLore:
		f.Name(factDiscard, int(m.a))
		f.Flag(factDuplicate, holdsTwice(&s.sides[at.seat].loreHand, m.a))
	case moveCommand, moveOrderOne:
		s.describeCommand(m, f)
	case moveOrder:
		s.describeOrder(m.unit(), f)
	case moveCure:
		s.describeCure(&s.units[m.a], marker(m.b), f)
	case movePick:
		s.describeMarcher(m.unit(), f)
	case moveAttack:
		s.describeAttack(&s.units[m.a], &s.units[m.b], f)
	case moveReroll:
		s.describeReroll(&s.rolls[at.b], face(m.a), f)
	case moveCommit:
		s.describeCommit(&s.rolls[at.b], ability(m.a), f)
	case moveStand, moveRetreat:
		s.describeRetreat(&s.rolls[at.b], m, f)
	case moveCounter:
		r := &s.rolls[counterRoll]
		f.Name(factUnit, int(s.units[r.by].kind))
		f.Name(factTarget, int(s.units[r.at].kind))
		s.describeForecast(s.foreseeRoll(r, 0), &s.units[r.at], f)
	case moveGraveyard:
		f.Name(factUnit, int(s.units[m.a].kind))
		f.Add(factPointsSaved, s.kindOf(m.unit()).cost())
		f.Add(factLoreSpent, s.graveyardLore)
		f.Add(factGraveyardDistance, int(s.outlook.ground.distance[m.hex()]))
		s.worthOf(at.seat, &s.outlook.ground.prizes, m.hex()).describe(f)
	case movePlayLore, moveAim:
		s.describeLore(at, m, f)
	case moveVolley:
		s.describeWound(&s.units[m.a], 1, f)
	case movePush:
		s.describePush(m.unit(), m.hex(), f)
	case moveTakeLore:
		s.describeIncome(at.seat, income(m.a), f)
	case movePass, moveKeepDice:
	}
}

func holdsTwice(cards *hand, card uint8) bool { return cards.copies[card] > 1 }

func (s *state) describeAttack(u, target *unit, f *sim.Facts) {
	f.Name(factUnit, int(u.kind))
	f.Name(factTarget, int(target.kind))
	attack := s.foresee(u, target, u.hex, false, 0)
	s.describeForecast(attack, target, f)
	damage, risk := s.foreseeCounter(u, target, attack)
	f.Add(factCounterDamage, damage)
	f.Add(factVPRisk, risk)
}

func (s *state) describeForecast(attack forecast, target *unit, f *sim.Facts) {
	f.Add(factDamage, attack.damage)
	f.Add(factKill, attack.kill)
	f.Add(factKillPoints, attack.kill*target.card.cost())
	f.Add(factDislodge, attack.shift*kit.OneIf(s.outlook.key.has(target.hex)))
}

func (s *state) describeCure(u *unit, m marker, f *sim.Facts) {
	f.Name(factUnit, int(u.kind))
	s.describeSpending(u.owner, s.cureCost, noCard, f)
	if m == stunned || s.outlook.threats[0].has(u.hex) {
		f.Add(factCures, u.card.cost())
	}
}
