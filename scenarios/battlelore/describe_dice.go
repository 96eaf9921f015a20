package battlelore

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

func (s *state) foreseeRoll(r *roll, extraDice int) forecast {
	u := &s.units[r.by]
	return s.foresee(u, &s.units[r.at], u.hex, r.isCounter, extraDice)
}

// describeChange gives the roller's facts of a change to a roll.
func (s *state) describeChange(before, after *roll, f *sim.Facts) {
	was, is := s.upshotOf(before), s.upshotOf(after)
	s.describeForecast(is.forecast().minus(was.forecast()), &s.units[before.at], f)
	f.Add(factRetreats, kit.OneIf(is.moved)-kit.OneIf(was.moved))
}

// describeDefence gives the target's facts of a change to a roll.
func (s *state) describeDefence(before, after *roll, f *sim.Facts) {
	was, is, u := s.upshotOf(before), s.upshotOf(after), &s.units[before.at]
	f.Name(factUnit, int(u.kind))
	f.Add(factHealed, was.damage-is.damage)
	f.Add(factPointsSaved, u.card.cost()*(kit.OneIf(was.killed)-kit.OneIf(is.killed)))
	f.Flag(factVPSaved, was.moved && !is.moved && s.outlook.key.has(u.hex))
}

func (s *state) describeCommit(r *roll, use ability, f *sim.Facts) {
	u, target := &s.units[r.by], &s.units[r.at]
	f.Name(factAbility, int(use))
	f.Name(factUnit, int(u.kind))
	f.Name(factTarget, int(target.kind))
	if s.commitFace[use] == loreFace {
		f.Add(factLoreSpent, 1)
	}
	after := *r
	s.spend(&after, use)
	s.describeChange(r, &after, f)
	switch use {
	case frenzy:
		s.describeSelfDamage(u, 1, int(r.recoil), f)
	case bloodthirst, regenerate:
		f.Add(factHealed, 1)
	case vipersBite, stunningBlow, blight:
		f.Add(factAfflicts, target.card.cost()*kit.OneIf(!s.upshotOf(r).killed))
	case possess:
		s.describeSwap(r, f)
	default:
	}
}

func (s *state) describeSelfDamage(u *unit, damage, earlier int, f *sim.Facts) {
	f.Add(factSelfDamage, damage)
	if damage+earlier >= int(u.health) {
		f.Add(factPointsSaved, -u.card.cost())
		f.Add(factVPSaved, -kit.OneIf(s.outlook.key.has(u.hex)))
	}
}

func (s *state) describeSwap(r *roll, f *sim.Facts) {
	u, target := &s.units[r.by], &s.units[r.at]
	own, theirs := s.prizesFor(r.by), s.prizesFor(r.at)
	s.worthOf(u.owner, &own, target.hex).minus(s.worthOf(u.owner, &own, u.hex)).describe(f)
	f.Add(factDislodge, 100*(kit.OneIf(theirs.all.has(target.hex))-kit.OneIf(theirs.all.has(u.hex))))
	if !r.isCounter && s.mayCounter() && !s.upshotOf(r).moved {
		f.Add(factCounterDamage, -s.foreseeRoll(&s.rolls[counterRoll], 0).damage)
	}
}

// describeReroll compares a die as it lies with the mean of its six sides.
func (s *state) describeReroll(r *roll, shown face, f *sim.Facts) {
	without := *r
	without.shown[shown]--
	var sum forecast
	for _, side := range s.die {
		with := without
		with.shown[side]++
		next := s.upshotOf(&with).forecast()
		sum = forecast{sum.damage + next.damage, sum.kill + next.kill, sum.shift + next.shift}
	}
	mean := forecast{sum.damage / dieSides, sum.kill / dieSides, sum.shift / dieSides}
	s.describeForecast(mean.minus(s.upshotOf(r).forecast()), &s.units[r.at], f)
	f.Flag(factLoreSpent, shown == loreFace)
}

// describeRerolls gives what rerolling every die that does nothing would bring.
func (s *state) describeRerolls(r *roll, f *sim.Facts) {
	now, u := s.upshotOf(r), &s.units[r.by]
	if now.killed {
		return
	}
	idle := -s.hits(r) - int(r.shown[morale]+r.shown[loreFace])
	for _, n := range r.shown {
		idle += int(n)
	}
	left := s.units[r.at]
	left.health -= uint8(now.damage)
	extra := idle - s.dice(u, &left, r.isCounter)
	gain := s.foresee(u, &left, u.hex, r.isCounter, extra)
	gain.shift *= kit.OneIf(!now.moved)
	s.describeForecast(gain, &left, f)
}

func (s *state) describeRetreat(r *roll, m move, f *sim.Facts) {
	u := &s.units[r.at]
	if m.kind == moveStand {
		end := s.flee(u, s.line(r.from, r.to).away[0], s.retreats(r)-int(m.a), s.held(r))
		f.Name(factUnit, int(u.kind))
		s.describeSelfDamage(u, end.damage, 0, f)
		f.Flag(factVPSaved, end.to == u.hex && s.outlook.key.has(u.hex))
		return
	}
	end := s.flee(u, int8(m.a), s.retreats(r), s.held(r))
	killed := end.damage >= int(u.health)
	f.Name(factTarget, int(u.kind))
	f.Flag(factRetreats, end.to != u.hex)
	s.describeForecast(upshot{min(end.damage, int(u.health)), killed, killed || end.to != u.hex}.forecast(), u, f)
}
