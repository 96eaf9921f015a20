package uprising

import (
	"github.com/augur/augur/sim"
	"github.com/augur/augur/sim/kit"
)

// exchange is the round of combat as the dice lie.
type exchange struct {
	ours, theirs    symbols
	units, strength int
	dealt, taken    int
}

func (s *state) surveyExchange() {
	ft, x := &s.fight, &s.outlook.exchange
	x.ours, x.theirs = ft.sides[0].shown.symbols, ft.sides[1].shown.symbols
	x.units, x.strength = s.unitsAt(ft.at), s.strength(ft.sides[1].fighter, ft.at)
	if ft.sides[1].troop == skeletonTroop {
		x.theirs.bolts = 0
	}
	x.dealt, x.taken = x.damage(x.ours, x.theirs)
}

func (x *exchange) damage(ours, theirs symbols) (dealt, taken int) {
	return min(hits(ours, theirs), x.strength), min(hits(theirs, ours), x.units)
}

func (s *state) describeAetherSpent(f *sim.Facts) {
	f.Add(factAether, 1)
	f.Add(factFinalAether, kit.OneIf(s.outlook.scorings == 1))
}

func (s *state) describeReroll(_, _ uint8, f *sim.Facts) {
	x := &s.outlook.exchange
	s.describeAetherSpent(f)
	mean := s.rules.means[0].skulls.over(s.fight.sides[0].dice)
	f.Add(factDamage, min(max(0, mean*100/dieFaces-100*int(x.theirs.shields)), 100*x.strength)-100*x.dealt)
	f.Add(factSpares, 50*(x.taken-min(int(x.theirs.skulls), x.units)))
}

func (s *state) describeAether(i, _ uint8, f *sim.Facts) {
	s.describeAetherSpent(f)
	s.describeDruid(s.druid(int(i)), 0, f)
}

func (s *state) describeBolt(i, _ uint8, f *sim.Facts) { s.describeDruid(s.druid(int(i)), 1, f) }

func (s *state) describeDruid(d *druidRules, bolts int16, f *sim.Facts) {
	o, x, power := &s.outlook, &s.outlook.exchange, &s.rules.steps[d.power]
	f.Name(factDruid, d.row)
	ours := symbols{x.ours.skulls + int16(power.gist.skulls), x.ours.shields + int16(power.gist.shields), x.ours.bolts - bolts}
	theirs := x.theirs
	switch basics := o.faction.basics; {
	case power.op == opSilence:
		ours.skulls, theirs.skulls = 0, 0
	case power.op == opIgnoreDie:
		theirs.skulls = max(0, theirs.skulls-s.fight.sides[1].shown.bestFace)
	case power.op == opAddUnit && basics == 0:
		s.describePoints(f, o.seat, 100)
	case power.op == opAddUnit && (s.room(o.seat, s.fight.at) == 0 || o.player.reserve&basics == 0):
	case power.op == opReturnUnit && o.player.buried == [2]army{}:
	default:
		s.describeEffect(f, d.power)
	}
	dealt, taken := x.damage(ours, theirs)
	if dealt == x.dealt && taken == x.taken {
		return
	}
	f.Add(factDamage, 100*(dealt-x.dealt))
	f.Add(factSpares, 100*(x.taken-taken))
	f.Add(factFinishes, kit.OneIf(dealt == x.strength)-kit.OneIf(x.dealt == x.strength))
	f.Add(factSurvives, kit.OneIf(x.taken == x.units)-kit.OneIf(taken == x.units))
	if o.player.buried[s.fight.sides[1].side] == 0 {
		f.Add(factStaysUnburied, kit.OneIf(x.taken > 0)-kit.OneIf(taken > 0))
	}
}

func (s *state) describeCasualty(k, _ uint8, f *sim.Facts) {
	unit := &s.outlook.faction.units[k]
	f.Name(factUnit, unit.row)
	f.Add(factLostPunch, unit.punch)
	f.Add(factLostCost, unit.cost)
	f.Add(factLostArcher, kit.OneIf(unit.shot > 0))
}
