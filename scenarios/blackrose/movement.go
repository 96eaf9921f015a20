package blackrose

import "github.com/augur/augur/sim/kit"

// put moves a model, with the evocations attached to it, and sets nothing off.
func (s *state) put(m modelID, to place) {
	moving := m.only()
	if m.isMage() {
		moving |= s.attachedTo(moving)
	}
	from := s.models[m].place
	s.occupants[from] &^= moving
	s.occupied = s.occupied&^(from.only()*roomSet(kit.OneIf(s.occupants[from] == 0))) | to.only()
	if s.inLodge &^= moving; to.isRoom() {
		s.inLodge |= moving
		s.occupants[to] |= moving
	}
	for ; moving != 0; moving &= moving - 1 {
		s.models[moving.First()].place = to
	}
}

func (s *state) enter(m modelID, room place) {
	if s.models[m].place == room {
		return
	}
	s.put(m, room)
	if s.rec.Narrating() {
		s.rec.Say("enter", "%s enters %s", s.modelName(m), s.placeName(room))
	}
	if owner := s.ownerOf(m); s.heard(onEnters, owner) {
		s.raise(&happening{kind: onEnters, subject: m, other: noModel, actor: owner, room: room})
	}
	if s.fate.has(room) && s.isPlayer(m) {
		s.trapOfFate(actor(m), room)
	}
}

// destinations returns where a model can walk to. Only a mage's own action leaves a Cell.
func (s *state) destinations(sc *scope, m modelID, steps int) roomSet {
	here := s.models[m].place
	if attachedModels.Has(m) || !here.isRoom() && sc.origin != fromAction {
		return 0
	}
	return s.rules.within(here, steps)
}

func (s *state) chooseWalk(f *frame, steps int) bool {
	to, ok := s.choose(f, moveWalk, uint64(s.destinations(&f.scope, f.self, steps)))
	if ok && to != uint8(noModel) {
		s.startWalk(f.actor, f.self, place(to), steps)
	}
	return ok
}

func (s *state) pushModel(f *frame, m modelID, steps int) {
	if to, ok := s.choose(f, moveWalk, uint64(s.destinations(&f.scope, m, steps))); ok && to != uint8(noModel) {
		s.startWalk(f.actor, m, place(to), steps)
	}
}

func (s *state) startWalk(by actor, m modelID, to place, steps int) {
	if s.models[m].place != to {
		walk := s.push(jobWalk)
		walk.n, walk.actor, walk.self, walk.target, walk.room = int16(steps), by, m, noModel, to
	}
}

// walk takes one step along a shortest path. The way is asked for only where it could make a difference.
func (s *state) walk(f *frame) {
	here := s.models[f.self].place
	if f.n == 0 || here == f.room {
		f.job = jobDone
		return
	}
	distance := int(s.rules.distance[here][f.room])
	ways := s.rules.within(here, 1) & s.rules.within(f.room, distance-1)
	if distance <= int(f.n) && s.armedMages == 0 && s.fate&ways == 0 && s.watching[onEnters] == 0 {
		ways &= -ways
	}
	if ways&(ways-1) != 0 {
		s.offerEach(moveStep, uint64(ways))
		m, ok := s.decide(f.actor)
		if !ok {
			return
		}
		ways = place(m.a).only()
	}
	f.n--
	depth := s.depth
	if s.enter(f.self, ways.first()); s.depth == depth && (f.n == 0 || ways.first() == f.room) {
		f.job = jobDone
	}
}

// placement returns which model a jump, a pull or a bring moves, and where to.
func (s *state) placement(sc *scope, how op) (modelID, place) {
	switch how {
	case opJump:
		return sc.self, s.roomOf(sc)
	case opPull:
		return sc.target, sc.previousRoom
	default:
		return sc.previous, s.roomOf(sc)
	}
}

func (s *state) placeModel(f *frame, how op) {
	if m, to := s.placement(&f.scope, how); to.isRoom() && s.exposed(&f.scope, m.only()&s.inLodge&^attachedModels) != 0 {
		f.done = 1
		s.enter(m, to)
	}
}
