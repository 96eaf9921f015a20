package battlelore

import (
	"math/bits"

	"github.com/augur/augur/sim/kit"
)

const commitAbilities abilitySet = 1<<firstTrait - 1

// commitsOf returns what a unit on a hex may commit dice to against a target.
func (s *state) commitsOf(u, target *unit, from hex) abilitySet {
	uses := u.card.abilities & commitAbilities
	if s.thirstAddsDie {
		uses &^= 1 << bloodthirst
	}
	return uses | abilitySet(kit.OneIf(s.sides[u.owner].plaguelands.has(from))<<plague|kit.OneIf(target.markers&poisoned != 0)<<venom)
}

func (s *state) offerCommits(r *roll) {
	if !s.abilitiesApply(r.isCounter) {
		return
	}
	u := &s.units[r.by]
	uses := s.commitsOf(u, &s.units[r.at], u.hex)
	for ; uses != 0; uses &= uses - 1 {
		if use := ability(bits.TrailingZeros32(uint32(uses))); s.mayCommit(r, use) {
			s.offer(moveCommit, uint8(use), 0)
		}
	}
	s.offerPass()
}

// mayCommit reports whether a die is there for an ability, and would do anything.
func (s *state) mayCommit(r *roll, use ability) bool {
	if r.shown[s.commitFace[use]] == 0 {
		return false
	}
	u, target := &s.units[r.by], &s.units[r.at]
	switch use {
	case vipersBite, stunningBlow, blight:
		return s.mayAfflict(target, markerOf(use))
	case bloodthirst, regenerate:
		return u.missingHealth() > 0
	case executioner:
		return !r.executed && s.retreats(r) > 0
	case possess:
		return s.standable(s.kindOf(r.by)).has(target.hex) && s.standable(s.kindOf(r.at)).has(u.hex)
	default:
		return true
	}
}

func markerOf(use ability) marker {
	switch use {
	case blight:
		return blighted
	case vipersBite:
		return poisoned
	default:
		return stunned
	}
}

// spend takes a die for an ability, and does what the ability does to the roll itself.
func (s *state) spend(r *roll, use ability) {
	r.shown[s.commitFace[use]]--
	switch use {
	case frenzy:
		r.extraDamage++
		r.recoil++
	case plague, venom:
		r.extraDamage++
	case superiorTactics:
		r.extraRetreats++
	case executioner:
		r.executed = true
	default:
	}
}

func (s *state) commit(r *roll, use ability) {
	s.rec.Rule(abilityRules[use])
	s.spend(r, use)
	switch use {
	case vipersBite, stunningBlow, blight:
		s.units[r.at].markers |= markerOf(use)
	case bloodthirst, regenerate:
		s.units[r.by].health++
	case possess:
		s.swap(r)
	default:
	}
}
