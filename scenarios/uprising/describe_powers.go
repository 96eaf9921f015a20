package uprising

import "github.com/augur/augur/sim"

func (s *state) describePower(v verb, i int, f *sim.Facts) {
	ft := &s.fight
	ours, theirs := ft.sides[0].shown, ft.sides[1].shown
	units, strength := s.unitsAt(ft.at), s.strength(ft.sides[1].fighter, ft.at)
	if ft.sides[1].troop == skeletonTroop {
		theirs.bolts = 0
	}
	dealt, taken := min(hits(ours.symbols, theirs.symbols), strength), min(hits(theirs.symbols, ours.symbols), units)
	f.Flag(factAether, v != druidByBolt)
	if v == rerollPool {
		mean := 0
		for d := range ft.sides[0].dice.each {
			mean += int(s.rules.dice[d].sixths.skulls)
		}
		f.Add(factDamage, min(max(0, mean*100/dieFaces-100*int(theirs.shields)), 100*strength)-100*dealt)
		f.Add(factSpares, 100*(taken-min(int(theirs.skulls), units))/2)
		return
	}
	d := s.druid(i)
	f.Name(factDruid, d.row)
	power := &s.rules.steps[d.power]
	ours.bolts -= int16(count(v == druidByBolt))
	ours.skulls, ours.shields = ours.skulls+int16(power.gist.skulls), ours.shields+int16(power.gist.shields)
	switch basics := s.faction(ft.seat).basics; {
	case power.op == opSilence:
		theirs.skulls = 0
	case power.op == opIgnoreDie:
		theirs.skulls = max(0, theirs.skulls-theirs.bestFace)
	case power.op == opAddUnit && basics == 0:
		s.describePoints(f, ft.seat, 100)
	case power.op == opAddUnit && (s.room(ft.seat, ft.at) == 0 || s.seats[ft.seat].reserve&basics == 0):
	case power.op == opReturnUnit && s.seats[ft.seat].buried == [2]army{}:
	default:
		s.describeEffect(f, d.power)
	}
	nowDealt, nowTaken := min(hits(ours.symbols, theirs.symbols), strength), min(hits(theirs.symbols, ours.symbols), units)
	f.Add(factDamage, 100*(nowDealt-dealt))
	f.Add(factSpares, 100*(taken-nowTaken))
	f.Add(factFinishes, count(nowDealt == strength)-count(dealt == strength))
	f.Add(factSurvives, count(taken == units)-count(nowTaken == units))
	if s.seats[ft.seat].buried[ft.sides[1].side] == 0 {
		f.Add(factStaysUnburied, count(taken > 0)-count(nowTaken > 0))
	}
}
