package blackrose

import "math/bits"

// roomOf returns the target room, or the room where the targeted model is or was last seen.
func (s *state) roomOf(sc *scope) place {
	if here := s.models[sc.target].place; here.isRoom() {
		return here
	}
	return sc.room
}

// targets returns the targeted model, or all in the targeted room.
func (s *state) targets(sc *scope) modelSet {
	if sc.area {
		return s.occupants[sc.room] & s.inLodge
	}
	return sc.target.only() & s.inPlay
}

func (s *state) retarget(sc *scope, m modelID, room place, area bool) {
	sc.previous, sc.previousRoom, sc.previousArea = sc.target, s.roomOf(sc), sc.area
	sc.target, sc.room, sc.area = m, room, area
}

func (s *state) targetModel(sc *scope, m modelID) { s.retarget(sc, m, s.models[m].place, false) }

func (s *state) targetRoom(sc *scope, room place) {
	if !room.isRoom() {
		room = nowhere
	}
	s.retarget(sc, noModel, room, room.isRoom())
}

// targetPick targets what a selector's candidate stands for. The candidate noModel stands for nothing.
func (s *state) targetPick(sc *scope, rooms bool, candidate uint8) {
	if rooms && candidate != uint8(noModel) {
		s.retarget(sc, noModel, place(candidate), true)
	} else {
		s.targetModel(sc, modelID(candidate))
	}
}

// benched reports whether the Avatar is in its Cell, where it skips the parts of a Command that need a target.
func (s *state) benched(sc *scope) bool {
	return sc.origin == fromCommand && !s.models[sc.self].place.isRoom()
}

func (s *state) takeShortcut(sc *scope, to shortcut) {
	switch to {
	case toSelf:
		s.targetModel(sc, sc.self)
	case toHere:
		s.targetRoom(sc, s.models[sc.self].place)
	case toThere:
		s.targetRoom(sc, s.roomOf(sc))
	case toScene:
		s.targetRoom(sc, sc.scene)
	case toCentre:
		if s.targetRoom(sc, centre); s.benched(sc) {
			s.targetRoom(sc, nowhere)
		}
	case toPrevious:
		s.retarget(sc, sc.previous, sc.previousRoom, sc.previousArea)
	case toSummoned:
		s.targetModel(sc, sc.summoned)
	case toHost:
		s.targetModel(sc, s.hostOf(sc.self))
	case toSlotMate:
		mate := noModel
		if host := s.hostOf(sc.self); host != noModel {
			mate = slotsOf(actor(host)).First() + modelID(s.models[sc.self].slot)
		}
		s.targetModel(sc, mate)
	case toServant:
		s.targetModel(sc, servant)
	}
}

func (s *state) hostOf(m modelID) modelID {
	if (s.inPlay & attachedModels).Has(m) {
		return s.models[m].host
	}
	return noModel
}

// isNamed reports whether a room is the one named, or has taken its place.
func (s *state) isNamed(p place, card uint8) bool {
	return s.rooms[p].card == card || s.roomCard(p).namesake == card
}

func (s *state) roomNamed(card uint8) place {
	for p := range place(lodgeRooms) {
		if s.isNamed(p, card) {
			return p
		}
	}
	return nowhere
}

func (s *state) inRange(of modelID, row int8) roomSet {
	if row == anywhere {
		return allRooms
	}
	return s.rules.rows[s.models[of].place%places][row]
}

// candidates returns the rooms or the models that a selector allows.
func (s *state) candidates(sc *scope, p *selector) uint64 {
	rooms := s.inRange(sc.self, p.row)
	if p.near != anywhere {
		from := s.roomOf(sc)
		if rooms &= s.rules.within(from, int(p.near)); !from.isRoom() {
			return 0
		}
	}
	if p.colours != 0 {
		rooms &= s.coloured(tags(p.colours))
	}
	switch {
	case s.benched(sc):
		return 0
	case p.sort == aRoom:
		return uint64(s.filterRooms(sc, p, rooms))
	}
	models := s.inLodge
	if sc.origin == fromEvent {
		models = s.inPlay
	}
	switch p.sort {
	case aMage:
		models &= mageModels &^ modelID(sc.actor).only()
	case anyMage:
		models &= mageModels
	case aModel:
		models &^= s.sideOf(sc.actor) | sc.self.only()
	case anEvocation:
		models &= evocationModels
	case aRoom, anyone:
	}
	if rooms != allRooms {
		models = s.modelsIn(rooms, models)
	}
	if p.filters != 0 || p.family != noFamily || p.kind != anyKind {
		models = s.filterModels(sc, p, models)
	}
	return uint64(models)
}

func (s *state) coloured(wanted tags) (rooms roomSet) {
	for rest := wanted & colourTags; rest != 0; rest &= rest - 1 {
		rooms |= s.ofColour[bits.TrailingZeros32(uint32(rest))]
	}
	return rooms
}

func (s *state) filterRooms(sc *scope, p *selector, rooms roomSet) roomSet {
	if p.filters&onlyOther != 0 {
		rooms &^= s.roomOf(sc).only()
	}
	if p.filters&onlyVastum != 0 {
		rooms &= s.vastum
	}
	if p.filters&onlyOrdinary != 0 {
		rooms &^= centre.only() | s.throne.only()
	}
	if p.family != noFamily || p.kind != anyKind {
		rooms &= s.roomsOf(s.filterModels(sc, p, s.inLodge))
	}
	return rooms
}

func (s *state) filterModels(sc *scope, p *selector, models modelSet) modelSet {
	if p.filters&onlyOwn != 0 {
		models &= s.sideOf(sc.actor)
	}
	if p.filters&onlyOther != 0 {
		models &^= s.targets(sc) | sc.self.only()
	}
	if p.filters&onlyFresh != 0 {
		models &^= s.picked
	}
	if p.filters&onlyAttached != 0 {
		models &= s.attachedTo(s.targets(sc))
	}
	for rest := models; rest != 0; rest &= rest - 1 {
		if m := rest.First(); !s.passes(sc, p, m) {
			models &^= m.only()
		}
	}
	if p.filters&onlyRichest != 0 {
		models = modelSet(s.best(mostPoints, uint64(models), false, nowhere))
	}
	if p.filters&onlyNearest != 0 {
		models = modelSet(s.best(nearest, uint64(models), false, s.models[sc.self].place))
	}
	return models
}

func (s *state) passes(sc *scope, p *selector, m modelID) bool {
	const ofMages, ofEvocations = onlyJinxed | onlyAhead | onlyBehind, onlySmall | onlyUpgraded | onlyTheirs
	if m.isMage() {
		lead := s.points[m] - s.points[sc.actor]
		return p.filters&ofEvocations == 0 && p.family == noFamily && p.kind == anyKind && (p.filters&onlyJinxed == 0 || s.mages[m].jinxes != 0) &&
			(p.filters&onlyAhead == 0 || lead > 0) && (p.filters&onlyBehind == 0 || lead < 0)
	}
	card := s.cardOf(m)
	return p.filters&ofMages == 0 && (p.family == noFamily || p.family == card.family) && (p.kind == anyKind || uint8(p.kind) == s.models[m].kind) &&
		(p.filters&onlySmall == 0 || card.small) && (p.filters&onlyUpgraded == 0 || s.models[m].upgrades != 0) &&
		(p.filters&onlyTheirs == 0 || s.targets(sc).Has(modelID(s.ownerOf(m))))
}

// choose has the actor of an effect pick among candidates, unless the move that began the effect has done so.
func (s *state) choose(f *frame, kind moveKind, candidates uint64) (candidate uint8, ok bool) {
	if opening := f.opening; opening != 0 {
		if f.opening = 0; opening == dummyTarget || candidates>>(opening-1)&1 != 0 {
			return opening - 1, true
		}
	}
	s.offerEach(kind, candidates)
	m, ok := s.decide(f.actor)
	if m.kind == moveNone {
		return uint8(noModel), true
	}
	return m.a, ok
}

func aimKind(rooms bool) moveKind {
	if rooms {
		return moveAimRoom
	}
	return moveAimModel
}

func (s *state) aim(f *frame, p *selector) bool {
	var candidates uint64
	if !s.answered {
		candidates = s.candidates(&f.scope, p)
	}
	candidate, ok := s.choose(f, aimKind(p.sort == aRoom), candidates)
	if ok {
		s.targetPick(&f.scope, p.sort == aRoom, candidate)
		if p.filters&onlyFresh != 0 {
			s.picked |= f.target.only()
		}
	}
	return ok
}

// warn tells mages, once each, that a spell is about to affect them.
func (s *state) warn(sc *scope, affected modelSet) {
	if !sc.casting() {
		return
	}
	for rest := affected & mageModels &^ s.warned &^ modelID(sc.actor).only(); rest != 0; rest &= rest - 1 {
		m := rest.First()
		s.warned |= m.only()
		s.raise(&happening{kind: onAimed, subject: m, other: sc.self, actor: actor(m), room: s.models[m].place, tags: s.spellTags(sc)})
	}
}

func (s *state) spellTags(sc *scope) tags {
	switch {
	case sc.source == 0 || !sc.isSpell():
		return 0
	case sc.origin == fromCommand:
		return spellType(sc.source - 1).tag()
	}
	face := s.face(s.mages[sc.actor].slots[sc.source-1])
	return face.kind.tag() | face.element.tag()
}

// exposed returns those of some models that an effect can touch: a Cell keeps out all but Events and a mage's own doings.
func (s *state) exposed(sc *scope, models modelSet) modelSet {
	if sc.origin != fromEvent {
		models &= s.inLodge | sc.self.only()
	}
	if !sc.isSpell() {
		return models
	}
	if sc.casting() {
		models &^= s.immune
	}
	for rest := models & s.gifted &^ sc.self.only(); rest != 0; rest &= rest - 1 {
		if m := rest.First(); s.trait(m, traitSpellImmunity) > 0 {
			models &^= m.only()
		}
	}
	return models
}
