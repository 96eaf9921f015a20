package uprising

import "github.com/augur/augur/sim/kit"

// This file places and moves the enemies' pieces: Garrisons, Skeletons and Curses.

const (
	maxGarrisons      = 3
	skeletonsPerHorde = 3
)

func (p piece) side() side {
	if p == garrisonPiece || p == legionPiece {
		return empire
	}
	return chaos
}

func (s *state) cannotPlace(sd side, n int) {
	s.rec.Rule(ruleUnplaced)
	s.enemyScores(sd, n, fromOverflow)
}

func (s *state) addGarrison(h hex) {
	switch level := int(s.spaces[h].garrisons); {
	case s.cursed.Has(h) || level == maxGarrisons && h != s.rules.capital:
		s.cannotPlace(empire, 1)
	case level == maxGarrisons:
		s.startEffect(s.rules.spillGarrison, s.first, h, noFoe)
	default:
		s.setGarrisons(h, level+1)
		s.contestIfShared(h, empire)
	}
}

func (s *state) addSkeletons(h hex, n int) {
	s.contestIfShared(h, chaos)
	n += int(s.spaces[h].skeletons)
	s.setSkeletons(h, n%skeletonsPerHorde)
	for range n / skeletonsPerHorde {
		s.rec.Rule(ruleNewHorde)
		s.enter(chaos, h, &s.rules.steps[0])
	}
}

func (s *state) addCurse(h hex) {
	stacking := s.kraken != noFoe && s.rules.krakenStacks && s.spaces[h].curses < maxStack
	if s.cursed.Has(h) && !stacking || int(s.curseCount) >= s.rules.curseSupply {
		s.cannotPlace(chaos, 1)
		return
	}
	s.setCurses(h, int(s.spaces[h].curses)+1)
	if (s.garrisoned | s.havens).Has(h) {
		s.rec.Rule(ruleCurseClears)
	}
	s.rivalBuried[chaos] = s.rivalBuried[chaos] || s.garrisoned.Has(h)
	s.setGarrisons(h, 0)
	if s.kraken != noFoe {
		s.contestIfShared(h, chaos)
	}
	s.razeHaven(h)
}

func (s *state) contestIfShared(h hex, arriving side) {
	if (s.camps | s.havens | s.heldBy(arriving.rival()) | kit.Only(s.rules.capital)).Has(h) {
		s.push(doContest.on(h))
	}
}

func (s *state) put(st *step, h hex, n int) {
	if st.piece == skeletonPiece {
		s.addSkeletons(h, n)
		return
	}
	for range n {
		switch st.piece {
		case garrisonPiece:
			s.addGarrison(h)
		case cursePiece:
			s.addCurse(h)
		default:
			s.enter(st.piece.side(), h, st)
		}
	}
}

// place begins a placing step.
func (s *state) place(t task, st *step) {
	n := int(st.n)
	if st.has(perToken) && t.foe() != noFoe {
		n = min(n*int(s.foes[t.foe()].tokens), maxTokens)
	}
	switch {
	case n == 0:
	case st.where == atHere:
		s.put(st, t.at(), n)
	case st.where == atEachGarrison || st.where == atEachSeaTower:
		all := s.seaTowers
		if st.where == atEachGarrison {
			all = s.garrisoned &^ kit.Only(s.rules.capital)
		}
		for h := range all.All {
			s.put(st, h, n)
		}
	default:
		s.push(t.as(askPlace).with(uint8(n)))
	}
}

func (s *state) placeAt(t task, h hex) {
	st := &s.rules.steps[t.step()]
	if st.has(together) {
		s.put(st, h, int(t.n()))
		return
	}
	s.again(t)
	s.put(st, h, 1)
}

// hexesFor returns the hexes that a step's word for a place allows.
func (s *state) hexesFor(t task) hexes {
	r, st, empty := s.rules, &s.rules.steps[t.step()], s.empty()
	switch st.where {
	case atHere:
		return kit.Only(t.at())
	case atCapital:
		return kit.Only(r.capital)
	case atHome:
		return kit.Only(r.homes[t.seat()]) & s.land()
	case atEmptyNoX:
		if empty&^s.barred == 0 && st.op == opPlace && st.piece == garrisonPiece {
			return s.unfilledGarrisons()
		}
		return (empty &^ s.barred).OrElse(empty)
	case atNoX:
		return (empty &^ s.barred).OrElse(s.land() &^ (s.barred | s.cursed))
	case atUnexplored:
		return (empty &^ s.explored).OrElse(empty)
	case atWithOthers:
		return (s.haunted &^ kit.Only(t.at())).OrElse(empty)
	case atSeaTower:
		return s.freeSeaTowers().OrElse(empty)
	case atNextToHaven:
		return (r.around(s.havens) & empty).OrElse(empty)
	case atCurseByHaven:
		beside := r.around(s.havens) & s.land() &^ s.havens
		return (beside & s.cursed).OrElse(beside).OrElse(empty)
	case atNextToHome:
		beside := r.adjacent[r.homes[t.seat()]] & s.land()
		return (beside & s.cursed).OrElse(beside)
	case atNextToSeaTower:
		return (r.around(s.seaTowers&^s.cardHexes()) & empty).OrElse(empty)
	case atFogGrave, atHowlingWhite, atScreamingSea:
		return s.farFromHavens(r.regions[st.where-atFogGrave], empty)
	case atWastes:
		return s.farFromHavens(r.wastes, empty)
	case atFullestHaven:
		return (s.havens & s.camps).Least(func(h hex) int { return -s.unitsAt(h) }).OrElse(s.freeSeaTowers())
	case atNearestEmpty:
		near := &r.crowFlies[t.at()].rings
		return near[near.stepsTo(empty)] & empty
	}
	return empty
}

// freeSeaTowers returns the empty Sea Towers, or else all.
func (s *state) freeSeaTowers() hexes { return (s.seaTowers & s.empty()).OrElse(s.seaTowers) }

func (s *state) farFromHavens(region, empty hexes) hexes {
	return (region & empty &^ s.rules.around(s.havens)).OrElse(region & empty).OrElse(empty)
}

func (s *state) unfilledGarrisons() hexes {
	var unfilled hexes
	for h := range s.garrisoned.All {
		mark(&unfilled, h, s.spaces[h].garrisons < maxGarrisons)
	}
	return unfilled
}

// occupy fills a hex that was just explored, or reinforces what is already there.
func (s *state) occupy(h hex, st *step) {
	switch {
	case s.heldBy(empire).Has(h):
		s.addGarrison(h)
	case s.heldBy(chaos).Has(h):
		s.addSkeletons(h, 1)
	default:
		s.put(st, h, int(st.n))
	}
}

// The groups that march, as task.m and as indexes of position.marching.
const (
	skeletonGroups = 0
	curseGroups    = 1
)

func (s *state) groups(which uint8) hexes {
	if which == curseGroups {
		return s.cursed * hexes(kit.OneIf(s.kraken != noFoe))
	}
	return s.haunted
}

func (s *state) startMarch(t task, st *step) {
	t = t.and(uint8(st.whom - allSkeletons))
	s.marching[t.m()] = s.groups(t.m())
	s.push(t.as(doMarch).with(st.n))
}

// marchNext activates the next hex of Skeletons or Curses, which takes all its steps before another does.
func (s *state) marchNext(t task) {
	waiting := s.marching[t.m()] & s.groups(t.m())
	if waiting == 0 {
		return
	}
	s.push(t)
	t = t.on(waiting.First())
	s.marching[t.m()] = waiting &^ kit.Only(t.at())
	s.push(t.as(askGroupStep))
}

func (s *state) groupSteps(t task) hexes {
	if !s.groups(t.m()).Has(t.at()) {
		return 0
	}
	options := s.reach(t.at(), false) & s.noFarther(t.at(), false)
	if t.m() == curseGroups && !s.rules.krakenStacks {
		options &^= s.cursed
	}
	return s.preferred(options, chaos, 0)
}

func (s *state) moveGroup(t task, to hex) {
	from := t.at()
	t = t.on(to)
	s.marching[t.m()] &^= kit.Only(to)
	s.again(t)
	if t.m() == skeletonGroups {
		s.rec.Rule(ruleSkeletonsAct)
		n := int(s.spaces[from].skeletons)
		s.setSkeletons(from, 0)
		s.addSkeletons(to, n)
		return
	}
	s.setCurses(to, int(s.spaces[to].curses+s.spaces[from].curses))
	s.setCurses(from, 0)
	s.contestIfShared(to, chaos)
}
