package battlelore

import "github.com/augur/augur/sim/kit"

// This file has the rules of Heralds of Dreadfall that stand by themselves. The rest are clauses of the
// core rules: Ethereal in reach, flee and dice; Executioner in flee; Flying in dice; Plaguelands in weakAt
// and commitsOf; Regenerate in commit; Blight in moveValue, weakAnywhere and cure; faction banners in
// scoreVP; Lore Decks and Lore Customization in customize; Scenario Decks in drawScenarios. The Golden Rules,
// by which a card overrides a rulebook, need no code of their own.

const blightedMove = 1

func (s *state) mayAfflict(u *unit, m marker) bool {
	if u.markers&m != 0 {
		return false
	}
	if m != blighted || s.blightMarkers == len(s.units) {
		return true
	}
	inUse := 0
	for i := range s.units {
		inUse += kit.OneIf(s.units[i].markers&blighted != 0)
	}
	return inUse < s.blightMarkers
}

func (s *state) offerGraveyards(id unitID) {
	own, kind := &s.sides[id.seat()], s.kindOf(id)
	if kind.minion && own.lore >= s.graveyardLore {
		s.offerHexes(moveGraveyard, uint8(id), own.graveyards.without(s.occupied()))
		s.offerPass()
	}
}

func (s *state) returnFromGrave(id unitID, h hex) {
	s.rec.Rule(ruleGraveyard)
	own := &s.sides[id.seat()]
	own.lore -= s.graveyardLore
	own.graveyards.remove(h)
	s.terrain[clearGround].add(h)
	s.outlook.forget()
	s.redeploy(id, h)
	s.rec.Fraction(s.stats.graveyardReturn, s.kindOf(id).cost(), 0)
}

func (s *state) redeploy(id unitID, h hex) {
	s.recordService(id, -1)
	s.units[id].health = s.kindOf(id).health
	s.place(id, h)
}

// plagueSites returns where a seat may put Plaguelands: any clear hex, while the box has a tile.
func (s *state) plagueSites(by seat) hexSet {
	if own := &s.sides[by]; own.plaguelands.len() >= s.factions[own.faction].plaguelands {
		return hexSet{}
	}
	return s.terrain[clearGround]
}

func (s *state) spreadPlague(by seat, h hex) {
	s.sides[by].plaguelands.add(h)
	s.terrain[clearGround].remove(h)
	s.outlook.forget()
}

// swap is Possess.
func (s *state) swap(r *roll) {
	from, to := s.units[r.by].hex, s.units[r.at].hex
	s.lift(r.by)
	s.relocate(r.at, from)
	s.place(r.by, to)
	s.noCounter = true
}

// volleyTargets returns the enemies that Deadeye Marksmen can hit.
func (s *state) volleyTargets(by seat, e *effect) unitSet {
	var covered hexSet
	for own := s.sides[by].units; own != 0; {
		if u := &s.units[own.Take()]; u.kind == e.kind {
			covered = covered.or(s.within[e.reach][u.hex])
		}
	}
	return s.unitsOn(covered.and(s.sides[by.other()].occupied))
}

// throwFor rolls a lore card's dice and returns the hits.
func (s *state) throwFor(by seat, e *effect, dice int) (hits uint8, shown [faceKinds]uint8) {
	s.throw(by, dice, &shown)
	if s.rec.Narrating() {
		s.rec.Say("roll", "%s rolls: %s", s.sideName(by), facesText(&shown))
	}
	for f, n := range shown {
		hits += n * uint8(kit.OneIf(e.hits[f]))
	}
	return hits, shown
}

func (s *state) volley(at step, e *effect) {
	s.rec.Rule(ruleDeadeye)
	s.shot = 0
	if hits, _ := s.throwFor(at.seat, e, int(e.amount)); hits > 0 {
		s.next(step{kind: aimVolley, seat: at.seat, a: at.a, b: hits})
	}
}

func (s *state) shoot(at step, id unitID) {
	s.shot.Add(id)
	if at.b--; at.b > 0 {
		s.next(at)
	}
	s.wound(id, 1)
}

// mayRise reports whether Raise Dead can move a unit to the hex where an enemy fell.
func (s *state) mayRise(u *unit, h hex) bool {
	return u.card.minion && s.standable(&u.card).without(s.occupied()).has(h)
}

func (s *state) raise(id unitID, h hex) {
	s.rec.Rule(ruleRaiseDead)
	s.withdraw(id)
	s.redeploy(id, h)
}

// control is Spirit Possession.
func (s *state) control(by seat, id unitID, e *effect) {
	s.rec.Rule(ruleSpiritPossession)
	hits, shown := s.throwFor(by, e, int(s.kindOf(id).dice))
	if shown[e.push] > 0 {
		s.next(step{kind: pushUnit, seat: by, a: uint8(id), b: shown[e.push]})
	}
	s.wound(id, int(hits))
}

// offerPushes leaves out the blocked directions, since choosing one is the same as passing.
func (s *state) offerPushes(id unitID) {
	if s.present(id) {
		s.offerHexes(movePush, uint8(id), s.within[1][s.units[id].hex].and(s.standable(s.kindOf(id))).without(s.occupied()))
		s.offerPass()
	}
}

func (s *state) push(at step, h hex) {
	s.relocate(unitID(at.a), h)
	if at.b--; at.b > 0 {
		s.next(at)
	}
}
