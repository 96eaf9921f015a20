package battlelore

import "github.com/augur/augur/sim/kit"

// retreats returns the retreats that a roll causes and that nothing has cancelled yet.
func (s *state) retreats(r *roll) int {
	each := 1 + kit.OneIf(s.kindOf(r.by).has(terrify))
	return max(each*int(r.shown[morale])+int(r.extraRetreats)-int(r.ignoredRetreats), 0)
}

func (s *state) countRetreats(which uint8) {
	r := &s.rolls[which]
	if !s.present(r.at) {
		return
	}
	if r.shown[morale] > 0 && s.kindOf(r.by).has(terrify) {
		s.rec.Rule(abilityRules[terrify])
	}
	if s.kindOf(r.at).immovable > 0 {
		s.next(step{kind: standFirm, seat: r.at.seat(), b: which})
	} else {
		s.driveBack(which)
	}
}

func (s *state) offerStands(r *roll) {
	for ignored := range min(int(s.kindOf(r.at).immovable), s.retreats(r)) + 1 {
		s.offer(moveStand, uint8(ignored), 0)
	}
}

func (s *state) stand(at step, ignored uint8) {
	r := &s.rolls[at.b]
	if r.ignoredRetreats += ignored; ignored > 0 {
		s.rec.Rule(abilityRules[immovable])
	}
	if s.retreats(r) > 0 {
		s.driveBack(at.b)
	}
}

// driveBack asks the roller for a direction only where the line of sight came in by a corner.
func (s *state) driveBack(which uint8) {
	r := &s.rolls[which]
	if away := s.line(r.from, r.to).away; away[0] == away[1] {
		s.retreat(r, away[0])
	} else {
		s.next(step{kind: aimRetreat, seat: r.by.seat(), b: which})
	}
}

func (s *state) offerRetreats(r *roll) {
	for _, away := range s.line(r.from, r.to).away {
		s.offer(moveRetreat, uint8(away), 0)
	}
}

// flight is how a retreat ends.
type flight struct {
	to                 hex
	damage             int
	supported, ghosted bool
}

// flee works out a retreat. A unit that is held cannot leave its hex, but may still be supported.
func (s *state) flee(u *unit, away int8, retreats int, held bool) flight {
	kind := &u.card
	open, occupied := s.standable(kind), s.occupied()
	end, made := flight{to: u.hex}, 0
	for h, n := u.hex, 1; n <= retreats && !held; n++ {
		h = h.plus(away)
		if !open.has(h) || occupied.has(h) && !kind.has(ethereal) {
			break
		}
		if !occupied.has(h) {
			end.to, end.ghosted, made = h, end.ghosted || n > made+1, n
		}
		if s.terrainStopsRetreats && s.stoppingTerrain().has(h) {
			break
		}
	}
	halted := made > 0 && s.terrainStopsRetreats && s.stoppingTerrain().has(end.to)
	if end.supported = made < retreats && !halted && s.sides[u.owner].occupied.has(end.to.plus(away)); !end.supported {
		end.damage = retreats - made
	}
	return end
}

func (s *state) held(r *roll) bool { return r.executed || s.units[r.at].markers&stunned != 0 }

func (s *state) retreat(r *roll, away int8) {
	u := &s.units[r.at]
	end := s.flee(u, away, s.retreats(r), s.held(r))
	if end.to != u.hex {
		s.rec.Rule(ruleRetreat)
		if s.rec.Narrating() {
			s.rec.Say("retreat", "%s retreats to %s", s.unitName(r.at), end.to)
		}
		s.relocate(r.at, end.to)
		r.repulsed = true
	}
	if end.ghosted {
		s.rec.Rule(ruleEthereal)
	}
	if end.supported {
		s.rec.Rule(ruleSupport)
	}
	if end.damage > 0 {
		s.rec.Rule(ruleBlocked)
		s.strike(r, end.damage)
	}
}
