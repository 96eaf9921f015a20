package battlelore

import "github.com/augur/augur/sim/kit"

// unusualGait has the abilities that change where a unit can go.
const unusualGait = 1<<flying | 1<<ethereal | 1<<lunge | 1<<massive

func (s *state) beginMoves() {
	s.unmoved = s.ordered
	for units := s.ordered & s.hindered; units != 0; {
		if id := units.Take(); s.allowance(id) == 0 {
			s.unmoved.Remove(id)
		}
	}
	s.nextMover()
}

func (s *state) nextMover() {
	switch units := s.unmoved; {
	case units == 0:
		s.endMoves()
	case units&(units-1) == 0:
		s.askForMove(units.Take())
	default:
		s.next(step{kind: pickMover, seat: s.active})
		s.offerUnits(movePick, units)
	}
}

func (s *state) askForMove(id unitID) {
	s.unmoved.Remove(id)
	s.next(step{kind: moveUnit, seat: s.active, a: uint8(id)})
	s.offer(moveStay, uint8(id), uint8(s.units[id].hex))
	s.offerHexes(moveMove, uint8(id), s.destinations(id, s.allowance(id)))
}

// standingAttacks returns the attacks that an ordered unit gains by not moving.
func (s *state) standingAttacks(id unitID) int {
	return kit.OneIf(s.kindOf(id).has(doubleShot)) + kit.OneIf(s.steady.Has(id))
}

func (s *state) endMoves() {
	for units := s.ordered & s.twice &^ s.moved; units != 0; {
		id := units.Take()
		s.units[id].attacks += uint8(s.standingAttacks(id))
	}
	if s.playableLore(s.active, inAttackStep) != 0 {
		s.pauseForLore(loreWindow(s.active, inAttackStep, 0), step{kind: beginAttacks})
	} else {
		s.beginAttacks()
	}
}

// allowance returns how far a unit may move in the Move step.
func (s *state) allowance(id unitID) int {
	u := &s.units[id]
	if u.markers&stunned != 0 || s.rooted.Has(id) {
		return 0
	}
	return u.moveValue() + int(u.extraMove)
}

// moveValue returns a unit's movement value, before bonuses.
func (u *unit) moveValue() int {
	if u.markers&blighted != 0 {
		return blightedMove
	}
	return int(u.card.move)
}

// standable returns the hexes whose terrain a kind of unit may occupy.
func (s *state) standable(kind *profile) hexSet {
	land := s.all.without(s.terrain[water])
	if kind.has(massive) {
		return land.without(s.terrain[building])
	}
	return land
}

func (s *state) stoppingTerrain() hexSet {
	return s.terrain[forest].or(s.terrain[building]).or(s.terrain[ford])
}

// reach returns the empty hexes on which a kind of unit can end a move.
func (s *state) reach(kind *profile, from hex, steps int) hexSet {
	open, occupied := s.standable(kind), s.occupied()
	switch {
	case kind.abilities&(1<<flying|1<<ethereal) == 0:
		return s.walk(from, steps, open.without(occupied))
	case kind.has(flying):
		return s.within[min(steps, farthest)][from].and(open).without(occupied)
	}
	return s.walk(from, steps, open).without(occupied)
}

// walk returns the open hexes that a unit can come to on foot.
func (s *state) walk(from hex, steps int, open hexSet) hexSet {
	seen, stops := s.within[kit.OneIf(steps > 0)][from%hexNumbers].and(open), s.stoppingTerrain()
	for ; steps > 1; steps-- {
		seen = seen.or(seen.without(stops).spread().and(open))
	}
	return seen
}

// destinations returns where a unit can go in the Move step.
func (s *state) destinations(id unitID, steps int) hexSet {
	u, kind := &s.units[id], s.kindOf(id)
	if kind.abilities&unusualGait == 0 {
		return s.walk(u.hex, steps, s.all.without(s.terrain[water].or(s.occupied())))
	}
	hexes := s.reach(kind, u.hex, steps)
	if kind.has(lunge) && steps > 0 {
		hexes = hexes.or(s.reach(kind, u.hex, steps+1).and(s.sides[u.owner.other()].occupied.spread()))
	}
	return hexes
}

func (s *state) offerMoves(id unitID, hexes hexSet) {
	s.offer(moveStay, uint8(id), uint8(s.units[id].hex))
	s.offerHexes(moveMove, uint8(id), hexes)
}

// march moves a unit in the Move step.
func (s *state) march(id unitID, to hex) {
	if s.rec != nil && int(s.kindOf(id).abilities&unusualGait)|kit.OneIf(s.stoppingTerrain().has(to)) != 0 {
		s.noteMoveRules(id, to)
	}
	s.moved.Add(id)
	s.relocate(id, to)
}

// noteMoveRules fires the rules that made a move possible or cut it short.
func (s *state) noteMoveRules(id unitID, to hex) {
	from, kind := s.units[id].hex, s.kindOf(id)
	if s.worthNoting(ruleTerrainStops) && s.stoppingTerrain().has(to) && !kind.has(flying) && s.within[min(s.allowance(id)-1, farthest)][from].has(to) {
		s.rec.Rule(ruleTerrainStops)
	}
	if kind.has(massive) && s.within[1][from].meets(s.terrain[building].without(s.occupied())) {
		s.rec.Rule(abilityRules[massive])
	}
	if kind.abilities&(1<<flying|1<<ethereal|1<<lunge) == 0 {
		return
	}
	means := abilityRules[lunge]
	if kind.has(flying) {
		means = abilityRules[flying]
	} else if kind.has(ethereal) {
		means = abilityRules[ethereal]
	}
	if s.worthNoting(means) && !s.walk(from, s.allowance(id), s.standable(kind).without(s.occupied())).has(to) {
		s.rec.Rule(means)
	}
}

func (s *state) tallTerrain() hexSet {
	return s.terrain[forest].or(s.terrain[hill]).or(s.terrain[building])
}

// blockers returns the hexes that cut a unit's sight from a hex, where it may not stand yet.
func (s *state) blockers(u *unit, from hex) hexSet {
	tall := s.tallTerrain()
	if s.terrain[hill].has(from) {
		return tall
	}
	return tall.or(s.occupied().without(only(u.hex)))
}

// targets returns the enemies that a unit could attack.
func (s *state) targets(u *unit) hexSet {
	kind, from := &u.card, u.hex
	near := s.within[kind.reach][from].and(s.sides[u.owner.other()].occupied)
	if !kind.ranged || !near.any() {
		return near
	}
	return s.inSight(u, from, near)
}

// inSight returns those of some hexes that a unit would see from a hex.
func (s *state) inSight(u *unit, from hex, hexes hexSet) hexSet {
	var seen hexSet
	for blockers := s.blockers(u, from).stepsFrom(from); hexes.any(); {
		h := hexes.take()
		seen = seen.or(only(h).onlyIf(s.line(from, h).open(blockers)))
	}
	return seen
}
