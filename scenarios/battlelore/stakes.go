package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// keyHexes returns a seat's occupied hexes that score or deny VP.
func (s *state) keyHexes(by seat) hexSet {
	own, enemy := &s.sides[by&1], &s.sides[by.other()&1]
	key := own.occupied.and(s.banners.or(own.banners).or(enemy.tent).or(enemy.guarded))
	for _, part := range s.goalOf(by).holds {
		holders := s.holders(own, part)
		key = key.or(holders.onlyIf(!holders.several()))
	}
	return key
}

// prizes is where one unit would earn or deny VP, given where its friends stand.
type prizes struct {
	friends hexSet
	// parts has the hexes that meet a part of the goal that no friend meets, and goal those that complete it.
	parts, goal hexSet
	denies      hexSet
	all         hexSet
}

func (s *state) findPrizes(p *prizes, id unitID) {
	u := &s.units[id]
	own, enemy := &s.sides[u.owner&1], &s.sides[u.owner.other()&1]
	friends := own.occupied.without(only(u.hex).onlyIf(own.units.Has(id)))
	parts, goal := hexSet{}, s.all
	for _, part := range s.goalOf(u.owner).holds {
		meets := s.terrain[part.terrain]
		held := meets.and(friends)
		if part.kind != anyKind {
			meets, held = meets.onlyIf(part.kind == u.kind), s.ofKind(held, part.kind)
		}
		if !held.any() {
			parts, goal = parts.or(meets), goal.and(meets)
		}
	}
	p.friends, p.parts, p.goal = friends, parts, goal.and(parts)
	p.denies = enemy.guarded.onlyIf(!enemy.guarded.meets(friends))
	p.all = s.banners.or(own.banners).or(enemy.tent).or(parts).or(p.denies)
}

func (s *state) prizesFor(id unitID) (p prizes) {
	s.findPrizes(&p, id)
	return p
}

// worth is what a hex does for the score.
type worth struct{ vp, denied, part int }

func (w worth) total() int { return w.vp + w.denied + w.part }

func (w worth) minus(v worth) worth { return worth{w.vp - v.vp, w.denied - v.denied, w.part - v.part} }

func (w worth) describe(f *sim.Facts) {
	f.Add(factVP, w.vp)
	f.Add(factVPDenied, w.denied)
	f.Add(factGoalPart, w.part)
}

func (s *state) worthOf(by seat, p *prizes, h hex) worth {
	here := only(h)
	return worth{
		vp: kit.OneIf(s.banners.meets(here)) + kit.OneIf(s.sides[by&1].banners.meets(here)) + s.tentVP*kit.OneIf(s.sides[by.other()&1].tent.meets(here)) +
			s.goalOf(by).vp*kit.OneIf(p.goal.meets(here)),
		denied: s.goalOf(by.other()).vp * kit.OneIf(p.denies.meets(here)),
		part:   kit.OneIf(p.parts.meets(here)),
	}
}

// likeliest picks a target: one whose hex matters, else the most wounded.
func (s *state) likeliest(by seat, targets hexSet) *unit {
	if o := &s.outlook; targets.several() {
		targets = targets.preferring(o.key).preferring(o.wounded[0]).preferring(o.wounded[1])
	}
	return &s.units[s.at[targets.foremost(by)]]
}

// likeliestFrom returns the likeliest of a unit's targets from a hex, or nil. It checks sight only as needed.
func (s *state) likeliestFrom(u *unit, from hex) *unit {
	near := s.within[u.card.reach][from].and(s.sides[u.owner.other()].occupied)
	for near.any() {
		target := s.likeliest(u.owner, near)
		if !u.card.ranged || s.line(from, target.hex).open(s.blockers(u, from).stepsFrom(from)) {
			return target
		}
		near = near.without(only(target.hex))
	}
	return nil
}
