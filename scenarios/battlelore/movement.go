package battlelore

func (s *state) beginMoves() {
	for units := s.ordered; units != 0; {
		if id := units.take(); s.allowance(id) > 0 {
			s.unmoved.add(id)
		}
	}
	s.next(step{kind: pickMover, seat: s.active})
}

// allowance returns how far a unit may move in the Move step.
func (s *state) allowance(id unitID) int {
	u := &s.units[id]
	if u.markers&stunned != 0 || s.rooted.has(id) {
		return 0
	}
	return s.moveValue(u) + int(u.extraMove)
}

// moveValue returns a unit's movement value, before bonuses.
func (s *state) moveValue(u *unit) int {
	if u.markers&blighted != 0 {
		return blightedMove
	}
	return int(s.kinds[u.kind].move)
}

// standable returns the hexes whose terrain a kind of unit may occupy.
func (s *state) standable(kind *unitKind) hexSet {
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
func (s *state) reach(kind *unitKind, from hex, steps int) hexSet {
	open, occupied := s.standable(kind), s.occupied()
	switch {
	case kind.has(flying):
		return s.within[min(steps, farthest)][from].and(open).without(occupied)
	case kind.has(ethereal):
		return s.walk(from, steps, open).without(occupied)
	}
	return s.walk(from, steps, open.without(occupied)).without(occupied)
}

func (s *state) walk(from hex, steps int, open hexSet) hexSet {
	stops := s.stoppingTerrain()
	seen := only(from)
	for edge := seen; steps > 0; steps-- {
		edge = edge.spread().and(open).without(seen)
		seen, edge = seen.or(edge), edge.without(stops)
	}
	return seen
}

// destinations returns where a unit can go in the Move step.
func (s *state) destinations(id unitID, steps int) hexSet {
	u, kind := &s.units[id], s.kindOf(id)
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

func (s *state) march(at step, id unitID, to hex) {
	if at.kind == moveAfterCombat {
		s.rec.Rule(abilityRules[mobility])
	} else if s.rec != nil {
		s.noteMoveRules(id, to)
	}
	s.moved.add(id)
	s.relocate(id, to)
}

// noteMoveRules fires the rules that made a move possible or cut it short.
func (s *state) noteMoveRules(id unitID, to hex) {
	from, kind, steps := s.units[id].hex, s.kindOf(id), s.allowance(id)
	if s.stoppingTerrain().has(to) && !kind.has(flying) && s.within[min(steps-1, farthest)][from].has(to) {
		s.rec.Rule(ruleTerrainStops)
	}
	if kind.has(massive) && s.within[1][from].meets(s.terrain[building].without(s.occupied())) {
		s.rec.Rule(abilityRules[massive])
	}
	if kind.abilities&(1<<flying|1<<ethereal|1<<lunge) == 0 || s.walk(from, steps, s.standable(kind).without(s.occupied())).has(to) {
		return
	}
	for _, means := range [...]ability{flying, ethereal, lunge} {
		if kind.has(means) {
			s.rec.Rule(abilityRules[means])
			return
		}
	}
}

// blockers returns the hexes that cut a unit's sight from a hex, where it may not stand yet.
func (s *state) blockers(u *unit, from hex) hexSet {
	tall := s.terrain[forest].or(s.terrain[hill]).or(s.terrain[building])
	if s.terrain[hill].has(from) {
		return tall
	}
	return tall.or(s.occupied().without(only(u.hex)))
}

// targets returns the enemies that a unit could attack from a hex.
func (s *state) targets(u *unit, from hex) hexSet {
	kind := &s.kinds[u.kind]
	near := s.within[kind.reach][from].and(s.sides[u.owner.other()].occupied)
	if !kind.ranged || !near.any() {
		return near
	}
	var seen hexSet
	for blockers := s.blockers(u, from); near.any(); {
		h := near.take()
		seen.addIf(h, s.line(from, h).open(from, blockers))
	}
	return seen
}
