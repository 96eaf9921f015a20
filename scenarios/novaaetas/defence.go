package novaaetas

import (
	"github.com/augur/augur/scenarios/novaaetas/internal/board/grid"
	"github.com/augur/augur/sim"
)

func (r *rules) defenceDiceOf(who sim.Actor, b *blow) int {
	dice := &r.party[who].dice
	switch {
	case b.psychic():
		return dice[mind]
	case b.pierce && r.pierce == skipsOneDie:
		return max(1, dice[physique]-1)
	}
	return dice[physique]
}

func (s *state) beginDefence(who sim.Actor, id blowID) {
	b := &s.rules.blows[id]
	dice := s.rules.defenceDiceOf(who, b)
	if !b.psychic() && dice < s.rules.party[who].dice[physique] {
		s.fire(rulePierce)
	}
	if s.rec.Narrating() {
		s.sayBlow(who, b)
	}
	s.beginTest(defenceTest, who, uint16(id), dice, b.threshold)
}

// hitsOn returns a blow's Hits on a Hero, or a psychic blow's Wounds.
func (s *state) hitsOn(who sim.Actor, b *blow) int {
	hits := b.hits
	if b.psychic() {
		return hits
	}
	if s.marked.Has(who) {
		hits += s.rules.markedHits
	}
	if s.prey.statuses.has(blinded) {
		hits--
	}
	return max(0, hits)
}

// through returns the Wounds that get past a Defense Test.
func (b *blow) through(hits, successes int) int {
	switch {
	case !b.psychic():
		return max(0, hits-successes)
	case successes < b.needed:
		return hits
	}
	return 0
}

// cover returns how many Wounds of a blow a Hero's Shielded and armour can each take.
func (r *rules) cover(h *model, b *blow) (shield, armour int) {
	if b.psychic() {
		return 0, 0
	}
	if h.statuses.has(shielded) && (!b.pierce || r.pierce != skipsShieldedToo) {
		shield = 1
		if r.shieldedWhole {
			shield = maxResistance
		}
	}
	if !b.pierce || r.pierce == skipsOneDie {
		armour = h.armour
	}
	return shield, armour
}

func (s *state) resolveDefence(who sim.Actor, id blowID, successes int) {
	r, b := s.rules, &s.rules.blows[id]
	hits := s.hitsOn(who, b)
	wounds := b.through(hits, successes)
	lands := successes < b.needed
	if lands {
		s.routine(rulePsychicDefense)
	}
	if !b.psychic() {
		if s.prey.statuses.discard(blinded) {
			s.fire(ruleBlinded)
		}
		if wounds < hits {
			s.routine(ruleDefense)
		}
		wounds = s.absorb(who, b, wounds)
		lands = wounds > 0
	}
	if !lands {
		return
	}
	drained := s.takeWounds(who, wounds) * r.prey.vampirism
	if drained > 0 && s.prey.wounds > 0 && (r.vampirismOnCards || id == reactionBlow) {
		s.fire(ruleVampirism)
		s.rec.Add(r.stats.fed+sim.StatID(who), min(drained, s.prey.wounds))
		s.healPrey(drained)
	}
	if s.checkKO(who); s.standing.Has(who) {
		if b.harm != 0 {
			s.afflict(who, b.harm)
		}
		s.push(who, b.push, r.pushProvokes && id != reactionBlow)
	}
}

// absorb spends Shielded, then armour, on a physical blow's Wounds and returns those that are left.
func (s *state) absorb(who sim.Actor, b *blow, wounds int) int {
	h := &s.heroes[who]
	shield, armour := s.rules.cover(h, b)
	skippedShield := wounds > 0 && shield == 0 && h.statuses.has(shielded)
	if wounds > 0 && shield > 0 {
		s.fire(ruleShielded)
		h.statuses.discard(shielded)
		wounds = max(0, wounds-shield)
	}
	if skippedShield || wounds > 0 && armour < h.armour {
		s.fire(rulePierce)
	}
	if taken := min(wounds, armour); taken > 0 {
		s.fire(ruleResistance)
		h.armour -= taken
		wounds -= taken
		// The Hero's own armour goes first.
		if h.armour < s.rules.party[who].hat {
			s.fire(ruleHat)
		}
	}
	return wounds
}

func (s *state) push(who sim.Actor, squares int, provokes bool) {
	if squares == 0 {
		return
	}
	if provokes {
		to, _ := s.pushedTo(who, squares)
		if s.leavesPrey(&s.heroes[who], to) && s.provoke(who, task{kind: taskShove, hero: who, index: uint16(squares)}) {
			return
		}
	}
	s.shove(who, squares)
}

// pushedTo returns where a Push ends, and the squares that the edge cut off it. Scenery and models stop
// it harmlessly.
func (s *state) pushedTo(who sim.Actor, squares int) (to grid.Square, beyondEdge int) {
	to = s.heroes[who].at
	step, room := grid.Away(s.prey.at, to, s.rules.field.side)
	for range min(squares, room) {
		next := grid.Square(int(to) + step)
		if s.taken[next] != 0 {
			return to, 0
		}
		to = next
	}
	return to, max(0, squares-room)
}

func (s *state) shove(who sim.Actor, squares int) {
	if !s.standing.Has(who) {
		return
	}
	to, beyondEdge := s.pushedTo(who, squares)
	if to != s.heroes[who].at {
		s.fire(rulePush)
		s.place(&s.heroes[who], to)
		if s.rec.Narrating() {
			s.rec.Say("push", "%s is pushed to %v", s.name(who), to)
		}
	} else if beyondEdge == 0 && s.rec.Narrating() {
		s.rec.Say("push", "%s is not pushed, since the square behind is taken", s.name(who))
	}
	if beyondEdge > 0 {
		// These Wounds are Unblockable, so they pass Shielded and armour.
		s.fire(rulePushEdge)
		s.rec.Add(s.rules.stats.edgeWounds, min(beyondEdge, s.healthLeft(who)))
		s.woundHero(who, beyondEdge)
	}
}
