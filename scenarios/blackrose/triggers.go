package blackrose

import (
	"math/bits"

	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// happening is something that has just happened, or is about to.
type happening struct {
	tags tags
	kind happeningKind
	// subject is the model that it happens to or that does it, and other the one at the far end.
	subject, other modelID
	// actor controls the subject, and dealer is whose cubes a hit places.
	actor, dealer actor
	room          place
	// amount is the damage, instability or points; for a lost evocation, it is its kind.
	amount uint8
}

// watcher is a trigger in play that needs nobody's leave to fire.
type watcher struct {
	pc             program
	origin         origin
	actor          actor
	bearer, target modelID
	source         uint8
	lasting        bool
}

func (s *state) watch(w watcher) {
	i := bits.TrailingZeros64(^s.watchersUsed)
	if i == maxWatchers {
		s.cut = true
		return
	}
	s.watchers[i] = w
	s.watchersUsed |= 1 << i
	s.watching[s.rules.code[w.pc].trigger.kind] |= 1 << i
}

func (s *state) forget(gone func(*watcher) bool) {
	for rest := s.watchersUsed; rest != 0; rest &= rest - 1 {
		if i := bits.TrailingZeros64(rest); gone(&s.watchers[i]) {
			s.watchersUsed &^= 1 << i
			s.watching[s.rules.code[s.watchers[i].pc].trigger.kind] &^= 1 << i
			s.watchers[i] = watcher{}
		}
	}
}

func (s *state) boost(m modelID, t trait, by int8) {
	if s.models[m].traits[t] += by; t == traitAura || t == traitNight || t == traitSpellImmunity {
		s.gifted |= m.only()
	}
}

// install brings the standing text of a card into play on a model.
func (s *state) install(text *standing, m modelID, from origin) {
	for rest := text.boosted; rest != 0; rest &= rest - 1 {
		t := trait(bits.TrailingZeros32(rest))
		s.boost(m, t, text.traits[t])
	}
	for _, pc := range text.triggers {
		s.watch(watcher{pc: pc, origin: from, actor: s.ownerOf(m), bearer: m, target: noModel})
	}
	if text.onArrival != 0 {
		s.resolve(text.onArrival, s.ownerOf(m), m, from)
	}
}

func (s *state) uninstall(text *standing, m modelID) {
	for t, boost := range text.traits {
		s.models[m].traits[t] -= boost
	}
	for _, pc := range text.triggers {
		s.forget(func(w *watcher) bool { return w.pc == pc && w.bearer == m })
	}
}

// announce raises something that a mage does, in their own room.
func (s *state) announce(kind happeningKind, a actor, amount int, t tags) {
	if s.heard(kind, a) {
		s.raise(&happening{kind: kind, subject: modelID(a), other: noModel, actor: a, room: s.placeOf(a), amount: raised(0, amount), tags: t})
	}
}

// heard is false where nothing waits for a kind of happening to an actor, so that it need not be raised.
func (s *state) heard(kind happeningKind, a actor) bool {
	sheet := &s.mages[a]
	return uint64((sheet.freeTasks|sheet.boundTasks|s.cardsHear)>>(kind%32)&1)|s.watching[kind] != 0
}

// raise advances tasks at once, and schedules the triggers that a happening sets off.
func (s *state) raise(h *happening) {
	r := s.rules
	if !s.heard(h.kind, h.actor) {
		return
	}
	if h.room.isRoom() {
		h.tags |= s.roomCard(h.room).colour.tag()
	}
	if s.mages[h.actor].awaits(h.kind, h.room) {
		s.advanceTasks(h)
	}
	if r.chainsHear.has(h.kind) && h.actor != r.rose {
		s.advanceChains(h)
	}
	for rest := s.watching[h.kind]; rest != 0; rest &= rest - 1 {
		s.fire(&s.watchers[bits.TrailingZeros64(rest)], h)
	}
	if h.tags&unseen != 0 {
		return
	}
	if h.subject == r.avatarModel && h.actor == r.rose && r.reactionsHear.has(h.kind) {
		s.avatarReacts(h)
	}
	// Whether this job is pushed must not depend on what the armed cards are, for those are hidden.
	if s.armedMages != 0 && r.trapsHear.has(h.kind) {
		job := s.push(jobReact)
		job.happening, job.tags, job.colour = h.kind, h.tags, s.first
		job.actor, job.target, job.previous, job.room, job.amount = h.actor, h.subject, h.other, h.room, h.amount
	}
}

func (s *state) fire(w *watcher, h *happening) {
	in := &s.rules.code[w.pc]
	if w.origin == fromEvent && h.subject == s.rules.avatarModel || !s.matches(&in.trigger, h, w.actor, w.bearer, w.target) {
		return
	}
	by := w.actor
	if h.subject == w.bearer && (h.kind == onDeals || h.kind == onAttacks) {
		by = h.actor
	}
	sc := s.triggered(h, by, w.bearer, w.origin)
	sc.source = w.source
	s.pushIn(jobEffect, in.blocks[0], &sc)
}

// triggered returns the scope in which a trigger's steps start: the target is the other party, if there is one.
func (s *state) triggered(h *happening, a actor, self modelID, from origin) scope {
	sc := s.scopeOf(a, self, from)
	sc.room, sc.scene, sc.amount, sc.roseCaused = h.room, h.room, h.amount, h.tags&byRose != 0
	sc.inCell = h.kind == onJailed
	switch {
	case h.subject != self:
		sc.target = h.subject
	case h.kind != onEnters:
		sc.target = h.other
	}
	return sc
}

func (s *state) matches(t *trigger, h *happening, owner actor, self, target modelID) bool {
	return t.kind == h.kind && t.tags.metBy(h.tags) && s.inNamedRoom(t, h.room) && s.fits(t, h, owner, self, target) &&
		(t.shown == 0 || s.revealedShowing(owner, t.tags&elementTags, 0) >= int(t.shown))
}

func (s *state) inNamedRoom(t *trigger, p place) bool {
	return t.room == anywhere || p.isRoom() && s.isNamed(p, uint8(t.room))
}

// fits tests a happening's size, party and range.
func (s *state) fits(t *trigger, h *happening, owner actor, self, target modelID) bool {
	return h.amount >= t.least && s.concerns(t.party, h, owner, self, target) && (!t.jinxed || s.jinxed().Has(h.subject)) &&
		(t.reach == anywhere || s.inRange(self, t.reach).has(h.room))
}

func (s *state) concerns(p party, h *happening, owner actor, self, target modelID) bool {
	switch m := h.subject; p {
	case partySelf:
		return m == self
	case partyYou:
		return h.actor == owner
	case partyOwner:
		return m == modelID(owner)
	case partyOwn:
		return evocationModels.Has(m) && s.ownerOf(m) == owner
	case partyFoe:
		return m.isMage() && m != modelID(owner) && s.inPlay.Has(m)
	case partyMage:
		return m.isMage() && s.inPlay.Has(m)
	case partyModel:
		return m != noModel && s.ownerOf(m) != owner && h.actor != owner
	case partyEvocation:
		return evocationModels.Has(m)
	case partyTarget:
		return m == target && m != noModel
	case partyAnyone:
	}
	return true
}

func (f *frame) reactingTo() happening {
	return happening{kind: f.happening, tags: f.tags, subject: f.target, other: f.previous, actor: f.actor, room: f.room, amount: f.amount}
}

// react offers each mage, in play order, the armed cards that a happening can spring, even from a Cell.
func (s *state) react(f *frame) {
	h := f.reactingTo()
	for ; int(f.stage) < s.rules.players; f.stage++ {
		a := s.rules.after(f.colour, f.stage)
		if !s.mages[a].armedFor.has(f.happening) {
			continue
		}
		for i, sl := range s.mages[a].slots {
			if sl.state == armed && s.face(sl).kind.armed() && s.matches(&s.rules.code[s.face(sl).effect].trigger, &h, a, modelID(a), noModel) {
				s.offer(moveSpring, uint8(i), 0)
			}
		}
		if len(s.moves) == 0 && !s.answered {
			continue
		}
		s.offerPass()
		m, ok := s.decide(a)
		if !ok {
			return
		}
		if m.kind == moveSpring {
			s.spring(a, m.a, &h)
			return
		}
	}
	f.job = jobDone
}

func (s *state) spring(a actor, i uint8, h *happening) {
	s.rec.Rule(ruleTrap)
	sl := s.mages[a].slots[i]
	s.trapsSprung = raised(s.trapsSprung, kit.OneIf(s.face(sl).kind == trap))
	sc := s.triggered(h, a, modelID(a), fromTrap)
	sc.source = i + 1
	s.pushIn(jobCast, s.rules.code[s.face(sl).effect].blocks[0], &sc)
}

func (s *state) noteArmed(a actor) {
	sheet := &s.mages[a]
	s.armedMages &^= sim.Only(a)
	sheet.armedFor = 0
	for _, sl := range sheet.slots {
		if sl.state == armed {
			sheet.armedFor |= 1 << s.rules.code[s.face(sl).effect].trigger.kind
			s.armedMages |= sim.Only(a)
		}
	}
	if s.cardsHear = s.rules.chainsHear | s.rules.reactionsHear; s.armedMages != 0 {
		s.cardsHear |= s.rules.trapsHear
	}
}
