package blackrose

import "github.com/augur/augur/sim/kit"

// canHarm reports whether an actor's cubes may go on a model: nobody damages their own side.
func (s *state) canHarm(sc *scope, by actor, m modelID) bool {
	return s.inPlay.Has(m) && s.ownerOf(m) != by && (m != sc.self || by != sc.actor)
}

// force returns the damage of a hit after the dealer's boosts.
func (s *state) force(sc *scope, n int) int {
	if n == 0 {
		return 0
	}
	n += s.trait(sc.self, traitDamage)
	if boost := s.trait(sc.self, traitCombatDamage); boost > 0 && s.spellTags(sc)&combat.tag() != 0 {
		n += boost
	}
	return n
}

// softened returns the damage of a hit after the victim's armour.
func (s *state) softened(m modelID, n int) int {
	traits := &s.models[m].traits
	if n >= 2 {
		n -= int(traits[traitHeavyArmour])
	}
	n -= int(traits[traitArmour])
	if traits[traitHitLimit] > 0 {
		n = min(n, int(traits[traitHitLimit]))
	}
	return max(0, n)
}

// inflict schedules a hit. With the tag byRose it comes from the Rose herself, and from no model.
func (s *state) inflict(sc *scope, by actor, victim modelID, n int, t tags, parent uint8) {
	if n <= 0 || !s.canHarm(sc, by, victim) {
		return
	}
	hit := s.push(jobHit)
	hit.actor, hit.self, hit.target = by, noModel, victim
	if t&byRose == 0 && sc.origin != fromEvent {
		hit.self, n = sc.self, s.force(sc, n)
		t |= byModel | byMage*tags(kit.OneIf(sc.self.isMage())) | bySpell*tags(kit.OneIf(sc.isSpell()))
	}
	hit.tags, hit.n = t|byRose*tags(kit.OneIf(by == s.rules.rose)), int16(n)
	hit.inCell = sc.inCell || sc.origin == fromEvent
	hit.parent = parent
}

// roseInflicts is damage that a rule has the Rose deal.
func (s *state) roseInflicts(victim modelID, n int) {
	sc := s.scopeOf(s.rules.rose, noModel, fromRule)
	s.inflict(&sc, s.rules.rose, victim, n, byRose, noParent)
}

// landHit first lets Protections at a hit, then places its cubes.
func (s *state) landHit(f *frame) {
	victim := &s.models[f.target]
	h := happening{kind: onHit, subject: f.target, other: f.self, actor: s.ownerOf(f.target), dealer: f.actor, room: victim.place, amount: raised(0, int(f.n)), tags: f.tags}
	present := s.inLodge.Has(f.target) || f.inCell && s.inPlay.Has(f.target)
	if depth := s.depth; f.stage == 0 && present {
		f.stage = 1
		if s.raise(&h); s.depth != depth {
			return
		}
	}
	f.job = jobDone
	if !present {
		return
	}
	health := s.health(f.target)
	n := s.takeCubes(f.actor, min(s.softened(f.target, int(f.n)), max(0, health-int(victim.damage.total))))
	victim.damage.add(f.actor, n)
	falls := int(victim.damage.total) >= health
	f.result = result{done: uint8(n), hits: uint8(kit.OneIf(n > 0)), defeated: uint8(kit.OneIf(falls))}
	s.report(f)
	if n > 0 {
		if s.rec.Narrating() {
			s.rec.Say("damage", "%s takes %d damage from %s, now %d of %d", s.modelName(f.target), n, s.actorName(f.actor), victim.damage.total, health)
		}
		h.kind, h.amount = onDamaged, uint8(n)
		s.raise(&h)
		h.kind, h.subject, h.other, h.actor = onDeals, f.self, f.target, f.actor
		s.raise(&h)
		if !f.target.isMage() {
			h.kind = onHandlesEvocation
			s.raise(&h)
		}
	}
	if falls {
		s.defeat(f.target, f.actor, f.self, true)
	}
}

// pendingHit returns the hit that Protections are being sprung against, or nil.
func (s *state) pendingHit() *frame {
	for i := int(s.depth) - 1; i >= 0; i-- {
		if f := &s.stack[i]; f.job == jobHit && f.stage == 1 {
			return f
		}
	}
	return nil
}

// soften takes damage off the pending hit, perhaps onto the target, and returns how much.
func (s *state) soften(sc *scope, n int, redirect bool) int {
	hit := s.pendingHit()
	if hit == nil || redirect && !s.inLodge.Has(sc.target) {
		return 0
	}
	n = min(n, int(hit.n))
	hit.n -= int16(n)
	if redirect && n > 0 {
		moved := s.push(jobHit)
		*moved = *hit
		moved.target, moved.n, moved.parent = sc.target, int16(n), noParent
	}
	return n
}

// attack is a physical attack on the target.
func (s *state) attack(sc *scope, bonus int, parent uint8) {
	victim := sc.target
	if !s.inLodge.Has(victim) || !s.inLodge.Has(sc.self) || !s.canHarm(sc, sc.actor, victim) {
		return
	}
	room := s.models[victim].place
	s.raise(&happening{kind: onAttacks, subject: sc.self, other: victim, actor: sc.actor, room: room})
	victims := victim.only()
	if s.trait(sc.self, traitSweep) > 0 {
		victims = s.occupants[room]
	}
	blow := *sc
	blow.origin = fromAction
	for ; victims != 0; victims &= victims - 1 {
		s.inflict(&blow, sc.actor, victims.First(), s.strength(sc.self)+int(sc.strengthBonus)+bonus, byAttack, parent)
	}
	if n := s.trait(sc.self, traitConverting); n > 0 {
		s.convertDamage(sc, sc.actor, victim, n)
	}
}

func (s *state) convertDamage(sc *scope, by actor, m modelID, n int) int {
	if n == 0 || !s.canHarm(sc, by, m) {
		return 0
	}
	if sc.origin == fromCommand && m.isMage() && s.models[m].damage.total == 0 {
		s.roseGainsBy(mercy, 1)
	}
	n = s.swapCubes(by, by, m, nowhere, n)
	if n > 0 && s.rec.Narrating() {
		s.rec.Say("convert", "%s converts %d damage on %s", s.actorName(by), n, s.modelName(m))
	}
	return n
}

func (s *state) heal(by actor, healer, m modelID, n int) int {
	if n = min(n, int(s.models[m].damage.total)); n <= 0 {
		return 0
	}
	if s.rec.Narrating() {
		s.rec.Say("heal", "%s heals %d damage", s.modelName(m), n)
	}
	if !m.isMage() {
		s.raise(&happening{kind: onHandlesEvocation, subject: healer, other: m, actor: by, room: s.models[m].place, amount: uint8(n)})
	}
	return s.swapCubes(by, noColour, m, nowhere, n)
}

// defeat settles the fall of a model to an actor's last blow.
func (s *state) defeat(m modelID, by actor, killer modelID, rewarded bool) {
	if !m.isMage() {
		s.loseEvocation(m, by, killer)
		return
	}
	r, victim := s.rules, actor(m)
	if s.rec.Narrating() {
		s.rec.Say("defeat", "%s is defeated by %s", s.modelName(m), s.actorName(by))
	}
	s.rec.Rule(ruleDefeat)
	damage, room := s.models[m].damage.of, s.models[m].place
	s.mages[victim].defeats = raised(s.mages[victim].defeats, 1)
	if rewarded {
		s.payOut(&s.models[m].damage, &defeatPayout, byDefeats)
	} else {
		s.returnCubes(&s.models[m].damage)
	}
	for a := range r.rose + 1 {
		if damage[a] > 0 {
			s.announce(onSharesDefeat, a, int(damage[a]), 0)
		}
	}
	for rest := s.attachedTo(m.only()); rest != 0; rest &= rest - 1 {
		s.dismiss(rest.First())
	}
	s.jail(victim)
	s.takeTrophy(by, victim)
	if victim == r.rose {
		s.avatarFalls(by, &damage)
	} else {
		s.mageFalls(victim)
	}
	s.raise(&happening{kind: onDefeated, subject: m, other: killer, actor: victim, room: room, tags: byRose * tags(kit.OneIf(by == r.rose))})
}

// jail puts a mage in their Cell, which ends any physical action of theirs.
func (s *state) jail(a actor) {
	s.interrupt(modelID(a))
	s.put(modelID(a), cellOf(a))
	s.announce(onJailed, a, 0, 0)
}

// interrupt drops what a model that leaves the Lodge was doing, and the blows that were coming its way.
func (s *state) interrupt(m modelID) {
	for i := range s.depth {
		switch f := &s.stack[i]; {
		case f.self == m && (f.job == jobWalk || f.job == jobEffect && (f.origin == fromAction || f.origin == fromActivation)),
			f.target == m && f.job == jobHit:
			f.job = jobDone
		case f.job == jobEvocations:
			f.set &^= m.only()
		}
	}
}

func (s *state) takeTrophy(holder, of actor) {
	if holder == of {
		return
	}
	s.mages[holder].trophies[of] = raised(s.mages[holder].trophies[of], 1)
	if s.rec.Narrating() {
		s.rec.Say("trophy", "%s takes a Trophy of %s", s.actorName(holder), s.modelName(modelID(of)))
	}
	s.announce(onTakesTrophy, holder, 1, 0)
	if holder == s.rules.rose {
		s.avatarTakesTrophy()
	}
}

func (s *state) stealTrophy(f *frame) {
	held := &s.mages[f.target].trophies
	for of, n := range held {
		if n > 0 && actor(of) != f.actor {
			s.offer(moveTrophy, uint8(of), 0)
		}
	}
	m, ok := s.decide(f.actor)
	if !ok {
		return
	}
	if f.job = jobDone; m.kind == moveTrophy {
		held[m.a]--
		s.mages[f.actor].trophies[m.a] = raised(s.mages[f.actor].trophies[m.a], 1)
		f.done = 1
		s.report(f)
	}
}

// takeCrown passes the Crown, which the Avatar never holds.
func (s *state) takeCrown(a actor) {
	if a == s.rules.rose || a == s.crown {
		return
	}
	s.crown = a
	if s.rec.Narrating() {
		s.rec.Say("crown", "%s takes the Crown", s.actorName(a))
	}
	s.enlighten(a)
}
