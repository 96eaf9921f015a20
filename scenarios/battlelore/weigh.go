package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// WeighMoves takes short cuts in the decisions that have most of a game's moves. Each gives what Describe does.
func (s *state) WeighMoves(moves []sim.Move, f *sim.Facts, scores []int64) {
	s.Survey(f)
	f.TakeScore()
	scores = scores[:len(moves)]
	switch at := s.outlook.at; {
	case at.kind == moveUnit:
		s.weighHexes(unitID(at.a), moves, f, scores)
	case at.kind == orderUnit:
		s.weighOrders(moves, f, scores)
	case at.kind == pickMover:
		for i, m := range moves {
			scores[i] = f.NameWeight(factMove, int(movePick)) + s.weighMarcher(&s.units[decode(m).a], f)
		}
	case at.kind == attack:
		s.weighAttacks(moves, f, scores)
	case at.kind == playCommand:
		s.weighCommands(moves, f, scores)
	case at.kind == deployCard && int(at.a) < s.sides[at.seat].muster.units.Len():
		s.weighDeployment(s.sides[at.seat].muster.units.At(int(at.a)), moves, f, scores)
	case at.kind == playLore && s.legal.hexes.any():
		s.weighTiles(moves, f, scores)
	default:
		for i, m := range moves {
			s.Describe(m, f)
			scores[i] = f.TakeScore()
		}
	}
}

func (s *state) weighDeployment(kind uint8, moves []sim.Move, f *sim.Facts, scores []int64) {
	c := &s.outlook.camp
	base := f.NameWeight(factMove, int(moveDeploy)) + f.NameWeight(factUnit, int(kind))
	distance, crowd := f.Weight(factDistance), f.Weight(factSectionUnits)
	for i, m := range moves {
		h := decode(m).b % hexNumbers
		scores[i] = base + distance*int64(c.steps[h]+c.rows[h]) + crowd*int64(c.crowd[c.section[h]])
	}
	for _, hexes := range c.parts[:c.openParts] {
		if hexes.meets(s.legal.hexes) {
			for i, m := range moves {
				scores[i] += f.Weight(factGoalPart) * int64(kit.OneIf(hexes.has(decode(m).hex())))
			}
		}
	}
}

// weighAttacks weighs the attacks, and the pass that follows them.
func (s *state) weighAttacks(moves []sim.Move, f *sim.Facts, scores []int64) {
	last := len(moves) - 1
	for i, m := range moves[:last] {
		u, target := &s.units[decode(m).a], &s.units[decode(m).b]
		attack := s.foreseeFrom(s.match(u, target, false), u, target, u.hex)
		damage, risk := s.foreseeCounter(u, target, attack)
		scores[i] = f.NameWeight(factMove, int(moveAttack)) + f.NameWeight(factUnit, int(u.kind)) + f.NameWeight(factTarget, int(target.kind)) +
			s.weighForecast(attack, target, f) + f.Weight(factCounterDamage)*int64(damage) + f.Weight(factVPRisk)*int64(risk)
	}
	scores[last] = f.NameWeight(factMove, int(movePass))
}

// weighCommands weighs the order for one unit once, since every card gives the same.
func (s *state) weighCommands(moves []sim.Move, f *sim.Facts, scores []int64) {
	one := f.NameWeight(factMove, int(moveOrderOne)) + s.weighProspects(&orderOne, s.likelyOrders(orderOne.orders, 0), f)
	for i, encoded := range moves {
		m := decode(encoded)
		scores[i] = f.NameWeight(factCommand, int(m.a))
		if m.kind == moveOrderOne {
			scores[i] += one + f.Weight(factPrintedOrders)*int64(s.commands[m.a].printed)
			continue
		}
		card := s.commandCard(s.resolves(m.a))
		scores[i] += f.NameWeight(factMove, int(moveCommand)) + f.Weight(factLoreGain)*int64(card.lore) +
			s.weighProspects(card, s.likelyOrders(card.orders, 0), f)
	}
}

func (s *state) weighOrders(moves []sim.Move, f *sim.Facts, scores []int64) {
	card, claimed, base := s.orderingCard(), s.claimedBy(s.ordered), f.NameWeight(factMove, int(moveOrder))
	if card != &orderOne {
		base += f.NameWeight(factCommand, int(s.command))
	}
	for i, m := range moves {
		id := decode(m).unit()
		scores[i] = base + s.weighMarcher(&s.units[id], f) + s.prospectUnder(card, id).weigh(claimed, f)
	}
}

func (s *state) weighMarcher(u *unit, f *sim.Facts) int64 {
	return f.NameWeight(factUnit, int(u.kind)) + f.Weight(factMarchDistance)*int64(s.outlook.toEnemy[u.hex%hexNumbers])
}

func (s *state) weighProspects(card *command, units unitSet, f *sim.Facts) (score int64) {
	var claimed hexSet
	for units != 0 {
		p := s.prospectUnder(card, units.Take())
		score += p.weigh(claimed, f)
		claimed = claimed.or(p.prize)
	}
	return score
}

func (p *prospect) weigh(claimed hexSet, f *sim.Facts) int64 {
	return p.gain.weigh(f)*int64(kit.OneIf(!p.prize.meets(claimed))) + f.Weight(factDamage)*int64(p.attack.damage) +
		f.Weight(factKill)*int64(p.attack.kill) + f.Weight(factKillPoints)*int64(p.killPoints) + f.Weight(factDislodge)*int64(p.dislodge) +
		(f.Weight(factOrders)+f.Weight(factUnitCost)*int64(p.cost))*int64(p.busy)
}

func (w worth) weigh(f *sim.Facts) int64 {
	return f.Weight(factVP)*int64(w.vp) + f.Weight(factVPDenied)*int64(w.denied) + f.Weight(factGoalPart)*int64(w.part)
}

// weighTiles weighs only the first empty hex of a card that places Plaguelands, since the rest are alike.
func (s *state) weighTiles(moves []sim.Move, f *sim.Facts, scores []int64) {
	occupied, weighed, empty := s.occupied(), move{}, int64(0)
	for i, encoded := range moves {
		m := decode(encoded)
		if weighed.kind == movePlayLore && m.a == weighed.a && !occupied.has(m.hex()) {
			scores[i] = empty
			continue
		}
		s.Describe(encoded, f)
		scores[i] = f.TakeScore()
		if m.kind == movePlayLore && s.loreCards[m.a].effects[0].op == lorePlaguelands && !occupied.has(m.hex()) {
			weighed, empty = m, scores[i]
		}
	}
}

// weighForecast gives what describeForecast does.
func (s *state) weighForecast(attack forecast, target *unit, f *sim.Facts) int64 {
	return f.Weight(factDamage)*int64(attack.damage) + (f.Weight(factKill)+f.Weight(factKillPoints)*int64(target.card.points))*int64(attack.kill) +
		f.Weight(factDislodge)*int64(attack.shift*kit.OneIf(s.outlook.key.has(target.hex)))
}
